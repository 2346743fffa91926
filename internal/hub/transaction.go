package hub

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Request identifies a table and the sender of a command or query.
type Request struct {
	TableID    string
	Credential store.TokenHash     // of the sender's profile, or else of its device or API token
	Address    table.AddressDigest // of the sender, so that a mute follows it to a new cookie
	// Device tells apart the devices of a sender that is a profile.
	Device store.TokenHash
	// IdempotencyKey, if set, makes a command take effect once however often it is sent.
	IdempotencyKey string
	// Fingerprint identifies the route and the body. A repeated IdempotencyKey with another Fingerprint is rejected.
	Fingerprint string
}

// scopedIdempotencyKey returns the idempotency key scoped to the sender, or "" if there is none.
func (r Request) scopedIdempotencyKey() string {
	if r.IdempotencyKey == "" {
		return ""
	}
	return string(r.Credential) + r.IdempotencyKey
}

// mapIdempotencyError maps the store's error for a committed key to the result of the request that repeated it.
func mapIdempotencyError(err error) error {
	switch {
	case errors.Is(err, store.ErrAlreadyCommitted):
		return nil
	case errors.Is(err, store.ErrIdempotencyKeyReused):
		return apierror.Invalid.Errorf("This Idempotency-Key was used for a request with another route or body. Nothing was done: send a new key.")
	}
	return err
}

const (
	maxCommitAttempts = 16
	commitTimeout     = 30 * time.Second
)

// Execute applies command and all automatic play after it, and returns once the result is stored.
func (h *Hub) Execute(ctx context.Context, request Request, command table.Command) error {
	_, err := h.runTransaction(ctx, request, command)
	return err
}

// runTransaction is Execute, and also returns the effects. It retries when another node commits first.
func (h *Hub) runTransaction(ctx context.Context, request Request, command table.Command) (_ table.Effects, err error) {
	defer recoverPanic(request.TableID, &err)
	entry := h.cache.acquire(request.TableID)
	defer h.cache.release(entry)
	entry.mu.Lock()
	defer entry.mu.Unlock()
	for range maxCommitAttempts {
		base, err := h.cache.getSnapshotForCommand(ctx, entry)
		if err != nil {
			return table.Effects{}, err
		}
		next, effects, rejection := h.applyCommand(ctx, entry, base, request, command)
		if rejection == nil {
			if err := h.commitTransition(ctx, entry, base, &next, &effects, request); !errors.Is(err, store.ErrConflict) {
				return effects, toUserError(err)
			}
			continue
		}
		// The rejection is final unless the request is a repeat, or base was stale.
		if request.IdempotencyKey != "" {
			if err := h.store.CheckIdempotencyKey(ctx, request.TableID, request.scopedIdempotencyKey(), request.Fingerprint); err != nil {
				return table.Effects{}, mapIdempotencyError(err)
			}
		}
		if err := h.cache.refreshStoredVersion(ctx, entry); err != nil {
			return table.Effects{}, err
		}
		if entry.getSnapshotIfFresh() == base {
			return table.Effects{}, rejection
		}
	}
	return table.Effects{}, apierror.Unavailable.Errorf("The table is busy. Try again.")
}

// applyCommand runs the state machine on base with this hub's clock, chance and bots, and logs its diagnostics.
func (h *Hub) applyCommand(ctx context.Context, entry *cacheEntry, base *tableSnapshot, request Request, command table.Command) (table.Table, table.Effects, error) {
	env := table.Environment{
		TableID:                 entry.tableID,
		Now:                     h.store.Now().UTC(),
		Random:                  h.config.newRandom(),
		NewChance:               h.config.newChance,
		Bots:                    tableBots{ctx: ctx, runner: h.bots, entry: entry},
		LoadPosition:            func(moveNumber int) (table.Position, error) { return h.loadPosition(ctx, base, moveNumber) },
		LoadSeatDefaults:        func(id store.ProfileID) (table.SeatDefaults, error) { return h.loadSeatDefaults(ctx, id) },
		LoadContact:             func(id store.ProfileID) (table.Contact, error) { return LoadContact(ctx, h.store, id) },
		SenderDevice:            request.Device,
		SenderAddress:           request.Address,
		CanNotify:               h.config.Notifier != nil,
		StoredHistoryEntryCount: base.row.EntryCount,
		StoredChatMessageCount:  base.row.MessageCount,
	}
	next, effects, err := table.Apply(&base.Table, &env, request.Credential, command)
	for _, diagnostic := range effects.Diagnostics {
		slog.LogAttrs(ctx, diagnostic.Level, diagnostic.Message, slog.String("table", entry.tableID), diagnostic.Detail)
	}
	return next, effects, err
}

// commitTransition stores next in place of base, publishes it and starts its effects. It ignores the cancellation
// of ctx. The caller holds entry.mu.
func (h *Hub) commitTransition(ctx context.Context, entry *cacheEntry, base *tableSnapshot, next *table.Table, effects *table.Effects, request Request) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	documents := documentArenaPool.Get().(*documentArena)
	defer documentArenaPool.Put(documents)
	change := encodeChange(documents, base, next, effects)
	setResultReplacement(&change, base, next)
	change.IdempotencyKey, change.RequestFingerprint = request.scopedIdempotencyKey(), request.Fingerprint
	row, err := h.store.Commit(ctx, change)
	if errors.Is(err, store.ErrAlreadyCommitted) || errors.Is(err, store.ErrIdempotencyKeyReused) {
		return mapIdempotencyError(err)
	}
	if err != nil {
		entry.invalidate() // the commit may have succeeded despite err
		return err
	}

	version := &tableSnapshot{Table: *next, row: stripDocuments(row), recentMessages: change.NewChatMessages}
	for i := range effects.HistoryEntries {
		version.recentLogs = append(version.recentLogs, effects.HistoryEntries[i].Log)
	}
	entry.snapshot.Store(version)
	entry.signalChange()
	entry.setTimer(effects.WakeAt, h.store.Now())
	for _, search := range effects.BotSearchRequests {
		h.bots.startSearch(entry, next.Game, search)
	}
	for _, delivery := range effects.Deliveries {
		h.sendNotificationAsync(delivery)
	}
	return nil
}
