package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

// readDirectory returns the contents of each file in the directory of path, by name.
func readDirectory(path string) map[string]string {
	contents := map[string]string{}
	for _, entry := range must(os.ReadDir(filepath.Dir(path))) {
		contents[entry.Name()] = string(must(os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))))
	}
	return contents
}

func assertDirectoryUnchanged(t *testing.T, path string, expected map[string]string) {
	t.Helper()
	actual := readDirectory(path)
	assertEqual(t, len(actual), len(expected))
	for name := range expected {
		if actual[name] != expected[name] {
			t.Errorf("%s was modified", name)
		}
	}
}

// createClosedDatabase stores the game "a" in source.
func createClosedDatabase(t *testing.T, source string) fixture {
	f := fixture{must(store.Open(t.Context(), source)), t, source}
	f.commitMoves(f.createGame("a"), 1, 1)
	assertErrorIs(t, f.Close(), nil)
	return f
}

func assertReadsGameOnly(t *testing.T, source string) {
	t.Helper()
	s := must(store.OpenReadOnly(t.Context(), source))
	assertEqual(t, must(s.ExportGame(t.Context(), "a")).History.Len(), 2)
	assertErrorIs(t, s.Quarantine(t.Context(), "a", "test"), sqldb.ErrReadOnly)
	assertErrorIs(t, errors.Join(s.CheckIntegrity(t.Context()), s.Close()), nil)
}

func TestOlderSchemaIsReadAndBackedUpWithoutMigratingIt(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		f, backup, restored := createClosedDatabase(t, source), storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
		versionCount, temporaryDirectory := f.countRows("goose_db_version"), t.TempDir()
		t.Setenv("TMPDIR", temporaryDirectory)
		store.UseLaterSchema(t, `CREATE TABLE added (id TEXT PRIMARY KEY); INSERT INTO added SELECT id FROM games;`)

		assertReadsGameOnly(t, source)
		assertErrorIs(t, f.backUp(backup), nil)
		expected := readDirectory(backup)
		assertReadsGameOnly(t, backup)
		assertErrorIs(t, storetest.OpenAt(t, restored).RestoreBackup(t.Context(), backup), nil)

		assertEqual(t, fixture{t: t, source: restored}.countRows("added"), 1)
		assertEqual(t, f.countRows("goose_db_version"), versionCount)
		assertDirectoryUnchanged(t, backup, expected)
		assertEqual(t, len(must(os.ReadDir(temporaryDirectory))), 0)
	})
}

func TestMissingOrEmptyDatabaseIsNotCreated(t *testing.T) {
	missing, empty, backup := storetest.NewSQLitePath(t), storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
	assertErrorIs(t, os.WriteFile(empty, nil, 0o600), nil)
	assertRefused := func(t *testing.T, source string) {
		assertErrorIs(t, errorOf(store.OpenReadOnly(t.Context(), source)), sqldb.ErrNoDatabase)
		assertErrorIs(t, errorOf(store.OpenExisting(t.Context(), source)), sqldb.ErrNoDatabase)
		assertErrorIs(t, errorOf(store.Backup(t.Context(), source, backup)), sqldb.ErrNoDatabase)
		assertDirectoryUnchanged(t, backup, nil)
	}
	assertRefused(t, missing)
	assertDirectoryUnchanged(t, missing, nil)
	assertRefused(t, empty)
	assertDirectoryUnchanged(t, empty, map[string]string{filepath.Base(empty): ""})
	t.Run("postgres", func(t *testing.T) {
		source := storetest.NewPostgresURL(t)
		assertRefused(t, source)
		assertEqual(t, fixture{t: t, source: source}.countRows(`pg_tables WHERE schemaname = current_schema()`), 0)
	})
}

func TestRestoreKeepsExistingAdminOfTheSameName(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, to fixture) {
		ctx, source, backup := t.Context(), storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
		from := fixture{storetest.OpenAt(t, source), t, source}
		from.createGame("a")
		assertErrorIs(t, errors.Join(from.AdminKeys().Add(ctx, "jo", "old"), from.AdminKeys().Add(ctx, "al", "other"), from.backUp(backup)), nil)
		assertErrorIs(t, errors.Join(to.AdminKeys().Add(ctx, "jo", "new"), to.RestoreBackup(ctx, backup)), nil)
		assertEqual(t, must(to.AdminKeys().FindName(ctx, "new")), "jo")
		assertEqual(t, must(to.AdminKeys().FindName(ctx, "other")), "al")
		assertErrorIs(t, errorOf(to.AdminKeys().FindName(ctx, "old")), store.ErrNotFound)
	})
}

func TestRestoreNamesTheCauseForATruncatedBackup(t *testing.T) {
	backup := storetest.NewSQLitePath(t)
	assertErrorIs(t, createClosedDatabase(t, storetest.NewSQLitePath(t)).backUp(backup), nil)
	assertErrorIs(t, os.Truncate(backup, must(os.Stat(backup)).Size()-1), nil)
	assertEqual(t, strings.Contains(storetest.Open(t).RestoreBackup(t.Context(), backup).Error(), "truncated"), true)
}
