package card_test

import "testing"

func TestStormCards(t *testing.T) {
	const stormPosition = `phase=storm storm=7 storm_dialers=[emperor guild] emperor.hand=[weather-control family-atomics] guild={} `
	dialStorm := func(g *testGame) { g.PlayAndStop(`emperor dial-storm amount=2`, `guild dial-storm amount=2`) }
	runRuleTest(t, "CARD-12 STORM-3 Weather Control replaces the known distance", stormPosition+`guild.forces={red-chasm:7=1}`, func(g *testGame) {
		dialStorm(g)
		g.AssertEvent(`kind=storm-distance amount=4`)
		g.AssertRefused("CARD-12", `emperor play card=weather-control amount=11`)
		g.FinishPhase(`emperor play card=weather-control amount=0`)
		g.AssertPosition(`storm=7 guild.forces.tanks=0 treachery_discard=[weather-control]`)
	})
	for location, isNear := range map[string]bool{"pasty-mesa:6": false, "pasty-mesa:7": true, "pasty-mesa:8": true, "shield-wall:8": true, "carthag:11": false} {
		runRuleTest(t, "CARD-13 PIT-3 Family Atomics from "+location, stormPosition+`emperor.forces={`+location+`=1}`, func(g *testGame) {
			dialStorm(g)
			if !isNear {
				g.AssertRefused("CARD-13", `emperor play card=family-atomics`)
				g.AssertView("emperor", `offers=[{move={do=play card=family-atomics} refusal.rule=CARD-13} ...]`)
				return
			}
			g.FinishPhase(`emperor play card=family-atomics`)
			g.AssertPosition(`shield_wall_destroyed=true`)
		})
	}
	runRuleTest(t, "CARD-14 CARD-15 the wall's forces die, the cities lose their shelter, and the card is discarded", stormPosition+`emperor.forces={shield-wall:8=2}
		guild.forces={arrakeen:10=1 imperial-basin:9=2 carthag:11=3 rim-wall-west:9=4}`, func(g *testGame) {
		dialStorm(g)
		g.FinishPhase(`emperor play card=family-atomics`)
		g.AssertPosition(`emperor.forces.tanks=2 guild.forces={tanks=6 rim-wall-west:9=4} treachery_discard=[family-atomics]`)
	})
	runRuleTest(t, "CARD-15 the wall falls only once", stormPosition+`shield_wall_destroyed emperor.forces={shield-wall:8=2}`, func(g *testGame) {
		dialStorm(g)
		g.AssertRefused("BLOW-1", `emperor play card=family-atomics`)
	})
}

func TestTruthtranceCard(t *testing.T) {
	runRuleTest(t, "CARD-21 it needs no free moment, and its answer is public", `phase=movement atreides={} emperor.hand=[truthtrance] guild.hand=[karama]`, func(g *testGame) {
		g.DeclineUntil("see-spice-card")
		g.ApplyNow(`emperor play card=truthtrance`, `close`, `emperor ask target=guild question="Will you cancel?"`, `guild answer answer=no`)
		g.AssertEvent(`by=guild word=no only=null`)
		g.AssertPrompt("see-spice-card", "guild")
	})
}

func TestHajr(t *testing.T) {
	const movementPosition = `phase=movement emperor={spice=5 hand=[hajr] forces={old-gap:10=2}} harkonnen={hand=[kulon]} `
	runRuleTest(t, "CARD-16 CARD-17 a second move, with the range that it has by then", movementPosition, func(g *testGame) {
		g.PlayAndStop(`emperor move from=old-gap:10 forces=2 to=arrakeen:10`)
		g.ApplyNow(`emperor play card=hajr`)
		g.AssertRefused("SHIP-3", `emperor ship forces=1 to=carthag:11`)
		g.Play(`emperor move from=arrakeen:10 forces=1 to=polar-sink`)
		g.AssertPrompt("turn", "harkonnen")
	})
	runRuleTest(t, "CARD-16 SHIP-2 only in the holder's turn, which ends alike whoever holds it", `phase=movement harkonnen={hand=[kulon] forces={old-gap:10=2}} emperor={hand=[hajr]}`, func(g *testGame) {
		g.PlayAndStop(`harkonnen move from=old-gap:10 forces=2 to=arrakeen:10`)
		g.AssertPrompt("turn", "harkonnen")
		g.AssertRefusedNow("CARD-16", `emperor play card=hajr`)
	})
}

func TestGhola(t *testing.T) {
	const revivalPosition = `emperor={spice=9 hand=[tleilaxu-ghola] forces.tanks=9 dead_leaders=[caid]} leader_deaths={caid=2} guild.dead_leaders=[guild-rep] `
	runRuleTest(t, "CARD-18 CARD-19 up to five forces, free and outside the limit", `phase=revival `+revivalPosition, func(g *testGame) {
		g.AssertRefused("CARD-18", `emperor play card=tleilaxu-ghola forces=6`)
		g.AssertRefused("CARD-18", `emperor play card=tleilaxu-ghola leader=guild-rep`)
		g.Play(`emperor play card=tleilaxu-ghola forces=5`, `emperor revive forces=3`)
		g.AssertPosition(`emperor={spice=5 forces.tanks=1 hand=[]}`)
	})
	runRuleTest(t, "CARD-19 CARD-20 a face-down leader returns for the battle at hand", `phase=battle `+revivalPosition+`emperor.forces.arrakeen:10=1 guild.forces={arrakeen:10=1}`, func(g *testGame) {
		g.Play(`emperor battle territory=arrakeen target=guild`, `emperor play card=tleilaxu-ghola leader=caid`, `emperor plan leader=caid dial=0`)
		g.AssertPosition(`leader_deaths.caid=2`)
	})
	runRuleTest(t, "CARD-2 a window is no free moment", `phase=movement atreides={} `+revivalPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.DeclineUntil("see-spice-card")
		g.AssertRefusedNow("CARD-2", `emperor play card=tleilaxu-ghola forces=1`)
		g.ApplyNow(`close`, `emperor play card=tleilaxu-ghola forces=1`)
	})
	runRuleTest(t, "CARD-3 no card is played for nothing, or discarded at will", `phase=charity emperor.hand=[tleilaxu-ghola] guild={}`, func(g *testGame) {
		g.AssertRefused("CARD-18", `emperor play card=tleilaxu-ghola`)
		g.AssertRefused("BID-2", `emperor discard cards=[tleilaxu-ghola]`)
	})
}
