package phase_test

import "testing"

const movementPosition = `phase=movement harkonnen={spice=10} emperor={spice=10} atreides={} `

func TestShipment(t *testing.T) {
	runRuleTest(t, "SHIP-1 SHIP-2 in storm order, one shipment and then one move", movementPosition+`harkonnen.forces={polar-sink=2}`, func(g *testGame) {
		g.AssertRefused("SHIP-3", `emperor ship forces=1 to=arrakeen:10`)
		g.Play(`harkonnen move from=polar-sink forces=1 to=arsunt:11`)
		g.AssertPrompt("turn", "emperor")
		g.Play(`emperor ship forces=1 to=arrakeen:10`)
		g.AssertRefused("SHIP-3", `emperor ship forces=1 to=arrakeen:10`)
	})
	runRuleTest(t, "SHIP-3 a force costs 1 into a stronghold and 2 elsewhere", movementPosition, func(g *testGame) {
		g.AssertRefused("SHIP-3", `harkonnen ship forces=6 to=polar-sink`)
		g.Play(`harkonnen ship forces=3 to=polar-sink`, `harkonnen pass on=movement`, `emperor ship forces=3 to=carthag:11`)
		g.AssertPosition(`harkonnen={spice=4 forces={polar-sink=3 reserves=17}} emperor.spice=7`)
	})
	runRuleTest(t, "SHIP-4 STORM-9 not into the storm or a full stronghold", movementPosition+`storm=1 harkonnen.ally=emperor
		emperor.forces={carthag:11=1} atreides.forces={carthag:11=1}`, func(g *testGame) {
		g.AssertRefused("STORM-9", `harkonnen ship forces=1 to=meridian:1`)
		g.AssertRefused("SHIP-4", `harkonnen ship forces=1 to=carthag:11`)
	})
	runRuleTest(t, "SHIP-5 forces on the board cannot be shipped", movementPosition+`harkonnen.forces={carthag:11=2}`, func(g *testGame) {
		g.AssertRefused("SHIP-5", `harkonnen ship from=carthag:11 forces=1 to=arrakeen:10`)
	})
	runRuleTest(t, "SHIP-6 windows, then payment, income, intrusion and the advisor", `rules=[advanced] phase=movement
		harkonnen={spice=4 ally=guild hand=[karama]} guild={hand=[karama]} bene-gesserit={forces={arrakeen:10=1}}`, func(g *testGame) {
		g.PlayAndStop(`harkonnen ship forces=4 to=arrakeen:10`)
		for _, window := range []string{"embargo", "half-price"} {
			g.DeclineUntil(window)
			g.AssertPosition(`harkonnen={spice=4 forces.reserves=20}`)
		}
		g.DeclineUntil("shipping-income")
		g.AssertPosition(`harkonnen={spice=2 forces.arrakeen:10=4} guild.spice=0`)
		g.DeclineUntil("intrusion")
		g.AssertPosition(`guild.spice=2`)
		g.DeclineUntil("accompany")
	})
}

func TestMoves(t *testing.T) {
	runRuleTest(t, "MOVE-1 one territory, any of its sectors, one destination", movementPosition+`harkonnen.forces={old-gap:9=1 old-gap:10=2 tsimpo:11=1}`, func(g *testGame) {
		g.AssertRefused("MOVE-1", `harkonnen move from=old-gap:9 forces=1 plus=[{from=tsimpo:11 forces=1}] to=arrakeen:10`)
		g.AssertRefused("MOVE-1", `harkonnen move from=old-gap:9 forces=1 plus=[{from=old-gap:10 forces=1}] to=old-gap:10`)
		g.Play(`harkonnen move from=old-gap:9 forces=1 plus=[{from=old-gap:10 forces=2}] to=arrakeen:10`)
		g.AssertPosition(`harkonnen={spice=10 forces.arrakeen:10=3}`)
	})
	runRuleTest(t, "MOVE-2 MOVE-3 a city just shipped into gives every force a range of 3", movementPosition+`harkonnen.forces={polar-sink=1}`, func(g *testGame) {
		g.AssertRefused("MOVE-2", `harkonnen move from=polar-sink forces=1 to=arrakeen:10`)
		g.Play(`harkonnen ship forces=1 to=carthag:11`)
		g.AssertRefused("MOVE-2", `harkonnen move from=carthag:11 forces=1 to=habbanya-sietch:17`)
		g.Play(`harkonnen move from=polar-sink forces=1 to=sietch-tabr:14`)
	})
	runRuleTest(t, "MOVE-4 MOVE-5 sectors cost nothing, but none may be in storm", `phase=movement storm=7 harkonnen={seat=8 forces={pasty-mesa:6=2 pasty-mesa:7=1}} emperor={seat=11}`, func(g *testGame) {
		g.AssertRefused("MOVE-5", `harkonnen move from=pasty-mesa:6 forces=1 to=pasty-mesa:8`)
		g.AssertRefused("MOVE-5", `harkonnen move from=pasty-mesa:6 forces=1 to=shield-wall:8`)
		g.AssertRefused("STORM-9", `harkonnen move from=pasty-mesa:7 forces=1 to=pasty-mesa:6`)
		g.Play(`harkonnen move from=pasty-mesa:6 forces=1 to=south-mesa:4`)
	})
	runRuleTest(t, "MOVE-6 only a full stronghold blocks", movementPosition+`harkonnen.forces={arrakeen:10=2}
		emperor.forces={carthag:11=1 imperial-basin:10=5} atreides.forces={carthag:11=1 imperial-basin:10=5}`, func(g *testGame) {
		g.AssertRefused("SHIP-4", `harkonnen move from=arrakeen:10 forces=1 to=carthag:11`)
		g.Play(`harkonnen move from=arrakeen:10 forces=1 to=polar-sink`)
	})
	runRuleTest(t, "MOVE-7 a change of sector is the move", movementPosition+`harkonnen.forces={old-gap:9=2}`, func(g *testGame) {
		g.Play(`harkonnen move from=old-gap:9 forces=1 to=old-gap:10`)
		g.AssertPrompt("turn", "emperor")
	})
}

func TestAlliesCannotShareTerritory(t *testing.T) {
	const allies = movementPosition + `harkonnen.ally=emperor `
	runRuleTest(t, "ALLY-6 a move may pass an ally, and join it only in the Polar Sink", allies+`harkonnen.forces={arrakeen:10=2} emperor.forces={imperial-basin:9=1 polar-sink=1}`, func(g *testGame) {
		g.AssertRefused("ALLY-6", `harkonnen move from=arrakeen:10 forces=1 to=imperial-basin:10`)
		g.Play(`harkonnen move from=arrakeen:10 forces=1 to=polar-sink`)
	})
	runRuleTest(t, "ALLY-7 forces shipped to an ally die unless they move on", allies+`emperor.forces={arrakeen:10=1}`, func(g *testGame) {
		g.Play(`harkonnen ship forces=3 to=arrakeen:10`, `harkonnen move from=arrakeen:10 forces=1 to=old-gap:10`)
		g.AssertPosition(`harkonnen.forces={tanks=2 old-gap:10=1} emperor.forces.arrakeen:10=1`)
	})
	runRuleTest(t, "ALLY-8 the later ally loses what it leaves behind", allies+`harkonnen.forces={arrakeen:10=1 old-gap:10=1} emperor.forces={arrakeen:10=2 old-gap:9=3}`, func(g *testGame) {
		g.Play(`harkonnen pass on=movement`, `emperor move from=old-gap:9 forces=3 to=basin:9`)
		g.AssertPosition(`harkonnen.forces.tanks=0 emperor.forces={tanks=2 basin:9=3}`)
	})
}
