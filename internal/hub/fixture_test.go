package hub

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

// fixture is one table on one running hub. Use it inside a synctest bubble, except in benchmarks.
type fixture struct {
	*tabletest.Fixture
	*hubBackend
	stopHub  func()
	notifier *recordingNotifier
}

func runTest(t *testing.T, name string, test func(*fixture)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) { test(newFixture(t, storetest.Open(t))) })
	})
}

func newFixture(t testing.TB, s *store.Store) *fixture {
	notifier := new(recordingNotifier)
	backend := &hubBackend{ctx: t.Context(), hub: New(s, Config{Notifier: notifier, NewSeed: func() [32]byte { return [32]byte{1} }})}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	var running sync.WaitGroup
	running.Go(func() { backend.hub.Run(ctx) })
	stopHub := func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stopHub)
	return &fixture{Fixture: &tabletest.Fixture{TB: t, Backend: backend}, hubBackend: backend, stopHub: stopHub, notifier: notifier}
}

// startOtherNode returns the same table on a new hub.
func (f *fixture) startOtherNode() *fixture {
	other := newFixture(f.TB, f.hub.store)
	other.tableID = f.tableID
	return other
}

func (f *fixture) getVersion() *tableSnapshot {
	f.Helper()
	version, err := f.hub.cache.getLatestSnapshot(f.ctx, f.tableID)
	f.RequireNoError(err)
	return version
}

func (f *fixture) createSecret(player store.TokenHash, kind string) string {
	f.Helper()
	secret, err := f.hub.CreateSecret(f.ctx, f.newRequest(player), table.SecretRequest{Kind: kind})
	f.RequireNoError(err)
	return secret
}

func (f *fixture) listTables(viewer store.TokenHash) tableview.TableLists {
	f.Helper()
	lists, err := f.hub.ListTables(f.ctx, viewer)
	f.RequireNoError(err)
	return lists
}

// hubBackend implements tabletest.Backend with a hub and its database.
type hubBackend struct {
	ctx     context.Context
	hub     *Hub
	tableID string
}

func (b *hubBackend) newRequest(credential store.TokenHash) Request {
	return Request{TableID: b.tableID, Credential: credential}
}

func (b *hubBackend) Create(host store.TokenHash, command table.CreateTable) (err error) {
	b.tableID, err = b.hub.CreateTable(b.ctx, Request{Credential: host}, command)
	return err
}

func (b *hubBackend) Insert(initial *table.Table) error {
	b.tableID = formatTableID(store.NewToken())
	entry := b.hub.cache.acquire(b.tableID)
	defer b.hub.cache.release(entry)
	entry.mu.Lock()
	defer entry.mu.Unlock()
	base := newEmptySnapshot(b.tableID)
	next, effects, err := b.hub.applyCommand(b.ctx, entry, &tableSnapshot{Table: *initial, row: base.row}, Request{}, table.Tick{})
	if err != nil {
		return err
	}
	effects.HistoryEntries = slices.Insert(effects.HistoryEntries, 0, table.HistoryEntry{Position: table.Position{Game: initial.Game}})
	return b.hub.commitTransition(b.ctx, entry, base, &next, &effects, Request{})
}

func (b *hubBackend) Apply(credential store.TokenHash, command table.Command) error {
	return b.hub.Execute(b.ctx, b.newRequest(credential), command)
}

func (b *hubBackend) Load() (*table.Table, time.Time, error) {
	version, err := b.hub.cache.getLatestSnapshot(b.ctx, b.tableID)
	if err != nil {
		return nil, time.Time{}, err
	}
	return &version.Table, version.row.WakeAt, nil
}

func (b *hubBackend) LoadUpdate(credential store.TokenHash) (tableview.Update, error) {
	return b.hub.GetUpdate(b.ctx, b.newRequest(credential), tableview.Cursor{})
}

func (*hubBackend) Now() time.Time { return time.Now() }

func (*hubBackend) Sleep(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

// recordingNotifier records notifications, and answers them with queuedResults and then with success.
type recordingNotifier struct {
	mu            sync.Mutex
	notifications []table.Notification
	queuedResults []table.DeliveryResult
}

func (n *recordingNotifier) Notify(_ context.Context, notification table.Notification) table.DeliveryResult {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.notifications = append(n.notifications, notification)
	if len(n.queuedResults) == 0 {
		return table.DeliveryResult{}
	}
	result := n.queuedResults[0]
	n.queuedResults = n.queuedResults[1:]
	return result
}

// listNotifications waits for the deliveries in progress, and returns all notifications so far.
func (n *recordingNotifier) listNotifications() []table.Notification {
	synctest.Wait()
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.notifications
}

type discardSender struct{}

func (discardSender) Send([]byte, bool) error { return nil }
