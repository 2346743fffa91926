package card

import (
	"cmp"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	stoneBurnerKillsFlag = engine.Counter{Name: counter.StoneBurnerKills, Scope: engine.ScopeBattle}
	singleUseCards       = catalog.CardsOf(catalog.MirrorWeapon, catalog.StoneBurner, catalog.PortableSnooper)
)

func registerRicheseBattleCards(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"stone-burner": chooseStoneBurnerEffect{}})
	r.BeforeStep("mirror-weapon", applyMirrorWeapon)
	r.BeforeStep("stone-burner", func(g *engine.Game, _ battle.PlansRevealed) {
		// A copy chooses before the original (RCARD-13).
		for _, weapon := range [...]catalog.Card{catalog.MirrorWeapon, catalog.StoneBurner} {
			for _, side := range battle.Sides(g) {
				if side.Plan.Weapon == weapon && isStoneBurnerPlayed(g) {
					g.QueueSteps(chooseStoneBurnerEffect{By: side.Faction})
				}
			}
		}
	})
	r.RegisterAction[chooseStoneBurnerEffect](stoneBurnerAction)
	r.BeforeStep("stone-burner", func(g *engine.Game, _ battle.Resolve) {
		if battleState := &g.Battle; battleState.Outcome == state.OutcomeStrength && g.HasCounter(stoneBurnerKillsFlag, 0) {
			battleState.Sides[0].LeaderKilled, battleState.Sides[1].LeaderKilled = true, true
		}
	})
	r.ModifyQuery("stone-burner", compareUndialedForces)
	r.BeforeStep("stone-burner", filterWinningLosses)
	r.RegisterReaction[battle.LastPlanChange](portableSnooperAction)
	r.ModifyQuery("single-use", func(_ *engine.Game, q battle.MandatoryDiscardsQuery) battle.MandatoryDiscardsQuery {
		if !q.ByTraitor {
			q.Cards = q.Cards.Or(singleUseCards)
		}
		return q
	})
}

func applyMirrorWeapon(g *engine.Game, _ battle.PlansRevealed) {
	for _, side := range battle.Sides(g) {
		if original := g.Battle.OpposingSide(side.Faction).Plan.Weapon; side.Plan.Weapon == catalog.MirrorWeapon && original.HarmDealt() != 0 {
			side.HarmDealt = original.HarmDealt()
			g.EmitEvent(event.Mirrored, rule.RCARD12, "The Mirror Weapon of {by} copies {card}", engine.EventParams{By: side.Faction, Card: original})
		}
	}
}

// chooseStoneBurnerEffect makes By choose whether its Stone Burner kills both leaders (RCARD-31).
type chooseStoneBurnerEffect struct {
	battle.InBattle
	By catalog.Faction `json:"by" game:"required"`
}

func (s chooseStoneBurnerEffect) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set()}
}

func (chooseStoneBurnerEffect) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RCARD31, Text: "Does your Stone Burner kill both leaders, or spare them?"}
}

var stoneBurnerAction = engine.Action{
	Verb: verb.Activate, Selector: engine.ActionSelector{Card: catalog.StoneBurner}, Label: "Set the Stone Burner", Rule: rule.RCARD31,
	Params: []engine.Param{engine.WordParam(engine.ArgOption, "spare", "kill").WithLabel("The leaders")},
	Execute: func(g *engine.Game, m *engine.Move) {
		if m.Option == "kill" {
			g.SetFlag(stoneBurnerKillsFlag, 0)
		}
		g.EmitEvent(event.StoneBurner, rule.RCARD31, "{by} set the Stone Burner to {word} both leaders", engine.EventParams{By: m.By, Word: m.Option})
	},
}

func isStoneBurnerPlayed(g *engine.Game) bool {
	return g.Battle.Sides[0].Plan.Weapon == catalog.StoneBurner || g.Battle.Sides[1].Plan.Weapon == catalog.StoneBurner
}

// compareUndialedForces replaces each side's total with its number of undialed forces if a Stone Burner is played (RCARD-32).
func compareUndialedForces(g *engine.Game, q battle.ComparedTotalsQuery) battle.ComparedTotalsQuery {
	if isStoneBurnerPlayed(g) {
		for i, sum := range q.Totals {
			undialed := battle.UndialedCount(g, sum.Faction) + g.CounterValue(withdrawnForcesCounter, sum.Faction)
			q.Totals[i].Terms = []battle.Term{{Label: "Undialed forces", Rule: rule.RCARD32, Value: state.ToHalfPoints(undialed)}}
		}
	}
	return q
}

// filterWinningLosses leaves the winner only the losses with which it would still have won (RCARD-33).
func filterWinningLosses(g *engine.Game, losses battle.ChooseLosses) {
	if !isStoneBurnerPlayed(g) || len(losses.Sets) < 2 {
		return
	}
	battleState := &g.Battle
	margin := int(battleState.Side(battleState.Winner).TotalStrength-battleState.OpposingSide(battleState.Winner).TotalStrength) / 2
	if battle.TieWinner(g).Winner != battleState.Winner {
		margin--
	}
	minLosses := slices.MinFunc(losses.Sets, func(a, b state.Troops) int { return a.Count() - b.Count() }).Count()
	g.AmendStep(func(s *battle.ChooseLosses) {
		s.Sets = slices.DeleteFunc(slices.Clone(s.Sets), func(losses state.Troops) bool { return losses.Count() > minLosses+margin })
	})
}

var portableSnooperAction = engine.NewCardAction(catalog.PortableSnooper, engine.Action{
	Label: "Portable Snooper: add it to your plan", Rule: rule.RCARD23, KeepsDecisionOpen: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		speaker := battle.LastPlanChanger(g)
		f := speaker.First()
		plan := &g.Battle.Side(f).Plan
		isPlanFull := plan.Defense.HarmBlocked() != 0 || plan.Weapon != 0 && plan.Defense != 0
		if plan.Leader == 0 || isPlanFull || battle.IsForbiddenByVoice(g, f, catalog.PortableSnooper, battle.DefenseSlot) {
			return 0
		}
		return speaker
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		side := g.Battle.Side(m.By)
		plan := &side.Plan
		plan.Weapon = cmp.Or(plan.Weapon, plan.Defense)
		plan.Defense = m.Card
		side.HarmBlocked = m.Card.HarmBlocked()
		side.UnresolvedCards = side.UnresolvedCards.With(m.Card)
		g.RecordCardsSeen(m.By, side.UnresolvedCards, state.Everyone)
		g.EmitEvent(event.Played, rule.RCARD23, "{by} add {card} to their plan", engine.EventParams{By: m.By, Card: m.Card})
	},
})

// battlePreparationFlag is set from the end of a battle's first step until both combatants are ready (RCARD-24).
var battlePreparationFlag = engine.Counter{Name: counter.Preparing, Scope: engine.ScopeBattle}

func registerBattlePreparation(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"readiness": endBattlePreparation{}, "poisoned": reviewPrescienceAnswers{}})
	r.BeforeStep("preparation-opens", func(g *engine.Game, _ battle.Prepare) { g.SetFlag(battlePreparationFlag, 0) })
	r.BeforeStep("preparation-closes", func(g *engine.Game, _ battle.Prepare) { queuePreparationEnd(g) })
	r.BeforeStep("preparation-closes", func(g *engine.Game, s battle.AnswerPrescience) {
		if s.Element == battle.LeaderElement {
			queuePreparationEnd(g)
		}
	})
	r.RegisterAction[endBattlePreparation](newResidualPoisonAction(getCombatants), newSaphoAggressorAction(getCombatants))
	r.RegisterAction[engine.AnyTime](newResidualPoisonAction(findPreparingCombatants), newSaphoAggressorAction(findPreparingCombatants))
}

func getCombatants(g *engine.Game) catalog.Factions { return g.Battle.Combatants() }

// findPreparingCombatants returns the combatants while they may interrupt the Voice and Prescience with a card.
func findPreparingCombatants(g *engine.Game) catalog.Factions {
	step, _, _ := g.CurrentDecision()
	if _, isClosing := step.(endBattlePreparation); isClosing || !g.HasCounter(battlePreparationFlag, 0) {
		return 0
	}
	return getCombatants(g)
}

func queuePreparationEnd(g *engine.Game) {
	if g.HasCounter(battlePreparationFlag, 0) {
		g.QueueSteps(endBattlePreparation{})
	}
}

// endBattlePreparation waits for each combatant that could hold Residual Poison or Juice of Sapho (RCARD-24).
type endBattlePreparation struct{ battle.InBattle }

func (endBattlePreparation) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional}
}

func (endBattlePreparation) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RCARD24, Text: "Play a card before the plans for {territory} are made?", Territory: g.Battle.Territory}
}

func (endBattlePreparation) Run(g *engine.Game) { g.SetCounter(battlePreparationFlag, 0, 0) }

func newResidualPoisonAction(eligible func(*engine.Game) catalog.Factions) engine.Action {
	victims := func(g *engine.Game, by catalog.Faction) catalog.Leaders {
		return g.AvailableLeaders(g.Battle.OpposingSide(by).Faction, g.Battle.Territory)
	}
	return engine.NewCardAction(catalog.ResidualPoison, engine.Action{
		Label: "Residual Poison: kill an opposing leader", Rule: rule.RCARD25, EligibleSeats: eligible, KeepsDecisionOpen: true,
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(!victims(g, m.By).IsEmpty(), rule.RCARD25, "Your opponent has no leader that could fight in this battle.")
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.EmitEvent(event.Played, rule.RCARD25, "{by} play {card}", engine.EventParams{By: m.By, Card: m.Card})
			g.KillLeader(g.PickRandom(engine.DrawKind{Name: engine.LeaderDraw}, victims(g, m.By).List()), rule.RCARD25)
			g.ReopenDecision[endBattlePreparation](g.Seated)
			g.QueueSteps(discardPlayedCard(m), reviewPrescienceAnswers{Faction: g.Battle.OpposingSide(m.By).Faction})
		},
	})
}

// reviewPrescienceAnswers makes Faction answer Prescience again if Residual Poison has made its answer impossible (RCARD-26).
type reviewPrescienceAnswers struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

func (s reviewPrescienceAnswers) Run(g *engine.Game) { battle.ReviewAnswers(g, s.Faction) }
