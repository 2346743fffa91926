package store

import (
	"context"
	"time"

	"arrakis/internal/store/sqldb"
)

// A Report is a problem report from a player, who supplies Game, Seat and Text.
type Report struct {
	ID       string
	Game     string
	Seat     int
	Text     string
	Seq      int // the last history entry at the time
	At       time.Time
	Position []byte `json:",omitempty"` // secret while the game lasts, so lists leave it out
}

const reportColumns = `id, game, seat, body, seq, filed`

func (r *Report) scanTargets() []any {
	return []any{&r.ID, &r.Game, &r.Seat, &r.Text, &r.Seq, unixMicroScanner{&r.At}}
}

// Reports holds the queries for problem reports.
type Reports struct{ store *Store }

// Reports returns the queries for problem reports.
func (s *Store) Reports() Reports { return Reports{s} }

// Add stores report together with the game's current position.
func (r Reports) Add(ctx context.Context, report Report) error {
	return r.store.execWrite(ctx, ErrNotFound, `INSERT INTO reports (id, game, seat, body, filed, seq, snapshot)
		SELECT $1, id, $3, $4, $5, entries, snapshot FROM games WHERE id = $2`,
		NewToken(), sanitizeText(report.Game), report.Seat, sanitizeText(report.Text), r.store.Now().UnixMicro())
}

// List returns up to limit reports, newest first, without their positions.
func (r Reports) List(ctx context.Context, limit int) ([]Report, error) {
	return sqldb.QueryAll(ctx, r.store.db, (*Report).scanTargets, `SELECT `+reportColumns+` FROM reports ORDER BY filed DESC, id LIMIT $1`, limit)
}

// Load returns one report with its position.
func (r Reports) Load(ctx context.Context, id string) (Report, error) {
	report, err := sqldb.QueryOne(ctx, r.store.db, func(report *Report) []any { return append(report.scanTargets(), &report.Position) },
		`SELECT `+reportColumns+`, snapshot FROM reports WHERE id = $1`, sanitizeText(id))
	if err == nil {
		report.Position, err = decodeSinglePart(report.Position)
	}
	return report, err
}

// Delete removes report id.
func (r Reports) Delete(ctx context.Context, id string) error {
	return r.store.execWrite(ctx, ErrNotFound, `DELETE FROM reports WHERE id = $1`, sanitizeText(id))
}
