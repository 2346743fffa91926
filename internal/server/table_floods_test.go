package server_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

const (
	historyLimit = 20_000 // in docs/hosting.md
	// tableHeadroom is the number of chat lines and history entries that a table has left when a flood begins.
	tableHeadroom = 10
	moderatorName = "moderator"
	offerBody     = `{"seller":"harkonnen","buyer":"emperor","price":1,"text":"x"}`
	judgementBody = `{"winners":["guild"],"reason":"x"}`
	// departureRequestCount is enough to fill a table's list of departed players.
	departureRequestCount = 40
)

// fillTable leaves tableHeadroom chat lines and, in a game, as many history entries.
func fillTable(f *floodFixture) {
	row := f.loadRow()
	row.MessageCount = table.MaxMessagesPerTable - tableHeadroom
	if row.Status != store.Lobby {
		row.EntryCount = historyLimit - tableHeadroom
	}
	_, err := f.store.Commit(f.Context(), store.Change{Game: row})
	f.requireNoError(err)
	f.advanceClock(10 * time.Second) // the hub compares its cache with the store
}

func openFullLobby(f *floodFixture) {
	f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f.fixture, f.sendRequest(hostName, post, "/api/tables", table.CreateTable{Name: hostName})).ID
	fillTable(f)
}

func openFullModeratedLobby(f *floodFixture) {
	f.createScheduledTable("Club night", time.Time{})
	fillTable(f)
}

func startModeratedGame(f *floodFixture) {
	f.startGame(slowClock, strings.Replace(shipmentPosition, "spice=10", "spice=99", 1))
	f.addModerator()
}

func startFullGame(f *floodFixture) {
	startModeratedGame(f)
	fillTable(f)
}

func startGameWithBotAlly(f *floodFixture) {
	f.startGame(slowClock, "phase=movement harkonnen={spice=9 ally=fremen} emperor={} guild={} fremen={}", catalog.Fremen)
}

func finishGame(f *floodFixture) {
	startModeratedGame(f)
	f.postCommand(moderatorName, "judgement", judgementBody)
}

func createClosedTables(f *floodFixture) {
	request := hub.Request{Credential: store.HashToken(strings.TrimPrefix(formatCookie(hostName), "arrakis="))}
	for range 2 * reducedBurst {
		id, err := f.hub.CreateTable(f.Context(), request, table.CreateTable{Name: "Eve"})
		f.requireNoError(err)
		f.requireNoError(f.hub.ExecuteOperation(f.Context(), id, table.CloseTable{}))
		f.tablePaths = append(f.tablePaths, "/api/tables/"+id)
	}
}

// joinWithNewCookie replaces the previous guest with one that has a new cookie.
func joinWithNewCookie(f *floodFixture, index int) string {
	f.sendRequest(formatGuest(index-1), post, f.tablePath+"/leave", `{}`)
	f.postCommand(formatGuest(index), "join", table.JoinTable{Name: "Eve"})
	return formatGuest(index)
}

func (f *floodFixture) loadFirstSignUpID() int {
	var state table.State
	f.requireNoError(json.Unmarshal(f.loadRow().TableState, &state))
	return state.SignUps[0].ID
}

// startHoliday ends the host's holiday a second after its start, at the route path, and returns the request for another.
func startHoliday(f *floodFixture, path string) (sender string, body any) {
	f.advanceClock(time.Second)
	f.sendRequest(hostName, post, path, `{}`)
	f.advanceClock(time.Second) // contiguous holidays would merge
	now := time.Now().UTC()
	return hostName, fmt.Sprintf(`{"holiday":{"from":%q,"until":%q}}`, now.Format(time.RFC3339), now.Add(time.Hour).Format(time.RFC3339))
}

const (
	holidayDayLimit = 30
	discordFormat   = `{"discord_id":"123456789012345%03d"}`
	pushFormat      = `{"subscription":{"endpoint":"https://push.example/%03d","p256dh":"k","auth":"a"}}`
)

func selectNewTableRate(limits *server.Limits) *server.Rate { return &limits.NewTables }

var newTableFloods = map[string]flood{
	"/api/tables": {selectRate: selectNewTableRate, expectedCount: reducedBurst, prepareRequest: numberGuestBody(`{"name":%q}`)},
	"rematch": {
		setUp: createClosedTables, selectRate: selectNewTableRate, requestCount: 2 * reducedBurst, expectedCount: reducedBurst,
		prepareRequest: func(f *floodFixture, index int) (string, any) {
			f.tablePath = f.tablePaths[index]
			return hostName, nil
		},
	},
	"play-from": {setUp: finishGame, selectRate: selectNewTableRate, expectedCount: reducedBurst - 1, prepareRequest: repeatBody(hostName, hub.ReplayTableRequest{HostName: "Eve"})},
	"/api/positions/tables": {
		selectRate: selectNewTableRate, expectedCount: reducedBurst,
		prepareRequest: repeatBody(hostName, server.PositionTableRequest{HostName: "Eve", Scenario: formatLastTurnScenario(listedSecrets)}),
	},
	"/api/uploads": {
		setUp: finishGame, selectRate: func(limits *server.Limits) *server.Rate { return &limits.Uploads }, requestCount: 2 * reducedBurst, expectedCount: reducedBurst,
		prepareRequest: func(f *floodFixture, _ int) (string, any) {
			return hostName, f.sendRequest("", get, f.tablePath+"/export", nil).Body.String()
		},
	},
}

var lobbyFloods = map[string]flood{
	"reports": {
		setUp: openFullLobby, selectRate: func(limits *server.Limits) *server.Rate { return &limits.Reports }, expectedCount: reducedBurst,
		prepareRequest: func(f *floodFixture, index int) (string, any) {
			if index > 2*reducedBurst {
				return formatGuest(2 * reducedBurst), table.ReportProblem{Text: "Odd"}
			}
			return joinWithNewCookie(f, index), table.ReportProblem{Text: "Odd"}
		},
	},
	"join": {setUp: openFullLobby, expectedCount: 5, prepareRequest: numberGuestBody(`{"name":%q}`)},
	"leave": {setUp: openFullLobby, requestCount: departureRequestCount, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		return joinWithNewCookie(f, index), `{}`
	}},
	"host": {setUp: openFullLobby, requestCount: departureRequestCount, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		return joinWithNewCookie(f, index), table.ReplaceHost{Action: "request"}
	}},
	"settings": {setUp: openFullLobby, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		settings := f.getTable("").Settings
		settings.Name = strconv.Itoa(index)
		return hostName, settings
	}},
	"bots":  newRepeatedFlood(openFullLobby, `{"level":"easy"}`),
	"pick":  newRepeatedFlood(openFullLobby, `{"faction":"guild"}`),
	"ready": {setUp: openFullLobby, expectedCount: allRequests, prepareRequest: toggleBody(hostName, `{"ready":%t}`)},
	"start": {setUp: openFullLobby, expectedCount: 1, prepareRequest: repeatBody(hostName, nil)},
	"claim": {setUp: openFullLobby, expectedCount: 7, prepareRequest: func(f *floodFixture, index int) (string, any) {
		link := decodeResponse[server.SecretResponse](f.fixture, f.postCommand(hostName, "links", table.SecretRequest{Kind: "recovery"}))
		return formatGuest(index), table.ClaimSeat{Secret: link.Secret}
	}},
	"links":           newRepeatedFlood(openFullLobby, `{"kind":"token"}`),
	"sign-out-others": newRepeatedFlood(openFullLobby, nil),
	"push":            {setUp: openFullLobby, expectedCount: allRequests, prepareRequest: numberBody(hostName, pushFormat)},
	"trade": {setUp: openFullLobby, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		factions := []catalog.Faction{catalog.Guild, catalog.Emperor}
		hostFaction, partnerFaction := factions[index%2], factions[1-index%2]
		if index == 0 {
			f.postCommand("partner", "join", table.JoinTable{Name: "Eve"})
			f.postCommand(hostName, "pick", table.PickFaction{Faction: hostFaction})
			f.postCommand("partner", "pick", table.PickFaction{Faction: partnerFaction})
		}
		f.postCommand("partner", "trade", table.TradeFaction{Faction: hostFaction})
		return hostName, table.TradeFaction{Faction: partnerFaction}
	}},
	"schedule": {setUp: openFullLobby, expectedCount: allRequests, prepareRequest: numberBody(hostName, `{"starts":"2000-01-01T00:30:%02dZ"}`)},
	"sign-ups": {
		setUp: openFullLobby, requestCount: table.MaxSignUps + maxMeasuredCount, expectedCount: table.MaxSignUps,
		prepareRequest: numberGuestBody(`{"answer":"maybe","name":%q}`),
	},
	"remove-sign-up": {setUp: openFullLobby, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		f.postCommand(formatGuest(index), "sign-ups", table.SendSignUp{Answer: table.AnswerMaybe, Name: "Eve"})
		return hostName, table.RemoveSignUp{SignUpID: f.loadFirstSignUpID()}
	}},
	"seat-order": {setUp: openFullModeratedLobby, expectedCount: allRequests, prepareRequest: repeatBody(moderatorName, `{"order":[1,0,2,3,4,5]}`)},
	"assignments": {
		setUp: func(f *floodFixture) {
			openFullModeratedLobby(f)
			for index := range table.DefaultSettings().SeatCount + 1 {
				f.postCommand(formatGuest(index), "sign-ups", table.SendSignUp{Answer: table.AnswerYes, Name: formatGuest(index)})
			}
		},
		expectedCount: allRequests,
		prepareRequest: func(f *floodFixture, _ int) (string, any) {
			return moderatorName, table.AssignPlayer{SignUpID: f.loadFirstSignUpID()}
		},
	},
}

// newSpectatorFlood returns a flood of messages from new spectators, after fillChat has left room for tableHeadroom of them.
func newSpectatorFlood(fillChat func(*table.SpectatorChat)) flood {
	return flood{expectedCount: tableHeadroom, prepareRequest: numberGuestBody(`{"text":"x","name":%q}`), setUp: func(f *floodFixture) {
		startModeratedGame(f)
		f.editStoredState(func(state *table.State) { fillChat(&state.SpectatorChat) })
	}}
}

var gameFloods = map[string]flood{
	"chat":  {setUp: startFullGame, expectedCount: tableHeadroom, prepareRequest: repeatBody(hostName, `{"text":"x"}`)},
	"moves": {setUp: startFullGame, expectedCount: tableHeadroom, prepareRequest: repeatBody(hostName, `{"move":{"do":"bribe","target":"guild","amount":1}}`)},
	"orders": {
		setUp: startFullGame, requestCount: 40 + maxMeasuredCount, expectedCount: 40,
		prepareRequest: repeatBody("emperor", `{"kind":"react","move":{"do":"karama","use":"cancel"}}`),
	},
	"cancel-order": newRepeatedFlood(startFullGame, `{"id":1}`),
	"hold":         newRepeatedFlood(startFullGame, `{"action":"release"}`),
	"always-ask":   {setUp: startFullGame, expectedCount: allRequests, prepareRequest: toggleBody(hostName, `{"on":%t}`)},
	"pause":        {setUp: startFullGame, expectedCount: allRequests, prepareRequest: toggleBody(hostName, `{"on":%t}`)},
	"autopilot":    newRepeatedFlood(startFullGame, `{}`),
	"motions":      {setUp: startFullGame, expectedCount: 1, prepareRequest: repeatBody(hostName, `{"clock":{"pace":"live"}}`)},
	"ballots": {setUp: startFullGame, expectedCount: allRequests, prepareRequest: func(f *floodFixture, _ int) (string, any) {
		f.postCommand("guild", "motions", `{"clock":{"pace":"live"}}`)
		return hostName, table.CastBallot{VoteID: f.getTable("").Vote.ID}
	}},
	"ally-requests": {setUp: startGameWithBotAlly, requestCount: 30 + maxMeasuredCount, expectedCount: 30, prepareRequest: repeatBody(hostName, `{"kind":"report"}`)},
	"offers":        {setUp: startFullGame, expectedCount: 10, prepareRequest: repeatBody(hostName, offerBody)},
	"replies": {setUp: startFullGame, expectedCount: anyCount, prepareRequest: func(f *floodFixture, _ int) (string, any) {
		f.sendRequest(hostName, post, f.tablePath+"/offers", offerBody)
		for _, offer := range f.getTable("emperor").You.Offers {
			return "emperor", table.AnswerOffer{OfferID: offer.ID}
		}
		return "emperor", `{}`
	}},
	"availability": {setUp: startFullGame, requestCount: holidayDayLimit + 2*maxMeasuredCount, expectedCount: holidayDayLimit, prepareRequest: func(f *floodFixture, _ int) (string, any) {
		return startHoliday(f, f.tablePath+"/availability")
	}},
	"notepad": {setUp: startFullGame, expectedCount: allRequests, prepareRequest: numberBody(hostName, `{"text":"Note number %03d"}`)},
	"nudge":   {setUp: startFullGame, expectedCount: 1, prepareRequest: repeatBody("guild", `{"seat":0}`)},
	"discord": {setUp: startFullGame, expectedCount: allRequests, prepareRequest: numberBody(hostName, discordFormat)},
	"webhook": {setUp: startFullGame, requestCount: 20 + maxMeasuredCount, expectedCount: 20, prepareRequest: numberBody(hostName, `{"url":"https://chat.example/%03d"}`)},
	"time":    {setUp: startFullGame, expectedCount: allRequests, prepareRequest: repeatBody(moderatorName, `{"seconds":60}`)},
	"corrections": {
		setUp: startFullGame, expectedCount: tableHeadroom,
		prepareRequest: repeatBody(moderatorName, `{"kind":"spice","faction":"emperor","amount":1,"reason":"x"}`),
	},
	"judgement":          {setUp: startModeratedGame, expectedCount: 1, prepareRequest: repeatBody(moderatorName, judgementBody)},
	"mute-spectators":    {setUp: startFullGame, expectedCount: allRequests, prepareRequest: toggleBody(moderatorName, `{"on":%t}`)},
	"spectator-messages": newSpectatorFlood(func(chat *table.SpectatorChat) { chat.QuotaUsed = table.MaxSpectatorMessages - tableHeadroom }),
	"spectator-messages up to the limit on authors": newSpectatorFlood(func(chat *table.SpectatorChat) {
		for index := range table.MaxSpectatorAuthors - tableHeadroom {
			chat.Authors = append(chat.Authors, table.SpectatorAuthor{Name: strconv.Itoa(index)})
		}
	}),
	"request-review": newRepeatedFlood(finishGame, nil),
}
