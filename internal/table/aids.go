package table

import (
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// The values of Settings.AidAudience (HOUSE-49).
const (
	AidsForEveryone = "everyone"
	AidsForAtreides = "atreides"
	AidsForNobody   = "nobody"
)

// AuthorizeAids returns the faction whose knowledge the aids of credential may use, which is 0 for a spectator or a
// moderator. It returns an error if the game is not in progress or the table gives credential no aids.
func (s *State) AuthorizeAids(credential store.TokenHash) (catalog.Faction, error) {
	var viewer catalog.Faction
	if seat := s.FindSeatByCredential(credential); seat != nil {
		viewer = seat.Faction
	}
	if err := s.requirePlaying(); err != nil {
		return 0, err
	}
	switch audience := s.Settings.AidAudience; {
	case audience == AidsForEveryone, audience == AidsForAtreides && viewer == catalog.Atreides:
		return viewer, nil
	case audience == AidsForAtreides:
		return 0, apierror.Forbidden.Errorf("At this table only the Atreides have aids.")
	}
	return 0, apierror.Forbidden.Errorf("This table plays without aids.")
}
