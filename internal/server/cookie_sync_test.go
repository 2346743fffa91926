package server_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"arrakis/internal/server"
)

const (
	loopbackURL  = "http://127.0.0.1:8080"
	localhostURL = "http://localhost:8080"
	networkURL   = "http://192.168.1.20:8080"
	publicURL    = "http://dune.test:8080"
)

// A fakeBrowser calls the fixture's handler in memory, with the socket addresses that a real connection would have.
type fakeBrowser struct {
	fixture     *fixture
	client      http.Client
	ipAddress   string // its IP address on the network
	visitedURLs []string
}

func (f *fixture) serveAt(public string) {
	site := server.Site{PublicURL: public, LookUpURL: func() string { return networkURL }, LoopbackPort: 8080}
	f.handler = server.New(f.hub, server.Config{Client: fstest.MapFS{"index.html": {Data: []byte("<title>page")}}, Site: site})
}

func (f *fixture) newBrowser(peer string) *fakeBrowser {
	jar, err := cookiejar.New(nil)
	f.requireNoError(err)
	browser := &fakeBrowser{fixture: f, ipAddress: peer}
	browser.client = http.Client{Jar: jar, Transport: browser}
	return browser
}

func (b *fakeBrowser) RoundTrip(originalRequest *http.Request) (*http.Response, error) {
	local, peer := "192.168.1.20:8080", b.ipAddress
	if name := originalRequest.URL.Hostname(); name == "localhost" || name == "127.0.0.1" {
		local, peer = "127.0.0.1:8080", "127.0.0.1"
	}
	b.visitedURLs = append(b.visitedURLs, originalRequest.URL.String())
	ctx := context.WithValue(originalRequest.Context(), http.LocalAddrContextKey, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(local)))
	request := httptest.NewRequestWithContext(ctx, originalRequest.Method, originalRequest.URL.String(), originalRequest.Body)
	request.Header, request.RemoteAddr = originalRequest.Header, peer+":50000"
	recorder := httptest.NewRecorder()
	b.fixture.handler.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

func (b *fakeBrowser) fetch(method, target, body string) string {
	b.fixture.Helper()
	request, err := http.NewRequestWithContext(b.fixture.Context(), method, target, strings.NewReader(body))
	b.fixture.requireNoError(err)
	request.Header.Set("Content-Type", "application/json")
	if !strings.Contains(target, "/api/") {
		request.Header.Set("Upgrade-Insecure-Requests", "1")
	}
	response, err := b.client.Do(request)
	b.fixture.requireNoError(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	b.fixture.requireNoError(err)
	return string(content)
}

func (b *fakeBrowser) createTable(origin, name string) {
	b.fetch(post, origin+"/api/tables", `{"name":"`+name+`"}`)
}

// findsSeat loads a page at origin, checks that the redirects end there, and reports whether the table list contains name.
func (b *fakeBrowser) findsSeat(origin, name string) bool {
	b.fixture.Helper()
	target := origin + "/t/table?a=1"
	if page := b.fetch(get, target, ""); page != "<title>page" || b.visitedURLs[len(b.visitedURLs)-1] != target {
		b.fixture.Errorf("loading %s returned %q after requests to %v", target, page, b.visitedURLs)
	}
	return strings.Contains(b.fetch(get, origin+"/api/tables", ""), name)
}

func TestSeatsFollowALocalBrowserBetweenAddresses(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		for public, origins := range map[string][]string{"": {loopbackURL, localhostURL, networkURL}, publicURL: {loopbackURL, localhostURL, networkURL, publicURL}} {
			f.serveAt(public)
			for _, first := range origins {
				for _, second := range origins {
					// A browser that has not loaded a page has the cookies that release 1.0 left.
					for _, loadsPageFirst := range []bool{true, first != loopbackURL && first != localhostURL} {
						browser := f.newBrowser("192.168.1.20")
						browser.fetch(get, second+"/api/server", "")
						if loadsPageFirst {
							browser.findsSeat(first, "")
						}
						browser.createTable(first, "Paul")
						if !browser.findsSeat(second, "Paul") || !browser.findsSeat(first, "Paul") {
							f.Errorf("a seat taken at %s is lost after a visit to %s", first, second)
						}
					}
				}
			}
		}
	})
}

func TestCookieSyncTakesNoSeatAwayAndGivesNoneToOthers(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.serveAt("")
		host := f.newBrowser("192.168.1.20")
		host.createTable(loopbackURL, "Paul")
		host.createTable(localhostURL, "Leto")
		if !host.findsSeat(networkURL, "Paul") || !host.findsSeat(loopbackURL, "Paul") || !host.findsSeat(localhostURL, "Leto") {
			f.Error("a token that holds a seat was replaced")
		}
		other := f.newBrowser("192.168.1.20")
		for _, target := range host.visitedURLs {
			if strings.Contains(target, "ticket=") {
				other.fetch(get, target, "")
			}
		}
		if other.findsSeat(networkURL, "Paul") || other.findsSeat(localhostURL, "Paul") {
			f.Error("a used ticket gave another browser the seat")
		}
		for origin, browser := range map[string]*fakeBrowser{networkURL: f.newBrowser("192.168.1.21"), "http://rebound.test:8080": f.newBrowser("192.168.1.20")} {
			browser.fetch(get, origin+"/", "")
			if !slices.Equal(browser.visitedURLs, []string{origin + "/"}) {
				f.Errorf("a browser at %s was redirected: %v", browser.ipAddress, browser.visitedURLs)
			}
		}
		cookieless := f.newBrowser("192.168.1.20")
		cookieless.client.Jar = nil
		if actual := cookieless.fetch(get, loopbackURL+"/", ""); actual != "<title>page" {
			f.Errorf("without cookies the page is %q", actual)
		}
	})
}

func TestLinksUseTheAddressThatFriendsCanOpen(t *testing.T) {
	for _, test := range []struct{ public, listening, page, expected string }{
		{"", networkURL, localhostURL, networkURL},
		{"", networkURL, loopbackURL, networkURL},
		{"", networkURL, "http://[::1]:8080", networkURL},
		{"", networkURL, "http://arrakis.local:8080", ""},
		{"", loopbackURL, localhostURL, ""},
		{publicURL + "/", loopbackURL, networkURL, publicURL},
	} {
		page, err := url.Parse(test.page)
		if err != nil {
			t.Fatal(err)
		}
		site := server.Site{PublicURL: test.public, LookUpURL: func() string { return test.listening }}
		if actual := site.ResolveShareURL(page.Host); actual != test.expected {
			t.Errorf("%+v: actual %q", test, actual)
		}
	}
}

// The client of a tunnel to the loopback port looks local, so it can start a chain and share any URL of it.
func TestTicketWorksOnlyInTheBrowserThatStartedTheSync(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.serveAt(publicURL)
		for redirectCount := 1; ; redirectCount++ {
			starter, other := f.newBrowser("192.168.1.20"), f.newBrowser("192.168.1.20")
			starter.createTable(localhostURL, "Feyd")
			var pendingURL string
			starter.client.CheckRedirect = func(next *http.Request, previous []*http.Request) error {
				if len(previous) < redirectCount {
					return nil
				}
				pendingURL = next.URL.String()
				return http.ErrUseLastResponse
			}
			starter.fetch(get, localhostURL+"/", "")
			if !strings.Contains(pendingURL, "ticket=") {
				break
			}
			other.fetch(get, pendingURL, "")
			for _, origin := range []string{loopbackURL, localhostURL, publicURL} {
				if strings.Contains(other.fetch(get, origin+"/api/tables", ""), "Feyd") {
					f.Errorf("redirect %d set the starter's token at %s in another browser", redirectCount, origin)
				}
			}
		}
	})
}
