package hub

import (
	"context"
	"slices"
	"testing"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

var subscribeCommand = table.SetPushSubscription{Subscription: &table.PushSubscription{Endpoint: "https://push.example/1", P256dh: "k", Auth: "a"}}

// blockedNotifier sends nothing before its node stops.
type blockedNotifier struct{}

func (blockedNotifier) Notify(ctx context.Context, _ table.Notification) table.DeliveryResult {
	<-ctx.Done()
	return table.DeliveryResult{ShouldRetry: true}
}

// triggerPush opens a vote, which sends one push immediately. The notifier answers with results.
func (f *fixture) triggerPush(results ...table.DeliveryResult) {
	f.notifier.queuedResults = results
	f.StartAt(table.Clock{Pace: table.SlowPace}, tabletest.AllHumans, tabletest.ShippingPosition, func(s *table.Settings) { s.UsesWebhook = false })
	f.Execute("emperor", subscribeCommand)
	f.Execute("guild", table.ProposeMotion{Clock: &tabletest.LiveClock})
}

func (f *fixture) countNotifications() int { return len(f.notifier.listNotifications()) }

func TestReminders(t *testing.T) {
	runTest(t, "a long wait sends one push and one webhook call, and a reaction delay sends none", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.Execute("harkonnen", subscribeCommand)
		f.Sleep(tabletest.ReactionDelay + 29*time.Second)
		f.AssertEqual("early notifications", f.countNotifications(), 0)
		f.Sleep(5 * time.Minute)
		actual := f.notifier.listNotifications()
		if len(actual) != 2 || (actual[0].Subscription == nil) == (actual[1].Subscription == nil) {
			f.Fatalf("notifications: actual %+v, expected one push and one webhook call", actual)
		}
		f.AssertEqual("text", actual[0].Text, "The table is waiting for harkonnen.")
		f.AssertEqual("urgent", actual[0].IsUrgent, true)
		f.AssertRejected(apierror.Invalid, "https", f.TryExecute("guild", table.SetPushSubscription{Subscription: &table.PushSubscription{Endpoint: "file:///etc"}}))
	})
	runTest(t, "a Hold at a slow table notifies only its holder", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("emperor", subscribeCommand, table.SetHold{Action: "hold"})
		f.PlayMoves(tabletest.HarkonnenShipment, "harkonnen pass")
		if actual := f.notifier.listNotifications(); len(actual) != 1 || actual[0].Subscription == nil {
			f.Errorf("notifications: actual %+v, expected one push", actual)
		}
	})
}

func TestDelivery(t *testing.T) {
	runTest(t, "another node sends the notification of a node that stopped after the commit", func(f *fixture) {
		f.hub.config.Notifier = blockedNotifier{}
		f.triggerPush()
		f.stopHub()
		other := f.startOtherNode()
		other.Sleep(10 * time.Minute)
		f.AssertEqual("notification count", other.countNotifications(), 1)
	})
	runTest(t, "an expired subscription is removed", func(f *fixture) {
		f.triggerPush(table.DeliveryResult{IsSubscriptionGone: true})
		f.Sleep(0)
		f.AssertEqual("subscribed", f.GetOwnSeat("emperor").HasPushSubscription, false)
	})
	runTest(t, "a retry waits for RetryAfter", func(f *fixture) {
		f.triggerPush(table.DeliveryResult{ShouldRetry: true, RetryAfter: 5 * time.Minute})
		f.Sleep(5*time.Minute - time.Second)
		f.AssertEqual("attempts before RetryAfter", f.countNotifications(), 1)
		f.Sleep(5 * time.Minute)
		f.AssertEqual("attempts after RetryAfter", f.countNotifications(), 2)
	})
	runTest(t, "a deferred attempt does not count towards the limit", func(f *fixture) {
		deferred := table.DeliveryResult{ShouldRetry: true, IsDeferred: true, RetryAfter: time.Second}
		f.triggerPush(slices.Repeat([]table.DeliveryResult{deferred}, 2*table.MaxDeliveryAttempts)...)
		f.Sleep(time.Minute)
		f.AssertEqual("attempt count", f.countNotifications(), 2*table.MaxDeliveryAttempts+1)
	})
	runTest(t, "a notification is dropped after the last attempt", func(f *fixture) {
		failure := table.DeliveryResult{ShouldRetry: true, RetryAfter: time.Second}
		f.triggerPush(slices.Repeat([]table.DeliveryResult{failure}, table.MaxDeliveryAttempts+1)...)
		f.Sleep(time.Minute)
		f.AssertEqual("attempt count", f.countNotifications(), table.MaxDeliveryAttempts)
		f.AssertEqual("outbox length", len(f.GetTable().Outbox), 0)
	})
}
