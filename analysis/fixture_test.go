package analysis_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arrakis/analysis"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

func newPerspective(g *engine.Game, viewer catalog.Faction) *analysis.Perspective {
	return analysis.NewPerspective(game.FromEngine(g), viewer)
}

func assertJSON(t *testing.T, label string, actual any, expected string) {
	t.Helper()
	if text := dunetest.FormatJSON(actual); text != expected {
		t.Errorf("%s:\n  actual   %s\n  expected %s", label, text, expected)
	}
}

// playBotGame plays one game of spec, and calls afterMove with each position of the game in progress.
func playBotGame(t testing.TB, spec sim.GameSpec, gameNumber int, level bot.Level, afterMove func(*engine.Game)) {
	t.Helper()
	contender := sim.Contender{NewBot: func(seed uint64) *bot.Bot { return bot.New(level, seed) }}
	outcome := sim.Match{
		GameSpec: spec, GameNumber: gameNumber, GetContender: func(int, int) sim.Contender { return contender },
		AfterMove: func(g *engine.Game) {
			if !g.Over() {
				afterMove(g)
			}
		},
	}.Play(t.Context())
	if outcome.Failure != nil {
		t.Fatal(outcome.Failure)
	}
}

func pickRandom[T any](random *rand.Rand, candidates ...T) T {
	return candidates[random.IntN(len(candidates))]
}

// newGameWithKnownSpice returns position after moves, which semicolons separate, as if its spice had been earned in public.
func newGameWithKnownSpice(t *testing.T, position, moves string) *engine.Game {
	t.Helper()
	g := dunetest.NewGame(t, position)
	if moves != "" {
		g.Play(strings.Split(moves, ";")...)
	}
	known := g.Clone()
	known.Trace = nil
	for player := range known.AllPlayers() {
		player.Knowledge.UndisclosedSpice, player.Knowledge.IsInitialSpiceUnknown = 0, false
	}
	return known
}

func applyMove(t *testing.T, g *engine.Game, move engine.Move) {
	if refusal := g.ApplyInPlace(&move, engine.NoChance{}); refusal != nil {
		t.Fatalf("%s: %v", dunetest.FormatJSON(move), refusal)
	}
}

// playDefaultMove closes a window or a pause, and otherwise plays the default move of the first awaited seat.
func playDefaultMove(t *testing.T, g *engine.Game) {
	move := engine.Move{Verb: verb.Close}
	if _, kind, awaited := g.CurrentDecision(); kind == engine.Required || kind == engine.Optional {
		move, _ = g.Default(awaited.First())
	}
	applyMove(t, g, move)
}

func listLegalMoves(g *engine.Game, f catalog.Faction, verbID verb.ID) (moves []engine.Move) {
	g.HasMatchingMove(engine.Move{By: f, Verb: verbID}, func(m *engine.Move) bool {
		moves = append(moves, *m)
		return false
	})
	return moves
}
