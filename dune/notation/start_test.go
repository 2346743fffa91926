package notation_test

import (
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/dunetest"
	"arrakis/dune/notation"
)

func TestUnlistedPiecesGetTheirDefaultLocations(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[advanced homeworlds discoveries nexus-cards] phase=charity treachery_deck=[lasgun] spice_deck=[old-gap]
		emperor={forces={carthag:11=3 reserves=2} elite.tanks=1 dead_leaders=[caid]} richese.hand=[distrans] moritani.terror.atomics=carthag`)
	g.AssertPosition(`emperor={forces.kaitain=12 elite.salusa-secundus=4 leaders=[hasimir-fenring captain-aramsham burseg bashar]} leader_deaths.caid=1
		treachery_deck=[lasgun crysknife ...] spice_deck=[old-gap broken-land ...] traitor_deck=[caid ...] nexus_deck=[ecaz ...]
		richese.cache=[karama mirror-weapon ...] moritani.terror={atomics=carthag robbery=supply} discoveries.shrine=supply duke_vidal=set-aside`)
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	for fields, expected := range map[string]string{
		`"hand":["lasgun"]}},"treachery_discard":["lasgun"]`: "lasgun is in more places",
		`"hand":["amal"]}}`:                "amal is in more places than this game has copies",
		`"forces":{"carthag:11":21}}}`:     "21 forces",
		`"forces":{"carthag:11":-1}}}`:     "cannot have -1 forces",
		`"forces":{"shrine":1}}}`:          "in shrine",
		`"elite":{"tanks":1}}}`:            "1 elite",
		`"advisors":{"carthag:11":1}}}`:    "no advisors",
		`"dead_leaders":["caid"]}}`:        "caid is not one of their own",
		`"traitors":["caid"]}}`:            "Traitor card caid",
		`"spice":-1}}`:                     "spice is -1",
		`"tech":["heighliners"]}}`:         "Tech Token",
		`"terror":{"atomics":"carthag"}}}`: "Terror token atomics",
		`"spice":1}},"storm":19`:           "storm is 19",
		`"spice":1}},"turn":11`:            "turn is 11",
		`"spice":1}},"hms":"polar-sink"`:   "hms cannot point there",
		`"spice":1},"fremen":{"seat":5}}`:  "another faction has that seat",
	} {
		var position notation.Position
		err := dune.Rules().Codec().Decode([]byte(`{"phase":"storm","factions":{"guild":{"seat":2},"atreides":{"seat":5,`+fields+`}`), &position)
		if err == nil {
			_, err = position.Start(dune.Rules())
		}
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: error = %v, expected %q", fields, err, expected)
		}
	}
}
