package table

import (
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

func (SetSecretHash) allowModerator() {}

// setModeratorRecoveryHash is SetSecretHash by a moderator. A profile gets no link, which would outlast the sign-out of its device.
func setModeratorRecoveryHash(tx *transition, command SetSecretHash) error {
	switch {
	case command.Kind != "recovery":
		return apierror.Forbidden.Errorf("A moderator has no seat, and can make only a recovery link.")
	case tx.findSenderModerator().hasProfile():
		return apierror.Conflict.Errorf("A profile has this role. To moderate on another device, sign in to it there.")
	}
	tx.Moderators = slices.Clone(tx.Moderators)
	tx.findSenderModerator().RecoveryHash = command.Hash
	return nil
}

// recoverModerator is ClaimSeat for a link that belongs to no seat. It adds the sender to the guest moderator whose link has hash.
func recoverModerator(tx *transition, hash store.TokenHash) error {
	index := slices.IndexFunc(tx.Moderators, func(moderator Participant) bool { return moderator.RecoveryHash == hash && !moderator.hasProfile() })
	switch {
	case index < 0:
		return apierror.Forbidden.Errorf("This link does not work: it has been used, replaced or mistyped.")
	case tx.senderSeat != nil:
		return apierror.Conflict.Errorf("This is a moderator's link, and a player cannot moderate.")
	case tx.findSenderModerator() != nil:
		return nil
	}
	removeSenderSignUp(tx)
	tx.Moderators = slices.Clone(tx.Moderators)
	tx.Moderators[index].Credentials = appendDroppingOldest(tx.Moderators[index].Credentials, tx.credential, MaxDevicesPerSeat)
	return nil
}

func (p *Participant) hasProfile() bool {
	return slices.ContainsFunc(p.Credentials, func(credential store.TokenHash) bool { return credential.ProfileID() != "" })
}
