package hub

import "context"

// CountFinishedGameEntries returns the length of a game's history. It refuses a game that is not over.
func (h *Hub) CountFinishedGameEntries(ctx context.Context, tableID string) (int, error) {
	version, err := h.getFinishedGameSnapshot(ctx, tableID)
	if err != nil {
		return 0, err
	}
	return version.row.EntryCount, nil
}
