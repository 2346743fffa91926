package phase

import (
	"errors"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerSilentAuction(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"sealed-bids": TakeSealedBids{}})
	r.RegisterAction[TakeSealedBids](sealBidAction)
	r.ModifyQuery("sealed-bid", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		sealed, _ := g.Pending[TakeSealedBids]()
		for _, bid := range sealed.Bids {
			q = q.AddPrivateEffect(bid.By.Set(), event.BidSealed, rule.RICH9, "You have sealed a bid of {amount}", engine.EventParams{By: bid.By, Amount: bid.Amount})
		}
		return q
	})
}

// TakeSealedBids takes one secret bid from every faction that may bid (RICH-9).
type TakeSealedBids struct {
	Bids []SealedBid `json:"bids"`
}

// SealedBid is one faction's bid in a silent auction.
type SealedBid struct {
	By       catalog.Faction `json:"by" game:"required"`
	Amount   int             `json:"amount"`
	AllyPart int             `json:"ally_part"`
}

// InputRequest asks all bidders at once, even those without spice.
func (TakeSealedBids) InputRequest(g *engine.Game) engine.InputRequest {
	factions := g.FactionsWhere(func(p *state.Player) bool { return mayBid(g, p.Faction) })
	return engine.InputRequest{Kind: engine.Required, Seats: factions, FreeMoment: true}
}

func (TakeSealedBids) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RICH9, Text: "Silent auction: the highest sealed bid wins. Bid 0 to stay out"}
}

// Run reveals the bids. The highest wins, and a tie goes to the earliest bidder in the auction's order.
func (s TakeSealedBids) Run(g *engine.Game) {
	auction := &g.Auction
	for f := range auction.Order.All() {
		for _, bid := range s.Bids {
			if bid.By != f {
				continue
			}
			g.EmitEvent(event.Bid, rule.RICH9, "{by} bid {amount}", engine.EventParams{By: f, Amount: bid.Amount})
			if bid.Amount > auction.HighBid {
				auction.HighBidder, auction.HighBid, auction.AllyAmount = f, bid.Amount, bid.AllyPart
			}
		}
	}
	TakeBids{}.Run(g)
}

// ValidateFields requires a card up for auction, and for each bid a bidder and an AllyPart from 0 to Amount.
func (s TakeSealedBids) ValidateFields(g *engine.Game) error {
	if slices.ContainsFunc(s.Bids, func(bid SealedBid) bool { return bid.By == 0 || bid.AllyPart < 0 || bid.AllyPart > bid.Amount }) {
		return errors.New("a bid has no bidder, or an ally_part outside 0 to its amount")
	}
	return TakeBids{}.ValidateFields(g)
}

var sealBidAction = engine.Action{
	Verb: verb.Bid, Label: "Seal a bid", Rule: rule.RICH9,
	Params: []engine.Param{
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) { return 0, g.SpendableSpice(m.By) }).
			WithLabel("Spice").WithRefusal(rule.RICH9, "A sealed bid cannot be more than your own spice."),
		engine.AllyShareParam(func(_ *engine.Game, m *engine.Move) int { return m.Amount }),
	},
	Preview: func(_ *engine.Game, m *engine.Move) engine.Preview { return engine.Preview{Cost: m.Amount} },
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *TakeSealedBids) { s.Bids = append(slices.Clip(s.Bids), SealedBid{m.By, m.Amount, m.AllySpice}) })
		g.EmitEvent(event.BidSealed, rule.RICH9, "{by} have sealed their bid", engine.EventParams{By: m.By})
		g.Notify(BidPlacedNotice{m})
	},
}

// Reserve reserves the spice, pledge and hand slot of each bid.
func (s TakeSealedBids) Reserve(g *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	for _, bid := range s.Bids {
		switch reserved.Faction {
		case bid.By:
			reserved.Spice = reserved.Spice + bid.Amount - bid.AllyPart
			reserved.HandSlotCount += handSlotsNeeded(g, bid.By)
		case g.Ally(bid.By):
			reserved.Pledge += bid.AllyPart
		}
	}
	return reserved
}

// HasBiddingStarted reports whether a bid has been placed or sealed on the auctioned card, or the card is sold from a hand
// (RCARD-4).
func HasBiddingStarted(g *engine.Game) bool {
	if g.Auction.Card == 0 {
		return false
	}
	sealed, _ := g.Pending[TakeSealedBids]()
	return g.Auction.HighBidder != 0 || g.Auction.IsInSellerHand || len(sealed.Bids) > 0
}
