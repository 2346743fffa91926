// Package partial starts a game from a position that a person wrote: it validates the position, and deals at random
// whatever the position leaves unspecified.
package partial

import (
	"cmp"
	"errors"
	"fmt"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/notation"
)

// Position is a position whose secrets may be unspecified. Its JSON is a scenario without moves.
type Position struct {
	Listed notation.Position `json:"position"`
	// UnknownCards holds the number of Treachery cards that each faction has in addition to those in its hand.
	UnknownCards map[catalog.Faction]int `json:"unknown_cards,omitzero"`
}

// Start returns a game at the start of the position's phase. Whether it returns an error does not depend on chance.
func (p *Position) Start(chance game.Chance) (*game.Game, error) {
	switch p.Listed.Phase {
	case catalog.Setup:
		return nil, errors.New("the position is before setup: choose a later phase, or create an ordinary table")
	case catalog.GameOver:
		return nil, errors.New("the game is over in this position: choose an earlier phase")
	}
	reference, err := playSetup(&p.Listed, chance)
	if err != nil {
		return nil, err
	}
	if err := checkForceTotals(&p.Listed, reference); err != nil {
		return nil, err
	}
	g, err := p.Listed.Start(dune.Rules())
	if err != nil {
		return nil, err
	}
	if g.Turn > 1 || g.Phase != catalog.Storm {
		if err := playPhaseByDefault(reference, chance); err != nil {
			return nil, err
		}
	}
	d := dealer{Game: g, listed: &p.Listed, reference: reference, chance: chance}
	d.dealUnspecified()
	if err := p.DealUnknownCards(g); err != nil {
		return nil, err
	}
	return game.FromEngine(g), cmp.Or(checkHandLimits(g), checkOccupancy(g), g.CheckInvariants())
}

// DealUnknownCards deals p.UnknownCards from the bottom of the deck of g, which has just started from p.Listed.
func (p *Position) DealUnknownCards(g *engine.Game) error {
	if len(p.UnknownCards) == 0 {
		return nil
	}
	deck := g.Deck.List()
	for f := range catalog.NumFactions {
		count, unlistedCount := p.UnknownCards[f], len(deck)-p.Listed.Deck.Len()
		switch {
		case count == 0:
			continue
		case !g.Seated.Has(f):
			return fmt.Errorf("unknown_cards names %s, who are not in the game", f)
		case count < 0 || count > unlistedCount:
			return fmt.Errorf("%s cannot have %d unknown cards, since %d are left to deal", f, count, unlistedCount)
		}
		g.Player(f).Hand = g.Player(f).Hand.Plus(catalog.CardsOf(deck[len(deck)-count:]...))
		deck = deck[:len(deck)-count]
	}
	g.Deck = enum.PileOf(deck...)
	g.InitPublicKnowledge()
	return nil
}

// HasSecrets reports whether p specifies anything, other than spice, that some seat would not know.
func (p *Position) HasSecrets() bool {
	listed := &p.Listed
	for _, f := range listed.Factions {
		hasCards := !f.Hand.IsEmpty() || !f.Cache.IsEmpty() || !f.Traitors.Or(f.FaceDancers).IsEmpty() || f.NexusCard != 0
		if hasCards || f.Prediction.Turn != 0 || f.Prediction.Faction != 0 || f.NoField != 0 || len(f.Terror) > 0 {
			return true
		}
	}
	return listed.Deck.Len()+listed.SpiceDeck.Len()+len(listed.Discoveries) > 0 ||
		!listed.TraitorDeck.IsEmpty() || listed.NexusDeck != 0 || listed.StormCard != 0
}
