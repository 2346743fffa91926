package battle

import (
	"strconv"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerPlans(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"plans": MakePlans{}, "reveal": RevealPlans{}, "revealed": PlansRevealed{}, "last-word": LastPlanChange{}})
	r.BeforeStep("last-word", func(g *engine.Game, _ PlansRevealed) {
		for _, side := range Sides(g) {
			g.QueueSteps(LastPlanChange{Faction: side.Faction})
		}
	})
	r.RegisterAction[MakePlans](planAction)
	r.BeforeStep("leaderless", func(g *engine.Game, _ Prepare) { announceLeaderless(g) })
	r.OnPrompt[MakePlans](announceLeaderless)
	r.DuringPhase(catalog.Battle).ModifyQuery("battle-plan", reservePlan)
}

// MakePlans waits for both sealed plans (BATTLE-6).
type MakePlans struct {
	InBattle
	FirstToSeal catalog.Faction `json:"first"` // if set, must seal its plan before the opponent
}

// InputRequest asks both combatants at once, unless one must go first.
func (s MakePlans) InputRequest(g *engine.Game) engine.InputRequest {
	factions := g.Battle.Combatants()
	if s.FirstToSeal != 0 && !g.Battle.Side(s.FirstToSeal).IsPlanSealed {
		factions = s.FirstToSeal.Set()
	}
	return engine.InputRequest{Kind: engine.Required, Seats: factions, FreeMoment: true}
}

func (MakePlans) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BATTLE6, Text: "Plan the battle for {territory}", Territory: g.Battle.Territory}
}

var planAction = engine.Action{
	Verb: verb.Plan, Label: "Seal your plan", Rule: rule.BATTLE6,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, leaderChoices).Optional().WithLabel("Leader").WithSuggestion(engine.SuggestFirstNonZero).
			WithRefusal(rule.BATTLE4, "That is not one of your living leaders, or a Cheap Hero that you hold.").WithCheck(checkLeader),
		engine.OneOfParam(engine.ArgWeapon, handChoices).Optional().WithLabel("Weapon").WithRefusal(rule.BATTLE6, "You do not hold that card.").WithCheck(checkWeapon),
		engine.OneOfParam(engine.ArgDefense, handChoices).Optional().WithLabel("Defense").WithRefusal(rule.BATTLE6, "You do not hold that card.").WithCheck(checkDefense),
		dialParam.WithCheck(checkDial),
		engine.NumberParam(engine.ArgSpice, func(g *engine.Game, m *engine.Move) (int, int) {
			army := ArmyOf(g, m.By)
			return 0, min(army.MaxSupport(), availableSupport(g, &army))
		}).WithCondition(func(g *engine.Game, _ *engine.Move) bool { return g.UsesAdvancedPart(catalog.SpiceSupportPart) }).WithLabel("Spice in support").
			WithRefusal(rule.BATTLE10, "You cannot pay that much support, or have too few forces that need it.").WithCheck(checkSupport),
		engine.AllyShareParam(func(_ *engine.Game, m *engine.Move) int { return m.Spice }),
	},
	Preview: previewPlan,
	Execute: sealPlan,
}

func previewPlan(g *engine.Game, m *engine.Move) engine.Preview {
	sum, army := StrengthTermsOf(g, m.By, completePlan(g, m)), ArmyOf(g, m.By)
	p := engine.Preview{Cost: supportCost(g, m.By, m.Spice) + m.BankerSpice, TotalStrength: sum.Total()}
	cheapest := findCheapestSet(army.ForceSets(m.Dial, m.Spice))
	params := engine.EventParams{By: army.Owner, Troops: cheapest}
	switch {
	case cheapest.Count() == 0:
		p.AddResult(rule.BATTLE22, "With nothing dialed, a win costs no forces; a defeat costs them all.", params)
	case cheapest == army.Troops:
		p.AddWarning(rule.BATTLE22, "This dial takes every force, so even a win costs {troops}.", params)
	default:
		p.AddResult(rule.BATTLE22, "A win costs the {troops} dialed; a defeat costs them all.", params)
	}
	if army.FreeSupport > m.Spice && m.Dial > 0 {
		p.AddResult(rule.BATTLE10, "Here the bank pays for up to {amount} spice of support.", engine.EventParams{Amount: army.FreeSupport})
	}
	return g.EvaluateQuery(PlanPreviewQuery{m, p}).Preview
}

// PlanPreviewQuery lets rules add costs and remarks to the preview of the plan in Move.
type PlanPreviewQuery struct {
	Move    *engine.Move
	Preview engine.Preview
}

func (PlanPreviewQuery) QueryID() query.ID { return query.PlanPreview }

// CompletedPlanQuery lets rules add to Plan the elements that Faction gets without choosing them.
type CompletedPlanQuery struct {
	Faction catalog.Faction
	Plan    state.Plan
}

func (CompletedPlanQuery) QueryID() query.ID { return query.CompletedPlan }

func completePlan(g *engine.Game, m *engine.Move) state.Plan {
	return g.EvaluateQuery(CompletedPlanQuery{m.By, m.Plan()}).Plan
}

var dialParam = engine.NumberParam(engine.ArgDial, func(g *engine.Game, m *engine.Move) (state.HalfPoints, state.HalfPoints) {
	army := ArmyOf(g, m.By)
	return 0, army.MaxDial()
}).WithLabel("Dial").WithRefusal(rule.BATTLE7, dialTooHighText)

const dialTooHighText = "Your forces in the territory are not worth that much."

// unpledgedSpice returns the spice of f that is not pledged to its ally. Unlike Game.SpendableSpice, it includes reserved
// spice, because that spice is reserved for the plan.
func unpledgedSpice(g *engine.Game, f catalog.Faction) int {
	return g.Player(f).Spice - g.Player(f).Pledge
}

func availableSupport(g *engine.Game, army *ArmyQuery) int {
	return unpledgedSpice(g, army.Combatant) + g.AvailablePledge(army.Combatant) + army.FreeSupport
}

// SpiceAfterSupport returns the mover's own spice that remains after paying the support of the plan in m.
func SpiceAfterSupport(g *engine.Game, m *engine.Move) int {
	return unpledgedSpice(g, m.By) - max(0, supportCost(g, m.By, m.Spice)-g.AvailablePledge(m.By))
}

// supportCost returns the part of support that f must pay, after the bank's share.
func supportCost(g *engine.Game, f catalog.Faction, support int) int {
	if support == 0 {
		return 0
	}
	return max(0, support-ArmyOf(g, f).FreeSupport)
}

var (
	noSuchDialRefusal       = engine.Refuse(rule.BATTLE10, "No set of your forces adds up to exactly that dial.")
	unaffordableDialRefusal = engine.Refuse(rule.BATTLE10, "That dial needs more spice in support than you have.")
	wrongSupportRefusal     = engine.Refuse(rule.BATTLE10, "No set of your forces makes that dial with exactly that much support.")
)

func checkDial(g *engine.Game, m *engine.Move) *engine.Refusal {
	side, army := g.Battle.Side(m.By), ArmyOf(g, m.By)
	shortfall := side.PrescienceAnswers.Dial - m.Dial
	if side.AnsweredElements.HasDial && (shortfall < 0 || shortfall > state.ToHalfPoints(int(army.MaxSpiceStrength))) {
		return breaksAnswerRefusal
	}
	switch minSupport, ok := army.MinSupport(m.Dial); {
	case !ok:
		return noSuchDialRefusal
	case minSupport > availableSupport(g, &army):
		return unaffordableDialRefusal
	}
	return nil
}

func checkSupport(g *engine.Game, m *engine.Move) *engine.Refusal {
	if army := ArmyOf(g, m.By); !army.CanDial(m.Dial, m.Spice) {
		return wrongSupportRefusal
	}
	return nil
}

// buildPlan returns the plan in m, with AllySpice set to the share that the ally must pay.
func buildPlan(g *engine.Game, m *engine.Move) state.Plan {
	p, price := completePlan(g, m), supportCost(g, m.By, m.Spice)
	p.AllySpice = min(price, max(m.AllySpice, price+m.BankerSpice-unpledgedSpice(g, m.By)))
	return p
}

func sealPlan(g *engine.Game, m *engine.Move) {
	side, sealed := g.Battle.Side(m.By), buildPlan(g, m)
	side.Plan, side.IsPlanSealed = sealed, true
	g.EmitEvent(event.PlanSealed, rule.SECRET13, "{by} have sealed their plan", engine.EventParams{By: m.By})
	if side.PlanSeenBy != 0 {
		g.RecordCardsSeen(m.By, sealed.Cards(), side.PlanSeenBy)
		emitPlanEvent(g, side, side.PlanSeenBy, event.PlanSeen, rule.SECRET16)
	}
}

func emitPlanEvent(g *engine.Game, side *state.BattleSide, audience catalog.Factions, kind event.Kind, ruleID rule.ID) {
	if g.EventsDisabled {
		return
	}
	p, text := side.Plan, "{by} dial {dial}"
	if p.Spice > 0 {
		text += ", with {amount} spice in support"
	}
	if p.SpiceStrength > 0 {
		text += ", with spice strength +" + strconv.Itoa(p.SpiceStrength)
	}
	if p.Leader != 0 {
		text += ", led by {leader}"
	}
	if p.KwisatzHaderach {
		text += " with the Kwisatz Haderach (+2)"
	}
	slots := catalog.CardsOf(p.Weapon, p.Defense)
	if !slots.IsEmpty() {
		text += ", playing {cards}"
	}
	g.AppendEvent(engine.Event{
		Kind: kind, Rule: ruleID, Text: text, Audience: audience, Payload: p,
		By: side.Faction, Dial: p.Dial, Amount: p.Spice, Leader: p.Leader, Cards: slots,
	})
}

// reservePlan reserves the cards and spice that a sealed plan or a Prescience answer needs (CARD-3, ALLY-11).
func reservePlan(g *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	battle := &g.Battle
	if battle.Territory == 0 || g.AlliedCombatant(reserved.Faction) == 0 {
		return reserved
	}
	side := battle.Side(g.AlliedCombatant(reserved.Faction))
	unpaid := battle.Outcome == ""
	switch {
	case side.Faction != reserved.Faction:
		if unpaid {
			reserved.Pledge += side.Plan.AllySpice
		}
		return reserved
	case battle.ArePlansRevealed:
		reserved.Cards = reserved.Cards.Plus(side.UnresolvedCards)
	case side.IsPlanSealed:
		reserved.Cards = reserved.Cards.Plus(side.Plan.Cards())
	default:
		reserved.Cards = reserved.Cards.Plus(side.PrescienceAnswers.Cards())
	}
	if side.IsPlanSealed && unpaid {
		reserved.Spice += supportCost(g, reserved.Faction, side.Plan.Spice) - side.Plan.AllySpice + side.Plan.BankerSpice
	} else if !side.IsPlanSealed && side.AnsweredElements.HasDial {
		army := ArmyOf(g, reserved.Faction)
		minSupport, _ := army.MinSupport(side.PrescienceAnswers.Dial)
		reserved.Spice += max(0, minSupport-army.FreeSupport)
	}
	return reserved
}

// Run queues the reactions to the sealed plans.
func (MakePlans) Run(g *engine.Game) { g.QueueSteps(PlansSealed{}) }

// RevealPlans reveals both plans (BATTLE-11).
type RevealPlans struct{ InBattle }

// Run makes both plans and their cards public.
func (RevealPlans) Run(g *engine.Game) {
	g.Battle.ArePlansRevealed = true
	g.StormDialers = g.Battle.Combatants()
	for _, side := range Sides(g) {
		p := &side.Plan
		side.HarmDealt = p.Weapon.HarmDealt()
		side.HarmBlocked = p.Defense.HarmBlocked()
		side.UnresolvedCards = p.Cards()
		g.RecordCardsSeen(side.Faction, side.UnresolvedCards, state.Everyone)
		g.PublicKnowledge.SecretlyCapturedLeaders = g.PublicKnowledge.SecretlyCapturedLeaders.Without(p.Leader)
		emitPlanEvent(g, side, 0, event.PlanRevealed, rule.BATTLE11)
	}
}

// PlansRevealed is step 5 of a battle, after the plans are public.
type PlansRevealed struct{ InBattle }
