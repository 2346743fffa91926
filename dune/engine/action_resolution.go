package engine

import (
	"cmp"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/rule"
)

const notEligibleText = "You cannot do that at this moment."

// resolveAction returns the first active action that matches m and passes check.
// If there is none, it returns the refusal that is most useful to the player.
func (g *Game) resolveAction(m *Move, check func(*Game, *Action, *Move, ArgSet) *Refusal) (*Action, *Refusal) {
	if g.Over() {
		return nil, Refuse(rule.MENTAT1, "The game is over.")
	}
	if !g.Seated.Has(m.By) {
		return nil, Refuse(rule.SETUP1, "Only a faction in this game can move.")
	}
	var failures actionFailures
	filled := m.nonZeroArgs()
	for action := range g.activeActions(m.Verb) {
		if !action.matches(m) {
			continue
		}
		if action.isForeignTo(m.By) && !g.isEligible(action, m.By) {
			failures.foreignAction = action
			continue
		}
		refusal := action.checkArgsAccepted(filled)
		if refusal == nil {
			refusal = check(g, action, m, filled)
		}
		if refusal == nil {
			return action, nil
		}
		failures.addRefusal(refusal, g.isEligible(action, m.By))
	}
	return nil, g.selectRefusal(&failures, m)
}

// checkArgsAccepted returns a refusal if filled contains an argument that the action does not declare.
func (a *Action) checkArgsAccepted(filled ArgSet) *Refusal {
	unexpected := filled.Without(ArgVariant) &^ a.acceptedArgs
	if unexpected == 0 {
		return nil
	}
	return newUnexpectedArgRefusal(a.Rule, unexpected.First().String())
}

// actionFailures records why the actions that match a move refused it. The fields are in order of precedence.
type actionFailures struct {
	eligibleRefusal      *Refusal // from the first action that the mover is eligible for
	unexpectedArgRefusal *Refusal // ranks lower, because the player probably meant another action
	ineligibleRefusal    *Refusal
	foreignAction        *Action // belongs to another faction's rules
}

func (f *actionFailures) addRefusal(refusal *Refusal, isEligible bool) {
	switch {
	case refusal.isUnexpectedArg:
		f.unexpectedArgRefusal = refusal
	case isEligible:
		f.eligibleRefusal = cmp.Or(f.eligibleRefusal, refusal)
	default:
		f.ineligibleRefusal = refusal
	}
}

// selectRefusal returns the refusal of m with the highest precedence in failures.
func (g *Game) selectRefusal(failures *actionFailures, m *Move) *Refusal {
	if refusal := cmp.Or(failures.eligibleRefusal, failures.unexpectedArgRefusal, failures.ineligibleRefusal); refusal != nil {
		return refusal
	}
	if failures.foreignAction != nil {
		return Refuse(g.findRuleToCite(failures.foreignAction, m), notEligibleText)
	}
	return g.explainUnavailableMove(m)
}

// isForeignTo reports whether the action comes from the rules of factions other than f.
func (a *Action) isForeignTo(f catalog.Faction) bool {
	owners := a.requiredFactions
	return owners != 0 && !owners.Has(f)
}

// findRuleToCite returns the rule that refuses m when it matches only foreign, an action of another faction.
// It prefers the rule of the mover's own matching action, whichever decision offers that.
func (g *Game) findRuleToCite(foreign *Action, m *Move) rule.ID {
	for _, action := range g.rules.factionActions[m.By] {
		if action.matches(m) && g.meetsStaticConditions(action.conditions) {
			return action.Rule
		}
	}
	return cmp.Or(foreign.fallbackRule, foreign.Rule)
}

// explainUnavailableMove returns the refusal for a move that matches no active action.
func (g *Game) explainUnavailableMove(m *Move) *Refusal {
	matchesMove := func(action *Action) bool { return g.meetsStaticConditions(action.conditions) && action.matches(m) }
	switch {
	case !g.request.FreeMoment && slices.ContainsFunc(g.rules.freeMoment.actions.items, matchesMove):
		return Refuse(rule.CARD2, "That must wait for a free moment, when nothing else is being resolved.")
	case g.request.Kind == Pause:
		return Refuse(g.currentPromptText().Rule, "Nobody is being asked for a move. Wait for the game to go on.")
	}
	return Refuse(g.currentPromptText().Rule, "That move is not possible at this moment.")
}
