package sqldb

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

func (db *postgresDB) WriteBatch(ctx context.Context, statements []Statement) error {
	return db.batcher.submitAndWait(ctx, statements)
}

func (db *postgresDB) runTransaction(group [][]Statement) (failedIndex int, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	conn, err := db.Conn(ctx)
	if err != nil {
		return -1, err
	}
	defer conn.Close()
	failedIndex = -1
	err = conn.Raw(func(driverConn any) (err error) {
		failedIndex, err = sendPipeline(ctx, driverConn.(*stdlib.Conn).Conn(), group)
		return err
	})
	return failedIndex, err
}

// sendPipeline commits group in one round trip, so that no row stays locked during network latency.
func sendPipeline(ctx context.Context, conn *pgx.Conn, group [][]Statement) (failedIndex int, err error) {
	var batch pgx.Batch
	for _, statements := range group {
		for _, statement := range statements {
			checked := statement.withRowCountCheck()
			batch.Queue(checked.query, checked.args...)
		}
	}
	results := conn.SendBatch(ctx, &batch)
	defer results.Close()
	for i, statements := range group {
		for _, statement := range statements {
			_, err := results.Exec()
			serverErr, isServerErr := errors.AsType[*pgconn.PgError](err)
			switch {
			case isServerErr && serverErr.Code == invalidTextSQLState && statement.TooFewRowsErr != nil:
				return i, statement.TooFewRowsErr
			case isServerErr && serverErr.SeverityUnlocalized == "ERROR" && !strings.HasPrefix(serverErr.Code, "08"): // other errors end the connection
				return i, err
			case err != nil:
				return -1, err // it may have been committed
			}
		}
	}
	return -1, results.Close()
}

// invalidTextSQLState is the SQLSTATE that withRowCountCheck provokes.
const invalidTextSQLState = "22P02"

// withRowCountCheck returns s rewritten to abort its transaction if it affects fewer than MinRowCount rows.
// Plain SQL can raise an error only by an invalid cast; the cast text appears in PostgreSQL's log.
func (s Statement) withRowCountCheck() Statement {
	if s.TooFewRowsErr != nil {
		s.args = append(slices.Clip(s.args), s.MinRowCount)
		s.query = `WITH touched AS (` + s.query + ` RETURNING 1) SELECT CAST(CASE WHEN COUNT(*) < $` + strconv.Itoa(len(s.args)) +
			` THEN 'harmless: Arrakis refused a stale or repeated write' END AS INTEGER) FROM touched`
	}
	return s
}
