package autoplay

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// ListAnswers returns the moves with which o would answer prompt, the current decision of g, for faction.
// They are sorted by preference, and may be illegal.
func (o *Order) ListAnswers(g *game.Game, faction catalog.Faction, prompt *game.Prompt) []game.Move {
	pass := game.Move{By: faction, Verb: verb.Pass}
	step, _, _ := g.Engine().CurrentDecision()
	switch step.(type) {
	case phase.TakeBids:
		if o.Kind == BidOrder {
			return listBids(g, faction, o.Amount)
		}
	case phase.ClaimCharity:
		if o.Kind == CharityOrder {
			return []game.Move{{By: faction, Verb: verb.ClaimCharity}, pass}
		}
	case phase.RequestRevivals:
		if o.Kind == RevivalOrder {
			return listFreeRevivals(g, faction)
		}
	case battle.CallTraitors:
		if o.Kind == TraitorOrder {
			return []game.Move{{By: faction, Verb: verb.CallTraitor}, pass}
		}
		return nil // if another kind of order could answer, its timing would show who holds the traitor
	}
	switch {
	case o.Kind == AnswerOrder && o.PromptName == prompt.Name:
		answer := *o.Move
		answer.By = faction
		return []game.Move{answer}
	case o.Kind == PassOrder && o.Phase == g.Phase:
		return appendDefaultPass(nil, g, faction)
	}
	return nil
}

// listBids returns a raise by one, up to maxAmount, and then a pass. It neither outbids an ally nor spends a Karama.
func listBids(g *game.Game, faction catalog.Faction, maxAmount int) []game.Move {
	var moves []game.Move
	amount := g.Auction.HighBid + 1
	ownSpice := g.Engine().SpendableSpice(faction)
	if amount <= min(maxAmount, ownSpice+g.Engine().AvailablePledge(faction)) && !g.Alliance(faction).Has(g.Auction.HighBidder) {
		raise := game.Move{By: faction, Verb: verb.Bid, Amount: amount}
		raise.AllySpice = max(0, amount-ownSpice)
		moves = append(moves, raise)
	}
	return appendDefaultPass(moves, g, faction)
}

// appendDefaultPass appends the default move of faction if it is a pass.
func appendDefaultPass(moves []game.Move, g *game.Game, faction catalog.Faction) []game.Move {
	if move, ok := g.Default(faction); ok && move.Verb == verb.Pass {
		return append(moves, move)
	}
	return moves
}

// listFreeRevivals returns the largest free revival, elite forces first. If there is none it returns a pass,
// unless a leader can be revived, which is left to the player.
func listFreeRevivals(g *game.Game, faction catalog.Faction) []game.Move {
	tanks := g.Tanks(faction)
	freeCount := phase.RemainingRevivalTerms(g.Engine(), faction, faction).Free
	for total := int8(min(freeCount, tanks.Count())); total > 0; total-- {
		for elite := min(total, tanks.Elite); elite >= 0; elite-- {
			move := game.Move{By: faction, Verb: verb.Revive}
			move.Forces, move.Elite = total-elite, elite
			request := phase.RevivalRequest{Faction: faction, Payer: faction, Troops: move.Troops}
			if g.ValidateMove(&move) == nil && request.Cost(g.Engine()).Price == 0 {
				return []game.Move{move}
			}
		}
	}
	if slices.ContainsFunc(g.Offers(faction), func(offer game.Offer) bool { return offer.Move.Verb == verb.ReviveLeader }) {
		return nil
	}
	return []game.Move{{By: faction, Verb: verb.Pass}}
}
