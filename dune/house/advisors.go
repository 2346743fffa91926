package house

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerAdvisorRules(r engine.Registrar) {
	registerIsolatedAdvisors(r.WithOption(catalog.StormIsolatesAdvisors))
	registerCoexistingAdvisors(r.WithOption(catalog.AdvisorsCoexistWithAlly))
	registerStayingAdvisors(r.WithOption(catalog.AdvisorsStayAfterBattle))
}

// registerIsolatedAdvisors implements HOUSE-16.
func registerIsolatedAdvisors(r engine.Registrar) {
	r.BeforeStep("isolated-advisors", func(g *engine.Game, _ phase.StormEnded) { g.Notify(engine.ForcesMovedNotice{}) })
	r.ModifyQuery("isolated-advisors", func(g *engine.Game, q faction.LoneAdvisorsQuery) faction.LoneAdvisorsQuery {
		if isolated := findIsolatedAdvisors(g) &^ q.Territories; isolated != 0 {
			q.Territories, q.Rule = q.Territories|isolated, rule.HOUSE16
		}
		return q
	})
}

// findIsolatedAdvisors returns the territories, other than their ally's, where advisors share no part with another faction.
func findIsolatedAdvisors(g *engine.Game) board.Territories {
	if g.Phase == catalog.Setup { // the storm is not on the board yet
		return 0
	}
	player := g.Player(catalog.BeneGesserit)
	isolated := player.AdvisorTerritories
	if player.Ally != 0 {
		isolated &^= g.Player(player.Ally).Territories
	}
	for location := range player.Locations.And(board.LocationsIn(isolated)).All() {
		part := g.BattleAreaAt(location)
		if g.FactionsWhere(func(other *state.Player) bool { return other != player && other.Locations.Intersects(part) }) != 0 {
			isolated = isolated.Without(location.Territory())
		}
	}
	return isolated
}

// registerCoexistingAdvisors implements HOUSE-19.
func registerCoexistingAdvisors(r engine.Registrar) {
	r.ModifyQuery("coexisting-advisors", func(g *engine.Game, q engine.AllyConflictQuery) engine.AllyConflictQuery {
		if g.Alliance(catalog.BeneGesserit).Has(q.Faction) {
			q.Territories &^= g.Player(catalog.BeneGesserit).AdvisorTerritories
		}
		return q
	})
	r.ModifyQuery("coexisting-advisors", func(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if q.Faction == catalog.BeneGesserit && q.To.Territory().Terrain() != board.Homeworld {
			q.IgnoresAlly = q.Mode == engine.ArrivalAsAdvisor || q.Mode == engine.ArrivalByMove && g.Player(q.Faction).AdvisorTerritories.Has(q.From.Territory())
		}
		return q
	})
	r.RestrictVerbs(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		isBesideAlly := m.As == engine.AsFighters && g.UnsharedAllyTerritories(m.By).Has(m.To.Territory())
		return engine.Require(!isBesideAlly, rule.HOUSE19, "Advisors cannot become fighters where your ally has forces.")
	}, verb.Move)
	r.BeforeStep("ally-is-no-intruder", func(g *engine.Game, s faction.ReactToIntrusion) {
		if s.By == g.Ally(catalog.BeneGesserit) {
			g.DropStep[faction.ReactToIntrusion]()
		}
	})
}

// advisorsReleasedFlag is set at the end of the Mentat Pause, when lone advisors flip again.
var advisorsReleasedFlag = engine.Counter{Name: counter.AdvisorsReleased, Scope: engine.ScopePhase}

// registerStayingAdvisors implements HOUSE-37.
func registerStayingAdvisors(r engine.Registrar) {
	r.ModifyQuery("staying-advisors", func(g *engine.Game, q faction.LoneAdvisorsQuery) faction.LoneAdvisorsQuery {
		if g.Phase >= catalog.Battle && !g.HasCounter(advisorsReleasedFlag, 0) {
			q.Territories = 0
		}
		return q
	})
	r.BeforeStep("release-advisors", func(g *engine.Game, _ phase.GameTurnEnded) {
		g.SetFlag(advisorsReleasedFlag, 0)
		g.Notify(engine.ForcesMovedNotice{})
	})
}
