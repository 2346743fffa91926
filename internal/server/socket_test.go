package server

import (
	"bytes"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"
)

// countingListener counts the writes to its connections.
type countingListener struct {
	net.Listener
	writeCount atomic.Int64
}

type countingConn struct {
	net.Conn
	writeCount *atomic.Int64
}

func (l *countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return countingConn{conn, &l.writeCount}, err
}

func (c countingConn) Write(p []byte) (int, error) {
	c.writeCount.Add(1)
	return c.Conn.Write(p)
}

func TestSocketSendsAnySizeAndCoalescesSmallUpdates(t *testing.T) {
	requireNoError := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	sockets := make(chan *socket, 1)
	httpServer := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s, err := acceptSocket(w, r); err == nil {
			sockets <- s
			s.readUntilClosed()
		}
	}))
	listener := &countingListener{Listener: httpServer.Listener}
	httpServer.Listener = listener
	httpServer.Start()
	defer httpServer.Close()
	client, _, err := websocket.Dial(t.Context(), httpServer.URL, nil) //nolint:bodyclose // the connection owns it
	requireNoError(err)
	defer client.CloseNow() //nolint:errcheck // the test is over
	client.SetReadLimit(-1)

	s := <-sockets
	for _, size := range []int{2, controlFrameBytes, 8000, maxCoalescedBytes, 10 * maxCoalescedBytes} {
		update := bytes.Repeat([]byte("x"), size)
		writesBefore := listener.writeCount.Load()
		sendResult := make(chan error, 1)
		go func() { sendResult <- s.Send(update, true) }()
		_, actual, err := client.Read(t.Context())
		requireNoError(err)
		requireNoError(<-sendResult)
		if writeCount := listener.writeCount.Load() - writesBefore; !bytes.Equal(actual, update) || size <= maxCoalescedBytes && writeCount != 1 {
			t.Errorf("%d of %d bytes arrived in %d writes", len(actual), size, writeCount)
		}
	}
	requireNoError(client.Write(t.Context(), websocket.MessageText, []byte("hello")))
	if _, _, err := client.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("a client that sends a message gets %v", err)
	}
}
