package engine

import (
	"cmp"
	"reflect"
)

// Options describes a move that may still lack arguments.
type Options struct {
	// Args lists the arguments given so far and then the first missing one, each with the choices that
	// the preceding arguments allow.
	Args []Argument `json:"args"`
	// Next names the first missing argument. To skip an optional one, give it as null.
	Next string `json:"next,omitzero"`
	// Complete is true if the move is legal as given.
	Complete bool     `json:"complete"`
	Refusal  *Refusal `json:"refusal,omitzero"` // why the last of Args is invalid
	Preview  Preview  `json:"preview,omitzero"`
}

// Argument is one argument of a move, with its choices.
type Argument struct {
	Name     string `json:"name"`
	Kind     string `json:"kind"`
	Label    string `json:"label,omitzero"`
	Optional bool   `json:"optional,omitzero"`
	// Choices are whole values. For a list they are the possible members, and for groups the forces at each location.
	Choices []Choice `json:"choices"`
	// SuggestedChoice is the value that a form starts with. It is nil if the player has to choose.
	SuggestedChoice *Choice `json:"suggested,omitzero"`
	// SummaryTemplate is this argument's part of the summary of the move: a template over {label}, {value} and {troops}.
	// ZeroSummaryTemplate replaces it while the value is zero, and is empty if the summary then omits the argument.
	SummaryTemplate     string `json:"summary"`
	ZeroSummaryTemplate string `json:"summary_if_zero,omitzero"`
}

// Choice is a candidate value of an argument.
type Choice struct {
	Value   any      `json:"value"`
	Refusal *Refusal `json:"refusal,omitzero"` // why the choice is disabled
	// Label and Notes, if set, are the text of the choice's button and the short lines below it.
	Label string   `json:"label,omitzero"`
	Notes []string `json:"notes,omitzero"`
}

// Options validates the arguments of partial and returns the choices for the next one.
// It returns a refusal if partial matches no action available to its faction.
func (g *Game) Options(partial *Move) (Options, *Refusal) {
	m := *partial
	if m.isPass() && !g.Over() {
		refusal := g.checkPass(&m)
		return Options{Complete: refusal == nil}, refusal
	}
	action, refusal := g.resolveAction(&m, func(g *Game, a *Action, m *Move, _ ArgSet) *Refusal { return g.checkAction(a, m) })
	if refusal != nil {
		return Options{}, refusal
	}
	var options Options
	var validated ArgSet
	nonZero := m.nonZeroArgs()
	for i := range action.Params {
		param := &action.Params[i]
		if param.applies(g, &m) {
			options.Args = append(options.Args, g.describeArgument(action, param, m, validated))
			if !(nonZero | m.ExplicitArgs).Has(param.Arg) {
				options.Next = param.Arg.String()
				break
			}
		}
		options.Refusal = param.validateValue(g, action, &m, nonZero)
		if options.Refusal != nil {
			return options, nil
		}
		validated = validated.With(param.Arg)
	}
	refusal = g.checkMove(action, &m, nonZero)
	options.Complete = refusal == nil
	if options.Next == "" {
		options.Refusal = refusal
	}
	if options.Complete && action.Preview != nil {
		options.Preview = action.Preview(g, &m)
	}
	return options, nil
}

// describeArgument describes param. preceding holds the arguments before it, whose values in m are valid.
func (g *Game) describeArgument(action *Action, param *Param, m Move, preceding ArgSet) Argument {
	argument := Argument{
		Name: param.Arg.String(), Kind: argSpecs[param.Arg].kind, Optional: param.optional, Label: param.displayName(),
		Choices: g.listChoices(action, param, m, preceding),
	}
	if param.computeLabel != nil {
		argument.Label = cmp.Or(param.computeLabel(g, &m), argument.Label)
	}
	argument.SummaryTemplate, argument.ZeroSummaryTemplate = param.getSummaryTemplates()
	argument.SuggestedChoice = g.suggestValue(action, param, &argument, &m, preceding)
	return argument
}

func (g *Game) listChoices(action *Action, param *Param, m Move, preceding ArgSet) (choices []Choice) {
	if composite, ok := param.domain.(compositeDomain); ok {
		for _, part := range composite.listParts(g, &m) {
			choices = append(choices, Choice{Value: part})
		}
		return choices
	}
	count, setCandidate := param.enumerateValues(g, &m)
	scratch := new(Move)
	for i := range count {
		setCandidate(i)
		*scratch = m
		value := reflect.ValueOf(m.fieldPointer(param.Arg)).Elem().Interface()
		choice := Choice{Value: value, Refusal: g.checkCompletable(action, scratch, preceding.With(param.Arg))}
		if param.describeChoice != nil {
			*scratch = m
			choice.Label, choice.Notes = param.describeChoice(g, scratch)
		}
		choices = append(choices, choice)
	}
	return choices
}

// getSummaryTemplates returns Argument.SummaryTemplate and Argument.ZeroSummaryTemplate.
func (p *Param) getSummaryTemplates() (summary, summaryIfZero string) {
	const labelledValue = "{label}: {value}"
	switch kind := argSpecs[p.Arg].kind; {
	case p.summaryTemplate != "":
		return p.summaryTemplate, ""
	case kind == "flag":
		return "{label}", ""
	case kind == "card" || kind == "leader":
		return labelledValue, "{label}: none"
	case p.Arg == ArgDial || p.Arg == ArgAmount:
		return labelledValue, labelledValue
	}
	return labelledValue, ""
}
