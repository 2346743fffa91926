package eval

import "arrakis/dune/catalog"

// sideFeatures holds the network's inputs for one side, which is an alliance or an unallied faction.
type sideFeatures struct {
	inputs  inputVector
	members catalog.Factions
}

type inputVector = [numFeatures]float32

// rankedCount is the number of inputs for a list of strongholds in descending order of some probability.
const rankedCount = 4

// The indexes of single inputs. Each value is scaled to about 1. A change to the indexes requires new weights.
const (
	// The state of the game.
	featureBias = iota
	featureTurn
	featureIsFirstTurn
	featureIsSecondToLastTurn
	featureIsLastTurn
	featureIsDefaultWinner // the side wins if nobody else does
	featureIsBeforeRevival
	featureUnsoldLotCount
	featureIsBasic
	featureUsesSpiceStrength
	featureUsesHomeworlds
	featureExtraSeatCount
	featureExtraStrongholdCount
	featureIsAllied
	featureEnemyAllianceCount
	featureUnalliedEnemyCount
	featureUnmovedEnemyCount
	featureUnmovedMemberCount

	// Progress toward a stronghold victory. Most are probabilities.
	featureMissingStrongholds
	featureWinChance
	featureWinLogOdds
	featureOneStrongholdShortChance
	featureTwoStrongholdsShortChance
	featureWinChanceAfterAllAttacks // by the enemies yet to move
	featureWinChanceAfterWorstAttack
	featureWinChanceThisTurn // with its remaining shipments and moves
	featureWinLogOddsThisTurn
	featureContestedWinChance // the same, after one attack by each enemy that moves later
	featureContestedWinLogOdds
	featureUnopposedWinChance // discounted for each enemy that moves after it
	featureLaterEnemyStrength // that those enemies can ship
	featureWinChanceNextTurn  // with a shipment and a move for each member
	featureCapturableStrongholds
	featureSharedStrongholds

	// Sums over its members, in expectation over the pending battles.
	featureHasOrnithopters
	featureStormCoveredStrongholds
	featureGarrisonForces
	featureForcesOutsideStrongholds
	featureForcesInPolarSink
	featureEndangeredForces
	featureAdvisors
	featureTerritoriesSharedWithAlly
	featureReserves
	featureReservesSqrt
	featureFremenReserves
	featureDeadForces
	featureDeadForcesSquared
	featureFreeRevivals
	featureEliteForces
	featureExpectedSpice
	featureExpectedSpiceSqrt
	featureCurrentSpice
	featureCurrentSpiceSqrt
	featureSpiceInRange
	featureHomeworldIncome
	featureShippableStrength
	featureMovableStrength
	featureUnmovedStrength
	featurePendingBattleCount
	featureBattleUncertainty
	featureExpectedDefeatCount
	featureCardsAtRisk
	featureBestLeaderStrength
	featureSecondLeaderStrength
	featureLeaderCount
	featureHasKwisatzHaderach
	featureTraitorThreat
	featureTraitorRisk
	featureHasWeapon
	featureHasDefense
	featureWeaponKinds
	featureDefenseKinds
	featureKaramaCount
	featureHasSpecialKarama
	featureWorthlessCount
	featureHandSize
	featureIsHandFull
	featureBuyableCards
	featureTechTokens
	featureHasTechPair
	featureNextTurnOrder
	featureMovesLastNextTurn
	featureDiscoverySites
	featureIsHighThreshold
	featureHasNexusCard
	featurePlacedTokens // Ambassadors and Terror tokens
	featureStrongholdCards

	singleFeatureCount
)

// The first indexes of the lists of inputs.
const (
	firstHoldChanceFeature   = singleFeatureCount                        // for each of Strongholds
	firstGarrisonFeature     = firstHoldChanceFeature + len(Strongholds) // for each of Strongholds
	firstKeepThisTurnFeature = firstGarrisonFeature + len(Strongholds)   // ranked, against the enemies yet to move
	firstKeepNextTurnFeature = firstKeepThisTurnFeature + rankedCount    // ranked, against every enemy
	firstCaptureFeature      = firstKeepNextTurnFeature + rankedCount    // ranked, for those that the side does not hold
	firstFactionFeature      = firstCaptureFeature + rankedCount         // one-hot, for the factions that the weights know
	numFeatures              = firstFactionFeature + int(catalog.Moritani)
)
