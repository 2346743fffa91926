package analysis

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

// unboundedSpice stands for spice without an upper bound. It exceeds the price of any shipment or battle plan.
const unboundedSpice = 100

// SpiceRange bounds the spice behind a faction's shield.
type SpiceRange struct {
	Faction catalog.Faction `json:"faction"`
	Min     int             `json:"min" doc:"Any pledge included, and bribes in front of the shield not."`
	Max     *int            `json:"max,omitzero" doc:"Left out if the game began from a position, whose spice you have not seen."`
}

func (r SpiceRange) getUpperBound() int {
	if r.Max == nil {
		return r.Min + unboundedSpice
	}
	return *r.Max
}

// buildLedger returns the spice of each faction as viewer knows it (SECRET-2, SECRET-3).
func buildLedger(g *engine.Game, viewer catalog.Faction) (ledger []SpiceRange) {
	for player := range g.AllPlayers() {
		entry := SpiceRange{Faction: player.Faction, Min: player.DisclosedSpice()}
		switch {
		case player.Faction == viewer || g.IsSpicePublic():
			entry.Min, entry.Max = player.Spice, new(player.Spice)
		case !player.Knowledge.IsInitialSpiceUnknown:
			entry.Max = new(entry.Min + player.Knowledge.MaxUndisclosedSpice)
		}
		if viewer != 0 && player.Ally == viewer {
			entry.Min = max(entry.Min, player.Pledge) // SECRET-4
		}
		ledger = append(ledger, entry)
	}
	return ledger
}

// pledgeAllSpice makes the ally of f pledge all its spice, if the current decision of g allows a pledge.
func pledgeAllSpice(g *engine.Game, f catalog.Faction) {
	if g.Ally(f) == 0 {
		return
	}
	ally := g.Player(g.Ally(f))
	if g.ValidateMove(&engine.Move{By: ally.Faction, Verb: verb.Pledge, Amount: ally.Spice}) == nil {
		ally.Pledge = ally.Spice
	}
}
