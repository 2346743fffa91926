package table_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestClocks(t *testing.T) {
	runTest(t, "overtime comes from the time bank, and then the default move is played", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(70 * time.Second)
		f.PlayMoves("harkonnen pass on=shipment")
		f.AssertEqual("time bank", f.GetPublicTable().Seats[0].BankSeconds, 20)
		f.Sleep(79 * time.Second)
		f.AssertEqual("timed out early", f.HasMessage("", "ran out of time"), false)
		f.Sleep(time.Second)
		f.AssertEqual("turns ended", f.CountEvents("", "movement-passed"), 1)
	})
	runTest(t, "a bribe does not extend the deadline", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(50 * time.Second)
		f.PlayMoves("harkonnen bribe target=guild amount=1")
		f.AssertEqual("time left", f.GetTimeLeft(0), 40*time.Second)
	})
	runTest(t, "a pause stops the clocks and rejects moves", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("guild", table.SetPaused{IsPaused: true})
		f.Sleep(4 * time.Minute)
		f.AssertRejected(apierror.Conflict, "paused", f.TryExecute(f.PrepareMove(tabletest.HarkonnenShipment)))
		f.Execute("emperor", table.SetPaused{IsPaused: false})
		f.AssertEqual("time left", f.GetTimeLeft(0), 90*time.Second)
	})
	runTest(t, "only the operator resumes a frozen game", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.ExecuteOperation(table.FreezeGame{})
		f.AssertRejected(apierror.Conflict, "operator", f.TryExecute("guild", table.SetPaused{IsPaused: false}))
		f.ExecuteOperation(table.UnfreezeGame{})
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
	runTest(t, "a game pauses when every human has timed out", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(20 * time.Minute)
		f.AssertEqual("paused", f.HasMessage("", "Everyone has timed out"), true)
		f.AssertEqual("turn", f.GetGame().Turn, 2)
	})
	runTest(t, "a vote makes a live table slow, even during a reaction delay", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.Execute("guild", table.ProposeMotion{Clock: &tabletest.SlowClock})
		f.VoteYes("emperor", "harkonnen")
		f.Sleep(time.Minute)
		f.RequirePrompt("shipping-income")
	})
	runTest(t, "a vote cannot change a frozen game", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("guild", table.ProposeMotion{Clock: &tabletest.SlowClock})
		f.VoteYes("emperor")
		f.ExecuteOperation(table.FreezeGame{})
		f.AssertRejected(apierror.Conflict, "operator", f.TryExecute("harkonnen", f.NewBallot(true)))
	})
	runTest(t, "after a long pause, a seat has no deadline until it returns", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("harkonnen", subscribeCommand)
		f.Execute("guild", table.SetPaused{IsPaused: true})
		f.Sleep(8 * time.Hour)
		f.Execute("guild", table.SetPaused{IsPaused: false})
		f.AssertEqual("notification", f.backend.notifications[0].Text, "guild resumes the game.")
		f.Sleep(time.Hour)
		f.AssertEqual("timed out", f.HasMessage("", "ran out of time"), false)
		f.Execute("harkonnen", table.SendMessage{Text: "Good morning"})
		f.AssertEqual("time left", f.GetTimeLeft(0), 90*time.Second)
	})
}

// visitTimes gives every pointer and slice under value an element, and calls visit for each time.Time.
func visitTimes(value reflect.Value, path string, visit func(path string, t *time.Time)) {
	kind := value.Kind()
	switch {
	case value.Type() == reflect.TypeFor[time.Time]():
		visit(path, value.Addr().Interface().(*time.Time))
	case kind == reflect.Slice && value.CanSet():
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		visitTimes(value.Index(0), path, visit)
	case kind == reflect.Pointer && value.CanSet():
		value.Set(reflect.New(value.Type().Elem()))
		visitTimes(value.Elem(), path, visit)
	case kind == reflect.Struct && slices.Contains([]string{"arrakis/internal/table", "arrakis/dune/autoplay"}, value.Type().PkgPath()):
		for field, fieldValue := range value.Fields() {
			visitTimes(fieldValue, path+"."+field.Name, visit)
		}
	}
}

func TestEveryTimerExcludesDowntime(t *testing.T) {
	wallClockFields := []string{ // these cost no player anything
		".Settings.LastTurnAt", ".LastActivityAt", ".PausedAt", ".Outbox.DueAt",
		".FinishedAt", ".Schedule.StartsAt", ".Seats.AdoptedScheduleTime", ".Seats.NextNudgeAt", ".MailCooldowns.EndsAt", ".Seats.ClockOrigin",
		".Seats.ReissueExpiresAt", ".SpectatorChat.BucketFullAt", ".SpectatorChat.Authors.BucketFullAt",
	}
	var s table.State
	start := time.Unix(1, 0)
	timers := map[string]*time.Time{}
	visitTimes(reflect.ValueOf(&s).Elem(), "", func(path string, field *time.Time) {
		if !slices.Contains(wallClockFields, path) {
			*field = start
			timers[path] = field
		}
	})
	s.PostponeTimersByDowntime(time.Hour)
	for path, actual := range timers {
		if actual.Sub(start) != time.Hour {
			t.Errorf("ExcludeDowntime does not postpone State%s", path)
		}
	}
	if timers[".Vote.ExpiresAt"] == nil || timers[".Seats.WaitingSince"] == nil {
		t.Errorf("visitTimes found only %v", timers)
	}
}
