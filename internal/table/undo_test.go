package table_test

import (
	"testing"
	"time"

	"arrakis/dune"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

const advisorPosition = `phase=movement emperor={spice=9} bene-gesserit={spice=5} fremen={spice=5}`

func (f *fixture) saveGame() string { return string(dune.Save(f.GetGame())) }

func TestUndo(t *testing.T) {
	runTest(t, "a free undo is logged, keeps the chat and invalidates old prompts", func(f *fixture) {
		f.StartAt(tabletest.LiveClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.WaitUntilPrompt("turn")
		expectedSave := f.saveGame()
		player, shipment := f.PrepareMove(tabletest.HarkonnenShipment)
		f.Execute(player, shipment, table.SendMessage{Text: "Oops"})
		f.PlayMoves("emperor pass") // a secret, so it must not end the free undo
		f.WaitUntilPrompt("turn")
		f.AssertEqual("undo option", *f.GetOwnSeat(player).Undo, tableview.UndoOption{MoveNumber: 1, IsFree: true})
		f.Execute(player, tabletest.NewUndoProposal(1))
		f.AssertEqual("save", f.saveGame(), expectedSave)
		f.AssertEqual("undo events", f.CountEvents("", "undo"), 1)
		f.AssertEqual("chat kept", f.HasMessage("", "Oops"), true)
		f.AssertRejected(apierror.Conflict, "moved on", f.TryExecute(player, shipment))
	})
	for name, test := range map[string]struct {
		position, player string
		moves            []string
	}{
		"another seat has acted": {tabletest.ShippingPosition, "harkonnen", []string{"harkonnen pass on=shipment", "emperor bribe target=guild amount=1"}},
		"a card was shown":       {tabletest.ShippingPosition, "emperor", []string{"emperor karama use=ship target=harkonnen"}},
		"a secret was vouched":   {tabletest.ShippingPosition, "guild", []string{"guild vouch target=emperor option=hand"}},
		"dials were revealed": {
			`turn=2 phase=storm storm_dialers=[guild emperor] guild={} emperor={}`, "emperor",
			[]string{"guild dial-storm amount=1", "emperor dial-storm amount=1"},
		},
	} {
		runTest(t, "it needs a vote once "+name, func(f *fixture) {
			f.StartAt(tabletest.SlowClock, tabletest.AllHumans, test.position)
			f.PlayMoves(test.moves...)
			undo := f.GetOwnSeat(test.player).Undo
			f.AssertEqual("free", undo.IsFree, false)
			f.Execute(test.player, tabletest.NewUndoProposal(undo.MoveNumber))
			f.AssertEqual("undo events", f.CountEvents("", "undo"), 0)
		})
	}
	runTest(t, "it needs a vote once the last sealed bid has revealed the others", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "guild richese", `phase=bidding guild={spice=9} richese={spice=9}`)
		f.PlayMoves("richese announce-cache option=first")
		f.WaitUntilPrompt("auction-cache")
		f.PlayMoves("richese auction-cache card=distrans auction=silent")
		f.WaitUntilPrompt("sealed-bids")
		f.PlayMoves("richese bid amount=0")
		f.AssertEqual("free while sealed", f.GetOwnSeat("richese").Undo.IsFree, true)
		f.PlayMoves("guild bid amount=0")
		f.AssertEqual("free once revealed", f.GetOwnSeat("guild").Undo.IsFree, false)
	})
	runTest(t, "it needs every human except the replaced ones", func(f *fixture) {
		f.startWithAbsentHarkonnen(tabletest.AllHumans)
		f.PlayMoves("emperor bribe target=guild amount=1")
		f.Execute("guild", newBotProposal(0))
		f.VoteYes("emperor", "fremen")
		f.Execute("guild", tabletest.NewUndoProposal(1))
		f.VoteYes("emperor", "fremen")
		f.AssertEqual("undo events after a majority", f.CountEvents("", "undo"), 0)
		f.VoteYes("atreides")
		f.AssertEqual("undo events", f.CountEvents("", "undo"), 1)
	})
	runTest(t, "one no ends the vote", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves("emperor bribe target=guild amount=1")
		f.Execute("guild", tabletest.NewUndoProposal(1))
		lateBallot := f.NewBallot(true)
		f.Execute("emperor", f.NewBallot(false))
		f.AssertRejected(apierror.Conflict, "over", f.TryExecute("harkonnen", lateBallot))
		f.AssertEqual("bribes", f.GetGame().Player(catalog.Guild).Bribes, 1)
	})
}

func TestFreeUndoEnds(t *testing.T) {
	runTest(t, "with a bribe", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves("emperor bribe target=guild amount=1")
		f.AssertEqual("free", f.GetOwnSeat("emperor").Undo.IsFree, false)
	})
	runTest(t, "with the Voice", func(f *fixture) {
		f.StartAt(tabletest.LiveClock, tabletest.AllHumans, `phase=battle bene-gesserit={forces={carthag:11=2}} emperor={hand=[karama] forces={carthag:11=2}}`)
		if f.GetPromptName() == "pick-battle" {
			f.PlayMoves("bene-gesserit battle territory=carthag target=emperor")
		}
		f.WaitUntilPrompt("voice")
		f.PlayMoves("bene-gesserit voice must_not=poison-weapon")
		f.AssertEqual("free", f.GetOwnSeat("bene-gesserit").Undo.IsFree, false)
	})
	runTest(t, "when a Hold becomes public, and no sooner", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.Execute("emperor", holdCommand)
		f.AssertEqual("free during the reaction delay", f.GetOwnSeat("harkonnen").Undo.IsFree, true)
		f.Sleep(tabletest.ReactionDelay)
		f.AssertEqual("free during the Hold", f.GetOwnSeat("harkonnen").Undo.IsFree, false)
	})
	runTest(t, "when an order outbids, which reveals its limit", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, auctionPosition)
		f.Execute("fremen", table.GiveOrder{Kind: autoplay.BidOrder, Amount: 5})
		f.PlayMoves("guild bid amount=1")
		f.AssertEqual("free", f.GetOwnSeat("guild").Undo.IsFree, false)
	})
	// The two cases must agree, or the flag would reveal the order.
	for name, decline := range map[string]func(*fixture){
		"manually":                           func(f *fixture) { f.PlayMoves("bene-gesserit pass") },
		"by an order given after the prompt": func(f *fixture) { f.Execute("bene-gesserit", table.GiveOrder{Kind: autoplay.PassOrder}) },
	} {
		runTest(t, "when an advisor is declined "+name, func(f *fixture) {
			f.StartAt(tabletest.SlowClock, tabletest.AllHumans, advisorPosition)
			f.PlayMoves("emperor ship forces=3 to=carthag:11")
			decline(f)
			f.RequirePrompt("turn")
			f.AssertEqual("free", f.GetOwnSeat("emperor").Undo.IsFree, false)
		})
	}
}

func TestFreeUndoSurvivesAnAutomaticAdvisor(t *testing.T) {
	shipAndUndo := func(f *fixture) {
		f.PlayMoves("emperor ship forces=3 to=carthag:11")
		f.Sleep(time.Second)
		f.RequirePrompt("turn")
		f.AssertEqual("move number", f.GetTable().MoveNumber, 2)
		f.AssertEqual("undo option", *f.GetOwnSeat("emperor").Undo, tableview.UndoOption{MoveNumber: 1, IsFree: true})
		f.Execute("emperor", tabletest.NewUndoProposal(1))
		f.AssertEqual("spice", f.GetGame().Player(catalog.Emperor).Spice, 9)
	}
	runTest(t, "from a bot", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "emperor fremen", advisorPosition)
		shipAndUndo(f)
	})
	for _, answer := range []string{"pass", "send-advisor to=polar-sink"} {
		runTest(t, "from an order to "+answer, func(f *fixture) {
			f.StartAt(tabletest.SlowClock, tabletest.AllHumans, advisorPosition)
			f.Execute("bene-gesserit", table.GiveOrder{Kind: autoplay.AnswerOrder, PromptName: "accompany", Lifetime: autoplay.UntilPhaseEnds, Move: f.ParseMove("bene-gesserit " + answer)})
			shipAndUndo(f)
			f.AssertEqual("stop reason", f.GetOwnSeat("bene-gesserit").Orders[0].StopReason, "")
		})
	}
}
