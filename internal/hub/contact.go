package hub

import (
	"context"
	"encoding/json"
	"fmt"

	"arrakis/internal/availability"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// LoadContact returns the zero value for a profile that has set nothing, or does not exist.
func LoadContact(ctx context.Context, s *store.Store, id store.ProfileID) (contact table.Contact, err error) {
	contacts := s.Contacts()
	row, err := contacts.Load(ctx, id)
	if err != nil {
		return contact, err
	}
	if err := json.Unmarshal(row.Document, &contact); err != nil {
		return contact, fmt.Errorf("%w: contact settings: %w", store.ErrCorrupt, err)
	}
	documents, err := contacts.ListPushSubscriptions(ctx, id)
	contact.PushSubscriptions = make([]table.PushSubscription, len(documents))
	for i, document := range documents {
		if err := json.Unmarshal(document, &contact.PushSubscriptions[i]); err != nil {
			return contact, fmt.Errorf("%w: push subscription: %w", store.ErrCorrupt, err)
		}
	}
	return contact, err
}

// deleteProfileSubscription removes a profile's subscription that its push service no longer accepts.
func (h *Hub) deleteProfileSubscription(ctx context.Context, subscription *table.PushSubscription) error {
	document, _ := json.Marshal(subscription) // strings always marshal
	return h.store.Contacts().DeletePushSubscription(ctx, subscription.Device, document)
}

// GetAvailability returns the sleeping hours and the holidays of the sender's seat.
func (h *Hub) GetAvailability(ctx context.Context, request Request) (availability.Summary, error) {
	return queryTable(ctx, h, request, func(t *table.Table, credential store.TokenHash) (availability.Summary, error) {
		return table.GetAvailability(t, credential, h.store.Now())
	})
}

// GetNotepad returns the notepad of the sender's seat.
func (h *Hub) GetNotepad(ctx context.Context, request Request) (table.Notepad, error) {
	return queryTable(ctx, h, request, table.GetNotepad)
}
