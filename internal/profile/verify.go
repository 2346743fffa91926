package profile

import (
	"context"
	"errors"
	"fmt"

	"arrakis/internal/store"
)

// Verify returns an error that names each profile in s whose preferences or passkeys cannot be decoded.
func Verify(ctx context.Context, s *store.Store) error {
	service := New(s, nil)
	ids, err := service.profiles.ListIDs(ctx)
	for _, id := range ids {
		_, preferencesErr := service.Get(ctx, id)
		_, passkeysErr := service.loadPasskeyUser(ctx, id)
		if profileErr := errors.Join(preferencesErr, passkeysErr); profileErr != nil && !errors.Is(profileErr, errNoSuchProfile) {
			err = errors.Join(err, fmt.Errorf("profile %s: %w", id, profileErr))
		}
	}
	return err
}
