package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/coder/websocket"

	"arrakis/internal/profile"
	"arrakis/internal/server"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// assertSeat checks the seat of viewer at the table, and its list of tables. expected is -1 for a spectator.
func (f *fixture) assertSeat(viewer string, expected int) {
	f.Helper()
	actual := -1
	if you := f.getTable(viewer).You; you != nil {
		actual = you.SeatIndex
	}
	lists := decodeResponse[tableview.TableLists](f, f.sendRequest(viewer, get, "/api/tables", nil))
	isListed := slices.ContainsFunc(lists.Mine, func(listing tableview.Listing) bool { return strings.HasSuffix(f.tablePath, listing.ID) })
	if actual != expected || isListed != (expected >= 0) {
		f.Errorf("%s has seat %d (listed: %t), expected %d", viewer, actual, isListed, expected)
	}
}

// createTableFrom creates a table from the JSON body, and makes it the one under test.
func (f *fixture) createTableFrom(viewer, body string) {
	f.Helper()
	response := f.sendRequest(viewer, post, "/api/tables", body)
	f.assertResponse(response, 200, "")
	f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f, response).ID
}

func (f *fixture) createSeatSecret(viewer, kind string) string {
	f.Helper()
	return decodeResponse[server.SecretResponse](f, f.postCommand(viewer, "links", table.SecretRequest{Kind: kind})).Secret
}

func (f *fixture) signOut(viewer, deviceID string) {
	f.Helper()
	f.assertResponse(f.sendRequest(viewer, post, "/api/profile/sign-out", server.SignOutRequest{DeviceID: deviceID}), 200, "")
}

func TestProfileKeepsAndMergesGamesAndSignOutLeavesNone(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createTableFrom("laptop", `{"name":"Ann"}`)
		laptopTable := f.tablePath
		f.createTableFrom("phone", `{"name":"Ann"}`)
		tablePaths := []string{laptopTable, f.tablePath}
		f.createProfile("laptop")
		f.signIn("phone", "laptop")
		for _, f.tablePath = range tablePaths {
			f.assertSeat("laptop", 0)
			f.assertSeat("phone", 0)
			f.assertResponse(f.sendRequest("phone", post, f.tablePath+"/join", `{"name":"Twin"}`), 409, "already")
		}
		f.signOut("phone", "")
		for _, f.tablePath = range tablePaths {
			f.assertSeat("laptop", 0)
			f.assertSeat("phone", -1)
		}
	})
}

func TestSignInNeverGivesOnePersonTwoRolesAndLosesNone(t *testing.T) {
	for name, test := range map[string]struct{ creator, body, joiner string }{
		"two seats":             {"laptop", `{"name":"Ann"}`, "phone"},
		"the profile moderates": {"laptop", `{"name":"Ann","moderate":true}`, "phone"},
		"the guest moderates":   {"phone", `{"name":"Ann","moderate":true}`, "laptop"},
	} {
		t.Run(name, func(t *testing.T) {
			runWithFixture(t, server.Limits{}, func(f *fixture) {
				f.createProfile("laptop")
				f.createTableFrom(test.creator, test.body)
				f.postCommand(test.joiner, "join", table.JoinTable{Name: "Ben"})
				request, before := f.createDeviceLink("laptop"), f.loadRow().Version
				f.assertResponse(f.sendRequest("phone", post, "/api/profile/sign-in-preview", request.Proof), 200, `"merged":[],"blocking":[{`)
				f.assertResponse(f.sendRequest("phone", post, "/api/profile/sign-in", request), 409, "Ann's table")
				if f.loadRow().Version != before {
					f.Error("a refused sign-in changed the table")
				}
				f.postCommand(test.joiner, "leave", `{}`)
				f.assertResponse(f.sendRequest("phone", post, "/api/profile/sign-in", request), 200, "laptop")
				for _, device := range []string{"laptop", "phone"} {
					f.postCommand(device, "bots", `{"level":"easy"}`) // only the host or the moderator may
				}
			})
		})
	}
}

func TestSignInAfterAGameWithTwoSeatsLeavesNoneOnTheDevice(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.requireNoError(f.hub.ExecuteOperation(f.Context(), f.loadRow().ID, table.CloseTable{}))
		f.createProfile("harkonnen")
		f.signIn("guild", "harkonnen")
		f.assertSeat("guild", 0)
		f.signOut("guild", "")
		f.assertSeat("guild", -1)
		if !f.getTable("").Seats[2].IsHuman {
			f.Error("the guest's seat is no longer a person's")
		}
	})
}

func TestSeatLinksOfAProfile(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.createProfile("guild")
		f.createProfile("friend")
		recovery := table.ClaimSeat{Secret: f.createSeatSecret("guild", "recovery")}
		f.assertResponse(f.sendRequest("friend", post, f.tablePath+"/claim", recovery), 409, "another profile")
		f.postCommand("borrowed", "claim", recovery)
		f.assertSeat("borrowed", 2)
		f.signIn("borrowed", "friend")
		f.assertSeat("friend", -1)
		f.assertSeat("guild", 2)

		f.postCommand("friend", "claim", table.ClaimSeat{Secret: f.createSeatSecret("guild", "handover"), Name: "Friend"})
		f.assertSeat("guild", -1)
		f.assertSeat("borrowed", 2)
	})
}

func TestSignOutEndsTheSocketsAndPushOfThatDeviceOnly(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		subscribe := func(device string) {
			f.postCommand(device, "push", fmt.Sprintf(`{"subscription":{"endpoint":"https://push.test/%s","p256dh":"k","auth":"a"}}`, device))
		}
		subscribe("guild")
		f.createProfile("guild")
		f.signIn("phone", "guild")
		if !f.getTable("guild").You.HasPushSubscription || f.getTable("phone").You.HasPushSubscription {
			f.Error("the guest's subscription did not stay with its own device")
		}
		subscribe("phone")
		keptSocket := f.recordUpdates("guild")
		phoneSocket, _ := f.dialSocket("phone", f.tablePath+"/live", ownOrigin)
		_, _, err := phoneSocket.Read(f.Context())
		f.requireNoError(err)

		devices := f.getAccess("guild").Devices
		f.signOut("guild", devices[slices.IndexFunc(devices, func(device profile.DeviceSummary) bool { return !device.IsCurrent })].ID)
		if _, _, err := phoneSocket.Read(f.Context()); websocket.CloseStatus(err) != 4401 {
			f.Errorf("the signed-out socket read %v, expected close code 4401", err)
		}
		if state := string(f.loadRow().TableState); strings.Contains(state, "push.test/phone") || !strings.Contains(state, "push.test/guild") {
			f.Errorf("expected only the subscription of guild in %s", state)
		}
		f.postCommand("emperor", "chat", table.SendMessage{Text: "Still there?"})
		if !strings.Contains(keptSocket.String(), "Still there?") {
			f.Error("the other device's socket has ended")
		}
	})
}

func TestDefaultOrdersApplyAtTheStartAndAtATakeover(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		for viewer, orders := range map[string]string{"host": `["Traitor "," charity","traitor"]`, "heir": `["quiet"]`} {
			f.createProfile(viewer)
			f.assertResponse(f.sendRequest(viewer, post, "/api/profile/preferences", `{"default_orders":`+orders+`}`), 200, "")
		}
		assertOrders := func(viewer, expected string) {
			var kinds []string
			for _, order := range f.getTable(viewer).You.Orders {
				kinds = append(kinds, string(order.Kind))
			}
			if actual := strings.Join(kinds, " "); actual != expected {
				f.Errorf("%s has the orders %q, expected %q", viewer, actual, expected)
			}
		}
		f.createTableFrom("host", `{"name":"Ann"}`)
		f.postCommand("host", "start", nil)
		assertOrders("host", "charity traitor")
		f.postCommand("heir", "claim", table.ClaimSeat{Secret: f.createSeatSecret("host", "handover"), Name: "Heir"})
		assertOrders("heir", "quiet")
	})
}

// The merge makes each socket read the table while the sign-in cancels it.
func TestSignInClosesSocketsWithTheSameCodeDuringAnUpdate(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		closeCodes := make(chan websocket.StatusCode, 16)
		for range cap(closeCodes) {
			socket, _ := f.dialSocket("guild", f.tablePath+"/live?log=0&chat=0", ownOrigin)
			go func() {
				var err error
				for err == nil {
					_, _, err = socket.Read(f.Context())
				}
				closeCodes <- websocket.CloseStatus(err)
			}()
		}
		synctest.Wait()
		f.createProfile("guild")
		for range cap(closeCodes) {
			if actual := <-closeCodes; actual != 4401 {
				f.Errorf("actual close code %d, expected 4401", actual)
			}
		}
	})
}
