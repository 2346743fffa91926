package web_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arrakis/dune/board"
)

// mapItem holds the fields of a territory or location that the client's map shares with the engine.
type mapItem struct {
	ID, Name string
}

func readMapList(t *testing.T, listName string) map[string]mapItem {
	t.Helper()
	var lists map[string][]mapItem
	text, err := os.ReadFile("src/data/map.json")
	if err == nil {
		err = json.Unmarshal(text, &lists)
	}
	if err != nil {
		t.Fatal(err)
	}
	byID := map[string]mapItem{}
	for _, item := range lists[listName] {
		byID[item.ID] = item
	}
	return byID
}

func TestMapHasEveryLocationOfTheBoard(t *testing.T) {
	assertDrawn := func(drawn map[string]mapItem, expected mapItem) {
		t.Helper()
		if diff := cmp.Diff(expected, drawn[expected.ID]); diff != "" {
			t.Errorf("%s (-engine +client):\n%s", expected.ID, diff)
		}
	}
	territories, locations := readMapList(t, "territories"), readMapList(t, "locations")
	for location := range board.PrintedLocations().All() {
		assertDrawn(locations, mapItem{ID: location.String()})
		assertDrawn(territories, mapItem{ID: location.Territory().String(), Name: location.Territory().Name()})
	}
}
