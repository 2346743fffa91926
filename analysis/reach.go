package analysis

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// Reach is the most forces that a faction can have in a territory after its shipment and move of this turn. It counts
// the board and the spice as they are now, all of an ally's spice, and no card that has yet to be played.
type Reach struct {
	Faction      catalog.Faction `json:"faction"`
	PresentCount int             `json:"present" doc:"Forces there now, a No-Field not counted."`
	MaxCount     int             `json:"max" doc:"The most that it can have there, those present included."`
}

// ListReach returns the factions that can still add forces to territory in this turn, in storm order.
func (p *Perspective) ListReach(territory board.Territory) []Reach {
	reaches := []Reach{}
	for f := range p.world.StormOrder().All() {
		turn, hasTurn := findRemainingTurn(p.world, f)
		if !hasTurn {
			continue
		}
		search := reachSearch{faction: f, target: territory.Locations(), scratch: new(engine.Game)}
		presentCount := search.countForces(p.world)
		search.maxCount = presentCount
		for g := range p.allNoFieldWorlds(p.newTurnWorld(turn), f) {
			search.tryTurn(g, turn)
		}
		if search.maxCount > presentCount {
			reaches = append(reaches, Reach{f, presentCount, search.maxCount})
		}
	}
	return reaches
}

// reachSearch is a branch-and-bound search for the most forces that faction can have in target.
type reachSearch struct {
	faction  catalog.Faction
	target   board.Locations
	maxCount int
	scratch  *engine.Game
}

func (s *reachSearch) countForces(g *engine.Game) int {
	return g.Player(s.faction).TroopsWithin(s.target).Count()
}

// tryTurn tries the moves alone, and after each first transfer that could help them.
func (s *reachSearch) tryTurn(g *engine.Game, turn phase.Turn) {
	s.tryMoves(g, turn.RemainingMoves)
	staging := findStagingLocations(g, s.faction, s.target).Minus(s.target)
	switch {
	case !turn.Shipped:
		s.tryShipments(g, s.target, turn.RemainingMoves)
		s.tryShipments(g, staging, turn.RemainingMoves)
	case turn.RemainingMoves > 1:
		for _, stack := range listMovableStacks(g, s.faction) {
			for to := range staging.All() {
				if move, isLegal := findMoveInto(g, s.faction, stack.selectForces(stack.countForces()), to.Set()); isLegal {
					s.tryFirstTransfer(g, &move, turn.RemainingMoves-1)
				}
			}
		}
	}
}

// tryShipments tries the useful shipments to each of destinations.
func (s *reachSearch) tryShipments(g *engine.Game, destinations board.Locations, moveCount int) {
	f := s.faction
	stacks := listShippableStacks(g, f)
	for to := range destinations.All() {
		for _, stack := range stacks {
			s.tryStackShipments(g, stack, to, moveCount)
		}
		if g.Seated.Has(catalog.Richese) {
			s.tryNoFieldShipment(g, to, moveCount)
		}
	}
}

// tryNoFieldShipment ships the highest available No-Field, with the most forces that may go with it.
func (s *reachSearch) tryNoFieldShipment(g *engine.Game, to board.Location, moveCount int) {
	var largest engine.Move
	for _, token := range slices.Backward(faction.FindNoFieldsFor(g, s.faction).List()) {
		partial := engine.Move{By: s.faction, Verb: verb.Ship, Variant: "no-field", NoField: token, To: to, ExplicitArgs: enum.SetOf(engine.ArgAllySpice)}
		g.HasMatchingMove(partial, func(m *engine.Move) bool {
			if m.TokenCount() > largest.TokenCount() {
				largest = *m
			}
			return false
		})
		if largest.Verb != verb.None {
			s.tryFirstTransfer(g, &largest, moveCount)
			return
		}
	}
}

func (s *reachSearch) tryStackShipments(g *engine.Game, stack forceStack, to board.Location, moveCount int) {
	f, size := s.faction, stack.countForces()
	if !s.target.Has(to) && !g.Strongholds().Has(to.Territory()) && moveCount == 1 {
		// Such a shipment helps only by moving on, together with the forces that it joins.
		minCount := s.maxCount + 1 - s.countForces(g) - g.Player(f).TroopsIn(to.Territory()).Count()
		if move, isLegal := findLargestShipment(g, f, stack, to, minCount, size); isLegal {
			s.tryFirstTransfer(g, &move, moveCount)
		}
		return
	}
	maxCounts := []int{size}
	if stack[0].From != 0 {
		maxCounts = append(maxCounts, size-1, 1) // the forces that stay may keep ornithopters, or use new ones
	}
	for _, maxCount := range maxCounts {
		if move, isLegal := findLargestShipment(g, f, stack, to, 1, maxCount); isLegal {
			s.tryFirstTransfer(g, &move, moveCount)
		}
	}
}

func (s *reachSearch) tryFirstTransfer(g *engine.Game, m *engine.Move, moveCount int) {
	if playTransfer(g, s.scratch, m) {
		s.tryMoves(revealNoField(s.scratch, s.faction), moveCount)
	}
}

// tryMoves brings the largest group that can enter the target, moveCount times.
func (s *reachSearch) tryMoves(g *engine.Game, moveCount int) {
	presentCount := s.countForces(g)
	s.maxCount = max(s.maxCount, presentCount)
	if moveCount == 0 {
		return
	}
	var largest engine.Move
	for _, stack := range listMovableStacks(g, s.faction) {
		size := stack.countForces()
		if s.target.Has(stack[0].From) || size <= largest.TokenCount() || moveCount == 1 && presentCount+size <= s.maxCount {
			continue
		}
		if move, isLegal := findMoveInto(g, s.faction, stack.selectForces(size), s.target); isLegal {
			largest = move
		}
	}
	if largest.Verb == verb.None {
		return
	}
	next := new(engine.Game)
	if playTransfer(g, next, &largest) {
		s.tryMoves(next, moveCount-1)
	}
}
