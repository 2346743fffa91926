package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// A Schema describes the tables of a database.
type Schema struct {
	// Migrations holds goose SQL files, numbered from 1, that are valid in both dialects.
	Migrations fs.FS
	// Version is the number of the last migration to apply.
	Version int64
	// MainTable identifies a database as this program's.
	MainTable string
	// TablesMergedOnRestore keep their rows when a backup is restored. The rows of every other table are replaced.
	TablesMergedOnRestore []string
	// PostgresSetupSQL is idempotent SQL that runs on PostgreSQL after the migrations.
	PostgresSetupSQL string
}

// ErrNewerSchema reports a database whose schema version exceeds Schema.Version.
var ErrNewerSchema = errors.New("the database was written by a newer release of Arrakis")

func (s Schema) migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) error {
	provider, err := goose.NewProvider(dialect, db, s.Migrations, options...)
	if err != nil {
		return err
	}
	storedVersion, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	if err := s.checkVersionSupported(storedVersion); err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, s.Version)
	return err
}

func (s Schema) checkVersionSupported(storedVersion int64) error {
	if storedVersion > s.Version {
		return fmt.Errorf("%w: its schema is version %d, and this release knows %d", ErrNewerSchema, storedVersion, s.Version)
	}
	return nil
}
