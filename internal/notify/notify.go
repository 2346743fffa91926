// Package notify tells players that a table is waiting for them, by Web Push, mail and webhooks.
// It makes one delivery attempt and returns the result; the table stores the notification and retries.
package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Config configures a Notifier. Every field is optional.
type Config struct {
	WebhookURL string // Discord-compatible
	BaseURL    string // prefix of the links in notifications
	// AllowedWebhookAddresses are the only private addresses that a table's own webhook may reach.
	AllowedWebhookAddresses []netip.AddrPort
	SMTPURL, MailFrom       string // both are needed for mail

	// Test overrides: the permitted push addresses, the TLS transport and the request timeout.
	isAddressAllowed func(netip.Addr) bool
	transport        *http.Transport
	timeout          time.Duration
}

// Notifier is a hub.Notifier.
type Notifier struct {
	config             Config
	keys               vapidKeys
	pushClient         *vapidClient
	webhookClient      *http.Client
	tableWebhookClient *http.Client
	gate               *webhookGate // nil without a webhook
	mailer             *Mailer      // nil without an SMTP server
}

const (
	sendTimeout   = 10 * time.Second
	maxRetryAfter = 24 * time.Hour
)

// New returns a notifier. All nodes share one Web Push key and the webhook's rate limit, kept in the store.
func New(ctx context.Context, s *store.Store, config Config) (_ *Notifier, err error) {
	config.timeout = cmp.Or(config.timeout, sendTimeout)
	n := &Notifier{
		config: config, pushClient: &vapidClient{client: newGuardedClient(config.transport, config.timeout, config.isPushAllowed)},
		tableWebhookClient: newGuardedClient(nil, config.timeout, config.isWebhookAllowed),
		webhookClient:      &http.Client{Timeout: config.timeout, Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute}},
	}
	if config.WebhookURL != "" {
		n.config.WebhookURL, err = addWaitParameter(config.WebhookURL)
		if err != nil {
			return nil, err
		}
		n.gate = newWebhookGate(s, n.config.WebhookURL)
	}
	if config.SMTPURL != "" {
		n.mailer, err = newMailer(ctx, s, config)
		if err != nil {
			return nil, err
		}
	}
	n.keys, err = loadVAPIDKeys(ctx, s)
	if err != nil {
		return nil, fmt.Errorf("load the Web Push key: %w", err)
	}
	return n, nil
}

// Mailer returns nil without an SMTP server.
func (n *Notifier) Mailer() *Mailer { return n.mailer }

// Notify makes one attempt to send notification to its destination.
func (n *Notifier) Notify(ctx context.Context, notification table.Notification) table.DeliveryResult {
	channel, deliver := "webhook", n.deliverWebhook
	switch {
	case notification.Subscription != nil:
		channel, deliver = "push", n.deliverPush
	case notification.MailAddress != "":
		channel, deliver = "mail", n.mailer.deliver
	case notification.WebhookURL != "":
		channel, deliver = "table webhook", n.deliverTableWebhook
	}
	result, err := deliver(ctx, notification)
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "could not deliver a notification", "channel", channel, "table", notification.TableID, "error", err)
	}
	return result
}

// interpretResponse converts a service's response to a result, and closes its body. Its error omits the URL, which is a secret.
func interpretResponse(response *http.Response, err error) (table.DeliveryResult, error) {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return table.DeliveryResult{ShouldRetry: !errors.Is(err, errNotPublic)}, urlErr.Err
	}
	if err != nil {
		return table.DeliveryResult{}, err
	}
	defer response.Body.Close()
	var result table.DeliveryResult
	switch status := response.StatusCode; {
	case status/100 == 2:
		return result, nil
	case status == http.StatusUnauthorized || status == http.StatusNotFound || status == http.StatusGone:
		result.IsSubscriptionGone = true
	case status == http.StatusTooManyRequests || status/100 == 5:
		result = table.DeliveryResult{ShouldRetry: true, RetryAfter: parseRetryAfter(response.Header.Get("Retry-After"))}
	}
	return result, fmt.Errorf("the response status was %d", response.StatusCode)
}

// parseRetryAfter parses header as seconds or an HTTP date. It returns 0 if header is invalid, and at most maxRetryAfter.
func parseRetryAfter(header string) time.Duration {
	seconds, err := strconv.ParseFloat(header, 64)
	if date, dateErr := http.ParseTime(header); dateErr == nil {
		seconds, err = time.Until(date).Seconds(), nil
	}
	if err != nil || !(seconds > 0) {
		return 0
	}
	return time.Duration(min(seconds, maxRetryAfter.Seconds()) * float64(time.Second))
}
