package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arrakis/internal/profile"
	"arrakis/internal/server"
)

const signInPath, signInPreviewPath = "/api/profile/sign-in", "/api/profile/sign-in-preview"

func TestDeviceLinkNeedsConfirmationAndWorksOnceForAShortTime(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createProfile("laptop")
		f.createProfile("stranger")
		request := f.createDeviceLink("laptop")
		f.assertResponse(f.sendRequest("phone", post, signInPreviewPath, request.Proof), 200, `"name":"laptop"`)
		f.assertResponse(f.sendRequest("phone", post, signInPath, request.Proof), 422, "preview")
		f.assertResponse(f.sendRequest("phone", get, "/api/profile", nil), 200, "{}")
		f.assertResponse(f.sendRequest("stranger", post, signInPath, request), 409, "Sign out first")
		for range 2 { // the second is a retry
			f.assertResponse(f.sendRequest("phone", post, signInPath, request), 200, `"name":"laptop"`)
		}
		f.assertResponse(f.sendRequest("tablet", post, signInPath, request), 403, "used")

		for cause, revoke := range map[string]func(){
			"replaced": func() { f.createDeviceLink("laptop") },
			"expired":  func() { f.advanceClock(profile.LinkLifetime) },
		} {
			request = f.createDeviceLink("laptop")
			revoke()
			f.assertResponse(f.sendRequest("tablet", post, signInPath, request), 403, cause)
		}
		request = f.createDeviceLink("phone")
		f.signOut("phone", "")
		f.assertResponse(f.sendRequest("tablet", post, signInPath, request), 403, "does not work")
	})
}

func TestRecoveryCodeIsAcceptedAsPeopleTypeIt(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		code := f.createProfile("lost").RecoveryCode
		for _, typed := range []string{
			code, strings.ToLower(code), " " + strings.ReplaceAll(code, "-", " ") + "\n", strings.ReplaceAll(code, "-", ""),
			strings.ReplaceAll(code, "-", " – "), strings.NewReplacer("0", "o", "1", "l").Replace(code),
		} {
			f.assertResponse(f.sendRequest("new", post, signInPreviewPath, profile.Proof{RecoveryCode: typed}), 200, `"name":"lost"`)
		}
		replacement := decodeResponse[server.SecretResponse](f, f.sendRequest("lost", post, "/api/profile/recovery-code", nil)).Secret
		f.assertResponse(f.sendRequest("new", post, signInPreviewPath, profile.Proof{RecoveryCode: code}), 403, "only the newest")
		f.assertResponse(f.sendRequest("new", post, signInPreviewPath, profile.Proof{RecoveryCode: replacement}), 200, "")
		f.assertResponse(f.sendRequest("new", post, signInPreviewPath, `{}`), 422, "either")
	})
}

func TestSignInGuessesAndNewProfilesAreRateLimited(t *testing.T) {
	rate := server.Rate{Interval: time.Minute, Burst: 3}
	runWithFixture(t, server.Limits{SignIns: rate, NewProfiles: rate}, func(f *fixture) {
		var created profile.Created
		for i := range rate.Burst {
			created = f.createProfile(fmt.Sprint("person", i))
			f.assertResponse(f.sendRequest(fmt.Sprint("guesser", i), post, signInPreviewPath, `{"recovery_code":"guess"}`), 403, "")
		}
		f.assertResponse(f.sendRequest("", post, "/api/profile", `{"name":"More"}`), 429, "too many profiles")
		request := profile.SignInRequest{RecoveryCode: created.RecoveryCode, ConfirmedProfileID: created.Profile.ID}
		f.assertResponse(f.sendRequest("new", post, signInPath, request), 429, "too often")
		f.advanceClock(rate.Interval)
		f.assertResponse(f.sendRequest("new", post, signInPath, request), 200, "")
	})
}

func TestSignInPastTheDeviceLimitReplacesTheLeastRecentlySeen(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createProfile("first")
		f.signIn("idle", "first")
		f.advanceClock(time.Hour)
		for i := range profile.MaxDevices - 2 {
			f.signIn(fmt.Sprint("device-", i, "-"), "first")
		}
		f.assertResponse(f.sendRequest("last", post, signInPreviewPath, f.createDeviceLink("first").Proof), 200, `"replaces"`)
		f.signIn("last", "first")
		f.assertResponse(f.sendRequest("idle", get, "/api/profile", nil), 200, "{}")
		if actual := len(f.getAccess("first").Devices); actual != profile.MaxDevices {
			f.Errorf("the profile has %d devices, expected %d", actual, profile.MaxDevices)
		}
	})
}

func TestPreferencesChangeOnlyInTheNamedFields(t *testing.T) {
	const preferencesPath, ruleSetsPath = "/api/profile/preferences", "/api/profile/rule-sets"
	formatRuleSet := func(name string) string {
		return fmt.Sprintf(`{"name":%q,"rule_set":{"rules":["advanced"],"factions":["atreides","harkonnen"]}}`, name)
	}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createProfile("ann")
		for _, step := range []struct {
			path, body   string
			status       int
			expectedText string
		}{
			{ruleSetsPath, formatRuleSet("Duel"), 200, `"name":"Duel"`},
			{ruleSetsPath, formatRuleSet(" DUEL "), 200, `"rule_sets":[{"name":"DUEL"`},
			{ruleSetsPath, formatRuleSet(" "), 422, "cannot be empty"},
			{ruleSetsPath, `{"name":"Alone","rule_set":{"factions":["atreides"]}}`, 422, "at least 2 factions"},
			{preferencesPath, `{"default_orders":["quiet"]}`, 200, `"name":"DUEL"`},
			{preferencesPath, `{"default_orders":["bid"]}`, 422, "must be one of"},
			{preferencesPath, `{"default_order":[]}`, 422, "default_order"},
			{ruleSetsPath, `{"name":"duel"}`, 200, `{"default_orders":["quiet"]}`},
			{preferencesPath, `{"default_orders":[]}`, 200, `{}`},
		} {
			f.assertResponse(f.sendRequest("ann", post, step.path, step.body), step.status, step.expectedText)
		}
		for i := range profile.MaxRuleSets {
			f.assertResponse(f.sendRequest("ann", post, ruleSetsPath, formatRuleSet(fmt.Sprint(i))), 200, "")
		}
		f.assertResponse(f.sendRequest("ann", post, ruleSetsPath, formatRuleSet("More")), 429, "at most 50")
	})
}
