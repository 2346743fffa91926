package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// Homeworlds returns the homeworlds in play (HOME-1).
func (s *State) Homeworlds() board.Territories { return s.homeworlds }

// IsHighThreshold reports whether a homeworld in play is at its high threshold (HOME-4, HOME-6, HOME-46).
func (s *State) IsHighThreshold(world board.Territory) bool {
	card := catalog.HomeworldCardOf(world)
	natives := s.Player(card.Native).Forces[world.Location()]
	if card.CountsEliteOnly {
		natives.Forces = 0
	}
	return natives.Count() >= card.HighThreshold && s.HomeworldOccupiers[world] == 0
}

// HighThresholdWorlds returns the homeworlds that are at their high threshold.
func (s *State) HighThresholdWorlds() (high board.Territories) {
	for world := range s.Homeworlds().All() {
		if s.IsHighThreshold(world) {
			high = high.With(world)
		}
	}
	return high
}
