package bot_test

import (
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
)

func TestMediumUsesTheIxianExpansionAndHomeworlds(t *testing.T) {
	const (
		biddingPosition  = `phase=bidding treachery_deck=[kulon crysknife shield] `
		battlePosition   = `phase=battle emperor.forces.carthag:11=5 guild.forces.carthag:11=2 `
		pickBattleMove   = `emperor battle territory=carthag target=guild; `
		poisonToothMoves = pickBattleMove + `guild plan leader=staban-tuek dial=1; emperor plan weapon=poison-tooth `
	)
	for name, testCase := range map[string]struct{ position, moves, step, expected string }{
		"buries the worst lot":   {biddingPosition + `ixians={} guild={}`, ``, "return-lot", `ixians return-card card=kulon option=bottom`},
		"swaps away a poor card": {biddingPosition + `rules=[advanced] ixians.hand=[baliset lasgun] guild={}`, `ixians return-card card=kulon option=top`, "technology", `ixians swap-card card=baliset`},
		"drives over spice": {
			`phase=storm hms=arsunt:12 spice.hagga-basin:13=6 storm=14 ixians.elite.hidden-mobile-stronghold=3 guild={}`, ``, "move-hms", `"hagga-basin:13"`,
		},
		"bites to win":        {battlePosition + `rules=[ix-cards] emperor.hand=[poison-tooth]`, poisonToothMoves + `leader=bashar dial=2`, "poison-tooth", `emperor activate card=poison-tooth option=use`},
		"does not bite ahead": {battlePosition + `rules=[ix-cards] emperor.hand=[poison-tooth]`, poisonToothMoves + `leader=hasimir-fenring dial=0`, "poison-tooth", `emperor activate card=poison-tooth option=withhold`},
		"takes a winner's stronghold": {
			battlePosition + `tleilaxu.face_dancers=[caid zoal wykk]`, pickBattleMove + `emperor plan leader=caid dial=1; guild plan leader=guild-rep dial=0; tleilaxu reveal-face-dancer`,
			"take-their-place", `"to":"carthag:11"`,
		},
		"grows a ghola": {`rules=[advanced] phase=revival tleilaxu={spice=9 dead_leaders=[blin]} fremen.dead_leaders=[stilgar]`, ``, "revivals", `tleilaxu revive-leader leader=stilgar`},
		"deploys the revived": {
			`rules=[homeworlds] phase=revival tleilaxu.forces.tanks=2 guild={}`, `tleilaxu revive forces=2`, "deployment", `"do":"place"`,
		},
	} {
		dunetest.RunRuleTest(t, name, testCase.position, func(g *dunetest.Game) {
			for move := range strings.SplitSeq(testCase.moves, ";") {
				if move != "" {
					g.PlayAndStop(strings.TrimSpace(move))
				}
			}
			g.DeclineUntil(testCase.step)
			actual, _ := bot.New(bot.Medium, 1).ChooseMove(t.Context(), game.FromEngine(g.Game), g.StormOrder().First(g.Prompt().Asked))
			expected := testCase.expected // a whole move, or a part of its JSON
			if !strings.HasPrefix(expected, `"`) {
				expected = string(marshalJSON(t, g.MustParseMove(expected)))
			}
			if !strings.Contains(string(marshalJSON(t, &actual)), expected) {
				t.Errorf("move = %s, expected %s", marshalJSON(t, &actual), expected)
			}
		})
	}
}
