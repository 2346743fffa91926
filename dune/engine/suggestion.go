package engine

import (
	"reflect"
	"slices"

	"arrakis/dune/verb"
)

// A SuggestionFunc returns the value that a form starts with, or nil if the player has to choose. legalValues is not empty.
type SuggestionFunc func(g *Game, m *Move, legalValues []any) *Choice

// SuggestNothing makes the player choose, even if only one value is legal.
func SuggestNothing(*Game, *Move, []any) *Choice { return nil }

// SuggestOnlyValue makes the player choose if several values are legal, even if one of them is none.
func SuggestOnlyValue(_ *Game, _ *Move, legalValues []any) *Choice {
	return newChoiceIf(len(legalValues) == 1, legalValues[0])
}

// SuggestFirstNonZero suggests none only if no other value is legal.
func SuggestFirstNonZero(_ *Game, _ *Move, legalValues []any) *Choice {
	return &Choice{Value: findFirstNonZero(legalValues)}
}

// suggestValue returns the value that a form starts with for param, or nil if the player has to choose.
// argument has the choices for param, and preceding holds the arguments before it.
func (g *Game) suggestValue(action *Action, param *Param, argument *Argument, m *Move, preceding ArgSet) *Choice {
	values := []any{}
	for _, choice := range argument.Choices {
		if choice.Refusal == nil {
			values = append(values, choice.Value)
		}
	}
	switch argument.Kind {
	case "groups":
		if m.Verb.Traits().Forces != verb.AllGroups {
			values = values[:0]
		}
		return &Choice{Value: values}
	case "cards", "leaders", "factions", "territories":
		return newChoiceIf(argument.Optional, []any{})
	case "text":
		return newChoiceIf(argument.Optional, nil)
	}
	switch {
	case len(values) == 0:
		return nil
	case param.suggest != nil:
		return param.suggest(g, m, values)
	case param.Arg == ArgForces || param.Arg == ArgElite:
		return &Choice{Value: g.suggestForceCount(action, param.Arg, values, m, preceding)}
	case argument.Kind == "number" || argument.Kind == "flag" || argument.Kind == "claim":
		return &Choice{Value: values[0]}
	}
	return suggestOnlyValueOrNone(values)
}

func newChoiceIf(condition bool, value any) *Choice {
	if !condition {
		return nil
	}
	return &Choice{Value: value}
}

func isZeroValue(value any) bool { return reflect.ValueOf(value).IsZero() }

// findFirstNonZero returns the first of values that is not zero, or else the first.
func findFirstNonZero(values []any) any {
	return values[max(0, slices.IndexFunc(values, func(value any) bool { return !isZeroValue(value) }))]
}

// suggestOnlyValueOrNone suggests the only one of legalValues, or else none if that is legal.
func suggestOnlyValueOrNone(legalValues []any) *Choice {
	if len(legalValues) == 1 {
		return &Choice{Value: legalValues[0]}
	}
	return newChoiceIf(slices.ContainsFunc(legalValues, isZeroValue), nil)
}

// suggestForceCount returns one of the legal counts, which are in ascending order, for ArgForces or ArgElite.
func (g *Game) suggestForceCount(action *Action, arg Arg, counts []any, m *Move, preceding ArgSet) any {
	forceDefault := m.Verb.Traits().Forces
	switch {
	case forceDefault == verb.MostWithoutFee && arg == ArgForces && action.Preview != nil:
		return g.findLargestFreeCount(action, counts, *m)
	case forceDefault != verb.OneForce:
		return counts[len(counts)-1]
	case arg == ArgForces && (m.NoField == 0 || !preceding.Has(ArgNoField)):
		return findFirstNonZero(counts)
	}
	return counts[0]
}

// findLargestFreeCount returns the largest of counts for which m costs nothing, or else the smallest. Unless m gives
// its elite forces, it assumes as many as are legal, which is what the form goes on to suggest.
func (g *Game) findLargestFreeCount(action *Action, counts []any, m Move) any {
	m.ExplicitArgs = m.ExplicitArgs.With(ArgForces)
	for _, count := range slices.Backward(counts) {
		m.Forces, _ = count.(int8)
		isFree, candidate := false, m
		g.CompleteMove(action, &candidate, func() bool {
			isFree = action.Preview(g, &candidate).Cost == 0 // the last completion has the most elite forces
			return false
		})
		if isFree {
			return count
		}
	}
	return counts[0]
}
