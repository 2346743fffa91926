package server_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// formatLastTurnScenario returns a short game in which the Harkonnen have guestSecrets.
func formatLastTurnScenario(guestSecrets string) string {
	return fmt.Sprintf(`{"position":{"turn":10,"phase":"movement","factions":{
		"emperor":{"seat":2,"spice":9,"forces":{"arrakeen:10":3}},"harkonnen":{"seat":11,"spice":4,%s}}}}`, guestSecrets)
}

const listedSecrets = `"hand":["lasgun","baliset"],"traitors":["bashar","burseg","caid","feyd-rautha"]`

// createTableAt posts body to path as the Emperor, and makes the new table the one under test.
func (f *fixture) createTableAt(path string, body any) {
	f.Helper()
	response := f.sendRequest("emperor", post, path, body, "Idempotency-Key", f.tablePath+fmt.Sprint(body)[:9])
	f.assertResponse(response, 200, `"id"`)
	f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f, response).ID
}

func (f *fixture) createEditorTable(scenario string) {
	f.Helper()
	f.createTableAt("/api/positions/tables", server.PositionTableRequest{HostName: "emperor", Scenario: scenario})
}

// startCustomGame starts the lobby under test, with a person in each of its two seats.
func (f *fixture) startCustomGame() {
	f.Helper()
	f.postCommand("harkonnen", "join", table.JoinTable{Name: "harkonnen"})
	f.postCommand("harkonnen", "pick", table.PickFaction{Faction: catalog.Harkonnen})
	f.postCommand("harkonnen", "ready", table.SetReady{Ready: true})
	f.postCommand("emperor", "start", nil)
}

func (f *fixture) finishOnAutopilot() {
	f.Helper()
	for _, viewer := range []string{"emperor", "harkonnen"} {
		f.postCommand(viewer, "autopilot", `{"level":"easy"}`)
	}
	f.advanceClock(10 * time.Minute)
	if !f.loadGame().Over() {
		f.Fatal("the game is not over")
	}
}

func (f *fixture) assertNoResult() {
	f.Helper()
	if _, err := f.store.Results().Load(f.Context(), f.loadRow().ID); !errors.Is(err, store.ErrNotFound) {
		f.Errorf("loading the result returned %v, expected ErrNotFound", err)
	}
}

func TestCustomTableIsFixedUncountedAndCanBeUndoneAndPlayedAgain(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createEditorTable(formatLastTurnScenario(listedSecrets))
		f.assertResponse(f.sendRequest("", get, f.tablePath, nil), 200, `"custom_start":{"from":"editor","turn":10,"phase":"movement","known_secrets":true}`)
		for expected, change := range map[string]func(*table.Settings){
			"cannot be rated": func(s *table.Settings) { s.IsRated = true },
			"fixes its rules": func(s *table.Settings) { s.LastTurn = 12 },
			"number of seats": func(s *table.Settings) { s.SeatCount, s.AllowedFactions = 3, s.AllowedFactions.With(catalog.Guild) },
		} {
			settings := f.getTable("emperor").Settings
			change(&settings)
			f.assertResponse(f.sendRequest("emperor", post, f.tablePath+"/settings", settings), 422, expected)
		}
		settings := f.getTable("emperor").Settings
		settings.Name = "A puzzle"
		f.postCommand("emperor", "settings", settings)
		f.startCustomGame()
		f.assertResponse(f.sendRequest("harkonnen", get, f.tablePath+"?chat=0", nil), 200, "has set some of its secrets")
		f.advanceClock(20 * time.Second)
		undoneMoveNumber := f.getTable("").MoveNumber + 1
		f.playMove(f.parseMove("emperor ship forces=2 to=polar-sink"))
		f.postCommand("emperor", "motions", fmt.Sprintf(`{"undo":%d}`, undoneMoveNumber))
		if vote := f.getTable("harkonnen").Vote; vote != nil {
			f.postCommand("harkonnen", "ballots", fmt.Sprintf(`{"vote":%d,"yes":true}`, vote.ID))
		}
		f.advanceClock(20 * time.Second)
		if actual := f.loadGame().Player(catalog.Emperor).Spice; actual != 9 {
			f.Errorf("the Emperor has %d spice after the undo, expected 9", actual)
		}
		f.finishOnAutopilot()
		f.assertNoResult()

		f.createTableAt(f.tablePath+"/rematch", strings.Repeat(" ", 9))
		f.postCommand("harkonnen", "ready", table.SetReady{Ready: true})
		f.postCommand("emperor", "start", nil)
		if g := f.loadGame(); g.Turn != 10 || !g.Player(catalog.Harkonnen).Hand.Has(catalog.Lasgun) {
			f.Errorf("the rematch starts in turn %d with the hand %v", g.Turn, g.Player(catalog.Harkonnen).Hand.List())
		}
	})
}

func TestPlayFromReplayKeepsOrDealsTheSecrets(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createEditorTable(formatLastTurnScenario(listedSecrets))
		path := f.tablePath + "/play-from"
		f.assertResponse(f.sendRequest("emperor", post, path, hub.ReplayTableRequest{HostName: "emperor"}), 403, "until the game is over")
		f.startCustomGame()
		original := f.loadGame()
		f.assertResponse(f.sendRequest("emperor", post, path, hub.ReplayTableRequest{HostName: "emperor"}), 403, "until the game is over")
		f.finishOnAutopilot()
		lastMoveNumber := f.getTable("").MoveNumber
		f.assertResponse(f.sendRequest("emperor", post, path, hub.ReplayTableRequest{HostName: "emperor", MoveNumber: lastMoveNumber}), 422, "The game is over after that move")
		for _, keepsSecrets := range []bool{true, false} {
			f.createTableAt(path, hub.ReplayTableRequest{HostName: "emperor", KeepsSecrets: keepsSecrets})
			if actual := f.getTable("").CustomStart.HasKnownSecrets; actual != keepsSecrets {
				f.Errorf("known_secrets = %v, expected %v", actual, keepsSecrets)
			}
			f.startCustomGame()
			actual, expected := f.loadGame().Player(catalog.Harkonnen), original.Player(catalog.Harkonnen)
			if (actual.Hand == expected.Hand) != keepsSecrets || actual.Hand.Len() != 2 || actual.Spice != expected.Spice {
				f.Errorf("keep_secrets %v: the Harkonnen have %v and %d spice", keepsSecrets, actual.Hand.List(), actual.Spice)
			}
		}
		f.finishOnAutopilot()
		f.assertNoResult()
	})
}

// Twin tables differ only in the secrets of the Harkonnen.
func TestCustomLobbyRevealsNoSecret(t *testing.T) {
	var transcripts []string
	for _, secrets := range []string{listedSecrets, `"hand":["hajr","karama"],"traitors":["bashar","beast-rabban","caid","piter-de-vries"]`} {
		runWithFixture(t, server.Limits{}, func(f *fixture) {
			var transcript strings.Builder
			recordResponses := func(viewers ...string) {
				row := f.loadRow()
				for _, viewer := range viewers {
					for _, path := range []string{f.tablePath + "?log=0&chat=0", "/api/tables", f.tablePath + "/replay/0", f.tablePath + "/export"} {
						body := f.sendRequest(viewer, get, path, nil).Body.String()
						transcript.WriteString(strings.NewReplacer(row.ID, "ID", row.Code, "CODE").Replace(body))
					}
				}
			}
			f.createEditorTable(formatLastTurnScenario(secrets))
			recordResponses("", "emperor", "harkonnen")
			f.startCustomGame()
			recordResponses("")
			f.finishOnAutopilot()
			f.createTableAt(f.tablePath+"/play-from", hub.ReplayTableRequest{HostName: "emperor", KeepsSecrets: true})
			fmt.Fprint(&transcript, *f.getTable("").CustomStart)
			f.startCustomGame()
			for _, secret := range []string{"lasgun", "hajr"} {
				if body := f.sendRequest("emperor", get, f.tablePath+"?log=0&chat=0", nil).Body.String(); strings.Contains(body, `"hand":["`+secret) || strings.Contains(body, `"source"`) {
					f.Errorf("the Emperor received a secret: %s", body)
				}
			}
			transcripts = append(transcripts, transcript.String())
		})
	}
	if transcripts[0] != transcripts[1] {
		t.Errorf("the twins differ:\n%s\n%s", transcripts[0], transcripts[1])
	}
}

func TestPositionCheckExplainsBadInput(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		impossible := formatLastTurnScenario(`"forces":{"tanks":21}`)
		f.assertResponse(f.sendRequest("", post, "/api/positions/check", impossible), 200, `"problem":"Harkonnen own 20 forces`)
		f.assertResponse(f.sendRequest("", post, "/api/positions/check", formatLastTurnScenario(`"hand":["lazgun"]`)), 422, "lazgun")
		f.assertResponse(f.sendRequest("", post, "/api/positions/check", `{"position":{"phase":"storm","factions":{}}}`), 200, `"problem":"Factions: a game has 2 to`)
		f.assertResponse(f.sendRequest("ann", post, "/api/positions/tables", server.PositionTableRequest{HostName: "Ann", Scenario: impossible}), 422, "Harkonnen own 20 forces")
	})
}

func TestUploadedGameIsAnUncountedCopyWithinLimits(t *testing.T) {
	runWithFixture(t, server.Limits{Uploads: server.Rate{Interval: time.Hour, Burst: 3}}, func(f *fixture) {
		f.startGame(table.DefaultSettings().Clock, `turn=10 phase=movement emperor={spice=5} harkonnen={spice=5}`)
		f.finishOnAutopilot()
		originalID, file := f.loadRow().ID, f.sendRequest("", get, f.tablePath+"/export", nil).Body.String()
		upload := func() string {
			response := f.sendRequest("emperor", post, "/api/uploads", file, "Content-Type", "application/gzip")
			f.assertResponse(response, 200, store.UploadIDPrefix)
			f.advanceClock(time.Second)
			return decodeResponse[server.TableIDResponse](f, response).ID
		}
		olderID := upload()
		f.tablePath = "/api/tables/" + upload()
		f.assertNoResult()
		if actual := f.getTable("emperor"); actual.You != nil || actual.Settings.IsPublic {
			f.Errorf("the copy has the seat %v, and public is %v", actual.You, actual.Settings.IsPublic)
		}
		f.assertResponse(f.sendRequest("", post, "/api/uploads", strings.Repeat("x", 5<<20)), 413, "over 4 MB")
		f.assertResponse(f.sendRequest("", post, "/api/uploads", "a shopping list"), 422, "not a readable game file")
		f.assertResponse(f.sendRequest("", post, "/api/uploads", file), 429, "too many files")

		f.requireNoError(store.DeleteOldUploads(f.Context(), f.store, 1))
		for id, expected := range map[string]int{originalID: 200, olderID: 404, f.loadRow().ID: 200} {
			f.assertResponse(f.sendRequest("", get, "/api/tables/"+id+"/replay/0", nil), expected, "")
		}
	})
}
