package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/hub"
	"arrakis/internal/table"
)

const tablePath = "/api/tables/{id}"

// TableParams holds the path parameter that identifies a table.
type TableParams struct {
	ID string `path:"id" maxLength:"64"`
}

func (t TableParams) newHubRequest(ctx context.Context) hub.Request {
	sender := getCaller(ctx)
	return hub.Request{TableID: t.ID, Credential: sender.credential, Device: sender.Device, Address: table.DigestAddress(sender.address)}
}

// IdempotencyParams holds the header that makes a request safe to retry.
type IdempotencyParams struct {
	Key string `header:"Idempotency-Key" maxLength:"100" doc:"Any text, new for each request. Sent again with the same key, a request takes effect once. The key of another request is refused."`
}

// attachKey adds the key to request, with a fingerprint of routeName and the decoded body, so that the layout of its JSON does not matter.
func (k IdempotencyParams) attachKey(request hub.Request, routeName string, body any) hub.Request {
	if k.Key != "" {
		encoded, _ := json.Marshal(body) // a body that cannot be encoded is invalid, and is never committed
		request.IdempotencyKey, request.Fingerprint = k.Key, routeName+" "+string(encoded)
	}
	return request
}

// CommandParams holds the parameters of a POST request to a table.
type CommandParams struct {
	TableParams
	IdempotencyParams
}

type commandInput[B any] struct {
	CommandParams
	Body B
}

type bodyOutput[B any] struct{ Body B }

func newOperation(method, path, summary string) huma.Operation {
	name := strings.NewReplacer("/api/", "", "/{id}", "/one", "{", "", "}", "").Replace(path)
	return huma.Operation{
		Method: method, Path: path, Summary: summary, OperationID: strings.ToLower(method) + "-" + strings.ReplaceAll(name, "/", "-"),
		MaxBodyBytes: maxBodyBytes,
		// Tables validate the body themselves: they accept more input than a schema can, and their errors are written for players.
		SkipValidateBody: true,
	}
}

// addRoute registers handler, and converts its errors and panics to a Problem.
func addRoute[I, O any](s *Server, operation huma.Operation, handler func(context.Context, *I) (*O, error)) {
	huma.Register(s.api, operation, func(ctx context.Context, input *I) (output *O, err error) {
		defer func() {
			if recover() != nil { // the panic value is not logged, because it may contain a secret
				err = toProblem(ctx, errors.New("panic in operation "+operation.OperationID))
			}
		}()
		output, err = handler(ctx, input)
		if err != nil {
			return nil, toProblem(ctx, err)
		}
		return output, nil
	})
}

// addJSONRoute adds a route that responds with JSON.
func addJSONRoute[I, B any](s *Server, method, path, summary string, handler func(context.Context, *I) (B, error)) {
	addRoute(s, newOperation(method, path, summary), func(ctx context.Context, input *I) (*bodyOutput[B], error) {
		body, err := handler(ctx, input)
		return &bodyOutput[B]{body}, err
	})
}

// addActionRoute adds a POST route below tablePath whose response has no body.
func addActionRoute[B any](s *Server, routeName, summary string, execute func(context.Context, hub.Request, B) error) {
	addRoute(s, newOperation(http.MethodPost, tablePath+"/"+routeName, summary), func(ctx context.Context, input *commandInput[B]) (*struct{}, error) {
		return nil, execute(ctx, input.attachKey(input.newHubRequest(ctx), routeName, &input.Body), input.Body)
	})
}

// addCommandRoute adds a POST route that executes its body as a table command.
func addCommandRoute[C table.Command](s *Server, routeName, summary string) {
	addActionRoute(s, routeName, summary, func(ctx context.Context, request hub.Request, command C) error {
		return s.hub.Execute(ctx, request, command)
	})
}

// addBodylessCommandRoute adds a POST route that takes no body and executes command.
func addBodylessCommandRoute(s *Server, routeName, summary string, command table.Command) {
	addRoute(s, newOperation(http.MethodPost, tablePath+"/"+routeName, summary), func(ctx context.Context, input *CommandParams) (*struct{}, error) {
		return nil, s.hub.Execute(ctx, input.attachKey(input.newHubRequest(ctx), routeName, nil), command)
	})
}
