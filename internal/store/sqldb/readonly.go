package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
)

var (
	// ErrNoDatabase reports a source that is missing, is empty or has no Arrakis schema.
	ErrNoDatabase = errors.New("not an Arrakis database")
	// ErrReadOnly is the result of every write to a DB from OpenReadOnly.
	ErrReadOnly = errors.New("the database is open read-only")
)

// CheckExists returns ErrNoDatabase unless source is an existing database with a version of schema.
func CheckExists(ctx context.Context, source string, schema Schema) error {
	db, err := connectReadOnly(ctx, source, schema)
	if err != nil {
		return err
	}
	return db.Close()
}

// OpenReadOnly opens an existing database and never modifies it. If its schema is older than
// schema, the result reads a migrated copy in the temporary directory.
func OpenReadOnly(ctx context.Context, source string, schema Schema) (DB, error) {
	db, err := openReadOnly(ctx, source, schema)
	if err != nil {
		return nil, err
	}
	return db, nil
}

// readOnlyDB is a connection pool of either dialect that rejects writes.
type readOnlyDB struct {
	*sql.DB
	dialect goose.Dialect
	schema  Schema // as found in the database

	// unmigratedDB and temporaryDirectory are set if DB is a migrated copy.
	unmigratedDB       *readOnlyDB
	temporaryDirectory string
}

func openReadOnly(ctx context.Context, source string, latest Schema) (*readOnlyDB, error) {
	db, err := connectReadOnly(ctx, source, latest)
	if err != nil || db.schema.Version == latest.Version {
		return db, err
	}
	directory, err := os.MkdirTemp("", "arrakis-migration-")
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	migrated, err := db.openMigratedCopy(ctx, filepath.Join(directory, "migrated.db"), latest)
	if err != nil {
		err = fmt.Errorf("migrate a copy of schema version %d in %s: %w", db.schema.Version, directory, err)
		return nil, errors.Join(err, db.Close(), os.RemoveAll(directory))
	}
	migrated.unmigratedDB = db
	migrated.temporaryDirectory = directory
	return migrated, nil
}

func (db *readOnlyDB) openMigratedCopy(ctx context.Context, path string, latest Schema) (*readOnlyDB, error) {
	if err := db.copyToFile(ctx, path); err != nil {
		return nil, err
	}
	file, err := Open(ctx, path, latest, Callbacks{})
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	return connectReadOnly(ctx, path, latest)
}

// connectReadOnly connects to a database whose schema is latest or an older version of it.
func connectReadOnly(ctx context.Context, source string, latest Schema) (_ *readOnlyDB, err error) {
	db := &readOnlyDB{schema: latest}
	db.dialect, err = detectDialect(source)
	if err == nil {
		db.DB, err = connectPool(ctx, db.dialect, source)
	}
	if err != nil {
		return nil, fmt.Errorf("open database: %w", err)
	}
	db.schema.Version, err = db.readSchemaVersion(ctx)
	if err == nil {
		err = latest.checkVersionSupported(db.schema.Version)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open database: %w", err), db.Close())
	}
	return db, nil
}

func connectPool(ctx context.Context, dialect goose.Dialect, source string) (*sql.DB, error) {
	if dialect == goose.DialectSQLite3 {
		return connectSQLiteReadOnly(ctx, source)
	}
	config, err := parsePostgresURL(source)
	if err != nil {
		return nil, err
	}
	return newPostgresPool(config), nil
}

func (db *readOnlyDB) readSchemaVersion(ctx context.Context) (int64, error) {
	query := sqliteTableNamesSQL
	if db.dialect == goose.DialectPostgres {
		query = postgresTableNamesSQL
	}
	tables, err := QueryAll(ctx, db, ScanScalar[string], query)
	if err != nil {
		return 0, err
	}
	for _, required := range []string{db.schema.MainTable, goose.DefaultTablename} {
		if !slices.Contains(tables, required) {
			return 0, fmt.Errorf("%w: it has no table %q", ErrNoDatabase, required)
		}
	}
	return QueryOne(ctx, db, ScanScalar[int64], `SELECT MAX(version_id) FROM `+goose.DefaultTablename)
}

func (*readOnlyDB) Write(context.Context, TxFunc) error               { return ErrReadOnly }
func (*readOnlyDB) WriteBatch(context.Context, []Statement) error     { return ErrReadOnly }
func (*readOnlyDB) WriteWithoutTimeout(context.Context, TxFunc) error { return ErrReadOnly }
func (*readOnlyDB) Now() time.Time                                    { return time.Now() }
func (*readOnlyDB) Broadcast(Notification)                            {}

func (db *readOnlyDB) CheckIntegrity(ctx context.Context) error {
	switch {
	case db.unmigratedDB != nil: // copying rebuilds the indexes, which would hide their corruption
		return db.unmigratedDB.CheckIntegrity(ctx)
	case db.dialect == goose.DialectPostgres:
		return readEveryPostgresTable(ctx, db)
	}
	return checkSQLiteIntegrity(ctx, db)
}

func (db *readOnlyDB) Close() error {
	if db.unmigratedDB == nil {
		return db.DB.Close()
	}
	return errors.Join(db.DB.Close(), db.unmigratedDB.Close(), os.RemoveAll(db.temporaryDirectory))
}
