package operator

import (
	"context"
	"fmt"

	"arrakis/bot"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/tableview"
)

// A tableRow is the template data of a table. It is built from a spectator's view, so it contains no secret.
type tableRow struct {
	store.Summary
	IsOver             bool
	DamageReason       string // empty unless the game is quarantined
	FreezeReason       string // empty unless the game is frozen
	AreSpectatorsMuted bool
	Decision           string // what the game is waiting for
	Seats              []seatRow
}

// A seatRow is the template data of a seat.
type seatRow struct {
	PlayerName  string
	FactionName string
	BotLevel    bot.Level
	IsPerson    bool
	IsAwaited   bool
	IsMuted     bool
}

// loadTableRow returns the row of summary's table. It has only the summary's data if the game cannot be opened.
func (n *Node) loadTableRow(ctx context.Context, summary store.Summary) tableRow {
	row := tableRow{Summary: summary, IsOver: summary.Status.IsOver(), DamageReason: summary.QuarantineReason}
	update, err := n.hub.GetUpdate(ctx, hub.Request{TableID: summary.ID}, tableview.Cursor{LogLineCount: -1, ChatLineCount: -1})
	if err != nil {
		return row
	}
	row.FreezeReason = update.Table.FreezeReason
	row.AreSpectatorsMuted = update.Table.SpectatorChat != nil && update.Table.SpectatorChat.IsMuted
	for _, seat := range update.Table.Seats {
		row.Seats = append(row.Seats, newSeatRow(seat))
	}
	if gameView := update.Game; gameView != nil && gameView.Prompt != nil && !row.IsOver {
		row.Decision = fmt.Sprintf("Turn %d, %s: %s (%s)", gameView.Turn, gameView.Phase, gameView.Prompt.Name, gameView.Prompt.Rule)
	}
	return row
}

func newSeatRow(seat tableview.PublicSeat) seatRow {
	row := seatRow{PlayerName: seat.Name, BotLevel: seat.BotLevel, IsPerson: seat.IsHuman, IsAwaited: seat.IsClockRunning, IsMuted: seat.IsMuted}
	if seat.Faction != 0 {
		row.FactionName = seat.Faction.Sheet().Name
	}
	return row
}

// reportRow is a report with the current names of its table and seat.
type reportRow struct {
	store.Report
	TableName  string
	PlayerName string // empty if the seat is vacant or the table cannot be opened
}
