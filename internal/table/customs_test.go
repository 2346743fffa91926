package table_test

import (
	"testing"
	"time"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

var untimedClock = table.Clock{Pace: table.LivePace}

func TestLastTurnTime(t *testing.T) {
	const position = `turn=3 phase=movement harkonnen={spice=10 forces={carthag:11=5}} guild={spice=5} bene-gesserit={prediction={faction=guild turn=9}}`
	startWithAnHourLeft := func(f *fixture) {
		f.StartAt(untimedClock, "harkonnen", position, func(s *table.Settings) { s.LastTurnAt = f.Now().Add(time.Hour) })
		f.Sleep(time.Minute)
		f.RequirePrompt("turn")
	}
	runTest(t, "HOUSE-49 the turn in progress becomes the last, with its victories", func(f *fixture) {
		startWithAnHourLeft(f)
		f.Sleep(59*time.Minute - time.Second)
		f.AssertEqual("last turn before the time", f.GetGame().FinalTurn(), 10)
		f.Sleep(time.Second)
		f.AssertEqual("events in a spectator's log", f.CountEvents("", "last-turn"), 1)
		loaded, err := dune.Load(dune.Save(f.GetGame()))
		f.RequireNoError(err)
		f.AssertEqual("last turn of the save", loaded.FinalTurn(), 3)
		f.Execute("harkonnen", table.SetAutopilot{Level: "gentle"})
		f.Sleep(time.Hour)
		f.AssertEqual("status", f.GetPublicTable().Status, store.Finished)
		f.AssertEqual("turn", f.GetGame().Turn, 3)
		f.AssertEqual("winners", f.GetGame().Winners, catalog.Guild.Set())
	})
	runTest(t, "HOUSE-49 an undo does not bring the lost turns back", func(f *fixture) {
		startWithAnHourLeft(f)
		f.PlayMoves(tabletest.HarkonnenShipment)
		moveNumber := f.GetOwnSeat("harkonnen").Undo.MoveNumber
		f.Sleep(time.Hour)
		f.Execute("harkonnen", tabletest.NewUndoProposal(moveNumber))
		f.AssertEqual("spice after the undo", f.GetGame().Player(catalog.Harkonnen).Spice, 10)
		f.AssertEqual("last turn", f.GetGame().FinalTurn(), 3)
	})
	runTest(t, "HOUSE-49 a time that passes during setup leaves one turn", func(f *fixture) {
		f.CreateLobby(func(s *table.Settings) { s.LastTurnAt = f.Now().Add(time.Second) })
		f.Execute("ann", table.StartGame{}, table.SetAutopilot{Level: "gentle"})
		f.Sleep(time.Hour)
		f.AssertEqual("status", f.GetPublicTable().Status, store.Finished)
		f.AssertEqual("turn", f.GetGame().Turn, 1)
	})
	runTest(t, "HOUSE-49 a game does not start after its time", func(f *fixture) {
		f.CreateLobby(func(s *table.Settings) { s.LastTurnAt = f.Now() })
		f.AssertRejected(apierror.Conflict, "has passed", f.TryExecute("ann", table.StartGame{}))
	})
}

func TestBotsThatNeverAlly(t *testing.T) {
	const position = `turn=5 phase=spice-blow spice_deck=[shai-hulud] emperor={spice=20 forces={arrakeen:10=9}}
		guild={spice=20 forces={tueks-sietch:5=9}} harkonnen={forces={carthag:11=9}} atreides={}`
	for _, neverAlly := range []bool{false, true} {
		f := newFixture(t)
		f.StartAt(untimedClock, "atreides", position, func(s *table.Settings) { s.BotsNeverAlly = neverAlly })
		f.Sleep(time.Minute)
		f.RequirePrompt("nexus")
		f.AssertEqual("HOUSE-49 no bot offers an alliance", f.CountEvents("", "alliance-offered") == 0, neverAlly)
		if neverAlly {
			f.PlayMoves("atreides offer-alliance target=guild")
			f.Sleep(time.Minute)
			f.AssertEqual("HOUSE-49 alliances accepted", f.CountEvents("", "allied"), 0)
		}
	}
}
