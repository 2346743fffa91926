package listen

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

// Limits are the maximum numbers of open HTTP connections, excluding WebSockets. Zero means no limit.
type Limits struct {
	MaxTotal      int
	MaxPerAddress int // does not apply to a trusted proxy
}

// DefaultLimits allow about eighty browsers behind one address, since each opens up to six connections.
func DefaultLimits() Limits { return Limits{MaxTotal: 10000, MaxPerAddress: 512} }

// refusalTimeout is how long a connection over the limit stays open to receive its 503.
const refusalTimeout = time.Second

// A connectionLimiter enforces Limits.
type connectionLimiter struct {
	Limits
	proxies Proxies

	mutex         sync.Mutex
	sourceByConn  map[net.Conn]netip.Prefix
	countBySource map[netip.Prefix]int
}

// overLimitKey is the context key that marks a connection over the limit.
type overLimitKey struct{}

func (l *connectionLimiter) admitConnection(ctx context.Context, conn net.Conn) context.Context {
	peer := parseIPAddress(conn.RemoteAddr().String())
	// One subscriber has a whole IPv6 /64.
	source, _ := peer.Prefix(min(peer.BitLen(), 64))
	l.mutex.Lock()
	defer l.mutex.Unlock()
	isTotalReached := l.MaxTotal > 0 && len(l.sourceByConn) >= l.MaxTotal
	isSourceReached := l.MaxPerAddress > 0 && l.countBySource[source] >= l.MaxPerAddress
	if isTotalReached || isSourceReached && !l.proxies.contains(peer) {
		time.AfterFunc(refusalTimeout, func() { _ = conn.Close() })
		return context.WithValue(ctx, overLimitKey{}, true)
	}
	if l.sourceByConn == nil {
		l.sourceByConn = map[net.Conn]netip.Prefix{}
		l.countBySource = map[netip.Prefix]int{}
	}
	l.sourceByConn[conn] = source
	l.countBySource[source]++
	return ctx
}

func (l *connectionLimiter) releaseIfClosed(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if source, ok := l.sourceByConn[conn]; ok {
		delete(l.sourceByConn, conn)
		l.countBySource[source]--
		if l.countBySource[source] == 0 {
			delete(l.countBySource, source)
		}
	}
}

func (*connectionLimiter) refuseOverLimit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Context().Value(overLimitKey{}) == nil {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Connection", "close")
		w.Header().Set("Retry-After", "5")
		http.Error(w, "Too many connections are open. Try again in a moment.", http.StatusServiceUnavailable)
	})
}
