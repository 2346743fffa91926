package contact

import (
	"context"
	"crypto/subtle"
	"errors"
	"log/slog"
	"net/mail"
	"strings"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/profile"
	"arrakis/internal/store"
)

const (
	maxMailAddressBytes  = 254
	confirmationLifetime = 24 * time.Hour
	// The daily limits on confirmation mails. The second holds across profiles, so that none can flood a stranger.
	maxConfirmationsPerProfile = 5
	maxConfirmationsPerMailbox = 3
)

// pendingMail is an address that awaits confirmation.
type pendingMail struct {
	Address   string          `json:"address"`
	TokenHash store.TokenHash `json:"token"`
	ExpiresAt time.Time       `json:"expires"`
}

func (p *pendingMail) isOpenAt(now time.Time) bool { return p != nil && now.Before(p.ExpiresAt) }

// normalizeMailAddress returns the bare address in text, with its domain in lower case.
func normalizeMailAddress(text string) (string, error) {
	parsed, err := mail.ParseAddress(strings.TrimPrefix(strings.TrimSpace(text), "mailto:"))
	if err != nil || len(parsed.Address) > maxMailAddressBytes || strings.ContainsAny(parsed.Address, "\"\\<>()[],;: \t") || strings.Count(parsed.Address, "@") != 1 {
		return "", apierror.Invalid.Errorf("%.60q is not a mail address.", text)
	}
	localPart, domain, _ := strings.Cut(parsed.Address, "@")
	return localPart + "@" + strings.ToLower(domain), nil
}

// getMailboxKey returns one key for the spellings of address that usually reach the same mailbox.
func getMailboxKey(address string) string {
	localPart, domain, _ := strings.Cut(strings.ToLower(address), "@")
	localPart, _, _ = strings.Cut(localPart, "+")
	return strings.ReplaceAll(localPart, ".", "") + "@" + domain
}

// SetMailAddress mails a confirmation link to address. The confirmed address, if any, stays until the link is
// followed. A blank address stops all mail.
func (s *Service) SetMailAddress(ctx context.Context, id profile.ID, address string) error {
	if strings.TrimSpace(address) == "" {
		return s.updateDocument(ctx, id, func(stored *storedContact) error {
			stored.ConfirmedMailAddress, stored.PendingMail = "", nil
			return nil
		})
	}
	if s.mailer == nil {
		return apierror.Conflict.Errorf("This server sends no mail.")
	}
	address, err := normalizeMailAddress(address)
	if err != nil {
		return err
	}
	err = s.contacts.ChargeMailQuotas(ctx,
		store.MailQuota{Subject: string(id), DailyLimit: maxConfirmationsPerProfile},
		store.MailQuota{Subject: getMailboxKey(address), DailyLimit: maxConfirmationsPerMailbox})
	if errors.Is(err, store.ErrQuotaUsed) {
		return apierror.TooMany.Errorf("A profile can ask for %d confirmations a day, and an address can get %d. Try again tomorrow.", maxConfirmationsPerProfile, maxConfirmationsPerMailbox)
	}
	if err != nil {
		return err
	}
	return s.sendConfirmation(ctx, id, address)
}

// sendConfirmation stores the token first, because a mail may arrive even though sending it timed out.
func (s *Service) sendConfirmation(ctx context.Context, id profile.ID, address string) error {
	token := string(id) + "." + store.NewToken()
	err := s.updateDocument(ctx, id, func(stored *storedContact) error {
		stored.PendingMail = &pendingMail{Address: address, TokenHash: store.HashToken(token), ExpiresAt: s.store.Now().Add(confirmationLifetime).UTC()}
		return nil
	})
	if err != nil {
		return err
	}
	if err := s.mailer.SendConfirmation(ctx, address, token); err != nil {
		slog.WarnContext(ctx, "could not send a confirmation mail", "error", err)
		return apierror.Unavailable.Errorf("The mail could not be sent. Check the address, or try again later.")
	}
	return nil
}

func getTokenProfileID(token string) profile.ID {
	id, _, _ := strings.Cut(token, ".")
	return profile.ID(id)
}

// ConfirmMailAddress redeems the token of a confirmation mail, on any device.
func (s *Service) ConfirmMailAddress(ctx context.Context, token string) error {
	token = strings.TrimSpace(token)
	return s.updateDocument(ctx, getTokenProfileID(token), func(stored *storedContact) error {
		if !stored.PendingMail.isOpenAt(s.store.Now()) || stored.PendingMail.TokenHash != store.HashToken(token) {
			return apierror.Forbidden.Errorf("This link does not work: it has been used, replaced or mistyped, or is over a day old.")
		}
		stored.ConfirmedMailAddress, stored.PendingMail = stored.PendingMail.Address, nil
		return nil
	})
}

var errStaleUnsubscribeToken = errors.New("the token matches no confirmed address")

// Unsubscribe removes the address that token was mailed to. Any other token has no effect and no error: its
// address gets no mail already, and a mail provider may repeat the request.
func (s *Service) Unsubscribe(ctx context.Context, token string) error {
	token = strings.TrimSpace(token)
	id := getTokenProfileID(token)
	err := s.updateDocument(ctx, id, func(stored *storedContact) error {
		if s.mailer == nil || stored.ConfirmedMailAddress == "" ||
			subtle.ConstantTimeCompare([]byte(token), []byte(s.mailer.CreateUnsubscribeToken(id, stored.ConfirmedMailAddress))) != 1 {
			return errStaleUnsubscribeToken
		}
		stored.ConfirmedMailAddress = ""
		return nil
	})
	if errors.Is(err, errStaleUnsubscribeToken) {
		return nil
	}
	return err
}
