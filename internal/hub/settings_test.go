package hub

import (
	"testing"
	"time"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// switchToImportedCopy exports the table, imports it under another ID, and makes f use that copy.
func (f *fixture) switchToImportedCopy() {
	f.Helper()
	f.tableID = f.importFile(f.encodeArchive(func(row *store.Game) { row.ID, row.Code = "copy", "" })).Game.ID
}

func TestSettingsSurviveAnExport(t *testing.T) {
	runTest(t, "HOUSE-38 the game starts with the table's settings", func(f *fixture) {
		f.CreateLobby(func(s *table.Settings) {
			s.LastTurn = 4
			s.TreacheryCopies = map[catalog.Card]int{catalog.Lasgun: 0}
			s.StartingPieces = map[catalog.Faction]state.StartingPieces{catalog.Guild: {Spice: new(0), Forces: map[board.Location]int{}}}
		})
		f.switchToImportedCopy()
		f.Execute("ann", table.StartGame{})
		g := f.GetGame()
		f.AssertEqual("last turn", g.FinalTurn(), 4)
		f.AssertEqual("the deck has a Lasgun", g.TreacheryDeckList().Has(catalog.Lasgun), false)
		f.AssertEqual("the Guild's empty placement is kept", g.HasCustomPlacement(catalog.Guild), true)
	})
	runTest(t, "HOUSE-49 a last turn that the time has set outlasts an import and an undo", func(f *fixture) {
		f.StartAt(table.Clock{Pace: table.LivePace}, "harkonnen", "turn=3 "+tabletest.ShippingPosition, func(s *table.Settings) {
			s.LastTurnAt = f.Now().Add(time.Minute)
		})
		f.WaitUntilPrompt("turn")
		f.PlayMoves(tabletest.HarkonnenShipment)
		moveNumber := f.GetOwnSeat("harkonnen").Undo.MoveNumber
		f.Sleep(2 * time.Minute)
		f.switchToImportedCopy()
		f.AssertEqual("last turn after the import", f.GetGame().FinalTurn(), 3)
		f.Execute("harkonnen", tabletest.NewUndoProposal(moveNumber))
		f.AssertEqual("last turn after the undo", f.GetGame().FinalTurn(), 3)
		f.AssertEqual("events", f.CountEvents("", "last-turn"), 2)
	})
}
