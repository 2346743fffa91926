package hub

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/internal/apierror"
	"arrakis/internal/gamefile"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// encodeArchive returns the file of the table, after edit has changed it.
func (f *fixture) encodeArchive(edit func(*store.Game)) string {
	f.Helper()
	archive, err := f.hub.store.ExportGame(f.ctx, f.tableID)
	f.RequireNoError(err)
	edit(&archive.Game)
	var file strings.Builder
	f.RequireNoError(gamefile.Write(&file, archive))
	return file.String()
}

func (f *fixture) importFile(file string) store.Archive {
	f.Helper()
	archive, err := ReadGameFile(strings.NewReader(file))
	f.RequireNoError(err)
	f.RequireNoError(f.hub.store.ImportGame(f.ctx, archive))
	return archive
}

func TestEditedFiles(t *testing.T) {
	runTest(t, "a seat's name is normalized, and an invalid state is rejected", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "guild emperor", tabletest.ShippingPosition)
		f.Execute("guild", table.GiveOrder{Kind: autoplay.TraitorOrder}, table.ProposeMotion{Clock: &tabletest.LiveClock})
		file := f.encodeArchive(func(*store.Game) {})
		readWithReplacement := func(from, to string) (store.Archive, error) {
			return ReadGameFile(strings.NewReader(strings.Replace(file, from, to, 1)))
		}
		archive, err := readWithReplacement(`"name":"guild"`, "\"name\":\" Zoe\u0308\"")
		f.RequireNoError(err)
		f.AssertEqual("normalized", bytes.Contains(archive.Game.TableState, []byte(`"Zoë"`)), true)
		_, err = readWithReplacement(`"level":"medium"`, `"level":"meduim"`)
		f.AssertEqual("the error has a location", err != nil && strings.Contains(err.Error(), "line 1: table.seats[0].level"), true)
		_, err = readWithReplacement(`"kind":"traitor"`, `"kind":"answer","prompt":"trun","move":{"do":"pass"}`)
		f.AssertEqual("the error has a location", err != nil && strings.Contains(err.Error(), `orders[0].prompt: unknown step "trun"`), true)
		_, err = readWithReplacement(`"kind":"traitor"`, `"kind":"answer"`)
		f.AssertRejected(apierror.Invalid, "have a move", err)
		_, err = readWithReplacement(`"needs":[1]`, `"needs":[9]`)
		f.AssertRejected(apierror.Invalid, "a vote", err)
	})
	runTest(t, "a game continues although its wake time is missing", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		archive := f.importFile(f.encodeArchive(func(row *store.Game) {
			row.ID, row.Code = "copy", ""
			row.WakeAt = time.Time{}
			row.Status = store.Lobby
		}))
		f.AssertEqual("status", archive.Game.Status, store.Playing)
		f.tableID = "copy"
		f.Sleep(90 * time.Second)
		f.AssertEqual("timed out", f.HasMessage("", "ran out of time"), true)
	})
}

func TestImportFromAnUntrustedReader(t *testing.T) {
	runTest(t, "a finished game gets a new ID each time, and keeps nothing private", func(f *fixture) {
		f.StartWithGame(tabletest.SlowClock, "atreides", tabletest.NewAdvancedGame(f, 1), func(s *table.Settings) { s.BotDelayMS = 0 })
		_, err := f.hub.ImportGame(f.ctx, strings.NewReader(f.encodeArchive(func(*store.Game) {})), gamefile.DefaultMaxBytes)
		f.AssertRejected(apierror.Invalid, "not over", err)

		f.Execute("atreides", table.SetAutopilot{Level: bot.Medium})
		f.Sleep(time.Minute)
		f.Execute("atreides", table.SendMessage{Text: "private", RecipientIndex: new(1)})
		file := f.encodeArchive(func(*store.Game) {})
		_, err = f.hub.ImportGame(f.ctx, strings.NewReader(file), int64(len(file)/2))
		f.AssertRejected(apierror.Invalid, "the game is larger than", err)
		for range 2 {
			f.tableID, err = f.hub.ImportGame(f.ctx, strings.NewReader(file), int64(len(file)))
			f.RequireNoError(err)
		}
		ids, err := f.hub.store.ListGameIDs(f.ctx)
		f.RequireNoError(err)
		f.AssertEqual("stored games", len(ids), 3)
		f.AssertEqual("seat of an old credential", f.GetOwnSeat("atreides"), nil)
		archive, err := f.hub.store.ExportGame(f.ctx, f.tableID)
		f.RequireNoError(err)
		f.AssertEqual("stored message count", len(archive.Chat), len(f.GetUpdate("").Chat))
		_, err = f.hub.GetReplayView(f.ctx, f.tableID, "all", 1)
		f.RequireNoError(err)
	})
}
