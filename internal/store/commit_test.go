package store_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

func TestCommittedGameLoadsAsReturned(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		g := f.commitMoves(f.createGame("a", func(g *store.Game) {
			g.Code, g.Name, g.Public, g.Listing = "ab12", "Muad'Dib\x00 <b>\xff", true, []byte("123")
			g.WakeAt = f.Now().Add(time.Hour)
		}), 1, 1)
		assertEqual(t, must(storetest.OpenAt(t, f.source).LoadGame(t.Context(), "a")), g)
		assertEqual(t, []int{int(g.Version), g.EntryCount}, []int{3, 2})
		assertEqual(t, must(f.FindGameIDByJoinCode(t.Context(), " Ab12\n")), "a")
		for _, unknown := range []string{"", "b", "a\x00", "\xff"} {
			assertErrorIs(t, errorOf(f.LoadGame(t.Context(), unknown)), store.ErrNotFound)
			assertErrorIs(t, errorOf(f.FindGameIDByJoinCode(t.Context(), unknown)), store.ErrNotFound)
		}
	})
}

func TestRefusedCommitChangesNothing(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		staleGame := f.createGame("a", func(g *store.Game) { g.Code = "CODE" })
		g := f.commitMoves(staleGame, 1)
		before := must(f.ExportGame(ctx, "a"))
		for _, test := range []struct {
			game     store.Game
			key      string
			expected error
		}{
			{staleGame, "new", store.ErrConflict},
			{staleGame, "", store.ErrConflict},
			{staleGame, "key 1", store.ErrAlreadyCommitted},
			{g, "key 1", store.ErrAlreadyCommitted},
			{store.Game{ID: "a"}, "", store.ErrConflict},
			{store.Game{ID: "b", Code: "code"}, "", store.ErrConflict},
			{store.Game{ID: "b", Version: 1}, "", store.ErrNotFound},
		} {
			c := newMoveChange(test.game, 1)
			c.IdempotencyKey, c.ReplacementMembers, c.NewChatMessages = test.key, []store.Member{}, []store.ChatMessage{{Body: []byte("hi")}}
			assertErrorIs(t, errorOf(f.Commit(ctx, c)), test.expected)
		}
		assertEqual(t, must(f.ExportGame(ctx, "a")), before)
		assertErrorIs(t, f.CheckIdempotencyKey(ctx, "a", "key 1", ""), store.ErrAlreadyCommitted)
		assertErrorIs(t, f.CheckIdempotencyKey(ctx, "a", "new", ""), nil)
		assertErrorIs(t, f.CheckIdempotencyKey(ctx, "b", "key 1", ""), nil)
	})
}

// Every writer tries to make every move, through two stores; each move must be committed exactly once.
func TestCompetingWritersCommitEachKeyOnce(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		const gameCount, moveCount = 3, 20
		nodes := []*store.Store{f.Store, storetest.OpenAt(t, f.source)}
		var writers sync.WaitGroup
		for i := range gameCount {
			id := f.createGame(fmt.Sprint(i)).ID
			for writerIndex := range 4 {
				writers.Go(func() {
					for moveIndex := 0; moveIndex < moveCount; {
						change := newMoveChange(must(nodes[writerIndex%2].LoadGame(t.Context(), id)), moveIndex/5)
						change.IdempotencyKey, change.NewEntries[0].Move = fmt.Sprint(moveIndex), []byte{byte(moveIndex)}
						_, err := nodes[writerIndex%2].Commit(t.Context(), change)
						switch {
						case err == nil, errors.Is(err, store.ErrAlreadyCommitted):
							moveIndex++
						case !errors.Is(err, store.ErrConflict):
							t.Error(err)
							return
						}
					}
				})
			}
		}
		writers.Wait()
		for i := range gameCount {
			history := storetest.ListEntries(must(f.ExportGame(t.Context(), fmt.Sprint(i))))
			assertEqual(t, len(history), moveCount)
			for moveIndex, entry := range history {
				assertEqual(t, entry.Move, []byte{byte(moveIndex)})
			}
		}
	})
}

func TestDeleteRemovesDependentRows(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		f.commitChat(f.commitMoves(f.createGame("a"), 0), store.ChatMessage{})
		assertErrorIs(t, f.Reports().Add(t.Context(), store.Report{Game: "a"}), nil)
		assertErrorIs(t, f.DeleteGame(t.Context(), "a"), nil)
		assertErrorIs(t, f.DeleteGame(t.Context(), "a"), store.ErrNotFound)
		for _, table := range []string{"games", "history", "spares", "move_keys", "members", "chat", "reports"} {
			assertEqual(t, f.countRows(table), 0)
		}
	})
}
