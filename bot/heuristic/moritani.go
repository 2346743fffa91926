package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/turnplanner"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// moritaniHandlers covers Terror, and the abilities of Moritani and their ally after a lost battle.
var moritaniHandlers = stepHandlers{
	"moritani-placement": func(agent *Agent) bool {
		for _, territories := range [...]board.Territories{board.Stronghold.Territories(), board.TerritoriesOf(turnplanner.StagingLocations)} {
			for t := range territories.All() {
				if agent.TryMove(engine.Move{Verb: verb.Place, ForceSelection: assess.SelectForces(0, state.Troops{Forces: 6}), To: t.Location()}) {
					return true
				}
			}
		}
		return false
	},
	"plot":   placeTerror,
	"terror": triggerTerror,
	"extort": func(agent *Agent) bool {
		return !agent.IsFriendly(catalog.Moritani) && agent.AddNoise(float32(agent.Player.Spice)) > 14 &&
			agent.TryMove(engine.Move{Verb: verb.PayExtortion})
	},
	"sabotage-gift": func(agent *Agent) bool {
		gift, _ := agent.Step().(faction.SabotageGift)
		worthlessCard := agent.Player.Hand.And(assess.WorthlessCards).First()
		return worthlessCard != 0 && agent.TryMove(engine.Move{Verb: verb.GiveCards, Target: gift.To, Cards: worthlessCard.Set()})
	},
	"sneak-attack": func(agent *Agent) bool {
		attack, _ := agent.Step().(faction.SneakAttack)
		agent.Planner.AddOptionIfPositiveGain(planSneakAttack(agent, attack.Territory))
		return agent.Planner.TryOptions(verb.Place)
	},
	"overflow": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.Discard, Cards: leastValuableCards(agent, 1)})
	},
	"retain": func(agent *Agent) bool {
		var best catalog.Card
		for played := range (agent.Game.Battle.Side(agent.Faction).UnresolvedCards).All() {
			if value := heldCardValue(agent, played); value > 0 && (best == 0 || value > heldCardValue(agent, best)) {
				best = played
			}
		}
		return best != 0 && agent.TryMove(engine.Move{Verb: verb.KeepCard, Card: best})
	},
	"assassinate": func(agent *Agent) bool {
		victim := agent.Game.StrongestLeader(agent.Player.Traitors.And(agent.KnownLeaders(agent.Game.Battle.Winner)))
		return victim != 0 && agent.TryMove(engine.Move{Verb: verb.Assassinate, Leader: victim})
	},
	"spite": func(agent *Agent) bool {
		return trySpecialKarama(agent, 2.5*float32(winnersBattleCards(agent).Len()), engine.Move{})
	},
	"dictate": func(agent *Agent) bool {
		battleState := &agent.Game.Battle
		return agent.TryMove(engine.Move{Verb: verb.Discard, Cards: winnersBattleCards(agent)}) ||
			agent.TryMove(engine.Move{Verb: verb.KeepCard, Card: battleState.Side(battleState.Winner).UnresolvedCards.And(assess.WorthlessCards).First()})
	},
}

func winnersBattleCards(agent *Agent) catalog.Cards {
	return agent.Game.Battle.Side(agent.Game.Battle.Winner).UnresolvedCards.And(assess.Weapons.Or(assess.Defenses))
}

// terrorPlacementOrder lists the tokens in the order in which to place them.
var terrorPlacementOrder = [...]catalog.TerrorToken{catalog.Extortion, catalog.Robbery, catalog.Assassination, catalog.Sabotage, catalog.SneakAttack, catalog.Atomics}

// placeTerror prefers the side's own strongholds, since enemies must enter them. Atomics goes elsewhere.
func placeTerror(agent *Agent) bool {
	ownStrongholds, _ := assess.StrongholdStatus(agent.Game, agent.Player)
	withoutTerror := agent.Game.Strongholds() &^ faction.FindTerrorTerritories(agent.Game)
	if withoutTerror.Without(board.HiddenMobileStronghold) == 0 && agent.Player.NexusCard == agent.Faction &&
		agent.TryMove(engine.Move{Verb: verb.PlayNexus, NexusCard: agent.Faction}) {
		return true
	}
	start := agent.Rand.IntN(2)
	for i := range terrorPlacementOrder {
		token := terrorPlacementOrder[(start+i)%len(terrorPlacementOrder)]
		if agent.Player.TerrorPositions[token].OffBoard != state.TokenInSupply {
			continue
		}
		for _, territories := range [...]board.Territories{withoutTerror & ownStrongholds, withoutTerror, agent.Game.Strongholds()} {
			if token == catalog.Atomics {
				territories &^= ownStrongholds
			}
			for t := range territories.All() {
				if agent.TryMove(engine.Move{Verb: verb.PlaceTerror, Token: token.String(), Territory: t}) {
					return true
				}
			}
		}
	}
	return false
}

func planSneakAttack(agent *Agent, t board.Territory) turnplanner.Option {
	agent.Planner.SurveyBoard()
	var target assess.LocationEstimate
	agent.Planner.Survey.EstimateLocation(&target, t.Location())
	return agent.Planner.FindBestOptionForTarget(&target, assess.TakeTroops(agent.Game.Reserves(agent.Faction), 5, false), 0, agent.Player.Spice)
}

func triggerTerror(agent *Agent) bool {
	entry, _ := agent.Step().(faction.TriggerTerror)
	if !entry.AllianceOffered && prefersAlliance(agent, entry.Entrant, 0) && agent.TryMove(engine.Move{Verb: verb.OfferAlliance, Target: entry.Entrant}) {
		return true
	}
	for token := range faction.FindTerrorIn(agent.Game, entry.Territory).All() {
		m := engine.Move{Verb: verb.TriggerTerror, Token: token.String()}
		gain := float32(4)
		switch token {
		case catalog.Atomics:
			gain = gainIfForcesDie(agent, entry.Territory.Locations()) - agent.Weights.StrongholdValue - 5
		case catalog.SneakAttack:
			gain = planSneakAttack(agent, entry.Territory).Gain
		case catalog.Sabotage:
			gain = float32(agent.Game.Player(entry.Entrant).Hand.Len())
		case catalog.Robbery:
			m.Option = "card"
			if agent.EstimateSpice(entry.Entrant) > 6 || !agent.Game.HasHandSpace(agent.Faction) && !agent.Player.Hand.Intersects(assess.WorthlessCards) {
				m.Option = "spice"
			}
		}
		if agent.AddNoise(gain) > 0 && agent.TryMove(m) {
			return true
		}
	}
	return false
}
