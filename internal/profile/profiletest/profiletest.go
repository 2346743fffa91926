// Package profiletest creates profiles for tests.
package profiletest

import (
	"testing"

	"arrakis/internal/profile"
	"arrakis/internal/store"
)

// Create makes a profile called name, with one new device, and returns the identity of that device.
func Create(t testing.TB, profiles *profile.Service, name string) profile.Identity {
	t.Helper()
	device := store.HashToken(store.NewToken())
	created, err := profiles.Create(t.Context(), profile.Guest{Device: device, Label: "Test device"}, name)
	if err != nil {
		t.Fatal(err)
	}
	return profile.Identity{Device: device, ProfileID: created.Profile.ID}
}
