package store

import (
	"context"

	"arrakis/internal/store/sqldb"
)

// UploadIDPrefix starts the ID of every game that a player uploaded. No other ID contains a hyphen.
const UploadIDPrefix = "file-"

// DeleteOldUploads deletes all but the newest keptCount uploaded games. They have no results.
func DeleteOldUploads(ctx context.Context, s *Store, keptCount int) error {
	var deletedIDs []string
	err := s.db.Write(ctx, func(ctx context.Context, q sqldb.Querier) (err error) {
		deletedIDs, err = sqldb.QueryAll(ctx, q, sqldb.ScanScalar[string], `DELETE FROM games WHERE id LIKE $1 AND id NOT IN
			(SELECT id FROM games WHERE id LIKE $1 ORDER BY imported DESC LIMIT $2) RETURNING id`, UploadIDPrefix+"%", keptCount)
		return err
	})
	if err == nil && len(deletedIDs) > 0 {
		s.publishGameVersion(GameVersion{})
	}
	return err
}
