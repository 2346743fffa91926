package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/dune/game"
	"arrakis/internal/apierror"
)

// Problem is the body of an error response. A request that gets a 4xx status has changed nothing.
type Problem struct {
	Status int    `json:"status"`
	Detail string `json:"detail" doc:"A sentence for the person who asked."`
	Rule   string `json:"rule,omitempty" doc:"The ID of the rule that forbids a move."`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

var statusByErrorKind = map[apierror.Kind]int{
	apierror.Invalid:      http.StatusUnprocessableEntity,
	apierror.Unauthorized: http.StatusUnauthorized,
	apierror.Forbidden:    http.StatusForbidden,
	apierror.NotFound:     http.StatusNotFound,
	apierror.Conflict:     http.StatusConflict,
	apierror.TooMany:      http.StatusTooManyRequests,
	apierror.Unavailable:  http.StatusServiceUnavailable,
}

// toProblem converts err to a response body. The text of an internal error may contain a secret, so it is only logged.
func toProblem(ctx context.Context, err error) *Problem {
	if apiErr, ok := errors.AsType[*apierror.Error](err); ok {
		return &Problem{Status: statusByErrorKind[apiErr.Kind], Detail: apiErr.Message}
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &Problem{http.StatusUnprocessableEntity, refusal.Text, refusal.Rule}
	}
	if ctx.Err() == nil {
		slog.ErrorContext(ctx, "a request failed", "error", err)
	}
	return &Problem{Status: http.StatusInternalServerError, Detail: "The server could not do that. It is safe to send it again with the same key."}
}

// newHumaProblem converts huma's own errors, such as those of parameter validation, to a Problem.
func newHumaProblem(status int, message string, causes ...error) huma.StatusError {
	var details []string
	for _, cause := range causes {
		if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
			details = append(details, detail.Location+": "+detail.Message) // omits Value, which may be the whole body
		}
	}
	if details != nil {
		message = strings.Join(details, "; ")
	}
	return &Problem{Status: status, Detail: message}
}

func writeProblem(w http.ResponseWriter, status int, detail string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(Problem{Status: status, Detail: detail}) // fails only if the client has disconnected
}
