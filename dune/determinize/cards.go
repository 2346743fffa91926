package determinize

import (
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// cardMatching is a random bipartite matching of hidden cards to the slots that could hold them. Each bit of pool is
// one card.
type cardMatching struct {
	pool, unassigned catalog.Cards
	slotCount        int
	allowedBySlot    [64]catalog.Cards
	assigned         [64]catalog.Cards
	nextSlot         int
}

// addSlots adds cards to the pool, and one slot for each that accepts any card in possible. It returns the number of
// slots added.
func (m *cardMatching) addSlots(cards, possible catalog.Cards) int {
	m.pool = m.pool.Plus(cards)
	possible = possible.WithAllCopies()
	for range cards.Len() {
		m.allowedBySlot[m.slotCount] = possible
		m.slotCount++
	}
	return cards.Len()
}

// fillSlot assigns a random free card to slot. If none is allowed there, it searches for an augmenting path.
func (m *cardMatching) fillSlot(slot int, intN func(int) int, tried *catalog.Cards) bool {
	if available := m.allowedBySlot[slot].And(m.unassigned); !available.IsEmpty() {
		m.assigned[slot] = available.BitAt(intN(available.Len()))
		m.unassigned = m.unassigned.AndNot(m.assigned[slot])
		return true
	}
	for other, card := range m.assigned[:m.slotCount] {
		if card.And(m.allowedBySlot[slot]).AndNot(*tried).IsEmpty() {
			continue
		}
		*tried = tried.Or(card)
		isReassigned := m.fillSlot(other, intN, tried)
		if isReassigned {
			m.assigned[slot] = card
			return true
		}
	}
	return false
}

// takeCards returns the cards assigned to the next n slots.
func (m *cardMatching) takeCards(n int) (cards catalog.Cards) {
	for range n {
		cards = cards.With(m.assigned[m.nextSlot].First())
		m.nextSlot++
	}
	return cards
}

// resampleTreacheryCards reassigns the hidden Treachery cards, consistently with public knowledge.
func (r *Determinizer) resampleTreacheryCards(visible VisiblePiecesQuery) {
	var matching cardMatching
	var hiddenSets []*catalog.Cards
	var slotCounts []int
	addHiddenSet := func(cards *catalog.Cards, known, possible catalog.Cards) {
		hiddenSets = append(hiddenSets, cards)
		slotCounts = append(slotCounts, matching.addSlots(cards.Minus(known), possible))
		*cards = known
	}
	auction := &r.Auction
	lotSeen := auction.Card == 0 || auction.IsFaceUp() || auction.SeenBy.With(auction.Seller).Has(r.Viewer)
	for p := range r.otherPlayers {
		known := r.KnownCards(r.Viewer, p.Faction)
		if lotSeen && auction.IsInSellerHand && auction.Seller == p.Faction {
			known = known.Or(auction.Card.Set())
		}
		addHiddenSet(&p.Hand, known, p.Knowledge.PossibleCards)
		if !p.Cache.IsEmpty() && !visible.IsCacheVisible {
			addHiddenSet(&p.Cache, catalog.Cards{}, catalog.RicheseCache())
		}
	}
	addHiddenSet(&r.Discards, r.Discards.And(r.PublicKnowledge.Discards.Plus(visible.Discards)), r.PublicKnowledge.PossibleDiscards)

	var hiddenCards []*catalog.Card
	addHiddenCards := func(cards []catalog.Card, possible catalog.Cards) {
		for i, card := range cards {
			if card != 0 {
				matching.addSlots(card.Set(), possible)
				hiddenCards = append(hiddenCards, &cards[i])
			}
		}
	}
	deck, lots, lot := r.Deck.List(), r.Lots.List(), []catalog.Card{auction.Card}
	if !lotSeen && !auction.IsInSellerHand {
		addHiddenCards(lot, r.PublicKnowledge.PossibleDeck)
	}
	if !visible.AreLotsVisible {
		addHiddenCards(lots, r.PublicKnowledge.PossibleDeck)
	}
	if !visible.IsDeckVisible {
		addHiddenCards(deck, r.PublicKnowledge.PossibleDeck)
	}

	matching.unassigned = matching.pool
	for slot := range matching.slotCount {
		var tried catalog.Cards
		isFilled := matching.fillSlot(slot, r.IntN, &tried)
		if !isFilled {
			panic("no assignment of the hidden Treachery cards is consistent with PublicKnowledge")
		}
	}
	for i, cards := range hiddenSets {
		*cards = cards.Plus(matching.takeCards(slotCounts[i]))
	}
	for _, card := range hiddenCards {
		*card = matching.takeCards(1).First()
	}
	r.Deck, r.Lots = enum.PileOf(deck...), enum.PileOf(lots...)
	auction.Card = lot[0]
	if !lotSeen && auction.IsInSellerHand {
		hand := r.Player(auction.Seller).Hand.List()
		auction.Card = hand[r.IntN(len(hand))]
	}
}
