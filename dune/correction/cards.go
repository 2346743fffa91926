package correction

import (
	"cmp"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// checkHandsCanChange refuses during an auction, where a bid can secretly depend on a card or on a free hand slot.
func (c *Correction) checkHandsCanChange(g *engine.Game) *engine.Refusal {
	return cmp.Or(c.checkFaction(g), checkCondition(g.Auction.Card == 0, "A card is on sale. Correct a hand before or after the auction."))
}

func (c *Correction) recoverDiscard(g *engine.Game) *engine.Refusal {
	refusal := c.checkHandsCanChange(g)
	switch {
	case refusal != nil:
		return refusal
	case !g.PublicKnowledge.Discards.Has(c.Card):
		return newRefusal("Name a card that everyone saw go into the discard pile.")
	case !g.HasHandSpace(c.Faction):
		return newRefusal("That faction's hand is full.")
	}
	g.RecoverDiscard(c.Faction, c.Card, state.Everyone)
	c.emitEvent(g, "gives {card} from the discard pile to {by}", engine.EventParams{By: c.Faction, Card: c.Card})
	return nil
}

// discardCard queues an ordinary discard, to which cards and powers can react.
func (c *Correction) discardCard(g *engine.Game) *engine.Refusal {
	if refusal := c.checkHandsCanChange(g); refusal != nil {
		return refusal
	}
	if !g.KnownCards(0, c.Faction).Has(c.Card) {
		return newRefusal("Name a card that everyone knows to be in that faction's hand.")
	}
	c.emitEvent(g, "has {by} discard {card}", engine.EventParams{By: c.Faction, Card: c.Card})
	g.QueueSteps(engine.DiscardFaceUp(c.Faction, catalog.Cards{}.With(c.Card)))
	return nil
}
