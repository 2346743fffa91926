package table

import (
	"time"

	"arrakis/dune/catalog"
)

// setRunningClocks runs the clocks of factions, and stops all others.
func (s *State) setRunningClocks(factions catalog.Factions, now time.Time) {
	for i := range s.Seats {
		seat := &s.Seats[i]
		switch {
		case !factions.Has(seat.Faction):
			s.stopClock(seat, now)
		case !seat.IsClockRunning():
			seat.WaitingSince = now
		}
	}
}

// stopClock stops the clock of seat, and deducts any overtime from its time bank.
func (s *State) stopClock(seat *Seat, now time.Time) {
	deadline := s.getOwnDeadline(seat)
	if !deadline.IsZero() && !s.PromptState.IsWindowOrPause {
		now = s.getNowOrPausedAt(now)
		timeLeft := deadline.Sub(now) - s.getClockSchedule(seat).MeasureAwayTime(now, deadline)
		seat.TimeBank = max(0, min(seat.TimeBank, timeLeft))
	}
	seat.WaitingSince, seat.LastPublicActionAt, seat.ClockOrigin = time.Time{}, time.Time{}, time.Time{}
	seat.IsReminded = false
}

// getNowOrPausedAt returns now, or the start of the pause while the game is paused.
func (s *State) getNowOrPausedAt(now time.Time) time.Time {
	if s.IsPaused() {
		return s.PausedAt
	}
	return now
}

// Deadline returns when seat will time out, or zero if it will not. All seats in a window share the latest of their
// deadlines: an earlier timeout would be unfair to a player who is away, or would reveal who has passed.
func (s *State) Deadline(seat *Seat) time.Time {
	deadline := s.getOwnDeadline(seat)
	if !deadline.IsZero() && s.PromptState.IsWindowOrPause {
		for i := range s.Seats {
			deadline = getLaterTime(deadline, s.getOwnDeadline(&s.Seats[i]))
		}
	}
	return deadline
}

// getOwnDeadline returns when the time of seat is used up, or zero if it has no limit.
func (s *State) getOwnDeadline(seat *Seat) time.Time {
	clock := s.Settings.Clock
	switch {
	case !seat.IsClockRunning() || seat.IsBotControlled() || seat.IsAwayAfterPause || s.IsSolo():
		return time.Time{}
	case clock.MoveSeconds > 0 && s.PromptState.IsWindowOrPause:
		return s.toRealTime(seat, seat.WaitingSince.Add(clock.moveTimeLimit())) // using the time bank would reveal when each seat passed
	case clock.MoveSeconds > 0:
		return s.toRealTime(seat, seat.WaitingSince.Add(clock.moveTimeLimit()+seat.TimeBank))
	case len(s.FactionPickQueue) > 0: // no vote can replace an absent player during the draft
		return s.AbsentFrom(seat)
	}
	return time.Time{}
}

// checkTimeoutOrScheduleTick reports whether seat has run out of time. If it will later, it schedules a Tick.
func checkTimeoutOrScheduleTick(tx *transition, seat *Seat) bool {
	deadline := tx.Deadline(seat)
	return !deadline.IsZero() && tx.checkDeadlineOrScheduleTick(deadline)
}

// applyClockSettings replaces the clock settings, restarts the current prompt and refills every time bank.
func applyClockSettings(s *State, clock Clock, now time.Time) {
	resetPromptStateAndClocks(s, now)
	s.Settings.Clock = clock
	for i := range s.Seats {
		s.Seats[i].TimeBank = clock.initialTimeBank()
	}
}

// listPausableTimes returns the timestamps that a pause postpones.
func listPausableTimes(s *State) []*time.Time {
	times := []*time.Time{&s.PromptState.ReactionDeadline, &s.PromptState.HoldDeadline, &s.PhaseState.Nexus.Deadline}
	for i := range s.Seats {
		times = append(times, &s.Seats[i].WaitingSince, &s.Seats[i].LastPublicActionAt)
	}
	return times
}

// postponeTimes adds delay to each of times that is set.
func postponeTimes(delay time.Duration, times ...*time.Time) {
	for _, t := range times {
		if !t.IsZero() {
			*t = t.Add(delay)
		}
	}
}

// PostponeTimersByDowntime postpones every timer by downtime. It modifies s in place, so s must be newly decoded.
func (s *State) PostponeTimersByDowntime(downtime time.Duration) {
	if !s.IsPaused() { // otherwise resumeGame postpones them by the whole pause
		for i := range s.Seats { // the origin stays, because the nights since then have not moved
			s.Seats[i].ClockOrigin = s.Seats[i].getClockOrigin()
		}
		postponeTimes(downtime, listPausableTimes(s)...)
	}
	for i := range s.Seats {
		postponeTimes(downtime, &s.Seats[i].BecomesHostAt)
	}
	if s.Vote != nil {
		postponeTimes(downtime, &s.Vote.GraceEndsAt, &s.Vote.ExpiresAt)
	}
}
