package analysis

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// isStepOnTop reports whether the next step of g is a T.
func isStepOnTop[T engine.Step](g *engine.Game) bool {
	_, isOnTop := g.Stack[len(g.Stack)-1].Step.(T)
	return isOnTop
}

// withChance makes chance decide the random draws of g, whose decision keeps waiting, and returns g.
func withChance(g *engine.Game, chance engine.Chance) *engine.Game {
	g.RunUntilDecision(chance)
	return g
}

// runUntil runs the steps of g until isDone is true, or a decision waits for which isKeptOpen is true. It declines every
// other decision. It reports whether isDone is true.
func runUntil(g *engine.Game, chance engine.Chance, isDone, isKeptOpen func(*engine.Game) bool) bool {
	for !isDone(g) {
		hasMore := g.RunNextStep(chance)
		switch {
		case hasMore:
		case isKeptOpen != nil && isKeptOpen(g):
			return false
		default:
			declineDecision(g, chance)
		}
	}
	return true
}

// declineDecision closes the waiting decision. If it is required, it plays the suggested or default move of one seat.
func declineDecision(g *engine.Game, chance engine.Chance) {
	step, kind, awaited := g.CurrentDecision()
	if kind == engine.Required {
		if suggester, ok := step.(engine.Suggester); ok && g.BeginMove(new(suggester.SuggestMove(g)), chance) == nil {
			return
		}
		if move, ok := g.Default(awaited.First()); ok && g.BeginMove(&move, chance) == nil {
			return
		}
	}
	g.Stack[len(g.Stack)-1].AnsweredSeats = g.Seated
}

// listAnswers returns every legal answer of f to the waiting decision, a pass included.
func listAnswers(g *engine.Game, f catalog.Faction) (moves []engine.Move) {
	if _, kind, _ := g.CurrentDecision(); kind != engine.Required {
		pass, _ := g.Default(f)
		moves = append(moves, pass)
	}
	g.HasMatchingMove(engine.Move{By: f}, func(m *engine.Move) bool {
		moves = append(moves, *m)
		return false
	})
	return moves
}
