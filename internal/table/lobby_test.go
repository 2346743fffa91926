package table_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func (f *fixture) joinAsReadyGuest(name string) {
	f.Helper()
	f.Execute(strings.ToLower(name), table.JoinTable{Name: name}, table.SetReady{Ready: true})
}

func TestLobby(t *testing.T) {
	runTest(t, "PIT-46 picks are kept, and no faction is dealt twice", func(f *fixture) {
		for seed := range byte(12) {
			f.backend.seed = seed
			f.CreateLobby()
			f.joinAsReadyGuest("Ben")
			f.Execute("ben", table.PickFaction{Faction: catalog.Fremen})
			f.AssertRejected(apierror.Conflict, "Ben has picked", f.TryExecute("ann", table.PickFaction{Faction: catalog.Fremen}))
			f.Execute("ann", table.StartGame{})
			f.AssertEqual("Ben's faction", f.GetOwnSeat("ben").Faction, catalog.Fremen)
			f.AssertEqual("faction count", f.GetGame().Seated.Len(), 6)
		}
	})
	runTest(t, "only the host starts, and only when everyone is ready", func(f *fixture) {
		f.CreateLobby()
		f.joinAsReadyGuest("Ben")
		f.AssertRejected(apierror.Forbidden, "host", f.TryExecute("ben", table.StartGame{}))
		settings := f.GetPublicTable().Settings
		settings.Name = "Another name"
		f.Execute("ann", table.ChangeSettings{Settings: settings})
		f.AssertEqual("ready after a new name", f.GetPublicTable().Seats[1].IsReady, true)
		settings.SeatCount = 4
		f.Execute("ann", table.ChangeSettings{Settings: settings})
		f.AssertEqual("announced", f.HasMessage("ben", "say again that they are ready"), true)
		f.AssertRejected(apierror.Conflict, "Ben is not ready", f.TryExecute("ann", table.StartGame{}))
	})
	runTest(t, "names are normalized, bounded and distinct", func(f *fixture) {
		f.CreateLobby()
		f.AssertRejected(apierror.Conflict, "already", f.TryExecute("guest", table.JoinTable{Name: " ANN\u200b "}))
		f.AssertRejected(apierror.Invalid, "empty", f.TryExecute("guest", table.JoinTable{Name: "\u202e\n"}))
		f.AssertRejected(apierror.Invalid, "at most 32", f.TryExecute("guest", table.JoinTable{Name: strings.Repeat("é", 33)}))
		f.Execute("guest", table.JoinTable{Name: "\ufeff<b>Ze\u0301</b>\r\n"})
		f.AssertEqual("name", f.GetPublicTable().Seats[1].Name, "<b>Zé</b>")
	})
	runTest(t, "a guest becomes the host when the host leaves, and an empty table closes", func(f *fixture) {
		f.CreateLobby()
		f.Execute("ben", table.JoinTable{Name: "Ben"})
		f.Execute("ann", table.LeaveTable{})
		f.AssertEqual("host", f.GetPublicTable().Seats[1].IsHost, true)
		f.Execute("ben", table.LeaveTable{})
		f.AssertRejected(apierror.Conflict, "closed", f.TryExecute("ann", table.JoinTable{Name: "Ann"}))
	})
}

func TestFactionDraft(t *testing.T) {
	openDraftLobby := func(f *fixture, clock table.Clock) {
		f.CreateLobby(func(s *table.Settings) { s.FactionAssignment, s.Clock = table.AssignByDraft, clock })
		f.joinAsReadyGuest("Ben")
	}
	assertStartsAfter := func(f *fixture, duration time.Duration) {
		f.Sleep(duration - time.Second)
		f.AssertEqual("status before the timeouts", f.GetPublicTable().Status, store.Lobby)
		f.Sleep(time.Second)
		f.AssertEqual("status after the timeouts", f.GetPublicTable().Status, store.Playing)
	}
	runTest(t, "it accepts picks in turn", func(f *fixture) {
		openDraftLobby(f, tabletest.LiveClock)
		f.Execute("ann", table.AddBot{Level: bot.Easy}, table.StartGame{})
		players := []string{"ann", "ben"}
		first := f.GetPublicTable().FactionPickQueue[0]
		f.AssertRejected(apierror.Conflict, "turn to pick", f.TryExecute(players[1-first], table.PickFaction{Faction: catalog.Guild}))
		f.Execute(players[first], table.PickFaction{})
		f.Execute(players[1-first], table.PickFaction{})
		f.AssertEqual("status", f.GetPublicTable().Status, store.Playing)
	})
	runTest(t, "it deals a faction to each player who times out, the host included", func(f *fixture) {
		openDraftLobby(f, tabletest.ShortClock)
		f.Execute("ann", table.StartGame{})
		assertStartsAfter(f, 2*time.Minute)
		f.AssertEqual("time bank", f.GetPublicTable().Seats[0].BankSeconds, tabletest.ShortClock.BankSeconds)
	})
	runTest(t, "without a clock it uses the absence timeout, and the host cannot pick for a human", func(f *fixture) {
		openDraftLobby(f, table.Clock{Pace: table.LivePace})
		f.Execute("ann", table.StartGame{})
		f.AssertRejected(apierror.Forbidden, "yourself or a bot", f.TryExecute("ann", table.PickFaction{SeatIndex: new(1)}))
		assertStartsAfter(f, 10*time.Minute)
	})
}

func TestReplaceHost(t *testing.T) {
	request, accept, refuse := table.ReplaceHost{Action: "request"}, table.ReplaceHost{Action: "accept"}, table.ReplaceHost{Action: "refuse"}
	openLobby := func(f *fixture) {
		f.CreateLobby()
		f.joinAsReadyGuest("Cat")
		f.joinAsReadyGuest("Ben")
		f.Execute("ben", request)
	}
	isBenHost := func(f *fixture) bool { return f.GetPublicTable().Seats[2].IsHost }
	runTest(t, "a guest replaces a silent host after the timeout, and starts the game", func(f *fixture) {
		openLobby(f)
		f.AssertRejected(apierror.Forbidden, "host", f.TryExecute("ben", accept))
		f.AssertRejected(apierror.Conflict, "Ben has asked", f.TryExecute("cat", request))
		f.Sleep(table.MinHostTimeout - time.Second)
		f.AssertEqual("host before the timeout", isBenHost(f), false)
		f.Sleep(time.Second)
		f.AssertEqual("the old host", f.GetPublicTable().Seats[0].IsHost, false)
		f.Execute("ben", table.LeaveTable{SeatIndex: new(0)}, table.StartGame{})
	})
	for name, test := range map[string]struct {
		answer   table.Command
		expected bool
	}{"accepts": {accept, true}, "leaves": {table.LeaveTable{}, true}, "refuses": {refuse, false}, "starts": {table.StartGame{}, false}} {
		runTest(t, "the host "+name, func(f *fixture) {
			openLobby(f)
			f.Execute("ann", test.answer)
			f.AssertEqual("host immediately", isBenHost(f), test.expected)
			f.Sleep(table.MinHostTimeout)
			f.AssertEqual("host after the timeout", isBenHost(f), test.expected)
		})
	}
}

func TestRejoining(t *testing.T) {
	report := table.ReportProblem{Text: "Odd"}
	runTest(t, "a mute and the counters follow their player to any seat, and affect nobody else", func(f *fixture) {
		f.CreateLobby()
		f.Execute("ben", table.JoinTable{Name: "Ben"}, table.SendMessage{Text: "Hello"})
		for range table.MaxReportsPerSeat {
			f.Execute("ben", report)
		}
		f.ExecuteOperation(table.MuteSeat{SeatIndex: 1, IsMuted: true})
		f.Execute("ben", table.LeaveTable{})
		f.Execute("cat", table.JoinTable{Name: "Cat"}, table.SendMessage{Text: "Hello"})
		f.Execute("ben", table.JoinTable{Name: "Other"})
		f.AssertRejected(apierror.Forbidden, "muted", f.TryExecute("ben", table.SendMessage{Text: "Free"}))
		f.AssertRejected(apierror.TooMany, "at most 10", f.TryExecute("ben", report))
		f.AssertEqual("message count", f.GetTable().Seats[2].ChatQuotaUsed, 1)
		f.ExecuteOperation(table.MuteSeat{SeatIndex: 2})
		f.Execute("ben", table.LeaveTable{}, table.JoinTable{Name: "Ben"}, table.SendMessage{Text: "Thanks"})
	})
	runTest(t, "new cookies do not reset the table's totals", func(f *fixture) {
		f.CreateLobby()
		f.editTable(func(t *table.Table) { t.ChatQuotaUsed = table.MaxMessagesPerTable - 1 })
		f.Execute("first", table.JoinTable{Name: "Eve"}, table.SendMessage{Text: "Last"}, table.LeaveTable{})
		for index := range table.MaxReportsPerTable {
			f.Execute(strconv.Itoa(index), table.JoinTable{Name: "Eve"}, report, table.LeaveTable{})
		}
		f.Execute("last", table.JoinTable{Name: "Eve"})
		f.AssertRejected(apierror.TooMany, "at most 120", f.TryExecute("last", report))
		f.AssertRejected(apierror.TooMany, "chat", f.TryExecute("last", table.SendMessage{Text: "More"}))
		f.AssertEqual("departure count", len(f.GetTable().DepartedPlayers), table.MaxDepartures)
	})
}
