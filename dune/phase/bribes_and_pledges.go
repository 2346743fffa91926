package phase

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerDeals(r engine.Registrar) {
	r.RegisterAction[engine.FreeMoment](bribeAction, pledgeAction)
}

// SpendableSpiceParam returns an amount parameter that ranges from 1 to the mover's spendable spice.
func SpendableSpiceParam(ruleID rule.ID) engine.Param {
	return engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) { return 1, g.SpendableSpice(m.By) }).
		WithLabel("Spice").WithRefusal(ruleID, "You do not have that much spice free.")
}

// BribeCheckQuery checks whether the rules in force allow any bribe.
type BribeCheckQuery struct{ Refusal *engine.Refusal }

func (BribeCheckQuery) QueryID() query.ID { return query.BribeCheck }

// CheckBribesAllowed returns the reason that no bribe may be paid, and so no deal may have a price, or nil.
func CheckBribesAllowed(g *engine.Game) *engine.Refusal {
	return g.EvaluateQuery(BribeCheckQuery{}).Refusal
}

var bribeAction = engine.Action{
	Verb: verb.Bribe, Label: "Pay a bribe", Rule: rule.ALLY10,
	Check: func(g *engine.Game, _ *engine.Move) *engine.Refusal { return CheckBribesAllowed(g) },
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, m *engine.Move) catalog.Factions { return g.Enemies(m.By) }).
			WithPreposition("To").WithRefusal(rule.ALLY10, "A bribe goes to another player who is not your ally."),
		SpendableSpiceParam(rule.ALLY11),
	},
	Preview: func(_ *engine.Game, m *engine.Move) engine.Preview { return engine.Preview{Cost: m.Amount} },
	Execute: func(g *engine.Game, m *engine.Move) {
		payment := g.ChargePrice(m.By, m.Amount, 0, engine.PaymentForBribe)
		payment.To, payment.RecipientAmount = m.Target, m.Amount
		g.EmitEvent(event.Bribed, rule.ALLY10, "{by} pay {target} a bribe of {amount} spice", engine.EventParams{By: m.By, Target: m.Target, Amount: m.Amount})
		g.QueueSteps(payment)
	},
}

// PledgersQuery computes which factions may now pledge spice to their ally (ALLY-5).
type PledgersQuery struct{ Factions catalog.Factions }

func (PledgersQuery) QueryID() query.ID { return query.Pledgers }

var pledgeAction = engine.Action{
	Verb: verb.Pledge, Label: "Pledge spice to your ally", Rule: rule.ALLY5,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		var q PledgersQuery
		if g.Phase == catalog.Bidding || g.Phase == catalog.Movement {
			q.Factions = g.Seated
		}
		return g.EvaluateQuery(q).Factions &^ g.Unallied()
	},
	Params: []engine.Param{
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) {
			return g.Reservations(m.By).Pledge, g.Player(m.By).Pledge + g.SpendableSpice(m.By)
		}).WithLabel("Spice set aside in all").WithRefusal(rule.ALLY5, "You cannot pledge spice that you lack, or take back what your ally relies on.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(m.Amount != g.Player(m.By).Pledge, rule.ALLY5, "That is what you have pledged already.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.Player(m.By).Pledge = m.Amount
		g.EmitPrivateEvent(g.Alliance(m.By), event.Pledged, rule.ALLY5, "{by} now pledge {amount} spice to {target}", engine.EventParams{By: m.By, Target: g.Ally(m.By), Amount: m.Amount})
	},
}
