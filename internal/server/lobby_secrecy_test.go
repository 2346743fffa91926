package server_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// createLobby creates a table of "host" whose ID and invitation code are the same in every run.
func (f *fixture) createLobby(settings table.Settings) {
	created := f.sendRequest("host", post, "/api/tables", table.CreateTable{Name: "Ann", Settings: &settings}, "Idempotency-Key", "1")
	f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f, created).ID
	row := f.loadRow()
	row.Code = "FIXED"
	_, err := f.store.Commit(f.Context(), store.Change{Game: row})
	f.requireNoError(err)
}

// recordHostReplacement returns the transcripts of a spectator and of a guest who replaces the host of a lobby.
// If hasSecrets is true, the old host has a recovery link, a second device and a push subscription.
func recordHostReplacement(t *testing.T, hasSecrets bool) map[string]string {
	texts := map[string]string{}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createLobby(table.DefaultSettings())
		f.postCommand("candidate", "join", table.JoinTable{Name: "Ben"})
		f.postCommand("guest", "join", table.JoinTable{Name: "Cy"})

		transcripts := map[string]*transcript{"candidate": f.recordUpdates("candidate"), "spectator": f.recordUpdates("spectator")}
		if hasSecrets {
			secret := decodeResponse[server.SecretResponse](f, f.postCommand("host", "links", table.SecretRequest{Kind: "recovery"})).Secret
			f.postCommand("second-device", "claim", table.ClaimSeat{Secret: secret})
			f.postCommand("host", "push", table.SetPushSubscription{Subscription: &table.PushSubscription{Endpoint: "https://push.test/host"}})
		}
		for _, request := range []struct{ sender, action string }{
			{"candidate", "request"}, {"host", "refuse"}, {"candidate", "request"}, {"host", "accept"},
			{"guest", "request"}, {"candidate", "accept"}, {"candidate", "request"},
		} {
			f.postCommand(request.sender, "host", table.ReplaceHost{Action: request.action})
			f.advanceClock(roundDuration)
		}
		f.advanceClock(5 * time.Minute) // the last request succeeds by timeout
		for viewer, received := range transcripts {
			f.probeRoutes(viewer, received)
			texts[viewer] = received.String()
		}
	})
	return texts
}

func TestReplacingTheHostRevealsNoSecret(t *testing.T) {
	withoutSecrets := recordHostReplacement(t, false)
	for viewer, actual := range recordHostReplacement(t, true) {
		if count := strings.Count(actual, "Ben is the host now."); count != 4 {
			t.Errorf("%s received %d announcements that Ben is the host, expected 2 in whole views and 2 in edits", viewer, count)
		}
		if difference := describeDifference(withoutSecrets[viewer], actual); difference != "" {
			t.Errorf("%s can tell the lobbies apart:\n%s", viewer, difference)
		}
	}
}

// recordIntrigue returns the transcripts of a spectator and of a guest, who has yet to choose, while the host chooses.
// The host is dealt hostChoice and hostReject, and a bot has sealed botChoice.
func recordIntrigue(t *testing.T, hostChoice, hostReject, botChoice catalog.Faction) map[string]string {
	texts := map[string]string{}
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		settings := table.DefaultSettings()
		settings.SeatCount, settings.FactionAssignment = 3, table.AssignByIntrigue
		settings.AllowedFactions = enum.SetBelow(catalog.NumFactions)
		f.createLobby(settings)
		f.postCommand("guest", "join", table.JoinTable{Name: "Ben"})
		f.postCommand("guest", "ready", table.SetReady{Ready: true})
		f.postCommand("host", "start", nil)

		row := f.loadRow()
		var state table.State
		f.requireNoError(json.Unmarshal(row.TableState, &state))
		state.Seats[0].IntrigueFactions = hostChoice.Set().With(hostReject)
		state.Seats[1].IntrigueFactions = catalog.Fremen.Set().With(catalog.Guild)
		state.Seats[2].IntrigueFactions = botChoice.Set()
		var err error
		row.TableState, err = json.Marshal(state)
		f.requireNoError(err)
		_, err = f.store.Commit(f.Context(), store.Change{Game: row})
		f.requireNoError(err)
		f.advanceClock(roundDuration)

		transcripts := map[string]*transcript{"guest": f.recordUpdates("guest"), "spectator": f.recordUpdates("spectator")}
		f.postCommand("host", "pick", table.PickFaction{Faction: hostChoice})
		f.advanceClock(roundDuration)
		for viewer, received := range transcripts {
			for _, route := range []string{"pick", "trade"} {
				received.addEntry(route, f.sendRequest(viewer, post, f.tablePath+"/"+route, `{"faction":"atreides"}`).Body.Bytes())
			}
			f.probeRoutes(viewer, received)
			texts[viewer] = received.String()
		}
	})
	return texts
}

func TestIntrigueRevealsNoDealtOrSealedFaction(t *testing.T) { // HOUSE-43
	first := recordIntrigue(t, catalog.Atreides, catalog.Emperor, catalog.Ecaz)
	if !strings.Contains(first["guest"], `"intrigue":["fremen","guild"]`) {
		t.Error("the guest does not see its own factions")
	}
	for viewer, actual := range recordIntrigue(t, catalog.Richese, catalog.Ixians, catalog.Harkonnen) {
		if difference := describeDifference(first[viewer], actual); difference != "" {
			t.Errorf("%s can tell the lobbies apart:\n%s", viewer, difference)
		}
	}
}
