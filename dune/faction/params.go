package faction

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
)

// newSpendableCardParam returns a parameter that names an unreserved card in the acting faction's hand.
func newSpendableCardParam(ruleID rule.ID) engine.Param {
	return engine.OneOfParam(engine.ArgCard, engine.SpendableHand).
		WithLabel("Card").WithRefusal(ruleID, "You do not hold that card, or it is committed to something else.")
}

// newCardsParam returns a parameter that names one or more cards that the acting faction gives up.
func newCardsParam(ruleID rule.ID) engine.Param {
	return engine.SubsetParam(engine.ArgCards, func(g *engine.Game, m *engine.Move) catalog.Cards { return g.StealableCards(m.By) }).
		WithLabel("Cards").WithRefusal(ruleID, "Name cards in your hand.")
}

// NewSingleCardParam returns newCardsParam restricted to exactly one card.
func NewSingleCardParam(ruleID rule.ID) engine.Param {
	notOneRefusal := engine.Refuse(ruleID, "Name exactly one card.")
	return newCardsParam(ruleID).WithCheck(func(_ *engine.Game, m *engine.Move) *engine.Refusal {
		if m.Cards.Len() != 1 {
			return notOneRefusal
		}
		return nil
	})
}

// newReserveForcesParams returns the parameters that select up to maxForces from the acting faction's reserves.
func newReserveForcesParams(ruleID rule.ID, maxForces int) []engine.Param {
	tooManyRefusal := engine.Refusef(ruleID, "You may bring at most %d forces.", maxForces)
	return engine.ForceParamBuilder{
		Rule: ruleID,
		Origins: func(g *engine.Game, m *engine.Move) board.Locations {
			if forces, elite := g.ReserveLocations(m.By); forces != elite {
				return forces.Set().With(elite).With(board.Reserves)
			}
			return board.Reserves.Set()
		},
		ExtraOrigins: func(g *engine.Game, m *engine.Move) board.Locations {
			forces, elite := g.ReserveLocations(m.By)
			return forces.Set().With(elite).Without(board.Reserves)
		},
		Check: func(_ *engine.Game, m *engine.Move) *engine.Refusal {
			if m.TokenCount() > maxForces {
				return tooManyRefusal
			}
			return nil
		},
	}.Params()
}
