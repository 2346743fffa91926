package card_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

// runRuleTestWithRichese runs a rule test in a game where Richese sit last, with an empty cache.
func runRuleTestWithRichese(t *testing.T, name, position string, test func(g *testGame)) {
	t.Helper()
	runRuleTest(t, name, dunetest.WithEmptyCache(position+` richese={}`), test)
}

func TestRicheseKaramaAndReprints(t *testing.T) {
	runRuleTest(t, "RCARD-2 it is a Karama like the others", `rules=[advanced] phase=bidding emperor={spice=1 forces={tanks=3}} richese.cache=[karama]`, func(g *testGame) {
		g.FinishPhase(`richese announce-cache option=first`, `richese auction-cache card=karama auction=silent`, `emperor bid amount=1`, `richese bid amount=0`,
			`emperor pass on=bid`, `richese pass on=bid`)
		g.Play(`emperor karama use=special forces=3`)
		g.AssertPosition(`emperor={special_karama_used forces.tanks=0}`)
	})
	for options, expectedSize := range map[string]int{"": 33, "choam-richese-cards": 35, "choam-richese-cards ix-cards": 47} {
		runRuleTest(t, "RCARD-34 RICH-2 the deck with ["+options+"]", `phase=charity guild={} emperor={} rules=[`+options+`]`, func(g *testGame) {
			if g.Deck.Len() != expectedSize {
				t.Errorf("deck size = %d, expected %d", g.Deck.Len(), expectedSize)
			}
		})
	}
}

func TestDistrans(t *testing.T) {
	const biddingPosition = `phase=bidding treachery_deck=[lasgun] guild={spice=5 hand=[distrans kulon]} emperor={spice=5 hand=[shield shield shield]} fremen.hand=[snooper snooper snooper snooper] `
	const giveMove = `guild play card=distrans target=emperor give=kulon`
	runRuleTestWithRichese(t, "RCARD-3 RCARD-4 another card goes, unseen, to a player with room, who may drop out of the bidding", biddingPosition, func(g *testGame) {
		g.AssertRefusedNow("RCARD-3", `guild play card=distrans target=fremen give=kulon`)
		g.AssertRefusedNow("RCARD-3", `guild play card=distrans target=emperor give=distrans`)
		g.Play(giveMove, `guild bid amount=1`)
		g.AssertPosition(`emperor.hand=[shield shield shield kulon] treachery_discard=[distrans]`)
		g.AssertHidden("fremen", "kulon")
		g.AssertPrompt("bids", "richese")
	})
	runRuleTestWithRichese(t, "RCARD-4 not once a bid is placed", biddingPosition, func(g *testGame) {
		g.ApplyNow(`guild bid amount=1`)
		g.AssertRefusedNow("RCARD-4", giveMove)
	})
	runRuleTest(t, "RCARD-4 nor once one is sealed", biddingPosition+`richese={}`, func(g *testGame) {
		g.Play(`richese announce-cache option=first`, `richese auction-cache card=ornithopter auction=silent`, `richese bid amount=0`)
		g.AssertRefusedNow("RCARD-4", giveMove)
	})
	runRuleTest(t, "RCARD-4 nor at any time in a Black Market auction", `rules=[advanced] `+biddingPosition+`richese.hand=[hajr]`, func(g *testGame) {
		g.PlayAndStop(`richese black-market card=hajr auction=ordinary`)
		g.AssertRefusedNow("RCARD-4", giveMove)
	})
	runRuleTestWithRichese(t, "RCARD-3 the place of a Harkonnen bonus card is not free",
		`phase=bidding harkonnen={spice=1 hand=[shield shield shield shield snooper snooper]} guild.hand=[distrans kulon karama]`, func(g *testGame) {
			g.PlayAndStop(`harkonnen bid amount=1`, `guild pass on=bid`, `richese pass on=bid`)
			g.DeclineUntil("bonus-card")
			g.AssertRefusedNow("RCARD-3", `guild play card=distrans target=harkonnen give=kulon`)
		})
}

func TestNullentropyBox(t *testing.T) {
	const discardPilePosition = `phase=charity treachery_discard=[lasgun hajr] guild={spice=2 hand=[nullentropy-box shield shield shield]} emperor={spice=1 hand=[truthtrance]} `
	const playBox = `guild play card=nullentropy-box`
	runRuleTestWithRichese(t, "RCARD-16 it needs 2 spice", discardPilePosition+`guild.spice=1`, func(g *testGame) { g.AssertRefusedNow("RCARD-16", playBox) })
	runRuleTestWithRichese(t, "RCARD-16 and a pile", discardPilePosition+`treachery_discard=[]`, func(g *testGame) { g.AssertRefusedNow("RCARD-16", playBox) })
	runRuleTestWithRichese(t, "RCARD-16 and a hand within its limit", discardPilePosition+`guild.hand=[nullentropy-box shield shield shield shield]`, func(g *testGame) {
		g.AssertRefusedNow("RCARD-29", playBox)
	})
	runRuleTestWithRichese(t, "RCARD-17 RCARD-18 a full hand pays, must choose, and holds everyone up", discardPilePosition, func(g *testGame) {
		g.ApplyNow(playBox)
		g.AssertEvent(`kind=cards-seen cards=[lasgun hajr] only=[guild]`)
		for _, move := range []string{`guild pass`, `emperor claim-charity`, `emperor play card=truthtrance`, `guild take-card card=kulon`} {
			g.AssertRefusedNow("RCARD-17", move)
		}
		g.ApplyNow(`guild take-card card=hajr`)
		g.AssertPosition(`guild={spice=0 hand=[hajr shield shield shield]} treachery_discard=[lasgun nullentropy-box] emperor.spice=1`)
		g.AssertView("emperor", `decks={top_discard=nullentropy-box known_discards=[nullentropy-box]}`)
		g.AssertPrompt("claims", "guild", "emperor", "richese")
	})
}

func TestSemutaDrug(t *testing.T) {
	const hajrPosition = `phase=movement treachery_discard=[lasgun] guild.hand=[hajr] emperor.hand=[semuta-drug shield shield shield] `
	const playSemuta = `emperor play card=semuta-drug`
	runRuleTestWithRichese(t, "RCARD-27 RCARD-28 RCARD-29 DISCARD-7 a full hand takes the fresh card, in the open", hajrPosition, func(g *testGame) {
		g.ApplyNow(`guild play card=hajr`)
		g.AssertRefusedNow("DISCARD-5", `guild pass on=shipment`)
		g.AssertRefusedNow("RCARD-27", playSemuta+` take=lasgun`)
		g.ApplyNow(playSemuta)
		g.AssertPosition(`emperor.hand=[hajr shield shield shield] treachery_discard=[lasgun semuta-drug]`)
		g.AssertEvent(`kind=recovered card=hajr only=null`)
	})
	runRuleTestWithRichese(t, "RCARD-27 not once the window has closed", hajrPosition, func(g *testGame) {
		g.Play(`guild play card=hajr`)
		g.AssertRefusedNow("SHIP-3", playSemuta)
	})
	runRuleTestWithRichese(t, "RCARD-27 not one's own discard", hajrPosition+`guild.hand=[hajr semuta-drug] emperor.hand=[shield]`, func(g *testGame) {
		g.ApplyNow(`guild play card=hajr`)
		g.AssertPrompt("discarded", "emperor")
		g.AssertRefusedNow("RCARD-27", `guild play card=semuta-drug`)
	})
	runRuleTestWithRichese(t, "DISCARD-5 no window opens once everyone knows where the card is", hajrPosition+`emperor.hand=[shield] treachery_discard=[semuta-drug]`, func(g *testGame) {
		g.ApplyNow(`guild play card=hajr`)
		g.AssertPrompt("turn", "guild")
	})
	runRuleTestWithRichese(t, "RCARD-29 DISCARD-9 not into a place that is owed to an exchange",
		`rules=[advanced] phase=bidding harkonnen.hand=[karama hajr kulon truthtrance] emperor.hand=[shield shield shield shield semuta-drug]`, func(g *testGame) {
			g.Play(`harkonnen karama use=special target=emperor amount=1`)
			g.PlayAndStop(`harkonnen play card=truthtrance target=emperor question=Well?`, `emperor answer answer=no`)
			g.AssertRefusedNow("RCARD-29", playSemuta)
		})
	runRuleTestWithRichese(t, "DISCARD-10 a gift or a trade opens no window",
		`phase=collection choam={ally=richese hand=[kulon]} richese.hand=[distrans] guild.hand=[semuta-drug]`, func(g *testGame) {
			g.ApplyNow(`richese give-cards target=choam cards=[distrans]`)
			g.AssertPrompt("lull")
			g.AssertPosition(`choam.hand=[kulon distrans]`)
		})
}

func TestOrnithopter(t *testing.T) {
	const (
		movementPosition   = `phase=movement guild={hand=[ornithopter hajr] forces={polar-sink=4 imperial-basin:10=1}} `
		passShipment       = `guild pass on=shipment`
		playLongRange      = `guild play card=ornithopter option=range`
		playTwoGroups      = `guild play card=ornithopter option=two-groups`
		threeTerritoryMove = `guild move from=polar-sink forces=1 to=sietch-tabr:14`
		firstGroupMove     = `guild move from=polar-sink forces=2 to=imperial-basin:10`
	)
	runRuleTestWithRichese(t, "RCARD-19 RCARD-21 RCARD-22 one move goes three territories, and Hajr's does not", movementPosition, func(g *testGame) {
		g.AssertRefusedNow("RCARD-19", playLongRange)
		g.Play(passShipment, `guild play card=hajr`, playLongRange)
		g.AssertPosition(`guild.hand=[] treachery_discard=[hajr]`)
		g.AssertView("spectator", `effects=[{kind=ornithopter by=guild}]`)
		g.Play(threeTerritoryMove)
		g.AssertPosition(`treachery_discard=[hajr ornithopter]`)
		g.AssertRefusedNow("MOVE-2", threeTerritoryMove)
	})
	runRuleTestWithRichese(t, "RCARD-19 the card's range needs no power", `phase=movement fremen={hand=[ornithopter] forces={polar-sink=1}} guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`fremen pass on=shipment`, `fremen play card=ornithopter option=range`, `fremen move from=polar-sink forces=1 to=arrakeen:10`)
		g.AssertPosition(`fremen.forces.arrakeen:10=1`)
	})
	runRuleTestWithRichese(t, "RCARD-20 RCARD-22 no force moves in both groups, but any may with Hajr", movementPosition, func(g *testGame) {
		g.Play(passShipment, `guild play card=hajr`, playTwoGroups, firstGroupMove)
		g.AssertRefusedNow("MOVE-2", threeTerritoryMove)
		g.AssertRefusedNow("RCARD-20", `guild move from=imperial-basin:10 forces=2 to=arrakeen:10`)
		g.Play(`guild move from=imperial-basin:10 forces=1 to=arrakeen:10`, `guild move from=imperial-basin:10 forces=2 to=arrakeen:10`)
		g.AssertPosition(`guild.forces.arrakeen:10=3`)
	})
	runRuleTest(t, "RCARD-20 nor a No-Field, nor the forces that it brings",
		`phase=movement richese={hand=[ornithopter] no_field=no-field-3 no_field_at=polar-sink} guild={}`, func(g *testGame) {
			g.Play(`richese pass on=shipment`, `richese play card=ornithopter option=two-groups`, `richese move from=polar-sink no_field=no-field-3 to=imperial-basin:10`)
			g.AssertRefusedNow("RCARD-20", `richese move from=imperial-basin:10 no_field=no-field-3 to=arrakeen:10`)
			g.ApplyNow(`richese reveal-no-field`)
			g.AssertRefusedNow("RCARD-20", `richese move from=imperial-basin:10 forces=1 to=arrakeen:10`)
		})
	runRuleTestWithRichese(t, "RCARD-21 it stays in play when Baliset stops the move", movementPosition+`choam={hand=[baliset] forces={sietch-tabr:14=1}}`, func(g *testGame) {
		g.Play(passShipment, playLongRange, threeTerritoryMove, `choam play card=baliset target=guild territory=sietch-tabr`, `guild move from=polar-sink forces=1 to=arrakeen:10`)
		g.AssertPosition(`guild.forces.arrakeen:10=1 treachery_discard=[baliset ornithopter]`)
	})
	runRuleTestWithRichese(t, "RCARD-22 with Kulon it reaches four", `phase=movement choam={hand=[ornithopter kulon] forces={polar-sink=1}}`, func(g *testGame) {
		const fourTerritoryMove = `choam move from=polar-sink forces=1 to=habbanya-sietch:17`
		g.Play(`choam pass on=shipment`, `choam play card=ornithopter option=range`)
		g.AssertRefusedNow("MOVE-2", fourTerritoryMove)
		g.Play(`choam play card=kulon`, fourTerritoryMove)
	})
}
