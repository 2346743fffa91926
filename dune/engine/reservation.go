package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/query"
)

// ReservedQuery computes what Faction holds but cannot spend or give away, because a pending step needs it.
type ReservedQuery struct {
	Faction        catalog.Faction
	Cards          catalog.Cards
	StealableCards catalog.Cards // cannot be spent either, but can be stolen
	Spice          int           // excluding its pledge
	Pledge         int           // the part of its pledge that its ally has reserved
	HandSlotCount  int           // hand slots reserved for cards that it will receive
}

func (ReservedQuery) QueryID() query.ID { return query.Reserved }

// Reserver is a step that reserves cards or spice while it is pending. Reserve returns q with them added.
type Reserver interface {
	Reserve(g *Game, q ReservedQuery) ReservedQuery
}

// Reservations returns what the pending steps and the modifiers of ReservedQuery have reserved for f.
func (g *Game) Reservations(f catalog.Faction) ReservedQuery {
	q := ReservedQuery{Faction: f}
	for i := range g.Stack {
		frame := &g.Stack[i]
		if frame.info.isReserver {
			step, _ := frame.Step.(Reserver)
			q = step.Reserve(g, q)
		}
	}
	return g.EvaluateQueryFor(f, q)
}

// SpendableCards returns the cards that a faction may spend.
func (g *Game) SpendableCards(f catalog.Faction) catalog.Cards {
	reserved := g.Reservations(f)
	return g.Player(f).Hand.Minus(reserved.Cards).Minus(reserved.StealableCards)
}

// StealableCards returns the cards that another faction can take from the hand of f.
func (g *Game) StealableCards(f catalog.Faction) catalog.Cards {
	return g.Player(f).Hand.Minus(g.Reservations(f).Cards)
}
