package search

import (
	"cmp"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// ListBestMoves returns up to count moves, in descending order of their estimated value.
func (c Candidates) ListBestMoves(count int) []engine.Move {
	sorted := slices.SortedStableFunc(slices.Values(c), func(a, b *candidate) int { return cmp.Compare(b.score(), a.score()) })
	var moves []engine.Move
	for _, candidate := range sorted {
		if candidate.move != nil && len(moves) < count {
			moves = append(moves, *candidate.move)
		}
	}
	return moves
}

// ScoreMove returns the score of f after move, which must be legal in world, and one playout to the end of the battles.
func (s *Searcher) ScoreMove(world *engine.Game, f catalog.Faction, move *engine.Move, seed uint64) float32 {
	return s.runPlayout(world, f, move, seed).farScore
}
