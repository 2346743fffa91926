package hub

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"io"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/game"
	"arrakis/internal/gamefile"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// A GameRecorder collects a game that is played without a table, in the form in which a table would store it.
type GameRecorder struct {
	table       table.Table
	packer      store.HistoryPacker
	position    []byte
	contentHash hash.Hash
}

// NewGameRecorder returns a recorder for one game.
func NewGameRecorder() *GameRecorder { return &GameRecorder{contentHash: sha256.New()} }

// AddMove records move, which is nil for the start of the game, with its events and the game after it. It retains none of them.
func (r *GameRecorder) AddMove(move *game.Move, after *game.Game, events []game.Event) {
	entry := r.table.AddRecordedMove(move, after.Clone(), events)
	r.position = dune.AppendSave(r.position[:0], after)
	encodedMove := codec.AppendJSON(nil, &entry.Move)
	r.contentHash.Write(encodedMove)
	r.packer.AddEntry(store.HistoryEntry{Turn: after.Turn, Move: encodedMove, Events: codec.AppendJSON(nil, &entry.Log), Position: r.position})
}

// WriteRecord writes the finished game as one line, with record as its description. The line has no times, and
// its ID is a hash of its content, so equal games give equal lines.
func (r *GameRecorder) WriteRecord(output io.Writer, record *gamefile.Record) error {
	levels := map[catalog.Faction]bot.Level{}
	for faction, player := range record.Players {
		if player.Level != "" {
			levels[faction] = bot.Level(player.Level)
		}
	}
	r.table.FinishRecordedGame(fmt.Sprintf("Deal %d, seed %d", record.DealNumber, record.Seed), levels)
	if err := json.NewEncoder(r.contentHash).Encode(record); err != nil {
		return err
	}
	row := store.Game{
		ID: deriveTableID(string(r.contentHash.Sum(r.position))), Snapshot: r.position,
		TableState: encodeState(&r.table.State), Listing: codec.AppendJSON(nil, tableview.NewStoredListing(&r.table)),
	}
	setIndexedColumns(&row, &r.table.State)
	return gamefile.WriteRecord(output, store.Archive{Game: row, History: r.packer.Finish()}, record)
}
