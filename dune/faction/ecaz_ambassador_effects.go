package faction

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

const (
	ambassadorShipment = phase.ShipmentKind(rule.ECAZ24)
	ambassadorRevival  = engine.RevivalSource(rule.ECAZ25)
)

func registerAmbassadorEffects(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"embassy": AmbassadorEffect{}})
	r.RegisterAction[AmbassadorEffect](restrictToAmbassador(catalog.BeneGesserit, copyAmbassadorAction), restrictToAmbassador(catalog.CHOAM, discardForSpiceAction), restrictToAmbassador(catalog.Ixians, discardAndDrawAction),
		restrictToAmbassador(catalog.Fremen, ambassadorMoveAction), restrictToAmbassador(catalog.Guild, ambassadorShipAction), restrictToAmbassador(catalog.Ecaz, takeVidalAction), ambassadorAllianceAction,
	)
	for i, action := range engine.NewFreeRevivalActions("Ambassador", rule.ECAZ25, 4) {
		action.Verb = [...]verb.ID{verb.Revive, verb.ReviveLeader}[i]
		action.Execute = func(g *engine.Game, m *engine.Move) { g.QueueSteps(engine.NewRevival(m, ambassadorRevival)) }
		r.RegisterAction[AmbassadorEffect](restrictToAmbassador(catalog.Tleilaxu, action))
	}
	// A move that is stopped earlier can be made again, so the decision closes only when the move executes.
	r.BeforeStep("free-move-made", func(g *engine.Game, s phase.MoveForces) {
		if s.Extra {
			g.CloseDecision[AmbassadorEffect]()
		}
	})
	r.RestrictVerbs(checkCardLeftToDiscard, verb.GiveCards, verb.Play)
}

// AmbassadorEffect resolves the effect of Token for Beneficiary (ECAZ-12 to ECAZ-22).
type AmbassadorEffect struct {
	Token       catalog.Faction `json:"token" game:"piece"`
	Beneficiary catalog.Faction `json:"beneficiary" game:"required"`
	Entrant     catalog.Faction `json:"entrant" game:"required"`
}

// InputRequest requests the choice that the effect needs, unless it is public that there is no option.
func (s AmbassadorEffect) InputRequest(g *engine.Game) engine.InputRequest {
	f := s.Beneficiary
	request := engine.InputRequest{Kind: engine.Optional}
	var hasOption bool
	switch s.Token {
	case catalog.BeneGesserit:
		hasOption = findAmbassadorsAt(g, state.TokenPosition{OffBoard: state.TokenInPool}) != 0
		request.Kind = engine.Required
	case catalog.CHOAM:
		hasOption = !g.Player(f).Hand.IsEmpty()
	case catalog.Ixians:
		hasOption = !g.StealableCards(f).IsEmpty()
		request.Kind = engine.Required
	case catalog.Fremen:
		hasOption = !findMovableLocations(g, f).IsEmpty()
	case catalog.Guild:
		hasOption = g.Reserves(f).Count() > 0
	case catalog.Tleilaxu:
		hasOption = g.MayHaveRevivablePieces(f)
	case catalog.Ecaz:
		hasOption = isVidalAvailable(g)
	}
	if !hasOption && s.Token != catalog.Ecaz {
		return engine.InputRequest{}
	}
	if hasOption {
		request.Seats = f.Set()
	}
	return request
}

var ambassadorPrompts = [catalog.NumFactions]engine.PromptText{
	catalog.BeneGesserit: {Rule: rule.ECAZ13, Text: "Choose the Ambassador to copy"},
	catalog.CHOAM:        {Rule: rule.ECAZ14, Text: "Discard any cards for 3 spice each?"},
	catalog.Ixians:       {Rule: rule.ECAZ19, Text: "Discard a card, and draw another"},
	catalog.Fremen:       {Rule: rule.ECAZ23, Text: "Move a group of your forces to any territory?"},
	catalog.Guild:        {Rule: rule.ECAZ24, Text: "Ship up to 4 forces free?"},
	catalog.Tleilaxu:     {Rule: rule.ECAZ25, Text: "Revive up to 4 forces or a leader, free?"},
	catalog.Ecaz:         {Rule: rule.ECAZ22, Text: "Take Duke Vidal, or offer {target} an alliance?", DeclineLabel: "Neither"},
}

func (s AmbassadorEffect) PromptText(*engine.Game) engine.PromptText {
	prompt := ambassadorPrompts[s.Token]
	prompt.Target = s.Entrant
	return prompt
}

// Run applies the effects that need no choice.
func (s AmbassadorEffect) Run(g *engine.Game) {
	f := s.Beneficiary
	entrant := g.Player(s.Entrant)
	params := engine.EventParams{By: f, Target: s.Entrant}
	switch s.Token {
	case catalog.Atreides:
		g.RecordCardsSeen(s.Entrant, entrant.Hand, f.Set())
		params.Cards = entrant.Hand
		if params.Cards.IsEmpty() {
			emitNoEffect(g, rule.ECAZ12, "there are no cards to see")
			return
		}
		g.EmitPrivateEvent(f.Set(), event.HandSeen, rule.ECAZ12, "{target} hold {cards}", params)
	case catalog.Emperor:
		g.EarnSpice(f, 5, rule.ECAZ15, "{by} take {amount} spice from the bank")
	case catalog.Harkonnen:
		held := entrant.Traitors.Or(entrant.FaceDancers.Minus(entrant.RevealedFaceDancers))
		params.Leader = g.PickRandom(engine.DrawKind{Name: engine.TraitorDraw}, held.List())
		if params.Leader != 0 {
			g.RecordTraitorsSeen(s.Entrant, catalog.Leaders{}.With(params.Leader), f.Set())
			g.EmitPrivateEvent(f.Set().With(s.Entrant), event.TraitorSeen, rule.ECAZ18, "{by} see that {target} hold the Traitor card of {leader}", params)
		} else {
			emitNoEffect(g, rule.ECAZ18, "there is no Traitor card to see")
		}
	case catalog.Richese:
		params.Amount = 3
		if g.SpendableSpice(f) >= params.Amount && g.HasHandSpace(f) && (g.Deck.Len() > 0 || !g.Discards.IsEmpty()) {
			g.EmitEvent(event.Paid, rule.ECAZ20, "{by} pay {amount} spice for a card", params)
			g.QueueSteps(g.ChargePrice(f, params.Amount, 0, "ambassador"), engine.DrawCard{To: f})
		} else {
			emitNoEffect(g, rule.ECAZ20, "no card can be bought")
		}
	}
}

// emitIfNoOption emits a NoEffect event if the effect needs a choice and has no option.
func (s AmbassadorEffect) emitIfNoOption(g *engine.Game) {
	ruleID := ambassadorPrompts[s.Token].Rule
	if ruleID != rule.None && s.InputRequest(g).Seats == 0 && !s.mayOfferAlliance(g) {
		emitNoEffect(g, ruleID, "there is nothing to use it on")
	}
}

// mayOfferAlliance reports whether the effect lets Ecaz offer the entrant an alliance (ECAZ-26).
func (s AmbassadorEffect) mayOfferAlliance(g *engine.Game) bool {
	return s.Token == catalog.Ecaz && g.Ally(catalog.Ecaz) == 0 && g.Ally(s.Entrant) == 0 && g.ValidateAlliance(catalog.Ecaz, s.Entrant) == nil
}

func (s AmbassadorEffect) ValidateFields(g *engine.Game) error {
	if !catalog.AmbassadorTokens.Has(s.Token) || !g.Seated.Has(s.Beneficiary) || !g.Seated.Has(s.Entrant) {
		return fmt.Errorf("token %q is not an Ambassador, or beneficiary %q or entrant %q is not seated", s.Token, s.Beneficiary, s.Entrant)
	}
	return nil
}

func (s AmbassadorEffect) emitCopyEvent(g *engine.Game) {
	g.EmitEvent(event.AmbassadorCopied, rule.ECAZ13, "{by} take the effect of the Ambassador of {word}",
		engine.EventParams{By: s.Beneficiary, Word: s.Token.String()})
}

// restrictToAmbassador makes action available only to the beneficiary of the Ambassador token.
func restrictToAmbassador(token catalog.Faction, action engine.Action) engine.Action {
	action.EligibleSeats = func(g *engine.Game) catalog.Factions {
		if s := g.MustPending[AmbassadorEffect](); s.Token == token {
			return s.InputRequest(g).Seats
		}
		return 0
	}
	return action
}

var copyAmbassadorAction = engine.Action{
	Verb: verb.CopyAmbassador, Label: "Copy an Ambassador", Rule: rule.ECAZ13, KeepsDecisionOpen: true,
	Params: []engine.Param{
		newAmbassadorParam(engine.ArgToken, func(g *engine.Game) catalog.Factions {
			return findAmbassadorsAt(g, state.TokenPosition{OffBoard: state.TokenInPool})
		}).
			WithLabel("Ambassador").WithRefusal(rule.ECAZ13, "Only an Ambassador in the pool can be copied."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *AmbassadorEffect) { s.Token = engine.ParsePiece[catalog.Faction](m.Token) })
		g.ReopenDecision[AmbassadorEffect](0)
		effect := g.MustPending[AmbassadorEffect]()
		effect.emitCopyEvent(g)
		effect.emitIfNoOption(g)
	},
}

var discardForSpiceAction = engine.Action{
	Verb: verb.Discard, Selector: engine.ActionSelector{Variant: "for-spice"}, Label: "Discard for spice", Rule: rule.ECAZ14, Params: []engine.Param{newCardsParam(rule.ECAZ14)},
	Preview: func(_ *engine.Game, m *engine.Move) engine.Preview {
		return engine.NewIncomePreview(rule.ECAZ14, 3*m.Cards.Len())
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EarnSpice(m.By, 3*m.Cards.Len(), rule.ECAZ14, "{by} take {amount} spice for their cards")
		g.QueueSteps(engine.DiscardFaceDown(m.By, m.Cards))
	},
}

var discardAndDrawAction = engine.Action{
	Verb: verb.Discard, Selector: engine.ActionSelector{Variant: "and-draw"}, Label: "Discard and draw", Rule: rule.ECAZ19, Params: []engine.Param{NewSingleCardParam(rule.ECAZ19)},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(engine.DiscardFaceDown(m.By, m.Cards), engine.DrawCard{To: m.By})
	},
}

var lastCardRefusal = engine.Refuse(rule.ECAZ10, "You must keep a card to discard for the Ambassador.")

// checkCardLeftToDiscard refuses a move that gives away the last card that the beneficiary of the Ixian Ambassador could discard
// (ECAZ-10).
func checkCardLeftToDiscard(g *engine.Game, m *engine.Move) *engine.Refusal {
	given := m.CardToGive.Set().With(m.Card)
	if m.Verb == verb.GiveCards {
		given = m.Cards
	} else if m.Card != catalog.Distrans {
		return nil
	}
	if step, _, eligible := g.CurrentDecision(); eligible.Has(m.By) && g.StealableCards(m.By).Minus(given).IsEmpty() {
		if s, ok := step.(AmbassadorEffect); ok && s.Token == catalog.Ixians {
			return lastCardRefusal
		}
	}
	return nil
}

// findMovableLocations returns the locations on the planet, outside the storm, where f has forces.
func findMovableLocations(g *engine.Game, f catalog.Faction) board.Locations {
	return g.Player(f).Locations.And(g.PlanetLocations()).Minus(g.StormLocations())
}

var ambassadorMoveAction = engine.Action{
	Verb: verb.Move, Label: "Move anywhere", Rule: rule.ECAZ23, KeepsDecisionOpen: true,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.ECAZ23, CheckOrigin: phase.CheckOriginOutsideStorm, AllowsNoField: true,
		Origins: func(g *engine.Game, m *engine.Move) board.Locations { return findMovableLocations(g, m.By) },
	}.Params(), engine.AnyDestinationParam(engine.ArrivalByMove), ArriveAsParam),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.ReopenDecision[AmbassadorEffect](0)
		g.QueueSteps(phase.MoveForces{Arrival: m.Arrival(engine.ArrivalByMove), Extra: true})
	},
}

var ambassadorShipAction = engine.Action{
	Verb: verb.Ship, Label: "Ship free", Rule: rule.ECAZ24,
	Params:  append(newReserveForcesParams(rule.ECAZ24, 4), engine.AnyDestinationParam(engine.ArrivalByShipment)),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		arrival := m.Arrival(engine.ArrivalFromOffPlanet)
		if m.By == catalog.Fremen {
			arrival.Mode = engine.ArrivalByShipment
		}
		g.QueueSteps(phase.Ship{Arrival: arrival, Kind: ambassadorShipment, Extra: true})
	},
}

var takeVidalAction = engine.Action{
	Verb: verb.TakeVidal, Label: "Take Duke Vidal", Rule: rule.ECAZ29,
	Execute: func(g *engine.Game, m *engine.Move) { g.QueueSteps(TakeVidal{By: m.By, Rule: rule.ECAZ29}) },
}

var ambassadorAllianceAction = engine.Action{
	Verb: verb.OfferAlliance, Label: "Offer an alliance", Rule: rule.ECAZ26,
	EligibleSeats: engine.OnlyFactionIf(catalog.Ecaz, func(g *engine.Game) bool { return g.MustPending[AmbassadorEffect]().mayOfferAlliance(g) }),
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
			return g.MustPending[AmbassadorEffect]().Entrant.Set()
		}).
			WithPreposition("To").WithRefusal(rule.ECAZ26, "The offer is for the faction that has entered."),
		engine.FlagParam(engine.ArgLendVidal).WithLabel("Lend them Duke Vidal for this turn").
			WithCondition(func(g *engine.Game, m *engine.Move) bool {
				return isVidalAvailable(g) || g.HolderOf(catalog.DukePradVidal) == m.By
			}).
			WithRefusal(rule.ECAZ27, "Duke Vidal is out of your reach."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		offer := AllianceOffer{From: m.By, To: m.Target}
		text := "{by} offer {target} an alliance"
		if m.LendVidal {
			offer.OnAccept = TakeVidal{By: m.Target, ThisTurn: true, Rule: rule.ECAZ27}
			text += ", and Duke Vidal for this turn"
		}
		g.EmitEvent(event.AllianceOffered, rule.ECAZ26, text, engine.EventParams{By: m.By, Target: m.Target})
		g.QueueSteps(offer)
	},
}
