package module_test

import "testing"

func TestHoldingStrongholdCards(t *testing.T) {
	const pause = `rules=[advanced stronghold-cards] phase=mentat-pause `
	runRuleTest(t, "HOLD-1 HOLD-2 each card goes to whoever controls its stronghold", pause+`storm=5 bene-gesserit.advisors={carthag:11=1}
		emperor={stronghold_cards=[arrakeen tueks-sietch] forces={carthag:11=1 tueks-sietch:5=1}} guild.forces={tueks-sietch:5=1}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`emperor.stronghold_cards=[carthag] guild.stronghold_cards=[]`)
	})
	runRuleTest(t, "HOLD-2 HOLD-5 Ecaz take a shared one, and the mobile stronghold has its card", pause+`hms=polar-sink guild={}
		ixians={ally=ecaz forces={carthag:11=1 hidden-mobile-stronghold=1}} ecaz.forces={carthag:11=1}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`ecaz.stronghold_cards=[carthag] ixians.stronghold_cards=[hidden-mobile-stronghold]`)
	})
}

func TestStrongholdCards(t *testing.T) {
	for name, test := range map[string]struct{ card, at, hand, holder, rival, expected string }{
		"HOLD-6 HOLD-3 Arrakeen pays the first 2 of support": {
			"arrakeen", "arrakeen:10", ``, `leader=staban-tuek dial=5 spice=5`, `leader=bashar dial=0`, `guild.spice=0`,
		},
		"HOLD-8 Carthag makes a Shield a Snooper too": {
			"carthag", "carthag:11", `crysknife shield`, `leader=guild-rep dial=0 weapon=crysknife defense=shield`, `leader=bashar dial=0 weapon=chaumas`, `guild.dead_leaders=[]`,
		},
		"HOLD-9 but not beside a poison weapon": {
			"carthag", "carthag:11", `gom-jabbar shield`, `leader=guild-rep dial=0 weapon=gom-jabbar defense=shield`, `leader=bashar dial=0 weapon=chaumas`, `guild.dead_leaders=[guild-rep]`,
		},
		"HOLD-10 Habbanya Sietch wins ties": {
			"habbanya-sietch", "habbanya-sietch:17", ``, `leader=soo-soo-sook dial=0`, `leader=bashar dial=0`, `emperor.forces.tanks=9`,
		},
		"HOLD-11 Sietch Tabr pays the loser's dial, rounded down": {
			"sietch-tabr", "sietch-tabr:14", ``, `leader=staban-tuek dial=2`, `leader=bashar dial=4.5`, `guild.spice=7`,
		},
		"HOLD-12 Tuek's Sietch pays for Worthless cards, win or lose": {
			"tueks-sietch", "tueks-sietch:5", `kulon baliset`, `leader=guild-rep dial=0 weapon=kulon defense=baliset`, `leader=bashar dial=0`, `guild.spice=7`,
		},
		"HOLD-4 a card works in its own stronghold only": {
			"tueks-sietch", "carthag:11", `kulon`, `leader=guild-rep dial=0 weapon=kulon`, `leader=bashar dial=0`, `guild.spice=3`,
		},
	} {
		runRuleTest(t, name, `rules=[advanced stronghold-cards] phase=battle emperor={forces={`+test.at+`=9} hand=[chaumas]}
			guild={spice=3 forces={`+test.at+`=5} stronghold_cards=[`+test.card+`] hand=[`+test.hand+`]}`, func(g *testGame) {
			g.FinishPhase(`emperor battle target=guild territory=`+g.MustParseMove(`guild ship to=`+test.at).To.Territory().String(), `guild plan `+test.holder, `emperor plan `+test.rival)
			g.AssertPosition(test.expected)
		})
	}
	runRuleTest(t, "HOLD-7 the bank's part counts for CHOAM", `rules=[advanced stronghold-cards] phase=battle emperor.forces={arrakeen:10=1} choam={}
		guild={spice=3 forces={arrakeen:10=5} stronghold_cards=[arrakeen]}`, func(g *testGame) {
		g.FinishPhase(`emperor battle territory=arrakeen target=guild`, `guild plan leader=staban-tuek dial=5 spice=5`, `emperor plan leader=bashar dial=0`)
		g.AssertPosition(`choam.spice=2`)
	})
	runRuleTest(t, "PIT-44 Habbanya Sietch outranks Juice of Sapho, and the report says so", `rules=[advanced stronghold-cards] phase=battle richese={}
		guild={forces={habbanya-sietch:17=1} stronghold_cards=[habbanya-sietch]} emperor={forces={habbanya-sietch:17=1} hand=[juice-of-sapho]}`, func(g *testGame) {
		g.FinishPhase(`guild battle territory=habbanya-sietch target=emperor`, `emperor play card=juice-of-sapho option=aggressor`,
			`guild plan leader=soo-soo-sook dial=0`, `emperor plan leader=bashar dial=0`)
		g.AssertEvent(`kind=battle-result by=guild detail.tie_rule=HOLD-10`)
	})
	const mobile = `rules=[advanced stronghold-cards] phase=battle hms=polar-sink guild.forces={hidden-mobile-stronghold=1}
		ixians={forces={hidden-mobile-stronghold=1 arrakeen:10=1} hand=[kulon] stronghold_cards=[hidden-mobile-stronghold tueks-sietch`
	const attack, plan = `guild battle territory=hidden-mobile-stronghold target=ixians`, `ixians plan leader=cammar-pilru dial=0 weapon=kulon`
	runRuleTest(t, "HOLD-13 HOLD-14 the mobile stronghold copies a card that its holder has", mobile+` carthag]}`, func(g *testGame) {
		g.Play(attack)
		g.AssertRefused("HOLD-14", `ixians copy-stronghold territory=arrakeen`)
		g.FinishPhase(`ixians copy-stronghold territory=tueks-sietch`, plan, weakGuildPlan)
		g.AssertPosition(`ixians.spice=2`)
	})
	runRuleTest(t, "HOLD-13 a single candidate is picked at once", mobile+`]}`, func(g *testGame) {
		g.FinishPhase(attack, plan, weakGuildPlan)
		g.AssertPosition(`ixians.spice=2`)
	})
}
