package catalog_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arrakis/dune/catalog"
)

func TestBaseDeck(t *testing.T) { // CARD-1
	deck := catalog.TreacheryDeck(0)
	expected := map[catalog.CardClass]int{catalog.Weapon: 9, catalog.Defense: 8, catalog.Worthless: 5, catalog.HeroCard: 3, catalog.Special: 8}
	for class, n := range expected {
		if actual := deck.And(class.Cards()).Len(); actual != n {
			t.Errorf("class %d has %d cards, expected %d", class, actual, n)
		}
	}
	if deck.Len() != 33 || deck.Count(catalog.Shield) != 4 || deck.Count(catalog.Karama) != 2 {
		t.Errorf("deck = %v", deck.List())
	}
}

func TestEqualMultisetsAreEqualValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		deck := catalog.TreacheryDeck(catalog.IxCards.Set())
		shuffled := rapid.Permutation(deck.List()).Draw(t, "deck")
		cut := rapid.IntRange(0, len(shuffled)).Draw(t, "cut")
		hand, rest := catalog.CardsOf(shuffled[:cut]...), catalog.CardsOf(shuffled[cut:]...)
		if hand.Plus(rest) != deck || deck.Minus(rest) != hand || !slices.Equal(hand.List(), slices.Sorted(slices.Values(shuffled[:cut]))) {
			t.Fatalf("hand %v and rest %v do not make the deck", hand.List(), rest.List())
		}
	})
}
