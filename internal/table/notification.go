package table

import (
	"fmt"
	"slices"

	"arrakis/internal/store"
)

// notifySeat queues text, which must be public information, for every private channel of the human in seat: the
// push subscriptions of the seat, and those and the mail address of its profile. It is held during sleeping hours.
func notifySeat(tx *transition, seat *Seat, text string) {
	queueForSeat(tx, seat, OutboxMessage{Text: text})
}

// notifyProfile is notifySeat for a profile, which needs no seat.
func notifyProfile(tx *transition, id store.ProfileID, message OutboxMessage) {
	if id != "" {
		message.Channel, message.ProfileID = profileChannel, id
		queueNotification(tx, message)
	}
}

// queueForSeat is notifySeat for a message that may have a Topic.
func queueForSeat(tx *transition, seat *Seat, message OutboxMessage) {
	notifyProfile(tx, seat.ProfileID, message)
	for _, subscription := range seat.PushSubscriptions {
		message.DeviceHash = subscription.Device
		queueNotification(tx, message)
	}
}

func formatReminder(seat *Seat) string { return fmt.Sprintf("The table is waiting for %s.", seat.Name) }

// listWebhookChannels returns the webhooks that are told whose turn it is.
func listWebhookChannels(s *State) []Channel {
	var channels []Channel
	if s.Settings.UsesWebhook && !s.IsSolo() {
		channels = append(channels, defaultChannel)
	}
	if s.Webhook.URL != "" {
		channels = append(channels, tableWebhookChannel)
	}
	return channels
}

// queueReminderIfDue reminds seat, once for each wait, when its clock has run for the reminder delay.
func queueReminderIfDue(tx *transition, seat *Seat) {
	hasChannel := seat.ProfileID != "" || len(seat.PushSubscriptions) > 0 || len(listWebhookChannels(&tx.State)) > 0
	if seat.IsReminded || !hasChannel {
		return
	}
	dueAt := tx.toRealTime(seat, seat.WaitingSince.Add(tx.Settings.Clock.getTimeouts().reminderDelay))
	if tx.checkDeadlineOrScheduleTick(dueAt) {
		seat.IsReminded = true
		remindSeat(tx, seat, formatReminder(seat))
	}
}

// remindSeat queues text for the webhooks and for the private channels of seat, whose clock is running.
func remindSeat(tx *transition, seat *Seat, text string) {
	for _, channel := range listWebhookChannels(&tx.State) {
		queueNotification(tx, OutboxMessage{Text: text, Channel: channel, SeatIndex: new(tx.SeatIndex(seat)), Topic: clockTopic})
	}
	queueForSeat(tx, seat, OutboxMessage{Text: text, Topic: moveTopic})
}

// Topic is the condition under which an outbox message is still worth sending. The empty Topic always holds.
type Topic string

const (
	// clockTopic is for webhooks. They are public, so they must not depend on whether the seat has passed a window.
	clockTopic Topic = "clock"
	moveTopic  Topic = "move"
	voteTopic  Topic = "vote"
)

// isTopicCurrent reports whether topic holds for seat.
func isTopicCurrent(t *Table, topic Topic, seat *Seat) bool {
	switch {
	case topic == "":
		return true
	case seat == nil:
		return false
	case topic == voteTopic:
		return t.Vote != nil && slices.Contains(t.Vote.PendingSeatIndexes, t.SeatIndex(seat))
	case topic == clockTopic:
		return seat.isHumanControlled() && seat.IsClockRunning()
	}
	return seat.isHumanControlled() && (t.IsAwaited(seat) || t.IsHolding(seat))
}
