package module

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var noWormRidesFlag = engine.Counter{Name: counter.Grounded, Scope: engine.ScopeTurn}

func registerWormNexus(r engine.Registrar) {
	r.RegisterLastingCounters(noWormRidesFlag)
	registerNexusWindow(r, "nexus-worm-safety", cardEffect{catalog.Fremen, secretAlly, FremenSecretAlly, "survive the worm"}, "The worm is about to devour all in {territory}",
		func(g *engine.Game, destruction engine.DestroyForces) (catalog.Factions, engine.EventParams) {
			if destruction.Cause != engine.LossByWorm {
				return 0, engine.EventParams{}
			}
			return g.FactionsWhere(func(p *state.Player) bool { return destruction.Affects(g, p.Faction) }), engine.EventParams{Territory: destruction.Locations.First().Territory()}
		}, engine.Action{Execute: func(g *engine.Game, m *engine.Move) { g.SpareFaction(m.By) }})

	r = r.IfFactionSeated(catalog.Fremen)
	registerNexusWindow(r, "nexus-no-ride", cardEffect{catalog.Fremen, betrayal, FremenBetrayal, "they ride no worm this turn"}, "{by} are about to ride a worm to {to}",
		func(g *engine.Game, s engine.PlaceForces) (catalog.Factions, engine.EventParams) {
			return allSeatsIf(g, s.Mode == engine.ArrivalByWorm), engine.EventParams{By: s.Faction, To: s.To}
		}, engine.Action{Execute: func(g *engine.Game, _ *engine.Move) {
			g.DropStep[engine.PlaceForces]()
			g.DropStep[engine.ForcesEntered]()
			g.SetFlag(noWormRidesFlag, catalog.Fremen)
		}})
	r.ShowCounter(noWormRidesFlag, event.Grounded, rule.NEXUS21, "{by} ride no worm for the rest of this turn")
	r.BeforeStep("grounded", func(g *engine.Game, _ faction.RideWorm) {
		if g.HasCounter(noWormRidesFlag, catalog.Fremen) {
			g.DropStep[faction.RideWorm]()
		}
	})

	registerNexusWindow(r, "nexus-ride", cardEffect{catalog.Fremen, cunning, FremenCunning, "ride this worm from any desert"}, "The worm in {territory} found nobody there",
		func(g *engine.Game, w phase.WormLeaves) (catalog.Factions, engine.EventParams) {
			riders := faction.FindRiderLocations(g).And(board.Sand.Locations())
			return allSeatsIf(g, w.FoundNoForces && w.Card != catalog.GreatMaker && !riders.IsEmpty()), engine.EventParams{Territory: w.Territory}
		}, engine.Action{Execute: func(g *engine.Game, _ *engine.Move) {
			g.DropStep[phase.WormLeaves]() // a worm can be ridden only once
			g.QueueSteps(faction.RideWorm{From: board.Sand.Locations()})
		}})
	cardEffect{catalog.Fremen, betrayal, FremenBetrayal, "they lose their longer move"}.registerCancellation(r, faction.FremenRangeAbility, engine.ScopePhase)
}

var (
	guildShippingTermsFlag = engine.Counter{Name: counter.NexusGuildTerms, Scope: engine.ScopeMove}
	shipFiveForOneFlag     = engine.Counter{Name: counter.NexusFiveForOne, Scope: engine.ScopeMove}
)

func registerShippingNexus(r engine.Registrar) {
	r.WithAdvancedPart(catalog.AdvisorsPart).IfFactionSeated(catalog.BeneGesserit).RegisterReaction[phase.Turn](cardEffect{catalog.BeneGesserit, cunning, BeneGesseritCunning, "turn advisors into fighters"}.newPlayAction(engine.Action{
		EligibleSeats: func(g *engine.Game) catalog.Factions {
			return phase.ActiveFaction(g) & allSeatsIf(g, faction.FindFlippableAdvisors(g) != 0)
		},
		Params: []engine.Param{
			engine.SubsetParam(engine.ArgTerritories, func(g *engine.Game, _ *engine.Move) board.Territories { return faction.FindFlippableAdvisors(g) }).
				WithLabel("Where").WithRefusal(rule.NEXUS15, "Name territories with your advisors, none in storm or in a stronghold that two other factions hold."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			for t := range m.Territories.All() {
				g.QueueSteps(faction.FlipForces{Territory: t, As: engine.AsFighters})
			}
		},
	}))

	registerNexusWindow(r, "nexus-take-fare", cardEffect{catalog.Guild, betrayal, GuildBetrayal, "take the payment"}, "{target} are paying {amount} spice to ship",
		func(g *engine.Game, p engine.Payment) (catalog.Factions, engine.EventParams) {
			return allSeatsIf(g, p.Purpose == engine.PaymentForShipment && p.Amount > 0), engine.EventParams{Target: p.From, Amount: p.Amount}
		}, engine.Action{Execute: func(g *engine.Game, m *engine.Move) {
			g.AmendStep(func(p *engine.Payment) { p.To, p.RecipientAmount, p.BankOnly = m.By, p.Amount, true })
		}})

	registerNexusWindow(r, "nexus-second-shipment", cardEffect{catalog.Guild, cunning, GuildCunning, "ship a second time"}, "{target} have finished their turn",
		func(_ *engine.Game, s phase.SeparateAllies) (catalog.Factions, engine.EventParams) {
			return s.Faction.Set(), engine.EventParams{Target: s.Faction}
		}, engine.Action{Execute: func(g *engine.Game, m *engine.Move) { g.QueueSteps(phase.Turn{Faction: m.By, Begun: true}) }})

	r.RegisterAction[phase.Turn](cardEffect{catalog.Guild, secretAlly, GuildSecretAlly, "ship as the Guild does"}.newFlagAction(guildShippingTermsFlag, phase.ActiveShipper))
	r.ShowCounter(guildShippingTermsFlag, event.NexusGuildTerms, rule.NEXUS26, "{by} ship at half price, also across the planet or back to their reserves")
	r.WhileCounterNonZero(guildShippingTermsFlag).ModifyQuery("nexus-guild-terms", func(g *engine.Game, q phase.ShipmentEndpointsQuery) phase.ShipmentEndpointsQuery {
		if g.HasCounter(guildShippingTermsFlag, q.Faction) {
			q.From = q.From.Or(g.Player(q.Faction).Locations)
			q.To = q.To.With(board.Reserves)
		}
		return q
	})
	r.WhileCounterNonZero(guildShippingTermsFlag).ModifyQuery("nexus-guild-terms", applyGuildShippingTerms)

	r.RegisterAction[phase.Turn](cardEffect{catalog.Richese, secretAlly, RicheseSecretAlly, "ship up to 5 forces for the price of one"}.newFlagAction(shipFiveForOneFlag, func(g *engine.Game) catalog.Factions {
		return phase.ActiveShipper(g) & g.FactionsWhere(func(p *state.Player) bool { return g.Reserves(p.Faction).Count() > 0 })
	}))
	r.ShowCounter(shipFiveForOneFlag, event.NexusFiveForOne, rule.NEXUS45, "{by} ship up to 5 forces for the price of one")
	r.WhileCounterNonZero(shipFiveForOneFlag).ModifyQuery("nexus-five-for-one", applyFiveForOnePrice)

	registerSecondNoField(r.IfFactionSeated(catalog.Richese))
}

const (
	nexusGuildShipment   = phase.ShipmentKind(rule.NEXUS26)
	nexusGuildDiscount   = phase.ShipmentDiscount(rule.NEXUS26)
	nexusRicheseShipment = phase.ShipmentKind(rule.NEXUS45)
)

// applyOrdinaryPrice gives a shipment the kind and the base price, if it has no route or uses the Fremen's free one.
func applyOrdinaryPrice(cost *phase.ShipmentCostQuery, kind phase.ShipmentKind) {
	if cost.Kind == 0 || cost.Kind == faction.FremenShipment {
		cost.Kind = kind
		cost.PricePerForce = phase.ShipmentPricePerForce(cost.Move.To)
		cost.IgnoresStorm = false
	}
}

func applyGuildShippingTerms(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	m := cost.Move
	if !g.HasCounter(guildShippingTermsFlag, m.By) {
		return cost
	}
	switch {
	case g.IsReserveLocation(m.By, m.To):
		if !g.IsReserveLocation(m.By, m.From) {
			cost.Kind, cost.PricePerForce = nexusGuildShipment, 1
		}
	case g.PlanetLocations().Has(m.To) && m.From.Territory() != m.To.Territory():
		applyOrdinaryPrice(&cost, nexusGuildShipment)
	}
	cost.Discount, cost.BankOnly = nexusGuildDiscount, true
	return cost
}

var fiveForOneRefusal = engine.Refuse(rule.NEXUS45, "This shipment takes from 1 to 5 forces from your reserves.")

func applyFiveForOnePrice(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	m := cost.Move
	if !g.HasCounter(shipFiveForOneFlag, m.By) {
		return cost
	}
	cost.PaidForceCount = 1
	if m.TokenCount() > 5 || !g.IsReserveLocation(m.By, m.From) {
		cost.Refusal = fiveForOneRefusal
	} else if g.PlanetLocations().Has(m.To) {
		applyOrdinaryPrice(&cost, nexusRicheseShipment)
	}
	return cost
}

func registerSecondNoField(r engine.Registrar) {
	secondTokenEffect := cardEffect{catalog.Richese, cunning, RicheseCunning, "ship two No-Fields at once"}
	r.RegisterAction[phase.Turn](secondTokenEffect.newReadyAction(func(g *engine.Game) catalog.Factions {
		return phase.ActiveShipper(g) & allSeatsIf(g, !g.IsCancelled(faction.NoFieldAbility))
	}))
	r.AddActionParam[phase.Turn](verb.Ship, engine.ArgTo,
		engine.OneOfParam(engine.ArgSecondNoField, func(g *engine.Game, m *engine.Move) enum.Set[catalog.NoField] {
			return faction.FindShippableNoFields(g).Without(m.NoField)
		}).WithCondition(func(g *engine.Game, m *engine.Move) bool {
			return m.By == catalog.Richese && secondTokenEffect.isReady(g) && g.ShipsNewNoField(m.By, &m.ForceSelection)
		}).Optional().WithLabel("Second token, revealed at once").WithRefusal(rule.NEXUS44, "Name another token, and not the one last shipped."))
	r.BeforeStep("second-no-field", func(g *engine.Game, s phase.Ship) {
		if s.SecondNoField == 0 || !secondTokenEffect.isReady(g) {
			return
		}
		secondTokenEffect.spendCard(g, catalog.Richese)
		params := engine.EventParams{By: catalog.Richese, To: s.Arrival.To, Amount: s.SecondNoField.Value()}
		g.EmitEvent(event.NoFieldRevealed, rule.NEXUS43, "{by} reveal a second No-Field, worth {amount}", params)
		g.AmendStep(func(ship *phase.Ship) {
			selection := &ship.Arrival.Selection
			selection.Forces = min(selection.Forces+int8(params.Amount), g.Reserves(catalog.Richese).Forces)
		})
	})
}
