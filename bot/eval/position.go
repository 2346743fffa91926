// Package eval computes each faction's probability of being among the winners of a position.
//
// A Position is a summary of a game that is cheap to copy and modify, so that a bot can score a
// move without applying it. An Evaluator extracts features for each side, and a small neural
// network, which "arrakis tune" trains by self-play, maps them to probabilities.
package eval

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// Position summarizes a game between Bidding and Spice Collection, as one viewer knows it.
type Position struct {
	Players         [state.MaxSeats]PlayerState // by seat index
	UnmovedFactions catalog.Factions            // have yet to ship and move
	UnsoldLotCount  int                         // the cards still to be auctioned this turn

	seatCount, turn, finalTurn       int
	victoryTerritories               board.Territories
	strongholdsNeeded                state.StrongholdCounts
	advancedParts                    catalog.AdvancedParts
	usesSpiceSupport, usesHomeworlds bool
	isBeforeRevival                  bool
	spiceLocations                   board.Locations
	stormCoverChances                strongholdChances // that the next storm stops on each
	defaultWinner                    catalog.Faction   // wins if nobody else does
	spiceByLocation                  [board.NumLocations]uint8
	deathPercentByLocation           [board.NumLocations]uint8        // the probability that the next storm or worm kills there
	strongholdEntryLocations         [len(Strongholds)]board.Location // the location from which each is entered; 0 if it is closed
}

// NewPosition returns the position of g with nothing hidden. A bot must then replace the other factions' spice, leaders,
// cards and No-Field by what it knows.
func NewPosition(g *engine.Game, yetToMove catalog.Factions) (position Position) {
	position.seatCount = g.SeatCount
	position.turn = g.Turn
	position.finalTurn = g.FinalTurn()
	position.victoryTerritories = phase.VictoryTerritories(g)
	position.strongholdsNeeded = g.StrongholdsNeeded()
	position.UnmovedFactions = yetToMove
	position.spiceByLocation = g.Spice
	position.advancedParts = g.AdvancedParts()
	position.usesSpiceSupport = g.UsesAdvancedPart(catalog.SpiceSupportPart)
	position.usesHomeworlds = g.UsesOption(catalog.Homeworlds)
	position.defaultWinner = GetDefaultWinner(g).Winner
	position.isBeforeRevival = g.Phase < catalog.Revival
	position.UnsoldLotCount = countUnsoldLots(g)
	for i := range g.SeatCount {
		position.Players[i].copyPlayer(g, &g.Players[i])
	}
	for location := range FaceDownDiscoveryLocations(g).All() {
		position.spiceByLocation[location] += FaceDownDiscoveryValue
	}
	for location := range g.Edition().SpiceIcons.All() {
		if g.Spice[location] > 0 {
			position.spiceLocations = position.spiceLocations.With(location)
		}
	}
	for strongholdIndex, t := range Strongholds {
		position.strongholdEntryLocations[strongholdIndex] = t.Location()
		if !board.PrintedLocations().Has(position.strongholdEntryLocations[strongholdIndex]) {
			position.strongholdEntryLocations[strongholdIndex] = g.ParentLocation(t)
		}
		if g.IsInStorm(t.Location()) || !position.victoryTerritories.Has(t) {
			position.strongholdEntryLocations[strongholdIndex] = 0
		}
	}
	position.SetStormForecast(g, ForecastStorm(g, 0))
	return position
}

// countUnsoldLots returns the number of cards still to be auctioned this turn. Before the deal it is an estimate.
func countUnsoldLots(g *engine.Game) int {
	switch {
	case g.Phase < catalog.Bidding:
		return phase.EligibleBidders(g).Len()
	case g.Phase == catalog.Bidding:
		return g.Lots.Len() + countIf(g.Auction.Card != 0)
	}
	return 0
}

// SetAlliance allies f with ally, or with nobody if ally is 0. Their former allies become unallied.
func (p *Position) SetAlliance(f, ally catalog.Faction) {
	for i := range p.seatCount {
		switch player := &p.Players[i]; {
		case player.Faction == f:
			player.Ally = ally
		case player.Faction == ally:
			player.Ally = f
		case player.Ally == f || player.Ally == ally:
			player.Ally = 0
		}
	}
}

// Player returns the state of f, or nil if f is not in the game.
func (p *Position) Player(f catalog.Faction) *PlayerState {
	for i := range p.seatCount {
		if p.Players[i].Faction == f {
			return &p.Players[i]
		}
	}
	return nil
}

// PaySpice deducts price from f, and any shortfall from its ally. It credits payee if that is another faction in the
// game.
func (p *Position) PaySpice(f catalog.Faction, price float32, payee catalog.Faction) {
	player := p.Player(f)
	player.Spice -= price
	if player.Spice < 0 && player.Ally != 0 {
		p.Player(player.Ally).Spice += player.Spice
	}
	player.Spice = max(0, player.Spice)
	if payeeState := p.Player(payee); payeeState != nil && payeeState != player {
		payeeState.Spice += price
	}
}
