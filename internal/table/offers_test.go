package table_test

import (
	"testing"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestOffers(t *testing.T) {
	// offerDeal has proposer offer a sale by the Harkonnen to the Emperor, and returns the acceptance.
	offerDeal := func(f *fixture, proposer string, price int, gives string) table.AnswerOffer {
		f.Execute(proposer, table.OfferDeal{Seller: catalog.Harkonnen, Buyer: catalog.Emperor, Price: price, SellerMove: f.ParseMove(gives)})
		return table.AnswerOffer{OfferID: f.GetOwnSeat(proposer).Offers[0].ID, Accept: true}
	}
	acceptFirstOffer := func(f *fixture, player string) {
		f.Execute(player, table.AnswerOffer{OfferID: f.GetOwnSeat(player).Offers[0].ID, Accept: true})
	}
	const showHand = "harkonnen vouch option=hand"
	runTest(t, "DEAL-1 accepting pays the bribe and shows the secret to the buyer only", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		acceptance := offerDeal(f, "emperor", 3, showHand)
		f.AssertEqual("offers visible to a third party", len(f.GetOwnSeat("guild").Offers), 0)
		f.AssertRejected(apierror.Conflict, "no longer open", f.TryExecute("guild", acceptance))
		f.AssertRejected(apierror.Forbidden, "your own", f.TryExecute("emperor", acceptance))
		f.Execute("harkonnen", acceptance)
		f.AssertEqual("bribes", f.GetGame().Player(catalog.Harkonnen).Bribes, 3)
		f.AssertEqual("shown to the buyer", f.CountEvents("emperor", "shown"), 1)
		f.AssertEqual("shown to a third party", f.CountEvents("guild", "shown"), 0)
		f.AssertRejected(apierror.Conflict, "no longer open", f.TryExecute("harkonnen", acceptance))
	})
	runTest(t, "an offer's ID does not depend on its proposer's orders or other offers", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		expectedID := offerDeal(f, "emperor", 3, showHand).OfferID
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("emperor", table.GiveOrder{Kind: autoplay.TraitorOrder}, table.OfferDeal{Seller: catalog.Guild, Buyer: catalog.Emperor, Text: "Peace"})
		offerDeal(f, "emperor", 3, showHand)
		f.AssertEqual("ID", f.GetOwnSeat("harkonnen").Offers[0].ID, expectedID)
	})
	runTest(t, "DEAL-2 a purchased promise is enforced", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("emperor", offerDeal(f, "harkonnen", 1, "harkonnen promise claim={about=ship territory=arrakeen amount=1} answer=no"))
		f.AssertEqual("the shipment is refused", f.TryExecute(f.PrepareMove(tabletest.HarkonnenShipment)) != nil, true)
	})
	runTest(t, "a deal that cannot be paid changes nothing", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		acceptance := offerDeal(f, "emperor", 10, showHand)
		f.PlayMoves("emperor bribe target=guild amount=1")
		f.AssertRejected(apierror.Conflict, "other side", f.TryExecute("harkonnen", acceptance))
		f.AssertEqual("shown to the buyer", f.CountEvents("emperor", "shown"), 0)
	})
	runTest(t, "a bot declines a low price and accepts a high one", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "emperor guild", tabletest.ShippingPosition)
		for _, price := range []int{0, 9} {
			f.Execute("emperor", table.OfferDeal{Seller: catalog.Harkonnen, Buyer: catalog.Emperor, Price: price, SellerMove: f.ParseMove(showHand)})
			f.AssertEqual("bribes", f.GetGame().Player(catalog.Harkonnen).Bribes, price)
		}
		f.assertReceivedOnlyBy("No deal", "emperor")
	})
	runTest(t, "DEAL-1 a bot shows its ally what it has seen", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "guild emperor", `phase=bidding guild={spice=5 ally=atreides} atreides={} emperor={}`)
		f.AssertEqual("shown to the ally", f.CountEvents("guild", "shown"), 1)
	})
	runTest(t, "ALLY-9 ALLY-10 a deal in words is announced and paid, but not enforced", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("harkonnen", table.GiveOrder{Kind: autoplay.QuietOrder})
		f.Execute("emperor", table.GiveOrder{Kind: autoplay.QuietOrder})
		f.Execute("guild", table.GiveOrder{Kind: autoplay.QuietOrder}, table.OfferDeal{Seller: catalog.Guild, Buyer: catalog.Emperor, Price: 2, Text: "Stay out of Tuek's"})
		f.AssertEqual("announced before acceptance", f.HasMessage("", "Tuek"), false)
		acceptFirstOffer(f, "emperor")
		f.AssertEqual("announced", f.HasMessage("", "Tuek"), true)
		f.AssertEqual("bribes", f.GetGame().Player(catalog.Guild).Bribes, 2)
		f.PlayMoves("harkonnen pass on=movement", "emperor pass on=movement", "guild ship forces=1 to=tueks-sietch:5")
	})
}
