package availability

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a container or a Windows host may have no zone database

	"arrakis/internal/apierror"
)

const (
	day = 24 * time.Hour
	// maxSleepDuration is by the wall clock, so one night a year may be an hour longer.
	maxSleepDuration = 12 * time.Hour
	// maxSleepChanges in each sleepChangeWindow prevents a player from moving the night ahead of the clock.
	maxSleepChanges   = 4
	sleepChangeWindow = 30 * day
)

// SleepingHours is a daily interval by the wall clock of a time zone.
type SleepingHours struct {
	Zone  string `json:"zone" doc:"An IANA time zone, such as Europe/Berlin."`
	Start string `json:"from" doc:"A local time of day, such as 23:00."`
	End   string `json:"until" doc:"At most 12 hours later."`
}

var zoneNamePattern = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*){0,2}$`)

// locationsByName caches time.LoadLocation, which reads and parses a file. It holds valid names only.
var locationsByName sync.Map

func loadLocation(name string) (*time.Location, error) {
	if cached, ok := locationsByName.Load(name); ok {
		return cached.(*time.Location), nil
	}
	location, err := time.LoadLocation(name)
	// LoadLocation also accepts "", the server's own zone, and any spelling of a file's path.
	if err != nil || name == "Local" || !zoneNamePattern.MatchString(name) {
		return nil, apierror.Invalid.Errorf("%.60q is not a time zone. Use a name such as Europe/Berlin.", name)
	}
	locationsByName.Store(name, location)
	return location, nil
}

// parseTimeOfDay returns the wall-clock time since midnight.
func parseTimeOfDay(text string) (time.Duration, error) {
	parsed, err := time.Parse("15:04", text)
	if err != nil {
		return 0, apierror.Invalid.Errorf("%.20q is not a time of day. Write it like 23:00.", text)
	}
	return time.Duration(parsed.Hour())*time.Hour + time.Duration(parsed.Minute())*time.Minute, nil
}

// parseTimes returns the zone, the start as time since midnight, and the duration by the wall clock.
func (h SleepingHours) parseTimes() (location *time.Location, start, duration time.Duration, err error) {
	location, zoneErr := loadLocation(h.Zone)
	start, startErr := parseTimeOfDay(h.Start)
	end, endErr := parseTimeOfDay(h.End)
	err = cmp.Or(zoneErr, startErr, endErr)
	duration = (end - start + day) % day
	if err == nil && (duration == 0 || duration > maxSleepDuration) {
		err = apierror.Invalid.Errorf("Sleeping hours must last from a minute to %.0f hours; %s to %s does not.", maxSleepDuration.Hours(), h.Start, h.End)
	}
	return location, start, duration, err
}

// normalize returns h in its canonical spelling.
func (h SleepingHours) normalize() (SleepingHours, error) {
	h = SleepingHours{Zone: strings.ReplaceAll(strings.TrimSpace(h.Zone), " ", "_"), Start: strings.TrimSpace(h.Start), End: strings.TrimSpace(h.End)}
	_, start, duration, err := h.parseTimes()
	format := func(offset time.Duration) string {
		return fmt.Sprintf("%02d:%02d", offset%day/time.Hour, offset%time.Hour/time.Minute)
	}
	h.Start, h.End = format(start), format(start+duration)
	return h, err
}

// findNextNight returns the first night that ends after instant. It finds none if h is nil or invalid, as it is
// on a node whose zone database lacks h.Zone.
func (h *SleepingHours) findNextNight(instant time.Time) (night Period, found bool) {
	if h == nil {
		return Period{}, false
	}
	location, start, duration, err := h.parseTimes()
	if err != nil {
		return Period{}, false
	}
	year, month, today := instant.In(location).Date()
	for date := today - 1; ; date++ {
		// time.Date normalizes the minutes by the wall clock, before it applies the zone's offset.
		toInstant := func(offset time.Duration) time.Time {
			return time.Date(year, month, date, 0, int(offset/time.Minute), 0, 0, location).UTC()
		}
		night = Period{Start: toInstant(start), End: toInstant(start + duration)}
		if night.End.After(instant) && night.End.After(night.Start) { // a change to summer time can skip a short night
			return night, true
		}
	}
}

// WithSleepingHours returns s with hours, or with none if hours is nil. Removing them is never refused.
func (s Schedule) WithSleepingHours(hours *SleepingHours, now time.Time) (Schedule, error) {
	return s.withSleepingHours(hours, now, maxSleepChanges)
}

func (s Schedule) withSleepingHours(hours *SleepingHours, now time.Time, maxChangeCount int) (Schedule, error) {
	if hours == nil {
		s.Sleep = nil
		return s, nil
	}
	normalized, err := hours.normalize()
	if err != nil || s.Sleep != nil && *s.Sleep == normalized {
		return s, err
	}
	recentChanges := slices.DeleteFunc(slices.Clone(s.SleepChangeTimes), func(changedAt time.Time) bool { return now.Sub(changedAt) >= sleepChangeWindow })
	if len(recentChanges) >= maxChangeCount {
		return s, apierror.TooMany.Errorf("Sleeping hours can be set %d times in %d days. You can change them again on %s.",
			maxSleepChanges, sleepChangeWindow/day, recentChanges[len(recentChanges)-maxChangeCount].Add(sleepChangeWindow).UTC().Format("2 January at 15:04 UTC"))
	}
	recentChanges = append(recentChanges, now)
	s.Sleep, s.SleepChangeTimes = &normalized, recentChanges
	return s, nil
}
