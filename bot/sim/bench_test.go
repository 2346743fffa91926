package sim_test

import (
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// BenchmarkSelfPlay plays whole games of medium bots on one core.
func BenchmarkSelfPlay(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(600)) // as "arrakis sim" does
	for _, rules := range []string{"basic", "advanced", "everything"} {
		b.Run(rules, func(b *testing.B) {
			b.ReportAllocs()
			batch := sim.Batch{RuleSetName: rules, Seed: 1, GameCount: b.N, WorkerCount: 1}
			report, err := batch.RunSelfPlay(b.Context(), func(seed uint64) *bot.Bot { return bot.New(bot.Medium, seed) }, false)
			if err != nil || report.FailedCount > 0 {
				b.Fatalf("%d games failed: %v", report.FailedCount, err)
			}
			b.ReportMetric(float64(report.TurnCount)/report.Seconds, "turns/s")
			b.ReportMetric(1e9*report.Seconds/float64(report.MoveCount), "ns/move")
		})
	}
}

// BenchmarkApply validates and applies the moves of whole games of medium bots, events included.
// The table's closing of a window is a call of Apply too: ns/Apply counts it, and ns/move charges
// its time to the seats' moves.
func BenchmarkApply(b *testing.B) {
	b.Run("advanced", func(b *testing.B) { benchmarkApply(b, catalog.Advanced.Set(), enum.SetBelow(catalog.Ixians)) })
	b.Run("everything", func(b *testing.B) {
		benchmarkApply(b, catalog.PrintedOptions, enum.SetBelow(catalog.NumFactions))
	})
}

type recordedGame struct {
	start  *engine.Game
	source rand.PCG
	moves  []engine.Move
}

func recordGame(b *testing.B, rules catalog.Options, factionPool catalog.Factions, seed uint64) recordedGame {
	source := rand.NewPCG(seed, 0)
	factions := factionPool.List()
	chance := engine.Dice(source)
	g, _, err := dune.New(dune.Config{Rules: rules, Factions: engine.ShuffleWith(chance, engine.SeatDraw, factions)[:state.PrintedSeatCount]}, chance)
	if err != nil {
		b.Fatal(err)
	}
	var table bot.Table
	for p := range g.AllPlayers() {
		table.SetBot(p.Faction, bot.New(bot.Medium, seed))
	}
	recorded := recordedGame{start: g.Clone().Engine(), source: *source}
	for !g.Over() {
		m, err := table.PlayMove(b.Context(), g.Engine(), chance)
		if err != nil {
			b.Fatal(err)
		}
		recorded.moves = append(recorded.moves, *m)
	}
	return recorded
}

func benchmarkApply(b *testing.B, rules catalog.Options, factions catalog.Factions) {
	games := make([]recordedGame, 20)
	moveCount := 0
	callCount := 0
	for i := range games {
		games[i] = recordGame(b, rules, factions, uint64(i))
		for _, m := range games[i].moves {
			moveCount += min(1, int(m.By))
			callCount++
		}
	}
	g := new(engine.Game)
	for b.Loop() {
		for _, recorded := range games {
			recorded.start.CopyTo(g)
			chance := engine.Dice(&recorded.source)
			for i := range recorded.moves {
				if _, err := g.Apply(&recorded.moves[i], chance); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*moveCount), "ns/move")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*callCount), "ns/Apply")
}
