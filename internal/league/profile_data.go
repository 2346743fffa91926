package league

import (
	"context"
	"errors"

	"arrakis/internal/store"
)

// membershipExport is a profile's data in one league.
type membershipExport struct {
	Listing
	Member      *MemberView    `json:"member,omitempty"`
	ClaimedName string         `json:"claimed_name,omitempty"`
	Seasons     []seasonExport `json:"seasons,omitempty"`
}

type seasonExport struct {
	Name     string      `json:"name"`
	Standing *Standing   `json:"standing,omitempty"`
	Tables   []TableView `json:"tables"`
	Changes  []LogLine   `json:"changes,omitempty"` // made as an organiser
}

func (s *Service) exportProfile(ctx context.Context, id store.ProfileID) (any, error) {
	summaries, err := s.store.Leagues().ListByProfile(ctx, id, false)
	exports := mapSlice(summaries, func(summary store.LeagueSummary) membershipExport { return membershipExport{Listing: Listing(summary)} })
	for i := range exports {
		err = errors.Join(err, s.fillMembershipExport(ctx, id, &exports[i]))
	}
	return exports, err
}

func (s *Service) fillMembershipExport(ctx context.Context, id store.ProfileID, export *membershipExport) error {
	for seasonNumber := 1; ; seasonNumber++ {
		loaded, err := s.loadWithGames(ctx, export.ID, seasonNumber)
		if err != nil {
			return err
		}
		member := loaded.findMemberByProfile(id)
		if member == nil {
			export.ClaimedName = loaded.getMemberName(newInvitation(&loaded.League, id).ClaimedMemberID)
			return nil
		}
		export.Member = new(newMemberView(*member))
		export.Seasons = append(export.Seasons, newSeasonExport(loaded, member.ID))
		if loaded.isCurrentSeason() {
			return nil
		}
	}
}

func newSeasonExport(loaded *snapshot, id MemberID) seasonExport {
	builder := viewBuilder{snapshot: loaded}
	export := seasonExport{Name: loaded.SeasonNames[loaded.seasonNumber-1], Tables: builder.listTablesOf(id)}
	for _, standing := range builder.buildStandings() {
		if standing.MemberID == id {
			export.Standing = &standing
		}
	}
	for _, entry := range loaded.season.Log {
		if entry.AuthorID == id {
			export.Changes = append(export.Changes, builder.buildLogLine(entry))
		}
	}
	return export
}

func (s *Service) deleteProfile(ctx context.Context, id store.ProfileID) error {
	summaries, err := s.store.Leagues().ListByProfile(ctx, id, false)
	for _, summary := range summaries {
		err = errors.Join(err, s.Execute(ctx, Request{LeagueID: summary.ID, ProfileID: id}, forgetProfile{}))
	}
	return err
}
