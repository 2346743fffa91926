// Package board holds the map of Arrakis as data: territories, sectors and borders.
package board

import (
	"strings"

	"arrakis/dune/enum"
)

// NumSectors is the number of storm sectors, numbered from 1 counterclockwise.
const NumSectors = 18

type (
	// Territory identifies a territory, or another area that battles treat as one.
	Territory uint8
	// Territories is a set of territories.
	Territories = enum.Set[Territory]
	// Location identifies where forces can be: one sector of a territory, reserves or the Tanks.
	Location uint8
	// Locations is a set of locations.
	Locations = enum.WideSet[Location]
	// Terrain is the kind of a territory.
	Terrain uint8
)

// The terrains.
const (
	Sand Terrain = iota + 1
	Rock
	Stronghold
	PolarSinkTerrain
	DiscoverySite // a Discovery location that is no stronghold
	Homeworld     // a homeworld
	numTerrains
)

// The printed locations come first, then one for each territory that expansions add.
const (
	numPrintedLocations = 86

	Reserves     = Location(numPrintedLocations + 1 + NumTerritories - HiddenMobileStronghold)
	Tanks        = Reserves + 1
	NumLocations = Tanks + 1
)

// The nested territories lie inside other territories: the Hidden Mobile Stronghold and the five Discovery locations.
const (
	FirstNested = HiddenMobileStronghold
	NumNested   = Caladan - FirstNested
)

type territoryInfo struct {
	id, name string
	terrain  Terrain
}

type locationInfo struct {
	id        string
	territory Territory
	sector    int
}

var locations = func() [NumLocations]locationInfo {
	all := [NumLocations]locationInfo{Reserves: {id: "reserves"}, Tanks: {id: "tanks"}}
	for i, b := range borders {
		all[i+1] = locationInfo{formatLocationID(b.territory, b.sector), b.territory, b.sector}
	}
	for t := HiddenMobileStronghold; t < NumTerritories; t++ {
		all[numPrintedLocations+1+t-HiddenMobileStronghold] = locationInfo{id: t.String(), territory: t}
	}
	return all
}()

var lookupTables = func() (tables struct {
	neighbours            [NumLocations]Locations
	neighboursInTerritory [NumLocations]Locations
	inTerritory           [NumTerritories]Locations
	firstLocation         [NumTerritories]Location
	inSector              [NumSectors + 1]Locations
	territoriesByTerrain  [numTerrains]Territories
	locationsByTerrain    [numTerrains]Locations
	printed               Locations
},
) {
	for l := Location(1); l < Reserves; l++ {
		t, terrain := l.Territory(), l.Territory().Terrain()
		tables.inTerritory[t] = tables.inTerritory[t].With(l)
		tables.firstLocation[t] = tables.inTerritory[t].First()
		tables.inSector[l.Sector()] = tables.inSector[l.Sector()].With(l)
		tables.territoriesByTerrain[terrain] = tables.territoriesByTerrain[terrain].With(t)
		tables.locationsByTerrain[terrain] = tables.locationsByTerrain[terrain].With(l)
	}
	for i, b := range borders {
		l := Location(i + 1)
		tables.printed = tables.printed.With(l)
		for name := range strings.FieldsSeq(b.neighbours) {
			var next Location
			if err := next.UnmarshalText([]byte(name)); err != nil {
				panic(err)
			}
			tables.neighbours[l] = tables.neighbours[l].With(next)
		}
		tables.neighboursInTerritory[l] = tables.neighbours[l].And(tables.inTerritory[l.Territory()])
	}
	return tables
}()

// PrintedLocations returns the locations printed on the board.
func PrintedLocations() Locations { return lookupTables.printed }

// LocationsInSector returns the printed locations in a sector from 1 to 18.
func LocationsInSector(sector int) Locations { return lookupTables.inSector[sector] }

// SectorAfter returns the sector that lies n sectors counterclockwise.
func SectorAfter(sector, n int) int { return (sector-1+n)%NumSectors + 1 }

// LocationsIn returns all locations of the given territories.
func LocationsIn(territories Territories) Locations {
	var all Locations
	for t := range territories.All() {
		all = all.Or(t.Locations())
	}
	return all
}

// TerritoriesOf returns the territories of the given locations.
func TerritoriesOf(locations Locations) Territories {
	var all Territories
	for l := range locations.All() {
		all = all.With(l.Territory())
	}
	return all
}

// StormExposedLocations returns the locations where a storm kills (STORM-8).
func StormExposedLocations(shieldWallDestroyed bool) Locations {
	if shieldWallDestroyed {
		return Sand.Locations().Or(Arrakeen.Locations()).Or(Carthag.Locations())
	}
	return Sand.Locations().Minus(ImperialBasin.Locations())
}

// Territories returns every territory of the terrain, in play or not.
func (t Terrain) Territories() Territories { return lookupTables.territoriesByTerrain[t] }

// Locations returns every location of the terrain, in play or not.
func (t Terrain) Locations() Locations { return lookupTables.locationsByTerrain[t] }

// Terrain returns the kind of the territory.
func (t Territory) Terrain() Terrain { return territories[t].terrain }

// Set returns the set of t alone.
func (t Territory) Set() Territories { return Territories(0).With(t) }

// Locations returns the territory's sectors.
func (t Territory) Locations() Locations { return lookupTables.inTerritory[t] }

// Location returns the location of a territory that has only one.
func (t Territory) Location() Location { return lookupTables.firstLocation[t] }

// LocationInSector returns the territory's location in sector, or 0.
func (t Territory) LocationInSector(sector int) Location {
	return t.Locations().And(LocationsInSector(sector)).First()
}

// Territory returns the territory that contains l, or 0 for reserves and the Tanks.
func (l Location) Territory() Territory { return locations[l].territory }

// Sector returns the printed sector of l, or 0.
func (l Location) Sector() int { return locations[l].sector }

// Neighbours returns the printed locations that share a border with l.
func (l Location) Neighbours() Locations { return lookupTables.neighbours[l] }

// NeighboursInTerritory returns the neighbours of l that lie in the same territory.
func (l Location) NeighboursInTerritory() Locations { return lookupTables.neighboursInTerritory[l] }

// Set returns the set of l alone.
func (l Location) Set() Locations { return Locations{}.With(l) }
