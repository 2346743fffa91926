package table

import (
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// unreachableDevice is the hash of no token. It marks a seat as a human's after its last credential is removed.
const unreachableDevice store.TokenHash = "none"

// FindSeatByProfile returns the seat of the profile id, or nil.
func (s *State) FindSeatByProfile(id store.ProfileID) *Seat {
	return s.FindSeatByCredential(id.Credential())
}

func (s *State) findSeatByDevice(device store.TokenHash) *Seat {
	return s.findSeat(func(seat *Seat) bool { return slices.Contains(seat.DeviceHashes, device) })
}

// setOwners makes credentials, which are of devices and at most one profile, the only ones that own s.
func (s *Seat) setOwners(credentials ...store.TokenHash) {
	s.ProfileID, s.DeviceHashes = "", nil
	for _, credential := range credentials {
		if id := credential.ProfileID(); id != "" {
			s.ProfileID = id
		} else {
			s.DeviceHashes = append(s.DeviceHashes, credential)
		}
	}
}

// listOwners is the inverse of setOwners.
func (s *Seat) listOwners() []store.TokenHash {
	if s.ProfileID == "" {
		return s.DeviceHashes
	}
	return appendCopy(s.DeviceHashes, s.ProfileID.Credential())
}

// addProfileToSeat gives a guest's seat to the sender's profile. The guest's devices keep it too.
func addProfileToSeat(tx *transition, seat *Seat) error {
	if seat.ProfileID != "" {
		return apierror.Conflict.Errorf("This seat belongs to another profile. Ask its player for a hand-over link.")
	}
	seat.ProfileID = tx.credential.ProfileID()
	seat.addDelegations(listSenderDelegators(tx, seat), seat.RecoveryHash)
	return nil
}
