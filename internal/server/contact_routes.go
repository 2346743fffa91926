package server

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/contact"
	"arrakis/internal/notify"
	"arrakis/internal/profile"
	"arrakis/internal/table"
)

// MailAddressRequest holds the address that a profile wants its notices at.
type MailAddressRequest struct {
	Address string `json:"address" doc:"It is sent a link to confirm it. Empty stops all mail."`
}

// MailTokenParams holds the token of a link in a mail.
type MailTokenParams struct {
	Token string `query:"token" maxLength:"200" required:"true"`
}

// addContactUpdateRoute adds a POST route below profilePath that responds with the settings that update leaves.
func addContactUpdateRoute[B any](s *Server, routeName, summary string, update func(context.Context, profile.ID, B) error) {
	addProfileRoute(s, post, profilePath+"/"+routeName, summary, func(ctx context.Context, id profile.ID, input *bodyInput[B]) (contact.Settings, error) {
		if err := update(ctx, id, input.Body); err != nil {
			return contact.Settings{}, err
		}
		return s.config.Contacts.Get(ctx, getCaller(ctx).Identity)
	})
}

func (s *Server) addContactRoutes() {
	contacts := s.config.Contacts
	addProfileRoute(s, get, profilePath+"/contact", "See when and where you are notified", func(ctx context.Context, _ profile.ID, _ *struct{}) (contact.Settings, error) {
		return contacts.Get(ctx, getCaller(ctx).Identity)
	})
	addContactUpdateRoute(s, "availability", "Set your sleeping hours and holiday for all your games", contacts.SetAvailability)
	addContactUpdateRoute(s, "discord", "Set whom your tables' webhooks mention", contacts.SetDiscordUser)
	addContactUpdateRoute(s, "push", "Start or stop Web Push to this device for all your games", func(ctx context.Context, _ profile.ID, body table.SetPushSubscription) error {
		return contacts.SetPushSubscription(ctx, getCaller(ctx).Device, body.Subscription)
	})
	addContactUpdateRoute(s, "mail", "Ask for notices by mail, or stop them", func(ctx context.Context, id profile.ID, body MailAddressRequest) error {
		if strings.TrimSpace(body.Address) != "" && !s.enforcer.confirmationLimiter.allow(getCaller(ctx).address) {
			return apierror.TooMany.Errorf("Your address has asked for too many mails. Try again in ten minutes.")
		}
		return contacts.SetMailAddress(ctx, id, body.Address)
	})

	addRoute(s, newOperation(post, "/api/mail/confirm", "Confirm a mail address"), func(ctx context.Context, input *MailTokenParams) (*struct{}, error) {
		return nil, contacts.ConfirmMailAddress(ctx, input.Token)
	})
	addRoute(s, newOperation(post, notify.UnsubscribePath, "Stop mail to an address (RFC 8058)"), func(ctx context.Context, input *MailTokenParams) (*struct{}, error) {
		return nil, contacts.Unsubscribe(ctx, input.Token)
	})
	// Mail scanners follow links, so a GET must change nothing.
	pageOperation := newOperation(get, notify.UnsubscribePath, "Go to the page that stops mail")
	pageOperation.DefaultStatus = http.StatusSeeOther
	addRoute(s, pageOperation, func(_ context.Context, input *MailTokenParams) (*redirectOutput, error) {
		return &redirectOutput{notify.MailPagePath + "#unsubscribe=" + url.QueryEscape(input.Token)}, nil
	})
}

type redirectOutput struct {
	Location string `header:"Location"`
}
