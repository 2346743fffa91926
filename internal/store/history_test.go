package store_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

func TestCompactionPreservesHistory(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		turns := []int{1, 1, 1, 2, 2, 3, 3}
		g := f.commitMoves(f.createGame("a"), turns...)
		assertHistory := func(expectedRowCount int) {
			t.Helper()
			assertErrorIs(t, f.CompactHistory(ctx, g), nil)
			assertEqual(t, f.countRows("history"), expectedRowCount)
			for from := 1; from <= len(turns); from++ {
				entries, events := must(f.LoadHistory(ctx, "a", from, from+2)), must(f.LoadHistoryWithoutPositions(ctx, "a", from, from+2))
				assertEqual(t, len(entries), min(3, len(turns)-from+1))
				for i, entry := range entries {
					expected := newMoveChange(store.Game{EntryCount: from + i - 1}, turns[from+i-1]).NewEntries[0]
					expected.Seq, expected.At = from+i, entry.At
					assertEqual(t, entry, expected)
					expected.Position = nil
					assertEqual(t, events[i], expected)
				}
			}
			assertErrorIs(t, errorOf(f.LoadHistoryEntry(ctx, "a", len(turns)+1)), store.ErrNotFound)
		}
		assertHistory(2 + 2) // two finished turns, and the moves of the third
		g.Status = store.Finished
		g = must(f.Commit(ctx, store.Change{Game: g}))
		assertHistory(1)
	})
}

func TestLoadReturnsLatestEventsUnlessCompacted(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		assertLoaded := func(expected store.Game, expectedEntries []store.HistoryEntry) {
			t.Helper()
			g, entries, err := f.LoadWithLatestEvents(t.Context(), "a")
			assertErrorIs(t, err, nil)
			assertEqual(t, g, expected)
			assertEqual(t, entries, expectedEntries)
		}
		g := f.createGame("a")
		assertLoaded(g, nil)
		g = f.commitMoves(g, 1, 1)
		assertLoaded(g, must(f.LoadHistoryWithoutPositions(t.Context(), "a", 2, 2)))
		g.Status = store.Finished
		g = must(f.Commit(t.Context(), store.Change{Game: g}))
		assertErrorIs(t, f.CompactHistory(t.Context(), g), nil)
		assertLoaded(g, nil)
	})
}

func TestFinishedGameKeepsOnlyItsLastKeys(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		last := newMoveChange(f.commitMoves(f.createGame("a"), slices.Repeat([]int{1}, 40)...), 1)
		last.Game.Status = store.Finished
		assertErrorIs(t, f.CompactHistory(t.Context(), must(f.Commit(t.Context(), last))), nil)
		assertEqual(t, f.countRows("move_keys"), 32)
		assertErrorIs(t, errorOf(f.Commit(t.Context(), last)), store.ErrAlreadyCommitted)
	})
}

func newRewindFunc(accept func(position string) bool) store.RewindFunc {
	return func(g store.Game, position []byte) (store.Game, error) {
		if !accept(string(position)) {
			return g, errors.New("bad position")
		}
		g.Snapshot = position
		return g, nil
	}
}

func TestCorruptGameIsQuarantinedUnchangedAndRepaired(t *testing.T) {
	for _, column := range []string{"snapshot", "state"} {
		t.Run(column, func(t *testing.T) {
			runOnEachDatabase(t, func(t *testing.T, f fixture) {
				ctx := t.Context()
				g, other := f.commitMoves(f.createGame("a"), 0, 0), f.createGame("b")
				f.execSQL(fmt.Sprintf(`UPDATE games SET %s = $1 WHERE id = 'a'`, column), []byte("bad"))
				assertErrorIs(t, errorOf(f.LoadGame(ctx, "a")), store.ErrCorrupt)
				assertErrorIs(t, errorOf(f.Commit(ctx, newMoveChange(g, 0))), store.ErrCorrupt)
				assertEqual(t, f.countRows(fmt.Sprintf(`games WHERE LENGTH(%s) = 3`, column)), 1)
				assertEqual(t, collectIDs(f.SearchGames(ctx, store.Filter{IsQuarantinedOnly: true}, 9)), []string{"a"})
				assertEqual(t, must(f.CountQuarantined(ctx)), 1)
				f.commitMoves(other, 0)

				assertErrorIs(t, errorOf(f.Repair(ctx, "a", newRewindFunc(func(string) bool { return false }))), store.ErrCorrupt)
				assertEqual(t, must(f.Repair(ctx, "a", newRewindFunc(func(string) bool { return true }))), 0)
				repaired := must(f.LoadGame(ctx, "a"))
				assertEqual(t, [][]byte{repaired.Snapshot, repaired.TableState}, [][]byte{g.Snapshot, g.TableState})
				f.commitMoves(repaired, 0)
			})
		})
	}
}

func TestRepairRevertsToLastValidPositionAndKeepsHistory(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		f.commitMoves(f.createGame("a"), 1, 1, 2, 2)
		rewindToSecond := newRewindFunc(func(position string) bool { return position <= `{"position":2}` })
		assertErrorIs(t, errorOf(f.Repair(ctx, "a", rewindToSecond)), store.ErrNotQuarantined)
		assertErrorIs(t, f.Quarantine(ctx, "a", "it fails the check"), nil)
		assertEqual(t, must(f.Repair(ctx, "a", rewindToSecond)), 2)
		archive := must(f.ExportGame(ctx, "a"))
		assertEqual(t, archive.History.Len(), 5)
		assertEqual(t, []string{string(archive.Game.Snapshot), string(storetest.ListEntries(archive)[4].Position)}, slices.Repeat([]string{`{"position":2}`}, 2))
	})
}

func TestExportDetectsCorruptHistory(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		for i, corruptingQuery := range []string{
			`DELETE FROM history WHERE last_seq = 1`,
			`DELETE FROM history WHERE last_seq = 2`,
			`DELETE FROM history WHERE last_seq = 3`,
			`UPDATE history SET positions = log`,
		} {
			g := f.commitMoves(f.createGame(fmt.Sprint(i)), 0, 0, 0)
			f.execSQL(corruptingQuery)
			assertErrorIs(t, errorOf(f.ExportGame(t.Context(), g.ID)), store.ErrCorrupt)
		}
	})
}
