package table_test

import (
	"testing"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/availability"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

const day = 24 * time.Hour

// The fixture's clock starts at midnight UTC.
func newSleepCommand(zone, start, end string) table.SetAvailability {
	return table.SetAvailability{Sleep: &availability.SleepingHours{Zone: zone, Start: start, End: end}}
}

func (f *fixture) newHolidayCommand(duration time.Duration) table.SetAvailability {
	return table.SetAvailability{Holiday: &availability.Period{Start: f.Now(), End: f.Now().Add(duration)}}
}

// assertTimesOutAfter sleeps for expected, and asserts that the Harkonnen time out at its very end.
func (f *fixture) assertTimesOutAfter(expected time.Duration) {
	f.Helper()
	f.AssertEqual("time left", f.GetTimeLeft(0), expected)
	f.Sleep(expected - time.Second)
	f.AssertEqual("timed out a second early", f.HasMessage("", "harkonnen ran out of time"), false)
	f.Sleep(time.Second)
	f.AssertEqual("timed out", f.HasMessage("", "harkonnen ran out of time"), true)
}

// startSlowGame gives the Harkonnen an hour for their shipment, and another in the bank.
func (f *fixture) startSlowGame() {
	f.Helper()
	f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
}

func TestClockStopsAcrossDaylightSavingChanges(t *testing.T) {
	for name, test := range map[string]struct {
		start    time.Time // 22:00 in Berlin
		expected time.Duration
	}{
		"an ordinary night":  {time.Date(2030, 1, 5, 21, 0, 0, 0, time.UTC), 10 * time.Hour},
		"summer time starts": {time.Date(2030, 3, 30, 21, 0, 0, 0, time.UTC), 9 * time.Hour},
		"summer time ends":   {time.Date(2030, 10, 26, 20, 0, 0, 0, time.UTC), 11 * time.Hour},
	} {
		runTest(t, name, func(f *fixture) {
			f.backend.now = test.start
			f.startSlowGame()
			f.Execute("harkonnen", newSleepCommand("Europe/Berlin", "23:00", "07:00"))
			f.AssertEqual("return time", f.GetPublicTable().Seats[0].AwayPeriod.End, test.start.Add(test.expected-time.Hour))
			f.assertTimesOutAfter(test.expected)
			f.AssertEqual("start of the next night", f.GetPublicTable().Seats[0].AwayPeriod.Start, f.Now().Add(15*time.Hour))
		})
	}
}

func TestAwayTime(t *testing.T) {
	night := newSleepCommand("UTC", "00:30", "08:30")
	runTest(t, "is not charged to the time bank", func(f *fixture) {
		f.startSlowGame()
		f.Execute("harkonnen", night)
		f.Sleep(9*time.Hour + 15*time.Minute)
		f.PlayMoves(tabletest.HarkonnenShipment)
		f.AssertEqual("bank seconds", f.GetPublicTable().Seats[0].BankSeconds, 45*60)
	})
	runTest(t, "does not stop the clock of a live table", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("harkonnen", f.newHolidayCommand(day))
		f.AssertEqual("public period", f.GetPublicTable().Seats[0].AwayPeriod, table.AwayPeriod{})
		f.assertTimesOutAfter(90 * time.Second)
	})
	runTest(t, "is not granted for the past", func(f *fixture) {
		f.startSlowGame()
		f.Sleep(90 * time.Minute)
		f.Execute("harkonnen", newSleepCommand("UTC", "00:00", "01:30"))
		f.assertTimesOutAfter(30 * time.Minute)
	})
	runTest(t, "is not taken back when the hours are removed", func(f *fixture) {
		f.startSlowGame()
		f.Execute("harkonnen", night)
		f.Sleep(5 * time.Hour)
		f.Execute("harkonnen", table.SetAvailability{})
		f.assertTimesOutAfter(90 * time.Minute)
	})
	runTest(t, "is counted once if a pause overlaps it", func(f *fixture) {
		f.startSlowGame()
		f.Execute("harkonnen", night)
		f.Sleep(4 * time.Hour)
		f.Execute("guild", table.SetPaused{IsPaused: true})
		f.Sleep(6 * time.Hour)
		f.Execute("guild", table.SetPaused{})
		f.assertTimesOutAfter(90 * time.Minute)
	})
	runTest(t, "adds to the server's downtime", func(f *fixture) {
		f.startSlowGame()
		f.Execute("harkonnen", night)
		f.editTable(func(t *table.Table) { t.PostponeTimersByDowntime(3 * time.Hour) })
		f.Execute("", table.Tick{})
		f.assertTimesOutAfter(13 * time.Hour)
	})
	runTest(t, "of a holiday is public, postpones absence, and can end early", func(f *fixture) {
		f.startSlowGame()
		f.Execute("harkonnen", f.newHolidayCommand(10*day))
		seat := f.GetPublicTable().Seats[0]
		f.AssertEqual("period", seat.AwayPeriod, table.AwayPeriod{Start: f.Now(), End: f.Now().Add(10 * day), IsHoliday: true})
		f.AssertEqual("absent from", seat.AbsentFrom, f.Now().Add(12*day))
		f.Sleep(5 * day)
		f.AssertRejected(apierror.Conflict, "not absent", f.TryExecute("guild", table.ProposeMotion{BotSeatIndex: new(0)}))
		f.Execute("harkonnen", table.SetAvailability{})
		f.assertTimesOutAfter(2 * time.Hour)
	})
	runTest(t, "has a budget that a handover does not refill", func(f *fixture) {
		f.startSlowGame()
		f.Execute("harkonnen", f.newHolidayCommand(30*day))
		f.Sleep(30 * day)
		f.Execute("new-cookie", table.ClaimSeat{Secret: f.createSecret("harkonnen", "handover"), Name: "harkonnen"})
		f.AssertRejected(apierror.TooMany, "takes 31 of your 30 days", f.TryExecute("new-cookie", f.newHolidayCommand(day)))
		f.backend.contacts = map[store.ProfileID]table.Contact{"new": {
			ScheduleChangedAt: f.Now(), Schedule: availability.Schedule{Holidays: []availability.Period{*f.newHolidayCommand(day).Holiday}},
		}}
		f.Execute("profile:new", table.MergeGuest{Guest: "new-cookie"})
		f.assertTimesOutAfter(2 * time.Hour)
	})
	runTest(t, "of a profile is read at the next Tick, even if no refresh arrived", func(f *fixture) {
		f.startSlowGame()
		f.Execute("profile:baron", table.MergeGuest{Guest: "harkonnen"})
		f.backend.contacts = map[store.ProfileID]table.Contact{"baron": {ScheduleChangedAt: f.Now(), Schedule: availability.Schedule{Sleep: night.Sleep}}}
		f.Sleep(2 * time.Minute)
		f.assertTimesOutAfter(10*time.Hour - 2*time.Minute)
	})
	runTest(t, "postpones the end of the time to object to a vote", func(f *fixture) {
		f.startSlowGame()
		f.Sleep(2 * time.Hour)
		f.Execute("harkonnen", newSleepCommand("UTC", "02:00", "10:00"))
		f.Execute("guild", table.ProposeMotion{BotSeatIndex: new(0)})
		f.AssertEqual("grace", f.GetPublicTable().Vote.GraceEndsAt.Sub(f.Now()), 20*time.Hour)
	})
}

// measureUntilTurn returns how long the current window stays open, to the minute.
func (f *fixture) measureUntilTurn() time.Duration {
	start := f.Now()
	for f.GetPromptName() == "shipping-income" {
		f.Sleep(time.Minute)
	}
	return f.Now().Sub(start)
}

func TestSleepRevealsNothingAboutAWindow(t *testing.T) {
	emperorNight := newSleepCommand("UTC", "00:00", "08:00")
	for name, passes := range map[string][]string{"nobody": nil, "the sleeper": {"emperor pass"}, "the other": {"harkonnen pass"}} {
		runTest(t, "it lapses an hour after the sleeper wakes, if "+name+" has passed", func(f *fixture) {
			f.startSlowGame()
			f.editTable(func(t *table.Table) { t.Seats[1].AlwaysAsk = true })
			f.Execute("emperor", emperorNight)
			f.PlayMoves(append([]string{tabletest.HarkonnenShipment}, passes...)...)
			f.AssertEqual("the deadline of the seat that is awake", f.GetTimeLeft(0), 9*time.Hour)
			f.AssertEqual("duration", f.measureUntilTurn(), 9*time.Hour)
		})
	}
	for _, holder := range []string{"emperor", "guild"} {
		runTest(t, "a Hold of the "+holder+" allows for the Emperor's night", func(f *fixture) {
			f.startSlowGame()
			f.Execute("emperor", emperorNight)
			f.Execute(holder, holdCommand)
			f.PlayMoves(tabletest.HarkonnenShipment, "harkonnen pass")
			f.AssertEqual("public end", f.GetPublicTable().Window.ClosesAt.Sub(f.Now()), 16*time.Hour)
			f.AssertEqual("duration", f.measureUntilTurn(), 16*time.Hour)
		})
	}
}
