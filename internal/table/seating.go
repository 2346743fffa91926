package table

import (
	"cmp"
	"fmt"

	"arrakis/bot"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// JoinTable takes an empty seat in the lobby, or a seat that a vote has opened during the game.
type JoinTable struct {
	Name      string `json:"name"`
	SeatIndex *int   `json:"seat,omitempty" doc:"By default the first that is free."`
}

func (JoinTable) allowWithoutSeat() {}

func (c JoinTable) apply(tx *transition) error {
	switch {
	case tx.senderSeat != nil:
		return apierror.Conflict.Errorf("You have a seat at this table already.")
	case tx.findSenderModerator() != nil:
		return errModeratorPlays
	case tx.Status.IsOver():
		return apierror.Conflict.Errorf("This table is closed.")
	}
	seat := tx.findSeat(func(s *Seat) bool { return s.IsJoinable() && (c.SeatIndex == nil || *c.SeatIndex == tx.SeatIndex(s)) })
	if seat == nil {
		return apierror.Conflict.Errorf("There is no free seat there, but you can watch.")
	}
	return assignSeat(tx, seat, c.Name)
}

// assignSeat makes the sender the only owner of seat, under name.
func assignSeat(tx *transition, seat *Seat, name string) error {
	participant, err := newSenderParticipant(tx, name)
	if err != nil {
		return err
	}
	removeSenderSignUp(tx)
	if err := requireUniqueName(&tx.State, participant.Name, seat); err != nil {
		return err
	}
	seatParticipant(tx, seat, participant)
	return nil
}

// seatParticipant makes participant the only owner of seat, which keeps only its faction, its clock and its counters.
func seatParticipant(tx *transition, seat *Seat, participant Participant) {
	if tx.Game != nil {
		tx.announce("%s takes over from %s.", participant.Name, seat.Name)
	}
	setBotLevel(tx, seat, "")
	recordDeparture(&tx.State, seat)
	replaceSchedule(tx, seat, seat.Availability.KeepOnlyHistory(tx.env.Now))
	*seat = Seat{
		Name: participant.Name, IsHost: seat.IsHost || tx.findHost() == nil && !tx.IsModerated(),
		Faction: seat.Faction, HasAssignedFaction: seat.HasAssignedFaction, IntrigueFactions: seat.IntrigueFactions, WaitingSince: seat.WaitingSince, ClockOrigin: seat.ClockOrigin, TimeBank: seat.TimeBank, AlwaysAsk: seat.AlwaysAsk,
		LastOrderID: seat.LastOrderID, OfferCountsByRecipient: seat.OfferCountsByRecipient,
		IsSubstituted: seat.IsSubstituted || tx.Status == store.Playing,
		// Otherwise a handover to oneself would reset these.
		IsMuted: seat.IsMuted, ChatQuotaUsed: seat.ChatQuotaUsed, ReportCount: seat.ReportCount,
		Availability: seat.Availability, NextNudgeAt: seat.NextNudgeAt,
	}
	seat.setOwners(participant.Credentials...)
	_ = adoptProfileSchedule(tx, seat) // loadContact logs the error, and a later Tick tries again
	issueDefaultOrders(tx, seat)
	for _, credential := range participant.Credentials {
		restoreMuteFlagAndQuotas(seat, tx.DepartedPlayers, credential)
	}
}

// LeaveTable vacates the sender's seat in the lobby. The host or a moderator may vacate any seat.
// A moderator who names no seat resigns.
type LeaveTable struct {
	SeatIndex *int `json:"seat,omitempty"`
}

func (c LeaveTable) apply(tx *transition) error {
	if tx.findSenderModerator() != nil && c.SeatIndex == nil {
		return resignModerator(tx)
	}
	seat, targetErr := getAuthorizedTargetSeat(tx, c.SeatIndex)
	if err := cmp.Or(targetErr, tx.requireOpenLobby()); err != nil {
		return err
	}
	if seat == tx.senderSeat {
		tx.announce("%s leaves.", seat.Name)
	} else if seat.IsHuman() {
		tx.announce("%s removes %s.", tx.getSenderName(), seat.Name)
	}
	recordDeparture(&tx.State, seat)
	cancelTradeRequests(&tx.State, seat)
	if seat.HasAssignedFaction {
		*seat = Seat{Faction: seat.Faction, HasAssignedFaction: true}
	} else {
		*seat = Seat{}
	}
	appointHostOrCloseLobby(tx)
	return nil
}

// appointHostOrCloseLobby finds a host for a lobby that nobody runs, and closes it if nobody is left.
func appointHostOrCloseLobby(tx *transition) {
	if tx.IsModerated() || tx.findHost() != nil {
		return
	}
	if nextHost := cmp.Or(findHostCandidate(&tx.State), tx.findSeat((*Seat).IsHuman)); nextHost != nil {
		transferHostRole(tx, nextHost)
		return
	}
	promoteWaitingList(tx)
	if tx.findHost() == nil {
		tx.Status = store.Closed
	}
}

// AddBot seats a bot in the lobby, or changes its level.
type AddBot struct {
	Level     bot.Level `json:"level"`
	SeatIndex *int      `json:"seat,omitempty" doc:"By default every empty seat."`
}

func (c AddBot) apply(tx *transition) error {
	if err := cmp.Or(tx.requireHostOrModerator(), tx.requireOpenLobby(), normalizeBotLevel(&c.Level)); err != nil {
		return err
	}
	if c.SeatIndex == nil {
		fillEmptySeats(&tx.State, c.Level)
		return nil
	}
	seat, err := tx.getSeatAt(*c.SeatIndex)
	if err != nil {
		return err
	}
	if seat.IsHuman() {
		return apierror.Conflict.Errorf("%s sits there.", seat.Name)
	}
	seatBot(&tx.State, *c.SeatIndex, c.Level)
	return nil
}

func fillEmptySeats(s *State, level bot.Level) {
	for i := range s.Seats {
		if s.Seats[i].isEmpty() {
			seatBot(s, i, level)
		}
	}
}

func seatBot(s *State, index int, level bot.Level) {
	s.Seats[index].Name = fmt.Sprintf("Bot %d", index+1)
	s.Seats[index].BotLevel = level
}
