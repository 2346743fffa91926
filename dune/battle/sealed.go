package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/state"
)

// PlansSealed is the hook point after both plans are sealed and before they are revealed.
type PlansSealed struct{ InBattle }

// PlanReopeningQuery computes whether a sealed plan can be unsealed.
type PlanReopeningQuery struct{ IsAllowed bool }

func (PlanReopeningQuery) QueryID() query.ID { return query.PlanReopening }

// ReopenPlan unseals the plan of f so that f is asked for it again (TRUTH-18).
// It returns false and does nothing unless f has a sealed plan that is not yet revealed and may be reopened.
func ReopenPlan(g *engine.Game, f catalog.Faction) bool {
	side := g.Battle.Side(f)
	if side.Faction != f || !side.IsPlanSealed || g.Battle.ArePlansRevealed || !g.EvaluateQuery(PlanReopeningQuery{true}).IsAllowed {
		return false
	}
	side.Plan, side.IsPlanSealed = state.Plan{}, false
	if !g.IsPending[MakePlans]() {
		g.InsertStepBelow[PlansSealed](MakePlans{})
		g.CloseDecision[MakePlans]()
	}
	g.ReopenDecision[MakePlans](f.Set())
	return true
}
