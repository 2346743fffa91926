package notify

import (
	"net/http"
	"sync"
	"time"
)

const (
	// tokenLifetime is within the 24 hours that RFC 8292 allows, even if a push service's clock differs.
	tokenLifetime = 12 * time.Hour
	// tokenReusePeriod ends before a token expires, for the same reason.
	tokenReusePeriod = tokenLifetime - time.Hour
	// maxCachedTokens bounds the cache, whose keys come from subscriptions.
	maxCachedTokens = 1024
)

// vapidClient reuses each VAPID token, so that push services can cache its validation (RFC 8292, section 5).
type vapidClient struct {
	client *http.Client // endpoints come from users, so it dials only public addresses

	mutex  sync.Mutex
	tokens map[tokenClaims]cachedToken
}

type tokenClaims struct{ audience, subject string }

type cachedToken struct {
	authorization string
	reuseDeadline time.Time
}

// getAuthorization returns the cached Authorization header for claims. If none is valid, it caches and returns fresh.
func (c *vapidClient) getAuthorization(claims tokenClaims, fresh string) string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	now := time.Now().Round(0) // the wall clock: the monotonic one stops while a host is suspended
	if token := c.tokens[claims]; now.Before(token.reuseDeadline) {
		return token.authorization
	}
	if c.tokens == nil || len(c.tokens) >= maxCachedTokens {
		c.tokens = map[tokenClaims]cachedToken{}
	}
	c.tokens[claims] = cachedToken{fresh, now.Add(tokenReusePeriod)}
	return fresh
}

// vapidSender is a webpush.HTTPClient. That library signs a new token for every request, which Do replaces.
type vapidSender struct {
	*vapidClient
	subject string
}

func (s vapidSender) Do(request *http.Request) (*http.Response, error) {
	claims := tokenClaims{audience: request.URL.Scheme + "://" + request.URL.Host, subject: s.subject}
	request.Header.Set("Authorization", s.getAuthorization(claims, request.Header.Get("Authorization")))
	return s.client.Do(request)
}
