package faction

import (
	"arrakis/dune/board"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// The Guild's abilities that a Karama can cancel.
var (
	shippingIncomeAbility = &engine.Ability{
		Owner: catalog.Guild, Name: "shipping-income", Rule: rule.GLD1, PromptTemplate: "{by} are about to receive {amount} spice from {target}", Recurring: true,
	}
	halfPriceAbility = &engine.Ability{
		Owner: catalog.Guild, Name: "half-price", Rule: rule.GLD2, PromptTemplate: "{target} ship to {to} for {amount} spice, at half price", CancelScope: engine.ScopeMove,
	}
	TransportAbility = &engine.Ability{
		Owner: catalog.Guild, Name: "transport", Rule: rule.GLD3, PromptTemplate: "{target} ship {troops} from {from} to {to}", CancelScope: engine.ScopeMove,
	}
	TurnOrderAbility = &engine.Ability{
		Owner: catalog.Guild, Name: "turn-order", Rule: rule.GLD9, PromptTemplate: "{by} leave their place in storm order", CancelScope: engine.ScopePhase,
	}
)

// The shipment kinds and discounts that the Guild grants.
const (
	CrossShipment  = phase.ShipmentKind(rule.GLD3)
	returnShipment = phase.ShipmentKind(rule.GLD4)

	guildDiscount          = phase.ShipmentDiscount(rule.GLD2)
	returnShipmentDiscount = phase.ShipmentDiscount(rule.GLD4)
)

// RegisterGuild registers the shipping income, the half price, the additional kinds of shipment, the choice of turn and the special
// victory.
func RegisterGuild(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Guild)
	r.RegisterAbilities(shippingIncomeAbility, halfPriceAbility, TransportAbility)
	r.BeforeStep("shipping-income", collectShippingIncome)
	r.ModifyQuery("guild-ports", addGuildEndpoints)
	r.ModifyQuery("guild-transport", applyGuildTransport)
	r.ModifyQuery("guild-rate", func(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
		if q.Discount == 0 && canUseGuildAbility(g, halfPriceAbility, q.Faction) {
			q.Discount = guildDiscount
		}
		return q
	})
	r.BeforeStep("guild-transport", func(g *engine.Game, s phase.Ship) {
		if s.Kind == CrossShipment || s.Kind == returnShipment {
			queueShipmentPower(g, TransportAbility, s)
		}
	})
	r.BeforeStep("guild-rate", func(g *engine.Game, s phase.Ship) {
		if s.Discount == guildDiscount && s.Price < s.FullPrice {
			queueShipmentPower(g, halfPriceAbility, s)
		}
	})
	r.ModifyQuery("guild-victory", func(g *engine.Game, q phase.WinnersQuery) phase.WinnersQuery {
		if q.NeedsDefaultWinner(g) {
			return phase.WinnersQuery{Winners: g.Alliance(catalog.Guild), Rule: rule.WIN6, Reason: catalog.GuildWin, IsSpecialVictory: true}
		}
		return q
	})
	registerGuildTurnOrder(r.WithAdvancedPart(catalog.TurnOrderPart).WithStepPhase(catalog.Movement))
	registerGuildKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart).WithStepPhase(catalog.Movement))
}

// collectShippingIncome pays the Guild the part of a shipment's price that does not come from the Guild (GLD-1).
func collectShippingIncome(g *engine.Game, payment engine.Payment) {
	switch {
	case payment.Purpose != engine.PaymentForShipment || payment.To != 0:
	case payment.From == catalog.Guild:
		g.RedirectPayment(shippingIncomeAbility, payment.AllyAmount)
	case g.Ally(payment.From) == catalog.Guild:
		g.RedirectPayment(shippingIncomeAbility, payment.Amount-payment.AllyAmount)
	default:
		g.RedirectPayment(shippingIncomeAbility, payment.Amount)
	}
}

// canUseGuildAbility reports whether f is the Guild or its ally, and ability is not cancelled for f.
func canUseGuildAbility(g *engine.Game, ability *engine.Ability, f catalog.Faction) bool {
	return g.Alliance(catalog.Guild).Has(f) && !g.IsCancelledFor(ability, f)
}

// queueShipmentPower opens the Karama window for the use of ability in a shipment. A cancellation withdraws the shipment.
func queueShipmentPower(g *engine.Game, ability *engine.Ability, s phase.Ship) {
	g.QueueSteps(ability.NewUse(nil, getPublicShipmentParams(g, s)).WithUser(s.Arrival.Faction).WithCancelStep(phase.WithdrawShipment{}))
}

func addGuildEndpoints(g *engine.Game, q phase.ShipmentEndpointsQuery) phase.ShipmentEndpointsQuery {
	if canUseGuildAbility(g, TransportAbility, q.Faction) {
		q.From = q.From.Or(g.Player(q.Faction).Locations.And(g.PlanetLocations()))
		if q.Faction == catalog.Guild {
			q.To = q.To.With(board.Reserves)
		}
	}
	return q
}

// applyGuildTransport permits shipments across the planet, and the Guild's shipments back to its reserves (GLD-3, GLD-4, GLD-7,
// GLD-8).
func applyGuildTransport(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	m := q.Move
	switch {
	case q.Kind != 0 || !canUseGuildAbility(g, TransportAbility, m.By):
	case g.IsReserveLocation(m.By, m.To):
		if m.By == catalog.Guild && !g.IsReserveLocation(m.By, m.From) {
			q = AllowReturnShipment(q)
		}
	case g.PlanetLocations().Has(m.To) && m.From.Territory() != m.To.Territory():
		q.Kind = CrossShipment
	}
	return q
}

// AllowReturnShipment returns q as a shipment back to reserves, at 1 spice for every 2 forces (GLD-4).
func AllowReturnShipment(q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	q.Kind, q.PricePerForce, q.Discount = returnShipment, 1, returnShipmentDiscount
	return q
}

func registerGuildTurnOrder(r engine.Registrar) {
	r.RegisterAbilities(TurnOrderAbility)
	r.RegisterSteps(engine.StepsByName{"guild-timing": chooseGuildTurn{}, "guild-departs": setNextTurn{}})
	r.BeforeStep("guild-timing", func(g *engine.Game, _ phase.NextTurn) {
		if canChooseGuildTurn(g) {
			g.QueueSteps(chooseGuildTurn{})
		}
	})
	r.RegisterAction[chooseGuildTurn](engine.Action{
		Verb: verb.TakeTurn, Label: "Take your turn now", Rule: rule.GLD9,
		Execute: func(g *engine.Game, _ *engine.Move) {
			g.DropStep[chooseGuildTurn]()
			queueGuildTurnChoice(g, true)
		},
	})
}

// chooseGuildTurn lets the Guild take its turn now or wait, before another faction's turn (GLD-9).
type chooseGuildTurn struct{}

// findNextNonGuildFaction returns the faction that takes the next turn if the Guild waits.
func findNextNonGuildFaction(g *engine.Game, turn phase.NextTurn) catalog.Faction {
	return g.StormOrder().First(turn.Remaining.Without(catalog.Guild) &^ turn.Postponed)
}

func canChooseGuildTurn(g *engine.Game) bool {
	next, _ := g.Pending[phase.NextTurn]()
	remaining := next.Remaining &^ next.Postponed
	return remaining.Has(catalog.Guild) && remaining.Len() > 1 && next.Next == 0 && !g.IsCancelled(TurnOrderAbility)
}

func (chooseGuildTurn) InputRequest(g *engine.Game) engine.InputRequest {
	if !canChooseGuildTurn(g) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Guild.Set(), FreeMoment: true}
}

func (chooseGuildTurn) PromptText(g *engine.Game) engine.PromptText {
	turn := g.MustPending[phase.NextTurn]()
	return engine.PromptText{
		Rule: rule.GLD9, Text: "Take your turn now, or wait for {target}?", DeclineLabel: "Wait",
		Target: findNextNonGuildFaction(g, turn),
	}
}

func (chooseGuildTurn) Run(g *engine.Game) {
	if canChooseGuildTurn(g) {
		queueGuildTurnChoice(g, false)
	}
}

var leftStormOrderFlag = engine.Counter{Name: counter.LeftStormOrder, Scope: engine.ScopePhase}

// queueGuildTurnChoice queues setNextTurn, behind a Karama window the first time that the choice differs from storm order (GLD-10).
func queueGuildTurnChoice(g *engine.Game, now bool) {
	turn, _ := g.Pending[phase.NextTurn]()
	isGuildNext := g.StormOrder().First(turn.Remaining&^turn.Postponed) == catalog.Guild
	if now == isGuildNext || g.HasCounter(leftStormOrderFlag, catalog.Guild) {
		g.QueueSteps(setNextTurn{now})
		return
	}
	g.SetFlag(leftStormOrderFlag, catalog.Guild)
	g.QueueSteps(TurnOrderAbility.NewUse(setNextTurn{now}, engine.EventParams{}))
}

// setNextTurn gives the next turn to the Guild if Now is true, and otherwise to the next other faction.
type setNextTurn struct {
	Now bool `json:"now"`
}

func (s setNextTurn) Run(g *engine.Game) {
	g.AmendStep(func(turn *phase.NextTurn) {
		if s.Now {
			turn.Next = catalog.Guild
		} else {
			turn.Next = findNextNonGuildFaction(g, *turn)
		}
	})
}

func registerGuildKarama(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"embargo": guildKaramaWindow{}, "stop-shipment": stopShipment{}})
	r.BeforeStep("embargo", func(g *engine.Game, s phase.Ship) {
		if arrival := s.Arrival; arrival.Mode == engine.ArrivalFromOffPlanet && arrival.Faction != catalog.Guild && g.Phase == catalog.Movement {
			g.QueueSteps(guildKaramaWindow{})
		}
	})
	r.RegisterReaction[guildKaramaWindow](engine.NewSpecialKaramaAction(catalog.Guild, engine.Action{
		Label: "Special Karama: stop this shipment", Rule: rule.GLD11,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
				return g.MustPending[phase.Ship]().Arrival.Faction.Set()
			}).
				WithLabel("Whose").WithRefusal(rule.GLD11, "They are not the ones shipping."),
		},
	}, func(*engine.Game, *engine.Move) engine.Step { return stopShipment{} }))
}

// guildKaramaWindow is the window for the special Karama (GLD-11).
type guildKaramaWindow struct{ engine.NoOpStep }

func (guildKaramaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, Recurring: true}
}

func (guildKaramaWindow) PromptText(g *engine.Game) engine.PromptText {
	s := g.MustPending[phase.Ship]()
	text := "{target} are about to ship {troops} to {to}"
	if s.Arrival.Selection.NoField != 0 {
		text = "{target} are about to ship to {to} by a No-Field"
	}
	return engine.PromptText{Rule: rule.GLD11, Text: text, EventParams: getPublicShipmentParams(g, s)}
}

// stopShipment cancels the pending shipment, which still counts as made (GLD-11).
type stopShipment struct{}

func (stopShipment) Run(g *engine.Game) {
	s, _ := g.Pending[phase.Ship]()
	g.DropStep[guildKaramaWindow]()
	g.DropStep[phase.Ship]()
	g.EmitEvent(event.ShipmentStopped, rule.GLD11, "{by} stop the shipment of {target}",
		engine.EventParams{By: catalog.Guild, Target: s.Arrival.Faction})
	s.UseTurnShipment(g)
	if !s.Extra {
		card.RefundKaramaRate(g)
	}
}
