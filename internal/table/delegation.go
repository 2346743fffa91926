package table

import (
	"slices"

	"arrakis/internal/store"
)

// A Delegation ties a way into a profile's seat to a device of that profile, so that it ends when the device is signed out.
type Delegation struct {
	// Hash is that of a link, of the API token, or of a guest's device that a recovery link has admitted.
	Hash store.TokenHash `json:"hash"`
	// Device made or opened the link or token, directly or through another Delegation.
	Device store.TokenHash `json:"device"`
}

// addDelegations ties each of hashes to each of devices, if s belongs to a profile.
func (s *Seat) addDelegations(devices []store.TokenHash, hashes ...store.TokenHash) {
	for _, device := range devices {
		for _, hash := range hashes {
			delegation := Delegation{Hash: hash, Device: device}
			if s.ProfileID != "" && hash != "" && !slices.Contains(s.Delegations, delegation) {
				s.Delegations = appendCopy(s.Delegations, delegation)
			}
		}
	}
}

// listDelegators returns the devices that hash is tied to.
func (s *Seat) listDelegators(hash store.TokenHash) (devices []store.TokenHash) {
	for _, delegation := range s.Delegations {
		if delegation.Hash == hash {
			devices = append(devices, delegation.Device)
		}
	}
	return devices
}

// listSenderDelegators returns the devices of the profile of seat on whose behalf the sender acts.
func listSenderDelegators(tx *transition, seat *Seat) []store.TokenHash {
	if tx.credential.ProfileID() != "" {
		return []store.TokenHash{tx.env.SenderDevice}
	}
	return seat.listDelegators(tx.credential)
}

// ListProfileDevices returns the devices of the profile of s for which SignOutDevice has something to remove.
func (s *Seat) ListProfileDevices() (devices []store.TokenHash) {
	for _, delegation := range s.Delegations {
		devices = append(devices, delegation.Device)
	}
	for _, subscription := range s.PushSubscriptions {
		if subscription.ProfileID != "" {
			devices = append(devices, subscription.Device)
		}
	}
	return devices
}

// removeOrphans removes the push subscriptions and the delegations of credentials and links that s no longer has.
func (s *Seat) removeOrphans() {
	credentials := s.ListCredentials()
	s.PushSubscriptions = copyWithoutMatches(s.PushSubscriptions, func(subscription PushSubscription) bool {
		return !slices.Contains(credentials, subscription.getCredential())
	})
	hashes := slices.Concat(credentials, []store.TokenHash{s.RecoveryHash, s.HandoverHash})
	s.Delegations = copyWithoutMatches(s.Delegations, func(delegation Delegation) bool {
		return s.ProfileID == "" || !slices.Contains(hashes, delegation.Hash)
	})
}

// SignOutDevice removes from the seat of the sender, a profile, what Device has left there: its push subscription,
// and every link, token and guest's device that is tied to it.
type SignOutDevice struct{ Device store.TokenHash }

func (c SignOutDevice) apply(tx *transition) error {
	seat := tx.senderSeat
	isRevoked := func(hash store.TokenHash) bool {
		return slices.Contains(seat.Delegations, Delegation{Hash: hash, Device: c.Device})
	}
	for _, hash := range []*store.TokenHash{&seat.RecoveryHash, &seat.HandoverHash, &seat.APITokenHash} {
		if isRevoked(*hash) {
			*hash = ""
		}
	}
	seat.DeviceHashes = copyWithoutMatches(seat.DeviceHashes, isRevoked)
	seat.removeSubscription(c.Device)
	seat.removeOrphans()
	return nil
}
