package assess

import (
	"arrakis/bot/decision"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/phase"
)

// findFremenVictoryObstacles returns the strongholds whose enemy occupants deny the bot's side the Fremen special
// victory. It returns none before the last turn, or if the side cannot win that way.
func findFremenVictoryObstacles(c *decision.Context) (obstacles board.Territories) {
	if c.Game.Turn != c.Game.FinalTurn() || !c.IsFriendly(catalog.Fremen) || c.IsBeginner {
		return 0
	}
	lookahead := c.Game.CloneForLookahead()
	winsWithEnemiesOnlyIn := func(territories board.Territories) bool {
		for f := range c.Game.Enemies(c.Faction).All() { // advisors occupy nothing
			enemy := c.Game.Player(f)
			lookahead.Player(f).AdvisorTerritories = enemy.AdvisorTerritories | enemy.Territories&^territories
		}
		return lookahead.EvaluateQuery(phase.WinnersQuery{}).Reason == catalog.FremenWin
	}
	if !winsWithEnemiesOnlyIn(0) {
		return 0
	}
	for t := range board.Stronghold.Territories().All() {
		if !winsWithEnemiesOnlyIn(t.Set()) {
			obstacles = obstacles.With(t)
		}
	}
	return obstacles
}

// getFremenVictoryValue returns what clearing stronghold t of enemies adds to the chance of the Fremen special victory, in spice.
func (s *Survey) getFremenVictoryValue(t board.Territory) float32 {
	if !s.fremenVictoryObstacles.Has(t) {
		return 0
	}
	obstacleCount := float32(s.fremenVictoryObstacles.Len())
	return s.winValue / (obstacleCount * obstacleCount)
}
