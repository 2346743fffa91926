package phase

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
)

// SponsoredBidQuery computes the pledges between Bidder and factions other than its ally. The printed rules have none.
type SponsoredBidQuery struct {
	Bidder          catalog.Faction
	SponsorPledge   int // what a sponsor has pledged to Bidder
	SponsorPart     int // the part of SponsorPledge that pays for the standing bid, if that is Bidder's
	PledgedToOthers int // the spice of Bidder that it has pledged as a sponsor
}

func (SponsoredBidQuery) QueryID() query.ID { return query.SponsoredBid }

func sponsorshipOf(g *engine.Game, bidder catalog.Faction) SponsoredBidQuery {
	return g.EvaluateQuery(SponsoredBidQuery{Bidder: bidder})
}

// GetSponsorPledge returns what a faction other than its ally has pledged to f for bids.
func GetSponsorPledge(g *engine.Game, f catalog.Faction) int {
	return sponsorshipOf(g, f).SponsorPledge
}

// BidBudget returns the highest bid that f can pay in spice, with every pledge made to it (BID-7).
func BidBudget(g *engine.Game, f catalog.Faction) int {
	return g.SpendableSpice(f) + g.AvailablePledge(f) + GetSponsorPledge(g, f)
}

// BidPlacedNotice is sent after Move, an open or a sealed bid, has been recorded.
type BidPlacedNotice struct{ Move *engine.Move }

func (BidPlacedNotice) QueryID() query.ID { return query.BidPlacedNotice }
