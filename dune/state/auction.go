package state

import (
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// BiddingState is the row of Treachery cards for sale and the current auction.
type BiddingState struct {
	Lots    enum.Pile[catalog.Card] `json:"lots,omitzero"`
	Auction Auction                 `json:"auction,omitzero"`
}

// Auction is the sale of one card.
type Auction struct {
	Card            catalog.Card     `json:"card"`
	Seller          catalog.Faction  `json:"seller,omitzero"`  // 0 for a lot from the deck
	IsInSellerHand  bool             `json:"in_hand,omitzero"` // the card stays in the seller's hand until sold
	Style           string           `json:"style,omitzero"`   // empty for an ordinary auction
	SeenBy          catalog.Factions `json:"seen_by,omitzero"`
	Order           SeatOrder        `json:"order,omitzero"` // the bidding order, starting with the opener
	NextBidderIndex int              `json:"next,omitzero"`  // index in Order of the next bidder
	PassedSeats     catalog.Factions `json:"passed,omitzero"`
	HighBidder      catalog.Faction  `json:"bidder,omitzero"`
	HighBid         int              `json:"bid,omitzero"`
	AllyAmount      int              `json:"ally_part,omitzero"`
}

// The values of Auction.Style.
const (
	OnceAroundAuction = "once-around"
	SilentAuction     = "silent"
)

// IsFaceUp reports whether every seat can see the card for sale.
func (a *Auction) IsFaceUp() bool { return a.Seller != 0 && !a.IsInSellerHand }
