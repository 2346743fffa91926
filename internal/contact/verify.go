package contact

import (
	"context"
	"errors"
	"fmt"

	"arrakis/internal/hub"
	"arrakis/internal/store"
)

// Verify returns an error that names each profile in s whose contact settings cannot be decoded or are invalid.
func Verify(ctx context.Context, s *store.Store) error {
	ids, err := s.Profiles().ListIDs(ctx)
	for _, id := range ids {
		contact, loadErr := hub.LoadContact(ctx, s, id)
		if profileErr := errors.Join(loadErr, contact.Schedule.Validate()); profileErr != nil {
			err = errors.Join(err, fmt.Errorf("profile %s: %w", id, profileErr))
		}
	}
	return err
}
