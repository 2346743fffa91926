package store

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"arrakis/internal/store/sqldb"
)

const (
	// maxHeartbeatGap is the longest time between two heartbeats that is not an outage.
	maxHeartbeatGap = 3 * time.Second
	// sqliteHeartbeatInterval is how often a SQLite node stores its heartbeat, so that an idle one seldom
	// writes to disk. After a crash, the outage begins up to this much too early.
	sqliteHeartbeatInterval = time.Minute
)

// These SQL expressions are evaluated for a row of games, in microseconds.
const (
	updateOrImportTimeSQL = `CASE WHEN imported > updated THEN imported ELSE updated END`
	// downtimeSinceUpdateSQL is the part of the time since the game's last commit in which no node could serve it.
	downtimeSinceUpdateSQL = `(` + updateOrImportTimeSQL + ` - updated + (SELECT CAST(COALESCE(SUM(ended -
		CASE WHEN began > ` + updateOrImportTimeSQL + ` THEN began ELSE ` + updateOrImportTimeSQL + ` END), 0) AS BIGINT)
		FROM outages WHERE ended > ` + updateOrImportTimeSQL + `))`
	lastOutageEndSQL = `(SELECT MAX(ended) FROM outages)`
)

// heartbeat is this node's record of its own availability. Times are Unix microseconds, or 0 for never.
type heartbeat struct {
	isDatabaseShared bool // other nodes use the database, and must see every heartbeat
	lastAvailableAt  atomic.Int64
	storedAt         atomic.Int64
	lastOutageEnd    atomic.Int64
	sharedCommit     singleflight.Group
}

// RenewHeartbeat records that this node can accept moves; a serving node calls it every second. If no node has
// done so within maxHeartbeatGap, it stores the gap as an outage. It returns the end of the latest outage.
func (s *Store) RenewHeartbeat(ctx context.Context) (lastOutageEnd time.Time, err error) {
	now := s.Now()
	isStored := now.Sub(time.UnixMicro(s.heartbeat.storedAt.Load())) < sqliteHeartbeatInterval
	if !s.heartbeat.isDatabaseShared && isStored && s.isHeartbeatCurrent(now) {
		setAtomicMax(&s.heartbeat.lastAvailableAt, now.UnixMicro())
	} else {
		err = s.commitHeartbeat(ctx)
	}
	return time.UnixMicro(s.heartbeat.lastOutageEnd.Load()), err
}

// SyncOutages ensures that every outage until now is stored, and returns the end of the latest.
// It does no I/O while the heartbeat is current.
func (s *Store) SyncOutages(ctx context.Context) (lastOutageEnd time.Time, err error) {
	const maxAttemptCount = 2 // the database may stall during the first write
	for i := 0; i < maxAttemptCount && err == nil && !s.isHeartbeatCurrent(s.Now()); i++ {
		err = s.commitSharedHeartbeat(ctx)
	}
	return time.UnixMicro(s.heartbeat.lastOutageEnd.Load()), err
}

// commitSharedHeartbeat is commitHeartbeat with one transaction for all concurrent callers. After a stall, every request
// needs a heartbeat, and separate transactions would hold all connections while they wait for one row's lock.
func (s *Store) commitSharedHeartbeat(ctx context.Context) error {
	results := s.heartbeat.sharedCommit.DoChan("", func() (any, error) { return nil, s.commitHeartbeat(context.WithoutCancel(ctx)) })
	select {
	case result := <-results:
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Store) isHeartbeatCurrent(now time.Time) bool {
	return now.Sub(time.UnixMicro(s.heartbeat.lastAvailableAt.Load())) <= maxHeartbeatGap
}

// requireNextWrite makes the next RenewHeartbeat write to the database. It follows a failed write, so that
// a database that rejects writes, as on a full disk, counts as unavailable.
func (h *heartbeat) requireNextWrite() { h.storedAt.Store(0) }

func (s *Store) commitHeartbeat(ctx context.Context) error {
	lastAvailableAt := s.heartbeat.lastAvailableAt.Load()
	toleratedGap := maxHeartbeatGap
	if lastAvailableAt == 0 && !s.heartbeat.isDatabaseShared {
		toleratedGap = 0 // the only node is starting
	}
	var now, lastOutageEnd time.Time
	err := s.db.Write(ctx, func(ctx context.Context, q sqldb.Querier) (err error) {
		now, err = s.writeHeartbeatAndOutage(ctx, q, lastAvailableAt, toleratedGap)
		if err == nil {
			err = queryLastOutageEnd(ctx, q, &lastOutageEnd)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("store the heartbeat: %w", err)
	}
	setAtomicMax(&s.heartbeat.lastOutageEnd, lastOutageEnd.UnixMicro()) // before lastAvailableAt, which marks it as current
	setAtomicMax(&s.heartbeat.storedAt, now.UnixMicro())
	setAtomicMax(&s.heartbeat.lastAvailableAt, now.UnixMicro())
	return nil
}

func queryLastOutageEnd(ctx context.Context, q sqldb.Querier, result *time.Time) (err error) {
	*result, err = sqldb.QueryOne(ctx, q, func(end *time.Time) []any { return []any{unixMicroScanner{end}} }, `SELECT `+lastOutageEndSQL)
	return err
}

// writeHeartbeatAndOutage sets the stored heartbeat to now. It inserts an outage if both that heartbeat and
// lastAvailableAt are more than toleratedGap old.
func (s *Store) writeHeartbeatAndOutage(ctx context.Context, q sqldb.Querier, lastAvailableAt int64, toleratedGap time.Duration) (now time.Time, err error) {
	renewedAt, err := sqldb.QueryOne(ctx, q, sqldb.ScanScalar[int64], `UPDATE heartbeat SET renewed = renewed RETURNING renewed`) // locks the row
	if err != nil {
		return now, err
	}
	now = s.Now()
	statements := []sqldb.Statement{sqldb.NewStatement(nil, `UPDATE heartbeat SET renewed = $1 WHERE renewed < $1`, now.UnixMicro())}
	began := max(renewedAt, lastAvailableAt)
	if now.Sub(time.UnixMicro(began)) > toleratedGap {
		statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO outages (began, ended) VALUES ($1, $2)`, began, now.UnixMicro()))
	}
	return now, sqldb.ExecAll(ctx, q, statements)
}

// flushHeartbeat stores a heartbeat that was confirmed only in memory, so that the next outage begins exactly.
func (s *Store) flushHeartbeat(ctx context.Context) error {
	if s.heartbeat.lastAvailableAt.Load() == 0 || s.heartbeat.isDatabaseShared {
		return nil
	}
	return s.commitHeartbeat(ctx)
}

func setAtomicMax(target *atomic.Int64, value int64) {
	for {
		current := target.Load()
		if value <= current || target.CompareAndSwap(current, value) {
			return
		}
	}
}
