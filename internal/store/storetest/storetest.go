// Package storetest gives tests empty databases: SQLite files, and a real PostgreSQL in a temporary directory.
package storetest

import (
	"context"
	"path/filepath"
	"testing"

	"arrakis/internal/store"
)

// NewSQLitePath returns the path of a new database file.
func NewSQLitePath(t testing.TB) string { return filepath.Join(t.TempDir(), "arrakis.db") }

// Open opens a new SQLite store until the test ends.
func Open(t testing.TB) *store.Store { return OpenAt(t, NewSQLitePath(t)) }

// OpenAt opens a store until the test ends.
func OpenAt(t testing.TB, source string) *store.Store {
	t.Helper()
	s, err := store.Open(context.WithoutCancel(t.Context()), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// RunOnEachDatabase runs a test on an empty database of each kind. It is faster in a package whose TestMain calls Main.
func RunOnEachDatabase(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, NewSQLitePath(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, NewPostgresURL(t)) })
}
