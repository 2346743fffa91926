// Package card implements the Treachery cards that do more than kill or protect a leader,
// in files named for a card or for its expansion.
package card

import "arrakis/dune/engine"

// RegisterBaseCards registers the special cards of the base deck.
func RegisterBaseCards(r engine.Registrar) {
	registerKarama(r)
	registerStormCards(r)
	registerHajr(r)
	registerGhola(r)
}

// discardPlayedCard returns the step that discards m.Card face up.
func discardPlayedCard(m *engine.Move) engine.Discard {
	return engine.DiscardFaceUp(m.By, m.Card.Set())
}
