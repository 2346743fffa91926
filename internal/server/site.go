package server

import (
	"cmp"
	"net/netip"
	"net/url"
	"strings"
)

// Site describes the addresses of a server. With the zero value, links use the address of the page.
type Site struct {
	PublicURL string        // the URL that the operator has configured, if any
	LookUpURL func() string // the listener's URL, which changes when the machine joins another network
	// LoopbackPort is the port at which plain HTTP reaches the server at 127.0.0.1, or 0.
	LoopbackPort uint16
}

// ResolveShareURL returns the base of links for other people, for a page loaded from host.
// It returns "" if links should use the page's own origin.
func (s Site) ResolveShareURL(host string) string {
	if s.PublicURL != "" || s.LookUpURL == nil || !isLoopbackHost(host) {
		return strings.TrimRight(s.PublicURL, "/")
	}
	listenerURL, err := url.Parse(s.LookUpURL())
	if err != nil || isLoopbackHost(listenerURL.Host) {
		return ""
	}
	return listenerURL.String()
}

// isLoopbackHost reports whether host, with or without a port, means the client's own machine.
func isLoopbackHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, _ := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || address.IsLoopback() || address.IsUnspecified()
}

// resolveBaseURL returns the base of the links in a file that sender downloads.
func (s *Server) resolveBaseURL(sender caller) string {
	return cmp.Or(s.config.Site.ResolveShareURL(sender.host), sender.scheme+"://"+sender.host)
}
