package table

import (
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// MergeGuest moves the seat, the moderator's role or the sign-up of the device Guest to the sender, a profile that the
// device has signed in to. What belongs to another profile stays with that one. The device keeps nothing.
type MergeGuest struct{ Guest store.TokenHash }

func (MergeGuest) allowWithoutSeat() {}

func (c MergeGuest) apply(tx *transition) error {
	if !tx.CanMergeGuest(c.Guest, tx.credential.ProfileID()) {
		return apierror.Conflict.Errorf("The profile has another seat at this table.")
	}
	var heir store.TokenHash // empty if the profile has a role already
	if tx.senderSeat == nil && tx.findSenderModerator() == nil {
		heir = tx.credential
	}
	if seat := tx.findSeatByDevice(c.Guest); seat != nil {
		seat.setOwners(replaceCredential(seat.listOwners(), c.Guest, heir)...)
		if !seat.IsHuman() {
			seat.setOwners(unreachableDevice)
		}
		seat.moveSubscriptionToProfile(c.Guest, tx.credential.ProfileID())
		if seat.ProfileID == tx.credential.ProfileID() { // Guest may have made any of these
			seat.addDelegations([]store.TokenHash{c.Guest}, seat.RecoveryHash, seat.HandoverHash, seat.APITokenHash)
		}
		seat.removeOrphans()
	}
	if tx.FindModerator(c.Guest) != nil {
		tx.Moderators = replaceParticipantCredential(tx.Moderators, func(moderator *Participant) *Participant { return moderator }, c.Guest, heir)
	}
	if tx.FindSeatByCredential(tx.credential) != nil || tx.findSenderModerator() != nil {
		removeSenderSignUp(tx)
	}
	if tx.FindSignUp(tx.credential) != nil {
		heir = ""
	}
	tx.SignUps = replaceParticipantCredential(tx.SignUps, func(signUp *SignUp) *Participant { return &signUp.Participant }, c.Guest, heir)
	tx.DepartedPlayers = slices.Clone(tx.DepartedPlayers)
	for i, departure := range tx.DepartedPlayers { // otherwise a new profile would lift a mute
		if slices.Contains(departure.Credentials, c.Guest) {
			tx.DepartedPlayers[i].Credentials = appendCopy(departure.Credentials, tx.credential)
		}
	}
	return nil
}

// CanMergeGuest reports whether the device guest can sign in to the profile id. It cannot if that would give one
// person two seats, or a seat and the moderator's role, at a table that is not over.
func (s *State) CanMergeGuest(guest store.TokenHash, id store.ProfileID) bool {
	if s.Status.IsOver() {
		return true
	}
	isProfileSeated := s.FindSeatByProfile(id) != nil
	if seat := s.findSeatByDevice(guest); seat != nil && seat.ProfileID == "" {
		return !isProfileSeated && s.FindModerator(id.Credential()) == nil
	}
	return !isProfileSeated || s.FindModerator(guest) == nil
}

// replaceCredential returns credentials without previous. If previous was among them, it adds heir, unless heir is
// empty or credentials has a profile.
func replaceCredential(credentials []store.TokenHash, previous, heir store.TokenHash) []store.TokenHash {
	remaining := copyWithoutMatches(credentials, func(credential store.TokenHash) bool { return credential == previous })
	hasProfile := slices.ContainsFunc(remaining, func(credential store.TokenHash) bool { return credential.ProfileID() != "" })
	if len(remaining) == len(credentials) || heir == "" || hasProfile {
		return remaining
	}
	return appendCopy(remaining, heir)
}

// replaceParticipantCredential applies replaceCredential to the participant of each of entries, and omits those that have no credential left.
func replaceParticipantCredential[T any](entries []T, getParticipant func(*T) *Participant, previous, heir store.TokenHash) (remaining []T) {
	for _, entry := range entries {
		participant := getParticipant(&entry)
		participant.Credentials = replaceCredential(participant.Credentials, previous, heir)
		if len(participant.Credentials) > 0 {
			remaining = append(remaining, entry)
		}
	}
	return remaining
}
