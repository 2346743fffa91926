package hub

import (
	"bytes"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestTransactions(t *testing.T) {
	runTest(t, "an idempotency key makes a move take effect once, on any node", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		request := Request{TableID: f.tableID, Credential: "emperor", IdempotencyKey: "key"}
		bribe := table.PlayMove{Move: *f.ParseMove("emperor bribe target=guild amount=6")}
		var senders sync.WaitGroup
		for _, node := range []*fixture{f, f.startOtherNode(), f, f.startOtherNode()} {
			senders.Go(func() { f.AssertEqual("error", node.hub.PlayMove(f.ctx, request, bribe), nil) })
		}
		senders.Wait()
		f.AssertEqual("bribes", f.GetGame().Player(catalog.Guild).Bribes, 6)
	})
	runTest(t, "of two answers to one prompt on two nodes, one is played", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		other := f.startOtherNode()
		player, staleMove := other.PrepareMove(tabletest.HarkonnenShipment)
		f.PlayMoves("harkonnen pass on=shipment")
		f.AssertRejected(apierror.Conflict, "moved on", other.TryExecute(player, staleMove))
		f.AssertRejected(apierror.Invalid, "must name it", other.TryExecute(player, table.PlayMove{Move: *f.ParseMove("harkonnen pass on=movement")}))
		other.PlayMoves("harkonnen pass on=movement")
	})
	runTest(t, "a load that started before a commit does not serve a later request", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		outdated := f.getVersion()
		f.PlayMoves("harkonnen pass on=shipment")
		entry := newCacheEntry(f.tableID, func(string) {}) // outside the cache, so that it gets no notification
		f.RequireNoError(f.hub.cache.refreshStoredVersion(f.ctx, entry))
		entry.snapshot.Store(outdated) // the load ends
		actual, err := f.hub.cache.getOrLoadSnapshot(f.ctx, entry)
		f.RequireNoError(err)
		f.AssertEqual("storage version", actual.row.Version, f.getVersion().row.Version)
	})
	runTest(t, "PIT-48 a plan that arrives after the battle changes nothing", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=battle guild={forces={carthag:11=2}} fremen={forces={carthag:11=2}}`)
		if f.GetPromptName() != "plans" {
			f.PlayMoves("guild battle territory=carthag target=fremen")
		}
		player, latePlan := f.PrepareMove("guild plan dial=2 leader=staban-tuek")
		f.PlayMoves("guild plan dial=0 leader=staban-tuek", "fremen plan dial=0 leader=stilgar", "guild pass", "fremen pass")
		expectedVersion := f.getVersion().row.Version
		f.AssertRejected(apierror.Conflict, "moved on", f.TryExecute(player, latePlan))
		f.AssertEqual("storage version", f.getVersion().row.Version, expectedVersion)
	})
	runTest(t, "a panic fails only its command, and its value is not logged", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		newSeed := f.hub.config.NewSeed
		f.hub.config.NewSeed = func() [32]byte { panic("lasgun") }
		err := f.TryExecute(f.PrepareMove(tabletest.HarkonnenShipment))
		var log strings.Builder
		slog.New(slog.NewTextHandler(&log, nil)).Error("failed", "error", err)
		f.AssertEqual("the error has the value", strings.Contains(err.Error(), "lasgun"), true)
		f.AssertEqual("the log has the value", strings.Contains(log.String(), "lasgun"), false)
		f.AssertEqual("the log has the table ID", strings.Contains(log.String(), f.tableID), true)
		f.hub.config.NewSeed = newSeed
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
	runTest(t, "an any-time move that only a reaction delay blocks is played after it", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		start := time.Now()
		f.RequireNoError(f.hub.PlayMove(f.ctx, f.newRequest("emperor"), table.PlayMove{Move: *f.ParseMove("emperor bribe target=guild amount=1")}))
		f.AssertEqual("elapsed time", time.Since(start), tabletest.ReactionDelay)
		f.AssertEqual("bribes", f.GetGame().Player(catalog.Guild).Bribes, 1)
	})
	runTest(t, "a damaged game is quarantined, and can be repaired", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		row, err := f.hub.store.LoadGame(f.ctx, f.tableID)
		f.RequireNoError(err)
		row.Snapshot = bytes.Replace(row.Snapshot, []byte("karama"), []byte("kulon"), 1)
		_, err = f.hub.store.Commit(f.ctx, store.Change{Game: row})
		f.RequireNoError(err)
		f.Sleep(0)
		f.AssertRejected(apierror.Conflict, "set aside", f.TryExecute("guild", table.SendMessage{Text: "?"}))
		_, err = f.hub.store.Repair(f.ctx, f.tableID, RewindGame)
		f.RequireNoError(err)
		f.Sleep(wakeGracePeriod + pollInterval)
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
}

func TestTimers(t *testing.T) {
	runTest(t, "another node ends a reaction delay after the first node stops", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.stopHub()
		other := f.startOtherNode()
		other.Sleep(tabletest.ReactionDelay + wakeGracePeriod + pollInterval)
		other.RequirePrompt("turn")
	})
	runTest(t, "another node grants a host request after the first node stops", func(f *fixture) {
		f.CreateLobby()
		f.Execute("ben", table.JoinTable{Name: "Ben"}, table.ReplaceHost{Action: "request"})
		grantedAt := f.GetPublicTable().Seats[1].BecomesHostAt
		f.stopHub()
		other := f.startOtherNode()
		other.Sleep(time.Until(grantedAt) + 4*time.Second)
		f.AssertEqual("host", other.GetPublicTable().Seats[1].IsHost, true)
	})
	runTest(t, "an idle table is evicted, and still times out exactly at its deadline", func(f *fixture) {
		f.StartAt(table.Clock{Pace: table.SlowPace, MoveSeconds: 300}, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(299 * time.Second)
		f.AssertEqual("tables in memory", f.hub.Stats().CachedTableCount, 0)
		f.Sleep(time.Second)
		f.AssertEqual("timed out", f.HasMessage("", "ran out of time"), true)
	})
}
