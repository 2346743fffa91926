package phase

import (
	"errors"
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerAuction(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"bids": TakeBids{}, "pay": AuctionPaymentWindow{}, "shortfall": VoidUnpaidBid{}, "purchase": PurchaseCard{}, "delivered": CardDelivered{}, "bought": CardBought{},
	})
	r.RegisterAction[TakeBids](passBidAction, bidAction)
	r.DuringPhase(catalog.Bidding).ModifyQuery("standing-bid", reserveStandingBid)
	registerSilentAuction(r)
}

// TakeBids asks each faction in turn to bid on g.Auction.Card or pass, until the auction is decided (BID-6, BID-8).
type TakeBids struct{}

// NextBidder returns the faction that must bid or pass next, or 0 once the auction is decided.
func NextBidder(g *engine.Game) catalog.Faction {
	auction := &g.Auction
	seatCount := state.MaxSeats
	if auction.Style == state.OnceAroundAuction {
		seatCount -= auction.NextBidderIndex
	}
	for i := range seatCount {
		f := auction.Order[(auction.NextBidderIndex+i)%state.MaxSeats]
		if f != 0 && f != auction.HighBidder && !auction.PassedSeats.Has(f) && mayBid(g, f) {
			return f
		}
	}
	return 0
}

// handSlotsNeeded returns the number of hand slots that f needs for the auctioned card: 0 if f sells it from its own hand,
// otherwise 1.
func handSlotsNeeded(g *engine.Game, f catalog.Faction) int {
	if g.Auction.IsInSellerHand && g.Auction.Seller == f {
		return 0
	}
	return 1
}

func mayBid(g *engine.Game, f catalog.Faction) bool {
	return g.HasHandSpace(f) || handSlotsNeeded(g, f) == 0
}

func queueBidding(g *engine.Game) {
	if g.Auction.Style == state.SilentAuction {
		g.QueueSteps(TakeSealedBids{})
	} else {
		g.QueueSteps(TakeBids{})
	}
}

// InputRequest asks the next bidder, even one without spice.
func (TakeBids) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: NextBidder(g).Set(), FreeMoment: true}
}

func (TakeBids) PromptText(g *engine.Game) engine.PromptText {
	if auction := &g.Auction; auction.HighBidder != 0 {
		return engine.PromptText{Rule: rule.BID6, Text: "{by} have bid {amount}: raise, or pass", By: auction.HighBidder, Amount: auction.HighBid}
	}
	return engine.PromptText{Rule: rule.BID6, Text: "Open the bidding, or pass"}
}

// Run queues the payment, or returns the lots if nobody bid.
func (TakeBids) Run(g *engine.Game) {
	if g.Auction.HighBidder == 0 {
		g.QueueSteps(ReturnUnsoldLots{})
	} else {
		g.QueueSteps(AuctionPaymentWindow{})
	}
}

// ValidateFields requires a card to be up for auction.
func (TakeBids) ValidateFields(g *engine.Game) error {
	if g.Auction.Card == 0 {
		return errors.New("the auction has no card")
	}
	return nil
}

// BidLimitQuery computes the highest bid that Faction may make (BID-7).
type BidLimitQuery struct {
	Faction catalog.Faction
	MaxBid  int
}

func (BidLimitQuery) QueryID() query.ID { return query.BidLimit }

func endBidTurn(g *engine.Game, f catalog.Faction) {
	g.Auction.NextBidderIndex = g.Auction.Order.Index(f) + 1
	g.ReopenDecision[TakeBids](0)
}

var passBidAction = engine.Action{
	Verb: verb.Pass, Selector: engine.ActionSelector{On: "bid"}, Label: "Pass", Rule: rule.BID6, KeepsDecisionOpen: true,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.Auction.PassedSeats = g.Auction.PassedSeats.With(m.By)
		g.EmitEvent(event.BidPassed, rule.BID6, "{by} pass", engine.EventParams{By: m.By})
		endBidTurn(g, m.By)
	},
}

var bidAction = engine.Action{
	Verb: verb.Bid, Label: "Bid", Rule: rule.BID6, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) {
			return g.Auction.HighBid + 1, g.EvaluateQuery(BidLimitQuery{m.By, BidBudget(g, m.By)}).MaxBid
		}).WithLabel("Spice").WithRefusal(rule.BID7, "A bid must be above the standing one, and no more than you can pay."),
		engine.AllyShareParam(func(_ *engine.Game, m *engine.Move) int { return m.Amount }),
	},
	Preview: func(g *engine.Game, m *engine.Move) engine.Preview {
		p := engine.Preview{Cost: m.Amount}
		if m.Amount > BidBudget(g, m.By) {
			p.AddWarning(rule.KARAMA11, "That is more spice than you have: if you win, you pay with a Karama.", engine.EventParams{})
		}
		return p
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		auction := &g.Auction
		auction.HighBidder, auction.HighBid, auction.AllyAmount = m.By, m.Amount, m.AllySpice
		auction.PassedSeats = auction.PassedSeats.With(m.By)
		if auction.Style != state.OnceAroundAuction {
			auction.PassedSeats = 0
		}
		g.EmitEvent(event.Bid, rule.BID6, "{by} bid {amount}", engine.EventParams{By: m.By, Amount: m.Amount})
		g.Notify(BidPlacedNotice{m})
		endBidTurn(g, m.By)
	},
}

// StandingBidFunding returns the ally's share of the standing bid, and whether the bidder's spice and the ally's pledge
// cover the bid.
func StandingBidFunding(g *engine.Game) (allyPart int, covered bool) {
	auction, pledge := &g.Auction, 0
	bidder := g.Player(auction.HighBidder)
	if bidder.Ally != 0 {
		pledge = g.Player(bidder.Ally).Pledge
	}
	sponsorship := sponsorshipOf(g, bidder.Faction)
	shortfall := auction.HighBid - sponsorship.SponsorPart - (bidder.Spice - bidder.Pledge - sponsorship.PledgedToOthers)
	return min(pledge, max(auction.AllyAmount, shortfall)), shortfall <= pledge
}

func reserveStandingBid(g *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	bidder := g.Auction.HighBidder
	if g.Auction.IsInSellerHand && reserved.Faction == g.Auction.Seller {
		reserved.Cards = reserved.Cards.With(g.Auction.Card)
	}
	if bidder == 0 || !g.Alliance(bidder).Has(reserved.Faction) {
		return reserved
	}
	allyPart, covered := StandingBidFunding(g)
	if reserved.Faction == bidder {
		reserved.HandSlotCount += handSlotsNeeded(g, bidder)
	}
	switch {
	case !covered:
	case reserved.Faction == bidder:
		reserved.Spice += g.Auction.HighBid - allyPart - sponsorshipOf(g, bidder).SponsorPart
	default:
		reserved.Pledge += allyPart
	}
	return reserved
}

// AuctionPaymentWindow is the window in which the winner of an auction may pay with something other than spice.
type AuctionPaymentWindow struct{}

// InputRequest opens the window to the factions that have an action in it.
func (AuctionPaymentWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, Recurring: true}
}

func (AuctionPaymentWindow) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.BID9, Text: "{target} have won the card for {amount} spice and are about to pay",
		Target: g.Auction.HighBidder, Amount: g.Auction.HighBid,
	}
}

// Run queues the purchase if the bid is covered in spice, and otherwise voids the bid.
func (AuctionPaymentWindow) Run(g *engine.Game) {
	if _, covered := StandingBidFunding(g); covered {
		g.QueueSteps(PurchaseCard{Price: g.Auction.HighBid})
	} else {
		g.QueueSteps(VoidUnpaidBid{})
	}
}

// ValidateFields requires an auction with a winner.
func (AuctionPaymentWindow) ValidateFields(g *engine.Game) error {
	return PurchaseCard{}.ValidateFields(g)
}

// VoidUnpaidBid cancels the bids on a lot whose winner cannot pay (KARAMA-13).
type VoidUnpaidBid struct{}

// Run auctions the lot again.
func (VoidUnpaidBid) Run(g *engine.Game) {
	auction := &g.Auction
	g.EmitEvent(event.BidsVoid, rule.KARAMA13, "{by} cannot pay, so the card is auctioned again", engine.EventParams{By: auction.HighBidder})
	auction.HighBidder, auction.HighBid, auction.AllyAmount, auction.PassedSeats, auction.NextBidderIndex = 0, 0, 0, 0, 0
	queueBidding(g)
}

// PurchaseCard sells g.Auction.Card to g.Auction.Bidder, in the order given by BID-9.
type PurchaseCard struct {
	Price    int  `json:"price"`
	BankOnly bool `json:"bank_only"` // neither the seller nor any ability receives the price
}

// Run takes the price and delivers the card.
func (s PurchaseCard) Run(g *engine.Game) {
	allyPart, _ := StandingBidFunding(g)
	auction := g.Auction
	g.Auction = state.Auction{}
	g.EmitEvent(event.Bought, rule.BID9, "{by} take the card for {amount} spice", engine.EventParams{By: auction.HighBidder, Amount: s.Price})
	payment := g.ChargePrice(auction.HighBidder, s.Price, min(allyPart, s.Price), engine.PaymentForCard)
	payment.BankOnly = s.BankOnly
	deliverCard(g, &auction)
	g.EmitPrivateEvent(auction.HighBidder.Set(), event.Received, rule.SECRET9, "You receive {card}", engine.EventParams{By: auction.HighBidder, Card: auction.Card})
	g.QueueSteps(CardDelivered{Buyer: auction.HighBidder, Seller: auction.Seller, Card: auction.Card, Public: auction.IsFaceUp()})
	paySeller(g, auction.Seller, payment)
	g.QueueSteps(CardBought{Buyer: auction.HighBidder})
}

func deliverCard(g *engine.Game, auction *state.Auction) {
	switch {
	case auction.IsFaceUp():
		g.AddToHand(auction.HighBidder, auction.Card, catalog.Cards{}, state.Everyone)
	case !auction.IsInSellerHand:
		g.AddToHand(auction.HighBidder, auction.Card, g.PublicKnowledge.PossibleDeck, auction.SeenBy)
	case auction.Seller != auction.HighBidder:
		seenBy := auction.SeenBy.With(auction.HighBidder)
		g.AddToHand(auction.HighBidder, auction.Card, g.RemoveFromHand(auction.Seller, auction.Card.Set(), seenBy), seenBy)
	}
}

// paySeller delivers a price. The seller receives all of it, unless it is the buyer (RICH-11).
func paySeller(g *engine.Game, seller catalog.Faction, p engine.Payment) {
	if seller != 0 && seller != p.From && !p.BankOnly {
		p.To, p.RecipientAmount = seller, p.Amount
	}
	g.QueueSteps(p)
}

// ValidateFields requires an auction with a winner, and a Price from 0 to the winning bid.
func (s PurchaseCard) ValidateFields(g *engine.Game) error {
	if g.Auction.Card == 0 || g.Auction.HighBidder == 0 || s.Price < 0 || s.Price > g.Auction.HighBid {
		return fmt.Errorf("price %d needs an auction with a card, a bidder and a bid of at least that price", s.Price)
	}
	return nil
}

// CardDelivered is the hook point after Buyer has received Card and before the payment is delivered.
type CardDelivered struct {
	engine.NoOpStep
	Buyer  catalog.Faction `json:"buyer" game:"required"`
	Seller catalog.Faction `json:"seller"`
	Card   catalog.Card    `json:"card"`
	Public bool            `json:"public"` // the card was sold face up
}

// CardBought is the last hook point of a sale.
type CardBought struct {
	engine.NoOpStep
	Buyer catalog.Faction `json:"buyer" game:"required"`
}
