package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestSouthernHemisphere(t *testing.T) {
	const (
		revive = `fremen revive forces=1 elite=1; `
		place  = `fremen place elite=1 to=`
	)
	dunetest.RunScripts(t, homeworldRules+`phase=revival fremen={forces={meridian:2=1 tanks=5} elite.tanks=1} emperor.spice=2`, map[string]dunetest.Script{
		"HOME-41 a Fedaykin joins its people, even in storm": {
			``, revive + `!HOME-41 ` + place + `carthag:11; !HOME-41 fremen place forces=1 to=meridian:2;` + place + `meridian:1`, `fremen.elite={meridian:1=1 tanks=0}`,
		},
		"HOME-41 still, once the Emperor has added to the revival": {
			`emperor.ally=fremen`, revive + `emperor revive-ally forces=1;` + place + `meridian:2`, `fremen.elite.meridian:2=1`,
		},
		"HOME-41 HOME-5 not if it was low before": {`fremen.forces.tanks=16`, revive + `!SHIP-1 ` + place + `meridian:2`, `fremen.elite.southern-hemisphere=3`},
		"HOME-41 not during a battle": {
			`phase=battle fremen.hand=[tleilaxu-ghola] emperor.forces.meridian:2=1`,
			`fremen battle territory=meridian target=emperor; fremen play card=tleilaxu-ghola elite=1; !BATTLE-6 ` + place + `meridian:2`, `fremen.elite.southern-hemisphere=3`,
		},
		"HOME-42 the occupier takes half of the whole collection": {
			advancedHomeworldRules + `phase=collection occupied.southern-hemisphere=emperor spice.old-gap:10=5 fremen.forces={old-gap:10=2 carthag:11=1 arrakeen:10=1}`, ``,
			`fremen.spice=5 emperor.spice=6`,
		},
	})
}

func TestIx(t *testing.T) {
	const low = `ixians.forces.tanks=12 ixians.elite.tanks=4 `
	dunetest.RunScripts(t, homeworldRules+`phase=revival hms=polar-sink ixians={spice=6 elite={tanks=3 hidden-mobile-stronghold=1} forces.tanks=4} emperor.spice=3`, map[string]dunetest.Script{
		"HOME-56 two suboids for each cyborg paid for, as far as there are any": {``, `ixians revive forces=1 elite=2`, `ixians={spice=1 forces.tanks=1 elite.tanks=1}`},
		"HOME-56 they are outside the limit":                                    {``, `ixians revive forces=1; ixians revive elite=1; ixians revive elite=1`, `ixians={spice=0 forces.tanks=0}`},
		"HOME-56 PIT-37 none for a free cyborg, or the Emperor's": {
			`emperor.ally=ixians`, `ixians revive elite=1; emperor revive-ally elite=1`, `ixians={forces.tanks=4 elite.tanks=1}`,
		},
		"HOME-57 low, the stronghold cannot move": {low + `phase=storm storm_dialers=[ixians emperor]`, `!STORM-5 ixians move-hms path=[polar-sink arsunt:11]`, `hms=polar-sink`},
		"HOME-57 by special Karama either": {
			low + advancedHomeworldRules + `phase=movement ixians.hand=[karama]`, `!IX-25 ixians karama use=special path=[polar-sink arsunt:11]`, `hms=polar-sink`,
		},
	})
	runRuleTest(t, "HOME-57 the occupier sees the draw instead", homeworldRules+biddingPosition+`hms=polar-sink occupied.ix=guild ixians={} guild.forces.ix=1`, func(g *testGame) {
		g.RunScript(`!IX-3 ixians return-card card=stunner option=top; guild return-card card=stunner option=top`)
		g.AssertPosition(`treachery_deck=[stunner lasgun ...]`)
		g.AssertHidden("ixians", "stunner")
	})
}

func TestTleilax(t *testing.T) {
	const place = `tleilaxu place forces=`
	dunetest.RunScripts(t, homeworldRules+`phase=revival tleilaxu={spice=1 forces.tanks=5} guild.forces.tanks=1`, map[string]dunetest.Script{
		"HOME-58 the free ones go to a territory": {
			`hms=polar-sink ixians={}`, `tleilaxu revive forces=3; !HOME-58 ` + place + `3 to=carthag:11; !STORM-9 ` + place + `2 to=meridian:1;
			!HOME-58 ` + place + `2 to=hidden-mobile-stronghold;` + place + `2 to=carthag:11`, `tleilaxu.forces.carthag:11=2`,
		},
		"HOME-58 or to a foreign world": {``, `tleilaxu revive forces=2;` + place + `1 to=junction`, `tleilaxu.forces.junction=1`},
		"HOME-58 not those of the Ghola card": {
			`tleilaxu.hand=[tleilaxu-ghola]`, `tleilaxu play card=tleilaxu-ghola forces=2; !SHIP-1 ` + place + `1 to=junction`, `tleilaxu.forces.tleilax=17`,
		},
		"HOME-5 HOME-59 low at the start, they place nothing and earn only for their own": {
			`tleilaxu.forces.tanks=13`, `tleilaxu revive forces=3; !SHIP-1 ` + place + `1 to=junction; guild revive forces=1`, `tleilaxu={spice=2 forces.tleilax=10}`,
		},
		"HOME-59 no Face Dancer against the occupier": {
			`phase=battle occupied.tleilax=guild tleilaxu={face_dancers=[guild-rep zoal wykk] forces.old-gap:10=1} guild.forces={old-gap:10=3 tleilax=1}`,
			`tleilaxu battle territory=old-gap target=guild; tleilaxu plan leader=blin dial=0; guild plan leader=guild-rep dial=1; !BATTLE-2 tleilaxu reveal-face-dancer`,
			`guild.forces.old-gap:10=2`,
		},
	})
}
