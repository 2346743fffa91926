package server_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"arrakis/internal/server"
	"arrakis/internal/table"
)

func (f *fixture) createScheduledTable(name string, startsAt time.Time) {
	settings := table.DefaultSettings()
	settings.Name = name
	response := f.sendRequest("moderator", post, "/api/tables", table.CreateTable{Name: "Mod", Settings: &settings, IsModerated: true, StartsAt: startsAt})
	f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f, response).ID
}

func TestCalendarFileEscapesAndFoldsTheTableName(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		worms := strings.Repeat("🪱", 30)
		f.createScheduledTable(`a;b,c\n`+worms, time.Date(2000, 6, 1, 20, 30, 0, 0, time.FixedZone("", 2*60*60)))
		file := f.sendRequest("", get, f.tablePath+"/calendar", nil).Body.String()
		for line := range strings.SplitSeq(file, "\r\n") {
			if len(line) > 75 || !utf8.ValidString(line) || strings.Contains(line, "\n") {
				f.Errorf("line %q is over 75 bytes, splits a character or has a bare line feed", line)
			}
		}
		unfolded := strings.ReplaceAll(file, "\r\n ", "")
		for _, expected := range []string{`SUMMARY:Dune: a\;b\,c\\n` + worms, "DTSTART:20000601T183000Z", "SEQUENCE:1", "URL:http://arrakis.test/t/"} {
			if !strings.Contains(unfolded, "\r\n"+expected) {
				f.Errorf("file: actual %q, expected a line with %q", unfolded, expected)
			}
		}
	})
}

func TestScheduledLobbyIsListedAndNotDeletedAsIdleBeforeItsStart(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createScheduledTable("Club night", time.Now().Add(10*time.Minute))
		f.postCommand("ann", "sign-ups", `{"answer":"maybe","name":"Ann"}`)
		for _, viewer := range []string{"moderator", "ann"} {
			f.assertResponse(f.sendRequest(viewer, get, "/api/tables", nil), 200, `"starts":"2000-01-01T00:10:00Z"`)
		}
		for _, expected := range []int{0, 0, 1} { // after 5 minutes, at the start time, and 5 minutes later
			f.advanceClock(5 * time.Minute)
			actual, err := f.store.DeleteIdleLobbies(f.Context(), time.Minute)
			f.requireNoError(err)
			if actual != expected {
				f.Errorf("deleted lobbies at %s: actual %d, expected %d", time.Now(), actual, expected)
			}
		}
	})
}
