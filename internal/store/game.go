package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

// A Status is a stage in a game's lifecycle.
type Status string

// The statuses.
const (
	Lobby    Status = "lobby"
	Playing  Status = "playing"
	Paused   Status = "paused"
	Finished Status = "finished"
	Closed   Status = "closed"
	Archived Status = "archived"
)

// Statuses returns every Status.
func Statuses() []Status { return []Status{Lobby, Playing, Paused, Finished, Closed, Archived} }

// IsOver reports whether no more moves will be made.
func (s Status) IsOver() bool { return s == Finished || s == Closed || s == Archived }

// A Summary is what lists show of a game. It holds nothing that the rules keep secret.
type Summary struct {
	ID               string
	Code             string // join code; unique ignoring case, or empty
	Name             string
	Status           Status
	Public           bool   // currently in the public list
	Listing          []byte // opaque data that the table adds for lists
	QuarantineReason string // empty unless the game is quarantined
	Created          time.Time
	Updated          time.Time
}

const summaryColumns = `id, COALESCE(code, ''), name, status, public, listing, fault, created, updated`

func (s *Summary) scanTargets() []any {
	return []any{&s.ID, &s.Code, &s.Name, &s.Status, &s.Public, &s.Listing, &s.QuarantineReason, unixMicroScanner{&s.Created}, unixMicroScanner{&s.Updated}}
}

// A Game is everything needed to continue play. The store maintains Version and the counts.
type Game struct {
	Summary
	Version      int64     // incremented by every commit; 0 before the first
	EntryCount   int       // in the history
	MessageCount int       // in the chat
	WakeAt       time.Time // when a node must next process the game; zero for never
	Snapshot     []byte    // the engine's position
	TableState   []byte    // the table's own state

	// DowntimeSinceUpdate is how much of the time from Updated until the game was loaded no node could serve it.
	DowntimeSinceUpdate time.Duration
	LastOutageEnd       time.Time // of the latest outage when the game was loaded

	lastEntryTurn        int            // of the last history entry
	storedIndexedColumns indexedColumns // as in the database
}

// indexedColumns are the indexed columns of games that seldom change.
type indexedColumns struct {
	code   string
	status Status
	public bool
}

func (g *Game) indexedColumns() indexedColumns { return indexedColumns{g.Code, g.Status, g.Public} }

func (g *Game) scanTargets() []any {
	return append(g.Summary.scanTargets(), &g.Version, &g.EntryCount, &g.MessageCount, &g.lastEntryTurn, unixMicroScanner{&g.WakeAt}, &g.TableState, &g.Snapshot,
		&g.DowntimeSinceUpdate, unixMicroScanner{&g.LastOutageEnd})
}

const gameColumns = summaryColumns + `, version, entries, messages, turn, wake, state, snapshot,
	1000 * ` + downtimeSinceUpdateSQL + `, ` + lastOutageEndSQL

// queryEncodedGame reads a game, and leaves its snapshot and table state as encoded blocks.
func queryEncodedGame(ctx context.Context, q sqldb.Querier, id string) (Game, error) {
	if !isValidText(id) {
		return Game{}, ErrNotFound
	}
	g, err := sqldb.QueryOne(ctx, q, (*Game).scanTargets, `SELECT `+gameColumns+` FROM games WHERE id = $1`, id)
	g.storedIndexedColumns = g.indexedColumns()
	return g, err
}

// LoadGame returns game id. It fails with ErrCorrupt if the game is quarantined or fails its checksum;
// in the second case it quarantines the game.
func (s *Store) LoadGame(ctx context.Context, id string) (Game, error) {
	g, err := queryEncodedGame(ctx, s.db, id)
	if err != nil {
		return Game{}, err
	}
	return s.decodeOrQuarantineGame(ctx, g)
}

// LoadWithLatestEvents is LoadGame that also returns the entries of the last commit, without their positions.
// It returns no entries if they are compacted or corrupt. Concurrent calls share one query.
func (s *Store) LoadWithLatestEvents(ctx context.Context, id string) (Game, []HistoryEntry, error) {
	row, err := s.gameLoader.load(ctx, id, s.queryGamesWithLastSpan)
	if err != nil {
		return Game{}, nil, err
	}
	if row.ID == "" {
		return Game{}, nil, ErrNotFound
	}
	row.storedIndexedColumns = row.indexedColumns()
	row.lastSpan.lastSeq = row.EntryCount
	entries, _ := collectEntries([]historySpan{row.lastSpan}, (*historySpan).walkEntriesWithoutPositions, 1, row.EntryCount)
	g, err := s.decodeOrQuarantineGame(ctx, row.Game)
	return g, entries, err
}

// gameWithLastSpan is a game whose blocks are still encoded, with the log of its last commit.
type gameWithLastSpan struct {
	Game
	lastSpan historySpan
}

func (g *gameWithLastSpan) scanTargets() []any {
	return append(g.Game.scanTargets(), &g.lastSpan.firstSeq, &g.lastSpan.logBlock)
}

func (s *Store) queryGamesWithLastSpan(ctx context.Context, ids []string) (map[string]gameWithLastSpan, error) {
	// Subqueries always use the index. For a join, PostgreSQL could keep a plan that scans a history that has since grown.
	const fromLastSpanSQL = `FROM history WHERE game = id AND last_seq = entries AND NOT packed`
	found, err := queryByKeys(ctx, s.db, (*gameWithLastSpan).scanTargets,
		`SELECT `+gameColumns+`, COALESCE((SELECT first_seq `+fromLastSpanSQL+`), 0), (SELECT log `+fromLastSpanSQL+`) FROM games WHERE id IN`, ids)
	return indexRows(found, func(g gameWithLastSpan) string { return g.ID }), err
}

func (s *Store) decodeOrQuarantineGame(ctx context.Context, g Game) (_ Game, err error) {
	if g.QuarantineReason != "" {
		return Game{}, fmt.Errorf("%w: %s", ErrCorrupt, g.QuarantineReason)
	}
	g.TableState, err = decodeSinglePart(g.TableState)
	if err == nil {
		g.Snapshot, err = decodeSinglePart(g.Snapshot)
	}
	if err != nil {
		_ = s.Quarantine(ctx, g.ID, "its bytes fail their checksum") // if this fails, the next Load tries again
		return Game{}, err
	}
	return g, nil
}

// LoadSummary returns the summary of game id, even if it is quarantined.
func (s *Store) LoadSummary(ctx context.Context, id string) (Summary, error) {
	return sqldb.QueryOne(ctx, s.db, (*Summary).scanTargets, `SELECT `+summaryColumns+` FROM games WHERE id = $1`, sanitizeText(id))
}

// FindGameIDByJoinCode returns the ID of the game with a join code, ignoring case and surrounding spaces.
func (s *Store) FindGameIDByJoinCode(ctx context.Context, code string) (string, error) {
	return sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[string], `SELECT id FROM games WHERE code = $1`, normalizeJoinCode(code))
}

func normalizeJoinCode(code string) string {
	return strings.ToUpper(strings.TrimSpace(sanitizeText(code)))
}

// DeleteGame removes game id and all its dependent rows. Its result leaves the statistics and the ratings.
func (s *Store) DeleteGame(ctx context.Context, id string) error {
	id = sanitizeText(id)
	lockGame := sqldb.NewStatement(ErrNotFound, `UPDATE games SET leased = leased WHERE id = $1`, id)
	statements := append([]sqldb.Statement{lockGame}, ResultReplacement{}.buildStatements(id)...)
	err := s.db.WriteBatch(ctx, append(statements, sqldb.NewStatement(nil, `DELETE FROM games WHERE id = $1`, id)))
	if err == nil {
		s.publishGameVersion(GameVersion{})
	}
	return err
}

// decodeSinglePart returns the content of a block that has one part.
func decodeSinglePart(block []byte) ([]byte, error) {
	parts, err := blob.DecodeBlock(block, 1)
	if err != nil {
		return nil, err
	}
	return parts[0], nil
}
