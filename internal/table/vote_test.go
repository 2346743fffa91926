package table_test

import (
	"fmt"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// The timeouts of a live table.
const (
	objectionTimeout = time.Minute
	absenceTimeout   = 5 * time.Minute
	voteTimeout      = 5 * time.Minute
)

func newBotProposal(seatIndex int) table.ProposeMotion {
	return table.ProposeMotion{BotSeatIndex: &seatIndex}
}
func newOpenProposal(seatIndex int) table.ProposeMotion {
	return table.ProposeMotion{OpenSeatIndex: &seatIndex}
}

// startWithAbsentHarkonnen starts a table with no clock, and waits until the Harkonnen, in seat 0, count as absent.
func (f *fixture) startWithAbsentHarkonnen(humans string) {
	f.backend.hasIdleBots = true
	f.StartAt(table.Clock{Pace: table.LivePace}, humans, tabletest.ShippingPosition+"fremen={} atreides={}", func(s *table.Settings) { s.BotDelayMS = 5000 })
	f.Sleep(absenceTimeout)
}

func (f *fixture) assertNoSeatIsJoinable() {
	f.Helper()
	f.AssertRejected(apierror.Conflict, "no free seat", f.TryExecute("new", table.JoinTable{Name: "New"}))
}

func TestAbsentSeats(t *testing.T) {
	runTest(t, "a majority gives a timed-out seat to a bot immediately, and its owner takes it back", func(f *fixture) {
		f.backend.hasIdleBots = true
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.AssertRejected(apierror.Conflict, "not absent", f.TryExecute("guild", newBotProposal(0)))
		f.Sleep(90 * time.Second)
		f.Execute("guild", newBotProposal(0))
		f.VoteYes("emperor")
		f.AssertEqual("level", f.GetPublicTable().Seats[0].BotLevel, bot.Medium)
		f.Execute("harkonnen", table.SetAutopilot{})
		f.PlayMoves("harkonnen pass on=movement")
	})
	runTest(t, "silent voters cannot block a replacement", func(f *fixture) {
		f.startWithAbsentHarkonnen(tabletest.AllHumans)
		f.Execute("guild", newBotProposal(0))
		f.Sleep(objectionTimeout - time.Second)
		f.AssertEqual("replaced early", f.GetTable().Seats[0].IsReplacedByBot, false)
		f.Sleep(time.Second)
		f.AssertEqual("replaced", f.GetTable().Seats[0].IsReplacedByBot, true)
	})
	runTest(t, "a public action ends an absence, and a secret one does not", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(90 * time.Second)
		f.Execute("harkonnen", table.SendMessage{Text: "Private", RecipientIndex: new(1)}, table.GiveOrder{Kind: autoplay.TraitorOrder})
		f.Execute("guild", newOpenProposal(0))
		f.Execute("harkonnen", table.SendMessage{Text: "Sorry, I am back"})
		f.AssertEqual("vote", f.GetPublicTable().Vote, nil)
		f.AssertRejected(apierror.Conflict, "not absent", f.TryExecute("guild", newOpenProposal(0)))
	})
	runTest(t, "a no from the target restarts its absence timeout", func(f *fixture) {
		f.startWithAbsentHarkonnen(tabletest.AllHumans)
		f.Execute("guild", newOpenProposal(0))
		f.VoteYes("emperor", "fremen", "atreides")
		f.Execute("harkonnen", f.NewBallot(false))
		f.Sleep(absenceTimeout - time.Second)
		f.AssertRejected(apierror.Conflict, "not absent", f.TryExecute("guild", newBotProposal(0)))
	})
	runTest(t, "a majority opens a seat, and the new player becomes its only owner", func(f *fixture) {
		f.startWithAbsentHarkonnen(tabletest.AllHumans)
		f.Execute("guild", newOpenProposal(0))
		f.VoteYes("emperor", "emperor")
		f.Sleep(objectionTimeout)
		f.assertNoSeatIsJoinable()
		f.VoteYes("fremen")
		f.Execute("new", table.JoinTable{Name: "New"})
		f.AssertEqual("announced", f.HasMessage("", "is open to a new player") && f.HasMessage("", "New takes over from harkonnen"), true)
		f.AssertEqual("the old owner's seat", f.GetOwnSeat("harkonnen"), nil)
		f.AssertEqual("the new player is asked", f.GetOwnSeat("new").IsAwaited, true)
	})
	runTest(t, "an open seat can be closed again", func(f *fixture) {
		f.startWithAbsentHarkonnen("guild emperor")
		f.Execute("guild", newOpenProposal(0))
		f.VoteYes("emperor")
		f.Execute("emperor", newBotProposal(0))
		f.VoteYes("guild")
		f.assertNoSeatIsJoinable()
	})
}

func TestReplacedPlayer(t *testing.T) {
	for humans, expected := range map[string][]int{tabletest.AllHumans: {0}, "guild harkonnen": nil} {
		runTest(t, "is an optional voter only if the others form a majority: "+humans, func(f *fixture) {
			f.StartAt(tabletest.SlowClock, humans, tabletest.ShippingPosition)
			f.ExecuteOperation(table.ReplaceWithBot{SeatIndex: 0})
			f.Execute("guild", table.ProposeMotion{Clock: &tabletest.LiveClock})
			f.AssertEqual("optional seats", fmt.Sprint(f.GetPublicTable().Vote.OptionalSeatIndexes), fmt.Sprint(expected))
		})
	}
	runTest(t, "has a seat in the rematch", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.ExecuteOperation(table.ReplaceWithBot{SeatIndex: 0})
		f.editTable(func(t *table.Table) { t.Status = store.Finished })
		rematch, err := table.NewRematchCommand(&f.GetTable().State, "guild")
		f.RequireNoError(err)
		f.backend.current = table.Table{}
		f.Execute("guild", rematch)
		f.AssertEqual("seated", f.GetOwnSeat("harkonnen") != nil, true)
	})
}

func TestOnePlayerAloneLearnsNoSecret(t *testing.T) {
	for name, humans := range map[string]string{"against bots": "guild", "with one other human": "guild harkonnen"} {
		runTest(t, "by opening a seat "+name, func(f *fixture) {
			f.startWithAbsentHarkonnen(humans)
			f.AssertRejected(apierror.Conflict, "two people", f.TryExecute("guild", newOpenProposal(0)))
		})
	}
	replaceOtherHuman := func(f *fixture) {
		f.startWithAbsentHarkonnen("guild harkonnen")
		f.Execute("guild", newBotProposal(0))
		f.Sleep(objectionTimeout)
		f.AssertEqual("replaced", f.GetTable().Seats[0].IsReplacedByBot, true)
	}
	for name, proposal := range map[string]table.ProposeMotion{
		"opening a bot's seat": newOpenProposal(1), "an undo": tabletest.NewUndoProposal(1), "a new pace": {Clock: &tabletest.SlowClock},
	} {
		runTest(t, "by "+name+" while the other human is replaced", func(f *fixture) {
			replaceOtherHuman(f)
			f.Sleep(5 * time.Second)
			f.Execute("guild", proposal)
			f.Sleep(voteTimeout)
			f.AssertEqual("expired", f.HasMessage("", "has lapsed"), true)
		})
	}
	runTest(t, "by opening a seat while all the others are absent", func(f *fixture) {
		f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(20 * time.Minute)
		f.Execute("guild", newOpenProposal(0))
		f.Sleep(voteTimeout)
		f.assertNoSeatIsJoinable()
	})
	runTest(t, "by buying a hand from the bot that replaces its owner", func(f *fixture) {
		replaceOtherHuman(f)
		f.backend.hasIdleBots = false
		f.Execute("guild", table.OfferDeal{Seller: catalog.Harkonnen, Buyer: catalog.Guild, Price: 5, SellerMove: f.ParseMove("harkonnen vouch option=hand")})
		f.AssertEqual("shown to the buyer", f.CountEvents("guild", "shown"), 0)
		f.AssertEqual("offers left for the owner", len(f.GetOwnSeat("harkonnen").Offers), 1)
	})
	runTest(t, "by a hint or a rematch", func(f *fixture) {
		replaceOtherHuman(f)
		f.AssertEqual("solo", f.GetTable().IsSolo(), false)
		_, err := table.GetHint(f.GetTable(), "guild", f.backend.newBots())
		f.AssertRejected(apierror.Forbidden, "against bots", err)
		_, err = table.NewRematchCommand(&f.GetTable().State, "guild")
		f.AssertRejected(apierror.Conflict, "not over", err)
	})
	runTest(t, "by being the host", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "harkonnen guild", tabletest.ShippingPosition)
		for _, command := range []table.Command{
			table.LeaveTable{SeatIndex: new(2)}, table.LeaveTable{SeatIndex: new(1)}, table.AddBot{Level: bot.Easy, SeatIndex: new(2)},
			table.ChangeSettings{Settings: table.DefaultSettings()}, table.StartGame{},
		} {
			f.AssertRejected(apierror.Conflict, "has started", f.TryExecute("harkonnen", command))
		}
	})
	runTest(t, "by keeping a link to a seat that has a new owner", func(f *fixture) {
		f.CreateLobby()
		f.Execute("previous-owner", table.JoinTable{Name: "Ben"})
		secret := f.createSecret("previous-owner", "recovery")
		f.Execute("previous-owner", table.LeaveTable{})
		f.Execute("ben", table.JoinTable{Name: "Ben"})
		f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("previous-owner", table.ClaimSeat{Secret: secret}))
	})
}
