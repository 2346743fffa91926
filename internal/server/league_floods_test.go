package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arrakis/internal/league"
	"arrakis/internal/server"
	"arrakis/internal/store"
)

const (
	leagueLogLimit = 20_000 // in docs/clubs.md
	// leagueKeyLimit is the number of idempotency keys that a league keeps.
	leagueKeyLimit = 64
	// leagueHeadroom is the number of members, seasons or log entries that a league has left when a flood begins.
	// It is small, because each request decodes the whole league.
	leagueHeadroom = 2
	// unclaimedMemberID is the roster entry that openLeague adds.
	unclaimedMemberID league.MemberID = 2
)

func (f *floodFixture) postLeagueCommand(sender, route string, body any) {
	f.Helper()
	response := f.sendRequest(sender, post, f.leaguePath+"/"+route, body)
	if response.Code >= 300 {
		f.Fatalf("%s %s %v: %d %s", sender, route, body, response.Code, response.Body)
	}
}

func (f *floodFixture) loadLeague() (row store.League, state league.League) {
	row, err := f.store.Leagues().Load(f.Context(), strings.TrimPrefix(f.leaguePath, "/api/leagues/"), 0)
	f.requireNoError(err)
	f.requireNoError(json.Unmarshal(row.State, &state))
	return row, state
}

// editLeague changes the stored league and its current season. edit must not add or remove a profile.
func (f *floodFixture) editLeague(edit func(*league.League, *league.Season)) {
	row, state := f.loadLeague()
	var season league.Season
	f.requireNoError(json.Unmarshal(row.SeasonState, &season))
	edit(&state, &season)
	var err error
	row.SeasonNumber = len(state.SeasonNames)
	row.State, err = json.Marshal(state)
	f.requireNoError(err)
	row.SeasonState, err = json.Marshal(season)
	f.requireNoError(err)
	f.requireNoError(f.store.Leagues().Commit(f.Context(), row, nil, nil))
}

// openLeague founds a league with the host, one roster entry, an invitation and a full list of idempotency keys.
func openLeague(f *floodFixture) {
	f.leaguePath = f.foundLeague(hostName)
	f.secret = decodeResponse[server.SecretResponse](f.fixture, f.sendRequest(hostName, post, f.leaguePath+"/invitation", nil)).Secret
	f.postLeagueCommand(hostName, "roster", "Eve")
	f.editLeague(func(state *league.League, _ *league.Season) {
		state.RecentRequests = slices.Repeat([]store.TokenHash{store.HashToken("key")}, leagueKeyLimit)
	})
}

// openFullLeague leaves room for leagueHeadroom members.
func openFullLeague(f *floodFixture) {
	openLeague(f)
	f.editLeague(func(state *league.League, _ *league.Season) {
		for len(state.Members) < league.MaxMembers-leagueHeadroom {
			state.LastMemberID++
			state.Members = append(state.Members, league.Member{ID: state.LastMemberID, Name: fmt.Sprint(state.LastMemberID), Status: league.Active})
		}
	})
}

// newLogFlood returns a flood of requests that each add to a log with room for leagueHeadroom entries, in a season with one round.
func newLogFlood(prepareRequest requestPreparer) flood {
	return flood{requestCount: 2 * leagueHeadroom, expectedCount: leagueHeadroom, prepareRequest: prepareRequest, setUp: func(f *floodFixture) {
		openLeague(f)
		f.postLeagueCommand(hostName, "rounds", league.MakeRound{Number: 1, IsCardboard: true})
		f.editLeague(func(_ *league.League, season *league.Season) {
			season.Log = make([]league.LogEntry, leagueLogLimit-leagueHeadroom)
		})
	}}
}

// newRoundFlood returns a flood that the rate limit on rounds bounds. The league itself has taken one token.
func newRoundFlood(prepareRequest requestPreparer) flood {
	return flood{setUp: openLeague, selectRate: selectLeagueRate, expectedCount: reducedBurst - 1, prepareRequest: prepareRequest}
}

func selectLeagueRate(limits *server.Limits) *server.Rate { return &limits.LeagueRounds }

// newJoinFlood returns a flood in which requestCount profiles join, or claim memberID if that is not 0.
func newJoinFlood(setUp func(*floodFixture), memberID league.MemberID, requestCount, expectedCount int) flood {
	return flood{
		requestCount: requestCount, expectedCount: expectedCount,
		setUp: func(f *floodFixture) {
			setUp(f)
			f.createGuestProfiles(requestCount)
		},
		prepareRequest: func(f *floodFixture, index int) (string, any) {
			return formatGuest(index), league.JoinLeague{Secret: f.secret, MemberID: memberID}
		},
	}
}

var leagueFloods = map[string]flood{
	"/api/leagues": {setUp: createHostProfile, selectRate: selectLeagueRate, expectedCount: reducedBurst, prepareRequest: repeatBody(hostName, `{"name":"Landsraad"}`)},
	"/api/leagues/{id}/delete": {setUp: createHostProfile, expectedCount: allRequests, prepareRequest: func(f *floodFixture, _ int) (string, any) {
		f.leaguePath = "/api/leagues/" + decodeResponse[server.LeagueIDResponse](f.fixture, f.sendRequest(hostName, post, "/api/leagues", `{"name":"Landsraad"}`)).ID
		return hostName, league.DeleteLeague{Name: "Landsraad"}
	}},
	"/api/leagues/{id}/invitation":        newRepeatedFlood(openLeague, nil),
	"/api/leagues/{id}/revoke-invitation": newRepeatedFlood(openLeague, `{}`),
	"/api/leagues/{id}/join":              newJoinFlood(openFullLeague, 0, 2*leagueHeadroom, leagueHeadroom),
	"/api/leagues/{id}/join with claims":  newJoinFlood(openLeague, unclaimedMemberID, 5+maxMeasuredCount, 5),
	"/api/leagues/{id}/claims": {
		setUp: func(f *floodFixture) {
			openLeague(f)
			f.createProfile("claimant")
		},
		expectedCount: allRequests,
		prepareRequest: func(f *floodFixture, _ int) (string, any) {
			f.postLeagueCommand("claimant", "join", league.JoinLeague{Secret: f.secret, MemberID: unclaimedMemberID})
			_, state := f.loadLeague()
			return hostName, league.AnswerClaims{ClaimIDs: []string{state.Claims[0].ID}}
		},
	},
	"/api/leagues/{id}/roster": {setUp: openFullLeague, requestCount: 2 * leagueHeadroom, expectedCount: leagueHeadroom, prepareRequest: numberBody(hostName, "Eve %d")},
	"/api/leagues/{id}/members": {setUp: openLeague, expectedCount: allRequests, prepareRequest: func(f *floodFixture, index int) (string, any) {
		f.postLeagueCommand(hostName, "roster", "Eve "+strconv.Itoa(index))
		_, state := f.loadLeague()
		return hostName, league.UpdateMember{MemberID: state.LastMemberID, Status: league.Former}
	}},
	"/api/leagues/{id}/seasons": {
		setUp: func(f *floodFixture) {
			openLeague(f)
			f.editLeague(func(state *league.League, _ *league.Season) {
				state.SeasonNames = make([]string, league.MaxSeasons-leagueHeadroom)
			})
		},
		expectedCount: leagueHeadroom,
		prepareRequest: func(f *floodFixture, _ int) (string, any) {
			_, state := f.loadLeague()
			return hostName, league.StartSeason{Number: len(state.SeasonNames) + 1}
		},
	},
	"/api/leagues/{id}/settings": newLogFlood(func(f *floodFixture, index int) (string, any) {
		_, state := f.loadLeague()
		state.Settings.Scoring.SoloWin += index + 1
		return hostName, league.ChangeSettings{Settings: state.Settings}
	}),
	"/api/leagues/{id}/results": newLogFlood(repeatBody(hostName, `{"round":1,"result":{"outcome":"void","seats":[{"member":1,"faction":"guild"},{"member":2,"faction":"emperor"}]}}`)),
	"/api/leagues/{id}/rounds": newRoundFlood(func(_ *floodFixture, index int) (string, any) {
		return hostName, league.MakeRound{Number: min(index+1, reducedBurst)}
	}),
	"/api/leagues/{id}/publish-round": newRoundFlood(func(f *floodFixture, index int) (string, any) {
		f.sendRequest(hostName, post, f.leaguePath+"/rounds", league.MakeRound{Number: index + 1, IsDraft: true})
		return hostName, league.PublishRound{Number: index + 1}
	}),
	"/api/leagues/{id}/withdraw-round": newRoundFlood(func(f *floodFixture, _ int) (string, any) {
		f.sendRequest(hostName, post, f.leaguePath+"/rounds", league.MakeRound{Number: 1})
		return hostName, league.WithdrawRound{Number: 1}
	}),
	"/api/leagues/{id}/pairings": {
		setUp: func(f *floodFixture) {
			openLeague(f)
			f.postLeagueCommand(hostName, "rounds", league.MakeRound{Number: 1})
		},
		selectRate: selectLeagueRate, expectedCount: reducedBurst - 2, // the league and the round have taken one token each
		prepareRequest: func(f *floodFixture, _ int) (string, any) {
			row, _ := f.loadLeague()
			var season league.Season
			f.requireNoError(json.Unmarshal(row.SeasonState, &season))
			return hostName, league.EditPairings{Number: 1, Revision: season.Rounds[0].Revision, Tables: [][]league.Seat{{{MemberID: 1}, {MemberID: unclaimedMemberID}}}}
		},
	},
}
