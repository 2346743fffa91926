package hub

import (
	"context"
	"encoding/json"
	"errors"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// loadSeatDefaults returns the zero value for a profile that is deleted, or that an imported game has from another server.
func (h *Hub) loadSeatDefaults(ctx context.Context, id store.ProfileID) (defaults table.SeatDefaults, err error) {
	profile, err := h.store.Profiles().Load(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return defaults, nil
	}
	if err != nil {
		return defaults, err
	}
	err = json.Unmarshal(profile.Preferences, &defaults)
	return defaults, err
}

// CanMergeGuest reports whether a [table.MergeGuest] from the profile id would succeed at the table tableID.
func (h *Hub) CanMergeGuest(ctx context.Context, tableID string, guest store.TokenHash, id store.ProfileID) (bool, error) {
	version, err := h.cache.getLatestSnapshot(ctx, tableID)
	if err != nil {
		return false, err
	}
	return version.CanMergeGuest(guest, id), nil
}

// AnonymizeProfile removes the deleted profile id from the table tableID and from its chat. It is idempotent.
func (h *Hub) AnonymizeProfile(ctx context.Context, tableID string, id store.ProfileID) error {
	request := Request{TableID: tableID, Credential: id.Credential()}
	if err := h.Execute(ctx, request, table.RemoveProfile{}); err != nil {
		return err
	}
	version, err := h.cache.getLatestSnapshot(ctx, tableID)
	if err != nil {
		return err
	}
	var changedRows []store.ChatMessage
	load := func(after, count int) ([]store.ChatMessage, error) {
		return h.store.LoadChat(ctx, tableID, after, count)
	}
	err = forEachRow(0, version.row.MessageCount, nil, load, func(row *store.ChatMessage) (err error) {
		var message table.ChatMessage
		if err := json.Unmarshal(row.Body, &message); err != nil {
			return err
		}
		if version.AnonymizeMessage(&message) {
			row.Body, err = json.Marshal(message)
			changedRows = append(changedRows, *row)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := h.store.Profiles().ReplaceChatBodies(ctx, tableID, changedRows); err != nil {
		return err
	}
	return h.Execute(ctx, request, table.ForgetProfile{}) // the new version also replaces the messages that nodes have cached
}
