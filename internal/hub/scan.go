package hub

import (
	"context"
	"encoding/json"
	"fmt"

	"arrakis/dune/codec"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// readBatchSize is the number of history entries or chat messages that one query reads.
const readBatchSize = 256

// A forEachFunc calls visit for each item of a sequence, and stops at the first error. It can be called repeatedly.
type forEachFunc[T any] func(visit func(T) error) error

// forEachRow visits the rows numbered after+1 to last. recent holds the rows that end at last, if any are in memory.
// If those are not enough, load reads readBatchSize at a time.
func forEachRow[T any](after, last int, recent []T, load func(after, count int) ([]T, error), visit func(*T) error) error {
	for after < last {
		count := last - after
		rows := recent[max(0, len(recent)-count):]
		if len(rows) < count {
			count = min(count, readBatchSize)
			loaded, err := load(after, count)
			if err != nil {
				return err
			}
			rows = loaded
		}
		for i := range rows {
			if err := visit(&rows[i]); err != nil {
				return err
			}
		}
		after += count
	}
	return nil
}

// throttleRead calls read, a query for rowCount rows of entry's table, when it may run. A table has at most one
// long read in the hub's queue, so its readers cannot starve those of other tables.
func throttleRead[T any](ctx context.Context, h *Hub, entry *cacheEntry, rowCount int, read func() ([]T, error)) ([]T, error) {
	if rowCount <= maxShortReadRows {
		return read()
	}
	entry.longReadMu.Lock()
	defer entry.longReadMu.Unlock()
	if err := h.longReadSemaphore.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer h.longReadSemaphore.Release(1)
	return read()
}

// newLogIterator scans the lines that viewer can see in the history entries after afterSeq. A line is valid only during its visit.
func (h *Hub) newLogIterator(ctx context.Context, entry *cacheEntry, version *tableSnapshot, afterSeq int, viewer tableview.Viewer) forEachFunc[*tableview.LogLine] {
	load := func(after, count int) ([]table.EntryLog, error) {
		return throttleRead(ctx, h, entry, count, func() ([]table.EntryLog, error) {
			return loadEntryLogs(ctx, h.store, version.row.ID, after+1, after+count)
		})
	}
	return func(visit func(*tableview.LogLine) error) error {
		var line tableview.LogLine
		return forEachRow(afterSeq, version.row.EntryCount, version.recentLogs, load, func(log *table.EntryLog) error {
			for i := range log.Events {
				if !viewer.CanSee(&log.Events[i].Event) {
					continue
				}
				line = tableview.LogLine{MoveNumber: log.MoveNumber, DatedEvent: log.Events[i]}
				if err := visit(&line); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

// newChatIterator scans the messages after afterSeq that are addressed to seatIndex, which is -1 for a spectator.
func (h *Hub) newChatIterator(ctx context.Context, entry *cacheEntry, version *tableSnapshot, afterSeq, seatIndex int) forEachFunc[*store.ChatMessage] {
	load := func(after, count int) ([]store.ChatMessage, error) {
		return throttleRead(ctx, h, entry, count, func() ([]store.ChatMessage, error) { return h.store.LoadChat(ctx, version.row.ID, after, count) })
	}
	return func(visit func(*store.ChatMessage) error) error {
		return forEachRow(afterSeq, version.row.MessageCount, version.recentMessages, load, func(message *store.ChatMessage) error {
			switch {
			case !table.Audience(message.Audience).Includes(seatIndex):
				return nil
			case !json.Valid(message.Body):
				return fmt.Errorf("chat message %d of table %s is not valid JSON", message.Seq, version.row.ID)
			}
			return visit(message)
		})
	}
}

func appendLogLineJSON(out []byte, line *tableview.LogLine) []byte {
	return codec.AppendJSON(out, line)
}

// appendMessageJSON copies a message, which is stored as JSON.
func appendMessageJSON(out []byte, message *store.ChatMessage) []byte {
	return append(out, message.Body...)
}
