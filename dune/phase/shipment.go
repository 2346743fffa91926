package phase

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerShipment(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"ship": Ship{}, "withdraw-shipment": WithdrawShipment{}})
	r.RegisterAction[Turn](shipAction)
}

// ShipmentEndpointsQuery computes the locations at which a shipment of Faction could start and end. ShipmentCostQuery
// decides which pairs are allowed.
type ShipmentEndpointsQuery struct {
	Faction  catalog.Faction
	From, To board.Locations
}

func (ShipmentEndpointsQuery) QueryID() query.ID { return query.ShipmentEndpoints }

// ShipmentEndpointsOf evaluates ShipmentEndpointsQuery for f.
func ShipmentEndpointsOf(g *engine.Game, f catalog.Faction) ShipmentEndpointsQuery {
	return g.EvaluateQuery(ShipmentEndpointsQuery{f, board.Reserves.Set(), g.PlanetLocations()})
}

// ShipmentKind identifies the rule that allows the route of a shipment.
type ShipmentKind = rule.Variant[Ship]

// OrdinaryShipment goes from reserves to Arrakis.
const OrdinaryShipment = ShipmentKind(rule.SHIP3)

// ShipmentDiscount identifies the rule that halves the price of a shipment.
type ShipmentDiscount = rule.Variant[ShipmentCostQuery]

// ShipmentCostQuery computes whether Faction may make the shipment in Move, and its price.
type ShipmentCostQuery struct {
	Faction catalog.Faction
	Move    *engine.Move

	Kind           ShipmentKind       // 0 if no rule allows the route
	ArrivalMode    engine.ArrivalMode // how the forces arrive
	PaidForceCount int                // the number of forces that are paid for
	PricePerForce  int
	Discount       ShipmentDiscount // halves the price; 0 for none

	BankOnly, IgnoresStorm bool
	RouteRefusal           *engine.Refusal // the refusal to report if Kind is 0
	Refusal                *engine.Refusal // if set, forbids the shipment regardless of Kind
}

func (ShipmentCostQuery) QueryID() query.ID { return query.ShipmentCost }

// Price returns what the shipment costs.
func (q *ShipmentCostQuery) Price() int {
	if q.Discount != 0 {
		return (q.PaidForceCount*q.PricePerForce + 1) / 2
	}
	return q.PaidForceCount * q.PricePerForce
}

// ShipmentPricePerForce returns the base price of shipping one force to the location (SHIP-3).
func ShipmentPricePerForce(to board.Location) int {
	if terrain := to.Territory().Terrain(); terrain == board.Stronghold || terrain == board.DiscoverySite || terrain == board.Homeworld {
		return 1
	}
	return 2
}

// ShipmentCostOf evaluates ShipmentCostQuery for the shipment in m (SHIP-3).
func ShipmentCostOf(g *engine.Game, m *engine.Move) ShipmentCostQuery {
	cost := ShipmentCostQuery{Faction: m.By, Move: m, ArrivalMode: engine.ArrivalByShipment, PaidForceCount: m.TokenCount(), PricePerForce: ShipmentPricePerForce(m.To), RouteRefusal: noShipmentRouteRefusal}
	if terrain := m.To.Territory().Terrain(); g.IsReserveLocation(m.By, m.From) && terrain != 0 && terrain != board.Homeworld {
		cost.Kind, cost.ArrivalMode = OrdinaryShipment, engine.ArrivalFromOffPlanet
	}
	return g.EvaluateQueryFor(m.By, cost)
}

var noShipmentRouteRefusal = engine.Refuse(rule.SHIP5, "You cannot ship from there to there.")

func checkShipmentDestination(g *engine.Game, m *engine.Move) *engine.Refusal {
	cost := ShipmentCostOf(g, m)
	switch {
	case cost.Refusal != nil:
		return cost.Refusal
	case cost.Kind == 0:
		return cost.RouteRefusal
	}
	if refusal := g.ValidateDestination(engine.DestinationCheckQuery{Faction: m.By, To: m.To, Mode: cost.ArrivalMode, From: m.From, IgnoresStorm: cost.IgnoresStorm}); refusal != nil {
		return refusal
	}
	return g.CheckAffordable(m.By, cost.Price(), rule.SHIP3)
}

var noSpiceRefusal = engine.Refuse(rule.SHIP3, "You have no spice to pay for a shipment.")

// checkAnyShipmentAffordable refuses early if the mover can pay for no shipment, which avoids a search of every selection
// and destination.
func checkAnyShipmentAffordable(g *engine.Game, m *engine.Move) *engine.Refusal {
	if g.SpendableSpice(m.By) > 0 || g.AvailablePledge(m.By) > 0 {
		return nil
	}
	probe := engine.Move{By: m.By, Forces: 1}
	for to := range ShipmentEndpointsOf(g, m.By).To.All() {
		probe.To = to
		if cost := ShipmentCostOf(g, &probe); cost.Kind != 0 && cost.Price() == 0 {
			return nil
		}
	}
	return noSpiceRefusal
}

func shipmentPrice(g *engine.Game, m *engine.Move) int {
	cost := ShipmentCostOf(g, m)
	return cost.Price()
}

var leavingStormRefusal = engine.Refuse(rule.STORM9, "Forces in a sector in storm cannot leave it.")

// CheckOriginOutsideStorm refuses an origin that is in storm. It is meant for engine.ForceParamBuilder.CheckOrigin.
func CheckOriginOutsideStorm(g *engine.Game, _ *engine.Move, from board.Location) *engine.Refusal {
	if g.IsInStorm(from) {
		return leavingStormRefusal
	}
	return nil
}

var shipAction = NewShipmentAction(engine.Action{
	Label: "Ship forces", Rule: rule.SHIP3, EligibleSeats: ActiveShipper,
	Params: engine.ForceParamBuilder{
		Rule: rule.SHIP5, CheckOrigin: CheckOriginOutsideStorm, AllowsNoField: true,
		Origins: func(g *engine.Game, m *engine.Move) board.Locations { return ShipmentEndpointsOf(g, m.By).From },
	}.Params(),
})

// NewShipmentAction completes an action whose parameters select forces, so that it makes the turn's shipment.
func NewShipmentAction(action engine.Action) engine.Action {
	action.Verb, action.KeepsDecisionOpen = verb.Ship, true
	if action.Check == nil {
		action.Check = checkAnyShipmentAffordable
	}
	action.Params = append(action.Params,
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, m *engine.Move) board.Locations { return ShipmentEndpointsOf(g, m.By).To }).
			WithPreposition("To").WithRefusal(rule.SHIP5, "You cannot ship to there.").WithCheck(checkShipmentDestination),
		engine.AllyShareParam(shipmentPrice),
	)
	action.Preview = func(g *engine.Game, m *engine.Move) engine.Preview {
		p := PreviewArrival(g, m)
		p.Cost = shipmentPrice(g, m)
		return p
	}
	action.Execute = func(g *engine.Game, m *engine.Move) {
		cost := ShipmentCostOf(g, m)
		g.QueueSteps(Ship{
			Arrival: m.Arrival(cost.ArrivalMode),
			Kind:    cost.Kind, Discount: cost.Discount, BankOnly: cost.BankOnly, SecondNoField: m.SecondNoField,
			Price: cost.Price(), FullPrice: cost.PaidForceCount * cost.PricePerForce, AllyPart: g.AllyPaymentAmount(m, cost.Price()),
		})
	}
	return action
}

// Ship is a declared shipment. Its hooks run before anything is paid or placed (SHIP-6).
type Ship struct {
	Arrival       engine.Arrival   `json:"arrival"`
	Kind          ShipmentKind     `json:"right"`
	Discount      ShipmentDiscount `json:"rate"`
	Price         int              `json:"price"`
	FullPrice     int              `json:"full_price"`
	AllyPart      int              `json:"ally_part"`
	BankOnly      bool             `json:"bank_only"`
	Extra         bool             `json:"extra"`           // granted by an effect: it does not use the turn's shipment
	SecondNoField catalog.NoField  `json:"second_no_field"` // a second No-Field token, shipped face up (NEXUS-43)
}

// EventParams returns the public description of the shipment.
func (s Ship) EventParams() engine.EventParams {
	arrival := &s.Arrival
	return engine.EventParams{Target: arrival.Faction, From: arrival.Selection.From, To: arrival.To, Troops: arrival.Selection.Total(), NoField: arrival.Selection.NoField != 0, Amount: s.Price}
}

// UseTurnShipment marks the turn's shipment as made, unless s is Extra.
func (s Ship) UseTurnShipment(g *engine.Game) {
	if !s.Extra {
		AmendTurn(g, func(t *Turn) { t.Shipped = true })
	}
}

// Run pays and places the forces, if both are still possible.
func (s Ship) Run(g *engine.Game) {
	f := s.Arrival.Faction
	if s.AllyPart > g.AvailablePledge(f) || s.Price-s.AllyPart > g.SpendableSpice(f) || !g.HasForces(f, &s.Arrival.Selection) {
		return
	}
	s.UseTurnShipment(g)
	if s.Price > 0 {
		g.EmitEvent(event.Paid, s.Kind.Rule(), "{by} pay {amount} spice to ship", engine.EventParams{By: f, Amount: s.Price})
	}
	payment := g.ChargePrice(f, s.Price, s.AllyPart, engine.PaymentForShipment)
	payment.BankOnly = s.BankOnly
	if s.Arrival.Selection.TokenCount() == 0 { // an ally's No-Field worth 0 (RICH-26)
		g.QueueSteps(payment)
		return
	}
	if t := s.Arrival.To.Territory(); g.AllyBlockedTerritories(f).Has(t) {
		g.SetFlag(shippedToAllyFlag.WithSubject(t), f)
	}
	g.QueueArrival(s.Arrival, payment)
}

// ValidateFields requires an AllyPart from 0 to Price, and a valid Arrival.
func (s Ship) ValidateFields(g *engine.Game) error {
	if s.AllyPart < 0 || s.AllyPart > s.Price {
		return fmt.Errorf("ally_part %d is outside 0 to the price of %d", s.AllyPart, s.Price)
	}
	return engine.PlaceForces(s.Arrival).ValidateFields(g)
}

// Reserve reserves the price from the shipper's spice and its ally's pledge.
func (s Ship) Reserve(g *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	switch reserved.Faction {
	case s.Arrival.Faction:
		reserved.Spice += s.Price - s.AllyPart
	case g.Ally(s.Arrival.Faction):
		reserved.Pledge += s.AllyPart
	}
	return reserved
}

// WithdrawShipment cancels the pending Ship at no cost. The faction may declare another shipment (KARAMA-3).
type WithdrawShipment struct{}

// Run drops the step and reopens the turn.
func (WithdrawShipment) Run(g *engine.Game) {
	g.DropStep[Ship]()
	g.ReopenDecision[Turn](0)
}
