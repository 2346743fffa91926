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
)

// worthlessRule defines the effect of one Worthless card for CHOAM (CHOAM-15).
type worthlessRule struct {
	ability   *engine.Ability
	hasTarget func(*engine.Game, WorthlessEffect) bool // nil if its target cannot go away
	apply     func(*engine.Game, WorthlessEffect)
}

func newWorthlessAbility(card catalog.Card, ruleID rule.ID, text string) *engine.Ability {
	return &engine.Ability{Owner: catalog.CHOAM, Name: card.String(), Rule: ruleID, PromptTemplate: text, CancelScope: engine.ScopePhase}
}

var worthlessRules = [catalog.NumCards]worthlessRule{
	catalog.Baliset: {
		newWorthlessAbility(catalog.Baliset, rule.CHOAM22, "{by} use Baliset to keep {target} from moving into {territory}"), hasCHOAMForcesInTarget, applyBaliset,
	},
	catalog.JubbaCloak: {newWorthlessAbility(catalog.JubbaCloak, rule.CHOAM24, "{by} use Jubba Cloak against the storm in {territory}"), hasCHOAMForcesInTarget, applyJubbaCloak},
	catalog.KullWahad:  {newWorthlessAbility(catalog.KullWahad, rule.CHOAM26, "{by} use Kull Wahad to bar {target} from playing Karama"), nil, applyKullWahad},
	catalog.Kulon:      {newWorthlessAbility(catalog.Kulon, rule.CHOAM30, "{by} use Kulon to move one territory further"), nil, applyKulon},
	catalog.LaLaLa:     {newWorthlessAbility(catalog.LaLaLa, rule.CHOAM31, "{by} use La La La to deny {target} their free revivals"), nil, applyLaLaLa},
	catalog.TripToGamont: {
		newWorthlessAbility(catalog.TripToGamont, rule.CHOAM34, "{by} use Trip to Gamont to send {troops} of {target} home from {from}"), hasGamontTarget, applyTripToGamont,
	},
}

func registerWorthlessEffects(r engine.Registrar) {
	for _, definition := range worthlessRules {
		if definition.ability != nil {
			r.RegisterAbilities(definition.ability)
		}
	}
	r.RegisterSteps(engine.StepsByName{"trick": WorthlessEffect{}, "spend-worthless": spendWorthlessCard{}})
	registerBaliset(r)
	registerJubbaCloak(r)
	registerKullWahad(r)
	registerKulon(r)
	registerLaLaLa(r)
	RegisterWorthlessActions(r, newWorthlessCardAction)
}

// RegisterWorthlessActions registers an action for each Worthless effect on every decision where it may be declared.
// addCost receives an action that has only its label, Args and an EligibleSeats that checks the timing, and must add the verb, the cost
// and Execute.
func RegisterWorthlessActions(r engine.Registrar, addCost func(effect catalog.Card, action engine.Action) engine.Action) {
	newAction := func(effect catalog.Card, action engine.Action) engine.Action {
		action = addCost(effect, action)
		payCost := action.Execute
		action.Execute = func(g *engine.Game, m *engine.Move) {
			g.ReopenDecision[phase.RequestRevivals](g.Seated) // no other decision has passes to clear (CHOAM-16)
			payCost(g, m)
		}
		return action
	}
	r.RegisterAction[engine.FreeMoment](newAction(catalog.Baliset, balisetAction), newAction(catalog.Kulon, kulonAction), newAction(catalog.LaLaLa, laLaLaAction),
		newAction(catalog.TripToGamont, tripToGamontAction),
	)
	r.RegisterReaction[balisetWindow](newAction(catalog.Baliset, balisetReaction))
	r.RegisterAction[offerJubbaCloak](newAction(catalog.JubbaCloak, jubbaCloakAction))
	r.RegisterReaction[kullWahadWindow](newAction(catalog.KullWahad, kullWahadAction))
	r.RegisterReaction[laLaLaWindow](newAction(catalog.LaLaLa, laLaLaReaction))
	r.RegisterAction[actBeforeVictoryCheck](newAction(catalog.TripToGamont, tripToGamontAction))
}

// newWorthlessCardAction completes action so that card pays for its own effect, after a Karama window (CHOAM-17 to CHOAM-19).
func newWorthlessCardAction(card catalog.Card, action engine.Action) engine.Action {
	ability := worthlessRules[card].ability
	eligibleNow := action.EligibleSeats
	action.ReactionOwners = engine.OnlyFaction(catalog.CHOAM)
	action.EligibleSeats = engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool {
		return eligibleNow(g) != 0 && !g.IsCancelled(ability) && !g.IsAbilityUsePending(ability)
	})
	action.Execute = func(g *engine.Game, m *engine.Move) {
		effect := NewWorthlessEffect(g, card, m)
		g.RecordCardsSeen(catalog.CHOAM, card.Set(), state.Everyone)
		g.EmitEvent(event.Declared, rule.CHOAM16, "{by} declare {card}", engine.EventParams{By: catalog.CHOAM, Card: card})
		g.QueueSteps(ability.NewUse(spendWorthlessCard(effect), effect.eventParams()))
	}
	return engine.NewCardAction(card, action)
}

// WorthlessEffect applies the effect of a Worthless card, once it has been paid for.
type WorthlessEffect struct {
	Effect    catalog.Card      `json:"effect"`
	Target    catalog.Faction   `json:"target"`
	Territory board.Territory   `json:"territory"`
	Group     engine.ForceGroup `json:"group"`
}

// NewWorthlessEffect returns the effect that m declares. Kull Wahad targets the player of the pending Karama.
func NewWorthlessEffect(g *engine.Game, effect catalog.Card, m *engine.Move) WorthlessEffect {
	declared := WorthlessEffect{effect, m.Target, m.Territory, m.ForceGroup}
	if effect == catalog.KullWahad {
		declared.Target = g.MustPending[engine.AttemptKarama]().By
	}
	return declared
}

func (s WorthlessEffect) eventParams() engine.EventParams {
	return engine.EventParams{By: catalog.CHOAM, Card: s.Effect, Target: s.Target, Territory: s.Territory, From: s.Group.From, Troops: s.Group.Troops}
}

func (s WorthlessEffect) hasTarget(g *engine.Game) bool {
	hasTarget := worthlessRules[s.Effect].hasTarget
	return hasTarget == nil || hasTarget(g, s)
}

func (s WorthlessEffect) Run(g *engine.Game) {
	if s.hasTarget(g) {
		definition := worthlessRules[s.Effect]
		g.EmitEvent(event.WorthlessEffect, definition.ability.Rule, definition.ability.PromptTemplate, s.eventParams())
		definition.apply(g, s)
	}
}

func (s WorthlessEffect) ValidateFields(*engine.Game) error {
	needsTarget := s.Effect != catalog.Kulon && s.Effect != catalog.JubbaCloak
	if worthlessRules[s.Effect].ability == nil || needsTarget && s.Target == 0 {
		return fmt.Errorf("effect %q is not a Worthless effect, or requires a target (target is %q)", s.Effect, s.Target)
	}
	return nil
}

// spendWorthlessCard discards the card and queues its effect. It lapses if the card or the target has gone during the Karama window
// (CHOAM-20).
type spendWorthlessCard WorthlessEffect

func (s spendWorthlessCard) Run(g *engine.Game) {
	if g.SpendableCards(catalog.CHOAM).Has(s.Effect) && WorthlessEffect(s).hasTarget(g) {
		g.QueueSteps(engine.DiscardFaceUp(catalog.CHOAM, s.Effect.Set()), WorthlessEffect(s))
		return
	}
	g.EmitEvent(event.Lapsed, rule.CHOAM20, "The effect of {card} lapses", engine.EventParams{By: catalog.CHOAM, Card: s.Effect})
}

func (s spendWorthlessCard) ValidateFields(g *engine.Game) error {
	return WorthlessEffect(s).ValidateFields(g)
}

// onlyCHOAMDuring returns an EligibleSeats function that admits CHOAM in one phase.
func onlyCHOAMDuring(activePhase catalog.Phase) func(*engine.Game) catalog.Factions {
	return engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool { return g.Phase == activePhase })
}

func hasCHOAMForcesInTarget(g *engine.Game, effect WorthlessEffect) bool {
	return g.Player(catalog.CHOAM).Territories.Has(effect.Territory)
}
