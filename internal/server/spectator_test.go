package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arrakis/dune/view"
	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

func TestPlayersCannotDetectTheSpectatorsChat(t *testing.T) {
	twins := twinGames{
		position: shipmentPosition, roundCount: 3,
		script: []string{`<fan POST spectator-messages {"name":"Fan","text":"psst"}|>`, harkonnenShipment, `<fan POST spectator-messages {"text":"again"}|>`},
	}
	first, second := twins.recordTranscripts(t, liveClock, 0, nil), twins.recordTranscripts(t, liveClock, 1, nil)
	for viewer, text := range first {
		if difference := describeDifference(text, second[viewer]); (difference != "") != (viewer == "spectator") {
			t.Errorf("only a spectator may tell the games apart, but for %s the difference is %q", viewer, difference)
		}
	}
}

func TestSpectatorsChatAndRulingsAreReadableAfterAJudgedResult(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.addModerator()
		f.postCommand("fan", "spectator-messages", `{"name":"Fan","text":"psst"}`)
		f.postCommand("moderator", "corrections", `{"kind":"storm","sector":7,"reason":"wrong dial"}`)
		f.postCommand("moderator", "judgement", `{"winners":["guild"],"reason":"time is up"}`)
		f.assertResponse(f.sendRequest("guild", get, f.tablePath+"/spectator-chat", nil), 200, `"text":"psst"`)
		f.assertResponse(f.sendRequest("guild", get, f.tablePath+"/replay", nil), 200, `"quote":"wrong dial"`)
		f.assertResponse(f.sendRequest("guild", get, f.tablePath+"/replay/1", nil), 200, `"storm":7`)
		archive, err := hub.ReadGameFile(f.sendRequest("guild", get, f.tablePath+"/export", nil).Body)
		f.requireNoError(err)
		if actual := string(storetest.ListEntries(archive)[archive.History.Len()-2].Events); !strings.Contains(actual, "wrong dial") {
			f.Errorf("exported events: actual %s, expected the correction", actual)
		}
	})
}

// playUntilTurn plays default moves until the game reaches turn.
func (f *fixture) playUntilTurn(turn int) {
	for f.loadGame().Turn < turn {
		f.playDefaultMove()
		f.advanceClock(time.Second)
	}
}

func TestCasterViewStaysWholeTurnsBehindEvenAfterAnUndo(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(table.Clock{Pace: table.LivePace}, "turn=2 phase=movement "+harkonnenAndGuild)
		f.editStoredState(func(state *table.State) { state.Settings.CasterDelayTurns = 1 })
		getLastCasterTurn := func() (lastTurn int) {
			for _, line := range decodeResponse[[]tableview.LogLine](f, f.sendRequest("caster", get, f.tablePath+"/caster", nil)) {
				lastTurn = max(lastTurn, line.Turn)
			}
			for step := range f.getTable("caster").MoveNumber + 1 {
				if response := f.sendRequest("caster", get, fmt.Sprint(f.tablePath, "/caster/", step), nil); response.Code == 200 {
					lastTurn = max(lastTurn, decodeResponse[struct{ *view.Board }](f, response).Turn)
				}
			}
			return lastTurn
		}
		assertLastCasterTurn := func(expected int) {
			f.Helper()
			if actual := getLastCasterTurn(); actual != expected {
				f.Errorf("last turn of the caster's view in turn %d: actual %d, expected %d", f.loadGame().Turn, actual, expected)
			}
		}
		f.playUntilTurn(3)
		assertLastCasterTurn(0)
		f.playUntilTurn(4)
		assertLastCasterTurn(2)
		f.assertResponse(f.sendRequest("caster", get, f.tablePath+"/caster/1", nil), 200, `"hand":["baliset"]`)
		f.assertResponse(f.sendRequest("guild", post, f.tablePath+"/motions", `{"undo":2}`), 409, "caster's view has shown")

		f.postCommand("guild", "motions", fmt.Sprintf(`{"undo":%d}`, f.getTable("guild").MoveNumber-2))
		f.postCommand("harkonnen", "ballots", table.CastBallot{VoteID: f.getTable("guild").Vote.ID, Yes: true})
		assertLastCasterTurn(0)
	})
}
