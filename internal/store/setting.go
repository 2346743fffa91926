package store

import (
	"context"
	"errors"
	"time"

	"arrakis/internal/store/sqldb"
)

// deadlineTimeFormat has a fixed width, so the byte order of stored values is their time order.
const deadlineTimeFormat = "2006-01-02T15:04:05.000000Z"

// LoadSharedDeadline returns the latest time passed to ExtendSharedDeadline for name on any node, or the zero time.
func (s *Store) LoadSharedDeadline(ctx context.Context, name string) (time.Time, error) {
	value, err := sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[[]byte], `SELECT value FROM settings WHERE name = $1`, name)
	if errors.Is(err, ErrNotFound) {
		return time.Time{}, nil
	}
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse(deadlineTimeFormat, string(value))
}

// ExtendSharedDeadline stores deadline as the setting name, unless a later one is stored.
func (s *Store) ExtendSharedDeadline(ctx context.Context, name string, deadline time.Time) error {
	return s.execWrite(ctx, nil, `INSERT INTO settings (name, value) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE settings.value < excluded.value`,
		name, []byte(deadline.UTC().Format(deadlineTimeFormat)))
}

// GetOrCreateSetting returns the value of name that all nodes share, and stores initial if there is none.
func (s *Store) GetOrCreateSetting(ctx context.Context, name string, initial []byte) ([]byte, error) {
	if err := s.execWrite(ctx, nil, `INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, initial); err != nil {
		return nil, err
	}
	return sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[[]byte], `SELECT value FROM settings WHERE name = $1`, name)
}
