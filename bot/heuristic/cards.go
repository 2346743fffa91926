package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

var cardHandlers = stepHandlers{
	"storm-cards": func(agent *Agent) bool { return playStormCard(agent, engine.Move{}) },
}

var cardConditionalHandlers = conditionalHandlers{
	"turn": {forHoldersOf(catalog.TleilaxuGhola, catalog.Hajr), func(agent *Agent) bool {
		return isOwnShipmentPending(agent) && playTleilaxuGhola(agent) || playHajr(agent)
	}},
	"plans": {forHoldersOf(catalog.TleilaxuGhola), func(agent *Agent) bool { return agent.Player.Leaders.Len() < 2 && playTleilaxuGhola(agent) }},
}

// gainIfForcesDie returns the bot's gain if all forces at locations die.
func gainIfForcesDie(agent *Agent, locations board.Locations) (gain float32) {
	for player := range agent.Game.AllPlayers() {
		for location := range player.Locations.And(locations).All() {
			loss := agent.Weights.ForceValue*float32(player.TokenCountAt(location)) +
				calc.ValueIf(location.Territory().Terrain() == board.Stronghold, agent.Weights.StrongholdValue)
			if agent.IsFriendly(player.Faction) {
				loss *= -2
			}
			gain += loss / (1 + calc.ValueIf[float32](player.Faction == catalog.Fremen, 1))
		}
	}
	return gain
}

// stormGain returns the bot's gain from a storm that moves distance sectors.
func stormGain(agent *Agent, distance int, isWallDestroyed bool) float32 {
	return gainIfForcesDie(agent, phase.LocationsInStormPath(agent.Game.StormSector, distance).And(board.StormExposedLocations(isWallDestroyed)))
}

// getPendingStormGain is stormGain for the pending movement of the storm, which may be a jump.
func getPendingStormGain(agent *Agent, isWallDestroyed bool) float32 {
	movement := agent.Game.MustPending[phase.MoveStorm]()
	if !movement.IsJump {
		return stormGain(agent, movement.Distance, isWallDestroyed)
	}
	sector := board.SectorAfter(agent.Game.StormSector, movement.Distance)
	return gainIfForcesDie(agent, board.LocationsInSector(sector).And(board.StormExposedLocations(isWallDestroyed)))
}

// playStormCard completes m as the play of Family Atomics or Weather Control, and tries it if either is worthwhile.
func playStormCard(agent *Agent, m engine.Move) bool {
	return playFamilyAtomics(agent, m) || playWeatherControl(agent, m)
}

func playWeatherControl(agent *Agent, m engine.Move) bool {
	if !agent.HasUsableSpecialCard(catalog.WeatherControl) {
		return false
	}
	isWallDestroyed := agent.Game.ShieldWallDestroyed
	bestDistance, bestScore := -1, agent.AddNoise(getPendingStormGain(agent, isWallDestroyed)+3-handSpaceValue(agent))
	for distance := range 11 {
		if gain := stormGain(agent, distance, isWallDestroyed); gain >= bestScore {
			bestDistance, bestScore = distance, gain
		}
	}
	m.Amount = bestDistance
	return bestDistance >= 0 && tryCard(agent, catalog.WeatherControl, m)
}

func playFamilyAtomics(agent *Agent, m engine.Move) bool {
	if !agent.HasUsableSpecialCard(catalog.FamilyAtomics) || agent.Game.ShieldWallDestroyed || !card.IsNearShieldWall(agent.Game, agent.Faction) {
		return false
	}
	gain := getPendingStormGain(agent, true) - getPendingStormGain(agent, false) +
		gainIfForcesDie(agent, board.ShieldWall.Locations()) + handSpaceValue(agent)
	return agent.AddNoise(gain-calc.ValueIf[float32](agent.Game.OccupiesCity(agent.Faction), 5)) > 2 &&
		tryCard(agent, catalog.FamilyAtomics, m)
}

// isOwnShipmentPending reports whether the pending turn is the bot's, and it has yet to ship.
func isOwnShipmentPending(agent *Agent) bool {
	turn, _ := agent.Step().(phase.Turn)
	return turn.Faction == agent.Faction && !turn.Shipped
}

func playTleilaxuGhola(agent *Agent) bool {
	return agent.HasUsableSpecialCard(catalog.TleilaxuGhola) && tryFreeRevival(agent, engine.Move{Verb: verb.Play, Card: catalog.TleilaxuGhola}, 5)
}

// tryFreeRevival completes m to revive a leader or up to maxCount forces, and tries it if either is worthwhile.
func tryFreeRevival(agent *Agent, m engine.Move, maxCount int) bool {
	deadTroops := agent.Game.RevivableForces(agent.Faction)
	leader := agent.Game.StrongestLeader(agent.Game.OwnDeadLeaders(agent.Faction))
	switch {
	case leader != 0 && (agent.Player.Leaders.IsEmpty() || agent.Game.LeaderStrength(leader) > agent.Game.LeaderStrength(agent.Game.StrongestLeader(agent.Player.Leaders))+1):
		m.Leader = leader
	case deadTroops.Count() >= min(4, maxCount) && agent.Game.Phase != catalog.Battle:
		m.Troops = assess.TakeTroops(deadTroops, maxCount, true)
	default:
		return false
	}
	return agent.TryMove(m)
}

func playHajr(agent *Agent) bool {
	if !agent.IsStepClosable || !agent.HasUsableSpecialCard(catalog.Hajr) {
		return false
	}
	agent.Planner.ComputeMovementOptions()
	best := agent.Planner.BestOption()
	return best != nil && best.Gain+handSpaceValue(agent) > 4 && agent.TryMove(engine.Move{Verb: verb.Play, Card: catalog.Hajr})
}

// isOwnMovePending reports whether the pending turn is the bot's, and it has shipped but can still move.
func isOwnMovePending(agent *Agent) bool {
	turn, _ := agent.Step().(phase.Turn)
	return turn.Faction == agent.Faction && turn.Shipped && turn.RemainingMoves > 0
}
