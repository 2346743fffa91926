package store

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"arrakis/internal/store/sqldb"
)

// A HistoryEntry is one move or other step of a game. History is append-only: an undo is an entry with an older position.
type HistoryEntry struct {
	Seq      int // from 1; set by the store
	Turn     int
	At       time.Time // to the second; the time of the commit if zero
	Move     []byte
	Events   []byte
	Position []byte // after the move
}

// LoadHistory returns the existing entries with from <= Seq <= to.
func (s *Store) LoadHistory(ctx context.Context, id string, from, to int) ([]HistoryEntry, error) {
	return s.loadEntries(ctx, id, from, to, true)
}

// LoadHistoryWithoutPositions is LoadHistory without the positions, and much faster.
func (s *Store) LoadHistoryWithoutPositions(ctx context.Context, id string, from, to int) ([]HistoryEntry, error) {
	return s.loadEntries(ctx, id, from, to, false)
}

// LoadHistoryEntry returns entry seq, or ErrNotFound.
func (s *Store) LoadHistoryEntry(ctx context.Context, id string, seq int) (HistoryEntry, error) {
	entries, err := s.LoadHistory(ctx, id, seq, seq)
	if err != nil {
		return HistoryEntry{}, err
	}
	if len(entries) == 0 {
		return HistoryEntry{}, ErrNotFound
	}
	return entries[0], nil
}

func (s *Store) loadEntries(ctx context.Context, id string, from, to int, withPositions bool) ([]HistoryEntry, error) {
	spans, err := loadSpans(ctx, s.db, id, from, to, withPositions)
	if err != nil {
		return nil, err
	}
	if withPositions {
		return collectEntries(spans, (*historySpan).walkEntriesWithPositions, from, to)
	}
	return collectEntries(spans, (*historySpan).walkEntriesWithoutPositions, from, to)
}

// loadSpans returns the spans that have an entry with from <= Seq <= to.
func loadSpans(ctx context.Context, q sqldb.Querier, id string, from, to int, withPositions bool) ([]historySpan, error) {
	return sqldb.QueryAll(ctx, q, (*historySpan).scanTargets, `SELECT first_seq, last_seq, packed, log, CASE WHEN $4 THEN positions END
		FROM history WHERE game = $1 AND last_seq >= $2 AND first_seq <= $3 ORDER BY last_seq`, sanitizeText(id), from, to, withPositions)
}

func collectEntries(spans []historySpan, walk spanWalker, from, to int) (entries []HistoryEntry, err error) {
	err = walkSpans(spans, walk, from, to, func(entry HistoryEntry) {
		entry.Position = bytes.Clone(entry.Position)
		entries = append(entries, entry)
	})
	if err != nil {
		return nil, err
	}
	return entries, nil
}

func walkSpans(spans []historySpan, walk spanWalker, from, to int, visit func(HistoryEntry)) error {
	for i := range spans {
		span := &spans[i]
		if i > 0 && span.firstSeq != spans[i-1].lastSeq+1 {
			return fmt.Errorf("%w: history has a gap before entry %d", ErrCorrupt, span.firstSeq)
		}
		if err := walk(span, from, to, visit); err != nil {
			return fmt.Errorf("history entries %d to %d: %w", span.firstSeq, span.lastSeq, err)
		}
	}
	return nil
}
