package analysis_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arrakis/analysis"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// collectLastTurnPositions returns, from turn 10 of games with every printed option, positions at the start of movement
// and positions that wait for battle plans.
func collectLastTurnPositions(b *testing.B, playerCount int) (movements, battles []*engine.Game) {
	const positionCount = 8
	for gameNumber := 0; len(movements) < positionCount || len(battles) < positionCount; gameNumber++ {
		var movement, firstBattle *engine.Game
		playBotGame(b, sim.GameSpec{RuleSetName: "everything", PlayerCount: playerCount}, gameNumber, bot.Medium, func(g *engine.Game) {
			switch step, _, _ := g.CurrentDecision(); step.(type) {
			case phase.Turn:
				if g.Turn == 10 && movement == nil {
					movement = g.Clone()
					movements = append(movements, movement)
				}
			case battle.MakePlans:
				if g.Turn == 10 && firstBattle == nil {
					firstBattle = g.Clone()
					battles = append(battles, firstBattle)
				}
			}
		})
	}
	return movements, battles
}

// BenchmarkAids reports the mean time of each aid, and as worst-ms that of its slowest position. The target is 20 ms.
func BenchmarkAids(b *testing.B) {
	for _, playerCount := range []int{6, 12} {
		movements, battles := collectLastTurnPositions(b, playerCount)
		runAid := func(name string, positions []*engine.Game, aid func(*engine.Game)) {
			b.Run(fmt.Sprintf("%s/%d-seats", name, playerCount), func(b *testing.B) {
				// Each position keeps its fastest run, which excludes the time of other processes.
				fastest := slices.Repeat([]time.Duration{time.Hour}, len(positions))
				for i := 0; b.Loop(); i = (i + 1) % len(positions) {
					start := time.Now()
					aid(positions[i])
					fastest[i] = min(fastest[i], time.Since(start))
				}
				b.ReportMetric(slices.Max(fastest[:min(b.N, len(fastest))]).Seconds()*1000, "worst-ms")
			})
		}
		runAid("overview", movements, func(g *engine.Game) { newPerspective(g, g.Seated.First()).BuildOverview() })
		runAid("reach", movements, func(g *engine.Game) { newPerspective(g, g.Seated.First()).ListReach(board.ImperialBasin) })
		runAid("battle", battles, func(g *engine.Game) {
			if _, err := newPerspective(g, g.Battle.Sides[0].Faction).BuildBattleOutlook(); err != nil {
				b.Fatal(err)
			}
		})
		queries := map[*engine.Game]analysis.WhatIfQuery{}
		for _, g := range battles {
			outlook, _ := newPerspective(g, 0).BuildBattleOutlook()
			queries[g] = analysis.WhatIfQuery{Plans: []engine.Move{outlook.Sides[0].StrongestPlan, outlook.Sides[1].StrongestPlan}}
		}
		runAid("what-if", battles, func(g *engine.Game) {
			if _, err := newPerspective(g, 0).ResolveWhatIf(queries[g]); err != nil {
				b.Fatal(err)
			}
		})
	}
}
