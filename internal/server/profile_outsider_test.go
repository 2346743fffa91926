package server_test

import (
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// isOwnProfileRoute reports whether template is a route of the sender's own profile.
func isOwnProfileRoute(template string) bool {
	return strings.HasPrefix(template+"/", "/api/profile/")
}

// Each route of the sender's own profile is called by a guest and by another profile, while a profile sits at a private table.
func TestProfileRoutesProtectAProfileFromOutsiders(t *testing.T) {
	// For each route: a valid body, and the expected status for a guest and for another profile.
	routes := map[string]struct {
		body                            string
		guestStatus, otherProfileStatus int
	}{
		"GET ":                    {"", 200, 200},
		"POST ":                   {`{"name":"Eve"}`, 200, 409},
		"GET /access":             {"", 403, 200},
		"GET /export":             {"", 403, 200},
		"POST /delete":            {`{"name":"owner"}`, 403, 422},
		"POST /links":             {"", 403, 200},
		"POST /recovery-code":     {"", 403, 200},
		"POST /sign-in-preview":   {`{"recovery_code":"GUESS"}`, 403, 409},
		"POST /sign-in":           {`{"link":"GUESS","profile":"{profile}"}`, 403, 409},
		"POST /sign-out":          {`{"device":"{device}"}`, 403, 404},
		"POST /passkey-options":   {"", 403, 200},
		"POST /passkeys":          {`{"json":"{}"}`, 403, 409},
		"POST /remove-passkey":    {`{"passkey":"owned"}`, 403, 404},
		"POST /passkey-challenge": {"", 200, 200},
		"POST /passkey-link":      {`{"json":"{}"}`, 409, 409},
		"POST /rule-sets":         {`{"name":"Mine"}`, 403, 200},
		"POST /name":              {`{"name":"Eve"}`, 403, 200},
		"GET /contact":            {"", 403, 200},
		"POST /availability":      {`{}`, 403, 200},
		"POST /discord":           {`{"discord_id":""}`, 403, 200},
		"POST /push":              {`{}`, 403, 200},
		"POST /mail":              {`{"address":""}`, 403, 200},
		"GET /preferences":        {"", 403, 200},
		"POST /preferences":       {`{"default_orders":["quiet"]}`, 403, 200},
	}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		owner := f.createProfile("owner")
		tableID := decodeResponse[server.TableIDResponse](f, f.sendRequest("owner", post, "/api/tables", table.CreateTable{Name: "Host"})).ID
		devices, err := f.store.Profiles().ListDevices(f.Context(), owner.Profile.ID)
		f.requireNoError(err)
		f.requireNoError(f.store.Profiles().AddPasskey(f.Context(), store.Passkey{ID: "owned", Device: devices[0].TokenHash, Credential: []byte("{}")}))
		ownerIDs := strings.NewReplacer("{profile}", string(owner.Profile.ID), "{device}", f.getAccess("owner").Devices[0].ID)
		getOwnerView := func() string {
			return f.sendRequest("owner", get, "/api/profile/export", nil).Body.String()
		}
		before := getOwnerView()
		for template, item := range f.server.OpenAPI().Paths {
			for method, operation := range map[string]*huma.Operation{get: item.Get, post: item.Post} {
				if operation == nil || !isOwnProfileRoute(template) {
					continue
				}
				route, isCovered := routes[method+" "+strings.TrimPrefix(template, "/api/profile")]
				if !isCovered {
					f.Errorf("%s %s is not tested", method, template)
				}
				otherProfile := "other" + method + strings.ReplaceAll(template, "/", "")
				f.assertResponse(f.sendRequest(otherProfile, post, "/api/profile", `{"name":"Other"}`), 200, "")
				for viewer, expected := range map[string]int{"": route.guestStatus, "guest-" + otherProfile: route.guestStatus, otherProfile: route.otherProfileStatus} {
					response := f.sendRequest(viewer, method, template, ownerIDs.Replace(route.body), "Origin", "https://arrakis.test")
					body := response.Body.String()
					if response.Code != expected || strings.Contains(body, tableID) || strings.Contains(body, string(owner.Profile.ID)) {
						f.Errorf("%s %s as %q: response %d %.200s, expected %d and nothing of the owner", method, template, viewer, response.Code, body, expected)
					}
				}
			}
		}
		if after := getOwnerView(); after != before || !strings.Contains(after, tableID) {
			f.Errorf("outsiders changed the owner's profile:\n%s\n%s", before, after)
		}
	})
}
