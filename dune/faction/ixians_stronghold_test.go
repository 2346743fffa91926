package faction_test

import (
	"testing"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/verb"
)

const (
	hmsPosition = `hms=hagga-basin:12 ixians={forces.hidden-mobile-stronghold=2 elite.hidden-mobile-stronghold=2} guild={} `
	hmsLocation = `hidden-mobile-stronghold`
)

func TestMobileStronghold(t *testing.T) {
	const endIxianTurn = `ixians pass on=movement; `
	dunetest.RunScripts(t, hmsPosition, map[string]dunetest.Script{
		"IX-16 it counts toward victory":                            {`phase=mentat-pause ixians.forces={carthag:11=1 arrakeen:10=1} emperor={}`, ``, `winners=[ixians]`},
		"IX-16 it pays nothing, and IX-18 collects nothing outside": {`phase=collection rules=[advanced] spice.hagga-basin:12=6`, ``, `ixians.spice=0`},
		"IX-17 it is placed after the first storm": {
			`phase=storm turn=1 hms=null storm_dialers=[ixians guild]`, `ixians dial-storm amount=4; guild dial-storm amount=5;
			!IX-17 ixians place-hms to=carthag:11; !IX-17 ixians place-hms to=old-gap:10; ixians place-hms to=polar-sink`, `hms=polar-sink`,
		},
		"IX-18 IX-20 others walk in from the one sector": {
			`phase=movement guild.forces={hagga-basin:13=1 arsunt:12=1}`, endIxianTurn + `!MOVE-2 guild move from=arsunt:12 forces=1 to=` + hmsLocation +
				`; guild move from=hagga-basin:13 forces=1 to=` + hmsLocation, `guild.forces.` + hmsLocation + `=1`,
		},
		"IX-19 the storm shuts it and harms nobody": {
			`phase=storm storm=10 storm_dialers=[ixians guild]`, `ixians dial-storm amount=1; guild dial-storm amount=1`, `storm=12 ixians.forces.tanks=0`,
		},
		"IX-19 nothing enters or leaves in storm": {
			`phase=movement storm=12 ixians.spice=1`, `!STORM-9 ixians ship forces=1 to=` + hmsLocation + `; !STORM-9 ixians move forces=1 to=hagga-basin:13 from=` + hmsLocation, `ixians.spice=1`,
		},
		"IX-19 PIT-21 a worm outside leaves it alone": {
			`phase=spice-blow spice_discard=[hagga-basin] spice_deck=[shai-hulud old-gap] ixians.forces.hagga-basin:12=1`, ``,
			`hms=hagga-basin:12 ixians.forces={tanks=1 ` + hmsLocation + `=2}`,
		},
		"IX-20 only the Ixians ship in": {
			`phase=movement ixians.spice=2 guild={spice=5 forces.polar-sink=1}`, `ixians ship forces=2 to=` + hmsLocation + `; ` + endIxianTurn +
				`!IX-20 guild ship forces=1 to=` + hmsLocation + `; !IX-20 guild ship from=polar-sink forces=1 to=` + hmsLocation, `ixians={spice=0 forces.` + hmsLocation + `=4}`,
		},
	})
}

func TestMovingTheMobileStronghold(t *testing.T) {
	const (
		moveHMSPrefix     = `ixians move-hms path=[hagga-basin:12 `
		refusedMovePrefix = `!IX-22 ` + moveHMSPrefix
	)
	dunetest.RunScripts(t, hmsPosition+`phase=storm storm_dialers=[ixians guild] spice={hagga-basin:12=3 hagga-basin:13=10}`, map[string]dunetest.Script{
		"IX-21 IX-23 it takes 2 spice a force from each sector": {``, moveHMSPrefix + `hagga-basin:13 polar-sink]`, `hms=polar-sink ixians.spice=11 spice={hagga-basin:12=0 hagga-basin:13=2}`},
		"IX-21 it needs a force inside":                         {`ixians={forces.` + hmsLocation + `=0 elite.` + hmsLocation + `=0}`, `!STORM-5 ` + moveHMSPrefix + `hagga-basin:13]`, `ixians.spice=0`},
		"IX-22 IX-23 a bad route moves nothing, and staying pays nothing": {
			`storm=14`, `!IX-22 ixians move-hms path=[hagga-basin:13 polar-sink];` + refusedMovePrefix + `];` + refusedMovePrefix + `old-gap:10];` + refusedMovePrefix + `hagga-basin:13 hagga-basin:12];` +
				refusedMovePrefix + `arsunt:12 arsunt:11 carthag:11];` + refusedMovePrefix + `hagga-basin:13 wind-pass:14];` + refusedMovePrefix + `arsunt:12 polar-sink false-wall-east:9 shield-wall:9]`,
			`hms=hagga-basin:12 ixians.spice=0`,
		},
		"IX-22 it cannot start in storm": {`storm=12`, `!STORM-5 ` + moveHMSPrefix + `hagga-basin:13]`, `hms=hagga-basin:12`},
		"IX-24 everyone inside goes along, and nothing reacts": {
			`rules=[advanced] guild.forces.` + hmsLocation + `=1 bene-gesserit.forces.arsunt:12=1`, moveHMSPrefix + `arsunt:12]; !BG-17 bene-gesserit flip territory=arsunt as=advisors`,
			`hms=arsunt:12 guild.forces.` + hmsLocation + `=1`,
		},
		"IX-32 cancelled, it stays and takes nothing": {
			`guild.hand=[karama]`, moveHMSPrefix + `hagga-basin:13]; guild karama use=cancel power=move-hms; !STORM-5 ` + moveHMSPrefix + `arsunt:12]`, `hms=hagga-basin:12 ixians.spice=0`,
		},
		"IX-25 IX-33 the special Karama crosses two borders, and cannot be cancelled": {
			`phase=movement rules=[advanced] ixians.hand=[karama] guild.hand=[karama]`,
			`!IX-22 ixians karama use=special path=[hagga-basin:12 arsunt:12 polar-sink false-wall-east:9];
			ixians karama use=special path=[hagga-basin:12 arsunt:12 polar-sink]; !SHIP-3 guild karama use=cancel power=move-hms; ixians ship forces=1 to=` + hmsLocation,
			`hms=polar-sink ixians={spice=2 hand=[] special_karama_used}`,
		},
	})
	runRuleTest(t, "IX-22 the routes offered are legal, and go everywhere in reach", hmsPosition+`phase=storm storm=14 storm_dialers=[ixians guild] spice.hagga-basin:13=6`, func(g *testGame) {
		var destinations board.Locations
		for _, path := range faction.FindHMSRoutes(g.Game, faction.MaxBordersBeforeStorm) {
			if refusal := g.ValidateMove(&engine.Move{By: catalog.Ixians, Verb: verb.MoveHMS, Path: path}); refusal != nil {
				t.Errorf("%v: %v", path, refusal)
			}
			destination := path[len(path)-1]
			destinations = destinations.With(destination)
			if destination == board.PolarSink.Location() && path[1] != board.HaggaBasin.LocationInSector(13) {
				t.Errorf("route %v does not collect the spice at hagga-basin:13", path)
			}
		}
		start := board.HaggaBasin.LocationInSector(12)
		if expected := g.ReachableLocations(start, 3, g.StormLocations().Or(board.Stronghold.Locations())).Without(start); destinations != expected {
			t.Errorf("route destinations = %v, expected %v", destinations.List(), expected.List())
		}
	})
}
