package secondedition

import (
	"fmt"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// MaxSpiceStrength is the highest level of spice strength (SE-41).
const MaxSpiceStrength = battle.MaxSpiceStrength

// levelThresholds holds, for each level of spice strength, both its least dial and its full price (SE-41).
var levelThresholds = [MaxSpiceStrength + 1]int{0, 2, 4, 8}

func registerSpiceStrength(r engine.Registrar) {
	r.ModifyQuery("spice-strength", func(_ *engine.Game, q battle.ArmyQuery) battle.ArmyQuery {
		q.RoundsOddDialUp = true // SE-43
		q.MaxSpiceStrength = MaxSpiceStrength
		return q
	})
	r.ModifyQuery("spice-strength", func(g *engine.Game, q battle.StrengthCostQuery) battle.StrengthCostQuery {
		q.MaxLevel, q.HasBattleEdge = MaxSpiceStrength, HasBattleEdge(g, q.Faction)
		for level, threshold := range levelThresholds {
			q.Levels[level] = battle.SpiceStrengthLevel{MinDial: int8(threshold), Price: int8(GetSpiceStrengthPrice(g, q.Faction, level))}
		}
		return q
	})
	r.ModifyQuery("battle-edge", func(g *engine.Game, q battle.CompletedPlanQuery) battle.CompletedPlanQuery {
		q.Plan.SpiceStrength = getSpiceStrength(g, q.Faction, q.Plan.Dial, q.Plan.SpiceStrength)
		return q
	})
	r.ModifyQuery("spice-strength", func(_ *engine.Game, q battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		if q.Plan.SpiceStrength == 0 {
			return q
		}
		return q.WithTerm(battle.Term{Label: "Spice strength", Rule: rule.SE41, Value: state.ToHalfPoints(q.Plan.SpiceStrength)})
	})
	r.ModifyQuery("spice-strength", previewSpiceStrength)
	registerSpiceStrengthPayment(r)

	r = r.IfFactionSeated(catalog.Fremen)
	r.RegisterAbilities(faction.FreeSupportAbility)
	r.BeforeStep("battle-edge", func(g *engine.Game, _ battle.Prepare) {
		if g.Battle.Combatants().Has(catalog.Fremen) && !g.IsCancelled(faction.FreeSupportAbility) {
			g.QueueSteps(faction.FreeSupportAbility.NewUse(nil, engine.EventParams{}))
		}
	})
	r.ModifyQuery("battle-edge", func(_ *engine.Game, q engine.AbilityTextQuery) engine.AbilityTextQuery {
		if q.Ability == faction.FreeSupportAbility {
			q.Rule, q.Template = rule.SE70, "{by} have Battle Edge: their spice strength is free"
		}
		return q
	})
}

// HasBattleEdge reports whether f gets its spice strength free in the current battle (SE-70).
func HasBattleEdge(g *engine.Game, f catalog.Faction) bool {
	return f == catalog.Fremen && !g.IsCancelled(faction.FreeSupportAbility)
}

// FindHighestSpiceStrength returns the highest level that dial allows.
func FindHighestSpiceStrength(dial state.HalfPoints) (level int) {
	for level < MaxSpiceStrength && dial >= state.ToHalfPoints(levelThresholds[level+1]) {
		level++
	}
	return level
}

// getSpiceStrength returns the level in a plan of f that buys boughtLevel.
func getSpiceStrength(g *engine.Game, f catalog.Faction, dial state.HalfPoints, boughtLevel int) int {
	if HasBattleEdge(g, f) {
		return FindHighestSpiceStrength(dial)
	}
	return boughtLevel
}

// GetSpiceStrengthPrice returns what f pays for level, which is from 0 to MaxSpiceStrength (SE-41, SE-62, SE-70).
func GetSpiceStrengthPrice(g *engine.Game, f catalog.Faction, level int) int {
	switch {
	case HasBattleEdge(g, f):
		return 0
	case g.Ally(f) == catalog.Emperor:
		return levelThresholds[level] / 2
	}
	return levelThresholds[level]
}

// addSpiceStrengthParam returns the plan action with spiceStrengthParam after its dial.
func addSpiceStrengthParam(action engine.Action) engine.Action {
	index := slices.IndexFunc(action.Params, func(p engine.Param) bool { return p.Arg == engine.ArgDial })
	action.Params = slices.Insert(slices.Clone(action.Params), index+1, spiceStrengthParam)
	return action
}

func hasSpiceStrength(g *engine.Game) bool { return !g.UsesOption(catalog.ClassicSpiceDialing) }

var spiceStrengthParam = engine.RangeParam(engine.ArgSpiceStrength, 0, MaxSpiceStrength).WithLabel("Spice strength").
	WithCondition(func(g *engine.Game, m *engine.Move) bool {
		return hasSpiceStrength(g) && (m.SpiceStrength != 0 || !HasBattleEdge(g, m.By))
	}).
	WithCheck(checkSpiceStrength).WithChoiceText(describeSpiceStrength)

// describeSpiceStrength returns the level in m, with its price and its least dial.
func describeSpiceStrength(g *engine.Game, m *engine.Move) (label string, notes []string) {
	level := m.SpiceStrength
	if level == 0 {
		return "None", nil
	}
	return fmt.Sprintf("+%d", level), []string{
		fmt.Sprintf("%d spice", GetSpiceStrengthPrice(g, m.By, level)), fmt.Sprintf("dial %d+", levelThresholds[level]),
	}
}

var (
	battleEdgeRefusal   = engine.Refuse(rule.SE70, "Battle Edge gives you the highest spice strength that your dial allows, so you buy none.")
	dialTooLowRefusal   = engine.Refuse(rule.SE41, "Spice strength of +1 needs a dial of 2, +2 a dial of 4, and +3 a dial of 8.")
	breaksAnswerRefusal = engine.Refuse(rule.SE52, "Your dial and spice strength must add up to the answer that you gave to Prescience.")
)

func checkSpiceStrength(g *engine.Game, m *engine.Move) *engine.Refusal {
	side, plan := g.Battle.Side(m.By), m.Plan()
	level := getSpiceStrength(g, m.By, m.Dial, m.SpiceStrength)
	switch {
	case !hasSpiceStrength(g):
		return nil
	case m.SpiceStrength != 0 && HasBattleEdge(g, m.By):
		return battleEdgeRefusal
	case level > FindHighestSpiceStrength(m.Dial):
		return dialTooLowRefusal
	case side.AnsweredElements.HasDial && m.Dial+state.ToHalfPoints(level) != side.PrescienceAnswers.Dial:
		return breaksAnswerRefusal
	case level == 0 || !findCoveringCards(g, m.By, &plan).IsEmpty(): // SE-84
		return nil
	}
	return engine.CheckBudget(g.Player(m.By).Spice, GetSpiceStrengthPrice(g, m.By, level), rule.SE42)
}

func previewSpiceStrength(g *engine.Game, q battle.PlanPreviewQuery) battle.PlanPreviewQuery {
	m := q.Move
	price := GetSpiceStrengthPrice(g, m.By, m.SpiceStrength)
	q.Preview.Cost += price
	if freeLevel := getSpiceStrength(g, m.By, m.Dial, 0); freeLevel > 0 {
		q.Preview.AddResult(rule.SE70, "Battle Edge adds {amount} to your total, for no spice.", engine.EventParams{Amount: freeLevel})
	}
	if nextLevel := FindHighestSpiceStrength(m.Dial) + 1; HasBattleEdge(g, m.By) && nextLevel <= MaxSpiceStrength {
		q.Preview.AddResult(rule.SE70, "With a dial of {dial}, Battle Edge would add {amount}.",
			engine.EventParams{Dial: state.ToHalfPoints(levelThresholds[nextLevel]), Amount: nextLevel})
	}
	if price > g.Player(m.By).Spice {
		q.Preview.AddWarning(rule.SE84, "That is more spice than you have: you will pay with a Solaris, or a card that counts as one.", engine.EventParams{})
	}
	return q
}
