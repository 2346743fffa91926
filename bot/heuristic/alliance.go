package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var allyOutOfTurnHandlers = outOfTurnHandlers{
	"turn": {func(g *engine.Game) catalog.Factions {
		if turn, _ := g.Stack[len(g.Stack)-1].Step.(phase.Turn); !turn.Shipped {
			return g.Alliance(turn.Faction)
		}
		return 0
	}, pledgeForShipment},
	"bids": {func(g *engine.Game) catalog.Factions {
		return calc.ValueIf(g.Auction.HighBidder == 0, g.Seated&^g.Unallied())
	}, pledgeForBid},
}

// allianceAbilityValues holds the value of each faction's alliance abilities, in strongholds.
var allianceAbilityValues = [catalog.NumFactions]float32{
	catalog.Atreides: 0.5, catalog.BeneGesserit: 0.6, catalog.Emperor: 0.8, catalog.Fremen: 0.4,
	catalog.Guild: 0.7, catalog.Harkonnen: 0.5, catalog.Ixians: 0.3, catalog.Tleilaxu: 0.4,
	catalog.CHOAM: 0.6, catalog.Richese: 0.3, catalog.Ecaz: 0.7, catalog.Moritani: 0.3,
}

// allyValue returns what f contributes to an alliance, in strongholds.
func allyValue(agent *Agent, f catalog.Faction) float32 {
	g := agent.Game
	player := agent.Game.Player(f)
	held := player.OccupiedTerritories() & phase.VictoryTerritories(agent.Game)
	value := agent.Weights.AllyAbilityFactor*allianceAbilityValues[f] + agent.Weights.AllyStrongholdValue*float32(held.Len()) +
		agent.Weights.AllyForceValue*float32(catalog.ForcesPerFaction-player.Forces[board.Tanks].Count()) +
		agent.Weights.AllyBattleBonusValue*assess.BattleStrengthBonus(agent.Context, player) +
		agent.Weights.AllySpiceValue*float32(min(20, agent.EstimateSpice(f)))
	value += agent.Weights.AllyTechTokenValue * float32(player.Tech.Len())
	if f == eval.GetDefaultWinner(g).Winner {
		value += agent.Weights.AllyDefaultWinnerValue * float32(max(0, g.Turn-g.FinalTurn()/2))
	}
	return value
}

// ownAllianceGain returns the bot's gain from allying with f. An alliance with a negative gain is not worth making.
func ownAllianceGain(agent *Agent, f catalog.Faction) float32 {
	return allianceGain(agent, agent.Faction, f, allyValue(agent, agent.Faction), allyValue(agent, f)) + agent.AddNoise(0)/4
}

// prefersAlliance reports whether allying with f, with bonus added to its gain, beats the bot's current state.
func prefersAlliance(agent *Agent, f catalog.Faction, bonus float32) bool {
	if agent.Player.Ally == 0 {
		return ownAllianceGain(agent, f)+bonus > 0
	}
	return ownAllianceGain(agent, f)+bonus > ownAllianceGain(agent, agent.Player.Ally)+0.5
}

// allianceGain returns the gain of f from allying with partner, given the allyValue of each.
func allianceGain(agent *Agent, f, partner catalog.Faction, ownValue, partnerValue float32) float32 {
	player := agent.Game.Player(f)
	partnerPlayer := agent.Game.Player(partner)
	shared := (player.Territories & partnerPlayer.Territories).Without(board.PolarSink)
	held := (player.OccupiedTerritories() | partnerPlayer.OccupiedTerritories()) & phase.VictoryTerritories(agent.Game)
	if f == catalog.Ecaz || partner == catalog.Ecaz { // Ecaz and their ally may co-occupy a territory (ECAZ-37)
		shared = 0
	}
	return partnerValue + getAllianceUrgency(agent, f.Set().With(partner)) + calc.ValueIf(held.Len() >= 3, agent.Weights.AllyNearWinBonus) -
		agent.Weights.AllySharedTerritoryCost*float32(shared.Len()) - agent.Weights.AllyRelativeThreshold*ownValue - agent.Weights.AllyAbsoluteThreshold
}

// getAllianceUrgency returns what the other sides' progress adds to the gain of an alliance between pair.
func getAllianceUrgency(agent *Agent, pair catalog.Factions) (urgency float32) {
	for f := range (agent.Game.Seated &^ pair).All() {
		if player := agent.Game.Player(f); player.Ally > f && !pair.Has(player.Ally) {
			_, missingCount := assess.StrongholdStatus(agent.Game, player)
			urgency = calc.Max(urgency, agent.Weights.AllyAgainstPairBonus+calc.ValueIf(missingCount <= 1, agent.Weights.AllyAgainstThreatBonus))
		}
	}
	return urgency
}

// allianceScorer scores pairs of factions consistently within one decision.
type allianceScorer struct {
	agent      *Agent
	allyValues [catalog.NumFactions]float32            // 0 until computed
	noise      [state.MaxSeats][state.MaxSeats]float32 // by the seat indexes of a pair
}

func (s *allianceScorer) reset(agent *Agent) {
	s.agent = agent
	if agent.NoiseAmplitude == 0 {
		return
	}
	for i := range agent.Game.SeatCount {
		for j := range agent.Game.SeatCount {
			s.noise[i][j] = agent.AddNoise(0) / 4
		}
	}
}

func (s *allianceScorer) cachedAllyValue(f catalog.Faction) float32 {
	if s.allyValues[f] == 0 {
		s.allyValues[f] = allyValue(s.agent, f)
	}
	return s.allyValues[f]
}

// scorePair returns the gain of f from allying with partner, including noise.
func (s *allianceScorer) scorePair(f, partner catalog.Faction) float32 {
	return allianceGain(s.agent, f, partner, s.cachedAllyValue(f), s.cachedAllyValue(partner)) +
		s.noise[s.agent.Game.SeatIndex(f)][s.agent.Game.SeatIndex(partner)]
}

// expectsAcceptance reports whether one of recipients would gain from accepting the bot's offer.
func (s *allianceScorer) expectsAcceptance(recipients catalog.Factions) bool {
	for f := range recipients.All() {
		if s.scorePair(f, s.agent.Faction) > 0 {
			return true
		}
	}
	return false
}

// minGainToChangeAlly returns the gain that f must exceed to change allies.
func (s *allianceScorer) minGainToChangeAlly(f catalog.Faction) float32 {
	if ally := s.agent.Game.Ally(f); ally != 0 {
		return s.scorePair(f, ally) + s.agent.Weights.CurrentAllyBonus
	}
	return 0
}

func negotiateAlliance(agent *Agent) bool {
	if agent.Game.Turn < agent.EarliestWinAttemptTurn {
		return false
	}
	nexus, _ := agent.Step().(phase.Nexus)
	if agent.Player.Ally != 0 {
		return !agent.IsBeginner && !nexus.NewlyAllied.Has(agent.Faction) &&
			shouldBreakAlliance(agent, nexus.NewlyAllied) && agent.TryMove(engine.Move{Verb: verb.BreakAlliance})
	}
	offersFrom, offersTo := findOfferParties(nexus.Offers, agent.Faction)
	candidates := agent.Game.Unallied().Without(agent.Faction) &^ offersTo
	if candidates == 0 {
		return false
	}
	var best catalog.Faction
	var bestScore float32
	var scorer allianceScorer
	scorer.reset(agent)
	for f := range candidates.All() {
		if gain := scorer.scorePair(agent.Faction, f); gain > 0 &&
			gain+calc.ValueIf(offersFrom.Has(f), agent.Weights.AllianceOfferBonus) > bestScore {
			best, bestScore = f, gain+calc.ValueIf(offersFrom.Has(f), agent.Weights.AllianceOfferBonus)
		}
	}
	if offersFrom.Has(best) {
		return agent.TryMove(engine.Move{Verb: verb.AcceptAlliance, Target: best})
	}
	return best != 0 && !scorer.expectsAcceptance(offersTo) && agent.TryMove(engine.Move{Verb: verb.OfferAlliance, Target: best})
}

// findOfferParties returns the factions that have offered f an alliance, and those to which f has offered one.
func findOfferParties(offers []phase.AllianceProposal, f catalog.Faction) (proposers, recipients catalog.Factions) {
	for _, offer := range offers {
		proposers = proposers.With(calc.ValueIf(offer.To == f, offer.From))
		recipients = recipients.With(calc.ValueIf(offer.From == f, offer.To))
	}
	return proposers, recipients
}

// shouldBreakAlliance reports whether the bot would do better alone, or with a faction that would also do better with
// it. It keeps an ally that holds a stronghold while the pair lacks at most one more.
func shouldBreakAlliance(agent *Agent, newlyAllied catalog.Factions) bool {
	_, missingCount := assess.StrongholdStatus(agent.Game, agent.Player)
	if missingCount <= 1 && agent.Game.Player(agent.Player.Ally).OccupiedTerritories()&phase.VictoryTerritories(agent.Game) != 0 {
		return false
	}
	// With a smaller margin, an offer from the former ally would restore the alliance.
	margin := calc.Max(agent.Weights.CurrentAllyBonus, agent.Weights.AllianceOfferBonus)
	var scorer allianceScorer
	scorer.reset(agent)
	currentGain := scorer.scorePair(agent.Faction, agent.Player.Ally)
	for f := range (agent.Game.Enemies(agent.Faction) &^ newlyAllied).All() {
		if scorer.scorePair(agent.Faction, f) > currentGain+margin &&
			scorer.scorePair(f, agent.Faction) > scorer.minGainToChangeAlly(f) {
			return true
		}
	}
	return currentGain < -agent.Weights.CurrentAllyBonus
}

// pledgeForShipment pledges spare spice while the ally ships, and withdraws the pledge for the bot's own shipment.
func pledgeForShipment(agent *Agent) bool {
	if agent.Player.Ally == 0 || agent.IsBeginner {
		return false
	}
	switch turn, _ := agent.Step().(phase.Turn); {
	case turn.Faction == agent.Faction:
		return agent.Player.Pledge > 0 && agent.TryMove(engine.Move{Verb: verb.Pledge})
	case turn.Faction == agent.Player.Ally && agent.Player.Pledge == 0 && turn.Faction != catalog.Fremen:
		next, _ := agent.Game.Pending[phase.NextTurn]()
		spareSpice := agent.Player.Spice - int(agent.Weights.MinUnpledgedSpice) -
			calc.ValueIf(next.Remaining.Has(agent.Faction), min(8, agent.Game.Reserves(agent.Faction).Count()))
		return spareSpice > 1 && agent.TryMove(engine.Move{Verb: verb.Pledge, Amount: min(spareSpice, MaxPledge)})
	}
	return false
}

// pledgeForBid pledges spare spice for the ally's cards. The Emperor pledges more, since it receives that payment (EMP-1).
func pledgeForBid(agent *Agent) bool {
	if agent.IsBeginner {
		return false
	}
	if agent.Faction != catalog.Emperor || !agent.Game.EvaluateQuery(faction.EmperorShareQuery{IsIncome: true}).IsIncome {
		spareSpice := min(MaxPledge, agent.Player.Spice-int(agent.Weights.MinUnpledgedSpiceInBidding))
		return agent.Player.Pledge == 0 && spareSpice > 1 && agent.Game.HasHandSpace(agent.Player.Ally) && agent.TryMove(engine.Move{Verb: verb.Pledge, Amount: spareSpice})
	}
	spareSpice := calc.ValueIf(agent.Game.HasHandSpace(agent.Player.Ally) && agent.Game.Auction.Seller == 0, min(9, agent.Player.Spice-calc.ValueIf(agent.Game.HasHandSpace(agent.Faction), 4)))
	return spareSpice >= 0 && spareSpice != agent.Player.Pledge && agent.TryMove(engine.Move{Verb: verb.Pledge, Amount: spareSpice})
}

// MaxPledge is the most spice that a bot pledges to its ally.
const MaxPledge = 12
