package engine

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// ForceCountParams returns the "forces" and "elite" parameters, with upper bounds from limit.
func ForceCountParams(ruleID rule.ID, limit MoveValueFunc[state.Troops]) []Param {
	const tooManyText = "You do not have that many forces there, or may not take that many."
	return []Param{
		NumberParam(ArgForces, func(g *Game, m *Move) (int8, int8) { return 0, limit(g, m).Forces }).
			WithForceLabel("Forces").WithRefusal(ruleID, tooManyText),
		NumberParam(ArgElite, func(g *Game, m *Move) (int8, int8) { return 0, limit(g, m).Elite }).
			WithCondition(func(g *Game, m *Move) bool { return limit(g, m).Elite > 0 }).WithForceLabel("Elite forces").WithRefusal(ruleID, tooManyText),
	}
}

// ForceParamBuilder builds the parameters with which a move selects forces. It is also the domain of the "plus" parameter.
type ForceParamBuilder struct {
	Rule rule.ID
	// Origins returns the candidate locations of the first group. If they include Reserves, "from" may be omitted.
	Origins MoveValueFunc[board.Locations]
	// CheckOrigin returns the reason that no forces can be taken from a candidate location, or nil.
	CheckOrigin func(g *Game, m *Move, from board.Location) *Refusal
	// ExtraOrigins returns the candidate locations of additional groups. Nil means the first group's territory.
	ExtraOrigins MoveValueFunc[board.Locations]
	// Owner returns the faction whose forces are selected. Nil means the mover.
	Owner MoveValueFunc[catalog.Faction]
	// AllowsNoField lets the selection include the mover's face-down No-Field.
	AllowsNoField bool
	// Check validates the complete selection. It is called only if that is not empty.
	Check MoveCheck
}

// Params returns the parameters "from", "forces", "elite", "plus" and "no_field".
func (s ForceParamBuilder) Params() []Param {
	from := Param{Arg: ArgFrom, domain: originDomain(s.Origins)}.WithPreposition("From").WithSuggestion(s.suggestOrigin).
		WithRefusal(s.Rule, "You have no forces there that can be used for this.")
	if s.CheckOrigin != nil {
		from = from.WithCheck(func(g *Game, m *Move) *Refusal { return s.CheckOrigin(g, m, m.From) })
	}
	plus := Param{Arg: ArgExtraGroups, domain: s}.Optional().WithLabel("Together with").
		WithCondition(func(g *Game, m *Move) bool { return !s.listExtraOrigins(g, m).IsEmpty() }).
		WithRefusal(s.Rule, "Those forces cannot join this group.")
	noField := OneOfParam(ArgNoField, func(g *Game, m *Move) Choices[catalog.NoField] {
		return Choices[catalog.NoField]{g.Player(m.By).NoField}
	}).Optional().WithLabel("Take the No-Field").WithCondition(func(g *Game, m *Move) bool {
		location := g.Player(m.By).NoFieldAt
		return s.AllowsNoField && location != 0 && (location == m.From || s.listExtraOrigins(g, m).Has(location))
	})
	args := append([]Param{from}, ForceCountParams(s.Rule, func(g *Game, m *Move) state.Troops { return g.TroopsAt(s.getOwner(g, m), m.From) })...)
	return append(args, plus, noField.WithCheck(s.checkSelection))
}

// suggestOrigin suggests the first homeworld that is offered in place of reserves.
func (s ForceParamBuilder) suggestOrigin(g *Game, m *Move, legalValues []any) *Choice {
	for _, value := range legalValues {
		if from, _ := value.(board.Location); from != 0 && g.IsReserveLocation(m.By, from) && s.Origins(g, m).Has(board.Reserves) {
			return &Choice{Value: from}
		}
	}
	return suggestOnlyValueOrNone(legalValues)
}

func (s ForceParamBuilder) checkSelection(g *Game, m *Move) *Refusal {
	switch {
	case m.TokenCount() == 0:
		return Refuse(s.Rule, "Choose at least one force.")
	case m.Count() == 0 && (m.NoField == 0 || g.Player(m.By).NoFieldAt != m.From):
		return Refuse(s.Rule, "Choose at least one force from the first place.")
	case s.Check != nil:
		return s.Check(g, m)
	}
	return nil
}

func (s ForceParamBuilder) getOwner(g *Game, m *Move) catalog.Faction {
	if s.Owner != nil {
		return s.Owner(g, m)
	}
	return m.By
}

// listExtraOrigins returns the locations from which m may take additional groups.
func (s ForceParamBuilder) listExtraOrigins(g *Game, m *Move) board.Locations {
	locations := m.From.Territory().Locations()
	if s.ExtraOrigins != nil {
		locations = s.ExtraOrigins(g, m)
	}
	p := g.Player(s.getOwner(g, m))
	home, eliteHome := g.ReserveLocations(p.Faction)
	// One selection may combine the reserves on two homeworlds (HOME-12).
	if home != eliteHome && (m.From == home || m.From == eliteHome) && s.Origins(g, m).Has(board.Reserves) {
		locations = locations.With(home).With(eliteHome)
	}
	nonEmpty := p.Locations
	if p.Forces[board.Reserves].Count() > 0 {
		nonEmpty = nonEmpty.With(board.Reserves)
	}
	if m.From == 0 || m.From == board.Reserves {
		nonEmpty = nonEmpty.Without(home).Without(eliteHome)
	}
	locations = locations.And(nonEmpty).Without(m.From)
	if s.CheckOrigin != nil {
		for location := range locations.All() {
			if s.CheckOrigin(g, m, location) != nil {
				locations = locations.Without(location)
			}
		}
	}
	return locations
}

func (s ForceParamBuilder) contains(g *Game, m *Move) bool {
	locations := s.listExtraOrigins(g, m)
	p := g.Player(s.getOwner(g, m))
	for _, group := range m.ExtraGroups {
		if !locations.Has(group.From) || !p.Forces[group.From].Contains(group.Troops) {
			return false
		}
		locations = locations.Without(group.From)
	}
	return true
}

// enumerateCandidates indexes every combination of force counts at the additional origins, as a mixed-radix number.
func (s ForceParamBuilder) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	locations := s.listExtraOrigins(g, m)
	p := g.Player(s.getOwner(g, m))
	n := 1
	for location := range locations.All() {
		n *= (int(p.Forces[location].Forces) + 1) * (int(p.Forces[location].Elite) + 1)
	}
	return n, func(i int) {
		nextDigit := func(limit int8) int8 {
			digit := i % (int(limit) + 1)
			i /= int(limit) + 1
			return int8(digit)
		}
		m.ExtraGroups = nil
		for location := range locations.All() {
			troops := state.Troops{Forces: nextDigit(p.Forces[location].Forces), Elite: nextDigit(p.Forces[location].Elite)}
			if troops.Count() > 0 {
				m.ExtraGroups = append(m.ExtraGroups, ForceGroup{location, troops})
			}
		}
	}
}

func (s ForceParamBuilder) listParts(g *Game, m *Move) (parts []any) {
	for location := range s.listExtraOrigins(g, m).All() {
		parts = append(parts, ForceGroup{location, g.Player(s.getOwner(g, m)).Forces[location]})
	}
	return parts
}

// originDomain is the domain of "from", whose zero value means reserves. If reserves are a candidate, the faction's
// homeworld is valid too. A faction with two homeworlds is offered those instead of reserves.
type originDomain MoveValueFunc[board.Locations]

func (d originDomain) contains(g *Game, m *Move) bool {
	locations := d(g, m)
	return locations.Has(m.From) || locations.Has(board.Reserves) && g.IsReserveLocation(m.By, m.From)
}

func (d originDomain) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	locations := d(g, m)
	home, eliteHome := g.ReserveLocations(m.By)
	if home != eliteHome && locations.Has(board.Reserves) {
		locations = locations.Without(board.Reserves).With(home).With(eliteHome)
	}
	list := locations.List()
	return len(list), func(i int) { m.From = list[i] }
}
