package bot

import "arrakis/dune/catalog"

// factionsByWinRate lists the factions by how often bots win with them, the most often first.
var factionsByWinRate = [...]catalog.Faction{
	catalog.Guild, catalog.Emperor, catalog.Harkonnen, catalog.Fremen, catalog.Ixians, catalog.Atreides,
	catalog.CHOAM, catalog.BeneGesserit, catalog.Ecaz, catalog.Tleilaxu, catalog.Moritani, catalog.Richese,
}

// ChooseFaction returns the one of candidates with which bots win most often, or 0 if none is ranked.
func ChooseFaction(candidates catalog.Factions) catalog.Faction {
	for _, f := range factionsByWinRate {
		if candidates.Has(f) {
			return f
		}
	}
	return 0
}
