package profile

import (
	"context"
	"maps"
	"slices"
	"sync"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

var errIdentityChanged = apierror.Unauthorized.Errorf("This device has signed in or out.")

// An identityWatch is a connection that must end when its device has another identity.
type identityWatch struct {
	profileID ID
	cancel    context.CancelCauseFunc
}

// identityWatchSet holds the watches of this node.
type identityWatchSet struct {
	checkRequests chan struct{} // has an element while dirtyDevices is not empty

	mu              sync.Mutex
	watchesByDevice map[store.TokenHash][]*identityWatch
	dirtyDevices    map[store.TokenHash]bool
}

func newIdentityWatchSet() *identityWatchSet {
	return &identityWatchSet{
		checkRequests: make(chan struct{}, 1), watchesByDevice: map[store.TokenHash][]*identityWatch{}, dirtyDevices: map[store.TokenHash]bool{},
	}
}

// WatchIdentity returns a context that is canceled, with an API error as its cause, when the device of identity signs
// in or out on any node. The watch ends with parent.
func (s *Service) WatchIdentity(parent context.Context, identity Identity) context.Context {
	ctx, cancel := context.WithCancelCause(parent)
	watch := &identityWatch{profileID: identity.ProfileID, cancel: cancel}
	s.watches.addWatch(identity.Device, watch)
	context.AfterFunc(ctx, func() { s.watches.removeWatch(identity.Device, watch) })
	if identity.ProfileID != "" { // it may have signed out since it was identified
		s.watches.markDirty(identity.Device)
	}
	return ctx
}

func (set *identityWatchSet) addWatch(device store.TokenHash, watch *identityWatch) {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.watchesByDevice[device] = append(set.watchesByDevice[device], watch)
}

func (set *identityWatchSet) removeWatch(device store.TokenHash, watch *identityWatch) {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.watchesByDevice[device] = slices.DeleteFunc(set.watchesByDevice[device], func(other *identityWatch) bool { return other == watch })
	if len(set.watchesByDevice[device]) == 0 {
		delete(set.watchesByDevice, device)
	}
}

// markDirty requests a check of device or, if it is empty, of every device that is signed in.
func (set *identityWatchSet) markDirty(device store.TokenHash) {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.dirtyDevices[device] = true
	select {
	case set.checkRequests <- struct{}{}:
	default:
	}
}

// takeDirty returns the watches that need a check, by device.
func (set *identityWatchSet) takeDirty() map[store.TokenHash][]*identityWatch {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.dirtyDevices[""] {
		for device, watches := range set.watchesByDevice {
			if slices.ContainsFunc(watches, func(watch *identityWatch) bool { return watch.profileID != "" }) {
				set.dirtyDevices[device] = true
			}
		}
	}
	dirty := map[store.TokenHash][]*identityWatch{}
	for device := range set.dirtyDevices {
		if watches := set.watchesByDevice[device]; len(watches) > 0 {
			dirty[device] = slices.Clone(watches)
		}
	}
	clear(set.dirtyDevices)
	return dirty
}

// checkWatches cancels the watches whose identity is outdated, until ctx is canceled.
func (s *Service) checkWatches(ctx context.Context) {
	for {
		select {
		case <-s.watches.checkRequests:
			logFailure(ctx, "could not compare devices with the database", s.cancelOutdatedWatches(ctx))
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) cancelOutdatedWatches(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, taskRetryInterval)
	defer cancel()
	dirty := s.watches.takeDirty()
	stored, err := s.profiles.LoadDevices(ctx, slices.Collect(maps.Keys(dirty)))
	if err != nil {
		return err
	}
	for device, watches := range dirty {
		for _, watch := range watches {
			if watch.profileID != stored[device].ProfileID {
				watch.cancel(errIdentityChanged)
			}
		}
	}
	return nil
}
