package store_test

import (
	"testing"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// backdate moves the stored heartbeat, outages and commits into the past, as if duration had elapsed.
func (f fixture) backdate(duration time.Duration) {
	f.execSQL(`UPDATE heartbeat SET renewed = renewed - $1`, duration.Microseconds())
	f.execSQL(`UPDATE outages SET began = began - $1, ended = ended - $1`, duration.Microseconds())
	f.execSQL(`UPDATE games SET updated = updated - $1`, duration.Microseconds())
}

func (f fixture) loadDowntime(id string) time.Duration {
	return must(f.LoadGame(f.t.Context(), id)).DowntimeSinceUpdate.Round(time.Hour)
}

func TestOutageIsRecordedOnceHoweverManyNodesStart(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		f.createGame("a")
		f.execSQL(`UPDATE heartbeat SET renewed = $1`, f.Now().UnixMicro())
		f.backdate(8 * time.Hour)
		results := make(chan error)
		for _, node := range []*store.Store{f.Store, storetest.OpenAt(t, f.source), storetest.OpenAt(t, f.source)} {
			go func() { results <- errorOf(node.SyncOutages(t.Context())) }()
		}
		for range 3 {
			assertErrorIs(t, <-results, nil)
		}
		assertEqual(t, f.loadDowntime("a"), 8*time.Hour)
		f.commitMoves(must(f.LoadGame(t.Context(), "a")), 1)
		assertEqual(t, f.loadDowntime("a"), 0)
	})
}

func TestTimeServedByAnotherNodeIsNotDowntime(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		f.createGame("a")
		f.backdate(8 * time.Hour)
		f.execSQL(`UPDATE heartbeat SET renewed = $1`, f.Now().UnixMicro())
		must(f.RenewHeartbeat(t.Context()))
		assertEqual(t, f.loadDowntime("a"), 0)
	})
}

func TestLobbyExpiryExcludesDowntime(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		f.createGame("a", func(g *store.Game) { g.Status = store.Lobby })
		f.backdate(2 * time.Hour)
		f.execSQL(`UPDATE heartbeat SET renewed = $1`, f.Now().UnixMicro())
		f.backdate(200 * time.Hour)
		assertEqual(t, must(f.DeleteIdleLobbies(t.Context(), 3*time.Hour)), 0)
		assertEqual(t, must(f.DeleteIdleLobbies(t.Context(), time.Hour)), 1)
	})
}

func TestRequestsAfterAStallShareOneHeartbeat(t *testing.T) {
	const requestCount = 40 // more than a node has connections
	source := storetest.NewPostgresURL(t)
	f := fixture{storetest.OpenAt(t, source), t, source}
	blockingTx := must(f.openRawConnection().BeginTx(t.Context(), nil))
	must(blockingTx.ExecContext(t.Context(), `UPDATE heartbeat SET renewed = renewed`))
	results := make(chan error, requestCount)
	for range requestCount {
		go func() { results <- errorOf(f.SyncOutages(t.Context())) }()
	}
	countBlockedConnections := func() int {
		return f.countRows(`pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
	}
	for countBlockedConnections() == 0 {
		time.Sleep(20 * time.Millisecond)
	}
	assertErrorIs(t, f.Ping(t.Context()), nil)
	assertEqual(t, countBlockedConnections(), 1)
	assertErrorIs(t, blockingTx.Rollback(), nil)
	for range requestCount {
		assertErrorIs(t, <-results, nil)
	}
}
