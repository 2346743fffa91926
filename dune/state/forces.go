package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// Troops counts force tokens by kind.
type Troops struct {
	Forces int8 `json:"forces,omitzero"`
	Elite  int8 `json:"elite,omitzero"`
}

// Count returns the number of tokens.
func (t Troops) Count() int { return int(t.Forces) + int(t.Elite) }

// Add returns the sum.
func (t Troops) Add(other Troops) Troops {
	return Troops{t.Forces + other.Forces, t.Elite + other.Elite}
}

// Sub returns the difference.
func (t Troops) Sub(other Troops) Troops {
	return Troops{t.Forces - other.Forces, t.Elite - other.Elite}
}

// Min returns the minimum of t and other for each kind of force.
func (t Troops) Min(other Troops) Troops {
	return Troops{min(t.Forces, other.Forces), min(t.Elite, other.Elite)}
}

// TakeOrdinaryFirst returns up to count of the tokens in t, using ordinary forces before elite ones.
func (t Troops) TakeOrdinaryFirst(count int) Troops {
	return t.Min(Troops{int8(count), max(0, int8(count)-t.Forces)})
}

// Contains reports whether the counts in other are nonnegative and at most those in t.
func (t Troops) Contains(other Troops) bool {
	return 0 <= other.Forces && other.Forces <= t.Forces && 0 <= other.Elite && other.Elite <= t.Elite
}

// OwnedForces returns all the tokens that a faction owns in this game.
func (s *State) OwnedForces(f catalog.Faction) Troops {
	sheet := f.Sheet()
	if s.UsesAdvancedPart(sheet.ElitePart) || sheet.HasBasicElite || sheet.HomeworldTracksElite && s.UsesOption(catalog.Homeworlds) {
		return Troops{catalog.ForcesPerFaction - sheet.EliteCount, sheet.EliteCount}
	}
	return Troops{Forces: catalog.ForcesPerFaction}
}

// ReserveLocations returns where a faction's ordinary and elite forces go when sent to reserves (HOME-2).
func (s *State) ReserveLocations(f catalog.Faction) (forces, elite board.Location) {
	return s.reserveLocations[f&15][0], s.reserveLocations[f&15][1]
}

func (s *State) computeReserveLocations(f catalog.Faction) [2]board.Location {
	sheet := f.Sheet()
	home := sheet.Homeworld.Location()
	switch {
	case !s.UsesOption(catalog.Homeworlds):
		return [...]board.Location{board.Reserves, board.Reserves}
	case sheet.EliteHomeworld != 0 && s.UsesAdvancedPart(sheet.ElitePart):
		return [...]board.Location{home, sheet.EliteHomeworld.Location()}
	default:
		return [...]board.Location{home, home}
	}
}

// IsReserveLocation reports whether location holds the reserves of f. It is always true for 0 and Reserves.
func (s *State) IsReserveLocation(f catalog.Faction, location board.Location) bool {
	forces, elite := s.ReserveLocations(f)
	return location == 0 || location == board.Reserves || location == forces || location == elite
}

// TroopsAt returns the forces of f at location. For 0 or Reserves, it returns all its reserves.
func (s *State) TroopsAt(f catalog.Faction, location board.Location) Troops {
	p := s.Player(f)
	if location != 0 && location != board.Reserves {
		return p.Forces[location]
	}
	forces, elite := s.ReserveLocations(f)
	if forces == elite {
		return p.Forces[forces]
	}
	return p.Forces[forces].Add(p.Forces[elite])
}

// Reserves returns a faction's reserves.
func (s *State) Reserves(f catalog.Faction) Troops { return s.TroopsAt(f, board.Reserves) }

// Tanks returns a faction's dead forces.
func (s *State) Tanks(f catalog.Faction) Troops { return s.Player(f).Forces[board.Tanks] }

// TroopsIn returns the player's forces in a territory, excluding a face-down No-Field.
func (p *Player) TroopsIn(t board.Territory) Troops { return p.TroopsWithin(t.Locations()) }

// TroopsWithin returns the player's forces at the locations, excluding a face-down No-Field.
func (p *Player) TroopsWithin(locations board.Locations) Troops {
	var sum Troops
	for location := range p.Locations.And(locations).All() {
		sum = sum.Add(p.Forces[location])
	}
	return sum
}

// TokenCountAt returns the number of the player's tokens at location. A No-Field counts as one (RICH-21).
func (p *Player) TokenCountAt(location board.Location) int {
	if p.NoFieldAt == location {
		return p.Forces[location].Count() + 1
	}
	return p.Forces[location].Count()
}

// AddForces adds troops, whose counts may be negative, at location, and updates Locations, Territories and Advisors.
func (p *Player) AddForces(location board.Location, troops Troops) {
	p.Forces[location] = p.Forces[location].Add(troops)
	territory := location.Territory()
	switch {
	case territory == 0:
	case p.TokenCountAt(location) > 0:
		p.Locations, p.Territories = p.Locations.With(location), p.Territories.With(territory)
	default:
		p.Locations = p.Locations.Without(location)
		if !p.Locations.Intersects(territory.Locations()) {
			p.Territories, p.AdvisorTerritories = p.Territories.Without(territory), p.AdvisorTerritories.Without(territory)
		}
	}
}

// recomputeOccupancy computes Locations and Territories from Forces.
func (p *Player) recomputeOccupancy() {
	p.Locations, p.Territories = board.Locations{}, 0
	for location := board.Location(1); location < board.Reserves; location++ {
		if p.TokenCountAt(location) > 0 {
			p.Locations, p.Territories = p.Locations.With(location), p.Territories.With(location.Territory())
		}
	}
}

// RevivableForces returns the dead forces that a faction could revive by any means (REVIVE-3).
func (s *State) RevivableForces(f catalog.Faction) Troops {
	dead := s.Tanks(f)
	if s.UsesAdvancedPart(f.Sheet().ElitePart) {
		dead.Elite = min(dead.Elite, 1)
		if s.Player(f).EliteRevived {
			dead.Elite = 0
		}
	}
	return dead
}
