package notify

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/wneessen/go-mail"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// The paths of the links in a mail. A token follows each.
const (
	// UnsubscribePath takes the POST of RFC 8058.
	UnsubscribePath = "/api/mail/unsubscribe"
	// MailPagePath is the client's page that asks before it confirms or unsubscribes.
	MailPagePath = "/mail"
)

// Mailer sends mail through the operator's SMTP server.
type Mailer struct {
	sender      *smtpSender
	fromAddress string
	baseURL     string
	signingKey  []byte
}

func newMailer(ctx context.Context, s *store.Store, config Config) (*Mailer, error) {
	sender, err := newSMTPSender(config.SMTPURL, config.timeout)
	if err != nil {
		return nil, err
	}
	if err := mail.NewMsg().From(config.MailFrom); err != nil {
		return nil, fmt.Errorf("--smtp needs a sender's address in --mail-from, not %q", config.MailFrom)
	}
	key, err := s.GetOrCreateSetting(ctx, "mail-signing-key", []byte(store.NewToken()+store.NewToken()))
	if err != nil {
		return nil, fmt.Errorf("load the mail signing key: %w", err)
	}
	return &Mailer{sender: sender, fromAddress: config.MailFrom, baseURL: strings.TrimSuffix(config.BaseURL, "/"), signingKey: key}, nil
}

// CreateUnsubscribeToken returns the token that stops mail from the profile id to address. It starts with id and a dot.
func (m *Mailer) CreateUnsubscribeToken(id store.ProfileID, address string) string {
	signer := hmac.New(sha256.New, m.signingKey)
	_, _ = fmt.Fprintf(signer, "%s\x00%s", id, address) // a hash never fails
	return string(id) + "." + base64.RawURLEncoding.EncodeToString(signer.Sum(nil))
}

// newMessage returns a plain-text message. The library encodes a subject that is not printable ASCII.
func (m *Mailer) newMessage(address, subject, body string) (*mail.Msg, error) {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.Subject(strings.ReplaceAll(subject, "=?", "= ?")) // a reader would decode a user's text as RFC 2047
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(mail.TypeTextPlain, body)
	return message, errors.Join(message.From(m.fromAddress), message.To(address))
}

// SendConfirmation mails the link that confirms address. It has no user's text, because address may be a stranger's.
func (m *Mailer) SendConfirmation(ctx context.Context, address, token string) error {
	message, err := m.newMessage(address, "Confirm your address for Arrakis", fmt.Sprintf(
		"To be told by mail when a game waits for you, open this link within a day:\n\n%s%s#confirm=%s\n\n"+
			"If you did not ask for this, ignore it. No notices are sent to an address that is not confirmed.\n", m.baseURL, MailPagePath, token))
	if err != nil {
		return err
	}
	return redactAddress(m.sender.send(ctx, message), address)
}

// deliver mails notification. m may be nil, because another node or an earlier run may have had an SMTP server.
func (m *Mailer) deliver(ctx context.Context, notification table.Notification) (table.DeliveryResult, error) {
	if m == nil {
		return table.DeliveryResult{}, nil
	}
	token := m.CreateUnsubscribeToken(notification.ProfileID, notification.MailAddress)
	message, err := m.newMessage(notification.MailAddress, notification.TableName+": "+notification.Text, fmt.Sprintf(
		"%s\n\n%s%s\n\nTo stop these mails: %s%s#unsubscribe=%s\n", notification.Text, m.baseURL, notification.PagePath(), m.baseURL, MailPagePath, token))
	if err != nil {
		return table.DeliveryResult{}, redactAddress(err, notification.MailAddress)
	}
	message.SetListUnsubscribe(m.baseURL + UnsubscribePath + "?token=" + token)
	message.SetListUnsubscribePost()
	err = m.sender.send(ctx, message)
	sendErr, hasReply := errors.AsType[*mail.SendError](err)
	isRefused := hasReply && sendErr.ErrorCode()/100 == 5
	return table.DeliveryResult{ShouldRetry: err != nil && !isRefused, IsDeferred: errors.Is(err, errSMTPBusy)}, redactAddress(err, notification.MailAddress)
}

// redactAddress keeps a player's address out of the log.
func redactAddress(err error, address string) error {
	if err == nil {
		return nil
	}
	return errors.New(strings.ReplaceAll(err.Error(), address, "(recipient)"))
}
