package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/state"
)

// MaxSpiceStrength is the highest level of spice strength that any rule set has (SE-41).
const MaxSpiceStrength = 3

// StrengthCostQuery computes what Faction normally pays for strength in a battle. Unlike ArmyQuery it needs no battle, so
// it serves for estimates. Its modifiers must read public state only.
type StrengthCostQuery struct {
	Faction      catalog.Faction
	NeedsSupport bool // its forces count half unless spice supports them (BATTLE-10)
	// HasBattleEdge means that its plan holds the highest level that the dial allows, and that its move names none (SE-70).
	HasBattleEdge bool
	Levels        [MaxSpiceStrength + 1]SpiceStrengthLevel
	MaxLevel      int // 0 in a game without spice strength
}

// SpiceStrengthLevel holds the terms of one level of spice strength, in whole forces and spice.
type SpiceStrengthLevel struct{ MinDial, Price int8 }

func (StrengthCostQuery) QueryID() query.ID { return query.StrengthCost }

// GetStrengthCost returns what f normally pays for strength in a battle.
func GetStrengthCost(g *engine.Game, f catalog.Faction) StrengthCostQuery {
	return g.EvaluateQueryFor(f, StrengthCostQuery{Faction: f, NeedsSupport: g.UsesAdvancedPart(catalog.SpiceSupportPart)})
}

// FindHighestLevel returns the highest level of spice strength that dial allows and spice pays for.
func (q *StrengthCostQuery) FindHighestLevel(dial state.HalfPoints, spice int) (level int) {
	for level < q.MaxLevel && dial >= state.ToHalfPoints(int(q.Levels[level+1].MinDial)) && spice >= int(q.Levels[level+1].Price) {
		level++
	}
	return level
}
