package secondedition_test

import "testing"

func TestStormCards(t *testing.T) {
	runRuleTest(t, "SE-15 the first storm is dialed, with no bribe or deal", `phase=storm turn=1 storm_dialers=[atreides fremen] atreides.spice=3 fremen={} chance.storm_card=6`, func(g *testGame) {
		g.ApplyNow(`atreides dial-storm amount=20`)
		g.AssertRefusedNow("SE-15", `atreides bribe target=fremen amount=1`)
		g.AssertRefusedNow("SE-15", `atreides vouch target=fremen option=hand`)
		g.FinishPhase(`fremen dial-storm amount=1`)
		g.AssertPosition(`storm=4 storm_card=6 storm_discard=[]`)
		g.AssertView("fremen", `storm_card=6`)
	})
	runRuleTest(t, "SE-16 SE-87 only the Fremen see the next card", `phase=storm storm_card=2 atreides={} fremen={} chance.storm_card=next-marker`, func(g *testGame) {
		g.FinishPhase()
		g.AssertView("fremen", `special_storm_card=next-marker`)
		g.AssertView("atreides", `decks.storm_discard=["2"]`)
		g.AssertHidden("atreides", "next-marker")
	})

	const position = `phase=storm storm=4 atreides.forces={cielago-east:4=1 south-mesa:5=2 the-minor-erg:8=3} guild={} emperor={} chance.storm_card=1 `
	runScripts(t, position, scripts{
		"SE-10 SE-16 a number moves the storm, without the Fremen too": {
			`storm_card=2 storm_discard=[6]`, ``, `storm=6 atreides.forces.tanks=2 storm_discard=[2 6] storm_card=1`,
		},
		"SE-10 zero hits nothing":  {`storm_card=zero`, ``, `storm=4 atreides.forces.tanks=0 storm_discard=[zero]`},
		"SE-10 6 stays discarded":  {`storm_card=6`, ``, `storm=10 storm_discard=[6]`},
		"SE-10 SE-16 3 reshuffles": {`storm_card=3 storm_discard=[1 dial]`, ``, `storm=7 storm_discard=[] storm_card=1`},
		"SE-10 4 reshuffles":       {`storm_card=4 storm_discard=[2]`, ``, `storm=8 storm_discard=[]`},
		"SE-10 5 reshuffles":       {`storm_card=5 storm_discard=[2]`, ``, `storm=9 storm_discard=[]`},
		"SE-17 the last combatants dial from 1 to 3": {
			`storm_card=dial storm_dialers=[atreides emperor]`,
			`!STORM-5 atreides dial-storm amount=4; atreides dial-storm amount=3; emperor dial-storm amount=2`, `storm=9 storm_dialers=[]`,
		},
		"SE-17 without a battle, the nearest markers dial": {`storm_card=dial`, `guild dial-storm amount=1; atreides dial-storm amount=1`, `storm=6`},
		"SE-17 a marker in the storm is skipped":           {`storm_card=dial storm=8`, `emperor dial-storm amount=1; atreides dial-storm amount=1`, `storm=10`},
		"SE-18 next-marker hits only the sector of the first player": {
			`storm_card=next-marker`, ``, `storm=8 atreides.forces={south-mesa:5=2 tanks=3}`,
		},
	})
	runScripts(t, `phase=storm storm=2 storm_card=dial atreides={} guild={}`, scripts{
		"SE-17 two players both dial":         {``, `atreides dial-storm amount=1; guild dial-storm amount=2`, `storm=5`},
		"SE-18 a jump may exceed ten sectors": {`storm=11 storm_card=next-marker atreides.seat=10 guild.seat=11`, ``, `storm=10`},
	})
}

func TestStormActions(t *testing.T) {
	const position = `phase=storm storm_card=3 storm_discard=[6] atreides={} guild.forces.shield-wall:8=1 emperor={} `
	runScripts(t, position, scripts{
		"SE-19 at step 1 the top card stays": {`atreides.hand=[weather-control]`, `atreides play card=weather-control amount=1`, `storm=2 storm_card=3 storm_discard=[6]`},
		"SE-19 at step 3 the card still reshuffles": {
			`atreides.hand=[weather-control] chance.storm_card=6`, `atreides play card=weather-control amount=1 late`, `storm=2 storm_card=6 storm_discard=[]`,
		},
		"SE-19 it replaces a jump with an ordinary move": {
			`storm_card=next-marker atreides={hand=[weather-control] forces.cielago-north:3=2}`, `atreides play card=weather-control amount=4 late`, `storm=5 atreides.forces.tanks=2`,
		},
		"SE-20 a later player may play the other card": {
			`guild.hand=[family-atomics] emperor.hand=[weather-control]`, `guild play card=family-atomics; emperor play card=weather-control amount=0`, `storm=1 shield_wall_destroyed`,
		},
		"SE-20 an earlier player may not": {
			`guild.hand=[family-atomics] atreides.hand=[weather-control]`,
			`guild play card=family-atomics; !BLOW-1 atreides play card=weather-control amount=0 late`, `storm=4 atreides.hand=[weather-control]`,
		},
		"SE-20 the same player may": {
			`guild.hand=[family-atomics weather-control]`, `guild play card=weather-control amount=0; guild play card=family-atomics`, `storm=1 shield_wall_destroyed`,
		},
		"SE-21 Family Atomics leaves the game, also at step 3": {
			`guild.hand=[family-atomics]`, `guild play card=family-atomics late`, `shield_wall_destroyed treachery_discard=[] treachery_removed=[family-atomics]`,
		},
	})
	runRuleTest(t, "SE-16 SE-88 the windows open before and after the card is shown", position+`atreides.hand=[kulon]`, func(g *testGame) {
		g.AssertPrompt("storm-actions", "atreides")
		g.AssertNoEvent(`kind=storm-card-shown`)
		g.ApplyNow(`close`)
		g.AssertPrompt("storm-actions", "atreides")
		g.AssertEvent(`kind=storm-card-shown amount=3`)
		g.AssertPosition(`storm=1`)
	})
}
