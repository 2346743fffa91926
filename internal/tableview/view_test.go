package tableview_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

func buildLobbyView(credential store.TokenHash) tableview.View {
	lobby := table.Table{Status: store.Lobby, Settings: table.DefaultSettings(), Seats: make([]table.Seat, table.DefaultSettings().SeatCount)}
	lobby.Settings.Name = "Test"
	lobby.Seats[0] = table.Seat{Name: "Ann", DeviceHashes: []store.TokenHash{"ann"}, Faction: catalog.Fremen}
	lobby.Seats[1] = table.Seat{Name: "Ben", DeviceHashes: []store.TokenHash{"ben"}}
	lobby.Seats[2] = table.Seat{Name: "Cat", DeviceHashes: []store.TokenHash{"cat"}}
	buffers := new(tableview.Buffers)
	return tableview.NewPublicView(&lobby, "id", "CODE", buffers).BuildView(credential, buffers)
}

func TestLobbyExplainsBlockedChoices(t *testing.T) {
	blocked := buildLobbyView("ben").Table.BlockedChoices
	for name, test := range map[string]struct{ actual, expected string }{
		"another seat's faction":  {blocked.FactionPickReasons["fremen"], "Ann has picked " + catalog.Fremen.Sheet().Name + "."},
		"an unpicked faction":     {blocked.FactionPickReasons["guild"], ""},
		"fewer seats than humans": {blocked.SeatCounts[2], "3 people are seated already."},
		"as many seats as humans": {blocked.SeatCounts[3], ""},
	} {
		if test.actual != test.expected {
			t.Errorf("%s: actual reason %q, expected %q", name, test.actual, test.expected)
		}
	}
}

func TestSpectatorSeesOnlyThePublicTable(t *testing.T) {
	if actual := buildLobbyView("").Table; actual.You != nil || actual.BlockedChoices != nil {
		t.Errorf("actual You %v and Blocked %v, expected nil", actual.You, actual.BlockedChoices)
	}
}

func TestParseViewpoint(t *testing.T) {
	g := tabletest.NewAdvancedGame(t, 1)
	for viewpoint, expected := range map[tableview.Viewpoint]tableview.Viewer{
		"all": {SeesAll: true}, "spectator": {}, "guild": {Faction: catalog.Guild},
	} {
		if actual, err := viewpoint.Parse(g); actual != expected || err != nil {
			t.Errorf("%s: actual %+v, %v, expected %+v", viewpoint, actual, err, expected)
		}
	}
	for _, viewpoint := range []tableview.Viewpoint{"richese", "unknown"} {
		if _, err := viewpoint.Parse(g); err == nil {
			t.Errorf("%s is not in the game, but was accepted", viewpoint)
		}
	}
}
