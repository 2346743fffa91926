package dune_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// observeFunc returns everything that a seat is shown of a game.
type observeFunc = func(*engine.Game, catalog.Faction) any

// findLeak checks m for leaks to one seat, which changes with each prompt.
func (p *randomPlayer) findLeak(g *engine.Game, m *engine.Move, observe observeFunc) error {
	return dunetest.LeakDetector{Seed: p.seed, Observe: observe}.FindLeak(g, m, g.Players[g.DecisionCount%g.SeatCount].Faction)
}

// SECRET-7, SECRET-22, TRUTH-34, DISCARD-5
func TestNoSeatCanTellTwinGamesApart(t *testing.T) {
	playRandomGames(t, 3, func(p *randomPlayer, g *engine.Game, m *engine.Move) error {
		return recoverAsError(func() error { return p.findLeak(g, m, nil) })
	})
}

func TestLeakDetectorFindsInjectedLeaks(t *testing.T) {
	next := func(g *engine.Game, f catalog.Faction) *state.Player {
		return g.Player(g.NextFaction(max(f, g.Seated.First())))
	}
	for name, leak := range map[string]observeFunc{
		"a hand":         func(g *engine.Game, f catalog.Faction) any { return next(g, f).Hand },
		"spice":          func(g *engine.Game, f catalog.Faction) any { return next(g, f).Spice },
		"a traitor":      func(g *engine.Game, f catalog.Faction) any { return next(g, f).Traitors },
		"a pledge":       func(g *engine.Game, f catalog.Faction) any { return next(g, f).Pledge },
		"the deck":       func(g *engine.Game, _ catalog.Faction) any { return g.Deck.Top() },
		"the Spice deck": func(g *engine.Game, _ catalog.Faction) any { return g.SpiceDeck.Top() },
		"a sealed plan":  func(g *engine.Game, _ catalog.Faction) any { return g.Battle.Sides[0].Plan },
		"a secret pass":  func(g *engine.Game, _ catalog.Faction) any { return g.Prompt().PassedSeats },
		"a card that a step names": func(g *engine.Game, _ catalog.Faction) any {
			bought, _ := g.Pending[phase.CardDelivered]()
			return bought.Card
		},
		"who can react": func(g *engine.Game, f catalog.Faction) any { return g.CanAct(next(g, f).Faction) },
	} {
		found := false
		for seed := uint64(0); seed < 20 && !found; seed++ {
			p := newRandomPlayer(seed)
			for g := p.startGame(t); !g.Over() && !found; {
				m, _ := p.chooseMove(g)
				found = p.findLeak(g, &m, leak) != nil
				_ = g.ApplyInPlace(&m, engine.Dice(p.chanceSource))
			}
		}
		if !found {
			t.Errorf("showing %s goes unnoticed", name)
		}
	}
}
