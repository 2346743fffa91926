package sqldb

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	postgresConnectionCount = 16
	postgresWriterCount     = 4
	// writeTimeout keeps an unresponsive connection from blocking a table forever.
	writeTimeout = 15 * time.Second
)

type postgresDB struct {
	*sql.DB
	config            *pgx.ConnConfig
	schema            Schema
	nodeID            string
	clockOffset       atomic.Int64 // database clock minus local clock, in nanoseconds
	notificationQueue chan Notification

	batcher *commitBatcher[[]Statement]

	cancelBackground    context.CancelFunc
	backgroundWaitGroup sync.WaitGroup
}

func parsePostgresURL(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil { // its text quotes the URL, and a password in a malformed URL cannot be redacted reliably
		return nil, errors.New("invalid postgres:// URL: check its port, parameters and certificate files, and percent-encode special characters in the password")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	return config, nil
}

func newPostgresPool(config *pgx.ConnConfig) *sql.DB {
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(setUpSession))
	pool.SetMaxOpenConns(postgresConnectionCount)
	pool.SetMaxIdleConns(postgresConnectionCount)
	return pool
}

func openPostgres(ctx context.Context, url string, schema Schema, onNotification func(Notification)) (*postgresDB, error) {
	config, err := parsePostgresURL(url)
	if err != nil {
		return nil, err
	}
	db := &postgresDB{
		DB: newPostgresPool(config), config: config, schema: schema, nodeID: rand.Text(),
		notificationQueue: make(chan Notification, notificationQueueSize),
	}
	db.batcher = newCommitBatcher(postgresWriterCount, db.runTransaction)
	listener, err := db.migrateAndSubscribe(ctx)
	if err != nil {
		return nil, errors.Join(err, db.DB.Close())
	}
	ctx, db.cancelBackground = context.WithCancel(context.WithoutCancel(ctx))
	db.backgroundWaitGroup.Go(func() { db.receiveNotifications(ctx, listener, onNotification) })
	db.backgroundWaitGroup.Go(func() { db.sendNotifications(ctx) })
	return db, nil
}

// setUpSession applies these settings with SQL, because PgBouncer refuses them as connection parameters:
//   - an idle timeout, so that a node that disappears during a commit does not leave its game locked;
//   - read committed, because a failed compare-and-swap is an error at stricter isolation levels;
//   - no parallel workers, which PostgreSQL starts for simple lookups while it lacks statistics;
//   - synchronous_commit on if it is off, the one value with which an acknowledged move could be lost.
func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SELECT set_config('idle_in_transaction_session_timeout', $1, false),
		set_config('default_transaction_isolation', 'read committed', false), set_config('max_parallel_workers_per_gather', '0', false),
		CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END`, writeTimeout.String())
	return err
}

func (db *postgresDB) migrateAndSubscribe(ctx context.Context) (*pgx.Conn, error) {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	if err := db.schema.migrate(ctx, db.DB, goose.DialectPostgres, goose.WithSessionLocker(locker)); err != nil {
		return nil, err
	}
	if _, err := db.ExecContext(ctx, db.schema.PostgresSetupSQL); err != nil {
		return nil, err
	}
	return db.openListenerConn(ctx)
}

// Write ignores cancellation once it has started, so that a client's disconnection does not leave the outcome unknown.
func (db *postgresDB) Write(ctx context.Context, txFunc TxFunc) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	return db.WriteWithoutTimeout(ctx, txFunc)
}

func (db *postgresDB) WriteWithoutTimeout(ctx context.Context, txFunc TxFunc) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := txFunc(ctx, tx); err != nil {
		_ = tx.Rollback() // if this fails the connection is closed, which rolls back too
		return err
	}
	return tx.Commit()
}

func (db *postgresDB) CheckIntegrity(ctx context.Context) error {
	return readEveryPostgresTable(ctx, db)
}

// postgresTableNamesSQL omits the tables of other programs that this role cannot read.
const postgresTableNamesSQL = `SELECT relname::text FROM pg_class
	WHERE relkind = 'r' AND relnamespace <> 'pg_catalog'::regnamespace AND pg_table_is_visible(oid) AND has_table_privilege(oid, 'SELECT')`

// readEveryPostgresTable makes the server read every value of every row, and so report a damaged page.
func readEveryPostgresTable(ctx context.Context, q Querier) error {
	tables, err := QueryAll(ctx, q, ScanScalar[string], postgresTableNamesSQL)
	for _, table := range tables {
		if _, err := QueryOne(ctx, q, ScanScalar[int64], `SELECT COUNT(whole_row::text) FROM `+pgx.Identifier{table}.Sanitize()+` AS whole_row`); err != nil {
			return fmt.Errorf("table %s cannot be read: %w", table, err)
		}
	}
	return err
}

func (db *postgresDB) Close() error {
	db.batcher.close()
	db.cancelBackground()
	db.backgroundWaitGroup.Wait()
	return db.DB.Close()
}
