package faction_test

import "testing"

func TestDeclaringWorthlessEffects(t *testing.T) {
	const revivalPosition = `phase=revival emperor={spice=9 forces={tanks=5}} guild={hand=[karama tleilaxu-ghola] forces={tanks=5}} choam.hand=[la-la-la] `
	const playLaLaLa = `choam play card=la-la-la target=emperor`
	runRuleTest(t, "CHOAM-15 they are not for the ally", revivalPosition+`choam={ally=emperor hand=[]} emperor.hand=[la-la-la]`, func(g *testGame) {
		g.AssertRefused("CARD-2", `emperor play card=la-la-la target=guild`)
	})
	runRuleTest(t, "CHOAM-16 only in the effect's phase", revivalPosition+`phase=collection`, func(g *testGame) { g.AssertRefused("CARD-2", playLaLaLa) })
	runRuleTest(t, "CHOAM-16 CHOAM-18 it is public, clears the passes, and costs the card", revivalPosition, func(g *testGame) {
		g.ApplyNow(`emperor pass`)
		g.Play(playLaLaLa)
		g.AssertPrompt("revivals", "emperor", "guild")
		g.AssertEvent(`kind=worthless-effect card=la-la-la target=emperor only=null`)
		g.AssertPosition(`choam.hand=[] treachery_discard=[la-la-la]`)
	})
	runRuleTest(t, "CHOAM-16 NEXUS-39 so does an effect paid for by the Nexus card", revivalPosition+`rules=[nexus-cards] choam={hand=[lasgun] nexus_card=choam}`, func(g *testGame) {
		g.ApplyNow(`emperor pass`)
		g.Play(`choam play-nexus card=choam way=la-la-la give=lasgun target=emperor`)
		g.AssertPrompt("revivals", "emperor", "guild")
	})
	runRuleTest(t, "CHOAM-17 the card stays in hand during the window, which is no free moment", revivalPosition, func(g *testGame) {
		g.ApplyNow(playLaLaLa)
		g.AssertPrompt("la-la-la", "guild")
		g.AssertPosition(`choam.hand=[la-la-la]`)
		g.AssertRefusedNow("CARD-2", `guild play card=tleilaxu-ghola forces=1`)
	})
	runRuleTest(t, "CHOAM-19 cancelled, it is blocked for the phase but can be sold", revivalPosition, func(g *testGame) {
		g.Play(playLaLaLa, `guild karama use=cancel`)
		g.AssertRefused("CARD-2", playLaLaLa)
		g.FinishPhase(`emperor revive forces=1`, `choam sell-card card=la-la-la`)
		g.AssertPosition(`emperor.spice=9 choam.spice=2`)
	})
	runRuleTest(t, "CHOAM-31 no free revivals, not even granted ones", revivalPosition+`fremen.ally=emperor`, func(g *testGame) {
		g.Play(playLaLaLa)
		g.AssertView("spectator", `effects=[{kind=la-la-la by=emperor}]`)
		g.FinishPhase(`fremen grant-revival`, `emperor revive forces=3`)
		g.AssertPosition(`emperor.spice=3`)
	})
	runRuleTest(t, "CHOAM-32 the whole request is dropped, and a new one is fully paid", revivalPosition, func(g *testGame) {
		g.PlayAndStop(`emperor revive forces=3`)
		g.AssertRefusedNow("CHOAM-31", `choam play card=la-la-la target=guild`)
		g.Play(playLaLaLa)
		g.AssertPosition(`emperor={spice=9 forces.tanks=5}`)
		g.Play(`emperor revive forces=3`)
		g.AssertPosition(`emperor={spice=3 forces.tanks=2}`)
	})
	runRuleTest(t, "CHOAM-32 they are asked without the card, and not about a paid request", revivalPosition+`choam.hand=[hajr]`, func(g *testGame) {
		g.ApplyNow(`emperor revive forces=1`)
		g.AssertPrompt("revival-watch", "choam")
		g.ApplyNow(`close`, `emperor revive forces=1`)
		g.AssertPosition(`emperor.forces.tanks=3`)
	})
	runRuleTest(t, "CHOAM-33 cancelled, the request goes on to the Tleilaxu at its first price", `rules=[advanced] `+revivalPosition+`tleilaxu.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`emperor revive forces=3`, playLaLaLa, `guild karama use=cancel`)
		g.AssertPrompt("may-stop-revival", "tleilaxu")
		g.Play()
		g.AssertPosition(`emperor={spice=5 forces.tanks=2} choam.hand=[la-la-la]`)
	})
}

func TestBalisetAndKulon(t *testing.T) {
	const movementPosition = `phase=movement emperor={spice=9 forces={imperial-basin:10=2 tsimpo:11=2}} choam={hand=[baliset kulon hajr] forces={arsunt:11=1 imperial-basin:9=1 carthag:11=1}} `
	runRuleTest(t, "CHOAM-22 no move into it, but shipping and changing sector stay legal", movementPosition, func(g *testGame) {
		g.AssertRefused("CHOAM-22", `choam play card=baliset target=emperor territory=arrakeen`)
		g.Play(`choam play card=baliset target=emperor territory=imperial-basin`)
		g.AssertRefused("CHOAM-22", `emperor move from=tsimpo:11 forces=1 to=imperial-basin:11`)
		g.Play(`emperor ship forces=1 to=imperial-basin:11`, `emperor move from=imperial-basin:10 forces=1 to=imperial-basin:11`)
		g.AssertPosition(`emperor.forces.imperial-basin:11=2`)
	})
	runRuleTest(t, "CHOAM-22 nor a route through it", `phase=movement fremen.forces={arrakeen:10=1} choam={hand=[baliset] forces={imperial-basin:9=1}}`, func(g *testGame) {
		const longMove = `fremen move from=arrakeen:10 forces=1 to=wind-pass:15`
		if refusal := g.ValidateMove(g.MustParseMove(longMove)); refusal != nil {
			t.Fatal(refusal)
		}
		g.Play(`choam play card=baliset target=fremen territory=imperial-basin`)
		g.AssertRefused("MOVE-5", longMove)
	})
	runRuleTest(t, "CHOAM-23 CHOAM-21 the move is dropped, unspent", movementPosition, func(g *testGame) {
		g.PlayAndStop(`emperor move from=tsimpo:11 forces=2 to=carthag:11`)
		g.AssertPrompt("march-watch", "choam")
		g.Play(`choam play card=baliset target=emperor territory=carthag`, `emperor move from=tsimpo:11 forces=2 to=broken-land:11`)
		g.AssertPosition(`emperor.forces={carthag:11=0 broken-land:11=2}`)
	})
	const ownTurnPosition = `phase=movement choam={hand=[kulon hajr] forces={polar-sink=2}} guild={} `
	runRuleTest(t, "CHOAM-30 each move of the turn goes one further", ownTurnPosition, func(g *testGame) {
		const twoTerritoryMove = `choam move from=polar-sink forces=1 to=arrakeen:10`
		g.AssertRefused("MOVE-2", twoTerritoryMove)
		g.Play(`choam play card=kulon`, `choam play card=hajr`, twoTerritoryMove, `choam move from=polar-sink forces=1 to=tueks-sietch:5`)
		g.AssertPosition(`choam.forces={arrakeen:10=1 tueks-sietch:5=1}`)
	})
	runRuleTest(t, "CHOAM-30 only in their own turn", movementPosition, func(g *testGame) { g.AssertRefusedNow("CHOAM-30", `choam play card=kulon`) })
}

func TestJubbaCloak(t *testing.T) {
	const stormPosition = `phase=storm storm=1 storm_card=2 spice.cielago-south:2=6 choam={hand=[jubba-cloak] forces={cielago-south:2=3 cielago-south:3=2 cielago-north:3=1}}
		guild={hand=[karama] forces={cielago-south:2=4}} `
	const playJubbaCloak = `choam play card=jubba-cloak territory=cielago-south`
	runRuleTest(t, "CHOAM-24 CHOAM-25 it saves their forces in one territory, and nothing else", stormPosition, func(g *testGame) {
		g.AssertRefused("CHOAM-24", `choam play card=jubba-cloak territory=meridian`)
		g.Play(playJubbaCloak)
		g.AssertPrompt("storm-watch", "choam")
		g.FinishPhase()
		g.AssertPosition(`choam.forces={cielago-south:2=3 cielago-south:3=2 tanks=1} guild.forces.tanks=4 spice=null`)
	})
	runRuleTest(t, "CHOAM-24 they are not asked if nothing is threatened", stormPosition+`storm=5`, func(g *testGame) { g.AssertRefused("BLOW-1", playJubbaCloak) })
	runRuleTest(t, "CHOAM-24 the first storm counts", stormPosition+`turn=1 storm_card=0 storm_dialers=[choam guild]`, func(g *testGame) {
		g.FinishPhase(`choam dial-storm amount=1`, `guild dial-storm amount=1`, playJubbaCloak)
		g.AssertPosition(`choam.forces.tanks=1`)
	})
}

func TestKullWahad(t *testing.T) {
	const (
		biddingPosition = `rules=[advanced ix-cards] phase=bidding treachery_deck=[lasgun] guild={spice=2 hand=[karama karama]} choam={spice=5 hand=[kull-wahad]} `
		buyMove         = `guild karama use=buy`
		playKullWahad   = `choam play card=kull-wahad`
	)
	runRuleTest(t, "CHOAM-26 they are asked before anything is discarded, card or no card", biddingPosition+`choam.hand=[hajr]`, func(g *testGame) {
		g.PlayAndStop(buyMove)
		g.AssertPrompt("karama-watch", "choam")
		g.AssertPosition(`guild.hand=[karama karama]`)
	})
	runRuleTest(t, "CHOAM-26 but not in a game without the card", biddingPosition+`rules=[] choam.hand=[hajr]`, func(g *testGame) {
		g.PlayAndStop(buyMove)
		g.AssertPosition(`guild.hand=[karama lasgun]`)
	})
	runRuleTest(t, "CHOAM-27 the card is kept, and no Karama is of use for the phase", biddingPosition, func(g *testGame) {
		g.Play(buyMove, playKullWahad)
		g.AssertPrompt("bids", "guild")
		g.AssertPosition(`guild.hand=[karama karama] choam.hand=[]`)
		g.AssertRefusedNow("KARAMA-10", buyMove)
		g.AssertRefusedNow("BID-7", `guild bid amount=3`)
	})
	runRuleTest(t, "CHOAM-27 a special power stays unused, and cannot be tried twice at once", biddingPosition+`guild.hand=[hajr] harkonnen.hand=[karama karama]`, func(g *testGame) {
		const exchangeMove = `harkonnen karama use=special target=guild amount=1`
		g.PlayAndStop(exchangeMove)
		g.AssertRefusedNow("HAR-13", exchangeMove)
		g.Play(playKullWahad)
		g.AssertPosition(`harkonnen={hand=[karama karama] special_karama_used=false}`)
	})
	runRuleTest(t, "CHOAM-28 the target may cancel it with another Karama, and the attempt goes on once", biddingPosition, func(g *testGame) {
		g.PlayAndStop(buyMove, playKullWahad)
		g.ApplyNow(`guild karama use=cancel power=kull-wahad`)
		g.AssertPosition(`guild.hand=[lasgun] choam.hand=[kull-wahad]`)
	})
	runRuleTest(t, "CHOAM-28 but not with the card under attempt", biddingPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(buyMove, playKullWahad)
		g.AssertRefusedNow("KARAMA-1", `guild karama use=cancel`)
	})
	runRuleTest(t, "CHOAM-29 a banned winner pays spice", biddingPosition, func(g *testGame) {
		g.Play(`guild bid amount=2`, `choam pass on=bid`, `guild karama use=pay`, playKullWahad)
		g.AssertPosition(`guild={spice=0 hand=[karama karama lasgun]}`)
	})
	runRuleTest(t, "CHOAM-29 or, without it, the bids are void", biddingPosition, func(g *testGame) {
		g.Play(`guild bid amount=9`, `choam pass on=bid`, playKullWahad)
		g.AssertEventOnce(`kind=bids-void`)
		g.AssertPosition(`guild={spice=2 hand=[karama karama]}`)
	})
}

func TestTripToGamont(t *testing.T) {
	const mentatPausePosition = `rules=[advanced] phase=mentat-pause choam.hand=[trip-to-gamont] guild.hand=[karama] `
	const playTripToGamont = `choam play card=trip-to-gamont `
	runRuleTest(t, "CHOAM-34 one force of the kind named goes home, and lone advisors flip",
		mentatPausePosition+`emperor.elite={carthag:11=1} bene-gesserit.advisors={carthag:11=2} storm=11`, func(g *testGame) {
			g.AssertRefused("CHOAM-34", playTripToGamont+`target=emperor from=carthag:11 forces=1`)
			g.AssertRefused("CHOAM-34", playTripToGamont+`target=bene-gesserit from=carthag:11 forces=2`)
			g.Play(playTripToGamont + `target=emperor from=carthag:11 elite=1`)
			g.AssertPosition(`emperor.elite={reserves=5 tanks=0} bene-gesserit.forces.carthag:11=2`)
		})
	const noFieldPosition = mentatPausePosition + `richese={no_field_at=carthag:11} `
	for value, expectedForces := range map[string]string{"no-field-3": "2", "no-field-0": "0"} {
		runRuleTest(t, "CHOAM-35 it reveals "+value+" first", noFieldPosition+`richese.no_field=`+value, func(g *testGame) {
			g.Play(playTripToGamont + `target=richese from=carthag:11 forces=1`)
			g.AssertPosition(`richese={no_field_at=null forces.carthag:11=` + expectedForces + `} choam.hand=[]`)
		})
	}
	runRuleTest(t, "CHOAM-35 cancelled, the token stays hidden", noFieldPosition+`richese.no_field=no-field-3`, func(g *testGame) {
		g.Play(playTripToGamont+`target=richese from=carthag:11 forces=1`, `guild karama use=cancel`)
		g.AssertPosition(`richese.no_field_at=carthag:11`)
	})
	runRuleTest(t, "CHOAM-36 victory waits for their closing decision, which returns", mentatPausePosition+`emperor.forces={carthag:11=1 arrakeen:10=1 sietch-tabr:14=1}`, func(g *testGame) {
		g.DeclineUntil("closing-business")
		g.Play(playTripToGamont + `target=emperor from=carthag:11 forces=1`)
		g.AssertPrompt("closing-business", "choam")
		g.FinishPhase(`choam inflation option=cancel`)
		g.AssertPosition(`turn=3 winners=null choam.inflation=cancel`)
	})
}
