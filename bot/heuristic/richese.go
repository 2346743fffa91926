package heuristic

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var richeseHandlers = stepHandlers{
	"black-market": sellOnBlackMarket,
	// A card sells best while the buyers still have their spice.
	"announce-cache": func(agent *Agent) bool {
		return buyCacheCardWithKarama(agent) || giveCacheCardToAlly(agent) || agent.TryMove(engine.Move{Verb: verb.AnnounceCache, Option: "first"})
	},
	"auction-cache": auctionCacheCard,
	"sealed-bids": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.Bid, Amount: min(agent.Game.SpendableSpice(agent.Faction), max(0, bidLimit(agent)-agent.Rand.IntN(2)))})
	},
	"unsold-cache": func(agent *Agent) bool { return agent.TryMove(engine.Move{Verb: verb.Unsold, Option: "keep"}) },
}

var richeseConditionalHandlers = conditionalHandlers{"turn": {forFactions(catalog.Richese), revealNoField}}

var richeseOutOfTurnHandlers = outOfTurnHandlers{"turn": {newSingleFactionSelector(catalog.Richese), lendNoField}}

// sellOnBlackMarket sells a weak card to bidders who cannot see it.
func sellOnBlackMarket(agent *Agent) bool {
	card := leastValuableCard(agent, agent.Game.SpendableCards(agent.Faction))
	return card != 0 && heldCardValue(agent, card) <= 1 && agent.TryMove(engine.Move{Verb: verb.BlackMarket, Card: card, AuctionStyle: state.SilentAuction})
}

// auctionCacheCard chooses Once Around, to bid last, if the bot can afford the card, and otherwise a silent auction.
func auctionCacheCard(agent *Agent) bool {
	m := engine.Move{Verb: verb.AuctionCache, Card: mostValuableCard(agent, agent.Player.Cache), AuctionStyle: state.SilentAuction}
	if picked, _ := agent.Step().(faction.CacheAuction); agent.Player.Cache.Has(picked.Card) {
		m.Card = picked.Card
	}
	if agent.Game.HasHandSpace(agent.Faction) && agent.Player.Spice > 5 {
		m.AuctionStyle = state.OnceAroundAuction
		m.Direction = "counterclockwise"
	}
	return agent.TryMove(m)
}

func buyCacheCardWithKarama(agent *Agent) bool {
	card := mostValuableCard(agent, agent.Player.Cache.Without(catalog.Karama))
	return agent.Game.UsesAdvancedPart(catalog.SpecialKaramaPart) && agent.Player.Spice > 5 && trySpecialKarama(agent, cardValue(agent, card), engine.Move{CardToTake: card})
}

// giveCacheCardToAlly gives the ally a cache card to make room for bidding.
func giveCacheCardToAlly(agent *Agent) bool {
	card := leastValuableCard(agent, agent.Player.Hand.And(cacheCards))
	return card != 0 && handSpaceValue(agent) > 0 && agent.Player.Ally != 0 &&
		agent.TryMove(engine.Move{Verb: verb.GiveCards, Target: agent.Player.Ally, Cards: card.Set()})
}

var cacheCards = catalog.RicheseCache().Without(catalog.Karama)

// revealNoField reveals a token whose forces are needed to collect spice or to move next turn. In a stronghold it stays
// face down until the next shipment.
func revealNoField(agent *Agent) bool {
	location := agent.Player.NoFieldAt
	return location != 0 && (isOwnShipmentPending(agent) || isOwnMovePending(agent) && location.Territory().Terrain() != board.Stronghold) &&
		agent.TryMove(engine.Move{Verb: verb.RevealNoField})
}

// lendNoField lends the ally the 3 token, which leaves the 5 for Richese, or else the 5.
func lendNoField(agent *Agent) bool {
	if agent.Player.Ally == 0 || agent.IsBeginner || !phase.FactionsYetToShip(agent.Game).Has(agent.Player.Ally) ||
		faction.FindNoFieldsFor(agent.Game, agent.Player.Ally) != 0 {
		return false
	}
	return agent.TryMove(engine.Move{Verb: verb.LendNoField, NoField: faction.FindNoFieldsFor(agent.Game, agent.Faction).Without(catalog.NoField0).First()})
}
