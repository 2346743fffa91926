package store

import (
	"context"
	"math"

	"arrakis/internal/store/sqldb"
)

// QueueState says which of the values derived from results are out of date.
type QueueState struct {
	HasChangedResults bool // a result has changed since the last ApplyQueued
	HasStaleRatings   bool // it can outlast HasChangedResults, since later games are rated again in batches
}

// LoadQueueState returns what ApplyQueued has left to do.
func (r Results) LoadQueueState(ctx context.Context) (QueueState, error) {
	return sqldb.QueryOne(ctx, r.db, func(s *QueueState) []any { return []any{&s.HasChangedResults, &s.HasStaleRatings} },
		`SELECT EXISTS (SELECT 1 FROM result_total_changes), EXISTS (SELECT 1 FROM stale_ratings)`)
}

// ApplyQueued updates the totals, and one batch of ratings, in one transaction. Any number of nodes may call it at once:
// each queued change is consumed by the transaction that applies it.
func (r Results) ApplyQueued(ctx context.Context, rate RateFunc) error {
	return r.db.Write(ctx, func(ctx context.Context, tx sqldb.Querier) error {
		if err := sqldb.Exec(ctx, tx, ErrCorrupt, `UPDATE result_lock SET id = id`); err != nil {
			return err
		}
		if err := applyTotalChanges(ctx, tx); err != nil {
			return err
		}
		return applyRatingBatch(ctx, tx, rate)
	})
}

// QueueRecomputation queues the changes that correct the totals, and marks every rating as stale.
func (r Results) QueueRecomputation(ctx context.Context) error {
	corrections, err := r.ListTotalErrors(ctx)
	if err != nil {
		return err
	}
	statements := buildTotalInsertStatements(`result_total_changes`, corrections, "")
	return r.db.WriteBatch(ctx, append(statements, buildMarkStaleStatement(math.MinInt64)))
}
