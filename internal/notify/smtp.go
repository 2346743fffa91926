package notify

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
)

// maxSMTPConnections bounds the connections of one node, which a relay would otherwise refuse.
const maxSMTPConnections = 4

// errSMTPBusy means that no attempt was made.
var errSMTPBusy = errors.New("every connection to the mail server is in use")

// smtpSender sends each message over a connection of its own.
type smtpSender struct {
	client  *mail.Client
	timeout time.Duration
	slots   chan struct{}
}

// newSMTPSender parses serverURL, whose scheme is smtp (STARTTLS), smtps (TLS) or smtp+insecure. Its errors omit
// serverURL, which may contain a password.
func newSMTPSender(serverURL string, timeout time.Duration) (*smtpSender, error) {
	errInvalidURL := errors.New("the mail server must be smtp://, smtps:// or smtp+insecure://[USER:PASSWORD@]HOST[:PORT], with special characters percent-encoded")
	parsed, err := url.Parse(strings.TrimSpace(serverURL))
	if err != nil || parsed.Hostname() == "" {
		return nil, errInvalidURL
	}
	options := []mail.Option{mail.WithTimeout(timeout)}
	switch {
	case parsed.Scheme == "smtps":
		options = append(options, mail.WithSSL(), mail.WithPort(mail.DefaultPortSSL))
	case parsed.Scheme == "smtp+insecure", parsed.Scheme == "smtp" && isLoopbackHost(parsed.Hostname()):
		options = append(options, mail.WithTLSPolicy(mail.NoTLS), mail.WithPort(mail.DefaultPort))
	case parsed.Scheme == "smtp":
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory), mail.WithPort(mail.DefaultPortTLS))
	default:
		return nil, errInvalidURL
	}
	if parsed.Port() != "" {
		port, _ := strconv.Atoi(parsed.Port()) // NewClient rejects a port that is out of range
		options = append(options, mail.WithPort(port))
	}
	if parsed.User != nil {
		password, _ := parsed.User.Password()
		options = append(options, mail.WithSMTPAuth(mail.SMTPAuthAutoDiscover), mail.WithUsername(parsed.User.Username()), mail.WithPassword(password))
	}
	client, err := mail.NewClient(parsed.Hostname(), options...)
	if err != nil {
		return nil, fmt.Errorf("the mail server: %w", err)
	}
	return &smtpSender{client: client, timeout: timeout, slots: make(chan struct{}, maxSMTPConnections)}, nil
}

func isLoopbackHost(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// send returns within twice the timeout, or as soon as ctx is canceled.
func (s *smtpSender) send(ctx context.Context, message *mail.Msg) error {
	select {
	case s.slots <- struct{}{}:
	case <-time.After(s.timeout):
		return errSMTPBusy
	case <-ctx.Done():
		return errSMTPBusy
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	results := make(chan error, 1)
	go func() { // the client observes ctx only while it dials; its own timeout ends each later step
		defer func() { <-s.slots }()
		err := s.client.DialAndSendWithContext(ctx, message)
		if message.IsDelivered() { // a failure to close does not matter
			err = nil
		}
		results <- err
	}()
	select {
	case err := <-results:
		return err
	case <-ctx.Done():
		return fmt.Errorf("the mail server did not finish in %s: %w", s.timeout, ctx.Err())
	}
}
