package state

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// CheckKnowledge returns an error if the recorded knowledge contradicts the actual cards. With such an error, a window
// could skip a seat that holds a card to play in it.
func (s *State) CheckKnowledge() error {
	for seat := range s.SeatCount {
		p := &s.Players[seat]
		known := p.Knowledge.RevealedCards
		for other := range s.AllPlayers() {
			known = known.Or(other.Knowledge.KnownHands[seat])
		}
		if contradicted := known.AndNot(p.Hand); !contradicted.IsEmpty() {
			return fmt.Errorf("%s is recorded as known in the hand of %s, but is not there", contradicted.First(), p.Faction)
		}
		if unlisted := p.Hand.Distinct().AndNot(p.Knowledge.PossibleCards); !unlisted.IsEmpty() {
			return fmt.Errorf("%s hold %s, which is not in their PossibleCards", p.Faction, unlisted.First())
		}
	}
	for _, pile := range [...]*enum.Pile[catalog.Card]{&s.Deck, &s.Lots} {
		for card := range pile.All() {
			if !s.PublicKnowledge.PossibleDeck.Has(card) {
				return fmt.Errorf("%s is in the deck or the lots, but not in PossibleDeck", card)
			}
		}
	}
	if contradicted := s.PublicKnowledge.Discards.AndNot(s.Discards).Or(s.Discards.Distinct().AndNot(s.PublicKnowledge.PossibleDiscards)); !contradicted.IsEmpty() {
		return fmt.Errorf("PublicKnowledge contradicts the discard pile about %s", contradicted.First())
	}
	return nil
}
