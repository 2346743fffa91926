package bot_test

import (
	"strings"
	"testing"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// expectMoves returns a check that the moves contain each of fragments.
func expectMoves(fragments ...string) func(*engine.Game, string) bool {
	return func(_ *engine.Game, moves string) bool {
		for _, fragment := range fragments {
			if !strings.Contains(moves, fragment) {
				return false
			}
		}
		return true
	}
}

func TestCompetentLevelsPlaySecondEdition(t *testing.T) {
	const (
		evenBattle = `phase=battle guild={forces={carthag:11=9} spice=0} emperor={forces={carthag:11=9 arrakeen:10=1 tueks-sietch:5=1}} atreides={} harkonnen={} `
		allies     = `emperor.ally=fremen fremen.ally=emperor guild={} `
	)
	for _, testCase := range []struct {
		name, position string
		isExpected     func(g *engine.Game, moves string) bool
	}{
		{
			"SE-13 redraws its own leaders",
			`phase=setup harkonnen={} guild={} emperor={} chance.dealt.harkonnen.traitors=[feyd-rautha beast-rabban ertun hasimir-fenring]`,
			expectMoves("do:redraw-traitors"),
		},
		{
			"SE-14 garrisons a stronghold",
			`phase=setup harkonnen={} guild={}`,
			func(g *engine.Game, _ string) bool {
				return g.Player(catalog.Guild).TroopsIn(board.TueksSietch).Count() > 3
			},
		},
		{
			"SE-18 stops a jump onto its forces",
			`phase=storm storm=7 storm_card=next-marker emperor={seat=11 hand=[weather-control] forces={imperial-basin:11=1 arsunt:11=10}} guild={seat=2}`,
			func(g *engine.Game, _ string) bool { return g.Tanks(catalog.Emperor).Count() == 0 },
		},
		{
			"SE-26 places the spice within its reach",
			`phase=spice-blow spice_deck=[little-maker] emperor={seat=2} guild={seat=11 forces={tueks-sietch:5=5}}`,
			expectMoves("do:place-spice", "to:south-mesa"),
		},
		{"SE-41 buys spice strength to win the game", evenBattle + `emperor.spice=20`, expectMoves("spice_strength:")},
		{"SE-83 pays with a Solaris", evenBattle + `emperor.spice=0 emperor.hand=[solaris]`, expectMoves("spice_strength:", "use:pay")},
		{
			"SE-85 keeps a Truthtrance that cannot bind",
			evenBattle + `emperor.hand=[truthtrance shield] guild.hand=[stunner chaumas]`,
			func(g *engine.Game, _ string) bool { return g.Player(catalog.Emperor).Hand.Has(catalog.Truthtrance) },
		},
		{"SE-61 funds the ally's bids", allies + `phase=charity emperor.spice=20`, expectMoves("do:give-spice")},
		{
			"SE-63 revives forces and a leader with a Spirit World card",
			`rules=[second-edition spirit-world-karama] phase=revival guild={}
				emperor={hand=[cheap-hero] forces={tanks=4} elite={tanks=3} dead_leaders=[hasimir-fenring]}`,
			func(g *engine.Game, _ string) bool { return g.Player(catalog.Emperor).Leaders.Len() == 5 },
		},
		{
			"SE-58 flips lone advisors",
			`phase=movement bene-gesserit={forces={tanks=18} advisors={tueks-sietch:5=2}} emperor={spice=0}`,
			expectMoves("do:flip"),
		},
		{
			"SE-65 enters the storm to win",
			`phase=movement storm=14 guild={forces={arrakeen:10=20}} emperor={forces={carthag:11=15} elite={carthag:11=5}} fremen={forces={tueks-sietch:5=1 habbanya-sietch:17=1}}`,
			func(g *engine.Game, _ string) bool { return g.Occupies(catalog.Fremen, board.SietchTabr) },
		},
		{
			"SE-67 and SE-69 ride from both territories, and let the ally ride",
			allies + `phase=spice-blow spice_discard=[funeral-plain-sihaya-ridge] spice_deck=[shai-hulud habbanya-erg-the-minor-erg]
				fremen.forces={funeral-plain:15=3 sihaya-ridge:9=3} emperor.forces={sihaya-ridge:9=2}`,
			func(g *engine.Game, moves string) bool {
				return !g.Occupies(catalog.Fremen, board.FuneralPlain) && !g.Occupies(catalog.Fremen, board.SihayaRidge) && g.Tanks(catalog.Emperor).Count() == 0
			},
		},
		{
			"SE-71 calls a worm on a large enemy group",
			`phase=spice-blow spice_deck=[habbanya-erg-the-minor-erg] fremen={hand=[karama]} emperor={forces={old-gap:10=9}}`,
			func(g *engine.Game, _ string) bool { return g.Tanks(catalog.Emperor).Count() == 9 },
		},
		{
			"SE-78 trades weak cards",
			`phase=bidding harkonnen={spice=0 hand=[karama kulon baliset]} emperor={spice=0 hand=[shield]} guild={spice=0 hand=[stunner]}`,
			func(g *engine.Game, _ string) bool {
				hand := g.Player(catalog.Harkonnen).Hand
				return hand.Has(catalog.Shield) && hand.Has(catalog.Stunner)
			},
		},
	} {
		checkCompetentLevels(t, testCase.name, `rules=[second-edition] `+testCase.position, testCase.isExpected)
	}
}
