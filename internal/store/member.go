package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"

	"arrakis/internal/store/sqldb"
)

// A TokenHash is the hash of a secret token. The store never receives the token itself.
type TokenHash string

// NewToken returns a secret with 128 random bits, safe in a URL or a cookie.
func NewToken() string { return rand.Text() }

// HashToken hashes a token. Tokens are random, so they need no salt or stretching.
func HashToken(token string) TokenHash {
	sum := sha256.Sum256([]byte(token))
	return TokenHash(base64.RawURLEncoding.EncodeToString(sum[:]))
}

// A Member links a token to a seat, so that the game can be found from the token.
type Member struct {
	TokenHash TokenHash `json:"token"`
	Seat      int       `json:"seat"`
}

// A Membership is one of a token's games.
type Membership struct {
	Summary
	Seat int
}

// ListMemberships returns up to limit games of token, most recently updated first.
func (s *Store) ListMemberships(ctx context.Context, token TokenHash, limit int) ([]Membership, error) {
	return sqldb.QueryAll(ctx, s.db, func(m *Membership) []any { return append(m.scanTargets(), &m.Seat) },
		`SELECT `+summaryColumns+`, seat FROM members JOIN games ON id = game
		WHERE token = $1 ORDER BY updated DESC, id, seat LIMIT $2`, string(token), limit)
}

func (s *Store) listMembers(ctx context.Context, id string) ([]Member, error) {
	return sqldb.QueryAll(ctx, s.db, func(m *Member) []any { return []any{&m.TokenHash, &m.Seat} },
		`SELECT token, seat FROM members WHERE game = $1 ORDER BY seat, token`, id)
}

func buildMemberReplaceStatements(id string, members []Member) []sqldb.Statement {
	statements := []sqldb.Statement{sqldb.NewStatement(nil, `DELETE FROM members WHERE game = $1`, id)}
	for _, m := range members {
		statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO members (game, token, seat) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			id, sanitizeText(string(m.TokenHash)), m.Seat))
	}
	return statements
}
