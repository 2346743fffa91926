package hub

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

const tableIDLength = 16

// CreateTable applies command, which must initialize the zero table, under a new ID, and returns that ID.
func (h *Hub) CreateTable(ctx context.Context, request Request, command table.Command) (string, error) {
	request.TableID = formatTableID(store.NewToken())
	if request.IdempotencyKey != "" {
		request.TableID = deriveTableID(request.scopedIdempotencyKey())
		request.IdempotencyKey = "create\x00" + request.IdempotencyKey // distinct from the keys of commands at the new table
	}
	if err := h.insertTable(ctx, request, command); err != nil {
		return "", err
	}
	return request.TableID, nil
}

// CreateRematch returns the ID of the table that follows a finished one, with the same settings and players.
// The first sender becomes its host. If that table does not exist yet, authorizeCreation can reject it.
func (h *Hub) CreateRematch(ctx context.Context, request Request, authorizeCreation func() error) (string, error) {
	previous, err := h.cache.getLatestSnapshot(ctx, request.TableID)
	if err != nil {
		return "", err
	}
	command, err := table.NewRematchCommand(&previous.State, request.Credential)
	if err != nil {
		return "", err
	}
	rematchID := deriveTableID("rematch " + request.TableID)
	_, err = h.store.LoadSummary(ctx, rematchID)
	if errors.Is(err, store.ErrNotFound) {
		err = authorizeCreation()
	}
	if err != nil {
		return "", err
	}
	if err := h.insertTable(ctx, Request{TableID: rematchID, Credential: request.Credential}, command); err != nil {
		return "", err
	}
	if previous.RematchID == rematchID {
		return rematchID, nil
	}
	return rematchID, h.Execute(ctx, request, table.LinkRematch{TableID: rematchID})
}

// insertTable applies command to the zero table and stores the result, unless request.TableID exists.
func (h *Hub) insertTable(ctx context.Context, request Request, command table.Command) error {
	entry := h.cache.acquire(request.TableID)
	defer h.cache.release(entry)
	entry.mu.Lock()
	defer entry.mu.Unlock()
	for range maxCommitAttempts {
		base := newEmptySnapshot(request.TableID)
		next, effects, err := h.applyCommand(ctx, entry, base, request, command)
		if err != nil {
			return err
		}
		if err := h.commitTransition(ctx, entry, base, &next, &effects, request); !errors.Is(err, store.ErrConflict) {
			return err
		}
		if _, err := h.cache.getSnapshotForCommand(ctx, entry); err == nil {
			// The ID exists, so the request is a repeat. Otherwise the conflict was on the invitation code.
			return mapIdempotencyError(h.store.CheckIdempotencyKey(ctx, request.TableID, request.scopedIdempotencyKey(), request.Fingerprint))
		}
	}
	return apierror.Unavailable.Errorf("No table code is free. Try again.")
}

func newEmptySnapshot(tableID string) *tableSnapshot {
	return &tableSnapshot{row: store.Game{Summary: store.Summary{ID: tableID, Code: newInvitationCode()}}}
}

// deriveTableID hashes secret to an ID, so that a repeated request finds the same table.
func deriveTableID(secret string) string {
	return formatTableID(strings.NewReplacer("-", "", "_", "").Replace(string(store.HashToken(secret))))
}

func formatTableID(token string) string { return strings.ToLower(token[:tableIDLength]) }

// newInvitationCode returns six random characters. It omits the vowels, which form words and resemble digits.
func newInvitationCode() string {
	const alphabet = "BCDFGHJKMNPQRSTVWXZ23456789"
	code := make([]byte, 6)
	_, _ = rand.Read(code) // never fails
	for i, randomByte := range code {
		code[i] = alphabet[int(randomByte)%len(alphabet)]
	}
	return string(code)
}
