package state

import (
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// PublicKnowledge is what every viewer knows about hidden pieces. Only public events change it.
type PublicKnowledge struct {
	// PossibleDeck holds one copy of each card that could be in the deck or the lots. PossibleDiscards is the same for
	// the discard pile.
	PossibleDeck     catalog.Cards `json:"may_deck,omitzero"`
	PossibleDiscards catalog.Cards `json:"may_discards,omitzero"`
	// Discards are the cards known to be in the discard pile, and TopDiscard is the visible one.
	Discards   catalog.Cards `json:"discards,omitzero"`
	TopDiscard catalog.Card  `json:"top_discard,omitzero"`
	// SecretlyCapturedLeaders are leaders whose capture or execution only the two factions know of (SECRET-17).
	SecretlyCapturedLeaders catalog.Leaders `json:"missing,omitzero"`
	// ExecutedGholas are the SecretlyCapturedLeaders that died as gholas.
	ExecutedGholas catalog.Leaders `json:"executed_gholas,omitzero"`
	// The seats that have seen the top Spice card and the next storm card.
	SpiceCardSeenBy catalog.Factions `json:"spice_card_seen_by,omitzero"`
	StormCardSeenBy catalog.Factions `json:"storm_card_seen_by,omitzero"`
}

// PlayerKnowledge is the public knowledge about one seat's hand, and that seat's private knowledge.
type PlayerKnowledge struct {
	// PossibleCards holds one copy of each card that could be in the hand. RevealedCards are known to be in it. Both
	// are public.
	PossibleCards catalog.Cards `json:"may_hold,omitzero"`
	RevealedCards catalog.Cards `json:"shown,omitzero"`
	// KnownHands holds, by seat index, the cards that this seat knows to be in each hand.
	KnownHands [MaxSeats]catalog.Cards `json:"-"`
	// TraitorSightings holds the faction with which this seat last saw each Traitor card. Its own faction means the
	// deck.
	TraitorSightings [catalog.NumLeaders]catalog.Faction `json:"-"`
	// SeenDiscoveries holds the face-down tokens that this seat has seen.
	SeenDiscoveries enum.Set[catalog.Discovery] `json:"discoveries,omitzero"`
	MoveCount       int                         `json:"moves,omitzero"`

	// UndisclosedSpice is the part of this seat's spice that no public event accounts for. It is secret.
	// MaxUndisclosedSpice is its public upper bound, unless IsInitialSpiceUnknown is set, in which case it has none.
	UndisclosedSpice      int  `json:"undisclosed_spice,omitzero"`
	MaxUndisclosedSpice   int  `json:"max_undisclosed_spice,omitzero"`
	IsInitialSpiceUnknown bool `json:"initial_spice_unknown,omitzero"`
}

// PossibleHolders returns the factions that could hold one of cards according to public knowledge.
func (s *State) PossibleHolders(cards catalog.Cards) catalog.Factions {
	return s.FactionsWhere(func(p *Player) bool { return p.Knowledge.PossibleCards.Intersects(cards) })
}

// RecordCardsSeen records that audience, which may be Everyone, knows that holder has cards.
func (s *State) RecordCardsSeen(holder catalog.Faction, cards catalog.Cards, audience catalog.Factions) {
	seat := s.SeatIndex(holder)
	for p := range s.AllPlayers() {
		if audience.Has(p.Faction) {
			p.Knowledge.KnownHands[seat] = p.Knowledge.KnownHands[seat].Or(cards)
		}
	}
	if audience == Everyone {
		s.Players[seat].Knowledge.RevealedCards = s.Players[seat].Knowledge.RevealedCards.Or(cards)
		s.NarrowPossibleCards()
	}
}

// RecordTraitorsSeen records that audience knows that holder has traitors.
func (s *State) RecordTraitorsSeen(holder catalog.Faction, traitors catalog.Leaders, audience catalog.Factions) {
	for f := range (audience & s.Seated).Without(holder).All() {
		for leader := range traitors.All() {
			s.Player(f).Knowledge.TraitorSightings[leader] = holder
		}
	}
}

// RecordTraitorsSeenInDeck records that every seat knows that traitors are in the Traitor deck.
func (s *State) RecordTraitorsSeenInDeck(traitors catalog.Leaders) {
	for p := range s.AllPlayers() {
		for leader := range traitors.All() {
			p.Knowledge.TraitorSightings[leader] = p.Faction
		}
	}
}

// AddToHand adds card to the hand of f. The seats in seenBy, which may be Everyone, see its face; the others learn
// only that it is one of possible.
func (s *State) AddToHand(f catalog.Faction, card catalog.Card, possible catalog.Cards, seenBy catalog.Factions) {
	seat := s.SeatIndex(f)
	holder := &s.Players[seat]
	holder.Hand = holder.Hand.With(card)
	for p := range s.AllPlayers() {
		if seenBy.Has(p.Faction) && p != holder {
			p.Knowledge.KnownHands[seat] = p.Knowledge.KnownHands[seat].With(card)
		}
	}
	if seenBy == Everyone {
		holder.Knowledge.RevealedCards = holder.Knowledge.RevealedCards.With(card)
		possible = card.Set()
	}
	holder.Knowledge.PossibleCards = holder.Knowledge.PossibleCards.Or(possible.Distinct())
}

// RemoveFromHand removes cards from the hand of f; the caller must put them elsewhere. The seats in seenBy, which may
// be Everyone, see their faces. It returns the cards that they could be according to public knowledge.
func (s *State) RemoveFromHand(f catalog.Faction, cards catalog.Cards, seenBy catalog.Factions) (possible catalog.Cards) {
	seat := s.SeatIndex(f)
	holder := &s.Players[seat]
	holder.Hand = holder.Hand.Minus(cards)
	updateKnown := func(known catalog.Cards, hasSeen bool) catalog.Cards {
		if hasSeen {
			return known.Minus(cards)
		}
		for range cards.Len() {
			known = known.Minus(known.Distinct())
		}
		return known
	}
	for p := range s.AllPlayers() {
		p.Knowledge.KnownHands[seat] = updateKnown(p.Knowledge.KnownHands[seat], seenBy.Has(p.Faction))
	}
	possible = holder.Knowledge.PossibleCards
	if seenBy == Everyone {
		possible = cards.Distinct()
	}
	holder.Knowledge.RevealedCards = updateKnown(holder.Knowledge.RevealedCards, seenBy == Everyone)
	if holder.Hand.Len() == holder.Knowledge.RevealedCards.Len() {
		holder.Knowledge.PossibleCards = holder.Knowledge.RevealedCards.Distinct()
	}
	return possible
}

// NarrowPossibleCards removes each card whose copies all have a publicly known position from the other sets of
// possible cards.
func (s *State) NarrowPossibleCards() {
	unlocated := s.AllCards().Minus(s.PublicKnowledge.Discards.Plus(s.RemovedCards))
	for p := range s.AllPlayers() {
		unlocated = unlocated.Minus(p.Knowledge.RevealedCards)
	}
	s.PublicKnowledge.PossibleDeck = s.PublicKnowledge.PossibleDeck.And(unlocated)
	s.PublicKnowledge.PossibleDiscards = s.PublicKnowledge.PossibleDiscards.And(unlocated.Or(s.PublicKnowledge.Discards))
	for p := range s.AllPlayers() {
		p.Knowledge.PossibleCards = p.Knowledge.PossibleCards.And(unlocated.Or(p.Knowledge.RevealedCards))
	}
}

// InitPublicKnowledge sets the public knowledge for a position that has no history: the discard pile and the cache are
// known, and any other card could be in the deck or any hand. After setup, no faction's spice is known.
func (s *State) InitPublicKnowledge() {
	hidden := s.AllCards().Minus(s.Discards).Minus(s.RemovedCards)
	for p := range s.AllPlayers() {
		hidden = hidden.Minus(p.Cache)
	}
	s.PublicKnowledge.PossibleDeck = hidden.Distinct()
	s.PublicKnowledge.PossibleDiscards = s.Discards.Distinct()
	s.PublicKnowledge.Discards = s.Discards
	for p := range s.AllPlayers() {
		if !p.Hand.IsEmpty() {
			p.Knowledge.PossibleCards = hidden.Distinct()
		}
		if s.Phase != catalog.Setup {
			p.Knowledge.UndisclosedSpice, p.Knowledge.IsInitialSpiceUnknown = p.Spice, true
		}
	}
}

// Everyone is the audience of public information.
const Everyone = ^catalog.Factions(0)
