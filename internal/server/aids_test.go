package server_test

import (
	"testing"

	"arrakis/internal/server"
	"arrakis/internal/table"
)

const (
	whatIfJSON = `{"plans":[{"by":"harkonnen","do":"plan","leader":"feyd-rautha","dial":1},{"by":"emperor","do":"plan","leader":"bashar","dial":2}]}`
	// aidsPosition leads to the battle of whatIfJSON.
	aidsPosition = "phase=battle harkonnen={forces={carthag:11=3}} emperor={forces={carthag:11=4}} atreides={}"
)

func TestAidsFollowTheTableSetting(t *testing.T) {
	for audience, expectedStatuses := range map[string]struct{ atreides, others int }{
		table.AidsForEveryone: {200, 200},
		table.AidsForAtreides: {200, 403},
		table.AidsForNobody:   {403, 403},
		"":                    {403, 403}, // a table of release 1.0
	} {
		t.Run("HOUSE-49 aids for "+audience, func(t *testing.T) {
			runWithFixture(t, server.Limits{}, func(f *fixture) {
				f.startGame(slowClock, aidsPosition)
				f.addModerator()
				f.playMove(f.parseMove("harkonnen battle territory=carthag target=emperor"))
				f.editStoredState(func(s *table.State) { s.Settings.AidAudience = audience })
				for _, viewer := range []string{"atreides", "emperor", "spectator", "moderator"} {
					expected := expectedStatuses.others
					if viewer == "atreides" {
						expected = expectedStatuses.atreides
					}
					for _, route := range []string{"/aids", "/aids/reach?territory=carthag", "/aids/battle"} {
						f.assertResponse(f.sendRequest(viewer, get, f.tablePath+route, ""), expected, "")
					}
					f.assertResponse(f.sendRequest(viewer, post, f.tablePath+"/aids/what-if", whatIfJSON), expected, "")
				}
			})
		})
	}
}

func TestAidsNameTheCauseOfBadInput(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.assertResponse(f.sendRequest("ann", post, "/api/tables", `{"name":"Ann","settings":{"aids":"some"}}`), 422, "Who gets the aids")
		f.startGame(slowClock, aidsPosition)
		f.assertResponse(f.sendRequest("emperor", get, f.tablePath+"/aids/reach?territory=Arrakeen", ""), 200, "[]")
		f.assertResponse(f.sendRequest("emperor", get, f.tablePath+"/aids/reach?territory=paris", ""), 422, "paris")
		f.assertResponse(f.sendRequest("emperor", get, f.tablePath+"/aids/battle", ""), 409, "No battle")
		f.playMove(f.parseMove("harkonnen battle territory=carthag target=emperor"))
		f.assertResponse(f.sendRequest("emperor", post, f.tablePath+"/aids/what-if", `{"plans":[]}`), 422, "one plan for each")
	})
}

func TestBattleAidsKeepSecrets(t *testing.T) {
	twins := twinGames{
		position: battlePhase + "harkonnen={spice=3 forces={carthag:11=3}} emperor={spice=<1|9> hand=[<shield|lasgun>] forces={carthag:11=4}} guild={}",
		script:   []string{"harkonnen battle territory=carthag target=emperor", "emperor plan leader=<bashar|burseg> dial=<0|2>"},
		insiders: "emperor",
	}
	if difference := twins.findVisibleDifference(t, slowClock, nil); difference != "" {
		t.Error(difference)
	}
}
