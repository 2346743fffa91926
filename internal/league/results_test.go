package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arrakis/internal/store"
)

func TestEachKindOfWinHasItsPoints(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 3)
	paired := f.makeRound(MakeRound{}).Tables[0]
	for _, test := range []struct {
		reason      string
		winnerCount int
		expected    []int
	}{
		{"solo", 1, []int{6, 1, 1}},
		{"allied", 2, []int{4, 4, 1}},
		{"most-strongholds", 1, []int{6, 1, 1}},
		{"prediction", 1, []int{5, 1, 1}},
		{"guild", 2, []int{5, 5, 1}},
		{"judged", 1, []int{3, 1, 1}},
		{"judged", 0, []int{1, 1, 1}},
	} {
		f.storeResult(paired, test.reason, test.winnerCount, nil)
		points := f.getPoints()
		if actual := mapSlice(listMemberIDs(paired), func(id MemberID) int { return points[id] }); !slices.Equal(actual, test.expected) {
			t.Errorf("%+v: points are %v", test, actual)
		}
	}
}

func TestSubstitutedSeatScoresForTheMemberWhoFinishesIt(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 7)
	f.changeSettings(func(s *Settings) { s.Table.SeatCount, s.Remainder = 3, GiveByes })
	round := f.makeRound(MakeRound{})
	paired := round.Tables[0]
	replacedID, byeID, busyID := paired.Pairing[0].MemberID, round.Byes[0], round.Tables[1].Pairing[0].MemberID
	for name, test := range map[string]struct {
		winner                  store.SeatResult
		expectedByeMemberPoints int
	}{
		"member with a bye":       {store.SeatResult{ProfileID: string(f.profileIDs[byeID]), IsSubstituted: true}, 6},
		"member of another table": {store.SeatResult{ProfileID: string(f.profileIDs[busyID]), IsSubstituted: true}, 2},
		"guest during the game":   {store.SeatResult{Name: fmt.Sprint("Player ", replacedID), IsSubstituted: true}, 2},
		"guest from the start":    {store.SeatResult{Name: "Guest"}, 2},
		"bot":                     {store.SeatResult{IsBot: true}, 2},
		"autopilot":               {store.SeatResult{ProfileID: string(f.profileIDs[replacedID]), IsAbandoned: true}, 2},
	} {
		test.winner.HasWon = true
		f.storeResult(paired, "solo", 1, func(seats []store.SeatResult) { seats[0] = test.winner })
		points, players := f.getPoints(), f.getView(organiserID).Round.Tables[0].Players
		if points[replacedID] != 0 || points[busyID] != 0 || points[byeID] != test.expectedByeMemberPoints || players[3] != (PlayerView{MemberID: replacedID, IsAbsent: true}) {
			t.Errorf("%s: points are %v and players are %+v", name, points, players)
		}
	}
}

func TestGuestsScoreForTheRosterEntriesWithTheirNames(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 1)
	f.importRoster("Chani\nLiet\nJamis")
	const chaniID, lietID, jamisID = 3, 4, 5
	round := f.makeRound(MakeRound{})
	seats := round.Tables[0].Pairing
	for i := range seats {
		seats[i].MemberID = MemberID(2 + i)
	}
	f.execute(EditPairings{Number: 1, Tables: [][]Seat{seats}})
	f.storeResult(round.Tables[0], "solo", 0, func(seats []store.SeatResult) {
		seats[1].Name, seats[1].HasWon = "liet", true // took the first free seat, which was Chani's
		seats[2].Name, seats[2].IsSubstituted = "Chani", true
		seats[3].Name = "A nickname"
	})
	if points := f.getPoints(); points[lietID] != 6 || points[chaniID] != 1 || points[jamisID] != 1 {
		t.Errorf("points are %v, expected 6 for member %d and 1 for the others", points, lietID)
	}
}

func TestRemovedSubstituteKeepsTheResultAndCannotJoinAgain(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 2)
	paired := f.makeRound(MakeRound{}).Tables[0]
	lateID := f.addPlayer()
	f.storeResult(paired, "solo", 1, func(seats []store.SeatResult) {
		seats[0].ProfileID, seats[0].IsSubstituted = string(f.profileIDs[lateID]), true
	})
	f.execute(UpdateMember{MemberID: lateID, Status: Former})
	if actual := f.getPoints()[lateID]; actual != 6 {
		t.Errorf("points are %d, expected 6", actual)
	}
	f.assertError(f.sendAs(lateID, JoinLeague{Secret: f.secret}), "were removed")
}

func TestAmendmentNeedsAReasonAndCanBeUndone(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 2)
	paired := f.makeRound(MakeRound{}).Tables[0]
	ids := listMemberIDs(paired)
	f.storeResult(paired, "solo", 1, nil)
	amendment := EnterResult{RoundNumber: 1, TableNumber: 1, Result: newResult(JudgedWin, 1, ids[1], ids[0])}
	f.assertError(f.sendAs(organiserID, amendment), "reason")
	amendment.Reason = "An illegal {2} shipment"
	f.execute(amendment)
	log, err := f.GetLog(t.Context(), f.newQuery(2))
	expectedText := fmt.Sprintf("Round 1, table 1: from solo (won: Player %d; played: Player %d) to judged (won: Player %[2]d; played: Player %[1]d).", ids[0], ids[1])
	if err != nil || len(log) != 1 || log[0] != (LogLine{log[0].At, "Irulan", expectedText, amendment.Reason}) {
		t.Errorf("log is %+v, error is %v", log, err)
	}
	if points := f.getPoints(); points[ids[0]] != 1 || points[ids[1]] != 3 {
		t.Errorf("amended points are %v", points)
	}
	f.execute(EnterResult{RoundNumber: 1, TableNumber: 1, Reason: "It was legal"})
	if points := f.getPoints(); points[ids[0]] != 6 || points[ids[1]] != 1 {
		t.Errorf("restored points are %v", points)
	}
}

func TestCardboardGameIsAddedOnce(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 3)
	f.makeRound(MakeRound{IsCardboard: true})
	for expected, result := range map[string]*Result{
		"one winner":   newResult(SoloWin, 2, 2, 3),
		"two winners":  newResult(AlliedWin, 1, 2, 3),
		"listed twice": newResult(SoloWin, 1, 2, 2),
		"number 99":    newResult(SoloWin, 1, 2, 99),
		"outcome":      newResult("moral", 1, 2, 3),
	} {
		f.assertError(f.sendAs(organiserID, EnterResult{RoundNumber: 1, Result: result}), expected)
	}
	request := f.newRequest(organiserID)
	request.IdempotencyKey = "key"
	for range 2 {
		f.requireNoError(f.Execute(t.Context(), request, EnterResult{RoundNumber: 1, Result: newResult(SoloWin, 1, 2, 3)}))
	}
	file, err := f.ExportResults(t.Context(), f.newQuery(2), ',', "")
	f.requireNoError(err)
	expected := []string{`1,2,"Player 2","","solo","won",6,"organiser",""`, `1,2,"Player 3","","solo","played",1,"organiser",""`, ""}
	if actual := strings.Split(string(file), "\r\n")[1:]; !slices.Equal(actual, expected) {
		t.Errorf("exported rows are %q", actual)
	}
}

func TestTieBreaks(t *testing.T) {
	t.Parallel()
	// With one point for any game, members 1 to 4 have two points each, and 5 and 6 have one.
	results := []*Result{
		newResult(SoloWin, 1, 1, 2), newResult(AlliedWin, 2, 3, 4, 5), newResult(AlliedWin, 2, 2, 3, 4), newResult(Draw, 0, 1, 6), newResult(Void, 0, 5, 6),
	}
	round := Round{Tables: mapSlice(results, func(result *Result) Table { return Table{EnteredResult: result} })}
	for _, test := range []struct {
		tieBreaks []TieBreak
		expected  string // rank:member
	}{
		{nil, "1:1 1:2 1:3 1:4 5:5 5:6"},
		{[]TieBreak{MostWins}, "1:3 2:1 2:2 2:4 5:5 5:6"},
		{[]TieBreak{MostSoloWins}, "1:1 2:2 2:3 2:4 5:5 5:6"},
		{[]TieBreak{HeadToHead}, "1:1 1:3 3:2 4:4 5:5 5:6"},
		{[]TieBreak{MostWins, HeadToHead}, "1:3 2:1 3:2 4:4 5:5 5:6"},
		{[]TieBreak{Opponents}, "1:2 2:3 2:4 4:1 5:5 5:6"},
	} {
		season := Season{Rounds: []Round{round}, Scoring: Scoring{SoloWin: 1, AlliedWin: 1, Played: 1, TieBreaks: test.tieBreaks}}
		if actual := formatRanks(computeStandings(&season, nil, nil)); actual != test.expected {
			t.Errorf("%v: ranks are %s, expected %s", test.tieBreaks, actual, test.expected)
		}
	}
	season := Season{Rounds: []Round{round}, Scoring: Scoring{TieBreaks: []TieBreak{FewerGames}}}
	if actual := formatRanks(computeStandings(&season, nil, nil)); actual != "1:5 1:6 3:1 3:2 3:3 3:4" {
		t.Errorf("by fewer games, ranks are %s", actual)
	}
}

func formatRanks(standings []Standing) string {
	return strings.Join(mapSlice(standings, func(s Standing) string { return fmt.Sprint(s.Rank, ":", s.MemberID) }), " ")
}
