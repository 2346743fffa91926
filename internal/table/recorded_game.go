package table

import (
	"fmt"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/internal/store"
)

// AddRecordedMove appends to t a move that was played without a table, and returns its history entry.
// move is nil for the start of the game. after is the game after the move, which t retains.
func (t *Table) AddRecordedMove(move *game.Move, after *game.Game, events []game.Event) HistoryEntry {
	if move != nil && move.By != 0 && isPublicMove(t.Game, after, events) {
		t.MoveNumber++
	}
	t.Game = after
	return HistoryEntry{Log: EntryLog{MoveNumber: t.MoveNumber, Events: appendDatedEvents(nil, after.Turn, events)}, Move: move, Position: Position{Game: after}}
}

// FinishRecordedGame makes t a finished table around the game of AddRecordedMove. A faction that levels lacks was played by an agent.
func (t *Table) FinishRecordedGame(name string, levels map[catalog.Faction]bot.Level) {
	t.Status = store.Finished
	t.IsUploaded = true // a simulation must not count in the server's statistics
	t.Settings = DefaultSettings()
	t.Settings.Name, t.Settings.SeatCount = name, t.Game.SeatCount
	t.Settings.RuleSet = RuleSet{Rules: t.Game.Rules, AllowedFactions: t.Game.Seated, GameSettings: t.Game.Settings}
	t.Seats = make([]Seat, t.Game.SeatCount)
	for i := range t.Seats {
		faction := t.Game.Players[i].Faction
		t.Seats[i] = Seat{Name: fmt.Sprintf("Agent %d", i+1), Faction: faction}
		if level, isBot := levels[faction]; isBot {
			seatBot(&t.State, i, level)
		}
	}
}
