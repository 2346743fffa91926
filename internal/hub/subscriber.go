package hub

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"arrakis/internal/apierror"
	"arrakis/internal/tableview"
)

// A Receiver receives a subscriber's updates. Its methods are called one at a time, and may block.
type Receiver interface {
	// Sender receives each update as one document. An error ends the subscription.
	PartSender
	// End is the last call.
	End(cause error)
}

// Subscribe sends receiver an update in format now and whenever its view changes, until ctx is canceled or the hub
// stops. It returns immediately. A slow receiver skips views but no lines, and blocks nobody else.
func (h *Hub) Subscribe(ctx context.Context, request Request, cursor tableview.Cursor, format ViewFormat, receiver Receiver) {
	entry := h.cache.acquire(request.TableID)
	s := &subscriber{
		ctx: ctx, hub: h, entry: entry, receiver: receiver, isRunning: true,
		encoder: newUpdateEncoder(newFeedReader(h, entry, request, cursor), format, receiver),
	}
	s.unregisterCancelHook = context.AfterFunc(ctx, func() { entry.subscribers.notifySubscriber(s) })
	entry.subscribers.add(s)
}

// A subscriber has a goroutine only while it has an update to send. Building a view grows a deep stack, and the
// garbage collector would have to scan thousands of idle ones.
type subscriber struct {
	ctx                  context.Context
	unregisterCancelHook func() bool
	hub                  *Hub
	entry                *cacheEntry
	receiver             Receiver
	encoder              *updateEncoder
	lastSnapshot         *tableSnapshot

	// Guarded by subscriberSet.mu.
	isRunning    bool
	mustRunAgain bool
}

func (s *subscriber) run() {
	for {
		if err := s.sendLatestSnapshot(); err != nil {
			s.entry.subscribers.remove(s)
			s.unregisterCancelHook()
			s.hub.cache.release(s.entry)
			s.receiver.End(cmp.Or(context.Cause(s.ctx), err)) // an interrupted query reports only context.Canceled
			return
		}
		mustRunAgain := s.entry.subscribers.finishRun(s)
		if !mustRunAgain {
			return
		}
	}
}

func (s *subscriber) sendLatestSnapshot() (err error) {
	defer recoverPanic(s.entry.tableID, &err)
	switch {
	case s.hub.tasks.isStopped():
		return apierror.Unavailable.Errorf("The server is stopping.")
	case s.ctx.Err() != nil:
		return context.Cause(s.ctx)
	case s.lastSnapshot == nil:
		if err := s.hub.cache.refreshStoredVersion(s.ctx, s.entry); err != nil {
			return err
		}
	}
	version, err := s.hub.cache.getOrLoadSnapshot(s.ctx, s.entry)
	if err != nil || version == s.lastSnapshot {
		return err
	}
	s.lastSnapshot = version
	return s.encoder.sendUpdate(s.ctx, s.entry.subscribers.getSharedView(version))
}

// subscriberSet holds the subscribers of one table on this node.
type subscriberSet struct {
	mu           sync.Mutex
	members      []*subscriber
	runningCount int
	sharedView   *sharedView // kept while runningCount > 0
}

// add registers and starts s, whose isRunning must be set.
func (set *subscriberSet) add(s *subscriber) {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.members = append(set.members, s)
	set.runningCount++
	go s.run()
}

// remove unregisters s, which is running. Its isRunning stays set, so it is never started again.
func (set *subscriberSet) remove(s *subscriber) {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.members = slices.DeleteFunc(set.members, func(other *subscriber) bool { return other == s })
	set.decrementRunningLocked()
}

func (set *subscriberSet) notifyAll() {
	set.mu.Lock()
	defer set.mu.Unlock()
	for _, s := range set.members {
		set.notifyLocked(s)
	}
}

// notifySubscriber makes s check for a new version and for its cancellation.
func (set *subscriberSet) notifySubscriber(s *subscriber) {
	set.mu.Lock()
	defer set.mu.Unlock()
	set.notifyLocked(s)
}

func (set *subscriberSet) notifyLocked(s *subscriber) {
	if s.isRunning {
		s.mustRunAgain = true
		return
	}
	s.isRunning = true
	set.runningCount++
	go s.run()
}

// finishRun marks s as idle, unless it was notified while running.
func (set *subscriberSet) finishRun(s *subscriber) (mustRunAgain bool) {
	set.mu.Lock()
	defer set.mu.Unlock()
	if s.mustRunAgain {
		s.mustRunAgain = false
		return true
	}
	s.isRunning = false
	set.decrementRunningLocked()
	return false
}

func (set *subscriberSet) getSharedView(version *tableSnapshot) *sharedView {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.sharedView == nil || set.sharedView.snapshot != version {
		set.sharedView = newSharedView(version)
	}
	return set.sharedView
}

func (set *subscriberSet) decrementRunningLocked() {
	set.runningCount--
	if set.runningCount == 0 && set.sharedView != nil {
		set.sharedView.release()
		set.sharedView = nil
	}
}
