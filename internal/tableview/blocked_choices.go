package tableview

import (
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/internal/table"
)

// BlockedRules gives the reason for each single change that would make a rule set invalid.
type BlockedRules struct {
	Rules         map[string]string `json:"rules" doc:"Rule options that cannot be switched."`
	AdvancedParts map[string]string `json:"advanced_without" doc:"Parts of the Advanced game that cannot be switched."`
	Factions      map[string]string `json:"factions" doc:"Factions that cannot be added to or dropped from the table's."`
}

// BlockedChoices gives the reason for each choice that a lobby does not currently allow.
type BlockedChoices struct {
	BlockedRules
	SeatCounts         map[int]string    `json:"seats" doc:"Numbers of seats that cannot be set."`
	FactionPickReasons map[string]string `json:"picks" doc:"Factions that the viewer cannot pick."`
}

// FindBlockedRules calls validate for each rule set that differs from current by one option, part or faction.
func FindBlockedRules(current table.RuleSet, validate func(table.RuleSet) error) BlockedRules {
	blocked := BlockedRules{Rules: map[string]string{}, AdvancedParts: map[string]string{}, Factions: map[string]string{}}
	for option := range enum.SetBelow(catalog.NumOptions).All() {
		candidate := current
		candidate.Rules ^= option.Set()
		addReason(blocked.Rules, option.String(), validate(candidate))
	}
	if current.Rules.Has(catalog.Advanced) { // otherwise all parts are blocked for the same reason
		for part := range enum.SetBelow(catalog.NumAdvancedParts).All() {
			candidate := current
			candidate.AdvancedWithout ^= catalog.AdvancedParts(0).With(part)
			addReason(blocked.AdvancedParts, part.String(), validate(candidate))
		}
	}
	for faction := range enum.SetBelow(catalog.NumFactions).All() {
		candidate := current
		candidate.AllowedFactions ^= faction.Set()
		addReason(blocked.Factions, faction.String(), validate(candidate))
	}
	return blocked
}

func findBlockedChoices(s *table.State, viewer *table.Seat) *BlockedChoices {
	blocked := &BlockedChoices{SeatCounts: map[int]string{}, FactionPickReasons: map[string]string{}}
	blocked.BlockedRules = FindBlockedRules(s.Settings.RuleSet, func(ruleSet table.RuleSet) error {
		candidate := s.Settings
		candidate.RuleSet = ruleSet
		return s.ValidateAndNormalizeSettings(&candidate)
	})
	for faction := range enum.SetBelow(catalog.NumFactions).All() {
		addReason(blocked.FactionPickReasons, faction.String(), s.ValidateFactionPick(viewer, faction))
	}
	for seatCount := table.MinSeats; seatCount <= table.MaxSeats; seatCount++ {
		candidate := s.Settings
		candidate.SeatCount = seatCount
		addReason(blocked.SeatCounts, seatCount, s.ValidateAndNormalizeSettings(&candidate))
	}
	return blocked
}

func addReason[K comparable](reasons map[K]string, choice K, err error) {
	if err != nil {
		reasons[choice] = err.Error()
	}
}
