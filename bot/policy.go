package bot

import (
	"arrakis/bot/heuristic"
	"arrakis/bot/internal/calc"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// Policy is a way of choosing moves.
type Policy interface {
	// ChooseMove submits a move for the agent's faction at the pending decision, and reports whether it did.
	// It may be called for a faction that the decision does not ask.
	ChooseMove(agent *heuristic.Agent) bool
}

func newPolicy(level Level) Policy {
	switch level {
	case Random:
		return randomPolicy{}
	case Hard, Brutal:
		return new(searchPolicy)
	}
	return heuristicPolicy{}
}

// heuristicPolicy runs the heuristic handlers.
type heuristicPolicy struct{}

func (heuristicPolicy) ChooseMove(agent *heuristic.Agent) bool {
	return agent.RunOutOfTurnHandlers() || agent.IsAsked() && agent.RunHandlers()
}

// randomPolicy makes any legal move. It passes often enough for every decision to end,
// and seldom enough to ship, fight and react.
type randomPolicy struct{}

// promisesPerTurn is the mean number of promises that all random bots of a game make in one turn, at most.
const promisesPerTurn = 3

func (randomPolicy) ChooseMove(agent *heuristic.Agent) bool {
	// Every promise stays in the save, and each live one is searched at each prompt, so they are limited.
	mayPromise := len(agent.Game.AnswerHistory) < promisesPerTurn*agent.Game.Turn
	isInterruption := func(action *engine.Action) bool {
		return action.AnyTime() && (mayPromise || action.Verb != verb.Promise)
	}
	// Above the printed number of seats, each seat interrupts less often, so that the table as a whole does not.
	if agent.RollOneIn(10*max(agent.Game.SeatCount, state.PrintedSeatCount)) && agent.TryRandomAction(isInterruption) {
		return true
	}
	if !agent.IsAsked() {
		return false
	}
	isAnswer := func(action *engine.Action) bool { return !action.AnyTime() }
	isAnswerButNotPass := func(action *engine.Action) bool { return isAnswer(action) && action.Verb != verb.Pass }
	switch {
	case agent.IsStepClosable:
		// Windows for cancelling a power are so frequent that they would otherwise use up every Karama.
		_, isPower := agent.Step().(engine.AbilityUse)
		return agent.RollOneIn(2+calc.ValueIf(isPower, 10)) && agent.TryRandomAction(isAnswer) || agent.RollOneIn(20) && agent.TryPass("")
	case agent.IsOptional() && agent.RollOneIn(3):
		return agent.TryDecline()
	}
	return agent.RollOneIn(2) && agent.TryRandomAction(isAnswerButNotPass) || agent.TryRandomAction(isAnswer) || agent.TryDecline()
}
