package store

import (
	"embed"
	"io/fs"

	"arrakis/internal/store/sqldb"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

var currentSchema = newSchema(migrationFiles)

// newSchema returns the schema that results from the files in the migrations directory of files.
func newSchema(files fs.FS) sqldb.Schema {
	migrations, _ := fs.Sub(files, "migrations") // fails only for an invalid path
	names, _ := fs.Glob(migrations, "*.sql")     // fails only for an invalid pattern
	return sqldb.Schema{
		Migrations: migrations,
		Version:    int64(len(names)),
		MainTable:  "games",
		// Settings are replaced: push keys generated at a first start must yield to those that the games use.
		TablesMergedOnRestore: []string{"admins", "audit"},
		PostgresSetupSQL:      disableToastSQL,
	}
}

// disableToastSQL stops PostgreSQL from compressing blocks a second time and moving them to a TOAST table at every
// commit. A migration cannot do this, since it also runs on SQLite. Storage options set by an operator are kept.
const disableToastSQL = `DO $$ BEGIN
	IF (SELECT reloptions IS NULL FROM pg_class WHERE oid = 'games'::regclass) THEN
		ALTER TABLE games SET (toast_tuple_target = 8160, fillfactor = 50);
		ALTER TABLE history SET (toast_tuple_target = 8160);
	END IF;
END $$`
