package board_test

import (
	"testing"

	"arrakis/dune/board"
)

func TestBordersAreMutualAndSpanOneSectorAtMost(t *testing.T) {
	for l := range board.PrintedLocations().All() {
		for next := range l.Neighbours().All() {
			if !next.Neighbours().Has(l) {
				t.Errorf("%v borders %v, but not the other way round", l, next)
			}
			gap := (l.Sector() - next.Sector() + board.NumSectors) % board.NumSectors
			if l.Sector() != 0 && next.Sector() != 0 && gap > 1 && gap < board.NumSectors-1 {
				t.Errorf("%v and %v border across a sector", l, next)
			}
		}
	}
}

func TestSectorsWrapAround(t *testing.T) { // STORM-1
	if actual := board.SectorAfter(17, 3); actual != 2 {
		t.Errorf("3 sectors after 17 = %d, expected 2", actual)
	}
}

func TestTheBoardHasFortyTwoTerritoriesAndFiveStrongholds(t *testing.T) {
	printed := board.TerritoriesOf(board.PrintedLocations())
	if printed.Len() != 42 || (printed&board.Stronghold.Territories()).Len() != 5 {
		t.Errorf("%d territories, with the strongholds %v", printed.Len(), (printed & board.Stronghold.Territories()).List())
	}
}
