package sqldb

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"slices"

	"github.com/pressly/goose/v3"

	"arrakis/internal/privatefile"
)

// Backup writes a consistent copy of source, which may be in use, to a new SQLite file at path.
// It does not modify source, and the copy has the same schema version.
func Backup(ctx context.Context, source, path string, schema Schema) error {
	db, err := connectReadOnly(ctx, source, schema)
	if err != nil {
		return err
	}
	return errors.Join(db.copyToFile(ctx, path), db.Close())
}

// CountMainRows returns the number of rows in schema.MainTable of source, without migrating it.
func CountMainRows(ctx context.Context, source string, schema Schema) (int, error) {
	db, err := connectReadOnly(ctx, source, schema)
	if err != nil {
		return 0, err
	}
	rowCount, err := QueryOne(ctx, db, ScanScalar[int], `SELECT COUNT(*) FROM `+schema.MainTable)
	return rowCount, errors.Join(err, db.Close())
}

// copyToFile writes one snapshot of every table to a SQLite file, so both dialects have one backup format.
func (db *readOnlyDB) copyToFile(ctx context.Context, path string) error {
	return privatefile.WriteAtomically(path, func(partialPath string) error {
		if db.dialect == goose.DialectSQLite3 {
			_, err := db.ExecContext(ctx, `VACUUM INTO $1`, partialPath)
			return err
		}
		source, err := db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		if err != nil {
			return err
		}
		defer source.Rollback() //nolint:errcheck // the transaction only reads
		if err := Exec(ctx, source, nil, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
			return err
		}
		file, err := openSQLite(ctx, partialPath, db.schema, func() {})
		if err != nil {
			return err
		}
		copyAll := func(ctx context.Context, target Querier) error {
			return db.schema.copyTables(ctx, target, source, target)
		}
		if err := errors.Join(file.WriteWithoutTimeout(ctx, copyAll), file.Close()); err != nil {
			return err
		}
		return disableWAL(ctx, partialPath)
	})
}

// disableWAL switches path to a rollback journal, so that it can be read in a read-only directory.
func disableWAL(ctx context.Context, path string) error {
	file, err := sql.Open("sqlite", "file:"+url.PathEscape(path))
	if err != nil {
		return err
	}
	_, err = file.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	return errors.Join(err, file.Close())
}

// RunWithBackupCopier opens the backup at path, migrated to schema, and calls use with a TxFunc
// that copies all its tables into a transaction. It does not modify the backup.
func RunWithBackupCopier(ctx context.Context, path string, schema Schema, use func(copyBackup TxFunc) error) (err error) {
	backup, err := openReadOnly(ctx, path, schema)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, backup.Close()) }()
	source, err := backup.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer source.Rollback() //nolint:errcheck // the transaction only reads
	return use(func(ctx context.Context, target Querier) error { return schema.copyTables(ctx, source, source, target) })
}

// IsSQLiteFile reports whether a file that begins with header is a SQLite database.
func IsSQLiteFile(header []byte) bool { return bytes.HasPrefix(header, []byte("SQLite format 3\x00")) }

// copyTables copies every table that catalog lists. catalog is whichever of source and target is a SQLite file.
func (s Schema) copyTables(ctx context.Context, catalog, source, target Querier) error {
	tables, err := QueryAll(ctx, catalog, ScanScalar[string], sqliteTableNamesSQL)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if table == goose.DefaultTablename {
			continue
		}
		if err := s.copyTable(ctx, source, target, table); err != nil {
			return fmt.Errorf("copy %s: %w", table, err)
		}
	}
	return nil
}

func (s Schema) copyTable(ctx context.Context, source, target Querier, table string) error {
	const rowsPerInsert = 16
	if !slices.Contains(s.TablesMergedOnRestore, table) {
		if err := Exec(ctx, target, nil, `DELETE FROM `+table); err != nil {
			return err
		}
	}
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	var values []any
	for rows.Next() {
		row := make([]any, len(columns))
		for i, column := range columns {
			row[i] = new(any)
			if column.DatabaseTypeName() == "BOOLEAN" {
				row[i] = new(bool) // SQLite would give a number, which PostgreSQL refuses
			}
		}
		if err := rows.Scan(row...); err != nil {
			return err
		}
		for _, pointer := range row {
			values = append(values, reflect.ValueOf(pointer).Elem().Interface())
		}
		if len(values) == rowsPerInsert*len(columns) {
			if err := insertRows(ctx, target, table, len(columns), values); err != nil {
				return err
			}
			values = nil
		}
	}
	if err := rows.Err(); err != nil || len(values) == 0 {
		return err
	}
	return insertRows(ctx, target, table, len(columns), values)
}

// insertRows relies on the column order, which the same migrations make equal in both databases.
// It skips a row whose key exists, which happens only in Schema.TablesMergedOnRestore.
func insertRows(ctx context.Context, target Querier, table string, columnCount int, values []any) error {
	return Exec(ctx, target, nil, `INSERT INTO `+table+` VALUES `+RowPlaceholders(len(values), columnCount)+` ON CONFLICT DO NOTHING`, values...)
}
