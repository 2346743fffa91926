package store_test

import (
	"testing"

	"arrakis/internal/store"
)

func TestKeyWithAnotherFingerprintIsRefused(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		stale := f.createGame("a")
		current := must(f.Commit(t.Context(), store.Change{Game: stale, IdempotencyKey: "key", RequestFingerprint: "first"}))
		for _, game := range []store.Game{stale, current} {
			assertErrorIs(t, errorOf(f.Commit(t.Context(), store.Change{Game: game, IdempotencyKey: "key", RequestFingerprint: "first"})), store.ErrAlreadyCommitted)
			assertErrorIs(t, errorOf(f.Commit(t.Context(), store.Change{Game: game, IdempotencyKey: "key", RequestFingerprint: "second"})), store.ErrIdempotencyKeyReused)
		}
		f.execSQL(`UPDATE move_keys SET fingerprint = 0`) // as the migration leaves a key of release 1.0
		assertErrorIs(t, f.CheckIdempotencyKey(t.Context(), "a", "key", "second"), store.ErrAlreadyCommitted)
	})
}

func TestOldKeysAreDeleted(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		f.commitMoves(f.createGame("a"), 0, 0)
		f.execSQL(`UPDATE move_keys SET version = version + 998`) // 1,000 and 1,001
		f.execSQL(`UPDATE games SET version = 20999`)
		f.commitMoves(must(f.LoadGame(t.Context(), "a")), 0)
		assertErrorIs(t, f.CheckIdempotencyKey(t.Context(), "a", "key 1", ""), nil)
		assertErrorIs(t, f.CheckIdempotencyKey(t.Context(), "a", "key 2", ""), store.ErrAlreadyCommitted)
	})
}
