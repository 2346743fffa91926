package server

import (
	"cmp"
	"context"
	"net/http"
	"path"
	"strings"
	"time"

	"arrakis/internal/profile"
	"arrakis/internal/store"
)

const (
	identityCookieName = "arrakis"
	// cookieMaxAgeSeconds is the maximum cookie lifetime that browsers accept. Each page load renews it.
	cookieMaxAgeSeconds = 400 * 24 * 60 * 60

	minTokenLength = 26
	maxTokenLength = 200
)

// caller identifies the sender of a request.
type caller struct {
	profile.Identity
	credential store.TokenHash // Identity.Credential(), with which it acts at tables
	address    clientAddress
	host       string // the Host header
	scheme     string // http or https, as the client sees it
	userAgent  string
}

type callerContextKey struct{}

func getCaller(ctx context.Context) caller {
	sender, _ := ctx.Value(callerContextKey{}).(caller)
	return sender
}

func isValidToken(token string) bool {
	return len(token) >= minTokenLength && len(token) <= maxTokenLength
}

// identifyCaller is middleware that adds the caller to the request's context. It issues a cookie if there is no token.
func (s *Server) identifyCaller(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A scheme other than Bearer is meant for a reverse proxy, and is ignored.
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		token = strings.TrimSpace(token)
		if !strings.EqualFold(scheme, "Bearer") {
			token = getOrIssueCookieToken(w, r)
		} else if !isValidToken(token) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			writeProblem(w, http.StatusUnauthorized, "A bearer token has 26 to 200 random characters.")
			return
		}
		identity, err := s.resolveIdentity(r, store.HashToken(token))
		if err != nil {
			problem := toProblem(r.Context(), err)
			writeProblem(w, problem.Status, problem.Detail)
			return
		}
		sender := caller{Identity: identity, credential: identity.Credential(), address: getClientAddress(r), host: r.Host, scheme: cmp.Or(r.URL.Scheme, "http"), userAgent: r.UserAgent()}
		identifiedRequest := r.WithContext(context.WithValue(r.Context(), callerContextKey{}, sender))
		next.ServeHTTP(w, identifiedRequest)
		r.Pattern = identifiedRequest.Pattern // for the log and the metrics
	})
}

// resolveIdentity looks up the profile of device, unless r is for a static file, which is the same for everyone.
func (s *Server) resolveIdentity(r *http.Request, device store.TokenHash) (profile.Identity, error) {
	if s.config.Profiles == nil || isStaticRequest(r) {
		return profile.Identity{Device: device}, nil
	}
	return s.config.Profiles.Identify(r.Context(), device)
}

// watchIdentity returns a context that ends with parent, or when sender signs in or out.
func (s *Server) watchIdentity(parent context.Context, sender caller) context.Context {
	if s.config.Profiles == nil {
		return parent
	}
	return s.config.Profiles.WatchIdentity(parent, sender.Identity)
}

// getOrIssueCookieToken returns the token in the identity cookie, or a new one if the cookie is missing or invalid.
func getOrIssueCookieToken(w http.ResponseWriter, r *http.Request) (token string) {
	token = readCookie(r, identityCookieName)
	hasToken := isValidToken(token)
	if !hasToken {
		token = store.NewToken()
	}
	// Static files set no cookie: caches store them, and browsers fetch the manifest without cookies.
	isAPIRequest := strings.HasPrefix(r.URL.Path, "/api/")
	if isAPIRequest && !hasToken || !isAPIRequest && path.Ext(r.URL.Path) == "" {
		setCookie(w, r, identityCookieName, token)
	}
	return token
}

// readCookie returns "" for a missing cookie.
func readCookie(r *http.Request, name string) string {
	cookie, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func setCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	setExpiringCookie(w, r, name, value, cookieMaxAgeSeconds*time.Second)
}

func setExpiringCookie(w http.ResponseWriter, r *http.Request, name, value string, maxAge time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(maxAge.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: r.TLS != nil || r.URL.Scheme == "https", // a home network has plain HTTP
	})
}
