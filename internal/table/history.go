package table

import "arrakis/dune/game"

// DatedEvent is an event with the turn in which it happened.
type DatedEvent struct {
	Turn int `json:"turn"`
	game.Event
}

// EntryLog holds the events of one history entry.
type EntryLog struct {
	MoveNumber int          `json:"step"`
	Events     []DatedEvent `json:"lines,omitempty"`
}

// HistoryEntry is a seat's move and the windows that were closed directly after it.
type HistoryEntry struct {
	Log      EntryLog
	Move     *game.Move // nil for the start of the game, an undo and a moderator's ruling
	Position Position   // after the move
}

// Position is a game, with its encoded form if it was loaded from one.
type Position struct {
	Game        *game.Game
	EncodedGame []byte
}

// advanceMoveNumber must be called before the move is recorded.
func (t *Table) advanceMoveNumber() {
	t.MoveNumber++
	t.PreviousGame = t.Game
}

// recordMove makes position the current game, and adds move and events to the history.
func recordMove(tx *transition, move *game.Move, position Position, events []game.Event) {
	isClose := move != nil && move.By == 0
	if len(tx.effects.HistoryEntries) == 0 || !isClose {
		tx.effects.HistoryEntries = append(tx.effects.HistoryEntries, HistoryEntry{Log: EntryLog{MoveNumber: tx.MoveNumber}, Move: move})
	}
	entry := &tx.effects.HistoryEntries[len(tx.effects.HistoryEntries)-1]
	entry.Position = position
	entry.Log.Events = appendDatedEvents(entry.Log.Events, position.Game.Turn, events)
	tx.Game = position.Game
	if tx.Settings.HasCasterView() {
		tx.HighestTurn = max(tx.HighestTurn, tx.Game.Turn)
	}
}

func appendDatedEvents(dated []DatedEvent, turn int, events []game.Event) []DatedEvent {
	for _, e := range events {
		dated = append(dated, DatedEvent{Turn: turn, Event: e})
	}
	return dated
}
