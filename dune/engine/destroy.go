package engine

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// LossCause is the rule under which forces are killed.
type LossCause = rule.Variant[DestroyForces]

// The causes that abilities distinguish.
const (
	LossByStorm     = LossCause(rule.STORM8)
	LossByWorm      = LossCause(rule.BLOW5)
	LossByExplosion = LossCause(rule.CARD8)
	LossByDefeat    = LossCause(rule.BATTLE20)
	LossByVictory   = LossCause(rule.BATTLE22)
)

// IsBattleLoss reports whether c is a loss in a battle.
func IsBattleLoss(c LossCause) bool {
	return c == LossByExplosion || c == LossByDefeat || c == LossByVictory
}

func lossEventText(c LossCause) string {
	switch c {
	case LossByStorm:
		return "{by} lose {troops} to the storm in {from}"
	case LossByWorm:
		return "{by} lose {troops} to the worm in {from}"
	}
	return "{by} lose {troops} in {from}"
}

// ForcesKilledNotice is sent after forces have moved to the Tanks.
type ForcesKilledNotice struct {
	Faction  catalog.Faction
	Location board.Location
	Troops   state.Troops
	Cause    LossCause
}

func (ForcesKilledNotice) QueryID() query.ID { return query.ForcesKilledNotice }

// KillForces sends forces to the tanks.
func (g *Game) KillForces(f catalog.Faction, location board.Location, troops state.Troops, cause LossCause) {
	if troops.Count() == 0 {
		return
	}
	g.TransferForces(f, location, board.Tanks, troops)
	g.EmitEvent(event.ForcesLost, cause.Rule(), lossEventText(cause), EventParams{By: f, From: location, Troops: troops})
	g.Notify(ForcesKilledNotice{f, location, troops, cause})
}

// DestroyForces is the step that kills all forces of Victims at Locations. Its hooks remove protected factions from
// Victims.
type DestroyForces struct {
	Locations     board.Locations  `json:"where"`
	Victims       catalog.Factions `json:"victims"`
	DestroysSpice bool             `json:"spice"` // the spice there is lost too
	Cause         LossCause        `json:"cause"`
}

// NewTotalDestruction returns a step that destroys all forces and all spice at locations.
func (g *Game) NewTotalDestruction(locations board.Locations, cause LossCause) DestroyForces {
	return DestroyForces{Locations: locations, Victims: g.Seated, DestroysSpice: true, Cause: cause}
}

// Affects reports whether the step would kill a force of f.
func (s DestroyForces) Affects(g *Game, f catalog.Faction) bool {
	return s.Victims.Has(f) && g.Player(f).Locations.Intersects(s.Locations)
}

// SpareFaction removes f from the victims of the pending DestroyForces.
func (g *Game) SpareFaction(f catalog.Faction) {
	g.AmendStep(func(step *DestroyForces) { step.Victims = step.Victims.Without(f) })
}

// SpareFaction is Game.SpareFaction as a step, so that it can be the Effect of an AbilityUse.
type SpareFaction struct {
	Faction catalog.Faction `json:"faction" game:"required"`
}

// Run amends the pending DestroyForces.
func (s SpareFaction) Run(g *Game) { g.SpareFaction(s.Faction) }

// Run kills the forces.
func (s DestroyForces) Run(g *Game) {
	for f := range s.Victims.All() {
		p := g.Player(f)
		for location := range p.Locations.And(s.Locations).All() {
			g.KillForces(f, location, p.Forces[location], s.Cause)
		}
	}
	if !s.DestroysSpice {
		return
	}
	for location := range s.Locations.All() {
		if g.Spice[location] > 0 {
			g.EmitEvent(event.SpiceLost, s.Cause.Rule(), "{amount} spice in {from} is lost", EventParams{From: location, Amount: int(g.Spice[location])})
			g.Spice[location] = 0
		}
	}
}
