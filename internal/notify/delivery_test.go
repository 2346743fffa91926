package notify

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// statusHang makes a mockService block until the client times out.
const statusHang = 0

// mockService is a push service or webhook on loopback. Its Retry-After is five minutes, ten times the default delay.
type mockService struct {
	*httptest.Server
	mutex    sync.Mutex
	statuses []int // of the next responses; 200 afterwards
	requests []receivedRequest
	// hangingRequests receives, for each request that hangs, a function that drops its connection.
	hangingRequests chan func()
}

func startMockService(t *testing.T, start func(http.Handler) *httptest.Server, statuses ...int) *mockService {
	service := &mockService{statuses: statuses, hangingRequests: make(chan func(), len(statuses))}
	service.Server = start(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		status := service.recordRequest(receivedRequest{header: r.Header, body: string(body)})
		if status == statusHang {
			ctx, cancel := context.WithCancel(r.Context())
			service.hangingRequests <- cancel
			<-ctx.Done()
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Connection", "close") // a fake clock does not advance while a connection is open
		w.Header().Set("Retry-After", "300")
		w.WriteHeader(status)
	}))
	t.Cleanup(service.Close)
	return service
}

func (m *mockService) recordRequest(request receivedRequest) (status int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.requests = append(m.requests, request)
	if len(m.requests) > len(m.statuses) {
		return http.StatusOK
	}
	return m.statuses[len(m.requests)-1]
}

// assertRequestCount returns the requests so far.
func (m *mockService) assertRequestCount(t *testing.T, expected int) []receivedRequest {
	t.Helper()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.requests) != expected {
		t.Fatalf("request count is %d, expected %d", len(m.requests), expected)
	}
	return slices.Clone(m.requests)
}

func (m *mockService) getPushConfig() Config {
	return Config{isAddressAllowed: netip.Addr.IsLoopback, transport: m.Client().Transport.(*http.Transport).Clone()}
}

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startNode runs a hub with its own notifier until stop is called or the test ends.
func startNode(t *testing.T, s *store.Store, config Config) (tables *hub.Hub, stop func()) {
	n, err := New(t.Context(), s, config)
	requireNoError(t, err)
	tables = hub.New(s, hub.Config{Notifier: n})
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { tables.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return tables, stop
}

// startGame starts a game over days that waits for both of its players, and returns the host's request.
// One minute later the table sends two webhook notifications, and a push to subscription if it is not nil.
func startGame(t *testing.T, tables *hub.Hub, subscription *table.PushSubscription) hub.Request {
	settings := table.DefaultSettings()
	settings.SeatCount, settings.AllowedFactions = 2, catalog.Atreides.Set().With(catalog.Emperor)
	settings.Clock, settings.UsesWebhook = table.Clock{Pace: "slow"}, true
	id, err := tables.CreateTable(t.Context(), hub.Request{Credential: "ann"}, table.CreateTable{Name: "Ann", Settings: &settings})
	requireNoError(t, err)
	host, guest := hub.Request{TableID: id, Credential: "ann"}, hub.Request{TableID: id, Credential: "ben"}
	requireNoError(t, tables.Execute(t.Context(), guest, table.JoinTable{Name: "Ben"}))
	requireNoError(t, tables.Execute(t.Context(), guest, table.SetReady{Ready: true}))
	requireNoError(t, tables.Execute(t.Context(), host, table.SetPushSubscription{Subscription: subscription}))
	requireNoError(t, tables.Execute(t.Context(), host, table.StartGame{}))
	return host
}

func advanceClock(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

func TestPushFromTableToService(t *testing.T) {
	for status, expected := range map[int]struct {
		requestCount int
		isSubscribed bool
	}{
		http.StatusCreated: {1, true}, http.StatusTooManyRequests: {2, true},
		http.StatusUnauthorized: {1, false}, http.StatusForbidden: {1, false}, http.StatusGone: {1, false},
	} {
		t.Run(http.StatusText(status), func(t *testing.T) {
			service := startMockService(t, httptest.NewTLSServer, status)
			synctest.Test(t, func(t *testing.T) {
				var device fakeBrowser
				tables, _ := startNode(t, storetest.Open(t), service.getPushConfig())
				host := startGame(t, tables, device.subscribe(service.URL, sampleNotification).Subscription)
				advanceClock(5 * time.Minute)
				_, err := device.decryptPush([]byte(service.assertRequestCount(t, 1)[0].body))
				requireNoError(t, err)
				advanceClock(2 * time.Minute)
				service.assertRequestCount(t, expected.requestCount)
				update, err := tables.GetUpdate(t.Context(), host, tableview.Cursor{LogLineCount: -1, ChatLineCount: -1})
				requireNoError(t, err)
				if actual := update.Table.You.HasPushSubscription; actual != expected.isSubscribed {
					t.Errorf("you.push is %v, expected %v", actual, expected.isSubscribed)
				}
			})
		})
	}
}

func TestVAPIDTokenIsReusedPerOriginUntilItNearsExpiry(t *testing.T) {
	service, otherService := startMockService(t, httptest.NewTLSServer), startMockService(t, httptest.NewTLSServer)
	synctest.Test(t, func(t *testing.T) {
		var device fakeBrowser
		n := newTestNotifier(t, service.getPushConfig())
		n.Notify(t.Context(), device.subscribe(service.URL+"/1", sampleNotification))
		n.Notify(t.Context(), device.subscribe(otherService.URL, sampleNotification))
		time.Sleep(tokenReusePeriod - time.Second)
		n.Notify(t.Context(), device.subscribe(service.URL+"/2", sampleNotification))
		time.Sleep(time.Second)
		n.Notify(t.Context(), device.subscribe(service.URL+"/1", sampleNotification))
	})
	var tokens []string
	for _, request := range append(service.assertRequestCount(t, 3), otherService.assertRequestCount(t, 1)...) {
		tokens = append(tokens, request.header.Get("Authorization"))
	}
	if tokens[1] != tokens[0] || tokens[2] == tokens[0] || tokens[3] == tokens[0] {
		t.Errorf("only the first two tokens must be equal: %q", tokens)
	}
}

func TestWebhookFromTableToService(t *testing.T) {
	for status, expected := range map[int]struct{ earlyCount, finalCount int }{
		http.StatusOK: {6, 6}, http.StatusTooManyRequests: {1, 7}, http.StatusUnauthorized: {1, 1}, http.StatusNotFound: {1, 1},
	} {
		t.Run(http.StatusText(status)+" applies to every table, node and restart", func(t *testing.T) {
			service := startMockService(t, httptest.NewServer, status)
			synctest.Test(t, func(t *testing.T) {
				database, config := storetest.Open(t), Config{WebhookURL: service.URL}
				first, stopFirst := startNode(t, database, config)
				second, _ := startNode(t, database, config)
				startGame(t, first, nil)
				advanceClock(2 * time.Minute)
				startGame(t, second, nil)
				stopFirst()
				restarted, _ := startNode(t, database, config)
				startGame(t, restarted, nil)
				advanceClock(3 * time.Minute)
				service.assertRequestCount(t, expected.earlyCount)
				advanceClock(5 * time.Minute)
				service.assertRequestCount(t, expected.finalCount)
			})
		})
	}
}

func TestDisabledWebhookDoesNotDisableAnotherAddress(t *testing.T) {
	service, database := startMockService(t, httptest.NewServer, http.StatusNotFound), storetest.Open(t)
	for _, path := range []string{"/old", "/old", "/new"} {
		n, err := New(t.Context(), database, Config{WebhookURL: service.URL + path})
		requireNoError(t, err)
		n.Notify(t.Context(), sampleNotification)
	}
	service.assertRequestCount(t, 2)
}

// A fake clock stops while a request is open, so the service ends the hang by dropping the connection.
// TestHangingServiceTimesOutAndIsRetried covers the timeout.
func TestHangingServiceDoesNotBlockTheTable(t *testing.T) {
	for _, channel := range []string{"push", "webhook"} {
		t.Run(channel, func(t *testing.T) {
			start, expectedCount := httptest.NewServer, 3 // two reminders and one retry
			if channel == "push" {
				start, expectedCount = httptest.NewTLSServer, 2
			}
			service := startMockService(t, start, statusHang)
			synctest.Test(t, func(t *testing.T) {
				config := Config{WebhookURL: service.URL}
				var subscription *table.PushSubscription
				if channel == "push" {
					config, subscription = service.getPushConfig(), new(fakeBrowser).subscribe(service.URL, sampleNotification).Subscription
				}
				tables, _ := startNode(t, storetest.Open(t), config)
				host := startGame(t, tables, subscription)
				time.Sleep(time.Minute)
				dropConnection := <-service.hangingRequests
				requireNoError(t, tables.Execute(t.Context(), host, table.SendMessage{Text: "Hello"}))
				service.assertRequestCount(t, 1)
				dropConnection()
				advanceClock(10 * time.Minute)
				service.assertRequestCount(t, expectedCount)
			})
		})
	}
}

func TestHangingServiceTimesOutAndIsRetried(t *testing.T) {
	pushService, webhook := startMockService(t, httptest.NewTLSServer, statusHang), startMockService(t, httptest.NewServer, statusHang)
	config := pushService.getPushConfig()
	config.WebhookURL, config.timeout = webhook.URL, 100*time.Millisecond
	n := newTestNotifier(t, config)
	for _, sent := range []table.Notification{sampleNotification, new(fakeBrowser).subscribe(pushService.URL, sampleNotification)} {
		if actual := n.Notify(t.Context(), sent); actual != (table.DeliveryResult{ShouldRetry: true}) {
			t.Errorf("result is %+v, expected a retry", actual)
		}
	}
}
