package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// A fixture is a store under test, with direct SQL access for corrupting its data.
type fixture struct {
	*store.Store
	t      *testing.T
	source string
}

func runOnEachDatabase(t *testing.T, test func(*testing.T, fixture)) {
	t.Helper()
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		test(t, fixture{storetest.OpenAt(t, source), t, source})
	})
}

func (f fixture) openRawConnection() *sql.DB {
	driver := "sqlite"
	if sqldb.IsPostgres(f.source) {
		driver = "pgx"
	}
	db := must(sql.Open(driver, f.source))
	f.t.Cleanup(func() { assertErrorIs(f.t, db.Close(), nil) })
	return db
}

func (f fixture) execSQL(query string, args ...any) {
	must(f.openRawConnection().ExecContext(f.t.Context(), query, args...))
}

func (f fixture) countRows(from string) (rowCount int) {
	assertErrorIs(f.t, f.openRawConnection().QueryRowContext(f.t.Context(), `SELECT COUNT(*) FROM `+from).Scan(&rowCount), nil)
	return rowCount
}

func (f fixture) createGame(id string, edits ...func(*store.Game)) store.Game {
	g := store.Game{ID: id, Name: id, Status: store.Playing, TableState: []byte(`"table"`), Snapshot: []byte(`"start"`)}
	for _, edit := range edits {
		edit(&g)
	}
	return must(f.Commit(f.t.Context(), store.Change{Game: g, ReplacementMembers: []store.Member{{TokenHash: store.HashToken(id), Seat: 2}}}))
}

func newMoveChange(g store.Game, turn int) store.Change {
	seq := g.EntryCount + 1
	g.Snapshot = fmt.Appendf(nil, `{"position":%d}`, seq)
	return store.Change{Game: g, IdempotencyKey: fmt.Sprint("key ", seq), NewEntries: []store.HistoryEntry{{
		Turn: turn, Move: fmt.Appendf(nil, `{"move":%d}`, seq), Events: fmt.Appendf(nil, `{"events":%d}`, seq), Position: g.Snapshot,
	}}}
}

func (f fixture) commitMoves(g store.Game, turns ...int) store.Game {
	for _, turn := range turns {
		g = must(f.Commit(f.t.Context(), newMoveChange(g, turn)))
	}
	return g
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func assertErrorIs(t testing.TB, actual, expected error) {
	t.Helper()
	if !errors.Is(actual, expected) {
		t.Fatalf("actual error %v, expected %v", actual, expected)
	}
}

func assertEqual[T any](t testing.TB, actual, expected T) {
	t.Helper()
	if diff := cmp.Diff(expected, actual, unpackHistory, cmpopts.IgnoreUnexported(store.Game{}), cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-expected +actual)\n%s", diff)
	}
}

func TestNewerDatabaseIsRefusedUnaltered(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		assertErrorIs(t, must(store.Open(t.Context(), source)).Close(), nil)
		f := fixture{t: t, source: source}
		f.execSQL(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		before, _ := os.ReadFile(source)
		versions := f.countRows("goose_db_version")
		assertErrorIs(t, errorOf(store.Open(t.Context(), source)), sqldb.ErrNewerSchema)
		after, _ := os.ReadFile(source)
		assertEqual(t, bytes.Equal(before, after), true)
		assertEqual(t, f.countRows("goose_db_version"), versions)
	})
}

func TestSQLiteFilesArePrivateWithAnyName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no mode bits")
	}
	path := filepath.Join(t.TempDir(), "new directory", "50% #1?.db")
	fixture{storetest.OpenAt(t, path), t, path}.createGame("a")
	assertEqual(t, must(os.Stat(filepath.Dir(path))).Mode().Perm(), 0o700)
	for _, suffix := range []string{"", "-wal", "-shm"} {
		assertEqual(t, must(os.Stat(path+suffix)).Mode().Perm(), 0o600)
	}
}

func TestOpenRefusesForeignFiles(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	content := bytes.Repeat([]byte("not a database\n"), 100)
	assertErrorIs(t, os.WriteFile(notes, content, 0o600), nil)
	other := fixture{t: t, source: storetest.NewSQLitePath(t)}
	other.execSQL(`CREATE TABLE photos (id INTEGER)`)
	for _, source := range []string{notes, other.source, t.TempDir(), "mysql://localhost/arrakis", "host=db password=x"} {
		if _, err := store.Open(t.Context(), source); err == nil {
			t.Errorf("opened %s", source)
		}
	}
	assertEqual(t, must(os.ReadFile(notes)), content)
	assertEqual(t, other.countRows("sqlite_schema"), 1)
}

func TestNodesCanStartConcurrently(t *testing.T) {
	source := storetest.NewPostgresURL(t)
	errs := make(chan error)
	for range 3 {
		go func() {
			s, err := store.Open(t.Context(), source)
			if err == nil {
				err = errors.Join(s.Ping(t.Context()), s.Close())
			}
			errs <- err
		}()
	}
	assertErrorIs(t, errors.Join(<-errs, <-errs, <-errs), nil)
}

func TestPostgresCommitsAreSynchronousDespiteServerSetting(t *testing.T) {
	source := storetest.NewPostgresURL(t) + "&synchronous_commit=off"
	f := fixture{storetest.OpenAt(t, source), t, source}
	f.execSQL(`ALTER TABLE games ADD synced TEXT DEFAULT current_setting('synchronous_commit')`)
	f.createGame("a")
	assertEqual(t, f.countRows(`games WHERE synced = 'on'`), 1)
}

// unpackHistory compares packed histories by their entries.
var unpackHistory = cmp.Transformer("entries", func(history store.PackedHistory) []store.HistoryEntry {
	return storetest.ListEntries(store.Archive{History: history})
})
