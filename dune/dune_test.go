package dune_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

var baseFactions = []catalog.Faction{catalog.Harkonnen, catalog.Atreides, catalog.Guild, catalog.Fremen, catalog.Emperor, catalog.BeneGesserit}

func TestInvalidConfigsAreRefused(t *testing.T) { // SETUP-1
	for expectedError, config := range map[string]dune.Config{
		"2 to 12 factions, not 1":        {Factions: baseFactions[:1]},
		"2 to 12 factions, not 18":       {Factions: slices.Repeat(baseFactions, 3)},
		"only one seat can play Fremen":  {Factions: []catalog.Faction{catalog.Fremen, catalog.Fremen}},
		"every seat needs a faction":     {Factions: []catalog.Faction{catalog.Fremen, 0}},
		`"Stronghold Cards" needs "Adva`: {Factions: baseFactions, Rules: catalog.StrongholdCards.Set()},
		"no such rule option":            {Factions: baseFactions, Rules: catalog.NumOptions.Set()},
	} {
		if _, _, err := dune.New(config, engine.NoChance{}); err == nil || !strings.Contains(err.Error(), expectedError) {
			t.Errorf("expected an error with %q, actual %v", expectedError, err)
		}
	}
}

func TestSeating(t *testing.T) { // SETUP-2
	for _, sectors := range [][]int{{2, 11}, {2, 8, 14}, {2, 5, 11, 14}, {2, 5, 8, 11, 14}, {2, 5, 8, 11, 14, 17}} {
		g, _, err := dune.New(dune.Config{Factions: baseFactions[:len(sectors)], InOrder: true}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i, sector := range sectors {
			if actual := g.Player(baseFactions[i]).Seat; actual != sector {
				t.Errorf("of %d, %s sit at %d, not %d", len(sectors), baseFactions[i], actual, sector)
			}
		}
	}
	var first catalog.Factions
	for seed := range uint64(50) {
		g, _, _ := dune.New(dune.Config{Factions: baseFactions}, engine.Dice(rand.NewPCG(seed, 0)))
		first = first.With(g.Players[0].Faction)
	}
	if first.Len() != len(baseFactions) {
		t.Errorf("only %v ever draw the first seat", first.List())
	}
}
