package phase

import (
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerBidding(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"bidding": Bidding{}, "deal": DealLots{}, "next-lot": AuctionNextLot{}, "lot": StartAuction{}, "unsold": ReturnUnsoldLots{}, "auctions-over": AuctionsEnded{},
	})
	r.BeforeStep("count-lots", func(g *engine.Game, _ DealLots) {
		g.AmendStep(func(d *DealLots) { d.Count += EligibleBidders(g).Len() })
	})
}

// Bidding is the Bidding phase.
type Bidding struct{}

// Run queues the deal and the auctions.
func (Bidding) Run(g *engine.Game) { g.QueueSteps(DealLots{}, AuctionNextLot{}, AuctionsEnded{}) }

// EligibleBidders returns the factions that are below their hand limit (BID-1).
func EligibleBidders(g *engine.Game) catalog.Factions {
	return g.FactionsWhere(func(p *state.Player) bool { return g.HasHandSpace(p.Faction) })
}

// DealLots deals Treachery cards for auction until g.Lots holds Count cards (BID-2).
type DealLots struct {
	Count int `json:"count"`
}

// Run deals fewer than Count cards if the deck and the discard pile run out.
func (s DealLots) Run(g *engine.Game) {
	for range s.Count - g.Lots.Len() {
		if card := g.TakeTopCard(); card != 0 {
			g.Lots.PushBottom(card)
		}
	}
	g.EmitEvent(event.LotsDealt, rule.BID2, "Treachery cards up for auction: {amount}", engine.EventParams{Amount: g.Lots.Len()})
}

// ValidateFields limits Count to the number of seats.
func (s DealLots) ValidateFields(g *engine.Game) error {
	if s.Count > g.SeatCount {
		return fmt.Errorf("count is %d, but the game has %d seats", s.Count, g.SeatCount)
	}
	return nil
}

// AuctionNextLot puts the next card of g.Lots up for auction.
type AuctionNextLot struct {
	LastOpener catalog.Faction `json:"last_opener"`
}

// Run selects the opening bidder (BID-5), or ends the auctions if no lot or eligible bidder remains.
func (s AuctionNextLot) Run(g *engine.Game) {
	if g.Lots.Len() == 0 {
		return
	}
	order := g.StormOrder()
	if s.LastOpener != 0 {
		order = g.OrderFrom(g.NextFaction(s.LastOpener))
	}
	opener := order.First(EligibleBidders(g))
	if opener == 0 {
		returnLots(g)
		return
	}
	g.Auction = state.Auction{Card: g.Lots.Pop(), Order: g.OrderFrom(opener)}
	g.EmitEvent(event.Lot, rule.BID5, "{by} open the bidding on the next card", engine.EventParams{By: opener})
	g.QueueSteps(StartAuction{}, AuctionNextLot{opener})
}

// StartAuction starts the auction of g.Auction.Card. Its hooks run before the first bid.
type StartAuction struct{}

// Run opens the bidding.
func (StartAuction) Run(g *engine.Game) { queueBidding(g) }

// ReturnUnsoldLots ends the auctions when nobody bids on a lot (BID-10).
type ReturnUnsoldLots struct{}

// Run puts the current lot and the remaining lots back on the deck.
func (ReturnUnsoldLots) Run(g *engine.Game) {
	g.Lots.Push(g.Auction.Card)
	g.Auction = state.Auction{}
	returnLots(g)
}

func returnLots(g *engine.Game) {
	g.EmitEvent(event.LotsReturned, rule.BID10, "Unsold cards put back on top of the deck: {amount}", engine.EventParams{Amount: g.Lots.Len()})
	for _, card := range slices.Backward(g.Lots.List()) {
		g.Deck.Push(card)
	}
	g.BiddingState = state.BiddingState{}
}

// AuctionsEnded is the hook point after the last lot.
type AuctionsEnded struct{ engine.NoOpStep }
