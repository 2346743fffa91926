package faction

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

var (
	// balisetFlag is set on a territory, for the faction that may not move into it.
	balisetFlag = engine.Counter{Name: counter.Baliset, Scope: engine.ScopePhase}
	// jubbaCloakFlag is set on a territory where CHOAM's forces are safe from the storm.
	jubbaCloakFlag = engine.Counter{Name: counter.JubbaCloak, Scope: engine.ScopePhase}
	// kulonFlag is set while CHOAM move one territory further.
	kulonFlag = engine.Counter{Name: counter.Kulon, Scope: engine.ScopePhase}
)

// findFlaggedTerritories returns the territories with CHOAM forces on which flag is set for f.
func findFlaggedTerritories(g *engine.Game, flag engine.Counter, f catalog.Faction) board.Territories {
	return g.SubjectsWithCounter(flag, f, g.Player(catalog.CHOAM).Territories)
}

var balisetRefusal = engine.Refuse(rule.CHOAM22, "Baliset keeps you from moving into that territory in this phase.")

func registerBaliset(r engine.Registrar) {
	r.WithStepPhase(catalog.Movement).RegisterSteps(engine.StepsByName{"march-watch": balisetWindow{}})
	r.ShowCounter(balisetFlag, event.Baliset, rule.CHOAM22, "Baliset keeps {by} from moving into {word}")
	r.BeforeStep("baliset", func(g *engine.Game, s phase.MoveForces) {
		arrival := &s.Arrival
		if g.Phase == catalog.Movement && arrival.Faction != catalog.CHOAM && g.Player(catalog.CHOAM).Territories.Has(arrival.To.Territory()) && arrival.IsFromOutside() {
			g.QueueSteps(balisetWindow{})
		}
	})
	r.WhileCounterNonZero(balisetFlag).ModifyQuery("baliset", func(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if territory := q.To.Territory(); q.Mode == engine.ArrivalByMove && q.From.Territory() != territory && findFlaggedTerritories(g, balisetFlag, q.Faction).Has(territory) {
			q.Refusal = balisetRefusal
		}
		return q
	})
	r.WhileCounterNonZero(balisetFlag).ModifyQuery("baliset", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		if blocked := findFlaggedTerritories(g, balisetFlag, q.Faction); blocked != 0 {
			q.Blocked = q.Blocked.Or(board.LocationsIn(blocked.Without(q.From)))
		}
		return q
	})
}

// balisetWindow lets CHOAM stop a move into a territory where they have forces (CHOAM-23).
type balisetWindow struct{ engine.NoOpStep }

func getPendingArrival(g *engine.Game) engine.Arrival {
	return g.MustPending[phase.MoveForces]().Arrival
}

func (balisetWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (balisetWindow) PromptText(g *engine.Game) engine.PromptText {
	arrival := getPendingArrival(g)
	return engine.PromptText{
		Rule: rule.CHOAM23, Text: "{by} are about to move {troops} to {to}, where {target} have forces",
		By: arrival.Faction, Target: catalog.CHOAM, To: arrival.To, Troops: arrival.Selection.Total(), NoField: arrival.Selection.NoField != 0,
	}
}

func newBalisetAction(eligible func(*engine.Game) catalog.Factions, targets engine.MoveValueFunc[catalog.Factions], territories engine.MoveValueFunc[board.Territories]) engine.Action {
	return engine.Action{
		Label: "Baliset: block a move", Rule: rule.CHOAM22, EligibleSeats: eligible,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTarget, targets).WithLabel("Against").WithRefusal(rule.CHOAM22, "Baliset cannot be used against them now."),
			engine.OneOfParam(engine.ArgTerritory, territories).WithLabel("Where").
				WithRefusal(rule.CHOAM22, "Baliset guards a territory where you have forces."),
		},
	}
}

var (
	balisetAction   = newBalisetAction(onlyCHOAMDuring(catalog.Movement), engine.OtherFactions, func(g *engine.Game, _ *engine.Move) board.Territories { return g.Player(catalog.CHOAM).Territories })
	balisetReaction = newBalisetAction(engine.OnlyFaction(catalog.CHOAM),
		func(g *engine.Game, _ *engine.Move) catalog.Factions { return getPendingArrival(g).Faction.Set() },
		func(g *engine.Game, _ *engine.Move) board.Territories {
			return getPendingArrival(g).To.Territory().Set()
		})
)

func applyBaliset(g *engine.Game, effect WorthlessEffect) {
	g.SetFlag(balisetFlag.WithSubject(effect.Territory), effect.Target)
	if g.IsPending[balisetWindow]() {
		g.DropStep[balisetWindow]()
		g.QueueSteps(phase.WithdrawMove{})
	}
}

func registerJubbaCloak(r engine.Registrar) {
	r.WithStepPhase(catalog.Storm).RegisterSteps(engine.StepsByName{"storm-watch": offerJubbaCloak{}})
	r.BeforeStep("jubba-cloak", func(g *engine.Game, _ phase.MoveStorm) { g.QueueSteps(offerJubbaCloak{}) })
	r.BeforeStep("jubba-cloak", func(g *engine.Game, s engine.DestroyForces) {
		if s.Cause != engine.LossByStorm || !s.Affects(g, catalog.CHOAM) {
			return
		}
		if safe := board.LocationsIn(findFlaggedTerritories(g, jubbaCloakFlag, catalog.CHOAM)); s.Locations.Intersects(safe) {
			g.SpareFaction(catalog.CHOAM)
			g.QueueSteps(engine.DestroyForces{Locations: s.Locations.Minus(safe), Victims: catalog.CHOAM.Set(), Cause: s.Cause})
		}
	})
}

// findStormThreatenedTerritories returns the territories where the coming storm would kill CHOAM forces.
func findStormThreatenedTerritories(g *engine.Game, _ *engine.Move) board.Territories {
	return board.TerritoriesOf(g.MustPending[phase.MoveStorm]().AffectedLocations(g).And(g.Player(catalog.CHOAM).Locations)) &^ findFlaggedTerritories(g, jubbaCloakFlag, catalog.CHOAM)
}

// offerJubbaCloak stays open while the storm threatens CHOAM forces in an unprotected territory (CHOAM-24).
type offerJubbaCloak struct{ engine.NoOpStep }

func (offerJubbaCloak) InputRequest(g *engine.Game) engine.InputRequest {
	if findStormThreatenedTerritories(g, nil) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.CHOAM.Set()}
}

func (offerJubbaCloak) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CHOAM24, Text: "The storm is about to kill some of your forces. Protect a territory?"}
}

var jubbaCloakAction = engine.Action{
	Label: "Jubba Cloak: shelter from the storm", Rule: rule.CHOAM24, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool { return findStormThreatenedTerritories(g, nil) != 0 }),
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, findStormThreatenedTerritories).WithLabel("Where").
			WithRefusal(rule.CHOAM24, "The storm threatens none of your forces there."),
	},
}

func applyJubbaCloak(g *engine.Game, effect WorthlessEffect) {
	g.SetFlag(jubbaCloakFlag.WithSubject(effect.Territory), catalog.CHOAM)
}

func registerKulon(r engine.Registrar) {
	r.ShowCounter(kulonFlag, event.Kulon, rule.CHOAM30, "With Kulon, {by} move one territory further")
	r.ForQuerySubject(catalog.CHOAM).ModifyQuery("kulon", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		if g.HasCounter(kulonFlag, catalog.CHOAM) {
			q.MaxDistance++
		}
		return q
	})
}

var kulonAction = engine.Action{
	Label: "Kulon: move one territory further", Rule: rule.CHOAM30,
	EligibleSeats: engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool {
		return g.Phase == catalog.Movement && phase.ActiveMover(g).Has(catalog.CHOAM) && !g.HasCounter(kulonFlag, catalog.CHOAM)
	}),
}

func applyKulon(g *engine.Game, _ WorthlessEffect) { g.SetFlag(kulonFlag, catalog.CHOAM) }

// findGamontCandidates returns at most one force of each kind that f has at location. A No-Field counts as an ordinary force.
func findGamontCandidates(g *engine.Game, f catalog.Faction, location board.Location) state.Troops {
	player := g.Player(f)
	present := player.Forces[location]
	if player.NoFieldAt == location {
		present.Forces++
	}
	return present.Min(state.Troops{Forces: 1, Elite: 1})
}

var tripToGamontAction = engine.Action{
	Label: "Trip to Gamont: send a force home", Rule: rule.CHOAM34, EligibleSeats: onlyCHOAMDuring(catalog.MentatPause), KeepsDecisionOpen: true,
	Params: append([]engine.Param{
		engine.OneOfParam(engine.ArgTarget, engine.OtherFactions).WithLabel("Whose").WithRefusal(rule.CHOAM34, "Name another player."),
		engine.OneOfParam(engine.ArgFrom, func(g *engine.Game, m *engine.Move) board.Locations {
			return g.Player(m.Target).Locations.And(g.PlanetLocations())
		}).
			WithPreposition("From").WithRefusal(rule.CHOAM34, "Name a sector on Arrakis where they have forces."),
	}, engine.AddFinalCheck(
		engine.ForceCountParams(rule.CHOAM34, func(g *engine.Game, m *engine.Move) state.Troops { return findGamontCandidates(g, m.Target, m.From) }),
		func(_ *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(m.Count() == 1, rule.CHOAM34, "Choose exactly one force.")
		},
	)...),
}

func hasGamontTarget(g *engine.Game, effect WorthlessEffect) bool {
	return findGamontCandidates(g, effect.Target, effect.Group.From).Contains(effect.Group.Troops)
}

func applyTripToGamont(g *engine.Game, effect WorthlessEffect) {
	from := effect.Group.From
	if g.Player(effect.Target).NoFieldAt == from {
		revealNoField(g)
	}
	g.TransferForces(effect.Target, from, board.Reserves, effect.Group.Min(g.TroopsAt(effect.Target, from)))
}
