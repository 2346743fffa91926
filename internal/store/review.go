package store

import (
	"context"
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

// ReviewStatus is the stored state of a review.
type ReviewStatus string

// The states of a review. A pending one is being computed while its lease lasts.
const (
	ReviewPending ReviewStatus = "pending"
	ReviewDone    ReviewStatus = "done"
	ReviewFailed  ReviewStatus = "failed"
)

// ReviewSource identifies the input of a review.
type ReviewSource struct {
	GameID     string
	Method     string
	EntryCount int
}

// A Review is a row of the reviews table.
type Review struct {
	ReviewSource
	Status       ReviewStatus
	RequestedAt  time.Time
	AttemptCount int
	LeaseEnd     time.Time
	Percent      int
	Body         []byte // opaque; set if Status is ReviewDone
}

const reviewColumns = `game, method, entries, status, requested, attempts, leased, progress, body`

func (r *Review) scanTargets() []any {
	return []any{&r.GameID, &r.Method, &r.EntryCount, &r.Status, unixMicroScanner{&r.RequestedAt}, &r.AttemptCount, unixMicroScanner{&r.LeaseEnd}, &r.Percent, &r.Body}
}

// Reviews holds the queries for reviews. The pending rows are a queue that all nodes share.
type Reviews struct{ store *Store }

// Reviews returns the queries for reviews.
func (s *Store) Reviews() Reviews { return Reviews{s} }

// Load returns the review of a game, ErrNotFound or ErrCorrupt.
func (r Reviews) Load(ctx context.Context, gameID string) (Review, error) {
	review, err := sqldb.QueryOne(ctx, r.store.db, (*Review).scanTargets, `SELECT `+reviewColumns+` FROM reviews WHERE game = $1`, sanitizeText(gameID))
	if err == nil && review.Status == ReviewDone {
		review.Body, err = decodeSinglePart(review.Body)
	}
	return review, err
}

// ListGameIDs returns the IDs of the games that have a review.
func (r Reviews) ListGameIDs(ctx context.Context) ([]string, error) {
	return sqldb.QueryAll(ctx, r.store.db, sqldb.ScanScalar[string], `SELECT game FROM reviews ORDER BY game`)
}

// CountPending returns the number of pending reviews of method.
func (r Reviews) CountPending(ctx context.Context, method string) (int, error) {
	return sqldb.QueryOne(ctx, r.store.db, sqldb.ScanScalar[int], `SELECT COUNT(*) FROM reviews WHERE status = 'pending' AND method = $1`, method)
}

// Enqueue makes the review of source pending. It replaces only the review that was requested at replacedRequestTime,
// so that concurrent requests take effect once.
func (r Reviews) Enqueue(ctx context.Context, source ReviewSource, replacedRequestTime time.Time) error {
	requestedAt := max(r.store.Now().UnixMicro(), replacedRequestTime.UnixMicro()+1)
	return r.store.execWrite(ctx, nil, `INSERT INTO reviews (`+reviewColumns+`) VALUES ($1, $2, $3, 'pending', $4, 0, 0, 0, NULL)
		ON CONFLICT (game) DO UPDATE SET method = $2, entries = $3, status = 'pending', requested = $4, attempts = 0, leased = 0, progress = 0, body = NULL
		WHERE reviews.requested = $5`, source.GameID, source.Method, source.EntryCount, requestedAt, replacedRequestTime.UnixMicro())
}

// LeaseNext leases the oldest pending review of method that has no lease. It returns ErrNotFound if there is none,
// and ErrConflict if another node has just leased it.
func (r Reviews) LeaseNext(ctx context.Context, method string, duration time.Duration) (Review, error) {
	now := r.store.Now()
	review, err := sqldb.QueryOne(ctx, r.store.db, (*Review).scanTargets,
		`SELECT `+reviewColumns+` FROM reviews WHERE status = 'pending' AND method = $1 AND leased <= $2 ORDER BY requested LIMIT 1`, method, now.UnixMicro())
	if err != nil {
		return review, err
	}
	err = r.updateAttempt(ctx, review, `attempts = attempts + 1, leased = $4, progress = 0`, now.Add(duration).UnixMicro())
	review.AttemptCount++
	return review, err
}

// RenewLease extends the lease that LeaseNext returned, and stores percent. It returns ErrConflict if the lease is lost.
func (r Reviews) RenewLease(ctx context.Context, lease Review, duration time.Duration, percent int) error {
	return r.updateAttempt(ctx, lease, `leased = $4, progress = $5`, r.store.Now().Add(duration).UnixMicro(), percent)
}

// Complete stores body. It returns ErrConflict if the lease is lost.
func (r Reviews) Complete(ctx context.Context, lease Review, body []byte) error {
	return r.updateAttempt(ctx, lease, `status = 'done', progress = 100, body = $4`, blob.EncodeBlock(blob.CompressFast, body))
}

// Fail takes the review out of the queue. It returns ErrConflict if the lease is lost.
func (r Reviews) Fail(ctx context.Context, lease Review) error {
	return r.updateAttempt(ctx, lease, `status = 'failed'`)
}

// updateAttempt applies assignments, whose parameters start at $4, if review is still pending with the same request and attempt.
func (r Reviews) updateAttempt(ctx context.Context, review Review, assignments string, args ...any) error {
	return r.store.execWrite(ctx, ErrConflict, `UPDATE reviews SET `+assignments+` WHERE game = $1 AND requested = $2 AND attempts = $3 AND status = 'pending'`,
		append([]any{review.GameID, review.RequestedAt.UnixMicro(), review.AttemptCount}, args...)...)
}
