package listen

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startServing runs a handler on a free loopback port until stop is called or the test ends.
func startServing(t *testing.T, l *Listener, handler http.HandlerFunc) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		if err := l.Serve(ctx, handler); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Wait)
	return func() { cancel(); running.Wait() }
}

func writeScheme(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.URL.Scheme) }

// sendRequest sends a request on a new connection, which stays open until closed.
func sendRequest(t *testing.T, l *Listener, headers string) (net.Conn, int) {
	conn := must(net.Dial("tcp", l.getBoundAddress().String()))
	t.Cleanup(func() { conn.Close() })
	fmt.Fprintf(conn, "GET / HTTP/1.1\r\nHost: x\r\n%s\r\n", headers)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(0, err)
	defer response.Body.Close()
	return conn, response.StatusCode
}

func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timeout waiting until " + description)
		}
	}
}

func TestBarePortMeansLoopback(t *testing.T) {
	l := must(Open(t.Context(), Config{Address: " 0 "}))
	defer l.Close()
	if !strings.HasPrefix(l.URL(), "http://127.0.0.1:") {
		t.Error(l.URL())
	}
	if _, err := Open(t.Context(), Config{Address: l.getBoundAddress().String()}); err == nil || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("a busy address gives %v", err)
	}
}

func TestStopLetsRunningRequestsFinish(t *testing.T) {
	l := must(Open(t.Context(), Config{Address: "0"}))
	var stop func()
	ready := make(chan struct{})
	stop = startServing(t, l, func(w http.ResponseWriter, r *http.Request) {
		<-ready
		go stop()
		waitUntil(t, "new connections are refused", func() bool {
			conn, err := net.Dial("tcp", l.getBoundAddress().String())
			return err != nil || conn.Close() != nil
		})
		fmt.Fprint(w, r.Context().Err())
	})
	close(ready)
	response, err := http.Get(l.URL())
	must(0, err)
	defer response.Body.Close()
	if body := string(must(io.ReadAll(response.Body))); body != "<nil>" {
		t.Errorf("the request ended with %s", body)
	}
}

func TestConnectionOverTheLimitGets503(t *testing.T) {
	for _, limits := range []Limits{{MaxTotal: 2}, {MaxPerAddress: 2}} {
		l := must(Open(t.Context(), Config{Address: "0", Limits: limits}))
		startServing(t, l, writeScheme)
		firstConn, firstStatus := sendRequest(t, l, "")
		_, secondStatus := sendRequest(t, l, "")
		if _, thirdStatus := sendRequest(t, l, ""); firstStatus != 200 || secondStatus != 200 || thirdStatus != 503 {
			t.Fatalf("%+v: actual statuses %d, %d, %d; expected 200, 200, 503", limits, firstStatus, secondStatus, thirdStatus)
		}
		firstConn.Close()
		waitUntil(t, "a new connection is admitted", func() bool { _, status := sendRequest(t, l, ""); return status == 200 })
	}
}

func TestOversizedHeadersAreRefused(t *testing.T) {
	l := must(Open(t.Context(), Config{Address: "0"}))
	startServing(t, l, writeScheme)
	const fixedBytes = len("GET / HTTP/1.1\r\nHost: x\r\nCookie: \r\n\r\n")
	for size, expected := range map[int]int{maxHeaderBytes: 200, maxHeaderBytes + 1: 431, 36_000: 431, 38_000: 431, 41_000: 431} {
		if _, actual := sendRequest(t, l, "Cookie: "+strings.Repeat("x", size-fixedBytes)+"\r\n"); actual != expected {
			t.Errorf("headers of %d bytes: status %d, expected %d", size, actual, expected)
		}
	}
}

func TestForwardedHeadersCountOnlyFromTrustedProxies(t *testing.T) {
	proxies := make(Proxies, 2)
	must(0, proxies[0].UnmarshalText([]byte(" 10.0.0.0/8 ")))
	must(0, proxies[1].UnmarshalText([]byte("::1")))
	if new(Proxy).UnmarshalText([]byte("nginx")) == nil {
		t.Error("a host name was accepted as an address")
	}
	for _, test := range []struct{ peer, forwardedFor, expected string }{
		{"192.0.2.1:5", "198.51.100.7", "192.0.2.1:5 http://example.com"},
		{"10.0.0.1:5", "198.51.100.7", "198.51.100.7:0 https://dune.test"},
		{"[::ffff:10.0.0.1]:5", "203.0.113.9, 198.51.100.7:81, 10.1.1.1", "198.51.100.7:0 https://dune.test"},
		{"[::1]:5", "10.2.2.2,2001:db8::1", "[2001:db8::1]:0 https://dune.test"},
		{"10.0.0.1:5", "198.51.100.7, unknown", "10.0.0.1:0 https://dune.test"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr = test.peer
		r.Header = http.Header{"X-Forwarded-For": {test.forwardedFor}, "X-Forwarded-Proto": {"HTTPS"}, "X-Forwarded-Host": {"dune.test"}}
		var actual string
		proxies.applyForwardedHeaders(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			actual = r.RemoteAddr + " " + r.URL.Scheme + "://" + r.Host + r.Header.Get("X-Forwarded-For")
		})).ServeHTTP(nil, r)
		if actual != test.expected {
			t.Errorf("from %s for %s: actual %s, expected %s", test.peer, test.forwardedFor, actual, test.expected)
		}
	}
}
