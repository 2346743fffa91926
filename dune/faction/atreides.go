package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// The Atreides abilities that a Karama can cancel.
var (
	seeLotAbility = &engine.Ability{
		Owner: catalog.Atreides, Name: "see-lot", Rule: rule.ATR1, PromptTemplate: "{by} are about to see the card for sale", Recurring: true,
	}
	SeeSpiceCardAbility = &engine.Ability{Owner: catalog.Atreides, Name: "see-spice-card", Rule: rule.ATR2, PromptTemplate: "{by} are about to see the next Spice card"}
	PrescienceAbility   = &engine.Ability{Owner: catalog.Atreides, Name: "prescience", Rule: rule.ATR3, PromptTemplate: "{by} ask for the {word} of {target}"}
	kwisatzAbility      = &engine.Ability{
		Owner: catalog.Atreides, Name: "kwisatz-haderach", Rule: rule.ATR11, PromptTemplate: "{by} may bring the Kwisatz Haderach", CancelScope: engine.ScopeBattle,
	}
)

// RegisterAtreides registers the look at the card for sale and at the Spice deck, Prescience and the Kwisatz Haderach.
func RegisterAtreides(r engine.Registrar) {
	// Registered for every game, because a Nexus card also grants Prescience.
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"prescience": UsePrescience{}})
	r.RegisterAction[UsePrescience](prescienceAction)

	r = r.IfFactionSeated(catalog.Atreides)
	r.RegisterAbilities(seeLotAbility, SeeSpiceCardAbility, PrescienceAbility)
	r.RegisterSteps(engine.StepsByName{"see-lot": ShowLot{}, "see-spice-card": showSpiceCard{}})
	r.BeforeStep("see-lot", func(g *engine.Game, _ phase.StartAuction) {
		if !g.Auction.IsFaceUp() {
			g.QueueSteps(seeLotAbility.NewUse(ShowLot{catalog.Atreides}, engine.EventParams{}))
		}
	})
	r.BeforeStep("see-spice-card", func(g *engine.Game, _ phase.Movement) {
		if g.SpiceDeck.Len() > 0 && g.IsAbilityUsable(SeeSpiceCardAbility) {
			g.QueueSteps(SeeSpiceCardAbility.NewUse(showSpiceCard{}, engine.EventParams{}))
		}
	})
	r.BeforeStep("prescience", func(g *engine.Game, _ battle.Prepare) {
		if g.AlliedCombatant(catalog.Atreides) != 0 && !g.IsDisabled(PrescienceAbility) {
			g.QueueSteps(UsePrescience{By: catalog.Atreides, IsFactionAbility: true})
		}
	})
	registerKwisatzHaderach(r.WithAdvancedPart(catalog.KwisatzHaderachPart))
	registerAtreidesKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart))
}

// ShowLot shows a faction the card for sale.
type ShowLot struct {
	To catalog.Faction `json:"to"`
}

func (s ShowLot) Run(g *engine.Game) {
	g.Auction.SeenBy |= s.To.Set()
	g.EmitPrivateEvent(s.To.Set(), event.LotSeen, rule.ATR1, "The card for sale is {card}", engine.EventParams{Card: g.Auction.Card})
}

// showSpiceCard shows the Atreides the top card of the Spice deck (ATR-2).
type showSpiceCard struct{}

func (showSpiceCard) Run(g *engine.Game) {
	g.PublicKnowledge.SpiceCardSeenBy |= catalog.Atreides.Set()
	g.EmitPrivateEvent(catalog.Atreides.Set(), event.SpiceCardSeen, rule.ATR2, "The next Spice card is {word}",
		engine.EventParams{Word: g.SpiceDeck.Top().String()})
}

// UsePrescience lets By ask for one element of the opposing battle plan (ATR-3, ATR-5).
type UsePrescience struct {
	battle.InBattle
	By               catalog.Faction `json:"by" game:"required"`
	IsFactionAbility bool            `json:"power"` // true for the faction ability, which a Karama can cancel; false for a Nexus card
}

func (s UsePrescience) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: s.By.Set()}
}

func (s UsePrescience) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.ATR3, Text: "Make {target} tell you one part of their plan?", Target: findOpponent(g, s.By)}
}

var prescienceAction = engine.Action{
	Verb: verb.Prescience, Label: "Use Prescience", Rule: rule.ATR3,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgOption, func(g *engine.Game, m *engine.Move) engine.Choices[string] {
			return battle.AskableElements(g, findOpponent(g, m.By))
		}).
			WithWords(battle.PlanElementNames()...).WithLabel("Ask for").WithRefusal(rule.ATR3, "That element of the plan cannot be asked for."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		params := engine.EventParams{By: m.By, Target: findOpponent(g, m.By), Word: m.Option}
		g.EmitEvent(event.Prescience, rule.ATR3, PrescienceAbility.PromptTemplate, params)
		var answerStep engine.Step = battle.AnswerPrescience{Target: params.Target, Element: m.Option, Viewers: m.By.Set().With(g.AlliedCombatant(m.By))}
		if g.MustPending[UsePrescience]().IsFactionAbility {
			answerStep = PrescienceAbility.NewUse(answerStep, params)
		}
		g.QueueSteps(answerStep)
	},
}

// KwisatzLossThreshold is the number of forces lost in battle that makes the Kwisatz Haderach available (ATR-6).
const KwisatzLossThreshold = 7

func registerKwisatzHaderach(r engine.Registrar) {
	r.RegisterAbilities(kwisatzAbility)
	r.OnNotice("battle-losses", func(g *engine.Game, notice engine.ForcesKilledNotice) {
		if player := g.Player(catalog.Atreides); notice.Faction == player.Faction && engine.IsBattleLoss(notice.Cause) && player.BattleLosses < KwisatzLossThreshold {
			player.BattleLosses = min(KwisatzLossThreshold, player.BattleLosses+notice.Troops.Count())
			if player.BattleLosses == KwisatzLossThreshold {
				g.EmitEvent(event.Awakened, rule.ATR6, "The Kwisatz Haderach awakens", engine.EventParams{By: player.Faction})
			}
		}
	})
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"withdraw-kwisatz": withdrawKwisatz{}})
	r.BeforeStep("kwisatz-haderach", func(g *engine.Game, _ battle.Prepare) { openKwisatzWindow(g) })
	r.BeforeStep("kwisatz-haderach", func(g *engine.Game, _ battle.PlansSealed) { openKwisatzWindow(g) })
	r.AddActionParam[battle.MakePlans](verb.Plan, engine.ArgWeapon, kwisatzParam)
	r.ModifyQuery("kwisatz-haderach", func(_ *engine.Game, q battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		if q.Plan.KwisatzHaderach {
			return q.WithTerm(battle.Term{Label: "Kwisatz Haderach", Rule: rule.ATR8, Value: state.ToHalfPoints(2), OfLeader: true})
		}
		return q
	})
	r.ModifyQuery("kwisatz-shields", func(g *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		if g.Battle.Side(q.Against).Plan.KwisatzHaderach {
			q.Callers = 0
		}
		return q
	})
	r.BeforeStep("kwisatz-fate", resolveKwisatz)
}

// openKwisatzWindow opens the Karama window whenever the Kwisatz Haderach could be in the plan,
// so that it does not reveal whether it is (ATR-11).
func openKwisatzWindow(g *engine.Game) {
	if g.Battle.Combatants().Has(catalog.Atreides) && checkKwisatzAvailable(g) == nil {
		g.QueueSteps(kwisatzAbility.NewUse(nil, engine.EventParams{}).WithCancelStep(withdrawKwisatz{}))
	}
}

// withdrawKwisatz removes a cancelled Kwisatz Haderach from the plan, if it is in one.
type withdrawKwisatz struct{ battle.InBattle }

func (withdrawKwisatz) Run(g *engine.Game) {
	g.Battle.Side(catalog.Atreides).Plan.KwisatzHaderach = false
}

var (
	kwisatzInactiveRefusal    = engine.Refuse(rule.ATR6, "The Kwisatz Haderach awakens only once you have lost 7 forces in battle.")
	kwisatzUnavailableRefusal = engine.Refuse(rule.ATR7, "The Kwisatz Haderach is dead, or has fought in another territory this turn.")
	kwisatzCancelledRefusal   = engine.Refuse(rule.ATR11, "A Karama keeps the Kwisatz Haderach out of this battle.")
)

// checkKwisatzAvailable returns nil if the Kwisatz Haderach may be in the plan for the current battle.
func checkKwisatzAvailable(g *engine.Game) *engine.Refusal {
	switch foughtIn := g.LeaderBattleTerritories[catalog.KwisatzHaderach]; {
	case g.Player(catalog.Atreides).BattleLosses < KwisatzLossThreshold:
		return kwisatzInactiveRefusal
	case g.DeadLeaderSet.Has(catalog.KwisatzHaderach), foughtIn != 0 && foughtIn != g.Battle.Territory:
		return kwisatzUnavailableRefusal
	case g.IsCancelled(kwisatzAbility):
		return kwisatzCancelledRefusal
	}
	return nil
}

var kwisatzParam = engine.FlagParam(engine.ArgKwisatzHaderach).WithLabel("Bring the Kwisatz Haderach").
	WithCondition(func(g *engine.Game, m *engine.Move) bool {
		return m.By == catalog.Atreides && (m.KwisatzHaderach || g.Player(m.By).BattleLosses >= KwisatzLossThreshold)
	}).
	WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		switch {
		case !m.KwisatzHaderach:
			return nil
		case m.Leader == 0:
			return engine.Refuse(rule.ATR7, "The Kwisatz Haderach cannot fight alone.")
		}
		return checkKwisatzAvailable(g)
	})

// resolveKwisatz kills the Kwisatz Haderach in an explosion (ATR-9), or records the territory where it fought (ATR-7).
func resolveKwisatz(g *engine.Game, _ battle.Resolve) {
	battleState := &g.Battle
	switch {
	case !battleState.Combatants().Has(catalog.Atreides) || !battleState.Side(catalog.Atreides).Plan.KwisatzHaderach:
	case battleState.Outcome == state.OutcomeExplosion:
		g.KillLeader(catalog.KwisatzHaderach, rule.ATR9)
	case !battle.WonByTraitor(g, catalog.Atreides):
		g.LeaderBattleTerritories[catalog.KwisatzHaderach] = battleState.Territory
	}
}

func registerAtreidesKarama(r engine.Registrar) {
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"plan-sight": atreidesKaramaWindow{}, "see-plan": showBattlePlan{}})
	r.BeforeStep("plan-sight", func(g *engine.Game, _ battle.Prepare) { g.QueueSteps(atreidesKaramaWindow{}) })
	r.RegisterReaction[atreidesKaramaWindow](engine.NewSpecialKaramaAction(catalog.Atreides, engine.Action{
		Label: "Special Karama: see a whole plan", Rule: rule.ATR12,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, m *engine.Move) catalog.Factions { return g.Battle.Combatants().Without(m.By) }).
				WithLabel("Whose").WithRefusal(rule.ATR12, "Name a combatant other than yourself."),
		},
	}, func(_ *engine.Game, m *engine.Move) engine.Step { return showBattlePlan{Target: m.Target} }))
}

// atreidesKaramaWindow is the window for the special Karama, before the plans are made (ATR-12).
type atreidesKaramaWindow struct{ battle.InBattle }

func (atreidesKaramaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (atreidesKaramaWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.ATR12, Text: "The plans are about to be made"}
}

// showBattlePlan makes Target seal its plan first, and lets the Atreides see that plan.
type showBattlePlan struct {
	battle.InBattle
	Target catalog.Faction `json:"target"`
}

func (s showBattlePlan) Run(g *engine.Game) {
	g.Battle.Side(s.Target).PlanSeenBy |= catalog.Atreides.Set()
	g.AmendStep(func(plans *battle.MakePlans) { plans.FirstToSeal = s.Target })
	g.EmitEvent(event.PlanSight, rule.ATR12, "{target} must seal first, and {by} will see the plan",
		engine.EventParams{By: catalog.Atreides, Target: s.Target})
}
