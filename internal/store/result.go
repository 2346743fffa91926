package store

import (
	"context"
	"slices"
	"time"

	"arrakis/internal/store/sqldb"
)

// A PlayerMix tells games between people from games with bots.
type PlayerMix string

// The player mixes.
const (
	PeopleOnly    PlayerMix = "people" // no bot had a seat of its own
	PeopleAndBots PlayerMix = "mixed"  // several people, and bots
	SoloWithBots  PlayerMix = "solo"   // at most one person
)

// A Result is the outcome of a finished game. It is derived from the game, and stored by the same transaction.
type Result struct {
	GameID     string
	FinishedAt time.Time
	IsPublic   bool // the table was open to everyone
	IsRated    bool
	PlayerMix  PlayerMix
	RuleSet    string // the names of the rule options, sorted and separated by commas; "basic" for none
	WinReason  string
	LastTurn   int
	Seats      []SeatResult // by seat index
}

// A SeatResult is one seat's part of a Result.
type SeatResult struct {
	Name            string
	Faction         string
	Ally            string // a faction, or empty
	StrongholdCount int    // together with the ally
	HasWon          bool
	IsBot           bool   // no person had the seat
	IsSubstituted   bool   // it changed owner during the game
	IsAbandoned     bool   // a bot was playing for its owner at the end
	ProfileID       string // of its present owner; empty for a guest or a bot

	RatedProfileID string // of the player who began a rated game in it
	IsForfeited    bool   // that player did not play the game to its end
}

// HasSameRatingInputs reports whether r and other, which may be nil, differ at most in names, present owners and visibility.
func (r *Result) HasSameRatingInputs(other *Result) bool {
	return r != nil && other != nil && r.FinishedAt.Equal(other.FinishedAt) && r.IsRated == other.IsRated &&
		slices.EqualFunc(r.Seats, other.Seats, func(a, b SeatResult) bool {
			return a.RatedProfileID == b.RatedProfileID && a.Faction == b.Faction && a.Ally == b.Ally && a.HasWon == b.HasWon && a.IsForfeited == b.IsForfeited
		})
}

// A ResultReplacement replaces the stored result of a game, if there is one.
type ResultReplacement struct {
	Result *Result // nil if the game has none now
}

const (
	sharedResultColumns = `game, finished, public, rated, players, reason` // of both results and result_seats
	resultColumns       = sharedResultColumns + `, rules, turn`
	seatResultColumns   = `name, faction, ally, strongholds, won, bot, substituted, abandoned, COALESCE(profile, ''), COALESCE(rated_as, ''), forfeited`
)

// buildStatements returns the statements of the replacement, which also mark the ratings from the previous and from the
// new result onwards as stale. The transaction must have locked the game's row.
func (r ResultReplacement) buildStatements(gameID string) []sqldb.Statement {
	markStale := []sqldb.Statement{sqldb.NewStatement(nil, `INSERT INTO stale_ratings SELECT finished FROM results WHERE game = $1 AND rated`, gameID)}
	return slices.Concat(markStale, r.buildStatementsKeepingRatings(gameID), markStale)
}

func (r ResultReplacement) buildStatementsKeepingRatings(gameID string) []sqldb.Statement {
	statements := []sqldb.Statement{buildTotalChangeStatement(gameID, -1), sqldb.NewStatement(nil, `DELETE FROM results WHERE game = $1`, gameID)}
	result := r.Result
	if result == nil {
		return statements
	}
	sharedValues := []any{gameID, result.FinishedAt.UnixMicro(), result.IsPublic, result.IsRated, string(result.PlayerMix), result.WinReason}
	statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO results (`+resultColumns+`) VALUES (`+sqldb.Placeholders(8)+`)`,
		slices.Concat(sharedValues, []any{result.RuleSet, result.LastTurn})...))
	for i, seat := range result.Seats {
		values := slices.Concat(sharedValues, []any{
			i, sanitizeText(seat.Name), seat.Faction, seat.Ally, seat.StrongholdCount, seat.HasWon, seat.IsBot, seat.IsSubstituted, seat.IsAbandoned,
			nullIfZero(seat.ProfileID), nullIfZero(seat.RatedProfileID), seat.IsForfeited,
		})
		statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO result_seats (`+sharedResultColumns+`, seat, name, faction, ally, strongholds,
			won, bot, substituted, abandoned, profile, rated_as, forfeited) VALUES (`+sqldb.Placeholders(len(values))+`)`, values...))
	}
	return append(statements, buildTotalChangeStatement(gameID, 1))
}

// buildTotalChangeStatement queues the addition (sign 1) or the subtraction (sign -1) of the game's stored result.
func buildTotalChangeStatement(gameID string, sign int) sqldb.Statement {
	return sqldb.NewStatement(nil, `INSERT INTO result_total_changes SELECT players, rules, faction, reason, games * $2, wins * $2, turns * $2
		FROM (`+buildContributionsSQL(`game = $1`)+`) AS contributions`, gameID, sign)
}

// Results holds the queries for results, and for the statistics and ratings that are derived from them.
type Results struct{ db sqldb.DB }

// Results returns the queries for results.
func (s *Store) Results() Results { return Results{s.db} }

// Load returns the result of a game, or ErrNotFound.
func (r Results) Load(ctx context.Context, gameID string) (Result, error) {
	results, err := r.LoadAll(ctx, []string{gameID})
	if err != nil {
		return Result{}, err
	}
	if len(results) == 0 {
		return Result{}, ErrNotFound
	}
	return results[0], nil
}

// LoadAll returns the results of those of gameIDs that have one, in no particular order. It takes at most 30,000 IDs.
func (r Results) LoadAll(ctx context.Context, gameIDs []string) ([]Result, error) {
	if len(gameIDs) == 0 {
		return nil, nil
	}
	return queryResults(ctx, r.db, `game IN (`+sqldb.Placeholders(len(gameIDs))+`)`, toTextArgs(gameIDs)...)
}

func toTextArgs(texts []string) []any {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = sanitizeText(text)
	}
	return args
}

// buildResultJoinSQL joins the results that match condition, which names only sharedResultColumns, with their seats.
// It filters both sides, because PostgreSQL would otherwise read every seat until it has statistics.
func buildResultJoinSQL(condition string) string {
	return `(SELECT * FROM results WHERE ` + condition + `) AS matching_results
		JOIN (SELECT * FROM result_seats WHERE ` + condition + `) AS matching_seats USING (` + sharedResultColumns + `)`
}

// queryResults returns the results that match condition, from one snapshot of the database.
func queryResults(ctx context.Context, q sqldb.Querier, condition string, args ...any) ([]Result, error) {
	type joinedRow struct {
		Result
		seat SeatResult
	}
	rows, err := sqldb.QueryAll(ctx, q, func(row *joinedRow) []any {
		seat := &row.seat
		return []any{
			&row.GameID, unixMicroScanner{&row.FinishedAt}, &row.IsPublic, &row.IsRated, &row.PlayerMix, &row.WinReason, &row.RuleSet, &row.LastTurn,
			&seat.Name, &seat.Faction, &seat.Ally, &seat.StrongholdCount, &seat.HasWon, &seat.IsBot, &seat.IsSubstituted, &seat.IsAbandoned,
			&seat.ProfileID, &seat.RatedProfileID, &seat.IsForfeited,
		}
	}, `SELECT `+resultColumns+`, `+seatResultColumns+` FROM `+buildResultJoinSQL(condition)+` ORDER BY finished, game, seat`, args...)
	var results []Result
	for _, row := range rows {
		if len(results) == 0 || results[len(results)-1].GameID != row.GameID {
			results = append(results, row.Result)
		}
		last := &results[len(results)-1]
		last.Seats = append(last.Seats, row.seat)
	}
	return results, err
}

// ListGamesWithoutResult returns the IDs of the games that may have finished but have no result, such as those of release 1.0.
func (r Results) ListGamesWithoutResult(ctx context.Context) ([]string, error) {
	return sqldb.QueryAll(ctx, r.db, sqldb.ScanScalar[string], `SELECT id FROM games
		WHERE status IN ('finished', 'archived') AND NOT EXISTS (SELECT 1 FROM results WHERE game = id)`)
}

// Replace stores result, which may be nil, as the result of g without changing g. It fails with ErrConflict if g
// has been committed again or deleted since it was loaded.
func (r Results) Replace(ctx context.Context, g *Game, result *Result) error {
	lockGame := sqldb.NewStatement(ErrConflict, `UPDATE games SET leased = leased WHERE id = $1 AND version = $2`, g.ID, g.Version)
	return r.db.WriteBatch(ctx, append([]sqldb.Statement{lockGame}, ResultReplacement{Result: result}.buildStatements(g.ID)...))
}
