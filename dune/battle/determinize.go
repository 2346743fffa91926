package battle

import (
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// Determinize resamples the plans and Prescience answers that the viewer has not seen.
func (s RevealPlans) Determinize(r *determinize.Determinizer) engine.Step {
	for _, side := range Sides(r.Game) {
		answersVisible := side.PrescienceViewers.With(side.Faction).Has(r.Viewer) || side.AnsweredElements == state.PlanElements{}
		if side.IsPlanSealed && side.PlanSeenBy.With(side.Faction).Has(r.Viewer) || !side.IsPlanSealed && answersVisible {
			continue
		}
		answered, share := side.AnsweredElements, side.Plan.AllySpice
		side.Plan = state.Plan{}
		if !answersVisible {
			side.AnsweredElements = state.PlanElements{}
			side.PrescienceAnswers = state.Plan{}
		}
		m := engine.Move{By: side.Faction, Verb: planAction.Verb}
		restorePledge := func() {}
		if side.IsPlanSealed && r.Ally(r.Viewer) == side.Faction { // the viewer knows how much of its pledge the plan has reserved
			viewer := r.Player(r.Viewer)
			pledge := viewer.Pledge
			restorePledge = func() { viewer.Pledge = pledge }
			viewer.Pledge, m.AllySpice = share, share
		}
		r.CompleteMoveRandomly(r.FindAction[MakePlans](planAction.Verb), &m, r.IntN)
		side.AnsweredElements = answered
		if side.IsPlanSealed {
			side.Plan = buildPlan(r.Game, &m)
		}
		restorePledge()
		if !answersVisible {
			side.PrescienceAnswers = selectElements(completePlan(r.Game, &m), answered)
		}
	}
	return s
}

// selectElements returns a plan with only the asked elements of fullPlan.
func selectElements(fullPlan state.Plan, asked state.PlanElements) (answers state.Plan) {
	if asked.HasLeader {
		answers.Leader = fullPlan.Leader
	}
	if asked.HasWeapon {
		answers.Weapon = fullPlan.Weapon
	}
	if asked.HasDefense {
		answers.Defense = fullPlan.Defense
	}
	if asked.HasDial {
		answers.Dial = fullPlan.Dial + state.ToHalfPoints(fullPlan.SpiceStrength)
	}
	return answers
}

// Determinize clears the traitor calls that other factions have made in secret.
func (s CallTraitors) Determinize(r *determinize.Determinizer) engine.Step {
	for _, side := range Sides(r.Game) {
		if side.TraitorCaller != r.Viewer {
			side.TraitorCaller = 0
		}
	}
	return s
}
