package hub

import (
	"context"
	"encoding/json"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// VerifyGame validates a stored game and its table state.
func VerifyGame(row store.Game) error {
	_, err := decodeRow(row)
	return err
}

// RepairGame restores the last valid position of a damaged game, and returns how many history entries back that is.
func RepairGame(ctx context.Context, s *store.Store, tableID string) (int, error) {
	// The store repairs only quarantined games, and no node may have loaded this one yet.
	// Load quarantines it if a checksum is wrong.
	if row, err := s.LoadGame(ctx, tableID); err == nil && VerifyGame(row) != nil {
		if err := s.Quarantine(ctx, tableID, "it fails the state check"); err != nil {
			return 0, err
		}
	}
	return s.Repair(ctx, tableID, func(row store.Game, position []byte) (store.Game, error) {
		row.TableState = encodeStateWithLatestMoveNumber(ctx, s, row)
		return RewindGame(row, position)
	})
}

// encodeStateWithLatestMoveNumber returns row.Table with at least the move number of the last history entry, because the store's
// backup copy of the state can be older than the history. If either is unreadable it returns row.Table unchanged.
func encodeStateWithLatestMoveNumber(ctx context.Context, s *store.Store, row store.Game) []byte {
	logs, err := loadEntryLogs(ctx, s, row.ID, row.EntryCount, row.EntryCount)
	if err != nil || len(logs) != 1 {
		return row.TableState
	}
	var tableState table.State
	if err := json.Unmarshal(row.TableState, &tableState); err != nil {
		return row.TableState
	}
	tableState.MoveNumber = max(tableState.MoveNumber, logs[0].MoveNumber)
	return encodeState(&tableState)
}

// RewindGame implements store.RewindFunc. The game continues from position when a node next polls.
func RewindGame(row store.Game, position []byte) (store.Game, error) {
	row.Snapshot = position
	version, err := decodeRow(row)
	if err != nil || version.Game == nil {
		return row, err
	}
	previousStatus := version.Status
	version.ResetAfterRepair()
	if version.Status != previousStatus {
		row.Status = version.Status
	}
	row.WakeAt = row.Updated
	row.TableState = encodeState(&version.State)
	return row, nil
}
