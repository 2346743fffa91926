package operator_test

import (
	"context"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"arrakis/dune"
	"arrakis/internal/hub"
	"arrakis/internal/operator"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

const (
	adminKey   = "KEYKEYKEYKEYKEYKEYKEYKEYKE"
	playerKey  = "PLAYERPLAYERPLAYERPLAYERPL"
	markupName = `<b>"Paul's"</b>`
)

// A fixture is a node with one admin, and a game in play between two people.
type fixture struct {
	*operator.Node
	t         *testing.T
	store     *store.Store
	hub       *hub.Hub
	host      hub.Request
	tablePath string // the game's admin page
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newFixture(t *testing.T) *fixture {
	ctx, s := t.Context(), storetest.Open(t)
	tables := hub.New(s, hub.Config{NewSeed: func() [32]byte { return [32]byte{1} }})
	f := &fixture{Node: operator.New(s, tables, server.New(tables, server.Config{Client: fstest.MapFS{}}), server.Rate{}), t: t, store: s, hub: tables}
	done := make(chan struct{})
	go func() { tables.Run(ctx); close(done) }()
	t.Cleanup(func() { <-done })
	must(0, s.AdminKeys().Add(ctx, "jo", store.HashToken(adminKey)))

	settings := table.DefaultSettings()
	settings.SeatCount = 2
	settings.Clock.ReactionDelayMS = 0
	f.host.Credential = store.HashToken(playerKey)
	f.host.TableID = must(tables.CreateTable(ctx, f.host, table.CreateTable{Name: markupName, Settings: &settings}))
	guest := hub.Request{TableID: f.host.TableID, Credential: "guest"}
	must(0, tables.Execute(ctx, guest, table.JoinTable{Name: "Chani"}))
	must(0, tables.Execute(ctx, guest, table.SetReady{Ready: true}))
	must(0, tables.Execute(ctx, f.host, table.StartGame{}))
	f.tablePath = "/admin/tables/" + f.host.TableID
	return f
}

// assertStatus sends a request such as "POST /path a=b" with headers, and fails unless the response has expectedStatus.
func (f *fixture) assertStatus(request string, expectedStatus int, headers ...string) *httptest.ResponseRecorder {
	f.t.Helper()
	parts := append(strings.SplitN(request, " ", 3), "")
	r := httptest.NewRequest(parts[0], parts[1], strings.NewReader(parts[2]))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	w := httptest.NewRecorder()
	f.ServeHTTP(w, r)
	if w.Code != expectedStatus {
		f.t.Fatalf("%.80s: actual status %d, expected %d\n%s", request, w.Code, expectedStatus, w.Body)
	}
	return w
}

const adminAuthorization = "Authorization: Bearer " + adminKey

func (f *fixture) getPage(path string) string {
	f.t.Helper()
	return f.assertStatus("GET "+path, http.StatusOK, adminAuthorization).Body.String()
}

func (f *fixture) assertPageContains(path string, expected bool, texts ...string) {
	f.t.Helper()
	page := f.getPage(path)
	for _, text := range texts {
		if strings.Contains(page, text) != expected {
			f.t.Errorf("%s shows %q: %v\n%s", path, text, !expected, page)
		}
	}
}

func (f *fixture) submitAction(form string) {
	f.t.Helper()
	f.assertStatus("POST "+f.tablePath+" "+form, http.StatusSeeOther, adminAuthorization)
}

func (f *fixture) getTableView() tableview.Table {
	return must(f.hub.GetUpdate(f.t.Context(), f.host, tableview.Cursor{LogLineCount: -1, ChatLineCount: -1})).Table
}

func TestEveryAdminRouteRequiresAValidKey(t *testing.T) {
	f := newFixture(t)
	must(0, f.store.AdminKeys().Add(t.Context(), "former", store.HashToken("REVOKED")))
	f.assertStatus("GET /admin", http.StatusOK, "Authorization: bearer  revoked ")
	must(0, f.store.AdminKeys().Revoke(t.Context(), "former"))
	for _, request := range []string{
		"GET /metrics", "GET /admin", "GET /admin/", "GET /admin/reports", "GET /admin/audit", "GET /admin/profile/cpu", "GET /admin/profile/heap", "GET " + f.tablePath,
		"POST " + f.tablePath + " action=delete", "GET /admin/reports/1/position", "POST /admin/reports/1/dismiss", "POST /admin/sign-in key=",
	} {
		for _, header := range []string{
			"Accept: */*", "Authorization: Bearer ", "Authorization: Bearer REVOKED", "Cookie: arrakis_admin=REVOKED",
			"Authorization: Bearer " + playerKey, "Cookie: arrakis=" + playerKey, "Authorization: Bearer " + string(store.HashToken(adminKey)),
		} {
			f.assertStatus(request, http.StatusUnauthorized, header)
		}
	}
	if f.getTableView().Status != store.Playing {
		t.Error("an unauthorized request changed the table")
	}
}

func TestSignInSetsAStrictCookieThatOtherSitesCannotUse(t *testing.T) {
	f := newFixture(t)
	f.assertStatus("POST /admin/sign-in key=wrong", http.StatusUnauthorized)
	w := f.assertStatus("POST https://dune.test/admin/sign-in key="+url.QueryEscape(" "+strings.ToLower(adminKey)+"\r\n"), http.StatusSeeOther)
	cookie := must(http.ParseSetCookie(w.Header().Get("Set-Cookie")))
	if !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteStrictMode || cookie.Path != "/admin" {
		t.Error(cookie)
	}
	signedIn := "Cookie: " + cookie.Name + "=" + cookie.Value
	if policy := f.assertStatus("GET /admin", http.StatusOK, signedIn).Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
		t.Error(policy)
	}
	f.assertStatus("POST "+f.tablePath+" action=delete", http.StatusForbidden, signedIn, "Origin: https://other.test")
	f.assertStatus("POST "+f.tablePath+" action=delete", http.StatusForbidden, signedIn, "Sec-Fetch-Site: same-site")
	f.assertStatus("POST "+f.tablePath+" action=delete&x="+strings.Repeat("x", 5000), http.StatusBadRequest, signedIn)
	f.assertStatus("GET "+f.tablePath+"?action=delete", http.StatusOK, signedIn)
	f.assertPageContains("/admin", true, f.tablePath)
}

func TestActionsTakeEffectAndAreAudited(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	assertEffect := func(form string, hasEffect func(tableview.Table) bool) {
		t.Helper()
		f.submitAction(form)
		if !hasEffect(f.getTableView()) {
			t.Errorf("after %s: %+v", form, f.getTableView())
		}
		f.getPage(f.tablePath)
	}
	assertEffect("action=pause", func(tableview.Table) bool {
		return f.hub.Execute(ctx, f.host, table.SetPaused{}) != nil && !f.getTableView().PausedAt.IsZero()
	})
	assertEffect("action=resume", func(s tableview.Table) bool { return s.PausedAt.IsZero() })
	assertEffect("action=mute&seat=0", func(s tableview.Table) bool {
		return s.Seats[0].IsMuted && f.hub.Execute(ctx, f.host, table.SendMessage{Text: "hi"}) != nil
	})
	assertEffect("action=unmute&seat=0", func(tableview.Table) bool { return f.hub.Execute(ctx, f.host, table.SendMessage{Text: "hi"}) == nil })
	assertEffect("action=give+to+bot&seat=1", func(s tableview.Table) bool { return s.Seats[1].BotLevel != "" && s.Seats[0].BotLevel == "" })
	for _, form := range []string{"action=mute", "action=mute&seat=9", "action=explode"} {
		f.assertStatus("POST "+f.tablePath+" "+form, http.StatusBadRequest, adminAuthorization)
	}
	f.assertStatus("POST "+f.tablePath+" action=repair", http.StatusConflict, adminAuthorization)
	assertEffect("action=close", func(s tableview.Table) bool { return s.Status == store.Closed })
	assertEffect("action=archive", func(s tableview.Table) bool { return s.Status == store.Archived })
	f.submitAction("action=delete")
	f.assertStatus("GET "+f.tablePath, http.StatusNotFound, adminAuthorization)
	f.assertStatus("GET /api/tables/"+f.host.TableID, http.StatusNotFound)
	for _, action := range []string{"pause", "resume", "mute", "unmute", "give to bot", "mute: failed", "close", "archive", "delete"} {
		f.assertPageContains("/admin/audit", true, "<td>jo<td>"+action+"<td>"+html.EscapeString(markupName))
	}
}

func TestListFindsTablesAndSaysWhatTheyWaitFor(t *testing.T) {
	f := newFixture(t)
	prompt := must(f.hub.GetUpdate(t.Context(), f.host, tableview.Cursor{})).Game.Prompt.Name
	for query, listed := range map[string]bool{
		"q=+paul": true, "q=chani": true, "q=https://dune.test/t/" + f.host.TableID: true, "q=" + strings.ToLower(f.getTableView().InvitationCode): true, "show=playing": true, "from=x": true,
		"q=leto": false, "show=lobby": false, "show=stalled": false, "show=damaged": false, "from=1": false,
	} {
		f.assertPageContains("/admin?"+query, listed, f.tablePath, prompt)
	}
	old := must(f.store.ExportGame(t.Context(), f.host.TableID))
	old.Game.ID, old.Game.Code, old.Game.Updated = "old", "", time.Now().Add(-2*time.Hour)
	must(0, f.store.ImportGame(t.Context(), old))
	f.assertPageContains("/admin?show=stalled", true, "/admin/tables/old", prompt)
}

func TestPagesShowNoHandAndKeepMarkupAsText(t *testing.T) {
	f := newFixture(t)
	must(0, f.hub.ReportProblem(t.Context(), f.host, table.ReportProblem{Text: markupName}))
	secrets := []string{markupName}
	for p := range must(dune.Load(must(f.store.LoadGame(t.Context(), f.host.TableID)).Snapshot)).AllPlayers() {
		for secret := range p.Traitors.All() {
			secrets = append(secrets, secret.String())
		}
		for secret := range p.Hand.All() {
			secrets = append(secrets, secret.String())
		}
	}
	if len(secrets) == 1 {
		t.Fatal("nothing is dealt yet")
	}
	for _, path := range []string{"/admin", f.tablePath, "/admin/reports"} {
		f.assertPageContains(path, true, html.EscapeString(markupName))
		f.assertPageContains(path, false, secrets...)
	}
	report := "/admin/reports/" + must(f.store.Reports().List(t.Context(), 1))[0].ID
	f.assertStatus("GET "+report+"/position", http.StatusConflict, adminAuthorization)
	f.submitAction("action=close")
	f.assertPageContains(report+"/position", true, `"digest"`)
	f.assertStatus("POST "+report+"/dismiss", http.StatusSeeOther, adminAuthorization)
	f.assertPageContains("/admin/reports", false, report)
}

func TestReportNamesItsTableAndPlayer(t *testing.T) {
	f := newFixture(t)
	must(0, f.hub.ReportProblem(t.Context(), hub.Request{TableID: f.host.TableID, Credential: "guest"}, table.ReportProblem{Text: "stuck"}))
	f.assertPageContains("/admin/reports", true, "Chani", html.EscapeString(markupName+"'s table"), "stuck")
}

func TestDamagedGameIsListedAndRepaired(t *testing.T) {
	f := newFixture(t)
	must(0, f.store.Quarantine(t.Context(), f.host.TableID, "corrupt"))
	f.assertPageContains("/admin?show=damaged", true, f.tablePath)
	f.assertPageContains(f.tablePath, true, `value="repair"`)
	f.assertPageContains("/metrics", true, "arrakis_games_damaged 1")
	f.assertStatus("GET /api/tables/"+f.host.TableID, http.StatusConflict)
	f.submitAction("action=repair")
	f.assertStatus("GET /api/tables/"+f.host.TableID, http.StatusOK)
}

func TestMetricsCountByRouteAndNameNoTable(t *testing.T) {
	f := newFixture(t)
	f.assertStatus("GET /api/tables/"+f.host.TableID, http.StatusOK)
	f.assertPageContains("/metrics", true, `arrakis_requests_total{code="200",route="GET /api/tables/{id}"} 1`,
		`arrakis_games{status="playing"} 1`, `arrakis_commit_seconds_count{result="ok"} 4`, "arrakis_tables_open 1")
	cancelledCtx, cancel := context.WithCancel(t.Context())
	cancel()
	f.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(cancelledCtx, http.MethodGet, "/api/tables", nil))
	f.assertPageContains("/metrics", true, `code="499"`)
	f.assertPageContains("/metrics", false, f.host.TableID, `code="500"`)
}

func TestDrainingNodeIsHealthyButNotReady(t *testing.T) {
	f := newFixture(t)
	f.assertStatus("GET /readyz", http.StatusOK)
	f.MarkNotReady()
	f.assertStatus("GET /readyz", http.StatusServiceUnavailable)
	f.assertStatus("GET /healthz", http.StatusOK)
}

func TestOnlyLobbiesExpire(t *testing.T) {
	f := newFixture(t)
	must(f.hub.CreateTable(t.Context(), f.host, table.CreateTable{Name: "Leto"}))
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for attemptCount := 0; attemptCount < 6000 && len(must(f.store.ListGameIDs(ctx))) == 2; attemptCount++ {
			time.Sleep(10 * time.Millisecond)
		}
	}()
	f.ExpireLobbies(ctx, 0)
	if ids := must(f.store.ListGameIDs(t.Context())); len(ids) != 1 || ids[0] != f.host.TableID {
		t.Error(ids)
	}
}

func TestKeyAttemptsAreRateLimited(t *testing.T) {
	f := newFixture(t)
	f.Node = operator.New(storetest.Open(t), f.hub, http.NotFoundHandler(), server.Rate{Interval: time.Hour, Burst: 2})
	f.assertStatus("POST /admin/sign-in key=GUESS", http.StatusUnauthorized)
	f.assertStatus("GET /metrics", http.StatusUnauthorized, "Authorization: Bearer GUESS")
	for _, request := range []string{"POST /admin/sign-in key=GUESS", "GET /metrics", "GET /admin"} {
		f.assertStatus(request, http.StatusTooManyRequests)
	}
	f.assertStatus("GET /readyz", http.StatusOK)
}
