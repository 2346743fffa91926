package battlesolver

import (
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/dune/catalog"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// estimateTroopsInBattle returns the forces of f in the current battle, with an estimate for its No-Field.
func estimateTroopsInBattle(c *decision.Context, f catalog.Faction) state.Troops {
	troops := c.Game.TroopsInBattle(f)
	if c.Game.HasNoFieldInBattle(f) {
		troops.Forces += c.EstimateNoFieldForceCount(c.Game.Player(f))
	}
	return troops
}

// estimateHoldAndDenyValues returns the value to the bot's side of holding the battle's territory, and of denying it to the opponent.
func estimateHoldAndDenyValues(c *decision.Context) (holdValue, denyValue float32) {
	t := c.Game.Battle.Territory
	for location := range t.Locations().All() {
		holdValue += float32(c.Game.Spice[location])
	}
	opponent := c.Game.Player(c.Game.Battle.OpposingSide(c.Game.AlliedCombatant(c.Faction)).Faction)
	survey := assess.NewSurvey(c)
	isStronghold := phase.VictoryTerritories(c.Game).Has(t)
	if isStronghold || max(opponent.Tech.Len(), c.Player.Tech.Len()) >= catalog.TechTokenSetSize-1 {
		survey.UpdateVictoryProgress()
	}
	denyValue = survey.TechTokenValue(opponent) + c.Weights.TechTokenLossCost*float32(c.Player.Tech.Len())
	if !isStronghold {
		return holdValue, denyValue
	}
	return holdValue + survey.StrongholdValue(t, 0), denyValue + 2 + survey.BlockValue(opponent, t)
}

// BattleStake returns the value, in spice, that the bot's side has at stake in the current battle.
func BattleStake(c *decision.Context) float32 {
	holdValue, denyValue := estimateHoldAndDenyValues(c)
	return holdValue + denyValue + c.Weights.ForceValue*float32(c.Game.TroopsInBattle(c.Game.AlliedCombatant(c.Faction)).Count())/2
}
