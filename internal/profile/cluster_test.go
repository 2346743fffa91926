package profile_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/profile/profiletest"
	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

const origin = "https://dune.test"

func TestMain(m *testing.M) { storetest.Main(m) }

func must[T any](value T, err error) T {
	mustSucceed(err)
	return value
}

func mustSucceed(err error) {
	if err != nil {
		panic(err)
	}
}

func assertErrorContains(t *testing.T, err error, expectedText string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), expectedText) {
		t.Errorf("actual error %v, expected one with %q", err, expectedText)
	}
}

type node struct {
	*profile.Service
	store *store.Store
	hub   *hub.Hub
}

func startNode(t testing.TB, source string) node {
	s := storetest.OpenAt(t, source)
	tables := hub.New(s, hub.Config{})
	service := profile.New(s, tables)
	var background sync.WaitGroup
	background.Go(func() { tables.Run(t.Context()) })
	background.Go(func() { service.Run(t.Context()) })
	t.Cleanup(background.Wait)
	return node{service, s, tables}
}

// runOnTwoNodes runs test with two nodes of one PostgreSQL database, and with one SQLite node as both.
func runOnTwoNodes(t *testing.T, test func(t *testing.T, first, second node)) {
	t.Parallel()
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		first := startNode(t, source)
		second := first
		if sqldb.IsPostgres(source) {
			second = startNode(t, source)
		}
		test(t, first, second)
	})
}

func TestLinkSignsInOneOfManyConcurrentDevices(t *testing.T) {
	runOnTwoNodes(t, func(t *testing.T, first, second node) {
		ctx, owner := t.Context(), profiletest.Create(t, first.Service, "Ann")
		request := profile.SignInRequest{LinkSecret: must(first.CreateDeviceLink(ctx, owner)).Secret, ConfirmedProfileID: owner.ProfileID}
		var successCount atomic.Int64
		var devices sync.WaitGroup
		for i := range 8 {
			devices.Go(func() {
				if _, err := []node{first, second}[i%2].SignIn(ctx, profile.Guest{Device: store.HashToken(fmt.Sprint(i))}, request); err == nil {
					successCount.Add(1)
				}
			})
		}
		devices.Wait()
		if deviceCount := len(must(second.ListDevices(ctx, owner))); successCount.Load() != 1 || deviceCount != 2 {
			t.Errorf("actual %d sign-ins and %d devices, expected 1 and 2", successCount.Load(), deviceCount)
		}
	})
}

func TestSignOutAndDeletionReachEveryNode(t *testing.T) {
	runOnTwoNodes(t, func(t *testing.T, first, second node) {
		ctx, laptop := t.Context(), profiletest.Create(t, first.Service, "Ann")
		phone := profile.Identity{Device: "phone", ProfileID: laptop.ProfileID}
		tableID := must(second.hub.CreateTable(ctx, hub.Request{Credential: phone.Device}, table.CreateTable{Name: "Ann"}))
		guest := hub.Request{TableID: tableID, Credential: "guest"}
		mustSucceed(second.hub.Execute(ctx, guest, table.JoinTable{Name: "Ben"}))
		request := profile.SignInRequest{LinkSecret: must(first.CreateDeviceLink(ctx, laptop)).Secret, ConfirmedProfileID: laptop.ProfileID}
		must(first.SignIn(ctx, profile.Guest{Device: phone.Device}, request))
		mustSucceed(second.hub.Execute(ctx, hub.Request{TableID: tableID, Credential: laptop.Credential()}, table.SendMessage{Text: "Hello"}))
		laptopWatch, phoneWatch := second.WatchIdentity(ctx, laptop), second.WatchIdentity(ctx, phone)

		must(first.SignOut(ctx, phone, ""))
		if identity := must(second.Identify(ctx, phone.Device)); identity.ProfileID != "" {
			t.Error("the signed-out device still has its profile")
		}
		<-phoneWatch.Done()
		assertErrorContains(t, context.Cause(phoneWatch), "signed in or out")
		mustSucceed(laptopWatch.Err())

		must(first.Export(ctx, laptop))
		mustSucceed(first.Delete(ctx, laptop.ProfileID, "Ann"))
		<-laptopWatch.Done()
		update := must(second.hub.GetUpdate(ctx, guest, tableview.Cursor{}))
		if actual := update.Table.Settings.Name + ", " + update.Chat[0].Name; actual != "Anonymous's table, Anonymous" || !update.Table.Seats[1].IsHost {
			t.Errorf("actual names %q and seats %+v, expected anonymous names and a new host", actual, update.Table.Seats)
		}
	})
}

func TestConcurrentPreferenceUpdatesAreAllKept(t *testing.T) {
	runOnTwoNodes(t, func(t *testing.T, first, second node) {
		const updateCount = 8
		id, ruleSet := profiletest.Create(t, first.Service, "Ann").ProfileID, table.DefaultSettings().RuleSet
		var updates sync.WaitGroup
		for i := range updateCount {
			updates.Go(func() {
				must([]node{first, second}[i%2].UpdatePreferences(t.Context(), id, func(preferences *profile.Preferences) error {
					preferences.PutRuleSet(profile.NamedRuleSet{Name: fmt.Sprint(i), RuleSet: &ruleSet})
					return nil
				}))
			})
		}
		updates.Wait()
		if actual := len(must(first.Get(t.Context(), id)).Preferences.RuleSets); actual != updateCount {
			t.Errorf("actual %d rule sets, expected %d", actual, updateCount)
		}
	})
}

func TestPasskeyCeremoniesSpanNodes(t *testing.T) {
	runOnTwoNodes(t, func(t *testing.T, first, second node) {
		ctx, owner, guest := t.Context(), profiletest.Create(t, first.Service, "Ann"), profile.Identity{Device: "guest"}
		signChallenge := func(key *authenticator, pageOrigin string) []byte {
			return key.signChallenge(must(first.BeginPasskeyLogin(ctx, guest, origin)), pageOrigin)
		}
		assertRejected := func(assertion []byte, expectedText string) {
			t.Helper()
			_, err := second.FinishPasskeyLogin(ctx, guest, origin, assertion)
			assertErrorContains(t, err, expectedText)
		}
		key := second.addPasskey(t, owner, "Key")
		assertion := signChallenge(key, origin)
		link := must(second.FinishPasskeyLogin(ctx, guest, origin, assertion))
		if actual := must(first.PreviewSignIn(ctx, guest, profile.Proof{LinkSecret: link.Secret})).ProfileID; actual != owner.ProfileID {
			t.Errorf("the passkey opens %q, expected %q", actual, owner.ProfileID)
		}
		assertRejected(assertion, "been used")
		assertRejected(signChallenge(key, "https://other.test"), "opens no profile")
		assertRejected(signChallenge(newAuthenticator(owner.ProfileID), origin), "opens no profile")
		mustSucceed(first.RemovePasskey(ctx, owner.ProfileID, must(first.ListPasskeys(ctx, owner.ProfileID))[0].ID))
		assertRejected(signChallenge(key, origin), "opens no profile")

		_, err := first.BeginPasskeyRegistration(ctx, owner, "http://192.168.1.2:8080")
		assertErrorContains(t, err, "HTTPS")
		for range profile.MaxPasskeys {
			second.addPasskey(t, owner, "Key")
		}
		_, err = first.BeginPasskeyRegistration(ctx, owner, origin)
		assertErrorContains(t, err, "at most 10 passkeys")
		mustSucceed(profile.Verify(ctx, first.store))
	})
}

func TestVerifyNamesAProfileWithDamagedPreferences(t *testing.T) {
	n := startNode(t, storetest.NewSQLitePath(t))
	profiles, id := n.store.Profiles(), profiletest.Create(t, n.Service, "Ann").ProfileID
	stored := must(profiles.Load(t.Context(), id))
	stored.Preferences = []byte("{")
	mustSucceed(profiles.Update(t.Context(), stored))
	assertErrorContains(t, profile.Verify(t.Context(), n.store), string(id))
}

// BenchmarkIdentify measures the lookup that precedes every API request, among 1,000 profiles, for one
// request at a time and for 64 concurrent ones on each processor.
func BenchmarkIdentify(b *testing.B) {
	for name, source := range map[string]string{"sqlite": storetest.NewSQLitePath(b), "postgres": storetest.NewPostgresURL(b)} {
		n := startNode(b, source)
		const profileCount = 1000
		var devices []store.TokenHash
		for range profileCount {
			devices = append(devices, profiletest.Create(b, n.Service, "Ann").Device)
		}
		b.Run(name+"/serial", func(b *testing.B) {
			for b.Loop() {
				must(n.Identify(b.Context(), devices[0]))
			}
		})
		b.Run(name+"/concurrent", func(b *testing.B) {
			var requestCount atomic.Int64
			b.SetParallelism(64)
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					must(n.Identify(b.Context(), devices[requestCount.Add(1)%profileCount]))
				}
			})
		})
	}
}
