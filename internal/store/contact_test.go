package store_test

import (
	"errors"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

func TestContacts(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		ctx, s := t.Context(), storetest.OpenAt(t, source)
		profiles, contacts := s.Profiles(), s.Contacts()
		assertError := func(label string, actual, expected error) {
			t.Helper()
			if !errors.Is(actual, expected) {
				t.Fatalf("%s: actual %v, expected %v", label, actual, expected)
			}
		}
		assertSubscriptionCount := func(label string, expected int) {
			t.Helper()
			if actual, err := contacts.ListPushSubscriptions(ctx, "ann"); len(actual) != expected || err != nil {
				t.Errorf("subscriptions %s: actual %q (error %v), expected %d", label, actual, err, expected)
			}
		}
		_, err := profiles.Create(ctx, store.Profile{ID: "ann", Name: "Ann", Preferences: []byte("{}")}, "recovery", store.Device{TokenHash: "phone", ID: "1", ProfileID: "ann"})
		assertError("creating the profile", err, nil)

		assertError("the first save", contacts.Save(ctx, "ann", store.ContactRow{Document: []byte("1")}), nil)
		assertError("a stale save", contacts.Save(ctx, "ann", store.ContactRow{Document: []byte("2")}), store.ErrConflict)
		assertError("the second save", contacts.Save(ctx, "ann", store.ContactRow{Version: 1, Document: []byte("3")}), nil)

		assertError("subscribing", errors.Join(contacts.SetPushSubscription(ctx, "phone", []byte("old")), contacts.SetPushSubscription(ctx, "phone", []byte("new"))), nil)
		assertError("deleting the old subscription", contacts.DeletePushSubscription(ctx, "phone", []byte("old")), nil)
		assertSubscriptionCount("after a replaced one was deleted", 1)

		once, twice := store.MailQuota{Subject: "a", DailyLimit: 1}, store.MailQuota{Subject: "b", DailyLimit: 2}
		assertError("the first mail", contacts.ChargeMailQuotas(ctx, twice, once), nil)
		assertError("a mail past one quota", contacts.ChargeMailQuotas(ctx, twice, once), store.ErrQuotaUsed)
		assertError("a mail within the other", contacts.ChargeMailQuotas(ctx, twice), nil)

		_, err = profiles.Delete(ctx, "ann")
		assertError("deleting the profile", err, nil)
		assertSubscriptionCount("after the profile was deleted", 0)
		if row, err := contacts.Load(ctx, "ann"); row.Version != 0 || err != nil {
			t.Errorf("settings after the profile was deleted: actual %+v (error %v), expected none", row, err)
		}
	})
}
