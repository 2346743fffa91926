package server_test

import (
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/server"
	"arrakis/internal/table"
)

// Each route of a table in play is called against the host's seat, by a spectator, a signed-out device and another seat.
func TestTableRoutesProtectASeatFromOutsiders(t *testing.T) {
	const hostHandJSON = `"hand":["baliset"]`
	// For each route: a body that is valid from an authorized sender, and the expected status for a spectator and for another seat.
	routes := map[string]struct {
		body                             string
		spectatorStatus, otherSeatStatus int
	}{
		"":                    {"", 200, 200},
		"/ratings":            {"", 200, 200},
		"/drafts":             {"", 403, 200},
		"/reactions":          {"", 403, 200},
		"/aids":               {"", 200, 200},
		"/aids/reach":         {"", 422, 422},
		"/aids/battle":        {"", 409, 409},
		"/aids/what-if":       {whatIfJSON, 409, 409},
		"/hint":               {"", 403, 403},
		"/review":             {"", 403, 403},
		"/request-review":     {"", 403, 403},
		"/replay":             {"", 403, 403},
		"/replay/{step}":      {"", 403, 403},
		"/export":             {"", 403, 403},
		"/play-from":          {`{"name":"Eve","step":0,"keep_secrets":true}`, 403, 403},
		"/join":               {`{"name":"Eve","seat":0}`, 409, 409},
		"/claim":              {`{"secret":""}`, 403, 403},
		"/leave":              {`{"seat":0}`, 403, 403},
		"/settings":           {`{}`, 403, 403},
		"/bots":               {`{"level":"easy","seat":0}`, 403, 403},
		"/pick":               {`{"seat":0}`, 403, 403},
		"/trade":              {`{"faction":"harkonnen"}`, 403, 409},
		"/ready":              {`{"ready":true}`, 403, 409},
		"/host":               {`{"action":"accept"}`, 403, 409},
		"/start":              {``, 403, 403},
		"/moves":              {`{"move":{"by":"harkonnen","do":"bribe","target":"guild","amount":1}}`, 403, 403},
		"/legal-moves":        {`{}`, 403, 200},
		"/options":            {`{"move":{"by":"harkonnen","do":"bribe"}}`, 403, 403},
		"/orders":             {`{"kind":"react","move":{"by":"harkonnen","do":"pass"}}`, 403, 403},
		"/cancel-order":       {`{"id":1}`, 403, 204},
		"/hold":               {`{"action":"release"}`, 403, 204},
		"/always-ask":         {`{"on":false}`, 403, 204},
		"/pause":              {`{"on":false}`, 403, 204},
		"/motions":            {`{"bot":0}`, 403, 409},
		"/ballots":            {`{"vote":1,"yes":true}`, 403, 409},
		"/chat":               {`{"text":"hello","to":1}`, 403, 204},
		"/offers":             {`{"seller":"harkonnen","buyer":"emperor","price":1,"text":"x"}`, 403, 422},
		"/ally-requests":      {`{"kind":"report"}`, 403, 409},
		"/replies":            {`{"offer":"harkonnen-2","accept":true}`, 403, 409},
		"/links":              {`{"kind":"recovery"}`, 403, 200},
		"/sign-out-others":    {``, 403, 204},
		"/autopilot":          {`{}`, 403, 204},
		"/push":               {`{}`, 403, 204},
		"/reports":            {`{"text":"odd"}`, 403, 204},
		"/seat-order":         {`{}`, 403, 403},
		"/assignments":        {`{"seat":0,"sign_up":1}`, 403, 403},
		"/schedule":           {`{}`, 403, 403},
		"/sign-ups":           {`{"answer":"yes","name":"Eve"}`, 409, 409},
		"/remove-sign-up":     {`{"sign_up":1}`, 403, 403},
		"/availability":       {``, 403, 200},
		"/notepad":            {``, 403, 200},
		"/nudge":              {`{"seat":1}`, 403, 409},
		"/discord":            {`{"discord_id":""}`, 403, 204},
		"/webhook":            {`{"url":""}`, 403, 403},
		"/time":               {`{"seconds":60}`, 403, 403},
		"/corrections":        {`{"kind":"storm","sector":2,"reason":"x"}`, 403, 403},
		"/judgement":          {`{"winners":["guild"],"reason":"x"}`, 403, 403},
		"/calendar":           {``, 404, 404},
		"/spectator-messages": {`{"text":"hello"}`, 422, 403},
		"/mute-spectators":    {`{"on":true}`, 403, 403},
		"/spectator-chat":     {``, 403, 403},
		"/caster":             {``, 403, 403},
		"/caster/{step}":      {``, 403, 403},
		"/rematch":            {``, 403, 409},
	}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		secret := decodeResponse[server.SecretResponse](f, f.postCommand("harkonnen", "links", table.SecretRequest{Kind: "recovery"})).Secret
		f.postCommand("signed-out", "claim", table.ClaimSeat{Secret: secret})
		f.postCommand("harkonnen", "sign-out-others", nil)
		f.postCommand("harkonnen", "orders", `{"kind":"traitor"}`)
		f.postCommand("harkonnen", "offers", `{"seller":"harkonnen","buyer":"emperor","price":1,"text":"x"}`)
		getHostView := func() string { return f.sendRequest("harkonnen", get, f.tablePath+"?log=0&chat=0", nil).Body.String() }
		before := getHostView()
		if !strings.Contains(before, hostHandJSON) {
			f.Fatal("the host cannot see its own card")
		}
		for template, item := range f.server.OpenAPI().Paths {
			suffix, isTableRoute := strings.CutPrefix(template, "/api/tables/{id}")
			route, isCovered := routes[suffix]
			if !isTableRoute || suffix == "/live" {
				continue
			}
			if !isCovered {
				f.Errorf("%s is not tested", template)
			}
			method := map[bool]string{true: get, false: post}[item.Get != nil]
			for viewer, expected := range map[string]int{"": route.spectatorStatus, "spectator": route.spectatorStatus, "signed-out": route.spectatorStatus, "guild": route.otherSeatStatus} {
				response := f.sendRequest(viewer, method, f.tablePath+strings.ReplaceAll(suffix, "{step}", "0"), route.body)
				if response.Code != expected || strings.Contains(response.Body.String(), hostHandJSON) {
					f.Errorf("%s as %q: response %d %.200s, expected %d and no secret", template, viewer, response.Code, response.Body, expected)
				}
			}
		}
		for _, viewer := range []string{"spectator", "signed-out", "guild"} {
			if frames := f.recordUpdates(viewer).String(); frames == "" || strings.Contains(frames, hostHandJSON) {
				f.Errorf("%s's WebSocket received %.200s", viewer, frames)
			}
		}
		if after := getHostView(); after != before {
			f.Errorf("outsiders changed the host's table:\n%s\n%s", before, after)
		}
	})
}

func TestOtherRoutesDoNotRevealAPrivateTable(t *testing.T) {
	routes := map[string]struct {
		path, body string
		status     int
	}{
		"GET /api/server":                       {"/api/server", "", 200},
		"GET /api/tables":                       {"/api/tables", "", 200},
		"POST /api/tables":                      {"/api/tables", `{"name":"Eve"}`, 200},
		"GET /api/codes/{code}":                 {"/api/codes/GUESS", "", 404},
		"GET /api/records/{profile}":            {"/api/records/guess", "", 404},
		"POST /api/mail/confirm":                {"/api/mail/confirm?token=a.b", "", 403},
		"POST /api/mail/unsubscribe":            {"/api/mail/unsubscribe?token=a.b", "", 204},
		"GET /api/mail/unsubscribe":             {"/api/mail/unsubscribe?token=a.b", "", 303},
		"GET /api/statistics":                   {"/api/statistics", "", 200},
		"POST /api/rule-sets/check":             {"/api/rule-sets/check", `{"rule_set":{"factions":["atreides","guild"]}}`, 200},
		"POST /api/positions/check":             {"/api/positions/check", formatLastTurnScenario(listedSecrets), 200},
		"POST /api/positions/tables":            {"/api/positions/tables", `{"name":"Eve"}`, 422},
		"POST /api/uploads":                     {"/api/uploads", "a shopping list", 422},
		"GET /api/lessons":                      {"/api/lessons", "", 200},
		"GET /api/lessons/{id}/{step}":          {"/api/lessons/charity/1", "", 200},
		"POST /api/lessons/{id}/{step}/options": {"/api/lessons/charity/1/options", `{"move":{"do":"claim-charity"}}`, 200},
	}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		id := decodeResponse[server.TableIDResponse](f, f.sendRequest("host", post, "/api/tables", table.CreateTable{Name: "Host"})).ID
		f.tablePath = "/api/tables/" + id
		secret := decodeResponse[server.SecretResponse](f, f.postCommand("host", "links", table.SecretRequest{Kind: "recovery"})).Secret
		f.postCommand("signed-out", "claim", table.ClaimSeat{Secret: secret})
		f.assertResponse(f.sendRequest("signed-out", get, "/api/tables", nil), 200, id)
		f.postCommand("host", "sign-out-others", nil)
		f.getTable("spectator")
		for template, item := range f.server.OpenAPI().Paths {
			for method, operation := range map[string]*huma.Operation{get: item.Get, post: item.Post} {
				if operation == nil || strings.HasPrefix(template, "/api/tables/{id}") || isOwnProfileRoute(template) || strings.HasPrefix(template, "/api/leagues") {
					continue
				}
				route, isCovered := routes[method+" "+template]
				if !isCovered {
					f.Fatalf("%s %s is not tested", method, template)
				}
				for _, viewer := range []string{"", "spectator", "signed-out"} {
					if response := f.sendRequest(viewer, method, route.path, route.body); response.Code != route.status || strings.Contains(response.Body.String(), id) {
						f.Errorf("%s %s as %q: response %d %.200s", method, template, viewer, response.Code, response.Body)
					}
				}
			}
		}
	})
}
