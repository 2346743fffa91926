package sqldb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrNotFound is returned by QueryOne for an empty result.
var ErrNotFound = errors.New("not found")

// A Querier is a database or a transaction.
type Querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// A ScanTargetsFunc function returns the pointers into a T that receive the columns of a row.
type ScanTargetsFunc[T any] func(*T) []any

// ScanScalar is the ScanTargetsFunc of a result with one column.
func ScanScalar[T any](target *T) []any { return []any{target} }

// QueryAll returns every row of query.
func QueryAll[T any](ctx context.Context, q Querier, scanTargets ScanTargetsFunc[T], query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	results := []T{}
	for rows.Next() {
		var result T
		if err := rows.Scan(scanTargets(&result)...); err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, rows.Err()
}

// QueryOne returns the first row of query, or ErrNotFound.
func QueryOne[T any](ctx context.Context, q Querier, scanTargets ScanTargetsFunc[T], query string, args ...any) (T, error) {
	var zero T
	results, err := QueryAll(ctx, q, scanTargets, query, args...)
	if err != nil {
		return zero, err
	}
	if len(results) == 0 {
		return zero, ErrNotFound
	}
	return results[0], nil
}

// Exec runs query, and returns noRowsErr if it affects no row.
func Exec(ctx context.Context, q Querier, noRowsErr error, query string, args ...any) error {
	return ExecAll(ctx, q, []Statement{NewStatement(noRowsErr, query, args...)})
}

// A Statement is a write that is built before its transaction begins.
type Statement struct {
	query         string
	args          []any
	MinRowCount   int
	TooFewRowsErr error // if not nil, aborts the transaction when fewer than MinRowCount rows are affected
}

// NewStatement returns a statement that fails with noRowsErr, unless that is nil, if it affects no row.
func NewStatement(noRowsErr error, query string, args ...any) Statement {
	return Statement{query, args, 1, noRowsErr}
}

// ExecAll runs statements in order, and stops at the first error.
func ExecAll(ctx context.Context, q Querier, statements []Statement) error {
	for _, statement := range statements {
		result, err := q.ExecContext(ctx, statement.query, statement.args...)
		if err != nil {
			return err
		}
		rowCount, err := result.RowsAffected()
		if err != nil || rowCount < int64(statement.MinRowCount) && statement.TooFewRowsErr != nil {
			return cmp.Or(err, statement.TooFewRowsErr)
		}
	}
	return nil
}

// Placeholders returns "$1, $2, ..." with count parameters.
func Placeholders(count int) string {
	parameters := make([]string, count)
	for i := range parameters {
		parameters[i] = fmt.Sprintf("$%d", i+1)
	}
	return strings.Join(parameters, ", ")
}

// RowPlaceholders returns "($1, $2), ($3, $4), ..." with valueCount parameters, in rows of columnCount.
func RowPlaceholders(valueCount, columnCount int) string {
	var rows []string
	for row := range slices.Chunk(strings.Split(Placeholders(valueCount), ", "), columnCount) {
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	return strings.Join(rows, ", ")
}
