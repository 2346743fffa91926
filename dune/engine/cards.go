package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// HandLimitQuery computes the number of cards that Faction may hold.
type HandLimitQuery struct {
	Faction catalog.Faction
	Limit   int
}

func (HandLimitQuery) QueryID() query.ID { return query.HandLimit }

// HandLimit returns the number of cards that f may hold.
func (g *Game) HandLimit(f catalog.Faction) int {
	return g.EvaluateQuery(HandLimitQuery{f, g.SheetNumbers(f).HandLimit}).Limit
}

// HasHandSpace reports whether a hand is below its limit (BID-1).
func (g *Game) HasHandSpace(f catalog.Faction) bool { return g.Player(f).Hand.Len() < g.HandLimit(f) }

// FreeHandSlotCount returns the number of free slots in the hand of f, excluding those that pending steps have reserved.
func (g *Game) FreeHandSlotCount(f catalog.Faction) int {
	return g.HandLimit(f) - g.Player(f).Hand.Len() - g.Reservations(f).HandSlotCount
}

// PickRandomCards returns up to n cards chosen at random from the given ones.
func (g *Game) PickRandomCards(from catalog.Cards, n int) (picked catalog.Cards) {
	for range min(n, from.Len()) {
		card := g.PickRandom(DrawKind{Name: CardDraw}, from.List())
		from, picked = from.Without(card), picked.With(card)
	}
	return picked
}

// TreacheryReshuffleNotice is sent just before the discard pile is shuffled into a new deck.
type TreacheryReshuffleNotice struct{}

func (TreacheryReshuffleNotice) QueryID() query.ID { return query.TreacheryReshuffleNotice }

// RemoveDiscardFromGame moves card from the discard pile out of the game, in public.
func (g *Game) RemoveDiscardFromGame(card catalog.Card) {
	g.Discards = g.Discards.Without(card)
	g.RemovedCards = g.RemovedCards.With(card)
	g.PublicKnowledge.Discards = g.PublicKnowledge.Discards.Without(card)
	g.PublicKnowledge.TopDiscard = 0
	g.NarrowPossibleCards()
}

// TakeTopCard removes and returns the top Treachery card, or 0 if there is none. If the deck is empty, it first
// reshuffles the discard pile (BID-3).
func (g *Game) TakeTopCard() catalog.Card {
	if g.Deck.Len() == 0 && !g.Discards.IsEmpty() {
		g.Notify(TreacheryReshuffleNotice{})
	}
	if g.Deck.Len() == 0 && !g.Discards.IsEmpty() { // a handler of the notice may have emptied the pile
		g.reshuffleDiscards()
	}
	return g.Deck.Pop()
}

func (g *Game) reshuffleDiscards() {
	g.Deck = enum.PileOf(g.Shuffle(TreacheryShuffle, g.Discards.List())...)
	g.Discards = catalog.Cards{}
	public := &g.PublicKnowledge
	if g.Lots.Len() == 0 && g.Auction.Card == 0 {
		public.PossibleDeck = catalog.Cards{}
	}
	public.PossibleDeck = public.PossibleDeck.Or(public.PossibleDiscards)
	public.Discards, public.PossibleDiscards, public.TopDiscard = catalog.Cards{}, catalog.Cards{}, 0
	g.EmitEvent(event.Reshuffled, rule.BID3, "The Treachery discards are shuffled into a new deck", EventParams{})
}

// DrawCard is the step that gives the top Treachery card to a faction.
type DrawCard struct {
	To catalog.Faction `json:"to"`
}

// Run draws the card, if there is one.
func (s DrawCard) Run(g *Game) {
	if card := g.TakeTopCard(); card != 0 {
		g.AddToHand(s.To, card, g.PublicKnowledge.PossibleDeck, 0)
		g.EmitEvent(event.Drew, rule.BID3, "{by} draw a Treachery card", EventParams{By: s.To})
		g.EmitPrivateEvent(s.To.Set(), event.Received, rule.SECRET5, "You receive {card}", EventParams{By: s.To, Card: card})
	}
}

// TransferCards moves cards from one hand to another. Only the two factions see their faces. It is not a discard.
func (g *Game) TransferCards(from, to catalog.Faction, cards catalog.Cards) {
	both := from.Set().With(to)
	possible := g.RemoveFromHand(from, cards, both)
	for card := range cards.All() {
		g.AddToHand(to, card, possible, both)
	}
	g.EmitEvent(event.CardsPassed, rule.SECRET18, "{amount} of the cards of {by} pass to {target}", EventParams{By: from, Target: to, Amount: cards.Len()})
	g.EmitPrivateEvent(both, event.CardsNamed, rule.SECRET18, "From {by} to {target}: {cards}", EventParams{By: from, Target: to, Cards: cards})
}

// RecoverDiscard moves card from the discard pile to the hand of f. The seats in seenBy, which may be state.Everyone,
// see its face.
func (g *Game) RecoverDiscard(f catalog.Faction, card catalog.Card, seenBy catalog.Factions) {
	g.Discards = g.Discards.Without(card)
	g.PublicKnowledge.TopDiscard = 0
	known := &g.PublicKnowledge.Discards
	if seenBy == state.Everyone {
		*known = known.Without(card)
	} else {
		*known = known.Minus(known.Distinct())
	}
	g.AddToHand(f, card, g.PublicKnowledge.PossibleDiscards, seenBy)
}
