package table

import (
	"time"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/availability"
	"arrakis/internal/store"
)

// Seat is the stored state of one player: a human, a bot, or nobody yet.
type Seat struct {
	Name     string          `json:"name,omitempty"`
	Faction  catalog.Faction `json:"faction,omitzero"`
	BotLevel bot.Level       `json:"level,omitempty" enum:"random,gentle,easy,medium,hard,brutal"` // set while a bot makes the moves
	IsHost   bool            `json:"host,omitempty"`
	IsReady  bool            `json:"ready,omitempty"`
	IsMuted  bool            `json:"muted,omitempty"`

	// IntrigueFactions holds the two factions that it was dealt, and then its sealed choice. It is secret.
	IntrigueFactions catalog.Factions `json:"intrigue,omitzero"`
	RequestedFaction catalog.Faction  `json:"asks_for,omitzero"` // in exchange for its own

	HasAssignedFaction bool `json:"assigned,omitempty"` // only a moderator can change Faction

	BecomesHostAt time.Time `json:"host_from,omitzero"` // set while it requests to be the host

	HasTimedOut       bool `json:"absent,omitempty"`      // and has not acted publicly since
	IsAwayAfterPause  bool `json:"away,omitempty"`        // has not acted publicly since a long pause, so it has no deadline
	IsReplacedByBot   bool `json:"replaced,omitempty"`    // a vote or the operator gave it to a bot
	IsOpenToNewPlayer bool `json:"open,omitempty"`        // a new player may take it during the game
	IsSubstituted     bool `json:"substituted,omitempty"` // it has changed owner during the game

	ProfileID    store.ProfileID   `json:"profile,omitempty"` // all its devices hold the seat
	DeviceHashes []store.TokenHash `json:"devices,omitempty"` // of guests
	RecoveryHash store.TokenHash   `json:"recovery,omitempty"`
	HandoverHash store.TokenHash   `json:"handover,omitempty"`
	ReissueHash  store.TokenHash   `json:"reissue,omitempty"` // of the operator's single-use link
	APITokenHash store.TokenHash   `json:"token,omitempty"`

	ReissueExpiresAt time.Time    `json:"reissue_until,omitzero"`
	Delegations      []Delegation `json:"delegations,omitempty"`

	WaitingSince       time.Time     `json:"since,omitzero"` // set while its clock runs
	LastPublicActionAt time.Time     `json:"heard,omitzero"` // its latest public action since WaitingSince
	TimeBank           time.Duration `json:"bank,omitempty"`
	ClockOrigin        time.Time     `json:"clock_origin,omitzero"` // see getClockOrigin

	Availability        availability.Schedule `json:"availability,omitzero"`
	AdoptedScheduleTime time.Time             `json:"adopted,omitzero"` // the Contact.ScheduleChangedAt that Availability follows
	AwayPeriod          AwayPeriod            `json:"away_period,omitzero"`

	IsReminded        bool               `json:"told,omitempty"` // a reminder has been sent since WaitingSince
	PushSubscriptions []PushSubscription `json:"push,omitempty"`
	DiscordUserID     string             `json:"discord_id,omitempty"`
	NextNudgeAt       time.Time          `json:"next_nudge,omitzero"`

	Notepad Notepad       `json:"notepad,omitzero"`
	Address AddressDigest `json:"address,omitempty"` // of its latest command

	LastMoveNumber     int `json:"last_step,omitempty"` // of its human's latest public move
	AutomaticMoveCount int `json:"tries,omitempty"`     // by its bot or orders, at the current prompt
	LastOrderID        int `json:"issued,omitempty"`
	ChatQuotaUsed      int `json:"said,omitempty"`
	ReportCount        int `json:"reports,omitempty"`

	// StandingOrderMoveNumber is the number of its latest move in this phase if an order played that move, and otherwise 0.
	StandingOrderMoveNumber int `json:"order_step,omitempty"`

	// OfferCountsByRecipient numbers its offers, by recipient. A single counter would reveal the offers made to others.
	OfferCountsByRecipient []int `json:"offered,omitempty"`

	// PartnerMemory is set for a bot that has a human ally. Only that ally may learn any of it.
	PartnerMemory partner.Memory `json:"partner,omitzero"`

	Hold              HoldState       `json:"hold,omitzero" enum:"armed,holding"`
	Orders            autoplay.Orders `json:"orders,omitempty"`
	AlwaysAsk         bool            `json:"always_ask,omitempty"`
	AlwaysAskNextTurn bool            `json:"will_ask,omitempty"`
}

func (s *Seat) isEmpty() bool { return s.Name == "" }

// IsJoinable reports whether a new player can take the seat.
func (s *Seat) IsJoinable() bool { return s.isEmpty() || s.IsOpenToNewPlayer }

// IsHuman reports whether a human owns the seat, even if a bot makes its moves.
func (s *Seat) IsHuman() bool { return len(s.DeviceHashes) > 0 || s.ProfileID != "" }

// IsBotControlled reports whether a bot makes the seat's moves.
func (s *Seat) IsBotControlled() bool { return s.BotLevel != "" }

// IsClockRunning reports whether the table publicly waits for the seat.
func (s *Seat) IsClockRunning() bool { return !s.WaitingSince.IsZero() }

func (s *Seat) isHumanControlled() bool { return s.IsHuman() && !s.IsBotControlled() }

// ListCredentials returns the credentials of the devices, the profile and the API token that can play the seat.
func (s *Seat) ListCredentials() []store.TokenHash {
	if s.APITokenHash == "" {
		return s.listOwners()
	}
	return appendCopy(s.listOwners(), s.APITokenHash)
}

func (s *Seat) requireHost() error {
	if !s.IsHost {
		return apierror.Forbidden.Errorf("Only the host can do that.")
	}
	return nil
}
