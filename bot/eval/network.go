package eval

import (
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// The network's outputs for a side, as log odds.
const (
	outputWinThisTurnLogOdds  = iota // relative to nobody winning this turn
	outputWinLaterLogOdds            // relative to the other sides
	outputJoinWinLaterLogOdds        // added for an unallied faction, which may yet join another's win
	numOutputs
)

// WinChances holds, by faction, the probability of being among the winners this turn and in a later one.
type WinChances struct {
	ThisTurn, LaterTurns   [catalog.NumFactions]float32
	NoWinnerThisTurnChance float32 // the probability that nobody wins this turn
}

// Total returns the probability that f is among the winners.
func (c *WinChances) Total(f catalog.Faction) float32 { return c.ThisTurn[f] + c.LaterTurns[f] }

// Evaluator computes the win probabilities of positions. It updates its first layer incrementally, so it is fastest
// for a position that resembles the previous one. It is not safe for concurrent use.
type Evaluator struct {
	weights     *Weights
	analysis    militaryAnalysis
	sideBuffer  [state.MaxSeats]sideFeatures
	activations [state.MaxSeats]sideActivations
	// validSideCount is the number of activations that belong to the current weights.
	validSideCount int

	meanSideTerms            []sparseElement // the mean of the sides' first layers
	meanSideBuffer           [sideLayerSize]sparseElement
	inputBuffer              [numFeatures]sparseElement
	oddsNowSum, oddsLaterSum float32
}

// sideActivations holds the layers of the network for one side of the last position.
type sideActivations struct {
	inputs                     inputVector
	sideSums                   [sideLayerSize]float32 // before activation
	sideTerms, comparisonTerms []sparseElement        // after activation
	odds                       [numOutputs]float32

	sideBuffer       [sideLayerSize]sparseElement
	comparisonBuffer [comparisonLayerSize]sparseElement
}

// Reset sets the weights, and clears the state kept from earlier positions.
func (e *Evaluator) Reset(weights *Weights) { e.weights, e.validSideCount = weights, 0 }

// Evaluate returns the win probabilities in position.
func (e *Evaluator) Evaluate(position *Position) WinChances {
	return e.evaluateSides(e.analysis.extractFeatures(position, e.sideBuffer[:0]))
}

// evaluateSides is Evaluate for precomputed features.
func (e *Evaluator) evaluateSides(sides []sideFeatures) (chances WinChances) {
	e.computeSideLayers(sides)
	e.computeOdds(len(sides))
	chances.NoWinnerThisTurnChance = 1 / e.oddsNowSum
	for side := range sides {
		members := sides[side].members
		for f := range members.All() {
			chances.ThisTurn[f] = e.activations[side].odds[outputWinThisTurnLogOdds] / e.oddsNowSum
			chances.LaterTurns[f] = chances.NoWinnerThisTurnChance * e.laterWinChance(side, members)
		}
	}
	return chances
}

// computeSideLayers computes the first layer of each side, and their mean.
func (e *Evaluator) computeSideLayers(sides []sideFeatures) {
	for ; e.validSideCount < len(sides); e.validSideCount++ {
		layers := &e.activations[e.validSideCount]
		layers.inputs, layers.sideSums = inputVector{}, [sideLayerSize]float32{}
	}
	var mean [sideLayerSize]float32
	share := 1 / float32(len(sides))
	for side := range sides {
		layers := &e.activations[side]
		e.weights.getInputMatrix().addProduct(layers.sideSums[:], listDifferences(e.inputBuffer[:], &sides[side].inputs, &layers.inputs))
		layers.inputs = sides[side].inputs
		layers.sideTerms = listPositiveTerms(layers.sideBuffer[:], layers.sideSums[:])
		for _, t := range layers.sideTerms {
			mean[t.index] += share * t.value
		}
	}
	e.meanSideTerms = listPositiveTerms(e.meanSideBuffer[:], mean[:])
}

// computeOdds computes the remaining layers of each side.
func (e *Evaluator) computeOdds(sideCount int) {
	const winThisTurnBias = -4 // a side's log odds of winning this turn, before training
	var sharedSums [comparisonLayerSize]float32
	e.weights.getAllSidesMatrix().addProduct(sharedSums[:], e.meanSideTerms)
	e.oddsNowSum, e.oddsLaterSum = 1, 0
	for side := range sideCount {
		layers := &e.activations[side]
		sums := sharedSums
		e.weights.getOwnSideMatrix().addProduct(sums[:], layers.sideTerms)
		layers.comparisonTerms = listPositiveTerms(layers.comparisonBuffer[:], sums[:])
		logOdds := [outputLayerSize]float32{outputWinThisTurnLogOdds: winThisTurnBias}
		e.weights.getOutputMatrix().addProduct(logOdds[:], layers.comparisonTerms)
		for output := range layers.odds {
			layers.odds[output] = fastExp(logOdds[output])
		}
		e.oddsNowSum += layers.odds[outputWinThisTurnLogOdds]
		e.oddsLaterSum += layers.odds[outputWinLaterLogOdds]
	}
}

// laterWinChance returns the probability that members win, given that nobody wins this turn.
func (e *Evaluator) laterWinChance(side int, members catalog.Factions) float32 {
	odds := &e.activations[side].odds
	ownOdds := odds[outputWinLaterLogOdds]
	otherOdds := max(1e-12, e.oddsLaterSum-ownOdds)
	if members.Len() == 1 {
		ownOdds *= odds[outputJoinWinLaterLogOdds]
	}
	return ownOdds / (ownOdds + otherOdds)
}
