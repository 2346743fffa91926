package profile

import (
	"slices"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

// MaxRuleSets is the number of rule sets that a profile can save.
const MaxRuleSets = 50

// NamedRuleSet is a rule set that a profile has saved.
type NamedRuleSet struct {
	Name    string         `json:"name"`
	RuleSet *table.RuleSet `json:"rule_set,omitempty" doc:"In a request to save one, none deletes the set of that name."`
}

// PutRuleSet replaces the rule set whose name looks like that of named, or deletes it if named.RuleSet is nil.
func (p *Preferences) PutRuleSet(named NamedRuleSet) {
	p.RuleSets = slices.DeleteFunc(p.RuleSets, func(saved NamedRuleSet) bool { return compareRuleSetNames(saved, named) == 0 })
	if named.RuleSet != nil {
		p.RuleSets = append(p.RuleSets, named)
	}
}

func compareRuleSetNames(a, b NamedRuleSet) int {
	return strings.Compare(table.NormalizeNameForComparison(a.Name), table.NormalizeNameForComparison(b.Name))
}

// validateAndNormalizeRuleSets also sorts ruleSets by name.
func validateAndNormalizeRuleSets(ruleSets []NamedRuleSet) error {
	if len(ruleSets) > MaxRuleSets {
		return apierror.TooMany.Errorf("A profile can save at most %d rule sets. Delete one first.", MaxRuleSets)
	}
	slices.SortFunc(ruleSets, compareRuleSetNames)
	for i := range ruleSets {
		named := &ruleSets[i]
		name, err := table.NormalizeTitle("A rule set's name", named.Name)
		if err != nil {
			return err
		}
		named.Name = name
		if named.RuleSet == nil || i > 0 && compareRuleSetNames(ruleSets[i-1], *named) == 0 {
			return apierror.Invalid.Errorf("The name %q must have exactly one rule_set.", name)
		}
		if err := validateForAnySeatCount(named.RuleSet); err != nil {
			return apierror.Invalid.Errorf("The rule set %q cannot be played: %v", name, err)
		}
	}
	return nil
}

// validateForAnySeatCount returns the error for the fewest seats, unless some number of seats can play ruleSet.
func validateForAnySeatCount(ruleSet *table.RuleSet) error {
	err := ruleSet.Validate(table.MinSeats)
	for seatCount := table.MinSeats + 1; err != nil && seatCount <= table.MaxSeats; seatCount++ {
		if ruleSet.Validate(seatCount) == nil {
			return nil
		}
	}
	return err
}
