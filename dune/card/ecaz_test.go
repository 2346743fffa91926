package card_test

import (
	"testing"

	"arrakis/dune/battle"
)

func TestRecruits(t *testing.T) {
	const revivalPosition = `rules=[ecaz-moritani-cards] phase=revival atreides={spice=9 hand=[recruits] forces.tanks=9} fremen.forces.tanks=9 `
	runRuleTest(t, "ECARD-1 ECARD-2 free revivals double, to a limit of 7, with no Karama window", revivalPosition+`fremen.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`atreides play card=recruits`)
		g.AssertPrompt("revivals", "atreides", "fremen")
		g.AssertRefused("REVIVE-2", `atreides revive forces=8`)
		g.AssertRefused("FRE-4", `fremen revive forces=7`)
		g.FinishPhase(`atreides revive forces=7`, `fremen revive forces=6`)
		g.AssertPosition(`atreides={spice=3 hand=[]} fremen.forces.tanks=3`)
	})
	runRuleTest(t, "ECARD-3 it doubles a granted rate", revivalPosition+`fremen.ally=atreides`, func(g *testGame) {
		g.FinishPhase(`atreides play card=recruits`, `fremen grant-revival`, `atreides revive forces=6`)
		g.AssertPosition(`atreides.spice=9`)
	})
	runRuleTest(t, "ECARD-4 earlier revivals stand and count", revivalPosition, func(g *testGame) {
		g.Play(`fremen pass`, `atreides revive forces=3`, `atreides play card=recruits`)
		g.AssertRefused("REVIVE-2", `atreides revive forces=5`)
		g.FinishPhase(`atreides revive forces=4`, `fremen revive forces=6`)
		g.AssertPosition(`atreides.spice=3`)
	})
}

func TestReinforcementsAndHarass(t *testing.T) {
	const (
		battlePosition = `rules=[ecaz-moritani-cards] phase=battle guild={hand=[reinforcements harass-and-withdraw] forces={carthag:11=8}}
			emperor={hand=[lasgun shield] forces={carthag:11=9}} `
		startBattle        = `guild battle territory=carthag target=emperor`
		reinforcementsPlan = `guild plan leader=master-bewt dial=3 weapon=reinforcements`
		withdrawPlan       = `guild plan leader=master-bewt dial=2 defense=harass-and-withdraw`
	)
	for name, testCase := range map[string]struct {
		position string
		moves    []string
		expected string
	}{
		"ECARD-6 ECARD-7 Reinforcements adds 2 for 3 reserves": {
			``, []string{reinforcementsPlan, `emperor plan leader=bashar dial=6`}, `guild={forces={carthag:11=5 tanks=6 reserves=9} hand=[harass-and-withdraw]}`,
		},
		"ECARD-6 ECARD-8 spent but not paid in a win by a traitor": {
			`guild.traitors=[bashar]`, []string{reinforcementsPlan, `emperor plan leader=bashar dial=9`, `guild call-traitor`}, `guild={forces={carthag:11=8 tanks=0} hand=[harass-and-withdraw]}`,
		},
		"ECARD-6 Moritani's ally cannot keep them": {
			`moritani.ally=guild`, []string{reinforcementsPlan, `emperor plan leader=bashar dial=9`}, `treachery_discard=[reinforcements]`,
		},
		"ECARD-5 ECARD-9 the undialed leave a battle that is won": {
			``, []string{withdrawPlan + ` weapon=reinforcements`, `emperor plan leader=bashar dial=0`}, `guild={forces={carthag:11=0 tanks=5 reserves=15} hand=[]} emperor.forces.tanks=9`,
		},
		"ECARD-10 they escape an explosion": {
			``, []string{withdrawPlan, `emperor plan leader=bashar dial=0 weapon=lasgun defense=shield`}, `guild.forces={tanks=2 reserves=18}`,
		},
		"ECARD-10 but not a traitor": {
			`emperor.traitors=[master-bewt]`, []string{withdrawPlan, `emperor plan leader=bashar dial=0`, `emperor call-traitor`}, `guild.forces.tanks=8`,
		},
		"ECARD-10 Stone Burner counts them before they leave": {
			`richese={} emperor.hand=[stone-burner]`, []string{withdrawPlan, `emperor plan leader=bashar dial=4 weapon=stone-burner`, `emperor activate card=stone-burner option=spare`},
			`guild.forces={tanks=2 reserves=18} emperor.forces.tanks=9`,
		},
		"ECARD-11 in a joint battle the ally withdraws its own": {
			`ecaz={ally=guild forces={carthag:11=5}}`, []string{`ecaz choose-combatant target=guild`, withdrawPlan, `emperor plan leader=bashar dial=9`}, `guild.forces.tanks=2 ecaz.forces.tanks=5`,
		},
		"ECARD-11 and Ecaz their smaller half": {
			`guild.hand=[] ecaz={ally=guild hand=[harass-and-withdraw] forces={carthag:11=5}}`,
			[]string{`ecaz choose-combatant target=ecaz`, `ecaz plan leader=sanya-ecaz dial=2 weapon=harass-and-withdraw`, `emperor plan leader=bashar dial=6`},
			`guild.forces.carthag:11=6 ecaz.forces={carthag:11=0 tanks=3}`,
		},
	} {
		runRuleTest(t, name, battlePosition+testCase.position, func(g *testGame) {
			g.FinishPhase(append([]string{startBattle}, testCase.moves...)...)
			g.AssertPosition(testCase.expected)
		})
	}
	runRuleTest(t, "ECARD-7 it needs 3 reserves", battlePosition+`guild.forces.tanks=10`, func(g *testGame) {
		g.Play(startBattle)
		g.AssertRefused("ECARD-7", reinforcementsPlan)
	})
	runRuleTest(t, "ECARD-5 Prescience is answered none, and the Voice cannot name them", battlePosition+`atreides.ally=emperor`, func(g *testGame) {
		g.Play(startBattle, `atreides prescience option=weapon`)
		g.AssertRefused("ECARD-5", `guild reveal weapon=reinforcements`)
		g.Play(`guild reveal weapon=none`, reinforcementsPlan)
		if battle.VoiceOptions(g.Game).Has("reinforcements") {
			t.Error("the Voice can name Reinforcements")
		}
	})
	const mixedForcesPosition = `rules=[advanced ecaz-moritani-cards] phase=battle emperor={hand=[harass-and-withdraw] forces={carthag:11=4} elite={carthag:11=2}} guild.forces={carthag:11=9}`
	for dialedArgs, expected := range map[string]string{``: `emperor={elite.tanks=1 forces.tanks=0}`, `forces=2`: `emperor={elite.tanks=0 forces.tanks=2}`} {
		runRuleTest(t, "ECARD-9 the plan says which forces it dials "+dialedArgs, mixedForcesPosition, func(g *testGame) {
			const plan = `emperor plan leader=bashar dial=1 weapon=harass-and-withdraw`
			g.Play(`emperor battle territory=carthag target=guild`)
			g.AssertRefused("ECARD-9", plan+` forces=3`)
			g.FinishPhase(plan+" "+dialedArgs, `guild plan leader=staban-tuek dial=0`)
			g.AssertPosition(expected)
		})
	}
}
