package analysis

import (
	"iter"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// fixedTransferArgs are the arguments that select forces. The engine completes the other arguments of a transfer,
// which is a shipment or a move.
var fixedTransferArgs = enum.SetOf(engine.ArgFrom, engine.ArgForces, engine.ArgElite, engine.ArgExtraGroups, engine.ArgNoField)

// findRemainingTurn returns the part of its shipment and movement that f has yet to take in this game turn.
func findRemainingTurn(g *engine.Game, f catalog.Faction) (turn phase.Turn, hasTurn bool) {
	if current, _ := g.Pending[phase.Turn](); current.Faction == f {
		return current, !current.Shipped || current.RemainingMoves > 0
	}
	return phase.Turn{Faction: f, RemainingMoves: 1}, truth.PendingShippers(g).Has(f)
}

// newTurnWorld returns a copy of the world that waits for turn, with all the spice of the alliance at its disposal.
func (p *Perspective) newTurnWorld(turn phase.Turn) *engine.Game {
	g := p.world.Clone()
	if !phase.ActiveFaction(g).Has(turn.Faction) {
		g.ExpireCounters(engine.ScopeMove)
	}
	if g.Phase != catalog.Movement {
		g.ExpireCounters(engine.ScopePhase)
		g.Phase = catalog.Movement
	}
	g.Auction = state.Auction{}
	for player := range g.AllPlayers() {
		player.Pledge = 0
	}
	g.ResetToDecision(turn)
	pledgeAllSpice(g, turn.Faction)
	return g
}

// playTransfer copies g to next and plays m there, with every reaction declined. It reports false if m is illegal.
func playTransfer(g, next *engine.Game, m *engine.Move) bool {
	g.CopyTo(next)
	if next.BeginMove(m, engine.NoChance{}) != nil {
		return false
	}
	runUntil(next, engine.NoChance{}, func(g *engine.Game) bool { return len(g.Stack) <= 1 }, nil)
	next.ResetToDecision(next.MustPending[phase.Turn]())
	return true
}

// completeTransfer returns a legal move with the verb, forces and destination of partial. Forces arrive as fighters
// where there is a choice.
func completeTransfer(g *engine.Game, partial engine.Move) (move engine.Move, isLegal bool) {
	partial.ExplicitArgs = fixedTransferArgs
	isLegal = g.HasMatchingMove(partial, func(m *engine.Move) bool {
		move = *m
		return m.As != engine.AsAdvisors
	})
	return move, isLegal
}

// forceStack is the forces of a faction that one transfer could take: its reserves, or its groups in one territory.
type forceStack []engine.ForceGroup

func (s forceStack) countForces() (count int) {
	for _, group := range s {
		count += group.Count()
	}
	return count
}

// selectForces returns a selection of count forces, or of all if there are fewer. Elite forces come first.
func (s forceStack) selectForces(count int) (selection engine.ForceSelection) {
	for _, group := range s {
		elite := min(int(group.Elite), count)
		group.Troops = state.Troops{Elite: int8(elite), Forces: int8(min(int(group.Forces), count-elite))}
		count -= group.Count()
		if selection.Count() == 0 {
			selection.ForceGroup = group
		} else if group.Count() > 0 {
			selection.ExtraGroups = append(selection.ExtraGroups, group)
		}
	}
	return selection
}

// listStacks returns the stacks of f at origins that are not in storm.
func listStacks(g *engine.Game, f catalog.Faction, origins board.Locations) (stacks []forceStack) {
	player := g.Player(f)
	if origins.Has(board.Reserves) && g.Reserves(f).Count() > 0 {
		stacks = append(stacks, forceStack{{Troops: g.Reserves(f)}})
	}
	origins = origins.And(player.Locations).Minus(g.StormLocations())
	for territory := range board.TerritoriesOf(origins).All() {
		var stack forceStack
		for location := range origins.And(territory.Locations()).All() {
			if player.Forces[location].Count() > 0 && !g.IsReserveLocation(f, location) {
				stack = append(stack, engine.ForceGroup{From: location, Troops: player.Forces[location]})
			}
		}
		if stack != nil {
			stacks = append(stacks, stack)
		}
	}
	return stacks
}

// listShippableStacks returns the stacks from which f may ship, or none if it has no legal shipment. Without this
// check, a faction that has no spice would search for a free destination again for each shipment that is tried.
func listShippableStacks(g *engine.Game, f catalog.Faction) []forceStack {
	if !g.HasMatchingMove(engine.Move{By: f, Verb: verb.Ship}, func(*engine.Move) bool { return true }) {
		return nil
	}
	return listStacks(g, f, phase.ShipmentEndpointsOf(g, f).From)
}

// listMovableStacks returns the stacks of f on Arrakis, each followed by its single groups, since the storm or the
// distance may stop only some of them.
func listMovableStacks(g *engine.Game, f catalog.Faction) (stacks []forceStack) {
	for _, stack := range listStacks(g, f, g.PlanetLocations()) {
		stacks = append(stacks, stack)
		for i := 0; i < len(stack) && len(stack) > 1; i++ {
			stacks = append(stacks, stack[i:i+1])
		}
		for i := 0; i < len(stack) && len(stack) > 2; i++ {
			stacks = append(stacks, append(stack[:i:i], stack[i+1:]...))
		}
	}
	return stacks
}

// findMoveInto returns a legal move of selection to one of destinations.
func findMoveInto(g *engine.Game, f catalog.Faction, selection engine.ForceSelection, destinations board.Locations) (engine.Move, bool) {
	for to := range destinations.And(findLocationsInRange(g, f, &selection)).All() {
		if move, isLegal := completeTransfer(g, engine.Move{By: f, Verb: verb.Move, ForceSelection: selection, To: to}); isLegal {
			return move, true
		}
	}
	return engine.Move{}, false
}

// findLocationsInRange returns a superset of the locations to which selection can move.
func findLocationsInRange(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection) board.Locations {
	return g.ReachableLocations(selection.From, phase.MovementRangeOf(g, f, selection, false).MaxDistance, board.Locations{})
}

// findStagingLocations returns the locations at which a first transfer could help a move into targets: those in range of
// them, and the strongholds, which may give ornithopters.
func findStagingLocations(g *engine.Game, f catalog.Faction, targets board.Locations) (staging board.Locations) {
	for to := range targets.All() {
		if g.ValidateDestination(engine.DestinationCheckQuery{Faction: f, To: to, Mode: engine.ArrivalByMove}) == nil {
			// Routes are symmetric, and a group with an elite force never has a shorter range than one without.
			probe := engine.ForceSelection{From: to, Elite: min(1, g.OwnedForces(f).Elite), Forces: 1}
			staging = staging.Or(findLocationsInRange(g, f, &probe)).Or(board.LocationsIn(g.Strongholds()))
		}
	}
	return staging.And(g.PlanetLocations())
}

// findLargestShipment returns the legal shipment of stack to the location with the most forces, from minCount to maxCount.
func findLargestShipment(g *engine.Game, f catalog.Faction, stack forceStack, to board.Location, minCount, maxCount int) (largest engine.Move, isFound bool) {
	low, high := max(1, minCount), min(maxCount, stack.countForces())
	for count := low; low <= high; count = (low + high + 1) / 2 { // a binary search that tests low first
		move, isLegal := completeTransfer(g, engine.Move{By: f, Verb: verb.Ship, ForceSelection: stack.selectForces(count), To: to})
		if isLegal {
			largest, isFound, low = move, true, count+1
		} else {
			high = count - 1
		}
	}
	return largest, isFound
}

// allNoFieldWorlds yields g once for each token that the face-down No-Field of f could be, with that token revealed. It
// yields g itself if f has no such token.
func (p *Perspective) allNoFieldWorlds(g *engine.Game, f catalog.Faction) iter.Seq[*engine.Game] {
	return func(yield func(*engine.Game) bool) {
		if g.Player(f).NoFieldAt == 0 {
			yield(g)
			return
		}
		for token := range enum.SetBelow(catalog.NumNoFields).All() {
			if f == p.viewer && token != g.Player(f).NoField {
				continue
			}
			world := g.Clone()
			world.Player(f).NoField = token
			if !yield(revealNoField(world, f)) {
				return
			}
		}
	}
}

// revealNoField returns a copy of g in which f has revealed its No-Field, or g if f has none that it can reveal.
func revealNoField(g *engine.Game, f catalog.Faction) *engine.Game {
	if g.Player(f).NoFieldAt == 0 {
		return g
	}
	revealed := new(engine.Game)
	if playTransfer(g, revealed, &engine.Move{By: f, Verb: verb.RevealNoField}) {
		return revealed
	}
	return g
}
