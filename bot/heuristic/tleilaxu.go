package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// tleilaxuHandlers covers the abilities of the Tleilaxu, and other factions' deals with them.
var tleilaxuHandlers = stepHandlers{
	"may-face-dance": func(agent *Agent) bool {
		battleState := &agent.Game.Battle
		return !agent.IsFriendly(battleState.Winner) && agent.Player.FaceDancers.Has(battleState.Side(battleState.Winner).Plan.Leader.TraitorCard()) &&
			agent.TryMove(engine.Move{Verb: verb.RevealFaceDancer})
	},
	"take-their-place":    replaceWinnersForces,
	"may-exchange-dancer": replaceFaceDancer,
	"revivals": func(agent *Agent) bool {
		if agent.Faction == catalog.Tleilaxu {
			return setLeaderPrice(agent) || raiseRevivalLimits(agent) || reviveGhola(agent)
		}
		return agent.Game.Seated.Has(catalog.Tleilaxu) && requestLeaderRevival(agent)
	},
	"may-stop-revival": func(agent *Agent) bool {
		if !hasKarama(agent, engine.KaramaUseSpecial) {
			return false
		}
		target := agent.Game.Prompt().Target
		hasFewReserves := agent.Game.Reserves(target).Count() < 3
		return !agent.IsFriendly(target) &&
			trySpecialKarama(agent, calc.ValueIf(hasFewReserves, 1.2*float32(min(5, agent.Game.Tanks(target).Count()))), engine.Move{Target: target})
	},
}

func replaceWinnersForces(agent *Agent) bool {
	agent.Planner.SurveyBoard()
	troops := assess.TakeTroops(agent.Game.Reserves(agent.Faction), agent.Game.Prompt().Amount, false)
	for location := range agent.Game.Battlefield().Minus(agent.Game.StormLocations()).All() {
		var target assess.LocationEstimate
		agent.Planner.Survey.EstimateLocation(&target, location)
		target.EnemyStrength = 0 // the winner's forces are about to be removed
		target.OwnTroopsValue = agent.Planner.Survey.TroopValue(&target, target.OwnTroops, agent.Player.Spice)
		agent.Planner.AddOptionIfPositiveGain(agent.Planner.FindBestOptionForTarget(&target, troops, 0, agent.Player.Spice))
	}
	return agent.Planner.TryOptions(verb.Place)
}

// replaceFaceDancer replaces a Face Dancer that is unlikely to win a battle for an enemy.
func replaceFaceDancer(agent *Agent) bool {
	for leader := range agent.Player.FaceDancers.Minus(agent.Player.RevealedFaceDancers).All() {
		if agent.IsFriendly(leader.Faction()) || agent.Game.DeadLeaderSet.Has(leader) || agent.AddNoise(float32(agent.Game.LeaderStrength(leader))) < 3 {
			return agent.TryMove(engine.Move{Verb: verb.ReplaceFaceDancer, Leader: leader})
		}
	}
	return false
}

func setLeaderPrice(agent *Agent) bool {
	for f := range agent.Game.Seated.Without(agent.Faction).All() {
		if !agent.Game.HasCounter(faction.MadeLeaderRequestFlag, f) {
			continue
		}
		if deal := faction.GetLeaderDeal(agent.Game, f); deal.Leader != 0 && !deal.HasPrice {
			return agent.TryMove(engine.Move{Verb: verb.SetPrice, Target: f, Amount: calc.ValueIf(!agent.IsFriendly(f), agent.Game.LeaderStrength(deal.Leader)+1)})
		}
	}
	return false
}

// raiseRevivalLimits raises the revival limit of factions with many dead forces, except enemies that are about to win.
func raiseRevivalLimits(agent *Agent) bool {
	buyers := agent.Game.FactionsWhere(func(player *state.Player) bool {
		if player.Faction == agent.Faction || agent.Game.Tanks(player.Faction).Count() <= 3 {
			return false
		}
		_, missingCount := assess.StrongholdStatus(agent.Game, player)
		return missingCount > 1 || agent.IsFriendly(player.Faction)
	})
	return buyers != 0 && faction.FindFactionsWithRaisedLimit(agent.Game) == 0 && agent.TryMove(engine.Move{Verb: verb.RaiseLimit, Targets: buyers})
}

// reviveGhola revives the strongest dead leader that the Tleilaxu may take.
func reviveGhola(agent *Agent) bool {
	if agent.Player.Leaders.Len() >= 5 || agent.Game.DeadLeaderSet.IsEmpty() {
		return false
	}
	deadLeaders := agent.Game.DeadLeaders(agent.Faction)
	if agent.Game.UsesAdvancedPart(catalog.GholasPart) {
		deadLeaders = agent.Game.DeadLeaderSet.Minus(agent.Game.OrdinaryLeaders(agent.Player.Ally)).Without(catalog.KwisatzHaderach).Without(catalog.Auditor)
	}
	best := agent.Game.StrongestLeader(deadLeaders)
	isNeeded := agent.Player.Leaders.Len() < 3 || agent.Game.LeaderStrength(best) > agent.Game.LeaderStrength(agent.Game.StrongestLeader(agent.Player.Leaders))
	return best != 0 && isNeeded && agent.Player.Spice > agent.Game.LeaderStrength(best)/2+2 && agent.TryMove(engine.Move{Verb: verb.ReviveLeader, Leader: best})
}

// requestLeaderRevival asks once for a dead leader that is stronger than any living one, and accepts a fair price.
func requestLeaderRevival(agent *Agent) bool {
	if agent.Game.HasCounter(faction.MadeLeaderRequestFlag, agent.Faction) {
		deal := faction.GetLeaderDeal(agent.Game, agent.Faction)
		return deal.HasPrice && deal.Price <= min(agent.Player.Spice-3, agent.Game.LeaderStrength(deal.Leader)+3) &&
			agent.TryMove(engine.Move{Verb: verb.ReviveLeader, Leader: deal.Leader})
	}
	best := agent.Game.StrongestLeader(agent.Game.DeadLeaders(agent.Faction))
	return agent.Game.LeaderStrength(best) > agent.Game.LeaderStrength(agent.Game.StrongestLeader(agent.Player.Leaders)) &&
		agent.Player.Spice > agent.Game.LeaderStrength(best)+4 && !agent.Game.HasCounter(phase.LeaderRevivedFlag, agent.Faction) &&
		agent.TryMove(engine.Move{Verb: verb.RequestLeader, Leader: best})
}
