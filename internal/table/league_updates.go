package table

import (
	"fmt"
	"slices"

	"arrakis/internal/store"
)

// ReplaceModerators makes a league's current organisers the moderators of its table, in the lobby or in play.
type ReplaceModerators struct {
	// Revision increases with each change of organisers, so that a repeated or late operation has no effect.
	Revision   int
	Moderators []Participant // those who have a seat are ignored
}

func (o ReplaceModerators) applyAsOperator(tx *transition) error {
	if o.Revision <= tx.ModeratorRevision || tx.Status.IsOver() {
		return nil
	}
	previous := tx.Moderators
	tx.ModeratorRevision = o.Revision
	setModerators(tx, copyWithoutMatches(o.Moderators, func(moderator Participant) bool {
		return tx.findSeat(func(seat *Seat) bool { return moderator.isSamePerson(new(seat.toParticipant())) }) != nil
	}))
	for _, removed := range listMissingParticipants(previous, tx.Moderators) {
		tx.announce("%s no longer moderates.", removed.Name)
		if tx.Vote != nil && tx.Vote.isByModerator() { // a vote does not record which moderator proposed it
			lapseVote(tx)
		}
	}
	for _, added := range listMissingParticipants(tx.Moderators, previous) {
		tx.announce("%s now moderates.", added.Name)
	}
	if len(previous) == 0 && tx.IsModerated() { // reveals were not recorded without a moderator
		tx.TakeBackLimit.RevealMoveNumber = tx.MoveNumber
	}
	if tx.Status == store.Lobby && tx.countHumans() > 0 {
		appointHostOrCloseLobby(tx)
	}
	return nil
}

// AnnounceByes notifies those of ProfileIDs whom the table has not notified before. A bye has no table, so another
// table of its round holds the notification in its outbox.
type AnnounceByes struct {
	LeagueName  string
	RoundNumber int
	ProfileIDs  []store.ProfileID
}

func (o AnnounceByes) applyAsOperator(tx *transition) error {
	message := OutboxMessage{LeagueName: o.LeagueName, Text: fmt.Sprintf("You have a bye in round %d, and do not play.", o.RoundNumber)}
	for _, id := range o.ProfileIDs {
		if !slices.Contains(tx.AnnouncedByes, id) {
			notifyProfile(tx, id, message)
		}
	}
	tx.AnnouncedByes = o.ProfileIDs
	return nil
}
