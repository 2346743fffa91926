package profile

import (
	"context"
	"errors"
	"slices"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// MaxDevices is the number of devices that can be signed in to a profile. A further sign-in replaces the least
// recently seen one, because a person who has lost all devices could not remove any.
const MaxDevices = 20

// DeviceSummary is a device as its profile's owner sees it.
type DeviceSummary struct {
	ID         string    `json:"id"`
	Label      string    `json:"label"`
	CreatedAt  time.Time `json:"created"`
	LastSeenAt time.Time `json:"seen" doc:"Accurate to an hour."`
	IsCurrent  bool      `json:"current,omitempty" doc:"It sent this request."`
}

func summarizeDevice(device store.Device, viewer Identity) DeviceSummary {
	return DeviceSummary{
		ID: device.ID, Label: device.Label, CreatedAt: device.Created.UTC(), LastSeenAt: device.LastSeen.UTC(), IsCurrent: device.TokenHash == viewer.Device,
	}
}

// ListDevices returns the devices of the profile of viewer, oldest first.
func (s *Service) ListDevices(ctx context.Context, viewer Identity) ([]DeviceSummary, error) {
	devices, err := s.profiles.ListDevices(ctx, viewer.ProfileID)
	summaries := make([]DeviceSummary, len(devices))
	for i, device := range devices {
		summaries[i] = summarizeDevice(device, viewer)
	}
	return summaries, err
}

// SignOut signs out the device deviceID of the profile of sender, or sender itself if deviceID is empty. A device other
// than sender may be stolen, so its passkeys end too. If it made the recovery code, replacementCode is the new one.
func (s *Service) SignOut(ctx context.Context, sender Identity, deviceID string) (replacementCode string, err error) {
	devices, err := s.profiles.ListDevices(ctx, sender.ProfileID)
	if err != nil {
		return "", err
	}
	index := slices.IndexFunc(devices, func(device store.Device) bool {
		return device.ID == deviceID || deviceID == "" && device.TokenHash == sender.Device
	})
	switch {
	case index < 0:
		return "", errNoSuchDevice
	case devices[index].TokenHash == sender.Device:
		return "", s.signOutDevices(ctx, devices[index:index+1])
	}
	return s.revokeDevice(ctx, sender, devices[index])
}

var errNoSuchDevice = apierror.NotFound.Errorf("Your profile has no such device. It may be signed out already.")

func (s *Service) revokeDevice(ctx context.Context, sender Identity, device store.Device) (replacementCode string, err error) {
	code := newRecoveryCode()
	task, err := s.profiles.RevokeDevice(ctx, device, sender.Device, hashRecoveryCode(code))
	if err != nil {
		return "", replaceNotFound(err, errNoSuchDevice)
	}
	s.completeSignOut(ctx, task)
	if _, err := s.profiles.FindByRecoveryHash(ctx, hashRecoveryCode(code)); err != nil {
		return "", replaceNotFound(err, nil) // the old code is still valid
	}
	return code, nil
}

func (s *Service) signOutDevices(ctx context.Context, devices []store.Device) error {
	for _, device := range devices {
		task, err := s.profiles.DeleteDevice(ctx, device)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil {
			return err
		}
		s.completeSignOut(ctx, task)
	}
	return nil
}

func (s *Service) completeSignOut(ctx context.Context, task store.ProfileTask) {
	s.profiles.PublishDeviceChange(task.Device)
	s.runTask(ctx, task)
}

// listExcessDevices returns the devices of the profile id other than the keptCount most recently seen.
func (s *Service) listExcessDevices(ctx context.Context, id ID, keptCount int) ([]store.Device, error) {
	devices, err := s.profiles.ListDevices(ctx, id)
	slices.SortStableFunc(devices, func(a, b store.Device) int { return a.LastSeen.Compare(b.LastSeen) })
	return devices[:max(0, len(devices)-keptCount)], err
}
