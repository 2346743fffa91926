package battle

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// UpgradeSave converts a battle saved by release 1.0 to the current rules. It does not change a later save.
func UpgradeSave(g *engine.Game) {
	if g.Battle.Territory != 0 {
		upgradeTerritoryPart(g)
		upgradeLosses(g)
	}
}

// upgradeTerritoryPart sets Battle.From in a territory that the storm cuts (BATTLE-3). The battle keeps the whole
// territory if it is resolved, or if a dial that is already set may count forces outside the part.
func upgradeTerritoryPart(g *engine.Game) {
	battle := &g.Battle
	whole := battle.Territory.Locations()
	from := ContestedLocations(g, battle.Sides[0].Faction, battle.Sides[1].Faction, battle.Territory).First()
	if battle.AreaLocation != 0 || battle.Outcome != "" || from == 0 || g.BattleAreaAt(from) == whole {
		return
	}
	for _, side := range Sides(g) {
		for f := range side.Faction.Set().With(side.Partner).All() {
			if (side.IsPlanSealed || side.AnsweredElements.HasDial) && g.Player(f).Locations.Intersects(whole.Minus(g.BattleAreaAt(from))) {
				return
			}
		}
	}
	battle.AreaLocation = from
}

// upgradeLosses adds the sets with less support to a winner's pending choice of losses (BATTLE-23).
// With a Stone Burner, the stored sets are the ones that still win, so they are kept (RCARD-33).
func upgradeLosses(g *engine.Game) {
	battle := &g.Battle
	losses, pending := g.Pending[ChooseLosses]()
	if !pending || battle.Winner == 0 || battle.Sides[0].Plan.Cards().Or(battle.Sides[1].Plan.Cards()).Has(catalog.StoneBurner) {
		return
	}
	army, plan := ArmyOf(g, battle.Winner), &battle.Side(battle.Winner).Plan
	if losses.Faction == army.Owner && slices.Equal(losses.Sets, army.collectForceSets(plan.Dial, plan.Spice, plan.Spice)) {
		losses.Sets = army.listLosses(plan.Dial, plan.Spice)
		g.ReplaceStep(losses)
	}
}
