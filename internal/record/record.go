package record

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/profile"
	"arrakis/internal/store"
)

// PageSize is the number of games on one page of a record.
const PageSize = 20

// Record is a profile's results, and one page of its games.
type Record struct {
	Name        string  `json:"name"`
	Rating      Rating  `json:"rating"`
	GameCount   int     `json:"games" doc:"Of the games that match the filters, as are the tallies."`
	WinCount    int     `json:"wins"`
	ByFaction   []Tally `json:"by_faction"`
	ByAlly      []Tally `json:"by_ally" doc:"By the faction that was the ally at the end. The key is empty for none."`
	ByWinReason []Tally `json:"by_reason" doc:"By the kind of win that ended the game."`
	PageCount   int     `json:"pages"`
	Games       []Game  `json:"list" doc:"Latest first."`
}

// Game is one finished game of a record.
type Game struct {
	TableID      string     `json:"id"`
	TableName    string     `json:"name"`
	FinishedAt   time.Time  `json:"finished"`
	IsPublic     bool       `json:"public"`
	IsRated      bool       `json:"rated"`
	RuleSet      string     `json:"rules" doc:"The rule options, separated by commas, or basic."`
	WinReason    string     `json:"reason"`
	LastTurn     int        `json:"turn"`
	SeatIndex    int        `json:"seat" doc:"The profile's."`
	HasWon       bool       `json:"won"`
	HasForfeited bool       `json:"forfeited,omitempty" doc:"The profile left this rated game to a bot or a substitute."`
	RatingChange *int       `json:"change,omitempty"`
	Seats        []GameSeat `json:"seats"`
}

// GameSeat is one seat of a finished game.
type GameSeat struct {
	Name            string `json:"name"`
	Faction         string `json:"faction"`
	Ally            string `json:"ally,omitempty"`
	StrongholdCount int    `json:"strongholds" doc:"Together with the ally."`
	HasWon          bool   `json:"won,omitempty"`
	IsBot           bool   `json:"bot,omitempty"`
	IsSubstituted   bool   `json:"substituted,omitempty"`
	IsAbandoned     bool   `json:"abandoned,omitempty" doc:"A bot was playing for its owner at the end."`
}

// Query selects a part of a record.
type Query struct {
	Filter
	Page int `query:"page" minimum:"1" maximum:"1000000" default:"1"`
}

var errNoRecord = apierror.NotFound.Errorf("There is no such record, or its owner keeps it private.")

// GetRecord returns the record of the profile id as viewer, which is empty for a guest, may see it.
// A private record fails as a missing one does. For anyone but the owner, a private game counts only in the rating.
func (s *Service) GetRecord(ctx context.Context, id, viewer profile.ID, query Query) (Record, error) {
	if err := query.validateAndNormalize(); err != nil {
		return Record{}, err
	}
	owner, err := s.profiles.Get(ctx, id)
	rejection, isRejection := errors.AsType[*apierror.Error](err)
	switch {
	case isRejection && rejection.Kind == apierror.NotFound, err == nil && id != viewer && !owner.Preferences.IsRecordOpen:
		return Record{}, errNoRecord
	case err != nil:
		return Record{}, err
	}
	record, entries, err := s.summarizeRecord(ctx, id, func(entry *store.RecordEntry) bool {
		return (entry.IsPublic || id == viewer) && query.matches(entry)
	})
	if err != nil {
		return Record{}, err
	}
	record.Name = owner.Name
	record.PageCount = (len(entries) + PageSize - 1) / PageSize
	entries = entries[min(max(query.Page-1, 0)*PageSize, len(entries)):]
	record.Games, err = s.loadGames(ctx, id, entries[:min(PageSize, len(entries))])
	return record, err
}

// summarizeRecord returns the rating, and the tallies and the list, latest first, of the entries for which isIncluded is true.
func (s *Service) summarizeRecord(ctx context.Context, id profile.ID, isIncluded func(*store.RecordEntry) bool) (Record, []store.RecordEntry, error) {
	s.applyNewResults(ctx)
	stored, err := s.results.LoadRating(ctx, string(id))
	if err != nil {
		return Record{}, nil, err
	}
	entries, err := s.results.ListRecord(ctx, string(id))
	entries = slices.DeleteFunc(entries, func(entry store.RecordEntry) bool { return !isIncluded(&entry) })
	slices.SortFunc(entries, func(a, b store.RecordEntry) int {
		return cmp.Or(b.FinishedAt.Compare(a.FinishedAt), strings.Compare(a.GameID, b.GameID), a.SeatIndex-b.SeatIndex)
	})
	record := Record{Rating: newRating(stored), GameCount: len(entries)}
	byFaction, byAlly, byWinReason := tallySet{}, tallySet{}, tallySet{}
	for _, entry := range entries {
		winCount := 0
		if hasWon(&entry) {
			winCount = 1
		}
		record.WinCount += winCount
		byFaction.addGames(entry.Faction, 1, winCount)
		byAlly.addGames(entry.Ally, 1, winCount)
		byWinReason.addGames(entry.WinReason, 1, winCount)
	}
	record.ByFaction, record.ByAlly, record.ByWinReason = byFaction.listByGameCount(), byAlly.listByGameCount(), byWinReason.listByGameCount()
	return record, entries, err
}

// loadGames returns the games of entries in the same order, without those that have been deleted meanwhile.
func (s *Service) loadGames(ctx context.Context, id profile.ID, entries []store.RecordEntry) ([]Game, error) {
	var gameIDs []string
	for _, entry := range entries {
		gameIDs = append(gameIDs, entry.GameID)
	}
	results, err := s.results.LoadAll(ctx, gameIDs)
	if err != nil {
		return nil, err
	}
	details, err := s.results.ListRecordDetails(ctx, string(id), gameIDs)
	games := []Game{}
	for _, entry := range entries {
		resultIndex := slices.IndexFunc(results, func(r store.Result) bool { return r.GameID == entry.GameID })
		detailsIndex := slices.IndexFunc(details, func(d store.RecordDetails) bool { return d.GameID == entry.GameID })
		if resultIndex >= 0 && detailsIndex >= 0 {
			games = append(games, newGame(&entry, &results[resultIndex], &details[detailsIndex]))
		}
	}
	return games, err
}

func newGame(entry *store.RecordEntry, result *store.Result, details *store.RecordDetails) Game {
	game := Game{
		TableID: entry.GameID, TableName: details.TableName, FinishedAt: entry.FinishedAt.UTC(), IsPublic: entry.IsPublic, IsRated: entry.IsRated,
		RuleSet: result.RuleSet, WinReason: result.WinReason, LastTurn: result.LastTurn,
		SeatIndex: entry.SeatIndex, HasWon: hasWon(entry), HasForfeited: entry.HasForfeited,
	}
	if details.Mean != nil {
		game.RatingChange = new(computePointsChange(*details.Mean, details.MeanChange))
	}
	for _, seat := range result.Seats {
		game.Seats = append(game.Seats, GameSeat{
			Name: seat.Name, Faction: seat.Faction, Ally: seat.Ally, StrongholdCount: seat.StrongholdCount, HasWon: seat.HasWon,
			IsBot: seat.IsBot, IsSubstituted: seat.IsSubstituted, IsAbandoned: seat.IsAbandoned,
		})
	}
	return game
}

// exportRecord returns the rating and every game of the profile id.
func (s *Service) exportRecord(ctx context.Context, id profile.ID) (any, error) {
	const batchSize = 200
	record, entries, err := s.summarizeRecord(ctx, id, new(Filter).matches)
	if err != nil {
		return nil, err
	}
	games := []Game{}
	for batch := range slices.Chunk(entries, batchSize) {
		batchGames, err := s.loadGames(ctx, id, batch)
		if err != nil {
			return nil, err
		}
		games = append(games, batchGames...)
	}
	return map[string]any{"rating": record.Rating, "games": games}, nil
}
