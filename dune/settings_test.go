package dune_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/preset"
	"arrakis/dune/state"
)

func keepFirstTraitors(g *dunetest.Game) {
	for f := range g.Prompt().Asked.All() {
		g.Play(f.String() + ` keep-traitor leader=` + g.Player(f).Traitors.First().String())
	}
}

func TestIllegalConfigurationsAreRefused(t *testing.T) {
	type placement = map[board.Location]int
	arrakeen := board.Arrakeen.Location()
	withOptions := func(options ...catalog.Option) dune.Config { return dune.Config{Rules: enum.SetOf(options...)} }
	withStart := func(start map[catalog.Faction]state.StartingPieces) dune.Config {
		return dune.Config{Settings: state.Settings{StartingPieces: start}}
	}
	withCards := func(copies map[catalog.Card]int) dune.Config {
		return dune.Config{Settings: state.Settings{TreacheryCopies: copies}}
	}
	withSpiceCards := func(card catalog.SpiceCard, copyCount int) dune.Config {
		return dune.Config{Settings: state.Settings{SpiceCardCopies: map[catalog.SpiceCard]int{card: copyCount}}}
	}
	noCards := map[catalog.Card]int{}
	for card := range catalog.TreacheryDeck(0).Without(catalog.Lasgun).All() {
		noCards[card] = 0
	}
	withoutStormLosses := state.Settings{AdvancedWithout: enum.SetOf(catalog.StormLossesPart)}
	for name, test := range map[string]struct {
		config        dune.Config
		expectedError string
	}{
		"HOUSE-1 an option lacks another":   {withOptions(catalog.EarlyDiscoveries), `needs "Discoveries" (HOUSE-10)`},
		"HOUSE-1 two options conflict":      {withOptions(catalog.NoBribes, catalog.ImmediateBribes), "cannot be combined (HOUSE-24)"},
		"HOUSE-1 an option lacks its part":  {dune.Config{Rules: enum.SetOf(catalog.Advanced, catalog.FremenCrossStorm), Settings: withoutStormLosses}, "(HOUSE-13)"},
		"HOUSE-47 parts need Advanced":      {dune.Config{Settings: withoutStormLosses}, "(HOUSE-47)"},
		"HOUSE-39 at most 20 turns":         {dune.Config{Settings: state.Settings{LastTurn: 21}}, "last_turn"},
		"HOUSE-42 at least 2 strongholds":   {dune.Config{Settings: state.Settings{StrongholdsToWin: state.StrongholdCounts{Alone: 1}}}, "strongholds_to_win.alone"},
		"HOUSE-42 at most 7 strongholds":    {dune.Config{Settings: state.Settings{StrongholdsToWin: state.StrongholdCounts{Allied: 8}}}, "strongholds_to_win.allied"},
		"HOUSE-40 at most 99 spice":         {withStart(map[catalog.Faction]state.StartingPieces{catalog.Guild: {Spice: new(100)}}), "start.guild: spice"},
		"HOUSE-40 at most the forces owned": {withStart(map[catalog.Faction]state.StartingPieces{catalog.Emperor: {Elite: placement{arrakeen: 1}}}), "elite places 1, and the faction has 0"},
		"HOUSE-40 only the printed board": {
			withStart(map[catalog.Faction]state.StartingPieces{catalog.Guild: {Forces: placement{board.HiddenMobileStronghold.Location(): 1}}}), "not on the printed board",
		},
		"HOUSE-40 two occupants beside a printed start": {
			withStart(map[catalog.Faction]state.StartingPieces{catalog.Guild: {Forces: placement{arrakeen: 1}}, catalog.Emperor: {Forces: placement{arrakeen: 1}}}),
			"three factions cannot occupy arrakeen",
		},
		"HOUSE-41 at most five Karamas":       {withCards(map[catalog.Card]int{catalog.Karama: 6}), "treachery_cards.karama"},
		"HOUSE-41 at most the printed copies": {withCards(map[catalog.Card]int{catalog.Shield: 6}), "treachery_cards.shield"},
		"HOUSE-41 no card of the cache":       {withCards(map[catalog.Card]int{catalog.Distrans: 1}), "in no deck"},
		"HOUSE-41 two cards for each seat":    {withCards(noCards), "leaves 1 cards, and 6 seats need at least 12"},
		"HOUSE-41 at most eight worms":        {withSpiceCards(catalog.ShaiHulud, 9), "spice_cards.shai-hulud"},
		"HOUSE-41 no territory card":          {withSpiceCards(catalog.OldGapBlow, 0), "not those of old-gap"},
	} {
		test.config.Factions = preset.BaseFactions.List()
		if err := test.config.Check(); err == nil || !strings.Contains(err.Error(), test.expectedError) {
			t.Errorf("%s: error = %v, expected one with %q", name, err, test.expectedError)
		}
	}
}

func TestLastTurnAndStrongholds(t *testing.T) {
	const threeSeats = ` phase=mentat-pause atreides.forces={arrakeen:10=1 carthag:11=1} harkonnen={} emperor={}`
	dunetest.RunRuleTest(t, "HOUSE-38 HOUSE-39 the game ends with the last turn", `last_turn=4 turn=4`+threeSeats, func(g *dunetest.Game) {
		g.FinishPhase()
		g.AssertPosition(`last_turn=4 winners=[atreides]`)
	})
	dunetest.RunRuleTest(t, "HOUSE-39 turn 10 is like any other", `last_turn=12 turn=10`+threeSeats, func(g *dunetest.Game) {
		g.FinishPhase()
		g.AssertPosition(`last_turn=12 turn=11 winners=null`)
		g.AssertView("spectator", `settings.last_turn=12`)
	})
	dunetest.RunRuleTest(t, "HOUSE-39 the prediction", `last_turn=12 phase=setup bene-gesserit={} guild={}`, func(g *dunetest.Game) {
		g.AssertRefused("BG-1", `bene-gesserit predict target=guild turn=13`)
		g.Play(`bene-gesserit predict target=guild turn=12`)
	})
	dunetest.RunRuleTest(t, "HOUSE-42 two strongholds win alone", `strongholds_to_win.alone=2`+threeSeats, func(g *dunetest.Game) {
		g.FinishPhase()
		g.AssertPosition(`winners=[atreides]`)
	})
	dunetest.RunRuleTest(t, "HOUSE-38 HOUSE-42 a number left out is as printed", `strongholds_to_win.alone=2`+threeSeats+` atreides.ally=emperor`, func(g *dunetest.Game) {
		g.AssertView("spectator", `standings=[{side=[atreides emperor] needed=4} {side=[harkonnen] needed=2}]`)
	})
}

func TestStartingPieces(t *testing.T) {
	dunetest.RunRuleTest(t, "HOUSE-40 a placement replaces the printed one and its choice", `rules=[advanced] phase=setup
		start={atreides={spice=0} guild.forces={} fremen.elite={old-gap:10=2} moritani.forces={carthag:11=1} bene-gesserit.forces={arrakeen:10=2 tueks-sietch:5=3} ixians.spice=9}
		atreides={} guild={} fremen={} moritani={} bene-gesserit={}`, func(g *dunetest.Game) {
		g.Play(`bene-gesserit predict target=guild turn=3`)
		keepFirstTraitors(g)
		g.AssertPosition(`phase=storm atreides={spice=0 forces={arrakeen:10=10}} guild={spice=5 forces={reserves=20}} moritani.forces={carthag:11=1 reserves=19}
			fremen={forces={reserves=17} elite={old-gap:10=2 reserves=1}} bene-gesserit={advisors={arrakeen:10=2} forces={tueks-sietch:5=3 reserves=15}}`)
	})
	dunetest.RunRuleTest(t, "HOUSE-40 Fremen cannot be a third occupant", `phase=setup start={guild.forces={sietch-tabr:14=1} emperor.forces={sietch-tabr:14=1}}
		guild={} emperor={} fremen={}`, func(g *dunetest.Game) {
		keepFirstTraitors(g)
		g.AssertRefused("HOUSE-40", `fremen place forces=10 to=sietch-tabr:14`)
	})
}

func TestDeckLists(t *testing.T) {
	dunetest.RunRuleTest(t, "HOUSE-41 five Karamas beside the Richese one", `phase=charity treachery_cards={karama=5 lasgun=0} spice_cards={shai-hulud=8} richese={} guild={}`, func(g *dunetest.Game) {
		deck := catalog.CardsOf(g.Deck.List()...)
		if deck.Count(catalog.Karama) != 5 || deck.Has(catalog.Lasgun) || !g.Player(catalog.Richese).Cache.Has(catalog.Karama) || g.SpiceDeck.Len() != 23 {
			t.Errorf("deck = %v, cache = %v, Spice deck = %v", deck.List(), g.Player(catalog.Richese).Cache.List(), g.SpiceDeck.List())
		}
	})
	dunetest.RunRuleTest(t, "HOUSE-41 a card works without its option", `phase=charity treachery_cards.amal=1 guild={spice=6 hand=[amal]} emperor.spice=4`, func(g *dunetest.Game) {
		g.FinishPhase(`guild play card=amal`)
		g.AssertPosition(`guild.spice=3 emperor.spice=2`)
	})
	dunetest.RunRuleTest(t, "HOUSE-41 the Great Maker without Discoveries", `phase=spice-blow spice_cards.great-maker=1 spice_deck=[great-maker old-gap] spice_discard=[red-chasm]
		guild={} emperor={} atreides={}`, func(g *dunetest.Game) {
		g.DeclineUntil("maker-vote")
		g.AssertPrompt("maker-vote", "guild")
	})
}

const twelveSeats = ` atreides={} bene-gesserit={} emperor={} fremen={} guild={} harkonnen={} ixians={} tleilaxu={} choam={} richese={} ecaz={} moritani={}`

func TestTwelveSeats(t *testing.T) {
	t.Run("HOUSE-45 the sectors", func(t *testing.T) {
		for _, expected := range [][]int{{2, 5, 8, 11, 14, 17}, {2, 4, 7, 9, 12, 14, 17}, {2, 3, 5, 7, 9, 11, 12, 14, 16, 18}, {2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18}} {
			if actual := dune.Seats(len(expected)); !slices.Equal(actual, expected) {
				t.Errorf("sectors = %v, expected %v", actual, expected)
			}
		}
	})
	dunetest.RunRuleTest(t, "HOUSE-46 skills are dealt in rounds and shown after the last", `rules=[leader-skills] phase=setup`+twelveSeats, func(g *dunetest.Game) {
		g.Play(`bene-gesserit predict target=guild turn=3`, `ixians keep-card card=crysknife`)
		for _, expectedCount := range []int{7, 3, 2} {
			g.AssertPosition(`leader_skills=null`)
			asked := g.Prompt().Asked
			if asked.Len() != expectedCount {
				t.Fatalf("a round asks %v, expected %d seats", asked.List(), expectedCount)
			}
			for f := range asked.All() {
				move, _ := g.Random(f, func(int) int { return 0 }, func(*engine.Action) bool { return true })
				g.ApplyMove(&move)
			}
		}
		if g.SkillDeck.Len() != 2 {
			t.Errorf("skill deck = %v, expected 2 cards", g.SkillDeck.List())
		}
	})
	dunetest.RunRuleTest(t, "HOUSE-46 as many lots as there are cards", `phase=bidding
		treachery_cards={shield=0 snooper=0 karama=0 truthtrance=0 cheap-hero=0 crysknife=0 maula-pistol=0 slip-tip=0 stunner=0 chaumas=0 chaumurky=0 ellaca-drug=0 gom-jabbar=0 lasgun=0 hajr=0 cheap-heroine=0}
		guild.hand=[baliset kulon la-la-la] emperor.hand=[jubba-cloak trip-to-gamont family-atomics] fremen={} harkonnen={}`, func(g *dunetest.Game) {
		g.DeclineUntil("bids")
		g.AssertEvent(`kind=lots-dealt amount=2`)
	})
}

func TestPartsOfTheAdvancedGame(t *testing.T) {
	dunetest.RunRuleTest(t, "HOUSE-47 without spice support, elites count 2 for nothing", `rules=[advanced] advanced_without=[spice-support] phase=battle
		emperor={spice=3 forces={arrakeen:10=2} elite={arrakeen:10=1}} guild.forces={arrakeen:10=1}`, func(g *dunetest.Game) {
		g.FinishPhase(`emperor battle territory=arrakeen target=guild`, `emperor plan dial=4 leader=bashar`, `guild plan dial=0 leader=guild-rep`)
		g.AssertPosition(`emperor={spice=3 forces.tanks=2 elite.tanks=1}`)
	})
	t.Run("HOUSE-47 without any part, a game is the Basic game", func(t *testing.T) {
		for seed := range uint64(4) {
			config := dune.Config{Rules: catalog.PrintedOptions.Without(catalog.Advanced).Without(catalog.StrongholdCards), Factions: enum.SetBelow(catalog.NumFactions).List()[seed*2:][:6]}
			expected := playEvents(t, config, seed)
			config.Rules = config.Rules.With(catalog.Advanced)
			config.Settings.AdvancedWithout = enum.SetBelow(catalog.NumAdvancedParts)
			if actual := playEvents(t, config, seed); !slices.Equal(actual, expected) {
				t.Errorf("seed %d: the games differ, with %d and %d events", seed, len(actual), len(expected))
			}
		}
	})
}

// playEvents plays a game of random moves, and returns its events as JSON.
func playEvents(t *testing.T, config dune.Config, seed uint64) (events []string) {
	player := newRandomPlayer(seed)
	chance := engine.Dice(player.chanceSource)
	g, _, err := dune.New(config, chance)
	for err == nil && !g.Over() {
		move, _ := player.chooseMove(g.Engine())
		var emitted []engine.Event
		emitted, err = g.Apply(&move, chance)
		events = append(events, dunetest.FormatJSON(emitted))
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return events
}

func TestPresetsAndRandomMixesAreLegal(t *testing.T) {
	for _, p := range slices.Concat(preset.ListGeneral(), preset.ListThemed()) {
		if err := (dune.Config{Rules: p.Rules, Settings: p.Settings, Factions: p.Factions.List()}).Check(); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
	var drawn catalog.Options
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		options, settings := preset.DrawHouseRules(rng, preset.BaseFactions)
		drawn |= options
		if err := (dune.Config{Rules: options, Settings: settings, Factions: preset.BaseFactions.List()}).Check(); err != nil {
			t.Error(err)
		}
	}
	if missing := catalog.HouseRules &^ drawn; missing != 0 {
		t.Errorf("no mix has %v", missing.List())
	}
}
