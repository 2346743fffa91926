package faction_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestIxianSetup(t *testing.T) {
	runRuleTest(t, "IX-1 IX-2 they pick first, and the rest is dealt unseen", `phase=setup ixians={} harkonnen={} tleilaxu={} chance.dealt={
		ixians={traitors=[zoal wykk blin master-zaaf] cards=[lasgun kulon hajr]} harkonnen.cards=[hajr baliset] tleilaxu.cards=[kulon]}`, func(g *testGame) {
		g.RunScript(`ixians keep-traitor leader=zoal; !IX-2 ixians keep-card card=baliset; ixians keep-card card=lasgun`)
		g.AssertPosition(`ixians={spice=10 hand=[lasgun] forces={hidden-mobile-stronghold=3 reserves=10} elite={hidden-mobile-stronghold=3 reserves=4}}
			harkonnen.hand=[hajr baliset] tleilaxu.hand=[kulon]`)
		g.AssertHidden("ixians", "baliset")
		g.AssertHidden("harkonnen", "lasgun")
		g.AssertView("ixians", `harkonnen.notes.cards=[] ixians.hand_limit=4`)
	})
}

func TestCyborgsInBattle(t *testing.T) {
	const (
		startBattle  = `ixians battle territory=old-gap target=guild; `
		weakPlan     = `; guild plan leader=guild-rep dial=0; `
		cancelPrefix = `guild karama use=cancel power=`
	)
	dunetest.RunScripts(t, `phase=battle ixians={spice=5 elite.old-gap:10=2 forces.old-gap:10=6} guild={forces.old-gap:10=1 hand=[karama]}`, map[string]dunetest.Script{
		"IX-10 cyborgs count 2 and suboids a half": {
			"", startBattle + `!BATTLE-7 ixians plan leader=cammar-pilru dial=7.5; ixians plan leader=cammar-pilru dial=0.5` + weakPlan, `ixians.forces.tanks=1 guild.forces.tanks=1`,
		},
		"IX-11 PIT-15 only cyborgs take support": {
			`rules=[advanced] ixians.forces.old-gap:10=3`, startBattle + `!BATTLE-10 ixians plan leader=cammar-pilru dial=4.5 spice=0;
			!BATTLE-10 ixians plan leader=cammar-pilru dial=5.5 spice=3; ixians plan leader=cammar-pilru dial=4.5 spice=1` + weakPlan,
			`ixians={spice=4 forces.tanks=3 elite.tanks=2}`,
		},
		"IX-12 surviving suboids stand in for cyborgs": {
			"", startBattle + `ixians plan leader=cammar-pilru dial=6` + weakPlan + `!IX-12 ixians trade-suboids amount=3; ixians trade-suboids amount=2`,
			`ixians={elite={old-gap:10=2 tanks=0} forces.tanks=6}`,
		},
		"IX-12 a cyborg returns to its own sector": {
			`ixians.forces={old-gap:10=0 old-gap:11=1}`, startBattle + `ixians plan leader=cammar-pilru dial=4` + weakPlan + `ixians trade-suboids amount=1`,
			`ixians={elite={old-gap:10=1 tanks=1} forces={old-gap:11=0 tanks=1}}`,
		},
		"IX-12 not after a defeat": {
			"", startBattle + `ixians plan leader=cammar-pilru dial=2; guild plan leader=staban-tuek dial=0; !COLLECT-1 ixians trade-suboids amount=1`, `ixians.elite.tanks=2`,
		},
		"IX-29 IX-33 cancelled cyborgs count 1, and suboids as before": {
			"", startBattle + cancelPrefix + `cyborg-strength; !BATTLE-7 ixians plan leader=cammar-pilru dial=5.5; ixians plan leader=cammar-pilru dial=5` + weakPlan,
			`ixians={elite.tanks=2 forces.tanks=6}`,
		},
		"IX-30 a cancelled trade leaves the losses": {
			"", startBattle + `ixians plan leader=cammar-pilru dial=6` + weakPlan + `ixians trade-suboids amount=2; ` + cancelPrefix + `suboid-trade`, `ixians={elite.tanks=2 forces.tanks=4}`,
		},
	})
}

func TestCyborgsOutsideBattle(t *testing.T) {
	const (
		mixedForcesPosition = `phase=movement ixians={elite.polar-sink=1 forces.polar-sink=2}`
		longRouteArgs       = ` from=polar-sink to=carthag:11`
	)
	dunetest.RunScripts(t, `ixians={} guild.hand=[karama]`, map[string]dunetest.Script{
		"IX-9 each token ships for one": {`phase=movement ixians.spice=3`, `ixians ship forces=1 elite=2 to=arrakeen:10`, `ixians={spice=0 elite.arrakeen:10=2}`},
		"IX-13 a cyborg leads its group two territories": {
			mixedForcesPosition, `!MOVE-2 ixians move forces=2` + longRouteArgs + `; ixians move forces=2 elite=1` + longRouteArgs, `ixians.forces.carthag:11=2`,
		},
		"IX-31 a cancelled move may be made shorter": {
			mixedForcesPosition, `ixians move elite=1` + longRouteArgs + `; guild karama use=cancel power=cyborg-range; !MOVE-2 ixians move elite=1` + longRouteArgs +
				`; ixians move elite=1 from=polar-sink to=arsunt:11`, `ixians.elite.arsunt:11=1`,
		},
		"IX-14 a cyborg collects 3": {`phase=collection spice.old-gap:10=12 ixians={elite.old-gap:10=2 forces.old-gap:10=1}`, ``, `ixians.spice=8`},
		"IX-14 and no more with a city": {
			`phase=collection spice.old-gap:10=12 ixians={elite.old-gap:10=2 forces={old-gap:10=1 carthag:11=1}}`, ``, `ixians.spice=9`,
		},
		"IX-15 the free revival is a cyborg, and the next costs 3": {
			`phase=revival ixians={spice=5 elite.tanks=2 forces.tanks=1}`, `ixians revive forces=1 elite=2`, `ixians={spice=0 elite.tanks=0}`,
		},
		"IX-15 the Emperor pays 3 too": {
			`phase=revival ixians.elite.tanks=2 emperor={spice=6 ally=ixians}`, `emperor revive-ally elite=2`, `emperor.spice=0 ixians.elite.tanks=0`,
		},
	})
}
