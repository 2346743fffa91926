package heuristic

import (
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

var battleCardKinds = [...]catalog.Cards{eval.ProjectileWeapons, eval.PoisonWeapons, eval.ProjectileDefenses, eval.PoisonDefenses}

// cardValue returns the value that card would add to the bot's hand.
func cardValue(agent *Agent, card catalog.Card) float32 {
	return cardValueInHand(agent, card, agent.Player.Hand)
}

// heldCardValue returns the value that the bot would lose with card, which it holds.
func heldCardValue(agent *Agent, card catalog.Card) float32 {
	return cardValueInHand(agent, card, agent.Player.Hand.Without(card))
}

func cardValueInHand(agent *Agent, card catalog.Card, hand catalog.Cards) float32 {
	switch class := card.Class(); {
	case class == catalog.Weapon || class == catalog.Defense:
		for _, kind := range battleCardKinds {
			if kind.Has(card) && kind.Intersects(hand) {
				return 2
			}
		}
		return 4 + calc.ValueIf[float32](!hand.Intersects(class.Cards()), 2)
	case class == catalog.Worthless:
		return calc.ValueIf[float32](agent.CanUseWorthlessCards(), 3)
	case card == catalog.Karama:
		return 4
	case card == catalog.Solaris, card == catalog.TleilaxuGhola, card == catalog.SemutaDrug, card == catalog.NullentropyBox, card == catalog.ResidualPoison:
		return 3
	}
	return 1
}

// leastValuableCard returns the one of cards with the lowest heldCardValue, or 0 if cards is empty.
func leastValuableCard(agent *Agent, cards catalog.Cards) (worst catalog.Card) {
	var worstValue float32
	for card := range cards.Distinct().All() {
		if value := heldCardValue(agent, card); worst == 0 || value < worstValue {
			worst, worstValue = card, value
		}
	}
	return worst
}

// leastValuableCards returns the count spendable cards with the lowest heldCardValue.
func leastValuableCards(agent *Agent, count int) (cards catalog.Cards) {
	for remaining := agent.Game.SpendableCards(agent.Faction); cards.Len() < count && !remaining.IsEmpty(); {
		card := leastValuableCard(agent, remaining)
		cards = cards.With(card)
		remaining = remaining.Without(card)
	}
	return cards
}

// mostValuableCard returns the one of cards with the highest cardValue, or 0 if cards is empty.
func mostValuableCard(agent *Agent, cards catalog.Cards) (best catalog.Card) {
	var bestScore float32
	for card := range cards.Distinct().All() {
		if value := agent.AddNoise(cardValue(agent, card)); best == 0 || value > bestScore {
			best, bestScore = card, value
		}
	}
	return best
}

// handSpaceValue returns the value of getting rid of a card, which is 0 unless the hand is too full to bid.
func handSpaceValue(agent *Agent) float32 {
	return calc.ValueIf[float32](!agent.Game.HasHandSpace(agent.Faction), 3)
}

// tryCard completes m as the play of card, and tries it.
func tryCard(agent *Agent, card catalog.Card, m engine.Move) bool {
	m.Verb = verb.Play
	m.Card = card
	return agent.TryMove(m)
}
