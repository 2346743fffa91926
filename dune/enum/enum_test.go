package enum_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

func TestWideSetBehavesLikeAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var set board.Locations
		model := map[board.Location]bool{}
		for _, number := range rapid.SliceOf(rapid.IntRange(1, int(board.Tanks))).Draw(t, "toggled") {
			location := board.Location(number)
			if model[location] {
				set = set.Without(location)
				delete(model, location)
			} else {
				set = set.With(location)
				model[location] = true
			}
		}
		if expected := slices.Sorted(maps.Keys(model)); !slices.Equal(set.List(), expected) || set.Len() != len(expected) {
			t.Fatalf("set = %v, expected %v", set.List(), expected)
		}
	})
}

func TestNoneIsNeverAMember(t *testing.T) {
	if set := enum.SetOf[catalog.Faction](0); set != 0 || set.Has(0) || set.First() != 0 {
		t.Errorf("set of none = %b", set)
	}
	if set := enum.WideSetOf[catalog.Leader](0); !set.IsEmpty() || set.Has(0) {
		t.Errorf("wide set of none = %v", set.List())
	}
}

func TestPileKeepsItsOrder(t *testing.T) {
	pile := enum.PileOf(catalog.Shield, catalog.Hajr)
	pile.Push(catalog.Lasgun)
	pile.PushBottom(catalog.Kulon)
	if data, _ := json.Marshal(pile); string(data) != `["lasgun","shield","hajr","kulon"]` {
		t.Errorf("pile = %s", data)
	}
	for _, expected := range []catalog.Card{catalog.Lasgun, catalog.Shield, catalog.Hajr, catalog.Kulon, 0} {
		if actual := pile.Pop(); actual != expected {
			t.Errorf("Pop = %v, expected %v", actual, expected)
		}
	}
}

func TestNamesIgnoreCaseAndSurroundingSpace(t *testing.T) {
	var factions catalog.Factions
	if err := json.Unmarshal([]byte(`[" Bene-Gesserit ","FREMEN"]`), &factions); err != nil || factions != enum.SetOf(catalog.BeneGesserit, catalog.Fremen) {
		t.Errorf("factions = %v, error = %v", factions.List(), err)
	}
	for _, invalid := range []string{`["freemen"]`, `[""]`, `"fremen"`} {
		if json.Unmarshal([]byte(invalid), &factions) == nil {
			t.Errorf("%s was accepted", invalid)
		}
	}
}
