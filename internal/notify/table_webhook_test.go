package notify

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"arrakis/internal/table"
)

func newWebhookNotification(webhookURL string) table.Notification {
	notification := sampleNotification
	notification.WebhookURL, notification.MentionedUserID = webhookURL, "123456789012345678"
	return notification
}

func newAllowingNotifier(t *testing.T, server *httptest.Server) *Notifier {
	return newTestNotifier(t, Config{AllowedWebhookAddresses: []netip.AddrPort{netip.MustParseAddrPort(server.Listener.Addr().String())}})
}

func TestTableWebhookMentionsOneUser(t *testing.T) {
	service := startMockService(t, httptest.NewServer)
	notification := newWebhookNotification(service.URL)
	notification.Text = "The table is waiting for <@876543210987654321>."
	newAllowingNotifier(t, service.Server).Notify(t.Context(), notification)
	var actual map[string]any
	requireNoError(t, json.Unmarshal([]byte(service.assertRequestCount(t, 1)[0].body), &actual))
	expected := map[string]any{
		"content":          `<@123456789012345678> **\[Sietch\]\(x\) \@everyone** · The table is waiting for \<\@876543210987654321\>.`,
		"allowed_mentions": map[string]any{"parse": []any{}, "users": []any{"123456789012345678"}}, "flags": float64(suppressEmbedsFlag),
	}
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("body: actual %v, expected %v", actual, expected)
	}
}

// Only this test's own mocks are dialled.
func TestTableWebhookCannotReachAPrivateAddress(t *testing.T) {
	private := startMockService(t, httptest.NewServer)
	redirector := httptest.NewServer(http.RedirectHandler(private.URL, http.StatusTemporaryRedirect))
	defer redirector.Close()
	n := newAllowingNotifier(t, redirector)
	for _, webhookURL := range []string{private.URL, strings.Replace(private.URL, "127.0.0.1", "localhost", 1)} {
		if actual := n.Notify(t.Context(), newWebhookNotification(webhookURL)); actual != (table.DeliveryResult{IsSubscriptionGone: true}) {
			t.Errorf("%s: result %+v, expected the webhook to be gone", webhookURL, actual)
		}
	}
	if _, err := n.deliverTableWebhook(t.Context(), newWebhookNotification(redirector.URL)); err == nil || !strings.Contains(err.Error(), "307") {
		t.Errorf("error after a redirect: actual %v, expected its status", err)
	}
	private.assertRequestCount(t, 0)
	if n.tableWebhookClient.Transport.(*http.Transport).Proxy != nil {
		t.Error("the client uses a proxy, whose requests the guard cannot check")
	}
}

func TestValidateWebhookURL(t *testing.T) {
	// Nothing is dialled or resolved here.
	n := newTestNotifier(t, Config{AllowedWebhookAddresses: []netip.AddrPort{netip.MustParseAddrPort("10.0.0.5:443")}})
	for expected, addresses := range map[bool]string{
		true:  "https://chat.example/hook https://10.0.0.5/hook http://[::ffff:10.0.0.5]:443",
		false: "http://10.0.0.5/hook https://10.0.0.6 http://LOCALHOST.:81 http://a.localhost http://[::1]:81 http://chat.example@192.168.1.1 ftp://chat.example chat.example",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if err := n.ValidateWebhookURL(address); (err == nil) != expected {
				t.Errorf("%s: error %v, expected validity %v", address, err, expected)
			}
		}
	}
}
