package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"arrakis/analysis/review"
	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/internal/contact"
	"arrakis/internal/hub"
	"arrakis/internal/league"
	"arrakis/internal/profile"
	"arrakis/internal/record"
	"arrakis/internal/reviewqueue"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// fixture is a server with a fake clock and an in-memory network. Each viewer has a name, from which its cookie is derived.
type fixture struct {
	*testing.T
	source    string // of store
	store     *store.Store
	hub       *hub.Hub
	profiles  *profile.Service
	notifier  recordingNotifier
	server    *server.Server
	handler   http.Handler
	listener  pipeListener
	tablePath string // the path of the table under test
}

func runWithFixture(t *testing.T, limits server.Limits, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{T: t, source: storetest.NewSQLitePath(t), listener: pipeListener{make(chan net.Conn), t.Context()}}
		f.store = storetest.OpenAt(t, f.source)
		f.hub = hub.New(f.store, hub.Config{Notifier: &f.notifier, NewSeed: func() [32]byte { return [32]byte{1} }})
		client := fstest.MapFS{"index.html": {Data: []byte("<title>page")}, "assets/a-1.js": {Data: []byte("code")}}
		f.profiles = profile.New(f.store, f.hub)
		reviews := reviewqueue.New(f.store, f.hub, func() review.Model { return bot.NewAnalyst() })
		f.server = server.New(f.hub, server.Config{Client: client, Reviews: reviews, Leagues: league.New(f.store, f.hub, f.profiles), Profiles: f.profiles, Contacts: contact.New(f.store, f.hub, f.profiles, nil), Records: record.New(f.store, f.hub, f.profiles), Limits: limits})
		f.handler = f.server
		httpServer := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { f.handler.ServeHTTP(w, r) })}
		var goroutines sync.WaitGroup
		goroutines.Go(func() { f.hub.Run(t.Context()) })
		goroutines.Go(func() { f.profiles.Run(t.Context()) })
		goroutines.Go(func() { _ = httpServer.Serve(f.listener) })
		t.Cleanup(func() { goroutines.Wait(); _ = httpServer.Close() })
		test(f)
	})
}

// pipeListener is a net.Listener for in-memory connections.
type pipeListener struct {
	pendingConns chan net.Conn
	ctx          context.Context
}

func (p pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-p.pendingConns:
		return conn, nil
	case <-p.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (pipeListener) Close() error   { return nil }
func (pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipeListener) dial(context.Context, string, string) (net.Conn, error) {
	clientConn, serverConn := net.Pipe()
	p.pendingConns <- serverConn
	return clientConn, nil
}

func formatCookie(viewer string) string { return "arrakis=" + viewer + strings.Repeat("0", 26) }

func (f *fixture) requireNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// sendRequest calls the handler as viewer. A body that is not a string is encoded as JSON. headers alternates names and values.
func (f *fixture) sendRequest(viewer, method, path string, body any, headers ...string) *httptest.ResponseRecorder {
	f.Helper()
	text, isString := body.(string)
	if !isString && body != nil {
		data, err := json.Marshal(body)
		f.requireNoError(err)
		text = string(data)
	}
	r := httptest.NewRequestWithContext(f.Context(), method, "http://arrakis.test"+path, strings.NewReader(text))
	r.Header.Set("Content-Type", "application/json")
	if viewer != "" {
		r.Header.Set("Cookie", formatCookie(viewer))
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	f.handler.ServeHTTP(response, r)
	synctest.Wait()
	return response
}

func (f *fixture) assertResponse(response *httptest.ResponseRecorder, status int, expectedText string) {
	f.Helper()
	if response.Code != status || !strings.Contains(response.Body.String(), expectedText) {
		f.Errorf("response %d %.300s, expected %d with %q", response.Code, response.Body, status, expectedText)
	}
}

// postCommand posts body to a route of the table, and fails the test unless it is accepted.
func (f *fixture) postCommand(viewer, route string, body any) *httptest.ResponseRecorder {
	f.Helper()
	response := f.sendRequest(viewer, http.MethodPost, f.tablePath+"/"+route, body)
	if response.Code >= 300 {
		f.Fatalf("%s %s %v: %d %s", viewer, route, body, response.Code, response.Body)
	}
	return response
}

func decodeResponse[T any](f *fixture, response *httptest.ResponseRecorder) (body T) {
	f.Helper()
	f.requireNoError(json.Unmarshal(response.Body.Bytes(), &body))
	return body
}

func (f *fixture) getTable(viewer string) tableview.Table {
	f.Helper()
	return decodeResponse[struct{ Table tableview.Table }](f, f.sendRequest(viewer, http.MethodGet, f.tablePath, nil)).Table
}

func (f *fixture) parseMove(text string) game.Move {
	f.Helper()
	m, err := dunetest.ParseMove(text)
	f.requireNoError(err)
	return m
}

func (f *fixture) playMove(m game.Move) {
	f.Helper()
	f.postCommand(m.By.String(), "moves", table.PlayMove{PromptID: f.getTable(m.By.String()).You.PromptID, Move: m})
}

// startGame starts a game through the lobby, and then replaces its state with position. Each player is named
// after their faction, and the first is the host.
func (f *fixture) startGame(clock table.Clock, position string, bots ...catalog.Faction) {
	f.Helper()
	g := dunetest.NewGame(f, position).Game
	for leader, owner := range g.CapturedFrom {
		if owner != 0 { // a position does not say that a capture was secret
			g.PublicKnowledge.SecretlyCapturedLeaders = g.PublicKnowledge.SecretlyCapturedLeaders.With(catalog.Leader(leader))
		}
	}
	settings := table.DefaultSettings()
	settings.SeatCount = g.SeatCount
	settings.Rules = g.Rules
	settings.Clock = clock
	settings.IsPublic = true
	settings.AllowedFactions |= g.Seated
	host := g.Players[0].Faction.String()
	created := f.sendRequest(host, http.MethodPost, "/api/tables", table.CreateTable{Name: host, Settings: &settings}, "Idempotency-Key", "1")
	id := decodeResponse[server.TableIDResponse](f, created).ID
	f.tablePath = "/api/tables/" + id
	for seatIndex, player := range g.Players[:g.SeatCount] {
		viewer := player.Faction.String()
		if len(bots) > 0 && bots[0] == player.Faction {
			viewer, bots = host, bots[1:]
			f.postCommand(host, "bots", table.AddBot{Level: "medium", SeatIndex: &seatIndex})
		} else if seatIndex > 0 {
			f.postCommand(viewer, "join", table.JoinTable{Name: viewer})
		}
		f.postCommand(viewer, "pick", table.PickFaction{Faction: player.Faction, SeatIndex: &seatIndex})
		f.postCommand(viewer, "ready", table.SetReady{Ready: true})
	}
	f.postCommand(host, "start", nil)
	row, err := f.store.LoadGame(f.Context(), id)
	f.requireNoError(err)
	row, err = hub.RewindGame(row, dune.Save(game.FromEngine(g)))
	f.requireNoError(err)
	row.Code = "FIXED"
	_, err = f.store.Commit(f.Context(), store.Change{Game: row, NewEntries: []store.HistoryEntry{{Turn: g.Turn, Position: row.Snapshot}}})
	f.requireNoError(err)
	f.postCommand(host, "chat", table.SendMessage{Text: "Ready"}) // any command makes the hub reload the table and start its timers
}

func (f *fixture) loadRow() store.Game {
	f.Helper()
	row, err := f.store.LoadGame(f.Context(), strings.TrimPrefix(f.tablePath, "/api/tables/"))
	f.requireNoError(err)
	return row
}

// loadGame returns the stored game, with all hidden information.
func (f *fixture) loadGame() *game.Game {
	f.Helper()
	g, err := dune.Load(f.loadRow().Snapshot)
	f.requireNoError(err)
	return g
}

func (f *fixture) advanceClock(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

// dialSocket opens a WebSocket, and returns the handshake status. The connection is nil if it was rejected.
func (f *fixture) dialSocket(viewer, path, origin string) (*websocket.Conn, int) {
	conn, response, err := websocket.Dial(f.Context(), "ws://arrakis.test"+path, &websocket.DialOptions{ //nolint:bodyclose // Dial closes it
		HTTPClient: &http.Client{Transport: &http.Transport{DialContext: f.listener.dial, DisableKeepAlives: true}},
		HTTPHeader: http.Header{"Cookie": {formatCookie(viewer)}, "Origin": {origin}},
	})
	if err != nil {
		return nil, response.StatusCode
	}
	conn.SetReadLimit(-1)
	f.Cleanup(func() { _ = conn.CloseNow() })
	return conn, response.StatusCode
}

const ownOrigin = "http://arrakis.test"

// transcript records everything that one viewer receives, with timestamps.
type transcript struct {
	mu    sync.Mutex
	lines bytes.Buffer
	// editTranscript, if set, is kept apart because two sockets receive their messages in no fixed order.
	editTranscript *transcript
}

func (r *transcript) addEntry(label string, data []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, _ = io.WriteString(&r.lines, time.Now().Format("15:04:05.000000 ")+label+" "+string(bytes.TrimSpace(data))+"\n")
}

func (r *transcript) String() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.editTranscript == nil {
		return r.lines.String()
	}
	return r.lines.String() + r.editTranscript.String()
}

// recordUpdates opens a WebSocket for whole views and one for edits as viewer, and records their messages.
func (f *fixture) recordUpdates(viewer string) *transcript {
	received := f.recordSocket(viewer, "?log=0&chat=0", "frame")
	received.editTranscript = f.recordSocket(viewer, "?log=0&chat=0&edits=true", "edits")
	return received
}

func (f *fixture) recordSocket(viewer, query, label string) *transcript {
	conn, _ := f.dialSocket(viewer, f.tablePath+"/live"+query, ownOrigin)
	received := new(transcript)
	go func() {
		for {
			_, data, err := conn.Read(f.Context())
			if err != nil {
				return
			}
			received.addEntry(label, data)
		}
	}()
	synctest.Wait()
	return received
}

var (
	liveClock = table.DefaultSettings().Clock
	slowClock = table.Clock{Pace: "slow", MoveSeconds: 3600}
)

const shipmentPosition = `phase=movement harkonnen={spice=10 hand=[baliset]} emperor={spice=10 hand=[karama]} guild={spice=5 hand=[kulon]}`
