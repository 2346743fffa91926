package store

import (
	"context"
	"time"

	"arrakis/internal/store/sqldb"
)

// A ChatMessage is stored apart from the history, so it survives an undo.
type ChatMessage struct {
	Seq      int // from 1, without gaps; set by the store
	At       time.Time
	Audience uint32 // opaque to the store
	Body     []byte
}

// LoadChat returns, in order, up to limit messages whose Seq is greater than after.
func (s *Store) LoadChat(ctx context.Context, id string, after, limit int) ([]ChatMessage, error) {
	return sqldb.QueryAll(ctx, s.db, func(m *ChatMessage) []any { return []any{&m.Seq, unixMicroScanner{&m.At}, &m.Audience, &m.Body} },
		`SELECT seq, sent, audience, body FROM chat WHERE game = $1 AND seq > $2 ORDER BY seq LIMIT $3`, id, after, limit)
}

func (m ChatMessage) buildInsertStatement(id string, seq int, now time.Time) sqldb.Statement {
	if m.At.IsZero() {
		m.At = now
	}
	return sqldb.NewStatement(nil, `INSERT INTO chat (game, seq, sent, audience, body) VALUES ($1, $2, $3, $4, $5)`,
		id, seq, m.At.UnixMicro(), int64(m.Audience), m.Body)
}
