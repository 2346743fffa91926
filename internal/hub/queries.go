package hub

import (
	"context"

	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// maxListLength bounds each list of ListTables.
const maxListLength = 100

// ListTables returns the tables of credential, and the public ones that have not started or have an open seat.
func (h *Hub) ListTables(ctx context.Context, credential store.TokenHash) (tableview.TableLists, error) {
	memberships, err := h.store.ListMemberships(ctx, credential, maxListLength)
	if err != nil {
		return tableview.TableLists{}, err
	}
	advertised, err := h.store.ListPublicGames(ctx, maxListLength)
	return tableview.NewTableLists(memberships, advertised), err
}

// queryTable calls query with the latest version of the requested table and the sender's credential.
func queryTable[T any](ctx context.Context, h *Hub, request Request, query func(*table.Table, store.TokenHash) (T, error)) (T, error) {
	version, err := h.cache.getLatestSnapshot(ctx, request.TableID)
	if err != nil {
		var zero T
		return zero, err
	}
	return query(&version.Table, request.Credential)
}

// ListOptions returns the choices for the next argument of the sender's incomplete move.
func (h *Hub) ListOptions(ctx context.Context, request Request, query table.OptionsQuery) (game.Options, error) {
	return queryTable(ctx, h, request, func(t *table.Table, credential store.TokenHash) (game.Options, error) {
		return table.ListOptions(t, credential, query)
	})
}

// ListMoves returns whole legal moves of the sender.
func (h *Hub) ListMoves(ctx context.Context, request Request, query game.MoveQuery) (game.MovePage, error) {
	return queryTable(ctx, h, request, func(t *table.Table, credential store.TokenHash) (game.MovePage, error) {
		return table.ListMoves(t, credential, query, h.config.newRandom().IntN)
	})
}

// ListDraftOffers returns the actions that the sender can add to its drafted turn.
func (h *Hub) ListDraftOffers(ctx context.Context, request Request) ([]game.Offer, error) {
	return queryTable(ctx, h, request, table.ListDraftOffers)
}

// ListReactions returns the reactions that the sender can use in an order.
func (h *Hub) ListReactions(ctx context.Context, request Request) ([]game.Reaction, error) {
	return queryTable(ctx, h, request, table.ListReactions)
}

// GetHint returns the move that a bot would make in the sender's seat. See [table.GetHint].
func (h *Hub) GetHint(ctx context.Context, request Request) (game.Move, error) {
	entry := h.cache.acquire(request.TableID)
	defer h.cache.release(entry)
	return queryTable(ctx, h, request, func(t *table.Table, credential store.TokenHash) (game.Move, error) {
		return table.GetHint(t, credential, tableBots{ctx: ctx, runner: h.bots, entry: entry})
	})
}
