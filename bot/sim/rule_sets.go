package sim

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/preset"
	"arrakis/dune/state"
)

// ruleSet holds the rules of a game, the factions that always play, and those that fill the next seats.
type ruleSet struct {
	options                             catalog.Options
	settings                            state.Settings
	requiredFactions, preferredFactions catalog.Factions
}

// The rule sets that draw their rules and player count for each game.
const (
	randomRuleSetName = "random"
	houseRuleSetName  = "house-rules"
)

var allFactions = enum.SetBelow(catalog.NumFactions)

func newAdvancedRuleSet(required catalog.Factions, options ...catalog.Option) ruleSet {
	return ruleSet{options: enum.SetOf(options...).With(catalog.Advanced), requiredFactions: required, preferredFactions: preset.BaseFactions}
}

var ruleSets = buildRuleSets()

func buildRuleSets() map[string]ruleSet {
	sets := map[string]ruleSet{
		"ixians-tleilaxu": newAdvancedRuleSet(enum.SetOf(catalog.Ixians, catalog.Tleilaxu),
			catalog.IxCards, catalog.SandtroutCard, catalog.CheapHeroTraitor, catalog.TechTokens),
		"choam-richese":    newAdvancedRuleSet(enum.SetOf(catalog.CHOAM, catalog.Richese), catalog.CHOAMRicheseCards),
		"ecaz-moritani":    newAdvancedRuleSet(enum.SetOf(catalog.Ecaz, catalog.Moritani), catalog.EcazMoritaniCards),
		"leader-skills":    newAdvancedRuleSet(0, catalog.LeaderSkills),
		"stronghold-cards": newAdvancedRuleSet(0, catalog.StrongholdCards),
		"homeworlds":       newAdvancedRuleSet(0, catalog.Homeworlds),
		"nexus-cards":      newAdvancedRuleSet(0, catalog.NexusCards),
		"discoveries":      newAdvancedRuleSet(0, catalog.Discoveries),
		randomRuleSetName:  {preferredFactions: allFactions},
		houseRuleSetName:   {preferredFactions: allFactions},
	}
	for _, p := range slices.Concat(preset.ListGeneral(), preset.ListThemed()) {
		sets[p.ID] = ruleSet{options: p.Rules, settings: p.Settings, preferredFactions: p.Factions}
	}
	return sets
}

// RuleSetNames returns the names of the rule sets, sorted.
func RuleSetNames() []string { return slices.Sorted(maps.Keys(ruleSets)) }

// GameSpec determines the games that are played. A game depends only on it and on the game's number.
type GameSpec struct {
	RuleSetName      string
	RequiredFactions []catalog.Faction // seated in every game; others join only if PlayerCount is larger
	PlayerCount      int               // 0 for as many as Factions, or the usual number
	Seed             uint64
}

// Validate returns an error if no game can be created from d.
func (d GameSpec) Validate() error {
	switch _, known := ruleSets[enum.NormalizeName(d.RuleSetName)]; {
	case !known:
		return fmt.Errorf("unknown rule set %q: choose from %s", d.RuleSetName, strings.Join(RuleSetNames(), ", "))
	case d.PlayerCount != 0 && (d.PlayerCount < 2 || d.PlayerCount > state.MaxSeats):
		return fmt.Errorf("a game has 2 to %d players, not %d", state.MaxSeats, d.PlayerCount)
	case d.PlayerCount != 0 && d.PlayerCount < len(d.RequiredFactions):
		return fmt.Errorf("%d factions do not fit in %d seats", len(d.RequiredFactions), d.PlayerCount)
	}
	return d.generateConfig(rand.New(rand.NewPCG(0, 0))).Check()
}

func (d GameSpec) generateConfig(rng *rand.Rand) dune.Config {
	name := enum.NormalizeName(d.RuleSetName)
	set := ruleSets[name]
	playerCount := state.PrintedSeatCount
	switch name {
	case houseRuleSetName:
		playerCount = 2 + rng.IntN(state.MaxSeats-1)
	case randomRuleSetName:
		set.options = catalog.Options(rng.Uint64()) & catalog.PrintedOptions
		playerCount = min(state.PrintedSeatCount, 2+rng.IntN(8))
		if !set.options.Has(catalog.Advanced) {
			set.options = set.options.Without(catalog.StrongholdCards)
		}
	}
	if d.PlayerCount != 0 || len(d.RequiredFactions) != 0 {
		playerCount = max(d.PlayerCount, len(d.RequiredFactions))
	}
	factions := slices.Clone(d.RequiredFactions)
	for _, pool := range [...]catalog.Factions{set.requiredFactions, set.preferredFactions, allFactions} {
		for available := (pool &^ enum.SetOf(factions...)).List(); len(factions) < playerCount && len(available) > 0; {
			i := rng.IntN(len(available))
			factions = append(factions, available[i])
			available = slices.Delete(available, i, i+1)
		}
	}
	if name == houseRuleSetName {
		set.options, set.settings = preset.DrawHouseRules(rng, enum.SetOf(factions...))
	}
	return dune.Config{Rules: set.options, Settings: set.settings, Factions: factions}
}
