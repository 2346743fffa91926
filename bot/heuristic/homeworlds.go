package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var homeworldHandlers = stepHandlers{
	"deployment": placeRevivedForces,
	"caladan": func(agent *Agent) bool {
		location := agent.Player.Locations.And(agent.Game.Battlefield()).First()
		return agent.Planner.SpareReserveCount() > 0 &&
			agent.TryMove(engine.Move{Verb: verb.Place, ForceSelection: assess.SelectForces(0, state.Troops{Forces: 1}), To: location})
	},
	"kaitain": func(agent *Agent) bool {
		card := leastValuableCard(agent, agent.Game.SpendableCards(agent.Faction))
		return agent.AddNoise(heldCardValue(agent, card)) < handSpaceValue(agent)-1 &&
			agent.Player.Spice > 6 && agent.TryMove(engine.Move{Verb: verb.PayToDiscard, Cards: card.Set()})
	},
	"share-tribute": func(agent *Agent) bool {
		return agent.Player.Spice > 10 &&
			agent.TryMove(engine.Move{Verb: verb.GiveSpice, Target: agent.Player.Ally, Amount: agent.Game.Prompt().Amount})
	},
	"seized-card": func(agent *Agent) bool { return handSpaceValue(agent) > 0 && agent.TryRandomMove(verb.GiveCards) },
	"pick-from-cache": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.PickCard, Card: mostValuableCard(agent, agent.Game.Player(catalog.Richese).Cache)})
	},
	"lend-duke": func(agent *Agent) bool {
		return agent.KnownLeaders(agent.Player.Ally).Len()+1 < agent.Player.Leaders.Len()-1 && agent.TryMove(engine.Move{Verb: verb.LendVidal})
	},
	"remove-terror": playWithRandomArgs(verb.RemoveTerror), // it is put back in the Mentat Pause
}

var homeworldConditionalHandlers = conditionalHandlers{"turn": {forFactions(catalog.Guild), offerTransport}}

var homeworldOutOfTurnHandlers = outOfTurnHandlers{"plans": {newSingleFactionSelector(catalog.CHOAM), func(agent *Agent) bool {
	battleState := &agent.Game.Battle
	return battleState.Territory.Terrain() == board.Homeworld && battleState.Combatants().Has(agent.Faction) &&
		agent.TryMove(engine.Move{Verb: verb.Question, Target: battleState.OpposingSide(agent.Faction).Faction, Option: "weapons"})
}}}

// offerTransport offers the Guild's transport while it is short of spice. The engine refuses a repeated offer.
func offerTransport(agent *Agent) bool {
	return agent.Game.UsesOption(catalog.Homeworlds) && agent.Player.Spice < 6 && !agent.IsBeginner && isOwnShipmentPending(agent) &&
		agent.TryMove(engine.Move{Verb: verb.OfferTransport, Targets: agent.Game.Enemies(agent.Faction), Option: "full"})
}

// placeRevivedForces places the forces just revived where they gain most.
func placeRevivedForces(agent *Agent) bool {
	agent.Planner.SurveyBoard()
	agent.Planner.AddFreePlacements(agent.Game.Prompt().Troops)
	return agent.Planner.TryOptions(verb.Place)
}
