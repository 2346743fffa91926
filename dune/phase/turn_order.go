package phase

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// FactionsYetToShip returns the factions whose shipment in this phase is neither made nor passed.
func FactionsYetToShip(g *engine.Game) catalog.Factions {
	if _, beforeFirstTurn := g.Pending[Movement](); beforeFirstTurn {
		return g.Seated
	}
	next, _ := g.Pending[NextTurn]()
	return next.Remaining | ActiveShipper(g)
}

// FactionsYetToBegin returns the factions that have not begun their turn. While a turn is in progress, it returns the empty
// set.
func FactionsYetToBegin(g *engine.Game) catalog.Factions {
	next, _ := g.Pending[NextTurn]()
	turn, _ := g.Pending[Turn]()
	if turn.Begun || slices.ContainsFunc(g.Counters(), func(m engine.CounterEntry) bool { return m.Scope == engine.ScopeMove }) {
		return 0
	}
	return next.Remaining.With(turn.Faction)
}

// ScheduleTurnNext gives the turn to f, which must be in FactionsYetToBegin. The faction that had the turn follows it.
func ScheduleTurnNext(g *engine.Game, f catalog.Faction) {
	if ActiveFaction(g) == 0 {
		g.AmendStep(func(next *NextTurn) { next.Next = f })
		return
	}
	unqueueTurn(g).queueTurn(g, f)
}

// ScheduleTurnLast moves the turn of f, which must be in FactionsYetToBegin, after all other turns.
func ScheduleTurnLast(g *engine.Game, f catalog.Faction) {
	if !ActiveFaction(g).Has(f) {
		g.AmendStep(func(next *NextTurn) { next.Postponed = next.Postponed.With(f) })
		return
	}
	next := unqueueTurn(g)
	g.QueueSteps(NextTurn{Remaining: next.Remaining, Postponed: next.Postponed.With(f)})
}

// unqueueTurn removes the steps of a turn that has not begun, and returns the NextTurn that would queue them again.
func unqueueTurn(g *engine.Game) NextTurn {
	next, _ := g.Pending[NextTurn]()
	next.Next = ActiveFaction(g).First()
	next.Remaining = next.Remaining.With(next.Next)
	g.DropStep[Turn]()
	g.DropStep[SeparateAllies]()
	g.DropStep[NextTurn]()
	return next
}
