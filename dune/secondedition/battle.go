package secondedition

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// registerBattles registers the differences that also apply with classic spice dialing.
func registerBattles(r engine.Registrar) {
	r.ModifyQuery("hero-optional", func(g *engine.Game, q battle.LeaderRequiredQuery) battle.LeaderRequiredQuery {
		q.IsRequired = !g.AvailableLeaders(q.Faction, g.Battle.Territory).IsEmpty() // SE-39
		q.IsLackSecret = true
		q.IgnoresVoice = true // SE-54
		return q
	})
	r.ModifyQuery("storm-is-a-part", func(_ *engine.Game, q battle.BattleAreaQuery) battle.BattleAreaQuery {
		q.FightsInStorm = true // SE-37
		return q
	})
	r.ModifyQuery("worthless-cards", func(_ *engine.Game, q battle.MandatoryDiscardsQuery) battle.MandatoryDiscardsQuery {
		if !q.ByTraitor {
			q.Cards = q.Cards.Or(catalog.Worthless.Cards()) // SE-44
		}
		return q
	})
	r.BeforeStep("explosion-kills-leaders", killLeadersInExplosion)
	r.ModifyQuery("sealed-plans-are-final", func(_ *engine.Game, q battle.PlanReopeningQuery) battle.PlanReopeningQuery {
		q.IsAllowed = false // SE-86
		return q
	})
}

// killLeadersInExplosion kills the leaders that earlier battles have tied to the territory of an explosion (SE-45).
func killLeadersInExplosion(g *engine.Game, _ battle.Resolve) {
	if g.Battle.Outcome != state.OutcomeExplosion {
		return
	}
	for leader := range g.AllLeaders().All() {
		if g.LeaderBattleTerritories[leader] == g.Battle.Territory {
			g.KillLeader(leader, rule.SE45)
		}
	}
}
