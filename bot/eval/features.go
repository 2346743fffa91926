package eval

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// extractFeatures appends the features of each side of position to sides, which must be empty.
func (a *militaryAnalysis) extractFeatures(position *Position, sides []sideFeatures) []sideFeatures {
	var sideBySeat [state.MaxSeats]int
	a.reset(position)
	for i := range position.seatCount {
		player := &position.Players[i]
		side := 0
		for side < len(sides) && !sides[side].members.Has(player.Faction) {
			side++
		}
		if side == len(sides) {
			sides = append(sides, sideFeatures{members: player.Faction.Set().With(player.Ally)})
		}
		sideBySeat[i] = side
		a.addResourceFeatures(player, &sides[side].inputs, a.addBoardFeatures(i, &sides[side].inputs))
	}
	for i := range position.seatCount {
		a.computeCaptureChances(i)
		seatInfo, features := &a.seats[i], &sides[sideBySeat[i]].inputs
		features[featureShippableStrength] += seatInfo.shippableStrength / 8
		for j := range position.seatCount {
			features[featureTraitorThreat] += indicator(sideBySeat[j] != sideBySeat[i]) * seatInfo.traitorChances[j]
			features[featureTraitorRisk] += indicator(sideBySeat[j] != sideBySeat[i]) * a.seats[j].traitorChances[i]
		}
		features[featureMovableStrength] += seatInfo.movableStrength / 8
		features[featureUnmovedStrength] += indicator(position.UnmovedFactions.Has(position.Players[i].Faction)) * seatInfo.shippableStrength / 8
	}
	for side := range sides {
		a.setGameFeatures(sides[side].members, len(sides), &sides[side].inputs)
		a.addVictoryFeatures(sides[side].members, &sides[side].inputs)
	}
	return sides
}

// setGameFeatures sets the features for the rules, the time and the alliances.
func (a *militaryAnalysis) setGameFeatures(members catalog.Factions, sideCount int, features *inputVector) {
	gameProgress := float32(a.turn) / float32(a.finalTurn)
	features[featureBias] = 1
	features[featureTurn] = gameProgress
	features[featureIsFirstTurn] = indicator(a.turn == 1)
	features[featureIsSecondToLastTurn] = indicator(a.turn == a.finalTurn-1)
	features[featureIsLastTurn] = indicator(a.turn >= a.finalTurn)
	features[featureIsDefaultWinner] = 2 * gameProgress * gameProgress * gameProgress * indicator(members.Has(a.defaultWinner))
	features[featureIsBeforeRevival] = indicator(a.isBeforeRevival)
	features[featureUnsoldLotCount] = float32(a.UnsoldLotCount) / 5
	features[featureIsBasic] = indicator(!a.usesSpiceSupport)
	features[featureUsesSpiceStrength] = indicator(a.Players[0].strengthCost.MaxLevel > 0)
	features[featureUsesHomeworlds] = indicator(a.usesHomeworlds)
	features[featureExtraSeatCount] = float32(a.seatCount-state.PrintedSeatCount) / 4
	features[featureExtraStrongholdCount] = float32(a.victoryTerritories.Len()-5) / 2
	features[featureIsAllied] = float32(members.Len() - 1)
	features[featureEnemyAllianceCount] = float32(a.seatCount-sideCount)/2 - features[featureIsAllied]/2
	features[featureUnalliedEnemyCount] = clampedSqrt(float32(2*sideCount-a.seatCount-2+members.Len())) / 2
	features[featureUnmovedEnemyCount] = float32((a.UnmovedFactions &^ members).Len()) / 3
	features[featureUnmovedMemberCount] = float32((a.UnmovedFactions & members).Len())
}

// addBoardFeatures adds the features of a seat's forces on the board, and returns the spice that they are expected to
// gain or cost.
func (a *militaryAnalysis) addBoardFeatures(seat int, features *inputVector) (spiceGain float32) {
	player := &a.Players[seat]
	seatInfo := &a.seats[seat]
	collectionRate := 2 + indicator(player.OccupiedTerritories()&Cities != 0)
	noCityChance := float32(1)
	deadCount := float32(player.DeadTroops.Count())
	expectedTokens, unbeatenChance, tokensAtStake := float32(player.TechTokenCount), float32(1), 0 // a battle's winner takes a tech token from its loser
	for t := range player.territories.All() {
		troops := player.troopsIn(t)
		holdChance := float32(1)
		dial := float32(0)
		count := float32(troops.Count())
		strength := MaxDial(&player.strengthCost, troops, player.Spice)
		if player.AdvisorTerritories.Has(t) {
			features[featureAdvisors] += clampedSqrt(count) / 2
			features[featureEndangeredForces] += count * float32(a.deathPercentByLocation[player.locations.And(t.Locations()).First()]) / 400
			continue
		}
		if seatInfo.enemyTerritories.Has(t) {
			var tokensWon int
			holdChance, dial, tokensWon = a.estimateBattles(seat, t)
			expectedTokens += holdChance*float32(tokensWon) - (1-holdChance)*indicator(player.TechTokenCount > 0)
			unbeatenChance *= holdChance
			tokensAtStake += tokensWon
			features[featurePendingBattleCount] += 0.5
			features[featureBattleUncertainty] += 2 * holdChance * (1 - holdChance)
			features[featureCardsAtRisk] += (1 - holdChance) * (player.ProjectileChance + player.PoisonChance + player.ShieldChance + player.SnooperChance) / 2
			features[featureExpectedDefeatCount] = features[featureExpectedDefeatCount] + 1 - holdChance
			spiceGain += 2*holdChance - indicator(player.strengthCost.NeedsSupport)*min(player.Spice, dial)*(0.3+0.4*holdChance)
		}
		survivors := max(min(count, 1), count*(1-dial/max(0.5, strength)))
		deadCount += count - holdChance*survivors
		features[featureEliteForces] += holdChance * float32(troops.Elite) * survivors / max(1, count) / 4
		if strongholdIndex := StrongholdIndex[t]; a.victoryTerritories.Has(t) {
			seatInfo.holdChances[strongholdIndex] = holdChance
			seatInfo.garrisonStrengths[strongholdIndex] = strength
			a.occupantSeatMasks[strongholdIndex] |= 1 << seat
			features[firstHoldChanceFeature+int(strongholdIndex)] += holdChance
			features[firstGarrisonFeature+int(strongholdIndex)] += holdChance * clampedSqrt(survivors) / 3
			features[featureStormCoveredStrongholds] += holdChance * a.stormCoverChances[strongholdIndex] * 3
			features[featureGarrisonForces] += holdChance * survivors / 8
		} else {
			features[featureForcesOutsideStrongholds] += holdChance * survivors / 8
			features[featureForcesInPolarSink] += indicator(t == board.PolarSink) * survivors / 8
			features[featureDiscoverySites] += holdChance * indicator(t.Terrain() == board.DiscoverySite)
		}
		for location := range player.locations.And(t.Locations()).All() {
			survivorsHere := float32(player.troopsByLocation[location].Count()) * survivors / max(1, count)
			spiceGain += holdChance * min(float32(a.spiceByLocation[location]), collectionRate*survivorsHere)
			features[featureEndangeredForces] += holdChance * survivorsHere * float32(a.deathPercentByLocation[location]) / 400 / (1 + indicator(player.Faction == catalog.Fremen))
		}
	}
	features[featureDeadForces] += deadCount / 8
	features[featureDeadForcesSquared] += deadCount * deadCount / 150
	features[featureFreeRevivals] += min(deadCount, player.freeRevivalCount) / 3
	seatInfo.techSetChance = unbeatenChance * indicator(player.TechTokenCount+tokensAtStake >= catalog.TechTokenSetSize)
	features[featureTechTokens] += max(0, expectedTokens) / 2
	features[featureHasTechPair] += unbeatenChance * indicator(player.TechTokenCount+tokensAtStake == catalog.TechTokenSetSize-1)
	for _, cityChance := range seatInfo.holdChances[:2] {
		noCityChance *= (1 - cityChance)
	}
	features[featureHasOrnithopters] += 1 - noCityChance
	features[featureSpiceInRange] += a.sumSpiceInRange(player, max(1+countIf(player.Faction == catalog.Fremen), 3*countIf(noCityChance < 0.5))) / 12
	if player.Ally != 0 && !player.isOrAlliedWith(catalog.Ecaz) {
		features[featureTerritoriesSharedWithAlly] += float32((player.territories & a.Player(player.Ally).territories).Without(board.PolarSink).Len()) / 2
	}
	return spiceGain + player.homeworldIncome
}

// sumSpiceInRange returns the spice that is within steps of player's forces, in territories that it does not occupy.
func (a *militaryAnalysis) sumSpiceInRange(player *PlayerState, steps int) (spice float32) {
	for location := range a.spiceLocations.All() {
		if !player.territories.Has(location.Territory()) && ReachableWithin[steps][location].Intersects(player.locations) {
			spice += float32(a.spiceByLocation[location])
		}
	}
	return spice
}

// addResourceFeatures adds the features of player's reserves, spice, leaders and cards.
func (a *militaryAnalysis) addResourceFeatures(player *PlayerState, features *inputVector, spiceGain float32) {
	features[featureReserves] += float32(player.Reserves.Count()) / 10
	features[featureReservesSqrt] += clampedSqrt(float32(player.Reserves.Count())) / 3
	features[featureFremenReserves] += indicator(player.Faction == catalog.Fremen) * float32(player.Reserves.Count()) / 10
	features[featureEliteForces] += float32(player.Reserves.Elite) / 4
	features[featureExpectedSpice] += min(40, max(0, player.Spice+spiceGain)) / 15
	features[featureExpectedSpiceSqrt] += clampedSqrt(min(25, max(1.5, player.Spice+spiceGain))) / 3
	features[featureCurrentSpiceSqrt] += clampedSqrt(min(25, player.Spice)) / 3
	features[featureCurrentSpice] += min(40, player.Spice) / 15
	features[featureHomeworldIncome] += player.homeworldIncome / 3
	features[featureBestLeaderStrength] += player.BestLeaderStrength / 5
	features[featureSecondLeaderStrength] += player.SecondLeaderStrength / 5
	features[featureLeaderCount] += clampedSqrt(player.LeaderCount) / 2
	features[featureHasWeapon] += 1 - (1-player.ProjectileChance)*(1-player.PoisonChance)*(1-player.OtherWeaponChance)
	features[featureHasDefense] += 1 - (1-player.ShieldChance)*(1-player.SnooperChance)
	features[featureWeaponKinds] += (player.ProjectileChance + player.PoisonChance + player.OtherWeaponChance) / 2
	features[featureDefenseKinds] += (player.ShieldChance + player.SnooperChance) / 2
	features[featureKaramaCount] += player.KaramaCount + player.WorthlessCount*indicator(player.Faction == catalog.BeneGesserit && a.advancedParts.Has(catalog.WorthlessKaramaPart))
	features[featureWorthlessCount] += player.WorthlessCount / 2
	features[featureHandSize] += player.HandSize / 4
	features[featureIsHandFull] += indicator(player.HandSize >= player.handLimit)
	features[featureIsHighThreshold] += indicator(a.usesHomeworlds && player.Reserves.Count() >= player.highThresholdReserveCount)
	features[featureNextTurnOrder] += player.nextTurnOrder
	features[featureMovesLastNextTurn] += player.movesLastNextTurnChance
	features[featureHasKwisatzHaderach] += indicator(player.hasKwisatzHaderach)
	features[featureHasSpecialKarama] += indicator(player.hasSpecialKarama) * min(1, player.KaramaCount)
	features[featureHasNexusCard] += indicator(player.hasNexusCard)
	features[featurePlacedTokens] += player.placedTokenCount / 3
	features[featureStrongholdCards] += player.strongholdCardCount / 2
	features[featureBuyableCards] += min(player.handLimit-player.HandSize, player.Spice/4, float32(a.UnsoldLotCount)) / 2
	if factionFeature := firstFactionFeature + int(player.Faction) - 1; factionFeature < numFeatures {
		features[factionFeature] = 1
	}
}
