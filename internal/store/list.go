package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arrakis/internal/store/sqldb"
)

// ListPublicGames returns up to limit public games that are not quarantined, newest first.
func (s *Store) ListPublicGames(ctx context.Context, limit int) ([]Summary, error) {
	// With a condition on fault, PostgreSQL sorts all rows until it has statistics, so that filter is applied in Go.
	// With limit as a parameter, it would plan the query again on every call once there are many games.
	summaries, err := sqldb.QueryAll(ctx, s.db, (*Summary).scanTargets, `SELECT `+summaryColumns+` FROM games
		WHERE public = TRUE ORDER BY created DESC LIMIT `+strconv.Itoa(limit))
	return slices.DeleteFunc(summaries, func(g Summary) bool { return g.QuarantineReason != "" }), err
}

// A Filter selects games. A zero field matches every game.
type Filter struct {
	Predicate         func(*Summary) bool // evaluated for each game that the other fields select
	Status            Status
	MinIdleDuration   time.Duration // unchanged for at least this long
	IsQuarantinedOnly bool
	Offset            int
}

// SearchGames returns up to limit games, newest first.
func (s *Store) SearchGames(ctx context.Context, filter Filter, limit int) ([]Summary, error) {
	where := `TRUE`
	var args []any
	addCondition := func(condition string, arg any) {
		args = append(args, arg)
		where += ` AND ` + strings.ReplaceAll(condition, "?", fmt.Sprintf("$%d", len(args)))
	}
	if filter.Status != "" {
		addCondition(`status = ?`, sanitizeText(string(filter.Status)))
	}
	if filter.MinIdleDuration > 0 {
		addCondition(`updated <= ?`, s.Now().Add(-filter.MinIdleDuration).UnixMicro())
	}
	if filter.IsQuarantinedOnly {
		where += ` AND fault <> ''`
	}
	query := `SELECT ` + summaryColumns + ` FROM games WHERE ` + where + ` ORDER BY created DESC, id`
	if filter.Predicate == nil {
		return sqldb.QueryAll(ctx, s.db, (*Summary).scanTargets, fmt.Sprintf(`%s LIMIT $%d OFFSET $%d`, query, len(args)+1, len(args)+2), append(args, limit, filter.Offset)...)
	}
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var matches []Summary
	for len(matches)-filter.Offset < limit && rows.Next() {
		var summary Summary
		if err := cmp.Or(ctx.Err(), rows.Scan(summary.scanTargets()...)); err != nil {
			return nil, err
		}
		if filter.Predicate(&summary) {
			matches = append(matches, summary)
		}
	}
	return matches[min(filter.Offset, len(matches)):], rows.Err()
}

// ListGameIDs returns the ID of every game.
func (s *Store) ListGameIDs(ctx context.Context) ([]string, error) {
	return sqldb.QueryAll(ctx, s.db, sqldb.ScanScalar[string], `SELECT id FROM games ORDER BY id`)
}

// CountGamesByStatus returns the number of games with status.
func (s *Store) CountGamesByStatus(ctx context.Context, status Status) (int, error) {
	return sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[int], `SELECT COUNT(*) FROM games WHERE status = $1`, string(status))
}

// DeleteIdleLobbies deletes the open or closed games that never started and are unchanged for idleDuration,
// excluding downtime. It keeps a game that has a wake time, such as a scheduled start. It returns their number.
func (s *Store) DeleteIdleLobbies(ctx context.Context, idleDuration time.Duration) (int, error) {
	if _, err := s.SyncOutages(ctx); err != nil {
		return 0, err
	}
	var deletedIDs []string
	err := s.db.Write(ctx, func(ctx context.Context, q sqldb.Querier) (err error) {
		deletedIDs, err = sqldb.QueryAll(ctx, q, sqldb.ScanScalar[string], `DELETE FROM games WHERE status IN ('lobby', 'closed') AND entries = 0
			AND fault = '' AND wake IS NULL AND updated <= $1 AND updated + `+downtimeSinceUpdateSQL+` <= $1 RETURNING id`,
			s.Now().Add(-idleDuration).UnixMicro())
		return err
	})
	if err != nil || len(deletedIDs) == 0 {
		return 0, err
	}
	s.publishGameVersion(GameVersion{})
	return len(deletedIDs), nil
}

// CountQuarantined returns the number of quarantined games.
func (s *Store) CountQuarantined(ctx context.Context) (int, error) {
	return sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[int], `SELECT COUNT(*) FROM games WHERE fault <> ''`)
}
