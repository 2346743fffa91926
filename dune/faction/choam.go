package faction

import (
	"cmp"
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

var (
	charityIncomeAbility = &engine.Ability{
		Owner: catalog.CHOAM, Name: "charity-income", Rule: rule.CHOAM2, PromptTemplate: "{by} are about to take {amount} spice and pay for all charity", CancelScope: engine.ScopePhase,
	}
	cheapRevivalAbility = &engine.Ability{
		Owner: catalog.CHOAM, Name: "cheap-revival", Rule: rule.CHOAM5, PromptTemplate: "{by} revive {troops} for 1 spice each, with no limit", CancelScope: engine.ScopePhase,
	}
	inflationAbility = &engine.Ability{
		Owner: catalog.CHOAM, Name: "inflation", Rule: rule.CHOAM37, PromptTemplate: "{by} place Inflation to {word} next turn's charity", CancelScope: engine.ScopePhase,
	}
)

// RegisterCHOAM registers the charity income, cheap revivals, the market, Inflation, Worthless effects and the Auditor.
func RegisterCHOAM(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.CHOAM)
	r.RegisterAbilities(charityIncomeAbility, cheapRevivalAbility, inflationAbility)
	r.WithStepPhase(catalog.Charity).RegisterSteps(engine.StepsByName{"dividend": collectCharityIncome{}})
	r.BeforeStep("charity-income", startCharity)
	r.BeforeStep("choam-charity", fundCharity)

	r.ForQuerySubject(catalog.CHOAM).ModifyQuery("cheap-revival", func(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		if q.Payer == catalog.CHOAM && !g.IsCancelled(cheapRevivalAbility) {
			q.Limit = catalog.ForcesPerFaction
			q.Price = 1
		}
		return q
	})
	r.BeforeStep("cheap-revival", func(g *engine.Game, s phase.RevivalRequest) {
		if s.Faction == catalog.CHOAM && s.Payer == catalog.CHOAM && !g.IsCancelled(cheapRevivalAbility) && s.Troops.Count() > s.Cost(g).Free.Count() {
			g.QueueSteps(cheapRevivalAbility.NewUse(nil, engine.EventParams{Troops: s.Troops}))
		}
	})

	registerMarket(r)
	registerInflation(r.WithStepPhase(catalog.MentatPause))
	registerWorthlessEffects(r)
	registerBattleSupport(r.WithAdvancedPart(catalog.SpiceSupportPart).WithStepPhase(catalog.Battle))
	registerAuditor(r.WithAdvancedPart(catalog.AuditorPart).WithStepPhase(catalog.Battle))
	registerCHOAMKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart))
}

func computeCharityIncome(g *engine.Game) int { return 2 * g.SeatCount * getCharityMultiplier(g) }

// startCharity queues CHOAM's income, or drops the Charity step if Inflation cancels it (CHOAM-2, CHOAM-38).
func startCharity(g *engine.Game, _ phase.Charity) {
	if getCharityMultiplier(g) == 0 {
		g.DropStep[phase.Charity]()
		g.EmitEvent(event.NoCharity, rule.CHOAM38, "Inflation cancels this turn's charity", engine.EventParams{})
		return
	}
	g.QueueSteps(charityIncomeAbility.NewUse(collectCharityIncome{}, engine.EventParams{Amount: computeCharityIncome(g)}))
}

type collectCharityIncome struct{}

func (collectCharityIncome) Run(g *engine.Game) {
	g.SetFlag(phase.CharityReceivedFlag, catalog.CHOAM)
	g.EarnSpice(catalog.CHOAM, computeCharityIncome(g), rule.CHOAM2, "{by} take {amount} spice from the bank")
}

// fundCharity applies Inflation to a charity payment, and charges it to CHOAM if they can afford it (CHOAM-3).
func fundCharity(g *engine.Game, s phase.PayCharity) {
	amount := s.Amount * getCharityMultiplier(g)
	g.AmendStep(func(step *phase.PayCharity) { step.Amount = amount })
	if !g.IsCancelled(charityIncomeAbility) && amount <= g.SpendableSpice(catalog.CHOAM) {
		g.SpendSpice(catalog.CHOAM, amount)
		g.EmitEvent(event.Paid, rule.CHOAM3, "{by} pay {amount} spice for the charity of {target}",
			engine.EventParams{By: catalog.CHOAM, Target: s.To, Amount: amount})
	}
}

func (s placeInflation) Run(g *engine.Game) {
	g.Player(catalog.CHOAM).Inflation = s.Side
	g.EmitEvent(event.Inflation, rule.CHOAM37, inflationAbility.PromptTemplate, engine.EventParams{By: catalog.CHOAM, Word: s.Side})
}

func (s placeInflation) ValidateFields(g *engine.Game) error {
	if s.Side != InflationDouble && s.Side != InflationCancel || g.Player(catalog.CHOAM).Inflation != "" {
		return fmt.Errorf("side is %q and inflation is %q, expected side %q or %q and an unplaced token",
			s.Side, g.Player(catalog.CHOAM).Inflation, InflationDouble, InflationCancel)
	}
	return nil
}

func (actBeforeVictoryCheck) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional}
}

func (actBeforeVictoryCheck) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CHOAM36, Text: "Any last business before victory is checked?"}
}

func registerCHOAMKarama(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"cash-in": cashInCards{}})
	r.RegisterAction[engine.AnyTime](engine.NewSpecialKaramaAction(catalog.CHOAM, engine.Action{
		Label: "Special Karama: cash in cards for 3 spice each", Rule: rule.CHOAM46,
		EligibleSeats: engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool { return g.Phase != catalog.Setup }),
		Params: []engine.Param{
			engine.SubsetParam(engine.ArgCards, func(g *engine.Game, m *engine.Move) catalog.Cards {
				return g.SpendableCards(catalog.CHOAM).Without(cmp.Or(m.Card, catalog.Karama))
			}).
				WithLabel("Cards").WithRefusal(rule.CHOAM46, "Choose other cards of yours that are not committed."),
		},
	}, func(_ *engine.Game, m *engine.Move) engine.Step { return cashInCards{m.Cards} }))
}

// cashInCards discards Cards for 3 spice each (CHOAM-46).
type cashInCards struct {
	Cards catalog.Cards `json:"cards"`
}

func (s cashInCards) Run(g *engine.Game) {
	cards := s.Cards.And(g.Player(catalog.CHOAM).Hand)
	g.EarnSpice(catalog.CHOAM, 3*cards.Len(), rule.CHOAM46, "{by} cash in cards for {amount} spice")
	g.QueueSteps(engine.DiscardFaceDown(catalog.CHOAM, cards))
}
