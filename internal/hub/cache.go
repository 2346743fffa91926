package hub

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"arrakis/dune/codec"
	"arrakis/internal/store"
)

// idleTimeout is how long an unused table stays in memory.
const idleTimeout = time.Minute

// cache holds the tables that this node is using.
type cache struct {
	store   *store.Store
	onTimer func(tableID string)

	mu      sync.Mutex
	entries map[string]*cacheEntry
}

func newCache(s *store.Store, onTimer func(tableID string)) *cache {
	return &cache{store: s, onTimer: onTimer, entries: map[string]*cacheEntry{}}
}

// acquire returns the entry of tableID, which stays in the cache until release is called.
func (c *cache) acquire(tableID string) *cacheEntry {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := c.entries[tableID]
	if entry == nil {
		entry = newCacheEntry(tableID, c.onTimer)
		c.entries[tableID] = entry
	}
	entry.referenceCount++
	return entry
}

func (c *cache) release(entry *cacheEntry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry.referenceCount--
	entry.lastUsedAt = time.Now()
	c.removeIfUnused(entry)
}

// removeIfUnused removes an entry that has no references, no version and no pending timer. Keeping the timer makes
// a timeout equally punctual whether or not someone has secretly used the table. The caller holds c.mu.
func (c *cache) removeIfUnused(entry *cacheEntry) {
	if entry.referenceCount == 0 && entry.snapshot.Load() == nil && entry.timerUnixNano.Load() < time.Now().UnixNano() {
		entry.timer.Stop()
		delete(c.entries, entry.tableID)
	}
}

func (c *cache) listEntries() []*cacheEntry {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Values(c.entries))
}

func (c *cache) countUsage() (tableCount, referenceCount int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, entry := range c.entries {
		if entry.referenceCount > 0 || entry.snapshot.Load() != nil {
			tableCount++
		}
		referenceCount += entry.referenceCount
	}
	return tableCount, referenceCount
}

// observeStoredVersion handles the database's notification of a commit.
func (c *cache) observeStoredVersion(storedVersion store.GameVersion) {
	c.mu.Lock()
	entry := c.entries[storedVersion.ID]
	c.mu.Unlock()
	if entry != nil {
		entry.observeStoredVersion(storedVersion)
	}
}

// evictIdleAndRefreshVersions evicts idle tables, and compares the others with the database in case a notification was lost.
func (c *cache) evictIdleAndRefreshVersions(ctx context.Context) error {
	activeEntries := c.evictIdleEntries()
	ctx, cancel := context.WithTimeout(ctx, wakeLeaseDuration)
	defer cancel()
	storedVersions, err := c.store.LoadVersions(ctx, slices.Collect(maps.Keys(activeEntries)))
	if err != nil {
		return err
	}
	for tableID, entry := range activeEntries {
		entry.observeStoredVersion(storedVersions[tableID])
	}
	return nil
}

// evictIdleEntries returns the entries that are not idle, by table ID.
func (c *cache) evictIdleEntries() map[string]*cacheEntry {
	c.mu.Lock()
	defer c.mu.Unlock()
	activeEntries := map[string]*cacheEntry{}
	for tableID, entry := range c.entries {
		if entry.referenceCount > 0 || time.Since(entry.lastUsedAt) <= idleTimeout {
			activeEntries[tableID] = entry
			continue
		}
		entry.snapshot.Store(nil)
		entry.botSearches.Clear()
		c.removeIfUnused(entry)
	}
	return activeEntries
}

// refreshStoredVersion asks the database whether another node has changed the table of entry. It asks even if entry
// has no fresh snapshot, because a load that is in progress may have started before the latest commit.
func (c *cache) refreshStoredVersion(ctx context.Context, entry *cacheEntry) error {
	storedVersions, err := c.store.LoadVersions(ctx, []string{entry.tableID})
	if err != nil {
		return err
	}
	entry.observeStoredVersion(storedVersions[entry.tableID])
	return nil
}

// getOrLoadSnapshot returns the newest version that this node has been notified of.
func (c *cache) getOrLoadSnapshot(ctx context.Context, entry *cacheEntry) (*tableSnapshot, error) {
	if version := entry.getSnapshotIfFresh(); version != nil {
		return version, nil
	}
	entry.mu.Lock()
	defer entry.mu.Unlock()
	_, _ = c.store.SyncOutages(ctx) // a table stays readable while writes fail; renewHeartbeat logs the error
	return c.loadIfStale(ctx, entry)
}

// getLatestSnapshot returns the version that the database has now.
func (c *cache) getLatestSnapshot(ctx context.Context, tableID string) (*tableSnapshot, error) {
	entry := c.acquire(tableID)
	defer c.release(entry)
	if err := c.refreshStoredVersion(ctx, entry); err != nil {
		return nil, err
	}
	return c.getOrLoadSnapshot(ctx, entry)
}

// getSnapshotForCommand returns the version to apply a command to, whose timers exclude every outage until now.
// The caller holds entry.mu.
func (c *cache) getSnapshotForCommand(ctx context.Context, entry *cacheEntry) (*tableSnapshot, error) {
	if _, err := c.loadIfStale(ctx, entry); err != nil { // first, because an outage may stall it
		return nil, err
	}
	lastOutageEnd, err := c.store.SyncOutages(ctx)
	if err != nil {
		return nil, err
	}
	entry.invalidateIfPredatesOutage(lastOutageEnd)
	return c.loadIfStale(ctx, entry)
}

// loadIfStale returns the cached version, or reads a newer one from the store. The caller holds entry.mu.
func (c *cache) loadIfStale(ctx context.Context, entry *cacheEntry) (*tableSnapshot, error) {
	if version := entry.getSnapshotIfFresh(); version != nil {
		return version, nil
	}
	version, err := c.loadSnapshot(ctx, entry)
	entry.snapshot.Store(version)
	return version, toUserError(err)
}

// loadSnapshot reads a table from the store, with its latest history entries if another node has changed it.
// It quarantines a table that fails validation. The caller holds entry.mu.
func (c *cache) loadSnapshot(ctx context.Context, entry *cacheEntry) (*tableSnapshot, error) {
	tableID := entry.tableID
	var row store.Game
	var recentEntries []store.HistoryEntry
	var err error
	if entry.snapshot.Load() != nil {
		entry.saveCache = cmp.Or(entry.saveCache, new(codec.DecodeCache))
		row, recentEntries, err = c.store.LoadWithLatestEvents(ctx, tableID)
	} else {
		row, err = c.store.LoadGame(ctx, tableID)
	}
	if err != nil {
		return nil, err
	}
	version, err := decodeRowWithCache(row, entry.saveCache)
	if err != nil {
		// err may quote a secret, so it is not logged. `arrakis verify` shows it.
		logFailure(ctx, "could not set a table aside", tableID, c.store.Quarantine(ctx, tableID, "its position or table state fails the check"))
		return nil, store.ErrCorrupt
	}
	version.recentLogs, _ = decodeEntryLogs(recentEntries) // after an error, subscribers read the history and report it
	return version, nil
}
