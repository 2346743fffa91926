package table_test

import (
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestAJudgedRatedGameIsForfeitedByASeatThatOnlyTimedOut(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	f.WaitUntilPrompt("turn")
	rated := *f.GetTable()
	rated.RatedSeats = make([]table.RatedSeat, len(rated.Seats))
	f.RequireNoError(f.Insert(&rated))
	f.Sleep(f.GetTimeLeft(0) + time.Second)
	f.Execute("mod", table.JudgeGame{Winners: catalog.Harkonnen.Set(), Reason: "time is up"})
	result := f.GetTable().Result("id")
	f.AssertEqual("kind of win", result.WinReason, "judged")
	f.AssertEqual("the first seat has won", result.Seats[0].HasWon, true)
	for i, seat := range result.Seats {
		f.AssertEqual(seat.Faction+" has forfeited", seat.IsForfeited, i == 0)
	}
}
