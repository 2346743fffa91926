package store

import (
	"context"
	"sync"
	"time"

	"arrakis/internal/store/sqldb"
)

// A GameVersion is the latest version of a game. The zero value means that any game may have changed.
type GameVersion struct {
	ID      string
	Version int64
}

func (h *GameVersion) scanTargets() []any { return []any{&h.ID, &h.Version} }

// resyncInterval limits how long a cached table stays stale after a lost notification.
const resyncInterval = 5 * time.Second

// Watch calls onChange after changes on any node, this one included, until ctx is done. Calls may be concurrent,
// reordered or lost, so every resyncInterval onChange receives the zero GameVersion, and should then
// compare its cache with LoadVersions. onChange must not block.
func (s *Store) Watch(ctx context.Context, onChange func(GameVersion)) {
	s.watchers.Store(&onChange, nil)
	defer s.watchers.Delete(&onChange)
	resyncTicks := time.Tick(resyncInterval)
	for {
		select {
		case <-resyncTicks:
			onChange(GameVersion{})
		case <-ctx.Done():
			return
		}
	}
}

// LoadVersions returns the version of each game in ids that is neither deleted nor quarantined.
func (s *Store) LoadVersions(ctx context.Context, ids []string) (map[string]GameVersion, error) {
	found, err := queryByKeys(ctx, s.db, (*GameVersion).scanTargets, `SELECT id, version FROM games WHERE fault = '' AND id IN`, ids)
	return indexRows(found, func(version GameVersion) string { return version.ID }), err
}

func (s *Store) publishGameVersion(version GameVersion) {
	s.db.Broadcast(sqldb.Notification(version))
	s.watchers.notify(version)
}

// watcherSet is a set of pointers to the callbacks of Watch.
type watcherSet struct{ sync.Map }

func (w *watcherSet) notify(version GameVersion) {
	for onChange := range w.Range {
		(*onChange.(*func(GameVersion)))(version)
	}
}
