package engine

import (
	"cmp"
	"reflect"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/rule"
)

// RegisterReaction is RegisterAction for actions that are played in a window. A seat can set a standing order for
// them.
func (r Registrar) RegisterReaction[T any](actions ...Action) {
	r.RegisterAction[T](actions...)
	registered := r.rules.registerType(reflect.TypeFor[T]()).actions.items
	r.rules.reactions = append(r.rules.reactions, registered[len(registered)-len(actions):]...)
}

// Reaction is an action that a seat could play in a future window.
type Reaction struct {
	Label string  `json:"label"`
	Rule  rule.ID `json:"rule"`
	// Move holds the verb and selector. Args names the arguments that may be added to it.
	Move     Move     `json:"move"`
	ArgNames []string `json:"args,omitzero"`
	// AbilityNames holds the values that the argument "power" can have in this game.
	AbilityNames []string `json:"powers,omitzero"`
}

// Matches reports whether m is a move of this reaction.
func (r *Reaction) Matches(m *Move) bool {
	own := &r.Move
	selector := ActionSelector{
		Card: own.Card, NexusCard: own.NexusCard, Use: own.Use, On: own.On, Skill: own.Skill,
		Variant: cmp.Or(own.Variant, m.Variant),
	}
	action := Action{Verb: own.Verb, Selector: selector}
	return action.matches(m)
}

// HeldReactions returns the reactions whose card or ability f has, whether or not their window is open.
func (g *Game) HeldReactions(f catalog.Faction) (held []Reaction) {
	for _, action := range g.rules.reactions {
		if !g.meetsStaticConditions(action.conditions) || !g.holdsRequiredPiece(action, f) || action.ReactionOwners != nil && !action.ReactionOwners(g).Has(f) {
			continue
		}
		// The same reaction may be registered on several windows, or for several abilities.
		if i := slices.IndexFunc(held, func(r Reaction) bool { return r.Label == action.Label }); i >= 0 {
			if held[i].Move.Variant != action.Selector.Variant {
				held[i].Move.Variant = ""
			}
			continue
		}
		r := Reaction{Label: action.Label, Rule: action.Rule, Move: *action.newMove(f)}
		for _, p := range action.Params {
			r.ArgNames = append(r.ArgNames, p.Arg.String())
			if p.Arg == ArgAbilityName {
				r.AbilityNames = g.listCancellableAbilityNames(f)
			}
		}
		held = append(held, r)
	}
	return held
}

// CompleteReaction returns the first legal completion of partial in the current window, or nil. isAmbiguous reports
// whether another completion differs from it in a required argument.
func (g *Game) CompleteReaction(partial Move) (first *Move, isAmbiguous bool) {
	for action := range g.activeActions(partial.Verb) {
		m := partial
		if !action.matches(&m) || !slices.Contains(g.rules.reactions, action) || g.checkAction(action, &m) != nil {
			continue
		}
		m.Variant = action.Selector.Variant
		isAmbiguous = g.CompleteMove(action, &m, func() bool {
			if first == nil {
				first = new(m)
				first.Path, first.ExtraGroups = slices.Clone(m.Path), slices.Clone(m.ExtraGroups)
			}
			return slices.ContainsFunc(action.Params, func(p Param) bool {
				return !p.optional && !reflect.DeepEqual(m.fieldPointer(p.Arg), first.fieldPointer(p.Arg))
			})
		})
		if first != nil {
			break
		}
	}
	return first, isAmbiguous
}
