package hub

import (
	"context"

	"arrakis/internal/table"
)

// ReplayTableRequest asks for a new table at one move of a finished game.
type ReplayTableRequest struct {
	HostName     string `json:"name" doc:"The host's."`
	MoveNumber   int    `json:"step" doc:"The game starts after this step of the replay."`
	KeepsSecrets bool   `json:"keep_secrets,omitempty" doc:"Keep the secrets as they were. Otherwise they are dealt afresh when the game starts."`
}

// CreateTableFromReplay creates a lobby for a position of the finished game request.TableID, and returns its ID.
// authorizeCreation can reject it.
func (h *Hub) CreateTableFromReplay(ctx context.Context, request Request, options ReplayTableRequest, authorizeCreation func() error) (string, error) {
	source, err := h.getFinishedGameSnapshot(ctx, request.TableID)
	if err != nil {
		return "", err
	}
	position, err := h.loadReplayPosition(ctx, source, options.MoveNumber)
	if err != nil {
		return "", err
	}
	command, err := table.NewReplayTableCommand(options.HostName, source.Settings.RuleSet, position, options.KeepsSecrets)
	if err != nil {
		return "", err
	}
	if err := authorizeCreation(); err != nil {
		return "", err
	}
	return h.CreateTable(ctx, request, command)
}
