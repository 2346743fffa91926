package bot

import (
	"math/rand/v2"

	"arrakis/bot/battlesolver"
	"arrakis/bot/decision"
	"arrakis/bot/heuristic"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// Any seat can measure a bot's prices with offers that cost nothing, so this file reads public state only.
// Heuristics that read the seat's secrets run through averageOverPublicSamples.
const (
	// publicSampleCount is the number of games that averageOverPublicSamples evaluates.
	publicSampleCount = 8
	// NominalSpice stands for a faction's spice wherever a result must not depend on it.
	NominalSpice = 10
)

// averageOverPublicSamples returns the mean of evaluate over games in which all that a spectator cannot see is
// resampled, the seat's own secrets included. The seed is fixed, so repeating an offer does not change the result.
func averageOverPublicSamples(agent *heuristic.Agent, evaluate func(sample *heuristic.Agent) float32) float32 {
	rng := rand.New(rand.NewPCG(0, 0))
	var sum float32
	for range publicSampleCount {
		g := agent.Game.Clone()
		for player := range g.AllPlayers() {
			player.Spice, player.Pledge = NominalSpice, 0
		}
		determinize.Determinize(g, 0, rng.IntN)
		sample := heuristic.NewAgent(agent.Config, rng)
		sample.BeginDecision(g)
		sample.SetSeat(g, agent.Faction)
		sum += evaluate(sample)
	}
	return sum / publicSampleCount
}

// hasSecretObligation reports whether the seat's legal moves may be limited in a way that depends on its secrets:
// by a promise, a sealed plan or bid, an answer to Prescience, or a Voice that demands a card.
func hasSecretObligation(agent *heuristic.Agent) bool {
	side := agent.Game.Battle.Side(agent.Faction)
	isPlanBound := side.Faction == agent.Faction && (side.IsPlanSealed || side.ReceivedVoice.MustPlay || side.AnsweredElements != state.PlanElements{})
	return isPlanBound || agent.Game.Auction.Style == state.SilentAuction || !truth.HasOnlyPassivePromises(agent.Game, agent.Faction)
}

// getMaxDealPayment returns the most that the seat can pay. It counts only spice that any seat can add up from public
// payments (SECRET-2), and assumes the largest pledge (SECRET-4).
func getMaxDealPayment(agent *heuristic.Agent) int {
	if phase.CheckBribesAllowed(agent.Game) != nil || hasSecretObligation(agent) || !decision.IsSpiceTrackable(agent.Game, agent.Faction) {
		return 0
	}
	if agent.Player.Ally == 0 {
		return agent.Game.SpendableSpice(agent.Faction)
	}
	return max(0, min(agent.Game.SpendableSpice(agent.Faction), agent.Player.Spice-heuristic.MaxPledge-agent.Game.Auction.HighBid))
}

// getPurchaseValue returns the most that the seat would pay for another seat's vouch or promise.
func getPurchaseValue(agent *heuristic.Agent, sellerMove *engine.Move) float32 {
	switch {
	case sellerMove.Verb != verb.Promise:
		return estimateSecretOfferValue(agent, sellerMove)
	case sellerMove.Claim == nil:
		return 0
	}
	return averageOverPublicSamples(agent, func(sample *heuristic.Agent) float32 { return getPromiseValue(sample, sellerMove) })
}

// explainNotForSale returns why the seat refuses sellerMove at every price, or "" if it is for sale. It sells only promises
// that it can keep whatever it holds: declining any other would show, for free, that it lacks a card, a traitor or spice.
func explainNotForSale(agent *heuristic.Agent, sellerMove *engine.Move) string {
	isPromise := sellerMove.Verb == verb.Promise
	switch {
	case isPromise && (sellerMove.Claim == nil || !truth.IsPassive(sellerMove.Claim, sellerMove.Answer)):
		return "I promise only what I can keep whatever I hold, such as not to ship somewhere or not to play a card."
	case isPromise && hasSecretObligation(agent):
		return "I make no promise while a bid, a plan or another promise binds me."
	case agent.Game.ValidateMove(sellerMove) == nil:
		return ""
	case isPromise:
		return "The rules do not let me promise that now."
	}
	return "I have not seen that, or cannot show it now."
}

// getSalePrice returns the least for which the seat would give a vouch or promise that is for sale.
func getSalePrice(agent *heuristic.Agent, sellerMove *engine.Move) float32 {
	if sellerMove.Verb == verb.Promise {
		return averageOverPublicSamples(agent, func(sample *heuristic.Agent) float32 { return getPromiseCost(sample, sellerMove) })
	}
	return float32(getVouchPrice(agent, sellerMove))
}

func getVouchPrice(agent *heuristic.Agent, vouch *engine.Move) int {
	return calc.ValueIf(!agent.IsFriendly(vouch.Target), 1+calc.ValueIf(vouch.Option == handDealTopic, 2*agent.Player.Hand.Len()))
}

func estimateSecretOfferValue(agent *heuristic.Agent, vouch *engine.Move) float32 {
	g := agent.Game
	seller := vouch.By
	if GetSecretViewers(agent.Game, vouch.Option).Has(agent.Faction) {
		return 0
	}
	switch vouch.Option {
	case auctionCardDealTopic:
		return calc.ValueIf[float32](g.HasHandSpace(agent.Faction), 2)
	case spiceBlowDealTopic:
		return calc.ValueIf[float32](agent.Player.Territories&board.Sand.Territories() != 0, 1)
	case stormCardDealTopic:
		return calc.ValueIf[float32](agent.Player.Locations.Intersects(agent.Planner.SurveyBoard().PossibleStormLocations), 2)
	case handDealTopic:
		// The seller saw every occasion on which this seat was shown one of its cards.
		unknownCount := g.Player(seller).Hand.Len() - g.KnownCards(agent.Faction, seller).Len()
		return calc.ValueIf(isFighting(agent, seller) || battle.ContestedTerritories(g, agent.Faction)&g.Player(seller).OccupiedTerritories() != 0, float32(min(3, unknownCount)))
	}
	return 0
}

func isFighting(agent *heuristic.Agent, opponent catalog.Faction) bool {
	return agent.Game.Battle.Combatants() == opponent.Set().With(agent.Faction)
}

// getPromiseValue returns what another seat's promise is worth. It reads the seat's secrets.
func getPromiseValue(agent *heuristic.Agent, promise *engine.Move) float32 {
	g := agent.Game
	seller := promise.By
	claim := promise.Claim
	agent.Planner.SurveyBoard()
	switch t := claim.Territory; {
	case claim.About == truth.AboutShipment && promise.Answer == engine.AnswerNo && claim.Amount <= 2 &&
		g.Occupies(agent.Faction, t) && t.Terrain() == board.Stronghold:
		return calc.ValueIf(g.Reserves(seller).Count() > 2 && !agent.IsFriendly(seller), agent.Planner.Survey.StrongholdValue(t, 0)/4)
	case isFighting(agent, seller) && (claim.About == truth.AboutWeapon || claim.About == truth.AboutDefense) && heuristic.ChooseTruthtranceQuestion(agent) != nil:
		return min(4, battlesolver.BattleStake(agent.Context)/5)
	}
	return 0
}

// getPromiseCost returns what the seat gives up by a passive promise: little if it would keep it anyway.
// It reads the seat's secrets.
func getPromiseCost(agent *heuristic.Agent, promise *engine.Move) float32 {
	question := engine.Question{Target: agent.Faction, Claim: promise.Claim}
	isKeptBy := func(move engine.Move) bool {
		move.By = agent.Faction
		return truth.AnswerGivenMove(agent.Game, &question, &move) == promise.Answer
	}
	intent, _ := heuristic.IntendedMove(agent, promise.Claim)
	if intent.Verb == verb.Plan { // a promise is public, so the opponent hears it too
		return battlesolver.BattleStake(agent.Context) / (1 + calc.ValueIf[float32](isKeptBy(intent), 2))
	}
	var bestGain, bestPermittedGain float32
	for _, option := range agent.Planner.Options {
		bestGain = max(bestGain, option.Gain)
		if isKeptBy(*agent.Planner.BuildMove(verb.Ship, &option)) {
			bestPermittedGain = max(bestPermittedGain, option.Gain)
		}
	}
	return calc.ValueIf[float32](!agent.IsFriendly(promise.Target), 1) + bestGain - bestPermittedGain
}
