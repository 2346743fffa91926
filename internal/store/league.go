package store

import (
	"context"
	"errors"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

// A League is a row of the leagues table, with one of its seasons. Both states are opaque.
type League struct {
	LeagueSummary
	Version      int64 // covers the seasons too; 0 for a league that is not stored yet
	NeedsSync    bool  // it has tables to create, change or close
	State        []byte
	SeasonNumber int
	SeasonState  []byte // if nil, Commit leaves the season as it is
}

// A LeagueSummary is what lists show of a league.
type LeagueSummary struct {
	ID   string
	Name string
}

// Leagues holds the queries for leagues.
type Leagues struct{ db sqldb.DB }

// Leagues returns the queries for leagues.
func (s *Store) Leagues() Leagues { return Leagues{s.db} }

// Load returns the league id with the season seasonNumber, or with its last season if that is 0.
func (l Leagues) Load(ctx context.Context, id string, seasonNumber int) (League, error) {
	league, err := sqldb.QueryOne(ctx, l.db, func(row *League) []any {
		return []any{&row.ID, &row.Name, &row.Version, &row.NeedsSync, &row.State, &row.SeasonNumber, &row.SeasonState}
	}, `SELECT id, name, version, needs_sync, leagues.state, season, league_seasons.state FROM leagues JOIN league_seasons ON league = id
		WHERE id = $1 AND (season = $2 OR $2 = 0) ORDER BY season DESC LIMIT 1`, sanitizeText(id), seasonNumber)
	if err != nil {
		return League{}, err
	}
	var seasonErr error
	league.State, err = decodeSinglePart(league.State)
	league.SeasonState, seasonErr = decodeSinglePart(league.SeasonState)
	return league, errors.Join(err, seasonErr)
}

// Commit writes league if it still has the version that it was loaded with, and fails with ErrConflict otherwise.
// Its profiles change from oldProfiles to newProfiles, which say for each whether it is a current member.
func (l Leagues) Commit(ctx context.Context, league League, oldProfiles, newProfiles map[ProfileID]bool) error {
	query := `UPDATE leagues SET name = $2, version = $3, needs_sync = $4, state = $5 WHERE id = $1 AND version + 1 = $3`
	if league.Version == 0 {
		query = `INSERT INTO leagues (id, name, version, needs_sync, state) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`
	}
	statements := []sqldb.Statement{sqldb.NewStatement(ErrConflict, query,
		league.ID, sanitizeText(league.Name), league.Version+1, league.NeedsSync, blob.EncodeBlock(blob.CompressFast, league.State))}
	if league.SeasonState != nil {
		statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO league_seasons (league, season, state) VALUES ($1, $2, $3)
			ON CONFLICT (league, season) DO UPDATE SET state = excluded.state`, league.ID, league.SeasonNumber, blob.EncodeBlock(blob.CompressFast, league.SeasonState)))
	}
	for id := range oldProfiles {
		if _, ok := newProfiles[id]; !ok {
			statements = append(statements, sqldb.NewStatement(nil, `DELETE FROM league_profiles WHERE league = $1 AND profile = $2`, league.ID, string(id)))
		}
	}
	for id, isMember := range newProfiles {
		if wasMember, ok := oldProfiles[id]; !ok || wasMember != isMember {
			statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO league_profiles (league, profile, is_member) VALUES ($1, $2, $3)
				ON CONFLICT (league, profile) DO UPDATE SET is_member = excluded.is_member`, league.ID, string(id), isMember))
		}
	}
	return l.db.WriteBatch(ctx, statements)
}

// Delete removes the league id if it has version, and fails with ErrConflict otherwise. Its games stay.
func (l Leagues) Delete(ctx context.Context, id string, version int64) error {
	return l.db.WriteBatch(ctx, []sqldb.Statement{sqldb.NewStatement(ErrConflict, `DELETE FROM leagues WHERE id = $1 AND version = $2`, id, version)})
}

// ListByProfile returns the leagues that refer to a profile, by name. With membersOnly, it must be a current member.
func (l Leagues) ListByProfile(ctx context.Context, id ProfileID, membersOnly bool) ([]LeagueSummary, error) {
	return sqldb.QueryAll(ctx, l.db, func(row *LeagueSummary) []any { return []any{&row.ID, &row.Name} },
		`SELECT id, name FROM league_profiles JOIN leagues ON id = league WHERE profile = $1 AND (is_member OR NOT $2) ORDER BY name, id`, string(id), membersOnly)
}

// ListProfiles returns the profiles of the league id, as Commit takes them.
func (l Leagues) ListProfiles(ctx context.Context, id string) (map[ProfileID]bool, error) {
	return queryMap[ProfileID, bool](ctx, l.db, `SELECT profile, is_member FROM league_profiles WHERE league = $1`, id)
}

// ListIDs returns the IDs of all leagues.
func (l Leagues) ListIDs(ctx context.Context) ([]string, error) {
	return sqldb.QueryAll(ctx, l.db, sqldb.ScanScalar[string], `SELECT id FROM leagues ORDER BY id`)
}

// ListUnsyncedIDs returns the IDs of the leagues with NeedsSync.
func (l Leagues) ListUnsyncedIDs(ctx context.Context) ([]string, error) {
	return sqldb.QueryAll(ctx, l.db, sqldb.ScanScalar[string], `SELECT id FROM leagues WHERE needs_sync = TRUE`)
}

// LoadGameStatuses returns the status of each of gameIDs that exists. It takes at most 30,000 IDs.
func (l Leagues) LoadGameStatuses(ctx context.Context, gameIDs []string) (map[string]Status, error) {
	args := []any{""} // SQL has no empty list
	for _, id := range gameIDs {
		args = append(args, id)
	}
	return queryMap[string, Status](ctx, l.db, `SELECT id, status FROM games WHERE id IN (`+sqldb.Placeholders(len(args))+`)`, args...)
}

// queryMap returns the second column of query by its first.
func queryMap[K comparable, V any](ctx context.Context, q sqldb.Querier, query string, args ...any) (map[K]V, error) {
	type pair struct {
		key   K
		value V
	}
	pairs, err := sqldb.QueryAll(ctx, q, func(row *pair) []any { return []any{&row.key, &row.value} }, query, args...)
	values := make(map[K]V, len(pairs))
	for _, row := range pairs {
		values[row.key] = row.value
	}
	return values, err
}
