package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"slices"

	"arrakis/internal/store/sqldb"
)

// Quarantine prevents game id from being loaded or changed until it is repaired, and keeps its data.
// reason is shown to the operator, so it must contain no secret.
func (s *Store) Quarantine(ctx context.Context, id, reason string) error {
	err := s.execWrite(ctx, ErrNotFound, `UPDATE games SET fault = $1 WHERE id = $2`, cmp.Or(sanitizeText(reason), "no reason given"), sanitizeText(id))
	if err == nil {
		slog.ErrorContext(ctx, "quarantined a damaged game", "game", id)
		s.publishGameVersion(GameVersion{})
	}
	return err
}

// ErrNotQuarantined is returned by Repair for a game that is not quarantined.
var ErrNotQuarantined = errors.New("the game is not damaged")

// A RewindFunc returns g with position as its snapshot and a table state to match. It fails if either is invalid.
type RewindFunc func(g Game, position []byte) (Game, error)

// Repair resets a quarantined game to the latest position that rewind accepts, and returns the number of history
// entries reverted. The history is kept, and gains an entry if that number is not 0.
func (s *Store) Repair(ctx context.Context, id string, rewind RewindFunc) (revertedCount int, err error) {
	g, err := queryEncodedGame(ctx, s.db, id)
	if err != nil {
		return 0, err
	}
	if g.QuarantineReason == "" {
		return 0, ErrNotQuarantined
	}
	spareState, err := sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[[]byte], `SELECT state FROM spares WHERE game = $1`, id)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return 0, err
	}
	candidates, err := s.listPositionsNewestFirst(ctx, g)
	if err != nil {
		return 0, err
	}
	rewindErr := errors.New("nothing readable is left")
	for _, block := range [][]byte{g.TableState, spareState} {
		g.TableState, err = decodeSinglePart(block)
		if err != nil {
			continue
		}
		for entry := range candidates {
			var repaired Game
			repaired, rewindErr = rewind(g, entry.Position)
			if rewindErr == nil {
				return g.EntryCount - entry.Seq, s.commitRepair(ctx, repaired, entry)
			}
		}
	}
	return 0, fmt.Errorf("%w, and has no good position: %w", ErrCorrupt, rewindErr)
}

// listPositionsNewestFirst yields the snapshot and then the history in reverse, skipping corrupt blocks.
func (s *Store) listPositionsNewestFirst(ctx context.Context, encoded Game) (iter.Seq[HistoryEntry], error) {
	spans, err := sqldb.QueryAll(ctx, s.db, (*historySpan).scanTargets,
		`SELECT first_seq, last_seq, packed, log, positions FROM history WHERE game = $1 ORDER BY last_seq DESC`, encoded.ID)
	return func(yield func(HistoryEntry) bool) {
		position, err := decodeSinglePart(encoded.Snapshot)
		if err == nil && !yield(HistoryEntry{Seq: encoded.EntryCount, Position: position}) {
			return
		}
		for _, span := range spans {
			entries, _ := collectEntries([]historySpan{span}, (*historySpan).walkEntriesWithPositions, span.firstSeq, span.lastSeq)
			for _, entry := range slices.Backward(entries) {
				if len(entry.Position) > 0 && !yield(entry) {
					return
				}
			}
		}
	}, err
}

func (s *Store) commitRepair(ctx context.Context, g Game, target HistoryEntry) error {
	change := Change{Game: g}
	if target.Seq < g.EntryCount {
		change.NewEntries = []HistoryEntry{{Turn: target.Turn, Position: g.Snapshot}}
		change.ResultReplacement = &ResultReplacement{} // the move that ended the game, if any, is reverted
	}
	_, statements := change.buildGameAndStatements(s.Now())
	err := s.writeChange(ctx, &change, slices.Insert(statements, 0, sqldb.NewStatement(ErrNotFound, `UPDATE games SET fault = '' WHERE id = $1`, g.ID)))
	if err == nil {
		s.publishGameVersion(GameVersion{})
	}
	return err
}
