package analysis

import (
	"cmp"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// surePlanSearch finds the viewer's lowest dial that wins against every plan of the opponent. The engine resolves each
// pair of plans.
type surePlanSearch struct {
	model    *battleModel
	ownIndex int
	loadouts []engine.Move // the viewer's, the highest total first
	// opposingPlans is kept in the order of the latest refutation first, so that most plans are refuted at once.
	opposingPlans []*engine.Move
	scratch       *engine.Game

	ignoresExplosions bool
	hasSeenExplosion  bool
}

// newSurePlanSearch returns a search for the side at ownIndex. plans holds the strongest plans of both sides.
func newSurePlanSearch(model *battleModel, ownIndex int, plans [2][]engine.Move) *surePlanSearch {
	own, opponent := model.sides[ownIndex], model.sides[1-ownIndex]
	s := &surePlanSearch{model: model, ownIndex: ownIndex, loadouts: plans[ownIndex], scratch: new(engine.Game)}
	slices.SortStableFunc(s.loadouts, func(a, b engine.Move) int { return cmp.Compare(own.computeTotal(&b), own.computeTotal(&a)) })
	hasOwnSpecialWeapon := slices.ContainsFunc(s.loadouts, func(m engine.Move) bool { return hasSpecialHarm(m.Weapon) })
	for i := range plans[1-ownIndex] {
		plan := &plans[1-ownIndex][i]
		s.opposingPlans = append(s.opposingPlans, plan)
		if opponent.seenPlan != nil || !hasOwnSpecialWeapon && !hasSpecialHarm(plan.Weapon) {
			continue
		}
		// A weapon with a rule of its own may reward the lowest dial (RCARD-32).
		if lowest, isLegal := opponent.completeStrongest(plan, 0); isLegal {
			s.opposingPlans = append(s.opposingPlans, &lowest)
		}
	}
	return s
}

// findSurePlan returns the plan with the lowest dial, and among those the fewest cards, that nothing refutes, or nil.
func (s *surePlanSearch) findSurePlan() (best *engine.Move) {
	own := s.model.sides[s.ownIndex]
	army := battle.ArmyOf(s.model.world, own.faction)
	for i := range s.loadouts {
		loadout, maxDial := &s.loadouts[i], army.MaxDial()
		if best != nil {
			maxDial = best.Dial
			if listPlanCards(loadout).Len() >= listPlanCards(best).Len() {
				maxDial--
			}
		}
		best = cmp.Or(s.findLowestSureDial(loadout, maxDial), best)
	}
	return best
}

// findLowestSureDial returns the plan with loadout and the lowest dial up to maxDial that nothing refutes, or nil.
func (s *surePlanSearch) findLowestSureDial(loadout *engine.Move, maxDial state.HalfPoints) *engine.Move {
	own := s.model.sides[s.ownIndex]
	// A refutation of the strongest plan also refutes the weaker ones, unless a weapon has a rule of its own.
	strongest, isLegal := *loadout, loadout.Dial <= maxDial
	for dial := maxDial; !isLegal && dial >= 0; dial-- {
		strongest, isLegal = own.completeStrongest(loadout, dial)
	}
	if !isLegal {
		return nil
	}
	var refutation *engine.Move
	if !hasSpecialHarm(loadout.Weapon) && loadout.BankerSpice == 0 {
		refutation = s.findRefutation(&strongest)
		if refutation != nil && !hasSpecialHarm(refutation.Weapon) {
			return nil
		}
	}
	for dial := range maxDial + 1 {
		if plan, isLegal := own.completeStrongest(loadout, dial); isLegal && s.findRefutation(&plan) == nil {
			return &plan
		}
	}
	return nil
}

// findRefutation returns an opposing plan against which plan may fail to win, or nil.
func (s *surePlanSearch) findRefutation(plan *engine.Move) *engine.Move {
	var plans [2]*engine.Move
	for i, opposing := range s.opposingPlans {
		plans[s.ownIndex], plans[1-s.ownIndex] = plan, opposing
		s.model.sealPlans(s.scratch, plans)
		if !s.isWinForced(s.scratch) {
			copy(s.opposingPlans[1:i+1], s.opposingPlans[:i])
			s.opposingPlans[0] = opposing
			return opposing
		}
	}
	return nil
}

// isWinForced reports whether the viewer wins the battle in g with its best choices, whatever the others choose.
func (s *surePlanSearch) isWinForced(g *engine.Game) bool {
	if runUntil(g, engine.NoChance{}, isBattleDecided, isCombatantChoice) {
		isExplosion := g.Battle.Outcome == state.OutcomeExplosion
		s.hasSeenExplosion = s.hasSeenExplosion || isExplosion
		return g.Battle.Winner == s.model.viewer || isExplosion && s.ignoresExplosions
	}
	_, _, awaited := g.CurrentDecision()
	isOwnChoice := awaited.First() == s.model.viewer
	for _, answer := range listAnswers(g, awaited.First()) {
		next := g.Clone()
		if next.BeginMove(&answer, engine.NoChance{}) == nil && s.isWinForced(next) == isOwnChoice {
			return isOwnChoice
		}
	}
	return !isOwnChoice
}
