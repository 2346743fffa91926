package secondedition_test

import "testing"

// battlePosition and startBattle stage a battle that the Guild, as the aggressor, fights against the Emperor.
const (
	battlePosition = `phase=battle guild={spice=9 forces.arrakeen:10=8} emperor={spice=9 forces.arrakeen:10=8} `
	startBattle    = `guild battle territory=arrakeen target=emperor; `
	allGuildDead   = `guild.dead_leaders=[starguide-serello ertun olar crozeed loyxo] `
)

func TestBattleAreas(t *testing.T) {
	const guildWins = `guild plan leader=starguide-serello; emperor plan leader=wensicia-corrino; `
	runScripts(t, `phase=battle storm=6 guild.seat=8 emperor.seat=14`, scripts{
		"SE-37 enemies in storm fight, also on sand": {
			`guild.forces.the-minor-erg:6=1 emperor.forces={the-minor-erg:6=2 the-minor-erg:7=3}`, `guild battle territory=the-minor-erg target=emperor;` + guildWins,
			`emperor.forces={tanks=2 the-minor-erg:7=3}`,
		},
		"SE-37 different parts do not": {`guild.forces.pasty-mesa:6=1 emperor.forces={pasty-mesa:5=1 pasty-mesa:7=1}`, ``, `phase=collection`},
		"SE-38 two parts are two battles, in one territory": {
			`guild.forces={pasty-mesa:5=1 pasty-mesa:7=4} emperor.forces={pasty-mesa:5=1 pasty-mesa:8=1}`,
			`guild battle territory=pasty-mesa target=emperor from=pasty-mesa:5; !BATTLE-7 guild plan leader=olar dial=2;` + guildWins +
				`guild battle territory=pasty-mesa target=emperor;` + guildWins, `emperor.forces.tanks=2`,
		},
		"SE-38 an explosion reaches every part": {
			`guild={hand=[lasgun shield] forces={pasty-mesa:5=1 pasty-mesa:7=4}} emperor.forces.pasty-mesa:5=1`,
			`guild battle territory=pasty-mesa target=emperor; guild plan leader=olar weapon=lasgun defense=shield; emperor plan leader=bashar-garon`, `guild.forces.tanks=5`,
		},
	})
	runScripts(t, `phase=battle atreides={battle_losses=7 forces.arrakeen:10=3} guild.forces.arrakeen:10=1 emperor={hand=[lasgun shield] forces.arrakeen:10=1}`, scripts{
		"SE-45 an explosion kills the leaders of earlier battles there": {
			``, `atreides battle territory=arrakeen target=guild; atreides plan leader=lady-jessica kwisatz_haderach; guild plan leader=olar;
				atreides battle territory=arrakeen target=emperor; atreides plan leader=duncan-idaho; emperor plan leader=bashar-garon weapon=lasgun defense=shield`,
			`atreides.dead_leaders=[lady-jessica duncan-idaho kwisatz-haderach] guild.dead_leaders=[olar]`,
		},
	})
}

func TestPlans(t *testing.T) {
	const weakPlan = `emperor plan leader=wensicia-corrino; `
	runRuleTest(t, "SE-39 nobody announces having no leader", battlePosition+allGuildDead, func(g *testGame) {
		g.RunScript(startBattle)
		g.AssertPrompt("plans", "guild", "emperor")
		g.AssertNoEvent(`kind=leaderless`)
	})
	runScripts(t, battlePosition, scripts{
		"SE-39 an available leader must fight": {`guild.hand=[cheap-hero]`, startBattle + `!BATTLE-8 guild plan dial=3; guild plan leader=cheap-hero dial=3;` + weakPlan, `guild.forces.tanks=3`},
		"SE-39 a Cheap Hero may be held back, with every card": {
			allGuildDead + `guild.hand=[cheap-hero stunner]`, startBattle + `!BATTLE-8 guild plan weapon=stunner; guild plan dial=3;` + weakPlan, `guild.hand=[cheap-hero stunner]`,
		},
		"SE-40 the dial is whole, and needs no support": {
			``, startBattle + `!BATTLE-10 guild plan leader=olar dial=0.5; !BATTLE-7 guild plan leader=olar dial=9; guild plan leader=olar dial=7;` + weakPlan,
			`guild={spice=9 forces.arrakeen:10=1}`,
		},
		"SE-40 an elite counts 2": {
			`emperor.elite.arrakeen:10=2`, startBattle + `guild plan leader=starguide-serello dial=8; emperor plan leader=wensicia-corrino dial=12`, `guild.forces.tanks=8 emperor.elite.tanks=2`,
		},
		"SE-43 the winner chooses forces that equal the dial": {
			`emperor={forces.arrakeen:10=3 elite.arrakeen:10=3}`, startBattle + `guild plan leader=loyxo; emperor plan leader=bashar-garon dial=3 spice_strength=1;
				!BATTLE-23 emperor take-losses from=arrakeen:10 elite=2; emperor take-losses from=arrakeen:10 forces=1 elite=1`, `emperor={forces.tanks=1 elite.tanks=1}`,
		},
		"SE-43 only elites round an odd dial up": {
			`emperor={forces.arrakeen:10=0 elite.arrakeen:10=3}`, startBattle + `guild plan leader=loyxo; emperor plan leader=bashar-garon dial=3`, `emperor.elite={tanks=2 arrakeen:10=1}`,
		},
		"SE-8 SE-44 the winner discards Worthless cards and a Cheap Hero": {
			`guild.hand=[cheap-hero kulon shield]`, startBattle + `guild plan leader=cheap-hero dial=3 weapon=kulon defense=shield;` + weakPlan, `guild.hand=[shield]`,
		},
		"SE-44 a traitor's caller keeps them": {
			`guild={hand=[cheap-hero kulon] traitors=[wensicia-corrino]}`, startBattle + `guild plan leader=cheap-hero weapon=kulon;` + weakPlan + `guild call-traitor`, `guild.hand=[cheap-hero kulon]`,
		},
		"SE-89 classic dialing has support and no spice strength": {
			classicRules + `guild.hand=[solaris] guild.ally=fremen fremen={}`, startBattle + `!BATTLE-6 guild plan leader=olar dial=2 spice_strength=1; guild plan leader=olar dial=2.5 spice=2;` +
				weakPlan + `!COLLECT-1 guild karama use=pay card=solaris`, `guild={spice=7 forces.tanks=3}`,
		},
	})
	runScripts(t, `phase=battle emperor={forces.arrakeen:10=1 elite.arrakeen:10=2} fremen={forces.arrakeen:10=4 elite.arrakeen:10=2}`, scripts{
		"SE-40 Sardaukar count 1 against the Fremen": {
			``, `emperor battle territory=arrakeen target=fremen; !BATTLE-7 emperor plan leader=bashar-garon dial=4; emperor plan leader=bashar-garon dial=3; fremen plan leader=jamis dial=8`,
			`emperor.elite.tanks=2`,
		},
		"SE-89 Battle Edge is free support": {
			classicRules, `emperor battle territory=arrakeen target=fremen; emperor plan leader=bashar-garon; fremen plan leader=jamis dial=8`, `fremen={spice=0 elite.tanks=2} emperor.elite.tanks=2`,
		},
	})
}

func TestSpiceStrength(t *testing.T) {
	runScripts(t, battlePosition, scripts{
		"SE-41 +1 needs a dial of 2, and costs 2": {
			``, startBattle + `!SE-41 guild plan leader=olar dial=1 spice_strength=1; guild plan leader=olar dial=2 spice_strength=1; emperor plan leader=hasimir-fenring`,
			`guild={spice=7 forces.arrakeen:10=6}`,
		},
		"SE-41 +2 needs 4, costs 4, and counts without a leader": {
			allGuildDead, startBattle + `!SE-41 guild plan dial=3 spice_strength=2; guild plan dial=4 spice_strength=2; emperor plan leader=hasimir-fenring`,
			`guild={spice=5 forces.arrakeen:10=4}`,
		},
		"SE-41 SE-42 +3 needs 8, costs 8, and is paid in defeat": {
			``, startBattle + `!SE-41 guild plan leader=loyxo dial=7 spice_strength=3; guild plan leader=loyxo dial=8 spice_strength=3; emperor plan leader=hasimir-fenring dial=7`,
			`guild.spice=1 emperor.forces.arrakeen:10=1`,
		},
		"SE-42 the ally cannot help": {
			`guild={spice=1 ally=fremen} fremen.spice=9`, startBattle + `!ALLY-5 fremen pledge amount=4; !SE-42 guild plan leader=olar dial=2 spice_strength=1`, `guild.spice=1`,
		},
		"SE-42 a sealed price cannot be spent": {
			``, startBattle + `guild plan leader=olar dial=8 spice_strength=3; !ALLY-11 guild bribe target=emperor amount=2`, `guild.spice=9`,
		},
		"SE-42 the only caller of a traitor pays nothing": {
			`guild.traitors=[bashar-garon]`, startBattle + `guild plan leader=olar dial=2 spice_strength=1; emperor plan leader=bashar-garon dial=2 spice_strength=1; guild call-traitor`,
			`guild.spice=12 emperor.spice=7`,
		},
		"SE-42 two callers both pay": {
			`guild.traitors=[bashar-garon] emperor.traitors=[olar]`,
			startBattle + `guild plan leader=olar dial=2 spice_strength=1; emperor plan leader=bashar-garon dial=2 spice_strength=1; guild call-traitor; emperor call-traitor`,
			`guild.spice=7 emperor.spice=7`,
		},
		"SE-83 Solaris pays after the reveal": {
			`guild.hand=[solaris]`, startBattle + `guild plan leader=olar dial=4 spice_strength=2; emperor plan leader=bashar-garon; guild karama use=pay card=solaris`, `guild={spice=9 hand=[]}`,
		},
		"SE-84 an unaffordable level plays the card, a Solaris first": {
			`guild={spice=0 hand=[solaris]}`, startBattle + `guild plan leader=olar dial=4 spice_strength=2; emperor plan leader=bashar-garon`, `guild={hand=[] forces.arrakeen:10=4}`,
		},
	})
	runScripts(t, `phase=battle atreides={hand=[stunner] forces.arrakeen:10=6} emperor={spice=4 forces.arrakeen:10=6}`, scripts{
		"SE-42 the example": {
			``, `atreides battle territory=arrakeen target=emperor; atreides plan leader=lady-jessica dial=4 weapon=stunner; emperor plan leader=hasimir-fenring dial=6 spice_strength=2`,
			`atreides={spice=6 forces.arrakeen:10=2} emperor.spice=0`,
		},
	})
	runScripts(t, `phase=battle guild={spice=9 forces.arrakeen:10=8 ally=emperor} harkonnen.forces={arrakeen:10=1 carthag:11=1} emperor={spice=9 forces.carthag:11=8}`, scripts{
		"SE-62 the Emperor's ally pays half, and the Emperor in full": {
			``, `guild battle territory=arrakeen target=harkonnen; guild plan leader=olar dial=8 spice_strength=3; harkonnen plan leader=umman-kudu;
				harkonnen battle territory=carthag target=emperor; harkonnen plan leader=beast-rabban; emperor plan leader=bashar-garon dial=4 spice_strength=2`, `guild.spice=5 emperor.spice=5`,
		},
		"SE-89 but not for classic support": {
			classicRules, `guild battle territory=arrakeen target=harkonnen; guild plan leader=olar dial=8 spice=8; harkonnen plan leader=umman-kudu`, `guild.spice=1`,
		},
	})
	const sisterhoodBattle = `bene-gesserit battle territory=arrakeen target=emperor; `
	runScripts(t, `phase=battle bene-gesserit.forces.arrakeen:10=4 emperor={forces.arrakeen:10=1 elite.arrakeen:10=1}`, scripts{
		"SE-84 a Worthless card is kept while a Solaris can pay": {
			`bene-gesserit.hand=[kulon solaris]`, sisterhoodBattle + `bene-gesserit plan leader=wanna-yueh dial=2 spice_strength=1; emperor plan leader=bashar-garon`, `bene-gesserit.hand=[kulon]`,
		},
		"SE-83 SE-84 a card in the plan covers nothing": {
			`bene-gesserit.hand=[kulon]`, sisterhoodBattle + `!SE-42 bene-gesserit plan leader=wanna-yueh dial=2 spice_strength=1 weapon=kulon`, `bene-gesserit.hand=[kulon]`,
		},
	})
	runRuleTest(t, "SE-84 the last covering card is reserved", `phase=battle bene-gesserit={hand=[kulon] forces.arrakeen:10=4} emperor.forces.arrakeen:10=1`, func(g *testGame) {
		g.RunScript(sisterhoodBattle + `bene-gesserit plan leader=wanna-yueh dial=2 spice_strength=1`)
		if actual := g.SpendableCards(g.Players[0].Faction); !actual.IsEmpty() {
			t.Errorf("spendable cards = %v, expected none", actual.List())
		}
	})
	runRuleTest(t, "SE-83 SE-87 SE-88 the level is secret, and each debtor gets a window in turn", battlePosition+`guild.hand=[kulon] emperor.hand=[hajr]`, func(g *testGame) {
		g.RunScript(startBattle + `guild plan leader=olar dial=4 spice_strength=2`)
		g.AssertView("guild", `battle.sides=[{faction=guild plan.spice_strength=2} ...]`)
		g.AssertView("emperor", `battle.sides=[{faction=guild plan=null} ...]`)
		g.PlayAndStop(`emperor plan leader=bashar-garon dial=2 spice_strength=1`)
		g.DeclineUntil("pay-spice-strength")
		g.AssertPrompt("pay-spice-strength", "guild")
		g.ApplyNow(`close`)
		g.AssertPrompt("pay-spice-strength", "emperor")
	})

	const fremenBattle = `guild battle territory=arrakeen target=fremen; `
	runScripts(t, `phase=battle guild={hand=[karama] forces.arrakeen:10=8} fremen={spice=4 forces.arrakeen:10=8}`, scripts{
		"SE-70 Battle Edge gives the highest level free": {
			``, fremenBattle + `guild plan leader=olar dial=4; !SE-70 fremen plan leader=jamis dial=4 spice_strength=1; fremen plan leader=jamis dial=4`, `fremen={spice=4 forces.arrakeen:10=4}`,
		},
		"SE-70 SE-80 cancelled, it gives nothing": {
			``, fremenBattle + `guild karama use=cancel power=free-support; guild plan leader=olar dial=3; fremen plan leader=jamis dial=4`, `fremen.forces.tanks=8`,
		},
		"SE-70 and they may buy a level": {
			``, fremenBattle + `guild karama use=cancel power=free-support; guild plan leader=olar dial=3; fremen plan leader=jamis dial=4 spice_strength=1`, `fremen={spice=2 forces.tanks=4}`,
		},
	})
}
