// Package privatefile creates files that only their owner can read.
package privatefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Create creates path and its directories unless it exists. flags are added to those of os.OpenFile.
func Create(path string, flags int) error {
	if _, err := os.Stat(path); err == nil && flags&os.O_EXCL == 0 {
		return nil // closing another descriptor of an open database would drop this process's locks on it
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Clean(path), os.O_RDWR|os.O_CREATE|flags, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// WriteAtomically calls write with a new temporary file, syncs it, and renames it to path, which must not exist.
func WriteAtomically(path string, write func(partialPath string) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, os.ErrExist)
	}
	partialPath := path + "." + rand.Text()[:8] + ".partial"
	if err := Create(partialPath, os.O_EXCL); err != nil {
		return err
	}
	defer os.Remove(partialPath)
	if err := write(partialPath); err != nil {
		return err
	}
	file, err := os.OpenFile(partialPath, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(partialPath, path); err != nil {
		return err
	}
	if directory, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = directory.Sync(), directory.Close() // persists the rename; fails on Windows, which does not need it
	}
	return nil
}
