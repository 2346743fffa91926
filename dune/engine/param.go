package engine

import (
	"cmp"
	"reflect"
	"strings"

	"arrakis/dune/rule"
)

// Param declares one argument of an action: a domain of candidates and an optional check. The domain should be cheap
// to compute and may include illegal values; the check explains why a candidate is illegal.
type Param struct {
	Arg             Arg
	domain          domain
	words           []string // see WithWords
	label           string
	summaryTemplate string // overrides the default for the argument's kind
	suggest         SuggestionFunc
	optional        bool
	condition       func(*Game, *Move) bool
	check           MoveCheck
	domainRefusal   *Refusal
	conditions      conditionID

	computeLabel   MoveValueFunc[string]
	describeChoice func(*Game, *Move) (label string, notes []string)
}

// domain is the set of candidates for an argument, which may depend on the earlier arguments.
type domain interface {
	// contains reports whether the argument's value in m is a candidate.
	contains(g *Game, m *Move) bool
	// enumerateCandidates returns the number of candidates, and a function that stores candidate i in m.
	enumerateCandidates(g *Game, m *Move) (n int, set func(i int))
}

// WithLabel sets the argument's label in forms and refusals.
func (p Param) WithLabel(label string) Param {
	p.label, p.summaryTemplate = label, ""
	return p
}

// WithPreposition is WithLabel for a word such as "To", which precedes the value in the summary of a move.
func (p Param) WithPreposition(label string) Param {
	p.label, p.summaryTemplate = label, strings.ToLower(label)+" {value}"
	return p
}

// WithForceLabel is WithLabel for a number of forces, which the summary of a move gives as a group of forces.
func (p Param) WithForceLabel(label string) Param {
	p.label, p.summaryTemplate = label, "{troops}"
	return p
}

// WithComputedLabel replaces the label in forms by the result of computeLabel, unless that is empty.
func (p Param) WithComputedLabel(computeLabel MoveValueFunc[string]) Param {
	p.computeLabel = computeLabel
	return p
}

// WithSuggestion sets how a form picks the argument's initial value. The default depends on the argument's kind.
func (p Param) WithSuggestion(suggest SuggestionFunc) Param {
	p.suggest = suggest
	return p
}

// WithChoiceText sets the function that returns Choice.Label and Choice.Notes for the candidate stored in its move.
func (p Param) WithChoiceText(describeChoice func(*Game, *Move) (label string, notes []string)) Param {
	p.describeChoice = describeChoice
	return p
}

// WithWords declares the fixed words that the argument can hold in some state of a game, so that
// files may contain them. The names of components and powers need no declaration.
func (p Param) WithWords(words ...string) Param {
	p.words = words
	return p
}

// Optional allows the argument to be omitted, which leaves it zero. Its check still runs.
func (p Param) Optional() Param {
	p.optional = true
	return p
}

// WithCondition makes the argument apply only while condition holds. Otherwise a move must omit it.
func (p Param) WithCondition(condition func(*Game, *Move) bool) Param {
	p.condition = condition
	return p
}

// WithCheck adds check after any existing one. check may assume that this argument is a candidate and that the earlier
// ones are legal. It runs even if the argument does not apply.
func (p Param) WithCheck(check MoveCheck) Param {
	if earlier := p.check; earlier != nil {
		p.check = func(g *Game, m *Move) *Refusal {
			if refusal := earlier(g, m); refusal != nil {
				return refusal
			}
			return check(g, m)
		}
	} else {
		p.check = check
	}
	return p
}

// AddFinalCheck adds check to the last of params, so that it runs after all of them are validated.
func AddFinalCheck(params []Param, check MoveCheck) []Param {
	params[len(params)-1] = params[len(params)-1].WithCheck(check)
	return params
}

// WithRefusal sets the refusal for a value that is not a candidate.
func (p Param) WithRefusal(ruleID rule.ID, text string) Param {
	p.domainRefusal = Refuse(ruleID, text)
	return p
}

func (p *Param) applies(g *Game, m *Move) bool {
	return g.meetsStaticConditions(p.conditions) && (p.condition == nil || p.condition(g, m))
}

// validateValue checks the argument's value in m. filled is m.nonZeroArgs().
func (p *Param) validateValue(g *Game, action *Action, m *Move, filled ArgSet) *Refusal {
	switch {
	case !p.applies(g, m):
		if filled.Has(p.Arg) {
			return cmp.Or(p.domainRefusal, newUnexpectedArgRefusal(action.Rule, p.quotedName()))
		}
	case p.optional && !filled.Has(p.Arg):
	case !p.domain.contains(g, m):
		return p.newRefusal(action, "That is not a possible choice for %s.")
	}
	return p.checkCandidate(g, m)
}

func (p *Param) checkCandidate(g *Game, m *Move) *Refusal {
	if p.check == nil || !g.meetsStaticConditions(p.conditions) {
		return nil
	}
	return p.check(g, m)
}

func (p *Param) newRefusal(action *Action, format string) *Refusal {
	if p.domainRefusal != nil {
		return p.domainRefusal
	}
	return Refusef(action.Rule, format, p.quotedName())
}

func (p *Param) quotedName() string { return "“" + p.displayName() + "”" }

// displayName returns the argument's name for players.
func (p *Param) displayName() string { return cmp.Or(p.label, p.Arg.String()) }

// enumerateValues clears the argument in m and enumerates its domain. If the argument may be omitted, zero is a candidate
// too.
func (p *Param) enumerateValues(g *Game, m *Move) (int, func(int)) {
	p.clearValue(m)
	if !p.applies(g, m) {
		return 1, func(int) {}
	}
	n, set := p.domain.enumerateCandidates(g, m)
	if !p.optional || p.domain.contains(g, m) {
		return n, set
	}
	return n + 1, func(i int) {
		if i == 0 {
			p.clearValue(m)
		} else {
			set(i - 1)
		}
	}
}

func (p *Param) clearValue(m *Move) { reflect.ValueOf(m.fieldPointer(p.Arg)).Elem().SetZero() }

func argField[T any](m *Move, arg Arg) *T {
	field, _ := m.fieldPointer(arg).(*T)
	return field
}

// WithoutArgs returns a copy of m with args cleared.
func (m Move) WithoutArgs(args ArgSet) Move {
	for arg := range args.All() {
		(&Param{Arg: arg}).clearValue(&m)
	}
	m.ExplicitArgs &^= args
	return m
}
