package table

import (
	"fmt"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
)

// ChatMessage is a line of chat from a player, or an announcement from the table.
type ChatMessage struct {
	SentAt         time.Time       `json:"at"`
	SenderIndex    *int            `json:"from,omitempty" doc:"The sender's seat. A note from the table has none."`
	Name           string          `json:"name,omitempty"`
	Faction        catalog.Faction `json:"faction,omitzero"`
	RecipientIndex *int            `json:"to,omitempty" doc:"The one other seat that gets it. Without this and group, everyone does."`
	GroupIndexes   []int           `json:"group,omitempty" doc:"The two or more other seats that get it, in ascending order."`
	Mark           *MapMark        `json:"mark,omitempty"`
	SubjectIndex   *int            `json:"about,omitempty" doc:"In a note from the table or a bot: the seat that it concerns."`
	Role           string          `json:"role,omitempty" enum:"moderator,spectator" doc:"Of a sender without a seat. Only spectators get a spectator's message."`
	Text           string          `json:"text"`
}

// AddressedMessage is a chat message with the seats that may read it.
type AddressedMessage struct {
	ChatMessage
	Audience Audience
}

// Audience is a bit set of seat indexes, or Everyone, or Spectators.
type Audience uint32

// Everyone is the audience of a public message. It includes spectators.
const Everyone Audience = 0

// Includes reports whether the seat at seatIndex, which is -1 for a spectator, is in the audience.
func (a Audience) Includes(seatIndex int) bool {
	if seatIndex < 0 {
		return a == Everyone || a == Spectators
	}
	return a == Everyone || a&(1<<seatIndex) != 0
}

func newAudience(s *State, seats ...*Seat) Audience {
	var audience Audience
	for _, seat := range seats {
		audience |= 1 << s.SeatIndex(seat)
	}
	return audience
}

const (
	maxMessagesPerSeat = 5000
	// MaxMessagesPerTable includes announcements, because a pause or a declined offer adds one.
	MaxMessagesPerTable = (MaxSeats + 1) * maxMessagesPerSeat
	// A message counts once more for each bytesPerChatQuotaUnit, because a new viewer receives the whole chat.
	bytesPerChatQuotaUnit = 100
)

func computeChatWeight(text string) int { return 1 + len(text)/bytesPerChatQuotaUnit }

// chargeQuotaAndNormalizeChat charges text to the sender's chat quota and normalizes it. label names it in errors.
func chargeQuotaAndNormalizeChat(tx *transition, label, text string) (string, error) {
	weight := computeChatWeight(text)
	tx.senderSeat.ChatQuotaUsed += weight
	tx.ChatQuotaUsed += weight
	switch {
	case tx.senderSeat.IsMuted:
		return "", errMuted
	case tx.senderSeat.ChatQuotaUsed > maxMessagesPerSeat:
		return "", apierror.TooMany.Errorf("A seat can send at most %d messages in a game, and long ones count as several.", maxMessagesPerSeat)
	case tx.isChatFull() || tx.ChatQuotaUsed > MaxMessagesPerTable:
		return "", apierror.TooMany.Errorf("A table's chat can have at most %d lines, and long ones count as several.", MaxMessagesPerTable)
	}
	return validateAndNormalizeText(label, text, maxMessageLength)
}

func (tx *transition) isChatFull() bool {
	return tx.env.StoredChatMessageCount-tx.SpectatorChat.MessageCount+len(tx.effects.ChatMessages) >= MaxMessagesPerTable
}

// announce posts a public message from the table.
func (tx *transition) announce(format string, args ...any) {
	tx.appendMessageUnlessChatFull(ChatMessage{Text: fmt.Sprintf(format, args...)}, Everyone)
}

// announceAbout posts a public message that concerns seat.
func (tx *transition) announceAbout(seat *Seat, format string, args ...any) {
	tx.appendMessageUnlessChatFull(ChatMessage{SubjectIndex: new(tx.SeatIndex(seat)), Text: fmt.Sprintf(format, args...)}, Everyone)
}

// announceReissue is announceAbout that ignores MaxMessagesPerTable, so that no reissue goes unannounced.
// Only the operator can cause these messages.
func (tx *transition) announceReissue(seat *Seat, format string, args ...any) {
	tx.appendMessage(ChatMessage{SubjectIndex: new(tx.SeatIndex(seat)), Text: fmt.Sprintf(format, args...)}, Everyone)
}

// announcePrivately posts a message that only seat receives. A bot's seat receives none.
func (tx *transition) announcePrivately(seat *Seat, format string, args ...any) {
	if seat.IsHuman() {
		index := tx.SeatIndex(seat)
		tx.appendMessageUnlessChatFull(ChatMessage{RecipientIndex: &index, SubjectIndex: &index, Text: fmt.Sprintf(format, args...)}, newAudience(&tx.State, seat))
	}
}

// appendMessageUnlessChatFull drops message if the chat is full, so that the game can continue without its announcements.
func (tx *transition) appendMessageUnlessChatFull(message ChatMessage, audience Audience) {
	if !tx.isChatFull() {
		tx.appendMessage(message, audience)
	}
}

func (tx *transition) appendMessage(message ChatMessage, audience Audience) {
	message.SentAt = tx.env.Now
	tx.effects.ChatMessages = append(tx.effects.ChatMessages, AddressedMessage{ChatMessage: message, Audience: audience})
	if audience == Everyone {
		tx.LastActivityAt = tx.env.Now
	}
}
