package engine

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/query"
	"arrakis/dune/state"
)

// ForcesMovedNotice is sent after any step that has placed or removed forces.
type ForcesMovedNotice struct{}

func (ForcesMovedNotice) QueryID() query.ID { return query.ForcesMovedNotice }

// TransferForces moves troops of f without applying any rule or emitting an event. It panics if they are not at from.
// A location of 0 or Reserves means the faction's reserve locations. Forces that join advisors become advisors.
func (g *Game) TransferForces(f catalog.Faction, from, to board.Location, troops state.Troops) {
	if !g.TroopsAt(f, from).Contains(troops) {
		panic(fmt.Sprintf("cannot transfer %+v: %s have %+v at %s", troops, f, g.TroopsAt(f, from), from))
	}
	p := g.Player(f)
	home, eliteHome := g.ReserveLocations(f)
	if to == board.Reserves && from.Territory() != 0 && g.IsReserveLocation(f, from) {
		return // they are in reserves already (HOME-29)
	}
	if to == 0 || to == board.Reserves {
		p.AddForces(home, state.Troops{Forces: troops.Forces})
		p.AddForces(eliteHome, state.Troops{Elite: troops.Elite})
	} else {
		p.AddForces(to, troops)
	}
	if from == 0 || from == board.Reserves {
		// Ordinary and elite forces are each taken from their own homeworld first.
		fromOwnWorld := state.Troops{Forces: min(troops.Forces, p.Forces[home].Forces), Elite: min(troops.Elite, p.Forces[eliteHome].Elite)}
		p.AddForces(home, state.Troops{Forces: -fromOwnWorld.Forces, Elite: fromOwnWorld.Elite - troops.Elite})
		p.AddForces(eliteHome, state.Troops{Forces: fromOwnWorld.Forces - troops.Forces, Elite: -fromOwnWorld.Elite})
	} else {
		p.AddForces(from, state.Troops{}.Sub(troops))
	}
	g.forcesMoved = true
}

// PlaceNoField moves the face-down No-Field of f to location, or off the board if location is 0.
func (g *Game) PlaceNoField(f catalog.Faction, location board.Location) {
	p := g.Player(f)
	from := p.NoFieldAt
	p.NoFieldAt = location
	// Adding no troops updates the player's Locations and Territories.
	p.AddForces(location, state.Troops{})
	p.AddForces(from, state.Troops{})
	g.forcesMoved = true
}

// NoFieldRevealedNotice is sent after a No-Field has been replaced by forces.
type NoFieldRevealedNotice ForceGroup

func (NoFieldRevealedNotice) QueryID() query.ID { return query.NoFieldRevealedNotice }
