package league

import (
	"context"

	"arrakis/internal/apierror"
	"arrakis/internal/league/spreadsheet"
	"arrakis/internal/store"
)

// Listing is a league in a profile's list.
type Listing struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// List returns the leagues of which profileID is a member.
func (s *Service) List(ctx context.Context, profileID store.ProfileID) ([]Listing, error) {
	summaries, err := s.store.Leagues().ListByProfile(ctx, profileID, true)
	return mapSlice(summaries, func(summary store.LeagueSummary) Listing { return Listing(summary) }), err
}

// A Query says who reads which season of a league.
type Query struct {
	LeagueID     string
	SeasonNumber int             // 0 for the current one
	ProfileID    store.ProfileID // empty for a guest
}

// runQuery returns the result of build, if the sender of query may see the league.
func runQuery[T any](ctx context.Context, s *Service, query Query, build func(viewBuilder) T) (result T, err error) {
	loaded, err := s.loadWithGames(ctx, query.LeagueID, query.SeasonNumber)
	if err != nil {
		return result, err
	}
	builder, err := newViewBuilder(loaded, query.ProfileID)
	if err != nil {
		return result, err
	}
	return build(builder), nil
}

// GetView returns the standings and the round roundNumber, or the last round if that is 0.
func (s *Service) GetView(ctx context.Context, query Query, roundNumber int) (View, error) {
	return runQuery(ctx, s, query, func(b viewBuilder) View { return b.buildView(roundNumber) })
}

// ListMemberTables returns the tables of the member id in a season.
func (s *Service) ListMemberTables(ctx context.Context, query Query, id MemberID) ([]TableView, error) {
	return runQuery(ctx, s, query, func(b viewBuilder) []TableView { return b.listTablesOf(id) })
}

// GetLog returns the organisers' changes in a season, newest first. Only members may read it.
func (s *Service) GetLog(ctx context.Context, query Query) ([]LogLine, error) {
	builder, err := runQuery(ctx, s, query, func(b viewBuilder) viewBuilder { return b })
	if err != nil {
		return nil, err
	}
	if builder.viewer.ID == 0 {
		return nil, apierror.Forbidden.Errorf("Only members can read the log.")
	}
	return builder.buildLog(), nil
}

// ExportStandings returns a season's standings as CSV.
func (s *Service) ExportStandings(ctx context.Context, query Query, separator rune) ([]byte, error) {
	return runQuery(ctx, s, query, func(b viewBuilder) []byte { return spreadsheet.EncodeCSV(b.buildStandingsRows(), separator) })
}

// ExportResults returns a season's results as CSV, with links to the replays below baseURL.
func (s *Service) ExportResults(ctx context.Context, query Query, separator rune, baseURL string) ([]byte, error) {
	return runQuery(ctx, s, query, func(b viewBuilder) []byte { return spreadsheet.EncodeCSV(b.buildResultRows(baseURL), separator) })
}

// GetInvitation returns what the invitation with secret shows.
func (s *Service) GetInvitation(ctx context.Context, query Query, secret string) (Invitation, error) {
	loaded, err := loadSnapshot(ctx, s.store, query.LeagueID, 0)
	if err != nil {
		return Invitation{}, err
	}
	if err := loaded.checkInvitation(secret); err != nil {
		return Invitation{}, err
	}
	return newInvitation(&loaded.League, query.ProfileID), nil
}
