package sim

import (
	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// exampleCollector records the positions of a game that bots evaluate: those before every second lot, before each
// faction's turn to ship and move, and before and after each battle. Nothing in them is hidden.
type exampleCollector struct {
	examples []eval.Example
	lastKey  positionKey
}

// positionKey changes whenever there is a new position to record.
type positionKey struct {
	turn            int
	unmovedFactions catalog.Factions
	lotPairCount    int // still to be auctioned
	deadForceCount  int // changes with almost every battle
}

// recordPosition appends the position of g, if it is a new one of those that bots evaluate.
func (c *exampleCollector) recordPosition(g *engine.Game) {
	key := positionKey{turn: g.Turn}
	switch {
	case g.Phase == catalog.Bidding && g.Auction.Card != 0 && g.Auction.HighBidder == 0:
		key.unmovedFactions, key.lotPairCount = g.Seated, 1+g.Lots.Len()/2
	case g.Phase == catalog.Movement:
		turn, isPending := g.Pending[phase.Turn]()
		if !isPending || turn.Begun {
			return
		}
		key.unmovedFactions = assess.FactionsYetToMove(g) | turn.Faction.Set()
	case g.Phase == catalog.Battle && g.Battle.Territory == 0, g.Phase == catalog.Collection:
		for f := range g.Seated.All() {
			key.deadForceCount += g.Tanks(f).Count()
		}
	default:
		return
	}
	if key == c.lastKey {
		return
	}
	position := assess.BuildRevealedPosition(g, key.unmovedFactions)
	c.lastKey = key
	c.examples = append(c.examples, eval.NewExample(&position))
}
