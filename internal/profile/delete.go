package profile

import (
	"context"
	"errors"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Delete removes the profile id with all its data, and gives it an anonymous name at every table.
// confirmedName must be the profile's name.
func (s *Service) Delete(ctx context.Context, id ID, confirmedName string) error {
	stored, err := s.loadProfile(ctx, id)
	if err != nil {
		return err
	}
	if table.NormalizeNameForComparison(confirmedName) != table.NormalizeNameForComparison(stored.Name) {
		return apierror.Invalid.Errorf("To delete the profile, give its name, %s.", stored.Name)
	}
	devices, err := s.profiles.ListDevices(ctx, id)
	if err != nil {
		return err
	}
	task, err := s.profiles.Delete(ctx, id)
	if err != nil {
		return replaceNotFound(err, errNoSuchProfile)
	}
	for _, device := range devices {
		s.profiles.PublishDeviceChange(device.TokenHash)
	}
	s.runTask(ctx, task)
	return nil
}

// deleteProfileData executes a store.DeleteProfileTask.
func (s *Service) deleteProfileData(ctx context.Context, id ID) error {
	err := s.forEachTable(ctx, id.NameIndexKey(), func(membership store.Membership) error { return s.hub.AnonymizeProfile(ctx, membership.ID, id) })
	for _, source := range s.dataSources {
		if source.Delete != nil {
			err = errors.Join(err, source.Delete(ctx, id))
		}
	}
	return err
}
