package hub

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// GetTable returns the latest version of a table, secrets included. It must not be modified.
func (h *Hub) GetTable(ctx context.Context, tableID string) (*table.Table, error) {
	return queryTable(ctx, h, Request{TableID: tableID}, func(t *table.Table, _ store.TokenHash) (*table.Table, error) { return t, nil })
}

// setResultReplacement adds the result of next to change, unless base has the same one.
func setResultReplacement(change *store.Change, base *tableSnapshot, next *table.Table) {
	result, baseResult := next.Result(base.row.ID), base.Result(base.row.ID)
	if !reflect.DeepEqual(result, baseResult) {
		change.ResultReplacement, change.KeepsRatings = &store.ResultReplacement{Result: result}, result.HasSameRatingInputs(baseResult)
	}
}

// compareResult returns the result that row implies, and whether that is the stored one.
func compareResult(ctx context.Context, s *store.Store, row store.Game) (expected *store.Result, isStored bool, err error) {
	version, err := decodeRow(row)
	if err != nil {
		return nil, false, fmt.Errorf("%w: %w", store.ErrCorrupt, err)
	}
	expected = version.Result(row.ID)
	stored, err := s.Results().Load(ctx, row.ID)
	if errors.Is(err, store.ErrNotFound) {
		return expected, expected == nil, nil
	}
	return expected, reflect.DeepEqual(expected, &stored), err
}

// ErrWrongResult reports a stored result that differs from the result of its game.
var ErrWrongResult = errors.New("the stored result differs from the game")

// VerifyResult returns ErrWrongResult if the result that is stored for row is not the one that row implies.
// It accepts a missing result for a game that release 1.0 finished, which a node adds when it starts.
func VerifyResult(ctx context.Context, s *store.Store, row store.Game) error {
	_, isStored, err := compareResult(ctx, s, row)
	if err != nil || isStored {
		return err
	}
	latest, err := s.LoadGame(ctx, row.ID)
	if err != nil {
		return err
	}
	if latest.Version != row.Version {
		return VerifyResult(ctx, s, latest)
	}
	version, err := decodeRow(row)
	if err != nil {
		return err
	}
	if _, err := s.Results().Load(ctx, row.ID); errors.Is(err, store.ErrNotFound) && version.FinishedAt.IsZero() {
		return nil
	}
	return ErrWrongResult
}

// RefreshResult derives the result of a game again, and stores it if it differs from the stored one, which it reports.
func RefreshResult(ctx context.Context, s *store.Store, tableID string) (isChanged bool, err error) {
	for range maxCommitAttempts {
		row, err := s.LoadGame(ctx, tableID)
		if err != nil {
			return false, err
		}
		expected, isStored, err := compareResult(ctx, s, row)
		if err != nil || isStored {
			return false, err
		}
		if err := s.Results().Replace(ctx, &row, expected); !errors.Is(err, store.ErrConflict) {
			return err == nil, err
		}
	}
	return false, store.ErrConflict
}

// RefreshResults calls RefreshResult for each of tableIDs, and returns the number of changed results. It skips
// games that are deleted or damaged.
func RefreshResults(ctx context.Context, s *store.Store, tableIDs []string) (changedCount int, err error) {
	for _, tableID := range tableIDs {
		isChanged, err := RefreshResult(ctx, s, tableID)
		if err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, store.ErrCorrupt) {
			return changedCount, fmt.Errorf("result of game %s: %w", tableID, err)
		}
		if isChanged {
			changedCount++
		}
	}
	return changedCount, nil
}

// AddMissingResults stores the results of the games that release 1.0 finished. Any number of nodes may call it at once.
func AddMissingResults(ctx context.Context, s *store.Store) error {
	tableIDs, err := s.Results().ListGamesWithoutResult(ctx)
	if err != nil {
		return err
	}
	_, err = RefreshResults(ctx, s, tableIDs)
	return err
}
