package faction

import (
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

// The Emperor's abilities that a Karama can cancel.
var (
	auctionIncomeAbility = &engine.Ability{
		Owner: catalog.Emperor, Name: "auction-income", Rule: rule.EMP1, PromptTemplate: "{by} are about to receive {amount} spice from {target}", Recurring: true,
	}
	giveSpiceAbility = &engine.Ability{
		Owner: catalog.Emperor, Name: "give-spice", Rule: rule.EMP3, PromptTemplate: "{by} give {target} {amount} spice",
	}
	emperorExtraRevivalsAbility = &engine.Ability{
		Owner: catalog.Emperor, Name: "extra-revivals", Rule: rule.EMP4, PromptTemplate: "{by} pay to revive {amount} of the forces of {target}", CancelScope: engine.ScopePhase,
	}
	SardaukarAbility = &engine.Ability{
		Owner: catalog.Emperor, Name: "sardaukar", Rule: rule.EMP6, PromptTemplate: "The Sardaukar of {by} count double in {territory}", CancelScope: engine.ScopeBattle,
	}
)

// RegisterEmperor registers the auction income, spice and revivals for the ally, the Sardaukar and the special Karama.
func RegisterEmperor(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Emperor)
	r.RegisterAbilities(auctionIncomeAbility, giveSpiceAbility, emperorExtraRevivalsAbility)
	r.RegisterSteps(engine.StepsByName{"imperial-gift": giveSpiceToAlly{}})
	r.BeforeStep("auction-income", collectAuctionIncome)
	r.RegisterAction[engine.FreeMoment](GiveSpiceAction)
	r.RegisterAction[phase.RequestRevivals](reviveAllyAction)
	r.ModifyQuery("extra-revivals", applyExtraRevivalTerms)
	r.BeforeStep("extra-revivals", func(g *engine.Game, s phase.RevivalRequest) {
		if s.Payer == catalog.Emperor && s.Faction != s.Payer {
			g.QueueSteps(emperorExtraRevivalsAbility.NewUse(nil, engine.EventParams{Target: s.Faction, Troops: s.Troops, Amount: s.Troops.Count()}))
		}
	})

	battle.RegisterDoubleStrength(r.WithAdvancedPart(catalog.SardaukarPart), SardaukarAbility, "Sardaukar", func(g *engine.Game, combatant catalog.Faction) bool {
		return g.Battle.OpposingSide(combatant).Faction != catalog.Fremen
	})

	r = r.WithAdvancedPart(catalog.SpecialKaramaPart)
	for _, action := range engine.NewFreeRevivalActions("Special Karama", rule.EMP7, 3) {
		action.EligibleSeats = engine.OnlyFactionIf(catalog.Emperor, func(g *engine.Game) bool { return g.MayHaveRevivablePieces(catalog.Emperor) })
		r.RegisterAction[phase.RequestRevivals](engine.NewSpecialKaramaAction(catalog.Emperor, action, func(_ *engine.Game, m *engine.Move) engine.Step {
			return engine.NewRevival(m, engine.RevivalSource(rule.EMP7))
		}))
	}
	// Unlike the others, this special Karama takes effect before its card is discarded (DISCARD-21).
	r.BeforeStep("revive-then-discard", func(g *engine.Game, karama engine.AttemptKarama) {
		if special, ok := karama.Effect.(engine.UseSpecialKarama); ok && karama.By == catalog.Emperor {
			revival, _ := special.Effect.(engine.Revive)
			revival.PaymentStep = engine.DiscardFaceUp(karama.By, karama.Card.Set())
			g.DropStep[engine.AttemptKarama]()
			g.QueueSteps(revival, engine.UseSpecialKarama{By: karama.By})
		}
	})
}

// collectAuctionIncome redirects the payment for a card to the Emperor. Of the Emperor's own purchase, it redirects only the ally's
// part (EMP-1).
func collectAuctionIncome(g *engine.Game, payment engine.Payment) {
	switch {
	case payment.Purpose != engine.PaymentForCard || payment.To != 0:
	case payment.From == catalog.Emperor:
		g.RedirectPayment(auctionIncomeAbility, payment.AllyAmount)
	default:
		g.RedirectPayment(auctionIncomeAbility, payment.Amount)
	}
}

// GiveSpiceAction transfers spice from the Emperor to the ally (EMP-3).
var GiveSpiceAction = engine.Action{
	Verb: verb.GiveSpice, Label: "Give spice to your ally", Rule: rule.EMP3,
	EligibleSeats: engine.OnlyFactionIf(catalog.Emperor, func(g *engine.Game) bool { return g.Ally(catalog.Emperor) != 0 && !g.IsDisabled(giveSpiceAbility) }),
	Params: []engine.Param{
		engine.AllyTargetParam.WithPreposition("To").WithRefusal(rule.EMP3, "You may give spice only to your ally."),
		phase.SpendableSpiceParam(rule.EMP3),
	},
	Preview: func(_ *engine.Game, m *engine.Move) engine.Preview { return engine.Preview{Cost: m.Amount} },
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(giveSpiceAbility.NewUse(giveSpiceToAlly{m.Target, m.Amount}, engine.EventParams{Target: m.Target, Amount: m.Amount}))
	},
}

type giveSpiceToAlly struct {
	To     catalog.Faction `json:"to"`
	Amount int             `json:"amount"`
}

func (s giveSpiceToAlly) Run(g *engine.Game) {
	if s.Amount > 0 && s.Amount <= g.SpendableSpice(catalog.Emperor) {
		g.TransferSpice(catalog.Emperor, s.To, s.Amount)
		g.EmitEvent(event.Gift, rule.EMP3, giveSpiceAbility.PromptTemplate, engine.EventParams{By: catalog.Emperor, Target: s.To, Amount: s.Amount})
	}
}

func applyExtraRevivalTerms(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
	if q.Payer == catalog.Emperor && q.Faction != q.Payer {
		q.Free = 0
		q.Limit = 3
		q.Price = 2
		q.MayBuy = true
		if g.IsCancelled(emperorExtraRevivalsAbility) {
			q.Limit = 0
		}
	}
	return q
}

var reviveAllyAction = phase.NewRevivalAction(engine.Action{
	Verb: verb.ReviveAlly, Label: "Pay for extra revivals for your ally", Rule: rule.EMP4,
	EligibleSeats: engine.OnlyFactionIf(catalog.Emperor, func(g *engine.Game) bool {
		ally := g.Ally(catalog.Emperor)
		return ally != 0 && phase.MayReviveForces(g, ally, catalog.Emperor)
	}),
	Params: engine.ForceCountParams(rule.EMP4, func(g *engine.Game, m *engine.Move) state.Troops { return g.Tanks(g.Ally(m.By)) }),
}, func(g *engine.Game, m *engine.Move) phase.RevivalRequest {
	return phase.RevivalRequest{Faction: g.Ally(m.By), Payer: m.By, Troops: m.Troops}
})

// EmperorShareQuery computes whether the Emperor's share of the ally's payment for a card is Emperor's income (EMP-2).
type EmperorShareQuery struct{ IsIncome bool }

func (EmperorShareQuery) QueryID() query.ID { return query.EmperorShare }
