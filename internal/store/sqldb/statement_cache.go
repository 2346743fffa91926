package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// statementCache prepares each SQLite query once, as pgx does for PostgreSQL.
type statementCache struct {
	preparer interface {
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	statements sync.Map
}

func (c *statementCache) getStatement(ctx context.Context, query string) (*sql.Stmt, error) {
	if cached, ok := c.statements.Load(query); ok {
		return cached.(*sql.Stmt), nil
	}
	statement, err := c.preparer.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if cached, isLoaded := c.statements.LoadOrStore(query, statement); isLoaded {
		return cached.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (c *statementCache) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := c.getStatement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (c *statementCache) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := c.getStatement(ctx, query)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// Cancellation support would start two goroutines, which takes longer than most queries.
	return statement.QueryContext(context.WithoutCancel(ctx), args...)
}

func (c *statementCache) closeStatements() (err error) {
	for _, statement := range c.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}
