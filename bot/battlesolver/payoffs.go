package battlesolver

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// minScore is lower than the score of any choice.
const minScore = -10 * assess.CertainWinScore

// Totals of a dial and its spice strength, in halves, that exceed any army's.
const (
	maxDial         = 63
	unreachableDial = 2 * maxDial
)

// mixedPlan is a loadout with a probability for each total of dial and spice strength.
type mixedPlan struct {
	*loadout
	weightsByTotal []float32
}

// strategy is a distribution over one side's plans. Its weights need not sum to 1.
type strategy []mixedPlan

func (s strategy) sumWeights() (sum float32) {
	for _, plan := range s {
		for _, weight := range plan.weightsByTotal {
			sum += weight
		}
	}
	return sum
}

// addStrategy adds the plans of other to s, scaled so that their weights sum to weight.
func (s *strategy) addStrategy(other strategy, weight float32) {
	scale := weight / other.sumWeights()
	for _, plan := range other {
		weights := s.getWeights(plan.loadout, len(plan.weightsByTotal))
		for total, planWeight := range plan.weightsByTotal {
			weights[total] += scale * planWeight
		}
	}
}

// getWeights returns the weights of candidate, of which there are at least totalCount. It adds candidate if s lacks it.
func (s *strategy) getWeights(candidate *loadout, totalCount int) []float32 {
	for _, plan := range *s {
		if plan.loadout == candidate && len(plan.weightsByTotal) >= totalCount {
			return plan.weightsByTotal
		}
	}
	weights := make([]float32, totalCount)
	*s = append(*s, mixedPlan{candidate, weights})
	return weights
}

// payoffRow accumulates the results of one loadout against weighted opposing plans.
type payoffRow struct {
	weightSum float32
	lossValue float32 // the weighted value if every plan that can win against the loadout does
	// The weight of the plans that a total just beats, and the weighted value of beating them.
	winWeights, gains [maxDial + 1]float32
}

// addPayoffs adds the results of own against opposingStrategy, whose weights are multiplied by scale, to row.
func (p *combatant) addPayoffs(row *payoffRow, own *loadout, opposingStrategy strategy, scale float32) {
	for _, opposing := range opposingStrategy {
		dialOffset, values := p.evaluateMatchup(own, opposing.loadout)
		valuePerHalfPoint := calc.ValueIf(dialOffset != unreachableDial, p.valuePerOpposingDialPoint/2)
		for total, weight := range opposing.weightsByTotal {
			if weight == 0 {
				continue
			}
			weight *= scale
			lossValue := values[outcomeLost] + valuePerHalfPoint*float32(total)
			neededTotal := min(maxDial, max(0, total+int(dialOffset)))
			row.weightSum += weight
			row.lossValue += weight * lossValue
			row.winWeights[neededTotal] += weight
			row.gains[neededTotal] += weight * (values[outcomeWon] - lossValue)
		}
	}
}

// scoreDials appends to scores the expected value of each of own.dials, given the payoffs of own in row.
func (p *combatant) scoreDials(scores []float32, own *loadout, row payoffRow) []float32 {
	for total := 1; total <= int(p.army.MaxDial()+state.ToHalfPoints(p.cost.MaxLevel)); total++ {
		row.winWeights[total] += row.winWeights[total-1]
		row.gains[total] += row.gains[total-1]
	}
	betrayalValue := p.defeatValue + p.leaderDeathValues[own.Leader][outcomeLost] +
		p.cardLossValues[own.Weapon][outcomeLost] + p.cardLossValues[own.Defense][outcomeLost]
	fixedValue := own.betrayalChance*betrayalValue - p.computeUsageCost(own)
	scale := (1 - own.betrayalChance) / row.weightSum
	// A plan that beats every opposing plan does not depend on the model of the opponent, which may be wrong.
	// For the same reason, a plan that is expected to lose should still dial what it can for free.
	const sureWinWeight, sureWinStakeFraction, losingBonusPerHalfPoint = 0.995, 0.25, 0.1
	sureWinBonus := row.weightSum * sureWinStakeFraction * calc.Max(0, p.victoryValueByForcesLost[p.army.Troops.Count()/2]-p.defeatValue)
	for i := range own.dials {
		option := &own.dials[i]
		winWeight := row.winWeights[option.total()]
		value := row.lossValue + row.gains[option.total()] + winWeight*option.valueByOutcome[outcomeWon] + (row.weightSum-winWeight)*option.valueByOutcome[outcomeLost]
		value += calc.ValueIf(winWeight > sureWinWeight*row.weightSum, sureWinBonus) + (row.weightSum-winWeight)*losingBonusPerHalfPoint*float32(option.total())
		scores = append(scores, fixedValue+scale*value+own.betrayalChance*option.valueByOutcome[outcomeLost])
	}
	return scores
}

const (
	// scoreNoise is the range of the noise added to each plan's score, in points.
	scoreNoise = 0.3
	// cardDisclosureCost is the cost of showing a weapon or defense to the table. It exceeds scoreNoise, so a card that
	// cannot affect the battle is never played.
	cardDisclosureCost = 0.35
)

// computeUsageCost returns the cost of playing own whatever the outcome: its cards become known, and the Kwisatz
// Haderach cannot fight in another territory this turn.
func (p *combatant) computeUsageCost(own *loadout) float32 {
	const kwisatzHaderachValue = 1.5 // in a later battle
	return calc.ValueIf[float32](own.harmDealt != 0, cardDisclosureCost) + calc.ValueIf[float32](own.harmBlocked != 0, cardDisclosureCost) +
		calc.ValueIf(own.KwisatzHaderach, calc.ValueIf[float32](p.hasLaterBattle, kwisatzHaderachValue)-scoreNoise)
}

// findBestResponse returns the best plan with one of loadouts against opposingStrategy, and its score. Nearly equal
// plans are chosen at random, so that the bot is not predictable.
func (p *combatant) findBestResponse(loadouts []*loadout, opposingStrategy strategy) (best state.Plan, bestScore float32) {
	bestScore = minScore
	scores := make([]float32, 0, len(p.dials))
	for _, candidate := range loadouts {
		var row payoffRow
		p.addPayoffs(&row, candidate, opposingStrategy, 1)
		for i, score := range p.scoreDials(scores, candidate, row) {
			if score+scoreNoise <= bestScore {
				continue
			}
			score += scoreNoise * p.ctx.Rand.Float32()
			if score > bestScore {
				best, bestScore = candidate.Plan, score
				candidate.dials[i].applyTo(&best)
			}
		}
	}
	return best, bestScore
}

// evaluateMatchup returns the amount by which the total of own must exceed that of opposing to win, and the values of a
// win and a loss apart from the dials. If the dials do not matter, dialOffset is unreachableDial and the result counts
// as a loss.
func (p *combatant) evaluateMatchup(own, opposing *loadout) (dialOffset state.HalfPoints, values [2]float32) {
	c := p.ctx
	harmDealt, harmReceived := own.harmDealt, opposing.harmDealt
	if own.Weapon == catalog.MirrorWeapon {
		harmDealt = opposing.harmDealt
	} else if opposing.Weapon == catalog.MirrorWeapon {
		harmReceived = own.harmDealt
	}
	// A winner may keep its cards.
	values[outcomeWon] = calc.Max(0, p.cardLossValues[own.Weapon][outcomeWon]) + calc.Max(0, p.cardLossValues[own.Defense][outcomeWon])
	values[outcomeLost] = p.defeatValue + p.cardLossValues[own.Weapon][outcomeLost] + p.cardLossValues[own.Defense][outcomeLost]
	addDeath := func(leader catalog.Leader) {
		values[outcomeWon] += p.leaderDeathValues[leader][outcomeWon] + p.spiceValueByOutcome[outcomeWon]*float32(c.Game.LeaderStrength(leader))
		values[outcomeLost] += p.leaderDeathValues[leader][outcomeLost]
	}
	switch {
	case p.hands == nil && c.Player.Traitors.Has(opposing.Leader.TraitorCard()) && !opposing.KwisatzHaderach:
		addDeath(opposing.Leader)
		return unreachableDial, [2]float32{outcomeLost: values[outcomeWon] + p.victoryValueByForcesLost[0]}
	case (harmDealt|harmReceived)&catalog.LasgunHarm != 0 && (own.harmBlocked|opposing.harmBlocked)&catalog.ArtilleryHarm != 0:
		addDeath(own.Leader)
		addDeath(opposing.Leader)
		values[outcomeLost] += p.explosionValue - p.defeatValue
		return unreachableDial, values
	}
	const harmsBothLeaders = catalog.PoisonToothHarm | catalog.ArtilleryHarm // the Poison Tooth and the Artillery Strike, which are then spent
	if harmDealt&harmsBothLeaders != 0 {
		values[outcomeWon] += calc.Min(0, p.cardLossValues[own.Weapon][outcomeWon])
	}
	dialOffset = opposing.unconditional - own.unconditional + state.HalfPoints(calc.ValueIf(c.Game.Battle.TieWinner != c.Faction, 1))
	countsLeaders := (harmDealt|harmReceived)&catalog.ArtilleryHarm == 0
	if battle.KillsLeader(harmDealt|harmReceived&harmsBothLeaders, &state.BattleSide{HarmBlocked: opposing.harmBlocked}) {
		addDeath(opposing.Leader)
	} else if countsLeaders {
		dialOffset += opposing.fromLeader
	}
	if battle.KillsLeader(harmReceived|harmDealt&harmsBothLeaders, &state.BattleSide{HarmBlocked: own.harmBlocked}) {
		addDeath(own.Leader)
	} else if countsLeaders {
		dialOffset -= own.fromLeader
	}
	return dialOffset, values
}
