package reviewqueue

import (
	"context"
	"encoding/json"
	"fmt"

	"arrakis/analysis/review"
	"arrakis/dune"
	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// positionBatchSize bounds the saves that are in memory at once.
const positionBatchSize = 256

// loadHistory reads the moves and events of a game. Its positions are read on demand, in batches.
func loadHistory(ctx context.Context, s *store.Store, source store.ReviewSource) (review.History, error) {
	rows, err := s.LoadHistoryWithoutPositions(ctx, source.GameID, 1, source.EntryCount)
	if err != nil {
		return review.History{}, err
	}
	entries := make([]review.Entry, len(rows))
	moveNumber := 0
	for i, row := range rows {
		entries[i], err = decodeEntry(row, moveNumber)
		if err != nil {
			return review.History{}, fmt.Errorf("history entry %d: %w", row.Seq, err)
		}
		moveNumber = entries[i].MoveNumber
	}
	var batch []store.HistoryEntry
	loadPosition := func(index int) (_ *game.Game, err error) {
		seq := rows[index].Seq
		if len(batch) == 0 || seq > batch[len(batch)-1].Seq {
			batch, err = s.LoadHistory(ctx, source.GameID, seq, seq+positionBatchSize-1)
		}
		if err != nil {
			return nil, err
		}
		if len(batch) == 0 {
			return nil, store.ErrNotFound
		}
		return dune.Load(batch[seq-batch[0].Seq].Position)
	}
	return review.History{Entries: entries, LoadPosition: loadPosition}, nil
}

// decodeEntry decodes row. The entry of a repair has no log, and keeps previousMoveNumber.
func decodeEntry(row store.HistoryEntry, previousMoveNumber int) (entry review.Entry, err error) {
	var log table.EntryLog
	if len(row.Events) > 0 {
		err = json.Unmarshal(row.Events, &log)
	}
	if len(row.Move) > 0 && err == nil {
		err = json.Unmarshal(row.Move, &entry.Move)
	}
	entry.MoveNumber = max(previousMoveNumber, log.MoveNumber)
	for _, dated := range log.Events {
		entry.Events = append(entry.Events, dated.Event)
	}
	return entry, err
}
