package hub

import (
	"errors"
	"strings"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func makePublic(s *table.Settings) { s.IsPublic = true }

func TestListTables(t *testing.T) {
	runTest(t, "a public game is listed until it starts, and again while a seat is open", func(f *fixture) {
		f.CreateLobby(makePublic)
		f.Execute("ben", table.JoinTable{Name: "Ben"}, table.SetReady{Ready: true})
		f.Execute("ann", table.StartGame{})
		f.AssertEqual("listed after the start", len(f.listTables("").Public), 0)
		f.Execute("ann", table.ProposeMotion{OpenSeatIndex: new(2)})
		f.VoteYes("ben")
		f.AssertEqual("joinable seats", f.listTables("").Public[0].JoinableSeatCount, 1)
		f.Execute("cat", table.JoinTable{Name: "Cat"})
		f.AssertEqual("listed when full", len(f.listTables("").Public), 0)
	})
	runTest(t, "the lists show public lobbies, and where the viewer is awaited", func(f *fixture) {
		f.CreateLobby()
		f.CreateLobby(makePublic)
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		for viewer, expected := range map[store.TokenHash]bool{"harkonnen": true, "guild": false} {
			lists := f.listTables(viewer)
			f.AssertEqual("public table count", len(lists.Public), 1)
			f.AssertEqual("awaited", lists.Mine[0].IsAwaited, expected)
		}
	})
}

func TestFindTable(t *testing.T) {
	runTest(t, "a repeated create makes one table, whose code is found however it is typed", func(f *fixture) {
		request := Request{Credential: "ann", IdempotencyKey: "once"}
		firstID, firstErr := f.hub.CreateTable(f.ctx, request, table.CreateTable{Name: "Ann"})
		secondID, secondErr := f.hub.CreateTable(f.ctx, request, table.CreateTable{Name: "Ann"})
		f.RequireNoError(errors.Join(firstErr, secondErr))
		f.AssertEqual("ID of the repeat", secondID, firstID)
		f.tableID = firstID
		code := strings.ToLower(f.GetPublicTable().InvitationCode)
		actual, err := f.hub.FindTableIDByCode(f.ctx, " "+code[:3]+"-"+code[3:]+"\r\n")
		f.RequireNoError(err)
		f.AssertEqual("ID by code", actual, firstID)
	})
	runTest(t, "ResolveTableID accepts codes, IDs and links", func(f *fixture) {
		f.CreateLobby()
		code := f.GetPublicTable().InvitationCode
		for _, reference := range []string{
			code[:3] + " " + code[3:], strings.ToLower(code[:3] + "-" + code[3:]), "https://dune.test/join/" + code,
			strings.ToUpper(f.tableID), " https://dune.test/t/" + f.tableID + "/replay?move=2#secret",
		} {
			actual, err := ResolveTableID(f.ctx, f.hub.store, reference)
			f.RequireNoError(err)
			f.AssertEqual(reference, actual, f.tableID)
		}
	})
}

func TestSearchMatcherAcceptsTypedVariants(t *testing.T) {
	summary := &store.Summary{ID: "abcdefgh23456789", Code: "H8GWMJ", Name: "Émile's 100% table", Listing: []byte(`{"players":["Дюна","Chani"]}`)}
	for query, expected := range map[string]bool{
		"émile": true, " EMILE ": true, "e\u0301mile": true, "%": true, "дюна": true, "chan": true,
		"h8g wmj": true, "H8G-WMJ": true, "https://dune.test/join/H8GWMJ": true, "ABCDEFGH23456789": true,
		"https://dune.test/t/abcdefgh23456789/replay?move=3": true, "dune.test/t/abcdefgh23456789#secret": true,
		"Paul": false, "H8G": false, "_": false, "\x00": false, "\u200d": false, "https://dune.test/t/other": false,
	} {
		if actual := NewSearchMatcher(query)(summary); actual != expected {
			t.Errorf("%q: actual %v, expected %v", query, actual, expected)
		}
	}
}
