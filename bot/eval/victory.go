package eval

import (
	"math"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// strongholdChances holds a probability for each of Strongholds.
type strongholdChances = [len(Strongholds)]float32

// victoryGoal is what a side needs to win.
type victoryGoal struct {
	neededCount   int
	techSetChance float32 // a set of tech tokens counts as a stronghold
}

// computeDistribution returns the distribution of the number of strongholds that a side holds with holdChances.
func (g victoryGoal) computeDistribution(holdChances *strongholdChances) StrongholdCountDistribution {
	distribution := StrongholdCountDistribution{1 - g.techSetChance, g.techSetChance}
	for _, chance := range holdChances {
		if chance > 0 {
			distribution.AddStronghold(chance)
		}
	}
	return distribution
}

func (g victoryGoal) computeWinChance(holdChances *strongholdChances) float32 {
	possibleCount := countIf(g.techSetChance > 0)
	for _, chance := range holdChances {
		possibleCount += countIf(chance > 0)
	}
	if possibleCount < g.neededCount {
		return 0
	}
	distribution := g.computeDistribution(holdChances)
	return distribution.ChanceOfAtLeast(g.neededCount)
}

// addVictoryFeatures adds the features for a side's progress toward a stronghold victory.
func (a *militaryAnalysis) addVictoryFeatures(members catalog.Factions, features *inputVector) {
	var holdChances strongholdChances
	goal := victoryGoal{neededCount: a.strongholdsNeeded.ForSide(members)}
	canShare := indicator(members.Has(catalog.Ecaz))
	for i := range a.seatCount {
		if members.Has(a.Players[i].Faction) {
			goal.techSetChance = max(goal.techSetChance, a.seats[i].techSetChance)
			for strongholdIndex, chance := range &a.seats[i].holdChances {
				features[featureSharedStrongholds] += holdChances[strongholdIndex] * chance * canShare
				holdChances[strongholdIndex] = maxNonNegative(holdChances[strongholdIndex], chance)
			}
		}
	}
	current := goal.computeDistribution(&holdChances)
	features[featureMissingStrongholds] = (float32(goal.neededCount) - goal.techSetChance - sumChances(&holdChances)) / 2
	features[featureWinChance] = current.ChanceOfAtLeast(goal.neededCount)
	features[featureWinLogOdds] = approximateLogOdds(features[featureWinChance])
	features[featureOneStrongholdShortChance] = current.ChanceOfExactly(goal.neededCount - 1)
	features[featureTwoStrongholdsShortChance] = current.ChanceOfExactly(goal.neededCount - 2)
	a.addDefenseFeatures(members, goal, &holdChances, features)
	a.addAttackFeatures(members, goal, &holdChances, features)
}

// addDefenseFeatures adds the features for the enemies' attacks on a side's strongholds.
func (a *militaryAnalysis) addDefenseFeatures(members catalog.Factions, goal victoryGoal, holdChances *strongholdChances, features *inputVector) {
	var keepChances strongholdChances
	var worstLossChance float32
	for strongholdIndex, holdChance := range holdChances {
		if holdChance == 0 {
			continue
		}
		var lossChanceThisTurn, lossChanceNextTurn float32
		for i := range a.seatCount {
			faction := a.Players[i].Faction
			captureChance := a.seats[i].captureChances[strongholdIndex] * indicator(!members.Has(faction))
			lossChanceNextTurn = maxNonNegative(lossChanceNextTurn, captureChance)
			lossChanceThisTurn = maxNonNegative(lossChanceThisTurn, captureChance*indicator(a.UnmovedFactions.Has(faction)))
		}
		keepChances[strongholdIndex] = holdChance * (1 - lossChanceThisTurn)
		worstLossChance = maxNonNegative(worstLossChance, lossChanceThisTurn)
		insertDescending(features[firstKeepThisTurnFeature:][:rankedCount], keepChances[strongholdIndex])
		insertDescending(features[firstKeepNextTurnFeature:][:rankedCount], holdChance*(1-lossChanceNextTurn))
	}
	features[featureWinChanceAfterAllAttacks] = goal.computeWinChance(&keepChances)
	features[featureWinChanceAfterWorstAttack] = features[featureWinChance] * (1 - worstLossChance)
}

// addAttackFeatures adds the features for the strongholds that a side can take with its shipments and moves.
func (a *militaryAnalysis) addAttackFeatures(members catalog.Factions, goal victoryGoal, holdChances *strongholdChances, features *inputVector) {
	thisTurn := a.addBestCaptures(members&a.UnmovedFactions, *holdChances)
	nextTurn := a.addBestCaptures(members&^a.UnmovedFactions, thisTurn)
	for strongholdIndex, chance := range &nextTurn {
		insertDescending(features[firstCaptureFeature:][:rankedCount], chance-holdChances[strongholdIndex])
	}
	features[featureCapturableStrongholds] = (sumChances(&nextTurn) - sumChances(holdChances)) / 2
	features[featureWinChanceNextTurn] = goal.computeWinChance(&nextTurn)
	features[featureWinChanceThisTurn] = goal.computeWinChance(&thisTurn)
	if features[featureWinChanceThisTurn] == 0 {
		return
	}
	lastTurnOrder := 0
	for i := range a.seatCount {
		lastTurnOrder = max(lastTurnOrder, a.Players[i].turnOrder*countIf((members&a.UnmovedFactions).Has(a.Players[i].Faction)))
	}
	var laterEnemyCount float32
	var attackedMask uint8
	for i := range a.seatCount {
		if player := &a.Players[i]; player.turnOrder > lastTurnOrder && (a.UnmovedFactions &^ members).Has(player.Faction) {
			laterEnemyCount++
			features[featureLaterEnemyStrength] += features[featureWinChanceThisTurn] * a.seats[i].shippableStrength / 8
			attackedMask = applyBestAttack(&thisTurn, &a.seats[i].captureChances, attackedMask)
		}
	}
	features[featureWinLogOddsThisTurn] = approximateLogOdds(features[featureWinChanceThisTurn])
	features[featureUnopposedWinChance] = features[featureWinChanceThisTurn] / (1 + laterEnemyCount)
	features[featureContestedWinChance] = goal.computeWinChance(&thisTurn)
	features[featureContestedWinLogOdds] = approximateLogOdds(features[featureContestedWinChance])
}

// applyBestAttack lowers holdChances for the stronghold that an enemy is most likely to take. A stronghold has room for
// one attacker, so it skips those in attackedMask, and returns the new mask.
func applyBestAttack(holdChances, captureChances *strongholdChances, attackedMask uint8) uint8 {
	var bestIndex int
	var bestLoss float32
	for strongholdIndex, holdChance := range holdChances {
		if loss := holdChance * captureChances[strongholdIndex]; loss > bestLoss && attackedMask&(1<<strongholdIndex) == 0 {
			bestIndex, bestLoss = strongholdIndex, loss
		}
	}
	holdChances[bestIndex] -= bestLoss
	return attackedMask | uint8(countIf(bestLoss > 0))<<bestIndex
}

// addBestCaptures returns holdChances after each of movers ships and moves where it gains most.
func (a *militaryAnalysis) addBestCaptures(movers catalog.Factions, holdChances strongholdChances) strongholdChances {
	for i := 0; i < a.seatCount && movers != 0; i++ {
		if !movers.Has(a.Players[i].Faction) {
			continue
		}
		for _, captureChances := range [...]*strongholdChances{&a.seats[i].moveCaptureChances, &a.seats[i].shipCaptureChances} {
			// The stronghold's index is packed into the low three bits of the gain, which avoids a branch.
			var packedBest int32
			for strongholdIndex, captureChance := range captureChances {
				packedBest = max(packedBest, int32(math.Float32bits(captureChance-holdChances[strongholdIndex]))&^7|int32(strongholdIndex))
			}
			holdChances[packedBest&7] += math.Float32frombits(uint32(packedBest &^ 7))
		}
	}
	return holdChances
}

func sumChances(chances *strongholdChances) (sum float32) {
	for _, chance := range chances {
		sum += chance
	}
	return sum
}

// approximateLogOdds stretches a probability at both ends, as log odds do, but maps 0 to 0.
func approximateLogOdds(chance float32) float32 {
	return 1.2*clampedSqrt(clampedSqrt(chance)) + 1 - clampedSqrt(1-chance*0.999)
}

// GetDefaultWinner returns who is favoured if nobody has won after the last turn.
func GetDefaultWinner(g *engine.Game) phase.DefaultWinnerQuery {
	if g.Seated.Has(catalog.Guild) {
		return g.EvaluateQuery(phase.DefaultWinnerQuery{Winner: catalog.Guild})
	}
	return g.EvaluateQuery(phase.DefaultWinnerQuery{Winner: catalog.Fremen})
}
