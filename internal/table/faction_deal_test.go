package table_test

import (
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func allowAllFactions(s *table.Settings) { s.AllowedFactions = enum.SetBelow(catalog.NumFactions) }

func TestIntrigue(t *testing.T) {
	useIntrigue := func(s *table.Settings) { s.FactionAssignment, s.Clock = table.AssignByIntrigue, tabletest.ShortClock }
	startIntrigue := func(f *fixture) (annFactions, benFactions catalog.Factions) {
		f.CreateLobby(allowAllFactions, useIntrigue)
		f.joinAsReadyGuest("Ben")
		f.Execute("ann", table.StartGame{})
		return f.GetOwnSeat("ann").IntrigueFactions, f.GetOwnSeat("ben").IntrigueFactions
	}
	runTest(t, "HOUSE-43 each player seals one of two factions, and all are shown together", func(f *fixture) {
		annFactions, benFactions := startIntrigue(f)
		f.AssertEqual("dealt faction count", (annFactions | benFactions).Len(), 4)
		f.AssertEqual("seats that have not chosen", len(f.GetPublicTable().FactionPickQueue), 2)
		f.AssertRejected(apierror.Invalid, "you were dealt", f.TryExecute("ben", table.PickFaction{Faction: annFactions.First()}))
		benChoice := benFactions.List()[1]
		f.Execute("ben", table.PickFaction{Faction: benChoice})
		f.AssertRejected(apierror.Conflict, "sealed already", f.TryExecute("ben", table.PickFaction{Faction: benFactions.First()}))
		f.AssertEqual("public factions before the last choice", f.GetTable().AssignedFactions(), 0)
		f.Execute("ann", table.PickFaction{Faction: annFactions.First()})
		f.AssertEqual("Ben's faction", f.GetOwnSeat("ben").Faction, benChoice)
		f.AssertEqual("seated among those dealt to people", f.GetGame().Seated&(annFactions|benFactions), benChoice.Set().With(annFactions.First()))
		f.AssertEqual("faction count", f.GetGame().Seated.Len(), 6)
	})
	runTest(t, "HOUSE-43 the clocks run together, and a player who times out gets a dealt faction", func(f *fixture) {
		annFactions, _ := startIntrigue(f)
		f.Sleep(time.Minute)
		f.AssertEqual("status", f.GetPublicTable().Status, store.Playing)
		f.AssertEqual("Ann's faction was dealt to her", annFactions.Has(f.GetOwnSeat("ann").Faction), true)
	})
	runTest(t, "HOUSE-43 a bot keeps the stronger of its factions", func(f *fixture) {
		annFactions, benFactions := startIntrigue(f)
		var kept catalog.Factions
		for _, seat := range f.GetTable().Seats {
			kept |= seat.IntrigueFactions
		}
		dealtToBots := enum.SetBelow(catalog.NumFactions) &^ (annFactions | benFactions)
		f.AssertEqual("the strongest faction is kept", kept.Has(bot.ChooseFaction(dealtToBots)), true)
		for dealtToBots.Len() > 1 {
			dealtToBots = dealtToBots.Without(bot.ChooseFaction(dealtToBots))
		}
		f.AssertEqual("the weakest faction is kept", kept&dealtToBots != 0, false)
	})
	runTest(t, "HOUSE-43 six players need all twelve factions", func(f *fixture) {
		f.CreateLobby()
		settings := f.GetPublicTable().Settings
		useIntrigue(&settings)
		f.AssertRejected(apierror.Invalid, "6 seats need 12 factions", f.TryExecute("ann", table.ChangeSettings{Settings: settings}))
	})
}

func TestFactionTrade(t *testing.T) {
	askFor := func(faction catalog.Faction) table.TradeFaction { return table.TradeFaction{Faction: faction} }
	askForGuild := func(f *fixture) {
		f.CreateLobby()
		f.joinAsReadyGuest("Ben")
		f.Execute("ben", table.PickFaction{Faction: catalog.Guild})
		f.Execute("ann", table.PickFaction{Faction: catalog.Fremen}, askFor(catalog.Guild))
	}
	runTest(t, "HOUSE-49 a trade needs the consent of both players", func(f *fixture) {
		askForGuild(f)
		f.AssertEqual("Ann's faction before consent", f.GetOwnSeat("ann").Faction, catalog.Fremen)
		f.Execute("ben", askFor(catalog.Fremen))
		f.AssertEqual("Ann's faction", f.GetOwnSeat("ann").Faction, catalog.Guild)
		f.AssertEqual("Ben's faction", f.GetOwnSeat("ben").Faction, catalog.Fremen)
		f.AssertEqual("Ann's request", f.GetPublicTable().Seats[0].RequestedFaction, 0)
	})
	for name, test := range map[string]struct {
		sender  string
		command table.Command
	}{
		"is declined":               {"ben", table.TradeFaction{Faction: catalog.Fremen, IsDeclined: true}},
		"is withdrawn":              {"ann", table.TradeFaction{}},
		"ends when the asker picks": {"ann", table.PickFaction{Faction: catalog.Emperor}},
		"ends when the other picks": {"ben", table.PickFaction{Faction: catalog.Emperor}},
		"ends when the other goes":  {"ben", table.LeaveTable{}},
	} {
		runTest(t, "HOUSE-49 a request "+name, func(f *fixture) {
			askForGuild(f)
			f.AssertEqual("request before", f.GetPublicTable().Seats[0].RequestedFaction, catalog.Guild)
			f.Execute(test.sender, test.command)
			f.AssertEqual("request after", f.GetPublicTable().Seats[0].RequestedFaction, 0)
		})
	}
	runTest(t, "HOUSE-49 dealt factions are traded before the game starts, and not after", func(f *fixture) {
		f.CreateLobby(func(s *table.Settings) { s.FactionAssignment, s.PausesForTrades = table.AssignAtRandom, true })
		f.joinAsReadyGuest("Ben")
		f.Execute("ann", table.StartGame{})
		seats := f.GetPublicTable().Seats
		f.AssertRejected(apierror.Conflict, "are dealt", f.TryExecute("ann", table.PickFaction{}))
		f.AssertRejected(apierror.Conflict, "No other person", f.TryExecute("ann", askFor(seats[2].Faction)))
		f.AssertRejected(apierror.Conflict, "Ben is not ready", f.TryExecute("ann", table.StartGame{}))
		settings := f.GetPublicTable().Settings
		settings.Name = "A new name keeps the deal"
		f.Execute("ann", table.ChangeSettings{Settings: settings}, askFor(seats[1].Faction))
		f.Execute("ben", askFor(seats[0].Faction), table.SetReady{Ready: true})
		f.Execute("ann", table.StartGame{})
		f.AssertEqual("status", f.GetPublicTable().Status, store.Playing)
		f.AssertEqual("Ann's faction", f.GetOwnSeat("ann").Faction, seats[1].Faction)
		f.AssertRejected(apierror.Conflict, "has started", f.TryExecute("ann", askFor(seats[0].Faction)))
	})
}
