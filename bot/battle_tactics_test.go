package bot_test

import (
	"fmt"
	"testing"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// planScenario is a battle in which the bot plans for faction, after moves have been played.
type planScenario struct {
	name, position string
	faction        catalog.Faction
	moves          []string
	isExpected     func(plan state.Plan) bool
}

const (
	emperorAttacksGuild  = `emperor battle territory=carthag target=guild`
	atreidesAttackGuild  = `atreides battle territory=carthag target=guild`
	emperorPlaysQuestion = `emperor play card=truthtrance target=guild claim=`
)

var planScenarios = []planScenario{
	{
		name: "dials what it can afford for a stronghold that it can win",
		position: `emperor={spice=7 forces={carthag:11=11}} guild={spice=5 forces={carthag:11=8}} atreides={spice=5 forces={arrakeen:10=8}}
			fremen={spice=5 forces={sietch-tabr:14=8}} harkonnen={spice=5 forces={tueks-sietch:5=6}} bene-gesserit={spice=5}`,
		faction: catalog.Emperor, moves: []string{emperorAttacksGuild},
		isExpected: func(plan state.Plan) bool { return plan.Dial >= state.ToHalfPoints(5) },
	},
	{
		name: "does not count on a weak opponent to concede",
		position: `emperor={spice=4 forces={carthag:11=10} dead_leaders=[hasimir-fenring captain-aramsham]}
			guild={spice=0 forces={carthag:11=3} dead_leaders=[staban-tuek]}`,
		faction: catalog.Emperor, moves: []string{emperorAttacksGuild},
		isExpected: func(plan state.Plan) bool { return plan.Dial >= 3 },
	},
	{
		name:     "dials its unsupported forces when a defeat would cost them anyway",
		position: `emperor={spice=0 forces={carthag:11=10}} guild={spice=20 forces={carthag:11=12}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild},
		isExpected: func(plan state.Plan) bool { return plan.Dial >= state.ToHalfPoints(2) },
	},
	{
		name:     "dials no more than beats the maximum of a raid",
		position: `emperor={spice=12 forces={carthag:11=10}} guild={spice=9 forces={carthag:11=2}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild},
		isExpected: func(plan state.Plan) bool { return plan.Dial <= state.ToHalfPoints(2) },
	},
	{
		name:     "holds back a weapon that a foreseen defense stops",
		position: `atreides={spice=6 hand=[crysknife] forces={carthag:11=6}} guild={spice=3 hand=[shield] forces={carthag:11=3}}`,
		faction:  catalog.Atreides, moves: []string{atreidesAttackGuild, `atreides prescience option=defense`, `guild reveal defense=shield`},
		isExpected: func(plan state.Plan) bool { return plan.Weapon == 0 },
	},
	{
		name:     "plays the weapon that a foreseen defense does not stop",
		position: `atreides={spice=6 hand=[crysknife chaumas] forces={carthag:11=6}} guild={spice=6 hand=[shield] forces={carthag:11=6}}`,
		faction:  catalog.Atreides, moves: []string{atreidesAttackGuild, `atreides prescience option=defense`, `guild reveal defense=shield`},
		isExpected: func(plan state.Plan) bool { return plan.Weapon == catalog.Chaumas },
	},
	{
		name:     "defends against the kind of weapon that Truthtrance revealed",
		position: `emperor={spice=6 hand=[truthtrance shield snooper] forces={carthag:11=7}} guild={spice=4 hand=[stunner] forces={carthag:11=5}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=weapon class=projectile-weapon}`, `guild answer answer=yes`},
		isExpected: func(plan state.Plan) bool { return plan.Defense == catalog.Shield },
	},
	{
		name:     "defends against the card that Truthtrance revealed",
		position: `emperor={spice=6 hand=[truthtrance shield snooper] forces={carthag:11=7}} guild={spice=4 hand=[chaumas] forces={carthag:11=5}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=weapon card=chaumas}`, `guild answer answer=yes`},
		isExpected: func(plan state.Plan) bool { return plan.Defense == catalog.Snooper },
	},
	{
		name:     "defends against the other kind of weapon when Truthtrance rules out one",
		position: `emperor={spice=6 hand=[truthtrance shield snooper] forces={carthag:11=7}} guild={spice=4 hand=[chaumas hajr kulon] forces={carthag:11=5}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=weapon class=projectile-weapon}`, `guild answer answer=no`},
		isExpected: func(plan state.Plan) bool { return plan.Defense == catalog.Snooper },
	},
	{
		name:     "dials no more than beats a promised dial",
		position: `emperor={spice=12 hand=[truthtrance] forces={carthag:11=10}} guild={spice=9 forces={carthag:11=9}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=dial compare=at-most dial=3}`, `guild answer answer=yes`},
		isExpected: func(plan state.Plan) bool { return plan.Dial <= state.ToHalfPoints(3) },
	},
	{
		name:     "still fights well under its own promise",
		position: `emperor={spice=3 hand=[truthtrance] forces={carthag:11=4}} guild={spice=9 hand=[chaumas] forces={carthag:11=9}}`,
		faction:  catalog.Guild, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=dial compare=at-least dial=7}`, `guild answer answer=yes`},
		isExpected: func(plan state.Plan) bool {
			return plan.Dial == state.ToHalfPoints(7) && plan.Weapon == catalog.Chaumas
		},
	},
	{
		name:     "keeps a known traitor out of the battle",
		position: `emperor={spice=6 hand=[truthtrance] forces={carthag:11=7}} guild={spice=4 traitors=[hasimir-fenring] forces={carthag:11=5}}`,
		faction:  catalog.Emperor, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=traitor leader=hasimir-fenring}`, `guild answer answer=yes`},
		isExpected: func(plan state.Plan) bool { return plan.Leader == catalog.CaptainAramsham },
	},
	{
		name: "keeps the Kwisatz Haderach for a later battle in a stronghold",
		position: `atreides={spice=12 battle_losses=7 forces={carthag:11=6 old-gap:10=6}}
			guild={spice=9 forces={carthag:11=6 old-gap:10=1} dead_leaders=[staban-tuek master-bewt esmar-tuek]}`,
		faction: catalog.Atreides, moves: []string{`atreides battle territory=old-gap target=guild`},
		isExpected: func(plan state.Plan) bool { return !plan.KwisatzHaderach },
	},
	{
		name:     "uses the Kwisatz Haderach in its only battle",
		position: `atreides={spice=6 battle_losses=7 forces={carthag:11=6}} guild={spice=6 forces={carthag:11=6}}`,
		faction:  catalog.Atreides, moves: []string{atreidesAttackGuild},
		isExpected: func(plan state.Plan) bool { return plan.KwisatzHaderach },
	},
	{
		name: "withdraws from a battle that it cannot win",
		position: `rules=[advanced ecaz-moritani-cards] emperor={spice=0 hand=[harass-and-withdraw truthtrance] forces={carthag:11=5}}
			guild={spice=20 forces={carthag:11=18}}`,
		faction: catalog.Emperor, moves: []string{emperorAttacksGuild, emperorPlaysQuestion + `{about=dial compare=at-least dial=9}`, `guild answer answer=yes`},
		isExpected: func(plan state.Plan) bool { return plan.Cards().Has(catalog.HarassAndWithdraw) && plan.Dial <= 1 },
	},
}

func TestCompetentLevelsAvoidBattleBlunders(t *testing.T) {
	const seedCount = 4
	for _, scenario := range planScenarios {
		g := dunetest.NewGame(t, `rules=[advanced] phase=battle turn=3 `+scenario.position)
		g.PlayAndStop(scenario.moves...)
		g.DeclineUntil("plans")
		for _, level := range competentLevels {
			t.Run(fmt.Sprintf("%s/%s", scenario.name, level), func(t *testing.T) {
				for seed := range uint64(seedCount) {
					testedBot := bot.New(level, seed)
					testedBot.PlayoutLimit = 1
					move, _ := testedBot.ChooseMove(t.Context(), game.FromEngine(g.Game), scenario.faction)
					if move.Verb != verb.Plan || !scenario.isExpected(move.Plan()) {
						t.Errorf("with seed %d, unexpected move %s", seed, marshalJSON(t, move))
					}
				}
			})
		}
	}
}

func TestKaramaCancelsOnlyAnEffectiveVoice(t *testing.T) {
	for kind, expected := range map[string]bool{"poison-weapon": true, "projectile-weapon": false} {
		g := dunetest.NewGame(t, `phase=battle emperor={hand=[karama chaumas] forces={carthag:11=6}} bene-gesserit={forces={carthag:11=6}}`)
		g.PlayAndStop(`emperor battle territory=carthag target=bene-gesserit`, `bene-gesserit voice must_not=`+kind)
		for _, level := range competentLevels {
			move, _ := bot.New(level, 1).ChooseMove(t.Context(), game.FromEngine(g.Game), catalog.Emperor)
			if actual := move.Verb == verb.Karama; actual != expected {
				t.Errorf("%s cancels a Voice against %s: %v, expected %v", level, kind, actual, expected)
			}
		}
	}
}
