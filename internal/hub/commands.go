package hub

import (
	"context"
	"errors"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// maxReactionWait bounds how long PlayMove waits for reaction delays to end.
const maxReactionWait = 12 * time.Second

// PlayMove executes command. If only a reaction delay blocks the move, it retries when the table changes.
func (h *Hub) PlayMove(ctx context.Context, request Request, command table.PlayMove) error {
	entry := h.cache.acquire(request.TableID)
	defer h.cache.release(entry)
	timeout := time.After(maxReactionWait)
	for {
		changed := entry.getChangeChannel()
		err := h.Execute(ctx, request, command)
		if !errors.As(err, new(table.ReactionDelayError)) {
			return err
		}
		select {
		case <-changed:
		case <-timeout:
			return err
		case <-ctx.Done():
			return err
		}
	}
}

// CreateSecret returns a new link secret or API token for the sender's seat. Only its hash is stored.
func (h *Hub) CreateSecret(ctx context.Context, request Request, kind table.SecretRequest) (string, error) {
	secret := store.NewToken()
	request.IdempotencyKey = "" // a repeat must store the secret that it returns
	return secret, h.Execute(ctx, request, table.SetSecretHash{SecretRequest: kind, Hash: store.HashToken(secret)})
}

// ReportProblem stores a report for the operator, with the current position, which the sender does not see.
func (h *Hub) ReportProblem(ctx context.Context, request Request, command table.ReportProblem) error {
	request.IdempotencyKey = "" // a repeat would have no effects
	effects, err := h.runTransaction(ctx, request, command)
	if err != nil {
		return err
	}
	return toUserError(h.store.Reports().Add(ctx, store.Report{Game: request.TableID, Seat: effects.Report.SeatIndex, Text: effects.Report.Text}))
}

// ExecuteOperation performs an action of the server's operator.
func (h *Hub) ExecuteOperation(ctx context.Context, tableID string, operation table.Operation) error {
	return h.Execute(ctx, Request{TableID: tableID}, table.NewOperatorCommand(operation))
}

// ReissueSeat performs a [table.ReissueSeat], and returns the secret of its link.
func (h *Hub) ReissueSeat(ctx context.Context, tableID string, seatIndex int) (string, error) {
	secret := store.NewToken()
	return secret, h.ExecuteOperation(ctx, tableID, table.ReissueSeat{SeatIndex: seatIndex, Hash: store.HashToken(secret)})
}
