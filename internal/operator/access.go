package operator

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

const (
	keyCookieName         = "arrakis_admin"
	maxFormBytes          = 4 << 10
	contentSecurityPolicy = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)

// An adminRequest is a request to an admin route, together with its response writer.
type adminRequest struct {
	http.ResponseWriter
	*http.Request
	adminName string // owner of the request's key
}

func (r *adminRequest) setHeader(header, value string) { r.ResponseWriter.Header().Set(header, value) }

func (r *adminRequest) redirectTo(path string) error {
	http.Redirect(r.ResponseWriter, r.Request, path, http.StatusSeeOther)
	return nil
}

var errInvalidKey = errors.New("no valid admin key")

// handleWithoutKey registers handle for pattern, with security headers, the rate limit and cross-origin protection.
func (n *Node) handleWithoutKey(pattern string, handle func(*adminRequest) error) {
	page := http.HandlerFunc(func(w http.ResponseWriter, httpRequest *http.Request) {
		r := &adminRequest{ResponseWriter: w, Request: httpRequest}
		r.setHeader("Content-Security-Policy", contentSecurityPolicy)
		r.setHeader("Cache-Control", "no-store")
		r.setHeader("Referrer-Policy", "same-origin")
		r.setHeader("X-Content-Type-Options", "nosniff")
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		if err := r.ParseForm(); err != nil {
			r.renderError(apierror.Invalid.Errorf("The form is malformed or over %d bytes.", maxFormBytes))
		} else if err := handle(r); err != nil {
			r.renderError(err)
		}
	})
	n.mux.Handle(pattern, n.limitRate(http.NewCrossOriginProtection().Handler(page)))
}

// handleWithKey is handleWithoutKey for a route that requires an admin key, as a bearer token or in the cookie.
func (n *Node) handleWithKey(pattern string, handle func(*adminRequest) error) {
	n.handleWithoutKey(pattern, func(r *adminRequest) (err error) {
		var key string
		if scheme, token, _ := strings.Cut(r.Request.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
			key = token
		} else if cookie, err := r.Cookie(keyCookieName); err == nil {
			key = cookie.Value
		}
		r.adminName, err = n.findAdminName(r.Context(), key)
		if err != nil {
			return err
		}
		return handle(r)
	})
}

func normalizeKey(key string) string { return strings.ToUpper(strings.TrimSpace(key)) }

func (n *Node) findAdminName(ctx context.Context, key string) (string, error) {
	if key == "" {
		return "", errInvalidKey
	}
	name, err := n.store.AdminKeys().FindName(ctx, store.HashToken(normalizeKey(key)))
	if errors.Is(err, store.ErrNotFound) {
		return "", errInvalidKey
	}
	return name, err
}

func (n *Node) signIn(r *adminRequest) error {
	key := normalizeKey(r.PostForm.Get("key"))
	name, err := n.findAdminName(r.Context(), key)
	if err == nil {
		err = n.store.AuditLog().Add(r.Context(), name, "sign in", "")
	}
	if err != nil {
		return err
	}
	r.setKeyCookie(key, 12*60*60)
	return r.redirectTo("/admin")
}

func signOut(r *adminRequest) error {
	r.setKeyCookie("", -1)
	return r.redirectTo("/admin")
}

func (r *adminRequest) setKeyCookie(key string, maxAgeSeconds int) {
	http.SetCookie(r.ResponseWriter, &http.Cookie{
		Name: keyCookieName, Value: key, Path: "/admin", MaxAge: maxAgeSeconds,
		HttpOnly: true, Secure: r.URL.Scheme == "https", SameSite: http.SameSiteStrictMode,
	})
}

func (r *adminRequest) renderError(err error) {
	apiErr, isAPIError := errors.AsType[*apierror.Error](err)
	switch {
	case errors.Is(err, errInvalidKey):
		r.setHeader("WWW-Authenticate", "Bearer")
		r.renderPage(http.StatusUnauthorized, "signin", r.PostForm.Has("key"))
	case errors.Is(err, store.ErrNotFound), isAPIError && apiErr.Kind == apierror.NotFound:
		r.renderPage(http.StatusNotFound, "problem", "There is no such table or report.")
	case isAPIError && apiErr.Kind == apierror.Invalid:
		r.renderPage(http.StatusBadRequest, "problem", apiErr.Message)
	case isAPIError, errors.Is(err, store.ErrNotQuarantined):
		r.renderPage(http.StatusConflict, "problem", err.Error())
	case errors.Is(err, store.ErrCorrupt):
		// The cause may name a card in someone's hand.
		r.renderPage(http.StatusConflict, "problem", "The stored game is damaged. “arrakis verify” says how.")
	default:
		slog.ErrorContext(r.Context(), "an admin request failed", "route", r.Pattern, "error", err)
		r.renderPage(http.StatusServiceUnavailable, "problem", "That failed. The server's log has the cause.")
	}
}
