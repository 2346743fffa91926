package secondedition

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
)

func registerGuild(r engine.Registrar) {
	r.ModifyQuery("ally-returns", func(g *engine.Game, q phase.ShipmentEndpointsQuery) phase.ShipmentEndpointsQuery {
		if g.Ally(q.Faction) == catalog.Guild {
			q.To = q.To.With(board.Reserves)
		}
		return q
	})
	r.ModifyQuery("edition-rates", applyShipmentRates)
}

// applyShipmentRates sets the prices of shipments from the board, and who receives a price (SE-73 to SE-75).
func applyShipmentRates(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	switch {
	case g.IsReserveLocation(q.Faction, q.Move.From):
	case q.Kind == faction.CrossShipment:
		q.Discount = 0
	case g.Ally(q.Faction) == catalog.Guild && g.IsReserveLocation(q.Faction, q.Move.To):
		q = faction.AllowReturnShipment(q)
	}
	q.BankOnly = q.BankOnly || q.ArrivalMode != engine.ArrivalFromOffPlanet
	return q
}
