package store

import (
	"context"
	"time"

	"arrakis/internal/store/sqldb"
)

// An AdminKey is a named key to the admin page.
type AdminKey struct {
	Name      string
	TokenHash TokenHash
	Created   time.Time
}

// AdminKeys holds the queries for admin keys.
type AdminKeys struct{ store *Store }

// AdminKeys returns the queries for admin keys.
func (s *Store) AdminKeys() AdminKeys { return AdminKeys{s} }

// Add stores a key. It fails with ErrConflict if the name is taken.
func (k AdminKeys) Add(ctx context.Context, name string, token TokenHash) error {
	return k.store.execWrite(ctx, ErrConflict, `INSERT INTO admins (name, token, created) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		sanitizeText(name), string(token), k.store.Now().UnixMicro())
}

// Revoke removes a key, at once and on every node.
func (k AdminKeys) Revoke(ctx context.Context, name string) error {
	return k.store.execWrite(ctx, ErrNotFound, `DELETE FROM admins WHERE name = $1`, sanitizeText(name))
}

// FindName returns the name of the admin key that has the hash token.
func (k AdminKeys) FindName(ctx context.Context, token TokenHash) (string, error) {
	return sqldb.QueryOne(ctx, k.store.db, sqldb.ScanScalar[string], `SELECT name FROM admins WHERE token = $1`, string(token))
}

// List returns every admin key, ordered by name.
func (k AdminKeys) List(ctx context.Context) ([]AdminKey, error) {
	return sqldb.QueryAll(ctx, k.store.db, func(a *AdminKey) []any { return []any{&a.Name, &a.TokenHash, unixMicroScanner{&a.Created}} },
		`SELECT name, token, created FROM admins ORDER BY name`)
}

// An AuditEntry is a row of the audit log.
type AuditEntry struct {
	At     time.Time `json:"at"`
	Actor  string    `json:"actor"`
	Action string    `json:"action"`
	Target string    `json:"target"`
}

// AuditLog holds the queries for the audit log.
type AuditLog struct{ store *Store }

// AuditLog returns the queries for the audit log.
func (s *Store) AuditLog() AuditLog { return AuditLog{s} }

// Add records that actor performed action on target.
func (l AuditLog) Add(ctx context.Context, actor, action, target string) error {
	return l.store.execWrite(ctx, nil, `INSERT INTO audit (id, done, actor, action, target) VALUES ($1, $2, $3, $4, $5)`,
		NewToken(), l.store.Now().UnixMicro(), sanitizeText(actor), sanitizeText(action), sanitizeText(target))
}

// List returns up to limit entries, newest first.
func (l AuditLog) List(ctx context.Context, limit int) ([]AuditEntry, error) {
	return sqldb.QueryAll(ctx, l.store.db, func(e *AuditEntry) []any { return []any{unixMicroScanner{&e.At}, &e.Actor, &e.Action, &e.Target} },
		`SELECT done, actor, action, target FROM audit ORDER BY done DESC LIMIT $1`, limit)
}
