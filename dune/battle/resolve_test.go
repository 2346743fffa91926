package battle_test

import "testing"

func TestResolution(t *testing.T) {
	const armedPosition = twoFactionBattle + `emperor.hand=[crysknife lasgun snooper cheap-hero] guild.hand=[chaumas shield snooper kulon] `
	for name, test := range map[string]struct{ emperor, guild, expected string }{
		"BATTLE-18 BATTLE-20 BATTLE-22 the aggressor wins a tie, and loses what it dialed": {
			`leader=caid dial=2`, `leader=esmar-tuek dial=2 weapon=kulon`,
			`emperor.forces={arrakeen:10=3 tanks=2} guild={forces.tanks=4 hand=[chaumas shield snooper] dead_leaders=[]} storm_dialers=[emperor guild]`,
		},
		"BATTLE-17 BATTLE-19 CARD-4 both weapons strike, and the winner takes both bounties": {
			`leader=captain-aramsham dial=4 weapon=crysknife`, `leader=staban-tuek dial=3 weapon=chaumas defense=snooper`,
			`emperor={spice=10 dead_leaders=[captain-aramsham] forces.tanks=4} guild.dead_leaders=[staban-tuek]`,
		},
		"CARD-4 CARD-5 each defense stops its own kind": {
			`leader=bashar dial=0 weapon=crysknife defense=snooper`, `leader=esmar-tuek dial=0 weapon=chaumas defense=shield`,
			`emperor={dead_leaders=[] forces.tanks=5} guild={dead_leaders=[] forces.tanks=0}`,
		},
		"CARD-6 nothing stops a Lasgun": {
			`leader=bashar dial=0 weapon=lasgun`, `leader=staban-tuek dial=0 defense=snooper`, `emperor.spice=5 guild.dead_leaders=[staban-tuek]`,
		},
		"CARD-7 a Lasgun and a Shield leave no winner": {
			`leader=bashar dial=0 weapon=lasgun`, `leader=staban-tuek dial=0 defense=shield`,
			`emperor={spice=0 forces.tanks=5 dead_leaders=[bashar]} guild={forces.tanks=4 dead_leaders=[staban-tuek]} treachery_discard=[lasgun shield]`,
		},
		"CARD-10 CARD-11 BATTLE-24 a Cheap Hero carries cards, and is discarded even by the winner": {
			`leader=cheap-hero dial=5 weapon=crysknife`, `leader=guild-rep dial=0 weapon=chaumas`,
			`emperor={spice=1 hand=[crysknife lasgun snooper] dead_leaders=[]} treachery_discard=[cheap-hero chaumas]`,
		},
	} {
		runRuleTest(t, name, armedPosition, func(g *testGame) {
			g.FinishPhase(emperorAttack, `emperor plan `+test.emperor, `guild plan `+test.guild)
			g.AssertPosition(test.expected)
		})
	}
	runRuleTest(t, "CARD-8 an explosion takes bystanders and spice", `phase=battle spice={old-gap:10=6}
		emperor={forces={old-gap:10=1} hand=[lasgun shield cheap-hero]} guild.forces={old-gap:10=9} fremen.forces={old-gap:9=3}`, func(g *testGame) {
		g.FinishPhase(`emperor battle territory=old-gap target=guild`, `emperor plan leader=cheap-hero weapon=lasgun defense=shield dial=0`, `guild plan leader=guild-rep dial=0`)
		g.AssertPosition(`spice=null emperor.forces.tanks=1 guild={forces.tanks=9 dead_leaders=[guild-rep]} fremen.forces.tanks=3`)
	})
	runRuleTest(t, "BATTLE-24 the winner discards any of the cards that it played", armedPosition, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=caid dial=1 weapon=crysknife defense=snooper`, `guild plan leader=guild-rep dial=0`)
		g.AssertRefused("BATTLE-24", `emperor discard cards=[lasgun]`)
		g.FinishPhase(`emperor discard cards=[snooper]`)
		g.AssertPosition(`emperor.hand=[crysknife lasgun cheap-hero]`)
	})
	runRuleTest(t, "BATTLE-21 both sides pay their support", twoFactionBattle+`rules=[advanced] emperor.spice=3 guild.spice=3`, func(g *testGame) {
		g.FinishPhase(emperorAttack, `emperor plan leader=caid dial=2 spice=2`, `guild plan leader=guild-rep dial=1 spice=1`)
		g.AssertPosition(`emperor.spice=1 guild.spice=2`)
	})
	runRuleTest(t, "BATTLE-22 the winner picks the sectors", `phase=battle emperor.forces={old-gap:9=2 old-gap:10=2} guild.forces={old-gap:10=1}`, func(g *testGame) {
		g.Play(`emperor battle territory=old-gap target=guild`, `emperor plan leader=caid dial=3`, `guild plan leader=guild-rep dial=0`)
		g.AssertRefused("BATTLE-23", `emperor take-losses from=old-gap:9 forces=2`)
		g.FinishPhase(`emperor take-losses from=old-gap:9 forces=2 plus=[{from=old-gap:10 forces=1}]`)
		g.AssertPosition(`emperor.forces={old-gap:10=1 tanks=3}`)
	})
	runRuleTest(t, "BATTLE-23 the winner picks any set that fits", `rules=[advanced] phase=battle
		emperor={spice=1 forces={arrakeen:10=4} elite={arrakeen:10=2}} guild.forces={arrakeen:10=1}`, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=caid dial=3.5 spice=1`, `guild plan leader=guild-rep dial=0`)
		g.DeclineUntil("losses")
		for lost, legal := range map[string]bool{
			`elite=1 forces=3`: true, `elite=2 forces=1`: true, `elite=1 forces=4`: true, `elite=2 forces=2`: true, `elite=1 forces=2`: false, `forces=4`: false,
		} {
			if refusal := g.ValidateMove(g.MustParseMove(`emperor take-losses from=arrakeen:10 ` + lost)); (refusal == nil) != legal {
				t.Errorf("%s: %v", lost, refusal)
			}
		}
	})
}

func TestTraitors(t *testing.T) {
	const traitorPosition = twoFactionBattle + `rules=[advanced] emperor={spice=2 hand=[lasgun cheap-hero] traitors=[staban-tuek]} guild={spice=2 hand=[shield] traitors=[caid]} `
	const guildPlan = `guild plan leader=staban-tuek dial=2 spice=2 defense=shield`
	runRuleTest(t, "BATTLE-12 BATTLE-13 holder or not, each side is asked, and nobody hears a call early", traitorPosition, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=bashar dial=0`, guildPlan)
		g.AssertPrompt("traitors", "emperor", "guild")
		g.AssertRefused("BATTLE-12", `guild call-traitor`)
		g.ApplyNow(`emperor call-traitor`)
		g.AssertNoEvent(`kind=traitor`)
		g.AssertView("guild", `battle.sides=[{faction=emperor caller=null} ...]`)
		g.FinishPhase()
		g.AssertPosition(`emperor={traitors=[staban-tuek] revealed_traitors=[staban-tuek]}`)
	})
	runRuleTest(t, "BATTLE-13 nobody is asked about a Cheap Hero", traitorPosition, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=cheap-hero dial=0`, guildPlan)
		g.AssertPrompt("traitors", "emperor")
	})
	runRuleTest(t, "BATTLE-14 BATTLE-15 PIT-9 the caller loses nothing, even to an explosion", traitorPosition+`emperor.forces.carthag:11=1 guild.forces.carthag:11=1`, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=bashar dial=2 spice=2 weapon=lasgun`, guildPlan, `emperor call-traitor`, `emperor battle territory=carthag target=guild`)
		g.AssertPosition(`emperor={spice=7 forces.tanks=0 hand=[lasgun cheap-hero]} guild={spice=0 forces.tanks=4 hand=[] dead_leaders=[staban-tuek]}`)
		g.Play(`emperor plan leader=bashar dial=0`)
	})
	runRuleTest(t, "BATTLE-16 PIT-10 two traitors leave no winner", traitorPosition, func(g *testGame) {
		g.FinishPhase(emperorAttack, `emperor plan leader=caid dial=0 weapon=lasgun`, guildPlan, `emperor call-traitor`, `guild call-traitor`)
		g.AssertPosition(`emperor={spice=2 forces.tanks=5 dead_leaders=[caid] hand=[cheap-hero]} guild={spice=0 forces.tanks=4 dead_leaders=[staban-tuek]}`)
	})
}
