package contact_test

import (
	"regexp"
	"strings"
	"testing"

	"arrakis/internal/contact"
	"arrakis/internal/hub"
	"arrakis/internal/notify"
	"arrakis/internal/notify/notifytest"
	"arrakis/internal/profile"
	"arrakis/internal/profile/profiletest"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

type fixture struct {
	*testing.T
	store      *store.Store
	profiles   *profile.Service
	contacts   *contact.Service
	mailer     *notify.Mailer
	mailServer *notifytest.SMTPServer
}

func newFixture(t *testing.T, recipientReplies ...string) *fixture {
	f := &fixture{T: t, store: storetest.Open(t), mailServer: notifytest.StartSMTPServer(t, recipientReplies...)}
	notifier, err := notify.New(t.Context(), f.store, notify.Config{SMTPURL: f.mailServer.URL, MailFrom: "table@dune.example", BaseURL: "https://dune.example"})
	f.requireNoError(err)
	tables := hub.New(f.store, hub.Config{})
	f.profiles, f.mailer = profile.New(f.store, tables), notifier.Mailer()
	f.contacts = contact.New(f.store, tables, f.profiles, f.mailer)
	return f
}

func (f *fixture) requireNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) assertErrorContains(err error, expected string) {
	f.Helper()
	if err == nil || !strings.Contains(err.Error(), expected) {
		f.Errorf("error: actual %v, expected one with %q", err, expected)
	}
}

// requestConfirmation returns the token in the mail that address is sent.
func (f *fixture) requestConfirmation(id profile.ID, address string) string {
	f.Helper()
	f.requireNoError(f.contacts.SetMailAddress(f.Context(), id, address))
	return regexp.MustCompile(`#confirm=(\S+)`).FindStringSubmatch(f.mailServer.TakeMails()[0].Body)[1]
}

// assertMailedAt asserts the address that tables use for the profile id.
func (f *fixture) assertMailedAt(id profile.ID, expected string) {
	f.Helper()
	actual, err := hub.LoadContact(f.Context(), f.store, id)
	f.requireNoError(err)
	if actual.ConfirmedMailAddress != expected {
		f.Errorf("confirmed address: actual %q, expected %q", actual.ConfirmedMailAddress, expected)
	}
}

func TestOnlyAConfirmedAddressGetsMailUntilItUnsubscribes(t *testing.T) {
	f := newFixture(t)
	ctx, id := t.Context(), profiletest.Create(t, f.profiles, "Ann").ProfileID
	replacedToken := f.requestConfirmation(id, "old@mail.example")
	token := f.requestConfirmation(id, " Ann <Ann@MAIL.example> ")
	f.assertMailedAt(id, "")
	for _, invalid := range []string{replacedToken, string(id) + ".guess", "", f.mailer.CreateUnsubscribeToken(id, "Ann@mail.example")} {
		f.assertErrorContains(f.contacts.ConfirmMailAddress(ctx, invalid), "does not work")
	}
	f.requireNoError(f.contacts.ConfirmMailAddress(ctx, token))
	f.assertMailedAt(id, "Ann@mail.example")

	f.requestConfirmation(id, "next@mail.example")
	for _, other := range []string{token, f.mailer.CreateUnsubscribeToken(id, "old@mail.example"), "unknown.profile"} {
		f.requireNoError(f.contacts.Unsubscribe(ctx, other))
	}
	f.assertMailedAt(id, "Ann@mail.example")
	f.requireNoError(f.contacts.Unsubscribe(ctx, f.mailer.CreateUnsubscribeToken(id, "Ann@mail.example")))
	f.assertMailedAt(id, "")
}

func TestConfirmationsAreValidatedAndLimited(t *testing.T) {
	f := newFixture(t, "451 try later")
	ctx := t.Context()
	ann, eve := profiletest.Create(t, f.profiles, "Ann").ProfileID, profiletest.Create(t, f.profiles, "Eve").ProfileID
	for _, invalid := range []string{"ann", "a@mail.example, b@mail.example", "a@mail.example\r\nBcc: b@mail.example", `"a b"@mail.example`} {
		f.assertErrorContains(f.contacts.SetMailAddress(ctx, ann, invalid), "is not a mail address")
	}
	f.assertErrorContains(f.contacts.SetMailAddress(ctx, ann, "victim@mail.example"), "could not be sent")
	f.requestConfirmation(ann, "Victim+1@mail.example")
	f.requestConfirmation(eve, "vic.tim@mail.example")
	f.assertErrorContains(f.contacts.SetMailAddress(ctx, eve, "victim@mail.example"), "Try again tomorrow")
	for _, localPart := range []string{"a", "b", "c", "d"} {
		f.requestConfirmation(eve, localPart+"@mail.example")
	}
	f.assertErrorContains(f.contacts.SetMailAddress(ctx, eve, "e@mail.example"), "Try again tomorrow")
	if mails := f.mailServer.TakeMails(); len(mails) > 0 {
		t.Errorf("%d mails were sent past the limits", len(mails))
	}
}

func TestVerifyNamesAProfileWithDamagedSettings(t *testing.T) {
	f := newFixture(t)
	id := profiletest.Create(t, f.profiles, "Ann").ProfileID
	f.requireNoError(contact.Verify(t.Context(), f.store))
	f.requireNoError(f.store.Contacts().Save(t.Context(), id, store.ContactRow{Document: []byte("{")}))
	f.assertErrorContains(contact.Verify(t.Context(), f.store), string(id))
}
