package module

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

const aboutToPayText = "{target} are about to pay {amount} spice for the card"

// purchaseCondition returns the window condition for an effect on a purchase that is paid in spice (NEXUS-52).
func purchaseCondition(candidates func(*engine.Game, *state.Auction) catalog.Factions) windowCondition[phase.PurchaseCard] {
	return func(g *engine.Game, s phase.PurchaseCard) (catalog.Factions, engine.EventParams) {
		return candidates(g, &g.Auction) & allSeatsIf(g, s.Price > 0), engine.EventParams{Target: g.Auction.HighBidder, Amount: s.Price}
	}
}

func redirectPurchaseToBank(g *engine.Game) {
	g.AmendStep(func(p *phase.PurchaseCard) { p.BankOnly = true })
}

func registerAuctionNexus(r engine.Registrar) {
	cardEffect{catalog.Ixians, betrayal, IxiansBetrayal, "they draw no extra card"}.registerCancellation(r, faction.AuctionDrawAbility, 0)
	cardEffect{catalog.Ixians, betrayal, IxiansBetrayal, "stop their swap"}.registerCancellation(r, faction.TechnologyAbility, 0)

	registerNexusWindow(r, "nexus-emperor-pays", cardEffect{catalog.Emperor, betrayal, EmperorBetrayal, "the Emperor pays for their ally"}, aboutToPayText,
		purchaseCondition(func(g *engine.Game, auction *state.Auction) catalog.Factions {
			return allSeatsIf(g, g.Ally(auction.HighBidder) == catalog.Emperor)
		}), engine.Action{Execute: chargeEmperor})

	// A holder has no ally, so one that pays in spice has the whole price.
	registerNexusWindow(r, "nexus-free-card", cardEffect{catalog.Emperor, secretAlly, EmperorSecretAllyCard, "take the card for nothing"}, aboutToPayText,
		purchaseCondition(func(g *engine.Game, auction *state.Auction) catalog.Factions {
			return auction.HighBidder.Set() & allSeatsIf(g, auction.Seller == 0)
		}), engine.Action{Execute: func(g *engine.Game, m *engine.Move) {
			g.EmitEvent(event.PriceShown, rule.NEXUS19, "{by} show that they have the {amount} spice", engine.EventParams{By: m.By, Amount: g.Auction.HighBid})
			g.AmendStep(func(p *phase.PurchaseCard) { p.Price = 0 })
		}})

	registerNexusWindow(r, "nexus-spoil-sale", cardEffect{catalog.Richese, betrayal, RicheseBetrayal, "spoil their sale"}, aboutToPayText,
		purchaseCondition(func(g *engine.Game, auction *state.Auction) catalog.Factions {
			return allSeatsIf(g, auction.Seller == catalog.Richese && (auction.IsFaceUp() || auction.HighBidder != auction.Seller))
		}), engine.Action{Execute: cancelRicheseSale})

	registerNexusWindow(r, "nexus-replace", cardEffect{catalog.Ixians, secretAlly, IxiansSecretAlly, "replace the card just bought"}, "{target} have bought a card",
		func(_ *engine.Game, s phase.CardDelivered) (catalog.Factions, engine.EventParams) {
			return s.Buyer.Set(), engine.EventParams{Target: s.Buyer}
		}, engine.Action{Execute: func(g *engine.Game, m *engine.Move) {
			bought := g.MustPending[phase.CardDelivered]()
			g.QueueSteps(faction.ReplacePurchasedCard{Buyer: m.By, Card: bought.Card, Public: bought.Public})
		}})

	sell := cardEffect{catalog.CHOAM, secretAlly, CHOAMSecretAllySale, "sell a Worthless card for 2 spice"}
	sell.registerDuringPhase(r, catalog.Collection, sellWorthlessAction)
	registerNexusWindow(r, "nexus-sale", sell, "The spice has been collected", func(g *engine.Game, _ phase.CollectionEnded) (catalog.Factions, engine.EventParams) {
		return g.PossibleHolders(catalog.Worthless.Cards()), engine.EventParams{}
	}, sellWorthlessAction)
}

// chargeEmperor pledges the Emperor's spice to the winning bid, which spends it before the bidder's own.
func chargeEmperor(g *engine.Game, _ *engine.Move) {
	auction, emperor := &g.Auction, g.Player(catalog.Emperor)
	auction.AllyAmount = min(auction.HighBid, emperor.Spice)
	emperor.Pledge = max(emperor.Pledge, auction.AllyAmount)
	if auction.Seller == 0 || auction.Seller == auction.HighBidder {
		redirectPurchaseToBank(g)
	}
}

func cancelRicheseSale(g *engine.Game, _ *engine.Move) {
	auction := g.Auction
	if auction.HighBidder != auction.Seller {
		redirectPurchaseToBank(g)
		return
	}
	g.DropStep[phase.PurchaseCard]()
	g.Auction = state.Auction{}
	g.AddToHand(auction.Seller, auction.Card, catalog.Cards{}, state.Everyone)
	g.QueueSteps(engine.DiscardFaceUp(auction.Seller, auction.Card.Set()))
}

var sellWorthlessAction = engine.Action{
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCardToGive, func(g *engine.Game, m *engine.Move) catalog.Cards {
			return g.SpendableCards(m.By).And(catalog.Worthless.Cards())
		}).
			WithLabel("Card").WithRefusal(rule.NEXUS40, "Name a Worthless card in your hand."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EarnSpice(m.By, 2, rule.NEXUS40, "{by} take {amount} spice for a Worthless card")
		g.QueueSteps(engine.DiscardFaceUp(m.By, m.CardToGive.Set()))
	},
}

var (
	threeFreeRevivalsFlag  = engine.Counter{Name: counter.NexusFremenRate, Scope: engine.ScopePhase}
	threeExtraRevivalsFlag = engine.Counter{Name: counter.NexusThreeMore, Scope: engine.ScopePhase}
)

func registerRevivalNexus(r engine.Registrar) {
	registerRevivalEffect := func(e cardEffect, flag engine.Counter, kind event.Kind) {
		r.RegisterAction[phase.RequestRevivals](e.newPlayAction(engine.Action{
			EligibleSeats: func(g *engine.Game) catalog.Factions {
				return g.FactionsWhere(func(p *state.Player) bool { return g.RevivableForces(p.Faction).Count() > 0 })
			},
			Execute: func(g *engine.Game, m *engine.Move) {
				g.SetFlag(flag, m.By)
				g.ReopenDecision[phase.RequestRevivals](m.By.Set())
			},
		}))
		r.ShowCounter(flag, kind, e.id.Rule(), "{by} may "+e.description)
	}
	registerTermsModifier := func(name string, flag engine.Counter, change func(*phase.RevivalTermsQuery)) {
		r.WhileCounterNonZero(flag).ModifyQuery(name, func(g *engine.Game, t phase.RevivalTermsQuery) phase.RevivalTermsQuery {
			if t.Payer == t.Faction && g.HasCounter(flag, t.Faction) {
				change(&t)
			}
			return t
		})
	}
	registerRevivalEffect(cardEffect{catalog.Fremen, secretAlly, FremenSecretAlly, "revive 3 forces free"}, threeFreeRevivalsFlag, event.NexusFremenRate)
	registerTermsModifier("nexus-fremen-rate", threeFreeRevivalsFlag, func(t *phase.RevivalTermsQuery) { t.Free = max(t.Free, 3) })

	registerRevivalEffect(cardEffect{catalog.Emperor, secretAlly, EmperorSecretAllyRevival, "revive 3 more forces free"}, threeExtraRevivalsFlag, event.NexusThreeMore)
	registerTermsModifier("nexus-three-more", threeExtraRevivalsFlag, func(t *phase.RevivalTermsQuery) { t.Free += 3 })
	registerTermsModifier("nexus-three-beyond", threeExtraRevivalsFlag, func(t *phase.RevivalTermsQuery) { t.Limit += min(t.Free, 3) })

	r.RegisterAction[phase.RequestRevivals](cardEffect{catalog.Tleilaxu, secretAlly, TleilaxuSecretAlly, "revive a leader free, and forces at 1 spice"}.newPlayAction(discountRevivalAction))
}

var discountRevivalAction = engine.Action{
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		return g.FactionsWhere(func(p *state.Player) bool { return g.MayHaveRevivablePieces(p.Faction) })
	},
	Params: append([]engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders { return g.OwnDeadLeaders(m.By) }).
			Optional().WithLabel("Leader").WithRefusal(rule.NEXUS36, "Name one of your own leaders in the tanks."),
	}, engine.AddFinalCheck(
		engine.ForceCountParams(rule.NEXUS36, func(g *engine.Game, m *engine.Move) state.Troops { return g.RevivableForces(m.By) }),
		func(g *engine.Game, m *engine.Move) *engine.Refusal {
			if m.Count() > 5 || m.Count() == 0 && m.Leader == 0 {
				return engine.Refuse(rule.NEXUS36, "Revive a leader, from 1 to 5 forces, or both.")
			}
			return g.CheckAffordable(m.By, m.Count(), rule.NEXUS36)
		},
	)...),
	Preview: func(_ *engine.Game, m *engine.Move) engine.Preview { return engine.Preview{Cost: m.Count()} },
	Execute: func(g *engine.Game, m *engine.Move) {
		if m.Count() > 0 {
			g.EmitEvent(event.Paid, rule.NEXUS36, "{by} pay {amount} spice for a revival", engine.EventParams{By: m.By, Amount: m.Count()})
		}
		g.QueueSteps(engine.NewRevival(m, engine.RevivalSource(rule.NEXUS36)), g.ChargePrice(m.By, m.Count(), 0, engine.PaymentForRevival))
	},
}
