package systemtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestSIGTERMClosesWebSocketsAndExitsCleanly(t *testing.T) {
	t.Parallel()
	node := startNode(t, storetest.NewSQLitePath(t))
	g := newClient(node).startGame(2, newFastSettings(2))
	conn := node.dialSocket(t.Context(), g.tokens[0], g.id, "")
	waitForStep(t, conn, 0)
	mustSucceed(node.cmd.Process.Signal(syscall.SIGTERM))
	var err error
	for err == nil {
		_, _, err = conn.Read(t.Context())
	}
	if websocket.CloseStatus(err) != 4503 {
		t.Errorf("the WebSocket ended with %v, expected close code 4503", err)
	}
	node.waitForExit()
}

func TestDrainDelayKeepsServingWhileNotReady(t *testing.T) {
	t.Parallel()
	node := startNode(t, storetest.NewSQLitePath(t), "--drain-delay=1h")
	mustSucceed(node.cmd.Process.Signal(syscall.SIGTERM))
	waitUntil(t, "the node is not ready", func() bool { return getErrorStatus(node.sendOnce(apiRequest{path: "/readyz"}, nil)) == 503 })
	mustSucceed(node.sendOnce(apiRequest{path: "/api/tables"}, nil))
}

func TestLogIsStructuredAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	source := storetest.NewPostgresURL(t)
	node := startNode(t, source, "--log-level=DEBUG", "--log-format=json")
	adminKey := runArrakis(t, "admin", "--db", source, "add", "jo")
	g := newClient(node).startGame(2, newFastSettings(2))
	var link struct{ Secret string }
	mustSucceed(g.playMoves(10))
	mustSucceed(g.sendWithRetry(g.newRequest(0, "/links", table.SecretRequest{Kind: "recovery"}), &link))
	mustSucceed(g.postCommand(0, "claim", table.ClaimSeat{Secret: link.Secret}))
	mustSucceed(g.postCommand(0, "chat", table.SendMessage{Text: "a private word"}))
	mustSucceed(node.sendOnce(apiRequest{token: adminKey, path: "/admin/tables/" + g.id}, nil))
	node.stop()

	log := node.readLog()
	password, _ := must(url.Parse(source)).User.Password()
	for _, secret := range append(g.tokens, adminKey, link.Secret, password, g.id, "private word") {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %s", secret)
		}
	}
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	if !strings.Contains(log, `"route":"POST /api/tables/{id}/moves","status":204`) {
		t.Errorf("no move is logged:\n%s", log)
	}
}

// infiniteReader repeats one byte forever.
type infiniteReader byte

func (r infiniteReader) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(r)
	}
	return len(p), nil
}

func TestDefaultLimitsHoldWithinAMemoryCap(t *testing.T) {
	t.Parallel()
	// The game is played without limits, because polling it would consume more of the rate limit on a slower machine.
	source := storetest.NewSQLitePath(t)
	node := startNode(t, source)
	finished := playBotGame(t, node, newFastSettings(6))
	node.stop()
	node = startProgram(t, getBinaryPath(), "--db", source, "--trusted-proxy=127.0.0.1")
	start := time.Now()
	createTable := func(clientIP string, body io.Reader) int {
		request := must(http.NewRequest(http.MethodPost, node.getURL()+"/api/tables", body))
		request.Header = buildHeaders(store.NewToken())
		request.Header.Set("X-Forwarded-For", clientIP)
		response, err := httpClient.Do(request)
		if err != nil {
			return 0
		}
		defer response.Body.Close()
		return response.StatusCode
	}
	var senders sync.WaitGroup
	for range chooseCount(10, 50) {
		for _, expensiveRoute := range []string{"/export", "/replay", "?log=0"} {
			senders.Go(func() {
				if err := node.sendOnce(finished.newRequest(0, expensiveRoute, nil), nil); err != nil {
					t.Error(expensiveRoute, err)
				}
			})
		}
	}
	for range 50 {
		senders.Go(func() {
			// The server may close the connection before the response is read.
			if status := createTable("192.0.2.1", infiniteReader('[')); status != 413 && status != 0 {
				t.Errorf("an endless body gives %d", status)
			}
		})
	}
	senders.Wait()
	createdCount := 0
	for createdCount < 100 && createTable("192.0.2.1", strings.NewReader(`{"name":"a"}`)) == 200 {
		createdCount++
	}
	maxCount := 30 + int(time.Since(start).Minutes())
	if otherStatus := createTable("192.0.2.2", strings.NewReader(`{"name":"a"}`)); createdCount < 30 || createdCount > maxCount || otherStatus != 200 {
		t.Errorf("one address opened %d tables, and then another got %d", createdCount, otherStatus)
	}
	_, peakMB := measureUsage(t, node.cmd.Process.Pid)
	t.Logf("peak server memory: %.0f MB", peakMB)
	if peakMB > 200 {
		t.Errorf("peak server memory is %.0f MB, expected at most 200", peakMB)
	}
}
