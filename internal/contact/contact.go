// Package contact manages when and where a profile is notified: its sleeping hours and holidays, the push
// subscriptions of its devices, its mail address and its Discord user. Tables read the result as a [table.Contact].
package contact

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"

	"arrakis/internal/availability"
	"arrakis/internal/hub"
	"arrakis/internal/notify"
	"arrakis/internal/profile"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Service manages the contact settings in a store. It is safe for concurrent use, on any number of nodes.
type Service struct {
	store    *store.Store
	contacts store.Contacts
	hub      *hub.Hub
	mailer   *notify.Mailer
}

// New returns the service for the profiles in s. It adds its data to the exports of profiles.
// mailer is nil if the server sends no mail.
func New(s *store.Store, tables *hub.Hub, profiles *profile.Service, mailer *notify.Mailer) *Service {
	service := &Service{store: s, contacts: s.Contacts(), hub: tables, mailer: mailer}
	// Neither needs a Delete: the rows go by cascade, and a notepad goes when its seat is anonymized.
	profiles.AddDataSource(profile.DataSource{Name: "contact", Tables: []string{"profile_contacts", "profile_push"}, Export: service.exportContact})
	profiles.AddDataSource(profile.DataSource{Name: "notepads", Export: service.exportNotepads})
	return service
}

// storedContact is what a profile stores.
type storedContact struct {
	table.Contact
	PendingMail *pendingMail `json:"pending_mail,omitempty"`
}

func (s *Service) loadDocument(ctx context.Context, id profile.ID) (decoded storedContact, version int64, err error) {
	row, err := s.contacts.Load(ctx, id)
	if err != nil {
		return decoded, 0, err
	}
	if err := json.Unmarshal(row.Document, &decoded); err != nil {
		return decoded, 0, fmt.Errorf("%w: contact settings: %w", store.ErrCorrupt, err)
	}
	return decoded, row.Version, nil
}

// updateDocument stores the result of modify by compare-and-swap, and calls it again after a conflict.
func (s *Service) updateDocument(ctx context.Context, id profile.ID, modify func(*storedContact) error) error {
	for {
		decoded, version, err := s.loadDocument(ctx, id)
		if err != nil {
			return err
		}
		if err := modify(&decoded); err != nil {
			return err
		}
		encoded, err := json.Marshal(decoded)
		if err != nil {
			return err
		}
		if err := s.contacts.Save(ctx, id, store.ContactRow{Version: version, Document: encoded}); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// Settings is what a profile's owner sees of its contact settings.
type Settings struct {
	Availability        availability.Summary `json:"availability"`
	DiscordUserID       string               `json:"discord_id,omitempty"`
	HasPushSubscription bool                 `json:"push,omitempty" doc:"This device gets Web Push for all of the profile's games."`
	CanSendMail         bool                 `json:"mail_available,omitempty" doc:"The server has a mail server."`
	MailAddress         string               `json:"mail,omitempty" doc:"The confirmed address."`
	PendingMailAddress  string               `json:"pending_mail,omitempty" doc:"An address that has been sent a link to confirm it."`
}

// Get returns the settings of the profile of identity.
func (s *Service) Get(ctx context.Context, identity profile.Identity) (Settings, error) {
	stored, _, err := s.loadDocument(ctx, identity.ProfileID)
	if err != nil {
		return Settings{}, err
	}
	contact, err := hub.LoadContact(ctx, s.store, identity.ProfileID)
	settings := Settings{
		Availability: stored.Schedule.Summarize(s.store.Now()), DiscordUserID: stored.DiscordUserID,
		CanSendMail: s.mailer != nil, MailAddress: stored.ConfirmedMailAddress,
		HasPushSubscription: slices.ContainsFunc(contact.PushSubscriptions, func(p table.PushSubscription) bool { return p.Device == identity.Device }),
	}
	if stored.PendingMail.isOpenAt(s.store.Now()) {
		settings.PendingMailAddress = stored.PendingMail.Address
	}
	return settings, err
}

// SetAvailability replaces the sleeping hours and the planned holiday of the profile id, at all of its tables.
func (s *Service) SetAvailability(ctx context.Context, id profile.ID, settings availability.Settings) error {
	err := s.updateDocument(ctx, id, func(stored *storedContact) (err error) {
		stored.ScheduleChangedAt = s.store.Now().UTC()
		stored.Schedule, err = stored.Schedule.WithSettings(settings, stored.ScheduleChangedAt)
		return err
	})
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // the tables must follow even if the sender has gone
	memberships, err := s.store.ListMemberships(ctx, id.Credential(), math.MaxInt32)
	for _, membership := range memberships {
		if !membership.Status.IsOver() {
			err = errors.Join(err, s.hub.Execute(ctx, hub.Request{TableID: membership.ID, Credential: id.Credential()}, table.RefreshProfileSchedule{}))
		}
	}
	if err != nil { // the change is stored, and a slow table reads it at its next Tick
		slog.WarnContext(ctx, "could not copy a profile's schedule to all of its tables", "error", err)
	}
	return nil
}

// SetDiscordUser sets whom the webhooks of the tables of the profile id mention.
func (s *Service) SetDiscordUser(ctx context.Context, id profile.ID, user table.DiscordUser) error {
	return s.updateDocument(ctx, id, func(stored *storedContact) (err error) {
		stored.DiscordUserID, err = user.NormalizeID()
		return err
	})
}

// SetPushSubscription starts Web Push to a profile's device, or stops it if subscription is nil.
func (s *Service) SetPushSubscription(ctx context.Context, device store.TokenHash, subscription *table.PushSubscription) error {
	if subscription == nil {
		return s.contacts.SetPushSubscription(ctx, device, nil)
	}
	if err := subscription.Validate(); err != nil {
		return err
	}
	subscription.Device, subscription.ProfileID = device, ""
	encoded, _ := json.Marshal(subscription) // strings always marshal
	return s.contacts.SetPushSubscription(ctx, device, encoded)
}
