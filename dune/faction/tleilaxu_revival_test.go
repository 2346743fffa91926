package faction_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
)

const (
	tleilaxuRevivalPosition = `phase=revival tleilaxu={spice=10} atreides={spice=10 forces.tanks=6} guild.hand=[karama] `
	guildCancelsPrefix      = `guild karama use=cancel power=`
	raiseAllLimits          = `tleilaxu raise-limit targets=[atreides guild]; `
)

func TestTleilaxuForces(t *testing.T) {
	dunetest.RunScripts(t, tleilaxuRevivalPosition, map[string]dunetest.Script{
		"TLE-12 TLE-15 any number at 1 each, and 1 spice for the free ones": {`tleilaxu.forces.tanks=9`, `tleilaxu revive forces=9`, `tleilaxu={spice=4 forces.tanks=0}`},
		"TLE-14 TLE-15 they earn the price, and 1 once a faction": {
			``, `atreides revive forces=1; atreides revive forces=2`, `atreides.spice=8 tleilaxu.spice=13`,
		},
		"TLE-14 TLE-20 an allied Emperor pays them half for their own forces": {
			`tleilaxu.forces.tanks=3 emperor={spice=3 ally=tleilaxu}`, `emperor revive-ally forces=3`, `emperor.spice=0 tleilaxu.spice=13`,
		},
		"TLE-15 1 for the Ghola card in any phase": {`phase=charity atreides.hand=[tleilaxu-ghola]`, `atreides play card=tleilaxu-ghola forces=5`, `tleilaxu.spice=11`},
		"TLE-15 nothing for the Emperor's special Karama": {
			`rules=[advanced] emperor={hand=[karama] forces.tanks=3}`, `emperor karama use=special forces=3`, `tleilaxu.spice=10`,
		},
		"TLE-16 a raised limit is 5": {
			``, `!REVIVE-2 atreides revive forces=4;` + raiseAllLimits + `!TLE-16 ` + raiseAllLimits + `!REVIVE-2 atreides revive forces=6; atreides revive forces=5`, `atreides.spice=4`,
		},
		"TLE-16 withdrawing it undoes nothing": {``, raiseAllLimits + `atreides revive forces=4; tleilaxu raise-limit; !REVIVE-2 atreides revive forces=1`, `atreides.forces.tanks=2`},
		"TLE-17 the Fremen may buy":            {`fremen={spice=4 forces.tanks=5}`, `tleilaxu raise-limit targets=[fremen]; fremen revive forces=5`, `fremen.spice=0 tleilaxu.spice=15`},
		"TLE-20 IX-15 the ally's total is halved": {
			`ixians={ally=tleilaxu spice=3 elite.tanks=2 forces.tanks=1}`, `ixians revive elite=2 forces=1`, `ixians.spice=0 tleilaxu.spice=14`,
		},
		"TLE-20 the half price can be switched off and on": {
			`atreides.ally=tleilaxu`, raiseAllLimits + `tleilaxu ally-discount option=off; atreides revive forces=3; tleilaxu ally-discount option=on; atreides revive forces=2`,
			`atreides.spice=6`,
		},
		"TLE-29 a cancelled limit drops the request, and ends both powers": {
			`tleilaxu.forces.tanks=9`, raiseAllLimits + `atreides revive forces=5;` + guildCancelsPrefix + `revival-limit; !REVIVE-2 tleilaxu revive forces=4; atreides revive forces=3`,
			`atreides={spice=8 forces.tanks=3}`,
		},
		"TLE-30 their own price is doubled for the phase": {
			`tleilaxu.forces.tanks=9`, `tleilaxu revive forces=3;` + guildCancelsPrefix + `revival-discount; tleilaxu revive forces=1`, `tleilaxu.spice=7`,
		},
		"TLE-31 TLE-21 an ally that cannot pay in full pays nothing": {
			`atreides={ally=tleilaxu spice=1}`, `atreides revive forces=3;` + guildCancelsPrefix + `ally-discount; atreides revive forces=2`, `atreides={spice=1 forces.tanks=4}`,
		},
		"TLE-32 cancelled income is lost for good": {
			``, `atreides revive forces=1;` + guildCancelsPrefix + `revival-income; atreides revive forces=2`, `tleilaxu.spice=12 atreides.forces.tanks=3`,
		},
		"TLE-28 the special Karama stops all but the Ghola card": {
			`rules=[advanced] tleilaxu.hand=[karama] atreides.hand=[tleilaxu-ghola] emperor={spice=6 ally=atreides}`,
			`atreides revive forces=3; tleilaxu karama use=special target=atreides; !TLE-28 atreides revive forces=1; !SHIP-1 emperor revive-ally forces=1;
			atreides play card=tleilaxu-ghola forces=2`, `atreides={spice=10 forces.tanks=4} tleilaxu.special_karama_used`,
		},
	})
	runRuleTest(t, "TLE-20 a new ally starts with the half price on", tleilaxuRevivalPosition+`atreides.ally=tleilaxu`, func(g *testGame) {
		g.PlayAndStop(`tleilaxu ally-discount option=off`)
		g.FormAlliance(catalog.Tleilaxu, catalog.Guild)
		g.RunUntilDecision(engine.NoChance{})
		g.AssertRefused("TLE-20", `tleilaxu ally-discount option=on`)
	})
	runRuleTest(t, "TLE-21 the windows of a request come in order", tleilaxuRevivalPosition+`rules=[advanced] atreides.ally=tleilaxu tleilaxu.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`tleilaxu raise-limit targets=[atreides]`)
		g.AssertView("guild", `effects=[{kind=limit-raised by=atreides}]`)
		g.PlayAndStop(`atreides revive forces=5`)
		for _, window := range []string{"may-stop-revival", "revival-limit", "ally-discount"} {
			g.DeclineUntil(window)
			g.AssertPosition(`atreides={spice=10 forces.tanks=6}`)
		}
		g.DeclineUntil("revival-income")
		g.AssertPosition(`atreides={spice=7 forces.tanks=1} tleilaxu.spice=10`)
	})
}

func TestLeaderDeals(t *testing.T) {
	const (
		deadLeadersPosition = tleilaxuRevivalPosition + `atreides.dead_leaders=[lady-jessica duncan-idaho] `
		requestLeader       = `atreides request-leader leader=lady-jessica; `
		setPrice            = `tleilaxu set-price target=atreides amount=7; `
		acceptPrice         = `atreides revive-leader leader=lady-jessica; `
	)
	dunetest.RunScripts(t, deadLeadersPosition, map[string]dunetest.Script{
		"TLE-18 TLE-20 the price is paid in full, once a turn": {
			`atreides.ally=tleilaxu`, requestLeader + `!TLE-18 ` + requestLeader + `!REVIVE-5 ` + acceptPrice + setPrice + acceptPrice + `!SHIP-1 atreides request-leader leader=duncan-idaho`,
			`atreides={spice=3 dead_leaders=[duncan-idaho]} tleilaxu.spice=17`,
		},
		"TLE-18 a price can be withdrawn":   {``, requestLeader + setPrice + `tleilaxu refuse-leader target=atreides; !REVIVE-5 ` + acceptPrice, `atreides.spice=10`},
		"TLE-18 a price is for that leader": {``, requestLeader + setPrice + `atreides request-leader leader=duncan-idaho; !REVIVE-5 ` + acceptPrice, `atreides.spice=10`},
		"TLE-18 not for a leader that can be revived anyway": {
			`leader_deaths={thufir-hawat=1 gurney-halleck=1 dr-wellington-yueh=1}`, `!TLE-18 ` + requestLeader + acceptPrice, `tleilaxu.spice=15`,
		},
		"TLE-33 cancelled, that leader stays dead": {
			``, requestLeader + setPrice + acceptPrice + guildCancelsPrefix + `early-revival; !TLE-33 ` + requestLeader + `atreides request-leader leader=duncan-idaho`,
			`atreides={spice=10 dead_leaders=[lady-jessica duncan-idaho]}`,
		},
	})
	runRuleTest(t, "TLE-19 the table knows the price and not the leader", deadLeadersPosition, func(g *testGame) {
		g.PlayAndStop(`atreides request-leader leader=lady-jessica`, `tleilaxu set-price target=atreides amount=7`)
		g.AssertView("guild", `effects=[{by=atreides amount=7 leader=null}]`)
		g.AssertView("tleilaxu", `effects=[{amount=7} {leader=lady-jessica}]`)
		g.AssertHidden("guild", "lady-jessica")
	})
}

func TestGholas(t *testing.T) {
	const revivePrefix = `tleilaxu revive-leader leader=`
	dunetest.RunScripts(t, tleilaxuRevivalPosition+`tleilaxu.dead_leaders=[zoal master-zaaf] atreides.dead_leaders=[lady-jessica duncan-idaho]`, map[string]dunetest.Script{
		"TLE-13 TLE-23 their own leaders, several at half price": {``, `!REVIVE-4 ` + revivePrefix + `lady-jessica;` + revivePrefix + `zoal;` + revivePrefix + `master-zaaf`, `tleilaxu={spice=5 dead_leaders=[]}`},
		"TLE-23 TLE-30 Zoal costs 6 without the discount":        {``, revivePrefix + `zoal;` + guildCancelsPrefix + `revival-discount`, `tleilaxu.spice=4`},
		"TLE-33 an own leader that comes early can be stopped":   {``, revivePrefix + `zoal;` + guildCancelsPrefix + `early-revival; !TLE-33 ` + revivePrefix + `zoal`, `tleilaxu.spice=10`},
		"TLE-24 TLE-13 gholas, up to five leaders in all": {
			`rules=[advanced]`, revivePrefix + `lady-jessica;` + revivePrefix + `duncan-idaho; !TLE-13 ` + revivePrefix + `zoal`, `tleilaxu={spice=6 leaders=[lady-jessica duncan-idaho ...]}`,
		},
		"TLE-24 a captured leader of theirs counts": {
			`rules=[advanced] harkonnen.captives.wykk=tleilaxu`, revivePrefix + `lady-jessica;` + revivePrefix + `duncan-idaho; !TLE-13 ` + revivePrefix + `zoal`, `tleilaxu.spice=6`,
		},
		"TLE-25 PIT-27 the Duke, but not the Kwisatz Haderach or the Auditor": {
			`rules=[advanced] atreides.dead_leaders=[kwisatz-haderach] choam.dead_leaders=[auditor] ecaz.dead_leaders=[duke-prad-vidal]`,
			`!REVIVE-4 ` + revivePrefix + `kwisatz-haderach; !REVIVE-4 ` + revivePrefix + `auditor;` + revivePrefix + `duke-prad-vidal`, `tleilaxu={spice=7 leaders=[duke-prad-vidal ...]}`,
		},
		"TLE-26 a living ghola cannot be bought back": {
			`rules=[advanced]`, revivePrefix + `lady-jessica; !TLE-18 atreides request-leader leader=lady-jessica`, `leader_deaths.lady-jessica=1`,
		},
		"TLE-34 PIT-17 a Karama bars only the leader being taken": {
			`rules=[advanced]`, revivePrefix + `lady-jessica;` + guildCancelsPrefix + `ghola; !TLE-34 ` + revivePrefix + `lady-jessica;` + revivePrefix + `duncan-idaho`, `tleilaxu={spice=9 leaders=[duncan-idaho ...]}`,
		},
	})
	runRuleTest(t, "TLE-26 TLE-27 a ghola dies as its own faction's, and the Ghola card reaches it", `rules=[advanced] phase=battle
		tleilaxu={forces.old-gap:10=1 leaders=[lady-jessica] hand=[tleilaxu-ghola]} guild={forces.old-gap:10=1 traitors=[lady-jessica]}
		atreides.dead_leaders=[duncan-idaho]`, func(g *testGame) {
		g.Play(`tleilaxu battle territory=old-gap target=guild`, `tleilaxu plan leader=lady-jessica dial=0`, `guild plan leader=guild-rep dial=0`, `guild call-traitor`)
		g.AssertPosition(`atreides.dead_leaders=[lady-jessica duncan-idaho]`)
		g.RunScript(`!CARD-18 tleilaxu play card=tleilaxu-ghola leader=duncan-idaho; tleilaxu play card=tleilaxu-ghola leader=lady-jessica`)
		g.AssertPosition(`tleilaxu.leaders=[lady-jessica ...]`)
	})
}
