package hub

import (
	"runtime"
	"testing"

	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/dune/game"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

// findLateGame plays games until one reaches a shipment in turn 8.
func findLateGame(f *fixture) *game.Game {
	for seed := byte(0); ; seed++ {
		g := tabletest.NewAdvancedGame(f, seed)
		chance := f.hub.config.newChance()
		bots := new(bot.Table)
		for faction := range g.Seated.All() {
			bots.SetBot(faction, bot.New(bot.Medium, uint64(seed)))
		}
		for !g.Over() {
			if g.Turn == 8 && autoplay.IsOwnTurn(g, g.Prompt().Asked.First()) {
				return g
			}
			_, err := bots.PlayMove(f.ctx, g.Engine(), chance)
			f.RequireNoError(err)
			g.Engine().TakeEvents()
		}
	}
}

// startLateTable returns a table of six humans late in an Advanced game, and a legal move.
func startLateTable(b *testing.B) (*fixture, game.Move) {
	f := newFixture(b, storetest.Open(b))
	g := findLateGame(f)
	f.StartWithGame(tabletest.SlowClock, tabletest.AllHumans, g)
	move, _ := g.Default(g.Prompt().Asked.First())
	return f, move
}

func (f *fixture) playMove(move game.Move) {
	f.Execute(move.By.String(), table.PlayMove{PromptID: f.GetTable().PromptID(move.By), Move: move})
}

// BenchmarkUndo measures an undo and its commit to SQLite, with the position in memory and in the history.
func BenchmarkUndo(b *testing.B) {
	for _, source := range []string{"memory", "history"} {
		b.Run(source, func(b *testing.B) {
			f, move := startLateTable(b) // a new table, because a history has a limit
			for b.Loop() {
				b.StopTimer()
				f.playMove(move)
				if source == "history" {
					f.hub.cache.listEntries()[0].invalidate()
				}
				undo := tabletest.NewUndoProposal(f.GetTable().MoveNumber)
				b.StartTimer()
				f.Execute(move.By.String(), undo)
			}
		})
	}
}

// BenchmarkMove measures Hub.Execute for a move, including its commit.
func BenchmarkMove(b *testing.B) {
	f, move := startLateTable(b)
	for b.Loop() {
		f.playMove(move)
		b.StopTimer()
		f.Execute(move.By.String(), tabletest.NewUndoProposal(f.GetTable().MoveNumber))
		b.StartTimer()
	}
}

// BenchmarkUpdates measures the encoding of the six seats' updates after a move.
func BenchmarkUpdates(b *testing.B) {
	f, _ := startLateTable(b)
	version := f.getVersion()
	for b.Loop() {
		shared := newSharedView(version)
		for _, seat := range version.Seats {
			reader := newFeedReader(f.hub, nil, Request{Credential: seat.DeviceHashes[0]}, tableview.Cursor{LogLineCount: -1, ChatLineCount: -1})
			f.RequireNoError(newUpdateEncoder(reader, WholeViews, discardSender{}).sendUpdate(b.Context(), shared))
		}
		shared.release()
	}
}

func measureHeapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// BenchmarkIdleTable reports the heap that a late game takes while it is cached.
func BenchmarkIdleTable(b *testing.B) {
	const tableCount = 200
	f, _ := startLateTable(b)
	g := f.GetGame()
	tableIDs := make([]string, tableCount)
	for i := range tableIDs {
		f.StartWithGame(tabletest.SlowClock, tabletest.AllHumans, g)
		tableIDs[i] = f.tableID
	}
	var bytesPerTable int64
	for b.Loop() {
		h := New(f.hub.store, Config{})
		heapBefore := measureHeapBytes()
		for _, tableID := range tableIDs {
			_, err := h.cache.getLatestSnapshot(b.Context(), tableID)
			f.RequireNoError(err)
		}
		bytesPerTable = (measureHeapBytes() - heapBefore) / tableCount
		runtime.KeepAlive(h)
	}
	b.ReportMetric(float64(bytesPerTable), "B/table")
}
