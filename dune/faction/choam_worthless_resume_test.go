package faction_test

import "testing"

func TestCancelledLaLaLa(t *testing.T) {
	const (
		position   = `rules=[advanced] phase=revival guild.hand=[karama karama] choam.hand=[la-la-la] `
		cancelMove = `guild karama use=cancel power=la-la-la`
	)
	// requestAndCancel makes the Emperor's request, and cancels the La La La that answers it.
	requestAndCancel := func(g *testGame, arguments string) {
		g.PlayAndStop(`emperor revive `+arguments, `choam play card=la-la-la target=emperor`, cancelMove)
	}
	runRuleTest(t, "CHOAM-33 REVIVE-3 an elite is revived once, and uses the turn's allowance", position+`emperor={spice=9 forces.tanks=4 elite.tanks=2}`, func(g *testGame) {
		requestAndCancel(g, `forces=1 elite=1`)
		g.Play()
		g.AssertPosition(`emperor={spice=7 forces.tanks=3 elite.tanks=1} choam.hand=[la-la-la]`)
		g.AssertEventOnce(`kind=revived`)
		g.AssertRefusedNow("REVIVE-3", `emperor revive elite=1`)
	})
	runRuleTest(t, "CHOAM-33 a request of free forces only stays free", position+`emperor.forces.tanks=4`, func(g *testGame) {
		requestAndCancel(g, `forces=1`)
		g.Play()
		g.AssertPosition(`emperor={spice=0 forces.tanks=3}`)
		g.AssertEventOnce(`kind=revived`)
		g.AssertRefusedNow("REVIVE-2", `emperor revive forces=1`)
	})

	const alliedPosition = position + `rules=[advanced tech-tokens] emperor={spice=4 ally=tleilaxu forces.tanks=6} tleilaxu.tech=[axlotl-tanks]`
	runRuleTest(t, "CHOAM-33 TLE-21 TECH-4 the limit, the discount, the income and the token follow once each", alliedPosition, func(g *testGame) {
		g.Play(`tleilaxu raise-limit targets=[emperor]`)
		requestAndCancel(g, `forces=5`)
		for _, power := range []string{"revival-limit", "ally-discount", "revival-income"} {
			g.AssertPrompt(power, "guild", "choam")
			g.ApplyNow(`close`)
		}
		g.AssertPosition(`emperor={spice=0 forces.tanks=1} tleilaxu.spice=5`)
		g.FinishPhase()
		g.AssertPosition(`tleilaxu.spice=6`)
		g.AssertEventOnce(`kind=revived`, `kind=tech-triggered`)
	})
	runRuleTest(t, "CHOAM-33 TLE-31 a price that can no longer be paid drops the request at no cost", alliedPosition, func(g *testGame) {
		g.Play(`tleilaxu raise-limit targets=[emperor]`)
		requestAndCancel(g, `forces=5`)
		g.Play(`guild karama use=cancel power=ally-discount`)
		g.AssertPosition(`emperor={spice=4 forces.tanks=6} tleilaxu.spice=0`)
		g.AssertEventOnce(`kind=request-dropped`)
		g.AssertNoEvent(`kind=tech-triggered`)
		g.Play(`emperor revive forces=3`)
		g.AssertPosition(`emperor={spice=0 forces.tanks=3} tleilaxu.spice=5`)
	})
}

func TestJubbaCloakInTheLongestStorm(t *testing.T) {
	runRuleTest(t, "CHOAM-25 STORM-7 a first storm of 40 spares the territory on every lap", `turn=1 phase=storm storm=1 storm_dialers=[choam guild]
		choam={hand=[jubba-cloak] forces={cielago-south:2=3 cielago-south:3=2 old-gap:10=1}} guild.forces={cielago-south:2=4}`, func(g *testGame) {
		g.FinishPhase(`choam dial-storm amount=20`, `guild dial-storm amount=20`, `choam play card=jubba-cloak territory=cielago-south`)
		g.AssertPosition(`storm=5 choam={hand=[] forces={cielago-south:2=3 cielago-south:3=2 tanks=1}} guild.forces.tanks=4`)
		g.AssertEventOnce(`kind=storm-moved`, `kind=forces-lost by=choam`, `kind=forces-lost by=guild`)
	})
}
