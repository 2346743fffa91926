package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/catalog"
)

// computeBidLimitByNetwork returns the highest price up to maxPrice at which buying the card up for bid scores better
// than leaving it to the high bidder. It returns the high bid if there is none.
func computeBidLimitByNetwork(agent *Agent, maxPrice int) int {
	const marginPerSpice = 0.05 // in points, since a later card may cost less
	auction := &agent.Game.Auction
	price := auction.HighBid
	if price >= maxPrice {
		return price
	}
	current := assess.BuildPosition(agent.Context)
	current.UnsoldLotCount = max(0, current.UnsoldLotCount-1)
	scoreAfterPass := scorePurchase(agent, current, auction.HighBidder, auction.HighBid)
	for price < maxPrice && agent.AddNoise(scorePurchase(agent, current, agent.Faction, price+1)-scoreAfterPass) > marginPerSpice*float32(price+1) {
		price++
	}
	return price
}

// scorePurchase returns the bot's score after buyer pays price for the card up for bid. If buyer is 0, nobody does.
func scorePurchase(agent *Agent, position eval.Position, buyer catalog.Faction, price int) float32 {
	if buyer == 0 {
		return assess.ScorePosition(agent.Context, &position)
	}
	auction := &agent.Game.Auction
	known := agent.KnownCards(buyer)
	handSize := min(agent.Game.Player(buyer).Hand.Len()+1+calc.ValueIf(buyer == catalog.Harkonnen, 1), agent.Game.SheetNumbers(buyer).HandLimit)
	if auction.SeenBy.Has(agent.Faction) {
		known = known.Plus(catalog.CardsOf(auction.Card))
	}
	position.Player(buyer).SetHand(known, max(0, handSize-known.Len()), agent.UnseenCards())
	payee := auction.Seller
	if payee == 0 || payee == buyer {
		payee = catalog.Emperor
	}
	position.PaySpice(buyer, float32(price), payee)
	return assess.ScorePosition(agent.Context, &position)
}
