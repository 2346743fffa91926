package systemtest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// BenchmarkSlowReaders has 100 spectators read a chat of 30,000 lines at 100 KB a second each. It reports the
// server's peak memory, and the longest that /readyz and a message at another table took meanwhile.
func BenchmarkSlowReaders(b *testing.B) {
	for _, transport := range []string{"websocket", "http"} {
		b.Run(transport, func(b *testing.B) {
			for b.Loop() {
				measureSlowReaders(b, transport)
			}
		})
	}
}

func measureSlowReaders(b *testing.B, transport string) {
	const readerCount, messageCount, duration = 100, 30_000, 10 * time.Second
	source := filepath.Join(b.TempDir(), "games.db")
	token := store.NewToken()
	node := startNode(b, source)
	var busyTable, otherTable struct{ ID string }
	for _, table := range []any{&busyTable, &otherTable} {
		mustSucceed(node.sendOnce(apiRequest{token: token, path: "/api/tables", body: map[string]string{"name": "Ann"}}, table))
	}
	database := storetest.OpenAt(b, source)
	change := store.Change{Game: must(database.LoadGame(b.Context(), busyTable.ID))}
	for index := range messageCount {
		change.NewChatMessages = append(change.NewChatMessages, store.ChatMessage{Body: fmt.Appendf(nil, `{"at":"2000-01-01T00:00:00Z","from":0,"name":"Ann","text":"%099d"}`, index)})
	}
	must(database.Commit(b.Context(), change))

	ctx, cancel := context.WithTimeout(b.Context(), duration)
	defer cancel()
	var readers sync.WaitGroup
	for range readerCount {
		readers.Go(func() { readSlowly(ctx, node, transport, busyTable.ID) })
	}
	var maxLatency time.Duration
	for ctx.Err() == nil {
		for _, probe := range []apiRequest{{path: "/readyz"}, {token: token, path: "/api/tables/" + otherTable.ID + "/chat", body: map[string]string{"text": "Hello"}}} {
			start := time.Now()
			if err := node.sendOnce(probe, nil); err != nil {
				b.Errorf("%s: %v", probe.path, err)
			}
			maxLatency = max(maxLatency, time.Since(start))
		}
		time.Sleep(50 * time.Millisecond)
	}
	readers.Wait()
	_, peakMB := measureUsage(b, node.cmd.Process.Pid)
	node.kill()
	b.ReportMetric(peakMB, "peak-MB")
	b.ReportMetric(float64(maxLatency.Milliseconds()), "max-latency-ms")
}

// readSlowly reads one update until it or ctx ends.
func readSlowly(ctx context.Context, node *nodeProcess, transport, tableID string) {
	const query = "?log=0&chat=0"
	var body io.Reader
	var err error
	if transport == "websocket" {
		conn := node.dialSocket(context.WithoutCancel(ctx), "", tableID, query)
		defer conn.CloseNow() //nolint:errcheck // the measurement is over
		_, body, err = conn.Reader(ctx)
	} else {
		var response *http.Response
		response, err = httpClient.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, node.getURL()+"/api/tables/"+tableID+query, nil)))
		if err == nil {
			defer response.Body.Close()
			body = response.Body
		}
	}
	for err == nil && ctx.Err() == nil {
		_, err = io.CopyN(io.Discard, body, 10_000)
		time.Sleep(100 * time.Millisecond)
	}
}
