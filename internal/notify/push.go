package notify

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// recordSize is the padded size of every push. Firefox on Android refuses the default of 4,096 bytes.
const recordSize = 2048

// vapidKeys identify this server to push services (RFC 8292).
type vapidKeys struct {
	Private string `json:"Private"`
	Public  string `json:"Public"`
}

func loadVAPIDKeys(ctx context.Context, s *store.Store) (keys vapidKeys, err error) {
	keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
	if err != nil {
		return keys, err
	}
	generated, _ := json.Marshal(keys) // strings always marshal
	stored, err := s.GetOrCreateSetting(ctx, "web-push-key", generated)
	if err == nil {
		err = json.Unmarshal(stored, &keys)
	}
	return keys, err
}

// PushKey returns the key that browsers subscribe with.
func (n *Notifier) PushKey() string { return n.keys.Public }

// deliverPush also reports a subscription as gone after a 403, which means that it was made with another
// application server key (RFC 8292, section 4.2).
func (n *Notifier) deliverPush(ctx context.Context, notification table.Notification) (table.DeliveryResult, error) {
	response, err := n.sendPush(ctx, notification)
	isForbidden := err == nil && response.StatusCode == http.StatusForbidden
	result, err := interpretResponse(response, err)
	result.IsSubscriptionGone = result.IsSubscriptionGone || isForbidden
	return result, err
}

// sendPush sets no Topic, which Apple's service often refuses. The service worker's tag replaces old notifications instead.
func (n *Notifier) sendPush(ctx context.Context, notification table.Notification) (*http.Response, error) {
	message, _ := json.Marshal(map[string]string{"title": notification.TableName, "body": notification.Text, "url": notification.PagePath()})
	urgency, timeToLive := webpush.UrgencyNormal, 72*time.Hour
	if notification.IsUrgent { // a sleeping phone defers lower urgencies, and the table's clock is running
		urgency, timeToLive = webpush.UrgencyHigh, time.Hour
	}
	subscription := notification.Subscription
	subject := selectVAPIDSubject(n.config.BaseURL, subscription.Site)
	return webpush.SendNotificationWithContext(ctx, message,
		&webpush.Subscription{Endpoint: subscription.Endpoint, Keys: webpush.Keys{P256dh: subscription.P256dh, Auth: subscription.Auth}},
		&webpush.Options{
			HTTPClient: vapidSender{n.pushClient, subject}, Subscriber: subject, VapidExpiration: time.Now().Add(tokenLifetime),
			VAPIDPublicKey: n.keys.Public, VAPIDPrivateKey: n.keys.Private,
			TTL: int(timeToLive.Seconds()), Urgency: urgency, RecordSize: recordSize,
		})
}

// selectVAPIDSubject returns the first https URL in addresses. Apple's service refuses a fictitious subject,
// and behind a proxy only the browser may know the real URL.
func selectVAPIDSubject(addresses ...string) string {
	for _, address := range addresses {
		if strings.HasPrefix(address, "https://") {
			return address
		}
	}
	return "https://localhost" // the only site that can subscribe without https
}
