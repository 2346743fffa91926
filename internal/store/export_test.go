package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// UseLaterSchema adds migration to this release's schema until the test ends.
func UseLaterSchema(t testing.TB, migration string) {
	directory := t.TempDir()
	path := filepath.Join(directory, "migrations", fmt.Sprintf("%03d_later.sql", currentSchema.Version+1))
	if err := errors.Join(os.CopyFS(directory, migrationFiles), os.WriteFile(path, []byte("-- +goose Up\n"+migration), 0o600)); err != nil {
		t.Fatal(err)
	}
	original := currentSchema
	currentSchema = newSchema(os.DirFS(directory))
	t.Cleanup(func() { currentSchema = original })
}
