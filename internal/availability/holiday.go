package availability

import (
	"slices"
	"time"

	"arrakis/internal/apierror"
)

const (
	// maxHolidayDays is the budget for the holidays that have ended within holidayBudgetWindow, or have not ended.
	maxHolidayDays      = 30
	holidayBudgetWindow = 365 * day
	maxHolidayLeadTime  = 365 * day
)

// countDays rounds up, which also bounds the number of stored holidays. The last hour is free, so that a week that
// spans the end of summer time counts as seven days.
func countDays(holiday Period) int {
	return max(1, int((holiday.End.Sub(holiday.Start)-time.Hour-1)/day)+1)
}

// FindPlannedHoliday returns the holiday that is under way or has yet to start, or nil.
func (s Schedule) FindPlannedHoliday(now time.Time) *Period {
	if len(s.Holidays) == 0 || !s.Holidays[len(s.Holidays)-1].End.After(now) {
		return nil
	}
	return new(s.Holidays[len(s.Holidays)-1])
}

// listBudgetedHolidays returns a new slice of the holidays that count towards the budget.
func (s Schedule) listBudgetedHolidays(now time.Time) []Period {
	return slices.DeleteFunc(slices.Clone(s.Holidays), func(holiday Period) bool { return now.Sub(holiday.End) >= holidayBudgetWindow })
}

// CountHolidayDaysLeft returns the part of the budget that is neither used nor planned.
func (s Schedule) CountHolidayDaysLeft(now time.Time) int {
	daysLeft := maxHolidayDays
	for _, holiday := range s.listBudgetedHolidays(now) {
		daysLeft -= countDays(holiday)
	}
	return daysLeft
}

// WithoutHoliday returns s with its planned holiday removed or, if that is under way, ended now.
func (s Schedule) WithoutHoliday(now time.Time) Schedule {
	planned := s.FindPlannedHoliday(now)
	if planned == nil {
		return s
	}
	s.Holidays = slices.Clone(s.Holidays[:len(s.Holidays)-1])
	if planned.Start.Before(now) {
		s.Holidays = append(s.Holidays, Period{Start: planned.Start, End: now})
	}
	return s
}

// WithHoliday returns s with holiday in place of its planned one. A holiday cannot start in the past: an earlier
// start means now, and continues the holiday that is under way.
func (s Schedule) WithHoliday(holiday Period, now time.Time) (Schedule, error) {
	holiday = Period{Start: getLaterTime(holiday.Start, now).UTC(), End: holiday.End.UTC()}
	switch {
	case !holiday.End.After(holiday.Start):
		return s, apierror.Invalid.Errorf("A holiday must end in the future, and after it starts.")
	case holiday.End.Sub(now) > maxHolidayLeadTime:
		return s, apierror.Invalid.Errorf("A holiday must end within %d days from now.", maxHolidayLeadTime/day)
	}
	changed := s.WithoutHoliday(now)
	changed.Holidays = changed.listBudgetedHolidays(now)
	last := len(changed.Holidays) - 1
	if last >= 0 && changed.Holidays[last].End.Equal(holiday.Start) {
		holiday.Start = changed.Holidays[last].Start
		changed.Holidays = changed.Holidays[:last]
	}
	daysLeft := changed.CountHolidayDaysLeft(now)
	if countDays(holiday) > daysLeft {
		return s, apierror.TooMany.Errorf("That holiday takes %d of your %d days a year, and you have %d left.", countDays(holiday), maxHolidayDays, daysLeft)
	}
	changed.Holidays = append(changed.Holidays, holiday)
	return changed, nil
}
