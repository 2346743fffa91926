// Package server exposes tables over HTTP and WebSocket, and serves the browser client. It contains no game rules.
package server

import (
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"arrakis/internal/contact"
	"arrakis/internal/hub"
	"arrakis/internal/league"
	"arrakis/internal/profile"
	"arrakis/internal/record"
	"arrakis/internal/reviewqueue"
)

// Config configures a Server.
type Config struct {
	Client   fs.FS            // the built browser client
	Profiles *profile.Service // if nil, every caller is a guest
	Records  *record.Service
	Contacts *contact.Service
	Leagues  *league.Service
	Reviews  *reviewqueue.Service
	Limits   Limits
	Site     Site
	PushKey  string // the public key for Web Push, if there is one
	Webhook  bool   // whether the operator has configured a webhook
	// ValidateWebhookURL, if set, can reject a table's own webhook before it is stored.
	ValidateWebhookURL func(string) error
}

// Server is the HTTP handler for the players' API and the browser client.
type Server struct {
	http.Handler
	hub             *hub.Hub
	config          Config
	api             huma.API
	enforcer        *limitEnforcer
	aidLimiter      addressLimiter
	socketWaitGroup sync.WaitGroup
}

// New returns a server for a hub's tables.
func New(tables *hub.Hub, config Config) *Server {
	mux := http.NewServeMux()
	s := &Server{hub: tables, config: config, api: humago.New(mux, newAPIConfig()), enforcer: newLimitEnforcer(config.Limits)}
	s.addLobbyRoutes()
	s.addGameRoutes()
	s.addSeatRoutes()
	s.addModerationRoutes()
	s.addFinishedGameRoutes()
	s.addReviewRoutes()
	s.addLessonRoutes()
	s.addProfileRoutes()
	s.addRecordRoutes()
	s.addContactRoutes()
	s.addSlowGameRoutes()
	s.addAidRoutes()
	s.addLeagueRoutes()
	s.documentLiveRoute()
	mux.HandleFunc("GET "+livePath, s.serveLiveUpdates)
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) {
		writeProblem(w, http.StatusNotFound, "The API has no such route for that method. See /openapi.json.")
	})
	mux.Handle("/", newStaticHandler(config.Client))

	originProtection := http.NewCrossOriginProtection()
	originProtection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		writeProblem(w, http.StatusForbidden, "Requests from other sites are refused.")
	}))
	unlimitedHandler := originProtection.Handler(newCookieSync(config.Site, s.hasSeat).wrapHandler(s.identifyCaller(mux)))
	limitedHandler := config.Limits.Requests.NewMiddleware()(unlimitedHandler)
	s.Handler = addSecurityHeaders(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isStaticRequest(r) {
			unlimitedHandler.ServeHTTP(w, r)
		} else {
			limitedHandler.ServeHTTP(w, r)
		}
	}))
	return s
}

// isStaticRequest reports whether r reads a page or a file of the client, which is served from memory.
func isStaticRequest(r *http.Request) bool {
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	return isRead && !strings.HasPrefix(r.URL.Path, "/api/") && !strings.HasPrefix(r.URL.Path, "/openapi")
}

// OpenAPI returns the OpenAPI document.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.api.OpenAPI() }

const contentSecurityPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

func addSecurityHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin") // the URL of a private table grants access to it
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
