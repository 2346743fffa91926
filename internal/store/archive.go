package store

import (
	"context"
	"fmt"
	"time"

	"arrakis/internal/store/sqldb"
)

// An Archive is all the data of one game, independent of any database.
type Archive struct {
	Game    Game
	History PackedHistory
	Chat    []ChatMessage
	Members []Member
	Result  *Result // for ImportGame to store; ExportGame leaves it nil
}

// ExportGame returns a game with every secret in it. The game may be in play.
func (s *Store) ExportGame(ctx context.Context, id string) (archive Archive, err error) {
	archive.Game, err = s.LoadGame(ctx, id)
	if err != nil {
		return archive, err
	}
	archive.Game.DowntimeSinceUpdate, archive.Game.LastOutageEnd = 0, time.Time{} // they describe this database
	// History and chat are append-only, so the loaded counts select a consistent prefix.
	archive.History, err = loadPackedHistory(ctx, s.db, id, archive.Game.EntryCount)
	if err != nil {
		return archive, err
	}
	if archive.History.Len() != archive.Game.EntryCount {
		return archive, fmt.Errorf("%w: history holds %d of %d entries", ErrCorrupt, archive.History.Len(), archive.Game.EntryCount)
	}
	archive.Chat, err = s.LoadChat(ctx, id, 0, archive.Game.MessageCount)
	if err != nil {
		return archive, err
	}
	archive.Members, err = s.listMembers(ctx, id)
	return archive, err
}

// loadPackedHistory reads the first entryCount entries a page at a time, because uncompacted rows hold whole positions.
func loadPackedHistory(ctx context.Context, q sqldb.Querier, id string, entryCount int) (PackedHistory, error) {
	var packer HistoryPacker
	for from := 1; from <= entryCount; from += maxSpanEntries {
		to := min(from+maxSpanEntries-1, entryCount)
		spans, err := loadSpans(ctx, q, id, from, to, true)
		if err == nil {
			err = walkSpans(spans, (*historySpan).walkEntriesWithPositions, from, to, packer.AddEntry)
		}
		if err != nil {
			return PackedHistory{}, err
		}
	}
	return packer.Finish(), nil
}

// ImportGame adds a game atomically. It fails with ErrConflict if its ID or code is in use.
// The time since its last commit counts as its DowntimeSinceUpdate.
func (s *Store) ImportGame(ctx context.Context, archive Archive) error {
	change := Change{Game: archive.Game, NewChatMessages: archive.Chat, ReplacementMembers: append([]Member{}, archive.Members...)}
	if archive.Result != nil {
		change.ResultReplacement = &ResultReplacement{archive.Result}
	}
	g := &change.Game
	g.Version = 0
	g.EntryCount = archive.History.Len()
	g.MessageCount = 0
	g.QuarantineReason = ""
	importedAt := s.Now()
	if g.Created.IsZero() {
		g.Created = importedAt
	}
	updatedAt := importedAt
	if !g.Updated.IsZero() {
		updatedAt = g.Updated
	}
	compactor := spanCompactor{game: g, nextSeq: 1, compactionTime: updatedAt}
	if err := walkSpans(archive.History.spans, (*historySpan).walkEntriesWithPositions, 1, g.EntryCount, compactor.addEntry); err != nil {
		return err
	}
	g.lastEntryTurn = compactor.lastEntryTurn
	_, statements := change.buildGameAndStatements(updatedAt)
	statements = append(statements, sqldb.NewStatement(nil, `UPDATE games SET imported = $2 WHERE id = $1`, g.ID, importedAt.UnixMicro()))
	return s.writeChange(ctx, &change, append(statements, compactor.buildInsertStatements()...))
}
