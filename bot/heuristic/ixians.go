package heuristic

import (
	"arrakis/bot/battlesolver"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/bot/turnplanner"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// ixianHandlers covers the abilities of the Ixians, and the cards and tokens of their expansion.
var ixianHandlers = stepHandlers{
	"first-pick": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.KeepCard, Card: mostValuableCard(agent, faction.GetStartingDraw(agent.Game))})
	},
	"return-lot": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.ReturnCard, Card: leastValuableCard(agent, catalog.CardsOf(agent.Game.Lots.List()...)), Option: "bottom"})
	},
	"technology": func(agent *Agent) bool {
		card := leastValuableCard(agent, agent.Game.SpendableCards(agent.Faction))
		return agent.AddNoise(heldCardValue(agent, card)) < 2.5 && agent.TryMove(engine.Move{Verb: verb.SwapCard, Card: card})
	},
	"may-replace": func(agent *Agent) bool {
		return agent.AddNoise(heldCardValue(agent, agent.Game.Reservations(agent.Faction).Cards.First())) < 2.5 &&
			agent.TryMove(engine.Move{Verb: verb.ReplaceCard})
	},
	"suboid-trade": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.TradeSuboids, Amount: faction.CountTradableSuboids(agent.Game)})
	},
	"place-hms": func(agent *Agent) bool {
		if agent.Faction != catalog.Ixians && placeHMSNearOwnForces(agent) {
			return true
		}
		return agent.TryMove(engine.Move{Verb: verb.PlaceHMS, To: board.ImperialBasin.LocationInSector(10)}) ||
			agent.TryMove(engine.Move{Verb: verb.PlaceHMS, To: board.PolarSink.Location()})
	},
	"move-hms": func(agent *Agent) bool {
		path, gain := findBestHMSRoute(agent, faction.MaxBordersBeforeStorm)
		return gain > 0 && agent.TryMove(engine.Move{Verb: verb.MoveHMS, Path: path})
	},

	"poison-tooth": decidePoisonTooth,
	"take-tech":    playWithRandomArgs(verb.TakeTech),
	"thumper":      func(agent *Agent) bool { return tryThumper(agent, phase.FinishBlow{}, "") },
	"harvester": func(agent *Agent) bool {
		if !agent.HasUsableSpecialCard(catalog.Harvester) {
			return false
		}
		location := agent.Game.Prompt().To
		isInRange := eval.ReachableWithin[1+calc.ValueIf(agent.Game.OccupiesCity(agent.Faction), 2)][location].Intersects(agent.Player.Locations) &&
			!agent.Game.IsInStorm(location)
		return (isInRange || handSpaceValue(agent) > 0) &&
			agent.TryMove(engine.Move{Verb: verb.Play, Card: catalog.Harvester, Territory: location.Territory()})
	},
}

var ixianConditionalHandlers = conditionalHandlers{
	"turn": {forFactions(catalog.Ixians), moveHMSWithKarama},
	"opening": {forHoldersOf(catalog.Amal), func(agent *Agent) bool {
		return agent.HasUsableSpecialCard(catalog.Amal) && agent.Game.Phase == catalog.Bidding &&
			agent.AddNoise(float32(agent.Player.Spice)) < 3+handSpaceValue(agent) &&
			agent.TryMove(engine.Move{Verb: verb.Play, Card: catalog.Amal})
	}},
}

// findBestHMSRoute returns the best route for the Hidden Mobile Stronghold, and its gain over not moving.
func findBestHMSRoute(agent *Agent, maxBorders int) (best []board.Location, bestScore float32) {
	locationValue := func(location board.Location) float32 {
		return calc.ValueIf[float32](turnplanner.StagingLocations.Has(location), 1.5)
	}
	currentValue := locationValue(agent.Game.ParentLocation(board.HiddenMobileStronghold))
	for _, path := range faction.FindHMSRoutes(agent.Game, maxBorders) {
		gain := locationValue(path[len(path)-1]) - currentValue
		for _, location := range path {
			gain += float32(faction.ComputeHMSCollection(agent.Game, location))
		}
		gain = agent.AddNoise(gain)
		if gain > bestScore {
			best, bestScore = path, gain
		}
	}
	return best, bestScore
}

func moveHMSWithKarama(agent *Agent) bool {
	if !hasKarama(agent, engine.KaramaUseSpecial) || agent.Player.SpecialKaramaUsed || !agent.Game.UsesAdvancedPart(catalog.SpecialKaramaPart) || !isOwnShipmentPending(agent) {
		return false
	}
	path, gain := findBestHMSRoute(agent, faction.MaxBordersByKarama)
	return trySpecialKarama(agent, gain, engine.Move{Path: path})
}

// decidePoisonTooth uses the Poison Tooth if that wins the battle, or costs the opponent the stronger leader.
func decidePoisonTooth(agent *Agent) bool {
	ownSide := agent.Game.Battle.Side(agent.Faction)
	opposingSide := agent.Game.Battle.OpposingSide(agent.Faction)
	computeMargins := func(harm catalog.Harm) (totalMargin, leaderMargin float32) {
		for _, side := range [...]*state.BattleSide{ownSide, opposingSide} {
			dies := battle.KillsLeader(harm, side) || side == ownSide && battle.KillsLeader(opposingSide.HarmDealt, ownSide)
			leaderStrength := calc.ValueIf(!dies, float32(battle.LeaderStrengthOf(agent.Game, side.Faction, side.Plan.Leader)))
			totalMargin = leaderStrength + float32(side.Plan.Dial)/2 - totalMargin
			leaderMargin = leaderStrength - leaderMargin
		}
		return -totalMargin + calc.ValueIf[float32](agent.Game.Battle.TieWinner == agent.Faction, 0.25), -leaderMargin
	}
	score := func(totalMargin, leaderMargin float32) float32 {
		return calc.ValueIf[float32](totalMargin > 0, battlesolver.BattleStake(agent.Context)) + leaderMargin
	}
	option := "withhold"
	if agent.AddNoise(score(computeMargins(ownSide.HarmDealt))) >= score(computeMargins(0)) {
		option = "use"
	}
	return agent.TryMove(engine.Move{Verb: verb.Activate, Card: catalog.PoisonTooth, Option: option})
}

// tryThumper plays Thumper, with option as its argument, if a worm on the pile of blow gains enough.
func tryThumper(agent *Agent, blow phase.FinishBlow, option string) bool {
	return agent.HasUsableSpecialCard(catalog.Thumper) &&
		agent.AddNoise(gainIfForcesDie(agent, blow.LastTerritory(agent.Game).Locations())+handSpaceValue(agent)) > 2 &&
		tryCard(agent, catalog.Thumper, engine.Move{Option: option})
}
