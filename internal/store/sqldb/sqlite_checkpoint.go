package sqldb

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	checkpointDelay = 2 * time.Second
	// maxIdleCommits is the most commits in one checkpointDelay at which the database counts as idle.
	// Above it, SQLite's automatic checkpoints run often enough, and truncating the log would slow commits.
	maxIdleCommits = 20
)

// checkpointScheduler moves the write-ahead log into the database file soon after the last commit, so that
// a copy of that file alone is complete.
type checkpointScheduler struct {
	timer       *time.Timer
	commitCount atomic.Int64 // since the timer was started
}

func (c *checkpointScheduler) countCommitAndSchedule() {
	if c.commitCount.Add(1) == 1 {
		c.timer.Reset(checkpointDelay)
	}
}

func (db *sqliteDB) checkpointIfIdle() {
	select {
	case db.batcher.transactionSlots <- struct{}{}: // exclusive use of the writer's connection
		defer func() { <-db.batcher.transactionSlots }()
	case <-db.batcher.closeSignal:
		return
	}
	if db.checkpointScheduler.commitCount.Swap(0) <= maxIdleCommits {
		isComplete, err := db.truncateWAL(context.Background())
		if err != nil {
			slog.Warn("checkpoint failed; the next commit schedules another", "error", err)
		}
		if isComplete || err != nil {
			return
		}
	}
	db.checkpointScheduler.countCommitAndSchedule() // schedules another attempt
}

// truncateWAL does not wait for readers: a long backup would block every commit.
func (db *sqliteDB) truncateWAL(ctx context.Context) (isComplete bool, err error) {
	if _, err := db.writerConn.ExecContext(ctx, `PRAGMA busy_timeout = 0`); err != nil {
		return false, err
	}
	var isBusy bool
	err = db.writerConn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&isBusy, new(int), new(int))
	_, resetErr := db.writerConn.ExecContext(ctx, `PRAGMA `+busyTimeoutPragma)
	return !isBusy, errors.Join(err, resetErr)
}
