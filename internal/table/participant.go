package table

import (
	"fmt"
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// Participant identifies a person who has no seat: a moderator, or someone who has signed up.
type Participant struct {
	Name         string            `json:"name"`
	Credentials  []store.TokenHash `json:"keys,omitempty"`     // of devices, or of a profile
	RecoveryHash store.TokenHash   `json:"recovery,omitempty"` // of a moderator's link that adds a device
}

// NewProfileParticipant returns the participant that every device of the profile id acts as.
func NewProfileParticipant(name string, id store.ProfileID) Participant {
	return Participant{Name: name, Credentials: []store.TokenHash{id.Credential()}}
}

func (p *Participant) hasCredential(credential store.TokenHash) bool {
	return credential != "" && slices.Contains(p.Credentials, credential)
}

// newSenderParticipant returns the sender as a participant called name.
func newSenderParticipant(tx *transition, name string) (Participant, error) {
	name, err := NormalizePlayerName(name)
	return Participant{Name: name, Credentials: []store.TokenHash{tx.credential}}, err
}

// requireUniqueName returns an error if a participant, or a seat other than ownSeat, has a name that looks like name.
func requireUniqueName(s *State, name string, ownSeat *Seat) error {
	key := NormalizeNameForComparison(name)
	isSeatName := s.findSeat(func(seat *Seat) bool { return seat != ownSeat && NormalizeNameForComparison(seat.Name) == key }) != nil
	isParticipantName := slices.ContainsFunc(s.ListSeatlessParticipants(), func(p Participant) bool { return NormalizeNameForComparison(p.Name) == key })
	if isSeatName || isParticipantName {
		return apierror.Conflict.Errorf("Someone at this table is called %s already.", name)
	}
	return nil
}

// makeUniqueName returns name, with a number appended if someone at the table has a name that looks like it.
func makeUniqueName(s *State, name string) string {
	name, err := NormalizePlayerName(name)
	if err != nil {
		name = "Player"
	}
	runes := []rune(name)
	for number := 2; requireUniqueName(s, name, nil) != nil; number++ {
		suffix := fmt.Sprintf(" %d", number)
		name = string(runes[:min(len(runes), maxPlayerNameLength-len(suffix))]) + suffix
	}
	return name
}

func (p *Participant) isSamePerson(other *Participant) bool {
	return slices.ContainsFunc(other.Credentials, p.hasCredential)
}

// listMissingParticipants returns those of participants who are not among others.
func listMissingParticipants(participants, others []Participant) []Participant {
	return copyWithoutMatches(participants, func(participant Participant) bool { return participant.isAmong(others) })
}

func (p *Participant) isAmong(others []Participant) bool {
	return slices.ContainsFunc(others, func(other Participant) bool { return p.isSamePerson(&other) })
}

func (s *Seat) toParticipant() Participant {
	return Participant{Name: s.Name, Credentials: s.listOwners()}
}

// ListSeatlessParticipants returns the moderators and those who have signed up.
func (s *State) ListSeatlessParticipants() []Participant {
	participants := slices.Clip(s.Moderators)
	for _, signUp := range s.SignUps {
		participants = append(participants, signUp.Participant)
	}
	return participants
}

// notifyParticipants sends text to the profiles among participants, other than the sender.
func notifyParticipants(tx *transition, participants []Participant, text string) {
	for _, participant := range participants {
		for _, credential := range participant.Credentials {
			if credential != tx.credential {
				notifyProfile(tx, credential.ProfileID(), OutboxMessage{Text: text})
			}
		}
	}
}
