package heuristic

import (
	"arrakis/bot/battlesolver"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var cacheCardHandlers = stepHandlers{
	"discarded": playSemutaDrug,
	"rummage":   takeBestDiscard,
	"lineup": func(agent *Agent) bool { // the last to move sees all that the others do
		return agent.Game.Phase == catalog.Movement && agent.HasUsableSpecialCard(catalog.JuiceOfSapho) &&
			(agent.Game.Turn > 3 || handSpaceValue(agent) > 0) &&
			agent.Game.StormOrder().Index(agent.Faction) < agent.Game.SeatCount/2 &&
			tryCard(agent, catalog.JuiceOfSapho, engine.Move{Option: card.SaphoGoLast})
	},
	"readiness": func(agent *Agent) bool {
		return agent.HasUsableSpecialCard(catalog.ResidualPoison) &&
			agent.KnownLeaders(agent.Game.Battle.OpposingSide(agent.Faction).Faction).Len() < 4+int(handSpaceValue(agent)+battlesolver.BattleStake(agent.Context)/8) &&
			tryCard(agent, catalog.ResidualPoison, engine.Move{})
	},
	"stone-burner": decideStoneBurner,
	"last-word":    func(agent *Agent) bool { return playPortableSnooper(agent) || playSaphoToWinTie(agent) },
}

var cacheCardConditionalHandlers = conditionalHandlers{
	"bids":  {forHoldersOf(catalog.Distrans), func(agent *Agent) bool { return agent.HasUsableSpecialCard(catalog.Distrans) && playDistrans(agent) }},
	"turn":  {forHoldersOf(catalog.NullentropyBox, catalog.Ornithopter), func(agent *Agent) bool { return playNullentropyBox(agent) || playOrnithopter(agent) }},
	"plans": {forHoldersOf(catalog.StoneBurner), tryStoneBurnerPlan},
}

func playSemutaDrug(agent *Agent) bool {
	if !agent.HasUsableSpecialCard(catalog.SemutaDrug) {
		return false
	}
	var visibleCards catalog.Cards
	window, _ := agent.Step().(engine.PostDiscardWindow)
	for _, discard := range window.Batch {
		visibleCards = visibleCards.Or(calc.ValueIf(discard.From != agent.Faction && !discard.IsFaceDown, discard.Cards))
	}
	best := mostValuableCard(agent, visibleCards)
	return best != 0 && cardValue(agent, best) >= 4 && tryCard(agent, catalog.SemutaDrug, engine.Move{CardToTake: best})
}

func takeBestDiscard(agent *Agent) bool {
	step, _ := agent.Step().(card.TakeFromDiscards)
	return agent.TryMove(engine.Move{Verb: verb.TakeCard, Card: mostValuableCard(agent, step.Candidates)})
}

// playNullentropyBox retrieves a valuable card from the public discards, once the shipment is paid for.
func playNullentropyBox(agent *Agent) bool {
	return agent.HasUsableSpecialCard(catalog.NullentropyBox) && isOwnMovePending(agent) && agent.Player.Spice > 3 &&
		cardValue(agent, mostValuableCard(agent, agent.Game.PublicKnowledge.Discards)) >= 4 &&
		tryCard(agent, catalog.NullentropyBox, engine.Move{})
}

// playDistrans frees two slots of the bot's hand, and fills one of an enemy's with a weak card.
func playDistrans(agent *Agent) bool {
	weakCard := leastValuableCard(agent, agent.Game.SpendableCards(agent.Faction).Without(catalog.Distrans))
	if agent.Game.Auction.HighBidder != 0 || weakCard == 0 || heldCardValue(agent, weakCard) > 1 {
		return false
	}
	for f := range agent.Game.Enemies(agent.Faction).Without(catalog.CHOAM).Without(catalog.BeneGesserit).All() {
		if tryCard(agent, catalog.Distrans, engine.Move{Target: f, CardToGive: weakCard}) {
			return true
		}
	}
	return false
}

func playOrnithopter(agent *Agent) bool {
	return agent.HasUsableSpecialCard(catalog.Ornithopter) && isOwnMovePending(agent) &&
		agent.Planner.ExtendedRangeGain(func(steps int) int { return max(steps, 3) })+handSpaceValue(agent) > 3 &&
		tryCard(agent, catalog.Ornithopter, engine.Move{Option: card.OrnithopterLongRange})
}

// tryStoneBurnerPlan dials 0 when the bot has more forces than the opponent, which wins against any plan.
func tryStoneBurnerPlan(agent *Agent) bool {
	if !agent.HasUsableSpecialCard(catalog.StoneBurner) {
		return false
	}
	battleState := &agent.Game.Battle
	opponent := agent.Game.Player(battleState.OpposingSide(agent.Faction).ForceOwner)
	opposingCount := agent.Game.TroopsInBattle(opponent.Faction).Count() + calc.ValueIf(agent.Game.HasNoFieldInBattle(opponent.Faction), 5)
	if army := battle.ArmyOf(agent.Game, agent.Faction); army.Troops.Count()+calc.ValueIf(battleState.TieWinner == agent.Faction, 1) <= opposingCount ||
		opposingCount < 3 {
		return false
	}
	return agent.TryMove(engine.Move{Verb: verb.Plan, Leader: battlesolver.ChooseLeader(agent.Context, opponent.Faction, -1), Weapon: catalog.StoneBurner})
}

func decideStoneBurner(agent *Agent) bool {
	ownSide := agent.Game.Battle.Side(agent.Faction)
	opposingSide := agent.Game.Battle.OpposingSide(agent.Faction)
	option := "spare"
	if battle.KillsLeader(opposingSide.HarmDealt, ownSide) || agent.Game.LeaderStrength(opposingSide.Plan.Leader) > agent.Game.LeaderStrength(ownSide.Plan.Leader) {
		option = "kill"
	}
	return agent.TryMove(engine.Move{Verb: verb.Activate, Card: catalog.StoneBurner, Option: option})
}

func playPortableSnooper(agent *Agent) bool {
	return agent.HasUsableSpecialCard(catalog.PortableSnooper) && agent.Game.Battle.OpposingSide(agent.Faction).HarmDealt == catalog.PoisonHarm &&
		tryCard(agent, catalog.PortableSnooper, engine.Move{})
}

// playSaphoToWinTie becomes the aggressor if the revealed plans are tied.
func playSaphoToWinTie(agent *Agent) bool {
	battleState := &agent.Game.Battle
	if !agent.HasUsableSpecialCard(catalog.JuiceOfSapho) || battleState.TieWinner == agent.Faction {
		return false
	}
	total := func(side *state.BattleSide) (sum state.HalfPoints) {
		leaderDies := battle.KillsLeader(battleState.OpposingSide(side.Faction).HarmDealt, side)
		for _, term := range battle.StrengthTermsOf(agent.Game, side.Faction, side.Plan).Terms {
			if !term.Excluded && (!term.OfLeader || !leaderDies) {
				sum += term.Value
			}
		}
		return sum
	}
	return total(battleState.Side(agent.Faction)) == total(battleState.OpposingSide(agent.Faction)) &&
		tryCard(agent, catalog.JuiceOfSapho, engine.Move{Option: card.SaphoBeAggressor})
}
