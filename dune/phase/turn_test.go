package phase_test

import "testing"

func TestMovesBetweenPhasesAreRefused(t *testing.T) {
	runRuleTest(t, "CARD-2 SHIP-1 between phases, a refusal names the rule that applies", `phase=revival emperor.spice=2 guild={}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertRefusedNow("SHIP-1", `emperor ship forces=1 to=carthag:11`)
		g.AssertRefusedNow("CARD-2", `emperor bribe target=guild amount=1`)
	})
}
