package analysis

import (
	"errors"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// ErrNoBattle is returned unless a battle is in progress whose plans are still secret.
var ErrNoBattle = errors.New("no battle is waiting for its plans to be revealed")

// BattleOutlook holds the limits of the current battle, as things stand: no Karama or other card is assumed to be played
// outside the plans.
type BattleOutlook struct {
	Sides []CombatantOutlook `json:"sides" doc:"The aggressor's first."`
	// SurePlan wins against every plan that the opponent could have, unless a traitor is called.
	SurePlan                 *engine.Move `json:"sure_plan,omitzero" doc:"Your plan with the lowest dial that wins against every possible plan, barring a traitor."`
	SurePlanBarringExplosion *engine.Move `json:"sure_plan_barring_explosion,omitzero" doc:"If there is no sure plan: the same, barring a Lasgun and Shield explosion too."`
}

// CombatantOutlook holds what one combatant could put in its plan.
type CombatantOutlook struct {
	Faction  catalog.Faction  `json:"faction"`
	MaxTotal state.HalfPoints `json:"max_total" doc:"If its leader survives."`

	Leaders            catalog.Leaders    `json:"leaders"`
	Weapons            catalog.Cards      `json:"weapons"`
	Defenses           catalog.Cards      `json:"defenses"`
	Dials              []state.HalfPoints `json:"dials"`
	MaxSpiceStrength   int                `json:"max_spice_strength,omitzero"`
	MaxBankerSpice     int                `json:"max_banker_spice,omitzero"`
	HasKwisatzHaderach bool               `json:"kwisatz_haderach,omitzero"`
	StrongestPlan      engine.Move        `json:"strongest_plan" doc:"A plan that makes max_total."`
}

// BuildBattleOutlook returns the limits of the current battle, or ErrNoBattle.
func (p *Perspective) BuildBattleOutlook() (BattleOutlook, error) {
	model, err := p.newBattleModel()
	if err != nil {
		return BattleOutlook{}, err
	}
	var outlook BattleOutlook
	var plans [2][]engine.Move
	for i, side := range model.sides {
		combatant := CombatantOutlook{Faction: side.faction}
		plans[i] = side.listStrongestPlans(&combatant, model.sides[1-i].leaders)
		combatant.Dials = side.listDials(&combatant.StrongestPlan)
		outlook.Sides = append(outlook.Sides, combatant)
	}
	if index := slices.IndexFunc(model.sides[:], func(side *planSpace) bool { return side.faction == p.viewer }); index >= 0 {
		search := newSurePlanSearch(model, index, plans)
		outlook.SurePlan = search.findSurePlan()
		if outlook.SurePlan == nil && search.hasSeenExplosion {
			search.ignoresExplosions = true
			outlook.SurePlanBarringExplosion = search.findSurePlan()
		}
	}
	return outlook, nil
}

// battleModel is the current battle before either plan is sealed.
type battleModel struct {
	// world waits for both plans. Each combatant has the most spice and forces that the viewer thinks possible.
	world  *engine.Game
	viewer catalog.Faction
	sides  [2]*planSpace
}

func (p *Perspective) newBattleModel() (*battleModel, error) {
	revealIndex := slices.IndexFunc(p.world.Stack, func(frame engine.Frame) bool { return frame.Step == battle.RevealPlans{} })
	if revealIndex < 0 {
		return nil, ErrNoBattle
	}
	g := p.world.Clone()
	model := &battleModel{world: g, viewer: p.viewer}
	var seenPlans [2]*state.Plan
	for i, side := range battle.Sides(g) {
		if side.IsPlanSealed && side.PlanSeenBy.Has(p.viewer) {
			seenPlans[i] = new(side.Plan)
		}
		if !side.PrescienceViewers.With(side.Faction).Has(p.viewer) {
			side.AnsweredElements, side.PrescienceAnswers = state.PlanElements{}, state.Plan{}
		}
		side.Plan, side.IsPlanSealed, side.PlanSeenBy = state.Plan{}, false, 0
		assumeHighestNoField(g, side, p.viewer)
	}
	laterFrames := slices.Clone(g.Stack[:revealIndex+1])
	g.ResetToDecision(battle.MakePlans{})
	g.Stack = slices.Concat(laterFrames, g.Stack[:1])
	for f := range g.Battle.Combatants().Without(p.viewer).All() {
		pledgeAllSpice(g, f)
	}
	for i, side := range battle.Sides(g) {
		model.sides[i] = p.newPlanSpace(g, side.Faction, seenPlans[i])
	}
	return model, nil
}

// assumeHighestNoField replaces a face-down No-Field on side, unless viewer knows it as its owner or as the combatant.
func assumeHighestNoField(g *engine.Game, side *state.BattleSide, viewer catalog.Faction) {
	if side.Faction == viewer && side.ForceOwner == catalog.Richese {
		return
	}
	for f := range side.Faction.Set().With(side.Partner).Without(viewer).All() {
		if g.HasNoFieldInBattle(f) {
			g.Player(f).NoField = catalog.NumNoFields - 1
		}
	}
}

// sealPlans sets g to the world in which both sides have sealed plans, which must be legal.
func (m *battleModel) sealPlans(g *engine.Game, plans [2]*engine.Move) {
	m.world.CopyTo(g)
	for i, side := range m.sides {
		side.givePieces(g, plans[i])
	}
	for i, side := range m.sides {
		side.action.Execute(g, plans[i])
	}
	g.CloseDecision[battle.MakePlans]()
}

// isCombatantChoice reports whether the waiting decision is a choice that can change the result, other than a traitor call.
func isCombatantChoice(g *engine.Game) bool {
	_, kind, _ := g.CurrentDecision()
	return g.Battle.Outcome == "" && (kind == engine.Required || kind == engine.Optional) && !isStepOnTop[battle.CallTraitors](g)
}

// isBattleDecided reports whether the battle has a winner, or has ended without one.
func isBattleDecided(g *engine.Game) bool {
	return g.Battle.Winner != 0 || g.Battle.Outcome == state.OutcomeExplosion
}
