package heuristic

import (
	"cmp"

	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/secondedition"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// secondEditionHandlers covers the decisions that only the Second Edition has.
var secondEditionHandlers = stepHandlers{
	"redraw-traitors": func(agent *Agent) bool {
		ownLeaders := agent.Player.Traitors.And(agent.Game.OrdinaryLeaders(agent.Faction))
		return agent.TryMove(engine.Move{Verb: verb.RedrawTraitors, Leaders: ownLeaders})
	},
	"first-shipment":      shipToEmptyStronghold,
	"little-maker":        placeSpiceNearOwnForces,
	"worm-ride":           rideWormFromAllOrigins,
	"grant-ride":          alwaysPlay(verb.GrantRide),
	"place-further-worm":  placeWorm,
	"bless-the-maker":     callWormWithKarama,
	"vendetta":            takeCardsWithKarama,
	"vendetta-return":     returnWeakestCard,
	"offer-free-revivals": alwaysPlay(verb.GrantRevival),
	"offer-gift":          giveSpiceForNextPhase,
	"pay-spice-strength":  paySpiceStrengthWithCard,
}

var secondEditionConditionalHandlers = conditionalHandlers{
	// The later window shows the distance, and the engine refuses Late in the earlier one.
	"storm-actions": {forHoldersOf(catalog.WeatherControl, catalog.FamilyAtomics), func(agent *Agent) bool { return playStormCard(agent, engine.Move{Late: true}) }},
	"revivals":      {forFactions(catalog.Emperor), reviveForcesAndLeaderWithKarama},
}

// shipToEmptyStronghold garrisons a stronghold, and keeps enough spice for a second one in turn 1.
func shipToEmptyStronghold(agent *Agent) bool {
	const garrisonSize = 6
	for _, t := range [...]board.Territory{board.TueksSietch, board.HabbanyaSietch, board.SietchTabr} {
		if agent.Game.Occupants(t) == 0 &&
			agent.TryMove(engine.Move{Verb: verb.Ship, ForceSelection: assess.SelectForces(0, state.Troops{Forces: garrisonSize}), To: t.Location()}) {
			return true
		}
	}
	return false
}

// placeSpiceNearOwnForces chooses the spice icon that the bot's side reaches most easily, compared with its enemies.
func placeSpiceNearOwnForces(agent *Agent) bool {
	g := agent.Game
	forecast := eval.ForecastStorm(g, agent.Faction)
	endangered := forecast.FindLocations(g, 50)
	var best engine.Move
	var bestScore float32
	for location := range g.Edition().SpiceIcons.All() {
		m := engine.Move{By: agent.Faction, Verb: verb.PlaceSpice, To: location}
		score := agent.AddNoise(scoreAccess(agent, location) - calc.ValueIf[float32](endangered.Has(location), 2))
		if (best.To == 0 || score > bestScore) && g.ValidateMove(&m) == nil {
			best, bestScore = m, score
		}
	}
	return agent.TryMove(best)
}

// scoreAccess weighs the friendly factions that can move to location this turn against the enemies that can.
func scoreAccess(agent *Agent, location board.Location) (score float32) {
	g := agent.Game
	for player := range g.AllPlayers() {
		steps := 1 + max(calc.ValueIf(player.Faction == catalog.Fremen, 1), calc.ValueIf(g.OccupiesCity(player.Faction), 2))
		inRange := eval.ReachableWithin[steps][location]
		switch {
		case !inRange.Intersects(player.Locations) && (player.Faction != catalog.Fremen || !inRange.Has(board.TheGreatFlat.Location())):
		case player == agent.Player:
			score += 5
		case agent.IsFriendly(player.Faction):
			score += 3
		default:
			score -= 2
		}
	}
	return score
}

// rideWormFromAllOrigins plans the best ride from one location, and takes the forces at the other origins along.
func rideWormFromAllOrigins(agent *Agent) bool {
	ride, _ := agent.Step().(secondedition.RideWorm)
	origins := ride.FindOrigins(agent.Game)
	agent.Planner.SurveyBoard()
	for from := range origins.All() {
		agent.Planner.AddMoveOptionsFrom(from, agent.Game.PlanetLocations().Minus(agent.Game.StormLocations()))
	}
	best := agent.Planner.BestOption()
	if best == nil {
		return false
	}
	m := agent.Planner.BuildMove(verb.Ride, best)
	for from := range origins.Without(best.From).Without(best.To).All() {
		m.ExtraGroups = append(m.ExtraGroups, engine.ForceGroup{From: from, Troops: agent.Player.Forces[from]})
	}
	return len(m.ExtraGroups) > 0 && agent.TryBufferedMove() || agent.Planner.TryOptions(verb.Ride)
}

// callWormWithKarama calls a worm that strikes the territories on the pile, or one to place if that gains more.
func callWormWithKarama(agent *Agent) bool {
	if !hasKarama(agent, engine.KaramaUseSpecial) {
		return false
	}
	var strikeGain float32
	for t := range phase.FindWormTargets(agent.Game).All() {
		strikeGain += getWormGain(agent, t)
	}
	if _, placeGain := findBestWormTarget(agent); placeGain > strikeGain {
		return trySpecialKarama(agent, placeGain, engine.Move{Option: secondedition.PlaceOption})
	}
	return trySpecialKarama(agent, strikeGain, engine.Move{Option: secondedition.StrikeOption})
}

// takeCardsWithKarama takes a card from everyone once enough enemies hold one and the Harkonnen have weak cards to return.
func takeCardsWithKarama(agent *Agent) bool {
	victims := agent.Game.Enemies(agent.Faction) & agent.Game.FactionsWhere(func(p *state.Player) bool { return !p.Hand.IsEmpty() })
	weakCount := agent.Player.Hand.AndNot(assess.Weapons).AndNot(assess.Defenses).Len() - 1
	return trySpecialKarama(agent, 1+0.5*float32(victims.Len())+1.5*float32(min(weakCount, victims.Len())), engine.Move{})
}

// returnWeakestCard serves the enemies first, so that the ally gets the best of the returned cards.
func returnWeakestCard(agent *Agent) bool {
	step, _ := agent.Step().(secondedition.ReturnVendettaCards)
	target := cmp.Or(step.Factions.Without(agent.Player.Ally).First(), agent.Player.Ally)
	return agent.TryMove(engine.Move{Verb: verb.GiveCards, Target: target, Cards: leastValuableCards(agent, 1)})
}

// reviveForcesAndLeaderWithKarama uses the Emperor's special power if the rules let it revive both forces and a leader.
func reviveForcesAndLeaderWithKarama(agent *Agent) bool {
	const maxCount = 4
	g := agent.Game
	troops := assess.TakeTroops(g.Tanks(agent.Faction), maxCount, true)
	leader := g.StrongestLeader(g.OwnDeadLeaders(agent.Faction))
	if troops.Count() < maxCount && (troops.Count() == 0 || leader == 0) {
		return false
	}
	gain := float32(troops.Count() + int(troops.Elite) + g.LeaderStrength(leader))
	return trySpecialKarama(agent, gain, engine.Move{ForceSelection: assess.SelectForces(0, troops), Leader: leader})
}

// giveSpiceForNextPhase funds the ally's bids, which return to the Emperor, and its spice strength, which no pledge can pay for.
func giveSpiceForNextPhase(agent *Agent) bool {
	const keptSpice, biddingGift, battleGift = 8, 6, 4
	g, ally := agent.Game, agent.Player.Ally
	amount := 0
	switch {
	case agent.IsBeginner:
	case g.Phase == catalog.Charity && g.HasHandSpace(ally):
		amount = biddingGift
	case g.Phase == catalog.Movement && battle.ContestedTerritories(g, ally) != 0:
		amount = battleGift
	}
	amount = min(amount, agent.Player.Spice-keptSpice)
	return amount > 0 && agent.TryMove(engine.Move{Verb: verb.GiveSpice, Target: ally, Amount: amount})
}

func paySpiceStrengthWithCard(agent *Agent) bool {
	payment, _ := agent.Step().(secondedition.PaySpiceStrength)
	if payment.Faction != agent.Faction {
		return false
	}
	const forcedPaymentGain = 10 // more than any card is worth: a bot that lacks the spice loses the card anyway (SE-84)
	price := payment.GetPrice(agent.Game)
	return tryKarama(agent, float32(price+calc.ValueIf(price > agent.Player.Spice, forcedPaymentGain)), engine.Move{Use: engine.KaramaUsePay})
}
