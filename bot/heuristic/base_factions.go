package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/battlesolver"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// baseFactionHandlers covers the abilities of the six base factions, except those that affect a battle plan.
var baseFactionHandlers = stepHandlers{
	"plan-sight": func(agent *Agent) bool {
		battleState := &agent.Game.Battle
		return hasKarama(agent, engine.KaramaUseSpecial) && battleState.Combatants().Has(agent.Faction) &&
			trySpecialKarama(agent, 0.5*battlesolver.BattleStake(agent.Context), engine.Move{Target: battleState.OpposingSide(agent.Faction).Faction})
	},

	"predict":        makePrediction,
	"first-advisor":  placeFirstAdvisor,
	"accompany":      sendAdvisor,
	"intrusion":      flipToAdvisors,
	"declare-battle": flipToFighters,

	"fremen-placement": placeFremen,
	"ally-in-danger":   playWithRandomArgs(verb.SpareAlly),
	"ride":             rideWorm,
	"half-losses":      alwaysDecline, // the default spares the Fedaykin
	"further-worm":     placeWorm,
	"last-call": func(agent *Agent) bool {
		if !hasKarama(agent, engine.KaramaUseSpecial) {
			return false
		}
		t, gain := findBestWormTarget(agent)
		return trySpecialKarama(agent, gain, engine.Move{Territory: t})
	},

	"guild-timing": alwaysDecline, // it is best to go last
	"embargo":      stopShipmentWithKarama,

	"return-hand": returnSwappedCards,
	"capture":     alwaysPlay(verb.Capture),
	"captive": func(agent *Agent) bool {
		if agent.Player.Leaders.Len() > 3 && agent.AddNoise(float32(agent.Player.Spice)) < 8 {
			return agent.TryMove(engine.Move{Verb: verb.Captive, Option: "kill"})
		}
		return agent.TryMove(engine.Move{Verb: verb.Captive, Option: "keep"})
	},
}

var baseFactionConditionalHandlers = conditionalHandlers{
	"claims":   {forFactions(catalog.Emperor), giveSpiceToAlly},
	"bids":     {forFactions(catalog.Harkonnen), swapHandsWithKarama},
	"revivals": {forFactions(catalog.Fremen, catalog.Emperor), useRevivalAbility},
}

func sendAdvisor(agent *Agent) bool {
	step, _ := agent.Step().(faction.AccompanyShipment)
	reserves := agent.AddNoise(float32(agent.Game.Reserves(agent.Faction).Count()))
	if agent.Game.UsesAdvancedPart(catalog.AdvisorsPart) && step.Territory.Terrain() == board.Stronghold && reserves > 2 &&
		!agent.Game.AllyBlockedTerritories(agent.Faction).Has(step.Territory) &&
		!agent.Game.Occupies(agent.Faction, step.Territory) && agent.TryMove(engine.Move{Verb: verb.SendAdvisor, To: step.Territory.Location()}) {
		return true
	}
	return reserves > agent.Weights.MinReservesToSendAdvisor && agent.TryMove(engine.Move{Verb: verb.SendAdvisor, To: board.PolarSink.Location()})
}

// fightersOverAdvisorsGain returns the gain from having fighters in t rather than advisors.
func fightersOverAdvisorsGain(agent *Agent, t board.Territory) float32 {
	if agent.Network != nil {
		return 2 + fightersOverAdvisorsGainByNetwork(agent, t)
	}
	var estimate assess.LocationEstimate
	agent.Planner.Survey.EstimateLocation(&estimate, agent.Player.Locations.And(t.Locations()).First())
	troops := agent.Player.TroopsIn(t)
	return agent.AddNoise(agent.Planner.Survey.TroopValue(&estimate, troops, agent.Player.Spice) - 0.7*float32(troops.Count()))
}

func flipToAdvisors(agent *Agent) bool {
	t := agent.Game.Prompt().Territory
	agent.Planner.SurveyLocations(board.Locations{})
	return fightersOverAdvisorsGain(agent, t) < 2 && agent.TryMove(engine.Move{Verb: verb.Flip, Territory: t, As: engine.AsAdvisors})
}

func flipToFighters(agent *Agent) bool {
	flippable := faction.FindFlippableAdvisors(agent.Game)
	if flippable != 0 {
		agent.Planner.SurveyLocations(board.Locations{})
	}
	for t := range flippable.All() {
		isAlone := agent.Game.FactionsPresent(t) == agent.Faction.Set()
		if (isAlone || !agent.IsBeginnersFirstTurn() && fightersOverAdvisorsGain(agent, t) > 2) && agent.TryMove(engine.Move{Verb: verb.Flip, Territory: t, As: engine.AsFighters}) {
			return true
		}
	}
	return false
}

func giveSpiceToAlly(agent *Agent) bool {
	spareSpice := agent.Player.Spice - int(agent.Weights.MinSpiceAfterGift)
	return agent.Player.Ally != 0 && spareSpice > 2 && !agent.IsBeginner &&
		agent.TryMove(engine.Move{Verb: verb.GiveSpice, Target: agent.Player.Ally, Amount: spareSpice})
}

func useRevivalAbility(agent *Agent) bool {
	ally := agent.Player.Ally
	switch {
	case agent.Faction == catalog.Fremen:
		return ally != 0 && agent.Game.Tanks(ally).Count() > 0 && agent.TryMove(engine.Move{Verb: verb.GrantRevival})
	case agent.Game.UsesAdvancedPart(catalog.SpecialKaramaPart) && agent.HasUsableSpecialCard(catalog.Karama) && !agent.Player.SpecialKaramaUsed &&
		tryFreeRevival(agent, engine.Move{Verb: verb.Karama, Use: engine.KaramaUseSpecial}, 3):
		return true
	case ally == 0 || agent.Player.Spice < 12:
		return false
	}
	count := min(agent.Game.RevivableForces(ally).Count(), phase.RemainingRevivalTerms(agent.Game, ally, agent.Faction).Limit)
	return count > 0 && agent.TryMove(engine.Move{Verb: verb.ReviveAlly, ForceSelection: assess.SelectForces(0, assess.TakeTroops(agent.Game.RevivableForces(ally), count, true))})
}

func rideWorm(agent *Agent) bool {
	ride, _ := agent.Step().(faction.RideWorm)
	agent.Planner.SurveyBoard()
	for from := range ride.From.And(agent.Player.Locations).All() {
		agent.Planner.AddMoveOptionsFrom(from, agent.Game.PlanetLocations())
	}
	if ride.From.Has(board.Reserves) {
		agent.Planner.AddFreePlacements(agent.Game.Reserves(agent.Faction))
	}
	return agent.Planner.TryOptions(verb.Ride)
}

func placeWorm(agent *Agent) bool {
	t, gain := findBestWormTarget(agent)
	return gain > 0 && agent.TryMove(engine.Move{Verb: verb.PlaceWorm, Territory: t})
}

// getWormGain returns the bot's gain from a worm in t.
func getWormGain(agent *Agent, t board.Territory) (gain float32) {
	for f := range agent.Game.FactionsPresent(t).All() {
		count := float32(agent.Game.Player(f).TroopsIn(t).Count())
		gain += calc.ValueIf(!agent.IsFriendly(f), count) + calc.ValueIf(f == agent.Faction, count/2) // its own forces get a ride
	}
	return gain
}

// findBestWormTarget returns the territory where a worm gains the bot most, and that gain.
func findBestWormTarget(agent *Agent) (best board.Territory, bestScore float32) {
	for t := range board.Sand.Territories().All() {
		if gain := getWormGain(agent, t); gain > bestScore {
			best, bestScore = t, gain
		}
	}
	return best, bestScore
}

func stopShipmentWithKarama(agent *Agent) bool {
	if !hasKarama(agent, engine.KaramaUseSpecial) {
		return false
	}
	arrival := agent.Game.MustPending[phase.Ship]().Arrival
	t := arrival.To.Territory()
	if agent.IsFriendly(arrival.Faction) || !phase.VictoryTerritories(agent.Game).Has(t) {
		return false
	}
	held, missingCount := assess.StrongholdStatus(agent.Game, agent.Game.Player(arrival.Faction))
	gain := calc.ValueIf[float32](missingCount == 1 && !held.Has(t), 8) +
		calc.ValueIf(agent.Game.Occupies(agent.Faction, t), float32(arrival.Selection.TokenCount()))
	return trySpecialKarama(agent, gain, engine.Move{Target: arrival.Faction})
}

// swapHandsWithKarama swaps the Harkonnen's weak cards for those of an enemy that holds at least three.
func swapHandsWithKarama(agent *Agent) bool {
	if !agent.HasUsableSpecialCard(catalog.Karama) || agent.Player.SpecialKaramaUsed || !agent.Game.UsesAdvancedPart(catalog.SpecialKaramaPart) {
		return false
	}
	weakCount := agent.Player.Hand.AndNot(assess.Weapons).AndNot(assess.Defenses).Len() - 1
	for f := range agent.Game.Enemies(agent.Faction).All() {
		if count := min(4, agent.Game.Player(f).Hand.Len()); count > 2 &&
			trySpecialKarama(agent, 2*float32(min(weakCount, count))+1, engine.Move{Target: f, Amount: count}) {
			return true
		}
	}
	return false
}

func returnSwappedCards(agent *Agent) bool {
	prompt := agent.Game.Prompt()
	return agent.TryMove(engine.Move{Verb: verb.GiveCards, Target: prompt.Target, Cards: leastValuableCards(agent, prompt.Amount)})
}

// fightersOverAdvisorsGainByNetwork is fightersOverAdvisorsGain as the network scores it.
func fightersOverAdvisorsGainByNetwork(agent *Agent, t board.Territory) float32 {
	position := assess.BuildPosition(agent.Context)
	playerState := position.Player(agent.Faction)
	playerState.AdvisorTerritories = playerState.AdvisorTerritories.Without(t)
	fighterScore := assess.ScorePosition(agent.Context, &position)
	playerState.AdvisorTerritories = playerState.AdvisorTerritories.With(t)
	return fighterScore - assess.ScorePosition(agent.Context, &position)
}
