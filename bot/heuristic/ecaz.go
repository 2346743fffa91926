package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/battlesolver"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// ecazHandlers covers the Ambassadors, co-occupation with Ecaz, and the cards of their expansion.
var ecazHandlers = stepHandlers{
	"post-ambassadors": placeAmbassador,
	"ambassador":       triggerAmbassador,
	"embassy":          resolveAmbassador,
	"overture":         answerAllianceOffer,
	"choose-combatant": chooseCombatant,
	"divide-spice":     alwaysDecline, // the default splits it evenly
	"division": func(agent *Agent) bool {
		offer, _ := agent.Step().(faction.AnswerSpiceSplit)
		return offer.EcazShare <= faction.GetUndividedSpice(agent.Game, offer.At)/2 && agent.TryMove(engine.Move{Verb: verb.Answer, Answer: "yes"})
	},
	"last-word": func(agent *Agent) bool {
		if agent.Faction != catalog.Ecaz || !hasKarama(agent, engine.KaramaUseSpecial) {
			return false
		}
		leaderDifference := agent.Game.LeaderStrength(agent.Game.Battle.Side(agent.Faction).Plan.Leader) -
			agent.Game.LeaderStrength(agent.Game.Battle.OpposingSide(agent.Faction).Plan.Leader)
		shortfall := strengthShortfall(agent)
		return shortfall > 0 && state.ToHalfPoints(max(leaderDifference, -leaderDifference)) >= shortfall &&
			trySpecialKarama(agent, battlesolver.BattleStake(agent.Context), engine.Move{})
	},
}

var ecazConditionalHandlers = conditionalHandlers{"revivals": {forHoldersOf(catalog.Recruits), func(agent *Agent) bool {
	return agent.HasUsableSpecialCard(catalog.Recruits) &&
		agent.Game.RevivableForces(agent.Faction).Count() > phase.RemainingRevivalTerms(agent.Game, agent.Faction, agent.Faction).Free+1-int(handSpaceValue(agent)) &&
		agent.TryMove(engine.Move{Verb: verb.Play, Card: catalog.Recruits})
}}}

// strengthShortfall returns the strength that the bot's revealed plan lacks to win.
func strengthShortfall(agent *Agent) state.HalfPoints {
	battleState := &agent.Game.Battle
	total := func(side, otherSide *state.BattleSide) state.HalfPoints {
		sum := battle.StrengthTermsOf(agent.Game, side.Faction, side.Plan)
		return sum.Total() - state.ToHalfPoints(calc.ValueIf(battle.KillsLeader(otherSide.HarmDealt, side), agent.Game.LeaderStrength(side.Plan.Leader)))
	}
	ownSide := battleState.Side(agent.Faction)
	opposingSide := battleState.OpposingSide(agent.Faction)
	return total(opposingSide, ownSide) - total(ownSide, opposingSide) + state.HalfPoints(calc.ValueIf(battleState.TieWinner != agent.Faction, 1))
}

// ambassadorValue returns the value to f of the effect of the Ambassador token.
func ambassadorValue(agent *Agent, token, f catalog.Faction) float32 {
	g := agent.Game
	worthlessCount := float32(agent.KnownCards(f).And(assess.WorthlessCards).Len())
	switch token {
	case catalog.Emperor, catalog.BeneGesserit:
		return 5
	case catalog.Guild:
		return 1.2 * float32(min(4, g.Reserves(f).Count()))
	case catalog.Tleilaxu:
		return max(float32(min(4, g.RevivableForces(f).Count())), float32(agent.Game.LeaderStrength(agent.Game.StrongestLeader(g.DeadLeaders(f).Minus(g.PublicKnowledge.SecretlyCapturedLeaders)))))
	case catalog.Ecaz:
		return calc.ValueIf[float32](g.HolderOf(catalog.DukePradVidal) != f, 4)
	case catalog.CHOAM:
		return 1 + 3*worthlessCount
	case catalog.Ixians:
		return 3*min(worthlessCount, 1) - 0.5
	case catalog.Fremen:
		return calc.ValueIf[float32](!g.Player(f).Locations.IsEmpty(), 2.5)
	case catalog.Richese:
		return calc.ValueIf[float32](g.HasHandSpace(f), 1)
	}
	return 1.5 // a look at a hand or a traitor
}

// bestAmbassador returns the token in pile that is most valuable to f, and its value.
func bestAmbassador(agent *Agent, pile state.OffBoardPosition, f catalog.Faction) (best catalog.Faction, bestScore float32) {
	for token, position := range &agent.Game.Player(catalog.Ecaz).AmbassadorPositions {
		if position.OffBoard != pile {
			continue
		}
		if value := agent.AddNoise(ambassadorValue(agent, catalog.Faction(token), f)); best == 0 || value > bestScore {
			best, bestScore = catalog.Faction(token), value
		}
	}
	return best, bestScore
}

// placeAmbassador places even weak tokens while they are cheap, since only using them all brings a new set.
func placeAmbassador(agent *Agent) bool {
	token, value := bestAmbassador(agent, state.TokenInSupply, agent.Faction)
	price := agent.Game.Prompt().Amount
	if agent.Player.Spice-price < 3 || price > 1 && value*(0.4+float32(agent.Player.Spice)/40) < float32(price) {
		return false
	}
	strongholds := agent.Game.Strongholds().Without(board.HiddenMobileStronghold)
	var enemyHeld board.Territories
	for f := range agent.Game.Enemies(agent.Faction).Without(token).All() {
		enemyHeld |= agent.Game.Player(f).OccupiedTerritories()
	}
	// Strongholds without an enemy are the most likely to be entered.
	for _, territories := range [...]board.Territories{strongholds &^ enemyHeld, strongholds & enemyHeld} {
		for t := range territories.All() {
			if agent.TryMove(engine.Move{Verb: verb.PlaceAmbassador, Token: token.String(), Territory: t}) {
				return true
			}
		}
	}
	return false
}

func triggerAmbassador(agent *Agent) bool {
	trigger, _ := agent.Step().(faction.TriggerAmbassador)
	token := trigger.Token(agent.Game)
	m := engine.Move{Verb: verb.TriggerAmbassador, Token: token.String()}
	if token == catalog.BeneGesserit {
		copied, _ := bestAmbassador(agent, state.TokenInPool, agent.Faction)
		m.As = copied.String()
	} else if ally := agent.Player.Ally; ally != 0 && agent.AddNoise(ambassadorValue(agent, token, ally)) > ambassadorValue(agent, token, agent.Faction)+1 {
		m.Target = ally
	}
	return agent.TryMove(m)
}

func resolveAmbassador(agent *Agent) bool {
	switch effect, _ := agent.Step().(faction.AmbassadorEffect); effect.Token {
	case catalog.BeneGesserit:
		copied, _ := bestAmbassador(agent, state.TokenInPool, agent.Faction)
		return agent.TryMove(engine.Move{Verb: verb.CopyAmbassador, Token: copied.String()})
	case catalog.CHOAM:
		var discards catalog.Cards
		for heldCard := range agent.Player.Hand.Distinct().All() {
			discards = discards.Or(calc.ValueIf(agent.AddNoise(heldCardValue(agent, heldCard)) < 3, heldCard.Set()))
		}
		return !discards.IsEmpty() && agent.TryMove(engine.Move{Verb: verb.Discard, Cards: discards})
	case catalog.Ixians:
		return agent.TryMove(engine.Move{Verb: verb.Discard, Cards: leastValuableCards(agent, 1)})
	case catalog.Fremen:
		agent.Planner.SurveyBoard()
		for from := range agent.MoveOriginLocations().All() {
			agent.Planner.AddMoveOptionsFrom(from, agent.Game.PlanetLocations())
		}
		return agent.Planner.TryOptions(verb.Move)
	case catalog.Guild:
		agent.Planner.SurveyBoard()
		agent.Planner.AddFreePlacements(assess.TakeTroops(agent.Game.Reserves(agent.Faction), 4, true))
		return agent.Planner.TryOptions(verb.Ship)
	case catalog.Tleilaxu:
		deadTroops := agent.Game.RevivableForces(agent.Faction)
		leader := agent.Game.StrongestLeader(agent.Game.OwnDeadLeaders(agent.Faction).Without(catalog.DukePradVidal))
		return agent.Game.LeaderStrength(leader) > min(4, deadTroops.Count()) && agent.TryMove(engine.Move{Verb: verb.ReviveLeader, Leader: leader}) ||
			agent.TryMove(engine.Move{Verb: verb.Revive, ForceSelection: assess.SelectForces(0, assess.TakeTroops(deadTroops, 4, true))})
	default:
		return agent.Faction == catalog.Ecaz && agent.Player.Ally == 0 && ownAllianceGain(agent, effect.Entrant) > 0 &&
			agent.TryMove(engine.Move{Verb: verb.OfferAlliance, Target: effect.Entrant}) ||
			agent.TryMove(engine.Move{Verb: verb.TakeVidal})
	}
}

func answerAllianceOffer(agent *Agent) bool {
	offer, _ := agent.Step().(faction.AllianceOffer)
	// Refusing Moritani's offer triggers a Terror token, so it gets a bonus.
	return prefersAlliance(agent, offer.From, calc.ValueIf[float32](offer.OnRefuse != nil, 0.4)) &&
		agent.TryMove(engine.Move{Verb: verb.AcceptAlliance, Target: offer.From})
}

// chooseCombatant chooses the stronger of Ecaz and its ally, or the weaker if the bot is their opponent.
func chooseCombatant(agent *Agent) bool {
	battleScore := func(f catalog.Faction) float32 {
		return assess.EnemyAdvantage(agent.Context, agent.Game.Player(f)) + float32(min(6, agent.EstimateSpice(f)))/3
	}
	combatant := catalog.Ecaz
	ally := agent.Game.Ally(catalog.Ecaz)
	if (agent.AddNoise(battleScore(ally)) > battleScore(combatant)) == agent.IsFriendly(catalog.Ecaz) {
		combatant = ally
	}
	return agent.TryMove(engine.Move{Verb: verb.ChooseCombatant, Target: combatant})
}
