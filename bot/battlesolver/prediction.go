package battlesolver

import (
	"math"

	"arrakis/bot/internal/calc"
	"arrakis/dune/state"
)

// predictOpposingStrategy returns the distribution of plans that the bot expects of its opponent.
func (s *solver) predictOpposingStrategy() (predicted strategy) {
	c := s.own.ctx
	if s.isOpposingPlanKnown() {
		return s.opponent.computeHeuristicStrategy()
	}
	predicted = s.solveGame(c.BattleModel.DepthWeights)
	for worldCount := 1; worldCount < c.BattleModel.MaxWorldCount && c.Budget.TakePlayout(); worldCount++ {
		s.sampleWorld()
		predicted = append(predicted, s.solveGame(c.BattleModel.DepthWeights)...)
	}
	return predicted
}

// allInWeight is the weight of an opponent who commits everything, as people often do. Without it, the bot would count on
// a concession whenever it could make sure of winning.
const allInWeight = 0.15

// solveGame runs smoothed fictitious play, starting from the heuristic strategies, between the opponent and the bot as
// the opponent sees it. It returns the sum of the opponent's strategies, weighted by depthWeights.
func (s *solver) solveGame(depthWeights []float32) (blend strategy) {
	c, opponent := s.own.ctx, &s.opponent
	world := opponent.ctx.Game
	opposingStrategy := opponent.computeHeuristicStrategy()
	if opponent.dials == nil {
		opponent.evaluateOutcomes()
	}
	publicSelf := newModeledCombatant(opponent.ctx, world, c.Faction)
	publicSelf.outcomeValues = s.own.outcomeValues
	ownStrategy := publicSelf.computeHeuristicStrategy()
	publicSelf.listChoices()
	opponent.listChoices()
	blend.addStrategy(opposingStrategy, depthWeights[0])
	blend.addStrategy(opponent.computeAllInStrategy(), allInWeight)
	opposingRows, ownRows := make([]payoffRow, len(opponent.loadouts)), make([]payoffRow, len(publicSelf.loadouts))
	historyWeight := float32(1.0 / 3) // the heuristic strategies count for less than the later ones
	for _, depthWeight := range depthWeights[1:] {
		ownStrategy, opposingStrategy = publicSelf.computeResponse(ownRows, opposingStrategy, historyWeight), opponent.computeResponse(opposingRows, ownStrategy, historyWeight)
		if ownStrategy == nil || opposingStrategy == nil {
			break
		}
		blend.addStrategy(opposingStrategy, depthWeight)
		historyWeight = 1
	}
	return blend
}

// computeResponse adds opposingStrategy with weight to rows, which hold the payoffs of p.loadouts against the strategies so far,
// and returns the logit response to them over all of p.hands. It returns nil if no hand has a legal plan.
func (p *combatant) computeResponse(rows []payoffRow, opposingStrategy strategy, weight float32) (response strategy) {
	const (
		minWeight           = 0.002 // a less likely loadout is dropped
		minTemperature      = 0.3   // in points
		temperaturePerStake = 0.03
	)
	temperature := minTemperature + temperaturePerStake*calc.Abs(p.victoryValueByForcesLost[0]-p.defeatValue)
	scale := weight / opposingStrategy.sumWeights()
	scores := make([]float32, 0, len(p.dials))
	bestScores := make([]float32, len(rows))
	for i, candidate := range p.loadouts {
		p.addPayoffs(&rows[i], candidate, opposingStrategy, scale)
		bestScores[i] = findMax(p.scoreDials(scores, candidate, rows[i]))
	}
	loadoutWeights := make([]float32, len(rows))
	var likelihoodSum float32
	for _, hand := range p.hands {
		scores = scores[:0]
		for _, index := range hand.loadoutIndexes {
			scores = append(scores, bestScores[index])
		}
		for i, probability := range applySoftmax(scores, temperature) {
			loadoutWeights[hand.loadoutIndexes[i]] += hand.likelihood * probability
		}
		likelihoodSum += hand.likelihood
	}
	for i, candidate := range p.loadouts {
		if loadoutWeights[i] < minWeight*likelihoodSum {
			continue
		}
		weights := response.getWeights(candidate, int(p.army.MaxDial()+state.ToHalfPoints(p.cost.MaxLevel))+1)
		for dialIndex, probability := range applySoftmax(p.scoreDials(scores[:0], candidate, rows[i]), temperature) {
			weights[candidate.dials[dialIndex].total()] += loadoutWeights[i] * probability
		}
	}
	return response
}

func findMax(scores []float32) float32 {
	best := float32(minScore)
	for _, score := range scores {
		best = calc.Max(best, score)
	}
	return best
}

// applySoftmax replaces scores by probabilities proportional to exp(score/temperature), with negligible ones set to 0.
func applySoftmax(scores []float32, temperature float32) []float32 {
	const minExponent = -4
	best := findMax(scores)
	var sum float32
	for i, score := range scores {
		scores[i] = 0
		if exponent := (score - best) / temperature; exponent > minExponent {
			scores[i] = float32(math.Exp(float64(exponent)))
			sum += scores[i]
		}
	}
	for i := range scores {
		scores[i] /= sum
	}
	return scores
}
