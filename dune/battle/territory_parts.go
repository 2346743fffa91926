package battle

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// ContestedLocations returns the locations of each part of t in which f and enemy must fight (BATTLE-1, BATTLE-3).
func ContestedLocations(g *engine.Game, f, enemy catalog.Faction, t board.Territory) (contested board.Locations) {
	for location := range findReachableLocations(g, f, t).And(g.Player(enemy).Locations).All() {
		contested = contested.Or(g.BattleAreaAt(location))
	}
	return contested
}

// BattleAreaQuery computes how the storm limits battles (BATTLE-1, BATTLE-3).
type BattleAreaQuery struct {
	FightsInStorm      bool // enemies at the same location in storm fight
	UsesWholeTerritory bool // a battle takes in the combatants' forces in every part of the territory
}

func (BattleAreaQuery) QueryID() query.ID { return query.BattleArea }

// findReachableLocations returns the locations of t at which the forces of f meet an enemy.
func findReachableLocations(g *engine.Game, f catalog.Faction, t board.Territory) board.Locations {
	storm, own := g.StormLocations(), g.Player(f).Locations.And(t.Locations())
	reachable := state.ConnectedLocations(own.Minus(storm), storm)
	if own.Intersects(storm) && g.EvaluateQuery(BattleAreaQuery{}).FightsInStorm {
		return reachable.Or(own)
	}
	return reachable
}

// IsFoughtInStorm reports whether the combatants of the current battle meet at a location in storm.
func IsFoughtInStorm(g *engine.Game) bool { return g.IsInStorm(g.Battle.AreaLocation) }

// IsJoint reports whether combatant f and its partner fight the current battle together (ECAZ-40).
func IsJoint(g *engine.Game, f catalog.Faction) bool {
	t := g.Battle.Territory
	enemy := g.Battle.OpposingSide(f).Faction
	partner := g.TerritorySharingAllyIn(f, t)
	return partner != 0 && g.Occupies(partner, t) && ContestedLocations(g, partner, enemy, t).Intersects(g.Battlefield())
}

// listTargets returns the candidates for a battle's target. Two partners that fight jointly are one candidate,
// because the fighter is named afterwards (ECAZ-40). A move may name either of them.
func listTargets(g *engine.Game, m *engine.Move) catalog.Factions {
	targets := Opponents(g, m.By, m.Territory)
	for f := range targets.Without(m.Target).All() {
		partner := g.TerritorySharingAllyIn(f, m.Territory)
		if partner != 0 && targets.Has(partner) &&
			ContestedLocations(g, m.By, f, m.Territory).Minus(ContestedLocations(g, m.By, partner, m.Territory)).IsEmpty() {
			targets = targets.Without(f)
		}
	}
	return targets
}

func listBattleLocations(g *engine.Game, m *engine.Move) board.Locations {
	return ContestedLocations(g, m.By, m.Target, m.Territory)
}

// territoryPartParam selects the part of the territory. It is required only if the two factions meet in several parts.
var territoryPartParam = engine.OneOfParam(engine.ArgFrom, listBattleLocations).
	WithCondition(func(g *engine.Game, m *engine.Move) bool {
		contested := listBattleLocations(g, m)
		return m.From != 0 || !contested.IsEmpty() && contested != g.BattleAreaAt(contested.First()) && !g.EvaluateQuery(BattleAreaQuery{}).UsesWholeTerritory
	}).
	WithLabel("Which side of the storm").WithRefusal(rule.BATTLE3, "Name a sector on a side of the storm where you both have forces.")
