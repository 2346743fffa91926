package server_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/internal/league"
)

// addGameToLeague founds a league whose only table is the game in progress, and returns the league's ID.
func (f *fixture) addGameToLeague() string {
	path := f.foundLeague("organiser", "member")
	f.assertResponse(f.sendRequest("organiser", post, path+"/rounds", league.MakeRound{Number: 1, IsCardboard: true}), 204, "")
	row, err := f.store.Leagues().Load(f.Context(), strings.TrimPrefix(path, "/api/leagues/"), 0)
	f.requireNoError(err)
	var season league.Season
	f.requireNoError(json.Unmarshal(row.SeasonState, &season))
	seats := []league.Seat{{MemberID: 1, Faction: catalog.Harkonnen}, {MemberID: 2, Faction: catalog.Guild}}
	season.Rounds[0].Tables = []league.Table{{Seats: seats, GameID: f.loadRow().ID}}
	row.SeasonState, err = json.Marshal(season)
	f.requireNoError(err)
	f.requireNoError(f.store.Leagues().Commit(f.Context(), row, nil, nil))
	return row.ID
}

// probeLeagueRoutes records an organiser's reads and attempts to change the pairings, without the league's random ID.
func (f *fixture) probeLeagueRoutes(leagueID string, received *transcript) {
	for _, request := range []struct {
		method, suffix, body string
		expectedStatus       int
	}{
		{get, "", "", 200},
		{get, "/games?member=1", "", 200},
		{get, "/log", "", 200},
		{get, "/standings.csv", "", 200},
		{get, "/results.csv", "", 200},
		{post, "/pairings", `{"number":1,"tables":[[{"member":2},{"member":1}]]}`, 409},
		{post, "/withdraw-round", `{"number":1}`, 409},
	} {
		response := f.sendRequest("organiser", request.method, "/api/leagues/"+leagueID+request.suffix, request.body)
		f.assertResponse(response, request.expectedStatus, "")
		received.addEntry(fmt.Sprint(request.suffix, response.Header()), []byte(strings.ReplaceAll(response.Body.String(), leagueID, "ID")))
	}
}

// A judgement ends the secrets at the table. So only its response and the league's routes are compared, and it must be final.
func TestOrganiserCannotTellTwinGamesApartByALeagueOrAJudgement(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"SECRET-12 the prediction", "SECRET-13 a plan"} {
		twins := twinsBySecret[name]
		twins.roundCount = 0
		twins.afterScript = func(f *fixture, transcripts map[string]*transcript) {
			f.addModerator()
			leagueID, received := f.addGameToLeague(), new(transcript)
			transcripts["organiser"] = received
			f.probeLeagueRoutes(leagueID, received)
			response := f.postCommand("moderator", "judgement", `{"winners":["guild"],"reason":"time is up"}`)
			received.addEntry(fmt.Sprint("judgement", response.Code, response.Header()), response.Body.Bytes())
			f.assertResponse(f.sendRequest("moderator", post, f.tablePath+"/motions", `{"undo":1}`), 409, "over")
			f.probeLeagueRoutes(leagueID, received)
		}
		first, second := twins.recordTranscripts(t, slowClock, 0, nil)["organiser"], twins.recordTranscripts(t, slowClock, 1, nil)["organiser"]
		if difference := describeDifference(first, second); difference != "" || !strings.Contains(first, `"outcome":"judged"`) {
			t.Errorf("%s: expected equal transcripts with a judged outcome; the difference is %q", name, difference)
		}
	}
}
