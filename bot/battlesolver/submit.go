package battlesolver

import (
	"arrakis/bot/decision"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// BuildPlanMove fills c.MoveBuffer with the move for plan, and returns it.
func BuildPlanMove(c *decision.Context, plan state.Plan) *engine.Move {
	m := c.ResetMoveBuffer(verb.Plan)
	m.Leader = plan.Leader
	m.Weapon = plan.Weapon
	m.Defense = plan.Defense
	m.KwisatzHaderach = plan.KwisatzHaderach
	m.Dial = plan.Dial
	m.Spice = plan.Spice
	m.SpiceStrength = calc.ValueIf(!c.GetStrengthCost(c.Faction).HasBattleEdge, plan.SpiceStrength)
	return m
}

// TryPlan submits plan, or as much of it as the rules and the bot's promises allow.
func TryPlan(c *decision.Context, plan state.Plan) bool {
	if c.Game.SkillByLeader[plan.Leader] == catalog.SpiceBanker && tryPlanWithSpiceBanker(c, plan) {
		return true
	}
	BuildPlanMove(c, plan)
	return c.TryBufferedMove() || tryPartialPlan(c, plan)
}

// tryPartialPlan submits the largest part of plan that can be completed to a legal move.
func tryPartialPlan(c *decision.Context, plan state.Plan) bool {
	for _, partial := range [...]engine.Move{
		{Leader: plan.Leader, Weapon: plan.Weapon, Defense: plan.Defense, Dial: plan.Dial},
		{Leader: plan.Leader, Weapon: plan.Weapon, Dial: plan.Dial}, {Leader: plan.Leader, Defense: plan.Defense, Dial: plan.Dial},
		{Leader: plan.Leader, Weapon: plan.Weapon, Defense: plan.Defense}, {Dial: plan.Dial}, {Leader: plan.Leader},
	} {
		c.MoveBuffer = partial
		c.MoveBuffer.By = c.Faction
		c.MoveBuffer.Verb = verb.Plan
		if c.Game.CompleteMove(c.Game.FindAction[battle.MakePlans](verb.Plan), &c.MoveBuffer, nil) && c.TryBufferedMove() {
			return true
		}
	}
	return false
}

// tryPlanWithSpiceBanker submits plan with spare spice on the Spice Banker, if enough is at stake.
func tryPlanWithSpiceBanker(c *decision.Context, plan state.Plan) bool {
	m := BuildPlanMove(c, plan)
	m.BankerSpice = min(3, c.Player.Spice-c.Player.Pledge-plan.Spice)
	return m.BankerSpice > 0 && BattleStake(c) > c.Weights.StrongholdValue && c.TryBufferedMove()
}
