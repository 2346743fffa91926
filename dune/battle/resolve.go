package battle

import (
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerResolution(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"resolve": Resolve{}})
	r.BeforeStep("weapons", resolveWeapons)
	r.BeforeStep("result", decideWinner)
	r.BeforeStep("deaths", killLeadersAndPayBounty)
	r.BeforeStep("support", paySupport)
	r.BeforeStep("defeat", destroyLosingForces)
	r.BeforeStep("support-arrives", func(g *engine.Game, s Aftermath) {
		for _, payment := range s.Support {
			g.QueueSteps(payment)
		}
	})
}

// Resolve is step 7 of a battle. Its hooks run in the order of SKILL-51.
type Resolve struct{ InBattle }

// ValidateFields checks that the plans can be paid for.
func (s Resolve) ValidateFields(g *engine.Game) error {
	if err := s.InBattle.ValidateFields(g); err != nil || g.Battle.Outcome != "" {
		return err
	}
	for _, side := range Sides(g) {
		plan, ally := &side.Plan, g.Ally(side.Faction)
		own := supportCost(g, side.Faction, plan.Spice) - plan.AllySpice
		if own < 0 || own+plan.BankerSpice > g.Player(side.Faction).Spice || plan.AllySpice > 0 && (ally == 0 || plan.AllySpice > g.Player(ally).Spice) {
			return fmt.Errorf("%s cannot pay for their plan", side.Faction)
		}
	}
	return nil
}

// resolveWeapons sets the battle's Outcome and which leaders are killed (BATTLE-14, BATTLE-16, BATTLE-17).
func resolveWeapons(g *engine.Game, _ Resolve) {
	battle := &g.Battle
	first, second := &battle.Sides[0], &battle.Sides[1]
	switch {
	case first.TraitorCaller != 0 && second.TraitorCaller != 0:
		battle.Outcome = state.OutcomeTwoTraitors
		first.LeaderKilled, second.LeaderKilled = true, true
	case first.TraitorCaller != 0 || second.TraitorCaller != 0:
		battle.Outcome = state.OutcomeTraitor
		first.LeaderKilled, second.LeaderKilled = second.TraitorCaller != 0, first.TraitorCaller != 0
	case (first.HarmDealt|second.HarmDealt)&catalog.LasgunHarm != 0 && (first.HarmBlocked|second.HarmBlocked)&catalog.ArtilleryHarm != 0:
		battle.Outcome = state.OutcomeExplosion
		first.LeaderKilled, second.LeaderKilled = true, true
	default:
		battle.Outcome = state.OutcomeStrength
		first.LeaderKilled = KillsLeader(second.HarmDealt, first)
		second.LeaderKilled = KillsLeader(first.HarmDealt, second)
	}
}

// KillsLeader reports whether the defense of side fails to block harm.
func KillsLeader(harm catalog.Harm, side *state.BattleSide) bool {
	return harm&^(side.HarmBlocked|catalog.SpecialHarm) != 0
}

// TieBreakQuery computes who wins on equal totals, and by which rule.
type TieBreakQuery struct {
	Winner catalog.Faction
	Rule   rule.ID
}

func (TieBreakQuery) QueryID() query.ID { return query.TieBreak }

// TieWinner returns who would win the current battle on equal totals.
func TieWinner(g *engine.Game) TieBreakQuery {
	return g.EvaluateQuery(TieBreakQuery{g.Battle.TieWinner, rule.BATTLE18})
}

// ComparedTotalsQuery computes the totals that the two sides compare, the aggressor's first.
type ComparedTotalsQuery struct{ Totals []StrengthTermsQuery }

func (ComparedTotalsQuery) QueryID() query.ID { return query.ComparedTotals }

func decideWinner(g *engine.Game, _ Resolve) {
	battle := &g.Battle
	first, second := &battle.Sides[0], &battle.Sides[1]
	report := Report{Outcome: battle.Outcome}
	ruleID := rule.BATTLE18
	text := "{by} defeat {target} in {territory}"
	switch battle.Outcome {
	case state.OutcomeExplosion:
		ruleID = rule.CARD7
		text = "A Lasgun and a Shield explode in {territory}"
	case state.OutcomeTwoTraitors:
		ruleID = rule.BATTLE16
		text = "Both sides are betrayed in {territory}"
	case state.OutcomeTraitor:
		ruleID, battle.Winner = rule.BATTLE14, first.Faction
		if second.TraitorCaller != 0 {
			battle.Winner = second.Faction
		}
	case state.OutcomeStrength:
		report.Totals = g.EvaluateQuery(ComparedTotalsQuery{[]StrengthTermsQuery{StrengthTermsOf(g, first.Faction, first.Plan), StrengthTermsOf(g, second.Faction, second.Plan)}}).Totals
		first.TotalStrength = report.Totals[0].Total()
		second.TotalStrength = report.Totals[1].Total()
		battle.Winner = first.Faction
		if second.TotalStrength > first.TotalStrength {
			battle.Winner = second.Faction
		} else if second.TotalStrength == first.TotalStrength {
			tie := TieWinner(g)
			battle.Winner, report.TieRule = tie.Winner, tie.Rule
		}
	}
	report.Winner = battle.Winner
	if !g.EventsDisabled {
		g.AppendEvent(engine.Event{
			Kind: event.BattleResult, Rule: ruleID, Text: text, Payload: report,
			By: battle.Winner, Target: battle.Loser(), Territory: battle.Territory,
		})
	}
}

// WonByTraitor reports whether f won by calling a traitor, in which case nothing in its plan is spent (BATTLE-15).
func WonByTraitor(g *engine.Game, f catalog.Faction) bool {
	return g.Battle.Outcome == state.OutcomeTraitor && g.Battle.Winner == f
}

// BountyQuery computes the spice that the winner receives for the killed leaders (BATTLE-19).
type BountyQuery struct{ Amount int }

func (BountyQuery) QueryID() query.ID { return query.Bounty }

func killLeadersAndPayBounty(g *engine.Game, _ Resolve) {
	battle, bounty := &g.Battle, 0
	for _, side := range Sides(g) {
		switch leader := side.Plan.Leader; {
		case !leader.IsDisc():
		case side.LeaderKilled:
			bounty += LeaderStrengthOf(g, side.Faction, leader)
			g.KillLeader(leader, rule.BATTLE19)
		case !WonByTraitor(g, side.Faction):
			g.LeaderBattleTerritories[leader] = battle.Territory
		}
	}
	if battle.Winner != 0 {
		g.EarnSpice(battle.Winner, g.EvaluateQuery(BountyQuery{bounty}).Amount, rule.BATTLE19, "{by} take a bounty of {amount} spice")
	}
}

func paySupport(g *engine.Game, _ Resolve) {
	for _, side := range Sides(g) {
		if side.Plan.Spice == 0 || WonByTraitor(g, side.Faction) {
			continue
		}
		price := supportCost(g, side.Faction, side.Plan.Spice)
		if price > 0 {
			g.EmitEvent(event.Paid, rule.BATTLE21, "{by} pay {amount} spice in support", engine.EventParams{By: side.Faction, Amount: price})
		}
		paid := g.ChargePrice(side.Faction, price, side.Plan.AllySpice, engine.PaymentForSupport)
		g.AmendStep(func(a *Aftermath) { a.Support = append(slices.Clip(a.Support), paid) })
	}
}

func destroyLosingForces(g *engine.Game, _ Resolve) {
	battle := &g.Battle
	if battle.Outcome == state.OutcomeExplosion {
		g.QueueSteps(g.NewTotalDestruction(battle.Territory.Locations(), engine.LossByExplosion))
		return
	}
	defeat := engine.DestroyForces{Locations: g.Battlefield(), Cause: engine.LossByDefeat}
	for _, side := range Sides(g) {
		if side.Faction != battle.Winner {
			defeat.Victims |= side.Faction.Set().With(side.ForceOwner).With(side.Partner)
		}
	}
	g.QueueSteps(defeat)
}
