package listen

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// A Proxy is an address or network whose X-Forwarded headers are trusted.
type Proxy struct{ network netip.Prefix }

// UnmarshalText reads an address such as 10.0.0.1, or a network such as 10.0.0.0/8.
func (p *Proxy) UnmarshalText(text []byte) (err error) {
	if address := parseIPAddress(string(text)); address.IsValid() {
		p.network = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	p.network, err = netip.ParsePrefix(strings.TrimSpace(string(text)))
	if err != nil {
		return fmt.Errorf("%q is neither an IP address nor a network like 10.0.0.0/8", text)
	}
	return nil
}

// Proxies is the list of trusted proxies.
type Proxies []Proxy

func (proxies Proxies) contains(address netip.Addr) bool {
	return slices.ContainsFunc(proxies, func(p Proxy) bool { return p.network.Contains(address) })
}

// parseIPAddress parses an IP address with or without a port. It returns the zero Addr if text is invalid.
func parseIPAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, _ := netip.ParseAddr(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// applyForwardedHeaders sets a request's RemoteAddr, Host and URL.Scheme to those of the client, and removes the
// forwarding headers so that next cannot read forged values.
func (proxies Proxies) applyForwardedHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Scheme = "http"
		if r.TLS != nil {
			r.URL.Scheme = "https"
		}
		if peer := parseIPAddress(r.RemoteAddr); proxies.contains(peer) {
			r.RemoteAddr = netip.AddrPortFrom(proxies.findClientAddress(peer, splitHeader(r, "X-Forwarded-For")), 0).String()
			if strings.EqualFold(splitHeader(r, "X-Forwarded-Proto")[0], "https") {
				r.URL.Scheme = "https"
			}
			if host := splitHeader(r, "X-Forwarded-Host")[0]; host != "" {
				r.Host = host
			}
		}
		for _, name := range []string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "X-Real-Ip"} {
			r.Header.Del(name)
		}
		next.ServeHTTP(w, r)
	})
}

// findClientAddress returns the last hop that is not a trusted proxy. The client may have forged earlier hops.
func (proxies Proxies) findClientAddress(peer netip.Addr, hops []string) netip.Addr {
	for _, hop := range slices.Backward(hops) {
		address := parseIPAddress(hop)
		if !proxies.contains(peer) || !address.IsValid() {
			break
		}
		peer = address
	}
	return peer
}

// splitHeader returns the comma-separated values of header name. The result has at least one element.
func splitHeader(r *http.Request, name string) []string {
	return strings.Split(strings.ReplaceAll(strings.Join(r.Header.Values(name), ","), " ", ""), ",")
}
