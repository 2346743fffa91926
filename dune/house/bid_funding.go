package house

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// The counters of HOUSE-26. The first two are known only to the Emperor and the faction that has them.
var (
	// fundingPledgeCounter holds what the Emperor has pledged to a faction that is not its ally.
	fundingPledgeCounter = engine.Counter{Name: counter.FundingPledge, Scope: engine.ScopePhase}
	// bidFundingCounter holds the part of that pledge which backs the faction's standing or sealed bid.
	bidFundingCounter = engine.Counter{Name: counter.BidFunding, Scope: engine.ScopePhase}
	// fundedPaymentCounter holds the Emperor's part of a price that the faction has been charged, until that is delivered.
	fundedPaymentCounter = engine.Counter{Name: counter.FundedPayment, Scope: engine.ScopePhase}
	// heldIncomeCounter holds the income that the Emperor gets only when Bidding ends.
	heldIncomeCounter = engine.Counter{Name: counter.HeldIncome, Scope: engine.ScopePhase}
)

const pledgeText = "{by} now pledge {amount} spice to {target}"

// registerBidFunding implements HOUSE-26.
func registerBidFunding(r engine.Registrar) {
	r.RegisterAction[engine.FreeMoment](fundingPledgeAction)
	r.AddActionParam[phase.TakeBids](verb.Bid, 0, emperorSpiceParam)
	r.AddActionParam[phase.TakeSealedBids](verb.Bid, 0, emperorSpiceParam)

	r = r.DuringPhase(catalog.Bidding)
	r.ModifyQuery("bid-funding", func(g *engine.Game, q phase.SponsoredBidQuery) phase.SponsoredBidQuery {
		if q.Bidder == catalog.Emperor {
			q.PledgedToOthers = sumFundingPledges(g)
		}
		q.SponsorPledge, q.SponsorPart = GetFundingPledge(g, q.Bidder), getFundedPart(g, q.Bidder)
		return q
	})
	r.ForQuerySubject(catalog.Emperor).ModifyQuery("bid-funding", func(g *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
		q.Spice += sumFundingPledges(g)
		return q
	})
	r.ModifyQuery("bid-funding", addFundingEffects)
	r.OnNotice("bid-funding", recordBidFunding)
	r.OnNotice("bid-funding", resampleFunding)
	r.BeforeStep("bid-funding", func(g *engine.Game, _ phase.VoidUnpaidBid) { clearBidFunding(g) })
	r.BeforeStep("bid-funding", handOverFundedPart)
	r.BeforeStep("bid-funding", limitPledgesToSpice)
	r.BeforeStep("hold-funded-income", holdFundedIncome)
	r.ShowCounter(heldIncomeCounter, event.IncomeHeld, rule.HOUSE26, "{amount} spice returns to {by} when Bidding ends")
	r.BeforeStep("release-funded-income", func(g *engine.Game, _ phase.PhaseEnding) {
		g.EarnSpice(catalog.Emperor, g.CounterValue(heldIncomeCounter, catalog.Emperor), rule.HOUSE26, "{by} get back {amount} spice that funded bids")
		g.RemoveCounters(func(entry *engine.CounterEntry) bool {
			return entry.Name == heldIncomeCounter.Name || entry.Name == fundingPledgeCounter.Name
		})
	})
}

// GetFundingPledge returns what the Emperor has pledged to f, which is not its ally.
func GetFundingPledge(g *engine.Game, f catalog.Faction) int {
	return g.CounterValue(fundingPledgeCounter, f)
}

// GetReservedFunding returns the part of GetFundingPledge that a standing or sealed bid of f relies on.
func GetReservedFunding(g *engine.Game, f catalog.Faction) int {
	return g.CounterValue(bidFundingCounter, f)
}

// getFundedPart returns what the Emperor would pay of the standing bid, if f has made it.
func getFundedPart(g *engine.Game, f catalog.Faction) int {
	return min(GetReservedFunding(g, f), g.Auction.HighBid, g.Player(catalog.Emperor).Spice)
}

func sumFundingPledges(g *engine.Game) (total int) {
	for f := range g.Seated.All() {
		total += GetFundingPledge(g, f)
	}
	return total
}

func clearBidFunding(g *engine.Game) {
	g.RemoveCounters(func(entry *engine.CounterEntry) bool { return entry.Name == bidFundingCounter.Name })
}

// getPledgeToTarget returns what the Emperor has pledged to m.Target, which may be its ally, and the part that is reserved.
func getPledgeToTarget(g *engine.Game, m *engine.Move) (pledged, reserved int) {
	if m.Target == g.Ally(m.By) {
		return g.Player(m.By).Pledge, g.Reservations(m.By).Pledge
	}
	return GetFundingPledge(g, m.Target), GetReservedFunding(g, m.Target)
}

var fundingPledgeAction = engine.Action{
	Verb: verb.Pledge, Selector: engine.ActionSelector{Variant: "funding"}, Label: "Pledge spice to any bidder", Rule: rule.HOUSE26,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if g.Phase != catalog.Bidding {
			return 0
		}
		return catalog.Emperor.Set()
	},
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, engine.OtherFactions).
			WithPreposition("To").WithRefusal(rule.HOUSE26, "Name another player."),
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) {
			pledged, reserved := getPledgeToTarget(g, m)
			return reserved, pledged + g.SpendableSpice(m.By)
		}).WithLabel("Spice set aside in all").WithRefusal(rule.HOUSE26, "You cannot pledge spice that you lack, or take back what a bid relies on.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				pledged, _ := getPledgeToTarget(g, m)
				return engine.Require(m.Amount != pledged, rule.HOUSE26, "That is what you have pledged to them already.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		if m.Target == g.Ally(m.By) {
			g.Player(m.By).Pledge = m.Amount
		} else {
			g.SetCounter(fundingPledgeCounter, m.Target, m.Amount)
		}
		g.EmitPrivateEvent(m.By.Set().With(m.Target), event.Pledged, rule.HOUSE26, pledgeText, engine.EventParams{By: m.By, Target: m.Target, Amount: m.Amount})
	},
}

var emperorSpiceParam = engine.NumberParam(engine.ArgEmperorSpice, func(g *engine.Game, m *engine.Move) (int, int) {
	return 0, min(GetFundingPledge(g, m.By), m.Amount-m.AllySpice)
}).WithCondition(func(g *engine.Game, m *engine.Move) bool { return GetFundingPledge(g, m.By) > 0 }).
	WithLabel("The Emperor pays at least").WithRefusal(rule.HOUSE26, "The Emperor has not pledged that much for it.")

// recordBidFunding fixes the Emperor's part of a bid: what the bidder names, or else what it and its ally lack.
func recordBidFunding(g *engine.Game, notice phase.BidPlacedNotice) {
	m := notice.Move
	if g.Auction.Style != state.SilentAuction {
		clearBidFunding(g)
	}
	bidder := g.Player(m.By)
	shortfall := m.Amount - (bidder.Spice - bidder.Pledge)
	if bidder.Ally != 0 {
		shortfall -= g.Player(bidder.Ally).Pledge
	}
	g.SetCounter(bidFundingCounter, m.By, min(GetFundingPledge(g, m.By), max(m.EmperorSpice, shortfall)))
}

// handOverFundedPart gives the buyer the Emperor's part of the price, which the purchase then charges like its own spice.
func handOverFundedPart(g *engine.Game, purchase phase.PurchaseCard) {
	buyer := g.Auction.HighBidder
	part := min(getFundedPart(g, buyer), purchase.Price)
	clearBidFunding(g)
	if part > 0 {
		g.IncrementCounter(fundingPledgeCounter, buyer, -part)
		g.SetCounter(fundedPaymentCounter, buyer, part)
		g.TransferSpice(catalog.Emperor, buyer, part)
		g.EmitEvent(event.AllyPaid, rule.HOUSE26, "{by} pay {amount} spice of the bid of {target}", engine.EventParams{By: catalog.Emperor, Target: buyer, Amount: part})
	}
}

// limitPledgesToSpice lowers the pledges if a purchase has taken pledged spice, as NEXUS-17 can.
func limitPledgesToSpice(g *engine.Game, _ phase.CardDelivered) {
	emperor := g.Player(catalog.Emperor)
	remaining := emperor.Spice - emperor.Pledge
	for f := range g.Seated.All() {
		pledge := min(remaining, GetFundingPledge(g, f))
		g.SetCounter(fundingPledgeCounter, f, pledge)
		remaining -= pledge
	}
}

// holdFundedIncome withholds what the Emperor earns of its own part of a price.
func holdFundedIncome(g *engine.Game, payment engine.Payment) {
	if payment.Purpose != engine.PaymentForCard {
		return
	}
	held := min(g.CounterValue(fundedPaymentCounter, payment.From), payment.RecipientAmount)
	g.SetCounter(fundedPaymentCounter, payment.From, 0)
	if payment.To == catalog.Emperor && held > 0 {
		payment.RecipientAmount -= held
		g.ReplaceStep(payment)
		g.IncrementCounter(heldIncomeCounter, payment.To, held)
		g.EmitEvent(event.IncomeHeld, rule.HOUSE26, "{amount} spice of the price returns to {by} only when Bidding ends", engine.EventParams{By: payment.To, Amount: held})
	}
}

func addFundingEffects(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
	for f := range g.Seated.All() {
		if pledge := GetFundingPledge(g, f); pledge > 0 {
			q = q.AddPrivateEffect(f.Set().With(catalog.Emperor), event.Pledged, rule.HOUSE26, pledgeText, engine.EventParams{By: catalog.Emperor, Target: f, Amount: pledge})
		}
	}
	return q
}

// resampleFunding replaces the pledges that the viewer does not know with the least that covers the standing bid.
func resampleFunding(g *engine.Game, r *determinize.Determinizer) {
	if r.Viewer == catalog.Emperor {
		return
	}
	r.ClearHiddenCounter(fundingPledgeCounter)
	r.ClearHiddenCounter(bidFundingCounter)
	bidder := g.Auction.HighBidder
	if bidder == 0 || bidder == r.Viewer || g.Alliance(catalog.Emperor).Has(bidder) {
		return
	}
	shortfall := g.Auction.HighBid - g.Player(bidder).Spice
	if ally := g.Ally(bidder); ally != 0 && ally == r.Viewer {
		shortfall += g.Player(bidder).Pledge - g.Player(ally).Pledge
	}
	if 0 < shortfall && shortfall <= g.Player(catalog.Emperor).Spice-sumFundingPledges(g) {
		g.SetCounter(fundingPledgeCounter, bidder, shortfall)
		g.SetCounter(bidFundingCounter, bidder, shortfall)
	}
}
