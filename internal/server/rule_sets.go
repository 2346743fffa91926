package server

import (
	"cmp"
	"context"

	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// RuleSetQuery is a rule set to validate without a table.
type RuleSetQuery struct {
	RuleSet   table.RuleSet `json:"rule_set"`
	SeatCount int           `json:"seats,omitempty" doc:"By default 2."`
}

// checkRuleSet returns the reason that the rule set is invalid as an error, and otherwise the changes that would make it so.
func checkRuleSet(_ context.Context, input *struct{ Body RuleSetQuery }) (tableview.BlockedRules, error) {
	validate := func(ruleSet table.RuleSet) error {
		return ruleSet.Validate(cmp.Or(input.Body.SeatCount, table.MinSeats))
	}
	if err := validate(input.Body.RuleSet); err != nil {
		return tableview.BlockedRules{}, err
	}
	return tableview.FindBlockedRules(input.Body.RuleSet, validate), nil
}
