package engine

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

// AllianceCheckQuery checks the restrictions on an alliance between two factions that apply however it is formed.
type AllianceCheckQuery struct {
	First, Second catalog.Faction
	Refusal       *Refusal
}

func (AllianceCheckQuery) QueryID() query.ID { return query.AllianceCheck }

// ValidateAlliance returns the reason that first and second cannot ally, or nil.
func (g *Game) ValidateAlliance(first, second catalog.Faction) *Refusal {
	return g.EvaluateQuery(AllianceCheckQuery{First: first, Second: second}).Refusal
}

// FormAlliance allies two factions, ending any alliance that either is in.
func (g *Game) FormAlliance(first, second catalog.Faction) {
	changed := g.clearAlliance(first) | g.clearAlliance(second)
	g.Player(first).Ally, g.Player(second).Ally = second, first
	g.EmitEvent(event.Allied, rule.ALLY1, "{by} and {target} are now allies", EventParams{By: first, Target: second})
	g.QueueSteps(AllianceChanged{Factions: changed.With(first).With(second)})
}

// BreakAlliance ends a faction's alliance, if it has one.
func (g *Game) BreakAlliance(f catalog.Faction) {
	if changed := g.clearAlliance(f); changed != 0 {
		g.QueueSteps(AllianceChanged{Factions: changed})
	}
}

// clearAlliance ends the alliance of f and returns its former members, or 0 if f has no ally.
func (g *Game) clearAlliance(f catalog.Faction) catalog.Factions {
	ally := g.Ally(f)
	if ally == 0 {
		return 0
	}
	members := g.Alliance(f)
	for member := range members.All() {
		g.Player(member).Ally, g.Player(member).Pledge = 0, 0
	}
	g.EmitEvent(event.Parted, rule.ALLY2, "{by} and {target} are no longer allies", EventParams{By: f, Target: ally})
	return members
}

// AllianceChanged is the hook point after Factions have gained, lost or changed an ally.
type AllianceChanged struct {
	NoOpStep
	Factions catalog.Factions `json:"factions"`
}

// AllyConflictQuery computes the territories where Faction may not stay because of its ally (ALLY-6 to ALLY-8).
type AllyConflictQuery struct {
	Faction     catalog.Faction
	Territories board.Territories
}

func (AllyConflictQuery) QueryID() query.ID { return query.AllyConflict }

// AllyBlockedTerritories returns the territories where f may not stay because of its ally.
func (g *Game) AllyBlockedTerritories(f catalog.Faction) board.Territories {
	territories := g.UnsharedAllyTerritories(f)
	if territories == 0 {
		return 0
	}
	return g.EvaluateQuery(AllyConflictQuery{f, territories}).Territories
}
