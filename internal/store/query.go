package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"arrakis/internal/store/sqldb"
)

// execWrite runs query in a transaction of its own, and returns noRowsErr if it affects no row.
func (s *Store) execWrite(ctx context.Context, noRowsErr error, query string, args ...any) error {
	return s.db.WriteBatch(ctx, []sqldb.Statement{sqldb.NewStatement(noRowsErr, query, args...)})
}

// queryByKeys returns the rows that query selects for keys. query must end in "IN". Each chunk of keys is padded to
// a power of four, so that there are few statements to prepare. The padding repeats keys: with NULL, PostgreSQL would
// estimate fewer rows than for its generic plan, and so plan the query again at each execution.
func queryByKeys[T any, K ~string](ctx context.Context, q sqldb.Querier, scanTargets sqldb.ScanTargetsFunc[T], query string, keys []K) ([]T, error) {
	const maxChunkSize = 256
	var rows []T
	for chunk := range slices.Chunk(keys, maxChunkSize) {
		paddedSize := 1
		for paddedSize < len(chunk) {
			paddedSize *= 4
		}
		args := make([]any, paddedSize)
		for i := range args {
			args[i] = sanitizeText(string(chunk[i%len(chunk)]))
		}
		chunkRows, err := sqldb.QueryAll(ctx, q, scanTargets, query+` (`+sqldb.Placeholders(paddedSize)+`)`, args...)
		if err != nil {
			return nil, err
		}
		rows = append(rows, chunkRows...)
	}
	return rows, nil
}

// indexRows returns rows by their keys.
func indexRows[K comparable, V any](rows []V, getKey func(V) K) map[K]V {
	rowsByKey := make(map[K]V, len(rows))
	for _, row := range rows {
		rowsByKey[getKey(row)] = row
	}
	return rowsByKey
}

// unixMicroScanner scans a time column. NULL is the zero time.
type unixMicroScanner struct{ *time.Time }

func (s unixMicroScanner) Scan(value any) error {
	switch value := value.(type) {
	case nil:
	case int64:
		*s.Time = time.UnixMicro(value)
	default:
		return fmt.Errorf("%w: a time is stored as %T", ErrCorrupt, value)
	}
	return nil
}

func nullIfZero[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

// isValidText reports whether PostgreSQL accepts s as text. SQLite accepts any bytes.
func isValidText(s string) bool { return utf8.ValidString(s) && !strings.ContainsRune(s, 0) }

// sanitizeText replaces invalid UTF-8 and NUL in s, which PostgreSQL refuses.
func sanitizeText(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}
