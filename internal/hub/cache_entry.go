package hub

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"arrakis/dune/codec"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// tableSnapshot is a table as one commit stored it. It is immutable.
type tableSnapshot struct {
	table.Table
	row store.Game // without its documents

	// The end of the log and of the chat, if they are in memory, so that subscribers need not query them.
	recentLogs     []table.EntryLog
	recentMessages []store.ChatMessage
}

// cacheEntry holds this node's state for one table.
type cacheEntry struct {
	tableID string
	mu      sync.Mutex // held to load or change the table
	// saveCache is nil until another node has changed the table. It is guarded by mu.
	saveCache *codec.DecodeCache

	snapshot             atomic.Pointer[tableSnapshot] // nil if not loaded
	latestStorageVersion atomic.Int64                  // the highest that the database has reported
	changeSignal         atomic.Pointer[chan struct{}]

	timer         *time.Timer
	timerUnixNano atomic.Int64 // when timer fires, or 0

	longReadMu  sync.Mutex // see throttleRead
	subscribers subscriberSet
	botSearches sync.Map // catalog.Faction to *botSearch

	// Guarded by cache.mu.
	referenceCount int
	lastUsedAt     time.Time
}

func newCacheEntry(tableID string, onTimer func(tableID string)) *cacheEntry {
	entry := &cacheEntry{tableID: tableID, timer: time.AfterFunc(math.MaxInt64, func() { onTimer(tableID) })}
	entry.changeSignal.Store(new(make(chan struct{})))
	return entry
}

// setTimer makes the timer fire at wakeAt, or stops it if wakeAt is zero. now is the database's time.
func (e *cacheEntry) setTimer(wakeAt, now time.Time) {
	e.timer.Stop()
	e.timerUnixNano.Store(0)
	if !wakeAt.IsZero() {
		delay := wakeAt.Sub(now)
		e.timerUnixNano.Store(time.Now().Add(delay).UnixNano())
		e.timer.Reset(delay)
	}
}

// getChangeChannel returns a channel that is closed when the table may have changed.
func (e *cacheEntry) getChangeChannel() <-chan struct{} { return *e.changeSignal.Load() }

func (e *cacheEntry) signalChange() {
	close(*e.changeSignal.Swap(new(make(chan struct{}))))
	e.subscribers.notifyAll()
}

// observeStoredVersion records the table's version in the database, which is zero if the table is deleted or quarantined.
func (e *cacheEntry) observeStoredVersion(storedVersion store.GameVersion) {
	if storedVersion.ID == "" {
		e.invalidate()
		return
	}
	for known := e.latestStorageVersion.Load(); storedVersion.Version > known; known = e.latestStorageVersion.Load() {
		if e.latestStorageVersion.CompareAndSwap(known, storedVersion.Version) {
			e.signalChange()
		}
	}
}

func (e *cacheEntry) invalidate() {
	e.snapshot.Store(nil)
	e.latestStorageVersion.Store(0)
	e.signalChange()
}

// invalidateIfPredatesOutage drops the cached version if its timers do not yet exclude the outage that ended at outageEnd.
func (e *cacheEntry) invalidateIfPredatesOutage(outageEnd time.Time) {
	version := e.snapshot.Load()
	if version != nil && outageEnd.After(version.row.Updated) && outageEnd.After(version.row.LastOutageEnd) {
		e.invalidate()
	}
}

// getSnapshotIfFresh returns the cached version, or nil if there is none or the database has reported a newer one.
func (e *cacheEntry) getSnapshotIfFresh() *tableSnapshot {
	if version := e.snapshot.Load(); version != nil && version.row.Version >= e.latestStorageVersion.Load() {
		return version
	}
	return nil
}
