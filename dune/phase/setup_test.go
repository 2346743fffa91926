package phase_test

import (
	"slices"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

func TestSetup(t *testing.T) {
	const sixFactions = `phase=setup atreides={} bene-gesserit={} emperor={} fremen={} guild={} harkonnen={}`
	keepFirstTraitors := func(g *testGame) {
		for _, f := range g.Prompt().Asked.List() {
			g.Play(f.String() + " keep-traitor leader=" + g.Player(f).Traitors.First().String())
		}
	}
	runRuleTest(t, "SETUP-3 SETUP-5 SETUP-6 SETUP-7 each step ends before the next", sixFactions, func(g *testGame) {
		g.AssertPrompt("predict", "bene-gesserit")
		g.AssertPosition(`atreides={traitors=[] spice=0}`)
		g.Play(`bene-gesserit predict target=guild turn=3`)
		keepFirstTraitors(g)
		g.AssertPosition(`atreides={spice=10 forces={arrakeen:10=10 reserves=10} hand=[]} bene-gesserit={spice=5 forces={polar-sink=1}}
			emperor={spice=10 forces={reserves=20}} fremen.spice=3 guild={spice=5 forces={tueks-sietch:5=5}} harkonnen={spice=10 forces={carthag:11=10}}`)
		g.AssertRefused("SETUP-6", `fremen place forces=11 to=sietch-tabr:14`)
		g.AssertRefused("SETUP-6", `fremen place forces=1 to=arrakeen:10`)
		g.AssertRefused("CARD-2", `guild bribe target=fremen amount=1`)
		g.FinishPhase(`fremen place forces=7 to=sietch-tabr:14`, `fremen place forces=3 to=false-wall-west:17`)
		g.AssertPosition(`turn=1 phase=storm storm=1 storm_dialers=[atreides harkonnen] fremen.forces.reserves=10
			atreides.hand=[crysknife] harkonnen.hand=[chaumurky ellaca-drug]`)
	})
	runRuleTest(t, "SETUP-4 HAR-1 one of four traitors is kept, or all four by a power", `phase=setup atreides={} harkonnen={}
		chance.dealt={atreides.traitors=[feyd-rautha umman-kudu lady-jessica duncan-idaho] harkonnen.traitors=[thufir-hawat gurney-halleck beast-rabban piter-de-vries]}`, func(g *testGame) {
		g.AssertPrompt("keep-traitor", "atreides")
		g.AssertRefused("SETUP-4", `atreides keep-traitor leader=thufir-hawat`)
		g.FinishPhase(`atreides keep-traitor leader=lady-jessica`)
		g.AssertPosition(`atreides.traitors=[lady-jessica] harkonnen.traitors=[thufir-hawat gurney-halleck beast-rabban piter-de-vries] traitor_deck=[feyd-rautha umman-kudu duncan-idaho ...]`)
		g.AssertHidden("harkonnen", "lady-jessica")
	})
	t.Run("SETUP-1 a game has at least two factions", func(t *testing.T) {
		factions := enum.SetBelow(catalog.NumFactions).List()
		for n, legal := range map[int]bool{1: false, 2: true, 6: true, 12: true} {
			if err := (dune.Config{Factions: factions[:n]}).Check(); (err == nil) != legal {
				t.Errorf("%d factions: %v", n, err)
			}
		}
	})
	t.Run("SETUP-2 seats are on the printed circles", func(t *testing.T) {
		for _, expected := range [][]int{{2, 11}, {2, 8, 14}, {2, 5, 11, 14}, {2, 5, 8, 11, 14}, {2, 5, 8, 11, 14, 17}} {
			if actual := dune.Seats(len(expected)); !slices.Equal(actual, expected) {
				t.Errorf("seats = %v, expected %v", actual, expected)
			}
		}
	})
}
