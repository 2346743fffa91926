package battle_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestKaramaAfterDial(t *testing.T) {
	const (
		position = `phase=battle hms=polar-sink ixians={forces={arrakeen:10=4} elite={arrakeen:10=2}} atreides={hand=[karama] forces={arrakeen:10=1}}`
		attack   = `ixians battle territory=arrakeen target=atreides`
		cancel   = `atreides karama use=cancel power=cyborg-strength`
		defend   = `atreides plan leader=dr-wellington-yueh dial=0`
	)
	runRuleTest(t, "BATTLE-5 IX-29 a sealed dial drops to the weakened total, in secret", position, func(g *testGame) {
		g.PlayAndStop(attack, `ixians plan leader=cammar-pilru dial=5.5`)
		g.AssertRefused("BATTLE-5", `ixians karama use=cancel power=cyborg-strength`)
		g.Play(cancel)
		g.AssertView("ixians", `battle.sides=[{faction=ixians plan.dial=4} ...]`)
		g.AssertHidden("atreides", "dial-reduced")
		g.FinishPhase(defend)
		g.AssertPosition(`ixians={forces.tanks=4 elite.tanks=2}`)
	})
	runRuleTest(t, "BATTLE-5 the window after both plans leaves a low dial, and changes its losses", position, func(g *testGame) {
		g.PlayAndStop(attack, `ixians plan leader=cammar-pilru dial=2`, defend)
		g.AssertPrompt("cyborg-strength", "atreides")
		g.ApplyNow(cancel)
		g.DeclineUntil("losses")
		g.AssertRefused("BATTLE-23", `ixians take-losses from=arrakeen:10 elite=1`)
		g.FinishPhase(`ixians take-losses from=arrakeen:10 elite=1 forces=2`)
		g.AssertNoEvent(`kind=dial-reduced`)
	})
	runRuleTest(t, "ATR-4 BATTLE-5 a dial given to Prescience drops to the weakened total and no further", position, func(g *testGame) {
		g.Play(attack, `atreides prescience option=dial`, `ixians reveal dial=5.5`, cancel)
		g.AssertView("atreides", `battle.sides=[{faction=ixians foretold.dial=4} ...]`)
		g.AssertRefused("ATR-4", `ixians plan leader=cammar-pilru dial=0`)
		g.FinishPhase(`ixians plan leader=cammar-pilru dial=4`, defend)
	})
	dunetest.RunScripts(t, `phase=battle rules=[advanced] emperor={spice=9 forces={arrakeen:10=2} elite={arrakeen:10=2}} guild={hand=[karama] forces={arrakeen:10=1}}`,
		map[string]dunetest.Script{
			"EMP-6 BATTLE-5 the weakened total counts only the support in the plan": {
				``, `emperor battle territory=arrakeen target=guild; emperor plan leader=bashar dial=5 spice=2; guild plan leader=guild-rep dial=0;
					guild karama use=cancel power=sardaukar`,
				`emperor={spice=7 forces.tanks=2 elite.tanks=2}`,
			},
		})
}

func TestTruthtranceReopensPlan(t *testing.T) {
	const (
		position = `phase=battle rules=[advanced] emperor={forces={arrakeen:10=4} elite={arrakeen:10=1}} guild={hand=[truthtrance karama] forces={arrakeen:10=1}}`
		attack   = `emperor battle territory=arrakeen target=guild`
		plan     = `emperor plan leader=caid dial=0`
		defend   = `guild plan leader=guild-rep dial=0`
		question = `guild play card=truthtrance target=emperor claim={about=leader leader=caid}`
	)
	for name, moves := range map[string][]string{"one plan is sealed": {attack, plan}, "both plans are sealed": {attack, plan, defend}} {
		runRuleTest(t, "TRUTH-18 BATTLE-6 the true answer binds and the rest may change when "+name, position, func(g *testGame) {
			g.PlayAndStop(append(moves, question)...)
			g.AssertRefused("TRUTH-16", `emperor answer answer=no`)
			g.Play(`emperor answer answer=yes`)
			g.AssertRefused("TRUTH-27", `emperor plan leader=bashar dial=0`)
			g.PlayAndStop(`emperor plan leader=caid dial=0.5`)
			if len(moves) == 2 {
				g.PlayAndStop(defend)
			}
			g.FinishPhase()
			g.AssertEventOnce(`kind=plan-reopened`, `kind=plan-revealed by=emperor dial=0.5`, `kind=plan-revealed by=guild`, `kind=promise-fulfilled`)
		})
	}
	runRuleTest(t, "TRUTH-18 a revealed plan stays as it is", position, func(g *testGame) {
		g.PlayAndStop(attack, plan, defend)
		g.DeclineUntil("traitors")
		g.FinishPhase(question, `emperor answer answer=yes`)
		g.AssertNoEvent(`kind=plan-reopened`)
	})
}

func TestVoiceNamesShieldOrSnooper(t *testing.T) {
	const (
		voice = `bene-gesserit battle territory=arrakeen target=guild; bene-gesserit voice `
		plan  = ` guild plan leader=guild-rep dial=0 `
	)
	dunetest.RunScripts(t, `phase=battle rules=[ix-cards] bene-gesserit.forces={arrakeen:10=1} guild.forces={arrakeen:10=1}`, map[string]dunetest.Script{
		"BG-4 IXCARD-12 Shield bans Shield Snooper but not Weirding Way": {
			`guild.hand=[shield shield-snooper weirding-way chaumas]`,
			voice + `must_not=shield; !BG-6` + plan + `defense=shield; !BG-6` + plan + `defense=shield-snooper;` + plan + `weapon=chaumas defense=weirding-way`, `phase=battle`,
		},
		"BG-4 IXCARD-12 Snooper bans Shield Snooper but not Chemistry": {
			`guild.hand=[snooper shield-snooper chemistry]`,
			voice + `must_not=snooper; !BG-6` + plan + `defense=snooper; !BG-6` + plan + `defense=shield-snooper;` + plan + `defense=chemistry`, `phase=battle`,
		},
		"BG-4 IXCARD-12 Snooper compels Shield Snooper, and Chemistry does not obey": {
			`guild.hand=[shield-snooper chemistry]`, voice + `must=snooper; !BG-6` + plan + `defense=chemistry;` + plan + `defense=shield-snooper`, `phase=battle`,
		},
	})
}
