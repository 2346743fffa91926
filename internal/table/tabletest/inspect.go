package tabletest

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"arrakis/dune/game"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// GetTable returns the current table, secrets included.
func (f *Fixture) GetTable() *table.Table {
	f.Helper()
	current, _, err := f.Load()
	f.RequireNoError(err)
	return current
}

// GetGame returns the current game.
func (f *Fixture) GetGame() *game.Game { return f.GetTable().Game }

// GetWakeDelay returns the time until the table's next Tick.
func (f *Fixture) GetWakeDelay() (delay time.Duration, isScheduled bool) {
	f.Helper()
	_, wakeAt, err := f.Load()
	f.RequireNoError(err)
	return wakeAt.Sub(f.Now()), !wakeAt.IsZero()
}

// GetUpdate returns everything that viewer can see.
func (f *Fixture) GetUpdate(viewer string) tableview.Update {
	f.Helper()
	update, err := f.LoadUpdate(store.TokenHash(viewer))
	f.RequireNoError(err)
	return update
}

// GetPublicTable returns what a spectator sees of the table.
func (f *Fixture) GetPublicTable() *tableview.PublicTable { return f.GetUpdate("").Table.PublicTable }

// GetOwnSeat returns the private view of player's seat, or nil if player has none.
func (f *Fixture) GetOwnSeat(player string) *tableview.OwnSeat {
	return tableview.NewOwnSeat(f.GetTable(), store.TokenHash(player))
}

// GetTimeLeft returns the time until the public deadline of the seat at seatIndex.
func (f *Fixture) GetTimeLeft(seatIndex int) time.Duration {
	return f.GetPublicTable().Seats[seatIndex].Deadline.Sub(f.Now())
}

// GetPromptName returns the name of the pending power, or else of the current decision.
func (f *Fixture) GetPromptName() string {
	prompt := f.GetGame().Prompt()
	return cmp.Or(prompt.AbilityName, prompt.Name)
}

// HasMessage reports whether a chat message that viewer can see contains text.
func (f *Fixture) HasMessage(viewer, text string) bool {
	return slices.ContainsFunc(f.GetUpdate(viewer).Chat, func(m table.ChatMessage) bool { return strings.Contains(m.Text, text) })
}

// CountEvents returns the number of events of kind in the log of viewer.
func (f *Fixture) CountEvents(viewer, kind string) int {
	count := 0
	for _, line := range f.GetUpdate(viewer).Log {
		if line.Kind.String() == kind {
			count++
		}
	}
	return count
}

// RequireNoError ends the test if err is not nil.
func (f *Fixture) RequireNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// RequirePrompt ends the test unless GetPromptName returns expected.
func (f *Fixture) RequirePrompt(expected string) {
	f.Helper()
	if actual := f.GetPromptName(); actual != expected {
		f.Fatalf("prompt in %s: actual %q, expected %q", f.GetGame().Phase, actual, expected)
	}
}

// AssertEqual fails the test unless actual equals expected.
func (f *Fixture) AssertEqual[T comparable](label string, actual, expected T) {
	f.Helper()
	if actual != expected {
		f.Errorf("%s: actual %v, expected %v", label, actual, expected)
	}
}

// AssertRejected fails the test unless err is an API error of kind whose message contains text.
func (f *Fixture) AssertRejected(kind apierror.Kind, text string, err error) {
	f.Helper()
	rejection, ok := errors.AsType[*apierror.Error](err)
	if !ok || rejection.Kind != kind || !strings.Contains(rejection.Message, text) {
		f.Errorf("error: actual %v, expected kind %d with %q", err, kind, text)
	}
}
