// Package query declares the index of each query and notice. The QueryID method of a type returns its index,
// which the engine uses to find the attached modifiers. Indexes are never stored.
package query

// ID identifies a query or notice type.
type ID uint8

// Each constant is named for its type. Count is the number of IDs.
const (
	AbilityUsable ID = iota
	AbilityText
	AbilityCancellable
	AdvisorCount
	AdvisorMove
	AllianceCheck
	AllyConflict
	Army
	ArrivalChoice
	ArrivalPreview
	BattleArea
	BattleOrder
	BidLimit
	BidPlacedNotice
	BindingQuestions
	Bounty
	BribeCheck
	CaptiveReleasedNotice
	CapturableLeaders
	CardSlot
	CollectionCapacity
	ComparedTotals
	DefaultWinner
	EmperorShare
	CompletedPlan
	DealCheck
	DestinationCheck
	Determinizer
	DiscardNotice
	EliteRevivalLimit
	KaramaCancelNotice
	LeaderRequired
	LoneAdvisors
	OngoingEffects
	EntryReactions
	Execution
	FaceDancerPossible
	ForcesKilledNotice
	ForcesMovedNotice
	FreeRevivalFee
	HandLimit
	InitialDeal
	KaramaCards
	LeaderCapturedNotice
	LeaderDiedNotice
	LeaderStrength
	LoserDiscards
	LotInspector
	MandatoryDiscards
	MovementRange
	NoFieldCompanions
	NoFieldRevealedNotice
	OccupierChangedNotice
	Ornithopters
	OwnDeadLeaders
	PlanFlexibility
	PlanPreview
	PlanReopening
	PlayableLeaders
	Pledgers
	AbilityUpheld
	PrescienceElements
	PromiseCheck
	QueueOrder
	RequiredMoves
	Reserved
	RevivableLeaders
	RevivalCost
	RevivalTerms
	RideBlocked
	Separation
	ShipmentCost
	ShipmentEndpoints
	SpiceCollectedNotice
	SpiceReshuffleNotice
	SpiceVisibility
	SponsoredBid
	Standing
	StartingDraw
	StartingForces
	StormLossLimit
	StrengthTerms
	StrengthCost
	StrongholdIncome
	TaxedSupport
	TechTrigger
	TerrorSites
	TerrorTrigger
	TieBreak
	TraitorCallers
	TreacheryReshuffleNotice
	TruthtranceCards
	TwoOriginMove
	VictoryTerritories
	VidalKeeper
	VisiblePieces
	VoiceCoverage
	VoiceOptions
	Winners
	WormAppearedNotice
	WormTargets

	Count
)
