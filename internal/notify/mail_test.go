package notify

import (
	"mime"
	"strings"
	"testing"
	"time"

	"arrakis/internal/notify/notifytest"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

var mailNotification = table.Notification{TableID: "abc", TableName: "Sietch", Text: "Your turn.", ProfileID: "ann", MailAddress: "ann@mail.example"}

func newMailConfig(server *notifytest.SMTPServer) Config {
	return Config{SMTPURL: server.URL, MailFrom: "Arrakis <table@dune.example>", BaseURL: "https://dune.example/"}
}

func TestMailHasOneClickUnsubscribeAndNoInjectedHeader(t *testing.T) {
	server := notifytest.StartSMTPServer(t)
	n := newTestNotifier(t, newMailConfig(server))
	for tableName, expectedSubject := range map[string]string{
		"Sietch\r\nBcc: eve@mail.example": "Sietch\r\nBcc: eve@mail.example: Your turn.",
		"=?utf-8?q?Your_bank?=":           "= ?utf-8?q?Your_bank?=: Your turn.",
		"إدريك":                           "إدريك: Your turn.",
	} {
		notification := mailNotification
		notification.TableName = tableName
		result := n.Notify(t.Context(), notification)
		mails := server.TakeMails()
		if result != (table.DeliveryResult{}) || len(mails) != 1 {
			t.Fatalf("result %+v and %d mails, expected success and 1", result, len(mails))
		}
		header := mails[0].Header
		subject, err := new(mime.WordDecoder).DecodeHeader(header.Get("Subject"))
		if subject != expectedSubject || err != nil {
			t.Errorf("subject: actual %q (error %v), expected %q", subject, err, expectedSubject)
		}
		for name, expected := range map[string]string{
			"Bcc": "", "To": "<ann@mail.example>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
			"List-Unsubscribe": "<https://dune.example/api/mail/unsubscribe?token=" + n.Mailer().CreateUnsubscribeToken("ann", "ann@mail.example") + ">",
		} {
			if actual := header.Get(name); actual != expected {
				t.Errorf("%s: actual %q, expected %q", name, actual, expected)
			}
		}
		if !strings.Contains(mails[0].Body, "https://dune.example/t/abc") {
			t.Errorf("the body %q has no link to the table", mails[0].Body)
		}
	}
}

func TestMailIsRetriedUnlessItIsRefusedPermanently(t *testing.T) {
	for reply, expectsRetry := range map[string]bool{"451 try later": true, notifytest.Hang: true, "550 no user ann@mail.example": false} {
		config := newMailConfig(notifytest.StartSMTPServer(t, reply))
		if reply == notifytest.Hang {
			config.timeout = 100 * time.Millisecond
		}
		actual, err := newTestNotifier(t, config).mailer.deliver(t.Context(), mailNotification)
		if actual != (table.DeliveryResult{ShouldRetry: expectsRetry}) || err == nil || strings.Contains(err.Error(), "ann@") {
			t.Errorf("%q: result %+v and error %v, expected ShouldRetry=%v and an error without the address", reply, actual, err, expectsRetry)
		}
	}
}

func TestInvalidMailConfigurationIsRejected(t *testing.T) {
	s := storetest.Open(t)
	for expected, config := range map[string]Config{
		"must be smtp://":     {SMTPURL: "imap://user:hunter2@mail.example", MailFrom: "a@dune.example"},
		"percent-encoded":     {SMTPURL: "smtp://user:hunter2/#@mail.example", MailFrom: "a@dune.example"},
		"invalid port number": {SMTPURL: "smtp://user:hunter2@mail.example:70000", MailFrom: "a@dune.example"},
		"--mail-from":         {SMTPURL: "smtps://user:hunter2@mail.example"},
	} {
		if _, err := New(t.Context(), s, config); err == nil || !strings.Contains(err.Error(), expected) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("error: actual %v, expected one with %q and without the password", err, expected)
		}
	}
}
