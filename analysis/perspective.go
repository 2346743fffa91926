// Package analysis computes the aids that a seat or a spectator is shown during play.
//
// Every aid starts from a [Perspective], whose game is determinized with a fixed seed. Its result and its running time
// therefore depend only on what the viewer knows. Rules are not restated here: an aid asks the engine whether a move is
// legal, and plays it on a copy.
package analysis

import (
	"math/rand/v2"

	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// Perspective is a game in progress as one viewer knows it. It is not safe for concurrent use.
type Perspective struct {
	// world is a determinized lookahead game, in which each faction has the most spice that the viewer thinks possible.
	// An aid modifies only copies of it.
	world  *engine.Game
	viewer catalog.Faction
	ledger []SpiceRange
}

// NewPerspective returns what viewer, which is 0 for a spectator, knows of g. It only reads g.
func NewPerspective(g *game.Game, viewer catalog.Faction) *Perspective {
	world := g.Engine().CloneForLookahead()
	ledger := buildLedger(world, viewer)
	for _, entry := range ledger {
		player := world.Player(entry.Faction)
		player.Spice = entry.getUpperBound()
		player.Knowledge.UndisclosedSpice = 0
	}
	determinize.Determinize(world, viewer, rand.New(rand.NewPCG(1, 1)).IntN)
	world.AnswerHistory = nil
	return &Perspective{world: world, viewer: viewer, ledger: ledger}
}

// Overview holds the aids that concern the whole game.
type Overview struct {
	Ledger      []SpiceRange     `json:"spice" doc:"In seat order."`
	UnseenCards []UnseenCardKind `json:"unseen_cards"`
	SpiceDeck   SpiceDeck        `json:"spice_deck"`
	Traitors    []TraitorCard    `json:"traitors" doc:"The Traitor cards that another faction holds or could hold."`
	Storm       []SectorForecast `json:"storm" doc:"The sectors that the next storm could enter. Empty during setup, and after the last storm."`
	Race        []VictoryOutlook `json:"race" doc:"One for each side. Empty during setup."`
}

// BuildOverview returns the aids that concern the whole game.
func (p *Perspective) BuildOverview() Overview {
	return Overview{
		Ledger: p.ledger, UnseenCards: p.listUnseenCards(), SpiceDeck: p.describeSpiceDeck(), Traitors: p.listPossibleTraitors(),
		Storm: p.forecastStorm(), Race: p.listVictoryOutlooks(),
	}
}
