package table

import (
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/availability"
	"arrakis/internal/store"
)

// At a slow table a seat's clock excludes the time that its player is away. Seat.WaitingSince and
// Seat.LastPublicActionAt are on a timeline without that time, which equals real time at the seat's clock origin.

// getClockSchedule returns the schedule that stops the clock of seat. It is empty at a live table.
func (s *State) getClockSchedule(seat *Seat) availability.Schedule {
	if s.Settings.Clock.Pace != SlowPace || !seat.isHumanControlled() {
		return availability.Schedule{}
	}
	return seat.Availability
}

// getClockOrigin returns the time from which away time has yet to be excluded from the running clock of s.
func (s *Seat) getClockOrigin() time.Time {
	if s.ClockOrigin.IsZero() {
		return s.WaitingSince
	}
	return s.ClockOrigin
}

// toRealTime returns when the running clock of seat reaches clockTime.
func (s *State) toRealTime(seat *Seat, clockTime time.Time) time.Time {
	origin := seat.getClockOrigin()
	return s.getClockSchedule(seat).AddAvailableTime(origin, clockTime.Sub(origin))
}

// moveClockOrigin makes the clock of seat equal real time at now, so that its past no longer depends on its schedule.
func (s *State) moveClockOrigin(seat *Seat, now time.Time) {
	if !seat.IsClockRunning() {
		return
	}
	now = s.getNowOrPausedAt(now)
	postponeTimes(s.getClockSchedule(seat).MeasureAwayTime(seat.getClockOrigin(), now), &seat.WaitingSince, &seat.LastPublicActionAt)
	seat.ClockOrigin = now
}

// addTimeForEveryone returns the time by which every human has been available for duration since start.
func (s *State) addTimeForEveryone(start time.Time, duration time.Duration) time.Time {
	end := start.Add(duration)
	for i := range s.Seats {
		end = getLaterTime(end, s.getClockSchedule(&s.Seats[i]).AddAvailableTime(start, duration))
	}
	return end
}

func getLaterTime(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// AwayPeriod is a time in which a seat's clock stands still. It is public.
type AwayPeriod struct {
	availability.Period
	IsHoliday bool `json:"holiday,omitempty" doc:"Otherwise the player is asleep."`
}

// updateAwayPeriods sets each Seat.AwayPeriod to the current or next one. It schedules a Tick for each end, so that
// no secret command is the one that changes a public view.
func updateAwayPeriods(tx *transition) {
	hasClocks := tx.Status == store.Playing || len(tx.FactionPickQueue) > 0
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		schedule := tx.getClockSchedule(seat)
		if !hasClocks || schedule.IsZero() {
			seat.AwayPeriod = AwayPeriod{}
			continue
		}
		if !seat.AwayPeriod.End.After(tx.env.Now) {
			period, _ := schedule.FindNextAwayPeriod(tx.env.Now)
			holiday := schedule.FindPlannedHoliday(tx.env.Now)
			seat.AwayPeriod = AwayPeriod{Period: period, IsHoliday: holiday != nil && holiday.Start.Before(period.End)}
		}
		if !seat.AwayPeriod.End.IsZero() {
			tx.checkDeadlineOrScheduleTick(seat.AwayPeriod.End)
		}
	}
}

func replaceSchedule(tx *transition, seat *Seat, schedule availability.Schedule) {
	tx.moveClockOrigin(seat, tx.env.Now)
	seat.Availability, seat.AwayPeriod = schedule, AwayPeriod{}
	releaseHeldMessages(&tx.State, seat)
}

// SetAvailability replaces the sleeping hours and the planned holiday of the sender's seat.
type SetAvailability struct{ availability.Settings }

func (c SetAvailability) apply(tx *transition) error {
	if tx.Status.IsOver() {
		return apierror.Conflict.Errorf("The game is over.")
	}
	schedule, err := tx.senderSeat.Availability.WithSettings(c.Settings, tx.env.Now)
	if err != nil {
		return err
	}
	replaceSchedule(tx, tx.senderSeat, schedule)
	return nil
}

// GetAvailability returns the settings and the holiday budget of the seat of credential.
func GetAvailability(t *Table, credential store.TokenHash, now time.Time) (availability.Summary, error) {
	seat := t.FindSeatByCredential(credential)
	if seat == nil {
		return availability.Summary{}, errNoSeat
	}
	return seat.Availability.Summarize(now), nil
}
