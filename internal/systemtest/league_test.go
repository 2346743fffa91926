package systemtest

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arrakis/dune/enum"
	"arrakis/internal/league"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

// A remoteLeague is a league that the test runs through the HTTP API.
type remoteLeague struct {
	*retryingClient
	path   string
	tokens []string // of the members 1, 2, ...; the first is the organiser
	games  []*remoteGame
}

// foundLeague makes a league of memberCount profiles, whose tables have seatCount seats and are filled with bots.
func (c *retryingClient) foundLeague(memberCount, seatCount int) *remoteLeague {
	l := &remoteLeague{retryingClient: c, path: "/api/leagues", tokens: c.createProfiles(memberCount)}
	var response struct{ ID, Secret string }
	l.send(1, "", league.CreateLeague{Name: "League"}, &response)
	l.path += "/" + response.ID
	l.send(1, "/invitation", struct{}{}, &response)
	for id := league.MemberID(2); int(id) <= memberCount; id++ {
		l.send(id, "/join", league.JoinLeague{Secret: response.Secret, Name: fmt.Sprint("Member ", id)}, nil)
	}
	settings := l.getView().Settings
	settings.Table, settings.Remainder = newFastSettings(seatCount), league.FillWithBots
	// With equal points for every win, the expected standings follow from the winners alone.
	settings.Scoring = league.Scoring{SoloWin: winPoints, AlliedWin: winPoints, SpecialWin: winPoints, JudgedWin: winPoints, Played: 1}
	l.send(1, "/settings", league.ChangeSettings{Settings: settings}, nil)
	return l
}

const winPoints = 10

func (l *remoteLeague) send(id league.MemberID, route string, body, target any) {
	mustSucceed(l.sendWithRetry(apiRequest{token: l.tokens[id-1], path: l.path + route, body: body}, target))
}

func (l *remoteLeague) getView() (view league.View) {
	l.send(1, "", nil, &view)
	return view
}

// makeRound makes the next round, and returns its tables with the tokens of their members.
func (l *remoteLeague) makeRound() (games []*remoteGame) {
	l.send(1, "/rounds", league.MakeRound{Number: l.getView().RoundCount + 1}, nil)
	for _, paired := range l.getView().Round.Tables {
		g := &remoteGame{retryingClient: l.retryingClient, id: paired.GameID, actProbability: 0.5}
		for _, seat := range paired.Pairing {
			if seat.MemberID != 0 {
				g.tokens = append(g.tokens, l.tokens[seat.MemberID-1])
			}
		}
		games = append(games, g)
	}
	l.games = append(l.games, games...)
	return games
}

// startRound starts the next round of a league that has one table of two members.
func (l *remoteLeague) startRound() *remoteGame {
	g := l.makeRound()[0]
	mustSucceed(g.postCommand(1, "ready", table.SetReady{Ready: true}))
	mustSucceed(g.postCommand(0, "start", struct{}{}))
	return g
}

// verifyStandings checks that each of the league's games, which are all finished, counts once with the winners that its table shows.
func (l *remoteLeague) verifyStandings(t *testing.T) {
	t.Helper()
	expected, actual := map[league.MemberID]int{}, map[league.MemberID]int{}
	for _, g := range l.games {
		for seat, token := range g.tokens {
			var update struct {
				Table struct{ You struct{ Faction string } }
				Game  struct{ Winners []string }
			}
			mustSucceed(g.sendWithRetry(g.newRequest(seat, "", nil), &update))
			id := league.MemberID(slices.Index(l.tokens, token) + 1)
			expected[id]++
			if slices.Contains(update.Game.Winners, update.Table.You.Faction) {
				expected[id] += winPoints - 1
			}
		}
	}
	for _, standing := range l.getView().Standings {
		actual[standing.MemberID] = standing.Points
	}
	if diff := cmp.Diff(expected, actual); diff != "" || len(expected) == 0 {
		t.Errorf("points after %d games (-expected +actual):\n%s", len(l.games), diff)
	}
}

func TestGamesThatEndAtOnceOnTwoNodesGiveTheRightStandings(t *testing.T) {
	t.Parallel()
	source := storetest.NewPostgresURL(t)
	nodes := startCluster(t, source, 2)
	l := newClient(nodes...).foundLeague(17, 2)
	l.send(1, "/members", league.UpdateMember{MemberID: 1, Status: league.SittingOut}, nil)
	for range 3 {
		games := l.makeRound()
		var judgements sync.WaitGroup
		allStarted := make(chan struct{})
		for i, paired := range l.getView().Round.Tables {
			request := apiRequest{token: l.tokens[0], path: "/api/tables/" + games[i].id + "/start", body: struct{}{}}
			mustSucceed(l.sendWithRetry(request, nil))
			request.path, request.idempotencyKey = "/api/tables/"+games[i].id+"/judgement", "judgement"
			request.body = table.JudgeGame{Winners: enum.SetOf(paired.Pairing[i%2].Faction), Reason: "Time is up"}
			for _, node := range nodes { // each node gets the request, as after a lost response
				judgements.Go(func() {
					<-allStarted
					if err := node.sendOnce(request, nil); err != nil {
						t.Error(err)
					}
				})
			}
		}
		close(allStarted)
		judgements.Wait()
		l.verifyStandings(t)
	}
	runArrakis(t, "verify", "--db", source)
}
