// Package search compares candidate moves by playing out the rest of the turn in determinized worlds.
package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"arrakis/bot/decision"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

// RolloutPolicy plays every seat in a playout.
type RolloutPolicy interface {
	// Seed resets the policy's random source.
	Seed(seed, stream uint64)
	// PlayNextMove applies the next move to g.
	PlayNextMove(g *engine.Game, chance engine.Chance) error
}

// Evaluator scores the games that playouts reach.
type Evaluator interface {
	// Evaluate returns the score of f in g, in points. One point is worth about one spice.
	Evaluate(g *engine.Game, f catalog.Faction) float32
}

// Searcher runs playouts. It is not safe for concurrent use.
type Searcher struct {
	policy       RolloutPolicy
	evaluator    Evaluator
	playoutGame  engine.Game
	chanceSource rand.PCG
	chance       engine.Chance // reads chanceSource
}

// NewSearcher returns a searcher whose playouts are played by policy and scored by evaluator.
func NewSearcher(policy RolloutPolicy, evaluator Evaluator) *Searcher {
	s := &Searcher{policy: policy, evaluator: evaluator}
	s.chance = engine.Dice(&s.chanceSource)
	return s
}

const (
	maxCandidateCount = 10
	minWorldCount     = 3    // candidates are dropped until the remaining budget covers this many worlds
	maxPlayoutMoves   = 5000 // stops a playout that does not end
)

// FindBestMove returns the best move of candidates for the bot in c, or nil if it is best to let the window close.
// It plays the candidates out in one sampled world after another and drops those that fall behind, until one is left
// or c.Budget ends. It reorders candidates, which must not be empty.
func (s *Searcher) FindBestMove(c *decision.Context, candidates Candidates) *engine.Move {
	for {
		slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.score(), a.score()) })
		best := candidates[0]
		candidates = slices.DeleteFunc(candidates, func(other *candidate) bool { return other != best && !other.canOvertake(best) })
		affordableCount := max(2, c.Budget.RemainingPlayouts()/minWorldCount)
		candidates = candidates[:min(len(candidates), maxCandidateCount, affordableCount)]
		if len(candidates) == 1 || !s.playCandidatesInNewWorld(c, candidates) {
			return best.move
		}
	}
}

// playCandidatesInNewWorld plays every candidate out in a new world, with the same seed. It reports whether c.Budget sufficed.
func (s *Searcher) playCandidatesInNewWorld(c *decision.Context, candidates Candidates) bool {
	if c.Budget.RemainingPlayouts() < len(candidates) {
		return false
	}
	world := c.SampleWorld()
	seed := c.Rand.Uint64()
	for _, candidate := range candidates {
		if !c.Budget.TakePlayout() {
			return false
		}
		candidate.results = append(candidate.results, s.runPlayout(world, c.Faction, candidate.move, seed))
	}
	return true
}

// runPlayout applies m to a copy of world, plays to the end of the battles, and returns the scores of f.
// A nil m closes the pending window.
func (s *Searcher) runPlayout(world *engine.Game, f catalog.Faction, m *engine.Move, seed uint64) (result playoutResult) {
	g := &s.playoutGame
	world.CopyTo(g)
	s.chanceSource.Seed(seed, 0)
	if g.ApplyInPlace(new(*cmp.Or(m, &engine.Move{Verb: verb.Close})), s.chance) != nil {
		return result
	}
	turn := world.Turn
	if world.Phase > catalog.Battle || world.Phase == catalog.Setup {
		turn++
	}
	switch world.Phase {
	case catalog.Battle:
	case catalog.Movement:
		s.playUntil(turn, catalog.Battle, seed)
		result.nearScore = s.evaluator.Evaluate(g, f)
	default:
		s.playUntil(turn, catalog.Movement, seed)
		result.nearScore = s.evaluator.Evaluate(g, f)
	}
	s.playUntil(turn, catalog.Collection, seed)
	result.farScore = s.evaluator.Evaluate(g, f)
	return result
}

// playUntil advances s.playoutGame to the start of endPhase in endTurn.
func (s *Searcher) playUntil(endTurn int, endPhase catalog.Phase, seed uint64) {
	g := &s.playoutGame
	seededTerritory := board.NumTerritories
	for moveCount := 0; !g.Over() && (g.Turn < endTurn || g.Turn == endTurn && g.Phase < endPhase) && moveCount < maxPlayoutMoves; moveCount++ {
		// Reseeding for each battle makes the same battle go the same way after every candidate.
		if seededTerritory != g.Battle.Territory {
			seededTerritory = g.Battle.Territory
			s.policy.Seed(seed, uint64(seededTerritory))
		}
		if err := s.policy.PlayNextMove(g, s.chance); err != nil {
			return
		}
	}
}
