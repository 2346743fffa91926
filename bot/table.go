package bot

import (
	"context"
	"fmt"
	"math/bits"

	"arrakis/bot/decision"
	"arrakis/bot/heuristic"
	"arrakis/bot/internal/calc"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

// Table has a bot in every seat, and plays a game in place without copying it.
type Table struct {
	bots                 [catalog.NumFactions]*Bot
	alwaysPolledFactions catalog.Factions // the random bots and external players, which may move at any decision
	externalPlayers      [catalog.NumFactions]ExternalPlayer
	agent                *heuristic.Agent // shared by the bots; allocated on first use
	closeWindowMove      engine.Move
}

// SetBot makes b play faction f. One bot can play several factions.
func (t *Table) SetBot(f catalog.Faction, b *Bot) {
	t.bots[f] = b
	t.alwaysPolledFactions = t.alwaysPolledFactions.Without(f) | calc.ValueIf(b.level == Random, f.Set())
}

// ExternalPlayer returns a legal move, or nil to do nothing.
type ExternalPlayer func(context.Context, *engine.Game) *engine.Move

// SetExternalPlayer makes player play faction f. Such a table must be run with PeekMove.
func (t *Table) SetExternalPlayer(f catalog.Faction, player ExternalPlayer) {
	t.externalPlayers[f] = player
	t.alwaysPolledFactions = t.alwaysPolledFactions.With(f)
}

// PeekMove returns the next move of a game that is not over, without applying it.
func (t *Table) PeekMove(ctx context.Context, g *engine.Game) (*engine.Move, error) {
	return t.PlayMove(ctx, g, nil)
}

// PlayMove applies the next move of a game that is not over, and returns it. The move is valid until the next call.
// It returns an error if an awaited seat has no legal move, and does not recover from a panic in a rule.
func (t *Table) PlayMove(ctx context.Context, g *engine.Game, chance engine.Chance) (*engine.Move, error) {
	if t.agent == nil {
		t.agent = heuristic.NewAgent(decision.Config{}, nil)
	}
	agent := t.agent
	agent.ChanceSource = chance
	polled := agent.BeginDecision(g) | t.alwaysPolledFactions&g.Seated
	// The polling order rotates, so that no faction always moves first in simultaneous decisions.
	rotation := int(uint(g.DecisionCount) % uint(catalog.NumFactions))
	for remaining := bits.RotateLeft64(uint64(polled), -rotation); remaining != 0; remaining &= remaining - 1 {
		f := catalog.Faction((bits.TrailingZeros64(remaining)+rotation)&63 + 1)
		b := t.bots[f]
		if b == nil {
			if move := t.externalPlayers[f](ctx, g); move != nil {
				return move, nil
			}
			continue
		}
		agent.Config = b.config
		agent.Rand = b.rng
		agent.SetSeat(g, f)
		if b.runPolicy(ctx, agent) {
			return agent.LastTriedMove, nil
		}
	}
	t.closeWindowMove.Verb = verb.Close
	if !agent.IsStepClosable || chance != nil && g.ApplyInPlace(&t.closeWindowMove, chance) != nil {
		return nil, fmt.Errorf("step %q waits for %v, which have no legal move", agent.StepName, agent.AskedFactions.List())
	}
	return &t.closeWindowMove, nil
}
