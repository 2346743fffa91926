package analysis

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// WhatIfQuery holds a plan for each combatant of the current battle.
type WhatIfQuery struct {
	Plans []engine.Move `json:"plans" doc:"Two plan moves, each with by. Support that is left out is the least that the dial needs."`
}

// WhatIfResult is how a battle ends for one sequence of the choices that follow the reveal, if no traitor is called.
type WhatIfResult struct {
	Choices []engine.Event      `json:"choices,omitzero" doc:"The choices that lead to it, such as using a Poison Tooth."`
	Outcome state.BattleOutcome `json:"outcome" enum:"strength,explosion"`
	Winner  catalog.Faction     `json:"winner,omitzero"`
	Sides   []WhatIfSide        `json:"sides" doc:"The combatants, the aggressor first, then any other faction that loses forces."`
}

// WhatIfSide is what a battle costs one faction. A winner with a choice takes the cheapest losses and keeps its cards.
type WhatIfSide struct {
	Faction        catalog.Faction  `json:"faction"`
	TotalStrength  state.HalfPoints `json:"total"`
	LostForces     state.Troops     `json:"lost"`
	KilledLeader   catalog.Leader   `json:"killed,omitzero"`
	DiscardedCards catalog.Cards    `json:"discarded,omitzero"`
	SpiceChange    int              `json:"spice_change" doc:"Any bounty less what it pays, for it and its ally together."`
}

// ResolveWhatIf resolves the current battle with the plans of query on a copy. It returns ErrNoBattle, or a refusal
// if the viewer knows that a plan is impossible.
func (p *Perspective) ResolveWhatIf(query WhatIfQuery) ([]WhatIfResult, error) {
	model, err := p.newBattleModel()
	if err != nil {
		return nil, err
	}
	var plans [2]*engine.Move
	for i, side := range model.sides {
		index := slices.IndexFunc(query.Plans, func(m engine.Move) bool { return m.By == side.faction && m.Verb == verb.Plan })
		if index < 0 || len(query.Plans) != len(plans) {
			return nil, engine.Refuse(rule.BATTLE6, "A what-if needs one plan for each of the two combatants.")
		}
		plans[i] = new(query.Plans[index])
		if refusal := side.completePlan(plans[i]); refusal != nil {
			return nil, &engine.Refusal{Rule: refusal.Rule, Text: side.faction.Sheet().Name + ": " + refusal.Text}
		}
	}
	before := new(engine.Game)
	model.sealPlans(before, plans)
	return listWhatIfResults(before, before.Clone(), nil), nil
}

// completePlan fills in the omitted arguments of plan, or returns why the combatant cannot have it.
func (s *planSpace) completePlan(plan *engine.Move) *engine.Refusal {
	switch {
	case plan.Leader != 0 && !s.leaders.Has(plan.Leader):
		return engine.Refuse(rule.BATTLE4, "That leader cannot be theirs.")
	case s.countSpareCards(plan) < 0:
		return engine.Refuse(rule.BATTLE6, "That hand cannot hold those cards.")
	}
	s.givePieces(s.world, plan)
	plan.ExplicitArgs |= loadoutArgs.With(engine.ArgDial)
	if completed := *plan; s.world.CompleteMove(s.action, &completed, nil) {
		*plan = completed
	}
	return s.world.ValidateMove(plan)
}

// listWhatIfResults runs g to the aftermath of the battle, once for each sequence of choices after those in choices.
func listWhatIfResults(before, g *engine.Game, choices []engine.Event) (results []WhatIfResult) {
	if runUntil(g, engine.NoChance{}, isStepOnTop[battle.Aftermath], isCombatantChoice) {
		return []WhatIfResult{describeResult(before, g, choices)}
	}
	_, _, awaited := g.CurrentDecision()
	for _, answer := range listAnswers(g, awaited.First()) {
		next := g.Clone()
		next.EventsDisabled = false
		if next.BeginMove(&answer, engine.NoChance{}) != nil {
			continue
		}
		next.EventsDisabled = true
		events := slices.DeleteFunc(next.TakeEvents(), func(e engine.Event) bool { return !e.VisibleTo(0) })
		results = append(results, listWhatIfResults(before, next, slices.Concat(choices, events))...)
	}
	return results
}

func describeResult(before, after *engine.Game, choices []engine.Event) WhatIfResult {
	result := WhatIfResult{Choices: choices, Outcome: after.Battle.Outcome, Winner: after.Battle.Winner}
	countLosses := func(f catalog.Faction) state.Troops { return after.Tanks(f).Sub(before.Tanks(f)) }
	for _, side := range battle.Sides(after) {
		f := side.Faction
		entry := WhatIfSide{
			Faction: f, TotalStrength: side.TotalStrength, LostForces: countLosses(f),
			DiscardedCards: side.Plan.Cards().And(before.Player(f).Hand.Minus(after.Player(f).Hand)),
		}
		if side.LeaderKilled && side.Plan.Leader.IsDisc() {
			entry.KilledLeader = side.Plan.Leader
		}
		for member := range after.Alliance(f).All() {
			entry.SpiceChange += after.Player(member).Spice - before.Player(member).Spice
		}
		result.Sides = append(result.Sides, entry)
	}
	for f := range (after.Seated &^ after.Battle.Combatants()).All() {
		if losses := countLosses(f); losses.Count() > 0 {
			result.Sides = append(result.Sides, WhatIfSide{Faction: f, LostForces: losses})
		}
	}
	return result
}
