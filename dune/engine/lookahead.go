package engine

import "arrakis/dune/verb"

// CloneForLookahead returns a copy for lookahead (LOOK-1), which emits no events and enforces no promises.
func (g *Game) CloneForLookahead() *Game {
	copied := g.Clone()
	copied.EventsDisabled, copied.isLookahead = true, true
	return copied
}

// IsLookahead reports whether g comes from CloneForLookahead.
func (g *Game) IsLookahead() bool { return g.isLookahead }

// ResetToDecision replaces the stack of a lookahead game with decision alone, and skips its hooks.
func (g *Game) ResetToDecision(decision Decision) {
	g.Stack = append(g.Stack[:0], Frame{Step: decision, info: g.rules.stepInfo(decision)})
	g.refreshAwaitedSeats(g.topFrame())
}

// SimulateMove plays m in a lookahead game. It runs only the steps that m queues, and closes every decision that is
// not required. It reports whether the original decision is waiting again, which is false if m is illegal or a
// required decision interrupts.
func (g *Game) SimulateMove(m Move) bool {
	depth := len(g.Stack)
	decisionType := g.topFrame().info
	if refusal := g.BeginMove(&m, NoChance{}); refusal != nil {
		return false
	}
	for len(g.Stack) > depth || len(g.Stack) == depth && g.topFrame().info != decisionType {
		hasMore := g.RunNextStep(NoChance{})
		if hasMore {
			continue
		}
		if g.request.Kind == Required {
			return false
		}
		g.topFrame().AnsweredSeats = g.Seated
	}
	return len(g.Stack) == depth && g.refreshAwaitedSeats(g.topFrame())
}

// HasMatchingMove calls accept for each legal move that has the verb and arguments of partial, and reports whether any call
// returned true. If partial has no verb, it tries every action that answers the current decision.
func (g *Game) HasMatchingMove(partial Move, accept func(*Move) bool) bool {
	for action := range g.activeActions(partial.Verb) {
		if partial.Verb != verb.None && !action.matches(&partial) {
			continue
		}
		m := partial
		if m.Verb == verb.None && !action.anyTime {
			m = *action.newMove(m.By)
		}
		if !action.matches(&m) || m.nonZeroArgs().Without(ArgVariant)&^action.acceptedArgs != 0 {
			continue
		}
		m.Variant = action.Selector.Variant
		if g.checkAction(action, &m) == nil && g.CompleteMove(action, &m, func() bool { return accept(&m) }) {
			return true
		}
	}
	return false
}
