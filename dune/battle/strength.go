package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// StrengthTermsQuery computes the terms of a combatant's total (BATTLE-18). Before the reveal it is a preview for that
// combatant, so modifiers must not read the opposing plan.
type StrengthTermsQuery struct {
	Faction catalog.Faction `json:"faction"`
	Plan    state.Plan      `json:"plan"`
	Terms   []Term          `json:"terms"`
	// IgnoresLeaders means that the terms of both leaders do not count.
	IgnoresLeaders bool `json:"-"`
}

func (StrengthTermsQuery) QueryID() query.ID { return query.StrengthTerms }

// Term is one summand of a combatant's total.
type Term struct {
	Label string           `json:"label"`
	Rule  rule.ID          `json:"rule"`
	Value state.HalfPoints `json:"value"`
	// OfLeader marks a term that counts only if the leader survives.
	OfLeader         bool `json:"of_leader,omitzero"`
	OfOpposingLeader bool `json:"of_rival,omitzero"` // the opposing leader causes the term
	Excluded         bool `json:"lost,omitzero"`     // the term does not count towards the total
}

// WithTerm returns s with term appended.
func (s StrengthTermsQuery) WithTerm(term Term) StrengthTermsQuery {
	s.Terms = append(s.Terms, term)
	return s
}

// Total returns the sum of the terms that are not Excluded.
func (s *StrengthTermsQuery) Total() (total state.HalfPoints) {
	for _, term := range s.Terms {
		if !term.Excluded {
			total += term.Value
		}
	}
	return total
}

// LeaderStrengthQuery computes the strength of Leader in the current battle, which is also its bounty.
type LeaderStrengthQuery struct {
	Faction  catalog.Faction // the combatant that plays Leader
	Leader   catalog.Leader
	Strength int
}

func (LeaderStrengthQuery) QueryID() query.ID { return query.LeaderStrength }

// LeaderStrengthOf returns the strength of the leader when f plays it.
func LeaderStrengthOf(g *engine.Game, f catalog.Faction, leader catalog.Leader) int {
	return g.EvaluateQuery(LeaderStrengthQuery{f, leader, g.LeaderStrength(leader)}).Strength
}

// StrengthTermsOf returns the terms of the total that f has with plan.
func StrengthTermsOf(g *engine.Game, f catalog.Faction, plan state.Plan) StrengthTermsQuery {
	sum := StrengthTermsQuery{Faction: f, Plan: plan, Terms: make([]Term, 0, 4)}.WithTerm(Term{Label: "Dial", Rule: rule.BATTLE18, Value: plan.Dial})
	if plan.Leader != 0 {
		sum = sum.WithTerm(Term{Label: g.Edition().LeaderName(plan.Leader), Rule: rule.BATTLE18, Value: state.ToHalfPoints(LeaderStrengthOf(g, f, plan.Leader)), OfLeader: true})
	}
	sum = g.EvaluateQuery(sum)
	for i := range sum.Terms {
		term := &sum.Terms[i]
		term.Excluded = term.Excluded || term.OfLeader && g.Battle.Side(f).LeaderKilled || sum.IgnoresLeaders && (term.OfLeader || term.OfOpposingLeader)
	}
	return sum
}

// Report is the detail of the battle-result event. It includes the totals if they decided the battle.
type Report struct {
	Outcome state.BattleOutcome  `json:"outcome" enum:"strength,traitor,two-traitors,explosion"`
	Winner  catalog.Faction      `json:"winner,omitzero"`
	Totals  []StrengthTermsQuery `json:"sums,omitzero"` // the aggressor's first
	// TieRule is the rule that decided a tie.
	TieRule rule.ID `json:"tie_rule,omitzero"`
}
