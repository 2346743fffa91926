// Package event declares the kinds of events. A kind that a release has stored is never removed.
package event

import (
	"iter"

	"arrakis/dune/enum"
)

//go:generate go tool stringer -type Kind -linecomment -output names.go

// Kind identifies a kind of event.
type Kind uint16

// Each line comment is the permanent name. The numeric values are never stored.
const (
	None Kind = iota //

	// The kinds that the rules emit.

	AllianceOffered     // alliance-offered
	AllianceRefused     // alliance-refused
	AlliancesEnded      // alliances-ended
	Allied              // allied
	AllyPaid            // ally-paid
	Amal                // amal
	AmalPaid            // amal-paid
	AmbassadorCopied    // ambassador-copied
	AmbassadorPlaced    // ambassador-placed
	AmbassadorReturned  // ambassador-returned
	AmbassadorTriggered // ambassador-triggered
	AmbassadorsDrawn    // ambassadors-drawn
	Answer              // answer
	AnswerVoid          // answer-void
	Arrived             // arrived
	Assassination       // assassination
	Audit               // audit
	AuditPaid           // audit-paid
	Audited             // audited
	Awakened            // awakened
	Battle              // battle
	BattleResult        // battle-result
	Bid                 // bid
	BidPassed           // bid-passed
	BidSealed           // bid-sealed
	BidsVoid            // bids-void
	BlowInStorm         // blow-in-storm
	Bought              // bought
	Bribed              // bribed
	Bureaucrat          // bureaucrat
	CacheAnnounced      // cache-announced
	CachePicked         // cache-picked
	Cancelled           // cancelled
	CaptiveKept         // captive-kept
	CaptiveNamed        // captive-named
	CaptiveReturned     // captive-returned
	Captured            // captured
	CardKept            // card-kept
	CardNamed           // card-named
	CardOffered         // card-offered
	CardRemoved         // card-removed
	CardSeen            // card-seen
	CardShown           // card-shown
	CardsNamed          // cards-named
	CardsPassed         // cards-passed
	CardsSeen           // cards-seen
	Collected           // collected
	CombatantChosen     // combatant-chosen
	Declared            // declared
	DialReduced         // dial-reduced
	DialSealed          // dial-sealed
	Diplomat            // diplomat
	Discarded           // discarded
	DiscardedHidden     // discarded-hidden
	DiscountSwitched    // discount-switched
	Discovered          // discovered
	Discovery           // discovery
	DiscoverySeen       // discovery-seen
	Drew                // drew
	Earned              // earned
	ExtortionReturned   // extortion-returned
	FaceDancer          // face-dancer
	FaceDancerExchanged // face-dancer-exchanged
	FaceDancersDrawn    // face-dancers-drawn
	FaceDancersRenewed  // face-dancers-renewed
	FamilyAtomics       // family-atomics
	Flipped             // flipped
	ForcesLost          // forces-lost
	ForcesSaved         // forces-saved
	Foretold            // foretold
	Gift                // gift
	GiftAnswered        // gift-answered
	HMSMoved            // hms-moved
	Hajr                // hajr
	HandCounted         // hand-counted
	HandSeen            // hand-seen
	Harvester           // harvester
	Income              // income
	IncomeHeld          // income-held
	Inflation           // inflation
	KaramaRate          // karama-rate
	KaramaReturned      // karama-returned
	Lapsed              // lapsed
	LeaderKilled        // leader-killed
	LeaderRefused       // leader-refused
	LeaderRequested     // leader-requested
	LeaderRevival       // leader-revival
	LeaderRevived       // leader-revived
	Leaderless          // leaderless
	LimitRaised         // limit-raised
	LimitWithdrawn      // limit-withdrawn
	Lot                 // lot
	LotReturned         // lot-returned
	LotSeen             // lot-seen
	LotSwapped          // lot-swapped
	LotsDealt           // lots-dealt
	LotsReturned        // lots-returned
	LoyalLeader         // loyal-leader
	Mentat              // mentat
	Mirrored            // mirrored
	MovementPassed      // movement-passed
	Mulligan            // mulligan
	NexusDiscarded      // nexus-discarded
	NexusDrawn          // nexus-drawn
	NexusEnded          // nexus-ended
	NexusNamed          // nexus-named
	NexusPlayed         // nexus-played
	NexusReadied        // nexus-readied
	NexusReshuffled     // nexus-reshuffled
	NoCaptive           // no-captive
	NoCharity           // no-charity
	NoEffect            // no-effect
	NoFieldLent         // no-field-lent
	NoFieldRevealed     // no-field-revealed
	NoFieldShown        // no-field-shown
	Ornithopter         // ornithopter
	Paid                // paid
	Parted              // parted
	PaymentHalved       // payment-halved
	Phase               // phase
	PlanReopened        // plan-reopened
	PlanRevealed        // plan-revealed
	PlanSealed          // plan-sealed
	PlanSeen            // plan-seen
	PlanSight           // plan-sight
	Planetologist       // planetologist
	Played              // played
	PlayedOn            // played-on
	Pledged             // pledged
	PoisonTooth         // poison-tooth
	Predicted           // predicted
	Prescience          // prescience
	PriceSet            // price-set
	PriceShown          // price-shown
	ProbeAnswered       // probe-answered
	PromiseFulfilled    // promise-fulfilled
	PromiseReleased     // promise-released
	Promised            // promised
	Question            // question
	Questioned          // questioned
	Received            // received
	Recovered           // recovered
	Recruits            // recruits
	Refunded            // refunded
	Reinforced          // reinforced
	RequestDropped      // request-dropped
	RequestNamed        // request-named
	Reshuffled          // reshuffled
	ReturnedNamed       // returned-named
	RevivalGranted      // revival-granted
	RevivalStopped      // revival-stopped
	Revived             // revived
	RideGranted         // ride-granted
	Rihani              // rihani
	Robbed              // robbed
	SaleAnnounced       // sale-announced
	Sandtrout           // sandtrout
	Sapho               // sapho
	Seated              // seated
	SentHome            // sent-home
	ShipmentPassed      // shipment-passed
	ShipmentStopped     // shipment-stopped
	Shown               // shown
	SkillAssigned       // skill-assigned
	SkillCaptured       // skill-captured
	SkillHidden         // skill-hidden
	SkillLost           // skill-lost
	Spared              // spared
	SpecialKarama       // special-karama
	SpiceBanker         // spice-banker
	SpiceBlown          // spice-blown
	SpiceCardIgnored    // spice-card-ignored
	SpiceCardSeen       // spice-card-seen
	SpiceCounted        // spice-counted
	SpiceLost           // spice-lost
	SpiceReshuffled     // spice-reshuffled
	SplitAnswered       // split-answered
	SplitProposed       // split-proposed
	StoneBurner         // stone-burner
	StormAdjusted       // storm-adjusted
	StormCardSeen       // storm-card-seen
	StormCardShown      // storm-card-shown
	StormDialed         // storm-dialed
	StormDistance       // storm-distance
	StormMoved          // storm-moved
	StormReshuffled     // storm-reshuffled
	StrongholdCard      // stronghold-card
	StrongholdCopied    // stronghold-copied
	SuboidsAdded        // suboids-added
	SuboidsTraded       // suboids-traded
	TechDealt           // tech-dealt
	TechTaken           // tech-taken
	TechTriggered       // tech-triggered
	TerrorNamed         // terror-named
	TerrorPlaced        // terror-placed
	TerrorReturned      // terror-returned
	TerrorRevealed      // terror-revealed
	TokenUsed           // token-used
	TradeOffered        // trade-offered
	Traitor             // traitor
	TraitorDrawn        // traitor-drawn
	TraitorGivenUp      // traitor-given-up
	TraitorKept         // traitor-kept
	TraitorReturned     // traitor-returned
	TraitorSeen         // traitor-seen
	TraitorsDealt       // traitors-dealt
	TraitorsProbed      // traitors-probed
	TraitorsRedrawn     // traitors-redrawn
	TraitorsSeen        // traitors-seen
	TransportOffered    // transport-offered
	Truthtrance         // truthtrance
	TruthtranceKept     // truthtrance-kept
	Unsold              // unsold
	VidalSetAside       // vidal-set-aside
	VidalTaken          // vidal-taken
	Voice               // voice
	VoteFailed          // vote-failed
	Voted               // voted
	Vouched             // vouched
	WeatherControl      // weather-control
	Withdrew            // withdrew
	Won                 // won
	WorldFreed          // world-freed
	WorldOccupied       // world-occupied
	Worm                // worm
	WormCounted         // worm-counted
	WormIgnored         // worm-ignored
	WormStopped         // worm-stopped
	WorthlessEffect     // worthless-effect

	// The kinds that the table causes. EmittedKinds relies on Undo following those of the rules.

	Undo      // undo
	LastTurn  // last-turn
	Corrected // corrected

	// The kinds of remark in a preview: what a move will cause, and a likely mistake.

	Result  // result
	Warning // warning

	// The kinds that occur only among the lasting effects of a view.

	AllianceOffer    // alliance-offer
	Baliset          // baliset
	BattleLosses     // battle-losses
	CacheLast        // cache-last
	CopiedStronghold // copied-stronghold
	DiscountWithheld // discount-withheld
	EagerSuboids     // eager-suboids
	Extortion        // extortion
	GholaCancelled   // ghola-cancelled
	Grounded         // grounded
	KullWahad        // kull-wahad
	Kulon            // kulon
	LaLaLa           // la-la-la
	NexusFiveForOne  // nexus-five-for-one
	NexusFremenRate  // nexus-fremen-rate
	NexusGuildTerms  // nexus-guild-terms
	NexusThreeMore   // nexus-three-more
	Promoted         // promoted
	TechEarnings     // tech-earnings
	TokenFlight      // token-flight
)

// Count is the number of values, including None.
const Count = len(_Kind_index) - 1

var names = enum.NamesFromStringer[Kind]("kind of event", Count)

// MarshalText returns the permanent name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText parses a permanent name, ignoring letter case and surrounding spaces.
func (k *Kind) UnmarshalText(name []byte) error { return names.Parse(k, name) }

// EmittedKinds yields the kinds that the rules emit.
func EmittedKinds() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for kind := None + 1; kind < Undo; kind++ {
			if !yield(kind) {
				return
			}
		}
	}
}
