package store_test

import (
	"testing"
	"time"

	"arrakis/internal/store"
)

func collectIDs(found []store.Summary, err error) (list []string) {
	for _, s := range must(found, err) {
		list = append(list, s.ID)
	}
	return list
}

func TestListsFilterAndOrderGames(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		for i, s := range []store.Summary{
			{ID: "a", Name: "100% Spice", Status: store.Lobby, Public: true},
			{ID: "b", Name: "O'Brien's", Status: store.Lobby, Code: "XY12"},
			{ID: "c", Name: "More spice", Status: store.Playing, Public: true},
			{ID: "d", Name: "Дюна", Status: store.Lobby, Public: true},
		} {
			s.Created = time.Unix(int64(1+i), 0)
			f.createGame(s.ID, func(g *store.Game) { g.Summary = s })
		}
		f.execSQL(`UPDATE games SET updated = 1 WHERE id IN ('a', 'c')`)
		assertEqual(t, collectIDs(f.ListPublicGames(ctx, 9)), []string{"d", "c", "a"})
		assertEqual(t, collectIDs(f.SearchGames(ctx, store.Filter{Offset: 2}, 9)), []string{"b", "a"})
		assertEqual(t, collectIDs(f.SearchGames(ctx, store.Filter{Status: store.Playing, MinIdleDuration: time.Hour}, 9)), []string{"c"})
		isPublic := func(s *store.Summary) bool { return s.Public }
		assertEqual(t, collectIDs(f.SearchGames(ctx, store.Filter{Predicate: isPublic, Status: store.Lobby}, 9)), []string{"d", "a"})
		assertEqual(t, collectIDs(f.SearchGames(ctx, store.Filter{Predicate: isPublic, Offset: 1}, 1)), []string{"c"})
		assertEqual(t, collectIDs(f.SearchGames(ctx, store.Filter{Predicate: isPublic, Offset: 5}, 9)), nil)
		memberships := must(f.ListMemberships(ctx, store.HashToken("c"), 9))
		assertEqual(t, []any{len(memberships), memberships[0].ID, memberships[0].Seat}, []any{1, "c", 2})

		f.execSQL(`UPDATE heartbeat SET renewed = $1`, f.Now().UnixMicro()) // the idle time was not downtime
		f.createGame("deserted")
		f.commitMoves(f.createGame("played"), 0)
		f.execSQL(`UPDATE games SET updated = 1, status = 'closed' WHERE id IN ('deserted', 'played')`)
		assertEqual(t, must(f.DeleteIdleLobbies(ctx, time.Hour)), 2)
		assertEqual(t, must(f.ListGameIDs(ctx)), []string{"b", "c", "d", "played"})
		assertEqual(t, must(f.CountGamesByStatus(ctx, store.Lobby)), 2)
	})
}

func TestDueGameIsLeasedOnceUntilCommitOrExpiry(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx, now := t.Context(), f.Now()
		g := f.createGame("due", func(g *store.Game) { g.WakeAt = now })
		f.createGame("later", func(g *store.Game) { g.WakeAt = now.Add(time.Hour) })
		f.createGame("never")
		leaseDueGames := func() []string { return must(f.LeaseDueGames(ctx, now, time.Hour, 9)) }
		assertEqual(t, leaseDueGames(), []string{"due"})
		assertEqual(t, leaseDueGames(), nil)

		f.commitMoves(g, 0)
		assertEqual(t, leaseDueGames(), []string{"due"})
		assertEqual(t, leaseDueGames(), nil)
		f.execSQL(`UPDATE games SET leased = 1`)
		assertEqual(t, leaseDueGames(), []string{"due"})
	})
}

func (f fixture) commitChat(g store.Game, m store.ChatMessage) store.Game {
	return must(f.Commit(f.t.Context(), store.Change{Game: g, NewChatMessages: []store.ChatMessage{m}}))
}

func TestChatIsNumberedWithoutGaps(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		first := f.commitChat(f.createGame("a"), store.ChatMessage{Audience: 1 << 31, Body: []byte("1")})
		second := f.commitChat(first, store.ChatMessage{Body: []byte("2")})
		assertEqual(t, must(f.LoadChat(t.Context(), "a", 0, 9)), []store.ChatMessage{
			{Seq: 1, At: first.Updated, Audience: 1 << 31, Body: []byte("1")}, {Seq: 2, At: second.Updated, Body: []byte("2")},
		})
		assertEqual(t, must(f.LoadVersions(t.Context(), []string{"a", "gone"})), map[string]store.GameVersion{"a": {ID: "a", Version: 3}})
	})
}

func TestReportKeepsPositionFromWhenItWasAdded(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		g := f.commitMoves(f.createGame("a"), 0)
		assertErrorIs(t, f.Reports().Add(t.Context(), store.Report{Game: "a", Seat: 3, Text: "stuck"}), nil)
		f.commitMoves(g, 0)
		listed := must(f.Reports().List(t.Context(), 9))[0]
		assertEqual(t, listed, store.Report{ID: listed.ID, Game: "a", Seat: 3, Text: "stuck", Seq: 1, At: listed.At})
		assertEqual(t, must(f.Reports().Load(t.Context(), listed.ID)).Position, g.Snapshot)
		assertErrorIs(t, f.Reports().Delete(t.Context(), listed.ID), nil)
		assertErrorIs(t, errorOf(f.Reports().Load(t.Context(), listed.ID)), store.ErrNotFound)
	})
}
