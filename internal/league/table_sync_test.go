package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

func (f *fixture) assertModerators(gameID string, expected ...string) {
	f.Helper()
	if actual := mapSlice(f.getTable(gameID).Moderators, func(p table.Participant) string { return p.Name }); !slices.Equal(actual, expected) {
		f.Errorf("moderators: actual %q, expected %q", actual, expected)
	}
}

func TestModeratorsFollowTheOrganisersInEverySeason(t *testing.T) {
	f := newSQLiteFixture(t, 2)
	playingID := f.makeRound(MakeRound{}).Tables[0].GameID
	f.requireNoError(f.sendToTable(organiserID, playingID, table.StartGame{}))
	f.execute(StartSeason{Number: 2})
	lobbyID := f.makeRound(MakeRound{}).Tables[0].GameID
	const playerID MemberID = 2
	successorID := f.addPlayer()
	f.execute(UpdateMember{MemberID: playerID, IsOrganiser: new(true)})
	f.execute(UpdateMember{MemberID: successorID, IsOrganiser: new(true)})
	f.execute(UpdateMember{MemberID: organiserID, IsOrganiser: new(false)})
	f.assertModerators(playingID, "Player 4")
	f.assertModerators(lobbyID, "Player 4")
	f.assertError(f.sendToTable(organiserID, playingID, table.JudgeGame{Reason: "Time"}), "Only the moderator")

	f.requireNoError(f.sendAs(successorID, UpdateMember{MemberID: successorID, Status: Former}))
	f.assertModerators(playingID)
	if !slices.ContainsFunc(f.getTable(lobbyID).Seats, func(seat table.Seat) bool { return seat.IsHost }) {
		t.Error("the lobby has neither a moderator nor a host")
	}
}

func TestByesAreAnnouncedAtPublicationAndAfterAnEdit(t *testing.T) {
	f := newSQLiteFixture(t, 3)
	f.changeSettings(func(s *Settings) { s.Table.SeatCount, s.Remainder = 2, GiveByes })
	f.makeRound(MakeRound{})
	assertAnnounced := func(expectedID MemberID) {
		t.Helper()
		actual := f.getTable(f.load().season.Rounds[0].Tables[0].GameID).AnnouncedByes
		if expected := []store.ProfileID{f.profileIDs[expectedID]}; !slices.Equal(actual, expected) {
			t.Errorf("announced byes: actual %v, expected %v", actual, expected)
		}
	}
	round := f.load().season.Rounds[0]
	assertAnnounced(round.Byes[0])
	seats := round.Tables[0].Seats
	seats[0].MemberID, round.Byes[0] = round.Byes[0], seats[0].MemberID
	f.execute(EditPairings{Number: 1, Revision: round.Revision, Tables: [][]Seat{seats}, Byes: round.Byes})
	assertAnnounced(round.Byes[0])
}

func TestStorageLimitCoversAllSeasons(t *testing.T) {
	f := newSQLiteFixture(t, 2)
	for seasonNumber := 2; seasonNumber <= 3; seasonNumber++ {
		f.makeRound(MakeRound{IsCardboard: true})
		loaded := f.load()
		loaded.season.Log = []LogEntry{{Text: strings.Repeat("x", MaxSeasonMegabytes<<20/2)}}
		f.requireNoError(f.commitSnapshot(t.Context(), loaded, loaded.buildProfileIndex()))
		f.execute(StartSeason{Number: seasonNumber})
	}
	expectedText := fmt.Sprintf("at most %d MB", MaxSeasonMegabytes)
	f.assertError(f.sendAs(organiserID, MakeRound{Number: 1}), expectedText)
	f.assertError(f.sendAs(organiserID, EnterResult{SeasonNumber: 1, RoundNumber: 1, Result: newResult(SoloWin, 1, 2, 3)}), expectedText)
	f.requireNoError(f.sendAs(2, UpdateMember{MemberID: 2, Status: Former}))
}
