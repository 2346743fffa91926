package hub

import (
	"context"

	"arrakis/internal/table"
)

// CreateArrangedTable creates the table that key identifies, unless it exists, and returns its ID. The ID grants access
// to a private table and is a hash of key, so key must contain a secret.
func (h *Hub) CreateArrangedTable(ctx context.Context, key string, command table.CreateArrangedTable) (string, error) {
	tableID := DeriveArrangedTableID(key)
	return tableID, h.insertTable(ctx, Request{TableID: tableID}, command)
}

// DeriveArrangedTableID returns the ID that CreateArrangedTable gives the table of key.
func DeriveArrangedTableID(key string) string { return deriveTableID("arranged " + key) }
