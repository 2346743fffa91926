package table

import (
	"slices"
	"strings"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
)

// MapMark is a ping on a territory, or an arrow between two. It is part of a chat message, and so has its audience.
type MapMark struct {
	Target board.Territory `json:"at" doc:"The territory of a ping, or the head of an arrow."`
	Origin board.Territory `json:"from,omitzero" doc:"The tail of an arrow."`
}

func (m *MapMark) validate() error {
	switch {
	case m.Target == 0:
		return apierror.Invalid.Errorf(`A mark needs a territory in "at".`)
	case m.Target >= board.FirstNested || m.Origin >= board.FirstNested:
		return apierror.Invalid.Errorf("A mark can only be on a territory of the printed map.")
	case m.Origin == m.Target:
		return apierror.Invalid.Errorf("An arrow needs two different territories.")
	}
	return nil
}

// formatMessageText returns the text of a message that has only the mark.
func (m *MapMark) formatMessageText(edition *catalog.Edition) string {
	if m.Origin == 0 {
		return "Look at " + edition.TerritoryName(m.Target) + "."
	}
	return "From " + edition.TerritoryName(m.Origin) + " to " + edition.TerritoryName(m.Target) + "."
}

// SendMessage sends a line of chat to the table, to the sender's ally, or to any other seats.
type SendMessage struct {
	Text           string   `json:"text" doc:"It may be empty if there is a mark."`
	RecipientIndex *int     `json:"to,omitempty"`
	GroupIndexes   []int    `json:"group,omitempty" doc:"The seats that get it, apart from the sender."`
	ToAlly         bool     `json:"ally,omitempty"`
	Mark           *MapMark `json:"mark,omitempty"`
}

func (c SendMessage) apply(tx *transition) error {
	sender := tx.senderSeat
	if c.Mark != nil {
		if err := c.Mark.validate(); err != nil {
			return err
		}
		if strings.TrimSpace(c.Text) == "" {
			c.Text = c.Mark.formatMessageText(catalog.EditionOf(tx.Settings.Rules))
		}
	}
	if sender == nil {
		return sendModeratorMessage(tx, c)
	}
	text, err := chargeQuotaAndNormalizeChat(tx, "A message", c.Text)
	if err != nil {
		return err
	}
	message := ChatMessage{SenderIndex: new(tx.SeatIndex(sender)), Name: sender.Name, Faction: sender.Faction, Text: text, Mark: c.Mark}
	if c.RecipientIndex == nil && c.GroupIndexes == nil && !c.ToAlly {
		tx.appendMessageUnlessChatFull(message, Everyone)
		return nil
	}
	recipientIndexes, err := c.listRecipientIndexes(&tx.Table, sender)
	if err != nil {
		return err
	}
	audience := newAudience(&tx.State, sender)
	for _, index := range recipientIndexes {
		recipient, err := tx.getSeatAt(index)
		if err != nil {
			return err
		}
		audience |= newAudience(&tx.State, recipient)
	}
	if len(recipientIndexes) == 1 {
		message.RecipientIndex = &recipientIndexes[0]
	} else {
		message.GroupIndexes = recipientIndexes
	}
	tx.appendMessageUnlessChatFull(message, audience)
	return nil
}

// listRecipientIndexes returns the distinct seat indexes that a private message is addressed to, in ascending order.
func (c SendMessage) listRecipientIndexes(t *Table, sender *Seat) ([]int, error) {
	switch {
	case t.Game == nil:
		return nil, apierror.Conflict.Errorf("Private chat opens when the game starts.")
	case c.RecipientIndex != nil && c.ToAlly:
		return nil, apierror.Invalid.Errorf("A message goes to a seat or to your ally, not both.")
	case c.GroupIndexes != nil && (c.RecipientIndex != nil || c.ToAlly):
		return nil, apierror.Invalid.Errorf(`A message to a group cannot also have "to" or "ally".`)
	case c.RecipientIndex != nil:
		return []int{*c.RecipientIndex}, nil
	case c.ToAlly && t.Game.Ally(sender.Faction) == 0:
		return nil, apierror.Conflict.Errorf("You have no ally.")
	case c.ToAlly:
		return []int{t.SeatIndex(t.findSeatByFaction(t.Game.Ally(sender.Faction)))}, nil
	}
	indexes := slices.Compact(slices.Sorted(slices.Values(c.GroupIndexes)))
	indexes = slices.DeleteFunc(indexes, func(index int) bool { return index == t.SeatIndex(sender) })
	if len(indexes) == 0 { // an empty group must never fall back to a public message
		return nil, apierror.Invalid.Errorf("A group needs at least one other seat.")
	}
	return indexes, nil
}
