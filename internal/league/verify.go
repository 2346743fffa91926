package league

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"arrakis/internal/store"
)

// Verify returns an error that wraps store.ErrCorrupt if the league id or one of its seasons is damaged or inconsistent.
func Verify(ctx context.Context, s *store.Store, id string) error {
	current, err := loadSnapshot(ctx, s, id, 0)
	if errors.Is(err, errNoSuchLeague) {
		return verifyDeleted(ctx, s, id)
	}
	if err != nil {
		return err
	}
	storedProfiles, err := s.Leagues().ListProfiles(ctx, id)
	if err != nil {
		return err
	}
	if !maps.Equal(storedProfiles, current.buildProfileIndex()) {
		if latest, err := s.Leagues().Load(ctx, id, 0); err == nil && latest.Version != current.row.Version {
			return Verify(ctx, s, id)
		}
		return fmt.Errorf("%w: league_profiles differs from its members", store.ErrCorrupt)
	}
	for seasonNumber := 1; seasonNumber <= len(current.SeasonNames); seasonNumber++ {
		loaded, err := loadSnapshot(ctx, s, id, seasonNumber)
		if errors.Is(err, errNoSuchLeague) {
			return fmt.Errorf("%w: season %d is missing", store.ErrCorrupt, seasonNumber)
		}
		if err != nil {
			return fmt.Errorf("season %d: %w", seasonNumber, err)
		}
		if err := loaded.checkConsistency(); err != nil {
			return fmt.Errorf("%w: season %d: %w", store.ErrCorrupt, seasonNumber, err)
		}
	}
	return nil
}

// verifyDeleted returns an error if the league id, which has no season, has not been deleted meanwhile.
func verifyDeleted(ctx context.Context, s *store.Store, id string) error {
	ids, err := s.Leagues().ListIDs(ctx)
	if slices.Contains(ids, id) {
		return fmt.Errorf("%w: it has no season", store.ErrCorrupt)
	}
	return err
}

// checkConsistency repeats the checks of the commands on a stored season.
func (s *snapshot) checkConsistency() error {
	if len(s.listOrganisers()) == 0 {
		return errLastOrganiser
	}
	for i, round := range s.season.Rounds {
		err := s.referenceMembers(round.listPairedIDs())
		for _, table := range round.Tables {
			if table.EnteredResult != nil {
				err = errors.Join(err, s.validateResult(table.EnteredResult))
			}
		}
		if err != nil {
			return fmt.Errorf("round %d: %w", i+1, err)
		}
	}
	return nil
}
