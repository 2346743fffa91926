package league

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestRemainderDecidesTheTableSizes(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 14)
	for remainder, expected := range map[string]string{SmallerTables: "[5 5 4] 0", FillWithBots: "[6 6 6] 0", GiveByes: "[6 6] 2"} {
		f.changeSettings(func(s *Settings) { s.Remainder = remainder })
		round := f.makeRound(MakeRound{})
		if actual := fmt.Sprint(mapSlice(round.Tables, func(paired TableView) int { return len(paired.Pairing) }), len(round.Byes)); actual != expected {
			t.Errorf("%s: sizes and byes are %s, expected %s", remainder, actual, expected)
		}
		for _, paired := range round.Tables {
			if id := paired.Pairing[0].MemberID; !f.hasSeat(id, paired.GameID) || !slices.ContainsFunc(f.getView(id).OwnTables, func(own TableView) bool { return own.GameID == paired.GameID }) {
				t.Errorf("%s: member %d does not find table %d", remainder, id, paired.Number)
			}
		}
	}
}

func TestConcurrentClicksOnTwoNodesMakeOneRound(t *testing.T) {
	t.Parallel()
	source := storetest.NewPostgresURL(t)
	f := newFixture(t, source, 14)
	nodes := []*Service{f.Service, newService(t, source)}
	var clicks sync.WaitGroup
	for i := range 6 {
		clicks.Go(func() {
			if err := nodes[i%2].Execute(t.Context(), f.newRequest(organiserID), MakeRound{Number: 1}); err != nil {
				t.Error(err)
			}
		})
	}
	clicks.Wait()
	if loaded := f.load(); len(loaded.season.Rounds) != 1 || f.countGames() != 3 || loaded.row.NeedsSync {
		t.Errorf("%d rounds and %d games, NeedsSync is %v", len(loaded.season.Rounds), f.countGames(), loaded.row.NeedsSync)
	}
}

func TestTablesAreCompletedAfterACrash(t *testing.T) {
	t.Parallel()
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		f := newFixture(t, source, 8)
		committed, err := f.commitCommand(t.Context(), f.newRequest(organiserID), MakeRound{Number: 1})
		f.requireNoError(err)
		round := &committed.season.Rounds[0]
		arrangement := newArrangement(&committed.League, round, &round.Tables[0])
		f.requireNoError(f.syncTable(t.Context(), &round.Tables[0], arrangement)) // the node stops after the first of two tables
		f.requireNoError(newService(t, source).SyncAll(t.Context()))
		if loaded := f.load(); f.countGames() != 2 || len(loaded.games) != 2 || loaded.row.NeedsSync {
			t.Errorf("%d games, of which %d are the league's; NeedsSync is %v", f.countGames(), len(loaded.games), loaded.row.NeedsSync)
		}
	})
}

func TestOrganiserModeratesOnlyOtherTables(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 7)
	f.execute(UpdateMember{MemberID: organiserID, Status: Active})
	for _, paired := range f.makeRound(MakeRound{}).Tables {
		isPaired := slices.Contains(listMemberIDs(paired), organiserID)
		isModerator := f.sendToTable(organiserID, paired.GameID, table.ArrangeSeats{}) == nil
		if isModerator == isPaired || f.hasSeat(organiserID, paired.GameID) != isPaired {
			t.Errorf("table %d: isPaired is %v and isModerator is %v", paired.Number, isPaired, isModerator)
		}
	}
}

func TestDraftIsHiddenUntilPublished(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 4)
	f.makeRound(MakeRound{IsDraft: true})
	if view := f.getView(2); view.Round != nil || len(view.OwnTables) > 0 || f.countGames() > 0 {
		t.Errorf("a member sees %+v, with %d games", view.Round, f.countGames())
	}
	f.assertError(f.sendAs(organiserID, MakeRound{Number: 2}), "draft")
	f.execute(PublishRound{1})
	if own := f.getView(2).OwnTables; len(own) != 1 || !f.hasSeat(2, own[0].GameID) {
		t.Errorf("the member's tables are %+v", own)
	}
}

func TestEditedPairingsReachTheLobbies(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 13)
	round := f.makeRound(MakeRound{})
	first, second, third := round.Tables[0], round.Tables[1], round.Tables[2]
	noShowID, lateID := first.Pairing[0].MemberID, f.addPlayer()
	f.requireNoError(f.sendToTable(organiserID, second.GameID, table.StartGame{}))

	tables := listPairings(round)
	tables[0][0].MemberID = second.Pairing[0].MemberID
	f.assertError(f.sendAs(organiserID, EditPairings{Number: 1, Tables: tables}), "listed twice")
	tables[1][0].MemberID = noShowID
	f.assertError(f.sendAs(organiserID, EditPairings{Number: 1, Tables: tables}), "Table 2 has begun")
	f.assertError(f.sendAs(organiserID, WithdrawRound{1}), "Table 2 has begun")

	tables = listPairings(round)
	tables[0][0].MemberID, tables[2] = lateID, nil
	f.execute(EditPairings{Number: 1, Tables: tables, Byes: listMemberIDs(third)})
	f.assertError(f.sendAs(organiserID, EditPairings{Number: 1, Tables: tables}), "changed meanwhile")
	if !f.hasSeat(lateID, first.GameID) || f.hasSeat(noShowID, first.GameID) {
		t.Error("the late joiner has not replaced the no-show")
	}
	if summary, err := f.store.LoadSummary(t.Context(), third.GameID); err != nil || summary.Status != store.Closed {
		t.Errorf("the removed table is %s, error is %v", summary.Status, err)
	}
}

func TestOnlineTableFollowsItsNumberAndNamesItsLeague(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 7)
	round := f.makeRound(MakeRound{})
	f.execute(EditPairings{Number: 1, Tables: [][]Seat{nil, round.Tables[1].Pairing}})
	if actual := f.getTable(round.Tables[1].GameID); actual.Settings.Name != "Landsraad round 1 table 1" || actual.LeagueID != f.leagueID {
		t.Errorf("the table is called %q, in league %q", actual.Settings.Name, actual.LeagueID)
	}
}

func TestExpiredLobbyIsMadeAgain(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 3)
	round := f.makeRound(MakeRound{})
	f.requireNoError(f.store.DeleteGame(t.Context(), round.Tables[0].GameID))
	if status := f.getView(2).Round.Tables[0].Status; status != "closed" {
		t.Errorf("status is %s, expected closed", status)
	}
	f.execute(EditPairings{Number: 1, Tables: listPairings(round)})
	if !f.hasSeat(2, f.getView(2).OwnTables[0].GameID) {
		t.Error("the table was not made again")
	}
}

func TestFinalSeatsTheLeadersAndDecidesTheSeason(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 6)
	f.changeSettings(func(s *Settings) { s.Table.SeatCount = 2 })
	round := f.makeRound(MakeRound{IsCardboard: true})
	f.assertError(f.sendAs(organiserID, MakeRound{Number: 2, IsFinal: true}), "has no result")
	var winnerIDs []MemberID
	for i, outcome := range []Outcome{SoloWin, SpecialWin, JudgedWin} {
		ids := listMemberIDs(round.Tables[i])
		winnerIDs = append(winnerIDs, ids[0])
		f.execute(EnterResult{RoundNumber: 1, TableNumber: i + 1, Result: newResult(outcome, 1, ids...)})
	}
	f.requireNoError(f.sendAs(winnerIDs[1], UpdateMember{MemberID: winnerIDs[1], Status: Former}))
	final := f.makeRound(MakeRound{IsFinal: true, IsCardboard: true})
	if ids := listMemberIDs(final.Tables[0]); len(final.Tables) != 1 || len(final.Byes) > 0 || !slices.Contains(ids, winnerIDs[0]) || !slices.Contains(ids, winnerIDs[2]) {
		t.Fatalf("the final is %+v, expected the first and third of %v", final, winnerIDs)
	}
	f.execute(EnterResult{RoundNumber: 2, TableNumber: 1, Result: newResult(JudgedWin, 1, winnerIDs[2], winnerIDs[0])})
	if standings := f.getView(organiserID).Standings; standings[0].MemberID != winnerIDs[2] || standings[0].Points >= standings[1].Points {
		t.Errorf("standings are %+v, expected the final's winner first with fewer points", standings)
	}
	f.assertError(f.sendAs(organiserID, MakeRound{Number: 3}), "new season")

	f.execute(StartSeason{Number: 2})
	f.changeSettings(func(s *Settings) { s.Scoring.JudgedWin = 100 })
	past, err := f.GetView(t.Context(), Query{f.leagueID, 1, f.profileIDs[organiserID]}, 0)
	if err != nil || past.Standings[0].Points != 6 || f.getPoints()[winnerIDs[2]] != 0 {
		t.Errorf("the past standings are %+v, error is %v", past.Standings, err)
	}
}

func TestLargestLeagueGetsARound(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 1)
	var roster strings.Builder
	for i := range MaxMembers - 2 {
		fmt.Fprintln(&roster, "Entry", i)
	}
	f.importRoster(roster.String())
	_, err := f.ImportRoster(t.Context(), f.newRequest(organiserID), []byte("Another"), false)
	f.assertError(err, "at most 1000 members")
	if round := f.makeRound(MakeRound{}); len(round.Tables) != 167 || f.countGames() != 1 {
		t.Errorf("%d tables and %d games, expected 167 and one for the only profile", len(round.Tables), f.countGames())
	}
}
