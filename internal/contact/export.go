package contact

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"arrakis/internal/availability"
	"arrakis/internal/profile"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// exportedContact is a profile's contact settings without tokens and push endpoints, which are secrets.
type exportedContact struct {
	Schedule           availability.Schedule `json:"schedule"`
	DiscordUserID      string                `json:"discord_id,omitempty"`
	MailAddress        string                `json:"mail,omitempty"`
	PendingMailAddress string                `json:"pending_mail,omitempty"`
}

type exportedNotepad struct {
	TableID string `json:"table"`
	Text    string `json:"text"`
}

func (s *Service) exportContact(ctx context.Context, id profile.ID) (any, error) {
	stored, _, err := s.loadDocument(ctx, id)
	exported := exportedContact{Schedule: stored.Schedule, DiscordUserID: stored.DiscordUserID, MailAddress: stored.ConfirmedMailAddress}
	if stored.PendingMail != nil {
		exported.PendingMailAddress = stored.PendingMail.Address
	}
	return exported, err
}

// exportNotepads decodes only the state of each table, so that thousands of games do not enter the hub's cache.
func (s *Service) exportNotepads(ctx context.Context, id profile.ID) (any, error) {
	memberships, err := s.store.ListMemberships(ctx, id.Credential(), math.MaxInt32)
	notepads := []exportedNotepad{}
	for _, membership := range memberships {
		row, err := s.store.LoadGame(ctx, membership.ID)
		if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrCorrupt) {
			continue
		}
		if err != nil {
			return nil, err
		}
		var state table.State
		if err := json.Unmarshal(row.TableState, &state); err != nil {
			return nil, err
		}
		seat := state.FindSeatByProfile(id)
		if seat != nil && seat.Notepad.Text != "" {
			notepads = append(notepads, exportedNotepad{TableID: membership.ID, Text: seat.Notepad.Text})
		}
	}
	return notepads, err
}
