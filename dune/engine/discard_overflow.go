package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// DiscardToHandLimit is the decision in which Faction discards cards of its choice, face down, until its hand is within
// its limit (DISCARD-30, DISCARD-40). It also ends if the hand shrinks for another reason.
type DiscardToHandLimit struct {
	NoOpStep
	Faction catalog.Faction `json:"faction" game:"required"`
}

// InputRequest waits for Faction while its hand exceeds the limit.
func (s DiscardToHandLimit) InputRequest(g *Game) InputRequest {
	limit := g.HandLimit(s.Faction)
	if g.Player(s.Faction).Hand.Len() <= limit {
		return InputRequest{}
	}
	return InputRequest{Kind: Required, Seats: s.Faction.Set()}
}

// PromptText states the hand limit.
func (s DiscardToHandLimit) PromptText(g *Game) PromptText {
	limit := g.HandLimit(s.Faction)
	return PromptText{Rule: rule.DISCARD40, Text: "Discard down to {amount} cards", Amount: limit}
}

var discardToHandLimitAction = Action{
	Verb: verb.Discard, Label: "Discard", Rule: rule.DISCARD40, KeepsDecisionOpen: true,
	Params: []Param{
		SubsetParam(ArgCards, SpendableHand).WithLabel("Cards").
			WithRefusal(rule.DISCARD40, "You do not hold those cards, or they are committed to something else.").
			WithCheck(func(g *Game, m *Move) *Refusal {
				return Require(g.Player(m.By).Hand.Len()-m.Cards.Len() >= g.HandLimit(m.By), rule.CARD3, "You may discard only down to your limit.")
			}),
	},
	Execute: func(g *Game, m *Move) { g.QueueSteps(DiscardFaceDown(m.By, m.Cards)) },
}
