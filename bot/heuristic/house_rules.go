package heuristic

import (
	"arrakis/bot/eval"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/house"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// houseRuleHandlers covers the decisions that only house rules add.
var houseRuleHandlers = stepHandlers{
	"mulligan":       redrawWeakTraitors,
	"tie-vote":       voteOnTie,
	"turn":           offerSpareCardToAlly,
	"card-offer":     answerCardOffer,
	"second-thumper": func(agent *Agent) bool { return tryThumper(agent, phase.FinishBlow{UsesPileB: true}, "last") },
}

// minTraitorStrengthToKeep is a little below the mean total strength of the opposing leaders among four traitors.
const minTraitorStrengthToKeep = 10

func redrawWeakTraitors(agent *Agent) bool {
	totalStrength := 0
	for leader := range agent.Player.Traitors.Minus(agent.Game.OrdinaryLeaders(agent.Faction)).All() {
		totalStrength += agent.Game.LeaderStrength(leader)
	}
	return totalStrength < minTraitorStrengthToKeep && agent.TryMove(engine.Move{Verb: verb.Mulligan})
}

// voteOnTie ends the game if the bot would be among the winners. Otherwise it plays on, with more strongholds needed.
func voteOnTie(agent *Agent) bool {
	g := agent.Game
	prediction := agent.Player.Prediction
	if phase.StandingOf(g, agent.Faction).Wins || prediction.Turn == g.Turn && phase.StandingOf(g, prediction.Faction).Wins {
		return agent.TryMove(engine.Move{Verb: verb.Vote, Answer: engine.AnswerNo})
	}
	return agent.TryMove(engine.Move{Verb: verb.Vote, Answer: engine.AnswerYes, Amount: 1})
}

// offerSpareCardToAlly offers the ally, once a turn, a weapon or defense of a kind that the bot holds twice.
func offerSpareCardToAlly(agent *Agent) bool {
	g, ally := agent.Game, agent.Player.Ally
	if !g.UsesOption(catalog.CardGifts) || ally == 0 || agent.IsBeginner || !isOwnShipmentPending(agent) || g.HasCounter(house.CardOfferedFlag, agent.Faction) {
		return false
	}
	for _, kind := range battleCardKinds {
		held := agent.Player.Hand.And(kind)
		if held.Len() > 1 && !agent.KnownCards(ally).Intersects(kind) &&
			agent.TryMove(engine.Move{Verb: verb.GiveCards, Variant: "offer", Target: ally, Cards: held.First().Set()}) {
			return true
		}
	}
	return false
}

// answerCardOffer accepts a card unless it is worth less than the hand slot that it would fill.
func answerCardOffer(agent *Agent) bool {
	offer, _ := agent.Step().(house.AnswerCardOffer)
	if cardValue(agent, offer.Card) > 1 {
		return agent.TryMove(engine.Move{Verb: verb.Answer, Answer: engine.AnswerYes})
	}
	return agent.TryMove(engine.Move{Verb: verb.Answer, Answer: engine.AnswerNo})
}

// placeHMSNearOwnForces points the Hidden Mobile Stronghold at a location of the bot's forces, or else at one beside them.
func placeHMSNearOwnForces(agent *Agent) bool {
	for _, reachableByOrigin := range eval.ReachableWithin[:2] {
		for from := range agent.Player.Locations.All() {
			for to := range reachableByOrigin[from].All() {
				if agent.TryMove(engine.Move{Verb: verb.PlaceHMS, To: to}) {
					return true
				}
			}
		}
	}
	return false
}
