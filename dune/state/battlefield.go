package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// BattleAreaAt returns the locations whose forces fight together with those at location: within its territory, its
// side of the storm, or the storm's own sector (BATTLE-3).
func (s *State) BattleAreaAt(location board.Location) board.Locations {
	inTerritory := location.Territory().Locations()
	inStorm := inTerritory.And(s.StormLocations())
	switch {
	case inStorm.IsEmpty():
		return inTerritory
	case inStorm.Has(location):
		return inStorm
	}
	return ConnectedLocations(location.Set(), inStorm)
}

// Battlefield returns the locations whose forces are in the current battle.
func (s *State) Battlefield() board.Locations {
	if s.Battle.AreaLocation == 0 || s.Battle.UsesWholeTerritory {
		return s.Battle.Territory.Locations()
	}
	return s.BattleAreaAt(s.Battle.AreaLocation)
}

// TroopsInBattle returns the forces of f on the Battlefield, excluding a face-down No-Field.
func (s *State) TroopsInBattle(f catalog.Faction) Troops {
	return s.Player(f).TroopsWithin(s.Battlefield())
}

// HasNoFieldInBattle reports whether f has a face-down No-Field on the Battlefield.
func (s *State) HasNoFieldInBattle(f catalog.Faction) bool {
	location := s.Player(f).NoFieldAt
	return location != 0 && s.Battlefield().Has(location)
}
