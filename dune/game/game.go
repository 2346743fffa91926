// Package game is the API for programs that play a game: read its state and prompt, build a move, and apply it.
// Package dune starts, saves and loads games. Rule authors use package engine instead.
package game

import (
	"arrakis/dune/engine"
)

// Game is a game in progress. It has the fields and query methods of [arrakis/dune/state.State], secrets
// included, so show a seat only its view. It is not safe for concurrent use.
type Game engine.Game

// FromEngine returns the caller's API of g. Both pointers refer to the same game.
func FromEngine(g *engine.Game) *Game { return (*Game)(g) }

// Engine returns the rule author's API of g. Both pointers refer to the same game.
func (g *Game) Engine() *engine.Game { return (*engine.Game)(g) }

// Clone returns an independent copy.
func (g *Game) Clone() *Game { return FromEngine(g.Engine().Clone()) }

// Prompt returns the decision that the game waits for. Its Kind is empty once the game is over.
func (g *Game) Prompt() Prompt { return g.Engine().Prompt() }

// PromptID identifies the prompt as faction sees it. It changes when the decision changes or faction moves.
func (g *Game) PromptID(faction Faction) string { return g.Engine().PromptID(faction) }

// Offers returns the actions available to faction, and those that it holds but cannot use, with the reason.
func (g *Game) Offers(faction Faction) []Offer { return g.Engine().Offers(faction) }

// CanAct reports whether faction has a legal answer to the prompt other than passing.
func (g *Game) CanAct(faction Faction) bool { return g.Engine().CanAct(faction) }

// Options validates the arguments of partial and returns the choices for the next one.
// It returns a refusal if partial matches no action available to its faction.
func (g *Game) Options(partial *Move) (Options, *Refusal) { return g.Engine().Options(partial) }

// ValidateMove returns the reason that move is illegal, or nil.
func (g *Game) ValidateMove(move *Move) *Refusal { return g.Engine().ValidateMove(move) }

// Default returns a pass if one is legal, and otherwise the first legal move.
// It reports false if the prompt does not wait for faction.
func (g *Game) Default(faction Faction) (Move, bool) { return g.Engine().Default(faction) }

// Random returns a random legal move, other than a pass, among the actions that accept selects; nil selects all.
// intN returns a random number in [0, n).
func (g *Game) Random(faction Faction, intN func(n int) int, accept func(*Action) bool) (Move, bool) {
	return g.Engine().Random(faction, intN, accept)
}

// Apply plays move and every automatic step after it, and returns the events.
// It is atomic: after an error, which is a [*Refusal] for an illegal move, the game is unchanged.
func (g *Game) Apply(move *Move, chance Chance) ([]Event, error) {
	return g.Engine().Apply(move, chance)
}
