package card

import (
	"cmp"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerKarama(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"karama-cancel": cancelPower{}})
	r.RegisterReaction[engine.AbilityUse](karamaCancelAction)

	r.WithStepPhase(catalog.Bidding).RegisterSteps(engine.StepsByName{"karama-buy": buyLot{}, "karama-pay": payForLot{}})
	r.RegisterAction[phase.TakeBids](KaramaBuyAction)
	r.RegisterReaction[phase.AuctionPaymentWindow](karamaPayAction)
	r.ModifyQuery("overbid", raiseBidLimit)
	r.DuringPhase(catalog.Bidding).ModifyQuery("overbid", reserveOverbidKarama)
	r.BeforeStep("karama-pays", payShortfallWithKarama)

	r.WithStepPhase(catalog.Movement).RegisterSteps(engine.StepsByName{"karama-rate": grantKaramaRate{}})
	r.RegisterAction[phase.Turn](KaramaShipAction)
	r.WhileCounterNonZero(KaramaRateFlag).ModifyQuery("karama-rate", applyKaramaRate)
	r.ShowCounter(KaramaRateFlag, event.KaramaRate, rule.KARAMA14, "A Karama halves the price of this shipment")
}

var karamaCancelAction = engine.NewKaramaAction(engine.KaramaUseCancel, engine.Action{
	Label: "Karama: cancel this power", Rule: rule.KARAMA1,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		return g.Seated.Without(g.MustPending[engine.AbilityUse]().Ability.Owner)
	},
	// Naming the power is optional, and guards against cancelling the wrong one.
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgAbilityName, func(g *engine.Game, _ *engine.Move) engine.Choices[string] {
			ability := g.MustPending[engine.AbilityUse]().Ability
			return engine.Choices[string]{ability.Name, cmp.Or(ability.Alias, ability.Name)}
		}).WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.AbilityName != "" }).WithRefusal(rule.KARAMA2, "That is not the power being used."),
	},
}, func(_ *engine.Game, m *engine.Move) engine.Step { return cancelPower{m.By} })

// cancelPower cancels the topmost pending power, and closes its window.
type cancelPower struct {
	By catalog.Faction `json:"by" game:"required"`
}

func (s cancelPower) Run(g *engine.Game) {
	if power, pending := g.Pending[engine.AbilityUse](); pending {
		g.DropStep[engine.AbilityUse]()
		power.CancelByKarama(g, s.By)
	}
}

// eligibleIfDeckLot returns f, or no faction if the lot has a seller, since a Karama cannot buy or pay for such a lot (RICH-12).
func eligibleIfDeckLot(g *engine.Game, f catalog.Faction) catalog.Factions {
	if g.Auction.Seller != 0 {
		return 0
	}
	return f.Set()
}

// KaramaBuyAction takes the current lot at no cost (KARAMA-10).
var KaramaBuyAction = engine.NewKaramaAction(engine.KaramaUseBuy, engine.Action{
	Label: "Karama: take this card now", Rule: rule.KARAMA10,
	EligibleSeats: func(g *engine.Game) catalog.Factions { return eligibleIfDeckLot(g, phase.NextBidder(g)) },
}, func(_ *engine.Game, m *engine.Move) engine.Step { return buyLot{m.By} })

// buyLot ends the bidding, and gives the lot to By at no cost (KARAMA-10).
type buyLot struct {
	By catalog.Faction `json:"by" game:"required"`
}

func (s buyLot) Run(g *engine.Game) {
	g.DropStep[phase.TakeBids]()
	g.Auction.HighBidder, g.Auction.HighBid, g.Auction.AllyAmount = s.By, 0, 0
	g.QueueSteps(phase.PurchaseCard{})
}

var karamaPayAction = engine.NewKaramaActionWithCards((*engine.Game).HeldKaramas, engine.KaramaUsePay, engine.Action{
	Label: "Karama: pay no spice", Rule: rule.KARAMA12,
	EligibleSeats: func(g *engine.Game) catalog.Factions { return eligibleIfDeckLot(g, g.Auction.HighBidder) },
}, func(*engine.Game, *engine.Move) engine.Step { return payForLot{} })

// payForLot completes the purchase without the payment of spice (KARAMA-12).
type payForLot struct{}

func (payForLot) Run(g *engine.Game) {
	g.DropStep[phase.AuctionPaymentWindow]()
	g.QueueSteps(phase.PurchaseCard{})
}

// pickDefaultKarama returns the card with which f pays by default: a printed Karama before any card that can act as one.
func pickDefaultKarama(g *engine.Game, f catalog.Faction) catalog.Card {
	held := g.HeldKaramas(f, engine.KaramaUsePay)
	return cmp.Or(held.And(catalog.Karama.Copies()).First(), held.First())
}

// payShortfallWithKarama plays a Karama for a winning bidder that lacks the spice. If that Karama is stopped, the payment is
// attempted again.
func payShortfallWithKarama(g *engine.Game, _ phase.VoidUnpaidBid) {
	f := g.Auction.HighBidder
	if card := pickDefaultKarama(g, f); card != 0 && eligibleIfDeckLot(g, f) != 0 {
		g.DropStep[phase.VoidUnpaidBid]()
		g.QueueSteps(engine.AttemptKarama{By: f, Card: card, Effect: payForLot{}}, phase.AuctionPaymentWindow{})
	}
}

const maxOverbid = 100 // KARAMA-11

// raiseBidLimit lets a faction that can play a Karama bid more than its spice (KARAMA-11).
func raiseBidLimit(g *engine.Game, q phase.BidLimitQuery) phase.BidLimitQuery {
	if g.Auction.Seller == 0 && !g.PlayableKaramas(q.Faction, engine.KaramaUsePay).IsEmpty() {
		q.MaxBid = max(q.MaxBid, maxOverbid)
	}
	return q
}

// reserveOverbidKarama reserves the only Karama of a bidder whose spice does not cover its bid (KARAMA-11).
func reserveOverbidKarama(g *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
	if q.Faction != g.Auction.HighBidder {
		return q
	}
	if _, covered := phase.StandingBidFunding(g); covered {
		return q
	}
	held := g.HeldKaramas(q.Faction, engine.KaramaUsePay)
	if held.Len() == 1 {
		q.StealableCards = held
	}
	return q
}

const karamaDiscount = phase.ShipmentDiscount(rule.KARAMA14)

var (
	// KaramaRateFlag is set while a Karama halves the price of the current shipment (KARAMA-14).
	KaramaRateFlag = engine.Counter{Name: counter.KaramaRate, Scope: engine.ScopeMove}
	// refundableCardFlag is set on the card that a faction spent on the rate, while the card can still be refunded (GLD-12).
	refundableCardFlag = engine.Counter{Name: counter.RateCard, Scope: engine.ScopeMove}
)

// KaramaShipAction halves the price of the next shipment (KARAMA-14).
var KaramaShipAction = engine.NewKaramaAction(engine.KaramaUseShip, engine.Action{
	Label: "Karama: halve this shipment's price", Rule: rule.KARAMA14,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if phase.ActiveShipper(g) == 0 || g.HasCounter(KaramaRateFlag, 0) {
			return 0
		}
		return g.Seated
	},
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions { return phase.ActiveShipper(g) }).
			WithCondition(func(g *engine.Game, m *engine.Move) bool { return m.Target != 0 || !phase.ActiveShipper(g).Has(m.By) }).
			WithLabel("For").WithRefusal(rule.KARAMA14, "The rate is only for the faction that is about to ship."),
	},
}, func(_ *engine.Game, m *engine.Move) engine.Step {
	return grantKaramaRate{m.By, cmp.Or(m.Card, catalog.Karama)}
})

type grantKaramaRate struct {
	By   catalog.Faction `json:"by" game:"required"`
	Card catalog.Card    `json:"card"`
}

func (s grantKaramaRate) Run(g *engine.Game) {
	g.SetFlag(KaramaRateFlag, 0)
	if s.Card != 0 {
		g.SetFlag(refundableCardFlag.WithSubject(s.Card), s.By)
	}
	g.EmitEvent(event.KaramaRate, rule.KARAMA14, "{by} halve the price of the shipment of {target}",
		engine.EventParams{By: s.By, Target: phase.ActiveFaction(g).First()})
}

func applyKaramaRate(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	if g.HasCounter(KaramaRateFlag, 0) && phase.ActiveFaction(g).Has(q.Faction) {
		q.Discount, q.BankOnly = karamaDiscount, true
	}
	return q
}

// cancelKaramaRefund handles the card taken from the discard pile. The card spent on the Karama rate can no longer be refunded if it
// is that card, or if the pile was searched (RCARD-30).
func cancelKaramaRefund(g *engine.Game, taken catalog.Card, searched bool) {
	withoutCard := func(use engine.Step) engine.Step {
		if rate, ok := use.(grantKaramaRate); ok && (searched || rate.Card == taken) {
			return grantKaramaRate{By: rate.By}
		}
		return use
	}
	g.AmendStep(func(pending *engine.ResolveKarama) { pending.Effect = withoutCard(pending.Effect) })
	if searched {
		g.AmendStep(func(conversion *engine.AbilityUse) { conversion.Effect = withoutCard(conversion.Effect) })
		clearRefundableCardFlags(g)
	}
}

func clearRefundableCardFlags(g *engine.Game) {
	g.RemoveCounters(func(entry *engine.CounterEntry) bool { return entry.Name == refundableCardFlag.Name })
}

// RefundKaramaRate ends the Karama rate, and returns the card spent on it if that is still in the discard pile (GLD-12).
func RefundKaramaRate(g *engine.Game) {
	for player := range g.AllPlayers() {
		for card := range g.Discards.Distinct().All() {
			if g.HasCounter(refundableCardFlag.WithSubject(card), player.Faction) && g.HasHandSpace(player.Faction) {
				g.RecoverDiscard(player.Faction, card, state.Everyone)
				g.EmitEvent(event.KaramaReturned, rule.GLD12, "{card} returns to {by}", engine.EventParams{By: player.Faction, Card: card})
			}
		}
	}
	g.SetCounter(KaramaRateFlag, 0, 0)
	clearRefundableCardFlags(g)
}
