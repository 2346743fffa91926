package table_test

import (
	"errors"
	"strings"
	"testing"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

const auctionPosition = `phase=bidding guild={spice=9} fremen={spice=9} bene-gesserit={spice=2} `

func TestOrders(t *testing.T) {
	runTest(t, "bid orders run an auction, and expire with the lot", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, auctionPosition)
		f.Execute("fremen", table.GiveOrder{Kind: autoplay.BidOrder, Amount: 5})
		f.Execute("bene-gesserit", table.GiveOrder{Kind: autoplay.BidOrder, Amount: 8})
		f.Execute("guild", table.GiveOrder{Kind: autoplay.BidOrder, Amount: 3})
		f.AssertEqual("the Fremen's spice", f.GetGame().Player(catalog.Fremen).Spice, 5)
		f.AssertEqual("order count", len(f.GetOwnSeat("guild").Orders), 0)
		f.RequirePrompt("bids")
	})
	runTest(t, "a bid order for the phase is removed once it wins", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, auctionPosition)
		f.Execute("fremen", table.GiveOrder{Kind: autoplay.PassOrder}, table.GiveOrder{Kind: autoplay.QuietOrder})
		f.Execute("bene-gesserit", table.GiveOrder{Kind: autoplay.PassOrder})
		f.Execute("guild", table.GiveOrder{Kind: autoplay.BidOrder, Amount: 3, Lifetime: autoplay.UntilPhaseEnds})
		f.AssertEqual("cards bought", f.CountEvents("", "bought"), 1)
		f.AssertEqual("order count", len(f.GetOwnSeat("guild").Orders), 0)
		f.AssertEqual("announced to the winner", f.HasMessage("guild", "won the card for 1 spice"), true)
		f.AssertEqual("announced to a rival", f.HasMessage("fremen", "bid order"), false)
		f.AssertEqual("asked", f.GetOwnSeat("guild").IsAwaited, true)
	})
	runTest(t, "a charity order claims only if the seat is eligible", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=charity guild={spice=0} fremen={spice=4}`)
		f.Execute("guild", table.GiveOrder{Kind: autoplay.CharityOrder})
		f.Execute("fremen", table.GiveOrder{Kind: autoplay.CharityOrder})
		f.RequirePrompt("bids")
		f.AssertEqual("the Guild's spice", f.GetGame().Player(catalog.Guild).Spice, 2)
	})
	runTest(t, "a revival order takes only free revivals", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=revival harkonnen={spice=9 forces={tanks=5}} fremen={forces={tanks=1}}`)
		f.Execute("harkonnen", table.GiveOrder{Kind: autoplay.RevivalOrder})
		f.AssertEqual("forces in the Tanks", f.GetGame().Tanks(catalog.Harkonnen).Count(), 3)
		f.AssertEqual("asked", f.GetOwnSeat("harkonnen").IsAwaited, false)
	})
	runTest(t, "a traitor order calls a traitor, and a pass order does not answer that prompt", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=battle guild={traitors=[stilgar] forces={carthag:11=2}} fremen={forces={carthag:11=2}}`)
		f.Execute("guild", table.GiveOrder{Kind: autoplay.TraitorOrder})
		f.Execute("fremen", table.GiveOrder{Kind: autoplay.PassOrder})
		if f.GetPromptName() != "plans" {
			f.PlayMoves("guild battle territory=carthag target=fremen")
		}
		f.PlayMoves("guild plan dial=0 leader=staban-tuek", "fremen plan dial=0 leader=stilgar")
		f.RequirePrompt("traitors")
		f.PlayMoves("fremen pass")
		f.AssertEqual("traitor calls", f.CountEvents("", "traitor"), 1)
	})
	runTest(t, "an answer order plays its move at its prompt", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=movement emperor={spice=5} bene-gesserit={}`)
		f.Execute("bene-gesserit", table.GiveOrder{Kind: autoplay.AnswerOrder, PromptName: "accompany", Move: f.ParseMove("bene-gesserit send-advisor to=polar-sink")})
		f.PlayMoves("emperor ship forces=1 to=carthag:11")
		f.RequirePrompt("turn")
		f.AssertEqual("territory count", f.GetGame().Player(catalog.BeneGesserit).Territories.Len(), 1)
	})
	runTest(t, "invalid orders are rejected", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.AssertRejected(apierror.Invalid, "kind", f.TryExecute("guild", table.GiveOrder{Kind: "unknown"}))
		f.AssertRejected(apierror.Invalid, "have a move", f.TryExecute("guild", table.GiveOrder{Kind: autoplay.ReactOrder}))
		f.AssertRejected(apierror.Conflict, "No card", f.TryExecute("guild", table.GiveOrder{Kind: autoplay.BidOrder}))
		f.AssertRejected(apierror.Forbidden, "own faction", f.TryExecute("guild", table.GiveOrder{Kind: autoplay.ReactOrder, Move: f.ParseMove("emperor karama use=cancel")}))
		f.AssertRejected(apierror.Invalid, "trun", f.TryExecute("guild", table.GiveOrder{Kind: autoplay.AnswerOrder, PromptName: "trun", Move: f.ParseMove("guild pass")}))
	})
}

func TestDraftOrders(t *testing.T) {
	const draftedShipment = "emperor ship forces=3 to=tueks-sietch:5"
	draftTurn := func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		for player := range strings.FieldsSeq("harkonnen emperor guild") {
			f.Execute(player, table.GiveOrder{Kind: autoplay.QuietOrder})
		}
		f.Execute("emperor",
			table.GiveOrder{Kind: autoplay.DraftOrder, Move: f.ParseMove(draftedShipment)},
			table.GiveOrder{Kind: autoplay.DraftOrder, Move: f.ParseMove("emperor move from=tueks-sietch:5 forces=2 to=pasty-mesa:5")})
	}
	runTest(t, "a shipment and a move of the shipped forces are played on the seat's turn", func(f *fixture) {
		draftTurn(f)
		f.PlayMoves(tabletest.HarkonnenShipment, "harkonnen pass on=movement")
		f.AssertEqual("territory count", f.GetGame().Player(catalog.Emperor).Territories.Len(), 2)
		f.AssertEqual("the Guild's turn", f.GetOwnSeat("guild").IsAwaited, true)
	})
	runTest(t, "both stop when a rival enters the territory", func(f *fixture) {
		draftTurn(f)
		f.PlayMoves("harkonnen ship forces=1 to=tueks-sietch:5", "harkonnen pass on=movement")
		f.AssertEqual("asked", f.GetOwnSeat("emperor").IsAwaited, true)
		f.AssertEqual("territory count", f.GetGame().Player(catalog.Emperor).Territories.Len(), 0)
		for _, order := range f.GetOwnSeat("emperor").Orders {
			f.AssertEqual(string(order.Kind)+" is active", order.IsActive(), order.Kind != autoplay.DraftOrder)
		}
	})
	runTest(t, "a draft is validated and priced like a move", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		options, err := table.ListOptions(f.GetTable(), "emperor", table.OptionsQuery{Move: *f.ParseMove(draftedShipment), IsDraft: true})
		f.RequireNoError(err)
		f.AssertEqual("cost", options.Preview.Cost, 3)
		err = f.TryExecute("emperor", table.GiveOrder{Kind: autoplay.DraftOrder, Move: f.ParseMove("emperor ship forces=11 to=tueks-sietch:5")})
		f.AssertEqual("refused by the rules", errors.As(err, new(*game.Refusal)), true)
		_, err = table.ListDraftOffers(f.GetTable(), "harkonnen")
		f.AssertRejected(apierror.Conflict, "until your turn", err)
	})
}
