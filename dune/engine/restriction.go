package engine

import (
	"reflect"

	"arrakis/dune/query"
	"arrakis/dune/verb"
)

// RestrictVerbs adds check to every action that has one of verbs. It is called only for moves that pass the action's
// own checks.
func (r Registrar) RestrictVerbs(check MoveCheck, verbs ...verb.ID) {
	for _, verbID := range verbs {
		r.rules.restrictions[verbID].appendItem(r, check)
	}
}

// AddPassValidator adds check to the validation of a pass in the decision T.
func (r Registrar) AddPassValidator[T Decision](check MoveCheck) {
	r.rules.registerType(reflect.TypeFor[T]()).passValidators.appendItem(r, check)
}

func (r *Rules) attachRestrictions() {
	for _, info := range r.types {
		for _, action := range info.actions.items {
			action.restrictions = r.restrictions[action.Verb]
		}
	}
}

// PromiseCheckQuery checks whether an otherwise legal Move would break a live promise of its seat.
type PromiseCheckQuery struct {
	Move    *Move
	Action  *Action // nil for a pass
	Refusal *Refusal
}

func (PromiseCheckQuery) QueryID() query.ID { return query.PromiseCheck }

// checkRestrictions checks m against restrictions and then against the mover's promises. action is nil for a pass.
func (g *Game) checkRestrictions(action *Action, m *Move, restrictions *attachmentList[MoveCheck]) *Refusal {
	for check := range restrictions.allActive(g) {
		if refusal := check(g, m); refusal != nil {
			return refusal
		}
	}
	if g.isLookahead || !g.FactionsWithPromises().Has(m.By) {
		return nil
	}
	return g.EvaluateQuery(PromiseCheckQuery{Move: m, Action: action}).Refusal
}
