package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"arrakis/internal/server"
)

const get, post = http.MethodGet, http.MethodPost

func TestBadRequestsNameTheirCauseAndChangeNothing(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		bodyPrefix := `{"prompt":"` + f.getTable("harkonnen").You.PromptID + `",`
		for _, test := range []struct {
			body         string
			status       int
			expectedText string
		}{
			{``, 400, "body is required"},
			{`{"move":`, 422, "unexpected EOF"},
			{`[]`, 422, "cannot be a JSON array"},
			{`{}`, 422, "needs a verb"},
			{`{"move":{"do":"pass"}} {}`, 422, "more after"},
			{`{"moves":{}}`, 422, `unknown field`},
			{`{"prompt":7}`, 422, `cannot be a JSON number`},
			{bodyPrefix + `"move":{"do":"ship","to":"narnia"}}`, 422, "narnia"},
			{bodyPrefix + `"move":{"do":"ship","forces":1e9}}`, 422, "forces"},
			{bodyPrefix + `"move":{"do":"ship","forces":-1,"to":"arrakeen:10"}}`, 422, `"rule":"`},
			{bodyPrefix + `"move":{"do":"ship","forces":11,"to":"arrakeen:10"}}`, 422, `"rule":"SHIP-`},
			{bodyPrefix + `"move":{"do":"close"}}`, 422, "Only the table"},
			{`{"prompt":"0.0.0","move":{"do":"pass","on":"shipment"}}`, 409, "moved on"},
			{`{"move":` + strings.Repeat("[", 5000), 422, "nested more than 16"},
			{`{"prompt":"` + strings.Repeat("x", 1<<20) + `"}`, 413, "too large"},
		} {
			f.assertResponse(f.sendRequest("harkonnen", post, f.tablePath+"/moves", test.body), test.status, test.expectedText)
		}
		f.assertResponse(f.sendRequest("harkonnen", post, f.tablePath+"/moves", "{}", "Content-Type", "text/plain"), 422, "content type")
		f.assertResponse(f.sendRequest("harkonnen", get, "/api/tables/%00%ff", nil), 404, "no such table")
		f.assertResponse(f.sendRequest("harkonnen", get, "/api/nothing", nil), 404, "no such route")
		f.assertResponse(f.sendRequest("harkonnen", get, f.tablePath+"?log=x", nil), 422, "query.log")
		f.assertResponse(f.sendRequest("", get, f.tablePath, nil, "Authorization", "Bearer short"), 401, "26")
		if step := f.getTable("").MoveNumber; step != 0 {
			f.Errorf("%d moves were played", step)
		}
		unnormalizedBody := "\ufeff\r\n" + bodyPrefix + `"move":{"do":" Ship","forces":1,"to":"Arrakeen:10 "}}` + "\r\n"
		for range 2 {
			f.assertResponse(f.sendRequest("harkonnen", post, f.tablePath+"/moves", unnormalizedBody, "Idempotency-Key", "k"), 204, "")
		}
		if step := f.getTable("").MoveNumber; step != 1 {
			f.Errorf("a move sent twice with one key was played %d times", step)
		}
	})
}

func TestCrossOriginRequestsAreRejected(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		postChat := func(headers ...string) int {
			return f.sendRequest("guild", post, f.tablePath+"/chat", `{"text":"hi"}`, headers...).Code
		}
		_, socketStatus := f.dialSocket("guild", f.tablePath+"/live", "http://other.test")
		actual := []int{postChat("Origin", ownOrigin), postChat("Origin", "http://other.test"), postChat("Sec-Fetch-Site", "same-site"), socketStatus}
		if !slices.Equal(actual, []int{204, 403, 403, 403}) {
			f.Errorf("statuses are %v, expected 204 for the own origin and 403 for the rest", actual)
		}
	})
}

func TestPageHeadersAndCookieAttributes(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		page := f.sendRequest("", get, "/t/anything", nil)
		f.assertResponse(page, 200, "<title>page")
		cookie, err := http.ParseSetCookie(page.Header().Get("Set-Cookie"))
		f.requireNoError(err)
		if !cookie.HttpOnly || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode {
			f.Errorf("over plain HTTP the cookie is %v", cookie)
		}
		if policy := page.Header().Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") {
			f.Errorf("Content-Security-Policy is %q", policy)
		}
		if header := f.sendRequest("", get, "/assets/a-1.js", nil).Header(); header.Get("Set-Cookie") != "" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			f.Errorf("a file has the headers %v", header)
		}
		f.assertResponse(f.sendRequest("", get, "/assets/old.js", nil), 404, "")
		f.assertResponse(f.sendRequest("", get, "/openapi.json", nil), 200, `"/api/tables/{id}/live"`)
	})
}

func TestRateAndSocketLimits(t *testing.T) {
	twoPerMinute := server.Rate{Interval: time.Minute, Burst: 2}
	for name, test := range map[string]struct {
		limits             server.Limits
		method, path, body string
	}{
		"requests":   {server.Limits{Requests: twoPerMinute}, get, "/api/server", ""},
		"new tables": {server.Limits{NewTables: twoPerMinute}, post, "/api/tables", `{"name":"Ann"}`},
		"aids":       {server.Limits{Requests: server.Rate{Interval: 6 * time.Second, Burst: 20}}, get, "/api/tables/none/aids", ""},
		"codes":      {server.Limits{Lookups: twoPerMinute}, get, "/api/codes/BCDFGH", ""},
	} {
		t.Run(name, func(t *testing.T) {
			runWithFixture(t, test.limits, func(f *fixture) {
				isRateLimited := func() bool {
					return f.sendRequest("ann", test.method, test.path, test.body).Code == http.StatusTooManyRequests
				}
				actual := []bool{isRateLimited(), isRateLimited(), isRateLimited()}
				f.advanceClock(time.Minute)
				actual = append(actual, isRateLimited())
				if !slices.Equal(actual, []bool{false, false, true, false}) {
					f.Errorf("rate-limited requests: %v, expected only the third", actual)
				}
			})
		})
	}
	t.Run("a reader that stalls delays nobody, and loses its connection", func(t *testing.T) {
		runWithFixture(t, server.Limits{SocketsPerAddress: 2}, func(f *fixture) {
			f.startGame(slowClock, shipmentPosition)
			f.dialSocket("guild", f.tablePath+"/live", ownOrigin) // and never read
			frames := f.recordSocket("emperor", "", "frame")
			f.playMove(f.parseMove(harkonnenShipment))
			if frameCount := strings.Count(frames.String(), " frame "); frameCount != 2 {
				f.Errorf("the other reader has %d frames, expected 2", frameCount)
			}
			_, statusWhileFull := f.dialSocket("x", f.tablePath+"/live", ownOrigin)
			f.advanceClock(time.Minute)
			if _, statusLater := f.dialSocket("x", f.tablePath+"/live", ownOrigin); statusWhileFull != 429 || statusLater != 101 {
				f.Errorf("a third connection has status %d and later %d, expected 429 and 101", statusWhileFull, statusLater)
			}
		})
	})
	t.Run("a WebSocket with an invalid edits parameter is refused", func(t *testing.T) {
		runWithFixture(t, server.Limits{}, func(f *fixture) {
			f.assertResponse(f.sendRequest("x", http.MethodGet, "/api/tables/none/live?edits=maybe", nil), 422, "edits is true or false")
		})
	})
	t.Run("a WebSocket to an unknown table closes with 4404", func(t *testing.T) {
		runWithFixture(t, server.Limits{}, func(f *fixture) {
			conn, _ := f.dialSocket("x", "/api/tables/none/live", ownOrigin)
			if _, _, err := conn.Read(f.Context()); websocket.CloseStatus(err) != 4404 || f.hub.Stats().CachedTableCount != 0 {
				f.Errorf("read error %v with %d tables cached, expected close code 4404 and none", err, f.hub.Stats().CachedTableCount)
			}
		})
	})
}
