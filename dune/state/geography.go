package state

import "arrakis/dune/board"

// ParentLocation returns the one location that a nested territory borders. It is 0 if territory is not nested or not
// yet placed.
func (s *State) ParentLocation(territory board.Territory) board.Location {
	if territory < board.FirstNested || territory >= board.FirstNested+board.NumNested {
		return 0
	}
	return s.parentByNestedIndex[territory-board.FirstNested]
}

// SetParentLocation places a nested territory inside location.
func (s *State) SetParentLocation(territory board.Territory, location board.Location) {
	s.parentByNestedIndex[territory-board.FirstNested] = location
	s.parentLocations, s.nestedLocations = board.Locations{}, board.Locations{}
	for i, anchor := range s.parentByNestedIndex {
		if anchor != 0 {
			s.parentLocations = s.parentLocations.With(anchor)
			s.nestedLocations = s.nestedLocations.With(nestedLocation(i))
		}
	}
}

func nestedLocation(i int) board.Location { return (board.FirstNested + board.Territory(i)).Location() }

// findNestedLocationsIn returns the nested locations that border any of the given ones.
func (s *State) findNestedLocationsIn(outer board.Locations) (nested board.Locations) {
	if !outer.Intersects(s.parentLocations) {
		return nested
	}
	for i, anchor := range s.parentByNestedIndex {
		if anchor != 0 && outer.Has(anchor) {
			nested = nested.With(nestedLocation(i))
		}
	}
	return nested
}

// PlanetLocations returns the printed locations, and the nested ones that have been placed.
func (s *State) PlanetLocations() board.Locations {
	return board.PrintedLocations().Or(s.nestedLocations)
}

// StormLocations returns the locations in storm (STORM-1).
func (s *State) StormLocations() board.Locations {
	inStorm := board.LocationsInSector(s.StormSector)
	if inStorm.Intersects(s.parentLocations) {
		nested := s.findNestedLocationsIn(inStorm)
		inStorm = inStorm.Or(nested).Or(s.findNestedLocationsIn(nested)) // the stronghold can lie inside a Discovery
	}
	return inStorm
}

// IsInStorm reports whether a location is in storm.
func (s *State) IsInStorm(location board.Location) bool { return s.StormLocations().Has(location) }

// AdjacentLocations returns the locations that share a border with any of the given ones.
func (s *State) AdjacentLocations(from board.Locations) board.Locations {
	adjacent := s.findNestedLocationsIn(from)
	for location := range from.All() {
		adjacent = adjacent.Or(location.Neighbours())
	}
	for location := range from.And(s.nestedLocations).All() {
		adjacent = adjacent.With(s.ParentLocation(location.Territory()))
	}
	return adjacent
}

// Strongholds returns the strongholds that are currently on Arrakis.
func (s *State) Strongholds() board.Territories {
	return board.TerritoriesOf(board.Stronghold.Locations().And(s.PlanetLocations()))
}

// ConnectedLocations returns the locations reachable from the given ones without leaving their territories or entering
// blocked.
func ConnectedLocations(from, blocked board.Locations) board.Locations {
	for frontier := from; !frontier.IsEmpty(); {
		var next board.Locations
		for location := range frontier.All() {
			next = next.Or(location.NeighboursInTerritory())
		}
		frontier = next.Minus(from.Or(blocked))
		from = from.Or(frontier)
	}
	return from
}

// ReachableLocations returns the locations that are at most steps territories away from from, without entering blocked
// (MOVE-4).
func (s *State) ReachableLocations(from board.Location, steps int, blocked board.Locations) board.Locations {
	reached := ConnectedLocations(from.Set(), blocked)
	for frontier := reached; steps > 0; steps-- {
		blocked = blocked.Or(reached)
		frontier = ConnectedLocations(s.AdjacentLocations(frontier).Minus(blocked), blocked)
		reached = reached.Or(frontier)
	}
	return reached
}

// Distance returns the number of borders on the shortest route that avoids blocked, or limit+1 if that exceeds limit.
func (s *State) Distance(from, to board.Location, limit int, blocked board.Locations) int {
	frontier := ConnectedLocations(from.Set(), blocked)
	steps := 0
	for ; steps <= limit && !frontier.Has(to); steps++ {
		blocked = blocked.Or(frontier)
		adjacent := s.AdjacentLocations(frontier).Minus(blocked)
		if adjacent.Has(to) {
			return steps + 1
		}
		frontier = ConnectedLocations(adjacent, blocked)
	}
	return steps
}
