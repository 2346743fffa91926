package table

import (
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// MaxModerators bounds State.Moderators.
const MaxModerators = 32

var (
	errNotModerator   = apierror.Forbidden.Errorf("Only the moderator can do that.")
	errModeratorPlays = apierror.Forbidden.Errorf("A moderator does not play, so you cannot take a seat at this table.")
)

// A sharedCommand can be sent by a seat or by a moderator, for whom transition.senderSeat is nil.
type sharedCommand interface{ allowModerator() }

// A moderatorCommand can be sent only by a moderator.
type moderatorCommand interface{ requireModerator() }

// authorizeSender returns an error if the sender of tx has no role in which it may send command.
func authorizeSender(tx *transition, command Command) error {
	switch command.(type) {
	case seatlessCommand:
		return nil
	case moderatorCommand:
		if tx.findSenderModerator() == nil {
			return errNotModerator
		}
		return nil
	case sharedCommand:
		if tx.findSenderModerator() != nil {
			return nil
		}
	}
	if tx.senderSeat == nil {
		return errNoSeat
	}
	return nil
}

// FindModerator returns the moderator who has credential, or nil. The result must not be modified.
func (s *State) FindModerator(credential store.TokenHash) *Participant {
	for i := range s.Moderators {
		if s.Moderators[i].hasCredential(credential) {
			return &s.Moderators[i]
		}
	}
	return nil
}

func (tx *transition) findSenderModerator() *Participant { return tx.FindModerator(tx.credential) }

// IsModerated reports whether the table has a moderator.
func (s *State) IsModerated() bool { return len(s.Moderators) > 0 }

// getSenderName returns the name of the sender of a sharedCommand or a moderatorCommand.
func (tx *transition) getSenderName() string {
	if tx.findSenderModerator() != nil {
		return tx.findSenderModerator().Name
	}
	return tx.senderSeat.Name
}

// requireHostOrModerator returns an error unless the sender runs the lobby.
func (tx *transition) requireHostOrModerator() error {
	if tx.findSenderModerator() != nil {
		return nil
	}
	return tx.senderSeat.requireHost()
}

// requireChangeableArrangement returns an error if a player tries to change the settings or factions of an arranged table.
func (tx *transition) requireChangeableArrangement() error {
	if tx.LeagueID != "" && tx.findSenderModerator() == nil {
		return apierror.Forbidden.Errorf("This table's rules and factions were set by its organiser.")
	}
	return nil
}

// notifyHostAndModerators sends text to those who run the table.
func notifyHostAndModerators(tx *transition, text string) {
	if host := tx.findHost(); host != nil {
		notifySeat(tx, host, text)
	}
	notifyParticipants(tx, tx.Moderators, text)
}

// resignModerator removes the sender from the moderators of a lobby.
func resignModerator(tx *transition) error {
	if err := tx.requireOpenLobby(); err != nil {
		return err
	}
	tx.announce("%s no longer moderates.", tx.findSenderModerator().Name)
	tx.Moderators = copyWithoutMatches(tx.Moderators, func(moderator Participant) bool { return moderator.isSamePerson(tx.findSenderModerator()) })
	appointHostOrCloseLobby(tx)
	return nil
}

func (ChangeSettings) allowModerator() {}
func (AddBot) allowModerator()         {}
func (LeaveTable) allowModerator()     {}
func (PickFaction) allowModerator()    {}
func (StartGame) allowModerator()      {}
func (ReplaceHost) allowModerator()    {}
func (SendMessage) allowModerator()    {}
func (SetPaused) allowModerator()      {}

// sendModeratorMessage is SendMessage by a moderator, who has no private chat.
func sendModeratorMessage(tx *transition, command SendMessage) error {
	if command.RecipientIndex != nil || command.GroupIndexes != nil || command.ToAlly {
		return apierror.Forbidden.Errorf("A moderator writes only to the whole table.")
	}
	text, err := validateAndNormalizeText("A message", command.Text, maxMessageLength)
	if err != nil {
		return err
	}
	tx.ModeratorChatQuotaUsed += computeChatWeight(text)
	if tx.ModeratorChatQuotaUsed > maxMessagesPerSeat || tx.isChatFull() {
		return apierror.TooMany.Errorf("Moderators can send at most %d messages in a game, and long ones count as several.", maxMessagesPerSeat)
	}
	tx.appendMessage(ChatMessage{Name: tx.getSenderName(), Role: ModeratorRole, Text: text, Mark: command.Mark}, Everyone)
	return nil
}
