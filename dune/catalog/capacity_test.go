package catalog_test

import (
	"testing"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// A set drops an identifier that is too large for it without an error.
func TestLastIdentifierFitsItsSet(t *testing.T) {
	const lastTerritory, lastLocation = board.NumTerritories - 1, board.NumLocations - 1
	const lastOption, lastLeader, lastCard = catalog.NumOptions - 1, catalog.NumLeaders - 1, catalog.NumCards - 1
	for setType, fits := range map[string]bool{
		"board.Territories": board.Territories(0).With(lastTerritory).First() == lastTerritory,
		"board.Locations":   board.Locations{}.With(lastLocation).First() == lastLocation,
		"catalog.Options":   lastOption.Set().First() == lastOption,
		"catalog.Leaders":   catalog.Leaders{}.With(lastLeader).First() == lastLeader,
		"catalog.Cards":     lastCard.Set().First() == lastCard,
	} {
		if !fits {
			t.Errorf("%s cannot hold its last identifier, and needs more bits", setType)
		}
	}
}
