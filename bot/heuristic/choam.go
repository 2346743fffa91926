package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var choamHandlers = stepHandlers{
	"market":           func(agent *Agent) bool { return sellCard(agent) || offerTrade(agent) },
	"trade-offer":      answerTrade,
	"confirm-trade":    alwaysPlay(verb.ConfirmTrade),
	"closing-business": func(agent *Agent) bool { return playTripToGamont(agent) || playInflation(agent) },
	"storm-watch":      playJubbaCloak,
	"march-watch":      playBaliset,
	"revival-watch": func(agent *Agent) bool {
		request := agent.Game.MustPending[phase.RevivalRequest]()
		return agent.HasUsableSpecialCard(catalog.LaLaLa) && !agent.IsFriendly(request.Faction) && request.Cost(agent.Game).Free.Count() > 1 &&
			tryCard(agent, catalog.LaLaLa, engine.Move{Target: request.Faction})
	},
	"karama-watch": func(agent *Agent) bool {
		return agent.HasUsableSpecialCard(catalog.KullWahad) && !agent.IsFriendly(agent.Game.MustPending[engine.AttemptKarama]().By) &&
			tryCard(agent, catalog.KullWahad, engine.Move{})
	},
	"may-audit": alwaysPlay(verb.Audit),
	"pay-auditor": func(agent *Agent) bool {
		return agent.Player.Spice > 12 && agent.Player.Hand.Intersects(assess.Weapons.Or(assess.Defenses)) && agent.TryMove(engine.Move{Verb: verb.PayAuditor})
	},
}

var choamConditionalHandlers = conditionalHandlers{"turn": {forFactions(catalog.CHOAM), func(agent *Agent) bool { return sellCardsWithKarama(agent) || playKulon(agent) }}}

var choamOutOfTurnHandlers = outOfTurnHandlers{"pick-battle": {newSingleFactionSelector(catalog.CHOAM), pledgeForBattle}}

// sellCard sells a duplicate, or a Worthless card if the bot is short of spice or hand space.
func sellCard(agent *Agent) bool {
	hand := agent.Player.Hand
	isUrgent := agent.Player.Spice < 6 || agent.Game.Phase == catalog.Charity && hand.Len() >= agent.Game.HandLimit(agent.Faction)-1
	for card := range hand.Distinct().All() {
		price := faction.GetSalePrice(card, hand)
		if (price == 3 && heldCardValue(agent, card) < 3 || price == 2 && (isUrgent || agent.IsBeginner)) &&
			agent.TryMove(engine.Move{Verb: verb.SellCard, Card: card}) {
			return true
		}
	}
	return false
}

// offerTrade offers the ally a spare battle card after the auctions. A card that the ally has seen counts as already
// offered.
func offerTrade(agent *Agent) bool {
	if agent.Player.Ally == 0 || agent.Player.Traded || agent.Game.Phase != catalog.Bidding || agent.IsBeginner {
		return false
	}
	card := leastValuableCard(agent, agent.Player.Hand.And(assess.Weapons.Or(assess.Defenses)).AndNot(agent.Game.KnownCards(agent.Player.Ally, agent.Faction)))
	return card != 0 && heldCardValue(agent, card) < 3 && agent.TryMove(engine.Move{Verb: verb.TradeCard, Card: card})
}

// answerTrade gives CHOAM a card that they can sell, or else the least valuable one.
func answerTrade(agent *Agent) bool {
	card := leastValuableCard(agent, agent.Player.Hand.And(assess.WorthlessCards))
	if card == 0 {
		card = leastValuableCard(agent, agent.Player.Hand)
	}
	return heldCardValue(agent, card) < 4 && agent.TryMove(engine.Move{Verb: verb.TradeCard, Card: card})
}

// playInflation doubles the next charity if the bot is short of spice, or if the game ends before the cancelled one.
func playInflation(agent *Agent) bool {
	return agent.Player.Inflation == "" && (agent.Game.Turn == agent.Game.FinalTurn()-1 || agent.Game.Turn > 3 && agent.Player.Spice < 3) &&
		agent.TryMove(engine.Move{Verb: verb.Inflation, Option: faction.InflationDouble})
}

// playTripToGamont removes a stronghold's only force, from the enemy side that is closest to winning.
func playTripToGamont(agent *Agent) bool {
	if !agent.HasUsableSpecialCard(catalog.TripToGamont) {
		return false
	}
	for maxMissing := range 2 {
		for f := range agent.Game.Enemies(agent.Faction).All() {
			standing := phase.StandingOf(agent.Game, f)
			player := agent.Game.Player(f)
			for location := range player.Locations.And(board.LocationsIn(standing.Strongholds)).All() {
				singleForce := state.Troops{Forces: 1 - player.Forces[location].Elite, Elite: player.Forces[location].Elite}
				if standing.Needed-standing.Count <= maxMissing && player.TokenCountAt(location) == 1 &&
					tryCard(agent, catalog.TripToGamont, engine.Move{Target: f, ForceSelection: assess.SelectForces(location, singleForce)}) {
					return true
				}
			}
		}
	}
	return false
}

func playJubbaCloak(agent *Agent) bool {
	if !agent.HasUsableSpecialCard(catalog.JubbaCloak) {
		return false
	}
	best, bestScore := board.Territory(0), 1 // the card sells for more than one force
	for t := range board.TerritoriesOf(agent.Game.MustPending[phase.MoveStorm]().AffectedLocations(agent.Game).And(agent.Player.Locations)).All() {
		if value := agent.Player.TroopsIn(t).Count() + calc.ValueIf(t.Terrain() == board.Stronghold, 5); value > bestScore {
			best, bestScore = t, value
		}
	}
	return best != 0 && tryCard(agent, catalog.JubbaCloak, engine.Move{Territory: best})
}

func playBaliset(agent *Agent) bool {
	if !agent.HasUsableSpecialCard(catalog.Baliset) {
		return false
	}
	arrival := agent.Game.MustPending[phase.MoveForces]().Arrival
	t := arrival.To.Territory()
	return !agent.IsFriendly(arrival.Faction) && t != board.PolarSink && 2*arrival.Selection.TokenCount() >= agent.Player.TroopsIn(t).Count() &&
		tryCard(agent, catalog.Baliset, engine.Move{Target: arrival.Faction, Territory: t})
}

// sellCardsWithKarama uses CHOAM's special Karama to turn weak cards into spice for a shipment.
func sellCardsWithKarama(agent *Agent) bool {
	weakCards := agent.Player.Hand.AndNot(assess.Weapons).AndNot(assess.Defenses).AndNot(catalog.Karama.Copies())
	return isOwnShipmentPending(agent) && agent.Game.UsesAdvancedPart(catalog.SpecialKaramaPart) && agent.Player.Spice < 8 &&
		trySpecialKarama(agent, 2.5*float32(weakCards.Len()), engine.Move{Cards: weakCards})
}

func playKulon(agent *Agent) bool {
	return agent.HasUsableSpecialCard(catalog.Kulon) && isOwnMovePending(agent) &&
		agent.Planner.ExtendedRangeGain(func(steps int) int { return steps + 1 }) > 2 && tryCard(agent, catalog.Kulon, engine.Move{})
}

// pledgeForBattle pledges spare spice for the ally's support before the battles.
func pledgeForBattle(agent *Agent) bool {
	spareSpice := min(8, agent.Player.Spice-8)
	return agent.Player.Ally != 0 && agent.Player.Pledge == 0 && spareSpice > 0 && agent.Game.UsesAdvancedPart(catalog.SpiceSupportPart) && !agent.IsBeginner &&
		agent.TryMove(engine.Move{Verb: verb.Pledge, Amount: spareSpice})
}
