package notify

import (
	"context"
	"errors"
	"time"

	"arrakis/internal/store"
)

var errWebhookDisabled = errors.New("the webhook is disabled because it answered 401, 404 or 410; set --webhook to another address")

// disabledUntil is the deadline of a disabled webhook.
var disabledUntil = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// webhookGate decides when the webhook may be called. Its deadline is in the store, so it holds for every node
// and after a restart. A node makes one request at a time, so that a burst stops at the first 429.
type webhookGate struct {
	store            *store.Store
	deadlineStoreKey string
	slot             chan struct{}
}

func newWebhookGate(s *store.Store, address string) *webhookGate {
	// The address is a secret, so only its hash is stored.
	return &webhookGate{store: s, deadlineStoreKey: "webhook-blocked-" + string(store.HashToken(address)), slot: make(chan struct{}, 1)}
}

// acquireSlot waits up to timeout for the request in progress, and reports whether the caller now holds the slot.
func (g *webhookGate) acquireSlot(ctx context.Context, timeout time.Duration) bool {
	select {
	case g.slot <- struct{}{}:
		return true
	case <-time.After(timeout):
	case <-ctx.Done():
	}
	return false
}

func (g *webhookGate) releaseSlot() { <-g.slot }

// getDelay returns the time until the next request is allowed, or errWebhookDisabled.
func (g *webhookGate) getDelay(ctx context.Context) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	deadline, err := g.store.LoadSharedDeadline(ctx, g.deadlineStoreKey)
	if deadline.Equal(disabledUntil) {
		return 0, errWebhookDisabled
	}
	return max(0, deadline.Sub(g.store.Now())), err
}

func (g *webhookGate) blockFor(ctx context.Context, delay time.Duration) error {
	return g.blockUntil(ctx, g.store.Now().Add(delay))
}

func (g *webhookGate) blockPermanently(ctx context.Context) error {
	return g.blockUntil(ctx, disabledUntil)
}

// blockUntil stores deadline even if the node is shutting down.
func (g *webhookGate) blockUntil(ctx context.Context, deadline time.Time) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), sendTimeout)
	defer cancel()
	return g.store.ExtendSharedDeadline(ctx, g.deadlineStoreKey, deadline)
}
