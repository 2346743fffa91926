// Package sqldb hides the differences between SQLite and PostgreSQL: connections, migrations,
// group commit, notifications between nodes, and backups. The queries are its caller's.
package sqldb

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// A TxFunc is the body of a transaction.
type TxFunc func(context.Context, Querier) error

// A DB is an open database of either dialect. It is safe for concurrent use.
type DB interface {
	Querier
	// Write runs txFunc atomically, and returns once the commit is durable. It may roll back and run txFunc again.
	Write(ctx context.Context, txFunc TxFunc) error
	// WriteBatch is Write for statements that are all known in advance.
	WriteBatch(ctx context.Context, statements []Statement) error
	// WriteWithoutTimeout is Write without a timeout. Cancelling ctx interrupts it.
	WriteWithoutTimeout(ctx context.Context, txFunc TxFunc) error
	// Now returns the time by the database's clock, without I/O.
	Now() time.Time
	// Broadcast sends a notification to the other nodes, if any. Delivery is not guaranteed.
	Broadcast(Notification)
	// CheckIntegrity checks the pages, indexes and foreign keys of a SQLite file. On PostgreSQL it reads every table.
	CheckIntegrity(ctx context.Context) error
	Close() error
}

// A Notification tells other nodes the new version of a record. The zero value means that any record may have changed.
type Notification struct {
	ID      string `json:"ID"`
	Version int64  `json:"Version"`
}

// Callbacks report events of an open database. Each may be nil, and none may block.
type Callbacks struct {
	OnNotification func(Notification) // PostgreSQL only: another node called Broadcast
	OnRollback     func()             // SQLite only: a transaction failed
}

// Open opens a postgres:// URL or a SQLite file, which it creates if necessary, and migrates it to schema.
func Open(ctx context.Context, source string, schema Schema, callbacks Callbacks) (db DB, err error) {
	if callbacks.OnNotification == nil {
		callbacks.OnNotification = func(Notification) {}
	}
	if callbacks.OnRollback == nil {
		callbacks.OnRollback = func() {}
	}
	dialect, err := detectDialect(source)
	switch dialect {
	case goose.DialectPostgres:
		db, err = openPostgres(ctx, source, schema, callbacks.OnNotification)
	case goose.DialectSQLite3:
		db, err = openSQLite(ctx, source, schema, callbacks.OnRollback)
	}
	if err != nil {
		return nil, fmt.Errorf("open database: %w", err)
	}
	return db, nil
}

// IsPostgres reports whether source names a PostgreSQL database rather than a SQLite file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// connectionStringPattern matches what was meant for PostgreSQL and must not become a file name:
// a mistyped scheme, user:password@host, or keyword=value pairs.
var connectionStringPattern = regexp.MustCompile(`(?i)^\W*postgres(ql)?:|:[^/\\].*@|(^|[\s;?&])(host|dbname|user|password)\s*=|dbname=`)

// detectDialect returns the dialect of source. Its error never quotes source, which may contain a password.
func detectDialect(source string) (goose.Dialect, error) {
	switch {
	case IsPostgres(source):
		return goose.DialectPostgres, nil
	case strings.Contains(source, "://"), connectionStringPattern.MatchString(source):
		return "", errors.New("expected a file name or a postgres:// URL")
	}
	return goose.DialectSQLite3, nil
}
