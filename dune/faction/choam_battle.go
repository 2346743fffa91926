package faction

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	allySupportAbility = &engine.Ability{
		Owner: catalog.CHOAM, Name: "ally-support", Rule: rule.CHOAM13, PromptTemplate: "{by} may pay for the support of {target}", CancelScope: engine.ScopeBattle,
	}
	supportIncomeAbility = &engine.Ability{
		Owner: catalog.CHOAM, Name: "support-income", Rule: rule.CHOAM41, PromptTemplate: "{by} are about to receive {amount} of the spice paid in support",
	}
	auditAbility = &engine.Ability{Owner: catalog.CHOAM, Name: "audit", Rule: rule.CHOAM43, PromptTemplate: "{by} audit {target}"}
)

func registerBattleSupport(r engine.Registrar) {
	r.RegisterAbilities(allySupportAbility, supportIncomeAbility)
	r.RegisterSteps(engine.StepsByName{"void-pledge": clearPledge{}, "support-shares": collectSupportShares{}})
	r.ModifyQuery("ally-support", func(g *engine.Game, q phase.PledgersQuery) phase.PledgersQuery {
		if g.Phase == catalog.Battle && !g.IsCancelled(allySupportAbility) {
			q.Factions = q.Factions.With(catalog.CHOAM)
		}
		return q
	})
	r.BeforeStep("ally-support", func(g *engine.Game, _ battle.Prepare) {
		if ally := g.Ally(catalog.CHOAM); g.Battle.Combatants().Has(ally) {
			g.QueueSteps(allySupportAbility.NewUse(nil, engine.EventParams{Target: ally}).WithCancelStep(clearPledge{}))
		}
	})
	r.BeforeStep("support-income", func(g *engine.Game, _ battle.Aftermath) {
		sides := battle.Sides(g)
		if total := computeSupportShare(g, sides[0]) + computeSupportShare(g, sides[1]); total > 0 {
			g.QueueSteps(supportIncomeAbility.NewUse(collectSupportShares{}, engine.EventParams{Amount: total}))
		}
	})
}

type clearPledge struct{}

func (clearPledge) Run(g *engine.Game) { g.Player(catalog.CHOAM).Pledge = 0 }

// computeSupportShare returns CHOAM's share of the spice that side paid in support in a resolved battle (CHOAM-41).
func computeSupportShare(g *engine.Game, side *state.BattleSide) int {
	if outcome := g.Battle.Outcome; side.Faction == catalog.CHOAM || outcome == state.OutcomeTraitor || outcome == state.OutcomeTwoTraitors {
		return 0
	}
	return g.EvaluateQuery(TaxedSupportQuery{side.Faction, side.Plan.Spice - side.Plan.AllySpice}).Spice / 2
}

// TaxedSupportQuery computes the support of Combatant of which CHOAM get half (CHOAM-41).
type TaxedSupportQuery struct {
	Combatant catalog.Faction
	Spice     int
}

func (TaxedSupportQuery) QueryID() query.ID { return query.TaxedSupport }

// collectSupportShares redirects CHOAM's share of each pending support payment to them.
type collectSupportShares struct{ battle.InBattle }

func (collectSupportShares) Run(g *engine.Game) {
	g.AmendStep(func(s *battle.Aftermath) {
		s.Support = slices.Clone(s.Support)
		for i := range s.Support {
			payment := &s.Support[i]
			payment.To, payment.RecipientAmount = catalog.CHOAM, computeSupportShare(g, g.Battle.Side(payment.From))
			payment.Amount = max(payment.Amount, payment.RecipientAmount) // the bank may have paid most of it (HOLD-7)
		}
	})
}

func registerAuditor(r engine.Registrar) {
	r.RegisterAbilities(auditAbility)
	r.RegisterSteps(engine.StepsByName{"may-audit": offerAudit{}, "pay-auditor": resolveAudit{}})
	r.ModifyQuery("auditor", func(_ *engine.Game, q CapturableLeadersQuery) CapturableLeadersQuery {
		return CapturableLeadersQuery{q.Leaders.Without(catalog.Auditor)}
	})
	r.ForQuerySubject(catalog.CHOAM).ModifyQuery("auditor", func(_ *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
		if q.Leader == catalog.Auditor {
			q.Refusal = q.Refusal.NilIfOneOf(phase.LeaderRevivalClosedRefusal)
		}
		return q
	})
	r.BeforeStep("audit", func(g *engine.Game, _ battle.Aftermath) {
		if battleState := &g.Battle; battleState.Combatants().Has(catalog.CHOAM) && battleState.Side(catalog.CHOAM).Plan.Leader == catalog.Auditor {
			g.QueueSteps(offerAudit{})
		}
	})
	r.RegisterAction[offerAudit](engine.Action{
		Verb: verb.Audit, Label: "Audit your opponent", Rule: rule.CHOAM43,
		Execute: func(g *engine.Game, _ *engine.Move) {
			params := getAuditParams(g)
			g.EmitEvent(event.Audit, rule.CHOAM43, auditAbility.PromptTemplate, params)
			g.QueueSteps(auditAbility.NewUse(resolveAudit{}, params))
		},
	})
	r.RegisterAction[resolveAudit](payAuditorAction)
}

// findAuditableCards returns the opponent's hand without the cards that it played and kept.
func findAuditableCards(g *engine.Game) catalog.Cards {
	return battle.UnplayedCards(g, g.Battle.OpposingSide(catalog.CHOAM).Faction)
}

// getAuditParams returns the opponent as Target, and the number of cards that the audit covers as Amount.
func getAuditParams(g *engine.Game) engine.EventParams {
	cardCount := 2
	if g.Battle.Side(catalog.CHOAM).LeaderKilled {
		cardCount = 1
	}
	return engine.EventParams{By: catalog.CHOAM, Target: g.Battle.OpposingSide(catalog.CHOAM).Faction, Amount: min(cardCount, findAuditableCards(g).Len())}
}

// offerAudit lets CHOAM audit the opponent after a battle that the Auditor led (CHOAM-43).
type offerAudit struct{ battle.InBattle }

func (offerAudit) InputRequest(g *engine.Game) engine.InputRequest {
	params := getAuditParams(g)
	if params.Amount == 0 || g.IsDisabled(auditAbility) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.CHOAM.Set()}
}

func (offerAudit) PromptText(g *engine.Game) engine.PromptText {
	params := getAuditParams(g)
	return engine.PromptText{Rule: rule.CHOAM43, Text: "Audit {amount} of the cards of {target}?", EventParams: params}
}

// resolveAudit shows the cards unless the opponent pays (CHOAM-44, CHOAM-45).
type resolveAudit struct{ battle.InBattle }

func (resolveAudit) InputRequest(g *engine.Game) engine.InputRequest {
	params := getAuditParams(g)
	if params.Amount == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: params.Target.Set()}
}

func (resolveAudit) PromptText(g *engine.Game) engine.PromptText {
	params := getAuditParams(g)
	return engine.PromptText{Rule: rule.CHOAM44, Text: "Pay {by} {amount} spice, or let them see {amount} of your cards", DeclineLabel: "Let them look", EventParams: params}
}

func (resolveAudit) Run(g *engine.Game) {
	params := getAuditParams(g)
	if params.Amount == 0 {
		return
	}
	g.EmitEvent(event.Audited, rule.CHOAM45, "{by} see {amount} of the cards of {target}", params)
	params.Cards = g.PickRandomCards(findAuditableCards(g), params.Amount)
	g.RecordCardsSeen(params.Target, params.Cards, catalog.CHOAM.Set())
	g.EmitPrivateEvent(catalog.CHOAM.Set(), event.CardsSeen, rule.CHOAM45, "{target} hold {cards}", params)
}

var payAuditorAction = engine.Action{
	Verb: verb.PayAuditor, Label: "Pay to call off the audit", Rule: rule.CHOAM44,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(g.SpendableSpice(m.By) >= getAuditParams(g).Amount, rule.CHOAM44, "You need 1 spice for each card that the audit covers.")
	},
	Preview: func(g *engine.Game, _ *engine.Move) engine.Preview {
		return engine.Preview{Cost: getAuditParams(g).Amount}
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		params := getAuditParams(g)
		g.DropStep[resolveAudit]()
		g.TransferSpice(m.By, catalog.CHOAM, params.Amount)
		g.EmitEvent(event.AuditPaid, rule.CHOAM44, "{target} pay {by} {amount} spice to call off the audit", params)
	},
}
