package server

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"arrakis/internal/store"
)

const (
	syncPath = "/api/cookie-sync"
	// syncedCookieName is the cookie that marks a host whose identity cookie is synchronized with the other hosts.
	syncedCookieName = "arrakis_synced"
	// chainCookiePrefix plus a chain's ID names the cookie that binds the chain to one browser.
	chainCookiePrefix = "arrakis_chain_"
	// skipSyncParameter ends the redirects for a client that lacks the chain cookie.
	skipSyncParameter = "cookies-off"
	ticketTimeout     = time.Minute
	maxTickets        = 1000
)

// A cookieSync gives a browser on the server's own machine one identity at 127.0.0.1, at localhost and at
// the network address. Cookies are per host, so the first page load at each host redirects through the others.
// Tokens stay on the server: each redirect carries a new single-use ticket.
//
// A chain of redirects makes two passes over the hosts. The first reads each token and sets a chain cookie. The
// second sets the token only where that cookie is present, so a ticket cannot set a token in another browser.
type cookieSync struct {
	// hosts are those that a local browser is known to reach. The automatic network address is not among
	// them, because a tunnel to the loopback port does not reach it. It syncs when it is first opened.
	hosts   []string
	port    string
	hasSeat func(r *http.Request, token string) bool

	mu      sync.Mutex
	tickets map[string]syncState
}

// syncState is the progress of one chain of redirects.
type syncState struct {
	chainHosts      []string // the host that started the chain is first
	visitCount      int      // across both passes
	chainCookieName string
	returnURL       string
	token           string // the highest-ranking token so far
	rank            tokenRank
}

func (s *syncState) getNextHost() string { return s.chainHosts[s.visitCount%len(s.chainHosts)] }

// tokenRank decides which of two identity tokens is kept: the one with the higher rank.
type tokenRank int

const (
	rankUnused tokenRank = iota
	rankSynced
	rankSeated
)

// newCookieSync returns a cookieSync without hosts, which does nothing, if site is behind a proxy or not on loopback.
func newCookieSync(site Site, hasSeat func(*http.Request, string) bool) *cookieSync {
	c := &cookieSync{port: strconv.Itoa(int(site.LoopbackPort)), hasSeat: hasSeat, tickets: map[string]syncState{}}
	publicURL, err := url.Parse(site.PublicURL)
	if site.LoopbackPort == 0 || err != nil || site.PublicURL != "" && (publicURL.Scheme != "http" || cmp.Or(publicURL.Port(), "80") != c.port) {
		return c
	}
	c.hosts = []string{c.formatHost("127.0.0.1"), c.formatHost("localhost")}
	if site.PublicURL != "" && !isLoopbackHost(publicURL.Host) {
		c.hosts = append(c.hosts, c.formatHost(strings.ToLower(publicURL.Hostname())))
	}
	return c
}

// formatHost returns the Host header that a browser sends for name.
func (c *cookieSync) formatHost(name string) string {
	return strings.TrimSuffix(net.JoinHostPort(name, c.port), ":80")
}

// formatSyncMarkerValue returns the value of the synced cookie, which changes with the public URL.
func (c *cookieSync) formatSyncMarkerValue() string { return c.hosts[len(c.hosts)-1] }

func (c *cookieSync) wrapHandler(next http.Handler) http.Handler {
	if len(c.hosts) == 0 {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodGet && r.URL.Path == syncPath:
			c.continueSync(w, r)
		case isPageLoad(r) && c.needsSync(r) && c.isLocalBrowser(r):
			c.startSync(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isPageLoad relies on Upgrade-Insecure-Requests, which browsers send with navigations only, even over plain HTTP.
func isPageLoad(r *http.Request) bool {
	return r.Method == http.MethodGet && r.Header.Get("Upgrade-Insecure-Requests") != "" && isStaticRequest(r) && path.Ext(r.URL.Path) == ""
}

func (c *cookieSync) needsSync(r *http.Request) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return readCookie(r, syncedCookieName) != c.formatSyncMarkerValue() && !r.URL.Query().Has(skipSyncParameter) && len(c.tickets) < maxTickets
}

// isLocalBrowser reports whether r comes from this machine, to a host that may be given the token.
func (c *cookieSync) isLocalBrowser(r *http.Request) bool {
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	remote, err := netip.ParseAddrPort(r.RemoteAddr)
	if !isTCP || err != nil {
		return false
	}
	peer := remote.Addr().Unmap()
	if peer.IsLoopback() {
		// For any other host, a loopback peer may be the end of a tunnel from another machine.
		return slices.Contains(c.hosts, r.Host) && isLoopbackHost(r.Host)
	}
	return peer == local.AddrPort().Addr().Unmap() && (r.Host == c.formatHost(peer.String()) || slices.Contains(c.hosts, r.Host))
}

func (c *cookieSync) startSync(w http.ResponseWriter, r *http.Request) {
	otherHosts := slices.DeleteFunc(slices.Clone(c.hosts), func(host string) bool { return host == r.Host })
	c.visitHost(w, r, syncState{
		chainHosts: slices.Insert(otherHosts, 0, r.Host), chainCookieName: chainCookiePrefix + store.NewToken(),
		returnURL: "http://" + r.Host + r.URL.RequestURI(), token: store.NewToken(), rank: -1,
	})
}

func (c *cookieSync) continueSync(w http.ResponseWriter, r *http.Request) {
	state, found := c.takeTicket(r.URL.Query().Get("ticket"))
	if !found || state.getNextHost() != r.Host {
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	c.visitHost(w, r, state)
}

// visitHost performs the chain's step at r.Host, and redirects to the next host or to state.returnURL.
func (c *cookieSync) visitHost(w http.ResponseWriter, r *http.Request, state syncState) {
	token, rank := c.rankToken(r)
	if rank > state.rank {
		state.token, state.rank = cmp.Or(token, state.token), rank
	}
	switch {
	case state.visitCount < len(state.chainHosts):
		setExpiringCookie(w, r, state.chainCookieName, "1", ticketTimeout)
	case readCookie(r, state.chainCookieName) == "":
		target, _, _ := strings.Cut(state.returnURL, "?")
		http.Redirect(w, r, target+"?"+skipSyncParameter, http.StatusSeeOther)
		return
	default:
		if rank != rankSeated {
			setCookie(w, r, identityCookieName, state.token)
		}
		setCookie(w, r, syncedCookieName, c.formatSyncMarkerValue())
	}
	state.visitCount++
	if state.visitCount < 2*len(state.chainHosts) {
		c.redirectToNextHost(w, state)
	} else {
		http.Redirect(w, r, state.returnURL, http.StatusSeeOther)
	}
}

// rankToken returns the token in the identity cookie of r, or "" if it is invalid.
func (c *cookieSync) rankToken(r *http.Request) (string, tokenRank) {
	token := readCookie(r, identityCookieName)
	switch {
	case !isValidToken(token):
		return "", rankUnused
	case c.hasSeat(r, token):
		return token, rankSeated
	case readCookie(r, syncedCookieName) != "":
		return token, rankSynced
	}
	return token, rankUnused
}

// redirectToNextHost stores state under a new ticket, and redirects to its next host.
func (c *cookieSync) redirectToNextHost(w http.ResponseWriter, state syncState) {
	ticket := store.NewToken()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tickets[ticket] = state
	time.AfterFunc(ticketTimeout, func() { c.takeTicket(ticket) })
	w.Header().Set("Location", "http://"+state.getNextHost()+syncPath+"?ticket="+ticket)
	w.WriteHeader(http.StatusSeeOther)
}

func (c *cookieSync) takeTicket(ticket string) (state syncState, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	state, found = c.tickets[ticket]
	delete(c.tickets, ticket)
	return state, found
}

// hasSeat reports whether token has a seat or a profile. It assumes so if the database fails, so that no token is replaced in error.
func (s *Server) hasSeat(r *http.Request, token string) bool {
	if s.config.Profiles != nil {
		identity, err := s.config.Profiles.Identify(r.Context(), store.HashToken(token))
		if err != nil || identity.ProfileID != "" {
			return true
		}
	}
	lists, err := s.hub.ListTables(r.Context(), store.HashToken(token))
	return err != nil || len(lists.Mine) > 0
}
