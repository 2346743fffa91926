package engine

import (
	"strconv"

	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

// SpendableSpice returns the spice of f that is neither pledged nor reserved.
func (g *Game) SpendableSpice(f catalog.Faction) int {
	p := g.Player(f)
	return max(0, p.Spice-p.Pledge-g.Reservations(f).Spice)
}

// AvailablePledge returns the unreserved spice that the ally of f has pledged to it (ALLY-5).
func (g *Game) AvailablePledge(f catalog.Faction) int {
	ally := g.Player(f).Ally
	if ally == 0 || g.Player(ally).Pledge == 0 {
		return 0
	}
	return max(0, g.Player(ally).Pledge-g.Reservations(ally).Pledge)
}

// AllyShareParam returns the "ally_spice" parameter of a move that has a price: the minimum that the ally pays. See
// AllyPaymentAmount.
func AllyShareParam(price MoveValueFunc[int]) Param {
	return NumberParam(ArgAllySpice, func(g *Game, m *Move) (int, int) { return 0, min(price(g, m), g.AvailablePledge(m.By)) }).
		WithCondition(func(g *Game, m *Move) bool { return g.AvailablePledge(m.By) > 0 }).
		WithLabel("Your ally pays at least").WithRefusal(rule.ALLY5, "Your ally has not pledged that much for it.")
}

// AllyPaymentAmount returns the part of price that the mover's ally pays: the larger of m.AllySpice and the mover's shortfall,
// limited to the available pledge.
func (g *Game) AllyPaymentAmount(m *Move, price int) int {
	return min(g.AvailablePledge(m.By), max(m.AllySpice, price-g.SpendableSpice(m.By)))
}

// CheckAffordable returns a refusal if price exceeds the spendable spice of f plus its ally's available pledge.
func (g *Game) CheckAffordable(f catalog.Faction, price int, ruleID rule.ID) *Refusal {
	return CheckBudget(g.SpendableSpice(f)+g.AvailablePledge(f), price, ruleID)
}

// CheckBudget returns a refusal if price exceeds budget.
func CheckBudget(budget, price int, ruleID rule.ID) *Refusal {
	if price > budget {
		return Refuse(ruleID, "That costs "+strconv.Itoa(price)+" spice, and you can pay "+strconv.Itoa(budget)+".")
	}
	return nil
}

// EarnSpice gives f spice from the bank and emits an event. text is a template over {by} and {amount}.
func (g *Game) EarnSpice(f catalog.Faction, amount int, ruleID rule.ID, text string) {
	if amount > 0 {
		g.Player(f).Spice += amount
		g.EmitEvent(event.Earned, ruleID, text, EventParams{By: f, Amount: amount})
	}
}

// SpiceVisibilityQuery computes whether everyone sees the spice behind each shield (SECRET-3).
type SpiceVisibilityQuery struct{ IsPublic bool }

func (SpiceVisibilityQuery) QueryID() query.ID { return query.SpiceVisibility }

// IsSpicePublic reports whether everyone sees the spice behind each shield.
func (g *Game) IsSpicePublic() bool { return g.EvaluateQuery(SpiceVisibilityQuery{}).IsPublic }
