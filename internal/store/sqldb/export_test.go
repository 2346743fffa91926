package sqldb

import (
	"context"
	"errors"
	"strings"
)

// ErrNoRowsAffected is the result of an INSERT or DELETE in CommitAsGroup that affects no row.
var ErrNoRowsAffected = errors.New("no rows affected")

// CommitAsGroup commits writes, each a list of queries, as one group, and returns the result of each.
// On SQLite, a write whose first query is "panic" panics.
func CommitAsGroup(db DB, writes [][]string) []error {
	if postgres, ok := db.(*postgresDB); ok {
		return commitWithBatcher(postgres.batcher, writes, newStatements)
	}
	return commitWithBatcher(db.(*sqliteDB).batcher, writes, func(queries []string) TxFunc {
		return func(ctx context.Context, tx Querier) error {
			if queries[0] == "panic" {
				panic("injected panic")
			}
			return ExecAll(ctx, tx, newStatements(queries))
		}
	})
}

func newStatements(queries []string) (statements []Statement) {
	for _, query := range queries {
		statement := NewStatement(nil, query)
		if strings.HasPrefix(query, "INSERT") || strings.HasPrefix(query, "DELETE") {
			statement.TooFewRowsErr = ErrNoRowsAffected
		}
		statements = append(statements, statement)
	}
	return statements
}

func commitWithBatcher[W any](batcher *commitBatcher[W], writes [][]string, newWrite func([]string) W) (results []error) {
	var group []pendingWrite[W]
	for _, queries := range writes {
		group = append(group, pendingWrite[W]{newWrite(queries), make(chan error, 1)})
	}
	batcher.commitGroup(group)
	for _, pending := range group {
		results = append(results, <-pending.result)
	}
	return results
}
