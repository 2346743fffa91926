package partner

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// ExplainAllianceRefusal returns the reason that the bot f gives for not accepting the alliance that proposer has
// offered. g is the game after its answer. It reads public state only.
func ExplainAllianceRefusal(g *engine.Game, f, proposer catalog.Faction) string {
	if ally := g.Ally(f); ally != 0 {
		return "I think that I do better with the " + ally.Sheet().Name + "."
	}
	nexus, _ := g.Pending[phase.Nexus]()
	for _, offer := range nexus.Offers {
		if offer.From == f {
			return "Not yet: I have asked the " + offer.To.Sheet().Name + ", and wait for their answer."
		}
	}
	for _, offer := range nexus.Offers {
		if offer.To == f && offer.From != proposer {
			return "Not for now: the " + offer.From.Sheet().Name + " have asked me too."
		}
	}
	own, other := g.Player(f), g.Player(proposer)
	strongholds := phase.VictoryTerritories(g)
	shared := (own.Territories & other.Territories).Without(board.PolarSink)
	switch {
	case shared != 0 && !canShareTerritories(f, proposer):
		return "No: we are both in " + g.Edition().TerritoryName(shared.First()) + ", and one of us would have to leave."
	case (other.OccupiedTerritories() & strongholds).Len() < (own.OccupiedTerritories() & strongholds).Len():
		return "No: you would bring fewer strongholds than I do."
	case other.Forces[board.Tanks].Count() > own.Forces[board.Tanks].Count():
		return "No: you have too many forces in the Tanks."
	}
	return "No: for now I think that I do better alone."
}
