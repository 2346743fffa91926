package hub

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"arrakis/dune"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// noMoveNumber is the move number of a history entry that a repair wrote, which has no log.
const noMoveNumber = -1

// maxShortReadRows is the largest read that needs no slot. It covers the entries of one commit.
const maxShortReadRows = table.MaxMovesPerTransition

// loadEntryLogs reads the logs of the history entries first to last, inclusive.
func loadEntryLogs(ctx context.Context, s *store.Store, tableID string, first, last int) ([]table.EntryLog, error) {
	entries, err := s.LoadHistoryWithoutPositions(ctx, tableID, first, last)
	if err != nil {
		return nil, toUserError(err)
	}
	return decodeEntryLogs(entries)
}

func decodeEntryLogs(entries []store.HistoryEntry) ([]table.EntryLog, error) {
	logs := make([]table.EntryLog, len(entries))
	for i, entry := range entries {
		if len(entry.Events) == 0 {
			logs[i].MoveNumber = noMoveNumber
		} else if err := json.Unmarshal(entry.Events, &logs[i]); err != nil {
			return nil, fmt.Errorf("history entry %d: %w", entry.Seq, err)
		}
	}
	return logs, nil
}

// loadPosition returns the game of version as it was between the public moves moveNumber and moveNumber+1.
func (h *Hub) loadPosition(ctx context.Context, version *tableSnapshot, moveNumber int) (table.Position, error) {
	if moveNumber == version.MoveNumber-1 && version.PreviousGame != nil {
		return table.Position{Game: version.PreviousGame.Clone()}, nil
	}
	// Every public move has an entry, so the entry is at least this far from the end, and usually exactly.
	maxSeq := version.row.EntryCount - (version.MoveNumber - moveNumber)
	entry, err := h.findLastEntry(ctx, version.row.ID, maxSeq, moveNumber)
	if errors.Is(err, store.ErrNotFound) {
		err = store.ErrCorrupt
	}
	if err != nil {
		return table.Position{}, toUserError(err)
	}
	g, err := dune.Load(entry.Position)
	if err != nil {
		return table.Position{}, apierror.Fault{Summary: fmt.Sprintf("history entry %d of table %s fails its check", entry.Seq, version.row.ID), Cause: err}
	}
	return table.Position{Game: g, EncodedGame: entry.Position}, nil
}

// findLastEntry returns the last history entry, up to maxSeq, whose move number is at most maxMoveNumber.
func (h *Hub) findLastEntry(ctx context.Context, tableID string, maxSeq, maxMoveNumber int) (store.HistoryEntry, error) {
	isMatch := func(moveNumber int) bool { return moveNumber != noMoveNumber && moveNumber <= maxMoveNumber }
	entry, err := h.store.LoadHistoryEntry(ctx, tableID, maxSeq)
	if err != nil || isMatch(decodeMoveNumber(entry)) {
		return entry, err
	}
	last := maxSeq - 1
	for batchSize := 4; last > 0; batchSize *= 4 {
		first := max(1, last-batchSize+1)
		logs, err := h.loadEntryLogsThrottled(ctx, tableID, first, last)
		if err != nil {
			return store.HistoryEntry{}, err
		}
		for i, log := range slices.Backward(logs) {
			if isMatch(log.MoveNumber) {
				return h.store.LoadHistoryEntry(ctx, tableID, first+i)
			}
		}
		last = first - 1
	}
	return store.HistoryEntry{}, store.ErrCorrupt
}

// loadEntryLogsThrottled is loadEntryLogs, but waits for a slot if the read is long.
func (h *Hub) loadEntryLogsThrottled(ctx context.Context, tableID string, first, last int) ([]table.EntryLog, error) {
	if last-first > maxShortReadRows {
		if err := h.longReadSemaphore.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer h.longReadSemaphore.Release(1)
	}
	return loadEntryLogs(ctx, h.store, tableID, first, last)
}

// decodeMoveNumber reads the move number of entry without decoding its events.
func decodeMoveNumber(entry store.HistoryEntry) int {
	log := struct {
		MoveNumber int `json:"step"`
	}{noMoveNumber}
	_ = json.Unmarshal(entry.Events, &log) // a repair has no log
	return log.MoveNumber
}
