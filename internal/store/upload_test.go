package store_test

import (
	"testing"

	"arrakis/internal/store"
)

func TestOnlyTheOldestUploadsAreDeleted(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		archive := must(f.ExportGame(ctx, f.commitMoves(f.createGame("played"), 0, 1).ID))
		// The order of import differs from the order of the IDs.
		for i, id := range []string{"imported", store.UploadIDPrefix + "b", store.UploadIDPrefix + "d", store.UploadIDPrefix + "a", store.UploadIDPrefix + "c"} {
			archive.Game.ID = id
			assertErrorIs(t, f.ImportGame(ctx, archive), nil)
			f.execSQL(`UPDATE games SET imported = $2 WHERE id = $1`, id, i+1) // two imports may share a clock tick
		}
		assertErrorIs(t, store.DeleteOldUploads(ctx, f.Store, 4), nil)
		assertEqual(t, len(must(f.ListGameIDs(ctx))), 6)

		assertErrorIs(t, store.DeleteOldUploads(ctx, f.Store, 2), nil)
		assertEqual(t, must(f.ListGameIDs(ctx)), []string{"file-a", "file-c", "imported", "played"})
		assertEqual(t, must(f.ExportGame(ctx, "file-a")).History.Len(), 2)
		assertEqual(t, f.countRows("members"), 4)
	})
}
