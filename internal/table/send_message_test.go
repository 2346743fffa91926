package table_test

import (
	"fmt"
	"strings"
	"testing"

	"arrakis/dune/board"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestGroupChat(t *testing.T) {
	f := newFixture(t)
	f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition+"atreides={}")
	f.Execute("guild", table.SendMessage{Text: "A pact", GroupIndexes: []int{3, 1, 2, 3}})
	f.assertReceivedOnlyBy("A pact", "emperor", "guild")
	f.AssertEqual("group", fmt.Sprint(f.GetUpdate("atreides").Chat[0].GroupIndexes), "[1 3]")

	f.Execute("guild", table.SendMessage{GroupIndexes: []int{0}, Mark: &table.MapMark{Origin: board.Arrakeen, Target: board.Carthag}})
	f.assertReceivedOnlyBy("From Arrakeen to Carthag.", "harkonnen", "guild")
	f.AssertEqual("recipient of a group of one", *f.GetUpdate("harkonnen").Chat[0].RecipientIndex, 0)

	for expected, command := range map[string]table.SendMessage{
		"at least one other seat":   {Text: "x", GroupIndexes: []int{}},
		"There is no seat 40":       {Text: "x", GroupIndexes: []int{0, 40}},
		"cannot also have":          {Text: "x", GroupIndexes: []int{0}, ToAlly: true},
		"needs a territory":         {Mark: &table.MapMark{}},
		"printed map":               {Mark: &table.MapMark{Target: board.Caladan}},
		"two different territories": {Mark: &table.MapMark{Origin: board.Carthag, Target: board.Carthag}},
	} {
		f.AssertRejected(apierror.Invalid, expected, f.TryExecute("guild", command))
	}
}

func TestNotepad(t *testing.T) {
	f := newFixture(t)
	f.startSlowGame()
	f.Execute("guild", table.WriteNotepad{Text: "Baron:\r\n  a Baliset", BaseRevision: new(0)})
	f.AssertRejected(apierror.Conflict, "another device", f.TryExecute("guild", table.WriteNotepad{Text: "stale", BaseRevision: new(0)}))
	f.AssertRejected(apierror.Invalid, "this one has 5001", f.TryExecute("guild", table.WriteNotepad{Text: strings.Repeat("ü", 5001)}))
	actual, err := table.GetNotepad(f.GetTable(), "guild")
	f.RequireNoError(err)
	f.AssertEqual("notepad", actual, table.Notepad{Text: "Baron:\n  a Baliset", Revision: 1})

	f.Execute("successor", table.ClaimSeat{Secret: f.createSecret("guild", "handover"), Name: "Successor"})
	actual, err = table.GetNotepad(f.GetTable(), "successor")
	f.RequireNoError(err)
	f.AssertEqual("the next owner's notepad", actual, table.Notepad{})
}

func TestMuteFollowsAnAddressToANewCookie(t *testing.T) {
	greeting := table.SendMessage{Text: "Hello"}
	runTest(t, "of a player", func(f *fixture) {
		f.CreateLobby()
		f.backend.senderAddress = "home"
		f.Execute("housemate", table.JoinTable{Name: "Housemate"})
		f.Execute("troll", table.JoinTable{Name: "Troll"})
		f.ExecuteOperation(table.MuteSeat{SeatIndex: 2, IsMuted: true})
		f.Execute("housemate", greeting)
		f.Execute("troll", table.LeaveTable{})
		f.Execute("new-cookie", table.JoinTable{Name: "Innocent"})
		f.AssertRejected(apierror.Forbidden, "muted", f.TryExecute("new-cookie", greeting))

		f.ExecuteOperation(table.MuteSeat{SeatIndex: 2})
		f.Execute("new-cookie", greeting)
		f.Execute("guest", table.JoinTable{Name: "Guest"}, greeting)
		f.ExecuteOperation(table.MuteSeat{SeatIndex: 2, IsMuted: true})
		f.backend.senderAddress = "elsewhere"
		f.Execute("stranger", table.JoinTable{Name: "Stranger"}, greeting)
	})
	runTest(t, "of a spectator", func(f *fixture) {
		f.startSlowGame()
		f.backend.senderAddress = "home"
		f.Execute("troll", table.SendSpectatorMessage{Name: "Troll", Text: "Hello"})
		f.ExecuteOperation(table.MuteSpectators{Name: "Troll", IsMuted: true})
		f.AssertRejected(apierror.Forbidden, "muted", f.TryExecute("new-cookie", table.SendSpectatorMessage{Name: "Innocent", Text: "Hello"}))
		f.backend.senderAddress = "elsewhere"
		f.Execute("stranger", table.SendSpectatorMessage{Name: "Stranger", Text: "Hello"})
	})
}
