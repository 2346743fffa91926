package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"arrakis/internal/store/sqldb"
)

// LeaseDueGames leases up to limit games whose WakeAt is not after before, and returns their IDs.
// No node receives them again until they are committed or leaseDuration has elapsed.
func (s *Store) LeaseDueGames(ctx context.Context, before time.Time, leaseDuration time.Duration, limit int) ([]string, error) {
	const isDueCondition = `wake <= $1 AND leased <= $2 AND fault = ''`
	now := s.Now()
	// Most polls find nothing, and should not cost a write.
	candidates, err := sqldb.QueryAll(ctx, s.db, sqldb.ScanScalar[string], `SELECT id FROM games WHERE `+isDueCondition+` ORDER BY wake LIMIT $3`,
		before.UnixMicro(), now.UnixMicro(), limit)
	if err != nil || len(candidates) == 0 {
		return nil, err
	}
	slices.Sort(candidates) // nodes lock rows in one order, so they cannot deadlock
	var leasedIDs []string
	err = s.db.Write(ctx, func(ctx context.Context, q sqldb.Querier) error {
		leasedIDs = nil
		for _, id := range candidates {
			err := sqldb.Exec(ctx, q, ErrConflict, `UPDATE games SET leased = $3 WHERE id = $4 AND `+isDueCondition,
				before.UnixMicro(), now.UnixMicro(), now.Add(leaseDuration).UnixMicro(), id)
			if err == nil {
				leasedIDs = append(leasedIDs, id)
			} else if !errors.Is(err, ErrConflict) {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return leasedIDs, nil
}
