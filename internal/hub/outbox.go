package hub

import (
	"context"

	"arrakis/internal/table"
)

// Notifier delivers notifications to push services, mail servers and webhooks.
type Notifier interface {
	Notify(context.Context, table.Notification) table.DeliveryResult
}

// sendNotificationAsync sends a notification in the background, and records the result in its table's outbox.
func (h *Hub) sendNotificationAsync(delivery table.Delivery) {
	if h.config.Notifier == nil { // another node queued it
		return
	}
	tableID := delivery.Notification.TableID
	h.tasks.start(func(ctx context.Context) {
		result := h.config.Notifier.Notify(ctx, delivery.Notification)
		if notification := delivery.Notification; result.IsSubscriptionGone && notification.ProfileID != "" && notification.Subscription != nil {
			logFailure(ctx, "could not remove a profile's push subscription", tableID, h.deleteProfileSubscription(ctx, notification.Subscription))
		}
		if err := h.Execute(ctx, Request{TableID: tableID}, table.RecordDelivery{Delivery: delivery, Result: result}); !isRejection(err) {
			logFailure(ctx, "could not record that a notice was sent", tableID, err)
		}
	})
}
