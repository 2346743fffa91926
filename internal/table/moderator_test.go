package table_test

import (
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/dune/correction"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// startModeratedGame starts at position under the moderator "mod", with the substitute "sub" signed up.
func startModeratedGame(t *testing.T, humans, position string) *fixture {
	f := newFixture(t)
	f.StartAt(tabletest.LiveClock, humans, position)
	f.editTable(func(edited *table.Table) { edited.Moderators = []table.Participant{newParticipant("mod")} })
	f.Execute("sub", newSignUp("yes", "Sub"))
	return f
}

var stormCorrection = table.CorrectPosition{Kind: correction.MoveStorm, Sector: 7, Reason: " wrong \n dial "}

func newSubstitution(seatIndex int) table.ProposeMotion {
	return table.ProposeMotion{Substitution: &table.Substitution{SeatIndex: seatIndex, SignUpID: 1}}
}

func TestCorrectionIsLoggedAndCanBeTakenBack(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	f.WaitUntilPrompt("turn")
	stormSector := f.GetGame().StormSector
	player, staleMove := f.PrepareMove(tabletest.HarkonnenShipment)
	f.AssertRejected(apierror.Invalid, "A reason cannot be empty", f.TryExecute("mod", table.CorrectPosition{Kind: correction.MoveStorm, Sector: 7}))
	f.Execute("mod", stormCorrection)
	log := f.GetUpdate("").Log
	f.AssertEqual("logged reason", log[len(log)-1].Quote, "wrong dial")
	f.AssertEqual("storm", f.GetGame().StormSector, 7)
	f.AssertRejected(apierror.Conflict, "moved on", f.TryExecute(player, staleMove))
	f.Execute("mod", tabletest.NewUndoProposal(f.GetTable().MoveNumber))
	f.AssertEqual("storm after the take-back", f.GetGame().StormSector, stormSector)
}

func TestModeratorNeedsAVoteToTakeBackWhatShowedASecret(t *testing.T) {
	runCase := func(name, position string, isVoteExpected bool, play func(*fixture)) {
		t.Run(name, func(t *testing.T) {
			f := startModeratedGame(t, tabletest.AllHumans, position)
			play(f)
			f.Execute("mod", tabletest.NewUndoProposal(1))
			f.AssertEqual("has a vote", f.GetTable().Vote != nil, isVoteExpected)
			if isVoteExpected {
				f.VoteYes("harkonnen", "emperor", "guild")
			}
			f.AssertEqual("undo events", f.CountEvents("", "undo"), 1)
		})
	}
	runCase("a shipment", tabletest.ShippingPosition, false, func(f *fixture) {
		f.WaitUntilPrompt("turn")
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
	runCase("a correction that a seat has moved after", tabletest.ShippingPosition, true, func(f *fixture) {
		f.WaitUntilPrompt("turn")
		f.Execute("mod", table.CorrectPosition{Kind: correction.ChangeSpice, Faction: catalog.Harkonnen, Amount: -1, Reason: "test"})
		f.PlayMoves(tabletest.HarkonnenShipment)
	})
	runCase("storm dials", "phase=storm storm_dialers=[guild harkonnen] harkonnen={} emperor={} guild={}", true, func(f *fixture) {
		f.WaitUntilPrompt("storm-dials")
		f.PlayMoves("guild dial-storm amount=1", "harkonnen dial-storm amount=2")
	})
}

func TestRestoredCorrectionNeedsAVoteOnceASeatHasMoved(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	f.WaitUntilPrompt("turn")
	f.Execute("mod", stormCorrection)
	for range 2 { // the second take-back restores the correction
		f.Execute("mod", tabletest.NewUndoProposal(f.GetTable().MoveNumber))
	}
	restorationMoveNumber := f.GetTable().MoveNumber
	f.PlayMoves(tabletest.HarkonnenShipment)
	f.Execute("mod", tabletest.NewUndoProposal(restorationMoveNumber))
	f.AssertEqual("has a vote", f.GetTable().Vote != nil, true)
}

func TestSubstitutionNeedsTheOwnerOrTheOtherPlayers(t *testing.T) {
	t.Run("the owner agrees", func(t *testing.T) {
		f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
		f.AssertRejected(apierror.Forbidden, "Only the moderator", f.TryExecute("guild", newSubstitution(0)))
		f.Execute("mod", newSubstitution(0))
		f.VoteYes("harkonnen")
		f.AssertEqual("faction of the substitute", f.GetOwnSeat("sub").Faction, catalog.Harkonnen)
		f.AssertEqual("the owner has left", f.GetOwnSeat("harkonnen") == nil, true)
	})
	t.Run("the others agree and the owner does not object", func(t *testing.T) {
		f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("mod", newSubstitution(0))
		f.VoteYes("emperor", "guild")
		f.AssertEqual("is seated during the objection period", f.GetOwnSeat("sub") != nil, false)
		f.Sleep(time.Minute)
		f.AssertEqual("is seated after it", f.GetOwnSeat("sub") != nil, true)
	})
	t.Run("a bot's seat needs two players", func(t *testing.T) {
		f := startModeratedGame(t, "harkonnen", tabletest.ShippingPosition)
		f.AssertRejected(apierror.Conflict, "two players", f.TryExecute("mod", newSubstitution(1)))
	})
}

func TestModeratorGivesAPresentSeatToABotOnlyIfNobodyObjects(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	f.Execute("mod", table.ProposeMotion{BotSeatIndex: new(1)})
	f.AssertEqual("has a bot at once", f.GetTable().Seats[1].IsBotControlled(), false)
	f.Sleep(time.Minute)
	f.AssertEqual("has a bot after the objection period", f.GetTable().Seats[1].IsBotControlled(), true)
	f.Sleep(30 * time.Minute) // seat 0 times out
	f.Execute("mod", table.ProposeMotion{BotSeatIndex: new(0)})
	f.AssertEqual("an absent seat has a bot at once", f.GetTable().Seats[0].IsBotControlled(), true)
}

func TestAddedTimePostponesTheDeadline(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	f.WaitUntilPrompt("turn")
	timeLeft := f.GetTimeLeft(0)
	f.Execute("mod", table.AddTime{SeatIndex: new(1), Seconds: 30}, table.AddTime{SeatIndex: new(0), Seconds: 60}, table.AddTime{Seconds: 120})
	f.AssertEqual("time left", f.GetTimeLeft(0), timeLeft+3*time.Minute)
}

func TestJudgedResultEndsAPausedGame(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	f.Execute("mod", table.SetPaused{IsPaused: true}, table.JudgeGame{Winners: catalog.Guild.Set(), Reason: "time is up"})
	f.AssertEqual("status", f.GetTable().Status, store.Finished)
	f.AssertEqual("winners", f.GetGame().Winners, catalog.Guild.Set())
	f.AssertEqual("kind of win", f.GetGame().StoredWinReason, catalog.JudgedWin)
	f.AssertRejected(apierror.Conflict, "over", f.TryExecute("mod", tabletest.NewUndoProposal(1)))
}

func TestSpectatorChatIsRateLimitedAndCanBeMuted(t *testing.T) {
	f := startModeratedGame(t, tabletest.AllHumans, tabletest.ShippingPosition)
	message := table.SendSpectatorMessage{Name: "Fan", Text: "psst"}
	f.AssertRejected(apierror.Conflict, "called guild already", f.TryExecute("fan", table.SendSpectatorMessage{Name: "guild", Text: "psst"}))
	f.Execute("fan", message, message, message, message, message)
	f.AssertRejected(apierror.TooMany, "Wait a few seconds", f.TryExecute("fan", message))
	f.AssertRejected(apierror.Conflict, "Another spectator", f.TryExecute("other", message))
	f.Sleep(3 * time.Second)
	f.Execute("fan", message)
	f.Execute("mod", table.MuteSpectators{Name: "fan", IsMuted: true})
	f.AssertRejected(apierror.Forbidden, "muted you", f.TryExecute("fan", message))
	f.Execute("sub", message)
	f.ExecuteOperation(table.MuteSpectators{IsMuted: true})
	f.AssertRejected(apierror.Forbidden, "is muted", f.TryExecute("sub", message))
	f.AssertEqual("a spectator reads it", f.HasMessage("", "psst"), true)
	f.AssertEqual("a player reads it", f.HasMessage("guild", "psst"), false)
}
