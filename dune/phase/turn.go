// Package phase implements setup and the nine phases of a turn. It names no faction: factions, cards and modules change the
// base rules by attaching to the steps and queries exported here.
package phase

import (
	"fmt"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
)

// RegisterPhases registers setup and all phases, including battles.
func RegisterPhases(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"start": Start{}, "begin": PhaseStarted{}, "opening": OpeningWindow{}, "lull": FreeActionWindow{}, "closing": PhaseEnding{}, "next-phase": nextPhase{},
	})
	registerSetup(r.WithStepPhase(catalog.Setup))
	registerStorm(r.WithStepPhase(catalog.Storm))
	registerSpiceBlow(r.WithStepPhase(catalog.SpiceBlow))
	registerNexus(r.WithStepPhase(catalog.SpiceBlow))
	registerCharity(r.WithStepPhase(catalog.Charity))
	registerBidding(r.WithStepPhase(catalog.Bidding))
	registerAuction(r.WithStepPhase(catalog.Bidding))
	registerRevival(r.WithStepPhase(catalog.Revival))
	registerMovement(r.WithStepPhase(catalog.Movement))
	registerShipment(r)
	registerForceMoves(r)
	battle.RegisterBattles(r.WithStepPhase(catalog.Battle))
	registerCollection(r.WithStepPhase(catalog.Collection))
	registerMentatPause(r.WithStepPhase(catalog.MentatPause))
	registerDeals(r)
}

func mainStepOf(phase catalog.Phase) engine.Step {
	return [catalog.NumPhases]engine.Step{
		catalog.Storm: Storm{}, catalog.SpiceBlow: SpiceBlow{}, catalog.Charity: Charity{}, catalog.Bidding: Bidding{},
		catalog.Revival: Revival{}, catalog.Movement: Movement{}, catalog.Battle: battle.Phase{},
		catalog.Collection: Collection{}, catalog.MentatPause: MentatPause{},
	}[phase]
}

// phaseStartRules maps each phase to the rule that describes its start.
var phaseStartRules = [catalog.NumPhases]rule.ID{
	catalog.Setup: rule.SETUP3, catalog.Storm: rule.STORM3, catalog.SpiceBlow: rule.BLOW1, catalog.Charity: rule.CHARITY1, catalog.Bidding: rule.BID2,
	catalog.Revival: rule.REVIVE1, catalog.Movement: rule.SHIP1, catalog.Battle: rule.BATTLE2, catalog.Collection: rule.COLLECT1, catalog.MentatPause: rule.MENTAT1,
}

// Start is the pause at the start of a phase, when no other step is pending. A game loaded from a position begins at this
// step, so no hook may attach to it.
type Start struct{}

// InputRequest announces the phase.
func (Start) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Pause}
}

func (Start) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: phaseStartRules[g.Phase], Text: "Next: {word}", Word: g.Phase.String()}
}

// Run queues the steps of the phase.
func (Start) Run(g *engine.Game) {
	if g.Phase == catalog.Setup {
		g.QueueSteps(Setup{}, nextPhase{})
		return
	}
	g.EmitEvent(event.Phase, rule.None, "Turn {amount}: {word}", engine.EventParams{Amount: g.Turn, Word: g.Phase.String()})
	g.QueueSteps(PhaseStarted{}, OpeningWindow{}, mainStepOf(g.Phase), FreeActionWindow{}, PhaseEnding{})
	if g.Phase == catalog.MentatPause {
		g.QueueSteps(CheckVictory{}, GameTurnEnded{})
	}
	g.QueueSteps(nextPhase{})
}

// IsRootStep allows Start at the bottom of the stack.
func (Start) IsRootStep() {}

// ValidateFields requires that no other step of the phase is pending.
func (Start) ValidateFields(g *engine.Game) error { return validatePhaseSteps(g) }

// validatePhaseSteps returns an error if a top-level step of the phase is pending twice or above Start, or if a root step is
// not at the bottom of the stack.
func validatePhaseSteps(g *engine.Game) error {
	_, atStart := g.Stack[0].Step.(Start)
	phaseSteps := [...]engine.Step{Start{}, nextPhase{}, Setup{}, PhaseStarted{}, OpeningWindow{}, mainStepOf(g.Phase), FreeActionWindow{}, PhaseEnding{}, CheckVictory{}, GameTurnEnded{}}
	var seen [len(phaseSteps)]bool
	for i := range g.Stack {
		if stepIndex := slices.Index(phaseSteps[:], g.Stack[i].Step); stepIndex >= 0 {
			if seen[stepIndex] || i > 0 && (atStart || stepIndex < 2) {
				return fmt.Errorf("%s is pending twice, or at an invalid stack index", g.Stack[i].StepName())
			}
			seen[stepIndex] = true
		}
	}
	return nil
}

// PhaseStarted is the hook point before OpeningWindow.
type PhaseStarted struct{ engine.NoOpStep }

// OpeningWindow is the window before a phase deals, pays or moves anything.
type OpeningWindow struct{ engine.NoOpStep }

// InputRequest opens the window to the factions that have an action in it.
func (OpeningWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, Recurring: true}
}

func (OpeningWindow) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IXCARD16, Text: "{word} is about to begin", Word: g.Phase.String()}
}

// FreeActionWindow gives every phase one free moment, even a phase without decisions.
type FreeActionWindow struct{ engine.NoOpStep }

// InputRequest pauses so that factions can pay bribes and play cards.
func (FreeActionWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Pause, FreeMoment: true}
}

func (FreeActionWindow) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CARD2, Text: "{word} is ending", Word: g.Phase.String()}
}

// PhaseEnding is the last hook point of a phase.
type PhaseEnding struct{ engine.NoOpStep }

type nextPhase struct{}

func (nextPhase) IsRootStep() {}

func (nextPhase) ValidateFields(g *engine.Game) error { return validatePhaseSteps(g) }

func (nextPhase) Run(g *engine.Game) {
	for p := range g.AllPlayers() {
		p.Pledge = 0
	}
	g.ExpireCounters(engine.ScopePhase)
	if g.Phase == catalog.Setup || g.Phase == catalog.MentatPause {
		g.ExpireCounters(engine.ScopeTurn)
		for p := range g.AllPlayers() {
			p.EliteRevived, p.Traded = false, false
		}
		g.Turn, g.Phase = g.Turn+1, catalog.Storm
	} else {
		g.Phase++
	}
	g.QueueSteps(Start{})
}
