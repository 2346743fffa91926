package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

func (f fixture) backUp(path string) error {
	return errorOf(store.Backup(f.t.Context(), f.source, path))
}

// createProfile stores a profile with a row in each of its tables.
func (f fixture) createProfile() {
	ctx, profiles := f.t.Context(), f.Profiles()
	must(profiles.Create(ctx, store.Profile{ID: "p", Name: "Jo", Preferences: []byte("{}")}, "code", store.Device{TokenHash: "cookie", ID: "d", ProfileID: "p"}))
	assertErrorIs(f.t, profiles.AddPasskey(ctx, store.Passkey{ID: "k", Device: "cookie", Credential: []byte("{}")}), nil)
	assertErrorIs(f.t, profiles.PutTicket(ctx, store.Ticket{Kind: store.DeviceLinkTicket, Owner: "cookie", TokenHash: "link", ProfileID: "p", ExpiresAt: f.Now()}), nil)
}

func TestRestoreRefusesADatabaseWithProfiles(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		path := storetest.NewSQLitePath(t)
		assertErrorIs(t, f.backUp(path), nil)
		f.createProfile()
		if f.RestoreBackup(t.Context(), path) == nil {
			t.Error("restored over a profile")
		}
		assertEqual(t, f.countRows("profiles"), 1)
	})
}

func TestBackupRestoresEveryTableIntoEitherDatabase(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		g := f.commitMoves(f.createGame("a", func(g *store.Game) { g.Public, g.WakeAt = true, f.Now() }), 1, 1, 2)
		assertErrorIs(t, f.CompactHistory(ctx, g), nil)
		for i := range 20 {
			f.createGame(fmt.Sprint(i))
		}
		g = f.commitChat(g, store.ChatMessage{Body: []byte("1")})
		must(f.GetOrCreateSetting(ctx, "push", []byte("old")))
		f.createProfile()
		assertErrorIs(t, errors.Join(f.Reports().Add(ctx, store.Report{Game: "a"}), f.AdminKeys().Add(ctx, "jo", "key"), f.AuditLog().Add(ctx, "jo", "pause", "a"), f.Quarantine(ctx, "7", "corrupt")), nil)

		path := storetest.NewSQLitePath(t)
		assertErrorIs(t, f.backUp(path), nil)
		assertErrorIs(t, f.backUp(path), os.ErrExist)
		assertEqual(t, must(os.Stat(path)).Mode().Perm(), 0o600)
		file := must(os.ReadFile(path))
		assertEqual(t, sqldb.IsSQLiteFile(file), true)
		// A restore adds an outage, and the migration log describes its own database.
		tables := must(sqldb.QueryAll(ctx, fixture{t: t, source: path}.openRawConnection(), sqldb.ScanScalar[string],
			`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('outages', 'goose_db_version', 'sqlite_sequence')`))

		runOnEachDatabase(t, func(t *testing.T, to fixture) {
			must(to.GetOrCreateSetting(ctx, "push", []byte("new")))
			assertErrorIs(t, to.RestoreBackup(ctx, path), nil)
			if to.RestoreBackup(ctx, path) == nil {
				t.Error("restored over games")
			}
			for _, table := range tables {
				assertEqual(t, to.countRows(table), f.countRows(table))
			}
			assertEqual(t, must(to.ExportGame(ctx, "a")), must(f.ExportGame(ctx, "a")))
			assertEqual(t, must(to.GetOrCreateSetting(ctx, "push", []byte("newer"))), []byte("old"))
			assertErrorIs(t, errorOf(to.LoadGame(ctx, "7")), store.ErrCorrupt)
			assertErrorIs(t, to.CheckIntegrity(ctx), nil)
			to.commitMoves(g, 2)
		})
		assertEqual(t, string(must(os.ReadFile(path))) == string(file), true)
		assertEqual(t, len(must(os.ReadDir(filepath.Dir(path)))), 1)
	})
}

func TestBackupRestoresIntoALaterSchema(t *testing.T) {
	temporaryDirectory := t.TempDir()
	runOnEachDatabase(t, func(t *testing.T, to fixture) {
		ctx, source, path := t.Context(), storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
		from := fixture{storetest.OpenAt(t, source), t, source}
		g := from.commitMoves(from.createGame("a"), 1, 1)
		assertErrorIs(t, from.backUp(path), nil)
		file := must(os.ReadFile(path))

		store.UseLaterSchema(t, `
			ALTER TABLE games ADD COLUMN upper_name TEXT NOT NULL DEFAULT '';
			UPDATE games SET upper_name = UPPER(name);
			CREATE TABLE added (id TEXT PRIMARY KEY);
			INSERT INTO added SELECT id FROM games UNION SELECT 'seed';`)
		to.Store = storetest.OpenAt(t, to.source)
		t.Setenv("TMPDIR", temporaryDirectory)
		assertErrorIs(t, to.RestoreBackup(ctx, path), nil)
		assertEqual(t, to.countRows(`games WHERE upper_name = 'A'`), 1)
		assertEqual(t, to.countRows("added"), 2)
		assertEqual(t, must(to.ExportGame(ctx, "a")), must(from.ExportGame(ctx, "a")))
		to.commitMoves(g, 1)
		assertEqual(t, string(must(os.ReadFile(path))) == string(file), true)
		assertEqual(t, len(must(os.ReadDir(temporaryDirectory))), 0)
	})
}

func TestBackupDuringPlayIsConsistent(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		g, stop := f.commitMoves(f.createGame("a"), 0), make(chan struct{})
		go func() {
			for {
				select {
				case stop <- struct{}{}:
					return
				default:
					g = f.commitMoves(g, g.EntryCount/5)
				}
			}
		}()
		path := storetest.NewSQLitePath(t)
		err := f.backUp(path)
		<-stop
		assertErrorIs(t, err, nil)
		archive := must(storetest.OpenAt(t, path).ExportGame(t.Context(), "a"))
		assertEqual(t, storetest.ListEntries(archive)[archive.History.Len()-1].Position, archive.Game.Snapshot)
	})
}

func TestRestoreRefusesBadFilesAndAddsNothing(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx, source := t.Context(), storetest.NewSQLitePath(t)
		from := fixture{storetest.OpenAt(t, source), t, source}
		from.commitMoves(from.createGame("a"), 0)
		newer, truncated := storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
		assertErrorIs(t, errors.Join(from.backUp(newer), from.backUp(truncated)), nil)
		fixture{t: t, source: newer}.execSQL(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		assertErrorIs(t, f.RestoreBackup(ctx, newer), sqldb.ErrNewerSchema)
		size := must(os.Stat(truncated)).Size()
		for _, truncatedSize := range []int64{size - 1, size / 2} {
			assertErrorIs(t, os.Truncate(truncated, truncatedSize), nil)
			if f.RestoreBackup(ctx, truncated) == nil {
				t.Errorf("restored %d of %d bytes", truncatedSize, size)
			}
		}
		assertEqual(t, f.countRows("games"), 0)
	})
}

func TestIntegrityCheckFindsOrphanedRows(t *testing.T) {
	source := storetest.NewSQLitePath(t)
	f := fixture{storetest.OpenAt(t, source), t, source}
	f.createGame("a")
	assertErrorIs(t, f.CheckIntegrity(t.Context()), nil)
	f.execSQL(`DELETE FROM games`) // without foreign keys, as in SQLite's shell
	if f.CheckIntegrity(t.Context()) == nil {
		t.Error("actual nil, expected an integrity error")
	}
}
