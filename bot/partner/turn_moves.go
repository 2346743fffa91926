package partner

import (
	"slices"

	"arrakis/bot/assess"
	"arrakis/dune/autoplay"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// The parts of a turn, as a pass names them.
const (
	shipmentPart = "shipment"
	movementPart = "movement"
)

// isOwnTurn reports whether g asks f to ship or move.
func isOwnTurn(g *engine.Game, f catalog.Faction) bool {
	return autoplay.IsOwnTurn(game.FromEngine(g), f)
}

// getPendingPart returns the part of the turn that g asks for.
func getPendingPart(g *engine.Game) string {
	if phase.ActiveShipper(g) != 0 {
		return shipmentPart
	}
	return movementPart
}

// listGoalMoves returns the legal and allowed moves for the pending part of the bot's turn that lead towards an
// agreement that is not met. A pass is among them.
func (s agreementSet) listGoalMoves(g *engine.Game) []engine.Move {
	if s.areAllMet(g) {
		return nil
	}
	part := getPendingPart(g)
	moves := []engine.Move{{By: s.faction, Verb: verb.Pass, On: part}}
	for _, agreement := range s.agreements {
		switch {
		case agreement.isMet(g, s.faction):
		case part == shipmentPart && agreement.Kind.needsForces():
			moves = append(moves, listShipmentsTowards(g, s.faction, agreement)...)
		case part == movementPart && agreement.Kind.needsForces():
			moves = append(moves, listMovesInto(g, s.faction, agreement)...)
		case part == movementPart:
			moves = append(moves, listMovesOutOf(g, s.faction, agreement.Territory)...)
		}
	}
	return slices.DeleteFunc(moves, func(m engine.Move) bool { return !s.AllowsMove(g, &m) || g.ValidateMove(&m) != nil })
}

// listShipmentsTowards returns shipments to the territory of agreement or, if none is legal, to locations from which the
// forces could move there.
func listShipmentsTowards(g *engine.Game, f catalog.Faction, agreement Agreement) (moves []engine.Move) {
	const maxMoveDistance, maxStagingCount = 3, 3
	missingCount := agreement.Amount - countFighters(g, f, agreement.Territory)
	for to := range agreement.Territory.Locations().All() {
		moves = append(moves, listShipmentsTo(g, f, to, missingCount)...)
	}
	if moves != nil {
		return moves
	}
	visited := agreement.Territory.Locations()
	stagingCount := 0
	for range maxMoveDistance {
		var reachable board.Locations
		for location := range visited.All() {
			reachable = reachable.Or(g.ReachableLocations(location, 1, g.StormLocations()))
		}
		for to := range reachable.Minus(visited).All() {
			if shipments := listShipmentsTo(g, f, to, missingCount); shipments != nil && stagingCount < maxStagingCount {
				moves = append(moves, shipments...)
				stagingCount++
			}
		}
		visited = visited.Or(reachable)
	}
	return moves
}

// listShipmentsTo returns the largest legal shipment to a location, and up to two smaller ones of at least minCount forces.
func listShipmentsTo(g *engine.Game, f catalog.Faction, to board.Location, minCount int) (moves []engine.Move) {
	buildShipment := func(count int) engine.Move {
		return engine.Move{By: f, Verb: verb.Ship, Troops: assess.TakeTroops(g.Reserves(f), count, true), To: to}
	}
	maxCount := 0
	for maxCount < g.Reserves(f).Count() && g.ValidateMove(new(buildShipment(maxCount+1))) == nil {
		maxCount++
	}
	for _, count := range slices.Compact([]int{minCount, (minCount + maxCount) / 2, maxCount}) {
		if count > 0 && count <= maxCount {
			moves = append(moves, buildShipment(count))
		}
	}
	return moves
}

// listMovesInto returns moves to the territory of agreement from each other one: of all the forces there, of all but
// one, and of only as many as are missing.
func listMovesInto(g *engine.Game, f catalog.Faction, agreement Agreement) (moves []engine.Move) {
	player := g.Player(f)
	missingCount := agreement.Amount - countFighters(g, f, agreement.Territory)
	for origin := range player.Territories.Without(agreement.Territory).All() {
		selections := []engine.ForceSelection{selectAllForces(g, f, origin)}
		first := selections[0].ForceGroup
		for _, count := range slices.Compact([]int{first.Count() - 1, missingCount}) {
			if count >= missingCount && count < first.Count() {
				selections = append(selections, assess.SelectForces(first.From, assess.TakeTroops(first.Troops, count, true)))
			}
		}
		for _, selection := range selections {
			for to := range agreement.Territory.Locations().All() {
				move := engine.Move{By: f, Verb: verb.Move, ForceSelection: selection, To: to}
				if player.AdvisorTerritories.Has(origin) {
					move.As = engine.AsFighters
				}
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// listMovesOutOf returns a legal move of all the forces in origin to each territory that they can reach.
func listMovesOutOf(g *engine.Game, f catalog.Faction, origin board.Territory) (moves []engine.Move) {
	reached := origin.Set()
	selection := selectAllForces(g, f, origin)
	for to := range g.PlanetLocations().All() {
		move := engine.Move{By: f, Verb: verb.Move, ForceSelection: selection, To: to}
		if (!reached.Has(to.Territory()) || g.Spice[to] > 0 && to.Territory() != origin) && g.ValidateMove(&move) == nil {
			moves = append(moves, move)
			reached = reached.With(to.Territory())
		}
	}
	return moves
}

// selectAllForces returns the selection of all the tokens of f in territory that are outside the storm.
func selectAllForces(g *engine.Game, f catalog.Faction, territory board.Territory) (selection engine.ForceSelection) {
	player := g.Player(f)
	for location := range player.Locations.And(territory.Locations()).Minus(g.StormLocations()).All() {
		group := engine.ForceGroup{From: location, Troops: player.Forces[location]}
		if location == player.NoFieldAt {
			selection.NoField = player.NoField
		}
		if selection.From == 0 {
			selection.ForceGroup = group
		} else {
			selection.ExtraGroups = append(selection.ExtraGroups, group)
		}
	}
	return selection
}
