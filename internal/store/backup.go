package store

import (
	"context"
	"fmt"

	"arrakis/internal/store/sqldb"
)

// Backup writes a consistent copy of source, which may be in use, to a new SQLite file at path, and returns
// the number of games in the copy. It does not modify source.
func Backup(ctx context.Context, source, path string) (gameCount int, err error) {
	if err := sqldb.Backup(ctx, source, path, currentSchema); err != nil {
		return 0, err
	}
	return sqldb.CountMainRows(ctx, path, currentSchema)
}

// RestoreBackup atomically copies the backup at path into a database that has no games or profiles. It does not modify the backup.
// An admin key in the database takes precedence over the backup's key of the same name.
func (s *Store) RestoreBackup(ctx context.Context, path string) error {
	return sqldb.RunWithBackupCopier(ctx, path, currentSchema, func(copyBackup sqldb.TxFunc) error {
		return s.db.WriteWithoutTimeout(ctx, func(ctx context.Context, tx sqldb.Querier) error {
			for _, table := range []string{"games", "profiles"} {
				rowCount, err := sqldb.QueryOne(ctx, tx, sqldb.ScanScalar[int], `SELECT COUNT(*) FROM `+table)
				if err != nil {
					return err
				}
				if rowCount > 0 {
					return fmt.Errorf("a whole installation needs a database without %s, and this one has %d", table, rowCount)
				}
			}
			if err := copyBackup(ctx, tx); err != nil {
				return err
			}
			_, err := s.writeHeartbeatAndOutage(ctx, tx, 0, 0) // the time since the backup is an outage
			return err
		})
	})
}
