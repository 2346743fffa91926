package faction

import (
	"fmt"

	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	revivalLimitAbility = &engine.Ability{
		Owner: catalog.Tleilaxu, Name: "revival-limit", Rule: rule.TLE29, PromptTemplate: "{target} revive {troops}, past the usual limit", CancelScope: engine.ScopePhase,
	}
	ownDiscountAbility = &engine.Ability{
		Owner: catalog.Tleilaxu, Name: "revival-discount", Rule: rule.TLE30, PromptTemplate: "{target} revive at half price", CancelScope: engine.ScopePhase, Recurring: true,
	}
	allyDiscountAbility = &engine.Ability{
		Owner: catalog.Tleilaxu, Name: "ally-discount", Rule: rule.TLE31, PromptTemplate: "{by} let {target} revive at half price", CancelScope: engine.ScopePhase, Recurring: true,
	}
	revivalIncomeAbility = &engine.Ability{
		Owner: catalog.Tleilaxu, Name: "revival-income", Rule: rule.TLE32, PromptTemplate: "{by} are about to earn {amount} spice from the revival of {target}", Recurring: true,
	}
)

var (
	// revivalStoppedFlag is set for a faction that may revive nothing more in this phase (TLE-28).
	revivalStoppedFlag = engine.Counter{Name: counter.RevivalStopped, Scope: engine.ScopePhase}

	limitRaisedFlag           = engine.Counter{Name: counter.LimitRaised, Scope: engine.ScopePhase}
	discountWithheldFlag      = engine.Counter{Name: counter.DiscountWithheld, Scope: engine.ScopeGame}
	usedFreeRevivalFlag       = engine.Counter{Name: counter.RevivedFree, Scope: engine.ScopePhase}
	freeRevivalFeeSettledFlag = engine.Counter{Name: counter.FeeSettled, Scope: engine.ScopePhase}
)

func registerTleilaxuForceRevival(r engine.Registrar) {
	r.RegisterLastingCounters(discountWithheldFlag)
	r.RegisterAbilities(revivalLimitAbility, ownDiscountAbility, allyDiscountAbility, revivalIncomeAbility)
	r.RegisterAction[phase.RequestRevivals](raiseLimitAction, switchDiscountAction)
	r.ModifyQuery("raised-limit", raiseRevivalLimits)
	r.BeforeStep("revival-limit", func(g *engine.Game, s phase.RevivalRequest) {
		if s.Troops.Count() > phase.RemainingRevivalTermsWithout(g, s.Faction, s.Payer, revivalLimitAbility).Limit && s.Cost(g).Refusal == nil {
			g.QueueSteps(revivalLimitAbility.NewUse(nil, engine.EventParams{Target: s.Faction, Troops: s.Troops}))
		}
	})

	r.ModifyQuery("revival-discount", func(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
		if findDiscountAbility(g, q.Payer) != nil {
			q.Price = (q.Price + 1) / 2
		}
		return q
	})
	r.BeforeStep("revival-discount", func(g *engine.Game, s phase.RevivalRequest) {
		if discount := findDiscountAbility(g, s.Payer); discount != nil && !isLeaderDeal(g, s) {
			if quote := s.Cost(g); quote.Refusal == nil && quote.Price > 0 {
				g.QueueSteps(discount.NewUse(nil, engine.EventParams{Target: s.Payer}))
			}
		}
	})
	r.BeforeStep("discount-restarts", func(g *engine.Game, s engine.AllianceChanged) {
		if s.Factions.Has(catalog.Tleilaxu) {
			g.SetCounter(discountWithheldFlag, catalog.Tleilaxu, 0)
		}
	})
	r.ShowCounter(limitRaisedFlag, event.LimitRaised, rule.TLE16, "{by} may revive up to 5 forces")
	r.ShowCounter(discountWithheldFlag, event.DiscountWithheld, rule.TLE20, "{by} withhold the half price from their ally")
	r.ShowCounter(revivalStoppedFlag, event.RevivalStopped, rule.TLE28, "{by} can revive nothing more in this phase")
	registerRevivalIncome(r)
	registerTleilaxuKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart).WithStepPhase(catalog.Revival))
}

// raiseRevivalLimits removes the Tleilaxu's own revival limit, applies the limits that they have raised, and lets the Fremen buy
// revivals (TLE-12, TLE-16, TLE-17).
func raiseRevivalLimits(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
	if q.Faction == catalog.Fremen {
		q.MayBuy = true
	}
	switch {
	case q.Payer != q.Faction || q.IgnoredAbility == revivalLimitAbility || g.IsCancelled(revivalLimitAbility):
	case q.Faction == catalog.Tleilaxu:
		q.Limit = catalog.ForcesPerFaction
	case g.HasCounter(limitRaisedFlag, q.Faction):
		q.Limit = max(q.Limit, 5)
	}
	return q
}

// FindFactionsWithRaisedLimit returns the factions that may revive five forces in this phase (TLE-16).
func FindFactionsWithRaisedLimit(g *engine.Game) catalog.Factions {
	return g.FactionsWhere(func(player *state.Player) bool { return g.HasCounter(limitRaisedFlag, player.Faction) })
}

// raiseLimitAction replaces the set of factions that have the higher limit, so omitting a faction withdraws its limit.
var raiseLimitAction = engine.Action{
	Verb: verb.RaiseLimit, Label: "Choose who may revive 5 forces", Rule: rule.TLE16, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.Tleilaxu, func(g *engine.Game) bool { return !g.IsCancelled(revivalLimitAbility) }),
	Params: []engine.Param{
		engine.SubsetParam(engine.ArgTargets, engine.OtherFactions).
			Optional().WithLabel("Factions").WithRefusal(rule.TLE16, "Name other factions in this game.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(m.Targets != FindFactionsWithRaisedLimit(g), rule.TLE16, "That would change nobody's limit.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		before := FindFactionsWithRaisedLimit(g)
		for f := range g.Seated.All() {
			g.SetFlagTo(m.Targets.Has(f), limitRaisedFlag, f)
		}
		if withdrawn := before &^ m.Targets; withdrawn != 0 {
			g.EmitEvent(event.LimitWithdrawn, rule.TLE16, "{by} withdraw the higher revival limit of {factions}",
				engine.EventParams{By: m.By, Factions: withdrawn})
		}
		if raised := m.Targets &^ before; raised != 0 {
			g.EmitEvent(event.LimitRaised, rule.TLE16, "{by} let {factions} revive up to 5 forces", engine.EventParams{By: m.By, Factions: raised})
			g.ReopenDecision[phase.RequestRevivals](raised)
		}
	},
}

// findDiscountAbility returns the ability that halves what payer pays for revivals, or nil.
func findDiscountAbility(g *engine.Game, payer catalog.Faction) *engine.Ability {
	switch {
	case payer == catalog.Tleilaxu && !g.IsCancelled(ownDiscountAbility):
		return ownDiscountAbility
	case payer == g.Ally(catalog.Tleilaxu) && !g.HasCounter(discountWithheldFlag, catalog.Tleilaxu) && !g.IsCancelled(allyDiscountAbility):
		return allyDiscountAbility
	}
	return nil
}

var switchDiscountAction = engine.Action{
	Verb: verb.AllyDiscount, Label: "Switch your ally's half price", Rule: rule.TLE20, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.Tleilaxu, func(g *engine.Game) bool { return g.Ally(catalog.Tleilaxu) != 0 && !g.IsCancelled(allyDiscountAbility) }),
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgOption, func(g *engine.Game, _ *engine.Move) engine.Choices[string] {
			if g.HasCounter(discountWithheldFlag, catalog.Tleilaxu) {
				return engine.Choices[string]{"on"}
			}
			return engine.Choices[string]{"off"}
		}).WithWords("on", "off").WithLabel("Half price").WithRefusal(rule.TLE20, "The half price is already set that way."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlagTo(m.Option == "off", discountWithheldFlag, m.By)
		g.EmitEvent(event.DiscountSwitched, rule.TLE20, "{by} switch the half price of {target} {word}",
			engine.EventParams{By: m.By, Target: g.Ally(m.By), Word: m.Option})
		if m.Option == "on" {
			g.ReopenDecision[phase.RequestRevivals](g.Ally(m.By).Set())
		}
	},
}

// FreeRevivalFeeQuery computes whether the bank pays the Tleilaxu for a free revival of Faction (TLE-15).
type FreeRevivalFeeQuery struct {
	Faction catalog.Faction
	Paid    bool
}

func (FreeRevivalFeeQuery) QueryID() query.ID { return query.FreeRevivalFee }

func registerRevivalIncome(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"tanks-fee": collectFreeRevivalFee{}})
	r.BeforeStep("revived-free", func(g *engine.Game, s engine.Revive) {
		if s.FreeTroops.Count() > 0 {
			g.SetFlag(usedFreeRevivalFlag, s.Faction)
		}
	})
	r.BeforeStep("revival-income", collectRevivalIncome)
	r.BeforeStep("ghola-income", func(g *engine.Game, s card.GholaPlayed) {
		g.QueueSteps(revivalIncomeAbility.NewUse(collectFreeRevivalFee{}, engine.EventParams{Target: s.By, Amount: 1}))
	})
}

// collectRevivalIncome opens one Karama window for both the price of a revival and the bank's 1 spice for a free one (TLE-32).
func collectRevivalIncome(g *engine.Game, payment engine.Payment) {
	if payment.Purpose != engine.PaymentForRevival {
		return
	}
	income := revivalIncomeAbility.NewUse(nil, engine.EventParams{Target: payment.From}).WithCancelStep(engine.RedirectToBank{})
	if payment.From != catalog.Tleilaxu && !payment.BankOnly {
		income.Params.Amount = payment.Amount
		g.AmendStep(func(pending *engine.Payment) { pending.To, pending.RecipientAmount = catalog.Tleilaxu, pending.Amount })
	}
	if g.HasCounter(usedFreeRevivalFlag, payment.From) && !g.HasCounter(freeRevivalFeeSettledFlag, payment.From) {
		g.SetFlag(freeRevivalFeeSettledFlag, payment.From)
		if g.EvaluateQuery(FreeRevivalFeeQuery{payment.From, true}).Paid {
			income.Effect = collectFreeRevivalFee{}
			income.Params.Amount++
		}
	}
	if income.Params.Amount > 0 {
		g.QueueSteps(income)
	}
}

type collectFreeRevivalFee struct{}

func (collectFreeRevivalFee) Run(g *engine.Game) {
	g.EarnSpice(catalog.Tleilaxu, 1, rule.TLE15, "{by} earn {amount} spice for a free revival")
}

var revivalStoppedRefusal = engine.Refuse(rule.TLE28, "The Tleilaxu have stopped these revivals for the rest of the phase.")

func registerTleilaxuKarama(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"may-stop-revival": tleilaxuKaramaWindow{}, "stop-revival": stopRevival{}})
	r.BeforeStep("stop-revival", func(g *engine.Game, s phase.RevivalRequest) {
		if s.Faction != catalog.Tleilaxu {
			g.QueueSteps(tleilaxuKaramaWindow{Target: s.Faction, IsLeaderRevival: s.Leader != 0})
		}
	})
	r.RegisterReaction[tleilaxuKaramaWindow](engine.NewSpecialKaramaAction(catalog.Tleilaxu, engine.Action{
		Label: "Special Karama: stop their revivals", Rule: rule.TLE28,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
				return g.MustPending[tleilaxuKaramaWindow]().Target.Set()
			}).
				WithLabel("Whose").WithRefusal(rule.TLE28, "They are not the ones reviving."),
		},
	}, func(_ *engine.Game, m *engine.Move) engine.Step { return stopRevival{m.Target} }))
	r.WhileCounterNonZero(revivalStoppedFlag).ModifyQuery("revival-stopped", func(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		if g.HasCounter(revivalStoppedFlag, q.Faction) {
			q.Limit = 0
		}
		return q
	})
	r.WhileCounterNonZero(revivalStoppedFlag).ModifyQuery("revival-stopped", func(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
		if g.HasCounter(revivalStoppedFlag, q.Faction) {
			q.Refusal = revivalStoppedRefusal
		}
		return q
	})
}

// tleilaxuKaramaWindow is the window for the special Karama (TLE-28).
type tleilaxuKaramaWindow struct {
	engine.NoOpStep
	Target          catalog.Faction `json:"target"`
	IsLeaderRevival bool            `json:"leader"`
}

func (tleilaxuKaramaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, Recurring: true}
}

func (s tleilaxuKaramaWindow) PromptText(*engine.Game) engine.PromptText {
	text := "{target} are about to revive forces"
	if s.IsLeaderRevival {
		text = "{target} are about to revive a leader"
	}
	return engine.PromptText{Rule: rule.TLE28, Text: text, Target: s.Target}
}

func (s tleilaxuKaramaWindow) ValidateFields(g *engine.Game) error {
	if request, _ := g.Pending[phase.RevivalRequest](); request.Faction != s.Target {
		return fmt.Errorf("target is %q, but the pending revival request is of %q", s.Target, request.Faction)
	}
	return nil
}

type stopRevival struct {
	Target catalog.Faction `json:"target"`
}

func (s stopRevival) Run(g *engine.Game) {
	g.DropStep[tleilaxuKaramaWindow]()
	g.DropStep[phase.RevivalRequest]()
	g.SetFlag(revivalStoppedFlag, s.Target)
	g.EmitEvent(event.RevivalStopped, rule.TLE28, "{by} stop the revivals of {target}", engine.EventParams{By: catalog.Tleilaxu, Target: s.Target})
}
