package operator

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/felixge/httpsnoop"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"arrakis/internal/hub"
	"arrakis/internal/store"
)

type metrics struct {
	http.Handler
	requestCounts    *prometheus.CounterVec
	requestDurations *prometheus.HistogramVec
}

func newMetrics(s *store.Store, tables *hub.Hub) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(prometheus.WrapRegistererWithPrefix("arrakis_", registry))
	buckets := prometheus.ExponentialBuckets(0.00025, 2, 16)

	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "tables_open", Help: "Tables in this node's memory."},
		func() float64 { return float64(tables.Stats().CachedTableCount) })
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "connections", Help: "WebSockets and running requests at this node's tables."},
		func() float64 { return float64(tables.Stats().ReferenceCount) })
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "bots_thinking", Help: "Bots that are searching for a move, or waiting to."},
		func() float64 { return float64(tables.Stats().PendingSearchCount) })
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "games_damaged", Help: "Games set aside until they are repaired."}, newCountGaugeFunc(s.CountQuarantined))
	for _, status := range store.Statuses() {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "games", Help: "Stored games.", ConstLabels: prometheus.Labels{"status": string(status)}},
			newCountGaugeFunc(func(ctx context.Context) (int, error) { return s.CountGamesByStatus(ctx, status) }))
	}
	commitDurations := factory.NewHistogramVec(prometheus.HistogramOpts{Name: "commit_seconds", Help: "Time to commit a change.", Buckets: buckets}, []string{"result"})
	s.OnCommit = func(duration time.Duration, err error) {
		commitDurations.WithLabelValues(getCommitResultLabel(err)).Observe(duration.Seconds())
	}

	return &metrics{
		Handler:          promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requestCounts:    factory.NewCounterVec(prometheus.CounterOpts{Name: "requests_total", Help: "HTTP requests."}, []string{"route", "code"}),
		requestDurations: factory.NewHistogramVec(prometheus.HistogramOpts{Name: "request_seconds", Help: "Time to answer.", Buckets: buckets}, []string{"route"}),
	}
}

// newCountGaugeFunc returns a gauge function that runs query. It returns NaN on failure, so that other metrics are still served.
func newCountGaugeFunc(query func(context.Context) (int, error)) func() float64 {
	return func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		count, err := query(ctx)
		if err != nil {
			return math.NaN()
		}
		return float64(count)
	}
}

func getCommitResultLabel(err error) string {
	switch {
	case err == nil:
		return "ok"
	case errors.Is(err, store.ErrConflict), errors.Is(err, store.ErrAlreadyCommitted):
		return "conflict"
	}
	return "error"
}

// statusClientClosedRequest is nginx's status for a request that failed only because the client disconnected.
const statusClientClosedRequest = 499

// ServeHTTP serves, counts and logs a request. It records only the route pattern, because a path, query,
// header or body may contain a secret.
func (n *Node) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	captured := httpsnoop.CaptureMetrics(n.mux, w, r)
	if captured.Code >= http.StatusInternalServerError && r.Context().Err() != nil {
		captured.Code = statusClientClosedRequest
	}
	n.metrics.requestCounts.WithLabelValues(r.Pattern, strconv.Itoa(captured.Code)).Inc()
	n.metrics.requestDurations.WithLabelValues(r.Pattern).Observe(captured.Duration.Seconds())
	level := slog.LevelDebug
	if captured.Code >= http.StatusInternalServerError {
		level = slog.LevelWarn
	}
	slog.LogAttrs(r.Context(), level, "request", slog.String("route", r.Pattern), slog.Int("status", captured.Code),
		slog.Duration("took", captured.Duration), slog.String("client", r.RemoteAddr))
}
