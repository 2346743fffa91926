package systemtest

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"arrakis/internal/store/storetest"
)

func TestSIGHUPLeavesEveryGameInTheDatabaseFile(t *testing.T) {
	t.Parallel()
	source, copied := storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
	node := startNode(t, source)
	newClient(node).startGame(2, newFastSettings(2))
	mustSucceed(node.cmd.Process.Signal(syscall.SIGHUP))
	node.waitForExit()
	mustSucceed(os.WriteFile(copied, must(os.ReadFile(source)), 0o400))
	if actual := runArrakis(t, "verify", "--db", copied); !strings.HasPrefix(actual, "Checked 1 game ") {
		t.Errorf("verify printed %q", actual)
	}
}

func TestOnlyServeAndImportCreateADatabase(t *testing.T) {
	t.Parallel()
	source := storetest.NewSQLitePath(t)
	directory := filepath.Dir(source)
	for _, args := range [][]string{
		{"verify"}, {"backup", filepath.Join(directory, "backup.db")}, {"export", "--game=a", "-"}, {"admin", "list"}, {"admin", "add", "jo"},
	} {
		assertCommandFails(t, "not an Arrakis database", append(args, "--db", source)...)
	}
	assertCommandFails(t, "--url must be https://", "--url=dune.test", "--listen=127.0.0.1:0", "--db", source)
	if files := must(os.ReadDir(directory)); len(files) > 0 {
		t.Errorf("the commands created %v", files)
	}
}

func TestKillingEveryNodePostponesDeadlines(t *testing.T) {
	t.Parallel()
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		const downtime = 4 * time.Second
		settings := newFastSettings(2)
		settings.Clock.MoveSeconds = 3600
		nodes := startCluster(t, source, 2)
		g := newClient(nodes...).startGame(2, settings)
		getDeadline := func() (latest time.Time) {
			var update struct {
				Table struct {
					Seats []struct{ Deadline time.Time }
				}
			}
			mustSucceed(g.sendWithRetry(g.newRequest(0, "", nil), &update))
			for _, seat := range update.Table.Seats {
				if seat.Deadline.After(latest) {
					latest = seat.Deadline
				}
			}
			return latest
		}
		waitUntil(t, "a clock runs", func() bool { return !getDeadline().IsZero() })
		original := getDeadline()
		for _, node := range nodes {
			node.kill()
		}
		time.Sleep(downtime)
		for _, node := range nodes {
			node.start()
		}
		if actual := getDeadline().Sub(original); actual < downtime {
			t.Errorf("the deadline moved by %v, expected at least %v", actual, downtime)
		}
	})
}
