package module_test

import "testing"

func TestPoisonIncomeAfterALostWorld(t *testing.T) {
	runRuleTest(t, "HOME-65 HOME-5 the threshold is the one from before the battle's losses", `rules=[homeworlds] phase=battle
		ecaz={hand=[chaumas]} guild.forces={ecaz=9}`, func(g *testGame) {
		g.FinishPhase(`ecaz battle territory=ecaz target=guild`, `ecaz plan leader=bindikk-narvi dial=0 weapon=chaumas`, `guild plan leader=guild-rep dial=9`)
		g.AssertPosition(`ecaz={spice=3 forces.tanks=20}`)
	})
}
