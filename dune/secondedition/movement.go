package secondedition

import (
	"cmp"

	"arrakis/dune/board"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerMovement(r engine.Registrar) {
	r.ModifyQuery("single-location", func(_ *engine.Game, q phase.TwoOriginMoveQuery) phase.TwoOriginMoveQuery {
		q.IsSingleLocation = true // SE-34
		return q
	})
	r.ModifyQuery("advisors-do-not-count", func(g *engine.Game, q engine.AllyConflictQuery) engine.AllyConflictQuery {
		q.Territories &^= g.Player(g.Ally(q.Faction)).AdvisorTerritories // SE-35
		return q
	})
	r.ModifyQuery("ally-occupies", refuseAllyTerritory)
	r.ModifyQuery("return-to-reserves", func(_ *engine.Game, q phase.SeparationQuery) phase.SeparationQuery {
		q.MayStay, q.ReturnsToReserves = false, true
		return q
	})
	r.BeforeStep("return-to-reserves", returnForcesBesideAlly)
}

var allyOccupiesRefusal = engine.Refuse(rule.SE35, "No shipment, move or ride may end in a territory that your ally occupies.")

// refuseAllyTerritory replaces ALLY-6 and ALLY-7 with SE-35.
func refuseAllyTerritory(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
	q.IgnoresAlly = true
	if g.AllyBlockedTerritories(q.Faction).Has(q.To.Territory()) && !arrivesAsAdvisors(g, &q) {
		q.Refusal = cmp.Or(q.Refusal, allyOccupiesRefusal)
	}
	return q
}

// returnForcesBesideAlly replaces ALLY-8 with SE-36.
func returnForcesBesideAlly(g *engine.Game, s phase.SeparateAllies) {
	g.DropStep[phase.SeparateAllies]()
	player := g.Player(s.Faction)
	shared := player.OccupiedTerritories() & g.AllyBlockedTerritories(s.Faction)
	for location := range player.Locations.And(board.LocationsIn(shared)).All() {
		troops := player.Forces[location]
		g.TransferForces(s.Faction, location, board.Reserves, troops)
		g.EmitEvent(event.SentHome, rule.SE36, "{by} return {troops} from {from} to their reserves, since their ally is there",
			engine.EventParams{By: s.Faction, From: location, Troops: troops})
	}
}
