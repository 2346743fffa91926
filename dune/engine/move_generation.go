package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/query"
	"arrakis/dune/verb"
)

// RequiredMovesQuery collects the moves that a promise requires of Faction. Default prefers them to other actions.
type RequiredMovesQuery struct {
	Faction catalog.Faction
	Moves   []Move
}

func (RequiredMovesQuery) QueryID() query.ID { return query.RequiredMoves }

// Default returns a legal move for f: a pass if possible, otherwise a move that a promise requires, otherwise the
// first legal move. It reports false only if f is not awaited.
func (g *Game) Default(f catalog.Faction) (Move, bool) {
	if !g.awaitedSeats.Has(f) {
		return Move{}, false
	}
	pass := Move{By: f, Verb: verb.Pass}
	if g.request.Kind != Required && g.checkPass(&pass) == nil {
		return pass, true
	}
	requiredMoves := g.EvaluateQuery(RequiredMovesQuery{Faction: f}).Moves
	if len(requiredMoves) > 0 && g.ValidateMove(&requiredMoves[0]) == nil {
		return requiredMoves[0], true
	}
	for action := range g.activeActions(anyVerb) {
		m := action.newMove(f)
		if g.checkAction(action, m) == nil && g.CompleteMove(action, m, nil) {
			return *m, true
		}
	}
	return Move{}, false
}

// Random returns a random legal move for f, other than a plain pass, among the actions that accept selects; nil
// selects all. intN returns a random number in [0, n).
func (g *Game) Random(f catalog.Faction, intN func(n int) int, accept func(*Action) bool) (Move, bool) {
	var buffer [16]*Action
	available := buffer[:0]
	for action := range g.activeActions(anyVerb) {
		if (accept == nil || accept(action)) && g.holdsRequiredPiece(action, f) && g.isEligible(action, f) {
			available = append(available, action)
		}
	}
	for len(available) > 0 {
		i := intN(len(available))
		action := available[i]
		m := action.newMove(f)
		s := moveSearch{g: g, action: action, move: m, startIndex: intN, remainingCandidateCount: menuSearchBudget}
		if g.checkAction(action, m) == nil && s.searchFrom(0) {
			return *m, true
		}
		available[i] = available[len(available)-1]
		available = available[:len(available)-1]
	}
	return Move{}, false
}
