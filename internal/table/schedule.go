package table

import (
	"cmp"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// maxScheduleLead is how far ahead a table can be scheduled.
const maxScheduleLead = 2 * 366 * 24 * time.Hour

// StartReminderLead is how long before the start time the reminder is sent.
const StartReminderLead = time.Hour

// Schedule is the planned start of a table. The host or a moderator still starts the game.
type Schedule struct {
	StartsAt   time.Time `json:"starts,omitzero"`
	IsReminded bool      `json:"reminded,omitempty"` // the reminder for StartsAt has been queued
	// Revision counts the changes of StartsAt, so that a calendar replaces its earlier copy.
	Revision int `json:"revision,omitempty"`
}

// SetStartTime schedules a lobby, moves it, or removes its start time.
type SetStartTime struct {
	StartsAt time.Time `json:"starts,omitzero" doc:"None removes the start time."`
}

func (SetStartTime) allowModerator() {}

func (c SetStartTime) apply(tx *transition) error {
	if err := cmp.Or(tx.requireHostOrModerator(), tx.requireOpenLobby(), tx.requireChangeableArrangement()); err != nil {
		return err
	}
	if normalizeStartTime(c.StartsAt).Equal(tx.Schedule.StartsAt) {
		return nil
	}
	announceToAttendees(tx, tx.getSenderName()+" has changed the start time.")
	return setStartTime(tx, c.StartsAt)
}

func normalizeStartTime(startsAt time.Time) time.Time { return startsAt.UTC().Truncate(time.Second) }

// setStartTime validates startsAt, which is zero for no start time, and schedules a new reminder.
func setStartTime(tx *transition, startsAt time.Time) error {
	startsAt = normalizeStartTime(startsAt)
	switch {
	case startsAt.IsZero():
	case startsAt.Before(tx.env.Now.Add(-time.Minute)): // the client's form has no seconds
		return apierror.Invalid.Errorf("That start time has passed.")
	case startsAt.After(tx.env.Now.Add(maxScheduleLead)):
		return apierror.Invalid.Errorf("A start time can be at most two years ahead.")
	}
	tx.Schedule = Schedule{StartsAt: startsAt, Revision: tx.Schedule.Revision + 1}
	return nil
}

// advanceSchedule queues the reminder once it is due. Until the start time it also keeps a Tick scheduled,
// which exempts the lobby from [store.Store.DeleteIdleLobbies].
func advanceSchedule(tx *transition) {
	startsAt := tx.Schedule.StartsAt
	if startsAt.IsZero() || tx.Status != store.Lobby {
		return
	}
	tx.checkDeadlineOrScheduleTick(startsAt)
	if !tx.Schedule.IsReminded && tx.checkDeadlineOrScheduleTick(startsAt.Add(-StartReminderLead)) {
		tx.Schedule.IsReminded = true
		announceToAttendees(tx, "The game starts within the hour.")
	}
}

// announceToAttendees posts text, and sends it as a notice to everyone who plans to come, other than the sender.
func announceToAttendees(tx *transition, text string) {
	tx.announce("%s", text)
	for i := range tx.Seats {
		if seat := &tx.Seats[i]; seat != tx.senderSeat {
			notifySeat(tx, seat, text)
		}
	}
	notifyParticipants(tx, tx.ListSeatlessParticipants(), text)
}
