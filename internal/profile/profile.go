// Package profile gives a person one identity across games and devices.
//
// A device is a cookie or a bearer token. [Service.Identify] resolves it to an [Identity], whose credential is the same
// for all devices of a profile. A table therefore treats a profile as it treats a guest's device, and a
// [hub.Request] with the credential of a profile ID, such as a [table.JoinTable], acts for that profile.
package profile

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// ID is the public identifier of a profile. The empty ID means a guest.
type ID = store.ProfileID

const (
	idLength = 16
	// lastSeenResolution bounds how often a device's requests cause a write.
	lastSeenResolution = time.Hour
)

// Profile is a profile as its owner sees it.
type Profile struct {
	ID          ID          `json:"id" doc:"Public. It grants no access."`
	Name        string      `json:"name"`
	CreatedAt   time.Time   `json:"created"`
	Preferences Preferences `json:"preferences"`
}

// Identity is the sender of a request.
type Identity struct {
	Device    store.TokenHash
	ProfileID ID // empty for a guest
}

// Credential returns the credential with which i acts at tables.
func (i Identity) Credential() store.TokenHash {
	if i.ProfileID == "" {
		return i.Device
	}
	return i.ProfileID.Credential()
}

// Service manages the profiles in a store. It is safe for concurrent use, on any number of nodes.
type Service struct {
	store       *store.Store
	profiles    store.Profiles
	hub         *hub.Hub
	dataSources []DataSource
	watches     *identityWatchSet
	// exportSemaphore bounds the concurrent exports, each of which loads every table of a profile.
	exportSemaphore *semaphore.Weighted
}

// New returns the service for the profiles in s, whose tables run in tables. Call Run for its background work.
func New(s *store.Store, tables *hub.Hub) *Service {
	profiles := s.Profiles()
	return &Service{
		store: s, profiles: profiles, hub: tables, watches: newIdentityWatchSet(), exportSemaphore: semaphore.NewWeighted(1),
	}
}

var (
	errAlreadySignedIn = apierror.Conflict.Errorf("This device is signed in to a profile already. Sign out first.")
	errNoSuchProfile   = apierror.NotFound.Errorf("There is no such profile.")
)

// Identify returns the identity of device. It is not cached, so a sign-out takes effect at once on every node.
func (s *Service) Identify(ctx context.Context, device store.TokenHash) (Identity, error) {
	stored, err := s.profiles.LoadDevice(ctx, device)
	if err != nil {
		return Identity{}, err
	}
	if stored.ProfileID != "" && s.store.Now().Sub(stored.LastSeen) >= lastSeenResolution {
		logFailure(ctx, "could not store when a device was last seen", s.profiles.MarkDeviceSeen(ctx, device))
	}
	return Identity{Device: device, ProfileID: stored.ProfileID}, nil
}

// Guest is a device that is not signed in.
type Guest struct {
	Device store.TokenHash
	Label  string // describes the device in its profile's list
}

func (g Guest) toDevice(id ID) store.Device {
	return store.Device{TokenHash: g.Device, ID: newPublicID(), ProfileID: id, Label: g.Label}
}

func newPublicID() string { return strings.ToLower(store.NewToken()[:idLength]) }

// Created is a new profile, with the recovery code that is shown only once.
type Created struct {
	Profile      Profile `json:"profile"`
	RecoveryCode string  `json:"recovery_code"`
}

// Create makes a profile for guest, and moves the seats of guest to it.
func (s *Service) Create(ctx context.Context, guest Guest, name string) (Created, error) {
	name, err := table.NormalizePlayerName(name)
	if err != nil {
		return Created{}, err
	}
	id, recoveryCode := ID(newPublicID()), newRecoveryCode()
	task, err := s.profiles.Create(ctx, store.Profile{ID: id, Name: name, Preferences: []byte("{}")}, hashRecoveryCode(recoveryCode), guest.toDevice(id))
	if errors.Is(err, store.ErrConflict) {
		return Created{}, errAlreadySignedIn
	}
	if err != nil {
		return Created{}, err
	}
	s.runTask(ctx, task)
	profile, err := s.Get(ctx, id)
	return Created{Profile: profile, RecoveryCode: recoveryCode}, err
}

// Get returns the profile id. Only its ID and Name are public.
func (s *Service) Get(ctx context.Context, id ID) (Profile, error) {
	stored, err := s.loadProfile(ctx, id)
	if err != nil {
		return Profile{}, err
	}
	preferences, err := decodePreferences(stored.Preferences)
	return Profile{ID: stored.ID, Name: stored.Name, CreatedAt: stored.Created.UTC(), Preferences: preferences}, err
}

// Rename changes the name that the profile id uses at new seats.
func (s *Service) Rename(ctx context.Context, id ID, name string) error {
	name, err := table.NormalizePlayerName(name)
	if err != nil {
		return err
	}
	return s.updateProfile(ctx, id, func(stored *store.Profile) error {
		stored.Name = name
		return nil
	})
}

func (s *Service) loadProfile(ctx context.Context, id ID) (store.Profile, error) {
	stored, err := s.profiles.Load(ctx, id)
	return stored, replaceNotFound(err, errNoSuchProfile)
}

// replaceNotFound returns replacement if err is store.ErrNotFound, and otherwise err.
func replaceNotFound(err, replacement error) error {
	if errors.Is(err, store.ErrNotFound) {
		return replacement
	}
	return err
}

// updateProfile stores the result of modify by compare-and-swap, and calls it again after a conflict.
func (s *Service) updateProfile(ctx context.Context, id ID, modify func(*store.Profile) error) error {
	for {
		stored, err := s.loadProfile(ctx, id)
		if err != nil {
			return err
		}
		if err := modify(&stored); err != nil {
			return err
		}
		if err := s.profiles.Update(ctx, stored); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

func logFailure(ctx context.Context, message string, err error) {
	if err != nil && ctx.Err() == nil {
		slog.ErrorContext(ctx, message, "error", err)
	}
}
