package battle

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerEliteStrength(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"cancel-elite": cancelEliteStrength{}, "limit-dials": limitDials{}})
}

// RegisterDoubleStrength registers an ability that makes its owner's elite forces count double when applies is true. A
// Karama can cancel it in a window before the plans, while they are made, and in a window once both are sealed (BATTLE-5).
func RegisterDoubleStrength(r engine.Registrar, power *engine.Ability, name string, applies func(g *engine.Game, combatant catalog.Faction) bool) {
	r.RegisterAbilities(power)
	r.ForQuerySubject(power.Owner).ModifyQuery(power.Name, func(g *engine.Game, army ArmyQuery) ArmyQuery {
		switch {
		case !applies(g, army.Combatant):
		case g.IsCancelled(power):
			army.Weakened = true
		default:
			army.Elite.Strength = state.ToHalfPoints(2)
		}
		return army
	})
	isCancellable := func(g *engine.Game) bool {
		combatant := CombatantFor(g, power.Owner)
		if combatant == 0 || !applies(g, combatant) || g.IsCancelled(power) {
			return false
		}
		army := ArmyOf(g, combatant)
		return army.EffectiveTroops().Elite > 0
	}
	r.BeforeStep(power.Name, func(g *engine.Game, _ Prepare) {
		if isCancellable(g) {
			g.QueueSteps(power.NewUse(nil, engine.EventParams{Territory: g.Battle.Territory}))
		}
	})
	r.BeforeStep(power.Name, func(g *engine.Game, _ PlansSealed) {
		if isCancellable(g) {
			g.QueueSteps(power.NewUse(nil, engine.EventParams{Territory: g.Battle.Territory}).WithCancelStep(limitDials{}))
		}
	})
	r.RegisterAction[MakePlans](engine.NewKaramaAction(engine.KaramaUseCancel, engine.Action{
		Selector: engine.ActionSelector{Variant: power.Name}, Label: "Karama: " + name + " fight as ordinary forces", Rule: rule.BATTLE5,
		EligibleSeats: func(g *engine.Game) catalog.Factions {
			if !isCancellable(g) {
				return 0
			}
			return g.Seated.Without(power.Owner)
		},
		Params: []engine.Param{
			engine.WordParam(engine.ArgAbilityName, power.Name).WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.AbilityName != "" }).
				WithRefusal(rule.KARAMA2, "That is not the power being used."),
		},
	}, func(_ *engine.Game, m *engine.Move) engine.Step { return cancelEliteStrength{By: m.By, Ability: power} }))
}

// cancelEliteStrength cancels an ability of RegisterDoubleStrength outside its window.
type cancelEliteStrength struct {
	InBattle
	By      catalog.Faction `json:"by" game:"required"`
	Ability *engine.Ability `json:"ability"`
}

func (s cancelEliteStrength) Run(g *engine.Game) {
	s.Ability.NewUse(nil, engine.EventParams{}).WithCancelStep(limitDials{}).CancelByKarama(g, s.By)
}

// limitDials lowers each dial, sealed or given to Prescience, that a weakened army can no longer reach (BATTLE-5).
type limitDials struct{ InBattle }

func (limitDials) Run(g *engine.Game) {
	for _, side := range Sides(g) {
		army := ArmyOf(g, side.Faction)
		if army.Weakened && (side.IsPlanSealed || side.AnsweredElements.HasDial) {
			limitDial(g, side, &army)
		}
	}
}

func limitDial(g *engine.Game, side *state.BattleSide, army *ArmyQuery) {
	original := side.PrescienceAnswers.Dial
	support := min(army.MaxSupport(), availableSupport(g, army))
	audience := side.Faction.Set()
	if side.IsPlanSealed {
		original, support, audience = side.Plan.Dial, side.Plan.Spice, audience|side.PlanSeenBy
	}
	isReachable := func(dial state.HalfPoints) bool {
		if army.MaxSpiceStrength > 0 && !side.IsPlanSealed {
			return canAnswerDial(g, side.Faction, dial)
		}
		return len(army.ForceSets(dial, support)) > 0
	}
	dial := original
	for dial > 0 && !isReachable(dial) {
		dial--
	}
	if side.IsPlanSealed {
		side.Plan.Dial = dial
		if !slices.Contains(army.ForceSets(dial, support), side.Plan.DialedForces) {
			side.Plan.DialedForces = state.Troops{}
		}
	}
	if side.AnsweredElements.HasDial {
		side.PrescienceAnswers.Dial, audience = dial, audience|side.PrescienceViewers
	}
	if dial != original {
		g.EmitPrivateEvent(audience, event.DialReduced, rule.BATTLE5, "The dial of {by} drops to {dial}", engine.EventParams{By: side.Faction, Dial: dial})
	}
}
