package server_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"arrakis/internal/contact"
	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// recordingNotifier is a hub.Notifier that sends nothing. It reports an endpoint that ends in "gone" as gone.
type recordingNotifier struct {
	mu    sync.Mutex
	lines []string
}

func (r *recordingNotifier) Notify(_ context.Context, notification table.Notification) table.DeliveryResult {
	var endpoint string
	if notification.Subscription != nil {
		endpoint, notification.Subscription = notification.Subscription.Endpoint, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines = append(r.lines, fmt.Sprintf("%s %s %+v", time.Now().Format("15:04:05.000000"), endpoint, notification))
	return table.DeliveryResult{IsSubscriptionGone: strings.HasSuffix(endpoint, "gone")}
}

// String lists the notifications so far, with timestamps. Those of one instant are concurrent, so it sorts them.
func (r *recordingNotifier) String() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Join(slices.Sorted(slices.Values(r.lines)), "\n")
}

const (
	setWebhookLine = `harkonnen POST webhook {"url":"https://chat.example/hook"}`
	// The fake clock starts at midnight UTC.
	shortNightJSON = `{"sleep":{"zone":"UTC","from":"00:00","until":"00:01"}}`
)

func formatPushJSON(endpointName string) string {
	return `{"subscription":{"endpoint":"https://push.example/` + endpointName + `","p256dh":"k","auth":"a"}}`
}

// addNoticesToTranscripts waits for the reminders, and shows every notification to the spectator.
func addNoticesToTranscripts(f *fixture, transcripts map[string]*transcript) {
	f.advanceClock(125 * time.Second)
	notices := f.notifier.String()
	if !strings.Contains(notices, "waiting for") {
		f.Fatalf("no reminder is among the notifications:\n%s", notices)
	}
	transcripts["spectator"].addEntry("notices", []byte(notices))
}

func TestSlowGameFeaturesKeepSecrets(t *testing.T) {
	const auctionPosition = "phase=bidding harkonnen={spice=9 hand=[baliset]} guild={spice=9 hand=[kulon]} emperor={spice=9 hand=[<karama|jubba-cloak>]}"
	for name, twins := range map[string]twinGames{
		"a notepad": {
			position: shipmentPosition, insiders: "emperor", roundCount: 2,
			script: []string{`<emperor POST notepad {"text":"a Baliset"}|>`, `guild POST notepad {"text":"x"}`, `<emperor POST notepad {"text":""}|>`, harkonnenShipment},
		},
		"group chat and marks": {
			position: shipmentPosition + " atreides={}", insiders: "emperor guild atreides", roundCount: 2,
			script: []string{
				`<emperor POST chat {"text":"a pact","group":[2,3]}|>`, `<guild POST chat {"text":"","group":[1,3],"mark":{"at":"carthag","from":"arrakeen"}}|>`,
				`harkonnen POST chat {"text":"","mark":{"at":"arrakeen"}}`, harkonnenShipment,
			},
		},
		"a hand, in notices": {
			position: auctionPosition, insiders: "emperor", afterScript: addNoticesToTranscripts,
			script: []string{setWebhookLine, "emperor POST push " + formatPushJSON("emperor"), "harkonnen POST push " + formatPushJSON("harkonnen")},
		},
		"a webhook's address and a Discord ID, in views": {
			position: shipmentPosition, insiders: "emperor", roundCount: 2,
			script: []string{`harkonnen POST webhook {"url":"https://chat.example/<a|b>"}`, `<emperor POST discord {"discord_id":"123456789012345678"}|>`},
		},
	} {
		for _, clock := range []table.Clock{liveClock, slowClock} {
			t.Run(name+" at a "+clock.Pace+" table", func(t *testing.T) {
				if difference := twins.findVisibleDifference(t, clock, nil); difference != "" {
					t.Error(difference)
				}
			})
		}
	}
}

func TestAPassStaysSecretFromNudgesWebhooksAndSleep(t *testing.T) {
	twins := twinGames{
		position: shipmentPosition, insiders: "emperor", afterScript: addNoticesToTranscripts,
		script: []string{
			setWebhookLine, `emperor POST discord {"discord_id":"123456789012345678"}`, "harkonnen POST push " + formatPushJSON("harkonnen"),
			harkonnenShipment, "<emperor pass|>", `guild POST nudge {"seat":1}`, "emperor POST availability " + shortNightJSON,
		},
	}
	askEmperorAtEveryWindow := func(f *fixture) {
		row := f.loadRow()
		row.TableState = []byte(strings.Replace(string(row.TableState), `"name":"emperor"`, `"name":"emperor","always_ask":true`, 1))
		_, err := f.store.Commit(f.Context(), store.Change{Game: row})
		f.requireNoError(err)
	}
	if difference := twins.findVisibleDifference(t, slowClock, askEmperorAtEveryWindow); difference != "" {
		t.Error(difference)
	}
}

func TestProfileSettingsApplyAtItsTables(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		id := f.createProfile("harkonnen").Profile.ID
		postSetting := func(route, body string) contact.Settings {
			response := f.sendRequest("harkonnen", post, "/api/profile/"+route, body)
			f.assertResponse(response, 200, "")
			return decodeResponse[contact.Settings](f, response)
		}
		postSetting("push", formatPushJSON("gone"))
		postSetting("discord", `{"discord_id":"123456789012345678"}`)
		postSetting("availability", shortNightJSON)
		f.startGame(slowClock, shipmentPosition)
		if actual := time.Until(f.getTable("guild").Seats[0].Deadline); actual != 61*time.Minute {
			t.Errorf("time left at a table that was joined later: actual %v, expected 61m", actual)
		}
		f.postCommand("harkonnen", "webhook", table.SetWebhook{URL: "https://chat.example/hook"})
		f.postCommand("harkonnen", "notepad", table.WriteNotepad{Text: "a Karama"})
		f.advanceClock(2 * time.Minute)
		if actual := f.notifier.String(); !strings.Contains(actual, "00:02:00.000000 https://push.example/gone") || !strings.Contains(actual, "MentionedUserID:123456789012345678") {
			t.Errorf("notifications lack the push or the mention a minute after waking:\n%s", actual)
		}
		settings := postSetting("availability", `{"holiday":{"from":"2000-01-01T00:00:00Z","until":"2000-01-04T00:00:00Z"}}`)
		if settings.HasPushSubscription || settings.Availability.HolidayDaysLeft != 27 || !f.getTable("guild").Seats[0].AwayPeriod.IsHoliday {
			t.Errorf("settings %+v: expected no subscription, 27 days left and a holiday at the table", settings)
		}

		export := f.sendRequest("harkonnen", get, "/api/profile/export", nil)
		for _, expected := range []string{"a Karama", "123456789012345678", "2000-01-04"} {
			f.assertResponse(export, 200, expected)
		}
		if strings.Contains(export.Body.String(), "chat.example") {
			t.Error("the export has the table's webhook")
		}
		f.requireNoError(f.profiles.Delete(f.Context(), id, "harkonnen"))
		remaining, err := hub.LoadContact(f.Context(), f.store, id)
		f.requireNoError(err)
		for _, personalData := range []string{"a Karama", "123456789012345678", "2000-01-04"} {
			if strings.Contains(fmt.Sprint(remaining)+string(f.loadRow().TableState), personalData) {
				t.Errorf("%q remains after the profile was deleted", personalData)
			}
		}
	})
}
