package sqldb

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// SQLite applies a write-ahead log to whichever file has the matching name. To tie the two together, every
// transaction increments a commit counter, stored as user_version in page 1. The database file's counter then
// lies between the value before the log's first transaction and the value after its last.
// The layouts are those of https://www.sqlite.org/fileformat.html.
const (
	databaseHeaderSize = 100
	journalModeOffset  = 18 // 1 for a rollback journal, 2 for WAL
	userVersionOffset  = 60
	walHeaderSize      = 32
	frameHeaderSize    = 24
	maxPageSize        = 65536
)

// ErrStaleWAL reports a write-ahead log that was not written for the database file beside it.
var ErrStaleWAL = errors.New("the write-ahead log does not belong to the database file")

func (db *sqliteDB) incrementCommitCounter(ctx context.Context) error {
	counter, err := QueryOne(ctx, db.writerStatementCache, ScanScalar[int32], `PRAGMA user_version`)
	if err == nil {
		_, err = db.writerConn.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, counter+1))
	}
	return err
}

func getWALPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	return path + "-wal"
}

// checkWAL fails with ErrStaleWAL if opening path would apply or discard another file's log. It modifies nothing.
func checkWAL(path string) error {
	walPath := getWALPath(path)
	if info, err := os.Stat(walPath); err != nil || info.Size() <= walHeaderSize {
		return nil //nolint:nilerr // there is no log, or SQLite reports why it is unreadable
	}
	// A running server may checkpoint between the reads of the two files, so one mismatch is not conclusive.
	const attemptCount = 3
	for range attemptCount {
		if matches, err := isWALForDatabase(path, walPath); matches || err != nil {
			return err
		}
	}
	return fmt.Errorf("%w: %s was replaced or deleted while %s remained. Nothing was changed. "+
		"Restore the original database file, or move the -wal file away to discard the commits in it", ErrStaleWAL, path, walPath)
}

func isWALForDatabase(path, walPath string) (bool, error) {
	header, err := readDatabaseHeader(path)
	if err != nil || header == nil || header[journalModeOffset] != 2 {
		return false, err
	}
	counters, err := readWALCounters(walPath)
	if err != nil || len(counters) == 0 {
		return true, err
	}
	previous, last := counters[0]-1, counters[len(counters)-1]
	return getCommitCounter(header)-previous <= last-previous, nil // unsigned, so it holds across a wraparound
}

func getCommitCounter(header []byte) uint32 {
	return binary.BigEndian.Uint32(header[userVersionOffset:])
}

// readDatabaseHeader returns nil if the file is missing or shorter than a header.
func readDatabaseHeader(path string) ([]byte, error) {
	file, err := os.Open(filepath.Clean(path))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, databaseHeaderSize))
	if len(header) < databaseHeaderSize {
		return nil, err
	}
	return header, err
}

// readWALCounters returns the commit counter in each frame for page 1, up to the first truncated or obsolete frame.
func readWALCounters(walPath string) (counters []uint32, err error) {
	file, err := os.Open(filepath.Clean(walPath))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader, header := bufio.NewReader(file), make([]byte, walHeaderSize)
	_, err = io.ReadFull(reader, header)
	pageSize, salt := binary.BigEndian.Uint32(header[8:]), header[16:24]
	frame := make([]byte, frameHeaderSize+min(max(pageSize, databaseHeaderSize), maxPageSize))
	for err == nil {
		_, err = io.ReadFull(reader, frame)
		if err != nil || !bytes.Equal(frame[8:16], salt) {
			break
		}
		pageNumber, page := binary.BigEndian.Uint32(frame), frame[frameHeaderSize:]
		if pageNumber == 1 && IsSQLiteFile(page) {
			counters = append(counters, getCommitCounter(page))
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return counters, err
}
