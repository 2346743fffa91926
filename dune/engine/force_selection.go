package engine

import (
	"cmp"
	"iter"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// ForceGroup is a number of forces at one location. A zero From means reserves.
type ForceGroup struct {
	From board.Location `json:"from,omitzero"`
	state.Troops
}

// ForceSelection is the forces that a move selects: a first group, additional groups from other locations, and
// optionally the faction's face-down No-Field.
type ForceSelection struct {
	ForceGroup
	ExtraGroups []ForceGroup    `json:"plus,omitzero"`
	NoField     catalog.NoField `json:"no_field,omitzero"`
}

// Groups yields every group.
func (s *ForceSelection) Groups() iter.Seq[ForceGroup] {
	return func(yield func(ForceGroup) bool) {
		if !yield(s.ForceGroup) {
			return
		}
		for _, group := range s.ExtraGroups {
			if !yield(group) {
				return
			}
		}
	}
}

// Total returns the sum of all groups, excluding the No-Field.
func (s *ForceSelection) Total() state.Troops {
	total := s.Troops
	for _, group := range s.ExtraGroups {
		total = total.Add(group.Troops)
	}
	return total
}

// TokenCount returns the number of selected tokens. A No-Field counts as one.
func (s *ForceSelection) TokenCount() int {
	if s.NoField != 0 {
		return s.Total().Count() + 1
	}
	return s.Total().Count()
}

// SelectionOrigins returns the locations of the tokens in selection.
func (g *Game) SelectionOrigins(f catalog.Faction, selection *ForceSelection) board.Locations {
	var from board.Locations
	for group := range selection.Groups() {
		if group.Count() > 0 {
			from = from.With(cmp.Or(group.From, board.Reserves))
		}
	}
	if selection.NoField != 0 {
		from = from.With(g.Player(f).NoFieldAt)
	}
	return from
}

// HasForces reports whether f still has every token in selection.
func (g *Game) HasForces(f catalog.Faction, selection *ForceSelection) bool {
	for group := range selection.Groups() {
		if !g.TroopsAt(f, group.From).Contains(group.Troops) {
			return false
		}
	}
	return selection.NoField == 0 || g.Player(f).NoFieldAt != 0 || g.ShipsNewNoField(f, selection)
}

// ShipsNewNoField reports whether selection ships a new No-Field from reserves instead of moving the one on the board.
func (g *Game) ShipsNewNoField(f catalog.Faction, selection *ForceSelection) bool {
	return selection.NoField != 0 && g.IsReserveLocation(f, selection.From)
}
