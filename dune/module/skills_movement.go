package module

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// registerMovementSkills registers the skill effects on shipments and moves.
func registerMovementSkills(r engine.Registrar) {
	r.AddActionParam[phase.Turn](verb.Ship, engine.ArgTo, smuggleParam)
	r.ModifyQuery("smuggler", applySmugglerDiscount)
	registerNoFieldSmuggling(r.IfFactionSeated(catalog.Richese))

	r.RegisterAction[phase.Turn](planetologistAction)
	r.ShowCounter(planetologistFlag(""), event.Planetologist, rule.SKILL37, "The Planetologist of {by} helps their next move: {word}")
	r.WhileCounterNonZero(planetologistFlag("")).ModifyQuery("planetologist", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		if q.MaxDistance < 3 && g.HasCounter(planetologistFlag(extraRangeBenefit), q.Faction) {
			q.MaxDistance++
		}
		return q
	})
	r.WhileCounterNonZero(planetologistFlag("")).ModifyQuery("planetologist", func(g *engine.Game, q phase.TwoOriginMoveQuery) phase.TwoOriginMoveQuery {
		q.Allowed = q.Allowed || g.HasCounter(planetologistFlag(twoOriginsBenefit), q.Faction)
		return q
	})

	r.AddActionParam[phase.Turn](verb.Move, 0, sandmasterRouteParam)
	r.AddActionParam[faction.AmbassadorEffect](verb.Move, 0, newSandmasterParam(spiceTerritoryAtDestination))
	r.BeforeStep("sandmaster", collectSandmasterSpice)
}

var smuggleParam = engine.FlagParam(engine.ArgSmuggle).WithLabel("Smuggle one of them for free").
	WithCondition(func(g *engine.Game, m *engine.Move) bool {
		return activeSkillOwner(g, catalog.Smuggler) == m.By && m.TokenCount() > 1
	})

var cannotSmuggleRefusal = engine.Refuse(rule.SKILL45, "A Smuggler works only from off-planet, into a territory that holds no forces.")

func applySmugglerDiscount(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	if m := cost.Move; m.Smuggle {
		cost.PaidForceCount = max(1, cost.PaidForceCount-1)
		if cost.ArrivalMode != engine.ArrivalFromOffPlanet || g.FactionsPresent(m.To.Territory()) != 0 {
			cost.Refusal = cannotSmuggleRefusal
		}
	}
	return cost
}

var noFieldCompanionRefusal = engine.Refuse(rule.RICH18, "A force can go beside your No-Field only if you smuggle it.")

// registerNoFieldSmuggling lets Richese with the Smuggler ship one force beside a new No-Field (SKILL-45).
func registerNoFieldSmuggling(r engine.Registrar) {
	r.ModifyQuery("smuggler", func(g *engine.Game, q faction.NoFieldCompanionsQuery) faction.NoFieldCompanionsQuery {
		if q.Troops.Count() == 0 && activeSkillOwner(g, catalog.Smuggler) == catalog.Richese {
			return faction.NoFieldCompanionsQuery{Troops: g.Reserves(catalog.Richese).TakeOrdinaryFirst(1), Smuggled: true}
		}
		return q
	})
	r.ForQuerySubject(catalog.Richese).ModifyQuery("smuggler-no-field", func(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
		m := cost.Move
		if !m.Smuggle && m.Count() > 0 && g.ShipsNewNoField(m.By, &m.ForceSelection) && g.EvaluateQuery(faction.NoFieldCompanionsQuery{}).Smuggled {
			cost.Refusal = noFieldCompanionRefusal
		}
		return cost
	})
}

// The Planetologist's two benefits (SKILL-37).
const (
	extraRangeBenefit = "range"
	twoOriginsBenefit = "two-territories"
)

func planetologistFlag(benefit string) engine.Counter {
	return engine.Counter{Name: counter.Planetologist, Scope: engine.ScopeMove, Subject: benefit}
}

var planetologistAction = newSkillAction(catalog.Planetologist, engine.Action{
	Label: "Planetologist: help your next move", Rule: rule.SKILL37, KeepsDecisionOpen: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		f := activeSkillOwner(g, catalog.Planetologist)
		if g.HasCounter(planetologistFlag(extraRangeBenefit), f) || g.HasCounter(planetologistFlag(twoOriginsBenefit), f) {
			return 0
		}
		return phase.ActiveMover(g) & f.Set()
	},
	Params: []engine.Param{engine.WordParam(engine.ArgOption, extraRangeBenefit, twoOriginsBenefit).WithLabel("Benefit")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(planetologistFlag(m.Option), m.By)
		g.EmitEvent(event.Planetologist, rule.SKILL37, "The Planetologist of {by} helps their next move: {word}", engine.EventParams{By: m.By, Word: m.Option})
	},
})

// spiceTerritoriesOnRoutes returns the territories with spice that some legal route of m enters.
func spiceTerritoriesOnRoutes(g *engine.Game, m *engine.Move) (found board.Territories) {
	for location, pile := range g.Spice {
		if t := board.Location(location).Territory(); pile > 0 && hasRouteThrough(g, m, t.Set()) {
			found = found.With(t)
		}
	}
	return found
}

// hasRouteThrough reports whether a single legal route of m enters every territory in via (SKILL-42).
func hasRouteThrough(g *engine.Game, m *engine.Move, via board.Territories) bool {
	moveRange := phase.MovementRangeOf(g, m.By, &m.ForceSelection, false)
	origins := g.SelectionOrigins(m.By, &m.ForceSelection)
	moveRange.Blocked = moveRange.Blocked.Without(m.To)
	var walk func(at board.Locations, steps int, remaining board.Territories) bool
	walk = func(at board.Locations, steps int, remaining board.Territories) bool {
		at = state.ConnectedLocations(at, moveRange.Blocked)
		if remaining == 0 && at.Has(m.To) {
			return true
		}
		if steps < max(1, remaining.Len()) {
			return false
		}
		next := g.AdjacentLocations(at).Minus(at).Minus(moveRange.Blocked)
		for t := range board.TerritoriesOf(next).All() {
			if walk(next.And(t.Locations()), steps-1, remaining.Without(t)) {
				return true
			}
		}
		return false
	}
	for from := range origins.All() {
		if via&board.TerritoriesOf(origins) == 0 && walk(from.Set(), moveRange.MaxDistance, via) {
			return true
		}
	}
	return false
}

// spiceTerritoryAtDestination replaces spiceTerritoriesOnRoutes for a move without a route (SKILL-43).
func spiceTerritoryAtDestination(g *engine.Game, m *engine.Move) board.Territories {
	if t := m.To.Territory(); t != m.From.Territory() && spiceLocationIn(g, t) != 0 {
		return t.Set()
	}
	return 0
}

func newSandmasterParam(piles engine.MoveValueFunc[board.Territories]) engine.Param {
	return engine.SubsetParam(engine.ArgCollectionTerritories, piles).Optional().WithLabel("Sandmaster: take 1 spice from").
		WithCondition(func(g *engine.Game, m *engine.Move) bool {
			return activeSkillOwner(g, catalog.Sandmaster) == m.By && piles(g, m) != 0
		}).
		WithRefusal(rule.SKILL42, "The move cannot enter that territory, or it has no spice.")
}

var sandmasterRouteParam = newSandmasterParam(spiceTerritoriesOnRoutes).
	WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(m.CollectionTerritories == 0 || hasRouteThrough(g, m, m.CollectionTerritories), rule.SKILL42, "No one route passes through all of those.")
	})

func collectSandmasterSpice(g *engine.Game, s engine.ForcesEntered) {
	if s.ViaTerritories == 0 || activeSkillOwner(g, catalog.Sandmaster) != s.Faction {
		return
	}
	for t := range s.ViaTerritories.All() {
		if pile := spiceLocationIn(g, t); pile != 0 {
			g.Spice[pile]--
			g.Player(s.Faction).Spice++
			g.EmitEvent(event.Collected, rule.SKILL42, "The Sandmaster of {by} takes 1 spice in {territory}", engine.EventParams{By: s.Faction, Territory: t, Amount: 1})
		}
	}
}
