package card_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

func TestFamilyAtomicsAtTheReshuffle(t *testing.T) {
	const position = `phase=charity treachery_discard=[family-atomics] emperor={} guild={} `
	// discardDeck leaves one card in the deck, so that dealing two lots reshuffles.
	discardDeck := func(g *testGame) {
		for g.Deck.Len() > 1 {
			g.Discards = g.Discards.With(g.Deck.Pop())
		}
		g.PublicKnowledge = state.PublicKnowledge{}
		g.InitPublicKnowledge()
		g.FinishPhase()
		g.DeclineUntil("bids")
	}
	runRuleTest(t, "CARD-15 it leaves the game once the Shield Wall is destroyed", position+`shield_wall_destroyed`, func(g *testGame) {
		discardDeck(g)
		g.AssertPosition(`treachery_removed=[family-atomics] treachery_discard=[]`)
		g.AssertEvent(`rule=CARD-15 card=family-atomics only=null`)
	})
	runRuleTest(t, "CARD-15 it is shuffled back while the Shield Wall stands", position, func(g *testGame) {
		discardDeck(g)
		if g.RemovedCards.Has(catalog.FamilyAtomics) || !g.Discards.IsEmpty() {
			t.Errorf("removed %v and discards %v, expected none", g.RemovedCards.List(), g.Discards.List())
		}
	})
}
