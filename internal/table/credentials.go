package table

import (
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// MaxDevicesPerSeat is the number of devices that can be signed in to one seat.
const MaxDevicesPerSeat = 8

// SecretRequest asks for a new secret for the sender's seat.
type SecretRequest struct {
	Kind string `json:"kind" enum:"recovery,handover,token" doc:"A link that adds a device, a link that gives the seat away once, or a bearer token for a program."`
}

// SetSecretHash stores the hash of a new secret for the sender's seat. It replaces the previous one of its kind.
type SetSecretHash struct {
	SecretRequest
	Hash store.TokenHash
}

func (c SetSecretHash) apply(tx *transition) error {
	if err := validateAndNormalizeKeyword("The kind", &c.Kind, "recovery", "handover", "token"); err != nil {
		return err
	}
	if tx.senderSeat == nil {
		return setModeratorRecoveryHash(tx, c)
	}
	switch c.Kind {
	case "recovery":
		tx.senderSeat.RecoveryHash = c.Hash
	case "handover":
		tx.senderSeat.HandoverHash = c.Hash
	default:
		tx.senderSeat.APITokenHash = c.Hash
	}
	tx.senderSeat.addDelegations(listSenderDelegators(tx, tx.senderSeat), c.Hash)
	tx.senderSeat.removeOrphans()
	return nil
}

// ClaimSeat redeems the secret of a recovery, handover or reissue link.
type ClaimSeat struct {
	Secret string `json:"secret"`
	Name   string `json:"name,omitempty" doc:"The newcomer's, for a hand-over."`
	// Without ReplaceOldest, a recovery link to a seat that has MaxDevicesPerSeat is rejected.
	ReplaceOldest bool `json:"replace,omitempty" doc:"If the seat has 8 devices, sign out the one that was added first."`
}

func (ClaimSeat) allowWithoutSeat() {}

func (c ClaimSeat) apply(tx *transition) error {
	hash := store.HashToken(c.Secret)
	seat := tx.findSeat(func(s *Seat) bool { return s.RecoveryHash == hash || s.HandoverHash == hash || s.ReissueHash == hash })
	switch {
	case seat == nil:
		return recoverModerator(tx, hash)
	case seat.ReissueHash == hash && !tx.env.Now.Before(seat.ReissueExpiresAt):
		return apierror.Forbidden.Errorf("This link has expired. Ask the server's operator for a new one.")
	case tx.senderSeat == seat:
		seat.addDelegations(listSenderDelegators(tx, seat), hash) // the link is now in this browser's history
		return nil
	case tx.findSenderModerator() != nil:
		return errModeratorPlays
	case tx.senderSeat != nil:
		return apierror.Conflict.Errorf("You have another seat at this table.")
	case seat.HandoverHash == hash:
		return assignSeat(tx, seat, c.Name)
	case seat.ReissueHash == hash:
		removeSenderSignUp(tx)
		seat.revokeAllExcept(tx.credential)
		tx.announceReissue(seat, "%s's seat has been taken up with the operator's link. Its other devices are signed out.", seat.Name)
		return nil
	case tx.credential.ProfileID() != "":
		removeSenderSignUp(tx)
		return addProfileToSeat(tx, seat)
	case len(seat.DeviceHashes) >= MaxDevicesPerSeat && !c.ReplaceOldest:
		return apierror.TooMany.Errorf("This seat is open on %d devices, which is the most allowed. To play here, sign out the oldest.", MaxDevicesPerSeat)
	case len(seat.DeviceHashes) >= MaxDevicesPerSeat:
		tx.announcePrivately(seat, "Your oldest device is signed out, to make room for a new one.")
	}
	removeSenderSignUp(tx)
	seat.DeviceHashes = appendDroppingOldest(seat.DeviceHashes, tx.credential, MaxDevicesPerSeat)
	seat.addDelegations(seat.listDelegators(hash), tx.credential)
	seat.removeOrphans()
	return nil
}

// SignOutOthers revokes every credential and link of the sender's seat except the sender's own, and that of a profile
// that has admitted the sender.
type SignOutOthers struct{}

func (SignOutOthers) apply(tx *transition) error {
	seat, kept := tx.senderSeat, []store.TokenHash{tx.credential}
	if len(seat.listDelegators(tx.credential)) > 0 {
		kept = append(kept, seat.ProfileID.Credential())
	}
	seat.revokeAllExcept(kept...)
	devices := "Your other devices"
	if seat.ProfileID != "" {
		devices = "The other devices outside your profile"
	}
	tx.announcePrivately(seat, "%s are signed out, and your old links and token no longer work.", devices)
	return nil
}

// revokeAllExcept makes credentials the only owners of s, and revokes the links and the token of s.
func (s *Seat) revokeAllExcept(credentials ...store.TokenHash) {
	s.setOwners(credentials...)
	s.ReissueExpiresAt = time.Time{}
	s.RecoveryHash, s.HandoverHash, s.ReissueHash, s.APITokenHash = "", "", "", ""
	s.removeOrphans()
}
