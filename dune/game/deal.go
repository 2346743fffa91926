package game

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// Deal is a bribe and the move that it buys.
type Deal struct {
	Seller     Faction `json:"seller"`
	Buyer      Faction `json:"buyer"`
	Price      int     `json:"price" doc:"Paid as a bribe on acceptance."`
	SellerMove *Move   `json:"gives,omitempty" doc:"The seller's vouch or promise, played on acceptance."`
}

// Parties returns the seller and the buyer.
func (d *Deal) Parties() catalog.Factions { return d.Seller.Set().With(d.Buyer) }

// Counterparty returns the party other than party.
func (d *Deal) Counterparty(party Faction) Faction { return d.Parties().Without(party).First() }

// ListMoves returns the moves that carry the deal out.
func (d *Deal) ListMoves() []Move {
	var moves []Move
	if d.SellerMove != nil {
		sellerMove := *d.SellerMove
		sellerMove.By, sellerMove.Target = d.Seller, d.Buyer
		moves = append(moves, sellerMove)
	}
	if d.Price > 0 {
		moves = append(moves, Move{By: d.Buyer, Verb: verb.Bribe, Target: d.Seller, Amount: d.Price})
	}
	return moves
}

// CheckProposal returns the reason that proposer cannot offer deal, or nil. It reads no secret of another seat.
func (g *Game) CheckProposal(deal *Deal, proposer Faction) *Refusal {
	bribeRefusal := phase.CheckBribesAllowed(g.Engine())
	switch {
	case (deal.Parties()&g.Seated).Len() != 2 || !deal.Parties().Has(proposer):
		return engine.Refuse(rule.ALLY9, "A deal is between you and one other faction at the table.")
	case deal.Price < 0:
		return engine.Refuse(rule.ALLY10, "A price cannot be negative.")
	case deal.Price > 0 && bribeRefusal != nil:
		return bribeRefusal
	case deal.Price > 0 && g.Ally(deal.Buyer) == deal.Seller:
		return engine.Refuse(rule.ALLY10, "Allies cannot bribe each other.")
	case proposer == deal.Buyer && deal.Price > g.Engine().SpendableSpice(proposer):
		return engine.Refuse(rule.ALLY11, "You do not have that much spice free.")
	case deal.SellerMove == nil:
		return nil
	case deal.SellerMove.Verb != verb.Vouch && deal.SellerMove.Verb != verb.Promise:
		return engine.Refuse(rule.ALLY9, "A deal gives a vouch or a promise.")
	case proposer == deal.Seller && g.Prompt().FreeMoment:
		return g.Clone().ValidateMove(&deal.ListMoves()[0])
	}
	return nil
}

// CheckDealTiming returns the reason that the moves of deal cannot be played at the current prompt, or nil.
func (g *Game) CheckDealTiming(deal *Deal) *Refusal {
	return engine.Require(g.Prompt().FreeMoment || len(deal.ListMoves()) == 0, rule.CARD2, "A deal cannot be struck in the middle of this step. Try again in a moment.")
}

// TryDeal plays deal on a copy of g. If a move fails, it returns the party that would make it, who alone may be told the error.
func (g *Game) TryDeal(deal *Deal) (Faction, error) {
	dryRun := g.Clone()
	for _, move := range deal.ListMoves() {
		if _, err := dryRun.Apply(&move, NoChance{}); err != nil {
			return move.By, err
		}
	}
	return 0, nil
}
