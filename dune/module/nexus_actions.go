package module

import (
	"errors"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// nexusMode selects the effect of a Nexus card. It depends on the holder and on the factions in the game (NEXUS-7).
type nexusMode uint8

const (
	betrayal nexusMode = iota
	cunning
	secretAlly
)

func (m nexusMode) String() string { return [...]string{"Betrayal", "Cunning", "Secret Ally"}[m] }

// cardEffect describes one effect of a Nexus card.
type cardEffect struct {
	card        catalog.Faction
	mode        nexusMode
	id          NexusEffect
	description string // text for players, shown after the mode's name
}

// restrictRegistrar limits r to the games whose factions make this effect possible.
func (e cardEffect) restrictRegistrar(r engine.Registrar) engine.Registrar {
	if e.mode == secretAlly {
		return r.IfFactionAbsent(e.card)
	}
	return r.IfFactionSeated(e.card)
}

// possibleHolders returns the factions that could have the effect, from public information.
func (e cardEffect) possibleHolders(g *engine.Game) catalog.Factions {
	if g.NexusDeck|g.NexusDiscard == catalog.NexusDeck || g.NexusDiscard.Has(e.card) || g.Seated.Has(e.card) == (e.mode == secretAlly) {
		return 0
	}
	holders := g.FactionsWhere(func(p *state.Player) bool { return p.NexusCard != 0 })
	if e.mode == cunning {
		return holders & e.card.Set()
	}
	return holders.Without(e.card)
}

// spendCard reveals and discards the Nexus card of f.
func (e cardEffect) spendCard(g *engine.Game, f catalog.Faction) {
	moveNexusCardToDiscard(g, f)
	g.EmitEvent(event.NexusPlayed, e.id.Rule(), "{by} play the Nexus card of {word} ("+e.mode.String()+": "+e.description+")", engine.EventParams{By: f, Word: e.card.String()})
}

// newAction turns action into a use of the card. It is open to the possible holders, limited by action.EligibleSeats if that is set.
func (e cardEffect) newAction(action engine.Action) engine.Action {
	eligible := action.EligibleSeats
	action.Verb = verb.PlayNexus
	action.Selector.NexusCard = e.card
	action.Rule = e.id.Rule()
	action.Label = "Nexus card, " + e.mode.String() + ": " + e.description
	action.KeepsDecisionOpen = true
	action.EligibleSeats = func(g *engine.Game) catalog.Factions {
		holders := e.possibleHolders(g)
		if eligible != nil && holders != 0 {
			holders &= eligible(g)
		}
		return holders
	}
	action.ReactionOwners = e.possibleHolders
	action.HoldsRequiredPiece = func(g *engine.Game, f catalog.Faction) bool { return g.Player(f).NexusCard == e.card }
	return action
}

// newPlayAction is like newAction, but spends the card before action.Execute runs (NEXUS-8).
func (e cardEffect) newPlayAction(action engine.Action) engine.Action {
	execute := action.Execute
	action.Execute = func(g *engine.Game, m *engine.Move) {
		e.spendCard(g, m.By)
		execute(g, m)
	}
	return e.newAction(action)
}

// newFlagAction returns a play action whose only effect is to set flag for the holder.
func (e cardEffect) newFlagAction(flag engine.Counter, eligible func(*engine.Game) catalog.Factions) engine.Action {
	return e.newPlayAction(engine.Action{EligibleSeats: eligible, Execute: func(g *engine.Game, m *engine.Move) { g.SetFlag(flag, m.By) }})
}

// nexusReadiedFlag is set, in secret, for a holder whose card is spent only after a Karama window has closed.
var nexusReadiedFlag = engine.Counter{Name: counter.NexusReadied, Scope: engine.ScopePhase}

// newReadyAction returns an action that sets nexusReadiedFlag instead of spending the card (NEXUS-43, NEXUS-49).
func (e cardEffect) newReadyAction(eligible func(*engine.Game) catalog.Factions) engine.Action {
	return e.newAction(engine.Action{
		EligibleSeats: eligible,
		Check: func(g *engine.Game, _ *engine.Move) *engine.Refusal {
			return engine.Require(!e.isReady(g), e.id.Rule(), "Your Nexus card is ready already.")
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.SetFlag(nexusReadiedFlag, m.By)
			g.EmitPrivateEvent(m.By.Set(), event.NexusReadied, e.id.Rule(), "Your Nexus card is ready, and is spent only if you go on to "+e.description, engine.EventParams{By: m.By})
		},
	})
}

func (e cardEffect) isReady(g *engine.Game) bool {
	return g.Player(e.card).NexusCard == e.card && g.HasCounter(nexusReadiedFlag, e.card)
}

// registerAnyTime offers the effect during any decision after setup, except the draw of Nexus cards (NEXUS-3).
func (e cardEffect) registerAnyTime(r engine.Registrar, action engine.Action) {
	eligible := action.EligibleSeats
	action.EligibleSeats = func(g *engine.Game) catalog.Factions {
		switch {
		case g.Phase == catalog.Setup || g.Phase == catalog.SpiceBlow && g.IsPending[DrawNexusCard]():
			return 0
		case eligible != nil:
			return eligible(g)
		}
		return g.Seated
	}
	r.RegisterAction[engine.AnyTime](e.newPlayAction(action))
}

// registerDuringPhase offers the effect at the free moments of phase.
func (e cardEffect) registerDuringPhase(r engine.Registrar, phase catalog.Phase, action engine.Action) {
	action.EligibleSeats = newAllSeatsCondition(func(g *engine.Game) bool { return g.Phase == phase })
	r.RegisterAction[engine.FreeMoment](e.newPlayAction(action))
}

func newAllSeatsCondition(condition func(*engine.Game) bool) func(*engine.Game) catalog.Factions {
	return func(g *engine.Game) catalog.Factions { return allSeatsIf(g, condition(g)) }
}

func allSeatsIf(g *engine.Game, condition bool) catalog.Factions {
	if condition {
		return g.Seated
	}
	return 0
}

// nexusWindow is the window for one effect. It opens from public information, so it reveals nothing about the cards held
// (NEXUS-10).
type nexusWindow struct {
	engine.NoOpStep
	Effect   NexusEffect        `json:"rule"`
	Eligible catalog.Factions   `json:"among"`
	Text     string             `json:"text"`
	Params   engine.EventParams `json:"facts"`
}

func (nexusWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (s nexusWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: s.Effect.Rule(), Text: s.Text, EventParams: s.Params}
}

func (s nexusWindow) ValidateFields(*engine.Game) error {
	if s.Effect == 0 || s.Eligible == 0 {
		return errors.New("rule is missing, or among contains no faction")
	}
	return nil
}

// windowCondition returns, from public information, the factions that could use an effect before a step, and the parameters
// of the prompt.
type windowCondition[T any] func(*engine.Game, T) (candidates catalog.Factions, params engine.EventParams)

// registerNexusWindow opens a window for e before each step T for which condition returns a possible holder. name is the
// name of the hook.
func registerNexusWindow[T engine.Step](r engine.Registrar, name string, e cardEffect, text string, condition windowCondition[T], action engine.Action) {
	r = e.restrictRegistrar(r)
	r.BeforeStep(name, func(g *engine.Game, step T) {
		holders := e.possibleHolders(g)
		if holders == 0 {
			return
		}
		if candidates, params := condition(g, step); holders&candidates != 0 {
			g.QueueSteps(nexusWindow{Effect: e.id, Eligible: candidates & g.Seated, Text: text, Params: params})
		}
	})
	action.EligibleSeats = func(g *engine.Game) catalog.Factions {
		if window := g.MustPending[nexusWindow](); window.Effect == e.id && window.Text == text {
			return window.Eligible
		}
		return 0
	}
	r.RegisterReaction[nexusWindow](e.newPlayAction(action))
}

// betrayalWindow is the window in which a Betrayal can cancel a power that no Karama has cancelled (NEXUS-10).
type betrayalWindow struct {
	Power engine.AbilityUse `json:"power"`
}

func (s betrayalWindow) InputRequest(g *engine.Game) engine.InputRequest {
	return s.Power.InputRequest(g)
}

func (s betrayalWindow) PromptText(g *engine.Game) engine.PromptText {
	prompt := s.Power.PromptText(g)
	prompt.Rule = rule.NEXUS10
	return prompt
}

func (s betrayalWindow) Run(g *engine.Game) { g.QueueSteps(s.Power.Effect) }

// registerCancellation lets the effect cancel power as a Karama would. If scope is not 0, the ability stays suspended for
// that scope.
func (e cardEffect) registerCancellation(r engine.Registrar, power *engine.Ability, scope engine.Scope) {
	r = e.restrictRegistrar(r)
	r.ForQuerySubject(power.Owner).ModifyQuery("nexus-"+power.Name, func(g *engine.Game, q engine.AbilityUpheldQuery) engine.AbilityUpheldQuery {
		if q.Ability == power && e.possibleHolders(g) != 0 {
			q.ReplaceEffect = func(use engine.AbilityUse) engine.Step { return betrayalWindow{use} }
		}
		return q
	})
	r.RegisterReaction[betrayalWindow](e.newPlayAction(engine.Action{
		Selector:      engine.ActionSelector{Variant: power.Name},
		EligibleSeats: newAllSeatsCondition(func(g *engine.Game) bool { return g.MustPending[betrayalWindow]().Power.Ability == power }),
		Execute: func(g *engine.Game, m *engine.Move) {
			use := g.MustPending[betrayalWindow]().Power
			g.DropStep[betrayalWindow]()
			if scope != 0 {
				g.SuspendAbility(power, scope)
			}
			use.Cancel(g, m.By)
		},
	}))
}
