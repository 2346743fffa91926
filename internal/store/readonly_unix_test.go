//go:build unix

package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// dropRootPrivileges makes file modes apply until the test ends. It affects the whole process, so t must not be parallel.
func dropRootPrivileges(t *testing.T) {
	const nobodyUserID = 65534
	if os.Geteuid() == 0 {
		assertErrorIs(t, syscall.Seteuid(nobodyUserID), nil)
		t.Cleanup(func() { assertErrorIs(t, syscall.Seteuid(0), nil) })
	}
}

func TestReadingLeavesFilesUnchanged(t *testing.T) {
	dropRootPrivileges(t)
	source, backup := storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
	assertErrorIs(t, createClosedDatabase(t, source).backUp(backup), nil)
	for _, path := range []string{source, backup} {
		expected, directory := readDirectory(path), filepath.Dir(path)
		for _, modes := range [][2]os.FileMode{{0o400, 0o500}, {0o600, 0o500}, {0o400, 0o700}, {0o600, 0o700}} {
			assertErrorIs(t, errors.Join(os.Chmod(path, modes[0]), os.Chmod(directory, modes[1])), nil)
			assertReadsGameOnly(t, path)
			assertEqual(t, must(store.Backup(t.Context(), path, storetest.NewSQLitePath(t))), 1)
			assertDirectoryUnchanged(t, path, expected)
		}
	}
}

// An idle server's -wal file is empty, and a copy of its files includes it.
func TestReadOnlyCopyWithAnEmptyWALIsRead(t *testing.T) {
	dropRootPrivileges(t)
	path := createClosedDatabase(t, storetest.NewSQLitePath(t)).source
	directory := filepath.Dir(path)
	assertErrorIs(t, errors.Join(os.WriteFile(path+"-wal", nil, 0o400), os.Chmod(path, 0o400), os.Chmod(directory, 0o500)), nil)
	t.Cleanup(func() { assertErrorIs(t, os.Chmod(directory, 0o700), nil) })
	expected := readDirectory(path)
	assertReadsGameOnly(t, path)
	assertDirectoryUnchanged(t, path, expected)
}
