package assistant

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"arrakis/internal/tableview"
)

const (
	requestTimeout = time.Minute
	// maxUpdateBytes limits one message of the server, which may hold the whole log of a game.
	maxUpdateBytes = 64 << 20
)

var tablePathPattern = regexp.MustCompile(`^(.*?)/(?:t|api/tables)/([A-Za-z0-9]+)`)

// apiClient calls the HTTP API of one table, with the token of one seat.
type apiClient struct{ tableURL, token string }

func newAPIClient(link, token string) (apiClient, error) {
	parsed, err := url.Parse(strings.TrimSpace(link))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || !tablePathPattern.MatchString(parsed.Path) {
		return apiClient{}, fmt.Errorf("%q is not the link of a table, such as https://dune.example.org/t/TABLE", link)
	}
	token = strings.TrimSpace(token)
	if token == "" {
		return apiClient{}, errors.New("the seat's token is missing: set ARRAKIS_TOKEN")
	}
	match := tablePathPattern.FindStringSubmatch(parsed.Path)
	tableURL := url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: match[1] + "/api/tables/" + match[2]}
	return apiClient{tableURL.String(), token}, nil
}

func (c apiClient) newHeader() http.Header {
	return http.Header{"Authorization": {"Bearer " + c.token}, "Content-Type": {"application/json"}, "Idempotency-Key": {rand.Text()}}
}

// sendRequest sends body to the route at path, and decodes any response into result.
func (c apiClient) sendRequest(ctx context.Context, method, path string, body, result any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.tableURL+path, &encoded)
	if err != nil {
		return err
	}
	request.Header = c.newHeader()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusNoContent:
		return nil
	case http.StatusOK:
		return json.NewDecoder(response.Body).Decode(result)
	}
	var problem struct{ Detail, Rule string }
	_ = json.NewDecoder(response.Body).Decode(&problem) // a proxy's error page has neither field
	if problem.Rule != "" {
		return fmt.Errorf("refused by rule %s: %s", problem.Rule, problem.Detail)
	}
	return fmt.Errorf("%s: %s", response.Status, quoteUserText(problem.Detail)) // it may contain a player's name
}

func (c apiClient) sendPost(ctx context.Context, route string, body any) error {
	return c.sendRequest(ctx, http.MethodPost, "/"+route, body, nil)
}

func formatCursor(cursor tableview.Cursor) string {
	return fmt.Sprintf("?log=%d&chat=%d", cursor.LogLineCount, cursor.ChatLineCount)
}

// getUpdate returns the table, with the log and chat lines after cursor.
func (c apiClient) getUpdate(ctx context.Context, cursor tableview.Cursor) (*tableview.Update, error) {
	update := new(tableview.Update)
	return update, c.sendRequest(ctx, http.MethodGet, formatCursor(cursor), nil, update)
}

// waitForUpdate returns once isAwaited is true of an update, or ctx ends.
func (c apiClient) waitForUpdate(ctx context.Context, cursor tableview.Cursor, isAwaited func(*tableview.Update) bool) error {
	conn, _, err := websocket.Dial(ctx, c.tableURL+"/live"+formatCursor(cursor), &websocket.DialOptions{HTTPHeader: c.newHeader()}) //nolint:bodyclose // Dial closes it
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxUpdateBytes)
	for {
		var update tableview.Update
		if err := wsjson.Read(ctx, conn, &update); err != nil || isAwaited(&update) {
			return err
		}
	}
}
