// Package availability computes when a player is away: in their sleeping hours, or on holiday.
//
// A [Schedule] is an immutable value that enforces its own limits, so that no player can stop a clock indefinitely.
// The current time is always passed in.
package availability

import "time"

// Schedule holds one player's sleeping hours and holidays. The zero value is always available.
type Schedule struct {
	Sleep *SleepingHours `json:"sleep,omitempty"`
	// SleepChangeTimes are the times of the changes that count towards maxSleepChanges, oldest first.
	SleepChangeTimes []time.Time `json:"sleep_changes,omitempty"`
	// Holidays are disjoint and in order. Only the last one can end in the future.
	Holidays []Period `json:"holidays,omitempty"`
}

// Period is a half-open interval of time.
type Period struct {
	Start time.Time `json:"from"`
	End   time.Time `json:"until"`
}

// Contains reports whether Start <= instant < End.
func (p Period) Contains(instant time.Time) bool {
	return !instant.Before(p.Start) && instant.Before(p.End)
}

// IsZero reports whether s holds nothing, not even a history.
func (s Schedule) IsZero() bool {
	return s.Sleep == nil && len(s.SleepChangeTimes) == 0 && len(s.Holidays) == 0
}

// findNextPeriod returns the night or holiday with the earliest start among those that end after instant.
func (s Schedule) findNextPeriod(instant time.Time) (period Period, found bool) {
	period, found = s.Sleep.findNextNight(instant)
	for _, holiday := range s.Holidays {
		if holiday.End.After(instant) && (!found || holiday.Start.Before(period.Start)) {
			return holiday, true
		}
	}
	return period, found
}

// FindNextAwayPeriod returns the period of absence that contains instant, or else the next one. Nights and holidays
// that touch or overlap form one period.
func (s Schedule) FindNextAwayPeriod(instant time.Time) (period Period, found bool) {
	period, found = s.findNextPeriod(instant)
	for found {
		following, hasFollowing := s.findNextPeriod(period.End)
		if !hasFollowing || following.Start.After(period.End) {
			break
		}
		period.End = following.End
	}
	return period, found
}

// AddAvailableTime returns the earliest time by which the player has been available for duration since start.
func (s Schedule) AddAvailableTime(start time.Time, duration time.Duration) time.Time {
	for duration > 0 {
		period, found := s.findNextPeriod(start)
		available := max(0, period.Start.Sub(start))
		if !found || available >= duration {
			break
		}
		start, duration = period.End, duration-available
	}
	return start.Add(duration)
}

// MeasureAwayTime returns how much of the time from start to end the player is away.
func (s Schedule) MeasureAwayTime(start, end time.Time) time.Duration {
	var total time.Duration
	for start.Before(end) {
		period, found := s.findNextPeriod(start)
		if !found || !period.Start.Before(end) {
			break
		}
		total += getEarlierTime(period.End, end).Sub(getLaterTime(period.Start, start))
		start = period.End
	}
	return total
}

// FindWakeTime returns the end of the night that contains instant, or instant if the player is awake.
func (s Schedule) FindWakeTime(instant time.Time) time.Time {
	night, found := s.Sleep.findNextNight(instant)
	if found && night.Contains(instant) {
		return night.End
	}
	return instant
}

// Adopt returns s with the sleeping hours and the planned holiday of source, as far as the limits of s allow.
// The history of s is kept, so that a new source does not reset a limit.
func (s Schedule) Adopt(source Schedule, now time.Time) Schedule {
	changed, err := s.withSleepingHours(source.Sleep, now, maxSleepChanges+1) // the first copy was no change of source
	if err == nil {
		s = changed
	}
	holiday := source.FindPlannedHoliday(now)
	if holiday != nil {
		changed, err = s.WithHoliday(*holiday, now)
		if err == nil {
			return changed
		}
	}
	return s.WithoutHoliday(now)
}

// KeepOnlyHistory returns s without sleeping hours or a planned holiday. What it has used of its limits remains.
func (s Schedule) KeepOnlyHistory(now time.Time) Schedule {
	s.Sleep = nil
	return s.WithoutHoliday(now)
}

func getEarlierTime(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

func getLaterTime(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
