package faction_test

import "testing"

func TestCHOAMAndSupport(t *testing.T) {
	const (
		battlePosition = `rules=[advanced] phase=battle emperor={spice=3 forces={carthag:11=8}} guild={spice=5 forces={carthag:11=8} hand=[karama lasgun shield]}
			choam.spice=4 `
		startBattle = `emperor battle territory=carthag target=guild`
		emperorPlan = `emperor plan leader=bashar dial=3 spice=3`
		guildPlan   = `guild plan leader=guild-rep dial=5 spice=5`
	)
	for name, testCase := range map[string]struct {
		position string
		moves    []string
		expected string
	}{
		"CHOAM-41 half of each side's, rounded down": {``, []string{emperorPlan, guildPlan}, `choam.spice=7`},
		"CHOAM-41 an explosion yields as usual":      {``, []string{emperorPlan, guildPlan + ` weapon=lasgun defense=shield`}, `choam.spice=7`},
		"CHOAM-41 a traitor yields nothing":          {`guild.traitors=[bashar]`, []string{emperorPlan, guildPlan, `guild call-traitor`}, `choam.spice=4`},
		"CHOAM-41 cancelled, it goes to the bank":    {``, []string{emperorPlan, guildPlan, `guild karama use=cancel power=support-income`}, `choam.spice=4`},
		"CHOAM-13 CHOAM-41 what they pay for an ally is left out": {
			`choam.ally=guild`, []string{emperorPlan, guildPlan + ` ally_spice=2`}, `choam.spice=4 guild.spice=2`,
		},
	} {
		runRuleTest(t, name, battlePosition+testCase.position, func(g *testGame) {
			g.FinishPhase(append([]string{startBattle}, testCase.moves...)...)
			g.AssertPosition(testCase.expected)
		})
	}
	runRuleTest(t, "CHOAM-13 the share in a sealed plan is committed", battlePosition+`choam.ally=emperor`, func(g *testGame) {
		g.ApplyNow(`choam pledge amount=3`)
		g.Play(startBattle)
		g.AssertRefusedNow("BATTLE-10", `emperor plan leader=bashar dial=7 spice=7`)
		g.ApplyNow(`emperor plan leader=bashar dial=5 spice=5`)
		g.AssertRefusedNow("ALLY-5", `choam pledge amount=1`)
		g.ApplyNow(`choam pledge amount=2`)
	})
	runRuleTest(t, "CHOAM-14 cancelled, the ally pays alone", battlePosition+`choam.ally=emperor`, func(g *testGame) {
		g.ApplyNow(`choam pledge amount=3`)
		g.Play(startBattle, `guild karama use=cancel power=ally-support`)
		g.AssertRefusedNow("ALLY-5", `choam pledge amount=3`)
		g.AssertRefusedNow("BATTLE-10", `emperor plan leader=bashar dial=4 spice=4`)
	})
}

func TestAuditor(t *testing.T) {
	const (
		battlePosition = `rules=[advanced] phase=battle choam.forces={carthag:11=2} guild={spice=2 forces={carthag:11=2}} emperor={ally=choam hand=[karama]} `
		startBattle    = `choam battle territory=carthag target=guild`
		auditorPlan    = `choam plan leader=auditor dial=0`
		winningPlan    = `guild plan leader=staban-tuek dial=0`
		auditMove      = `choam audit`
	)
	for name, testCase := range map[string]struct{ hand, plan, expectedCards string }{
		"CHOAM-43 CHOAM-45 two cards if it lives":         {`stunner chaumas hajr`, winningPlan, `stunner chaumas`},
		"CHOAM-43 one if it dies":                         {`stunner chaumas hajr`, winningPlan + ` weapon=stunner`, `chaumas`},
		"CHOAM-43 never a card that was played":           {`shield crysknife`, winningPlan + ` defense=shield`, `crysknife`},
		"CHOAM-43 but the twin of one that was discarded": {`shield shield`, `guild plan leader=guild-rep dial=0 defense=shield`, `shield`},
	} {
		runRuleTest(t, name, battlePosition+`guild.hand=[`+testCase.hand+`]`, func(g *testGame) {
			g.FinishPhase(startBattle, auditorPlan, testCase.plan, auditMove)
			g.AssertEvent(`kind=cards-seen only=[choam] cards=[` + testCase.expectedCards + `]`)
			g.AssertEventOnce(`kind=cards-seen`, `kind=audited only=null`)
			g.AssertView("choam", `guild.notes.cards=[`+testCase.expectedCards+` ...]`)
		})
	}
	runRuleTest(t, "CHOAM-43 an empty pool ends it", battlePosition+`guild.hand=[shield]`, func(g *testGame) {
		g.PlayAndStop(startBattle, auditorPlan, winningPlan+` defense=shield`)
		g.AssertRefused("COLLECT-1", auditMove)
	})
	for _, givenCard := range []string{"shield", "crysknife"} {
		runRuleTest(t, "CHOAM-43 SECRET-22 the count does not tell that Distrans gave away the "+givenCard, battlePosition+`richese={} guild.hand=[shield crysknife distrans]`, func(g *testGame) {
			g.PlayAndStop(startBattle, auditorPlan, winningPlan+` defense=shield`)
			g.DeclineUntil("may-audit")
			g.PlayAndStop(auditMove, `guild play card=distrans target=emperor give=`+givenCard)
			g.FinishPhase()
			g.AssertEvent(`kind=audited amount=1`)
		})
	}
	runRuleTest(t, "CHOAM-43 one card if it was called as a traitor", battlePosition+`guild={hand=[shield kulon] traitors=[auditor]}`, func(g *testGame) {
		g.PlayAndStop(startBattle, auditorPlan, winningPlan, `guild call-traitor`)
		g.FinishPhase(auditMove)
		g.AssertEventOnce(`kind=audited amount=1`)
	})
	runRuleTest(t, "CHOAM-44 PIT-26 one card is covered, so 1 spice calls it off", battlePosition+`guild.hand=[shield crysknife]`, func(g *testGame) {
		g.FinishPhase(startBattle, auditorPlan, winningPlan+` defense=shield`, auditMove, `guild pay-auditor`)
		g.AssertPosition(`guild.spice=1 choam.spice=1`)
		g.AssertHidden("choam", "crysknife")
	})
	runRuleTest(t, "CHOAM-44 the opponent is asked whatever its spice, and cannot pay a part", battlePosition+`guild={spice=1 hand=[shield hajr]}`, func(g *testGame) {
		g.Play(startBattle, auditorPlan, winningPlan, auditMove)
		g.AssertPrompt("pay-auditor", "guild")
		g.AssertRefusedNow("CHOAM-44", `guild pay-auditor`)
	})
	runRuleTest(t, "CHOAM-44 cancelled, there is no audit", battlePosition+`guild.hand=[hajr]`, func(g *testGame) {
		g.FinishPhase(startBattle, auditorPlan, winningPlan, auditMove, `emperor karama use=cancel power=audit`)
		g.AssertNoEvent(`kind=audited`)
	})

	const fiveLeaders = `duke-verdun frankos-aru lady-jalma rajiv-londine viscount-tull`
	runRuleTest(t, "CHOAM-42 PIT-27 it cannot be captured",
		`rules=[advanced] phase=battle harkonnen.forces={carthag:11=9} choam={forces={carthag:11=1} dead_leaders=[`+fiveLeaders+`]}`, func(g *testGame) {
			g.FinishPhase(`harkonnen battle territory=carthag target=choam`, `harkonnen plan leader=feyd-rautha dial=0`, auditorPlan, `harkonnen capture`)
			g.AssertPosition(`choam.leaders=[auditor] harkonnen.captives=null`)
		})
	const revivalPosition = `rules=[advanced] phase=revival choam={spice=9 dead_leaders=[auditor]} tleilaxu={spice=9 dead_leaders=[blin]} leader_deaths.auditor=3 `
	runRuleTest(t, "CHOAM-42 PIT-27 it returns at any time, but never as a ghola", revivalPosition, func(g *testGame) {
		g.AssertRefused("REVIVE-4", `tleilaxu revive-leader leader=auditor`)
		g.Play(`choam revive-leader leader=auditor`)
		g.AssertPosition(`choam={spice=7 dead_leaders=[]}`)
	})
	runRuleTest(t, "CHOAM-42 it is the turn's one leader, and does not hold up the others", revivalPosition+`choam.dead_leaders=[`+fiveLeaders+` auditor]`, func(g *testGame) {
		g.Play(`choam revive-leader leader=viscount-tull`)
		g.AssertRefused("REVIVE-4", `choam revive-leader leader=auditor`)
	})
	runRuleTest(t, "CHOAM-42 its card is in the Advanced Traitor deck", revivalPosition, func(g *testGame) { g.AssertPosition(`traitor_deck=[auditor ...]`) })
}
