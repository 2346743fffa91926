package hub

import (
	"bytes"
	"io"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/view"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

func (f *fixture) assertReplayIsForbidden() {
	f.Helper()
	_, err := f.hub.GetReplayView(f.ctx, f.tableID, "all", 0)
	f.AssertRejected(apierror.Forbidden, "secrets", err)
	f.AssertRejected(apierror.Forbidden, "secrets", f.hub.SendReplayLog(f.ctx, f.tableID, "all", discardSender{}))
	_, exportErr := f.hub.ExportGame(f.ctx, f.tableID, io.Discard)
	f.AssertRejected(apierror.Forbidden, "secrets", exportErr)
}

func countOpenShields(gameView *view.View) int {
	count := 0
	for _, player := range gameView.Factions {
		if player.Shield != nil {
			count++
		}
	}
	return count
}

func TestReplay(t *testing.T) {
	runTest(t, "an unfinished game is not replayed or exported, even with one human left or after it is closed", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "guild harkonnen", tabletest.ShippingPosition)
		f.ExecuteOperation(table.ReplaceWithBot{SeatIndex: 0})
		f.assertReplayIsForbidden()
		f.ExecuteOperation(table.CloseTable{})
		f.assertReplayIsForbidden()
	})
	runTest(t, "a finished game is exported, replayed on another server, and followed by a rematch", func(f *fixture) {
		f.StartWithGame(tabletest.SlowClock, "atreides", tabletest.NewAdvancedGame(f, 1), func(s *table.Settings) { s.BotDelayMS = 0 })
		f.Execute("atreides", table.SetAutopilot{Level: bot.Medium})
		f.Sleep(time.Minute)
		f.AssertEqual("status", f.GetTable().Status, store.Finished)
		f.Execute("atreides", table.SendMessage{Text: "private", RecipientIndex: new(1)}, table.SendMessage{Text: "well played"})

		var file bytes.Buffer
		tableName, err := f.hub.ExportGame(f.ctx, f.tableID, &file)
		f.RequireNoError(err)
		f.AssertEqual("table name", tableName, f.GetTable().Settings.Name)
		archive, err := ReadGameFile(&file)
		f.RequireNoError(err)
		other := newFixture(f.TB, storetest.Open(f))
		f.RequireNoError(other.hub.store.ImportGame(f.ctx, archive))
		other.tableID = f.tableID
		f.AssertEqual("seat of an old credential", other.GetOwnSeat("atreides"), nil)
		f.AssertEqual("public chat exported", other.HasMessage("", "well played"), true)
		f.AssertEqual("exported message count", len(archive.Chat), len(f.GetUpdate("").Chat))
		for viewpoint, expected := range map[tableview.Viewpoint]int{"all": 6, "guild": 1, "spectator": 0} {
			gameView, err := other.hub.GetReplayView(f.ctx, f.tableID, viewpoint, f.GetTable().MoveNumber/2)
			f.RequireNoError(err)
			f.AssertEqual("shields open to "+string(viewpoint), countOpenShields(gameView), expected)
		}

		rematchID, err := f.hub.CreateRematch(f.ctx, f.newRequest("atreides"), func() error { return nil })
		f.RequireNoError(err)
		f.AssertEqual("rematch ID", f.GetPublicTable().RematchID, rematchID)
		f.tableID = rematchID
		f.Execute("atreides", table.StartGame{})
	})
}
