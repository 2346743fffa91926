package phase

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// These counters record each faction's revivals in the current Revival phase.
var (
	FreeRevivalsCounter  = engine.Counter{Name: counter.FreeRevived, Scope: engine.ScopePhase}
	LeaderRevivedFlag    = engine.Counter{Name: counter.LeaderRevived, Scope: engine.ScopePhase}
	forcesRevivedCounter = engine.Counter{Name: counter.ForcesRevived, Scope: engine.ScopePhase} // the subject is the payer
)

// RevivalTermsQuery computes the terms on which Payer may revive the forces of Faction over the whole turn (REVIVE-2).
type RevivalTermsQuery struct {
	Faction, Payer    catalog.Faction
	Free, Limit       int
	Price, ElitePrice int
	MayBuy            bool
	FreeElite         bool // a free revival may be an elite force
	// IgnoredAbility is an ability that modifiers must not apply, so that a caller can test whether a request needs it.
	IgnoredAbility *engine.Ability
}

func (RevivalTermsQuery) QueryID() query.ID { return query.RevivalTerms }

// RemainingRevivalTerms returns the revival terms, with Free and Limit reduced by this phase's revivals.
func RemainingRevivalTerms(g *engine.Game, f, payer catalog.Faction) RevivalTermsQuery {
	return RemainingRevivalTermsWithout(g, f, payer, nil)
}

// RemainingRevivalTermsWithout is like RemainingRevivalTerms, but ignores one ability.
func RemainingRevivalTermsWithout(g *engine.Game, f, payer catalog.Faction, power *engine.Ability) RevivalTermsQuery {
	terms := g.EvaluateQueryFor(f, RevivalTermsQuery{
		Faction: f, Payer: payer, Free: g.SheetNumbers(f).FreeRevivals, Limit: 3, Price: 2, ElitePrice: 2, MayBuy: true, FreeElite: true,
		IgnoredAbility: power,
	})
	terms.Free = max(0, terms.Free-g.CounterValue(FreeRevivalsCounter, f))
	terms.Limit = max(0, terms.Limit-g.CounterValue(forcesRevivedCounter.WithSubject(payer), f))
	return terms
}

// MayReviveForces reports, from public information, whether payer could revive any force of f.
func MayReviveForces(g *engine.Game, f, payer catalog.Faction) bool {
	if g.RevivableForces(f).Count() == 0 {
		return false
	}
	terms := RemainingRevivalTerms(g, f, payer)
	return terms.Limit > 0 && (terms.MayBuy || terms.Free > 0)
}

// RevivalCostQuery computes whether a request is allowed and what it costs. It ignores the payer's spice.
type RevivalCostQuery struct {
	RevivalRequest
	Free    state.Troops    `json:"free"`
	Price   int             `json:"price"`
	Refusal *engine.Refusal `json:"refusal"`
}

func (RevivalCostQuery) QueryID() query.ID { return query.RevivalCost }

// Cost returns the price of the request, and a refusal if it is not allowed.
func (s RevivalRequest) Cost(g *engine.Game) RevivalCostQuery {
	if s.Leader != 0 {
		return g.EvaluateQueryFor(s.Faction, RevivalCostQuery{RevivalRequest: s, Price: g.LeaderStrength(s.Leader), Refusal: CheckLeaderRevival(g, s)})
	}
	terms := RemainingRevivalTerms(g, s.Faction, s.Payer)
	q := RevivalCostQuery{RevivalRequest: s}
	if terms.FreeElite {
		q.Free.Elite = int8(min(int(s.Troops.Elite), terms.Free))
	}
	q.Free.Forces = int8(min(int(s.Troops.Forces), terms.Free-int(q.Free.Elite)))
	paid := s.Troops.Sub(q.Free)
	q.Price = int(paid.Forces)*terms.Price + int(paid.Elite)*terms.ElitePrice
	switch {
	case s.Troops.Count() == 0:
		q.Refusal = engine.Refuse(rule.REVIVE2, "Choose at least one force.")
	case !g.RevivableForces(s.Faction).Contains(s.Troops):
		q.Refusal = engine.Refuse(rule.REVIVE3, "Only one elite force may be revived in a turn.")
	case s.Troops.Count() > terms.Limit:
		q.Refusal = engine.Refusef(rule.REVIVE2, "Only %d more forces may be revived this turn.", terms.Limit)
	case paid.Count() > 0 && !terms.MayBuy:
		q.Refusal = engine.Refuse(rule.FRE4, "You cannot buy revivals beyond your free ones.")
	}
	return g.EvaluateQueryFor(s.Faction, q)
}

// These refusals of a leader revival are exported for the abilities that override them.
var (
	LeaderLimitRefusal         = engine.Refuse(rule.REVIVE4, "You may revive only one leader in a turn.")
	LeaderRevivalClosedRefusal = engine.Refuse(rule.REVIVE5, "Leader revival opens only when you have none of your own leaders left, and a leader who has died again waits for the others.")
)

// CheckLeaderRevival returns a refusal if the base rules do not allow the revival of s.Leader, and otherwise nil.
func CheckLeaderRevival(g *engine.Game, s RevivalRequest) *engine.Refusal {
	if !g.DeadLeaderSet.Has(s.Leader) {
		return engine.Refuse(rule.REVIVE4, "That leader is not in the tanks.")
	}
	if g.HasCounter(LeaderRevivedFlag, s.Faction) {
		return LeaderLimitRefusal
	}
	if !g.RevivableLeaders.Has(s.Leader) {
		return LeaderRevivalClosedRefusal
	}
	return nil
}
