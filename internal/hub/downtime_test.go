package hub

import (
	"database/sql"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// testNode is a server that can stop and start on a database, with a new store and hub each time.
type testNode struct {
	*fixture
	source string
}

func startTestNode(t *testing.T, source, tableID string) *testNode {
	s, err := store.Open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	n := &testNode{fixture: newFixture(t, s), source: source}
	n.tableID = tableID
	return n
}

func (n *testNode) shutDown() {
	n.stopHub()
	n.RequireNoError(n.hub.store.Close())
}

// restartAfter stops the node for downtime.
func (n *testNode) restartAfter(t *testing.T, downtime time.Duration) {
	n.shutDown()
	time.Sleep(downtime)
	*n = *startTestNode(t, n.source, n.tableID)
}

// skipUptime advances the clock as if the node had been serving, without the cost of a poll every second.
func (n *testNode) skipUptime(t *testing.T, uptime time.Duration) {
	n.shutDown()
	time.Sleep(uptime)
	n.execSQL(`UPDATE heartbeat SET renewed = $1`, time.Now().UnixMicro())
	*n = *startTestNode(t, n.source, n.tableID)
}

func (n *testNode) execSQL(query string, args ...any) {
	db, err := sql.Open("sqlite", n.source+"?_pragma=busy_timeout(10000)")
	n.RequireNoError(err)
	_, err = db.ExecContext(n.ctx, query, args...)
	n.RequireNoError(errors.Join(err, db.Close()))
}

func runWithTestNode(t *testing.T, name string, test func(*testing.T, *testNode)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			n := startTestNode(t, storetest.NewSQLitePath(t), "")
			defer n.shutDown()
			test(t, n)
		})
	})
}

// In downtimePosition it is the turn of the Emperor, in seat 0.
const downtimePosition = `phase=movement storm=1 emperor={seat=2 spice=5} guild={seat=5} harkonnen={seat=8}`

var eightSecondClock = table.Clock{Pace: table.LivePace, MoveSeconds: 4, BankSeconds: 4}

func (n *testNode) assertEmperorTimesOutAfter(remaining time.Duration) {
	n.Helper()
	n.AssertEqual("time left", n.GetTimeLeft(0), remaining)
	n.Sleep(remaining - time.Millisecond)
	n.AssertEqual("timed out before the deadline", n.HasMessage("guild", "ran out of time"), false)
	n.Sleep(3 * time.Second) // a new node finds the table by polling
	n.AssertEqual("timed out after the deadline", n.HasMessage("guild", "emperor ran out of time"), true)
}

func TestDowntimeDoesNotCountAgainstTheMoveClock(t *testing.T) {
	const downtime = 9 * time.Second
	for name, interrupt := range map[string]func(*testing.T, *testNode){
		"restart":       func(t *testing.T, n *testNode) { n.restartAfter(t, downtime) },
		"short restart": func(t *testing.T, n *testNode) { n.restartAfter(t, time.Second) },
		"two restarts": func(t *testing.T, n *testNode) {
			n.restartAfter(t, downtime)
			synctest.Wait()
			n.restartAfter(t, 8*time.Hour)
		},
		"import": func(t *testing.T, n *testNode) {
			n.Execute("guild", table.SendMessage{Text: "moving"})
			file := n.encodeArchive(func(*store.Game) {})
			n.shutDown()
			*n = *startTestNode(t, storetest.NewSQLitePath(t), n.tableID)
			time.Sleep(downtime)
			n.importFile(file)
			n.restartAfter(t, downtime)
		},
		"restore into a running node": func(t *testing.T, n *testNode) {
			n.shutDown()
			backup := storetest.NewSQLitePath(t)
			_, err := store.Backup(t.Context(), n.source, backup)
			n.RequireNoError(err)
			*n = *startTestNode(t, storetest.NewSQLitePath(t), n.tableID)
			time.Sleep(downtime)
			n.RequireNoError(n.hub.store.RestoreBackup(t.Context(), backup))
		},
		"database rejects writes": func(_ *testing.T, n *testNode) {
			n.execSQL(`CREATE TRIGGER a BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'full'); END;
				CREATE TRIGGER b BEFORE UPDATE ON heartbeat BEGIN SELECT RAISE(ABORT, 'full'); END`)
			n.AssertEqual("the write failed", n.TryExecute("guild", table.SendMessage{Text: "hello"}) != nil, true)
			n.Sleep(downtime)
			n.GetUpdate("guild") // caches the version with the old deadline
			n.execSQL(`DROP TRIGGER a; DROP TRIGGER b`)
			n.Sleep(time.Second)
		},
	} {
		runWithTestNode(t, name, func(t *testing.T, n *testNode) {
			n.StartAt(eightSecondClock, tabletest.AllHumans, downtimePosition)
			n.Sleep(3 * time.Second)
			interrupt(t, n)
			n.assertEmperorTimesOutAfter(5 * time.Second)
		})
	}
}

func TestDowntimeDuringAPauseIsExcludedOnce(t *testing.T) {
	runWithTestNode(t, "restart", func(t *testing.T, n *testNode) {
		n.StartAt(eightSecondClock, tabletest.AllHumans, downtimePosition)
		n.Sleep(3 * time.Second)
		n.Execute("guild", table.SetPaused{IsPaused: true})
		n.restartAfter(t, time.Minute)
		n.Execute("guild", table.SetPaused{IsPaused: false})
		n.assertEmperorTimesOutAfter(5 * time.Second)
	})
}

// The node is down for a week during each of three timeouts: absence, objection and vote.
func TestLongTimersExcludeDowntime(t *testing.T) {
	const day = 24 * time.Hour
	runWithTestNode(t, "restart", func(t *testing.T, n *testNode) {
		n.StartAt(table.Clock{Pace: table.SlowPace}, tabletest.AllHumans, downtimePosition)
		n.Execute("guild", table.ProposeMotion{Clock: &tabletest.SlowClock})
		voteTableID := n.tableID
		hasVote := func() bool {
			version, err := n.hub.cache.getLatestSnapshot(t.Context(), voteTableID)
			n.RequireNoError(err)
			return version.Vote != nil
		}
		n.StartAt(table.Clock{Pace: table.SlowPace}, tabletest.AllHumans, downtimePosition)
		waitAcrossRestart := func(uptime time.Duration) {
			n.Sleep(90 * time.Second)
			n.restartAfter(t, 7*day)
			n.Sleep(5 * time.Second)
			n.skipUptime(t, uptime-100*time.Second)
			n.Sleep(5 * time.Second)
		}
		replaceEmperor := table.ProposeMotion{BotSeatIndex: new(0)}

		waitAcrossRestart(2*day - time.Second)
		n.AssertEqual("rejected before 2 days", n.TryExecute("guild", replaceEmperor) != nil, true)
		n.Sleep(time.Second)
		n.Execute("guild", replaceEmperor)

		waitAcrossRestart(12*time.Hour - time.Second)
		n.AssertEqual("replaced before 12 hours", n.GetTable().Seats[0].IsReplacedByBot, false)
		n.Sleep(3 * time.Second)
		n.AssertEqual("replaced after 12 hours", n.GetTable().Seats[0].IsReplacedByBot, true)

		waitAcrossRestart(12*time.Hour - 3*time.Second)
		n.AssertEqual("vote open before 3 days", hasVote(), true)
		n.Sleep(3 * time.Second)
		n.AssertEqual("vote open after 3 days", hasVote(), false)
	})
}
