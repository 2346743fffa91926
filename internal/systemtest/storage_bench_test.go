package systemtest

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

var storedGameCount = flag.Int("stored", 100_000, "games in the larger database of the benchmark of stored games")

// playBotGame plays a game between medium bots at a real table.
func playBotGame(t testing.TB, node *nodeProcess, settings table.Settings) *remoteGame {
	g := newClient(node).startBotGame(settings)
	if seat, _, err := g.waitForHumanTurn(); seat >= 0 || err != nil {
		t.Fatal("the bots did not finish:", err)
	}
	return g
}

// BenchmarkOpenLateGame reads the longest of ten games from SQLite as it stood before its last
// move, and rebuilds and checks the table and its position.
func BenchmarkOpenLateGame(b *testing.B) {
	source := storetest.NewSQLitePath(b)
	node := startNode(b, source)
	gameStore := storetest.OpenAt(b, source)
	var longest store.Archive
	for range 10 {
		if archive := must(gameStore.ExportGame(b.Context(), playBotGame(b, node, newFastSettings(6)).id)); archive.History.Len() > longest.History.Len() {
			longest = archive
		}
	}
	node.stop()
	entries := storetest.ListEntries(longest)[:longest.History.Len()-1]
	longest.History = storetest.PackHistory(entries)
	longest.Game.Code = ""
	longest.Game = must(hub.RewindGame(longest.Game, entries[len(entries)-1].Position))
	id := importCopies(b, gameStore, 1, func(int) store.Archive { return longest })[0]
	for b.Loop() {
		mustSucceed(hub.VerifyGame(must(gameStore.LoadGame(b.Context(), id))))
	}
	b.ReportMetric(float64(len(entries)), "entries")
	b.ReportMetric(float64(len(longest.Game.Snapshot)), "B/position")
}

// BenchmarkFinishedGameOnDisk divides the growth of a live SQLite file by the Advanced games played into it.
// It then does the same for copies of the longest of them.
func BenchmarkFinishedGameOnDisk(b *testing.B) {
	const count = 50
	measureGrowthKB := func(source string, fill func()) float64 {
		startNode(b, source).stop()
		emptySize := must(os.Stat(source)).Size()
		fill()
		return float64(must(os.Stat(source)).Size()-emptySize) / count / 1000
	}
	playedSource, copiedSource := storetest.NewSQLitePath(b), storetest.NewSQLitePath(b)
	var ids []string
	b.ReportMetric(measureGrowthKB(playedSource, func() {
		node := startNode(b, playedSource)
		defer node.stop()
		for range count {
			ids = append(ids, playBotGame(b, node, newFastSettings(6)).id)
		}
	}), "KB/game")

	gameStore := storetest.OpenAt(b, playedSource)
	entryCount := 0
	var longest store.Game
	for _, id := range ids {
		g := must(gameStore.LoadGame(b.Context(), id))
		entryCount += g.EntryCount
		if g.EntryCount > longest.EntryCount {
			longest = g
		}
	}
	archive := must(gameStore.ExportGame(b.Context(), longest.ID))
	archive.Game.Code = ""
	b.ReportMetric(measureGrowthKB(copiedSource, func() {
		target := must(store.Open(b.Context(), copiedSource))
		importCopies(b, target, count, func(int) store.Archive { return archive })
		mustSucceed(target.Close())
	}), "KB/longest")
	b.ReportMetric(float64(entryCount)/count, "entries/game")
	b.ReportMetric(float64(longest.EntryCount), "entries/longest")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStoredGames times start-up, the lobby and the opening of a game that is not in memory, in a
// database with many games and in one with a tenth as many. It alternates between the two, so that
// a change in the machine's speed affects both. One game in fifty is a public lobby. Figures are medians.
func BenchmarkStoredGames(b *testing.B) {
	for _, database := range []string{"sqlite", "postgres"} {
		b.Run(database, func(b *testing.B) {
			var nodes []populatedNode
			for _, count := range []int{*storedGameCount / 10, *storedGameCount} {
				source := storetest.NewSQLitePath(b)
				if database == "postgres" {
					source = storetest.StartPostgres(b).NewDatabase(b)
				}
				nodes = append(nodes, newPopulatedNode(b, source, count))
			}
			benchmarkPopulatedNodes(b, nodes)
		})
	}
}

// A populatedNode is a node with stored games, whose IDs are in random order.
type populatedNode struct {
	*nodeProcess
	gameIDs []string
}

func newPopulatedNode(b *testing.B, source string, count int) populatedNode {
	node := startNode(b, source)
	gameStore := storetest.OpenAt(b, source)
	settings := newFastSettings(6)
	settings.IsPublic = true
	var lobby struct{ ID string }
	mustSucceed(node.sendOnce(apiRequest{path: "/api/tables", body: table.CreateTable{Name: "Host", Settings: &settings}}, &lobby))
	g := newClient(node).startGame(6, newFastSettings(6))
	mustSucceed(g.playMoves(100))
	runningArchive, lobbyArchive := truncateHistory(must(gameStore.ExportGame(b.Context(), g.id))), truncateHistory(must(gameStore.ExportGame(b.Context(), lobby.ID)))
	ids := importCopies(b, gameStore, count, func(i int) store.Archive {
		archive := runningArchive
		if i%50 == 0 {
			archive = lobbyArchive
		}
		archive.Members = slices.Clone(archive.Members)
		for seat := range archive.Members {
			archive.Members[seat].TokenHash = store.HashToken(store.NewToken())
		}
		return archive
	})
	if sqldb.IsPostgres(source) { // autovacuum and checkpoints have not run yet after the bulk import
		db := must(sql.Open("pgx", source))
		defer db.Close()
		must(db.ExecContext(b.Context(), `VACUUM ANALYZE`))
		must(db.ExecContext(b.Context(), `CHECKPOINT`))
	}
	rand.Shuffle(len(ids), reflect.Swapper(ids))
	return populatedNode{node, ids}
}

func benchmarkPopulatedNodes(b *testing.B, nodes []populatedNode) {
	durations := timings{}
	timeRequest := func(node populatedNode, operation, path string, prepare func()) {
		durations.measure(fmt.Sprint(operation, "-", len(node.gameIDs)), func() error { prepare(); return node.sendOnce(apiRequest{path: path}, nil) })
	}
	for range 40 {
		slices.Reverse(nodes)
		for _, node := range nodes {
			node.stop()
			timeRequest(node, "start", "/readyz", node.start)
		}
	}
	for i := range min(1000, *storedGameCount/10) {
		slices.Reverse(nodes)
		for _, node := range nodes {
			timeRequest(node, "lobby", "/api/tables", func() {})
			timeRequest(node, "open", "/api/tables/"+node.gameIDs[i], func() {})
		}
	}
	durations.reportMedians(b)
}
