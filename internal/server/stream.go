package server

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"arrakis/internal/hub"
)

// addStreamRoute adds a GET route whose response, a B as JSON, is written in parts as the client reads it.
func addStreamRoute[B, I any](s *Server, path, summary string, send func(context.Context, *I, hub.PartSender) error) {
	operation := newOperation(get, path, summary)
	schema := s.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[B](), true, "")
	operation.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{"application/json": {Schema: schema}}}}
	addRoute(s, operation, func(ctx context.Context, input *I) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(humaContext huma.Context) {
			_, w := humago.Unwrap(humaContext)
			response := responseSender{writer: w}
			err := send(ctx, input, &response)
			if err == nil || response.writeFailed {
				return
			}
			problem := toProblem(ctx, err)
			if response.hasStarted {
				panic(http.ErrAbortHandler) // the status is sent, so only a broken connection can signal the error
			}
			writeProblem(w, problem.Status, problem.Detail)
		}}, nil
	})
}

// A responseSender writes a JSON document as the body of a 200 response.
type responseSender struct {
	writer                  http.ResponseWriter
	hasStarted, writeFailed bool
}

func (r *responseSender) Send(part []byte, isLast bool) error {
	if !r.hasStarted {
		r.hasStarted = true
		r.writer.Header().Set("Content-Type", "application/json")
	}
	if isLast {
		part = append(part, '\n')
	}
	_, err := r.writer.Write(part)
	r.writeFailed = err != nil
	return err
}
