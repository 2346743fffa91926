package store_test

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

// writeDatabaseFiles writes a database file and its write-ahead log to a new directory. It omits a nil file.
func writeDatabaseFiles(t *testing.T, database, wal []byte) (path string) {
	path = storetest.NewSQLitePath(t)
	for name, content := range map[string][]byte{path: database, path + "-wal": wal} {
		if content != nil {
			assertErrorIs(t, os.WriteFile(name, content, 0o600), nil)
		}
	}
	return path
}

func waitForCheckpoint() {
	time.Sleep(5 * time.Second)
	synctest.Wait()
}

func TestIdleDatabaseFileIsCompleteWithoutItsWAL(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := storetest.NewSQLitePath(t)
		f := fixture{storetest.OpenAt(t, source), t, source}
		g := f.createGame("a")
		for _, commitCount := range []int{1, 30} {
			g = f.commitMoves(g, make([]int, commitCount)...)
			waitForCheckpoint()
			copied := storetest.OpenAt(t, writeDatabaseFiles(t, must(os.ReadFile(source)), nil))
			assertEqual(t, must(copied.LoadGame(t.Context(), "a")).Version, g.Version)
			assertEqual(t, must(os.Stat(source+"-wal")).Size(), 0)
		}
	})
}

func TestWALIsAppliedOnlyToItsOwnDatabaseFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source, backup := storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
		f := fixture{storetest.OpenAt(t, source), t, source}
		g := f.createGame("a")
		waitForCheckpoint()
		earlierCopy := must(os.ReadFile(source))
		g = f.commitMoves(g, 1)
		waitForCheckpoint()
		g = f.commitMoves(g, 1, 1)
		assertErrorIs(t, f.backUp(backup), nil)
		original, wal := must(os.ReadFile(source)), must(os.ReadFile(source+"-wal"))
		waitForCheckpoint()
		checkpointed := must(os.ReadFile(source))
		f.commitMoves(g, 1)
		waitForCheckpoint()

		for _, database := range [][]byte{original, checkpointed} {
			recovered := storetest.OpenAt(t, writeDatabaseFiles(t, database, append(wal, "torn frame"...)))
			assertEqual(t, must(recovered.LoadGame(t.Context(), "a")).Version, g.Version)
		}
		for _, database := range [][]byte{must(os.ReadFile(backup)), earlierCopy, must(os.ReadFile(source)), {}, nil} {
			path := writeDatabaseFiles(t, database, wal)
			expected := readDirectory(path)
			err := errorOf(store.Open(t.Context(), path))
			assertErrorIs(t, err, sqldb.ErrStaleWAL)
			assertEqual(t, strings.Contains(err.Error(), "arrakis.db-wal"), true)
			if database != nil {
				assertErrorIs(t, errorOf(store.OpenReadOnly(t.Context(), path)), sqldb.ErrStaleWAL)
			}
			assertDirectoryUnchanged(t, path, expected)
		}
	})
}
