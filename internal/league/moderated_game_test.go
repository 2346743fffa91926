package league

import (
	"slices"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/dune/correction"
	"arrakis/dune/enum"
	"arrakis/internal/hub"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

func (f *fixture) getTable(gameID string) *table.Table {
	f.Helper()
	current, err := f.hub.GetTable(f.Context(), gameID)
	f.requireNoError(err)
	return current
}

// playUntilCorrectable plays default moves until the moderator can correct the position.
func (f *fixture) playUntilCorrectable(paired TableView) {
	f.Helper()
	for range 100 {
		g := f.getTable(paired.GameID).Game.Clone()
		if correction.CheckTiming(g.Engine()) == nil {
			return
		}
		id := paired.Pairing[slices.IndexFunc(paired.Pairing, func(seat Seat) bool { return g.Prompt().Asked.Has(seat.Faction) })].MemberID
		you := f.getUpdate(id, paired.GameID).Table.You
		move, _ := g.Default(you.Faction)
		f.requireNoError(f.sendToTable(id, paired.GameID, table.PlayMove{PromptID: you.PromptID, Move: move}))
	}
	f.Fatal("no correction is possible after 100 moves")
}

func (f *fixture) getUpdate(id MemberID, gameID string) tableview.Update {
	f.Helper()
	update, err := f.hub.GetUpdate(f.Context(), hub.Request{TableID: gameID, Credential: f.profileIDs[id].Credential()}, tableview.Cursor{})
	f.requireNoError(err)
	return update
}

func TestModeratedGameIsSharedByTwoPostgresNodes(t *testing.T) {
	t.Parallel()
	source := storetest.NewPostgresURL(t)
	f := newFixture(t, source, 2)
	f.changeSettings(func(s *Settings) {
		s.Table.Clock.ReactionDelayMS, s.Table.AllowedFactions = 0, enum.SetOf(catalog.Emperor, catalog.Guild)
		s.Table.SeatCount = 2
	})
	paired := f.makeRound(MakeRound{StartsAt: time.Now().Add(24 * time.Hour)}).Tables[0]
	replaced, opponentID, substituteID := paired.Pairing[0], paired.Pairing[1].MemberID, f.addPlayer()
	nodes := []*Service{f.Service, newService(t, source)}
	sendOnOtherNode := func(id MemberID, command table.Command) {
		t.Helper()
		slices.Reverse(nodes)
		f.Service = nodes[0]
		f.requireNoError(f.sendToTable(id, paired.GameID, command))
	}
	sendOnOtherNode(substituteID, table.SendSignUp{Answer: table.AnswerYes, Name: "Sub"})
	sendOnOtherNode(organiserID, table.StartGame{})
	f.playUntilCorrectable(paired)
	sendOnOtherNode(organiserID, table.CorrectPosition{Kind: correction.ChangeSpice, Faction: replaced.Faction, Amount: 1, Reason: "A slip"})
	sendOnOtherNode(substituteID, table.SendSpectatorMessage{Text: "psst"})
	sendOnOtherNode(organiserID, table.ProposeMotion{Substitution: &table.Substitution{SignUpID: 1}})
	for id, expected := range map[MemberID]bool{organiserID: true, opponentID: false} {
		if actual := slices.ContainsFunc(f.getUpdate(id, paired.GameID).Chat, func(m table.ChatMessage) bool { return m.Text == "psst" }); actual != expected {
			t.Errorf("member %d reads the spectators' chat: actual %v, expected %v", id, actual, expected)
		}
	}
	sendOnOtherNode(replaced.MemberID, table.CastBallot{VoteID: f.getTable(paired.GameID).Vote.ID, Yes: true})
	sendOnOtherNode(organiserID, table.JudgeGame{Winners: replaced.Faction.Set(), Reason: "Time"})
	if points := f.getPoints(); points[substituteID] != 3 || points[opponentID] != 1 || points[replaced.MemberID] != 0 {
		t.Errorf("points are %v, expected 3 for member %d and 1 for member %d", points, substituteID, opponentID)
	}
	row, err := f.store.LoadGame(t.Context(), paired.GameID)
	f.requireNoError(err)
	f.requireNoError(hub.VerifyResult(t.Context(), f.store, row))
}
