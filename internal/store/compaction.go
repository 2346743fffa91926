package store

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

const (
	// maxSpanEntries limits the entries in a span, and so the time to read one position.
	maxSpanEntries = 2048
	// maxSpanBytes ends a span of unusually large entries early, which limits the memory to read it.
	maxSpanBytes = 8 << 20
	// finishedKeyRetentionCommitCount is the number of a finished game's last commits whose idempotency keys are kept.
	finishedKeyRetentionCommitCount = 32
)

// compactInBackground starts CompactHistory. Rows that a crash leaves uncompacted are compacted with the next turn.
func (s *Store) compactInBackground(ctx context.Context, g Game) {
	ctx = context.WithoutCancel(ctx)
	s.compactionWaitGroup.Go(func() {
		if err := s.CompactHistory(ctx, g); err != nil {
			slog.WarnContext(ctx, "history compaction failed", "game", g.ID, "error", err)
		}
	})
}

// CompactHistory merges the history rows of each finished turn of g, or of the whole game once it is over.
// Commit starts it automatically.
func (s *Store) CompactHistory(ctx context.Context, g Game) error {
	s.compactionSemaphore <- struct{}{} // one at a time, to bound memory
	defer func() { <-s.compactionSemaphore }()
	spans, err := sqldb.QueryAll(ctx, s.db, (*historySpan).scanTargets, `SELECT first_seq, last_seq, packed, log, positions FROM history
		WHERE game = $1 AND last_seq <= $2 AND (NOT packed OR $3 AND EXISTS (SELECT 1 FROM history WHERE game = $1 AND NOT packed))
		ORDER BY last_seq`, g.ID, g.EntryCount, g.Status.IsOver())
	if err != nil {
		return err
	}
	// Skip the rows that reach into the current turn, so that an undo reads them cheaply.
	for !g.Status.IsOver() && len(spans) > 0 && spans[len(spans)-1].endsInTurn(g.lastEntryTurn) {
		spans = spans[:len(spans)-1]
	}
	if len(spans) == 0 {
		return nil
	}
	compactor := spanCompactor{game: &g, nextSeq: spans[0].firstSeq, compactionTime: s.Now()}
	if err := walkSpans(spans, (*historySpan).walkEntriesWithPositions, 1, g.EntryCount, compactor.addEntry); err != nil {
		return err
	}
	statements := append(buildSpanDeleteStatements(g.ID, spans), compactor.buildInsertStatements()...)
	if g.Status.IsOver() {
		statements = append(statements, sqldb.NewStatement(nil, `DELETE FROM move_keys WHERE game = $1 AND version <= $2`, g.ID, g.Version-finishedKeyRetentionCommitCount))
	}
	if err := s.db.WriteBatch(ctx, statements); !errors.Is(err, ErrConflict) {
		return err
	}
	return nil // another node compacted first, or the game is deleted
}

// buildSpanDeleteStatements returns statements that delete exactly spans, or fail with ErrConflict if another node has compacted any.
func buildSpanDeleteStatements(id string, spans []historySpan) (statements []sqldb.Statement) {
	deleteUncompacted := sqldb.NewStatement(ErrConflict, `DELETE FROM history WHERE game = $1 AND last_seq BETWEEN $2 AND $3 AND NOT packed`, id, spans[0].lastSeq, spans[len(spans)-1].lastSeq)
	deleteUncompacted.MinRowCount = len(spans)
	for _, span := range spans {
		if span.isCompacted {
			deleteUncompacted.MinRowCount--
			statements = append(statements, sqldb.NewStatement(ErrConflict, `DELETE FROM history WHERE game = $1 AND first_seq = $2 AND last_seq = $3`, id, span.firstSeq, span.lastSeq))
		}
	}
	return append(statements, deleteUncompacted)
}

func (span *historySpan) endsInTurn(turn int) (endsInTurn bool) {
	_ = span.walkEntriesWithoutPositions(span.lastSeq, span.lastSeq, func(entry HistoryEntry) { endsInTurn = entry.Turn == turn }) // compaction reports a corrupt span
	return endsInTurn
}

// A spanCompactor groups entries into one span for each turn, or into longer spans once the game is over, which saves space.
type spanCompactor struct {
	game           *Game
	nextSeq        int // of the first entry in writer
	compactionTime time.Time

	writer           spanWriter
	lastEntryTurn    int
	insertStatements []sqldb.Statement
}

func (c *spanCompactor) addEntry(entry HistoryEntry) {
	if c.writer.isFull() || entry.Turn != c.lastEntryTurn && !c.game.Status.IsOver() {
		c.buildInsertStatements()
	}
	c.lastEntryTurn = entry.Turn
	c.writer.addEntry(entry, c.compactionTime)
}

// buildInsertStatements ends the current span, and returns the statements that insert every span so far.
func (c *spanCompactor) buildInsertStatements() []sqldb.Statement {
	if c.writer.entryCount > 0 {
		span := c.writer.encodeAndReset(blob.CompressBest, c.nextSeq)
		span.isCompacted = true
		c.nextSeq = span.lastSeq + 1
		c.insertStatements = append(c.insertStatements, span.buildInsertStatement(c.game.ID))
	}
	return c.insertStatements
}
