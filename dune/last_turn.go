package dune

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

// FindEarliestLastTurn returns the first turn whose victory check is still to come: the turn in progress, unless that
// has been checked already.
func FindEarliestLastTurn(g *game.Game) int {
	e := g.Engine()
	isChecked := g.Phase == catalog.MentatPause && !e.IsPending[phase.Start]() && !e.IsPending[phase.CheckVictory]()
	if g.Phase == catalog.Setup || isChecked {
		return g.Turn + 1
	}
	return g.Turn
}

// DeclareLastTurn makes turn the last, with the victories of a last turn (HOUSE-49), and returns the event that says so.
// It does nothing unless turn is before the game's last turn, and at least [FindEarliestLastTurn].
func DeclareLastTurn(g *game.Game, turn int) []game.Event {
	if g.Over() || turn >= g.FinalTurn() || turn < FindEarliestLastTurn(g) {
		return nil
	}
	g.LastTurn = turn
	g.Engine().EmitEvent(event.LastTurn, rule.HOUSE49, "Time is up: turn {amount} is the last", engine.EventParams{Amount: turn})
	return g.Engine().TakeEvents()
}
