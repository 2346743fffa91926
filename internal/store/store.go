// Package store keeps games in SQLite or PostgreSQL behind one set of queries.
//
// It contains no rules: positions, moves, events and a table's state are opaque bytes.
// A write is durable when its method returns.
package store

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

// A write that fails with one of these errors had no effect. After any other error its outcome is unknown.
var (
	ErrNotFound         = sqldb.ErrNotFound
	ErrConflict         = errors.New("changed by someone else")
	ErrAlreadyCommitted = errors.New("already committed")
	ErrCorrupt          = blob.ErrCorrupt
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db                  sqldb.DB
	watchers            watcherSet
	heartbeat           heartbeat
	compactionWaitGroup sync.WaitGroup
	compactionSemaphore chan struct{}
	gameLoader          batchLoader[string, gameWithLastSpan]
	deviceLoader        batchLoader[TokenHash, Device]

	// OnCommit, if set before first use, is called with the duration and result of each Commit.
	OnCommit func(duration time.Duration, err error)
}

// Open opens a postgres:// URL or a SQLite file, creating or upgrading the schema as needed.
func Open(ctx context.Context, source string) (_ *Store, err error) {
	s := &Store{compactionSemaphore: make(chan struct{}, 1)}
	s.heartbeat.isDatabaseShared = sqldb.IsPostgres(source)
	s.db, err = sqldb.Open(ctx, source, currentSchema, sqldb.Callbacks{
		OnNotification: func(notification sqldb.Notification) { s.watchers.notify(GameVersion(notification)) },
		OnRollback:     s.heartbeat.requireNextWrite,
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// OpenExisting is Open for a database that must already exist. It fails with sqldb.ErrNoDatabase otherwise.
func OpenExisting(ctx context.Context, source string) (*Store, error) {
	if err := sqldb.CheckExists(ctx, source, currentSchema); err != nil {
		return nil, err
	}
	return Open(ctx, source)
}

// OpenReadOnly opens an existing database and never modifies it, even if its schema is older than this release's.
func OpenReadOnly(ctx context.Context, source string) (*Store, error) {
	db, err := sqldb.OpenReadOnly(ctx, source, currentSchema)
	if err != nil {
		return nil, err
	}
	return &Store{db: db}, nil
}

// Close finishes background work and closes the database.
func (s *Store) Close() error {
	s.compactionWaitGroup.Wait()
	if err := s.flushHeartbeat(context.Background()); err != nil {
		slog.Warn("the next outage will begin at the last stored heartbeat", "error", err)
	}
	return s.db.Close()
}

// Now returns the time by the database's clock, on which all nodes agree. It does no I/O.
func (s *Store) Now() time.Time { return time.UnixMicro(s.db.Now().UnixMicro()) }

// Ping returns an error if the database does not answer a query.
func (s *Store) Ping(ctx context.Context) error {
	_, err := sqldb.QueryAll(ctx, s.db, sqldb.ScanScalar[string], `SELECT id FROM games LIMIT 1`)
	return err
}

// CheckIntegrity checks a SQLite file's pages, indexes and foreign keys.
func (s *Store) CheckIntegrity(ctx context.Context) error { return s.db.CheckIntegrity(ctx) }
