package notify

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestIsPublicAddress(t *testing.T) {
	// Nothing is dialled here.
	for expected, addresses := range map[bool]string{
		true: "8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1 ::ffff:8.8.8.8",
		false: `127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.9 100.64.0.1 198.18.0.1 224.0.0.1
			255.255.255.255 :: ::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::7f00:1 fe80::1%eth0 fc00::1 fec0::1 ff02::1 64:ff9b::a00:1 2002:a00:1:: 2001::1`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if isPublicAddress(netip.MustParseAddr(address)) != expected {
				t.Errorf("%s: expected isPublicAddress to be %v", address, expected)
			}
		}
	}
}

type receivedRequest struct {
	header http.Header
	query  string
	body   string
}

// startRecordingServer starts a loopback server that records each request, and responds with status and a Location on itself.
func startRecordingServer(t *testing.T, start func(http.Handler) *httptest.Server, status int) (*httptest.Server, chan receivedRequest) {
	requests := make(chan receivedRequest, 9)
	server := start(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		requests <- receivedRequest{r.Header, r.URL.RawQuery, string(body)}
		w.Header().Set("Location", "/elsewhere")
		w.Header().Set("Retry-After", "7")
		w.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	return server, requests
}

func newTestNotifier(t *testing.T, config Config) *Notifier {
	n, err := New(t.Context(), storetest.Open(t), config)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

var sampleNotification = table.Notification{TableID: "abc", TableName: "[Sietch](x) @everyone", Text: "The table is waiting for Ann."}

// fakeBrowser holds the keys of a subscription.
type fakeBrowser struct {
	key        *ecdh.PrivateKey
	authSecret []byte
}

func (b *fakeBrowser) subscribe(endpoint string, notification table.Notification) table.Notification {
	b.key, _ = ecdh.P256().GenerateKey(rand.Reader)
	b.authSecret = []byte(rand.Text()[:16])
	encode := base64.RawURLEncoding.EncodeToString
	notification.Subscription = &table.PushSubscription{Endpoint: endpoint, P256dh: encode(b.key.PublicKey().Bytes()), Auth: encode(b.authSecret), Site: "https://dune.example"}
	return notification
}

// decryptPush decrypts body as specified in RFC 8291.
func (b *fakeBrowser) decryptPush(body []byte) ([]byte, error) {
	salt, sender, ciphertext := body[:16], body[21:86], body[86:]
	senderKey, err := ecdh.P256().NewPublicKey(sender)
	if err != nil {
		return nil, err
	}
	shared, _ := b.key.ECDH(senderKey)
	secret, _ := hkdf.Key(sha256.New, shared, b.authSecret, "WebPush: info\x00"+string(b.key.PublicKey().Bytes())+string(sender), 32)
	key, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, ciphertext, nil)
	return bytes.TrimRight(padded, "\x00\x02"), err
}

// startPushService returns a notifier that may reach a mock on loopback, and the mock's address.
func startPushService(t *testing.T, status int) (*Notifier, string, chan receivedRequest) {
	server, requests := startRecordingServer(t, httptest.NewTLSServer, status)
	return newTestNotifier(t, Config{isAddressAllowed: netip.Addr.IsLoopback, transport: server.Client().Transport.(*http.Transport)}), server.URL, requests
}

func TestPush(t *testing.T) {
	var browser fakeBrowser
	t.Run("is signed for the site, and only the browser can read it", func(t *testing.T) {
		n, endpoint, requests := startPushService(t, http.StatusCreated)
		if result := n.Notify(t.Context(), browser.subscribe(endpoint, sampleNotification)); result != (table.DeliveryResult{}) {
			t.Fatalf("actual %+v", result)
		}
		request := <-requests
		token, key, _ := strings.Cut(request.header.Get("Authorization"), ", k=")
		claims, _ := base64.RawURLEncoding.DecodeString(strings.Split(token, ".")[1])
		if key != n.PushKey() || !bytes.Contains(claims, []byte(`"aud":"`+endpoint+`"`)) || !bytes.Contains(claims, []byte(`"sub":"https://dune.example"`)) {
			t.Errorf("actual key %s and the claims %s", key, claims)
		}
		const expected = `{"body":"The table is waiting for Ann.","title":"[Sietch](x) @everyone","url":"/t/abc"}`
		if message, err := browser.decryptPush([]byte(request.body)); string(message) != expected || request.header.Get("Content-Encoding") != "aes128gcm" {
			t.Errorf("actual %s, %v", message, err)
		}
	})
	t.Run("from a live table is urgent and short-lived", func(t *testing.T) {
		n, endpoint, requests := startPushService(t, http.StatusCreated)
		for urgent, expected := range map[bool]string{true: "high 3600", false: "normal 259200"} {
			n.Notify(t.Context(), browser.subscribe(endpoint, table.Notification{IsUrgent: urgent}))
			if header := (<-requests).header; header.Get("Urgency")+" "+header.Get("TTL") != expected {
				t.Errorf("actual %v, expected %s", header, expected)
			}
		}
	})
	t.Run("with the longest names is small enough for Firefox on Android", func(t *testing.T) {
		n, endpoint, requests := startPushService(t, http.StatusCreated)
		long := table.Notification{TableID: strings.Repeat("a", 64), TableName: strings.Repeat("<", 60), Text: sampleNotification.Text + strings.Repeat("<", 32)}
		n.Notify(t.Context(), browser.subscribe(endpoint, long))
		if len(requests) != 1 || len((<-requests).body) > 2800 {
			t.Error("it was not sent, or is too long")
		}
	})
	t.Run("does not reach loopback unless the test allows it", func(t *testing.T) {
		server, requests := startRecordingServer(t, httptest.NewTLSServer, http.StatusCreated)
		n := newTestNotifier(t, Config{transport: server.Client().Transport.(*http.Transport)})
		if result, err := interpretResponse(n.sendPush(t.Context(), browser.subscribe(server.URL, sampleNotification))); !errors.Is(err, errNotPublic) || result.ShouldRetry || len(requests) > 0 {
			t.Errorf("actual %v, and %d requests arrived", err, len(requests))
		}
	})
	const retryAfter = 7 * time.Second
	for status, expected := range map[int]table.DeliveryResult{
		http.StatusNotFound: {IsSubscriptionGone: true}, http.StatusGone: {IsSubscriptionGone: true},
		http.StatusTooManyRequests: {ShouldRetry: true, RetryAfter: retryAfter}, http.StatusBadGateway: {ShouldRetry: true, RetryAfter: retryAfter},
		http.StatusUnauthorized: {IsSubscriptionGone: true}, http.StatusForbidden: {IsSubscriptionGone: true},
		http.StatusBadRequest: {}, http.StatusTemporaryRedirect: {},
	} {
		t.Run("is sent once for "+http.StatusText(status), func(t *testing.T) {
			n, endpoint, requests := startPushService(t, status)
			if result := n.Notify(t.Context(), browser.subscribe(endpoint, sampleNotification)); result != expected || len(requests) != 1 {
				t.Errorf("actual %+v after %d requests, expected %+v", result, len(requests), expected)
			}
		})
	}
}

func TestRetryAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for header, expected := range map[string]time.Duration{
			"": 0, "soon": 0, "-3": 0, "NaN": 0, "0.5": time.Second / 2, "1e99": maxRetryAfter,
			time.Now().Add(time.Hour).UTC().Format(http.TimeFormat): time.Hour,
		} {
			if actual := parseRetryAfter(header); actual != expected {
				t.Errorf("%q: actual %s, expected %s", header, actual, expected)
			}
		}
	})
}

func TestWebhook(t *testing.T) {
	t.Run("keeps names as text and private links private", func(t *testing.T) {
		server, requests := startRecordingServer(t, httptest.NewServer, http.StatusOK)
		n := newTestNotifier(t, Config{WebhookURL: server.URL + "?thread_id=5\r\n", BaseURL: "https://dune.example/"})
		const text = `**\[Sietch\]\(x\) \@everyone** · The table is waiting for Ann.`
		for isPublic, expected := range map[bool]string{false: text, true: text + " <https://dune.example/t/abc>"} {
			announced := sampleNotification
			announced.IsTablePublic = isPublic
			n.Notify(t.Context(), announced)
			var message struct{ Content string }
			request := <-requests
			if json.Unmarshal([]byte(request.body), &message) != nil || message.Content != expected || !strings.Contains(request.body, `"allowed_mentions":{"parse":[]}`) {
				t.Errorf("actual %s, expected %s", request.body, expected)
			}
			if request.query != "thread_id=5&wait=true" {
				t.Errorf("actual query %s", request.query)
			}
		}
	})
	t.Run("that has been deleted is not called again", func(t *testing.T) {
		server, requests := startRecordingServer(t, httptest.NewServer, http.StatusNotFound)
		n := newTestNotifier(t, Config{WebhookURL: server.URL})
		for range 2 {
			n.Notify(t.Context(), sampleNotification)
		}
		if len(requests) != 1 {
			t.Errorf("%d requests arrived", len(requests))
		}
	})
	t.Run("that closes the connection is retried, and its address stays secret", func(t *testing.T) {
		server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
		defer server.Close()
		result, err := newTestNotifier(t, Config{WebhookURL: server.URL + "/secret"}).deliverWebhook(t.Context(), sampleNotification)
		if !result.ShouldRetry || strings.Contains(err.Error(), "secret") {
			t.Errorf("actual %+v, %v", result, err)
		}
	})
}
