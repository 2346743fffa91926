package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/league"
	"arrakis/internal/server"
	"arrakis/internal/table"
)

// foundLeague makes a league of profiles that are named after their viewers, the first as its organiser, and returns its path.
func (f *fixture) foundLeague(viewers ...string) string {
	f.createProfile(viewers[0])
	path := "/api/leagues/" + decodeResponse[server.LeagueIDResponse](f, f.sendRequest(viewers[0], post, "/api/leagues", league.CreateLeague{Name: "Landsraad"})).ID
	secret := decodeResponse[server.SecretResponse](f, f.sendRequest(viewers[0], post, path+"/invitation", nil)).Secret
	for _, viewer := range viewers[1:] {
		f.createProfile(viewer)
		f.assertResponse(f.sendRequest(viewer, post, path+"/join", league.JoinLeague{Secret: secret}), 204, "")
	}
	return path
}

// leagueRoutes has a body for each route below a league, and the expected status for an outsider with a profile
// while the league is private, for one while it is public, and for a member.
var leagueRoutes = map[string]struct {
	body                                      string
	privateStatus, publicStatus, memberStatus int
}{
	"":                   {"", 404, 200, 200},
	"/games":             {"", 404, 200, 200},
	"/log":               {"", 404, 403, 200},
	"/standings.csv":     {"", 404, 200, 200},
	"/results.csv":       {"", 404, 200, 200},
	"/read-invitation":   {`{"secret":""}`, 404, 404, 404},
	"/join":              {`{"secret":""}`, 404, 404, 404},
	"/invitation":        {"", 404, 403, 403},
	"/revoke-invitation": {`{}`, 404, 403, 403},
	"/claims":            {`{"claims":[],"approve":true}`, 404, 403, 403},
	"/members":           {`{"member":1,"status":"sitting-out"}`, 404, 403, 403},
	"/roster":            {"Eve", 404, 403, 403},
	"/settings":          {`{"settings":{}}`, 404, 403, 403},
	"/seasons":           {`{"number":2}`, 404, 403, 403},
	"/rounds":            {`{"number":2}`, 404, 403, 403},
	"/publish-round":     {`{"number":1}`, 404, 403, 403},
	"/withdraw-round":    {`{"number":1}`, 404, 403, 403},
	"/pairings":          {`{"number":1,"tables":[[{"member":1},{}]]}`, 404, 403, 403},
	"/results":           {`{"round":1,"table":1,"reason":"x"}`, 404, 403, 403},
	"/delete":            {`{"name":"Landsraad"}`, 404, 403, 403},
}

func TestLeagueRoutesProtectALeagueFromOutsiders(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		path := f.foundLeague("organiser", "member")
		f.createProfile("outsider")
		f.assertResponse(f.sendRequest("organiser", post, path+"/rounds", league.MakeRound{Number: 1}), 204, "")
		f.assertResponse(f.sendRequest("", post, "/api/leagues", league.CreateLeague{Name: "Guests"}), 403, "")
		f.assertResponse(f.sendRequest("outsider", get, "/api/leagues", nil), 200, "[]")
		view := decodeResponse[league.View](f, f.sendRequest("member", get, path, nil))
		for _, isPublic := range []bool{false, true} {
			view.Settings.IsPublic = isPublic
			f.assertResponse(f.sendRequest("organiser", post, path+"/settings", league.ChangeSettings{Settings: view.Settings}), 204, "")
			before := f.sendRequest("organiser", get, path, nil).Body.String()
			for template, item := range f.server.OpenAPI().Paths {
				for method, operation := range map[string]*huma.Operation{get: item.Get, post: item.Post} {
					if suffix, ok := strings.CutPrefix(template, "/api/leagues/{id}"); ok && operation != nil {
						f.checkLeagueRoute(method, path, suffix, isPublic, view.OwnTables[0].GameID)
					}
				}
			}
			if after := f.sendRequest("organiser", get, path, nil).Body.String(); after != before {
				f.Errorf("outsiders changed the league:\n%s\n%s", before, after)
			}
		}
	})
}

func (f *fixture) checkLeagueRoute(method, path, suffix string, isPublic bool, gameID string) {
	route, isCovered := leagueRoutes[suffix]
	if !isCovered {
		f.Errorf("%s is not tested", suffix)
	}
	expected := map[bool]int{false: route.privateStatus, true: route.publicStatus}[isPublic]
	f.assertResponse(f.sendRequest("member", method, path+suffix+"?member=2", route.body), route.memberStatus, "")
	for _, viewer := range []string{"", "outsider"} {
		response := f.sendRequest(viewer, method, path+suffix+"?member=2", route.body)
		isGuestRejected := viewer == "" && method == post && response.Code == 403
		if response.Code != expected && !isGuestRejected || strings.Contains(response.Body.String(), gameID) {
			f.Errorf("%s as %q: response %d %.200s, expected %d and no table ID", suffix, viewer, response.Code, response.Body, expected)
		}
	}
}

func TestDefaultLimitsAllowALeagueNightBehindOneAddress(t *testing.T) {
	runWithFixture(t, server.DefaultLimits(), func(f *fixture) {
		viewers := make([]string, 60)
		for i := range viewers {
			viewers[i] = fmt.Sprint("member", i, "x")
		}
		path := f.foundLeague(viewers...)
		f.assertResponse(f.sendRequest(viewers[0], post, path+"/rounds", league.MakeRound{Number: 1}), 204, "")
		for _, viewer := range viewers {
			f.signIn("phone-"+viewer, viewer)
			f.assertResponse(f.sendRequest("phone-"+viewer, get, "/api/tables", nil), 200, "Landsraad round 1 table")
		}
	})
}

func TestLeagueRoundIgnoresTheLimitOnNewTables(t *testing.T) {
	runWithFixture(t, server.Limits{NewTables: server.Rate{Interval: time.Hour, Burst: 1}, LeagueRounds: server.Rate{Interval: time.Hour, Burst: 2}}, func(f *fixture) {
		path := f.foundLeague("a", "b", "c", "d", "e", "f", "g")
		f.assertResponse(f.sendRequest("a", post, "/api/tables", table.CreateTable{Name: "Host"}), 200, "")
		f.assertResponse(f.sendRequest("a", post, path+"/rounds", league.MakeRound{Number: 1}), 204, "")
		f.assertResponse(f.sendRequest("g", get, "/api/tables", nil), 200, "Landsraad round 1 table")
		f.assertResponse(f.sendRequest("a", post, path+"/rounds", league.MakeRound{Number: 2}), 429, "too many")
	})
}
