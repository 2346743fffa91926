package listen

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/caddyserver/certmagic"
	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// startTestCA runs Pebble, Let's Encrypt's test CA, on loopback, with a DNS server that resolves
// every name to loopback. The CA sends its challenges to port.
func startTestCA(t *testing.T, port int) (*httptest.Server, *x509.CertPool) {
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	dnsServer := &dns.Server{Listener: must(net.Listen("tcp", "127.0.0.1:0")), Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		answer := new(dns.Msg).SetReply(query)
		if query.Question[0].Qtype == dns.TypeA {
			answer.Answer = append(answer.Answer, must(dns.NewRR(query.Question[0].Name+" A 127.0.0.1")))
		}
		_ = w.WriteMsg(answer)
	})}
	go func() { _ = dnsServer.ActivateAndServe() }()
	t.Cleanup(func() { _ = dnsServer.Shutdown() })

	discardLogger, memoryStore := log.New(io.Discard, "", 0), db.NewMemoryStore()
	signer := ca.New(discardLogger, memoryStore, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	frontEnd := wfe.New(discardLogger, memoryStore, va.New(discardLogger, port, port, false, dnsServer.Listener.Addr().String(), memoryStore), signer, nil, false, false, 0, 0)
	server := httptest.NewTLSServer(frontEnd.Handler())
	t.Cleanup(server.Close)
	roots := x509.NewCertPool()
	roots.AddCert(server.Certificate())
	roots.AddCert(signer.GetRootCert(0).Cert)
	certmagic.DefaultACME.TrustedRoots = roots
	return server, roots
}

func TestCertificateIsObtainedAndReusedAfterRestart(t *testing.T) {
	config := Config{Address: "0", Domain: Domain{Name: " HTTPS://Dune.Test/ ", ACMEDirectoryURL: "set below", StorageDirectory: t.TempDir()}}
	l := must(Open(t.Context(), config))
	server, roots := startTestCA(t, int(l.getBoundAddress().Port()))
	config.Domain.ACMEDirectoryURL = server.URL + wfe.DirectoryPath
	l.config.Domain.ACMEDirectoryURL = config.Domain.ACMEDirectoryURL
	client := &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true, DisableKeepAlives: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) {
			return net.Dial("tcp", l.getBoundAddress().String())
		},
	}}
	isServingHTTPS := func() bool {
		response, err := client.Get(l.URL())
		if err != nil {
			return false
		}
		defer response.Body.Close()
		return string(must(io.ReadAll(response.Body))) == "https" && response.ProtoMajor == 2 && response.Header.Get("Strict-Transport-Security") != ""
	}
	stop := startServing(t, l, writeScheme)
	waitUntil(t, "there is a certificate", isServingHTTPS)
	stop()

	server.Close()
	l = must(Open(t.Context(), config))
	startServing(t, l, writeScheme)
	waitUntil(t, "the certificate is read from disk", isServingHTTPS)
}

func TestBadDomainIsRefused(t *testing.T) {
	for _, name := range []string{"localhost", "dune.test:443", "dune.test/path", "*.dune.test", "two words.test"} {
		if d := (Domain{Name: name, ACMEDirectoryURL: "unused"}); d.normalize() == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestRedirectStaysOnTheDomain(t *testing.T) {
	w := httptest.NewRecorder()
	newHTTPSRedirectHandler("https://dune.test").ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://other.test/t/1?a=b", nil))
	if actual := w.Header().Get("Location"); actual != "https://dune.test/t/1?a=b" {
		t.Error(actual)
	}
}
