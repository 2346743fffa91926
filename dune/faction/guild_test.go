package faction_test

import "testing"

func TestGuildShipping(t *testing.T) {
	const (
		ownTurnPosition = `phase=movement guild={spice=9 forces={old-gap:9=2 old-gap:10=3}} emperor.hand=[karama] `
		alliedPosition  = `phase=movement harkonnen={spice=9 ally=guild forces={old-gap:10=4}} guild.spice=9 emperor.hand=[karama] `
	)
	for name, testCase := range map[string]struct{ position, move, expected string }{
		"GLD-1 others pay the Guild":            {`phase=movement emperor.spice=9 guild={}`, `emperor ship forces=2 to=polar-sink`, `guild.spice=4`},
		"GLD-1 GLD-7 its own share is not paid": {alliedPosition, `harkonnen ship forces=6 to=carthag:11 ally_spice=2`, `harkonnen.spice=8 guild.spice=8`},
		"GLD-2 half price, rounded up":          {ownTurnPosition, `guild ship forces=5 to=carthag:11`, `guild.spice=6`},
		"GLD-3 from one territory to another": {
			ownTurnPosition, `guild ship from=old-gap:9 forces=2 plus=[{from=old-gap:10 forces=3}] to=meridian:2`, `guild={spice=4 forces.meridian:2=5}`,
		},
		"GLD-4 home at 1 for 2":           {ownTurnPosition, `guild ship from=old-gap:10 forces=3 to=reserves`, `guild={spice=7 forces.reserves=18}`},
		"GLD-7 the ally cross-ships":      {alliedPosition, `harkonnen ship from=old-gap:10 forces=4 to=carthag:11`, `harkonnen.spice=7 guild.spice=11`},
		"GLD-8 allied Fremen go anywhere": {`phase=movement fremen={spice=2 ally=guild} guild={} emperor={}`, `fremen ship forces=4 to=arrakeen:10`, `fremen.spice=0 guild.spice=2`},
	} {
		runRuleTest(t, name, testCase.position, func(g *testGame) {
			g.Play(testCase.move)
			g.AssertPosition(testCase.expected)
		})
	}
	runRuleTest(t, "GLD-3 not within one territory", ownTurnPosition, func(g *testGame) { g.AssertRefused("SHIP-5", `guild ship from=old-gap:9 forces=1 to=old-gap:11`) })
	runRuleTest(t, "GLD-7 the ally cannot go home", alliedPosition, func(g *testGame) { g.AssertRefused("SHIP-5", `harkonnen ship from=old-gap:10 forces=1 to=reserves`) })
	runRuleTest(t, "GLD-5 with transport cancelled they ship from reserves, at half price", ownTurnPosition, func(g *testGame) {
		g.Play(`guild ship from=old-gap:10 forces=3 to=reserves`, `emperor karama use=cancel power=transport`)
		g.AssertRefused("SHIP-5", `guild ship from=old-gap:10 forces=3 to=carthag:11`)
		g.Play(`guild ship forces=4 to=carthag:11`)
		g.AssertPosition(`guild={spice=7 forces.old-gap:10=3}`)
	})
	runRuleTest(t, "GLD-6 with the rate cancelled the shipper alone declares again, at full price", alliedPosition, func(g *testGame) {
		g.Play(`harkonnen ship forces=6 to=carthag:11`, `emperor karama use=cancel power=half-price`, `harkonnen ship forces=4 to=arrakeen:10`)
		g.Play(`harkonnen pass on=movement`, `guild ship forces=4 to=carthag:11`)
		g.AssertPosition(`harkonnen={spice=5 forces.carthag:11=0} guild.spice=11`)
	})
}

func TestGuildTurnOrder(t *testing.T) {
	const turnOrderPosition = `rules=[advanced] phase=movement emperor.hand=[karama] guild={} harkonnen={} `
	runRuleTest(t, "GLD-9 they may go first", turnOrderPosition, func(g *testGame) {
		g.Play(`guild take-turn`, `guild pass on=movement`)
		g.AssertPrompt("turn", "emperor")
	})
	runRuleTest(t, "GLD-9 GLD-10 waiting opens a window only at their own place", turnOrderPosition, func(g *testGame) {
		g.ApplyNow(`guild pass`)
		g.AssertPrompt("turn", "emperor")
		g.ApplyNow(`emperor pass on=movement`, `guild pass`)
		g.AssertPrompt("turn-order", "emperor")
		g.Play(`harkonnen pass on=movement`)
		g.AssertPrompt("turn", "guild")
	})
	runRuleTest(t, "GLD-10 cancelled, they go at their place", turnOrderPosition, func(g *testGame) {
		g.Play(`guild take-turn`, `emperor karama use=cancel power=turn-order`, `emperor pass on=movement`)
		g.AssertPrompt("turn", "guild")
	})
}

func TestGuildSpecialKarama(t *testing.T) {
	const movementPosition = `rules=[advanced] phase=movement emperor={spice=4 hand=[karama] forces={polar-sink=1}} guild.hand=[karama] bene-gesserit={} `
	runRuleTest(t, "GLD-11 the shipment is used up, and the move is left", movementPosition, func(g *testGame) {
		g.Play(`emperor ship forces=4 to=carthag:11`, `guild karama use=special target=emperor`)
		g.AssertPosition(`emperor={spice=4 forces.carthag:11=0} guild.special_karama_used=true`)
		g.AssertRefused("SHIP-3", `emperor ship forces=1 to=carthag:11`)
		g.ApplyNow(`emperor move from=polar-sink forces=1 to=arsunt:11`)
	})
	runRuleTest(t, "GLD-12 a Karama spent on its rate comes back", movementPosition, func(g *testGame) {
		g.Play(`emperor karama use=ship`, `emperor ship forces=8 to=carthag:11`, `guild karama use=special target=emperor`)
		g.AssertPosition(`emperor.hand=[karama] treachery_discard=[karama]`)
	})
}
