package phase_test

import "testing"

func TestStorm(t *testing.T) {
	const dialers = `phase=storm storm_dialers=[atreides harkonnen] atreides={} harkonnen={} `
	runRuleTest(t, "STORM-2 a marker in the storm's own sector is last", `phase=charity storm=5
		atreides={} bene-gesserit={} emperor={} fremen={} guild={} harkonnen={}`, func(g *testGame) {
		g.AssertView("spectator", `storm_order=[emperor fremen guild harkonnen atreides bene-gesserit]`)
	})
	runRuleTest(t, "STORM-4 STORM-3 the first storm is dialed from 0 to 20, and no card changes it", dialers+`turn=1 atreides.hand=[weather-control]`, func(g *testGame) {
		g.AssertRefused("STORM-5", `atreides dial-storm amount=21`)
		g.Play(`atreides dial-storm amount=20`)
		g.AssertNoEvent(`kind=storm-dialed`)
		g.PlayAndStop(`harkonnen dial-storm amount=0`)
		g.AssertRefused("BLOW-1", `atreides play card=weather-control amount=1`)
		g.AssertPosition(`storm=3`)
	})
	runRuleTest(t, "STORM-5 the last to use the wheels dial from 1 to 3", dialers+`emperor={}`, func(g *testGame) {
		g.AssertPrompt("storm-dials", "atreides", "harkonnen")
		g.AssertRefused("STORM-5", `atreides dial-storm amount=0`)
		g.AssertRefused("STORM-5", `atreides dial-storm amount=4`)
		g.FinishPhase(`atreides dial-storm amount=3`, `harkonnen dial-storm amount=1`)
		g.AssertPosition(`storm=5`)
	})
	runRuleTest(t, "STORM-6 with the storm deck, a card sets the distance", `rules=[advanced] phase=storm storm_card=4 fremen={} guild={} chance.storm_card=6`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`storm=5 storm_card=6`)
	})
	runRuleTest(t, "STORM-1 STORM-7 it hits the sectors that it enters, past 18", dialers+`storm=17
		atreides.forces={habbanya-erg:17=1 habbanya-ridge-flat:18=2 meridian:2=3 cielago-north:3=4}`, func(g *testGame) {
		g.FinishPhase(`atreides dial-storm amount=2`, `harkonnen dial-storm amount=1`)
		g.AssertPosition(`storm=2 atreides.forces={habbanya-erg:17=1 cielago-north:3=4 tanks=5}`)
	})
	runRuleTest(t, "STORM-7 a first storm of 0 hits sector 1", dialers+`turn=1 atreides.forces={meridian:1=2}`, func(g *testGame) {
		g.FinishPhase(`atreides dial-storm amount=0`, `harkonnen dial-storm amount=0`)
		g.AssertPosition(`atreides.forces.tanks=2`)
	})
	runRuleTest(t, "STORM-8 rock, strongholds and the Imperial Basin shelter", dialers+`storm=8 spice={old-gap:10=6}
		atreides.forces={arrakeen:10=1 imperial-basin:10=2 rim-wall-west:9=3 old-gap:10=4 old-gap:11=5}`, func(g *testGame) {
		g.FinishPhase(`atreides dial-storm amount=1`, `harkonnen dial-storm amount=1`)
		g.AssertPosition(`spice=null atreides.forces={arrakeen:10=1 imperial-basin:10=2 rim-wall-west:9=3 old-gap:11=5 tanks=4}`)
	})
}
