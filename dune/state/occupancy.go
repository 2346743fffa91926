package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// OccupancyBlockedStrongholds returns the strongholds that have no room for a faction (SHIP-4, DISC-17).
func (s *State) OccupancyBlockedStrongholds(f catalog.Faction) board.Territories {
	return s.StrongholdsAtOccupancyLimit(f) &^ s.Player(f).Territories
}

// StrongholdsAtOccupancyLimit returns the strongholds that two factions other than f occupy.
func (s *State) StrongholdsAtOccupancyLimit(f catalog.Faction) board.Territories {
	var occupiedOnce, occupiedTwice board.Territories
	own := f.Set().With(s.TerritorySharingAlly(f))
	for p := range s.AllPlayers() {
		if own.Has(p.Faction) {
			continue
		}
		occupied := p.OccupiedTerritories()
		// A pair that shares territories counts once (ECAZ-38).
		if p.Ally.Sheet().SharesTerritories {
			occupied &^= s.Player(p.Ally).OccupiedTerritories()
		}
		occupiedTwice |= occupiedOnce & occupied
		occupiedOnce |= occupied
	}
	return occupiedTwice & board.Stronghold.Territories()
}

// UnsharedAllyTerritories returns the territories with any force of the ally of f, except those that the two may share
// (ALLY-6, ECAZ-37).
func (s *State) UnsharedAllyTerritories(f catalog.Faction) board.Territories {
	ally := s.Player(f).Ally
	switch {
	case ally == 0:
		return 0
	case s.TerritorySharingAlly(f) != 0:
		return s.Player(ally).Territories & s.homeworlds // HOME-19
	}
	return s.Player(ally).Territories.Without(board.PolarSink)
}

// TerritorySharingAlly returns the ally of f if the two may share territories (ECAZ-37).
func (s *State) TerritorySharingAlly(f catalog.Faction) catalog.Faction {
	ally := s.Ally(f)
	if f.Sheet().SharesTerritories || ally.Sheet().SharesTerritories {
		return ally
	}
	return 0
}

// TerritorySharingAllyIn is TerritorySharingAlly, except that it returns 0 if territory is a homeworld (ECAZ-37).
func (s *State) TerritorySharingAllyIn(f catalog.Faction, territory board.Territory) catalog.Faction {
	if s.homeworlds.Has(territory) {
		return 0
	}
	return s.TerritorySharingAlly(f)
}

// OccupiedTerritories returns the territories where the player has forces other than advisors.
func (p *Player) OccupiedTerritories() board.Territories {
	return p.Territories &^ p.AdvisorTerritories
}

// Occupies reports whether f has forces other than advisors in territory.
func (s *State) Occupies(f catalog.Faction, territory board.Territory) bool {
	return s.Seated.Has(f) && s.Player(f).OccupiedTerritories().Has(territory)
}

// Occupants returns the factions that occupy a territory.
func (s *State) Occupants(t board.Territory) catalog.Factions {
	return s.FactionsWhere(func(p *Player) bool { return p.OccupiedTerritories().Has(t) })
}

// FactionsPresent returns the factions with any force in a territory, advisors included.
func (s *State) FactionsPresent(t board.Territory) catalog.Factions {
	return s.FactionsWhere(func(p *Player) bool { return p.Territories.Has(t) })
}

// OccupiesCity reports whether a faction occupies Arrakeen or Carthag (MOVE-3, COLLECT-1).
func (s *State) OccupiesCity(f catalog.Faction) bool {
	return s.Player(f).OccupiedTerritories()&board.Arrakeen.Set().With(board.Carthag) != 0
}
