package server

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"arrakis/internal/apierror"
)

// Limits holds the rate limits for each client address and the caps on WebSockets. A zero field means no limit.
type Limits struct {
	Requests          Rate
	Operator          Rate // requests to the admin pages and the metrics; /readyz has a separate bucket of this size
	NewTables         Rate
	LeagueRounds      Rate // new leagues, rounds and edits of pairings, each once however many tables it makes
	NewProfiles       Rate
	SignIns           Rate // attempts with a device link, a recovery code or a passkey
	Reports           Rate
	MailConfirmations Rate
	Lookups           Rate // table code lookups and game exports
	Uploads           Rate // exported games that players open
	SocketsPerAddress int
	TotalSockets      int
}

// Rate configures a token bucket that holds Burst tokens and gains one each Interval.
type Rate struct {
	Interval time.Duration
	Burst    int
}

// DefaultLimits returns limits that allow a league night of 60 people behind one router.
func DefaultLimits() Limits {
	return Limits{
		Requests:          Rate{10 * time.Millisecond, 1000},
		Operator:          Rate{100 * time.Millisecond, 100},
		NewTables:         Rate{time.Minute, 30},
		LeagueRounds:      Rate{30 * time.Second, 60},
		NewProfiles:       Rate{time.Minute, 120},
		SignIns:           Rate{10 * time.Second, 200},
		Reports:           Rate{time.Minute, 20},
		MailConfirmations: Rate{10 * time.Minute, 60},
		Lookups:           Rate{5 * time.Second, 200},
		Uploads:           Rate{2 * time.Minute, 60},
		SocketsPerAddress: 200,
		TotalSockets:      20_000,
	}
}

// clientAddress is the key of the limits: an IPv4 address, or an IPv6 /64 prefix, which one subscriber usually owns.
type clientAddress = netip.Prefix

func getClientAddress(r *http.Request) clientAddress {
	remote, err := netip.ParseAddrPort(r.RemoteAddr)
	ip := remote.Addr()
	if err != nil {
		ip, _ = netip.ParseAddr(r.RemoteAddr)
	}
	ip = ip.Unmap().WithZone("")
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64))
	return prefix
}

// maxAddresses caps the memory of a limiter.
const maxAddresses = 50_000

// addressLimiter holds a token bucket for each address, in two generations. When current is full it replaces
// previous. A bucket that is used moves to current, so that a busy address stays limited.
type addressLimiter struct {
	Rate
	mu                sync.Mutex
	current, previous map[clientAddress]*rate.Limiter
}

func (l *addressLimiter) allow(address clientAddress) bool {
	if l.Burst == 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.current[address]
	if bucket == nil {
		bucket = l.previous[address]
		if bucket == nil {
			bucket = rate.NewLimiter(rate.Every(l.Interval), l.Burst)
		}
		if l.current == nil || len(l.current) >= maxAddresses/2 {
			l.current, l.previous = map[clientAddress]*rate.Limiter{}, l.current
		}
		l.current[address] = bucket
	}
	return bucket.Allow()
}

// A limitEnforcer applies the Limits that concern particular routes.
type limitEnforcer struct {
	limits                                        Limits
	newTableLimiter, reportLimiter, lookupLimiter addressLimiter
	confirmationLimiter                           addressLimiter
	leagueLimiter                                 addressLimiter
	newProfileLimiter, signInLimiter              addressLimiter

	mu               sync.Mutex
	socketCounts     map[clientAddress]int
	totalSocketCount int
}

func newLimitEnforcer(limits Limits) *limitEnforcer {
	return &limitEnforcer{
		limits: limits, socketCounts: map[clientAddress]int{},
		newTableLimiter: addressLimiter{Rate: limits.NewTables}, reportLimiter: addressLimiter{Rate: limits.Reports}, lookupLimiter: addressLimiter{Rate: limits.Lookups},
		confirmationLimiter: addressLimiter{Rate: limits.MailConfirmations},
		leagueLimiter:       addressLimiter{Rate: limits.LeagueRounds},
		newProfileLimiter:   addressLimiter{Rate: limits.NewProfiles}, signInLimiter: addressLimiter{Rate: limits.SignIns},
	}
}

// admitTable counts a new table against the limit of address.
func (e *limitEnforcer) admitTable(address clientAddress) error {
	if !e.newTableLimiter.allow(address) {
		return apierror.TooMany.Errorf("Your address has opened too many tables. Try again in a minute.")
	}
	return nil
}

// admitLeagueChange counts a new league, round or set of pairings against the limit of address.
func (e *limitEnforcer) admitLeagueChange(address clientAddress) error {
	if !e.leagueLimiter.allow(address) {
		return apierror.TooMany.Errorf("Your address has made too many leagues or rounds. Try again in a minute.")
	}
	return nil
}

// NewMiddleware returns middleware that limits each address to r. All handlers that it wraps share the buckets.
func (r Rate) NewMiddleware() func(http.Handler) http.Handler {
	limiter := &addressLimiter{Rate: r}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if limiter.allow(getClientAddress(r)) {
				next.ServeHTTP(w, r)
				return
			}
			w.Header().Set("Retry-After", "1")
			writeProblem(w, http.StatusTooManyRequests, "Too many requests from your address. Wait a moment.")
		})
	}
}

// acquireSocketSlot counts a WebSocket against the limits until release is called.
func (e *limitEnforcer) acquireSocketSlot(address clientAddress) (release func(), err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	limits := e.limits
	switch {
	case limits.SocketsPerAddress > 0 && e.socketCounts[address] >= limits.SocketsPerAddress:
		return nil, apierror.TooMany.Errorf("Your address has %d tables open, which is the most allowed. Close some.", limits.SocketsPerAddress)
	case limits.TotalSockets > 0 && e.totalSocketCount >= limits.TotalSockets:
		return nil, apierror.Unavailable.Errorf("The server is full. Try again later.")
	}
	e.socketCounts[address]++
	e.totalSocketCount++
	return func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.totalSocketCount--
		e.socketCounts[address]--
		if e.socketCounts[address] == 0 {
			delete(e.socketCounts, address)
		}
	}, nil
}
