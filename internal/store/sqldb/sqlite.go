package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"arrakis/internal/privatefile"
)

const (
	sqliteReaderCount = 4
	busyTimeoutPragma = "busy_timeout(10000)"
	// sqliteTableNamesSQL selects the tables in order of creation, so parents precede their children.
	sqliteTableNamesSQL = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid`
)

// sqliteDB reads from a pool, and writes through one connection with group commit.
type sqliteDB struct {
	*statementCache
	pool                 *sql.DB
	writerConn           *sql.Conn
	writerStatementCache *statementCache
	batcher              *commitBatcher[TxFunc]

	checkpointScheduler checkpointScheduler
	onRollback          func()
}

func openSQLite(ctx context.Context, path string, schema Schema, onRollback func()) (*sqliteDB, error) {
	if err := checkWAL(path); err != nil {
		return nil, err
	}
	if err := privatefile.Create(path, 0); err != nil {
		return nil, err
	}
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+
		"?_pragma="+busyTimeoutPragma+"&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)"+
		"&_pragma=fullfsync(1)&_pragma=journal_size_limit(67108864)&_pragma=temp_store(MEMORY)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(sqliteReaderCount + 1)
	pool.SetMaxIdleConns(sqliteReaderCount + 1)
	conn, err := migrateAndOpenWriter(ctx, pool, schema)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	db := &sqliteDB{statementCache: &statementCache{preparer: pool}, pool: pool, writerConn: conn, writerStatementCache: &statementCache{preparer: conn}, onRollback: onRollback}
	db.batcher = newCommitBatcher(1, db.runTransaction)
	db.checkpointScheduler.timer = time.AfterFunc(checkpointDelay, db.checkpointIfIdle)
	return db, nil
}

func migrateAndOpenWriter(ctx context.Context, pool *sql.DB, schema Schema) (*sql.Conn, error) {
	tables, err := QueryAll(ctx, pool, ScanScalar[string], sqliteTableNamesSQL)
	if err != nil {
		return nil, err
	}
	if len(tables) > 0 && !slices.Contains(tables, schema.MainTable) && !slices.Contains(tables, goose.DefaultTablename) {
		return nil, errors.New("the file is another program's database")
	}
	// Migrate first: switching to WAL would alter a file that is about to be refused.
	if err := schema.migrate(ctx, pool, goose.DialectSQLite3); err != nil {
		return nil, err
	}
	if _, err := pool.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return nil, err
	}
	conn, err := pool.Conn(ctx)
	if err == nil {
		_, err = conn.ExecContext(ctx, `PRAGMA cache_size = -32000`) // KB; a live table takes about five pages
	}
	return conn, err
}

func (db *sqliteDB) Write(ctx context.Context, txFunc TxFunc) error {
	return db.batcher.submitAndWait(ctx, txFunc)
}

func (db *sqliteDB) WriteBatch(ctx context.Context, statements []Statement) error {
	return db.Write(ctx, func(ctx context.Context, q Querier) error { return ExecAll(ctx, q, statements) })
}

func (db *sqliteDB) runTransaction(group []TxFunc) (failedIndex int, err error) {
	isCommitted := false
	ctx := context.Background() // the transaction is shared, so no single caller may cancel it
	defer func() {
		if !isCommitted {
			db.onRollback()
			_, _ = db.writerStatementCache.ExecContext(ctx, `ROLLBACK`) // fails if SQLite has rolled back by itself, as it does on a full disk
		}
	}()
	if _, err := db.writerStatementCache.ExecContext(ctx, `BEGIN IMMEDIATE`); err != nil {
		return -1, err
	}
	for i, txFunc := range group {
		if err := txFunc(ctx, db.writerStatementCache); err != nil {
			return i, err
		}
	}
	if err := db.incrementCommitCounter(ctx); err != nil {
		return -1, err
	}
	if _, err := db.writerStatementCache.ExecContext(ctx, `COMMIT`); err != nil {
		return -1, err
	}
	isCommitted = true
	db.checkpointScheduler.countCommitAndSchedule()
	return -1, nil
}

func (*sqliteDB) Now() time.Time { return time.Now() }

func (*sqliteDB) Broadcast(Notification) {}

func (db *sqliteDB) WriteWithoutTimeout(ctx context.Context, txFunc TxFunc) error {
	// txFunc receives the caller's ctx, so that it can be cancelled.
	return db.Write(ctx, func(_ context.Context, q Querier) error { return txFunc(ctx, q) })
}

func (db *sqliteDB) CheckIntegrity(ctx context.Context) error {
	return checkSQLiteIntegrity(ctx, db.pool)
}

func checkSQLiteIntegrity(ctx context.Context, q Querier) error {
	problems, err := QueryAll(ctx, q, ScanScalar[string], `SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'
		UNION ALL SELECT DISTINCT 'rows of ' || "table" || ' refer to a missing row of ' || parent FROM pragma_foreign_key_check`)
	if err == nil && len(problems) > 0 {
		err = errors.New(strings.Join(problems, "; "))
	}
	if err != nil {
		return fmt.Errorf("the database file is damaged: %w", err)
	}
	return nil
}

func (db *sqliteDB) Close() error {
	db.batcher.close()
	db.checkpointScheduler.timer.Stop()
	return errors.Join(db.writerStatementCache.closeStatements(), db.closeStatements(), db.writerConn.Close(), db.pool.Close())
}
