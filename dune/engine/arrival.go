package engine

import (
	"cmp"
	"errors"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

// ArrivalMode is the means by which forces reach a location (ENTRY-4).
type ArrivalMode string

// The arrival modes.
const (
	ArrivalFromOffPlanet ArrivalMode = "off-planet"
	ArrivalByShipment    ArrivalMode = "shipped" // on the planet, or between worlds and reserves
	ArrivalByMove        ArrivalMode = "moved"
	ArrivalByWorm        ArrivalMode = "rode"
	ArrivalAsAdvisor     ArrivalMode = "accompanied"
	ArrivalByPlacement   ArrivalMode = "placed" // placed by any other effect
)

var arrivalModes = [...]ArrivalMode{ArrivalFromOffPlanet, ArrivalByShipment, ArrivalByMove, ArrivalByWorm, ArrivalAsAdvisor, ArrivalByPlacement}

// IsShipment reports whether the forces come by a shipment of any kind.
func (mode ArrivalMode) IsShipment() bool {
	return mode == ArrivalFromOffPlanet || mode == ArrivalByShipment || mode == ArrivalAsAdvisor
}

// DestinationCheckQuery checks whether a faction's forces may arrive at To. A modifier can set IgnoresStorm to waive the
// storm check, or Refusal to add a restriction.
type DestinationCheckQuery struct {
	Faction catalog.Faction
	To      board.Location
	Mode    ArrivalMode
	From    board.Location

	IgnoresStorm bool
	IgnoresAlly  bool // waives ALLY-6
	Refusal      *Refusal
}

func (DestinationCheckQuery) QueryID() query.ID { return query.DestinationCheck }

var (
	stormRefusal       = Refuse(rule.STORM9, "Nothing can enter a sector in storm.")
	occupancyRefusal   = Refuse(rule.SHIP4, "Two other factions already occupy that stronghold.")
	allyPresentRefusal = Refuse(rule.ALLY6, "Your forces cannot end up in a territory where your ally has forces.")
)

// ValidateDestination returns the reason that the forces in q may not arrive at q.To, or nil. A shipment may enter an
// ally's territory (ALLY-7).
func (g *Game) ValidateDestination(q DestinationCheckQuery) *Refusal {
	q = g.EvaluateQuery(q)
	territory := q.To.Territory()
	switch {
	case q.Refusal != nil:
		return q.Refusal
	case !q.IgnoresStorm && g.IsInStorm(q.To):
		return stormRefusal
	case q.Mode != ArrivalAsAdvisor && g.OccupancyBlockedStrongholds(q.Faction).Has(territory):
		return occupancyRefusal
	case !q.IgnoresAlly && q.Mode != ArrivalFromOffPlanet && q.Mode != ArrivalByShipment && g.AllyBlockedTerritories(q.Faction).Has(territory) && q.From.Territory() != territory:
		return allyPresentRefusal
	}
	return nil
}

var sameLocationRefusal = Refuse(rule.MOVE1, "Some of those forces are already there.")

// ValidateSelectionDestination returns the reason that any of the forces selected by m may not arrive at m.To, or nil.
func (g *Game) ValidateSelectionDestination(m *Move, mode ArrivalMode) *Refusal {
	origins := g.SelectionOrigins(m.By, &m.ForceSelection)
	if origins.Has(m.To) {
		return sameLocationRefusal
	}
	for from := range origins.All() {
		if refusal := g.ValidateDestination(DestinationCheckQuery{Faction: m.By, To: m.To, Mode: mode, From: from}); refusal != nil {
			return refusal
		}
	}
	return nil
}

// AnyDestinationParam returns a "to" parameter that accepts any valid destination on Arrakis, whatever the distance.
func AnyDestinationParam(mode ArrivalMode) Param {
	return OneOfParam(ArgTo, func(g *Game, _ *Move) board.Locations { return g.PlanetLocations() }).WithPreposition("To").
		WithCheck(func(g *Game, m *Move) *Refusal { return g.ValidateSelectionDestination(m, mode) })
}

// Arrival describes forces that arrive at a location.
type Arrival struct {
	Faction   catalog.Faction `json:"faction" game:"required"`
	Selection ForceSelection  `json:"party"`
	To        board.Location  `json:"to"`
	Mode      ArrivalMode     `json:"way"`
	// As is "advisors" or "fighters" where the faction has the choice.
	As string `json:"as"`
	// ViaTerritories holds the territories that the player chose to route the move through, for rules that depend on the route.
	ViaTerritories board.Territories `json:"via"`
}

// Arrival returns the arrival that m describes.
func (m *Move) Arrival(mode ArrivalMode) Arrival {
	return Arrival{Faction: m.By, Selection: m.ForceSelection, To: m.To, Mode: mode, As: m.As, ViaTerritories: m.CollectionTerritories}
}

// The values of Arrival.As and Move.As.
const (
	AsAdvisors = "advisors"
	AsFighters = "fighters"
)

// QueueArrival queues the placement of the forces, then completionSteps (ENTRY-2), then the reactions to the entry.
func (g *Game) QueueArrival(arrival Arrival, completionSteps ...Step) {
	g.QueueSteps(PlaceForces(arrival))
	g.QueueSteps(completionSteps...)
	g.QueueSteps(ForcesEntered(arrival))
}

// PlaceForces is the step that moves arriving forces to their destination.
type PlaceForces Arrival

// Run transfers the selected forces. If the faction no longer has them, it cancels the entry.
func (s PlaceForces) Run(g *Game) {
	if !g.HasForces(s.Faction, &s.Selection) {
		g.DropStep[ForcesEntered]()
		return
	}
	p := g.Player(s.Faction)
	territory := s.To.Territory()
	isNewTerritory := !p.Territories.Has(territory)
	for group := range s.Selection.Groups() {
		g.TransferForces(s.Faction, group.From, s.To, group.Troops)
	}
	if s.Selection.NoField != 0 && g.IsReserveLocation(s.Faction, s.To) {
		g.PlaceNoField(s.Faction, 0)
	} else if s.Selection.NoField != 0 {
		g.PlaceNoField(s.Faction, s.To)
	}
	if isNewTerritory && s.As == AsAdvisors {
		p.AdvisorTerritories = p.AdvisorTerritories.With(territory)
	}
	params := EventParams{
		By: s.Faction, From: cmp.Or(s.Selection.From, board.Reserves), To: s.To,
		Troops: s.Selection.Total(), NoField: s.Selection.NoField != 0, Word: string(s.Mode),
	}
	g.EmitEvent(event.Arrived, rule.ENTRY1, "{by} bring {troops} from {from} to {to}", params)
}

// ValidateFields implements Validator.
func (s PlaceForces) ValidateFields(g *Game) error {
	if s.Faction == 0 || s.To == 0 || s.To == board.Tanks {
		return errors.New(`faction and to must be set, and to must not be "tanks"`)
	}
	for group := range s.Selection.Groups() {
		if !g.OwnedForces(s.Faction).Contains(group.Troops) {
			return fmt.Errorf("party has %d forces and %d elite, which %s do not own", group.Forces, group.Elite, s.Faction)
		}
	}
	return nil
}

// IsFromOutside reports whether any of the forces come from outside the destination's territory (ENTRY-1).
func (a *Arrival) IsFromOutside() bool {
	for group := range a.Selection.Groups() {
		if group.From.Territory() != a.To.Territory() {
			return true
		}
	}
	return false
}
