package bot

import (
	"slices"

	"arrakis/bot/heuristic"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// The secrets that a seat can vouch for (DEAL-1).
const (
	handDealTopic        = "hand"
	auctionCardDealTopic = "lot"
	spiceBlowDealTopic   = "blow"
	stormCardDealTopic   = "storm"
)

// prepareDealAgent is prepareAgent with a random stream that does not depend on the number of secret moves made by f.
func (b *Bot) prepareDealAgent(g *engine.Game, f catalog.Faction) *heuristic.Agent {
	agent := b.prepareAgent(g, f)
	b.randomSource.Seed(b.seed, uint64(g.DecisionCount)<<32|uint64(f))
	return agent
}

// ProposeDeal returns a deal to offer as a decision begins, if there is one. The result depends on none of the secrets
// of f.
func (b *Bot) ProposeDeal(g *game.Game, f catalog.Faction) (game.Deal, bool) {
	agent := b.prepareDealAgent(g.Engine(), f)
	if agent == nil || agent.IsBeginner || b.level == Random {
		return game.Deal{}, false
	}
	switch step := agent.Step().(type) {
	case phase.TakeBids:
		if auction := &g.Auction; auction.HighBidder == 0 && auction.PassedSeats == 0 {
			return proposeSecretDeal(agent, auctionCardDealTopic, agent.AskedFactions.First())
		}
	case phase.Turn:
		if !step.Shipped {
			return proposeSecretDeal(agent, [...]string{spiceBlowDealTopic, stormCardDealTopic}[agent.Rand.IntN(2)], step.Faction)
		}
	}
	return game.Deal{}, false
}

// proposeSecretDeal offers secret to buyer, who is about to need it, or bids for it if buyer is the bot. An ally gets it
// free; other deals are proposed one time in three.
func proposeSecretDeal(agent *heuristic.Agent, secret string, buyer catalog.Faction) (game.Deal, bool) {
	viewers := GetSecretViewers(agent.Game, secret)
	deal := game.Deal{Seller: agent.Faction, Buyer: buyer}
	switch {
	case viewers.Has(buyer):
		return deal, false
	case buyer == agent.Faction:
		deal.Seller = (viewers &^ agent.Game.Alliance(agent.Faction)).First()
	case !viewers.Has(agent.Faction):
		return deal, false
	}
	deal.SellerMove = &engine.Move{By: deal.Seller, Verb: verb.Vouch, Target: deal.Buyer, Option: secret}
	if buyer == agent.Faction {
		deal.Price = min(int(estimateSecretOfferValue(agent, deal.SellerMove)), getMaxDealPayment(agent))
		return deal, deal.Seller != 0 && deal.Price > 0 && agent.RollOneIn(3)
	}
	deal.Price = getVouchPrice(agent, deal.SellerMove)
	return deal, agent.IsFriendly(buyer) || phase.CheckBribesAllowed(agent.Game) == nil && agent.RollOneIn(3)
}

// GetSecretViewers returns the factions that have seen the card that topic, the option of a vouch, names.
func GetSecretViewers(g *engine.Game, topic string) catalog.Factions {
	viewersByTopic := map[string]catalog.Factions{
		auctionCardDealTopic: g.Auction.SeenBy, spiceBlowDealTopic: g.PublicKnowledge.SpiceCardSeenBy, stormCardDealTopic: g.PublicKnowledge.StormCardSeenBy,
	}
	return viewersByTopic[topic] & g.Seated
}

// ListForeseenTopics returns the topics whose card f has seen.
func ListForeseenTopics(g *engine.Game, f catalog.Faction) []string {
	topics := []string{auctionCardDealTopic, spiceBlowDealTopic, stormCardDealTopic}
	return slices.DeleteFunc(topics, func(topic string) bool { return !GetSecretViewers(g, topic).Has(f) })
}
