package table

import (
	"cmp"
	"fmt"
	"time"
)

// Clock holds the time settings of a table.
type Clock struct {
	Pace            string `json:"pace" enum:"live,slow"`
	ReactionDelayMS int    `json:"beat_ms" minimum:"0" maximum:"10000" doc:"The pause for reactions at a live table."`
	MoveSeconds     int    `json:"move_seconds" doc:"Time for each decision; 0 for no clock."`
	BankSeconds     int    `json:"bank_seconds" doc:"Each seat's reserve for the whole game."`
}

// The values of Clock.Pace.
const (
	LivePace = "live" // a window closes after the reaction delay
	SlowPace = "slow" // a window waits for the seats that it concerns
)

func (c *Clock) validateAndNormalize() error {
	const secondsPerDay = 24 * 60 * 60
	return cmp.Or(
		validateAndNormalizeKeyword("The pace", &c.Pace, LivePace, SlowPace),
		ValidateRange("The beat in milliseconds", c.ReactionDelayMS, 0, 10000),
		ValidateRange("The seconds for a decision", c.MoveSeconds, 0, 14*secondsPerDay),
		ValidateRange("The seconds in the time bank", c.BankSeconds, 0, 60*secondsPerDay))
}

func (c Clock) reactionDelay() time.Duration {
	return time.Duration(c.ReactionDelayMS) * time.Millisecond
}
func (c Clock) moveTimeLimit() time.Duration   { return time.Duration(c.MoveSeconds) * time.Second }
func (c Clock) initialTimeBank() time.Duration { return time.Duration(c.BankSeconds) * time.Second }

// paceTimeouts holds the durations that depend only on the pace.
type paceTimeouts struct {
	maxHoldDuration  time.Duration // for which a Hold can keep one window open
	reminderDelay    time.Duration // until an awaited seat is notified
	absenceThreshold time.Duration // until an awaited seat counts as absent
	objectionPeriod  time.Duration // in which a human can object to being replaced
	voteDuration     time.Duration // until an undecided vote expires
	nudgeInterval    time.Duration // between two nudges of one seat
	nexusGracePeriod time.Duration // in which no bot allies with another
}

func (c Clock) getTimeouts() paceTimeouts {
	if c.Pace == SlowPace {
		return paceTimeouts{maxHoldDuration: 8 * time.Hour, reminderDelay: time.Minute, absenceThreshold: 48 * time.Hour, objectionPeriod: 12 * time.Hour, voteDuration: 72 * time.Hour, nudgeInterval: 6 * time.Hour, nexusGracePeriod: 24 * time.Hour}
	}
	return paceTimeouts{maxHoldDuration: 20 * time.Second, reminderDelay: 30 * time.Second, absenceThreshold: 5 * time.Minute, objectionPeriod: time.Minute, voteDuration: 5 * time.Minute, nudgeInterval: 2 * time.Minute, nexusGracePeriod: time.Minute}
}

// formatAsPhrase returns the settings as a phrase for players.
func (c Clock) formatAsPhrase() string {
	pace := map[string]string{LivePace: "live", SlowPace: "over days"}[c.Pace]
	if c.MoveSeconds == 0 {
		return pace + ", with no clock"
	}
	return fmt.Sprintf("%s, with %s a decision and %s in the bank", pace, formatSeconds(c.MoveSeconds), formatSeconds(c.BankSeconds))
}

func formatSeconds(seconds int) string {
	switch {
	case seconds > 0 && seconds%3600 == 0:
		return fmt.Sprintf("%d h", seconds/3600)
	case seconds%60 == 0:
		return fmt.Sprintf("%d min", seconds/60)
	}
	return fmt.Sprintf("%d s", seconds)
}
