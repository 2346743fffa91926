package bot

import (
	"fmt"
	"math"
	"strings"

	"arrakis/bot/heuristic"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
)

// DealAnswer is a bot's answer to a deal.
type DealAnswer struct {
	IsAccepted bool
	// Reason says why a deal is declined, as a sentence for the player.
	Reason string
	// CounterPrice, if positive, is the nearest price at which the bot accepts the same deal.
	CounterPrice int
}

// Describe returns the message with which a bot declines.
func (a DealAnswer) Describe() string {
	text := strings.TrimSpace("No deal. " + a.Reason)
	if a.CounterPrice > 0 {
		text += fmt.Sprintf(" Make it %d spice, and I accept.", a.CounterPrice)
	}
	return text
}

// AcceptsDeal reports whether AnswerDeal accepts deal.
func (b *Bot) AcceptsDeal(g *game.Game, f catalog.Faction, deal game.Deal) bool {
	return b.AnswerDeal(g, f, deal).IsAccepted
}

// AnswerDeal returns the answer of f, a party to deal. Making an offer is free, so no part of the answer depends on the
// secrets of f.
func (b *Bot) AnswerDeal(g *game.Game, f catalog.Faction, deal game.Deal) DealAnswer {
	agent := b.prepareDealAgent(g.Engine(), f)
	switch {
	case agent == nil || !deal.Parties().Has(f):
		return DealAnswer{}
	case deal.SellerMove == nil:
		return DealAnswer{Reason: "I cannot read words. I deal only in secrets and binding promises."}
	}
	sellerMove := &deal.ListMoves()[0]
	if f == deal.Buyer {
		return answerAsBuyer(agent, sellerMove, deal.Price)
	}
	return answerAsSeller(agent, sellerMove, deal.Price)
}

func answerAsBuyer(agent *heuristic.Agent, sellerMove *engine.Move, price int) DealAnswer {
	value, maxPayment := int(getPurchaseValue(agent, sellerMove)), getMaxDealPayment(agent)
	switch {
	case price <= min(value, maxPayment):
		return DealAnswer{IsAccepted: true}
	case value <= 0:
		return DealAnswer{Reason: "That is worth nothing to me now."}
	case maxPayment < min(price, value):
		return DealAnswer{Reason: "I cannot spare that spice now.", CounterPrice: maxPayment}
	}
	return DealAnswer{Reason: "It is not worth that much to me.", CounterPrice: value}
}

func answerAsSeller(agent *heuristic.Agent, sellerMove *engine.Move, price int) DealAnswer {
	if reason := explainNotForSale(agent, sellerMove); reason != "" {
		return DealAnswer{Reason: reason}
	}
	minPrice := int(math.Ceil(float64(getSalePrice(agent, sellerMove))))
	switch {
	case price >= minPrice:
		return DealAnswer{IsAccepted: true}
	case agent.IsFriendly(sellerMove.Target):
		return DealAnswer{Reason: "That promise could cost us too much."}
	case phase.CheckBribesAllowed(agent.Game) != nil:
		return DealAnswer{Reason: "I do not give that away, and no bribe can be paid now."}
	}
	return DealAnswer{Reason: "It is worth more than that.", CounterPrice: minPrice}
}
