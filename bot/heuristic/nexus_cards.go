package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/module"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// nexusCardHandlers plays Nexus cards. Each Nexus brings a free one, so even small gains are worth a card.
var nexusCardHandlers = stepHandlers{
	"draw-nexus": func(agent *Agent) bool {
		draw, _ := agent.Step().(module.DrawNexusCard)
		return !draw.Drawn && agent.TryMove(engine.Move{Verb: verb.DrawNexus})
	},
	"nexus-window": withNexusCardGuard(reactWithNexusCard),
	"nexus-veto": withNexusCardGuard(func(agent *Agent) bool {
		return (agent.Game.Phase != catalog.Battle || agent.Game.Battle.Combatants().Has(agent.Faction)) && tryNexusCard(agent, engine.Move{})
	}),
	"revivals": withNexusCardGuard(reviveWithNexusCard),
	"turn":     withNexusCardGuard(func(agent *Agent) bool { return isOwnShipmentPending(agent) && playNexusCardBeforeShipment(agent) }),
	"return-traitors": func(agent *Agent) bool {
		var worst catalog.Leader
		var worstValue int
		for leader := range agent.Player.Traitors.Or(agent.Player.FaceDancers.Minus(agent.Player.RevealedFaceDancers)).All() {
			isUseless := agent.Player.RevealedTraitors.Has(leader) || isPubliclyDead(agent.Game, leader)
			value := agent.Game.LeaderStrength(leader) - calc.ValueIf(leader.Faction() == agent.Faction, 4) - calc.ValueIf(isUseless, 5)
			if worst == 0 || value < worstValue {
				worst, worstValue = leader, value
			}
		}
		return agent.TryMove(engine.Move{Verb: verb.ReturnTraitor, Leader: worst})
	},
}

func withNexusCardGuard(handler stepHandler) stepHandler {
	return func(agent *Agent) bool { return agent.Player.NexusCard != 0 && handler(agent) }
}

// tryNexusCard completes m as the play of the bot's Nexus card, and tries it.
func tryNexusCard(agent *Agent, m engine.Move) bool {
	m.Verb = verb.PlayNexus
	m.NexusCard = agent.Player.NexusCard
	return agent.TryMove(m)
}

func reactWithNexusCard(agent *Agent) bool {
	prompt := agent.Game.Prompt()
	battleState := &agent.Game.Battle
	var shouldPlay bool
	switch module.PromptedNexusEffect(agent.Game) {
	case module.AtreidesCunning, module.AtreidesSecretAlly:
		for _, element := range [...]string{battle.WeaponElement, battle.DefenseElement, battle.DialElement} {
			if tryNexusCard(agent, engine.Move{Option: element}) {
				return true
			}
		}
	case module.CHOAMSecretAllySale:
		return tryNexusCard(agent, engine.Move{CardToGive: agent.Player.Hand.And(assess.WorthlessCards).First()})
	case module.EcazBetrayal:
		return agent.TryRandomMove(verb.PlayNexus)
	case module.IxiansSecretAlly:
		shouldPlay = assess.WorthlessCards.Has(agent.Game.MustPending[phase.CardDelivered]().Card) && !agent.CanUseWorthlessCards()
	case module.MoritaniSecretAlly:
		shouldPlay = battleState.Side(agent.Faction).UnresolvedCards.Intersects(assess.Weapons.Or(assess.Defenses))
	case module.TleilaxuBetrayal:
		shouldPlay = battleState.Winner == agent.Faction
	case module.EmperorBetrayal, module.EmperorSecretAllyCard, module.GuildBetrayal, module.HarkonnenBetrayal, module.RicheseBetrayal:
		shouldPlay = battleState.Combatants().Has(agent.Faction) || agent.AddNoise(float32(prompt.Amount)) >= 3
	case module.GuildCunning:
		agent.Planner.ComputeShipmentOptions()
		shouldPlay = agent.Planner.BestOption() != nil
	default:
		shouldPlay = true
	}
	return shouldPlay && tryNexusCard(agent, engine.Move{})
}

func reviveWithNexusCard(agent *Agent) bool {
	card := agent.Player.NexusCard
	if card != catalog.Fremen && card != catalog.Emperor && card != catalog.Tleilaxu {
		return false
	}
	deadTroops := agent.Game.RevivableForces(agent.Faction)
	freeCount := phase.RemainingRevivalTerms(agent.Game, agent.Faction, agent.Faction).Free
	switch card {
	case catalog.Fremen:
		return freeCount < 3 && deadTroops.Count() > freeCount+1 &&
			!agent.Game.HasCounter(phase.FreeRevivalsCounter, agent.Faction) && tryNexusCard(agent, engine.Move{})
	case catalog.Emperor:
		return deadTroops.Count() > freeCount+1 && tryNexusCard(agent, engine.Move{})
	}
	leader := agent.Game.StrongestLeader(agent.Game.OwnDeadLeaders(agent.Faction))
	count := max(0, min(5, deadTroops.Count()-freeCount, agent.Player.Spice-3))
	return agent.Game.LeaderStrength(leader)+count > 2 &&
		tryNexusCard(agent, engine.Move{Leader: leader, ForceSelection: assess.SelectForces(0, assess.TakeTroops(deadTroops, count, true))})
}

// playNexusCardBeforeShipment plays the cards that apply to the bot's own turn, or at any time.
func playNexusCardBeforeShipment(agent *Agent) bool {
	g := agent.Game
	card := agent.Player.NexusCard
	isSecretAlly := !g.Seated.Has(card)
	isCunning := card == agent.Faction
	switch {
	case isSecretAlly && (card == catalog.Guild || card == catalog.Richese):
		agent.Planner.ComputeShipmentOptions()
		best := agent.Planner.BestOption()
		return best != nil && best.NoField == 0 && agent.Faction != catalog.Fremen && best.Troops.Count() >= 4 &&
			(card == catalog.Guild || best.Troops.Count() <= 5) && tryNexusCard(agent, engine.Move{})
	case isSecretAlly && card == catalog.Ecaz:
		return agent.TryRandomMove(verb.PlayNexus)
	case isCunning && card == catalog.BeneGesserit:
		var territories board.Territories
		agent.Planner.SurveyBoard()
		for t := range faction.FindFlippableAdvisors(g).All() {
			if fightersOverAdvisorsGain(agent, t) > 2 {
				territories = territories.With(t)
			}
		}
		return territories != 0 && tryNexusCard(agent, engine.Move{Territories: territories})
	case isCunning && card == catalog.Ecaz:
		return battle.ContestedTerritories(g, agent.Faction) != 0 && !agent.Player.Leaders.Has(catalog.DukePradVidal) && tryNexusCard(agent, engine.Move{})
	case card == catalog.Moritani && !isSecretAlly && !isCunning:
		return tryNexusCard(agent, engine.Move{Territory: faction.FindTerrorTerritories(g).First()})
	case card == catalog.CHOAM && !isSecretAlly && !isCunning:
		return !g.Player(card).Hand.IsEmpty() && tryNexusCard(agent, engine.Move{})
	}
	return card == agent.Faction && (card == catalog.Harkonnen || card == catalog.Tleilaxu) && tryNexusCard(agent, engine.Move{})
}
