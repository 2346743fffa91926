package eval

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
)

// StormForecast holds, by a sector's distance from the storm, the probability in percent that the next storm hits it.
type StormForecast [board.NumSectors + 1]uint8

// ForecastStorm returns the forecast from the top storm card if viewer has seen it, and otherwise from the cards that
// remain in the Storm deck. The deck also approximates the storm dials.
func ForecastStorm(g *engine.Game, viewer catalog.Faction) (forecast StormForecast) {
	cards := enum.Set[catalog.StormCard](g.Edition().StormCards &^ g.StormDiscards)
	if viewer != 0 && g.PublicKnowledge.StormCardSeenBy.Has(viewer) {
		cards = enum.SetOf(g.StormCard)
	}
	var percentSums [len(forecast)]int
	maxDistance := 0
	for card := range cards.All() {
		low, high := g.StormCardDistances(card)
		maxDistance = max(maxDistance, high)
		for distance := 1; distance <= high; distance++ {
			if card != catalog.NextMarkerStormCard || distance == high { // a jump hits only its last sector
				percentSums[distance] += 100 * (high - max(distance, low) + 1) / (high - low + 1)
			}
		}
	}
	for distance := 1; distance <= maxDistance; distance++ {
		forecast[distance] = uint8(percentSums[distance] / cards.Len())
	}
	return forecast
}

// FindLocations returns the exposed locations that the storm hits with a probability of at least minPercent, which is positive.
func (f *StormForecast) FindLocations(g *engine.Game, minPercent uint8) (locations board.Locations) {
	for distance, percent := range f {
		if percent >= minPercent {
			locations = locations.Or(board.LocationsInSector(board.SectorAfter(g.StormSector, distance)))
		}
	}
	return locations.And(board.StormExposedLocations(g.ShieldWallDestroyed))
}

var wormDeathPercent = func() (percent [board.NumLocations]uint8) {
	for location := range board.Sand.Locations().All() {
		percent[location] = 4
	}
	return percent
}()

// SetStormForecast sets what depends on the next storm: where it or a worm kills, which strongholds it covers, and
// the next turn order.
func (p *Position) SetStormForecast(g *engine.Game, forecast StormForecast) {
	p.deathPercentByLocation = wormDeathPercent
	p.stormCoverChances = strongholdChances{}
	for i := range p.seatCount {
		p.Players[i].nextTurnOrder, p.Players[i].movesLastNextTurnChance = 0, 0
	}
	exposed := board.StormExposedLocations(g.ShieldWallDestroyed)
	var passedPercent uint8 // the probability that the storm goes beyond the distance
	for distance, percent := range slices.Backward(forecast[:]) {
		if percent == 0 {
			continue
		}
		sector := board.SectorAfter(g.StormSector, distance)
		for location := range board.LocationsInSector(sector).And(exposed).All() {
			p.deathPercentByLocation[location] = percent
		}
		if percent > passedPercent {
			p.addStormStop(g, sector, float32(percent-passedPercent)/100)
			passedPercent = percent
		}
	}
}

// addStormStop includes a probability of chance that the next storm stops in sector.
func (p *Position) addStormStop(g *engine.Game, sector int, chance float32) {
	for strongholdIndex, t := range Strongholds[:printedStrongholdCount] {
		p.stormCoverChances[strongholdIndex] += chance * indicator(board.LocationsInSector(sector).Has(t.Location()))
	}
	var lastSeat, lastOrder int // apart from a faction that chooses when to move
	for i := range p.seatCount {
		order := getTurnOrder(g, &g.Players[i], sector)
		p.Players[i].nextTurnOrder += chance * float32(order) / board.NumSectors
		if order > lastOrder && order <= board.NumSectors {
			lastSeat, lastOrder = i, order
		}
	}
	p.Players[lastSeat].movesLastNextTurnChance += chance
}
