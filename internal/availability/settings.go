package availability

import (
	"cmp"
	"time"

	"arrakis/internal/apierror"
)

// Settings is the part of a Schedule that its owner chooses.
type Settings struct {
	Sleep   *SleepingHours `json:"sleep,omitempty" doc:"None removes the sleeping hours."`
	Holiday *Period        `json:"holiday,omitempty" doc:"The holiday that is planned or under way. None cancels or ends it."`
}

// Summary is what its owner sees of a Schedule.
type Summary struct {
	Settings
	HolidayDaysLeft int `json:"holiday_days_left"`
}

// Summarize returns the settings of s and its remaining budget.
func (s Schedule) Summarize(now time.Time) Summary {
	return Summary{Sleep: s.Sleep, Holiday: s.FindPlannedHoliday(now), HolidayDaysLeft: s.CountHolidayDaysLeft(now)}
}

// WithSettings returns s with both settings replaced, or an error if either is refused.
func (s Schedule) WithSettings(settings Settings, now time.Time) (Schedule, error) {
	changed, err := s.WithSleepingHours(settings.Sleep, now)
	switch {
	case err != nil:
		return s, err
	case settings.Holiday == nil:
		return changed.WithoutHoliday(now), nil
	}
	return changed.WithHoliday(*settings.Holiday, now)
}

// Validate returns an error if s, which comes from a file, could not result from changes.
func (s Schedule) Validate() error {
	var sleepErr error
	if s.Sleep != nil {
		_, sleepErr = s.Sleep.normalize()
	}
	var previousEnd time.Time
	dayCount := 0
	for _, holiday := range s.Holidays {
		dayCount += countDays(holiday)
		if holiday.Start.Before(previousEnd) || !holiday.End.After(holiday.Start) || dayCount > maxHolidayDays {
			return cmp.Or(sleepErr, apierror.Invalid.Errorf("Holidays must be in order, and have at most %d days in all.", maxHolidayDays))
		}
		previousEnd = holiday.End
	}
	return sleepErr
}
