package table_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"arrakis/dune"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// setGuildSpice with a negative amount makes every move fail the state check, as a faulty rule would.
func (f *fixture) setGuildSpice(amount int) {
	f.editTable(func(t *table.Table) { t.Game.Player(catalog.Guild).Spice = amount })
}

func TestRuleFaults(t *testing.T) {
	runTest(t, "PIT-48 a fault rejects only its move, and its cause is not logged", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.setGuildSpice(-99)
		expectedSave := string(dune.Save(f.GetGame()))
		err := f.TryExecute(f.PrepareMove(tabletest.HarkonnenShipment))
		fault, ok := errors.AsType[apierror.Fault](err)
		if !ok {
			f.Fatalf("error: actual %v, expected a fault", err)
		}
		f.AssertEqual("the error has the cause", strings.Contains(err.Error(), "ship left"), true)
		f.AssertEqual("logged text", fault.LogValue().String(), "a rule failed at table test-table after move 0, at turn")
		f.AssertEqual("save", string(dune.Save(f.GetGame())), expectedSave)
		f.setGuildSpice(5)
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
	runTest(t, "a fault in a default move pauses the game and notifies the host", func(f *fixture) {
		f.StartAt(table.Clock{Pace: table.LivePace, MoveSeconds: 10}, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("harkonnen", subscribeCommand)
		f.setGuildSpice(-99)
		f.Sleep(10 * time.Second)
		f.AssertEqual("paused", f.HasMessage("", "A rule has failed"), true)
		f.AssertEqual("notification count", len(f.backend.notifications), 1)
		f.setGuildSpice(5)
		f.Execute("guild", table.SetPaused{IsPaused: false})
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
}

func TestGrowthIsBounded(t *testing.T) {
	runTest(t, "the history", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.backend.extraEntryCount = table.MaxHistoryEntries - len(f.backend.entries)
		f.AssertRejected(apierror.TooMany, "at most", f.TryExecute(f.PrepareMove(tabletest.HarkonnenShipment)))
		f.Execute("guild", table.SetPaused{IsPaused: true})
	})
	runTest(t, "the chat, announcements included", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.backend.extraMessageCount = table.MaxMessagesPerTable
		f.AssertRejected(apierror.TooMany, "at most", f.TryExecute("guild", table.SendMessage{Text: "More"}))
		f.Execute("guild", table.SetPaused{IsPaused: true})
		f.AssertEqual("announced", f.HasMessage("", "pauses"), false)
	})
	runTest(t, "a seat's messages", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.editTable(func(t *table.Table) { t.FindSeatByCredential("guild").ChatQuotaUsed = table.MaxMessagesPerSeat - 2 })
		f.AssertRejected(apierror.TooMany, "long ones", f.TryExecute("guild", table.SendMessage{Text: strings.Repeat("x", table.MaxMessageLength)}))
		f.Execute("guild", table.SendMessage{Text: "Short"})
	})
	runTest(t, "the size of an order", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.AssertRejected(apierror.Invalid, "prompt", f.TryExecute("guild", table.GiveOrder{Kind: autoplay.QuietOrder, PromptName: strings.Repeat("x", 30_000)}))
	})
}
