package hub

import (
	"context"
	"io"

	"arrakis/internal/store"
)

// The limits that keep anonymous uploads from exhausting memory and disk.
const (
	maxUploadTextBytes = 64 << 20
	// MaxStoredUploads is the number of uploaded games that are kept. A further upload deletes the oldest.
	MaxStoredUploads = 200
)

// UploadGame is ImportGame for an anonymous sender. It shares the exports' limit on concurrency.
func (h *Hub) UploadGame(ctx context.Context, input io.Reader) (tableID string, err error) {
	if err := h.exportSemaphore.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer h.exportSemaphore.Release(1)
	tableID, err = h.ImportGame(ctx, input, maxUploadTextBytes)
	if err != nil {
		return "", err
	}
	return tableID, store.DeleteOldUploads(context.WithoutCancel(ctx), h.store, MaxStoredUploads)
}
