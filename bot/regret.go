package bot

import (
	"context"
	"slices"

	"arrakis/bot/search"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// Regret compares a bot's move with the best alternative that playouts find.
type Regret struct {
	PlayedMove, BestMove engine.Move // a move with verb.Close lets a window close
	// LostChance estimates the probability of winning that PlayedMove loses. It has no bias, so it may be negative.
	LostChance float32
}

// Auditor measures the regret of decisions. It is not safe for concurrent use.
type Auditor struct {
	level    Level
	rollout  *tableRollout
	searcher *search.Searcher
}

// NewAuditor returns an auditor of the decisions of level.
func NewAuditor(level Level) *Auditor {
	rollout := newTableRollout(rolloutConfig, levelConfigs[Medium])
	return &Auditor{level, rollout, search.NewSearcher(rollout, newRevealedEvaluator())}
}

// HasChoice reports whether f has more than one move to consider at the pending decision.
func (a *Auditor) HasChoice(g *engine.Game, f catalog.Faction) bool {
	agent := New(Medium, 0).prepareAgent(g, f)
	return len(listCandidates(agent)) > 1
}

// MeasureRegret selects the best of the moves of f by playouts in worldCount sampled worlds, and compares it with the
// level's move in twice as many others.
func (a *Auditor) MeasureRegret(ctx context.Context, g *engine.Game, f catalog.Faction, worldCount int, seed uint64) Regret {
	const maxAlternativeCount = 6
	played, ok := New(a.level, seed).ChooseMove(ctx, game.FromEngine(g), f)
	if !ok {
		played = engine.Move{Verb: verb.Close}
	}
	candidates := listCandidates(New(Hard, seed).prepareAgent(g, f))
	candidates.Add(&played, 0)
	moves := append([]engine.Move{played}, candidates.ListBestMoves(maxAlternativeCount)...)
	if ok && g.Prompt().Kind == engine.Window {
		moves = append(moves, engine.Move{Verb: verb.Close})
	}
	chances := a.estimateChances(g, f, moves, seed, worldCount)
	bestIndex := slices.Index(chances, slices.Max(chances))
	regret := Regret{PlayedMove: played, BestMove: moves[bestIndex]}
	if bestIndex != 0 {
		chances = a.estimateChances(g, f, []engine.Move{played, regret.BestMove}, seed+uint64(worldCount), 2*worldCount)
		regret.LostChance = chances[1] - chances[0]
	}
	return regret
}

// estimateChances returns the mean chance of f after each of moves, over worldCount worlds with consecutive seeds.
func (a *Auditor) estimateChances(g *engine.Game, f catalog.Faction, moves []engine.Move, firstSeed uint64, worldCount int) []float32 {
	chances := make([]float32, len(moves))
	a.rollout.setOwnFaction(f)
	for offset := range uint64(worldCount) {
		world := sampleWorldWithOpposingPlan(g, f, firstSeed+offset)
		for i := range moves {
			chances[i] += a.searcher.ScoreMove(world, f, &moves[i], firstSeed+offset) / float32(worldCount)
		}
	}
	return chances
}
