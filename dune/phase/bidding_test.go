package phase_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

func TestBidding(t *testing.T) {
	const threeBidders = `phase=bidding treachery_deck=[lasgun hajr kulon baliset] fremen={spice=5} guild={spice=5} bene-gesserit={spice=5} `
	runRuleTest(t, "BID-1 BID-2 a full hand gets no lot and no turn", threeBidders+`fremen.hand=[shield shield shield shield]`, func(g *testGame) {
		g.DeclineUntil("bids")
		g.AssertEvent(`kind=lots-dealt amount=2`)
		g.AssertPrompt("bids", "guild")
		g.AssertRefused("BID-6", `fremen bid amount=1`)
	})
	runRuleTest(t, "BID-5 BID-6 BID-8 a passer may come back, and the next seat opens next", threeBidders, func(g *testGame) {
		g.AssertRefused("BID-7", `fremen bid amount=0`)
		g.Play(`fremen bid amount=1`, `guild pass on=bid`, `bene-gesserit bid amount=2`, `fremen pass on=bid`)
		g.AssertRefused("BID-7", `guild bid amount=2`)
		g.Play(`guild bid amount=3`, `bene-gesserit pass on=bid`, `fremen pass on=bid`)
		g.AssertPosition(`guild={spice=2 hand=[lasgun]} fremen.spice=5`)
		g.AssertPrompt("bids", "guild")
	})
	runRuleTest(t, "BID-7 a bid needs the spice, which it then ties up", threeBidders, func(g *testGame) {
		g.AssertRefused("BID-7", `fremen bid amount=6`)
		g.Play(`fremen bid amount=4`)
		g.AssertRefusedNow("ALLY-11", `fremen bribe target=guild amount=2`)
		g.ApplyNow(`fremen bribe target=guild amount=1`)
	})
	runRuleTest(t, "BID-4 BID-9 look, pay, card, income, extra card", `phase=bidding treachery_deck=[lasgun hajr kulon baliset]
		harkonnen={spice=5} emperor={} atreides={}`, func(g *testGame) {
		g.Play(`harkonnen bid amount=4`, `emperor pass on=bid`, `atreides pass on=bid`)
		expected := []string{"lot-seen", "bid", "bought", "income", "drew"}
		for _, event := range g.Events {
			if len(expected) > 0 && event.Kind.String() == expected[0] {
				expected = expected[1:]
			}
		}
		if len(expected) > 0 {
			t.Errorf("out of order from %v", expected)
		}
		g.AssertPosition(`harkonnen={spice=1 hand=[lasgun baliset]} emperor.spice=4`)
		g.AssertHidden("emperor", "lasgun")
	})
	runRuleTest(t, "BID-10 when all pass, the lots go back in order", threeBidders, func(g *testGame) {
		g.FinishPhase(`fremen pass on=bid`, `guild pass on=bid`, `bene-gesserit pass on=bid`)
		g.AssertPosition(`phase=revival treachery_deck=[lasgun hajr kulon baliset ...]`)
	})
	runRuleTest(t, "BID-3 the pile is shuffled only when a card is needed", `phase=charity fremen={} guild={} treachery_deck=[lasgun]`, func(g *testGame) {
		g.FinishPhase()
		g.Deck.Pop()
		g.Discards, g.Deck = catalog.CardsOf(g.Deck.List()...), enum.PileOf[catalog.Card](catalog.Lasgun)
		g.InitPublicKnowledge()
		g.DeclineUntil("bids")
		g.AssertEvent(`kind=reshuffled`)
		if g.Auction.Card != catalog.Lasgun || !g.Discards.IsEmpty() || g.Lots.Len() != 1 {
			t.Errorf("on sale %v, then %v", g.Auction.Card, g.Lots.List())
		}
	})
}

func TestPledgesAndBribes(t *testing.T) {
	const allies = `phase=bidding fremen={spice=2 ally=guild} guild={spice=6} bene-gesserit={spice=1} `
	runRuleTest(t, "ALLY-4 ALLY-5 a pledge backs a bid, own spice first, and the rest returns", allies, func(g *testGame) {
		g.DeclineUntil("bids")
		g.ApplyNow(`guild pledge amount=5`, `fremen bid amount=4`)
		g.AssertRefusedNow("ALLY-5", `guild pledge amount=1`)
		g.AssertRefusedNow("BID-7", `guild bid amount=5`)
		g.AssertHidden("bene-gesserit", "pledged")
		g.Play(`guild pass on=bid`, `bene-gesserit pass on=bid`)
		g.AssertPosition(`fremen.spice=0 guild={spice=4 pledge=3}`)
		g.FinishPhase(`guild pass on=bid`, `bene-gesserit pass on=bid`, `fremen pass on=bid`)
		g.AssertPosition(`guild={spice=4 pledge=0}`)
	})
	runRuleTest(t, "ALLY-4 allies cannot bribe each other", allies, func(g *testGame) {
		g.AssertRefused("ALLY-10", `guild bribe target=fremen amount=1`)
	})
	runRuleTest(t, "ALLY-10 ALLY-11 MENTAT-1 a bribe waits for the start of the next Mentat Pause", `phase=collection fremen={spice=5} guild={}`, func(g *testGame) {
		g.FinishPhase(`fremen bribe target=guild amount=2`)
		g.AssertPosition(`fremen.spice=3 guild={spice=0 bribes=2}`)
		g.FinishPhase(`fremen bribe target=guild amount=1`)
		g.AssertPosition(`turn=3 guild={spice=2 bribes=1}`)
	})
}
