// Package battlesolver chooses a bot's battle plan: by heuristics, or by solving the battle as a Bayesian game in which
// each side's hand is private. It also solves the Voice and Prescience.
package battlesolver

import (
	"arrakis/bot/decision"
	"arrakis/dune/state"
)

// solver holds the bot's own choices in one battle, and its model of the opponent in one sampled world.
type solver struct {
	own      combatant
	opponent combatant
}

// ChoosePlan returns the bot's battle plan: solved if its level solves battles, otherwise heuristic.
func ChoosePlan(c *decision.Context) state.Plan {
	s := newSolver(c)
	if s == nil {
		return HeuristicPlan(c)
	}
	plan, _ := s.own.findBestResponse(s.own.loadouts, s.predictOpposingStrategy())
	return plan
}

// newSolver prepares a solver for the current battle. It returns nil if the plan must be left to the heuristics.
func newSolver(c *decision.Context) *solver {
	if c.BattleModel == nil || !c.Game.Battle.Combatants().Has(c.Faction) {
		return nil
	}
	s := &solver{own: combatant{ctx: c, dialBuilder: newDialBuilder(c), hasLaterBattle: findLaterBattles(c) != 0}}
	s.sampleWorld()
	s.own.evaluateOutcomes()
	s.own.dials = s.own.listDials()
	if len(s.own.addLoadouts(s.opponent.ctx.Game)) == 0 {
		return nil
	}
	s.own.addSpecialSlotLoadouts()
	return s
}

// newPrePlanSolver is newSolver for the decisions before the plans, which a fast bot leaves to the heuristics.
func newPrePlanSolver(c *decision.Context) *solver {
	if c.UsesReducedEvaluation {
		return nil
	}
	return newSolver(c)
}

// sampleWorld replaces the model of the opponent by one in a new determinization of the game.
func (s *solver) sampleWorld() {
	c := s.own.ctx
	world := c.SampleWorld()
	opposingSide := world.Battle.OpposingSide(c.Faction)
	if !s.isOpposingPlanKnown() {
		opposingSide.Plan, opposingSide.IsPlanSealed = state.Plan{}, false
	}
	s.opponent = newModeledCombatant(c, world, opposingSide.Faction)
}

func (s *solver) isOpposingPlanKnown() bool {
	side := s.own.ctx.Game.Battle.OpposingSide(s.own.ctx.Faction)
	return side.IsPlanSealed && side.PlanSeenBy.Has(s.own.ctx.Faction)
}
