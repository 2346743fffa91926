package bot_test

import (
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

func TestCompetentLevelsPlayHouseRules(t *testing.T) {
	const tie = `rules=[play-on-after-tie] phase=mentat-pause strongholds_to_win={alone=2 allied=4} atreides={}
		emperor.forces={arrakeen:10=1 carthag:11=1} guild.forces={tueks-sietch:5=1 sietch-tabr:14=1}`
	for _, testCase := range []struct {
		name, position string
		isExpected     func(g *engine.Game, moves string) bool
	}{
		{
			"HOUSE-2 takes the Shield Wall to win",
			`rules=[shield-wall-stronghold] worms_seen=4 phase=movement guild={forces={sietch-tabr:14=7 habbanya-sietch:17=7 tueks-sietch:5=6} seat=2}
				strongholds_to_win={alone=4 allied=4} fremen={forces={tanks=20}} emperor={forces={tanks=20}} guild.forces={tueks-sietch:5=1 pasty-mesa:8=5}`,
			func(g *engine.Game, _ string) bool { return g.Occupies(catalog.Guild, board.ShieldWall) },
		},
		{
			"HOUSE-5 plays on only if it would lose",
			tie,
			func(_ *engine.Game, moves string) bool {
				return strings.Contains(moves, "answer:yes,by:atreides") && strings.Contains(moves, "answer:no,by:emperor")
			},
		},
		{
			"HOUSE-13 crosses the storm to win",
			`rules=[advanced fremen-cross-storm] phase=movement storm=10 guild={forces={tanks=20}} atreides={forces={tanks=20}}
				fremen={forces={sietch-tabr:14=1 habbanya-sietch:17=1 imperial-basin:9=8 tanks=7} elite={tanks=3}}`,
			func(g *engine.Game, _ string) bool { return phase.StandingOf(g, catalog.Fremen).Wins },
		},
		{
			"HOUSE-20 leaves its ally if it moves first",
			`rules=[first-ally-leaves] phase=movement emperor={ally=guild forces={tueks-sietch:5=6}} guild={ally=emperor forces={tueks-sietch:5=2}} atreides={}`,
			func(g *engine.Game, _ string) bool { return g.Tanks(catalog.Emperor).Count() == 0 },
		},
		{
			"HOUSE-25 offers a spare defense to its ally",
			`rules=[card-gifts] phase=movement emperor={ally=guild hand=[shield shield]} guild={ally=emperor} atreides={}`,
			func(g *engine.Game, _ string) bool { return g.Player(catalog.Guild).Hand.Has(catalog.Shield) },
		},
		{
			"HOUSE-36 calls its captured leader",
			`rules=[advanced captives-are-traitors] phase=battle guild={forces={carthag:11=1}} harkonnen={captives={staban-tuek=guild} forces={carthag:11=6}
				leaders=[] dead_leaders=[feyd-rautha beast-rabban piter-de-vries captain-iakin-nefud umman-kudu]}`,
			func(_ *engine.Game, moves string) bool { return strings.Contains(moves, "by:guild,do:call-traitor") },
		},
	} {
		checkCompetentLevels(t, testCase.name, testCase.position, testCase.isExpected)
	}
}

func TestBotsAnswerHouseRuleDecisions(t *testing.T) {
	const (
		mulligan = `rules=[harkonnen-free-mulligan] phase=setup harkonnen={} guild={} emperor={} chance.dealt.harkonnen.traitors=`
		gifts    = `rules=[card-gifts] phase=bidding emperor.hand=[kulon stunner] harkonnen={}`
	)
	for _, testCase := range []struct{ name, position, moves, promptName, expected string }{
		{"HOUSE-7 weak traitors are replaced", mulligan + `[feyd-rautha beast-rabban guild-rep bashar]`, ``, "mulligan", `"do":"mulligan"`},
		{"HOUSE-7 strong traitors are kept", mulligan + `[hasimir-fenring staban-tuek caid bashar]`, ``, "mulligan", `"do":"pass"`},
		{"HOUSE-25 a weapon is accepted", gifts, `emperor give-cards target=harkonnen cards=[stunner]`, "card-offer", `"answer":"yes"`},
		{"HOUSE-25 a Worthless card is refused", gifts, `emperor give-cards target=harkonnen cards=[kulon]`, "card-offer", `"answer":"no"`},
	} {
		dunetest.RunRuleTest(t, testCase.name, testCase.position, func(g *dunetest.Game) {
			if testCase.moves != "" {
				g.Play(testCase.moves)
			}
			g.DeclineUntil(testCase.promptName)
			var table bot.Table
			for f := range g.Seated.All() {
				table.SetBot(f, bot.New(bot.Medium, 1))
			}
			m, err := table.PeekMove(t.Context(), g.Game)
			if actual := dunetest.FormatJSON(m); err != nil || !strings.Contains(actual, testCase.expected) {
				t.Errorf("move = %s, error = %v, expected %s", actual, err, testCase.expected)
			}
		})
	}
}

func TestEstimatesCountFullStrengthOfFremenAlly(t *testing.T) {
	for rules, expected := range map[string]float32{"advanced": 3, "advanced fremen-ally-full-strength": 6} {
		g := dunetest.NewGame(t, `rules=[`+rules+`] phase=movement guild={ally=fremen} fremen={ally=guild} emperor={}`)
		var c decision.Context
		c.SetSeat(g.Game, catalog.Emperor)
		if actual := assess.MaxDial(&c, catalog.Guild, state.Troops{Forces: 6}, 0); actual != expected {
			t.Errorf("HOUSE-35: MaxDial with rules %q = %v, expected %v", rules, actual, expected)
		}
	}
}
