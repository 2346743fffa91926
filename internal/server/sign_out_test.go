package server_test

import (
	"testing"

	"arrakis/internal/server"
	"arrakis/internal/table"
)

func TestSignOutRevokesWhatThatDeviceGaveOut(t *testing.T) {
	claim := func(f *fixture, device, secret string, expectedStatus int) {
		f.Helper()
		f.assertResponse(f.sendRequest(device, post, f.tablePath+"/claim", table.ClaimSeat{Secret: secret, Name: "Heir"}), expectedStatus, "")
	}
	assertTokenStatus := func(f *fixture, token string, expectedStatus int) {
		f.Helper()
		f.assertResponse(f.sendRequest("", get, f.tablePath+"/notepad", nil, "Authorization", "Bearer "+token), expectedStatus, "")
	}
	run := func(name string, test func(*fixture)) {
		t.Run(name, func(t *testing.T) {
			runWithFixture(t, server.Limits{}, func(f *fixture) {
				f.startGame(slowClock, shipmentPosition)
				test(f)
				f.assertSeat("phone", 2)
			})
		})
	}
	addPhone := func(f *fixture) {
		f.createProfile("guild")
		f.signIn("phone", "guild")
	}
	for _, kind := range []string{"recovery", "handover"} {
		run(kind+" links from before and after the sign-in", func(f *fixture) {
			guestSecret := f.createSeatSecret("guild", kind)
			addPhone(f)
			f.signOut("guild", "")
			claim(f, "guild", guestSecret, 403)
			f.signIn("guild", "phone")
			profileSecret := f.createSeatSecret("guild", kind)
			f.signOut("guild", "")
			claim(f, "guild", profileSecret, 403)
		})
	}
	run("a device that its link admitted, and a token that this made, also in a rematch", func(f *fixture) {
		addPhone(f)
		claim(f, "private window", f.createSeatSecret("guild", "recovery"), 204)
		token := f.createSeatSecret("private window", "token")
		assertTokenStatus(f, token, 200)
		f.requireNoError(f.hub.ExecuteOperation(f.Context(), f.loadRow().ID, table.CloseTable{}))
		rematchID := decodeResponse[server.TableIDResponse](f, f.sendRequest("phone", post, f.tablePath+"/rematch", nil)).ID
		f.signOut("guild", "")
		for _, f.tablePath = range []string{f.tablePath, "/api/tables/" + rematchID} {
			f.assertSeat("private window", -1)
			assertTokenStatus(f, token, 403)
		}
	})
	run("a link that it opened, but not the token of another device", func(f *fixture) {
		addPhone(f)
		secret, token := f.createSeatSecret("phone", "recovery"), f.createSeatSecret("phone", "token")
		claim(f, "guild", secret, 204)
		f.signOut("guild", "")
		claim(f, "guild", secret, 403)
		assertTokenStatus(f, token, 200)
	})
	run("an admitted device cannot sign the profile out of its seat", func(f *fixture) {
		addPhone(f)
		claim(f, "borrowed", f.createSeatSecret("guild", "recovery"), 204)
		f.postCommand("borrowed", "sign-out-others", nil)
		f.assertSeat("borrowed", 2)
		f.signOut("guild", "")
		f.assertSeat("borrowed", -1)
	})
}
