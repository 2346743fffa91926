// Package counter declares the names of the scoped flags and counters that rules keep. Saves call them marks.
package counter

import "arrakis/dune/enum"

//go:generate go tool stringer -type ID -linecomment -output names.go

// ID identifies a counter.
type ID uint8

// Each line comment is the permanent name. The numeric values are never stored.
const (
	None              ID = iota //
	AmbassadorsPlaced           // ambassadors-placed
	AdvisorsReleased            // advisors-released
	AskedForLeader              // asked-for-leader
	AskingPrice                 // asking-price
	Baliset                     // baliset
	BidFunding                  // bid-funding
	CardOffered                 // card-offered
	CacheLast                   // cache-last
	CalledTraitor               // called-traitor
	Cancelled                   // cancelled
	CardsDealt                  // cards-dealt
	CommissionTaken             // commission-taken
	CopiedDefense               // copied-defense
	CopiedStronghold            // copied-stronghold
	CrossingStorm               // crossing-storm
	Deployable                  // deployable
	Disabled                    // disabled
	DiscountWithheld            // discount-withheld
	DukeLent                    // duke-lent
	EagerSuboids                // eager-suboids
	EnteredStorm                // entered-storm
	EvenedMatch                 // evened-match
	FallenCyborgs               // fallen-cyborgs
	FeeSettled                  // fee-settled
	ForcesRevived               // forces-revived
	Foreseen                    // foreseen
	FreeRevived                 // free-revived
	FullStormLosses             // full-storm-losses
	FundedPayment               // funded-payment
	FundingPledge               // funding-pledge
	GholaCancelled              // ghola-cancelled
	GiftCancelled               // gift-cancelled
	Grounded                    // grounded
	HadCharity                  // had-charity
	Harvested                   // harvested
	HasOrnithopters             // has-ornithopters
	HeldIncome                  // held-income
	HidingOffered               // hiding-offered
	HighBeforeResult            // high-before-result
	HomeBonus                   // home-bonus
	JacurutuDead                // jacurutu-dead
	Joining                     // joining
	JubbaCloak                  // jubba-cloak
	KaramaRate                  // karama-rate
	KullWahad                   // kull-wahad
	Kulon                       // kulon
	LaLaLa                      // la-la-la
	Landed                      // landed
	Landings                    // landings
	LeaderAskedFor              // leader-asked-for
	LeaderRevived               // leader-revived
	Leaderless                  // leaderless
	LeftStormOrder              // left-storm-order
	Levy                        // levy
	LimitRaised                 // limit-raised
	MayRetain                   // may-retain
	MovedIn                     // moved-in
	NewlyAllied                 // newly-allied
	NexusFiveForOne             // nexus-five-for-one
	NexusFremenRate             // nexus-fremen-rate
	NexusGuildTerms             // nexus-guild-terms
	NexusHeld                   // nexus-held
	NexusOverdue                // nexus-overdue
	NexusReadied                // nexus-readied
	NexusThreeMore              // nexus-three-more
	NoFieldLent                 // no-field-lent
	OrnithoptersFixed           // ornithopters-fixed
	Planetologist               // planetologist
	PlansOpen                   // plans-open
	Plundered                   // plundered
	Preparing                   // preparing
	PromisesMade                // promises-made
	Promoted                    // promoted
	Questioned                  // questioned
	RateCard                    // rate-card
	Recruits                    // recruits
	RedTapeUsed                 // red-tape-used
	RevivalGranted              // revival-granted
	RevivalOpen                 // revival-open
	RevivalStopped              // revival-stopped
	RevivedFree                 // revived-free
	SaleCancelled               // sale-cancelled
	Sapho                       // sapho
	SardaukarFed                // sardaukar-fed
	SardaukarHumbled            // sardaukar-humbled
	ShippedInto                 // shipped-into
	SkillHidden                 // skill-hidden
	StayAdvisors                // stay-advisors
	StaysDead                   // stays-dead
	StoneBurnerKills            // stone-burner-kills
	StormActionPlayed           // storm-action-played
	StormAdjusted               // storm-adjusted
	TechEarnings                // tech-earnings
	TechnologyUsed              // technology-used
	ThumperSettled              // thumper-settled
	TleilaxLow                  // tleilax-low
	TokenFlight                 // token-flight
	TransportOffered            // transport-offered
	Undivided                   // undivided
	VidalGuest                  // vidal-guest
	WasGhola                    // was-ghola
	WeatherControlled           // weather-controlled
	Withdrawn                   // withdrawn
	Withdrew                    // withdrew
	WormStopped                 // worm-stopped
)

// Count is the number of values, including None.
const Count = len(_ID_index) - 1

var names = enum.NamesFromStringer[ID]("counter", Count)

// MarshalText returns the permanent name.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText parses a permanent name, ignoring letter case and surrounding spaces.
func (id *ID) UnmarshalText(name []byte) error { return names.Parse(id, name) }
