package systemtest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"arrakis/internal/store"
)

var httpClient = &http.Client{Timeout: waitTimeout, Transport: &http.Transport{MaxIdleConnsPerHost: 1024, IdleConnTimeout: time.Minute}}

// An apiRequest is a request to the HTTP API.
type apiRequest struct {
	token, path, idempotencyKey string
	body                        any // nil for a GET
}

// A statusError is a response with a status of 400 or more.
type statusError struct {
	status int
	body   string
}

func (e *statusError) Error() string { return fmt.Sprint(e.status, " ", e.body) }

// getErrorStatus returns the HTTP status in err, or 0 if err is nil or there was no response.
func getErrorStatus(err error) int {
	if statusErr, ok := errors.AsType[*statusError](err); ok {
		return statusErr.status
	}
	return 0
}

// sendOnce sends request without retries. target is nil, a *[]byte for the raw body, or a value to decode JSON into.
func (n *nodeProcess) sendOnce(request apiRequest, target any) error {
	method, body := http.MethodGet, []byte(nil)
	if request.body != nil {
		method, body = http.MethodPost, must(json.Marshal(request.body))
	}
	httpRequest := must(http.NewRequest(method, n.getURL()+request.path, bytes.NewReader(body)))
	httpRequest.Header = buildHeaders(request.token)
	if request.idempotencyKey != "" {
		httpRequest.Header.Set("Idempotency-Key", request.idempotencyKey)
	}
	response, err := httpClient.Do(httpRequest)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return &statusError{response.StatusCode, string(body)}
	}
	switch target := target.(type) {
	case nil:
	case *[]byte:
		*target = body
	default:
		mustSucceed(json.Unmarshal(body, target))
	}
	return nil
}

func buildHeaders(token string) http.Header {
	header := http.Header{"Content-Type": {"application/json"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	return header
}

func (n *nodeProcess) dialSocket(ctx context.Context, token, tableID, query string) *websocket.Conn {
	conn, _, err := websocket.Dial(ctx, n.getURL()+"/api/tables/"+tableID+"/live"+query, &websocket.DialOptions{HTTPHeader: buildHeaders(token)}) //nolint:bodyclose // the connection owns it
	mustSucceed(err)
	conn.SetReadLimit(-1)
	return conn
}

// A retryingClient sends a request to random nodes, with the same idempotency key, until it succeeds,
// gets a 4xx status or times out.
type retryingClient struct {
	nodes      []*nodeProcess
	retryCount atomic.Int64
}

func newClient(nodes ...*nodeProcess) *retryingClient { return &retryingClient{nodes: nodes} }

func (c *retryingClient) sendWithRetry(request apiRequest, target any) error {
	if request.body != nil && request.idempotencyKey == "" {
		request.idempotencyKey = store.NewToken()
	}
	deadline := time.Now().Add(waitTimeout)
	for {
		err := c.nodes[rand.N(len(c.nodes))].sendOnce(request, target)
		if err == nil || getErrorStatus(err)/100 == 4 || time.Now().After(deadline) {
			return err
		}
		c.retryCount.Add(1)
		time.Sleep(10 * time.Millisecond)
	}
}
