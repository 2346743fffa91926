package systemtest

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"arrakis/internal/store/storetest"
)

// runOnEachDatabase runs test on SQLite and PostgreSQL in parallel, because these tests are mostly idle.
func runOnEachDatabase(t *testing.T, test func(t *testing.T, source string)) {
	t.Parallel()
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		t.Parallel()
		test(t, source)
	})
}

func TestKillsAtRandomMomentsLoseNothing(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, source string) {
		node := startNode(t, source)
		games := startWorkload(t, node)
		for killIndex := range chooseCount(4, 200) {
			if killIndex%25 == 24 {
				time.Sleep(3 * time.Second) // a request during which a bot plans for its ally takes longer than the usual interval
			}
			games.waitForMoves(1 + rand.N(chooseCount(10, 50)))
			time.Sleep(rand.N(10 * time.Millisecond))
			node.kill()
			node.start()
		}
		games.finishAndVerify(source)
	})
}

func TestDatabaseCrashLosesNothing(t *testing.T) {
	t.Parallel()
	// With synchronous_commit off a crash would lose commits, unless the nodes override it.
	postgres := storetest.StartPostgres(t, "fsync=off", "synchronous_commit=off")
	source := postgres.NewDatabase(t)
	nodes := startCluster(t, source, 2)
	games := startWorkload(t, nodes...)
	for range chooseCount(1, 20) {
		games.waitForMoves(10 + rand.N(chooseCount(10, 100)))
		postgres.Crash(t)
		if healthErr, readyErr := nodes[0].sendOnce(apiRequest{path: "/healthz"}, nil), nodes[0].sendOnce(apiRequest{path: "/readyz"}, nil); healthErr != nil || getErrorStatus(readyErr) != 503 {
			t.Errorf("without a database, /healthz gives %v and /readyz %v", healthErr, readyErr)
		}
		postgres.Start(t)
	}
	games.finishAndVerify(source)
}

func TestFullDiskRefusesMovesAndLosesNothing(t *testing.T) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		disk := mountSmallDisk(t, "96m")
		runDiskFullTest(t, disk, filepath.Join(disk, "arrakis.db"), func() {})
	})
	t.Run("postgres", func(t *testing.T) {
		disk := mountSmallDisk(t, "256m")
		postgres := storetest.StartPostgresIn(t, disk, "fsync=off")
		// PostgreSQL shuts down if its write-ahead log cannot grow.
		runDiskFullTest(t, disk, postgres.NewDatabase(t), func() { postgres.StartIfStopped(t) })
	})
}

// mountSmallDisk mounts a tmpfs of the given size until the test ends, and returns its directory.
func mountSmallDisk(t *testing.T, size string) string {
	directory := must(os.MkdirTemp("", "arrakis-disk-")) //nolint:usetesting // PostgreSQL's user must reach it
	t.Cleanup(func() { _ = os.Remove(directory) })
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size="+size, "tmpfs", directory).CombinedOutput(); err != nil {
		t.Skipf("filling a disk needs permission to mount a tmpfs: %s", output)
	}
	t.Cleanup(func() { runTool("", nil, "umount", directory) })
	return directory
}

func runDiskFullTest(t *testing.T, disk, source string, restartDatabase func()) {
	node := startNode(t, source)
	games := startWorkload(t, node)
	for range chooseCount(1, 5) {
		games.waitForMoves(10)
		retriesBefore := games.retryCount.Load()
		filler := must(os.Create(filepath.Join(disk, "filler")))
		waitUntil(t, "moves are refused", func() bool {
			var err error
			for err == nil {
				_, err = filler.Write(make([]byte, 64<<10))
			}
			return errors.Is(err, syscall.ENOSPC) && games.retryCount.Load() >= retriesBefore+20
		})
		mustSucceed(errors.Join(filler.Close(), os.Remove(filler.Name())))
		movesBefore := games.countMoves()
		waitUntil(t, "moves are accepted again", func() bool { restartDatabase(); return games.countMoves() > movesBefore+20 })
	}
	games.finishAndVerify(source)
	if log := node.readLog(); !strings.Contains(log, "disk is full") && !strings.Contains(log, "No space left") {
		t.Errorf("the log does not name the cause:\n%s", log)
	}
}
