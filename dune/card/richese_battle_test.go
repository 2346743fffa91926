package card_test

import (
	"strings"
	"testing"

	"arrakis/dune/dunetest"
)

// The Guild, with a leader of strength 5, attack the Emperor, with a leader of strength 2.
const (
	carthagBattlePosition = `rules=[choam-richese-cards] phase=battle guild.forces={carthag:11=8} emperor.forces={carthag:11=4} `
	guildStartsBattle     = `guild battle territory=carthag target=emperor`
	guildBasePlan         = `guild plan leader=staban-tuek dial=0 `
	emperorBasePlan       = `emperor plan leader=bashar dial=0 `
)

func TestMirrorWeapon(t *testing.T) {
	for name, testCase := range map[string]struct {
		hand, plan string
		choices    []string
		dead       string
	}{
		"RCARD-12 it copies the weapon, which still works": {`crysknife snooper`, `weapon=crysknife defense=snooper`, nil, `staban-tuek`},
		"RCARD-12 against the opponent's own defense":      {`chaumas snooper`, `weapon=chaumas defense=snooper`, nil, `bashar`},
		"RCARD-12 a Worthless card gives no attack":        {`kulon`, `weapon=kulon`, nil, ``},
		"RCARD-13 a copied Lasgun explodes":                {`lasgun`, `weapon=lasgun`, nil, `bashar staban-tuek`},
		"RCARD-13 RCARD-35 a copied Tooth is chosen first, and either kills": {
			`poison-tooth`, `weapon=poison-tooth`,
			[]string{`emperor activate card=poison-tooth option=use`, `guild activate card=poison-tooth option=withhold`}, `bashar staban-tuek`,
		},
		"RCARD-13 so is a copied Stone Burner": {
			`stone-burner`, `weapon=stone-burner`,
			[]string{`emperor activate card=stone-burner option=kill`, `guild activate card=stone-burner option=spare`}, `bashar staban-tuek`,
		},
		"RCARD-35 a copied Artillery Strike spares a Shield": {`artillery-strike`, `weapon=artillery-strike`, nil, `staban-tuek`},
	} {
		runRuleTestWithRichese(t, name, carthagBattlePosition+`emperor.hand=[mirror-weapon shield] guild.hand=[`+testCase.hand+`]`, func(g *testGame) {
			g.PlayAndStop(guildStartsBattle, guildBasePlan+testCase.plan, emperorBasePlan+`weapon=mirror-weapon defense=shield`)
			g.ApplyNow(testCase.choices...)
			g.FinishPhase()
			if actual := strings.NewReplacer(`"`, "", ",", " ").Replace(dunetest.FormatJSON(g.DeadLeaderSet)); actual != "["+testCase.dead+"]" {
				t.Errorf("dead leaders = %s, expected [%s]", actual, testCase.dead)
			}
		})
	}
	const voicePosition = carthagBattlePosition + `bene-gesserit.ally=guild emperor.hand=[mirror-weapon stone-burner portable-snooper] `
	runRuleTestWithRichese(t, "RCARD-14 they are no poison weapons", voicePosition, func(g *testGame) {
		g.Play(guildStartsBattle, `bene-gesserit voice must_not=poison-weapon`, emperorBasePlan+`weapon=mirror-weapon`)
	})
	runRuleTestWithRichese(t, "RCARD-14 but can be named", voicePosition, func(g *testGame) {
		g.Play(guildStartsBattle, `bene-gesserit voice must=stone-burner`)
		g.AssertRefused("BG-6", emperorBasePlan+`weapon=mirror-weapon`)
	})
	const singleUsePosition = carthagBattlePosition + `guild.hand=[mirror-weapon portable-snooper] `
	const twoCardPlan = guildBasePlan + `weapon=mirror-weapon defense=portable-snooper`
	runRuleTestWithRichese(t, "RCARD-15 even the winner discards them", singleUsePosition, func(g *testGame) {
		g.FinishPhase(guildStartsBattle, twoCardPlan, emperorBasePlan)
		g.AssertPosition(`guild.hand=[]`)
	})
	runRuleTestWithRichese(t, "RCARD-15 unless by a traitor", singleUsePosition+`guild.traitors=[bashar]`, func(g *testGame) {
		g.FinishPhase(guildStartsBattle, twoCardPlan, emperorBasePlan, `guild call-traitor`)
		g.AssertPosition(`guild.hand=[mirror-weapon portable-snooper]`)
	})
	runRuleTestWithRichese(t, "RCARD-15 Moritani's ally cannot keep one", singleUsePosition+`moritani.ally=guild`, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle, twoCardPlan, `emperor plan leader=bashar dial=4`)
		g.AssertRefused("COLLECT-1", `guild keep-card card=mirror-weapon`)
	})
}

func TestStoneBurner(t *testing.T) {
	const stoneBurnerPosition = carthagBattlePosition + `emperor.hand=[stone-burner] guild.hand=[shield chaumas] `
	const (
		stoneBurnerPlan = `emperor plan leader=bashar dial=1 weapon=stone-burner`
		killMove        = `emperor activate card=stone-burner option=kill`
		spareMove       = `emperor activate card=stone-burner option=spare`
	)
	runRuleTestWithRichese(t, "RCARD-31 RCARD-32 it kills both, and more undialed forces win", stoneBurnerPosition, func(g *testGame) {
		g.FinishPhase(guildStartsBattle, `guild plan leader=staban-tuek dial=6 defense=shield`, stoneBurnerPlan, killMove)
		g.AssertPosition(`emperor={spice=7 forces.carthag:11=3 dead_leaders=[bashar] hand=[]} guild={forces.tanks=8 dead_leaders=[staban-tuek]}`)
	})
	runRuleTestWithRichese(t, "RCARD-31 RCARD-32 spared, the other weapon works, and a tie goes as usual", stoneBurnerPosition, func(g *testGame) {
		g.FinishPhase(guildStartsBattle, `guild plan leader=staban-tuek dial=5 weapon=chaumas`, stoneBurnerPlan, spareMove)
		g.AssertPosition(`guild={spice=2 forces.carthag:11=3 dead_leaders=[]} emperor.dead_leaders=[bashar]`)
	})
	runRuleTestWithRichese(t, "RCARD-32 a traitor overrides it", stoneBurnerPosition+`guild.traitors=[bashar]`, func(g *testGame) {
		g.FinishPhase(guildStartsBattle, `guild plan leader=staban-tuek dial=8`, stoneBurnerPlan, killMove, `guild call-traitor`)
		g.AssertPosition(`guild={forces.carthag:11=8 dead_leaders=[]}`)
	})
	const mixedForcesPosition = stoneBurnerPosition + `rules=[advanced] guild.forces={carthag:11=2} emperor={spice=1 forces={carthag:11=5} elite={carthag:11=1}} `
	const dialThreePlan = `emperor plan leader=bashar dial=3 spice=1 weapon=stone-burner`
	runRuleTestWithRichese(t, "RCARD-33 the winner takes the losses with which it won", mixedForcesPosition, func(g *testGame) {
		g.FinishPhase(guildStartsBattle, guildBasePlan, dialThreePlan, spareMove)
		g.AssertPosition(`emperor={forces.carthag:11=3 elite.tanks=1}`)
	})
	runRuleTestWithRichese(t, "RCARD-33 or any with which it would have", mixedForcesPosition+`guild.forces={carthag:11=1}`, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle, guildBasePlan, dialThreePlan, spareMove)
		g.AssertRefused("BATTLE-23", `emperor take-losses from=carthag:11 forces=5`)
		g.FinishPhase(`emperor take-losses from=carthag:11 forces=3 elite=1`)
	})
	runRuleTestWithRichese(t, "RCARD-36 the No-Field, the Burner, the Tooth, then each side's last word",
		`rules=[choam-richese-cards] phase=battle guild={hand=[poison-tooth portable-snooper] forces={carthag:11=1}}
		richese={hand=[stone-burner juice-of-sapho] no_field=no-field-3 no_field_at=carthag:11}`, func(g *testGame) {
			g.PlayAndStop(`guild battle territory=carthag target=richese`, guildBasePlan+`weapon=poison-tooth`, `richese plan leader=talis-balt dial=0 weapon=stone-burner`)
			g.AssertPosition(`richese.forces.carthag:11=3`)
			g.ApplyNow(`richese activate card=stone-burner option=spare`, `guild activate card=poison-tooth option=use`)
			g.AssertPrompt("last-word", "guild")
			g.ApplyNow(`guild play card=portable-snooper`)
			g.DeclineUntil("last-word")
			g.FinishPhase(`richese play card=juice-of-sapho option=aggressor`)
			g.AssertPosition(`guild.dead_leaders=[staban-tuek]`)
		})
}

func TestPortableSnooper(t *testing.T) {
	const poisonPosition = carthagBattlePosition + `guild.hand=[chaumas] emperor.hand=[portable-snooper kulon stunner shield] `
	const playSnooper = `emperor play card=portable-snooper`
	for plan, allowed := range map[string]bool{
		``: true, `weapon=stunner`: true, `defense=kulon`: true, `weapon=stunner defense=kulon`: false, `defense=shield`: false,
	} {
		runRuleTestWithRichese(t, "RCARD-23 added to a plan with ["+plan+"]", poisonPosition, func(g *testGame) {
			g.PlayAndStop(guildStartsBattle, guildBasePlan+`weapon=chaumas`, emperorBasePlan+plan)
			if !allowed {
				g.AssertRefused("COLLECT-1", playSnooper)
				return
			}
			g.FinishPhase(playSnooper)
			g.AssertPosition(`emperor.dead_leaders=[] treachery_discard=[portable-snooper ...]`)
		})
	}
	runRuleTestWithRichese(t, "RCARD-23 the Voice forbids it late too", poisonPosition+`bene-gesserit.ally=guild`, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle, `bene-gesserit voice must_not=poison-defense`, guildBasePlan, emperorBasePlan)
		g.AssertRefused("COLLECT-1", playSnooper)
	})
	runRuleTestWithRichese(t, "RCARD-23 and a demand must be met in the plan", poisonPosition+`bene-gesserit.ally=guild`, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle, `bene-gesserit voice must=poison-defense`)
		g.AssertRefused("BG-6", emperorBasePlan)
	})
}

func TestResidualPoison(t *testing.T) {
	const presciencePosition = carthagBattlePosition + `atreides.ally=guild guild.hand=[residual-poison] emperor.hand=[stunner] `
	const playPoison = `guild play card=residual-poison`
	runRuleTestWithRichese(t, "RCARD-24 both must be ready before any plan, and then it is too late", presciencePosition, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle, `atreides pass`)
		g.AssertPrompt("readiness", "guild", "emperor")
		g.AssertRefusedNow("RCARD-24", emperorBasePlan)
		g.ApplyNow(`guild pass`, `emperor pass`)
		g.AssertRefusedNow("RCARD-25", playPoison)
	})
	runRuleTestWithRichese(t, "RCARD-24 or before a leader is named", presciencePosition, func(g *testGame) {
		g.Play(guildStartsBattle, `atreides prescience option=leader`)
		g.AssertPrompt("readiness", "guild", "emperor")
		g.PlayAndStop(`emperor reveal leader=bashar`)
		g.AssertPrompt("plans", "guild", "emperor")
	})
	runRuleTestWithRichese(t, "RCARD-24 RCARD-25 one leader dies at random, for no spice, even before Prescience", presciencePosition+`chance.leaders=[caid]`, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle)
		g.ApplyNow(playPoison)
		g.AssertPrompt("prescience", "atreides")
		g.AssertPosition(`emperor.dead_leaders=[caid] guild={spice=0 hand=[]}`)
	})
	const fourLeaders = `hasimir-fenring captain-aramsham caid burseg`
	runRuleTestWithRichese(t, "RCARD-25 not without a leader to kill", presciencePosition+`emperor.dead_leaders=[`+fourLeaders+` bashar]`, func(g *testGame) {
		g.PlayAndStop(guildStartsBattle)
		g.AssertRefusedNow("RCARD-25", playPoison)
	})
	runRuleTestWithRichese(t, "RCARD-26 an answer that it makes impossible is given again", presciencePosition+`emperor.dead_leaders=[`+fourLeaders+`]`, func(g *testGame) {
		g.Play(guildStartsBattle, `atreides prescience option=weapon`, `emperor reveal weapon=stunner`, playPoison)
		g.AssertPrompt("foretell", "emperor")
		g.FinishPhase(`emperor reveal weapon=none`, guildBasePlan, `emperor plan dial=0`)
	})
}
