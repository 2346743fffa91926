package profile

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// Export is all the data of a profile. It contains no secret that grants access.
type Export struct {
	Format     int              `json:"format"`
	ExportedAt time.Time        `json:"exported"`
	Profile    Profile          `json:"profile"`
	Devices    []DeviceSummary  `json:"devices"`
	Passkeys   []PasskeySummary `json:"passkeys"`
	Games      []ExportedGame   `json:"games"`
	Data       map[string]any   `json:"data"` // by DataSource.Name
}

// ExportedGame is a table of a profile, with what the profile has stored and written there.
type ExportedGame struct {
	tableview.Listing
	Seat     *tableview.OwnSeat  `json:"seat,omitempty"`
	Messages []table.ChatMessage `json:"messages,omitempty"`
}

// Export returns the data of the profile of viewer. It reveals nothing that viewer cannot see at the tables.
func (s *Service) Export(ctx context.Context, viewer Identity) (export Export, err error) {
	if err := s.exportSemaphore.Acquire(ctx, 1); err != nil {
		return export, err
	}
	defer s.exportSemaphore.Release(1)
	export = Export{Format: 1, ExportedAt: s.store.Now().UTC(), Data: map[string]any{}}
	export.Profile, err = s.Get(ctx, viewer.ProfileID)
	if err != nil {
		return export, err
	}
	export.Devices, err = s.ListDevices(ctx, viewer)
	if err != nil {
		return export, err
	}
	export.Passkeys, err = s.ListPasskeys(ctx, viewer.ProfileID)
	if err != nil {
		return export, err
	}
	for _, source := range s.dataSources {
		export.Data[source.Name], err = source.Export(ctx, viewer.ProfileID)
		if err != nil {
			return export, err
		}
	}
	export.Games, err = s.exportGames(ctx, viewer.Credential())
	return export, err
}

func (s *Service) exportGames(ctx context.Context, credential store.TokenHash) ([]ExportedGame, error) {
	memberships, err := s.listMemberships(ctx, credential)
	games := make([]ExportedGame, len(memberships))
	for i, membership := range memberships {
		games[i].Listing = tableview.NewListing(&membership.Summary, membership.Seat)
		update, err := s.hub.GetUpdate(ctx, hub.Request{TableID: membership.ID, Credential: credential}, tableview.Cursor{LogLineCount: -1})
		if isPermanentRejection(err) { // the game is quarantined, or was deleted meanwhile
			continue
		}
		if err != nil {
			return nil, err
		}
		if you := update.Table.You; you != nil {
			games[i].Seat = you
			games[i].Messages = slices.DeleteFunc(update.Chat, func(message table.ChatMessage) bool {
				return message.Name != update.Table.Seats[you.SeatIndex].Name
			})
		}
	}
	return games, err
}

// listMemberships returns every table of member, oldest first. The store's order would reveal when a secret move was made.
func (s *Service) listMemberships(ctx context.Context, member store.TokenHash) ([]store.Membership, error) {
	memberships, err := s.store.ListMemberships(ctx, member, math.MaxInt32)
	slices.SortFunc(memberships, func(a, b store.Membership) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.ID, b.ID)) })
	return memberships, err
}
