package partner

import (
	"math/rand/v2"
	"slices"

	"arrakis/bot"
	"arrakis/bot/decision"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
)

// sampleDisclosedWorld returns a copy of g that depends only on seed and on what the bot f discloses to its ally: its
// hand, the alliance's pledges, and the lot, Spice card and storm card that it has seen. In the copy it has no traitor
// and no prediction, and every other secret is resampled.
func sampleDisclosedWorld(g *engine.Game, f catalog.Faction, seed uint64) *engine.Game {
	world := g.Clone()
	world.EventsDisabled = true
	own := world.Player(f)
	for player := range world.AllPlayers() {
		player.Knowledge.MoveCount = 0 // it counts secret moves, and seeds a bot
		if player == own || decision.IsSpiceTrackable(g, player.Faction) {
			continue
		}
		player.Spice = max(bot.NominalSpice, decision.CountPubliclyCommittedSpice(g, player.Faction))
		if player.Faction == own.Ally { // any other pledge is secret
			player.Spice = max(player.Spice, player.Pledge)
		}
	}
	// A spectator's sample keeps the cards that are revealed, and leaves out a lot that is absent.
	own.Knowledge.RevealedCards = own.Hand
	isLotSeen := g.Auction.SeenBy.Has(f) && !g.Auction.IsInSellerHand
	if isLotSeen {
		world.Auction.Card = 0
	}
	determinize.Determinize(world, 0, rand.New(rand.NewPCG(seed, 0)).IntN)
	if isLotSeen {
		world.Auction.Card = g.Auction.Card
	}
	own.Knowledge.RevealedCards = g.Player(f).Knowledge.RevealedCards
	for other := range g.Seated.Without(f).All() {
		world.Player(other).Knowledge.KnownHands[g.SeatIndex(f)] = own.Knowledge.RevealedCards
	}
	for member := range g.Alliance(f).All() {
		world.Player(member).Pledge = g.Player(member).Pledge
	}
	restoreForeseenCards(world, g, f)
	world.ReturnTraitors(f, own.Traitors.Minus(own.RevealedTraitors))
	own.Prediction.Turn = 0
	return world
}

// restoreForeseenCards gives world the next Spice card and storm card of g, if f has seen them.
func restoreForeseenCards(world, g *engine.Game, f catalog.Faction) {
	if g.PublicKnowledge.StormCardSeenBy.Has(f) {
		world.StormCard = g.StormCard
	}
	if g.PublicKnowledge.SpiceCardSeenBy.Has(f) && g.SpiceDeck.Len() > 0 {
		cards := world.SpiceDeck.List()
		index := slices.Index(cards, g.SpiceDeck.Top())
		cards[0], cards[index] = cards[index], cards[0]
		world.SpiceDeck = enum.PileOf(cards...)
	}
}
