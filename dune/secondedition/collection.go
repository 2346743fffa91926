package secondedition

import (
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

func registerCollection(r engine.Registrar) {
	// Every force in the same part of the territory collects (SE-46). The query is evaluated only for a faction with a force on the spice.
	r.ModifyQuery("whole-part", func(g *engine.Game, q phase.CollectionCapacityQuery) phase.CollectionCapacityQuery {
		q.Spice = q.SpicePerForce * g.Player(q.Faction).TroopsWithin(g.BattleAreaAt(q.Location)).Count()
		return q
	})
}
