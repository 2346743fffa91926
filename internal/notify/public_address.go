package notify

import (
	"cmp"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"
)

var errNotPublic = errors.New("the address is not a public one")

// isPushAllowed reports whether a push service may be at target.
func (c *Config) isPushAllowed(target netip.AddrPort) bool {
	if c.isAddressAllowed != nil {
		return c.isAddressAllowed(target.Addr())
	}
	return isPublicAddress(target.Addr())
}

// newGuardedClient returns a client for users' URLs. It checks each IP address when it dials, after DNS resolution, so
// that no DNS record can direct it to a private network. It uses no proxy and follows no redirect. transport may be nil.
func newGuardedClient(transport *http.Transport, timeout time.Duration, isAllowed func(netip.AddrPort) bool) *http.Client {
	transport = cmp.Or(transport, &http.Transport{ForceAttemptHTTP2: true, MaxIdleConns: 16, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10})
	transport.DialContext = (&net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(address); err != nil || !isAllowed(target) {
			return errNotPublic
		}
		return nil
	}}).DialContext
	return &http.Client{
		Transport: transport, Timeout: timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// reservedPrefixes are the blocks in IANA's special-purpose registries that package netip treats as global.
	reservedPrefixes = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"),
		netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("192.0.2.0/24"),
		netip.MustParsePrefix("192.88.99.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"),
		netip.MustParsePrefix("203.0.113.0/24"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"),
		netip.MustParsePrefix("2001:db8::/32"),
		netip.MustParsePrefix("2002::/16"),
		netip.MustParsePrefix("3fff::/20"),
	}
)

// isPublicAddress reports whether ip is routable on the public internet.
func isPublicAddress(ip netip.Addr) bool {
	ip = ip.Unmap()
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && (ip.Is4() || globalIPv6.Contains(ip)) &&
		!slices.ContainsFunc(reservedPrefixes, func(block netip.Prefix) bool { return block.Contains(ip) })
}
