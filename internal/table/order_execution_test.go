package table_test

import (
	"testing"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestOrdersPassTheirOwnWindows(t *testing.T) {
	const paidAuctionPosition = `phase=bidding guild={spice=9 hand=[karama]} emperor={spice=9 hand=[kulon]}`
	const draftedMove = "emperor move from=tueks-sietch:5 forces=2 to=pasty-mesa:5"
	draftShipment := func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("emperor", table.GiveOrder{Kind: autoplay.DraftOrder, Move: f.ParseMove("emperor ship forces=3 to=tueks-sietch:5")})
	}
	runTest(t, "a drafted turn needs no pass", func(f *fixture) {
		draftShipment(f)
		f.Execute("emperor", table.GiveOrder{Kind: autoplay.DraftOrder, Move: f.ParseMove(draftedMove)})
		f.PlayMoves("harkonnen pass on=movement")
		f.AssertEqual("the Guild's turn", autoplay.IsOwnTurn(f.GetGame(), catalog.Guild), true)
	})
	runTest(t, "a turn that is finished manually is asked at its end", func(f *fixture) {
		draftShipment(f)
		f.PlayMoves("harkonnen pass on=movement", draftedMove)
		f.AssertEqual("asked in a window", f.GetOwnSeat("emperor").IsAwaited && f.GetTable().PromptState.IsWindowOrPause, true)
	})
	runTest(t, "a pass order for the phase ends the turn", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves(tabletest.HarkonnenShipment, "harkonnen pass", "harkonnen move from=carthag:11 forces=1 to=polar-sink")
		f.Execute("harkonnen", table.GiveOrder{Kind: autoplay.PassOrder, Phase: catalog.Bidding})
		f.AssertEqual("asked despite an order for another phase", f.GetOwnSeat("harkonnen").IsAwaited, true)
		f.Execute("harkonnen", table.GiveOrder{Kind: autoplay.PassOrder})
		f.AssertEqual("the Emperor's turn", autoplay.IsOwnTurn(f.GetGame(), catalog.Emperor), true)
	})
	for name, placeBid := range map[string]func(*fixture){
		"a bid order": func(f *fixture) { f.Execute("guild", table.GiveOrder{Kind: autoplay.BidOrder, Amount: 3}) },
		"a bid and a pass order": func(f *fixture) {
			f.PlayMoves("guild bid amount=1")
			f.Execute("guild", table.GiveOrder{Kind: autoplay.PassOrder})
		},
	} {
		runTest(t, "the payment needs no pass after "+name, func(f *fixture) {
			f.StartAt(tabletest.SlowClock, tabletest.AllHumans, paidAuctionPosition)
			placeBid(f)
			f.PlayMoves("emperor pass on=bid")
			f.RequirePrompt("bids")
			f.AssertEqual("the Emperor's spice", f.GetGame().Player(catalog.Emperor).Spice, 10)
		})
	}
}
