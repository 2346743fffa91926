package hub

import (
	"context"

	"arrakis/dune/game"
	"arrakis/dune/view"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// getFinishedGameSnapshot returns a table whose game is over, and so has no secrets left (SECRET-21).
func (h *Hub) getFinishedGameSnapshot(ctx context.Context, tableID string) (*tableSnapshot, error) {
	version, err := h.cache.getLatestSnapshot(ctx, tableID)
	if err != nil {
		return nil, err
	}
	return version, requireFinishedGame(version)
}

func requireFinishedGame(version *tableSnapshot) error {
	if version.Game == nil || !version.Game.Over() {
		return apierror.Forbidden.Errorf("That would show secrets, so it must wait until the game is over.")
	}
	return nil
}

// SendReplayLog sends the whole log of a finished game, as seen from viewpoint, as an array of [tableview.LogLine].
func (h *Hub) SendReplayLog(ctx context.Context, tableID string, viewpoint tableview.Viewpoint, sender PartSender) error {
	return sendArray(ctx, h, tableID, sender, appendLogLineJSON, func(entry *cacheEntry, version *tableSnapshot) (forEachFunc[*tableview.LogLine], error) {
		if err := requireFinishedGame(version); err != nil {
			return nil, err
		}
		viewer, err := viewpoint.Parse(version.Game)
		return h.newLogIterator(ctx, entry, version, 0, viewer), err
	})
}

// GetReplayView returns a finished game as it was after moveNumber, as seen from viewpoint.
func (h *Hub) GetReplayView(ctx context.Context, tableID string, viewpoint tableview.Viewpoint, moveNumber int) (*view.View, error) {
	version, err := h.getFinishedGameSnapshot(ctx, tableID)
	if err != nil {
		return nil, err
	}
	viewer, err := viewpoint.Parse(version.Game)
	if err != nil {
		return nil, err
	}
	position, err := h.loadReplayPosition(ctx, version, moveNumber)
	if err != nil {
		return nil, err
	}
	return viewer.BuildGameView(position), nil
}

// loadReplayPosition is loadPosition for a moveNumber from a request. It bounds the number of concurrent loads.
func (h *Hub) loadReplayPosition(ctx context.Context, version *tableSnapshot, moveNumber int) (*game.Game, error) {
	if err := table.ValidateRange("The step", moveNumber, 0, version.MoveNumber); err != nil {
		return nil, err
	}
	if err := h.replaySemaphore.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer h.replaySemaphore.Release(1)
	position, err := h.loadPosition(ctx, version, moveNumber)
	return position.Game, err
}
