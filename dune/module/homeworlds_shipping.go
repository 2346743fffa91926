package module

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	allyWorldRefusal         = engine.Refuse(rule.HOME19, "You cannot send forces to your ally's world, or to one where your ally has forces.")
	noRouteToWorldRefusal    = engine.Refuse(rule.HOME16, "You can reach a foreign world only from your reserves or from another world.")
	noRouteToOwnWorldRefusal = engine.Refuse(rule.HOME17, "You have no right to ship to your own world.")
	smugglingToWorldRefusal  = engine.Refuse(rule.HOME3, "A world is no territory, so a Smuggler cannot send a free force there.")
	noRouteToArrakisRefusal  = engine.Refuse(rule.HOME15, "Shipping from a foreign world to Arrakis takes the right to cross-ship.")
)

func registerWorldRoutes(r engine.Registrar) {
	r.ModifyQuery("world-ports", func(g *engine.Game, q phase.ShipmentEndpointsQuery) phase.ShipmentEndpointsQuery {
		worlds := g.Homeworlds()
		q.From = q.From.Or(board.LocationsIn(worlds & g.Player(q.Faction).Territories &^ g.Player(q.Faction).Homeworlds))
		q.To = q.To.Or(board.LocationsIn(worlds)).Without(board.Reserves)
		return q
	})
	r.ModifyQuery("world-routes", applyWorldRoutes)
	r.ModifyQuery("allys-world", func(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if t, ally := q.To.Territory(), g.Ally(q.Faction); ally != 0 && isHomeworld(t) && (nativeFactionOf(t) == ally || g.Player(ally).Territories.Has(t)) {
			q.Refusal = allyWorldRefusal
		}
		return q
	})
}

// applyWorldRoutes allows the shipment routes that start or end on a foreign world (HOME-13 to HOME-17, HOME-21).
func applyWorldRoutes(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	m := cost.Move
	fromHome := g.IsReserveLocation(m.By, m.From)
	fromAbroad := isHomeworld(m.From.Territory()) && !g.IsReserveLocation(m.By, m.From)
	if m.Smuggle && isHomeworld(m.To.Territory()) {
		cost.Refusal = smugglingToWorldRefusal
	}
	if fromAbroad {
		cost.ArrivalMode, cost.RouteRefusal = engine.ArrivalFromOffPlanet, noRouteToArrakisRefusal
	}
	switch {
	case !isHomeworld(m.To.Territory()) || m.From == m.To:
	case g.IsReserveLocation(m.By, m.To):
		cost.RouteRefusal = noRouteToOwnWorldRefusal
	case fromHome:
		cost.Kind, cost.ArrivalMode = toHomeworldShipment, engine.ArrivalFromOffPlanet
	case fromAbroad:
		cost.Kind = fromHomeworldShipment
	case m.By == catalog.Guild && !g.IsCancelled(faction.TransportAbility):
		cost.Kind = faction.CrossShipment
	default:
		cost.RouteRefusal = noRouteToWorldRefusal
	}
	return cost
}

// moveBetweenWorldsAction moves the Emperor's forces between Kaitain and Salusa Secundus (HOME-12).
var moveBetweenWorldsAction = engine.Action{
	Verb: verb.Move, Selector: engine.ActionSelector{Variant: "between-worlds"}, Label: "Move between your worlds", Rule: rule.HOME12, KeepsDecisionOpen: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions { return phase.ActiveMover(g) & catalog.Emperor.Set() },
	Params: append(engine.ForceParamBuilder{
		Rule: rule.HOME12,
		Origins: func(g *engine.Game, m *engine.Move) board.Locations {
			return board.LocationsIn(g.Player(m.By).Homeworlds & g.Player(m.By).Territories)
		},
	}.Params(),
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, m *engine.Move) board.Locations {
			return board.LocationsIn(g.Player(m.By).Homeworlds).Without(m.From)
		}).
			WithPreposition("To").WithRefusal(rule.HOME12, "From one of your worlds you can move only to the other."),
	),
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(phase.MoveForces{Arrival: m.Arrival(engine.ArrivalByMove)})
	},
}

const (
	toHomeworldShipment   = phase.ShipmentKind(rule.HOME13)
	fromHomeworldShipment = phase.ShipmentKind(rule.HOME14)
	guildOfferShipment    = phase.ShipmentKind(rule.HOME51)
	guildOfferDiscount    = phase.ShipmentDiscount(rule.HOME51)
)

// transportOfferCounter holds, for each faction, the index in transportOfferPrices of the Guild's offer to it.
var (
	transportOfferCounter = engine.Counter{Name: counter.TransportOffered, Scope: engine.ScopePhase}
	transportOfferPrices  = [...]string{"withdraw", "full", "half"}
)

const (
	transportOfferText  = "{by} offer {target} transport anywhere at {word} price"
	halfPriceOfferIndex = 2
)

func registerJunction(r engine.Registrar) {
	r.RegisterAction[engine.FreeMoment](offerTransportAction)
	r.DuringPhase(catalog.Movement).WhileCounterNonZero(transportOfferCounter).OnNotice("offers-lapse", func(g *engine.Game, _ engine.ForcesMovedNotice) {
		if !g.IsHighThreshold(board.Junction) {
			setTransportOffers(g, g.Seated, 0)
		}
	})
	r.WhileCounterNonZero(transportOfferCounter).ModifyQuery("junction-ports", func(g *engine.Game, q phase.ShipmentEndpointsQuery) phase.ShipmentEndpointsQuery {
		if g.HasCounter(transportOfferCounter, q.Faction) {
			q.From = q.From.Or(g.Player(q.Faction).Locations.And(g.PlanetLocations()))
		}
		return q
	})
	r.WhileCounterNonZero(transportOfferCounter).ModifyQuery("junction-offer", applyTransportOffer)
	r.ModifyQuery("junction-offers", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		for f := range g.Seated.All() {
			if price := g.CounterValue(transportOfferCounter, f); 0 < price && price < len(transportOfferPrices) {
				q = q.AddPublicEffect(event.TransportOffered, rule.HOME50, transportOfferText, engine.EventParams{By: catalog.Guild, Target: f, Word: transportOfferPrices[price]})
			}
		}
		return q
	})
}

func applyTransportOffer(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	m, price := cost.Move, g.CounterValue(transportOfferCounter, cost.Faction)
	if price == 0 || m.From.Territory() == m.To.Territory() || g.IsReserveLocation(m.By, m.From) && g.IsReserveLocation(m.By, m.To) {
		return cost
	}
	if cost.Kind == 0 {
		cost.Kind = guildOfferShipment
	}
	if price == halfPriceOfferIndex && cost.Discount == 0 {
		cost.Discount = guildOfferDiscount
	}
	return cost
}

var offerTransportAction = engine.Action{
	Verb: verb.OfferTransport, Label: "Offer transport", Rule: rule.HOME50,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if g.Phase == catalog.Movement && g.IsHighThreshold(board.Junction) {
			return catalog.Guild.Set()
		}
		return 0
	},
	Params: []engine.Param{
		engine.SubsetParam(engine.ArgTargets, engine.OtherFactions).
			WithPreposition("To").WithRefusal(rule.HOME50, "Name other factions in this game."),
		engine.WordParam(engine.ArgOption, transportOfferPrices[:]...).WithLabel("Price").WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
			unchanged := g.FactionsWhere(func(p *state.Player) bool {
				return g.CounterValue(transportOfferCounter, p.Faction) == transportOfferIndex(m)
			})
			return engine.Require(m.Targets&^unchanged != 0, rule.HOME50, "That would change no offer.")
		}),
	},
	Execute: func(g *engine.Game, m *engine.Move) { setTransportOffers(g, m.Targets, transportOfferIndex(m)) },
}

func transportOfferIndex(m *engine.Move) int { return slices.Index(transportOfferPrices[:], m.Option) }

func setTransportOffers(g *engine.Game, to catalog.Factions, price int) {
	for f := range to.All() {
		if g.CounterValue(transportOfferCounter, f) == price {
			continue
		}
		g.SetCounter(transportOfferCounter, f, price)
		text := transportOfferText
		if price == 0 {
			text = "{by} no longer offer {target} transport"
		}
		g.EmitEvent(event.TransportOffered, rule.HOME50, text, engine.EventParams{By: catalog.Guild, Target: f, Word: transportOfferPrices[price]})
	}
}
