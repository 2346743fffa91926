package engine

import (
	"iter"

	"arrakis/dune/catalog"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// activeActions yields the actions available in the current decision: its own, then those on FreeMoment and AnyTime.
// It yields only those with verbID, unless that is anyVerb.
func (g *Game) activeActions(verbID verb.ID) iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		for info := g.firstActionSource(); info != nil; info = g.nextActionSource(info) {
			rest := g.activeAttachments[info.actions.id]
			if rest != 0 {
				rest &= info.actionsByVerb[verbID]
			}
			for ; rest != 0; rest &= rest - 1 {
				if !yield(info.actions.items[rest.first()]) {
					return
				}
			}
		}
	}
}

// anyVerb selects the actions of every verb.
const anyVerb = verb.None

// firstActionSource returns the type of the current decision, or nil if the game is over.
func (g *Game) firstActionSource() *typeInfo {
	if len(g.Stack) == 0 {
		return nil
	}
	return g.topFrame().info
}

// nextActionSource returns the type whose actions activeActions yields after those of previous, or nil.
func (g *Game) nextActionSource(previous *typeInfo) *typeInfo {
	r := g.rules
	switch {
	case previous == r.anyTime:
	case previous != r.freeMoment && g.request.FreeMoment:
		return r.freeMoment
	case !g.request.BlocksAnyTimeActions:
		return r.anyTime
	}
	return nil
}

// isEligible reports whether f may attempt action, judging by public state only.
func (g *Game) isEligible(action *Action, f catalog.Faction) bool {
	top := g.topFrame()
	// A seat that has passed a free moment may still act until all seats have passed.
	answered := (top.AnsweredSeats | top.PassedSeats).Has(f)
	if answered && !action.anyTime && (!action.KeepsDecisionOpen || !g.request.FreeMoment) {
		return false
	}
	if action.EligibleSeats != nil {
		return action.EligibleSeats(g).Has(f)
	}
	return action.anyTime || g.request.Seats.Has(f)
}

func (g *Game) holdsRequiredPiece(action *Action, f catalog.Faction) bool {
	return action.HoldsRequiredPiece == nil || action.HoldsRequiredPiece(g, f)
}

// checkAction validates the conditions of action that do not depend on the arguments of m.
func (g *Game) checkAction(action *Action, m *Move) *Refusal {
	switch {
	case !g.isEligible(action, m.By):
		return Refuse(action.Rule, notEligibleText)
	case !g.holdsRequiredPiece(action, m.By):
		return Refuse(action.Rule, "You do not hold what that takes, or it is committed to something else.")
	case action.Check != nil:
		return action.Check(g, m)
	}
	return nil
}

// checkMove validates m as a move of action. filled is m.nonZeroArgs().
func (g *Game) checkMove(action *Action, m *Move, filled ArgSet) *Refusal {
	if refusal := g.checkAction(action, m); refusal != nil {
		return refusal
	}
	for i := range action.Params {
		if refusal := action.Params[i].validateValue(g, action, m, filled); refusal != nil {
			return refusal
		}
	}
	return g.checkRestrictions(action, m, &action.restrictions)
}

func (m *Move) isPass() bool { return m.Verb == verb.Pass && m.On == "" && m.nonZeroArgs() == 0 }

func (g *Game) checkPass(m *Move) *Refusal {
	switch {
	case !g.awaitedSeats.Has(m.By) || g.topFrame().PassedSeats.Has(m.By):
		return Refuse(g.currentPromptText().Rule, "You are not being asked anything.")
	case g.request.Kind == Required:
		return Refuse(g.currentPromptText().Rule, "This decision cannot be declined.")
	}
	return g.checkRestrictions(nil, m, &g.topFrame().info.passValidators)
}

// validateMove returns the action of m, or a refusal. Both are nil for a legal pass or close.
func (g *Game) validateMove(m *Move) (*Action, *Refusal) {
	switch {
	case m.Verb == verb.Close && !g.Over():
		closable := g.request.Kind == Window || g.request.Kind == Pause
		return nil, Require(m.By == 0 && closable, rule.KARAMA2, "Only the table closes a window, and only an open one.")
	case m.isPass() && !g.Over():
		return nil, g.checkPass(m)
	}
	return g.resolveAction(m, (*Game).checkMove)
}

// IsMoveExpected reports whether m matches an action that its seat is eligible for, or is the pass of an awaited seat.
// It does not validate the arguments.
func (g *Game) IsMoveExpected(m *Move) bool {
	if !g.Seated.Has(m.By) {
		return false
	}
	for action := range g.activeActions(m.Verb) {
		if action.matches(m) && g.isEligible(action, m.By) {
			return true
		}
	}
	return m.isPass() && g.awaitedSeats.Has(m.By)
}

// ValidateMove returns the reason that m is illegal, or nil.
func (g *Game) ValidateMove(m *Move) *Refusal {
	_, refusal := g.validateMove(m)
	return refusal
}
