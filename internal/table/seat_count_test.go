package table_test

import (
	"fmt"
	"testing"

	"arrakis/dune/preset"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

func TestTwelveSeats(t *testing.T) { // HOUSE-45
	f := newFixture(t)
	f.CreateLobby(allowAllFactions, func(s *table.Settings) { s.SeatCount = table.MaxSeats })
	for index := 1; index < table.MaxSeats; index++ {
		f.joinAsReadyGuest(fmt.Sprint("guest", index))
	}
	settings := f.GetPublicTable().Settings
	settings.SeatCount++
	f.AssertRejected(apierror.Invalid, "from 2 to 12", f.TryExecute("ann", table.ChangeSettings{Settings: settings}))
	f.Execute("ann", table.StartGame{}, table.SendMessage{Text: "Whisper", RecipientIndex: new(11)})
	f.AssertEqual("faction count", f.GetGame().Seated.Len(), 12)
	f.AssertEqual("the last seat gets its message", f.HasMessage("guest11", "Whisper"), true)
	f.AssertEqual("another seat gets it", f.HasMessage("guest3", "Whisper"), false)

	f.WaitUntilPrompt("predict")
	f.Execute("ann", table.OfferDeal{Seller: f.GetOwnSeat("guest11").Faction, Buyer: f.GetOwnSeat("ann").Faction, Text: "Peace"})
	f.AssertEqual("offers to the last seat", len(f.GetOwnSeat("guest11").Offers), 1)

	f.Execute("ann", table.ProposeMotion{Clock: &untimedClock})
	for index := 1; index < table.MaxSeats; index++ {
		f.AssertEqual("voters left", len(f.GetPublicTable().Vote.PendingSeatIndexes), table.MaxSeats-index)
		f.VoteYes(fmt.Sprint("guest", index))
	}
	f.AssertEqual("clock", f.GetPublicTable().Settings.Clock, untimedClock)
}

func TestThemedGamesSeatTheirFactions(t *testing.T) { // HOUSE-44
	for _, themed := range preset.ListThemed() {
		runTest(t, "HOUSE-44 "+themed.Name, func(f *fixture) {
			f.CreateLobby(func(s *table.Settings) { s.Rules, s.AllowedFactions = themed.Rules, themed.Factions })
			f.Execute("ann", table.StartGame{})
			f.AssertEqual("factions", f.GetGame().Seated, themed.Factions)
			f.AssertEqual("rules", f.GetGame().Rules, themed.Rules)
		})
	}
}
