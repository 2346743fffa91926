// Package state holds the flat state of a game, which is a plain value, and the queries on it that need no rule hooks.
package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// The size of the printed game, and the limits that settings can reach (HOUSE-39, HOUSE-45).
const (
	PrintedSeatCount = 6
	PrintedLastTurn  = 10
	MaxSeats         = 12
	MaxLastTurn      = 20
)

// State holds the position of every piece. It refers to no mutable memory, so an assignment makes an independent copy.
type State struct {
	SharedState
	BiddingState
	Battle Battle

	Seated    catalog.Factions
	SeatCount int
	Players   [MaxSeats]Player // in rising sector order
	// Set by AddSeat. The arrays are indexed by faction; their length is a power of two to avoid bounds checks.
	seatNumbers      [16]uint8 // index in Players, plus 1
	reserveLocations [16][2]board.Location
	homeworlds       board.Territories
	// Derived from the rules and the seats by InitDerivedFields.
	allCards    catalog.Cards
	allLeaders  catalog.Leaders
	stormOrders [board.NumSectors + 1]SeatOrder

	Spice [board.NumLocations]uint8
	// parentByNestedIndex holds the location that each nested territory borders. SetParentLocation derives the two sets from it.
	parentByNestedIndex              [board.NumNested]board.Location
	parentLocations, nestedLocations board.Locations

	DeadLeaderSet           catalog.Leaders
	DeathCounts             [catalog.NumLeaders]uint8
	CapturedFrom            [catalog.NumLeaders]catalog.Faction // the faction that a captured leader returns to
	LeaderBattleTerritories [catalog.NumLeaders]board.Territory // in this Battle phase
	SkillByLeader           [catalog.NumLeaders]catalog.Skill

	// RevivableLeaders is the subset of DeadLeaderSet that REVIVE-5 allows to be revived.
	RevivableLeaders catalog.Leaders

	HomeworldOccupiers [board.NumTerritories]catalog.Faction
	DiscoveryPositions [catalog.NumDiscoveries]TokenPosition

	PublicKnowledge PublicKnowledge
	DecisionCount   int // the number of decisions that have waited so far; public, and the source of prompt IDs
}

// InitDerivedFields computes the fields that depend on the rules and the seats. Call it after the last AddSeat.
func (s *State) InitDerivedFields() {
	s.allLeaders = s.computeAllLeaders()
	s.allCards = s.TreacheryDeckList()
	if s.findFaction(func(sheet *catalog.Sheet) bool { return sheet.HasCache }) != 0 {
		s.allCards = s.allCards.Plus(catalog.RicheseCache())
	}
	for sector := range s.stormOrders {
		s.stormOrders[sector] = s.computeOrderAfter(sector)
	}
	for p := range s.AllPlayers() {
		p.recomputeOccupancy()
	}
}

// SharedState is the part of a State that positions and saves store unchanged.
type SharedState struct {
	Rules   catalog.Options  `json:"rules,omitzero"`
	Turn    int              `json:"turn,omitzero"`
	Phase   catalog.Phase    `json:"phase"`
	Winners catalog.Factions `json:"winners,omitzero"`
	// StoredWinReason is 0 in a game that release 1.0 finished, so read it with phase.WinReasonOf.
	StoredWinReason catalog.WinReason `json:"win_reason,omitzero"`

	Settings

	StormSector         int                `json:"storm,omitzero"`
	StormDialers        catalog.Factions   `json:"storm_dialers,omitzero"`
	StormCard           catalog.StormCard  `json:"storm_card,omitzero"` // the top card of the Storm deck, once it is determined
	StormDiscards       catalog.StormCards `json:"storm_discard,omitzero"`
	ShieldWallDestroyed bool               `json:"shield_wall_destroyed,omitzero"`

	Deck         enum.Pile[catalog.Card] `json:"treachery_deck,omitzero"`
	Discards     catalog.Cards           `json:"treachery_discard,omitzero"`
	RemovedCards catalog.Cards           `json:"treachery_removed,omitzero"`

	SpiceDeck          SpicePile                   `json:"spice_deck,omitzero"`
	SpiceDiscardA      SpicePile                   `json:"spice_discard,omitzero"`
	SpiceDiscardB      SpicePile                   `json:"spice_discard_b,omitzero"`
	LastBlowA          board.Territory             `json:"last_blow,omitzero"` // while a reshuffle has left the pile without one; no rule reads it
	LastBlowB          board.Territory             `json:"last_blow_b,omitzero"`
	SetAsideSpiceCards SpicePile                   `json:"spice_aside,omitzero"` // turn 1's worms
	RemovedSpiceCards  enum.Set[catalog.SpiceCard] `json:"spice_removed,omitzero"`
	WormsSeen          int                         `json:"worms_seen,omitzero"` // up to MaxWormsSeen (HOUSE-2)
	SandtroutWaiting   bool                        `json:"sandtrout_waiting,omitzero"`

	TraitorDeck  catalog.Leaders         `json:"traitor_deck,omitzero"`
	SkillDeck    enum.Set[catalog.Skill] `json:"skill_deck,omitzero"`
	NexusDeck    catalog.Factions        `json:"nexus_deck,omitzero"`
	NexusDiscard catalog.Factions        `json:"nexus_discard,omitzero"`

	DukeVidalStatus     string                      `json:"duke_vidal,omitzero" enum:"set-aside,this-turn,dead"`
	AtomicsAftermath    board.Territory             `json:"atomics_aftermath,omitzero"`
	RevealedDiscoveries enum.Set[catalog.Discovery] `json:"revealed_discoveries,omitzero"`
	NewDiscoveries      enum.Set[catalog.Discovery] `json:"new_discoveries,omitzero"`
}

// SpicePile is an ordered pile of Spice cards.
type SpicePile = enum.Pile[catalog.SpiceCard]

// The values of SharedState.DukeVidal. It is empty while he is held, or dead, like any other leader.
const (
	VidalSetAside = "set-aside"
	VidalThisTurn = "this-turn"
	VidalDead     = "dead"
)

// AllCards returns every Treachery card of this game, wherever it is.
func (s *State) AllCards() catalog.Cards { return s.allCards }

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Phase == catalog.GameOver }

// UsesOption reports whether an option is switched on.
func (s *State) UsesOption(o catalog.Option) bool { return s.Rules.Has(o) }

// IsAdvanced reports whether this is the Advanced game.
func (s *State) IsAdvanced() bool { return s.Rules.Has(catalog.Advanced) }

// MaxWormsSeen is the number of worms that makes the Shield Wall a stronghold, at which WormsSeen stops (HOUSE-2).
const MaxWormsSeen = 4
