// Package heuristic has a handler for each step of the game. A handler inspects the pending step and tries moves,
// best first, until the engine accepts one:
//
//	var ixianHandlers = stepHandlers{
//		"may-replace": func(agent *Agent) bool { // the step's stored name
//			return cardValue(agent, agent.Game.Auction.Card) < 2 && agent.TryMove(engine.Move{Verb: verb.ReplaceCard})
//		},
//	}
//
// To teach the bots new rules, put such a table in a file of its own and list it in registry.go. There are three kinds:
//
//   - stepHandlers run for each faction that the step asks;
//   - conditionalHandlers run only for some factions, or for the holders of some cards;
//   - outOfTurnHandlers run first, even for factions that the step does not ask.
//
// A handler must
//
//   - return true as soon as a Try method does, since the move may have been applied;
//   - not repeat a move indefinitely, since it runs again while the step is pending;
//   - read only what the faction may know: agent.Player, agent.KnownCards, public state, and secrets that it has seen;
//   - test its cheapest condition first and not allocate, since searches play millions of moves;
//   - pass its scores through agent.AddNoise, which makes easy err and gives a search its alternatives.
//
// If every handler returns false, the bot passes or makes the default move. At a step without handlers it lets
// a window close, and otherwise makes a random move that spends no card.
package heuristic

import (
	"math/rand/v2"

	"arrakis/bot/decision"
	"arrakis/bot/turnplanner"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// Agent is the input of a handler: the context of the decision, and a planner for shipments and moves.
type Agent struct {
	*decision.Context
	Planner *turnplanner.Planner

	handlerSetsByStepIndex []handlerSet     // by step index
	pendingStepHandlers    *handlerSet      // of the pending step
	outOfTurnFactions      catalog.Factions // those for which the pending step has an out-of-turn handler
}

// NewAgent returns an agent that plays with config. Call BeginDecision and SetSeat before each decision.
func NewAgent(config decision.Config, rng *rand.Rand) *Agent {
	c := &decision.Context{Config: config, Rand: rng}
	return &Agent{Context: c, Planner: turnplanner.NewPlanner(c), handlerSetsByStepIndex: handlersByStepIndex()}
}

// BeginDecision reads the pending decision of g. It returns the factions that must answer it or have a handler for it.
func (a *Agent) BeginDecision(g *engine.Game) catalog.Factions {
	_, kind, asked := g.CurrentDecision()
	a.pendingStepHandlers = &a.handlerSetsByStepIndex[g.Stack[len(g.Stack)-1].StepIndex()]
	a.StepName = a.pendingStepHandlers.stepName
	a.AskedFactions = asked
	a.IsStepClosable = kind == engine.Window || kind == engine.Pause
	a.outOfTurnFactions = 0
	for _, handler := range a.pendingStepHandlers.outOfTurnHandlers {
		a.outOfTurnFactions |= handler.selectFactions(g) & g.Seated
	}
	if a.IsStepClosable {
		asked &= a.pendingStepHandlers.combinedFilter.selectFactions(g)
	}
	return asked | a.outOfTurnFactions
}

// RunOutOfTurnHandlers runs the pending step's out-of-turn handlers, and reports whether one submitted a move.
func (a *Agent) RunOutOfTurnHandlers() bool {
	if !a.outOfTurnFactions.Has(a.Faction) {
		return false
	}
	for _, handler := range a.pendingStepHandlers.outOfTurnHandlers {
		if handler.selectFactions(a.Game).Has(a.Faction) && handler.handle(a) {
			return true
		}
	}
	return false
}

// RunHandlers runs the pending step's handlers for a faction that it asks, and reports whether a move was submitted.
func (a *Agent) RunHandlers() bool {
	for _, handler := range a.pendingStepHandlers.inTurnHandlers {
		if handler.filter.matches(a.Player) && handler.handle(a) {
			return true
		}
	}
	return !a.IsStepClosable && (a.pendingStepHandlers.inTurnHandlers == nil && answerUnhandledStep(a) || a.TryDecline())
}

// answerUnhandledStep makes a random move that spends no card. Most optional powers are worth using, so it declines
// only one time in four, which ends those that can be repeated.
func answerUnhandledStep(agent *Agent) bool {
	if agent.IsOptional() && agent.RollOneIn(4) {
		return false
	}
	return agent.TryRandomAction(func(action *engine.Action) bool { return !action.AnyTime() && action.HoldsRequiredPiece == nil })
}
