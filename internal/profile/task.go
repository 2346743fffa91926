package profile

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// taskRetryInterval is the period of the background runs of tasks, and the age from which a task is among them.
const taskRetryInterval = 15 * time.Second

// Run completes tasks and serves WatchIdentity, until ctx is canceled. A task runs once in its request and then again
// here, which covers a crash, and a command that was identified before the change but committed after it.
func (s *Service) Run(ctx context.Context) {
	var background sync.WaitGroup
	defer background.Wait()
	background.Go(func() { s.profiles.WatchDevices(ctx, s.watches.markDirty) })
	background.Go(func() { s.checkWatches(ctx) })
	retryTicks := time.Tick(taskRetryInterval)
	for {
		select {
		case <-retryTicks:
			tasks, err := s.profiles.ListTasks(ctx, taskRetryInterval)
			logFailure(ctx, "could not list profile tasks", err)
			for _, task := range tasks {
				if s.runTask(ctx, task) {
					logFailure(ctx, "could not delete a profile task", s.profiles.DeleteTask(ctx, task.ID))
				}
			}
		case <-ctx.Done():
			return
		}
	}
}

// runTask executes task, and reports whether it succeeded. It logs a failure, which Run retries.
func (s *Service) runTask(ctx context.Context, task store.ProfileTask) bool {
	var err error
	switch task.Kind {
	case store.MergeGuestTask:
		err = s.mergeGuest(ctx, Identity{Device: task.Device, ProfileID: task.ProfileID})
	case store.SignOutDeviceTask:
		err = s.removeDeviceFromTables(ctx, Identity{Device: task.Device, ProfileID: task.ProfileID})
	case store.DeleteProfileTask:
		err = s.deleteProfileData(ctx, task.ProfileID)
	default:
		err = fmt.Errorf("unknown task kind %q", task.Kind)
	}
	if !errors.Is(err, errQuarantined) {
		logFailure(ctx, "could not complete a profile task", err)
	}
	return err == nil
}

// mergeGuest executes a store.MergeGuestTask. If the device has signed out since, it keeps its remaining guest seats.
func (s *Service) mergeGuest(ctx context.Context, identity Identity) error {
	current, err := s.Identify(ctx, identity.Device)
	if err != nil || current != identity {
		return err
	}
	err = s.forEachTable(ctx, identity.Device, func(membership store.Membership) error {
		return s.hub.Execute(ctx, hub.Request{TableID: membership.ID, Credential: identity.Credential()}, table.MergeGuest{Guest: identity.Device})
	})
	s.profiles.PublishDeviceChange(identity.Device)
	return err
}

// removeDeviceFromTables executes a store.SignOutDeviceTask, unless the device has signed in again.
func (s *Service) removeDeviceFromTables(ctx context.Context, identity Identity) error {
	current, err := s.Identify(ctx, identity.Device)
	if err != nil || current == identity {
		return err
	}
	return s.forEachTable(ctx, identity.Device.SignOutIndexKey(), func(membership store.Membership) error {
		return s.hub.Execute(ctx, hub.Request{TableID: membership.ID, Credential: identity.Credential()}, table.SignOutDevice{Device: identity.Device})
	})
}

// errQuarantined keeps a task stored until the operator has repaired or deleted a game.
var errQuarantined = errors.New("a game is quarantined")

// forEachTable calls update for every table of member, and returns the errors that a retry may avoid.
func (s *Service) forEachTable(ctx context.Context, member store.TokenHash, update func(store.Membership) error) error {
	memberships, err := s.listMemberships(ctx, member)
	hasQuarantinedGame := false
	for _, membership := range memberships {
		if membership.QuarantineReason != "" {
			hasQuarantinedGame = true
		} else if tableErr := update(membership); !isPermanentRejection(tableErr) {
			err = errors.Join(err, tableErr)
		}
	}
	if err == nil && hasQuarantinedGame {
		return errQuarantined
	}
	return err
}

// isPermanentRejection reports whether a retry would also fail with err.
func isPermanentRejection(err error) bool {
	rejection, isRejection := errors.AsType[*apierror.Error](err)
	return isRejection && rejection.Kind != apierror.Unavailable
}
