package table_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

const (
	testWebhookURL = "https://chat.example/hook"
	testDiscordID  = "123456789012345678"
)

// assertNotified asserts the sorted destinations of the notifications since the previous call.
func (f *fixture) assertNotified(label, expected string) {
	f.Helper()
	var destinations []string
	for _, notification := range f.backend.notifications {
		var endpoint string
		if notification.Subscription != nil {
			endpoint = notification.Subscription.Endpoint
		}
		destinations = append(destinations, cmp.Or(endpoint, notification.MailAddress, notification.WebhookURL, "operator")+notification.MentionedUserID)
	}
	f.backend.notifications = nil
	slices.Sort(destinations)
	f.AssertEqual("destinations "+label, strings.Join(destinations, " "), expected)
}

// startWithProfile starts a game in which the awaited Harkonnen are a profile with every private channel.
func (f *fixture) startWithProfile(clock table.Clock) {
	f.StartAt(clock, tabletest.AllHumans, tabletest.ShippingPosition, func(s *table.Settings) { s.UsesWebhook = false })
	f.backend.contacts = map[store.ProfileID]table.Contact{"baron": {
		ConfirmedMailAddress: "baron@mail.example", DiscordUserID: testDiscordID,
		PushSubscriptions: []table.PushSubscription{{Endpoint: "laptop", Device: "1"}, {Endpoint: "phone", Device: "2"}},
	}}
	f.Execute("profile:baron", table.MergeGuest{Guest: "harkonnen"})
}

func TestNotificationChannels(t *testing.T) {
	runTest(t, "a profile is reminded on each device and by mail", func(f *fixture) {
		f.startWithProfile(tabletest.SlowClock)
		f.Sleep(30 * time.Minute)
		f.assertNotified("of a reminder", "baron@mail.example laptop phone")
	})
	runTest(t, "a live game sends no mail", func(f *fixture) {
		f.startWithProfile(tabletest.LiveClock)
		f.Sleep(time.Minute)
		f.assertNotified("of a reminder", "laptop phone")
	})
	runTest(t, "repeated votes cause one mail in ten minutes", func(f *fixture) {
		f.startWithProfile(tabletest.SlowClock)
		for range 3 {
			f.Execute("guild", table.ProposeMotion{Clock: &tabletest.LiveClock})
			f.Execute("guild", f.NewBallot(false))
		}
		f.assertNotified("of three votes", "baron@mail.example laptop laptop laptop phone phone phone")
		f.Sleep(10 * time.Minute)
		f.assertNotified("of the reminder, but not of a vote that is over", "baron@mail.example laptop phone")
	})
	runTest(t, "a profile without a seat also gets one mail in ten minutes", func(f *fixture) {
		f.CreateLobby()
		f.backend.contacts = map[store.ProfileID]table.Contact{"cy": {ConfirmedMailAddress: "cy@mail.example"}}
		f.Execute("profile:cy", newSignUp("maybe", "Cy"))
		for i := range 5 {
			f.Execute("ann", table.SetStartTime{StartsAt: f.Now().Add(time.Duration(i+1) * day)})
		}
		f.assertNotified("of five changes", "cy@mail.example")
		f.Sleep(time.Hour)
		f.assertNotified("of the four later ones", "cy@mail.example")
	})
	runTest(t, "held notices are bounded", func(f *fixture) {
		f.CreateLobby()
		f.Execute("ann", subscribeCommand, newSleepCommand("UTC", "00:00", "08:00"))
		for i := range 410 {
			f.Execute("bob", table.JoinTable{Name: fmt.Sprint("Bob ", i)}, table.ReplaceHost{Action: "request"}, table.LeaveTable{})
		}
		f.AssertEqual("messages in the outbox", len(f.GetTable().Outbox), 400)
	})
	runTest(t, "a table's webhook mentions only the awaited player", func(f *fixture) {
		f.startSlowGame()
		f.AssertRejected(apierror.Forbidden, "host", f.TryExecute("guild", table.SetWebhook{URL: testWebhookURL}))
		f.AssertRejected(apierror.Invalid, "http or https", f.TryExecute("harkonnen", table.SetWebhook{URL: "file:///etc"}))
		f.AssertRejected(apierror.Invalid, "not a name", f.TryExecute("guild", table.SetDiscordUser{ID: "1> @everyone"}))
		f.Execute("guild", table.SetDiscordUser{ID: "876543210987654321"})
		f.Execute("harkonnen", table.SetWebhook{URL: " " + testWebhookURL + "\n"}, table.SetDiscordUser{ID: " <@" + testDiscordID + "> "})
		f.assertNotified("of the greeting", testWebhookURL)
		f.Sleep(time.Minute)
		f.assertNotified("of a reminder", testWebhookURL+testDiscordID+" operator")
	})
}

func TestNothingIsSentDuringSleepingHours(t *testing.T) {
	night := newSleepCommand("UTC", "00:00", "08:00")
	startAsleep := func(f *fixture, clock table.Clock) {
		f.startWithProfile(clock)
		f.Execute("profile:baron", table.SetWebhook{URL: testWebhookURL}, night)
		f.assertNotified("of the greeting", testWebhookURL)
	}
	for name, test := range map[string]struct {
		clock    table.Clock
		expected string
	}{
		"slow": {tabletest.SlowClock, "baron@mail.example " + testWebhookURL + testDiscordID + " laptop phone"},
		"live": {table.Clock{Pace: table.LivePace}, testWebhookURL + testDiscordID + " laptop phone"},
	} {
		runTest(t, "a reminder of a "+name+" table is sent on waking", func(f *fixture) {
			startAsleep(f, test.clock)
			f.Sleep(8*time.Hour - time.Second)
			f.assertNotified("at night", "")
			f.Sleep(2 * time.Minute)
			f.assertNotified("in the morning", test.expected)
		})
	}
	runTest(t, "a held notice that is no longer due is dropped", func(f *fixture) {
		startAsleep(f, table.Clock{Pace: table.LivePace})
		f.Execute("guild", table.ProposeMotion{Clock: &tabletest.SlowClock})
		f.Sleep(time.Minute)
		f.Execute("profile:baron", table.SetAutopilot{Level: "easy"}, table.SetWebhook{})
		f.Sleep(9 * time.Hour)
		f.assertNotified("after a lapsed vote and a move", "")
	})
	runTest(t, "a held vote is sent when the hours are removed", func(f *fixture) {
		startAsleep(f, tabletest.SlowClock)
		f.Execute("guild", table.ProposeMotion{Clock: &tabletest.LiveClock})
		f.assertNotified("at night", "")
		f.Execute("profile:baron", table.SetAvailability{})
		f.assertNotified("afterwards", "baron@mail.example laptop phone")
	})
}

func TestNudge(t *testing.T) {
	f := newFixture(t)
	f.StartAt(table.Clock{Pace: table.SlowPace}, tabletest.AllHumans, tabletest.ShippingPosition)
	f.Sleep(time.Hour)
	f.assertNotified("of the reminder", "operator")
	f.Execute("harkonnen", subscribeCommand)
	f.AssertRejected(apierror.Conflict, "not waiting", f.TryExecute("guild", table.Nudge{SeatIndex: 1}))
	f.AssertRejected(apierror.Invalid, "yourself", f.TryExecute("harkonnen", table.Nudge{}))
	f.Execute("guild", table.Nudge{})
	f.assertNotified("of the nudge", "https://push.example/1 operator")
	f.assertReceivedOnlyBy("guild nudges harkonnen", "", "harkonnen", "emperor", "guild")
	f.Sleep(5 * time.Hour)
	f.AssertRejected(apierror.TooMany, "again in 1 h", f.TryExecute("emperor", table.Nudge{}))
	f.Sleep(time.Hour)
	f.ExecuteOperation(table.MuteSeat{SeatIndex: 2, IsMuted: true})
	f.AssertRejected(apierror.Forbidden, "muted", f.TryExecute("guild", table.Nudge{}))
	f.Execute("harkonnen", f.newHolidayCommand(day))
	f.AssertRejected(apierror.Conflict, "is away", f.TryExecute("emperor", table.Nudge{}))
	f.Sleep(day)
	f.Execute("emperor", table.Nudge{})
}
