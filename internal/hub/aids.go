package hub

import (
	"context"

	"arrakis/analysis"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// GetPerspective returns the game as the sender knows it, from which every aid is computed. It returns an error unless
// the table gives the sender aids.
func (h *Hub) GetPerspective(ctx context.Context, request Request) (*analysis.Perspective, error) {
	return queryTable(ctx, h, request, func(t *table.Table, credential store.TokenHash) (*analysis.Perspective, error) {
		viewer, err := t.AuthorizeAids(credential)
		if err != nil {
			return nil, err
		}
		return analysis.NewPerspective(t.Game, viewer), nil
	})
}
