package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

// A Change is everything that one commit writes atomically.
type Change struct {
	Game               Game               // as loaded, then edited; version 0 creates it
	IdempotencyKey     string             // if set, a change with this key commits at most once in this game
	RequestFingerprint string             // identifies the request that carried IdempotencyKey
	NewEntries         []HistoryEntry     // added to the history
	ReplacementMembers []Member           // if not nil, replaces the game's members
	NewChatMessages    []ChatMessage      // added to the chat
	ResultReplacement  *ResultReplacement // nil keeps the stored result
	// KeepsRatings avoids rating every later game again. Set it only if [Result.HasSameRatingInputs] holds for the replacement.
	KeepsRatings bool
}

// Commit writes c if the game still has the version that it was loaded with, and returns the game as stored.
// If c.IdempotencyKey was committed before, it fails as CheckIdempotencyKey does. Otherwise it fails with ErrConflict if the version
// has changed, or if a new game's ID or code is in use. It ends any lease from LeaseDueGames.
func (s *Store) Commit(ctx context.Context, c Change) (Game, error) {
	startedAt := time.Now()
	g, statements := c.buildGameAndStatements(s.Now())
	err := s.writeChange(ctx, &c, statements)
	if s.OnCommit != nil {
		s.OnCommit(time.Since(startedAt), err)
	}
	if err != nil {
		return Game{}, err
	}
	s.publishGameVersion(GameVersion{g.ID, g.Version})
	if g.Status.IsOver() || g.lastEntryTurn != c.Game.lastEntryTurn {
		s.compactInBackground(ctx, g)
	}
	return g, nil
}

// errStaleVersion is the failure of the compare-and-swap, whatever its cause.
var errStaleVersion = errors.New("the game has another version, is quarantined or is deleted")

// writeChange executes the statements of c. If the compare-and-swap fails, it queries the cause.
func (s *Store) writeChange(ctx context.Context, c *Change, statements []sqldb.Statement) error {
	if id := c.Game.ID; id == "" || !isValidText(id) {
		return fmt.Errorf("invalid game ID %q", id)
	}
	err := s.db.WriteBatch(ctx, statements)
	if errors.Is(err, ErrAlreadyCommitted) {
		return cmp.Or(s.CheckIdempotencyKey(ctx, c.Game.ID, c.IdempotencyKey, c.RequestFingerprint), err)
	}
	if !errors.Is(err, errStaleVersion) {
		return err
	}
	summary, err := s.LoadSummary(ctx, c.Game.ID)
	if err != nil {
		return err
	}
	if summary.QuarantineReason != "" {
		return fmt.Errorf("%w: %s", ErrCorrupt, summary.QuarantineReason)
	}
	return cmp.Or(s.CheckIdempotencyKey(ctx, c.Game.ID, c.IdempotencyKey, c.RequestFingerprint), ErrConflict)
}

// buildGameAndStatements returns the game after the change, and the statements that store it.
// It compresses here so that the transaction stays short.
func (c *Change) buildGameAndStatements(now time.Time) (Game, []sqldb.Statement) {
	g := c.Game
	if g.Created.IsZero() {
		g.Created = now
	}
	g.Updated = now
	g.Code = normalizeJoinCode(g.Code)
	g.Name = sanitizeText(g.Name)
	g.Version++
	g.MessageCount += len(c.NewChatMessages)
	var addedSpan historySpan
	if len(c.NewEntries) > 0 {
		addedSpan = newSpan(g.EntryCount+1, c.NewEntries, now)
		g.EntryCount += len(c.NewEntries)
		g.lastEntryTurn = c.NewEntries[len(c.NewEntries)-1].Turn
	}
	state := blob.EncodeBlock(blob.CompressFast, g.TableState)
	snapshot := addedSpan.positionsBlock // the same block, if the only new entry has the snapshot as its position
	if len(c.NewEntries) != 1 || !bytes.Equal(c.NewEntries[0].Position, g.Snapshot) {
		snapshot = blob.EncodeBlock(blob.CompressFast, g.Snapshot)
	}

	statements := append(g.buildRowWriteStatements(state, snapshot), c.buildIdempotencyKeyStatements(g.Version)...)
	if len(c.NewEntries) > 0 {
		statements = append(statements, addedSpan.buildInsertStatement(g.ID))
	}
	for i, message := range c.NewChatMessages {
		statements = append(statements, message.buildInsertStatement(g.ID, c.Game.MessageCount+i+1, now))
	}
	if c.ReplacementMembers != nil {
		statements = append(statements, buildMemberReplaceStatements(g.ID, c.ReplacementMembers)...)
	}
	switch {
	case c.ResultReplacement == nil:
	case c.KeepsRatings:
		statements = append(statements, c.ResultReplacement.buildStatementsKeepingRatings(g.ID)...)
	default:
		statements = append(statements, c.ResultReplacement.buildStatements(g.ID)...)
	}
	if c.ReplacementMembers != nil || g.Status.IsOver() || g.lastEntryTurn != c.Game.lastEntryTurn || c.Game.EntryCount == 0 {
		statements = append(statements, sqldb.NewStatement(nil,
			`INSERT INTO spares (game, state) VALUES ($1, $2) ON CONFLICT (game) DO UPDATE SET state = excluded.state`, g.ID, state))
	}
	return g, statements
}

// buildRowWriteStatements returns the statements that insert or update the row in games.
func (g *Game) buildRowWriteStatements(state, snapshot []byte) []sqldb.Statement {
	var wakeAt any
	if !g.WakeAt.IsZero() {
		wakeAt = g.WakeAt.UnixMicro()
	}
	isIndexChanged := g.storedIndexedColumns != g.indexedColumns()
	g.storedIndexedColumns = g.indexedColumns()
	args := []any{g.ID, g.Version, g.Name, g.EntryCount, g.MessageCount, g.lastEntryTurn, wakeAt, g.Updated.UnixMicro(), g.Listing, state, snapshot}
	if g.Version == 1 {
		args = append(args, nullIfZero(g.Code), string(g.Status), g.Public, g.Created.UnixMicro())
		return []sqldb.Statement{sqldb.NewStatement(ErrConflict, `INSERT INTO games
			(id, version, name, entries, messages, turn, wake, updated, listing, state, snapshot, code, status, public, created)
			VALUES (`+sqldb.Placeholders(len(args))+`) ON CONFLICT DO NOTHING`, args...)}
	}
	statements := append(make([]sqldb.Statement, 0, 4), sqldb.NewStatement(errStaleVersion, `UPDATE games SET
		version = $2, name = $3, entries = $4, messages = $5, turn = $6, wake = $7, leased = 0, updated = $8, listing = $9, state = $10, snapshot = $11
		WHERE id = $1 AND version + 1 = $2 AND fault = ''`, args...))
	if isIndexChanged { // SQLite rewrites the indexes of every column that an UPDATE names
		statements = append(statements, sqldb.NewStatement(nil, `UPDATE games SET code = $2, status = $3, public = $4 WHERE id = $1`,
			g.ID, nullIfZero(g.Code), string(g.Status), g.Public))
	}
	return statements
}
