package table

import (
	"slices"
	"time"

	"arrakis/internal/store"
)

// Notification is a message whose text contains only public information. At most one of Subscription, MailAddress
// and WebhookURL is set. If none is, it goes to the operator's webhook.
type Notification struct {
	TableID, TableName, Text string
	IsTablePublic            bool // the table is listed, so its link is not a secret
	IsUrgent                 bool // the table has a live pace

	// LeagueID is set if the message is about the table's league, whose name is then in TableName.
	LeagueID string

	Subscription    *PushSubscription
	MailAddress     string
	ProfileID       store.ProfileID // set if Subscription or MailAddress belongs to a profile
	WebhookURL      string          // the table's own
	MentionedUserID string          // the only Discord user that WebhookURL may mention
}

// PagePath returns the path of the client's page that n links to.
func (n Notification) PagePath() string {
	if n.LeagueID != "" {
		return "/leagues/" + n.LeagueID
	}
	return "/t/" + n.TableID
}

// DeliveryResult is the outcome of sending a notification. The zero value needs no further action.
type DeliveryResult struct {
	IsSubscriptionGone bool
	ShouldRetry        bool
	RetryAfter         time.Duration // the delay that the service asked for
	// IsDeferred is set with ShouldRetry if no request was made, so the attempt does not count towards MaxDeliveryAttempts.
	IsDeferred bool
}

// OutboxMessage is a pending notification. It is stored with the transition that queued it, and stays until a
// [RecordDelivery] is stored, so that another node sends it if the first one stops.
type OutboxMessage struct {
	Text         string          `json:"text"`
	LeagueName   string          `json:"league,omitempty"` // set if it is about the table's league, and not the table
	DeviceHash   store.TokenHash `json:"device,omitempty"` // set for a push
	Channel      Channel         `json:"channel,omitempty" enum:"table-webhook,profile,profile-push,mail"`
	ProfileID    store.ProfileID `json:"profile,omitempty"`
	SeatIndex    *int            `json:"seat,omitempty"` // the seat that a webhook's message is about
	Topic        Topic           `json:"topic,omitempty" enum:"clock,move,vote"`
	DueAt        time.Time       `json:"due,omitzero"`
	AttemptCount int             `json:"tries,omitempty"`
}

// Channel is the kind of destination of an OutboxMessage.
type Channel string

const (
	// defaultChannel is a seat's push subscription or, without a DeviceHash, the operator's webhook.
	defaultChannel      Channel = ""
	tableWebhookChannel Channel = "table-webhook"
	// profileChannel is replaced, when it is due, by profilePushChannel for each device and by mailChannel.
	profileChannel     Channel = "profile"
	profilePushChannel Channel = "profile-push"
	mailChannel        Channel = "mail"
)

// Delivery asks the caller to send Notification, and then to apply a [RecordDelivery].
type Delivery struct {
	Notification Notification
	message      OutboxMessage
}

const (
	// MaxDeliveryAttempts is how often a notification is sent before it is dropped.
	MaxDeliveryAttempts = 5
	// maxOutboxMessages exceeds one message to each device of twelve seats. The oldest is dropped first.
	maxOutboxMessages = 400
	// initialRetryDelay is longer than any delivery takes. It doubles with each attempt.
	initialRetryDelay = 30 * time.Second
)

func (m OutboxMessage) isDuplicateOf(other OutboxMessage) bool {
	return m.Text == other.Text && m.DeviceHash == other.DeviceHash && m.Channel == other.Channel && m.ProfileID == other.ProfileID
}

// findSeat returns the seat that m is for or about, or nil. A recipient is found by its credential, because a lobby
// can reorder its seats.
func (m OutboxMessage) findSeat(s *State) *Seat {
	switch {
	case m.ProfileID != "":
		return s.FindSeatByProfile(m.ProfileID)
	case m.SeatIndex != nil:
		seat, _ := s.getSeatAt(*m.SeatIndex) // the host may have removed the seat
		return seat
	}
	return findSubscribedSeat(s, m.DeviceHash)
}

func queueNotification(tx *transition, message OutboxMessage) {
	if tx.env.CanNotify && !slices.ContainsFunc(tx.Outbox, message.isDuplicateOf) {
		tx.Outbox = appendDroppingOldest(tx.Outbox, message, maxOutboxMessages)
	}
}

// RecordDelivery removes the message of Delivery from the outbox, or reschedules it.
type RecordDelivery struct {
	Delivery Delivery
	Result   DeliveryResult
}

func (RecordDelivery) allowWithoutSeat() {}

func (c RecordDelivery) apply(tx *transition) error {
	message := c.Delivery.message
	tx.Outbox = copyWithoutMatches(tx.Outbox, message.isDuplicateOf)
	if c.Result.IsDeferred {
		message.AttemptCount--
	}
	if c.Result.ShouldRetry {
		if c.Result.RetryAfter > 0 {
			message.DueAt = tx.env.Now.Add(c.Result.RetryAfter)
		}
		queueNotification(tx, message)
	}
	if c.Result.IsSubscriptionGone {
		removeDestination(tx, c.Delivery)
	}
	return nil
}

// removeDestination removes the webhook or the seat's subscription that delivery went to.
func removeDestination(tx *transition, delivery Delivery) {
	notification := delivery.Notification
	if notification.WebhookURL != "" && notification.WebhookURL == tx.Webhook.URL {
		removeWebhook(tx, "The table's webhook is removed, because it does not exist or is not at a public address.")
	}
	seat := findSubscribedSeat(&tx.State, delivery.message.DeviceHash)
	if seat != nil {
		seat.PushSubscriptions = copyWithoutMatches(seat.PushSubscriptions, func(s PushSubscription) bool { return s == *notification.Subscription })
	}
}
