package listen

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"golang.org/x/net/idna"
)

// A Domain is a name for which the server obtains and renews its own certificate.
type Domain struct {
	Name             string // empty for plain HTTP
	ACMEDirectoryURL string // of the certificate authority
	StorageDirectory string // for keys and certificates
}

func (d *Domain) normalize() error {
	input := strings.TrimRight(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(d.Name)), "https://"), "/.")
	name, err := idna.Lookup.ToASCII(input)
	if err != nil || !strings.Contains(name, ".") || !certmagic.SubjectQualifiesForCert(name) {
		return fmt.Errorf("%q is not a domain name like dune.example.com", d.Name)
	}
	d.Name = name
	if d.ACMEDirectoryURL == "" {
		return errors.New("a domain needs the URL of a certificate authority")
	}
	return nil
}

// manageCertificate obtains a certificate in the background, with retries, and renews it until stop is called.
// The authority validates the name by a TLS-ALPN challenge on address.
func (d Domain) manageCertificate(ctx context.Context, address netip.AddrPort) (_ *tls.Config, stop func(), err error) {
	var certConfig *certmagic.Config
	cache := certmagic.NewCache(certmagic.CacheOptions{
		Logger:           zap.NewNop(),
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return certConfig, nil },
	})
	certConfig = certmagic.New(cache, certmagic.Config{Storage: &certmagic.FileStorage{Path: d.StorageDirectory}, Logger: zap.NewNop(), OnEvent: logCertificateEvent})
	certConfig.Issuers = []certmagic.Issuer{certmagic.NewACMEIssuer(certConfig, certmagic.ACMEIssuer{
		CA: d.ACMEDirectoryURL, Agreed: true, Logger: zap.NewNop(), DisableHTTPChallenge: true,
		ListenHost: address.Addr().String(), AltTLSALPNPort: int(address.Port()),
	})}
	if err := certConfig.ManageAsync(ctx, []string{d.Name}); err != nil {
		cache.Stop()
		return nil, nil, err
	}
	config := certConfig.TLSConfig()
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return config, cache.Stop, nil
}

func logCertificateEvent(ctx context.Context, event string, data map[string]any) error {
	switch event {
	case "cert_obtained":
		slog.InfoContext(ctx, "got a certificate", "domain", data["identifier"])
	case "cert_failed":
		slog.ErrorContext(ctx, "could not get a certificate; will try again", "domain", data["identifier"], "error", data["error"])
	}
	return nil
}

func addHSTSHeader(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Strict-Transport-Security", "max-age=31536000")
		next.ServeHTTP(w, r)
	})
}

// serveHTTPRedirect redirects port 80 to HTTPS until ctx is done. A failure is only logged.
func (l *Listener) serveHTTPRedirect(ctx context.Context) {
	server := newServer(newHTTPSRedirectHandler(l.URL()))
	server.Addr = netip.AddrPortFrom(l.getBoundAddress().Addr(), 80).String()
	server.SetKeepAlivesEnabled(false)
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.ListenAndServe(); ctx.Err() == nil {
		slog.WarnContext(ctx, "plain HTTP will not be redirected", "error", err)
	}
}

func newHTTPSRedirectHandler(baseURL string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, baseURL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	})
}
