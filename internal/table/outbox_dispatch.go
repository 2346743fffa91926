package table

import (
	"cmp"
	"slices"
	"time"

	"arrakis/internal/store"
)

// minMailInterval is the shortest time between two mails from one table to one profile.
const minMailInterval = 10 * time.Minute

// MailCooldown is the time in which a table sends no further mail to a profile, which needs no seat.
type MailCooldown struct {
	ProfileID store.ProfileID `json:"profile"`
	EndsAt    time.Time       `json:"until"`
}

func startMailCooldown(s *State, id store.ProfileID, now time.Time) {
	others := copyWithoutMatches(s.MailCooldowns, func(cooldown MailCooldown) bool { return cooldown.ProfileID == id || !cooldown.EndsAt.After(now) })
	s.MailCooldowns = appendCopy(others, MailCooldown{ProfileID: id, EndsAt: now.Add(minMailInterval)})
}

// dispatchDueOutboxMessages turns the due messages into deliveries, and schedules their retries.
func dispatchDueOutboxMessages(tx *transition) {
	queue := slices.Clip(tx.Outbox)
	tx.Outbox = nil
	for len(queue) > 0 {
		message := queue[0]
		queue = queue[1:]
		if tx.checkDeadlineOrScheduleTick(message.DueAt) {
			queue = append(queue, dispatchMessage(tx, message)...)
		} else if !slices.ContainsFunc(tx.Outbox, message.isDuplicateOf) {
			tx.Outbox = append(tx.Outbox, message)
		}
	}
}

// dispatchMessage handles a message that is due, and returns the messages that replace it.
func dispatchMessage(tx *transition, message OutboxMessage) []OutboxMessage {
	now := tx.env.Now
	seat := message.findSeat(&tx.State)
	if message.AttemptCount >= MaxDeliveryAttempts || !isTopicCurrent(&tx.Table, message.Topic, seat) {
		return nil
	}
	profileID := message.ProfileID
	if seat != nil {
		profileID = seat.ProfileID
	}
	contact, err := loadContact(tx, profileID)
	message.DueAt = findEarliestSendTime(&tx.State, message, seat, contact, now)
	switch {
	case err != nil:
		message.DueAt = now.Add(initialRetryDelay)
		return []OutboxMessage{message}
	case message.DueAt.After(now):
		return []OutboxMessage{message}
	case message.Channel == profileChannel:
		return expandProfileMessage(&tx.State, message, seat, contact)
	}
	notification, hasDestination := newNotification(tx, message, seat, contact)
	if !hasDestination {
		return nil
	}
	if message.Channel == mailChannel {
		startMailCooldown(&tx.State, message.ProfileID, now)
	}
	message.DueAt = now.Add(initialRetryDelay << message.AttemptCount)
	message.AttemptCount++
	tx.effects.Deliveries = append(tx.effects.Deliveries, Delivery{Notification: notification, message: message})
	return []OutboxMessage{message}
}

// findEarliestSendTime returns now, unless the recipient of message is asleep or has just had a mail. seat may be nil.
func findEarliestSendTime(s *State, message OutboxMessage, seat *Seat, contact Contact, now time.Time) time.Time {
	sendAt := contact.Schedule.FindWakeTime(now)
	for _, cooldown := range s.MailCooldowns {
		if cooldown.ProfileID == message.ProfileID && message.Channel == mailChannel && message.AttemptCount == 0 {
			sendAt = getLaterTime(sendAt, cooldown.EndsAt)
		}
	}
	if seat == nil {
		return sendAt
	}
	return getLaterTime(sendAt, seat.Availability.FindWakeTime(now))
}

// releaseHeldMessages makes the unsent messages to seat due, so that they follow its new sleeping hours.
func releaseHeldMessages(s *State, seat *Seat) {
	s.Outbox = slices.Clone(s.Outbox)
	for i := range s.Outbox {
		if message := &s.Outbox[i]; message.AttemptCount == 0 && message.findSeat(s) == seat {
			message.DueAt = time.Time{}
		}
	}
}

// expandProfileMessage returns a message for each channel of contact, so that each is retried independently.
func expandProfileMessage(s *State, message OutboxMessage, seat *Seat, contact Contact) []OutboxMessage {
	var messages []OutboxMessage
	isLiveGame := s.Status == store.Playing && s.Settings.Clock.Pace == LivePace // mail is too slow for it
	if contact.ConfirmedMailAddress != "" && !isLiveGame {
		message.Channel = mailChannel
		messages = append(messages, message)
	}
	for _, subscription := range contact.PushSubscriptions {
		hasSameEndpoint := func(other PushSubscription) bool { return other.Endpoint == subscription.Endpoint }
		if seat == nil || !slices.ContainsFunc(seat.PushSubscriptions, hasSameEndpoint) {
			message.Channel, message.DeviceHash = profilePushChannel, subscription.Device
			messages = append(messages, message)
		}
	}
	return messages
}

// newNotification addresses message, and reports whether its destination still exists. seat may be nil.
func newNotification(tx *transition, message OutboxMessage, seat *Seat, contact Contact) (Notification, bool) {
	notification := Notification{
		TableID: tx.env.TableID, TableName: tx.Settings.Name, Text: message.Text, ProfileID: message.ProfileID,
		IsTablePublic: tx.Settings.IsPublic, IsUrgent: tx.Settings.Clock.Pace == LivePace,
	}
	if message.LeagueName != "" {
		notification.LeagueID, notification.TableName = tx.LeagueID, message.LeagueName
	}
	switch {
	case message.Channel == mailChannel:
		notification.MailAddress = contact.ConfirmedMailAddress
		return notification, notification.MailAddress != ""
	case message.Channel == tableWebhookChannel:
		notification.WebhookURL = tx.Webhook.URL
		if seat != nil {
			notification.MentionedUserID = cmp.Or(contact.DiscordUserID, seat.DiscordUserID)
		}
		return notification, notification.WebhookURL != ""
	case message.Channel == profilePushChannel:
		notification.Subscription = findDeviceSubscription(contact.PushSubscriptions, message.DeviceHash)
	case message.DeviceHash == "":
		return notification, true // the operator's webhook
	default:
		notification.Subscription = findSubscription(&tx.State, message.DeviceHash)
	}
	return notification, notification.Subscription != nil
}
