package tableview

import (
	"time"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// PublicTable is what every viewer sees of a table.
type PublicTable struct {
	ID               string         `json:"id"`
	InvitationCode   string         `json:"code"`
	Status           store.Status   `json:"status" enum:"lobby,playing,finished,closed,archived"`
	Settings         table.Settings `json:"settings"`
	Seats            []PublicSeat   `json:"seats"`
	FactionPickQueue []int          `json:"draft,omitempty" doc:"The seats still to pick a faction, next first. Under Intrigue they all pick at once."`
	AreFactionsDealt bool           `json:"dealt,omitempty" doc:"The lobby is open again after the deal, for trades."`
	MoveNumber       int            `json:"step" doc:"The moves so far that everyone saw."`
	PausedAt         time.Time      `json:"paused,omitzero" doc:"When the clocks stopped."`
	FreezeReason     string         `json:"frozen,omitempty" doc:"Why only the operator can resume."`
	Window           *OpenWindow    `json:"stop,omitempty"`
	Vote             *table.Vote    `json:"vote,omitempty"`
	IsRated          bool           `json:"rated,omitempty" doc:"The game counts for ratings. In the lobby: it would if it started now."`
	RatingObstacle   string         `json:"unrated_because,omitempty" doc:"Why a lobby that asks for a rated game would start an unrated one."`
	HasWebhook       bool           `json:"webhook,omitempty" doc:"The table has a webhook of its own."`
	RematchID        string         `json:"rematch,omitempty" doc:"The id of the table that follows this one."`
	Organization

	CustomStart *table.CustomStartSummary `json:"custom_start,omitempty" doc:"The game starts from a position. It is unrated, and its rules, factions and seats are fixed."`
}

// PublicSeat is what every viewer sees of a seat. An empty seat has no name.
type PublicSeat struct {
	Name              string          `json:"name,omitempty"`
	Faction           catalog.Faction `json:"faction,omitzero"`
	BotLevel          bot.Level       `json:"level,omitempty" doc:"Set while a bot makes its moves."`
	IsHuman           bool            `json:"person,omitempty"`
	IsHost            bool            `json:"host,omitempty"`
	IsReady           bool            `json:"ready,omitempty"`
	IsMuted           bool            `json:"muted,omitempty"`
	IsOpenToNewPlayer bool            `json:"open,omitempty" doc:"A newcomer may take it."`

	RequestedFaction catalog.Faction `json:"asks_for,omitzero" doc:"The faction that it asks for in exchange for its own."`

	HasAssignedFaction bool `json:"assigned,omitempty" doc:"Only a moderator can change its faction."`

	BecomesHostAt time.Time `json:"host_from,omitzero" doc:"When it becomes the host, unless someone refuses."`

	IsClockRunning bool      `json:"waiting,omitempty"`
	Deadline       time.Time `json:"deadline,omitzero" doc:"When the default move will be played."`
	BankSeconds    int       `json:"bank_seconds,omitempty"`
	AbsentFrom     time.Time `json:"absent_from,omitzero" doc:"From when a vote may give the seat away."`
	AlwaysAsk      bool      `json:"always_ask,omitempty"`

	AwayPeriod  table.AwayPeriod `json:"away,omitzero" doc:"The present or next time in which its clock stands still."`
	NextNudgeAt time.Time        `json:"nudge_from,omitzero" doc:"From when it can be nudged again."`
}

// OpenWindow is a window or pause that the table will close.
type OpenWindow struct {
	ClosesAt        time.Time     `json:"until,omitzero" doc:"The end of the beat or the Hold. Missing while people are asked."`
	IsHeld          bool          `json:"held,omitempty"`
	FollowingPowers []table.Power `json:"then,omitempty" doc:"Powers that will follow without a beat of their own, unless someone holds."`
}

func newPublicTable(s *table.State, id, code string) *PublicTable {
	public := &PublicTable{
		ID: id, InvitationCode: code, Status: s.Status, Settings: s.Settings, Seats: make([]PublicSeat, len(s.Seats)),
		FactionPickQueue: s.FactionPickQueue, AreFactionsDealt: s.AreFactionsDealt, MoveNumber: s.MoveNumber, PausedAt: s.PausedAt, FreezeReason: s.FreezeReason,
		Window: newOpenWindow(s), HasWebhook: s.Webhook.URL != "", Vote: s.Vote, RematchID: s.RematchID,
		IsRated: s.IsRated(), RatingObstacle: s.DescribeRatingObstacle(),
		Organization: newOrganization(s),
	}
	if s.CustomStart != nil {
		public.CustomStart = &s.CustomStart.CustomStartSummary
	}
	for i := range s.Seats {
		public.Seats[i] = newPublicSeat(s, &s.Seats[i])
	}
	return public
}

func newPublicSeat(s *table.State, seat *table.Seat) PublicSeat {
	return PublicSeat{
		Name: seat.Name, Faction: seat.Faction, RequestedFaction: seat.RequestedFaction, BotLevel: seat.BotLevel, IsHuman: seat.IsHuman(),
		IsHost: seat.IsHost, IsReady: seat.IsReady, IsMuted: seat.IsMuted, IsOpenToNewPlayer: seat.IsOpenToNewPlayer, BecomesHostAt: seat.BecomesHostAt,
		IsClockRunning: seat.IsClockRunning(), Deadline: s.Deadline(seat), BankSeconds: int(seat.TimeBank.Seconds()),
		AwayPeriod: seat.AwayPeriod, NextNudgeAt: seat.NextNudgeAt,
		AbsentFrom: s.AbsentFrom(seat), AlwaysAsk: seat.AlwaysAsk, HasAssignedFaction: seat.HasAssignedFaction,
	}
}

// newOpenWindow returns nil if the prompt is a decision.
func newOpenWindow(s *table.State) *OpenWindow {
	prompt := &s.PromptState
	switch {
	case !prompt.IsWindowOrPause:
		return nil
	case !prompt.HoldDeadline.IsZero():
		return &OpenWindow{ClosesAt: s.GetHoldEnd(), IsHeld: true}
	default:
		return &OpenWindow{ClosesAt: prompt.ReactionDeadline, FollowingPowers: prompt.FollowingPowers}
	}
}
