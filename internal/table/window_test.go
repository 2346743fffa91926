package table_test

import (
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

var holdCommand = table.SetHold{Action: "hold"}

func TestLiveWindows(t *testing.T) {
	runTest(t, "passes neither shorten the reaction delay nor are visible", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.RequirePrompt("shipping-income")
		expectedMoveNumber := f.GetUpdate("guild").Table.MoveNumber
		f.PlayMoves("emperor pass", "harkonnen pass")
		f.AssertEqual("move number", f.GetUpdate("guild").Table.MoveNumber, expectedMoveNumber)
		f.Sleep(tabletest.ReactionDelay - time.Millisecond)
		f.RequirePrompt("shipping-income")
		f.Sleep(time.Millisecond)
		f.RequirePrompt("turn")
		f.AssertEqual("the Guild's spice", f.GetGame().Player(catalog.Guild).Spice, 7)
	})
	runTest(t, "a reaction during the delay takes effect", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.PlayMoves("emperor karama use=cancel")
		f.WaitUntilPrompt("turn")
		f.AssertEqual("the Guild's spice", f.GetGame().Player(catalog.Guild).Spice, 5)
	})
	runTest(t, "a recurring power has one delay in each phase, and then waits only for a Hold", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.WaitUntilPrompt("turn")
		f.PlayMoves("harkonnen pass on=movement", "emperor ship forces=1 to=polar-sink")
		f.RequirePrompt("turn")
		f.Execute("emperor", tabletest.NewUndoProposal(f.GetOwnSeat("emperor").Undo.MoveNumber))
		f.Execute("harkonnen", holdCommand)
		f.PlayMoves("emperor ship forces=1 to=polar-sink")
		f.WaitUntilPrompt("shipping-income")
		f.Sleep(tabletest.ReactionDelay)
		f.AssertEqual("held", f.GetPublicTable().Window.IsHeld, true)
	})
	runTest(t, "consecutive powers are announced, and share one delay", func(f *fixture) {
		f.StartAt(tabletest.LiveClock, tabletest.AllHumans, `rules=[advanced] phase=battle guild={hand=[kulon] forces={carthag:11=2}} fremen={elite={carthag:11=2}}`)
		if f.GetPromptName() == "pick-battle" {
			f.PlayMoves("guild battle territory=carthag target=fremen")
		}
		f.WaitUntilPrompt("fedaykin")
		f.AssertEqual("following power", f.GetPublicTable().Window.FollowingPowers[0].Name, "free-support")
		f.Sleep(tabletest.ReactionDelay)
		f.RequirePrompt("plans")
	})
	runTest(t, "a Hold is anonymous, and times out", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.Execute("guild", holdCommand)
		f.AssertEqual("held during the reaction delay", f.GetPublicTable().Window.IsHeld, false)
		f.Sleep(tabletest.ReactionDelay + 19*time.Second)
		f.RequirePrompt("shipping-income")
		for _, seat := range f.GetPublicTable().Seats {
			f.AssertEqual(seat.Name+" shown as waiting", seat.IsClockRunning, false)
		}
		f.Sleep(time.Second)
		f.RequirePrompt("turn")
		f.AssertEqual("still holding", f.GetOwnSeat("guild").HasHold, false)
	})
	runTest(t, "a released window still waits for the reaction delay", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.Execute("guild", holdCommand, table.SetHold{Action: "next"})
		f.RequirePrompt("shipping-income")
		f.Sleep(tabletest.ReactionDelay)
		f.RequirePrompt("turn")
		f.AssertEqual("the Hold outlives its window sequence", f.GetOwnSeat("guild").HasHold, false)
	})
}

func TestSlowWindows(t *testing.T) {
	runTest(t, "only the concerned seat is asked, although it holds no reaction", func(f *fixture) {
		f.StartAfterShipment(tabletest.SlowClock, tabletest.AllHumans)
		f.Sleep(10 * time.Minute)
		f.RequirePrompt("shipping-income")
		f.AssertEqual("the Harkonnen are asked", f.GetOwnSeat("harkonnen").IsAwaited, true)
		f.AssertEqual("the Karama's holder is asked", f.GetOwnSeat("emperor").IsAwaited, false)
		f.PlayMoves("harkonnen pass")
		f.RequirePrompt("turn")
	})
	runTest(t, "AlwaysAsk starts with the next turn, and passes are not visible", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("emperor", table.SetAlwaysAsk{IsEnabled: true})
		f.AssertEqual("public this turn", f.GetPublicTable().Seats[1].AlwaysAsk, false)
		f.editTable(func(t *table.Table) {
			t.PhaseState.Turn--
			t.PromptState = table.PromptState{}
		})
		f.Execute("", table.Tick{})
		f.AssertEqual("public next turn", f.GetPublicTable().Seats[1].AlwaysAsk, true)
		f.PlayMoves(tabletest.HarkonnenShipment, "emperor pass")
		f.RequirePrompt("shipping-income")
		f.AssertEqual("shown as waiting", f.GetPublicTable().Seats[1].IsClockRunning, true)
		f.AssertEqual("asked", f.GetOwnSeat("emperor").IsAwaited, false)
		f.Sleep(time.Hour)
		f.RequirePrompt("turn")
	})
	runTest(t, "autopilot answers an open window", func(f *fixture) {
		f.StartAfterShipment(tabletest.SlowClock, tabletest.AllHumans)
		f.Execute("harkonnen", table.SetAutopilot{Level: bot.Easy})
		f.RequirePrompt("turn")
		f.AssertRejected(apierror.Conflict, "Take it back", f.TryExecute(f.PrepareMove("harkonnen pass on=movement")))
		f.Execute("harkonnen", table.SetAutopilot{})
		f.PlayMoves("harkonnen pass on=movement")
	})
}

func TestSoloWindows(t *testing.T) {
	runTest(t, "a window without a legal reaction is skipped", func(f *fixture) {
		f.backend.hasIdleBots = true
		f.StartAfterShipment(tabletest.LiveClock, "harkonnen")
		f.RequirePrompt("turn")
	})
	runTest(t, "a window with a legal reaction waits without a deadline", func(f *fixture) {
		f.backend.hasIdleBots = true
		f.StartAt(tabletest.LiveClock, "emperor", tabletest.ShippingPosition)
		f.WaitUntilPrompt("turn")
		f.Sleep(2 * time.Second)
		f.PlayMoves("emperor ship forces=1 to=polar-sink")
		f.Sleep(time.Hour)
		f.RequirePrompt("shipping-income")
		f.AssertEqual("asked", f.GetOwnSeat("emperor").IsAwaited, true)
	})
}
