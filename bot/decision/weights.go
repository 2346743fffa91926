package decision

// Weights holds the parameters of the heuristics. Values and costs are in spice, and strengths in forces.
type Weights struct {
	// Strongholds.
	StrongholdValue               float32
	CityBonus                     float32 // added for Arrakeen and Carthag
	DiscoverySiteValue            float32
	StrongholdValueGrowth         float32 // the relative increase of StrongholdValue by the last turn
	CoOccupiedFactor              float32 // scales the value of a territory that a co-occupant already holds
	WinValue                      float32 // added for the stronghold that completes a win
	NearWinValue                  float32 // added for the one before it
	SpareStrongholdFactor         float32 // the fraction of WinValue for one more than is needed
	WinDiscountPerEnemy           float32 // reduces WinValue for each enemy yet to move
	LastTurnWinBonus              float32 // the relative increase of WinValue on the last turn, unless the side wins by default
	BlockWinValue                 float32 // for denying an enemy the stronghold that completes a win
	BlockNearWinValue             float32 // for denying the one before it
	BlockSpareStrongholdFactor    float32 // the fraction of BlockWinValue if the enemy has one more than it needs
	BlockDiscountPerSeat          float32 // reduces BlockWinValue for each other seat that could block
	EntryThreatValue              float32 // added for a stronghold that an enemy close to a win could still enter
	SharedStrongholdValue         float32 // for one shared with an ally, times the square of the number of other shared ones
	AllyShipmentCaptureChance     float32 // the probability that the ally's coming shipment takes a stronghold
	EnemyShipmentCaptureChance    float32 // the same for an enemy
	MoveCaptureChanceFactor       float32 // scales those probabilities for a move
	OrnithopterCaptureFactorBonus float32 // added to MoveCaptureChanceFactor with ornithopters
	OwnMoveCaptureChance          float32 // the probability that the bot's own move takes an empty stronghold in range
	HomeworldIncomeValue          float32 // for each spice that an occupied homeworld is expected to pay

	// Spice and forces.
	BoardSpiceValue         float32
	BoardSpiceScarcityBonus float32 // added to BoardSpiceValue, divided by the bot's spice + 8
	HeldSpiceValue          float32
	HeldSpiceScarcityBonus  float32 // added to HeldSpiceValue, divided by the bot's spice + 8
	ForceValue              float32
	ForceScarcityBonus      float32 // added to ForceValue, times the fraction of the forces that are in the Tanks
	ReserveForceBonus       float32 // added for a force in reserves
	MobilityValue           float32 // added for a force within one move of a stronghold that its side lacks
	LastTurnDiscount        float32 // the fraction of their value that spice and forces lose on the last turn
	MinMoveGain             float32

	// Tech tokens.
	TechTokenValue    float32
	TechTokenLossCost float32
	TechSetFactor     float32 // the fraction of a stronghold's value for the token that completes a set
	TechSetLossFactor float32 // the fraction of the value of blocking that it costs to lose that token to an enemy

	// Expected battles.
	EnemyStrengthValue        float32 // for each point of enemy strength defeated
	BattleWinValue            float32
	BattleLossCost            float32
	CardLossCost              float32 // added to it for holding a weapon, and again for a defense
	EnemyStrengthMargin       float32 // added to every enemy's strength
	EnemyReinforcementFactor  float32 // of its reserves, added to the strength of an enemy yet to ship
	PartnerStrengthFactor     float32 // of the strength of an ally that shares the territory
	TraitorAdvantage          float32 // the strength of a certain traitor
	BattleAdvantageScale      float32 // the advantage that wins three battles in four
	LeaderStrengthFactor      float32
	BattleAbilityFactor       float32 // the strength of the Voice or Prescience
	UnseenCardKindChance      float32 // the probability that an unseen card is of a given kind
	AssumedEnemySpice         float32 // of an enemy
	AssumedIncomeFactionSpice float32 // of the Emperor, the Guild or CHOAM
	LossesPerEnemyStrength    float32 // forces lost in a win

	// Risks.
	GarrisonRisk          float32 // of an attack on a stronghold, divided by the strength there
	GarrisonRiskPerEnemy  float32 // added for each enemy yet to move
	GarrisonRiskPerSpice  float32 // the relative increase of both for each spice that the bot holds
	GarrisonStrengthBonus float32 // added to that strength
	HarvestRiskPerEnemy   float32 // of an attack on forces that collect spice
	SandDeathChance       float32
	WormDeathChance       float32 // added where the next worm would appear
	StormDeathFactor      float32 // scales the probability that the next storm reaches a location

	// Bidding and spending.
	UnseenCardValue            float32
	NoWeaponBidBonus           float32 // added if the bot holds no weapon
	NoDefenseBidBonus          float32 // added if it holds no defense
	SeenCardFactor             float32 // scales the value of a card that it has seen
	BidGrowthPerSpice          float32
	JumpBidFraction            float32 // of the bid limit, bid at once: raising by 1 is cheaper but prolongs auctions
	BonusCardFactor            float32 // scales the value of a card that comes with a second
	OwnSaleDiscount            float32 // the fraction of its value that a card loses if the bot would be paid for selling it
	KaramaValue                float32 // the least gain for which a Karama is played
	MinSpiceAfterRevival       float32 // spice that is not spent on revivals
	ShippingReservePerForce    float32 // added to it for each force in reserves
	MinSpiceAfterGift          float32 // spice that the Emperor does not give to its ally
	MinUnpledgedSpice          float32 // spice that is not pledged
	MinUnpledgedSpiceInBidding float32 // the same during the auctions
	MinReservesToSendAdvisor   float32 // reserves that are not sent to the Polar Sink as advisors

	// Alliances, in strongholds.
	AllyStrongholdValue     float32
	AllyForceValue          float32
	AllyBattleBonusValue    float32
	AllySpiceValue          float32
	AllyAbilityFactor       float32
	AllyTechTokenValue      float32
	AllyDefaultWinnerValue  float32 // for the default winner, for each turn of the second half of the game
	AllySharedTerritoryCost float32 // for each territory that one of the pair would have to leave
	AllyNearWinBonus        float32 // added if the pair occupies three strongholds
	AllyAgainstPairBonus    float32 // added if two other factions are allied
	AllyAgainstThreatBonus  float32 // added to that if they lack at most one stronghold
	AllyRelativeThreshold   float32 // the least value of an ally, as a fraction of the bot's own
	AllyAbsoluteThreshold   float32 // added to that
	AllianceOfferBonus      float32 // for a faction that has offered an alliance
	CurrentAllyBonus        float32

	// Battle plans.
	MinOpponentStrongholdDialFraction float32 // of its strength, that an opponent dials in a stronghold
	MinNonStrongholdDialFraction      float32 // the same elsewhere
	DialMargin                        float32 // added to the estimate of the opposing dial
	DialMarginPerStake                float32 // in units of uncertainty, for each spice at stake
	DialUncertainty                   float32 // the error of that estimate, relative to the opposing strength
	SupportCostFactor                 float32 // scales the value of spice spent on support
	SurvivingForceValue               float32
	ConcedeThreshold                  float32 // the expected gain below which a battle is conceded
	MinLeaderSurvivalChance           float32 // below it, the weakest leader is preferred
}

// EasyWeights are plausible values chosen by hand.
var EasyWeights = Weights{
	StrongholdValue: 14, CityBonus: 2.5, DiscoverySiteValue: 4, StrongholdValueGrowth: 0.4, CoOccupiedFactor: 1, WinValue: 65,
	NearWinValue: 5.5, SpareStrongholdFactor: 0.5, HomeworldIncomeValue: 1, BoardSpiceValue: 0.9, HeldSpiceValue: 0.15,
	HeldSpiceScarcityBonus: 4, ForceValue: 1.3, ReserveForceBonus: 0.03, MinMoveGain: 0.3, EnemyStrengthValue: 0.15, BattleAdvantageScale: 2,
	LeaderStrengthFactor: 1, BattleAbilityFactor: 1, UnseenCardKindChance: 0.15, AssumedEnemySpice: 4, AssumedIncomeFactionSpice: 10,
	LossesPerEnemyStrength: 0.38, GarrisonRisk: 0.55, GarrisonRiskPerEnemy: 0.3, GarrisonStrengthBonus: 2, HarvestRiskPerEnemy: 0.1,
	SandDeathChance: 0.2, StormDeathFactor: 0.8, UnseenCardValue: 2.5, NoWeaponBidBonus: 1.5, NoDefenseBidBonus: 1.1, SeenCardFactor: 0.8,
	JumpBidFraction: 0.67, BonusCardFactor: 1.4, MinSpiceAfterRevival: 3.5, ShippingReservePerForce: 1, MinReservesToSendAdvisor: 10,
	AllyStrongholdValue: 0.9, AllyForceValue: 0.05, AllyBattleBonusValue: 0.085, AllySpiceValue: 0.06, AllyAbilityFactor: 1,
	AllyDefaultWinnerValue: 0.33, AllySharedTerritoryCost: 0.4, AllyRelativeThreshold: 0.48, AllyAbsoluteThreshold: 0.45,
	AllianceOfferBonus: 0.6, MinOpponentStrongholdDialFraction: 0.75, MinNonStrongholdDialFraction: 0.75, DialMargin: -0.5,
	MinLeaderSurvivalChance: 0.25,
}

// HardWeights are used by hard and brutal. They beat MediumWeights when combined with the network, but not alone.
var HardWeights = Weights{
	StrongholdValue: 19, CityBonus: 2.8, DiscoverySiteValue: 6.2, StrongholdValueGrowth: 0.81, CoOccupiedFactor: 0.29, WinValue: 110,
	NearWinValue: 4, SpareStrongholdFactor: 0.37, WinDiscountPerEnemy: 0.42, LastTurnWinBonus: 2.5, BlockWinValue: 89, BlockNearWinValue: 2,
	BlockSpareStrongholdFactor: 0.44, BlockDiscountPerSeat: 0.066, EntryThreatValue: 12, SharedStrongholdValue: 4,
	AllyShipmentCaptureChance: 0.49, EnemyShipmentCaptureChance: 0.9, MoveCaptureChanceFactor: 0.31, OrnithopterCaptureFactorBonus: 0.5,
	OwnMoveCaptureChance: 0.75, HomeworldIncomeValue: 0.6, BoardSpiceValue: 0.19, BoardSpiceScarcityBonus: 8.3, HeldSpiceValue: 0.1,
	HeldSpiceScarcityBonus: 8.6, ForceValue: 0.94, ForceScarcityBonus: 0.4, ReserveForceBonus: 0.095, MobilityValue: 0.2,
	LastTurnDiscount: 0.4, MinMoveGain: 0.35, TechTokenValue: 1.6, TechTokenLossCost: 2.9, TechSetFactor: 0.62, TechSetLossFactor: 0.6,
	EnemyStrengthValue: 0.27, BattleWinValue: 0.83, BattleLossCost: 2.7, CardLossCost: 0.7, EnemyStrengthMargin: 1.9,
	EnemyReinforcementFactor: 0.25, PartnerStrengthFactor: 0.8, BattleAdvantageScale: 2.8, LeaderStrengthFactor: 0.89,
	BattleAbilityFactor: 0.5, UnseenCardKindChance: 0.12, AssumedEnemySpice: 9, AssumedIncomeFactionSpice: 21, LossesPerEnemyStrength: 0.32,
	GarrisonRisk: 1.3, GarrisonRiskPerEnemy: 0.44, GarrisonStrengthBonus: 1.2, HarvestRiskPerEnemy: 0.036, SandDeathChance: 0.14,
	WormDeathChance: 0.15, StormDeathFactor: 0.7, UnseenCardValue: 4.6, NoWeaponBidBonus: 1.6, NoDefenseBidBonus: 1.1, SeenCardFactor: 1.2,
	BidGrowthPerSpice: 0.022, JumpBidFraction: 0.88, BonusCardFactor: 1.4, OwnSaleDiscount: 0.3, KaramaValue: 4, MinSpiceAfterRevival: 2.9,
	ShippingReservePerForce: 0.96, MinSpiceAfterGift: 23, MinUnpledgedSpice: 6.4, MinUnpledgedSpiceInBidding: 14, MinReservesToSendAdvisor: 12,
	AllyStrongholdValue: 0.46, AllyForceValue: 0.017, AllyBattleBonusValue: 0.23, AllySpiceValue: 0.032, AllyAbilityFactor: 1.2,
	AllyTechTokenValue: 0.16, AllyDefaultWinnerValue: 0.55, AllySharedTerritoryCost: 0.4, AllyNearWinBonus: 0.3, AllyAgainstPairBonus: 0.4,
	AllyAgainstThreatBonus: 0.5, AllyRelativeThreshold: 0.62, AllyAbsoluteThreshold: 0.35, AllianceOfferBonus: 0.45, CurrentAllyBonus: 0.41,
	MinOpponentStrongholdDialFraction: 1, MinNonStrongholdDialFraction: 0.36, DialMargin: -0.82, DialMarginPerStake: 0.02,
	DialUncertainty: 0.076, SupportCostFactor: 1.1, SurvivingForceValue: 1.4, ConcedeThreshold: 4.4, MinLeaderSurvivalChance: 0.32,
}

// MediumWeights were tuned by self-play: each seat's weights were perturbed at random, and then moved toward the
// winners'. A weight whose effect was within the noise has an untuned value.
var MediumWeights = Weights{
	StrongholdValue: 17, CityBonus: 2.2, DiscoverySiteValue: 5.6, StrongholdValueGrowth: 1.9,
	CoOccupiedFactor: 0.36, WinValue: 73, NearWinValue: 2.7, SpareStrongholdFactor: 0.15, WinDiscountPerEnemy: 0.43, LastTurnWinBonus: 2.5,
	BlockWinValue: 160, BlockNearWinValue: 2.7, BlockSpareStrongholdFactor: 0.3, BlockDiscountPerSeat: 0.043, EntryThreatValue: 12,
	SharedStrongholdValue: 4, AllyShipmentCaptureChance: 0.54, EnemyShipmentCaptureChance: 0.53, MoveCaptureChanceFactor: 0.31,
	OrnithopterCaptureFactorBonus: 0.67, OwnMoveCaptureChance: 0.59, HomeworldIncomeValue: 0.6, BoardSpiceValue: 0.1,
	BoardSpiceScarcityBonus: 10.5, HeldSpiceValue: 0.11, HeldSpiceScarcityBonus: 7.9, ForceValue: 1.3, ForceScarcityBonus: 0.4,
	ReserveForceBonus: 0.1, MobilityValue: 0.5, LastTurnDiscount: 0.4, MinMoveGain: 0.23, TechTokenValue: 2.2, TechTokenLossCost: 4,
	TechSetFactor: 0.71, TechSetLossFactor: 0.6, EnemyStrengthValue: 0.33, BattleWinValue: 1.1, BattleLossCost: 2.3, CardLossCost: 0.7,
	EnemyStrengthMargin: 2.1, EnemyReinforcementFactor: 0.25, PartnerStrengthFactor: 0.8, TraitorAdvantage: 8.5,
	BattleAdvantageScale: 2.9, LeaderStrengthFactor: 0.99, BattleAbilityFactor: 0.65, UnseenCardKindChance: 0.11, AssumedEnemySpice: 7,
	AssumedIncomeFactionSpice: 27, LossesPerEnemyStrength: 0.38, GarrisonRisk: 1.5, GarrisonRiskPerEnemy: 0.42, GarrisonRiskPerSpice: 0.025,
	GarrisonStrengthBonus: 1.8, HarvestRiskPerEnemy: 0.038, SandDeathChance: 0.098, WormDeathChance: 0.15, StormDeathFactor: 0.65,
	UnseenCardValue: 4.8, NoWeaponBidBonus: 2.2, NoDefenseBidBonus: 1.6, SeenCardFactor: 1.4, BidGrowthPerSpice: 0.02, JumpBidFraction: 0.85,
	BonusCardFactor: 1.2, OwnSaleDiscount: 0.3, KaramaValue: 4, MinSpiceAfterRevival: 2.9, ShippingReservePerForce: 1.2, MinSpiceAfterGift: 20,
	MinUnpledgedSpice: 4.5, MinUnpledgedSpiceInBidding: 14, MinReservesToSendAdvisor: 9.3, AllyStrongholdValue: 0.6, AllyForceValue: 0.02,
	AllyBattleBonusValue: 0.21, AllySpiceValue: 0.035, AllyAbilityFactor: 1.1, AllyTechTokenValue: 0.3, AllyDefaultWinnerValue: 0.55,
	AllySharedTerritoryCost: 0.4, AllyNearWinBonus: 0.9, AllyAgainstPairBonus: 0.4, AllyAgainstThreatBonus: 0.2, AllyRelativeThreshold: 0.68,
	AllyAbsoluteThreshold: 0.2, AllianceOfferBonus: 0.4, CurrentAllyBonus: 0.3, MinOpponentStrongholdDialFraction: 1.1,
	MinNonStrongholdDialFraction: 0.48, DialMargin: -0.54, DialMarginPerStake: 0.032, DialUncertainty: 0.061, SupportCostFactor: 1.2,
	SurvivingForceValue: 3, ConcedeThreshold: 5, MinLeaderSurvivalChance: 0.39,
}
