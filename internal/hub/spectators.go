package hub

import (
	"context"

	"arrakis/dune/view"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// filterItems returns the items of forEach for which isIncluded is true.
func filterItems[T any](forEach forEachFunc[T], isIncluded func(T) bool) forEachFunc[T] {
	return func(visit func(T) error) error {
		return forEach(func(item T) error {
			if !isIncluded(item) {
				return nil
			}
			return visit(item)
		})
	}
}

// sendArray sends the items that newIterator yields for the latest version of a table, as a JSON array.
func sendArray[T any](ctx context.Context, h *Hub, tableID string, sender PartSender, appendJSON func([]byte, T) []byte,
	newIterator func(*cacheEntry, *tableSnapshot) (forEachFunc[T], error),
) (err error) {
	defer recoverPanic(tableID, &err)
	entry := h.cache.acquire(tableID)
	defer h.cache.release(entry)
	version, err := h.cache.getLatestSnapshot(ctx, tableID)
	if err != nil {
		return err
	}
	forEach, err := newIterator(entry, version)
	if err != nil {
		return err
	}
	writer := &partWriter{sender: sender, hasNewContent: true}
	if err := writer.writeArray(forEach, appendJSON); err != nil {
		return err
	}
	return writer.sendRemainder()
}

// SendSpectatorChat sends the spectators' chat of a table that is over, as an array of [table.ChatMessage].
func (h *Hub) SendSpectatorChat(ctx context.Context, tableID string, sender PartSender) error {
	return sendArray(ctx, h, tableID, sender, appendMessageJSON, func(entry *cacheEntry, version *tableSnapshot) (forEachFunc[*store.ChatMessage], error) {
		if !version.Status.IsOver() {
			return nil, apierror.Forbidden.Errorf("The spectators' chat opens to everyone when the game is over.")
		}
		return filterItems(h.newChatIterator(ctx, entry, version, 0, -1), func(message *store.ChatMessage) bool {
			return table.Audience(message.Audience) == table.Spectators
		}), nil
	})
}

// SendCasterLog sends the log of the turns that a caster may see, secrets included, as an array of [tableview.LogLine].
func (h *Hub) SendCasterLog(ctx context.Context, tableID string, sender PartSender) error {
	return sendArray(ctx, h, tableID, sender, appendLogLineJSON, func(entry *cacheEntry, version *tableSnapshot) (forEachFunc[*tableview.LogLine], error) {
		casterTurn, err := version.GetCasterTurn()
		lines := h.newLogIterator(ctx, entry, version, 0, tableview.Viewer{SeesAll: true})
		return filterItems(lines, func(line *tableview.LogLine) bool { return line.Turn <= casterTurn }), err
	})
}

// GetCasterView returns the game after moveNumber with every secret shown, if a caster may see its turn. For the move
// that ends the last such turn, it returns the game before that move.
func (h *Hub) GetCasterView(ctx context.Context, tableID string, moveNumber int) (*view.View, error) {
	version, err := h.cache.getLatestSnapshot(ctx, tableID)
	if err != nil {
		return nil, err
	}
	casterTurn, err := version.GetCasterTurn()
	if err != nil {
		return nil, err
	}
	position, err := h.loadReplayPosition(ctx, version, moveNumber)
	if err == nil && position.Turn > casterTurn && moveNumber > 0 {
		position, err = h.loadReplayPosition(ctx, version, moveNumber-1)
	}
	if err != nil {
		return nil, err
	}
	if position.Turn > casterTurn {
		return nil, apierror.Forbidden.Errorf("The caster's view has not reached that move.")
	}
	return tableview.Viewer{SeesAll: true}.BuildGameView(position), nil
}
