package availability_test

import (
	"strings"
	"testing"
	"time"

	"arrakis/internal/availability"
)

const day = 24 * time.Hour

func parseUTC(text string) time.Time {
	parsed, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		panic(err)
	}
	return parsed
}

func newSleeper(zone, start, end string) availability.Schedule {
	return availability.Schedule{Sleep: &availability.SleepingHours{Zone: zone, Start: start, End: end}}
}

func assertErrorContains(t *testing.T, err error, expected string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("error: actual %v, expected one with %q", err, expected)
	}
}

func TestNightsFollowTheWallClock(t *testing.T) {
	for name, test := range map[string]struct {
		schedule            availability.Schedule
		instant, start, end string // UTC
	}{
		"winter":                          {newSleeper("Europe/Berlin", "23:00", "07:00"), "2027-01-10 12:00", "2027-01-10 22:00", "2027-01-11 06:00"},
		"after midnight":                  {newSleeper("Europe/Berlin", "23:00", "07:00"), "2027-01-11 03:00", "2027-01-10 22:00", "2027-01-11 06:00"},
		"7 hours as summer time starts":   {newSleeper("Europe/Berlin", "23:00", "07:00"), "2027-03-27 12:00", "2027-03-27 22:00", "2027-03-28 05:00"},
		"9 hours as summer time ends":     {newSleeper("Europe/Berlin", "23:00", "07:00"), "2027-10-30 12:00", "2027-10-30 21:00", "2027-10-31 06:00"},
		"New York changes on another day": {newSleeper("America/New_York", "00:30", "08:00"), "2027-03-13 20:00", "2027-03-14 05:30", "2027-03-14 12:00"},
		"a change of half an hour":        {newSleeper("Australia/Lord_Howe", "23:00", "07:00"), "2027-10-02 00:00", "2027-10-02 12:30", "2027-10-02 20:00"},
		"a night that is skipped":         {newSleeper("Europe/Berlin", "02:00", "03:00"), "2027-03-27 12:00", "2027-03-29 00:00", "2027-03-29 01:00"},
	} {
		actual, _ := test.schedule.FindNextAwayPeriod(parseUTC(test.instant))
		if expected := (availability.Period{Start: parseUTC(test.start), End: parseUTC(test.end)}); actual != expected {
			t.Errorf("%s: actual %v, expected %v", name, actual, expected)
		}
	}
}

func TestAvailableTimeAgreesWithCountingMinutes(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	for _, start := range []time.Time{parseUTC("2027-03-25 23:30"), parseUTC("2027-10-28 10:00")} {
		schedule := newSleeper("Europe/Berlin", "23:00", "07:00")
		holiday := availability.Period{Start: start.Add(4 * day), End: start.Add(5*day + 14*time.Hour)}
		schedule.Holidays = []availability.Period{holiday}
		var available time.Duration
		for instant := start; instant.Before(start.Add(8 * day)); instant = instant.Add(time.Minute) {
			if actual, expected := schedule.MeasureAwayTime(start, instant), instant.Sub(start)-available; actual != expected {
				t.Fatalf("away time until %v: actual %v, expected %v", instant, actual, expected)
			}
			hour := instant.In(berlin).Hour()
			if hour >= 23 || hour < 7 || holiday.Contains(instant) {
				continue
			}
			available += time.Minute
			if actual, expected := schedule.AddAvailableTime(start, available), instant.Add(time.Minute); !actual.Equal(expected) {
				t.Fatalf("%v after %v: actual %v, expected %v", available, start, actual, expected)
			}
		}
	}
}

func TestSleepingHoursAreValidatedAndLimited(t *testing.T) {
	now := parseUTC("2027-01-10 12:00")
	for expected, invalid := range map[string]availability.Schedule{
		`"Mars/Olympus" is not a time zone`:    newSleeper("Mars/Olympus", "23:00", "07:00"),
		`"Local" is not a time zone`:           newSleeper("Local", "23:00", "07:00"),
		`"" is not a time zone`:                newSleeper("", "23:00", "07:00"),
		`"Europe//Berlin" is not a time zone`:  newSleeper("Europe//Berlin", "23:00", "07:00"),
		`"25:00" is not a time of day`:         newSleeper("UTC", "25:00", "07:00"),
		"to 12 hours; 19:00 to 07:01 does not": newSleeper("UTC", "19:00", "07:01"),
		"to 12 hours; 07:00 to 07:00 does not": newSleeper("UTC", "07:00", "07:00"),
	} {
		_, err := availability.Schedule{}.WithSleepingHours(invalid.Sleep, now)
		assertErrorContains(t, err, expected)
	}

	var schedule availability.Schedule
	for _, start := range []string{"20:00", "21:00", "22:00", " 1:00 ", "01:00"} { // the last one changes nothing
		changed, err := schedule.WithSleepingHours(newSleeper(" America/New York", start, "7:00").Sleep, now)
		if err != nil {
			t.Fatal(err)
		}
		schedule = changed
	}
	if expected := newSleeper("America/New_York", "01:00", "07:00").Sleep; *schedule.Sleep != *expected {
		t.Errorf("normalized hours: actual %v, expected %v", schedule.Sleep, expected)
	}
	schedule, _ = schedule.WithSleepingHours(nil, now)
	otherZone := newSleeper("Asia/Tokyo", "01:00", "07:00")
	_, err := schedule.WithSleepingHours(otherZone.Sleep, now.Add(30*day-time.Second))
	assertErrorContains(t, err, "again on 9 February at 12:00 UTC")
	adopted := schedule.Adopt(otherZone, now).Adopt(newSleeper("UTC", "01:00", "07:00"), now)
	if *adopted.Sleep != *otherZone.Sleep {
		t.Errorf("hours after two adoptions: actual %v, expected those of the first", adopted.Sleep)
	}
	if _, err := schedule.WithSleepingHours(otherZone.Sleep, now.Add(30*day)); err != nil {
		t.Error(err)
	}
}

func TestHolidayBudget(t *testing.T) {
	now := parseUTC("2027-01-10 12:00")
	var schedule availability.Schedule
	planHoliday := func(startOffset, endOffset time.Duration) (err error) {
		schedule, err = schedule.WithHoliday(availability.Period{Start: now.Add(startOffset), End: now.Add(endOffset)}, now)
		return err
	}
	assertDaysLeft := func(label string, err error, expected int) {
		t.Helper()
		if actual := schedule.CountHolidayDaysLeft(now); actual != expected || err != nil {
			t.Errorf("days left %s: actual %d (error %v), expected %d", label, actual, err, expected)
		}
	}
	assertDaysLeft("after planning a week with 25 hours in one day", planHoliday(day, 8*day+time.Hour), 23)
	assertDaysLeft("after replacing it with one that starts in the past", planHoliday(-5*day, 10*day), 20)
	now = now.Add(36 * time.Hour)
	assertDaysLeft("after extending it", planHoliday(0, 10*day+12*time.Hour), 18)
	schedule = schedule.WithoutHoliday(now)
	assertDaysLeft("after ending it early", nil, 28)
	now = now.Add(day)
	assertErrorContains(t, planHoliday(0, 29*day), "you have 28 left")
	assertErrorContains(t, planHoliday(-2*day, -day), "must end in the future")
	assertErrorContains(t, planHoliday(400*day, 401*day), "within 365 days")
	assertDaysLeft("after taking the rest", planHoliday(0, 28*day), 0)
	now = now.Add(29 * day)
	unusedBudget := availability.Schedule{Holidays: []availability.Period{{Start: now, End: now.Add(day)}}}
	if schedule.Adopt(unusedBudget, now).FindPlannedHoliday(now) != nil {
		t.Error("Adopt ignored the budget")
	}
	now = now.Add(365 * day)
	assertDaysLeft("a year later", schedule.Validate(), 30)
}
