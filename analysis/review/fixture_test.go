package review_test

import (
	"testing"

	"arrakis/analysis/review"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// recording builds a history as a table does: a closed window joins the entry before it.
type recording struct {
	entries []review.Entry
	saves   [][]byte
}

func (r *recording) add(move *game.Move, events []game.Event, g *game.Game) {
	if move != nil && move.By == 0 {
		last := len(r.entries) - 1
		r.entries[last].Events, r.saves[last] = append(r.entries[last].Events, events...), dune.Save(g)
		return
	}
	r.entries = append(r.entries, review.Entry{MoveNumber: len(r.entries), Move: move, Events: events})
	r.saves = append(r.saves, dune.Save(g))
}

func (r *recording) loadPosition(index int) (*game.Game, error) { return dune.Load(r.saves[index]) }

func (r *recording) loadLastPosition(t testing.TB) *game.Game {
	g, err := r.loadPosition(len(r.saves) - 1)
	requireNoError(t, err)
	return g
}

func (r *recording) computeReview(t testing.TB, model review.Model) *review.Review {
	t.Helper()
	previousFraction := 0.0
	result, err := review.Compute(review.History{Entries: r.entries, LoadPosition: r.loadPosition}, model, func(fraction float64) error {
		if fraction < previousFraction || fraction > 1 {
			t.Fatalf("progress went from %v to %v", previousFraction, fraction)
		}
		previousFraction = fraction
		return nil
	})
	requireNoError(t, err)
	return result
}

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// simulateGame records a game between bots of level.
func simulateGame(t testing.TB, spec sim.GameSpec, gameNumber int, level bot.Level) *recording {
	r := new(recording)
	var move *game.Move
	var events []game.Event
	outcome := sim.Match{
		GameSpec: spec, GameNumber: gameNumber,
		GetContender: sim.UseBots(func(_ int, seed uint64) *bot.Bot { return bot.New(level, seed) }),
		BeforeMove: func(g *engine.Game, m *engine.Move) {
			if len(r.entries) == 0 {
				r.add(nil, nil, game.FromEngine(g))
			}
			move = new(*m)
		},
		OnEvents:  func(moveEvents []engine.Event) { events = moveEvents },
		AfterMove: func(g *engine.Game) { r.add(move, events, game.FromEngine(g)) },
	}.Play(t.Context())
	if outcome.Failure != nil {
		t.Fatal(outcome.Failure)
	}
	return r
}

// stageGame records position, played to its first required or optional decision, and then moves.
func stageGame(t testing.TB, position string, moves ...string) *recording {
	r := new(recording)
	r.add(nil, nil, game.FromEngine(dunetest.NewGame(t, position).Game))
	r.play(t, moves...)
	return r
}

// play records each of moves, and closes the windows before and after it unless a move is legal there.
// It ends a battle whose plans are revealed with default moves.
func (r *recording) play(t testing.TB, moves ...string) {
	t.Helper()
	g := r.loadLastPosition(t)
	apply := func(move *game.Move) {
		events, err := g.Apply(move, game.NoChance{})
		requireNoError(t, err)
		r.add(move, events, g)
	}
	isClosable := func() bool { return g.Prompt().Kind == game.Window || g.Prompt().Kind == game.Pause }
	for _, text := range moves {
		move, err := dunetest.ParseMove(text)
		requireNoError(t, err)
		for isClosable() && g.ValidateMove(&move) != nil {
			apply(dune.Close())
		}
		apply(&move)
	}
	for isClosable() || g.Battle.Territory != 0 && g.Prompt().Name != "plans" {
		move := *dune.Close()
		if !isClosable() {
			move, _ = g.Default(g.Prompt().Asked.First())
		}
		apply(&move)
	}
}

// chartOnlyModel judges no decision, which makes a review fast.
type chartOnlyModel struct{ review.Model }

func (chartOnlyModel) ListCandidates(*game.Game, catalog.Faction) []game.Move { return nil }

func findSeries(result *review.Review, faction catalog.Faction) review.ChanceSeries {
	for _, series := range result.Series {
		if series.Faction == faction {
			return series
		}
	}
	return review.ChanceSeries{}
}
