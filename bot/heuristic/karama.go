package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/battlesolver"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

var karamaConditionalHandlers = conditionalHandlers{
	"power": {karamaHolderFilter, cancelAbilityWithKarama},
	"pay": {karamaHolderFilter, func(agent *Agent) bool {
		return mayUseKaramaOnLot(agent, engine.KaramaUsePay) && tryKarama(agent, float32(agent.Game.Auction.HighBid), engine.Move{Use: engine.KaramaUsePay})
	}},
	"bids": {karamaHolderFilter, func(agent *Agent) bool {
		auction := &agent.Game.Auction
		return auction.HighBid >= agent.Player.Spice && !agent.Player.Hand.Intersects(assess.Weapons) &&
			!agent.IsFriendly(auction.HighBidder) && mayUseKaramaOnLot(agent, engine.KaramaUseBuy) && tryKarama(agent, 4, engine.Move{Use: engine.KaramaUseBuy})
	}},
}

// karamaHolderFilter matches every seat that may hold a card for a use of Karama other than its special power.
var karamaHolderFilter = seatFilter{catalog.BeneGesserit.Set(), catalog.CardsOf(catalog.Karama, catalog.Solaris)}

// mayUseKaramaOnLot reports whether the bot has seen that the lot is worth a Karama, or has a lesser card to play for use.
func mayUseKaramaOnLot(agent *Agent, use string) bool {
	auction := &agent.Game.Auction
	if auction.SeenBy.Has(agent.Faction) {
		return cardValue(agent, auction.Card) >= cardValue(agent, catalog.Karama)
	}
	return !findKaramaCards(agent, use).AndNot(catalog.Karama.Copies()).IsEmpty()
}

// hasKarama reports whether the bot has a card that it would play for use, which is one of the uses of a Karama.
func hasKarama(agent *Agent, use string) bool {
	return !agent.IsBeginner && !agent.Player.Hand.IsEmpty() && !findKaramaCards(agent, use).IsEmpty()
}

// findKaramaCards returns the held cards that count for use, except Truthtrance, which the bot keeps for its questions.
func findKaramaCards(agent *Agent, use string) catalog.Cards {
	return agent.Game.HeldKaramas(agent.Faction, use).AndNot(catalog.Truthtrance.Copies())
}

// chooseKaramaCard returns the cheapest card to play for use, or 0 if gain is too small.
func chooseKaramaCard(agent *Agent, use string, gain float32) catalog.Card {
	if gain < 1 || !hasKarama(agent, use) {
		return 0
	}
	held := findKaramaCards(agent, use)
	card, cardCost := held.AndNot(catalog.Karama.Copies().Or(catalog.Solaris.Copies())).First(), float32(2.5)
	switch {
	case card != 0:
	case held.Has(catalog.Solaris):
		card, cardCost = catalog.Solaris, 3.5
	default:
		card, cardCost = catalog.Karama, agent.Weights.KaramaValue
	}
	if agent.AddNoise(gain) < cardCost-handSpaceValue(agent)/2 {
		return 0
	}
	return card
}

// tryKarama completes m as a use of Karama, and tries it if gain is worth the card.
func tryKarama(agent *Agent, gain float32, m engine.Move) bool {
	m.Verb = verb.Karama
	m.Card = chooseKaramaCard(agent, m.Use, gain)
	return m.Card != 0 && agent.TryMove(m)
}

// trySpecialKarama is tryKarama for the faction's special Karama power.
func trySpecialKarama(agent *Agent, gain float32, m engine.Move) bool {
	m.Use = engine.KaramaUseSpecial
	return !agent.Player.SpecialKaramaUsed && tryKarama(agent, gain, m)
}

// cancelStakeFractions holds, by ability, the fraction of a battle's stake that its opponent gains by cancelling it.
var cancelStakeFractions = map[string]float32{
	"voice": 0.5, "prescience": 0.45, "kwisatz-haderach": 0.2, "sardaukar": 0.3, "fedaykin": 0.25, "free-support": 0.45,
	"cyborg-strength": 0.3, "traitor-for-ally": 0.15, "ally-full-strength": 0.45, "ally-refund": 0.1,
}

// getCancelStakeFraction returns the fraction of the current battle's stake that the bot's side gains by cancelling power.
func getCancelStakeFraction(agent *Agent, power *engine.AbilityUse) float32 {
	ability := power.Ability
	if ability == faction.VoiceAbility && !isVoiceEffective(agent, power.Params.Word) {
		return 0
	}
	if ability == faction.PrescienceAbility && asksForEmptySlot(agent, power.Params.Word) {
		return cancelStakeFractions[ability.Name] / 3
	}
	if cost := agent.GetStrengthCost(ability.Owner); cost.HasBattleEdge && ability == faction.FreeSupportAbility {
		const fractionPerLevel = 0.12
		army := battle.ArmyOf(agent.Game, ability.Owner)
		return fractionPerLevel * float32(cost.FindHighestLevel(army.MaxDial(), 0))
	}
	return cancelStakeFractions[ability.Name]
}

func cancelAbilityWithKarama(agent *Agent) bool {
	if !hasKarama(agent, engine.KaramaUseCancel) {
		return false
	}
	power, _ := agent.Step().(engine.AbilityUse)
	if agent.IsFriendly(power.Ability.Owner) || agent.IsFriendly(power.User) {
		return false
	}
	var gain float32
	switch name := power.Ability.Name; {
	case name == "capture":
		gain = calc.ValueIf[float32](power.Params.Target == agent.Faction, 5)
	case agent.Game.Phase == catalog.Battle:
		if agent.Game.Battle.Territory != 0 && agent.Game.AlliedCombatant(agent.Faction) != 0 {
			if fraction := getCancelStakeFraction(agent, &power); fraction > 0 {
				gain = fraction * battlesolver.BattleStake(agent.Context)
			}
		}
	case name == "storm-arrival" || name == "storm-crossing": // the half that would have survived
		gain = 0.7 * float32(power.Params.Troops.Count()/2)
	case power.Ability == faction.TurnOrderAbility:
		gain = calc.ValueIf[float32](isGuildWaitingToBlock(agent), 6)
	case name == "worm-safety":
		gain = 0.7 * float32(agent.Game.Player(power.Ability.Owner).TroopsIn(power.Params.Territory).Count())
	default: // an income, most likely
		gain = float32(power.Params.Amount) / 3
	}
	return gain > 0 && tryKarama(agent, gain, engine.Move{Use: engine.KaramaUseCancel})
}

// isGuildWaitingToBlock reports whether the Guild, next in storm order, would move after a turn in which the bot's side can win.
func isGuildWaitingToBlock(agent *Agent) bool {
	g := agent.Game
	unmoved := assess.FactionsYetToMove(g)
	_, missingCount := assess.StrongholdStatus(g, agent.Player)
	return g.StormOrder().First(unmoved) == catalog.Guild && unmoved&g.Alliance(agent.Faction) != 0 && missingCount <= 1
}

// discountShipmentWithKarama plays a Karama for the Guild's rate, if the best shipment at that rate gains enough more.
func discountShipmentWithKarama(agent *Agent) bool {
	if !hasKarama(agent, engine.KaramaUseShip) || agent.Planner.ShipsAtHalfPrice() || !phase.ActiveShipper(agent.Game).Has(agent.Faction) {
		return false
	}
	shipment, gain := agent.Planner.FindBestHalfPriceShipment()
	m := engine.Move{By: agent.Faction, Verb: verb.Karama, Use: engine.KaramaUseShip, Card: chooseKaramaCard(agent, engine.KaramaUseShip, gain)}
	if m.Card == 0 {
		return false
	}
	if agent.Faction == catalog.Fremen { // the card gains them nothing unless it also extends their range
		lookahead := agent.Game.CloneForLookahead()
		shipMove := *agent.Planner.BuildMove(verb.Ship, &shipment)
		shipMove.By = agent.Faction
		if !lookahead.SimulateMove(m) || lookahead.ValidateMove(&shipMove) != nil {
			return false
		}
	}
	return agent.TryMove(m)
}
