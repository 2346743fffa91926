package battle_test

import (
	"testing"

	"arrakis/dune/event"
	"arrakis/dune/state"
)

func TestPlanPreview(t *testing.T) {
	runRuleTest(t, "BATTLE-22 a plan tells what a win will cost, and warns when that is every force", twoFactionBattle+`rules=[advanced] guild.spice=2`, func(g *testGame) {
		g.Play(emperorAttack)
		g.DeclineUntil("plans")
		for plan, expected := range map[string]struct {
			kind event.Kind
			lost int
		}{"dial=2 spice=2": {event.Result, 2}, "dial=2 spice=0": {event.Warning, 4}} {
			options, _ := g.Options(g.MustParseMove(`guild plan leader=guild-rep ` + plan))
			if remarks := options.Preview.Remarks; len(remarks) != 1 || remarks[0].Kind != expected.kind || remarks[0].Troops.Count() != expected.lost {
				t.Errorf("%s: the remarks are %v", plan, remarks)
			}
		}
	})
}

func TestCheapestLosses(t *testing.T) {
	const position = `phase=battle rules=[advanced]
		emperor={spice=5 forces={old-gap:9=1 old-gap:10=2} elite={old-gap:9=1}} guild.forces={old-gap:9=1}`
	runRuleTest(t, "BATTLE-22 a plan's preview names the losses without elite forces", position, func(g *testGame) {
		g.Play(`emperor battle territory=old-gap target=guild`)
		g.DeclineUntil("plans")
		options, _ := g.Options(g.MustParseMove(`emperor plan leader=caid dial=1 spice=0`))
		actual, expected := options.Preview.Remarks[0].Troops, state.Troops{Forces: 2}
		if actual != expected {
			t.Errorf("losses = %+v, expected %+v", actual, expected)
		}
	})
	runRuleTest(t, "BATTLE-23 the losses form starts without elite forces", position, func(g *testGame) {
		g.Play(`emperor battle territory=old-gap target=guild`, `emperor plan leader=caid dial=1 spice=0`, `guild plan leader=guild-rep dial=0`)
		g.DeclineUntil("losses")
		g.AssertView("emperor", `offers=[{suggested={by=emperor do=take-losses from=old-gap:9 forces=1 elite=null plus=[{from=old-gap:10 forces=1}]}} ...]`)
	})
}

func TestUnavailableLeaders(t *testing.T) {
	const position = `phase=battle emperor.forces={arrakeen:10=5 carthag:11=1} guild.forces={arrakeen:10=4 carthag:11=1}`
	runRuleTest(t, "BATTLE-4 the view lists the leaders that have fought elsewhere", position, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=caid dial=1`, `guild plan leader=guild-rep dial=0`, `emperor battle territory=carthag target=guild`)
		g.AssertView("guild", `battle.unavailable_leaders=[caid guild-rep]`)
	})
}
