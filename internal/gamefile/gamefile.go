// Package gamefile writes a game as JSON, and reads files of such games for import, one history entry at a time.
//
// The file format is described in docs/formats.md. Positions, moves, events and the table's state
// are opaque JSON documents here; the caller of [Read] validates them.
package gamefile

import (
	"encoding/json/jsontext"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/store/blob"
)

const (
	fileKind      = "arrakis game"
	formatVersion = 2
	// wholePositionsFormatVersion is the format that has no edits.
	wholePositionsFormatVersion = 1

	historyField = "history"
	editsField   = "edits"
)

// exportFile is the JSON form of a store.Archive.
type exportFile struct {
	Kind          string         `json:"kind"`
	FormatVersion int            `json:"format"`
	ID            string         `json:"id"`
	Record        *Record        `json:"record,omitempty"`
	Code          string         `json:"code,omitempty"`
	Name          string         `json:"name"`
	Status        store.Status   `json:"status"`
	Public        bool           `json:"public,omitempty"`
	Created       time.Time      `json:"created,omitzero"`
	Updated       time.Time      `json:"updated,omitzero"`
	WakeAt        time.Time      `json:"wake,omitzero"`
	Listing       jsontext.Value `json:"listing,omitempty"`
	TableState    jsontext.Value `json:"table"`
	Snapshot      jsontext.Value `json:"snapshot,omitempty"`
	Members       []store.Member `json:"members,omitempty"`
	Chat          []chatMessage  `json:"chat,omitempty"`
	History       []historyEntry `json:"history,omitzero"` // always empty: the entries are streamed
}

type historyEntry struct {
	Turn     int            `json:"turn"`
	At       time.Time      `json:"at,omitzero"`
	Move     jsontext.Value `json:"move,omitempty"`
	Events   jsontext.Value `json:"events,omitempty"`
	Position jsontext.Value `json:"position,omitempty"`
	// Edits replace Position. They apply to the result of the previous edits, or at first to an empty text.
	Edits []blob.Edit `json:"edits,omitzero"`
}

// A Record describes a game of sim or arena, for programs that read the file. An import ignores it.
type Record struct {
	RuleSetName string                             `json:"rule_set"`
	Rules       catalog.Options                    `json:"rules"`
	Seed        uint64                             `json:"seed"`
	DealNumber  int                                `json:"deal"`
	Players     map[catalog.Faction]RecordedPlayer `json:"players"`
	Winners     catalog.Factions                   `json:"winners"`
	WinReason   catalog.WinReason                  `json:"win_reason"`
}

// A RecordedPlayer is a built-in bot or an agent.
type RecordedPlayer struct {
	Level        string `json:"level,omitempty"`
	AgentCommand string `json:"agent,omitempty"`
	Side         string `json:"side,omitempty"` // in an arena
}

type chatMessage struct {
	At       time.Time      `json:"at"`
	Audience uint32         `json:"audience"`
	Body     jsontext.Value `json:"body,omitempty"`
}

// NewEmptyExportFile returns the zero value of the file's Go type, for the test that freezes the stored formats.
func NewEmptyExportFile() any { return exportFile{} }
