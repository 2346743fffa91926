package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"arrakis/bot/heuristic"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// tacticalScenario is a position in which every level from medium up must meet a condition at the end of the phase.
type tacticalScenario struct {
	name, position string
	scriptedMoves  []string // played before the bots take over
	isExpected     func(g *engine.Game, moves string) bool
}

func runTacticalScenarios(t *testing.T, scenarios []tacticalScenario) {
	const seedCount = 3
	for _, scenario := range scenarios {
		for _, level := range competentLevels {
			for seed := range uint64(seedCount) {
				t.Run(fmt.Sprintf("%s/%s/%d", scenario.name, level, seed), func(t *testing.T) {
					g := dunetest.NewGame(t, scenario.position)
					g.PlayAndStop(scenario.scriptedMoves...)
					if moves := playPhaseWithSeed(t, g, level, seed); !scenario.isExpected(g.Game, moves) {
						t.Errorf("unexpected result after these moves:\n%s", moves)
					}
				})
			}
		}
	}
}

func listPasses(factions ...string) (moves []string) {
	for _, f := range factions {
		moves = append(moves, f+` pass on=shipment`, f+` pass on=movement`)
	}
	return moves
}

func expectNoWin(f catalog.Faction) func(*engine.Game, string) bool {
	return func(g *engine.Game, _ string) bool { return !phase.StandingOf(g, f).Wins }
}

func expectNoForcesIn(f catalog.Faction, territory board.Territory) func(*engine.Game, string) bool {
	return func(g *engine.Game, _ string) bool { return !g.Player(f).Territories.Has(territory) }
}

func expectCardKept(f catalog.Faction, card catalog.Card) func(*engine.Game, string) bool {
	return func(g *engine.Game, _ string) bool { return g.Player(f).Hand.Has(card) }
}

func TestStrongholdTactics(t *testing.T) {
	const (
		allies = `rules=[advanced] turn=3 phase=movement storm=1 spice={hagga-basin:13=12}
			atreides={ally=fremen spice=1 forces={carthag:11=8 tanks=12}} fremen={ally=atreides forces={tanks=17} elite={tanks=3}} `
		firstTurn = `rules=[advanced] turn=1 phase=movement storm=1 spice={the-great-flat:15=10 cielago-south:2=12} `
	)
	keepsCarthag := func(g *engine.Game, _ string) bool { return g.Occupies(catalog.Atreides, board.Carthag) }
	runTacticalScenarios(t, []tacticalScenario{
		{
			name:       "keeps its alliance's only stronghold while it collects spice",
			position:   allies + `guild={spice=0 forces={tueks-sietch:5=5}}`,
			isExpected: keepsCarthag,
		},
		{
			name:       "keeps the stronghold that an enemy needs",
			position:   allies + `harkonnen={spice=3 forces={tueks-sietch:5=2 habbanya-sietch:17=2}}`,
			isExpected: keepsCarthag,
		},
		{
			name: "the last movers block Moritani's win on turn 1",
			position: firstTurn + `moritani={spice=4 forces={arrakeen:10=3 carthag:11=3 sietch-tabr:14=6}}
				richese={spice=3} tleilaxu={spice=4} guild={spice=2 forces={tueks-sietch:5=5}}`,
			scriptedMoves: listPasses("moritani"),
			isExpected:    expectNoWin(catalog.Moritani),
		},
		{
			name: "the last mover blocks a win on turn 1 rather than take an empty stronghold",
			position: firstTurn + `harkonnen={spice=2 forces={carthag:11=5 arrakeen:10=5 tueks-sietch:5=3}}
				atreides={spice=0} emperor={spice=7}`,
			scriptedMoves: listPasses("harkonnen", "atreides"),
			isExpected:    expectNoWin(catalog.Harkonnen),
		},
		{
			name: "blocks a win with its move when it cannot ship",
			position: firstTurn + `ixians={spice=2 forces={arrakeen:10=2 habbanya-sietch:17=3 sietch-tabr:14=3}}
				guild={spice=0 forces={tanks=20}} ecaz={spice=0 forces={imperial-basin:10=6}}`,
			scriptedMoves: listPasses("ixians"),
			isExpected:    expectNoWin(catalog.Ixians),
		},
		{
			name: "does not hand over the tech token that completes a win",
			position: `rules=[advanced tech-tokens] turn=2 phase=movement storm=1
				emperor={spice=12 hand=[stunner snooper] tech=[heighliners axlotl-tanks] forces={arrakeen:10=7 carthag:11=7}}
				guild={spice=0 forces={tueks-sietch:5=9 habbanya-sietch:17=9}} tleilaxu={spice=2 tech=[spice-production]}`,
			scriptedMoves: listPasses("emperor"),
			isExpected: func(g *engine.Game, _ string) bool {
				return g.Player(catalog.Tleilaxu).Territories&g.Player(catalog.Emperor).Territories == 0
			},
		},
		{
			name: "WIN-5 clears the last obstacle to the Fremen victory",
			position: `rules=[advanced] turn=10 phase=movement storm=1 emperor={spice=0 forces={habbanya-sietch:17=5}}
				atreides={spice=0 forces={tanks=20}} guild={spice=0 forces={tanks=20}} fremen={forces={tanks=13} elite={tanks=3}}`,
			isExpected: func(g *engine.Game, _ string) bool { return g.Occupies(catalog.Fremen, board.HabbanyaSietch) },
		},
		{
			name: "ships with its ally's spice, and keeps its own for battle",
			position: `rules=[advanced] turn=3 phase=movement storm=1 harkonnen={ally=emperor spice=4}
				emperor={ally=harkonnen spice=30 forces={tanks=15} elite={tanks=5}} atreides={spice=0 forces={tanks=20}}`,
			isExpected: func(g *engine.Game, _ string) bool {
				shippedCount := catalog.ForcesPerFaction - g.Reserves(catalog.Harkonnen).Count()
				return shippedCount > 0 && g.Player(catalog.Emperor).Spice == 30-min(shippedCount, heuristic.MaxPledge)
			},
		},
	})
}

func TestStormTactics(t *testing.T) {
	const idleGuild = ` guild={forces={tanks=20}}`
	var scenarios []tacticalScenario
	for _, distance := range []int{1, 2, 3} {
		scenarios = append(scenarios, tacticalScenario{
			name:       fmt.Sprintf("leaves empty sand %d sectors before the storm", distance),
			position:   fmt.Sprintf(`rules=[advanced] phase=movement storm=%d emperor={spice=0 forces={red-chasm:7=4 carthag:11=1}}`, 7-distance) + idleGuild,
			isExpected: expectNoForcesIn(catalog.Emperor, board.RedChasm),
		}, tacticalScenario{
			name:       fmt.Sprintf("leaves sand %d sectors before the storm without ornithopters", distance),
			position:   fmt.Sprintf(`rules=[advanced] phase=movement storm=%d emperor={spice=0 forces={red-chasm:7=4}}`, 7-distance) + idleGuild,
			isExpected: expectNoForcesIn(catalog.Emperor, board.RedChasm),
		})
	}
	runTacticalScenarios(t, append(scenarios, tacticalScenario{
		name:       "steps out of the storm's path onto sand where no shelter is in reach",
		position:   `rules=[advanced] phase=movement storm=18 emperor={spice=0 forces={cielago-south:3=4}}` + idleGuild,
		isExpected: expectNoForcesIn(catalog.Emperor, board.CielagoSouth),
	}, tacticalScenario{
		name:          "moves advisors out of the storm's path",
		position:      `rules=[advanced] phase=movement storm=5 fremen={seat=8 forces={red-chasm:7=1 tanks=16} elite={tanks=3}} bene-gesserit={seat=14 spice=0 advisors={red-chasm:7=4}}`,
		scriptedMoves: listPasses("fremen"),
		isExpected:    expectNoForcesIn(catalog.BeneGesserit, board.RedChasm),
	}))
}

func TestNexusTactics(t *testing.T) {
	const nexus = `rules=[advanced] turn=3 phase=spice-blow storm=5 spice_deck=[shai-hulud old-gap red-chasm] spice_discard=[funeral-plain]
		harkonnen={ally=guild spice=10 hand=[stunner snooper] forces={carthag:11=8 sietch-tabr:14=4}} guild={ally=harkonnen spice=15 hand=[chaumas shield] forces={tueks-sietch:5=8}} `
	isThreatAnswered := func(g *engine.Game, _ string) bool {
		return g.Unallied().Len() <= 1 || g.Ally(catalog.Harkonnen) != catalog.Guild
	}
	runTacticalScenarios(t, []tacticalScenario{
		{
			name: "four unallied factions pair off against an alliance that is about to win",
			position: nexus + `emperor={spice=20 hand=[lasgun shield] forces={arrakeen:10=6}} atreides={spice=2 forces={tanks=8}}
				fremen={spice=2 forces={habbanya-sietch:17=5 tanks=5}} bene-gesserit={spice=3}`,
			isExpected: isThreatAnswered,
		},
		{
			name:       "weak factions unite against an alliance that is about to win",
			position:   nexus + `richese={spice=4} tleilaxu={spice=3} ecaz={spice=3 forces={arrakeen:10=3}} moritani={spice=5 forces={tanks=6}}`,
			isExpected: isThreatAnswered,
		},
	})
}

func TestKaramaTactics(t *testing.T) {
	const bidding = `rules=[advanced] phase=bidding `
	runTacticalScenarios(t, []tacticalScenario{
		{
			name:       "does not take an unseen lot with a Karama when it is outbid",
			position:   bidding + `fremen={spice=1 hand=[karama kulon baliset]} guild={spice=20} emperor={spice=20}`,
			isExpected: expectCardKept(catalog.Fremen, catalog.Karama),
		},
		{
			name:       "does not pay for an unseen lot with a Karama",
			position:   bidding + `emperor={spice=30 hand=[karama kulon baliset]} guild={spice=6} fremen={spice=6}`,
			isExpected: expectCardKept(catalog.Emperor, catalog.Karama),
		},
		{
			name:       "does not take a Worthless card that it has seen with a Karama",
			position:   bidding + `treachery_deck=[kulon baliset la-la-la] atreides={spice=0 hand=[karama jubba-cloak hajr]} guild={spice=20} emperor={spice=20}`,
			isExpected: expectCardKept(catalog.Atreides, catalog.Karama),
		},
		{
			name: "SE-80 cancels the Guild's wait when it can win",
			position: `rules=[second-edition] phase=movement storm=1 guild={spice=8 forces={tueks-sietch:5=5}}
				harkonnen={spice=8 hand=[karama] forces={carthag:11=6 arrakeen:10=6}} atreides={forces={tanks=20}}`,
			isExpected: expectMoves("use:cancel"),
		},
		{
			name: "SE-82 a Solaris takes Fremen to the stronghold that wins",
			position: `rules=[second-edition] phase=movement storm=1 atreides={spice=0 forces={arrakeen:10=20}} harkonnen={spice=0 forces={carthag:11=20}}
				fremen={spice=4 hand=[solaris] forces={sietch-tabr:14=1 habbanya-sietch:17=1 tanks=14}}`,
			scriptedMoves: listPasses("atreides", "harkonnen"),
			isExpected: func(_ *engine.Game, moves string) bool {
				return strings.Contains(moves, "use:ship") && strings.Contains(moves, "to:tueks-sietch")
			},
		},
	})
}
