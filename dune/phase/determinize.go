package phase

import (
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
)

// Determinize resamples the storm dials that the viewer has not seen.
func (s DialStorm) Determinize(r *determinize.Determinizer) engine.Step {
	_, low, high := stormDialRange(r.Game)
	dial := &s.FirstDial
	for f := range r.StormDialers.All() {
		if f != r.Viewer {
			*dial = low + r.IntN(high-low+1)
		}
		dial = &s.SecondDial
	}
	return s
}

// Determinize resamples the sealed bids of the other factions.
func (s TakeSealedBids) Determinize(r *determinize.Determinizer) engine.Step {
	bids := make([]SealedBid, len(s.Bids))
	for i, bid := range s.Bids {
		bids[i] = bid
		if bid.By != r.Viewer {
			p := r.Player(bid.By)
			bids[i] = SealedBid{By: bid.By, Amount: r.IntN(p.Spice - p.Pledge + 1)}
		}
	}
	return TakeSealedBids{bids}
}

// Determinize resamples Card if it was bought face down.
func (s CardDelivered) Determinize(r *determinize.Determinizer) engine.Step {
	if !s.Public {
		r.ResampleValue(&s.Card, s.Buyer.Set().With(s.Seller), r.Player(s.Buyer).Hand.List())
	}
	return s
}
