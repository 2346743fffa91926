package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/semaphore"
)

// The limits on uploaded games. Package hub limits their size after decompression, and their number.
const (
	maxUploadBytes       = 4 << 20
	maxConcurrentUploads = 8
	uploadReadTimeout    = time.Minute
)

func (s *Server) addUploadRoute() {
	operation := newOperation(post, "/api/uploads", "Open an exported game")
	operation.MaxBodyBytes, operation.BodyReadTimeout = maxUploadBytes+1, uploadReadTimeout // huma refuses a body that reaches its limit
	operation.Middlewares = huma.Middlewares{newUploadGate(s.config.Limits.Uploads)}
	addRoute(s, operation, func(ctx context.Context, input *struct {
		RawBody []byte `contentType:"application/gzip"`
	},
	) (*bodyOutput[TableIDResponse], error) {
		tableID, err := s.hub.UploadGame(ctx, bytes.NewReader(input.RawBody))
		return &bodyOutput[TableIDResponse]{TableIDResponse{tableID}}, err
	})
}

// newUploadGate returns middleware that refuses an upload before its body is read, if it exceeds a limit.
func newUploadGate(limit Rate) func(huma.Context, func(huma.Context)) {
	limiter, slots := &addressLimiter{Rate: limit}, semaphore.NewWeighted(maxConcurrentUploads)
	return func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		switch {
		case r.ContentLength > maxUploadBytes:
			writeProblem(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("That file is over %d MB, which is more than a compressed game needs.", maxUploadBytes>>20))
		case !limiter.allow(getClientAddress(r)):
			w.Header().Set("Retry-After", strconv.Itoa(int(limit.Interval.Seconds())))
			writeProblem(w, http.StatusTooManyRequests, "Your address has opened too many files. Try again in a few minutes.")
		case !slots.TryAcquire(1):
			writeProblem(w, http.StatusServiceUnavailable, "The server is reading other files. Try again in a minute.")
		default:
			defer slots.Release(1)
			next(ctx)
		}
	}
}
