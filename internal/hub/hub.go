// Package hub runs the tables in a store: it caches them, commits their transitions, fires their timers, runs
// their bots, delivers their notifications and streams updates to subscribers.
//
// The database is the source of truth. A command is applied to the cached version, committed by compare-and-swap,
// and only then published, so any number of hubs can share one database.
package hub

import (
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Config holds the optional dependencies of a Hub.
type Config struct {
	Notifier Notifier
	NewBot   func(options table.BotOptions, seed uint64) Bot
	// NewSeed returns the seed of each random source. By default it is cryptographic.
	NewSeed func() [32]byte
	// BotPlanTime is the time to which a bot with a human ally pads each simulation of its turn. The other seats wait for
	// it, and its own duration would show them whether the allies have an agreement.
	BotPlanTime time.Duration
}

// Hub serves every table in a store. It is safe for concurrent use.
type Hub struct {
	store  *store.Store
	config Config
	cache  *cache
	tasks  *taskGroup
	bots   *botRunner

	// These bound the concurrent requests that read a large part of a game, which takes megabytes.
	exportSemaphore, longReadSemaphore, replaySemaphore *semaphore.Weighted
}

const (
	pollInterval = time.Second
	// wakeGracePeriod gives the node that scheduled a wake time the first chance to act on it.
	wakeGracePeriod = time.Second
	// wakeLeaseDuration is how long a node reserves an overdue table. It is also the timeout of background queries, because
	// an unresponsive database would otherwise stop the polling loop.
	wakeLeaseDuration = 10 * time.Second
	wakeBatchSize     = 256
)

// New returns a hub. Call Run for it to see other nodes' commits and to take over their timers.
func New(s *store.Store, config Config) *Hub {
	if config.NewSeed == nil {
		config.NewSeed = newRandomSeed
	}
	if config.NewBot == nil {
		config.NewBot = newDefaultBot
	}
	coreCount := int64(runtime.GOMAXPROCS(0))
	halfCoreCount := max(1, coreCount/2)
	h := &Hub{
		store: s, config: config, tasks: newTaskGroup(),
		exportSemaphore: semaphore.NewWeighted(1), longReadSemaphore: semaphore.NewWeighted(halfCoreCount), replaySemaphore: semaphore.NewWeighted(coreCount),
	}
	h.cache = newCache(s, h.applyTickAsync)
	h.bots = newBotRunner(&h.config, h.tasks, halfCoreCount)
	return h
}

func newRandomSeed() (seed [32]byte) {
	_, _ = cryptorand.Read(seed[:]) // never fails
	return seed
}

func (c *Config) newRandom() *rand.Rand  { return rand.New(rand.NewChaCha8(c.NewSeed())) }
func (c *Config) newChance() game.Chance { return game.Dice(rand.NewChaCha8(c.NewSeed())) }

// Run synchronizes the hub with the database until ctx is canceled. Then it ends every subscription, and waits
// for the background tasks.
func (h *Hub) Run(ctx context.Context) {
	resyncRequests := make(chan struct{}, 1)
	h.tasks.start(func(ctx context.Context) {
		h.store.Watch(ctx, func(storedVersion store.GameVersion) {
			if storedVersion.ID != "" {
				h.cache.observeStoredVersion(storedVersion)
				return
			}
			select {
			case resyncRequests <- struct{}{}:
			default:
			}
		})
	})
	h.tasks.start(func(ctx context.Context) {
		logFailure(ctx, "could not add the results of older games", "", AddMissingResults(ctx, h.store))
	})
	h.renewHeartbeat(ctx)
	pollTicks := time.Tick(pollInterval)
	for {
		select {
		case <-pollTicks:
			h.renewHeartbeat(ctx)
			h.wakeOverdueTables(ctx)
		case <-resyncRequests:
			logFailure(ctx, "could not compare tables with the database", "", h.cache.evictIdleAndRefreshVersions(ctx))
		case <-ctx.Done():
			h.tasks.stop()
			for _, entry := range h.cache.listEntries() {
				entry.subscribers.notifyAll()
			}
			h.tasks.wait()
			return
		}
	}
}

// renewHeartbeat records that this node is serving. After an outage it makes cached tables reload their postponed timers.
func (h *Hub) renewHeartbeat(ctx context.Context) {
	queryCtx, cancel := context.WithTimeout(ctx, wakeLeaseDuration)
	defer cancel()
	lastOutageEnd, err := h.store.RenewHeartbeat(queryCtx)
	logFailure(ctx, "could not renew the heartbeat", "", err)
	for _, entry := range h.cache.listEntries() {
		entry.invalidateIfPredatesOutage(lastOutageEnd)
	}
}

func (h *Hub) wakeOverdueTables(ctx context.Context) {
	queryCtx, cancel := context.WithTimeout(ctx, wakeLeaseDuration)
	defer cancel()
	tableIDs, err := h.store.LeaseDueGames(queryCtx, h.store.Now().Add(-wakeGracePeriod), wakeLeaseDuration, wakeBatchSize)
	logFailure(ctx, "could not look for overdue tables", "", err)
	for _, tableID := range tableIDs {
		h.applyTickAsync(tableID)
	}
}

// applyTickAsync applies a Tick in the background. If that fails, the polling loop of some node retries it.
func (h *Hub) applyTickAsync(tableID string) {
	h.tasks.start(func(ctx context.Context) {
		tickCtx, cancel := context.WithTimeout(ctx, wakeLeaseDuration)
		defer cancel()
		if err := h.Execute(tickCtx, Request{TableID: tableID}, table.Tick{}); !isRejection(err) {
			logFailure(ctx, "could not advance a table", tableID, err)
		}
	})
}

// Stats holds a hub's gauges.
type Stats struct {
	CachedTableCount   int // tables in memory
	ReferenceCount     int // requests and subscriptions in progress
	PendingSearchCount int // bot searches that are running or queued
}

// Stats returns the current gauges.
func (h *Hub) Stats() Stats {
	tableCount, referenceCount := h.cache.countUsage()
	return Stats{CachedTableCount: tableCount, ReferenceCount: referenceCount, PendingSearchCount: int(h.bots.pendingSearchCount.Load())}
}
