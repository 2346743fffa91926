package faction_test

import "testing"

func TestFremenShipmentAndMovement(t *testing.T) {
	const movementPosition = `phase=movement fremen={spice=9 forces={polar-sink=3}} guild.hand=[karama] `
	runRuleTest(t, "FRE-1 FRE-2 reserves come free, near The Great Flat only", movementPosition, func(g *testGame) {
		g.AssertRefused("FRE-1", `fremen ship forces=1 to=arrakeen:10`)
		g.Play(`fremen ship forces=9 to=sietch-tabr:14`)
		g.AssertPosition(`fremen.spice=9 guild.spice=0`)
	})
	runRuleTest(t, "FRE-3 they move two territories", movementPosition, func(g *testGame) {
		g.AssertRefused("MOVE-2", `fremen move from=polar-sink forces=1 to=sietch-tabr:14`)
		g.Play(`fremen move from=polar-sink forces=1 to=carthag:11`)
		g.AssertPosition(`fremen.forces.carthag:11=1`)
	})
	runRuleTest(t, "FRE-3 cancelled, they may move one instead", movementPosition, func(g *testGame) {
		g.Play(`fremen move from=polar-sink forces=1 to=carthag:11`, `guild karama use=cancel power=range`)
		g.AssertRefused("MOVE-2", `fremen move from=polar-sink forces=1 to=carthag:11`)
		g.Play(`fremen move from=polar-sink forces=3 to=arsunt:11`)
	})
	const stormPosition = `rules=[advanced] phase=movement storm=14 fremen.seat=17 harkonnen={seat=2 hand=[karama]}`
	runRuleTest(t, "FRE-15 half of those who arrive in the storm die", stormPosition, func(g *testGame) {
		g.Play(`fremen ship forces=4 elite=1 to=sietch-tabr:14`, `fremen take-losses from=sietch-tabr:14 forces=3`)
		g.AssertPosition(`fremen={forces={sietch-tabr:14=1 tanks=3} elite.sietch-tabr:14=1}`)
	})
	runRuleTest(t, "FRE-15 KARAMA-6 after a Karama they still arrive, and all die", stormPosition, func(g *testGame) {
		g.Play(`fremen ship forces=4 to=sietch-tabr:14`, `harkonnen karama use=cancel`)
		g.AssertPosition(`fremen.forces={tanks=4 sietch-tabr:14=0}`)
		g.AssertRefused("SHIP-3", `fremen ship forces=4 to=the-great-flat:15`)
	})
}

func TestFremenRevival(t *testing.T) {
	const revivalPosition = `phase=revival fremen={spice=9 ally=guild forces.tanks=5} guild.forces.tanks=5 emperor.hand=[karama] `
	runRuleTest(t, "FRE-4 three are free, and there are no more", revivalPosition, func(g *testGame) {
		g.Play(`fremen revive forces=3`)
		g.AssertPosition(`fremen.spice=9`)
		g.AssertRefused("REVIVE-2", `fremen revive forces=1`)
	})
	runRuleTest(t, "FRE-9 REVIVE-1 an ally who was done is asked again, with three free", revivalPosition, func(g *testGame) {
		g.Play(`guild revive forces=1`, `guild pass`, `fremen grant-revival`)
		g.AssertPrompt("revivals", "fremen", "guild")
		g.Play(`guild revive forces=2`)
		g.AssertPosition(`guild.forces.tanks=2`)
	})
	runRuleTest(t, "FRE-9 unless cancelled", revivalPosition, func(g *testGame) {
		g.Play(`fremen grant-revival`, `emperor karama use=cancel`)
		g.AssertRefused("REVIVE-2", `guild revive forces=2`)
		g.AssertRefused("SHIP-1", `fremen grant-revival`)
	})
}

func TestWorms(t *testing.T) {
	const (
		wormPosition     = `phase=spice-blow spice_discard=[red-chasm] spice={red-chasm:7=8} fremen.forces={red-chasm:7=6} guild={forces={red-chasm:7=2} hand=[karama]} `
		oneWormPosition  = wormPosition + `spice_deck=[shai-hulud old-gap hagga-basin] `
		twoWormsPosition = wormPosition + `spice_deck=[shai-hulud shai-hulud old-gap hagga-basin] `
	)
	runRuleTest(t, "FRE-5 PIT-1 the worm spares Fremen, and eats before the Nexus", oneWormPosition, func(g *testGame) {
		g.FinishPhase(`fremen offer-alliance target=guild`, `guild accept-alliance target=fremen`)
		g.AssertPosition(`fremen.forces.red-chasm:7=6 guild.forces.tanks=2 spice.red-chasm:7=0`)
	})
	runRuleTest(t, "FRE-5 a Karama feeds them to it", oneWormPosition, func(g *testGame) {
		g.FinishPhase(`guild karama use=cancel power=worm-safety`)
		g.AssertPosition(`fremen.forces.tanks=6`)
	})
	runRuleTest(t, "FRE-6 they may spare their ally", oneWormPosition+`fremen.ally=guild`, func(g *testGame) {
		g.FinishPhase(`fremen spare-ally territory=red-chasm`)
		g.AssertPosition(`guild.forces.red-chasm:7=2`)
	})
	runRuleTest(t, "FRE-6 which has its own window", oneWormPosition+`fremen.ally=guild`, func(g *testGame) {
		g.FinishPhase(`fremen spare-ally territory=red-chasm`, `guild karama use=cancel power=spare-ally`)
		g.AssertPosition(`guild.forces.tanks=2 fremen.forces.tanks=0`)
	})
	runRuleTest(t, "FRE-7 FRE-8 BLOW-6 each worm gives a free ride, not into the storm", twoWormsPosition, func(g *testGame) {
		g.AssertRefused("STORM-9", `fremen ride from=red-chasm:7 forces=1 to=meridian:1`)
		g.FinishPhase(`fremen ride from=red-chasm:7 forces=4 to=carthag:11`, `fremen ride from=red-chasm:7 forces=2 to=old-gap:10`)
		g.AssertPosition(`fremen.forces={carthag:11=4 old-gap:10=2} spice.old-gap:10=6`)
	})
	const placeWormPosition = twoWormsPosition + `rules=[advanced] guild.forces.imperial-basin:10=3 `
	runRuleTest(t, "FRE-12 they place a further worm in any sand", placeWormPosition, func(g *testGame) {
		g.AssertRefused("FRE-12", `fremen place-worm territory=shield-wall`)
		g.FinishPhase(`fremen place-worm territory=imperial-basin`)
		g.AssertPosition(`guild.forces.tanks=5`)
	})
	runRuleTest(t, "FRE-12 unless cancelled", placeWormPosition, func(g *testGame) {
		g.FinishPhase(`fremen place-worm territory=imperial-basin`, `guild karama use=cancel power=place-worm`)
		g.AssertPosition(`guild.forces.imperial-basin:10=3`)
	})
	const summonPosition = `rules=[advanced] phase=spice-blow fremen={hand=[karama] forces={basin:9=2}} guild.forces={basin:9=3} spice_discard=[south-mesa] spice_discard_b=[hagga-basin] `
	const summonMove = `fremen karama use=special territory=basin`
	runRuleTest(t, "FRE-18 FRE-19 KARAMA-18 a worm summoned after the last blow brings a Nexus and a ride", summonPosition+`spice_deck=[red-chasm old-gap broken-land]`, func(g *testGame) {
		g.AssertPrompt("last-call", "fremen")
		g.Play(summonMove)
		g.AssertPrompt("nexus", "fremen", "guild")
		g.FinishPhase(`fremen ride from=basin:9 forces=2 to=carthag:11`)
		g.AssertPosition(`guild.forces.tanks=3 spice_deck=[broken-land ...]`)
	})
	runRuleTest(t, "FRE-19 it shares pile B's Nexus", summonPosition+`spice_deck=[shai-hulud red-chasm shai-hulud old-gap]`, func(g *testGame) {
		g.FinishPhase(summonMove)
		if count := g.CountEvents(`kind=nexus-ended`); count != 2 {
			t.Errorf("%d Nexuses, expected 2", count)
		}
	})
	runRuleTest(t, "FRE-18 not on turn 1", summonPosition+`turn=1`, func(g *testGame) { g.AssertRefused("FRE-18", summonMove) })
}

func TestFremenInTheStorm(t *testing.T) {
	const stormPosition = `rules=[advanced] phase=storm storm=8 storm_card=2 chance.storm_card=5 guild.hand=[karama]
		fremen={forces={old-gap:9=1 old-gap:10=6} elite={old-gap:10=1}} `
	runRuleTest(t, "FRE-13 FRE-14 they lose half at each location, and see the next card", stormPosition, func(g *testGame) {
		g.AssertRefused("FRE-14", `fremen take-losses from=old-gap:10 forces=3`)
		g.FinishPhase(`fremen take-losses from=old-gap:10 forces=3 elite=1`)
		g.AssertPosition(`fremen={forces={old-gap:10=3 tanks=4} elite.tanks=1}`)
		g.AssertView("fremen", `storm_card=5`)
		g.AssertView("guild", `storm_card=0`)
	})
	runRuleTest(t, "FRE-14 cancelled, all die", stormPosition, func(g *testGame) {
		g.FinishPhase(`guild karama use=cancel power=storm-losses`)
		g.AssertPosition(`fremen.forces.tanks=7`)
	})
	runRuleTest(t, "FRE-13 cancelled, the card is drawn unseen", stormPosition, func(g *testGame) {
		g.FinishPhase(`fremen take-losses from=old-gap:10 forces=4`, `guild karama use=cancel power=see-storm-card`)
		g.AssertView("fremen", `storm_card=0`)
		g.AssertPosition(`storm_card=5`)
	})
}

func TestFremenInBattle(t *testing.T) {
	const battlePosition = `rules=[advanced] phase=battle fremen={spice=1 elite={arrakeen:10=2}} guild={forces={arrakeen:10=1} hand=[karama]}`
	for name, testCase := range map[string]struct {
		cancel, refusalRule, refusedPlan, legalPlan string
	}{
		"FRE-11 FRE-17 Fedaykin count 2 without spice": {``, "BATTLE-10", `dial=3`, `dial=4`},
		"FRE-16 cancelled, they count 1":               {`fedaykin`, "BATTLE-7", `dial=4`, `dial=1`},
		"FRE-17 cancelled, they need spice":            {`free-support`, "BATTLE-10", `dial=4`, `dial=3 spice=1`},
	} {
		runRuleTest(t, name, battlePosition, func(g *testGame) {
			g.PlayAndStop(`fremen battle territory=arrakeen target=guild`)
			if testCase.cancel != "" {
				g.PlayAndStop(`guild karama use=cancel power=` + testCase.cancel)
			}
			g.AssertRefused(testCase.refusalRule, `fremen plan leader=jamis `+testCase.refusedPlan)
			g.Play(`fremen plan leader=jamis ` + testCase.legalPlan)
		})
	}
}
