package engine

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

type emperorDecision struct{ NoOpStep }

func (emperorDecision) InputRequest(*Game) InputRequest {
	return InputRequest{Kind: Required, Seats: catalog.Emperor.Set()}
}

func (emperorDecision) PromptText(*Game) PromptText { return PromptText{} }

func TestRefusalPrecedenceAmongMatchingActions(t *testing.T) {
	amount := RangeParam(ArgAmount, 0, 9)
	newRefusingAction := func(ruleID rule.ID, text string) Action {
		return Action{Verb: verb.Bid, Params: []Param{amount}, Check: func(*Game, *Move) *Refusal { return Refuse(ruleID, text) }}
	}
	eligible := newRefusingAction(rule.BID1, "No.")
	similarText := newRefusingAction(rule.BID1, "That move cannot have amount here.")
	undeclaredArg := Action{Verb: verb.Bid, Rule: rule.BID2}
	inapplicableArg := Action{Verb: verb.Bid, Rule: rule.BID2, Params: []Param{amount.WithCondition(func(*Game, *Move) bool { return false })}}
	ineligible := Action{Verb: verb.Bid, Rule: rule.BID3, Params: []Param{amount}, EligibleSeats: OnlyFaction(catalog.Atreides)}

	for _, test := range []struct {
		name     string
		actions  []Action
		expected rule.ID
	}{
		{"the first eligible action", []Action{ineligible, eligible, newRefusingAction(rule.BID4, "No.")}, rule.BID1},
		{"eligible over an undeclared argument", []Action{undeclaredArg, eligible}, rule.BID1},
		{"eligible over an inapplicable argument", []Action{inapplicableArg, eligible}, rule.BID1},
		{"an inapplicable argument over ineligible", []Action{inapplicableArg, ineligible}, rule.BID2},
		{"the text has no effect", []Action{similarText, undeclaredArg}, rule.BID1},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := newTestGame(func(r Registrar) {
				r.RegisterSteps(StepsByName{"decision": emperorDecision{}})
				r.RegisterAction[emperorDecision](test.actions...)
			})
			g.ResetToDecision(emperorDecision{})
			actual := g.ValidateMove(&Move{By: catalog.Emperor, Verb: verb.Bid, Amount: 1})
			if actual == nil || actual.Rule != test.expected.String() {
				t.Errorf("refusal is %v, expected one under %s", actual, test.expected)
			}
		})
	}
}
