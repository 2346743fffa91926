package secondedition

import (
	"cmp"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerSpiceStrengthPayment(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"pay-spice-strength": PaySpiceStrength{}, "solaris-pays": waiveSpiceStrengthPrice{}})
	r.BeforeStep("pay-spice-strength", func(g *engine.Game, _ battle.Resolve) {
		for _, side := range battle.Sides(g) {
			payment := PaySpiceStrength{Faction: side.Faction}
			isOnlyCaller := side.TraitorCaller != 0 && g.Battle.OpposingSide(side.Faction).TraitorCaller == 0
			if payment.GetPrice(g) > 0 && !isOnlyCaller {
				g.QueueSteps(payment)
			}
		}
	})
	r.RegisterReaction[PaySpiceStrength](newSolarisPayAction())
	r.DuringPhase(catalog.Battle).ModifyQuery("spice-strength", reserveSpiceStrengthPrice)
}

// findCoveringCards returns the cards of f, outside plan, that can pay for spice strength (SE-83).
func findCoveringCards(g *engine.Game, f catalog.Faction, plan *state.Plan) catalog.Cards {
	return g.HeldKaramas(f, engine.KaramaUsePay).Minus(plan.Cards())
}

// PaySpiceStrength is the window in which Faction may pay for its spice strength with a card (SE-83).
type PaySpiceStrength struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

// GetPrice returns the spice that Faction owes.
func (s PaySpiceStrength) GetPrice(g *engine.Game) int {
	return GetSpiceStrengthPrice(g, s.Faction, g.Battle.Side(s.Faction).Plan.SpiceStrength)
}

// InputRequest opens the window if Faction could hold such a card.
func (PaySpiceStrength) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (s PaySpiceStrength) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE83, Text: "{target} are about to pay {amount} spice for their spice strength", Target: s.Faction, Amount: s.GetPrice(g)}
}

// Run takes the price or, from a faction that lacks it, a Solaris before any other covering card (SE-42, SE-84).
func (s PaySpiceStrength) Run(g *engine.Game) {
	price, spice := s.GetPrice(g), g.Player(s.Faction).Spice
	covering := findCoveringCards(g, s.Faction, &g.Battle.Side(s.Faction).Plan)
	if price > spice && !covering.IsEmpty() {
		played := cmp.Or(covering.And(catalog.Solaris.Copies()).First(), covering.First())
		g.QueueSteps(engine.AttemptKarama{By: s.Faction, Card: played, Effect: waiveSpiceStrengthPrice{Faction: s.Faction}})
		return
	}
	price = min(price, spice) // a determinized hand may lack the card that covered the plan
	g.SpendSpice(s.Faction, price)
	g.EmitEvent(event.Paid, rule.SE42, "{by} pay {amount} spice for their spice strength", engine.EventParams{By: s.Faction, Amount: price})
}

func newSolarisPayAction() engine.Action {
	findPlayableCards := func(g *engine.Game, f catalog.Faction, use string) catalog.Cards {
		if !g.Battle.Combatants().Has(f) { // for a standing order
			return g.HeldKaramas(f, use)
		}
		return findCoveringCards(g, f, &g.Battle.Side(f).Plan)
	}
	action := engine.NewKaramaActionWithCards(findPlayableCards, engine.KaramaUsePay, engine.Action{
		EligibleSeats: func(g *engine.Game) catalog.Factions { return g.MustPending[PaySpiceStrength]().Faction.Set() },
	}, func(_ *engine.Game, m *engine.Move) engine.Step { return waiveSpiceStrengthPrice{Faction: m.By} })
	return newSolarisAction(action, "Solaris: pay for your spice strength", rule.SE83, findPlayableCards)
}

// waiveSpiceStrengthPrice ends the PaySpiceStrength of Faction, if it is still pending, without a payment.
type waiveSpiceStrengthPrice struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

func (s waiveSpiceStrengthPrice) Run(g *engine.Game) {
	if payment, _ := g.Pending[PaySpiceStrength](); payment.Faction == s.Faction {
		g.DropStep[PaySpiceStrength]()
	}
	g.EmitEvent(event.Paid, rule.SE83, "The bank pays for the spice strength of {by}", engine.EventParams{By: s.Faction})
}

// reserveSpiceStrengthPrice reserves the price that a sealed plan or an answer to Prescience needs or, if the faction
// lacks that spice, its last covering card (SE-42, SE-84).
func reserveSpiceStrengthPrice(g *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
	if !g.Battle.Combatants().Has(q.Faction) || g.Battle.ArePlansRevealed { // no free moment follows the reveal
		return q
	}
	side := g.Battle.Side(q.Faction)
	plan := side.Plan
	if !side.IsPlanSealed {
		plan = side.PrescienceAnswers
		army := battle.ArmyOf(g, q.Faction)
		plan.SpiceStrength = min(MaxSpiceStrength, max(0, int(plan.Dial-army.MaxDial())/2))
	}
	price := GetSpiceStrengthPrice(g, q.Faction, plan.SpiceStrength)
	switch covering := findCoveringCards(g, q.Faction, &plan); {
	case price <= g.Player(q.Faction).Spice:
		q.Spice += price
	case covering.Len() == 1:
		q.Cards = q.Cards.Plus(covering)
	}
	return q
}
