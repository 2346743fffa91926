package house

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

var (
	stormCrossingAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "storm-crossing", Alias: "storm-losses", Rule: rule.HOUSE13,
		PromptTemplate: "{by} move {troops} through the storm to {to}, and lose half", CancelScope: engine.ScopePhase,
	}
	// crossingStormFlag is set from the declaration of a move that needs a location in storm until its arrival or withdrawal.
	crossingStormFlag = engine.Counter{Name: counter.CrossingStorm, Scope: engine.ScopePhase}
)

// registerStormCrossing implements HOUSE-13.
func registerStormCrossing(r engine.Registrar) {
	r.RegisterAbilities(stormCrossingAbility)
	r.ForQuerySubject(catalog.Fremen).ModifyQuery("storm-crossing", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		// Whether a declared move needs another ability is judged on the kind of route that it takes.
		if !g.IsCancelled(stormCrossingAbility) && (!q.IgnoresAbilities || g.HasCounter(crossingStormFlag, q.Faction)) {
			q.Blocked = q.Blocked.Minus(board.PrintedLocations().Minus(board.LocationsIn(g.StrongholdsAtOccupancyLimit(q.Faction))))
		}
		return q
	})
	r.ModifyQuery("storm-crossing", func(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if q.Faction == catalog.Fremen && board.PrintedLocations().Has(q.To) {
			q.IgnoresStorm = q.IgnoresStorm || q.Mode == engine.ArrivalByWorm || q.Mode == engine.ArrivalByMove && mayCrossStormNow(g)
		}
		return q
	})
	r.ModifyQuery("storm-crossing", func(*engine.Game, faction.RideBlockedQuery) faction.RideBlockedQuery {
		return faction.RideBlockedQuery{}
	})
	r.ModifyQuery("storm-crossing", warnOfCrossingLosses)
	r.BeforeStep("storm-crossing", declareStormCrossing)
	r.BeforeStep("storm-crossing", func(g *engine.Game, _ phase.WithdrawMove) { g.SetCounter(crossingStormFlag, catalog.Fremen, 0) })
	r.BeforeStep("storm-crossing-losses", func(g *engine.Game, s engine.ForcesEntered) {
		if s.Mode == engine.ArrivalByMove && g.HasCounter(crossingStormFlag, s.Faction) {
			g.SetCounter(crossingStormFlag, s.Faction, 0)
			faction.KillHalfOfFremen(g, engine.ForceGroup{From: s.To, Troops: s.Selection.Total()})
		}
	})
}

// mayCrossStormNow reports whether the decision is a turn of Shipment and Movement, as opposed to a move that an effect grants,
// and no Karama has stopped the crossing.
func mayCrossStormNow(g *engine.Game) bool {
	step, _, _ := g.CurrentDecision()
	_, isTurn := step.(phase.Turn)
	return isTurn && !g.IsCancelled(stormCrossingAbility)
}

// isStormCrossing reports whether the legal move of selection to the location to costs f half of those forces (HOUSE-13).
func isStormCrossing(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, to board.Location) bool {
	return f == catalog.Fremen && g.UsesOption(catalog.FremenCrossStorm) && g.PlanetLocations().Has(to) &&
		phase.NeedsStormLocation(g, f, selection, to)
}

// CountCrossingLosses returns how many forces of selection the storm would kill on a legal move of f to the location to.
func CountCrossingLosses(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, to board.Location) int {
	if !isStormCrossing(g, f, selection, to) {
		return 0
	}
	return (selection.Total().Count() + 1) / 2
}

func declareStormCrossing(g *engine.Game, s phase.MoveForces) {
	arrival := &s.Arrival
	isCrossing := !s.Extra && isStormCrossing(g, arrival.Faction, &arrival.Selection, arrival.To)
	g.SetFlagTo(isCrossing, crossingStormFlag, catalog.Fremen)
	if isCrossing {
		params := engine.EventParams{From: arrival.Selection.From, To: arrival.To, Troops: arrival.Selection.Total()}
		g.QueueSteps(stormCrossingAbility.NewUse(nil, params).WithCancelStep(phase.WithdrawMove{}))
	}
}

func warnOfCrossingLosses(g *engine.Game, q phase.ArrivalPreviewQuery) phase.ArrivalPreviewQuery {
	if m := q.Move; m.Verb == verb.Move && mayCrossStormNow(g) && isStormCrossing(g, m.By, &m.ForceSelection, m.To) {
		q.Preview.AddWarning(rule.HOUSE13, "This move goes into the storm, which kills {amount} of these forces.", engine.EventParams{Amount: CountCrossingLosses(g, m.By, &m.ForceSelection, m.To)})
	}
	return q
}
