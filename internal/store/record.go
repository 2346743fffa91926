package store

import (
	"context"
	"strconv"
	"time"

	"arrakis/internal/store/sqldb"
)

// A RecordEntry is what a profile's record filters and counts of one game.
type RecordEntry struct {
	GameID       string
	SeatIndex    int
	FinishedAt   time.Time
	IsPublic     bool
	IsRated      bool
	PlayerMix    PlayerMix
	WinReason    string
	Faction      string
	Ally         string
	HasSeatWon   bool
	HasForfeited bool // the profile began this rated game in the seat, and did not play it to its end
}

// ListRecord returns, in no particular order, the finished games in which a profile has a seat or forfeited one.
func (r Results) ListRecord(ctx context.Context, profileID string) ([]RecordEntry, error) {
	const selectEntries = `SELECT game, seat, finished, public, rated, players, reason, faction, ally, won, forfeited AND rated_as = $1
		FROM result_seats WHERE `
	return sqldb.QueryAll(ctx, r.db, func(e *RecordEntry) []any {
		return []any{
			&e.GameID, &e.SeatIndex, unixMicroScanner{&e.FinishedAt}, &e.IsPublic, &e.IsRated, &e.PlayerMix, &e.WinReason,
			&e.Faction, &e.Ally, &e.HasSeatWon, &e.HasForfeited,
		}
	}, selectEntries+`profile = $1 UNION ALL `+selectEntries+`forfeited = TRUE AND rated_as = $1 AND COALESCE(profile, '') <> $1`, sanitizeText(profileID))
}

// RecordDetails is what a profile's record shows of a game apart from its result.
type RecordDetails struct {
	GameID     string
	TableName  string
	Mean       *float64 // of the profile's rating after the game; nil if the game did not rate it
	MeanChange float64
}

// ListRecordDetails returns the details of those of gameIDs that exist. It takes at most 30,000 IDs.
func (r Results) ListRecordDetails(ctx context.Context, profileID string, gameIDs []string) ([]RecordDetails, error) {
	if len(gameIDs) == 0 {
		return nil, nil
	}
	return sqldb.QueryAll(ctx, r.db, func(d *RecordDetails) []any { return []any{&d.GameID, &d.TableName, &d.Mean, &d.MeanChange} },
		`SELECT id, name, mean, COALESCE(mean_change, 0) FROM games LEFT JOIN ratings ON game = id AND profile = $`+strconv.Itoa(len(gameIDs)+1)+`
		WHERE id IN (`+sqldb.Placeholders(len(gameIDs))+`)`, append(toTextArgs(gameIDs), sanitizeText(profileID))...)
}
