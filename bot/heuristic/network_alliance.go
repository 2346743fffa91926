package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// networkHandlers replace the base game's handlers for the levels that have a network.
var networkHandlers = stepHandlers{
	"nexus": func(agent *Agent) bool {
		return agent.Network != nil && (negotiateAllianceByNetwork(agent) || agent.TryDecline())
	},
}

// allianceGains holds what each faction would gain by each alliance, by the bot's knowledge.
type allianceGains struct {
	agent          *Agent
	position       eval.Position
	currentChances eval.WinChances
	byPair         [catalog.NumFactions][catalog.NumFactions]float32 // in points, by faction and partner
}

// evaluatePair computes the gains of f and partner from allying, or that of f from being alone if partner is 0.
// It adds bonus to each.
func (a *allianceGains) evaluatePair(f, partner catalog.Faction, bonus float32) {
	position := a.position
	position.SetAlliance(f, partner)
	chances := a.agent.Evaluator.Evaluate(&position)
	a.byPair[f][partner] = bonus + a.agent.AddNoise(assess.CertainWinScore*(chances.Total(f)-a.currentChances.Total(f)))
	a.byPair[partner][f] = bonus + a.agent.AddNoise(assess.CertainWinScore*(chances.Total(partner)-a.currentChances.Total(partner)))
}

// predictOwnGain pairs off factions, first those that both gain most, and returns the bot's gain from its partner.
func (a *allianceGains) predictOwnGain(factions catalog.Factions) float32 {
	for {
		var first, second catalog.Faction
		var bestGain float32
		for f := range factions.All() {
			for partner := range factions.Without(f).All() {
				if gain := min(a.byPair[f][partner], a.byPair[partner][f]); gain > bestGain {
					first, second, bestGain = f, partner, gain
				}
			}
		}
		pair := first.Set().With(second)
		if bestGain == 0 || pair.Has(a.agent.Faction) {
			return a.byPair[a.agent.Faction][pair.Without(a.agent.Faction).First()]
		}
		factions &^= pair
	}
}

// findBestPartner returns the one of factions that gives the bot the greatest gain above minGain, or 0.
func (a *allianceGains) findBestPartner(factions catalog.Factions, minGain float32) (best catalog.Faction) {
	for f := range factions.All() {
		if gain := a.byPair[a.agent.Faction][f]; gain > minGain {
			best, minGain = f, gain
		}
	}
	return best
}

func negotiateAllianceByNetwork(agent *Agent) bool {
	nexus, _ := agent.Step().(phase.Nexus)
	if agent.NeverAllies || nexus.NewlyAllied.Has(agent.Faction) || agent.Game.Unallied() == agent.Faction.Set() {
		return false
	}
	gains := allianceGains{agent: agent, position: assess.BuildPosition(agent.Context)}
	gains.currentChances = agent.Evaluator.Evaluate(&gains.position)
	if agent.Player.Ally != 0 {
		return gains.isBreakWorthwhile(nexus.NewlyAllied) && agent.TryMove(engine.Move{Verb: verb.BreakAlliance})
	}
	return gains.acceptOrOffer(nexus.Offers)
}

// isBreakWorthwhile reports whether the bot would do much better alone, or with a faction that would also gain by it.
func (a *allianceGains) isBreakWorthwhile(newlyAllied catalog.Factions) bool {
	// Margins, in points. The other faction may refuse, the more likely if it must leave an ally first.
	const minGainToLeave, alliedPartnerMargin, refusalChance = 6, 15, 0.3
	own := a.agent.Faction
	a.evaluatePair(own, 0, 0)
	gainAlone := a.byPair[own][0]
	for f := range (a.agent.Game.Enemies(own) &^ newlyAllied).All() {
		a.evaluatePair(own, f, 0)
		minGain := minGainToLeave - refusalChance*gainAlone + calc.ValueIf[float32](a.agent.Game.Ally(f) != 0, alliedPartnerMargin)
		if a.byPair[own][f] > minGain && a.byPair[f][own] > minGain/2 {
			return true
		}
	}
	return gainAlone > minGainToLeave
}

// acceptOrOffer accepts or offers an alliance that is nearly as good as the one that the bot can expect.
func (a *allianceGains) acceptOrOffer(offers []phase.AllianceProposal) bool {
	agent := a.agent
	offersFrom, offersTo := findOfferParties(offers, agent.Faction)
	available := agent.Game.Unallied() &^ (offersTo &^ agent.AskedFactions) // the others have passed on the bot's offer
	// Blocking another side's win also helps the remaining factions, so each values it too little on its own.
	const threatBonus = 10 // in points, for a certain win
	bonus := threatBonus * (1 - a.currentChances.NoWinnerThisTurnChance - a.currentChances.ThisTurn[agent.Faction])
	for f := range available.All() {
		for partner := range available.All() {
			if f < partner && agent.Game.ValidateAlliance(f, partner) == nil {
				a.evaluatePair(f, partner, bonus)
			}
		}
	}
	const minGain, expectedGainFraction = 0.5, 0.7
	threshold := max(minGain, expectedGainFraction*a.predictOwnGain(available))
	if partner := a.findBestPartner(offersFrom, threshold); partner != 0 {
		return agent.TryMove(engine.Move{Verb: verb.AcceptAlliance, Target: partner})
	}
	partner := a.findBestPartner(available&^offersTo, threshold)
	return partner != 0 && agent.TryMove(engine.Move{Verb: verb.OfferAlliance, Target: partner})
}
