package bot_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

var competentLevels = []bot.Level{bot.Medium, bot.Hard, bot.Brutal}

// playPhase lets bots play every seat to the end of the phase, and returns their moves as JSON.
func playPhase(t *testing.T, g *dunetest.Game, level bot.Level) string {
	t.Helper()
	return playPhaseWithSeed(t, g, level, 1)
}

func playPhaseWithSeed(t *testing.T, g *dunetest.Game, level bot.Level, seed uint64) string {
	t.Helper()
	var table bot.Table
	testedBot := bot.New(level, seed)
	testedBot.PlayoutLimit = 20
	for f := range g.Seated.All() {
		table.SetBot(f, testedBot)
	}
	var moves strings.Builder
	for startPhase := g.Phase; g.Phase == startPhase; {
		m, err := table.PlayMove(t.Context(), g.Game, engine.NoChance{})
		if err != nil {
			t.Fatal(err)
		}
		if m.By != 0 {
			var fields map[string]any
			if err := json.Unmarshal(marshalJSON(t, m), &fields); err != nil {
				t.Fatal(err)
			}
			moves.WriteString(strings.ReplaceAll(string(marshalJSON(t, fields)), `"`, "") + "\n")
		}
	}
	return moves.String()
}

func TestCompetentLevelsPlayBasicTactics(t *testing.T) {
	const (
		guildTraitor = `phase=battle guild={forces={carthag:11=1} traitors=[feyd-rautha beast-rabban piter-de-vries captain-iakin-nefud umman-kudu]}`
		allies       = `emperor={ally=guild forces={tueks-sietch:5=2}} guild={ally=emperor forces={tueks-sietch:5=6}}`
	)
	for _, testCase := range []struct {
		name, position string
		isExpected     func(g *engine.Game, moves string) bool
	}{
		{
			"takes the stronghold that wins",
			`phase=movement guild={} fremen={forces={tanks=20}} emperor={spice=9 forces={arrakeen:10=5 carthag:11=5}}`,
			func(g *engine.Game, _ string) bool {
				return (g.Player(catalog.Emperor).Territories & board.Stronghold.Territories()).Len() >= 3
			},
		},
		{
			"blocks a win",
			`phase=movement storm=12 atreides={forces={arrakeen:10=3 carthag:11=3 tueks-sietch:5=3 tanks=11}} guild={forces={tanks=20}} emperor={spice=12}`,
			func(g *engine.Game, _ string) bool {
				return !phase.StandingOf(g, catalog.Atreides).Wins
			},
		},
		{
			"collects spice",
			`phase=movement storm=5 spice={cielago-south:2=12} atreides={forces={cielago-depression:2=4 tanks=16}} guild={forces={tanks=20}}`,
			func(g *engine.Game, _ string) bool {
				return g.Player(catalog.Atreides).Locations.Has(board.CielagoSouth.LocationInSector(2))
			},
		},
		{
			"PIT-47 sends no lone force before the storm",
			`phase=movement storm=9 spice={old-gap:10=6} atreides={forces={arrakeen:10=2 tanks=18}} guild={forces={tanks=20}}`,
			func(g *engine.Game, _ string) bool { return !g.Player(catalog.Atreides).Territories.Has(board.OldGap) },
		},
		{
			"PIT-47 leaves its ally's territory",
			`phase=movement ` + allies + ` atreides={}`,
			func(g *engine.Game, _ string) bool {
				return g.Tanks(catalog.Emperor).Count()+g.Tanks(catalog.Guild).Count() == 0
			},
		},
		{
			"asks nothing of an empty hand",
			`phase=battle emperor={hand=[truthtrance snooper] forces={carthag:11=6}} guild={forces={carthag:11=6}}`,
			func(g *engine.Game, _ string) bool { return len(g.AnswerHistory) == 0 },
		},
		{
			"calls its traitor",
			guildTraitor + ` harkonnen={forces={carthag:11=9}}`,
			func(g *engine.Game, _ string) bool { return g.Occupies(catalog.Guild, board.Carthag) },
		},
		{
			"defends against the weapon that it foresees",
			`phase=battle atreides={hand=[shield snooper] forces={carthag:11=6}} guild={hand=[chaumas kulon hajr] forces={carthag:11=6}}`,
			func(_ *engine.Game, moves string) bool { return strings.Contains(moves, "by:atreides,defense:snooper") },
		},
		{
			"raises its last leader for a battle",
			`phase=battle guild={hand=[tleilaxu-ghola] forces={carthag:11=6} dead_leaders=[staban-tuek master-bewt esmar-tuek soo-soo-sook guild-rep]}
				emperor={forces={carthag:11=3}}`,
			func(_ *engine.Game, moves string) bool { return strings.Contains(moves, "do:play,leader:staban-tuek") },
		},
		{
			"smuggles a force",
			`rules=[leader-skills] phase=movement leader_skills={caid=smuggler} 
				emperor={spice=9 forces={arrakeen:10=1 carthag:11=1 sietch-tabr:14=1}} guild={forces={tanks=20}}`,
			func(_ *engine.Game, moves string) bool { return strings.Contains(moves, "smuggle:true") },
		},
		{
			"fields its skilled leader",
			`rules=[leader-skills] phase=battle leader_skills={hasimir-fenring=swordmaster-of-ginaz}
				emperor={hand=[stunner] forces={carthag:11=6}} guild={forces={carthag:11=6}}`,
			func(_ *engine.Game, moves string) bool { return strings.Contains(moves, "by:emperor,do:hide-skill") },
		},
		{
			"reveals a Discovery",
			`rules=[discoveries] phase=collection discoveries={spice-stash=pasty-mesa:7} emperor={forces={pasty-mesa:7=1}} guild={}`,
			func(g *engine.Game, _ string) bool { return g.Player(catalog.Emperor).Spice == 7 },
		},
		{
			"turns the storm on an enemy",
			`phase=storm storm=1 storm_dialers=[guild emperor] guild={hand=[weather-control]} emperor={forces={old-gap:10=9}}`,
			func(g *engine.Game, _ string) bool { return g.Tanks(catalog.Emperor).Count() == 9 },
		},
	} {
		checkCompetentLevels(t, testCase.name, testCase.position, testCase.isExpected)
	}
}

func TestTruthtrance(t *testing.T) {
	const position = `phase=battle atreides={ally=bene-gesserit hand=[chaumas stunner baliset] forces={carthag:11=6}}
		emperor={hand=[truthtrance snooper] forces={carthag:11=6}} bene-gesserit={ally=atreides}`
	for _, level := range competentLevels {
		t.Run("PIT-47 a question about a plan waits for the Voice and Prescience/"+string(level), func(t *testing.T) {
			g := dunetest.NewGame(t, position)
			testedBot := bot.New(level, 1)
			g.PlayAndStop(`atreides battle territory=carthag target=emperor`)
			for _, step := range []string{"voice", "prescience", "plans"} {
				g.DeclineUntil(step)
				if m, _ := testedBot.ChooseMove(t.Context(), game.FromEngine(g.Game), catalog.Emperor); (m.Card == catalog.Truthtrance) != (step == "plans") {
					t.Errorf("at %s it plays %s", step, marshalJSON(t, m))
				}
			}
			g.ApplyNow(`emperor play card=truthtrance`)
			moves := playPhase(t, g, level)
			if len(g.AnswerHistory) != 1 || g.AnswerHistory[0].Claim.About != "weapon" || g.AnswerHistory[0].PromiseStatus != engine.PromiseFulfilled {
				t.Errorf("it should ask about the weapon, and the answer should be kept:\n%s", moves)
			}
		})
	}
}

func TestPromisesAreKept(t *testing.T) {
	for _, level := range bot.Levels {
		t.Run(string(level), func(t *testing.T) {
			g := dunetest.NewGame(t, `phase=movement emperor={spice=8} guild={}`)
			g.DeclineUntil("turn")
			g.ApplyNow(`emperor promise target=guild claim={about=ship territory=red-chasm amount=3} answer=yes`)
			moves := playPhase(t, g, level)
			if g.AnswerHistory[0].PromiseStatus != engine.PromiseFulfilled || !strings.Contains(moves, "to:red-chasm") {
				t.Errorf("the promise is %s after:\n%s", g.AnswerHistory[0].PromiseStatus, moves)
			}
		})
	}
}

func TestNoGameWaitsOnABot(t *testing.T) {
	expired, cancel := context.WithCancel(t.Context())
	cancel()
	t.Run("PIT-45 a seat that is waited for has a legal move, even with no time to think", func(t *testing.T) {
		forSampledDecisions(t, 3, 5, func(g *engine.Game, f catalog.Faction, _ *rand.Rand) {
			_, kind, asked := g.CurrentDecision()
			for _, level := range bot.Levels {
				m, ok := bot.New(level, 1).ChooseMove(expired, game.FromEngine(g), f)
				if isAwaited := asked.Has(f) && kind != engine.Window; ok && g.ValidateMove(&m) != nil || !ok && isAwaited {
					t.Errorf("%s at %s: %v, %s", level, g.Prompt().Name, ok, marshalJSON(t, m))
				}
			}
		})
	})
	t.Run("PIT-45 a bot does not wait for an answer owed to someone else", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=battle emperor={forces={carthag:11=6}} guild={forces={carthag:11=6}}`)
		g.PlayAndStop(`emperor battle territory=carthag target=guild`)
		g.DeclineUntil("plans")
		if m, ok := bot.New(bot.Medium, 1).ChooseMove(t.Context(), game.FromEngine(g.Game), catalog.Guild); !ok || m.Verb != verb.Plan {
			t.Errorf("with the Emperor's plan still to come, the Guild play %s", marshalJSON(t, m))
		}
	})
}

// checkCompetentLevels plays position to the end of its phase at each level from medium up, and asserts isExpected.
func checkCompetentLevels(t *testing.T, name, position string, isExpected func(g *engine.Game, moves string) bool) {
	for _, level := range competentLevels {
		t.Run(name+"/"+string(level), func(t *testing.T) {
			g := dunetest.NewGame(t, position)
			if moves := playPhase(t, g, level); !isExpected(g.Game, moves) {
				t.Errorf("unexpected result after these moves:\n%s", moves)
			}
		})
	}
}
