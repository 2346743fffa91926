package partial

import (
	"cmp"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/engine"
	"arrakis/dune/notation"
)

// checkForceTotals returns an error if listed gives a faction more forces than it owns in reference.
func checkForceTotals(listed *notation.Position, reference *engine.Game) error {
	for f := range reference.Seated.All() {
		pieces, owned := listed.Factions[f], reference.OwnedForces(f)
		check := func(noun string, count int, ownedCount int8) error {
			if count <= int(ownedCount) {
				return nil
			}
			return fmt.Errorf("%s own %d %s under these rules, but the position has %d", f, ownedCount, noun, count)
		}
		err := cmp.Or(
			check("forces", sumCounts(pieces.Forces)+sumCounts(pieces.Advisors), owned.Forces),
			check("elite forces", sumCounts(pieces.Elite), owned.Elite),
		)
		if err != nil {
			return err
		}
	}
	return nil
}

func sumCounts(counts map[board.Location]int8) (total int) {
	for _, count := range counts {
		total += int(count)
	}
	return total
}

func checkHandLimits(g *engine.Game) error {
	for p := range g.AllPlayers() {
		if limit := g.HandLimit(p.Faction); p.Hand.Len() > limit {
			return fmt.Errorf("%s hold %d Treachery cards, but their hand limit is %d", p.Faction, p.Hand.Len(), limit)
		}
	}
	return nil
}

func checkOccupancy(g *engine.Game) error {
	for p := range g.AllPlayers() {
		if overfull := g.StrongholdsAtOccupancyLimit(p.Faction) & p.OccupiedTerritories(); overfull != 0 {
			return fmt.Errorf("%s cannot be in %s, which two other factions occupy", p.Faction, overfull.First())
		}
	}
	return nil
}
