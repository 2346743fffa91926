package state

import (
	"fmt"
	"iter"
	"slices"

	"arrakis/dune/catalog"
)

// SeatOrder lists the seated factions in some order. Unused entries are 0.
type SeatOrder [MaxSeats]catalog.Faction

// All yields the factions in order.
func (o SeatOrder) All() iter.Seq[catalog.Faction] {
	return func(yield func(catalog.Faction) bool) {
		for _, f := range o {
			if f == 0 || !yield(f) {
				return
			}
		}
	}
}

// List returns the factions in order.
func (o SeatOrder) List() []catalog.Faction { return slices.Collect(o.All()) }

// AppendIDs appends the entries that a save stores: format 1 has at least PrintedSeatCount, unused ones included.
func (o SeatOrder) AppendIDs(out []byte) []byte {
	for i, f := range o {
		if f != 0 || i < PrintedSeatCount {
			out = append(out, byte(f))
		}
	}
	return out
}

// AddID sets the first unused entry.
func (o *SeatOrder) AddID(id byte) error {
	index := o.Index(0)
	if index < 0 {
		return fmt.Errorf("the list holds at most %d", MaxSeats)
	}
	o[index] = catalog.Faction(id)
	return nil
}

// First returns the first member of among in the order, or 0.
func (o SeatOrder) First(among catalog.Factions) catalog.Faction {
	for _, f := range o {
		if among.Has(f) {
			return f
		}
	}
	return 0
}

// Index returns the index of f, or -1.
func (o SeatOrder) Index(f catalog.Faction) int { return slices.Index(o[:], f) }

// AddSeat seats f at sector. Call it in ascending order of sector, after setting Rules.
func (s *State) AddSeat(f catalog.Faction, sector int) *Player {
	p := &s.Players[s.SeatCount]
	p.Faction = f
	p.Seat = sector
	s.SeatCount++
	s.seatNumbers[f] = uint8(s.SeatCount)
	s.reserveLocations[f] = s.computeReserveLocations(f)
	p.Homeworlds = s.reserveLocations[f][0].Territory().Set().With(s.reserveLocations[f][1].Territory())
	s.Seated = s.Seated.With(f)
	s.homeworlds |= p.Homeworlds
	return p
}

// SeatIndex returns the index in Players of a seated faction.
func (s *State) SeatIndex(f catalog.Faction) int { return int(s.seatNumbers[f&15]) - 1 }

// Player returns a seated faction's pieces.
func (s *State) Player(f catalog.Faction) *Player { return &s.Players[s.SeatIndex(f)] }

// AllPlayers yields the players in seat order.
func (s *State) AllPlayers() iter.Seq[*Player] {
	return func(yield func(*Player) bool) {
		players := s.Players[:s.SeatCount]
		for i := range players {
			if !yield(&players[i]) {
				return
			}
		}
	}
}

// FactionsWhere returns the factions whose player satisfies predicate.
func (s *State) FactionsWhere(predicate func(*Player) bool) catalog.Factions {
	var found catalog.Factions
	for i := range s.Players[:s.SeatCount] {
		p := &s.Players[i]
		if predicate(p) {
			found = found.With(p.Faction)
		}
	}
	return found
}

// findFaction returns the first seated faction whose sheet satisfies predicate, or 0.
func (s *State) findFaction(predicate func(*catalog.Sheet) bool) catalog.Faction {
	return s.FactionsWhere(func(p *Player) bool { return predicate(p.Faction.Sheet()) }).First()
}

// Ally returns the ally of f, or 0 if f has none or is not seated.
func (s *State) Ally(f catalog.Faction) catalog.Faction {
	if !s.Seated.Has(f) {
		return 0
	}
	return s.Player(f).Ally
}

// Unallied returns the factions without an ally.
func (s *State) Unallied() catalog.Factions {
	return s.FactionsWhere(func(p *Player) bool { return p.Ally == 0 })
}

// Alliance returns f and its ally.
func (s *State) Alliance(f catalog.Faction) catalog.Factions { return f.Set().With(s.Ally(f)) }

// Enemies returns every seated faction but f and its ally.
func (s *State) Enemies(f catalog.Faction) catalog.Factions { return s.Seated &^ s.Alliance(f) }

// OrderFrom returns the seats counterclockwise, starting with first.
func (s *State) OrderFrom(first catalog.Faction) SeatOrder {
	var order SeatOrder
	seat := s.SeatIndex(first)
	for i := range s.SeatCount {
		order[i] = s.Players[seat].Faction
		seat++
		if seat == s.SeatCount {
			seat = 0
		}
	}
	return order
}

// StormOrder returns the seats in the order in which the storm would reach them (STORM-2).
func (s *State) StormOrder() SeatOrder { return s.stormOrders[s.StormSector] }

func (s *State) computeOrderAfter(sector int) SeatOrder {
	for p := range s.AllPlayers() {
		if p.Seat > sector {
			return s.OrderFrom(p.Faction)
		}
	}
	return s.OrderFrom(s.Players[0].Faction)
}

// NextFaction returns the faction seated next counterclockwise.
func (s *State) NextFaction(f catalog.Faction) catalog.Faction {
	return s.Players[(s.SeatIndex(f)+1)%s.SeatCount].Faction
}
