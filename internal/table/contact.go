package table

import (
	"log/slog"
	"time"

	"arrakis/internal/availability"
	"arrakis/internal/store"
)

// Contact says when and where a profile is notified. It applies at all tables of the profile.
type Contact struct {
	Schedule          availability.Schedule `json:"schedule,omitzero"`
	ScheduleChangedAt time.Time             `json:"schedule_changed,omitzero"` // zero if the profile has never set one
	DiscordUserID     string                `json:"discord_id,omitempty"`
	// ConfirmedMailAddress is the only address that gets notifications.
	ConfirmedMailAddress string `json:"mail,omitempty"`
	// PushSubscriptions are stored apart, with their devices.
	PushSubscriptions []PushSubscription `json:"-"`
}

// loadContact returns the zero Contact for a guest.
func loadContact(tx *transition, id store.ProfileID) (Contact, error) {
	if id == "" || tx.env.LoadContact == nil {
		return Contact{}, nil
	}
	contact, err := tx.env.LoadContact(id)
	if err != nil {
		tx.addDiagnostic(slog.LevelWarn, "could not load a profile's contact settings", slog.Any("error", err))
	}
	return contact, err
}

// RefreshProfileSchedule copies the schedule of the sender's profile to its seat, after that has changed.
type RefreshProfileSchedule struct{}

func (RefreshProfileSchedule) apply(tx *transition) error {
	return adoptProfileSchedule(tx, tx.senderSeat)
}

// adoptProfileSchedule copies each version of a profile's schedule once. The limits of the seat apply as well as
// those of the profile, so a handover to a new profile gains no time.
func adoptProfileSchedule(tx *transition, seat *Seat) error {
	contact, err := loadContact(tx, seat.ProfileID)
	if err == nil && !contact.ScheduleChangedAt.IsZero() && !contact.ScheduleChangedAt.Equal(seat.AdoptedScheduleTime) {
		seat.AdoptedScheduleTime = contact.ScheduleChangedAt
		replaceSchedule(tx, seat, seat.Availability.Adopt(contact.Schedule, tx.env.Now))
	}
	return err
}

// adoptProfileSchedules refreshes the seats that command has given to a profile. A Tick at a slow table refreshes every
// seat, in case a crash has lost a RefreshProfileSchedule.
func adoptProfileSchedules(tx *transition, command Command) {
	if tx.Status.IsOver() {
		return
	}
	_, isTick := command.(Tick)
	refreshesAll := isTick && tx.Settings.Clock.Pace == SlowPace
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		if seat.ProfileID != "" && (refreshesAll || tx.stateBeforeCommand.FindSeatByProfile(seat.ProfileID) == nil) {
			_ = adoptProfileSchedule(tx, seat) // loadContact logs the error, and the game must go on
		}
	}
}
