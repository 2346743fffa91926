// Package decision holds what every part of a bot works from: the context of one decision, the settings of a level, and
// the weights of the heuristics.
package decision

import (
	"math/rand/v2"

	"arrakis/bot/eval"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// Context is the input of one faction's decision, and the means of submitting a move for it. It keeps only buffers
// between decisions, so several bots can use one Context in turn.
type Context struct {
	Game    *engine.Game
	Faction catalog.Faction
	Player  *state.Player
	Rand    *rand.Rand
	Config
	Budget Budget // set only for levels that search

	StepName       string           // the stored name of the pending step
	AskedFactions  catalog.Factions // the factions that the step asks for input
	IsStepClosable bool             // the step is a window or pause, which can close without a move

	// ChanceSource is used to apply an accepted move to Game. If it is nil, moves are only validated.
	ChanceSource engine.Chance
	// MoveBuffer is the buffer that ResetMoveBuffer and TryMove fill.
	MoveBuffer engine.Move
	// LastTriedMove points to the move that was tried last. It is valid until the next attempt.
	LastTriedMove *engine.Move
	// Evaluator is allocated on first use, and reset for each position that is built.
	Evaluator *eval.Evaluator
	// ScoreScale multiplies the scores of positions. It is reset to 1 for each position that is built.
	ScoreScale float32

	passMove     engine.Move
	sampledWorld *engine.Game

	strengthCosts           [catalog.NumFactions]battle.StrengthCostQuery
	factionsWithCachedCosts catalog.Factions
}

// SetSeat makes c decide for faction f in game g.
func (c *Context) SetSeat(g *engine.Game, f catalog.Faction) {
	c.Game, c.Faction, c.Player = g, f, g.Player(f)
	c.factionsWithCachedCosts = 0
}

// GetStrengthCost returns battle.GetStrengthCost for f. The result is cached until the next SetSeat.
func (c *Context) GetStrengthCost(f catalog.Faction) *battle.StrengthCostQuery {
	if !c.factionsWithCachedCosts.Has(f) {
		c.factionsWithCachedCosts = c.factionsWithCachedCosts.With(f)
		c.strengthCosts[f] = battle.GetStrengthCost(c.Game, f)
	}
	return &c.strengthCosts[f]
}

// Step returns the pending decision.
func (c *Context) Step() engine.Step { return c.Game.Stack[len(c.Game.Stack)-1].Step }

// IsAsked reports whether the pending step asks the bot for input.
func (c *Context) IsAsked() bool { return c.AskedFactions.Has(c.Faction) }

// IsOptional reports whether the decision can be declined.
func (c *Context) IsOptional() bool {
	_, kind, _ := c.Game.CurrentDecision()
	return kind == engine.Optional
}

// TryMove submits m and reports whether it is legal. A legal move is applied if c.Chance is set.
func (c *Context) TryMove(m engine.Move) bool {
	c.MoveBuffer = m
	return c.TryBufferedMove()
}

// ResetMoveBuffer resets c.Move for TryBufferedMove and returns it. Frequent moves use it to avoid the copy in TryMove.
func (c *Context) ResetMoveBuffer(verbID verb.ID) *engine.Move {
	c.MoveBuffer = engine.Move{}
	c.MoveBuffer.Verb = verbID
	return &c.MoveBuffer
}

// TryPass is TryMove for a pass on part of the decision, or on all of it if part is empty.
func (c *Context) TryPass(part string) bool {
	c.passMove.Verb = verb.Pass
	c.passMove.On = part
	return c.submit(&c.passMove)
}

// TryBufferedMove is TryMove for the move in c.Move.
func (c *Context) TryBufferedMove() bool { return c.submit(&c.MoveBuffer) }

func (c *Context) submit(m *engine.Move) bool {
	if c.NeverAllies && (m.Verb == verb.OfferAlliance || m.Verb == verb.AcceptAlliance) {
		return false
	}
	m.By = c.Faction
	if c.MoveFilter != nil && !c.MoveFilter.AllowsMove(c.Game, m) {
		return false
	}
	c.LastTriedMove = m
	if c.ChanceSource == nil {
		return c.Game.ValidateMove(m) == nil
	}
	return c.Game.ApplyInPlace(m, c.ChanceSource) == nil
}

// TryRandomMove tries a random legal move with verbID. It is slow, so use it only for rare moves.
func (c *Context) TryRandomMove(verbID verb.ID) bool {
	return c.TryRandomAction(func(action *engine.Action) bool { return action.Verb == verbID })
}

// TryRandomAction tries a random legal move of an action for which accept returns true.
func (c *Context) TryRandomAction(accept func(*engine.Action) bool) bool {
	m, ok := c.Game.Random(c.Faction, c.Rand.IntN, accept)
	return ok && c.TryMove(m)
}

// TryDecline passes, or tries the default move if the decision is required (PIT-45).
func (c *Context) TryDecline() bool {
	return c.IsOptional() && c.TryPass("") || c.tryDefaultMove()
}

func (c *Context) tryDefaultMove() bool {
	m, ok := c.Game.Default(c.Faction)
	return ok && c.TryMove(m)
}

// AddNoise returns score plus uniform noise of at most c.NoiseAmplitude.
func (c *Context) AddNoise(score float32) float32 {
	if c.NoiseAmplitude == 0 {
		return score
	}
	return score + c.sampleNoise()
}

// sampleNoise is a separate function so that AddNoise can be inlined.
//
//go:noinline
func (c *Context) sampleNoise() float32 { return c.NoiseAmplitude * (2*c.Rand.Float32() - 1) }

// RollOneIn returns true with probability 1/n.
func (c *Context) RollOneIn(denominator int) bool { return c.Rand.IntN(denominator) == 0 }
