package battlesolver

import (
	"slices"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/dune/state"
)

// computeHeuristicStrategy returns the plans that the heuristics make with each of p.hands: with varying noise, and for
// one in eight as a beginner, who never concedes.
func (p *combatant) computeHeuristicStrategy() strategy {
	return p.computeStrategy(func(handIndex int) state.Plan {
		p.ctx.Config = decision.Config{Weights: &decision.MediumWeights, NoiseAmplitude: float32(handIndex % 4), IsBeginner: handIndex%8 == 6}
		return HeuristicPlan(p.ctx)
	})
}

// computeAllInStrategy returns, for each of p.hands, a plan with good cards, a strong leader and the highest dial.
func (p *combatant) computeAllInStrategy() strategy {
	return p.computeStrategy(func(int) state.Plan {
		p.ctx.Config = decision.Config{Weights: &decision.MediumWeights, IsBeginner: true}
		plan := HeuristicPlan(p.ctx)
		if !p.ctx.Game.Battle.Side(p.ctx.Faction).AnsweredElements.HasDial {
			p.buildWithLeastSpiceStrength(maxDial, 0).applyTo(&plan)
		}
		return plan
	})
}

// computeStrategy returns the plans that makePlan returns with each of p.hands in p.ctx, whose Config it may change.
// If the plan is sealed, and so has been seen, it returns that plan.
func (p *combatant) computeStrategy(makePlan func(handIndex int) state.Plan) (result strategy) {
	c := p.ctx
	if side := c.Game.Battle.Side(c.Faction); side.IsPlanSealed {
		total := getDialTotal(&side.Plan)
		result.getWeights(newLoadout(c, side.Plan), total+1)[total] = 1
		return result
	}
	defer func(saved decision.Config) { c.Config = saved }(c.Config)
	maxTotal := int(p.buildWithLeastSpiceStrength(maxDial, 0).total())
	for i, hand := range p.hands {
		c.Player.Hand = hand.cards
		plan := makePlan(i)
		maxTotal = max(maxTotal, getDialTotal(&plan))
		index := slices.IndexFunc(result, func(other mixedPlan) bool { return other.isEquivalent(&plan) })
		var candidate *loadout
		if index < 0 {
			candidate = newLoadout(c, plan)
		} else {
			candidate = result[index].loadout
		}
		p.spreadDial(result.getWeights(candidate, maxTotal+1), plan, hand.likelihood)
	}
	return result
}

// getDialTotal returns the sum of the dial and the spice strength of plan, in half points.
func getDialTotal(plan *state.Plan) int {
	return int(plan.Dial + state.ToHalfPoints(plan.SpiceStrength))
}

// dialSmoothingKernel spreads a heuristic dial over its neighbors, since the sample of plans is small.
var dialSmoothingKernel = [...]float32{0.1, 0.2, 0.4, 0.2, 0.1}

// spreadDial adds weight to weightsByTotal: most of it near the total of plan, and the rest uniformly, so that no total
// that the combatant can make and its answers allow is ruled out.
func (p *combatant) spreadDial(weightsByTotal []float32, plan state.Plan, weight float32) {
	g := p.ctx.Game
	plannedTotal := getDialTotal(&plan)
	if g.Battle.Side(p.ctx.Faction).AnsweredElements.HasDial {
		weightsByTotal[plannedTotal] += weight
		return
	}
	var shares [maxDial + 1]float32
	for offset, share := range dialSmoothingKernel {
		shares[min(len(weightsByTotal)-1, max(0, plannedTotal+offset-len(dialSmoothingKernel)/2))] += share
	}
	promises := assess.ListPlanPromises(g, p.ctx.Faction)
	dependsOnDial := promises.DependsOnDial()
	const uniformWeight = 0.1
	uniformShare := uniformWeight / float32(len(weightsByTotal))
	var sum float32
	for total := range weightsByTotal {
		shares[total] += uniformShare
		plan.Dial = state.HalfPoints(total)
		if dependsOnDial && !promises.AllowsPlan(g, plan) {
			shares[total] *= 1e-4 // not 0, since the promise may also be about the rest of plan
		}
		sum += shares[total]
	}
	scale := weight / sum
	for total := range weightsByTotal {
		weightsByTotal[total] += scale * shares[total]
	}
}
