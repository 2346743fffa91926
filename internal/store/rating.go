package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"arrakis/internal/store/sqldb"
)

// A Rating is a profile's estimated skill after one rated game.
type Rating struct {
	GameID     string
	ProfileID  string
	FinishedAt time.Time
	GameCount  int // of the profile's rated games, this one included
	Mean       float64
	Deviation  float64
	MeanChange float64 // caused by this game
}

const ratingColumns = `game, profile, finished, games, mean, deviation, mean_change`

func (r *Rating) scanTargets() []any {
	return []any{&r.GameID, &r.ProfileID, unixMicroScanner{&r.FinishedAt}, &r.GameCount, &r.Mean, &r.Deviation, &r.MeanChange}
}

// isEqual allows for the rounding in which processors differ.
func (r *Rating) isEqual(other *Rating) bool {
	const tolerance = 1e-9
	difference := max(math.Abs(r.Mean-other.Mean), math.Abs(r.Deviation-other.Deviation), math.Abs(r.MeanChange-other.MeanChange))
	return r.FinishedAt.Equal(other.FinishedAt) && r.GameCount == other.GameCount && difference <= tolerance
}

// A RateFunc returns the ratings after a rated result, by seat. before holds the previous ones, by seat; that of a
// profile without rated games is the zero Rating.
type RateFunc func(result *Result, before []Rating) []Rating

// LoadRating returns the current rating of a profile, which is the zero Rating if it has no rated game.
func (r Results) LoadRating(ctx context.Context, profileID string) (Rating, error) {
	return queryRatingBefore(ctx, r.db, sanitizeText(profileID), math.MaxInt64)
}

func queryRatingBefore(ctx context.Context, q sqldb.Querier, profileID string, unixMicro int64) (Rating, error) {
	rating, err := sqldb.QueryOne(ctx, q, (*Rating).scanTargets, `SELECT `+ratingColumns+` FROM ratings
		WHERE profile = $1 AND finished < $2 ORDER BY finished DESC, games DESC LIMIT 1`, profileID, unixMicro)
	if errors.Is(err, ErrNotFound) {
		return Rating{}, nil
	}
	return rating, err
}

// ListGameRatings returns the ratings after one game. It returns none if the game is not rated, or not rated yet.
func (r Results) ListGameRatings(ctx context.Context, gameID string) ([]Rating, error) {
	return sqldb.QueryAll(ctx, r.db, (*Rating).scanTargets, `SELECT `+ratingColumns+` FROM ratings WHERE game = $1`, sanitizeText(gameID))
}

// ratingBatchSize is the number of games that one transaction rates, apart from those that ended at the same time as its last.
const ratingBatchSize = 100

// A ratingBatch compares the stored ratings in a period with those that follow from the results and the ratings before it.
type ratingBatch struct {
	end      int64    // exclusive, in Unix microseconds; math.MaxInt64 for the last batch
	obsolete []Rating // stored, but not expected
	missing  []Rating // expected, but not stored
}

// computeRatingBatch returns the batch that begins at start, in Unix microseconds.
func computeRatingBatch(ctx context.Context, q sqldb.Querier, start int64, rate RateFunc) (batch ratingBatch, err error) {
	batch.end, err = sqldb.QueryOne(ctx, q, sqldb.ScanScalar[int64],
		`SELECT finished + 1 FROM results WHERE rated = TRUE AND finished >= $1 ORDER BY finished LIMIT 1 OFFSET $2`, start, ratingBatchSize-1)
	if errors.Is(err, ErrNotFound) {
		batch.end = math.MaxInt64
	} else if err != nil {
		return batch, err
	}
	expected, err := computeRatings(ctx, q, start, batch.end, rate)
	if err != nil {
		return batch, err
	}
	stored, err := sqldb.QueryAll(ctx, q, (*Rating).scanTargets, `SELECT `+ratingColumns+` FROM ratings WHERE finished >= $1 AND finished < $2`, start, batch.end)
	for _, rating := range stored {
		key := ratingKey{rating.GameID, rating.ProfileID}
		if rating.isEqual(new(expected[key])) {
			delete(expected, key)
		} else {
			batch.obsolete = append(batch.obsolete, rating)
		}
	}
	batch.missing = slices.Collect(maps.Values(expected))
	return batch, err
}

type ratingKey struct{ gameID, profileID string }

// computeRatings rates the results with start <= finished < end, in order, from the stored ratings before start.
func computeRatings(ctx context.Context, q sqldb.Querier, start, end int64, rate RateFunc) (map[ratingKey]Rating, error) {
	results, err := queryResults(ctx, q, `rated = TRUE AND finished >= $1 AND finished < $2`, start, end)
	if err != nil {
		return nil, err
	}
	// The databases' collations may order equal times differently.
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(a.FinishedAt.Compare(b.FinishedAt), strings.Compare(a.GameID, b.GameID))
	})
	ratings := map[ratingKey]Rating{}
	latestByProfile := map[string]Rating{}
	for i := range results {
		var before []Rating
		for _, seat := range results[i].Seats {
			latest, isLoaded := latestByProfile[seat.RatedProfileID]
			if !isLoaded {
				latest, err = queryRatingBefore(ctx, q, seat.RatedProfileID, start)
			}
			if err != nil {
				return nil, err
			}
			before = append(before, latest)
		}
		for _, rating := range rate(&results[i], before) {
			ratings[ratingKey{rating.GameID, rating.ProfileID}] = rating
			latestByProfile[rating.ProfileID] = rating
		}
	}
	return ratings, nil
}

// applyRatingBatch rates one batch from the earliest stale time, and queues the rest. The transaction must hold result_lock.
func applyRatingBatch(ctx context.Context, tx sqldb.Querier, rate RateFunc) error {
	staleTimes, err := sqldb.QueryAll(ctx, tx, sqldb.ScanScalar[int64], `DELETE FROM stale_ratings RETURNING since`)
	if err != nil || len(staleTimes) == 0 {
		return err
	}
	batch, err := computeRatingBatch(ctx, tx, slices.Min(staleTimes), rate)
	if err != nil {
		return err
	}
	var statements []sqldb.Statement
	for _, r := range batch.obsolete {
		statements = append(statements, sqldb.NewStatement(nil, `DELETE FROM ratings WHERE game = $1 AND profile = $2`, r.GameID, r.ProfileID))
	}
	for _, r := range batch.missing {
		// A game that was undone and has ended again may have a row in a later batch.
		statements = append(statements, sqldb.NewStatement(nil, `INSERT INTO ratings (`+ratingColumns+`) VALUES (`+sqldb.Placeholders(7)+`)
			ON CONFLICT (game, profile) DO UPDATE SET finished = $3, games = $4, mean = $5, deviation = $6, mean_change = $7`,
			r.GameID, r.ProfileID, r.FinishedAt.UnixMicro(), r.GameCount, r.Mean, r.Deviation, r.MeanChange))
	}
	if batch.end != math.MaxInt64 {
		statements = append(statements, buildMarkStaleStatement(batch.end))
	}
	return sqldb.ExecAll(ctx, tx, statements)
}

func buildMarkStaleStatement(sinceUnixMicro int64) sqldb.Statement {
	return sqldb.NewStatement(nil, `INSERT INTO stale_ratings (since) VALUES ($1)`, sinceUnixMicro)
}

// FindWrongRating returns the ID of the first game whose stored ratings differ from a recomputation, or "" if there is
// none. It stops at the ratings that are queued to be computed again.
func (r Results) FindWrongRating(ctx context.Context, rate RateFunc) (gameID string, err error) {
	// The queries of a batch see different snapshots, so a difference counts only if it persists.
	const maxAttempts = 3
	for start, attempt := int64(math.MinInt64), 1; start != math.MaxInt64; {
		batch, err := computeRatingBatch(ctx, r.db, start, rate)
		if err != nil {
			return "", err
		}
		differences := slices.Concat(batch.obsolete, batch.missing)
		if len(differences) == 0 {
			start, attempt = batch.end, 1
			continue
		}
		first := slices.MinFunc(differences, func(a, b Rating) int { return a.FinishedAt.Compare(b.FinishedAt) })
		isQueued, err := sqldb.QueryOne(ctx, r.db, sqldb.ScanScalar[bool], `SELECT EXISTS (SELECT 1 FROM stale_ratings WHERE since <= $1)`, first.FinishedAt.UnixMicro())
		if err != nil || isQueued {
			return "", err
		}
		if attempt == maxAttempts {
			return first.GameID, nil
		}
		attempt++
	}
	return "", nil
}
