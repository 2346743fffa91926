package search

import (
	"math"
	"reflect"
	"slices"

	"arrakis/dune/engine"
)

// Candidates lists the moves that a search compares.
type Candidates []*candidate

// Add appends m unless it is already listed. A nil m lets the pending window close.
// prior is the estimated gain of m before any playout, in points.
func (c *Candidates) Add(m *engine.Move, prior float32) {
	if !slices.ContainsFunc(*c, func(listed *candidate) bool { return reflect.DeepEqual(listed.move, m) }) {
		*c = append(*c, &candidate{move: m, priorGain: prior})
	}
}

type candidate struct {
	move      *engine.Move
	priorGain float32
	results   []playoutResult // one for each sampled world
}

// playoutResult holds the searching faction's scores in one playout, in points. nearScore is taken at the start of
// the next Movement or Battle phase, and farScore after the battles.
type playoutResult struct{ nearScore, farScore float32 }

// Shrinkage of the playout results toward the prior. A part of the results gets half of maxPlayoutWeight when their
// number equals its pseudocount, which is higher for the part with the battles because of their variance.
const (
	maxPlayoutWeight = 0.9
	nearPseudocount  = 1.5
	farPseudocount   = 10
)

// score returns the current estimate of the candidate's value.
func (c *candidate) score() float32 {
	var nearSum, farSum float32
	for _, result := range c.results {
		nearSum = nearSum + result.nearScore - c.priorGain
		farSum = farSum + result.farScore - result.nearScore
	}
	worldCount := float32(len(c.results))
	return c.priorGain + maxPlayoutWeight*(nearSum/(worldCount+nearPseudocount)+farSum/(worldCount+farPseudocount))
}

// canOvertake reports whether more playouts might show the candidate to beat best by a significant margin.
func (c *candidate) canOvertake(best *candidate) bool {
	const (
		priorDeviation    = 8   // of the difference between two candidates in one world, in points
		minMargin         = 0.5 // in points
		maxStandardErrors = 1.5
	)
	var sum, sumOfSquares float32
	for i, result := range c.results {
		difference := result.farScore - best.results[i].farScore
		sum += difference
		sumOfSquares += difference * difference
	}
	worldCount := float32(len(c.results))
	variance := (priorDeviation*priorDeviation + sumOfSquares - sum*sum/max(1, worldCount)) / max(1, worldCount)
	standardError := float32(math.Sqrt(float64(variance / (worldCount + nearPseudocount*2))))
	return best.score()-c.score()+minMargin < maxStandardErrors*standardError
}
