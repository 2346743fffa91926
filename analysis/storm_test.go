package analysis_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arrakis/analysis"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

// addStormOutcomes plays g to the end of its next storm with every dial. It takes a sector as hit if the spice that
// markSectors has put there is gone.
func addStormOutcomes(t *testing.T, g *engine.Game, weight float64, forecasts []analysis.SectorForecast) {
	for g.Phase != catalog.SpiceBlow {
		_, _, awaited := g.CurrentDecision()
		dials := listLegalMoves(g, awaited.First(), verb.DialStorm)
		for _, dial := range dials {
			next := g.Clone()
			applyMove(t, next, dial)
			addStormOutcomes(t, next, weight/float64(len(dials)), forecasts)
		}
		if dials != nil {
			return
		}
		playDefaultMove(t, g)
	}
	forecasts[g.StormSector].StopChance += weight
	for sector := 1; sector <= board.NumSectors; sector++ {
		if g.Spice[getMarkedLocation(sector)] == 0 {
			forecasts[sector].HitChance += weight
		}
	}
}

func getMarkedLocation(sector int) board.Location {
	return board.LocationsInSector(sector).And(board.StormExposedLocations(false)).First()
}

func markSectors(g *engine.Game) {
	for sector := 1; sector <= board.NumSectors; sector++ {
		g.Spice[getMarkedLocation(sector)] = 1
	}
}

func TestStormForecastAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, test := range []struct {
		position     string
		isCardSecret bool
	}{
		{position: "turn=1 phase=storm"},
		{position: "phase=storm"},
		{position: "phase=mentat-pause"},
		{position: "rules=[advanced] phase=mentat-pause storm_card=4"},
		{position: "rules=[advanced] phase=mentat-pause storm_card=4", isCardSecret: true},
		{position: "rules=[storm-deck] phase=mentat-pause storm_card=2", isCardSecret: true},
		{position: "rules=[second-edition] phase=mentat-pause storm_card=next-marker"},
		{position: "rules=[second-edition] phase=mentat-pause storm_card=1 storm_discard=[3]", isCardSecret: true},
	} {
		position := fmt.Sprintf("%s storm=%d emperor={} fremen={} guild={}", test.position, 1+random.IntN(board.NumSectors))
		g := dunetest.NewGame(t, position).CloneForLookahead()
		cards := g.ListStormDeck()
		if !test.isCardSecret {
			cards, g.PublicKnowledge.StormCardSeenBy = []catalog.StormCard{g.StormCard}, catalog.Emperor.Set()
		}
		markSectors(g)
		expected := make([]analysis.SectorForecast, board.NumSectors+1)
		for _, card := range cards {
			world := g.Clone()
			world.StormCard = card
			addStormOutcomes(t, world, 1/float64(len(cards)), expected)
		}
		actual := make([]analysis.SectorForecast, board.NumSectors+1)
		for _, forecast := range newPerspective(g, catalog.Emperor).BuildOverview().Storm {
			actual[forecast.Sector] = forecast
		}
		if !slices.EqualFunc(actual, expected, func(a, b analysis.SectorForecast) bool {
			return math.Abs(a.HitChance-b.HitChance)+math.Abs(a.StopChance-b.StopChance) < 1e-9
		}) {
			t.Errorf("%s:\n  actual   %v\n  expected %v", position, actual, expected)
		}
	}
}

func TestStormForecastUsesOnlyTheViewersOwnDial(t *testing.T) {
	g := newGameWithKnownSpice(t, "phase=storm emperor={} guild={}", "emperor dial-storm amount=3")
	for viewer, expected := range map[catalog.Faction]int{catalog.Emperor: 4, catalog.Guild: 2} {
		forecasts := newPerspective(g, viewer).BuildOverview().Storm
		if actual := 1 + slices.IndexFunc(forecasts, func(f analysis.SectorForecast) bool { return f.StopChance > 0 }); actual != expected {
			t.Errorf("the least distance for %s: actual %d, expected %d", viewer, actual, expected)
		}
	}
}

func TestNoStormIsForecastAfterTheLast(t *testing.T) {
	g := newGameWithKnownSpice(t, "turn=10 phase=bidding emperor={} guild={}", "")
	assertJSON(t, "storm", newPerspective(g, 0).BuildOverview().Storm, "[]")
}
