package module

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// registerPaymentSkills registers the skills that react to payments.
func registerPaymentSkills(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"red-tape": bureaucratDiversion{}})
	r.BeforeStep("bureaucrat", func(g *engine.Game, p engine.Payment) {
		if p.RecipientAmount < 5 {
			return
		}
		if f := activeSkillOwner(g, catalog.Bureaucrat); f != 0 && f != p.From && f != p.To && p.From != p.To && !g.HasCounter(bureaucratUsedFlag, f) {
			g.QueueSteps(bureaucratDiversion{Faction: f})
		}
	})
	r.RegisterAction[bureaucratDiversion](divertPaymentAction)
	r.BeforeStep("spice-banker", paySpiceBanker)
	r.AddActionParam[battle.MakePlans](verb.Plan, engine.ArgAllySpice, bankerSpiceParam)
	r.BeforeStep("banker-spice", func(g *engine.Game, _ battle.Resolve) {
		for _, side := range battle.Sides(g) {
			if amount := side.Plan.BankerSpice; amount > 0 && !battle.WonByTraitor(g, side.Faction) {
				g.SpendSpice(side.Faction, amount)
				g.EmitEvent(event.Paid, rule.SKILL29, "{by} pay {amount} spice for their Spice Banker", engine.EventParams{By: side.Faction, Amount: amount})
			}
		}
	})
}

var (
	bureaucratUsedFlag  = engine.Counter{Name: counter.RedTapeUsed, Scope: engine.ScopePhase}
	spiceBankerPaidFlag = engine.Counter{Name: counter.CommissionTaken, Scope: engine.ScopePhase}
)

// bureaucratDiversion lets a Bureaucrat send 2 spice of the pending payment to the bank (SKILL-24).
type bureaucratDiversion struct {
	engine.NoOpStep
	Faction catalog.Faction `json:"faction" game:"required"`
}

func (s bureaucratDiversion) InputRequest(g *engine.Game) engine.InputRequest {
	if p, _ := g.Pending[engine.Payment](); p.RecipientAmount < 2 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Faction.Set()}
}

func (bureaucratDiversion) PromptText(g *engine.Game) engine.PromptText {
	p := g.MustPending[engine.Payment]()
	return engine.PromptText{
		Rule: rule.SKILL24, Text: "{by} are paying {target} {amount} spice. Send 2 of it to the bank?",
		By: p.From, Target: p.To, Amount: p.RecipientAmount,
	}
}

var divertPaymentAction = newSkillAction(catalog.Bureaucrat, engine.Action{
	Label: "Bureaucrat: send 2 to the bank", Rule: rule.SKILL24,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(p *engine.Payment) { p.RecipientAmount -= 2 })
		g.SetFlag(bureaucratUsedFlag, m.By)
		g.EmitEvent(event.Bureaucrat, rule.SKILL24, "The Bureaucrat of {by} sends 2 spice of it to the bank", engine.EventParams{By: m.By})
	},
})

func paySpiceBanker(g *engine.Game, p engine.Payment) {
	if p.BankAmount() < 4 || p.Purpose == engine.PaymentForBribe {
		return
	}
	if f := activeSkillOwner(g, catalog.SpiceBanker); f != 0 && f != p.From && !g.HasCounter(spiceBankerPaidFlag, f) {
		g.SetFlag(spiceBankerPaidFlag, f)
		g.Player(f).Bribes++
		g.EmitEvent(event.SpiceBanker, rule.SKILL27, "The Spice Banker of {by} earns 1 spice", engine.EventParams{By: f})
	}
}

var bankerSpiceParam = engine.NumberParam(engine.ArgBankerSpice, func(g *engine.Game, m *engine.Move) (int, int) { return 0, min(3, battle.SpiceAfterSupport(g, m)) }).
	WithCondition(func(g *engine.Game, m *engine.Move) bool { return g.SkillByLeader[m.Leader] == catalog.SpiceBanker }).
	WithLabel("Spice for your Spice Banker").WithRefusal(rule.SKILL29, "A Spice Banker takes up to 3 of your own spice, apart from the support.")
