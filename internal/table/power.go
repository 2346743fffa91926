package table

import (
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/rule"
)

// Power is a faction's ability that a Karama can cancel.
type Power struct {
	Name  string          `json:"name" names:"power"`
	Owner catalog.Faction `json:"owner"`
	Rule  rule.ID         `json:"rule"`
}

// ListCancellableAbilities returns the powers of all factions.
func ListCancellableAbilities() []Power { return lookUpAbilities(dune.Rules().AbilityNames()) }

func lookUpAbilities(names []string) []Power {
	var powers []Power
	for _, name := range names {
		ability := dune.Rules().Ability(name)
		powers = append(powers, Power{Name: name, Owner: ability.Owner, Rule: ability.Rule})
	}
	return powers
}
