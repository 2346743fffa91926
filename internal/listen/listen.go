// Package listen serves an HTTP handler with timeouts, connection limits, trusted proxies,
// automatic certificates and graceful shutdown. It does not depend on the game.
package listen

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"
)

const (
	// drainTimeout is below the 30 seconds after which most supervisors send SIGKILL.
	drainTimeout = 20 * time.Second
)

// Config configures a Listener.
type Config struct {
	Address string // empty for loopback, or for the HTTPS port if there is a domain
	Proxies Proxies
	Limits  Limits
	Domain  Domain
}

// A Listener is a bound address that is not being served yet.
type Listener struct {
	config        Config
	socket        net.Listener
	listAddresses func() []interfaceAddress
}

// Open binds the address.
func Open(ctx context.Context, config Config) (*Listener, error) {
	address := cmp.Or(strings.TrimSpace(config.Address), "127.0.0.1:8080")
	if config.Domain.Name != "" {
		if err := config.Domain.normalize(); err != nil {
			return nil, err
		}
		address = cmp.Or(strings.TrimSpace(config.Address), ":443")
	}
	if _, err := strconv.Atoi(address); err == nil {
		address = "127.0.0.1:" + address
	}
	socket, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w (choose another address with --listen)", err)
	}
	return &Listener{config: config, socket: socket, listAddresses: listInterfaceAddresses}, nil
}

// Close releases the address.
func (l *Listener) Close() error { return l.socket.Close() }

func (l *Listener) getBoundAddress() netip.AddrPort { return l.socket.Addr().(*net.TCPAddr).AddrPort() }

// URL returns the server's base URL. If it listens on every interface, the URL works from other machines.
func (l *Listener) URL() string {
	address := l.getBoundAddress()
	switch {
	case l.config.Domain.Name != "":
		return strings.TrimSuffix(fmt.Sprintf("https://%s:%d", l.config.Domain.Name, address.Port()), ":443")
	case address.Addr().IsUnspecified():
		if selected := selectNetworkAddress(l.listAddresses()); selected.IsValid() {
			return "http://" + netip.AddrPortFrom(selected, address.Port()).String()
		}
		return fmt.Sprintf("http://localhost:%d", address.Port())
	}
	return "http://" + l.socket.Addr().String()
}

// LoopbackPort returns the port at which plain HTTP reaches the server at 127.0.0.1, or 0 if none does.
func (l *Listener) LoopbackPort() uint16 {
	ip := l.getBoundAddress().Addr().Unmap()
	if l.config.Domain.Name != "" || !ip.IsUnspecified() && ip.String() != "127.0.0.1" {
		return 0
	}
	return l.getBoundAddress().Port()
}

// Serve serves handler until ctx is done, and then waits up to drainTimeout for running requests.
func (l *Listener) Serve(ctx context.Context, handler http.Handler) error {
	limiter := &connectionLimiter{Limits: l.config.Limits, proxies: l.config.Proxies}
	server := newServer(limiter.refuseOverLimit(l.config.Proxies.applyForwardedHeaders(handler)))
	server.ConnContext = limiter.admitConnection
	server.ConnState = limiter.releaseIfClosed
	socket := l.socket
	if l.config.Domain.Name != "" {
		config, stop, err := l.config.Domain.manageCertificate(ctx, l.getBoundAddress())
		if err != nil {
			return err
		}
		defer stop()
		socket = tls.NewListener(socket, config)
		server.Handler = addHSTSHeader(server.Handler)
		if l.getBoundAddress().Port() == 443 {
			go l.serveHTTPRedirect(ctx)
		}
	}
	serveErrors := make(chan error, 1)
	go func() { serveErrors <- server.Serve(socket) }()
	select {
	case err := <-serveErrors:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	slog.WarnContext(ctx, "aborted requests that were still running at the drain timeout")
	return server.Close()
}

// newServer returns a server whose timeouts apply to each request, and so not to an upgraded WebSocket.
func newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           limitHeaders(handler),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelDebug),
	}
}
