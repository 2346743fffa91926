package notify

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"arrakis/internal/table"
)

// suppressEmbedsFlag stops Discord from showing a preview for a URL in a name.
const suppressEmbedsFlag = 1 << 2

// markupPattern matches what Discord would format, link or mention.
var markupPattern = regexp.MustCompile("[\\\\*_~`|<>\\[\\]()#@:/-]")

func escapeMarkup(text string) string { return markupPattern.ReplaceAllString(text, `\$0`) }

// addWaitParameter validates webhookURL and adds wait=true, without which Discord reports no failure to save a message.
func addWaitParameter(webhookURL string) (string, error) {
	parsed, err := table.ParseWebhookURL(webhookURL)
	if err != nil {
		return "", errors.New("the webhook must be an http or https address")
	}
	query := parsed.Query()
	query.Set("wait", "true")
	parsed.RawQuery = query.Encode()
	return parsed.String(), nil
}

// deliverWebhook posts notification unless the webhook is rate-limited or disabled, and records either state for all nodes.
func (n *Notifier) deliverWebhook(ctx context.Context, notification table.Notification) (table.DeliveryResult, error) {
	if n.gate == nil {
		return table.DeliveryResult{}, nil
	}
	if !n.gate.acquireSlot(ctx, n.config.timeout) {
		return table.DeliveryResult{ShouldRetry: true, IsDeferred: true}, nil
	}
	defer n.gate.releaseSlot()
	delay, err := n.gate.getDelay(ctx)
	switch {
	case errors.Is(err, errWebhookDisabled):
		return table.DeliveryResult{}, err
	case err != nil || delay > 0:
		return table.DeliveryResult{ShouldRetry: true, IsDeferred: true, RetryAfter: delay}, err
	}

	request, err := n.newWebhookRequest(ctx, n.config.WebhookURL, notification)
	if err != nil {
		return table.DeliveryResult{}, err
	}
	response, err := n.webhookClient.Do(request)
	if err == nil {
		delay = getRateLimitDelay(response)
	}
	result, err := interpretResponse(response, err)
	switch {
	case result.IsSubscriptionGone:
		err = errors.Join(err, errWebhookDisabled, n.gate.blockPermanently(ctx))
	case delay > 0:
		err = errors.Join(err, n.gate.blockFor(ctx, delay))
	}
	return result, err
}

// defaultRateLimitDelay applies after a 429 without a usable Retry-After header.
const defaultRateLimitDelay = 30 * time.Second

// getRateLimitDelay returns the time for which response asks that the webhook receive no request.
func getRateLimitDelay(response *http.Response) time.Duration {
	delay := parseRetryAfter(response.Header.Get("Retry-After"))
	switch {
	case response.StatusCode == http.StatusTooManyRequests:
		return cmp.Or(delay, defaultRateLimitDelay)
	case response.StatusCode == http.StatusServiceUnavailable:
		return delay
	case response.Header.Get("X-RateLimit-Remaining") == "0": // Discord would answer the next request with 429
		return parseRetryAfter(response.Header.Get("X-RateLimit-Reset-After"))
	}
	return 0
}

// newWebhookRequest returns the POST of notification to webhookURL. It includes the link only for a public table,
// because a private table's link grants access.
func (n *Notifier) newWebhookRequest(ctx context.Context, webhookURL string, notification table.Notification) (*http.Request, error) {
	content := "**" + escapeMarkup(notification.TableName) + "** · " + escapeMarkup(notification.Text)
	if notification.IsTablePublic && n.config.BaseURL != "" {
		content += " <" + strings.TrimSuffix(n.config.BaseURL, "/") + notification.PagePath() + ">"
	}
	// With an empty "parse", Discord notifies only those in "users", whatever the content says.
	allowedMentions := map[string][]string{"parse": {}}
	if notification.MentionedUserID != "" {
		content = "<@" + notification.MentionedUserID + "> " + content
		allowedMentions["users"] = []string{notification.MentionedUserID}
	}
	body, _ := json.Marshal(map[string]any{"content": content, "flags": suppressEmbedsFlag, "allowed_mentions": allowedMentions})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, webhookURL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	return request, nil
}
