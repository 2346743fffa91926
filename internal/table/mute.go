package table

import (
	"crypto/sha256"
	"encoding/hex"
	"net/netip"
	"slices"

	"arrakis/internal/apierror"
)

// AddressDigest lets a mute follow a player to a new cookie. It has 16 bits, so it does not identify an address.
type AddressDigest string

// DigestAddress returns the digest of a client's address, or "" if that is unknown.
func DigestAddress(address netip.Prefix) AddressDigest {
	if !address.IsValid() {
		return ""
	}
	sum := sha256.Sum256([]byte(address.String()))
	return AddressDigest(hex.EncodeToString(sum[:2]))
}

var errMuted = apierror.Forbidden.Errorf("The server's operator has muted your seat.")

// recordSenderAddress stores the sender's address in its seat. If that is the first address of the seat's owner, and
// a muted player has used it, the seat is muted too.
func recordSenderAddress(tx *transition) {
	address := tx.env.SenderAddress
	seat := tx.FindSeatByCredential(tx.credential)
	if seat == nil || address == "" {
		return
	}
	if seat.Address == "" && tx.isAddressMuted(address) {
		seat.IsMuted = true
	}
	seat.Address = address
}

// isAddressMuted reports whether a muted player, seated or departed, last used address.
func (s *State) isAddressMuted(address AddressDigest) bool {
	return address != "" && (s.findSeat(func(seat *Seat) bool { return seat.IsMuted && seat.Address == address }) != nil ||
		slices.ContainsFunc(s.DepartedPlayers, func(departed DepartedPlayer) bool { return departed.IsMuted && departed.Address == address }))
}

// setMuted mutes or unmutes seat. Unmuting also clears the departed players from its address.
func (s *State) setMuted(seat *Seat, isMuted bool) {
	seat.IsMuted = isMuted
	s.DepartedPlayers = slices.Clone(s.DepartedPlayers)
	for i := range s.DepartedPlayers {
		if departed := &s.DepartedPlayers[i]; !isMuted && seat.Address != "" && departed.Address == seat.Address {
			departed.IsMuted = false
		}
	}
}
