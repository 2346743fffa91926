package sim_test

import (
	"slices"
	"testing"

	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/engine"
)

func TestMediumUsesTheEcazAndMoritaniExpansion(t *testing.T) {
	unplayed := []string{
		"place-ambassador", "trigger-ambassador", "take-vidal", "choose-combatant", "place-terror", "trigger-terror", "pay-extortion", "assassinate",
		"recruits", "reinforcements", "harass-and-withdraw", "draw-nexus", "play-nexus", "return-traitor",
	}
	for index := 0; index < 200 && len(unplayed) > 0; index++ {
		result := sim.Match{
			RuleSetName: [...]string{"ecaz-moritani", "everything"}[index%2], Seed: 1, GameNumber: index, ValidatesState: true,
			GetContender: sim.UseBots(func(_ int, seed uint64) *bot.Bot { return bot.New(bot.Medium, seed) }),
			BeforeMove: func(_ *engine.Game, m *engine.Move) {
				played := []string{m.Verb.String(), m.Card.String(), m.Weapon.String(), m.Defense.String()}
				unplayed = slices.DeleteFunc(unplayed, func(name string) bool { return slices.Contains(played, name) })
			},
		}.Play(t.Context())
		if result.Failure != nil {
			t.Fatal(result.Failure)
		}
	}
	if len(unplayed) > 0 {
		t.Errorf("medium never played %q", unplayed)
	}
}
