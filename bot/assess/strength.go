package assess

import (
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// BattleStrengthBonus returns the expected strength that player's leaders, cards and abilities add in a battle.
func BattleStrengthBonus(c *decision.Context, player *state.Player) float32 {
	leader := c.Game.StrongestLeader(c.KnownLeaders(player.Faction))
	if leader == 0 {
		return 0
	}
	known := c.KnownCards(player.Faction)
	unknownCount := float32(min(4, player.Hand.Len()-known.Len()))
	weaponBonus, defenseBonus := 0.55*unknownCount, 0.25*unknownCount // at most 2.2 and 1
	if known.Intersects(Weapons) {
		weaponBonus = 2.5
	}
	if known.Intersects(Defenses) {
		defenseBonus = 1.2
	}
	return float32(c.Game.LeaderStrength(leader)) + abilityStrengthBonus(c, player) + weaponBonus + defenseBonus
}

// abilityStrengthBonus returns the strength that the abilities of player and its ally add in a battle.
func abilityStrengthBonus(c *decision.Context, player *state.Player) float32 {
	return c.Weights.BattleAbilityFactor * (battleAbilityStrengths[player.Faction] + battleAbilityStrengths[player.Ally])
}

var battleAbilityStrengths = [catalog.NumFactions]float32{catalog.Atreides: 1, catalog.BeneGesserit: 1, catalog.Harkonnen: 0.6}

// EnemyAdvantage returns the strength by which enemy's leaders, cards and abilities exceed the bot's.
func EnemyAdvantage(c *decision.Context, enemy *state.Player) float32 {
	var opponent OpposingPlanEstimate
	estimateHand(c, &opponent, enemy)
	convertToPlayChances(c, &opponent, enemy.Faction)
	killChance := float32(0)
	survivalChance := opponent.SurvivalChance(0)
	ownLeaderStrength := float32(c.Game.LeaderStrength(c.Game.StrongestLeader(c.Player.Leaders)))
	for card := range c.Player.Hand.And(Weapons.Or(Defenses)).Distinct().All() {
		killChance = calc.Max(killChance, opponent.KillChance(card))
		survivalChance = calc.Max(survivalChance, opponent.SurvivalChance(card))
	}
	if ownLeaderStrength == 0 {
		killChance = 0
	}
	if opponent.LeaderStrength == 0 {
		survivalChance = 1
	}
	return c.Weights.EnemyStrengthMargin + c.Weights.LeaderStrengthFactor*(opponent.LeaderStrength*(1-killChance)-ownLeaderStrength*survivalChance) +
		abilityStrengthBonus(c, enemy) - abilityStrengthBonus(c, c.Player)
}

// MaxDial returns the strength that troops of f can reach with the given spice for support or spice strength.
func MaxDial(c *decision.Context, f catalog.Faction, troops state.Troops, spice int) float32 {
	return eval.MaxDial(c.GetStrengthCost(f), troops, spice)
}

// BattleWinChance converts an advantage in strength to the probability of winning a battle.
func BattleWinChance(c *decision.Context, advantage float32) float32 {
	return 0.5 + 0.5*advantage/(c.Weights.BattleAdvantageScale+calc.Abs(advantage))
}

// estimateTroops returns player's forces in t, including an estimate for its No-Field.
func estimateTroops(c *decision.Context, player *state.Player, t board.Territory) state.Troops {
	troops := player.TroopsIn(t)
	if player.NoFieldAt.Territory() == t {
		troops.Forces += c.EstimateNoFieldForceCount(player)
	}
	return troops
}

// estimateStrength returns the strength that player can dial in a battle in t.
func estimateStrength(c *decision.Context, player *state.Player, t board.Territory) float32 {
	troops := player.Forces[t.Location()]
	if t.Terrain() != board.Stronghold || player.NoFieldAt != 0 {
		troops = estimateTroops(c, player, t)
	}
	return MaxDial(c, player.Faction, troops, c.EstimateSpice(player.Faction))
}
