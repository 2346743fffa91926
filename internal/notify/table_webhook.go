package notify

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

// isWebhookAllowed reports whether a table's own webhook may be at target.
func (c *Config) isWebhookAllowed(target netip.AddrPort) bool {
	return isPublicAddress(target.Addr()) || slices.Contains(c.AllowedWebhookAddresses, netip.AddrPortFrom(target.Addr().Unmap(), target.Port()))
}

// ValidateWebhookURL rejects a URL whose host is evidently private, so that its user learns of that at once. It does
// no lookup: the client checks every address that it dials.
func (n *Notifier) ValidateWebhookURL(address string) error {
	parsed, err := table.ParseWebhookURL(address)
	if err != nil {
		return err
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	if host == "localhost" || strings.HasSuffix(host, ".localhost") {
		host = "127.0.0.1"
	}
	port := cmp.Or(parsed.Port(), map[string]string{"http": "80", "https": "443"}[parsed.Scheme])
	target, err := netip.ParseAddrPort(net.JoinHostPort(host, port))
	if err == nil && !n.config.isWebhookAllowed(target) {
		return apierror.Invalid.Errorf("A webhook must be at a public address, not on this server's own network.")
	}
	return nil
}

// deliverTableWebhook posts notification to its WebhookURL. It reports a webhook at a private address as gone.
func (n *Notifier) deliverTableWebhook(ctx context.Context, notification table.Notification) (table.DeliveryResult, error) {
	webhookURL, err := addWaitParameter(notification.WebhookURL)
	if err != nil {
		return table.DeliveryResult{IsSubscriptionGone: true}, err
	}
	request, err := n.newWebhookRequest(ctx, webhookURL, notification)
	if err != nil {
		return table.DeliveryResult{IsSubscriptionGone: true}, errors.New("the table's webhook URL is invalid") // err quotes the URL
	}
	result, err := interpretResponse(n.tableWebhookClient.Do(request))
	result.IsSubscriptionGone = result.IsSubscriptionGone || errors.Is(err, errNotPublic)
	return result, err
}
