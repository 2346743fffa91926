package eval

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

func filterCards(matches func(catalog.Card) bool) (cards catalog.Cards) {
	for card := catalog.Card(1); card < catalog.NumCards; card++ {
		if matches(card) {
			cards = cards.Or(card.Copies())
		}
	}
	return cards
}

// The four common kinds of battle card.
var (
	ProjectileWeapons  = filterCards(func(c catalog.Card) bool { return c.HarmDealt()&catalog.ProjectileHarm != 0 }).And(catalog.Weapon.Cards())
	PoisonWeapons      = filterCards(func(c catalog.Card) bool { return c.HarmDealt()&catalog.PoisonHarm != 0 }).And(catalog.Weapon.Cards())
	ProjectileDefenses = filterCards(func(c catalog.Card) bool { return c.HarmBlocked()&catalog.ProjectileHarm != 0 }).And(catalog.Defense.Cards())
	PoisonDefenses     = filterCards(func(c catalog.Card) bool { return c.HarmBlocked()&catalog.PoisonHarm != 0 }).And(catalog.Defense.Cards())
)

// Strongholds lists every territory that can count as a stronghold for victory.
var Strongholds = [...]board.Territory{
	board.Arrakeen, board.Carthag, board.HabbanyaSietch, board.SietchTabr, board.TueksSietch, board.ShieldWall,
	board.HiddenMobileStronghold, board.JacurutuSietch,
}

// StrongholdIndex holds each stronghold's index in Strongholds.
var StrongholdIndex = func() (index [board.NumTerritories]uint8) {
	for i, t := range Strongholds {
		index[t] = uint8(i)
	}
	return index
}()

// Cities are the strongholds that give ornithopters.
var Cities = board.Arrakeen.Set().With(board.Carthag)

// ReachableWithin holds, by step count and origin, the locations that forces can reach on the empty printed board.
var ReachableWithin = func() (reachable [4][board.NumLocations]board.Locations) {
	var empty state.State
	for steps := range reachable {
		for location := range board.PrintedLocations().All() {
			reachable[steps][location] = empty.ReachableLocations(location, steps, board.Locations{})
		}
	}
	return reachable
}()

// FaceDownDiscoveryValue is the value of an unrevealed Discovery token, in spice.
const FaceDownDiscoveryValue = 4

// FaceDownDiscoveryLocations returns the locations of the unrevealed Discovery tokens.
func FaceDownDiscoveryLocations(g *engine.Game) (locations board.Locations) {
	if !g.UsesOption(catalog.Discoveries) {
		return locations
	}
	for token := range &g.DiscoveryPositions {
		if location := g.DiscoveryPositions[token].Location; location != 0 && !g.RevealedDiscoveries.Has(catalog.Discovery(token)) {
			locations = locations.With(location)
		}
	}
	return locations
}

// MaxDial returns the strength that troops of cost.Faction can reach with the given spice for support or spice strength.
func MaxDial[N int | float32](cost *battle.StrengthCostQuery, troops state.Troops, spice N) float32 {
	fullStrength := N(troops.Forces + 2*troops.Elite)
	if cost.MaxLevel > 0 {
		return float32(fullStrength) + float32(cost.FindHighestLevel(state.ToHalfPoints(int(fullStrength)), int(spice)))
	}
	if !cost.NeedsSupport {
		spice = catalog.ForcesPerFaction * 2
	}
	supportedElite := min(spice, N(troops.Elite))
	if cost.Faction == catalog.Ixians {
		return float32(fullStrength+2*supportedElite) / 2
	}
	return float32(fullStrength+min(fullStrength, spice+supportedElite)) / 2
}
