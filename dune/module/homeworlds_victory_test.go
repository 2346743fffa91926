package module_test

import "testing"

func TestVictoryByHomeworldsCitesItsRule(t *testing.T) {
	const position = `rules=[homeworlds] phase=mentat-pause ecaz={ally=guild forces={carthag:11=1 kaitain=1}}
		guild.forces={carthag:11=1 caladan=1} atreides={} emperor={}`
	runRuleTest(t, "HOME-66", position, func(g *testGame) {
		g.FinishPhase()
		g.AssertEventOnce(`kind=won rule=HOME-66 factions=[ecaz guild]`)
	})
}
