// Package operator provides a node's health checks, metrics, request log, admin pages and periodic
// maintenance. Nothing that it serves or logs reveals a secret of a game in play.
package operator

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store"
)

const (
	readyTimeout   = 2 * time.Second
	expiryInterval = 10 * time.Minute
)

// A Node serves the operator's routes, and passes all other requests to the players' handler.
type Node struct {
	Site server.Site // for the links of reissued seats; set it before serving

	store      *store.Store
	hub        *hub.Hub
	mux        *http.ServeMux
	limitRate  func(http.Handler) http.Handler
	metrics    *metrics
	isDraining atomic.Bool
}

// New returns a node. Call it before the first write to s, because it sets s.OnCommit.
func New(s *store.Store, tables *hub.Hub, playerHandler http.Handler, rate server.Rate) *Node {
	n := &Node{store: s, hub: tables, mux: http.NewServeMux(), limitRate: rate.NewMiddleware(), metrics: newMetrics(s, tables)}
	n.mux.Handle("/", playerHandler)
	n.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	n.mux.Handle("GET /readyz", rate.NewMiddleware()(http.HandlerFunc(n.serveReadiness))) // its own limiter, so that other traffic cannot make it fail
	n.registerAdminRoutes()
	return n
}

// MarkNotReady makes /readyz fail, so that load balancers stop sending requests.
func (n *Node) MarkNotReady() { n.isDraining.Store(true) }

func (n *Node) serveReadiness(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	switch {
	case n.isDraining.Load():
		http.Error(w, "stopping", http.StatusServiceUnavailable)
	case n.store.Ping(ctx) != nil:
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}

// ExpireLobbies periodically deletes tables that never started and are unchanged for idleDuration, until ctx is done.
func (n *Node) ExpireLobbies(ctx context.Context, idleDuration time.Duration) {
	ticks := time.Tick(expiryInterval)
	for {
		count, err := n.store.DeleteIdleLobbies(ctx, idleDuration)
		if count > 0 {
			slog.InfoContext(ctx, "deleted lobbies that never started", "count", count)
		} else if err != nil && ctx.Err() == nil {
			slog.WarnContext(ctx, "could not expire lobbies", "error", err)
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
