package secondedition_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

type (
	testGame = dunetest.Game
	scripts  = map[string]dunetest.Script
)

// The rule sets. A later one in a position replaces an earlier one.
const (
	editionRules     = `rules=[second-edition] `
	classicRules     = `rules=[second-edition classic-spice-dialing] `
	spiritWorldRules = `rules=[second-edition spirit-world-karama] `
)

// skipTurn returns the moves with which f neither ships nor moves.
func skipTurn(f string) string { return f + ` pass on=shipment; ` + f + ` pass on=movement; ` }

func runRuleTest(t *testing.T, name, position string, test func(g *testGame)) {
	t.Helper()
	dunetest.RunRuleTest(t, name, editionRules+position, test)
}

func runScripts(t *testing.T, position string, cases scripts) {
	t.Helper()
	dunetest.RunScripts(t, editionRules+position, cases)
}

func TestConfigurations(t *testing.T) {
	edition := catalog.SecondEdition.Set()
	factions := []catalog.Faction{catalog.Atreides, catalog.Fremen}
	for name, test := range map[string]struct {
		config        dune.Config
		expectedError string // empty if config is legal
	}{
		"SE-2 both optional rules":              {dune.Config{Rules: edition.With(catalog.ClassicSpiceDialing).With(catalog.SpiritWorldKarama)}, ""},
		"SE-2 classic dialing needs it":         {dune.Config{Rules: catalog.ClassicSpiceDialing.Set()}, "SE-89"},
		"SE-2 Spirit World needs it":            {dune.Config{Rules: enum.SetOf(catalog.Advanced, catalog.SpiritWorldKarama)}, "SE-90"},
		"SE-3 not with Advanced":                {dune.Config{Rules: edition.With(catalog.Advanced)}, "SE-3"},
		"SE-3 not with a module":                {dune.Config{Rules: edition.With(catalog.Discoveries)}, "SE-3"},
		"SE-3 not with a rule that it replaces": {dune.Config{Rules: edition.With(catalog.BattlesInStorm)}, "SE-3"},
		"SE-3 not with an expansion faction":    {dune.Config{Rules: edition, Factions: []catalog.Faction{catalog.Atreides, catalog.Ixians}}, "SE-3"},
		"SE-3 not with another deck": {
			dune.Config{Rules: edition, Settings: state.Settings{TreacheryCopies: map[catalog.Card]int{catalog.Karama: 1}}}, "SE-3",
		},
		"SE-3 not with another setup": {
			dune.Config{Rules: edition, Settings: state.Settings{StartingPieces: map[catalog.Faction]state.StartingPieces{catalog.Fremen: {Spice: new(9)}}}}, "SE-3",
		},
		"SE-1 no part can be left out": {
			dune.Config{Rules: edition, Settings: state.Settings{AdvancedWithout: enum.SetOf(catalog.StormLossesPart)}}, "HOUSE-47",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if test.config.Factions == nil {
				test.config.Factions = factions
			}
			err := test.config.Check()
			if (err == nil) != (test.expectedError == "") || err != nil && !strings.Contains(err.Error(), test.expectedError) {
				t.Errorf("error = %v, expected %q", err, test.expectedError)
			}
		})
	}
}

func TestHouseRulesAndSettings(t *testing.T) {
	runScripts(t, ``, scripts{
		"SE-3 shield-wall-stronghold counts a further worm": {
			`rules=[second-edition shield-wall-stronghold] phase=spice-blow worms_seen=1 atreides={} guild={}
				spice_deck=[shai-hulud shai-hulud little-maker old-gap-habbanya-ridge-flat]`, ``, `worms_seen=3`,
		},
		"SE-3 nexus-ends-alliances": {
			`rules=[second-edition nexus-ends-alliances] phase=spice-blow atreides.ally=guild guild={} emperor={} spice_deck=[little-maker]`,
			`emperor place-spice to=red-chasm:7`, `atreides.ally=null`,
		},
		"SE-3 ornithopters-from-phase-start": {
			`rules=[second-edition ornithopters-from-phase-start] phase=movement atreides.spice=2 emperor={}`,
			`atreides ship forces=2 to=arrakeen:10; !MOVE-2 atreides move from=arrakeen:10 forces=1 to=polar-sink`, `atreides.forces.arrakeen:10=2`,
		},
		"SE-3 guild-share-returns": {
			`rules=[second-edition guild-share-returns] phase=movement atreides.ally=guild guild.spice=4 emperor={}`,
			`guild pledge amount=2; atreides ship forces=4 to=arrakeen:10 ally_spice=2`, `guild.spice=4`,
		},
		"SE-3 immediate-bribes": {
			`rules=[second-edition immediate-bribes] phase=movement atreides.spice=2 emperor={}`, `atreides bribe target=emperor amount=2`, `emperor={spice=2 bribes=0}`,
		},
		"SE-3 no-bribes": {
			`rules=[second-edition no-bribes] phase=movement atreides.spice=2 emperor={}`, `!HOUSE-24 atreides bribe target=emperor amount=2`, `atreides.spice=2`,
		},
		"SE-3 card-gifts": {
			`rules=[second-edition card-gifts] phase=movement atreides={ally=emperor hand=[solaris]} emperor={} guild={}`,
			`atreides give-cards target=emperor cards=[solaris]; emperor answer answer=yes`, `emperor.hand=[solaris]`,
		},
		"SE-3 last_turn": {`last_turn=4 turn=4 phase=mentat-pause atreides.forces.arrakeen:10=1 emperor={}`, ``, `winners=[atreides]`},
		"SE-3 strongholds_to_win": {
			`strongholds_to_win.alone=2 phase=mentat-pause atreides.forces={arrakeen:10=1 carthag:11=1} emperor={} guild={}`, ``, `winners=[atreides]`,
		},
	})
	runRuleTest(t, "SE-3 public-spice", `rules=[second-edition public-spice] phase=movement atreides.spice=7 emperor={}`, func(g *testGame) {
		g.AssertView("emperor", `atreides.spice=7`)
	})
	runRuleTest(t, "SE-3 full-phase-karama", `rules=[second-edition full-phase-karama] phase=battle
		emperor.forces={arrakeen:10=1 carthag:11=8} fremen.forces={arrakeen:10=1 carthag:11=8} guild.hand=[karama]`, func(g *testGame) {
		g.Play(`emperor battle territory=arrakeen target=fremen`, `guild karama use=cancel power=free-support`,
			`emperor plan leader=hasimir-fenring`, `fremen plan leader=jamis`,
			`emperor battle territory=carthag target=fremen`, `emperor plan leader=captain-aramsham dial=7`, `fremen plan leader=shadout-mapes dial=8`)
		g.FinishPhase()
		g.AssertPosition(`emperor.forces.carthag:11=1`)
	})
}

func TestRuleSet(t *testing.T) {
	runScripts(t, ``, scripts{
		"SE-1 the Advanced rules apply": {
			`phase=collection atreides.forces={arrakeen:10=1} emperor.elite.tueks-sietch:5=5`, ``, `atreides.spice=2 emperor.spice=1`,
		},
		"SE-4 two players cannot ally": {
			`phase=spice-blow atreides={} guild={} spice_deck=[shai-hulud old-gap-habbanya-ridge-flat]`,
			`!CHARITY-1 atreides offer-alliance target=guild`, `atreides.ally=null`,
		},
		"SE-4 three players can": {
			`phase=spice-blow atreides={} guild={} emperor={} spice_deck=[shai-hulud old-gap-habbanya-ridge-flat]`,
			`atreides offer-alliance target=guild; guild accept-alliance target=atreides`, `atreides.ally=guild`,
		},
		"SE-4 two players need four strongholds": {`phase=mentat-pause atreides.forces={arrakeen:10=1 carthag:11=1 sietch-tabr:14=1} guild={}`, ``, `winners=[] turn=3`},
		"SE-5 no Karama pays for a lot": {
			`phase=bidding guild={spice=2 hand=[karama]} fremen={}`, `guild bid amount=2; fremen pass on=bid; !BID-6 guild karama use=pay`, `guild.spice=0`,
		},
		"SE-5 the Emperor pays for no revival": {
			`phase=revival emperor={spice=9 ally=guild} guild.forces.tanks=9 fremen={}`, `!SHIP-1 emperor revive-ally forces=1`, `emperor.spice=9`,
		},
	})
}

func TestComponents(t *testing.T) {
	edition := catalog.EditionOf(catalog.SecondEdition.Set())
	runRuleTest(t, "SE-6 the board has 18 spice icons", `phase=movement atreides={} guild={}`, func(g *testGame) {
		actual := dunetest.FormatJSON(g.Edition().SpiceIcons.Minus(catalog.EditionOf(0).SpiceIcons))
		if expected := `["cielago-depression:1","cielago-east:4","the-greater-flat:16"]`; actual != expected || edition.SpiceIcons.Len() != 18 {
			t.Errorf("the new icons are %s of %d, expected %s of 18", actual, edition.SpiceIcons.Len(), expected)
		}
		if actual := edition.TerritoryName(board.HabbanyaSietch); actual != "Cave of Birds" {
			t.Errorf("name = %q, expected Cave of Birds", actual)
		}
	})
	runRuleTest(t, "SE-7 leaders and traitors", `phase=movement atreides={} bene-gesserit={} emperor={} fremen={} guild={} harkonnen={}`, func(g *testGame) {
		actual := map[string]int{}
		for leader := range g.AllTraitors().All() {
			actual[leader.String()] = g.LeaderStrength(leader)
		}
		expected := map[string]int{
			"thufir-hawat": 5, "lady-jessica": 5, "gurney-halleck": 4, "duncan-idaho": 3, "dr-wellington-yueh": 1,
			"lady-anirul-corrino": 5, "margot-lady-fenring": 5, "mother-ramallo": 5, "princess-irulan": 5, "wanna-yueh": 5,
			"hasimir-fenring": 6, "captain-aramsham": 5, "bashar-garon": 3, "colonel-kolona": 3, "wensicia-corrino": 2,
			"stilgar": 7, "chani": 6, "otheym": 5, "shadout-mapes": 3, "jamis": 2,
			"starguide-serello": 5, "ertun": 4, "olar": 3, "crozeed": 2, "loyxo": 1,
			"feyd-rautha": 6, "beast-rabban": 4, "piter-de-vries": 3, "captain-iakin-nefud": 2, "umman-kudu": 1,
		}
		if !maps.Equal(actual, expected) || edition.LeaderName(catalog.CaptainIakinNefud) != "Iakin Nefud" {
			t.Errorf("strengths = %v, expected %v, and the name Iakin Nefud", actual, expected)
		}
	})
	runRuleTest(t, "SE-8 the Treachery deck adds two Solaris", `phase=movement atreides={} guild={}`, func(g *testGame) {
		actual, expected := g.AllCards(), catalog.TreacheryDeck(0).With(catalog.Solaris).With(catalog.Solaris)
		if actual != expected || g.Deck.Len() != 35 {
			t.Errorf("the deck has %d cards, %v, expected 35, %v", g.Deck.Len(), actual.List(), expected.List())
		}
	})
	runRuleTest(t, "SE-9 the Spice deck", `phase=movement atreides={} guild={}`, func(g *testGame) {
		actual := map[string]int{}
		for _, card := range g.SpiceDeck.List() {
			info := card.Info()
			if info.Location == 0 {
				actual[card.String()]++
				continue
			}
			actual[info.Location.String()] += info.Amount
			actual[info.SecondLocation.String()] += info.SecondAmount
		}
		expected := map[string]int{
			"shai-hulud": 6, "little-maker": 1,
			"broken-land:12": 6, "cielago-north:3": 8, "funeral-plain:15": 6, "sihaya-ridge:9": 6, "habbanya-erg:16": 8, "the-minor-erg:8": 8,
			"hagga-basin:13": 6, "cielago-depression:1": 8, "old-gap:10": 6, "habbanya-ridge-flat:18": 9, "rock-outcroppings:14": 6, "south-mesa:5": 9,
			"the-great-flat:15": 6, "cielago-south:2": 12, "the-greater-flat:16": 7, "red-chasm:7": 8, "wind-pass-north:17": 6, "cielago-east:4": 8,
		}
		if !maps.Equal(actual, expected) || g.SpiceDeck.Len() != 16 {
			t.Errorf("%d cards give %v, expected 16 that give %v", g.SpiceDeck.Len(), actual, expected)
		}
	})
	runRuleTest(t, "SE-10 the Storm deck", `phase=movement atreides={} guild={}`, func(g *testGame) {
		var actual []string
		for _, card := range g.ListStormDeck() {
			actual = append(actual, card.String())
		}
		if expected := strings.Fields("1 2 3 4 5 6 zero dial next-marker"); !slices.Equal(actual, expected) {
			t.Errorf("the deck is %v, expected %v", actual, expected)
		}
	})
}
