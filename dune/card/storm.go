package card

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerStormCards(r engine.Registrar) {
	r.RegisterReaction[phase.StormCardWindow](WeatherControlAction, FamilyAtomicsAction)
	r.OnNotice("family-atomics", removeSpentAtomics)
}

// WeatherControlFlag is set once Weather Control has set the distance of this storm.
var WeatherControlFlag = engine.Counter{Name: counter.WeatherControlled, Scope: engine.ScopePhase}

// WeatherControlAction sets the distance of the pending storm (CARD-12).
var WeatherControlAction = engine.NewCardAction(catalog.WeatherControl, engine.Action{
	Label: "Weather Control: steer the storm", Rule: rule.CARD12, KeepsDecisionOpen: true,
	Params: []engine.Param{engine.RangeParam(engine.ArgAmount, 0, 10).WithLabel("Sectors").
		WithRefusal(rule.CARD12, "Weather Control moves the storm from 0 to 10 sectors.")},
	Preview: func(g *engine.Game, m *engine.Move) engine.Preview { return phase.PreviewStorm(g, m.Amount) },
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *phase.MoveStorm) { *s = phase.MoveStorm{Distance: m.Amount} })
		g.SetFlag(WeatherControlFlag, 0)
		g.EmitEvent(event.WeatherControl, rule.CARD12, "{by} make the storm advance by {amount}", engine.EventParams{By: m.By, Amount: m.Amount})
		g.ReopenDecision[phase.StormCardWindow](g.Seated)
		g.QueueSteps(discardPlayedCard(m))
	},
})

// killedByFamilyAtomics is the loss cause of the forces on the Shield Wall.
const killedByFamilyAtomics = engine.LossCause(rule.CARD14)

// FamilyAtomicsAction destroys the Shield Wall (CARD-13).
var FamilyAtomicsAction = engine.NewCardAction(catalog.FamilyAtomics, engine.Action{
	Label: "Family Atomics: destroy the Shield Wall", Rule: rule.CARD13, KeepsDecisionOpen: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if g.ShieldWallDestroyed {
			return 0
		}
		return g.Seated
	},
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(IsNearShieldWall(g, m.By), rule.CARD13, "You need a force on the Shield Wall, or next to it with no storm in between.")
	},
	Preview: func(g *engine.Game, _ *engine.Move) engine.Preview {
		return g.PreviewLosses(rule.CARD14, board.ShieldWall.Locations(), g.Seated)
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.ShieldWallDestroyed = true
		g.EmitEvent(event.FamilyAtomics, rule.CARD14, "{by} destroy the Shield Wall", engine.EventParams{By: m.By, Territory: board.ShieldWall})
		g.ReopenDecision[phase.StormCardWindow](g.Seated)
		g.QueueSteps(engine.DestroyForces{Locations: board.ShieldWall.Locations(), Victims: g.Seated, Cause: killedByFamilyAtomics}, discardPlayedCard(m))
	},
})

// removeSpentAtomics keeps Family Atomics out of the new deck once the Shield Wall is destroyed (CARD-15).
func removeSpentAtomics(g *engine.Game, _ engine.TreacheryReshuffleNotice) {
	if g.ShieldWallDestroyed && g.Discards.Has(catalog.FamilyAtomics) {
		g.RemoveDiscardFromGame(catalog.FamilyAtomics)
		g.EmitEvent(event.Reshuffled, rule.CARD15, "{card} leaves the game instead of going into the new deck",
			engine.EventParams{Card: catalog.FamilyAtomics})
	}
}

// IsNearShieldWall reports whether f has a force from which it could play Family Atomics (CARD-13).
func IsNearShieldWall(g *engine.Game, f catalog.Faction) bool {
	player := g.Player(f)
	wall := board.ShieldWall.Locations()
	forces := player.Locations.And(board.LocationsIn(player.OccupiedTerritories()))
	return state.ConnectedLocations(forces, g.StormLocations()).Intersects(wall.Or(g.AdjacentLocations(wall)))
}
