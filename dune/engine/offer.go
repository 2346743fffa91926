package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// Offer is an action as a seat's menu shows it.
type Offer struct {
	Label string  `json:"label"`
	Rule  rule.ID `json:"rule"`
	// Move holds the verb and the selector. Options lists the arguments that it still needs.
	Move Move `json:"move"`
	// HasNoArguments is true if the move takes no arguments.
	HasNoArguments bool `json:"complete,omitzero"`
	// AnyTime is true if the move does not answer the prompt.
	AnyTime bool `json:"any_time,omitzero"`
	// Declines is true for a pass.
	Declines bool     `json:"declines,omitzero"`
	Refusal  *Refusal `json:"refusal,omitzero"` // why the offer is disabled
	// SuggestedMove is a legal move for the form to start from. It overrides the suggestion of each argument.
	SuggestedMove *Move         `json:"suggested,omitzero"`
	Category      verb.Category `json:"category,omitzero" enum:"piece,deal,irreversible,reply"`
	// SummaryPrefix starts the summary of the whole move, which each Argument continues.
	SummaryPrefix string `json:"summary,omitzero"`
	// PayingCards are, for the verb karama, the cards in the seat's hand that can be spent on this use.
	PayingCards catalog.Cards `json:"cards,omitzero"`
}

// Suggester is a decision that proposes the answer for a form to start from.
type Suggester interface{ SuggestMove(*Game) Move }

// Offers returns the actions available to seat, and those that it holds but cannot use, with the reason.
func (g *Game) Offers(seat catalog.Faction) []Offer { return g.AppendOffers(nil, seat) }

// AppendOffers is Offers for a caller that reuses its buffer.
func (g *Game) AppendOffers(offers []Offer, seat catalog.Faction) []Offer {
	if !g.Seated.Has(seat) {
		return offers
	}
	scratch := new(Move)
	for action := range g.activeActions(anyVerb) {
		if g.holdsRequiredPiece(action, seat) && g.isEligible(action, seat) {
			*scratch = *action.newMove(seat)
			offers = append(offers, g.newOffer(action, scratch))
		}
	}
	if g.canPass(seat) {
		*scratch = Move{By: seat, Verb: verb.Pass}
		prompt := g.Prompt()
		offers = append(offers, Offer{
			Label: prompt.passLabel(), Rule: prompt.Rule, Move: *scratch, HasNoArguments: true, Declines: true, Refusal: g.checkPass(scratch),
		})
	}
	return offers
}

// newOffer returns the offer of action to move.By. move has no arguments yet, and is overwritten.
func (g *Game) newOffer(action *Action, move *Move) Offer {
	offer := Offer{
		Label: action.Label, Rule: action.Rule, Move: *move, HasNoArguments: len(action.Params) == 0, AnyTime: action.anyTime,
		Declines: action.Verb == verb.Pass, Refusal: g.checkAction(action, move),
		SuggestedMove: g.findSuggestedMove(action, move.By), Category: action.Verb.Traits().Category,
	}
	if action.Verb == verb.Play {
		offer.SummaryPrefix = "Plays " + move.Card.Name()
	}
	if action.Verb == verb.Karama {
		offer.PayingCards = g.HeldKaramas(move.By, move.Use)
	}
	if offer.Refusal == nil && (!action.AlwaysCompletable || g.FactionsWithPromises().Has(move.By)) {
		offer.Refusal = g.checkCompletable(action, move, 0)
	}
	return offer
}

// findSuggestedMove returns the pending decision's suggested move if it is a legal move of seat for action, or nil.
func (g *Game) findSuggestedMove(action *Action, seat catalog.Faction) *Move {
	suggester, ok := g.topFrame().Step.(Suggester)
	if !ok {
		return nil
	}
	move := suggester.SuggestMove(g)
	if move.By != seat || !action.matches(&move) || g.ValidateMove(&move) != nil {
		return nil
	}
	return &move
}

// CanAct reports whether seat has a legal answer to the pending decision other than passing.
func (g *Game) CanAct(seat catalog.Faction) bool {
	pickFirst := func(int) int { return 0 }
	_, ok := g.Random(seat, pickFirst, func(a *Action) bool { return !a.anyTime && a.Verb != verb.Pass })
	return ok
}
