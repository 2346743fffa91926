package faction_test

import "testing"

func TestKwisatzHaderachDeal(t *testing.T) {
	runRuleTest(t, "TLE-18 the Tleilaxu may sell the Kwisatz Haderach back", `rules=[advanced] phase=revival
		atreides={spice=5 battle_losses=7 dead_leaders=[kwisatz-haderach]} tleilaxu={}`, func(g *testGame) {
		g.Play(`atreides request-leader leader=kwisatz-haderach`, `tleilaxu set-price target=atreides amount=4`, `atreides revive-leader leader=kwisatz-haderach`)
		g.AssertPosition(`atreides={spice=1 dead_leaders=[]} tleilaxu.spice=4`)
	})
}
