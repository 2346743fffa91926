package engine

import (
	"slices"

	"arrakis/dune/verb"
)

// BeginMove validates and executes m, but does not run the steps that it queues. See RunNextStep.
func (g *Game) BeginMove(m *Move, chance Chance) *Refusal {
	action, refusal := g.validateMove(m)
	if refusal == nil {
		g.chance = chance
		g.executeAction(action, m)
	}
	return refusal
}

// executeAction executes the validated move m. action is nil for a pass or a close. It reports whether the decision still
// waits with its request unchanged, in which case no step needs to run.
func (g *Game) executeAction(action *Action, m *Move) (isStillWaiting bool) {
	top := g.topFrame()
	if m.Verb == verb.Close {
		top.AnsweredSeats = g.Seated
		return false
	}
	g.Player(m.By).Knowledge.MoveCount++
	switch {
	case action == nil && g.request.Kind == Window:
		top.PassedSeats = top.PassedSeats.With(m.By)
		return true
	case action == nil:
		top.AnsweredSeats = top.AnsweredSeats.With(m.By)
		g.awaitedSeats = g.awaitedSeats.Without(m.By)
		return g.awaitedSeats != 0 && g.request.Queue.Remaining == 0
	case !action.KeepsDecisionOpen && !action.anyTime:
		top.AnsweredSeats = top.AnsweredSeats.With(m.By)
	}
	if m.ExtraGroups != nil || m.Path != nil { // queued steps keep these slices, and callers reuse them
		m.ExtraGroups, m.Path = slices.Clone(m.ExtraGroups), slices.Clone(m.Path)
	}
	action.Execute(g, m)
	g.flushQueue()
	return false
}
