package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arrakis/analysis"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// newSmallMovementGame returns a game that waits for a turn of f, who have three forces in reserves and a few on the board.
func newSmallMovementGame(t *testing.T, random *rand.Rand) (g *engine.Game, f catalog.Faction, position string) {
	f = pickRandom(random, catalog.Emperor, catalog.Fremen, catalog.Guild, catalog.Atreides)
	rules := pickRandom(random, "", "advanced", "second-edition", "shield-wall-stronghold", "contested-strongholds-count")
	strongholds, everywhere := board.Stronghold.Locations().And(board.PrintedLocations()).List(), board.PrintedLocations().List()
	drawForces := func(strongholdCount, otherCount int) string {
		counts := map[board.Location]int{}
		for i := range strongholdCount + otherCount {
			counts[pickRandom(random, [][]board.Location{strongholds, everywhere}[min(1, i/strongholdCount)]...)] = 1 + random.IntN(2)
		}
		var fields []string
		for location, count := range counts {
			fields = append(fields, fmt.Sprintf("%s=%d", location, count))
		}
		slices.Sort(fields)
		return strings.Join(fields, " ")
	}
	position = fmt.Sprintf("rules=[%s] phase=movement storm=%d %s={spice=%d forces={%s}} harkonnen={forces={%s}} bene-gesserit={forces={%s}}",
		rules, 1+random.IntN(board.NumSectors), f, random.IntN(4), drawForces(1+random.IntN(2), 1), drawForces(2, 0), drawForces(1, 0))
	if rules == "shield-wall-stronghold" {
		position += " worms_seen=4"
	}
	g = dunetest.NewGame(t, position).CloneForLookahead()
	g.TransferForces(f, board.Reserves, board.Tanks, g.Reserves(f).Sub(state.Troops{Forces: 3}))
	for !phase.ActiveFaction(g).Has(f) || g.Prompt().Name != "turn" {
		playDefaultMove(t, g)
	}
	return g, f, position
}

// visitTurnEnds calls visit with g, and with the game after each legal sequence of shipments and moves of f.
func visitTurnEnds(t *testing.T, g *engine.Game, f catalog.Faction, visit func(*engine.Game)) {
	visit(g)
	if !phase.ActiveMover(g).Has(f) {
		return
	}
	next := new(engine.Game)
	for _, move := range slices.Concat(listLegalMoves(g, f, verb.Ship), listLegalMoves(g, f, verb.Move)) {
		g.CopyTo(next)
		applyMove(t, next, move)
		for phase.ActiveFaction(next).Has(f) && next.Prompt().Name != "turn" {
			playDefaultMove(t, next)
		}
		visitTurnEnds(t, next, f, visit)
	}
}

// countWinnableStrongholds counts the strongholds that f would control after winning its battles. In the first
// edition, none is fought in storm.
func countWinnableStrongholds(g *engine.Game, f catalog.Faction) (count int) {
	for territory := range (phase.VictoryTerritories(g) & g.Player(f).OccupiedTerritories()).All() {
		isInStorm := g.StormLocations().ContainsAll(territory.Locations())
		if !isInStorm || g.UsesOption(catalog.SecondEdition) || g.Occupants(territory).Len() == 1 || g.UsesOption(catalog.ContestedStrongholdsCount) {
			count++
		}
	}
	return count
}

func TestReachAndRaceAgreeWithBruteForce(t *testing.T) {
	countsByCanWin := map[bool]int{}
	for seed := range 12 * *gameCount {
		g, f, position := newSmallMovementGame(t, rand.New(rand.NewPCG(2, uint64(seed))))
		var expectedCounts [board.NumTerritories]int
		expectedCanWin := false
		visitTurnEnds(t, g, f, func(end *engine.Game) {
			for territory := range end.Player(f).Territories.All() {
				expectedCounts[territory] = max(expectedCounts[territory], end.Player(f).TroopsIn(territory).Count())
			}
			expectedCanWin = expectedCanWin || countWinnableStrongholds(end, f) >= 3
		})
		perspective := newPerspective(g, f)
		for territory := range board.TerritoriesOf(g.PlanetLocations()).All() {
			actual := g.Player(f).TroopsIn(territory).Count()
			for _, reach := range perspective.ListReach(territory) {
				if reach.Faction == f {
					actual = reach.MaxCount
				}
			}
			if actual != expectedCounts[territory] {
				t.Errorf("%s: most forces in %s: actual %d, expected %d", position, territory, actual, expectedCounts[territory])
			}
		}
		countsByCanWin[expectedCanWin]++
		if actual := findOutlook(perspective, f); actual.CanWin != expectedCanWin {
			t.Errorf("%s: actual %s, expected can_win=%t", position, dunetest.FormatJSON(actual), expectedCanWin)
		}
	}
	if len(countsByCanWin) != 2 {
		t.Errorf("the positions by result are %v, expected both results", countsByCanWin)
	}
}

func findOutlook(perspective *analysis.Perspective, f catalog.Faction) analysis.VictoryOutlook {
	race := perspective.BuildOverview().Race
	return race[slices.IndexFunc(race, func(outlook analysis.VictoryOutlook) bool { return outlook.Side.Has(f) })]
}

func TestReach(t *testing.T) {
	for name, test := range map[string]struct{ position, moves, expected string }{
		"a shipment and a move, but not of a faction whose turn is over": {
			`harkonnen={spice=9} emperor={spice=3 forces={old-gap:10=4 arrakeen:10=1}}`, `harkonnen pass on=movement`, `[{"faction":"emperor","present":1,"max":8}]`,
		},
		"ALLY-4 an ally's spice": {
			`emperor={spice=1 ally=harkonnen} harkonnen={spice=2 forces={tanks=20}} atreides={}`, ``, `[{"faction":"emperor","present":0,"max":3}]`,
		},
		"RICH-18 a No-Field": {`richese={spice=1} emperor={}`, ``, `[{"faction":"richese","present":0,"max":5}]`},
		"CARD-16 a second move that has been played": {
			`emperor={hand=[hajr] forces={basin:9=3}} harkonnen={}`, `emperor pass on=shipment; emperor play card=hajr`, `[{"faction":"emperor","present":0,"max":3}]`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGameWithKnownSpice(t, "phase=movement "+test.position, test.moves)
			assertJSON(t, "reach", newPerspective(g, 0).ListReach(board.Arrakeen), test.expected)
		})
	}
}

func TestVictoryOutlook(t *testing.T) {
	const twoStrongholds = `emperor={forces={tueks-sietch:5=1 habbanya-sietch:17=1}} `
	for name, test := range map[string]struct{ position, expected string }{
		"a pending battle": {
			`phase=battle emperor.forces.carthag:11=1 harkonnen.forces.carthag:11=9`, `"can_win":true,"rule":"WIN-2","battles":["carthag"]`,
		},
		"no battle in storm": {`phase=battle storm=11 emperor.forces.carthag:11=1 harkonnen.forces.carthag:11=9`, `"can_win":false`},
		"a turn to come, and a challenger": {
			`phase=movement emperor.spice=1 harkonnen={spice=1}`, `"can_win":true,"rule":"WIN-2","enter":["arrakeen"],"challengers":["harkonnen"]`,
		},
		"no spice to ship":                   {`phase=movement harkonnen={}`, `"can_win":false`},
		"allies cannot both spend one spice": {`phase=movement emperor={spice=1 ally=harkonnen} harkonnen={}`, `"can_win":false`},
		"TECH-6 a battle for the third Tech Token": {
			`rules=[tech-tokens] phase=movement emperor={tech=[heighliners axlotl-tanks] forces.funeral-plain:15=1} harkonnen={tech=[spice-production] forces.the-great-flat:15=1}`,
			`"can_win":true,"rule":"WIN-2","enter":["the-great-flat"],"battles":["the-great-flat"]`,
		},
		"WIN-7 the last turn": {`turn=10 phase=collection harkonnen={}`, `"can_win":true,"rule":"WIN-7"`},
	} {
		t.Run(name, func(t *testing.T) {
			outlook := findOutlook(newPerspective(newGameWithKnownSpice(t, twoStrongholds+test.position+" ixians={}", ""), 0), catalog.Emperor)
			assertJSON(t, "outlook", outlook, `{"side":`+dunetest.FormatJSON(outlook.Side)+","+test.expected+"}")
		})
	}
}

func TestVictoryOutlookCountsAdvisorsThatCanFlip(t *testing.T) {
	g := newGameWithKnownSpice(t, `rules=[advanced] phase=revival emperor.forces.carthag:11=1 guild={}
		bene-gesserit={advisors={carthag:11=1} forces={tueks-sietch:5=1 habbanya-sietch:17=1 tanks=17}}`, "")
	assertJSON(t, "BG-17 the entry that fighters in Carthag can fly to", findOutlook(newPerspective(g, 0), catalog.BeneGesserit).Entries, `["arrakeen"]`)
}
