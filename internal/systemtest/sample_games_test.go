package systemtest

import (
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// sampleGames holds intermediate states of six-seat games between human seats.
type sampleGames struct {
	archives       []store.Archive
	tokensByGameID map[string][]string
}

// playSampleGames plays a few random games on a node of program, and keeps the state after every tenth move.
func playSampleGames(b *testing.B, program string) sampleGames {
	const gameCount = 4
	source := storetest.NewSQLitePath(b)
	node := startProgramNode(b, program, source)
	defer node.kill()
	gameStore := storetest.OpenAt(b, source)
	games := sampleGames{tokensByGameID: map[string][]string{}}
	for range gameCount {
		g := newClient(node).startGame(6, newFastSettings(6))
		games.tokensByGameID[g.id] = g.tokens
		mustSucceed(g.playMoves(10))
		for update := g.getUpdate(0); update.Game.Turn < 9 && update.Table.Status == store.Playing; update = g.getUpdate(0) {
			games.archives = append(games.archives, truncateHistory(must(gameStore.ExportGame(b.Context(), g.id))))
			mustSucceed(g.playMoves(10))
		}
	}
	return games
}

// startConnectedTables starts nodeCount nodes of program on the database at source, stores tableCount copies of the
// states there, and connects every seat.
func (games sampleGames) startConnectedTables(b *testing.B, program, source string, nodeCount, tableCount int) (nodes []*nodeProcess, tables []*liveTable) {
	for range nodeCount {
		nodes = append(nodes, startProgramNode(b, program, source))
	}
	client := newClient(nodes...)
	getArchive := func(i int) store.Archive { return games.archives[i*len(games.archives)/tableCount] }
	for i, id := range importCopies(b, storetest.OpenAt(b, source), tableCount, getArchive) {
		table := newLiveTable(&remoteGame{retryingClient: client, id: id, tokens: games.tokensByGameID[getArchive(i).Game.ID]})
		table.connectSockets(b)
		tables = append(tables, table)
	}
	return nodes, tables
}

// truncateHistory keeps only the last history entry of archive, and clears its code. Further play reads no history.
func truncateHistory(archive store.Archive) store.Archive {
	archive.History = storetest.PackHistory(storetest.ListEntries(archive)[max(0, archive.History.Len()-1):])
	archive.Game.Code = ""
	return archive
}

// importCopies imports count archives under new IDs, and returns the IDs.
func importCopies(b *testing.B, gameStore *store.Store, count int, getArchive func(i int) store.Archive) (ids []string) {
	var group errgroup.Group
	group.SetLimit(maxConcurrentMoves)
	for i := range count {
		archive := getArchive(i)
		archive.Game.ID = store.NewToken()
		archive.Game.Created = time.Time{}
		ids = append(ids, archive.Game.ID)
		group.Go(func() error { return gameStore.ImportGame(b.Context(), archive) })
	}
	mustSucceed(group.Wait())
	return ids
}
