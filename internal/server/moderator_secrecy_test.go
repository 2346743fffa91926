package server_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// editStoredState changes the stored state of the table, as no route can once its game has started.
func (f *fixture) editStoredState(edit func(*table.State)) {
	f.Helper()
	row := f.loadRow()
	var state table.State
	f.requireNoError(json.Unmarshal(row.TableState, &state))
	edit(&state)
	var err error
	row.TableState, err = json.Marshal(state)
	f.requireNoError(err)
	_, err = f.store.Commit(f.Context(), store.Change{Game: row})
	f.requireNoError(err)
	f.advanceClock(0)
}

// addModerator makes the viewer "moderator" the moderator of a game in progress.
func (f *fixture) addModerator() {
	credential := store.HashToken(strings.TrimPrefix(formatCookie("moderator"), "arrakis="))
	f.editStoredState(func(state *table.State) {
		state.Moderators = []table.Participant{{Name: "Mod", Credentials: []store.TokenHash{credential}}}
	})
}

// probedCorrections name the pieces that differ between twin games.
var probedCorrections = []string{
	`"kind":"spice","faction":"emperor","amount":-5`, `"kind":"spice","faction":"emperor","amount":100`,
	`"kind":"forces","faction":"harkonnen","troops":{"forces":1},"from":"reserves","to":"arrakeen:10"`,
	`"kind":"board-spice","to":"old-gap:10","amount":3`, `"kind":"storm","sector":7`,
	`"kind":"kill","leader":"hasimir-fenring"`, `"kind":"kill","leader":"feyd-rautha"`, `"kind":"revive","leader":"hasimir-fenring"`,
	`"kind":"discard","faction":"emperor","card":"karama"`, `"kind":"recover","faction":"guild","card":"karama"`,
}

// useModeratorPowers uses every power but the judged result, which ends the game and so its secrets, and records
// the responses. It returns the number of accepted corrections.
func (f *fixture) useModeratorPowers(received *transcript) (correctionCount int) {
	send := func(viewer, route, body string) bool {
		response := f.sendRequest(viewer, post, f.tablePath+"/"+route, body)
		received.addEntry(fmt.Sprint(route, response.Code, response.Header()), response.Body.Bytes())
		return response.Code < 300
	}
	proposeMotion := func(body string) {
		send("moderator", "motions", body)
		if vote := f.getTable("moderator").Vote; vote != nil {
			send("moderator", "ballots", fmt.Sprintf(`{"vote":%d}`, vote.ID))
		}
	}
	takeBackLastMove := func() { proposeMotion(fmt.Sprintf(`{"undo":%d}`, f.getTable("moderator").MoveNumber)) }
	for _, fields := range probedCorrections {
		if send("moderator", "corrections", `{"reason":"test",`+fields+`}`) {
			correctionCount++
			takeBackLastMove()
		}
	}
	send("moderator", "time", `{"seconds":60}`)
	send("moderator", "pause", `{"on":true}`)
	send("moderator", "pause", `{"on":false}`)
	send("moderator", "chat", `{"text":"Play on"}`)
	send("moderator", "spectator-messages", `{"text":"Close game"}`)
	send("moderator", "mute-spectators", `{"on":true}`)
	send("moderator", "links", `{"kind":"handover"}`)
	send("moderator", "judgement", `{"winners":[],"reason":"test"}`)
	send("second-device", "sign-ups", `{"answer":"yes","name":"Sub"}`)
	for _, motion := range []string{`{"substitute":{"seat":1,"sign_up":1}}`, `{"bot":1}`, `{"open":1}`, `{"undo":1}`} {
		proposeMotion(motion)
	}
	takeBackLastMove()
	f.probeRoutes("moderator", received)
	f.probeRoutes("second-device", received)
	return correctionCount
}

func TestModeratorCannotTellTwinGamesApartWithAnyPower(t *testing.T) {
	correctionCount := 0
	for _, name := range []string{
		"SECRET-3 spice", "SECRET-4 a pledge", "SECRET-5 a Karama in hand", "SECRET-13 a storm dial", "SECRET-13 a plan",
		"SECRET-17 a captive", "a pass in a window", "standing orders",
	} {
		twins := twinsBySecret[name]
		twins.roundCount = 0 // the powers are used while the secret is pending
		twins.afterScript = func(f *fixture, transcripts map[string]*transcript) {
			f.addModerator()
			transcripts["moderator"] = f.recordUpdates("moderator")
			correctionCount += f.useModeratorPowers(transcripts["moderator"])
		}
		t.Run(name, func(t *testing.T) {
			if difference := twins.findVisibleDifference(t, slowClock, nil); difference != "" {
				t.Error(difference)
			}
		})
	}
	if correctionCount == 0 {
		t.Error("no correction was accepted")
	}
}

func TestModeratorsOwnDeviceGetsNoSeatWithoutConsent(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(liveClock, shipmentPosition)
		f.addModerator()
		secret := decodeResponse[server.SecretResponse](f, f.postCommand("guild", "links", table.SecretRequest{Kind: "handover"})).Secret
		f.assertResponse(f.sendRequest("moderator", post, f.tablePath+"/claim", table.ClaimSeat{Secret: secret, Name: "Max"}), 403, "does not play")
		f.postCommand("second-device", "sign-ups", `{"answer":"yes","name":"Sub"}`)
		f.postCommand("moderator", "motions", `{"substitute":{"seat":0,"sign_up":1}}`)
		vote := f.getTable("moderator").Vote
		f.assertResponse(f.sendRequest("moderator", post, f.tablePath+"/ballots", table.CastBallot{VoteID: vote.ID, Yes: true}), 403, "no vote")
		f.assertResponse(f.sendRequest("second-device", post, f.tablePath+"/ballots", table.CastBallot{VoteID: vote.ID, Yes: true}), 403, "no seat")
		f.postCommand("guild", "ballots", table.CastBallot{VoteID: vote.ID, Yes: true}) // one other player is not enough
		f.advanceClock(vote.GraceEndsAt.Sub(f.store.Now()) + roundDuration)
		if actual := f.getTable("second-device").You; actual != nil {
			f.Errorf("the moderator's second device has seat %d", actual.SeatIndex)
		}
	})
}
