package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
)

// connectSQLiteReadOnly opens an existing file so that reading it leaves no -wal or -shm file behind.
func connectSQLiteReadOnly(ctx context.Context, path string) (*sql.DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoDatabase, err)
	}
	if err := checkWAL(path); err != nil {
		return nil, err
	}
	if info.Size() == 0 {
		return nil, fmt.Errorf("%w: %s has 0 bytes", ErrNoDatabase, path)
	}
	walPath := getWALPath(path)
	walInfo, err := os.Stat(walPath)
	hasWAL := err == nil
	_, err = os.Stat(strings.TrimSuffix(walPath, "-wal") + "-shm")
	hasSharedMemory := err == nil
	if hasWAL && (walInfo.Size() > 0 || hasSharedMemory) {
		return connectSQLiteFile(ctx, path, "mode=ro", info.Size())
	}
	// A file in WAL mode needs side files to be read with locking, and only a read-write connection deletes them.
	if !hasWAL && isWritable(path) {
		if pool, err := connectSQLiteFile(ctx, path, "mode=rw", info.Size()); err == nil {
			return pool, nil
		}
	}
	// The file holds every commit, and no server has it open: that would take both a -wal and a -shm file.
	return connectSQLiteFile(ctx, path, "mode=ro&immutable=1", info.Size())
}

func isWritable(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	return err == nil && file.Close() == nil
}

// connectSQLiteFile rejects a truncated last page, which SQLite would read as if it ended in zeros.
func connectSQLiteFile(ctx context.Context, path, parameters string, fileSize int64) (*sql.DB, error) {
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?_pragma="+busyTimeoutPragma+"&"+parameters)
	if err != nil {
		return nil, err
	}
	pageSize, err := QueryOne(ctx, pool, ScanScalar[int64], `SELECT page_size FROM pragma_page_size, pragma_page_count`)
	if err == nil && fileSize%pageSize != 0 {
		err = fmt.Errorf("it is truncated: %d bytes is not a multiple of the page size, %d", fileSize, pageSize)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s is not a complete Arrakis database: %w", path, err), pool.Close())
	}
	return pool, nil
}
