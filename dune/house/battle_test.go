package house_test

import "testing"

func TestFullPhaseKarama(t *testing.T) {
	const cancelOnFirstLot = `guild bid amount=2; emperor pass on=bid; guild karama use=cancel power=auction-income; `
	runScripts(t, `rules=[full-phase-karama] phase=bidding guild={spice=5 hand=[karama]} emperor={}`, scripts{
		"HOUSE-31 every lot pays the bank": {``, cancelOnFirstLot + `emperor pass on=bid; guild bid amount=3; emperor pass on=bid`, `guild.spice=0 emperor.spice=0`},
	})
	runRuleTest(t, "HOUSE-31 the Voice is off for the ally too, and Prescience is not", `rules=[full-phase-karama] phase=battle
		guild={hand=[karama] forces={carthag:11=1 arrakeen:10=1}} bene-gesserit={ally=atreides forces={carthag:11=1}}
		atreides={ally=bene-gesserit forces={arrakeen:10=1}}`, func(g *testGame) {
		g.RunScript(`guild battle territory=carthag target=bene-gesserit; bene-gesserit voice must_not=lasgun; guild karama use=cancel power=voice;
			guild plan leader=guild-rep dial=0; bene-gesserit plan leader=alia dial=0`)
		g.Play(`guild battle territory=arrakeen target=atreides`)
		g.AssertPrompt("prescience", "atreides")
	})
}

func TestVoiceNamesSpecialCards(t *testing.T) {
	const voice = `bene-gesserit battle territory=carthag target=guild; bene-gesserit voice `
	const plan = `guild plan leader=guild-rep dial=0 `
	const finish = `; bene-gesserit plan leader=alia dial=0`
	runScripts(t, `rules=[ix-cards voice-names-special-cards] phase=battle bene-gesserit.forces={carthag:11=1} guild={hand=[poison-blade] forces={carthag:11=1}}`, scripts{
		"HOUSE-32 a general command does not ban it":    {``, voice + `must_not=poison-weapon; ` + plan + `weapon=poison-blade` + finish, `bene-gesserit.dead_leaders=[alia]`},
		"HOUSE-32 a general command does not compel it": {``, voice + `must=poison-weapon; ` + plan + finish, `guild.hand=[poison-blade]`},
		"HOUSE-32 it does not satisfy one": {
			`guild.hand=[poison-blade chaumas]`, voice + `must=poison-weapon; !BG-6 ` + plan + `weapon=poison-blade; ` + plan + `weapon=chaumas` + finish, `bene-gesserit.dead_leaders=[alia]`,
		},
		"HOUSE-32 its name reaches it": {``, voice + `must_not=poison-blade; !BG-6 ` + plan + `weapon=poison-blade; ` + plan + finish, `guild.hand=[poison-blade]`},
	})
}

func TestLeaderlessPlans(t *testing.T) {
	const attack = `atreides battle territory=carthag target=guild; `
	const atreidesPlan = `; atreides plan leader=thufir-hawat dial=0`
	runScripts(t, `rules=[leaderless-plans] phase=battle atreides.forces={carthag:11=1} guild={hand=[stunner cheap-hero] forces={carthag:11=7}}`, scripts{
		"HOUSE-33 a plan without a leader holds no cards": {
			``, attack + `!BATTLE-8 guild plan dial=6 weapon=stunner; guild plan dial=6` + atreidesPlan, `guild={forces={carthag:11=1} hand=[stunner cheap-hero]}`,
		},
		"HOUSE-33 Prescience is answered none": {
			``, attack + `atreides prescience option=leader; guild reveal leader=none; guild plan dial=6` + atreidesPlan, `guild.forces={carthag:11=1}`,
		},
		"HOUSE-33 a Voice to play a card forces a leader": {
			`atreides.ally=bene-gesserit bene-gesserit.ally=atreides`,
			attack + `bene-gesserit voice must=projectile-weapon; !BG-6 guild plan dial=6; guild plan leader=guild-rep dial=0 weapon=stunner` + atreidesPlan,
			`atreides.dead_leaders=[thufir-hawat]`,
		},
	})
}

func TestFremenAllySupport(t *testing.T) {
	const attack = `harkonnen battle territory=carthag target=guild; `
	const cancel = `guild karama use=cancel power=ally-support; `
	const supportedPlans = `harkonnen plan leader=umman-kudu dial=3 spice=3; guild plan leader=guild-rep dial=0`
	const position = `phase=battle harkonnen={ally=fremen spice=5 forces={carthag:11=4}} guild={hand=[karama] forces={carthag:11=1}} fremen.ally=harkonnen `
	runScripts(t, position+`rules=[advanced fremen-ally-refund]`, scripts{
		"HOUSE-34 the winner's support is refunded": {``, attack + supportedPlans, `harkonnen={spice=2 bribes=3}`},
		"HOUSE-34 so is the loser's": {
			``, attack + `harkonnen plan leader=umman-kudu dial=2 spice=2; guild plan leader=staban-tuek dial=0`, `harkonnen={spice=3 bribes=2 forces={tanks=4}}`,
		},
		"HOUSE-34 CHOAM earn nothing": {`choam={}`, attack + supportedPlans, `choam.spice=0 harkonnen.bribes=3`},
		"HOUSE-34 the bank's part is not refunded": {
			`rules=[advanced stronghold-cards fremen-ally-refund] harkonnen={stronghold_cards=[arrakeen] forces={carthag:11=0 arrakeen:10=4}} guild.forces={carthag:11=0 arrakeen:10=1}`,
			`harkonnen battle territory=arrakeen target=guild; ` + supportedPlans, `harkonnen={spice=4 bribes=1}`,
		},
		"HOUSE-34 a Karama cancels it": {``, attack + cancel + supportedPlans, `harkonnen={spice=2 bribes=0}`},
	})
	runScripts(t, position+`rules=[advanced fremen-ally-full-strength]`, scripts{
		"HOUSE-35 no support and no halves": {
			``, attack + `!BATTLE-10 harkonnen plan leader=umman-kudu dial=2.5; harkonnen plan leader=umman-kudu dial=3; guild plan leader=guild-rep dial=0`,
			`harkonnen={spice=5 forces={tanks=3}}`,
		},
		"HOUSE-35 a Karama cancels it": {``, attack + cancel + `!BATTLE-10 harkonnen plan leader=umman-kudu dial=3; ` + supportedPlans, `harkonnen.spice=2`},
		"HOUSE-35 suboids stay at a half": {
			`harkonnen={ally=null forces={carthag:11=0}} fremen.ally=ixians ixians={ally=fremen forces={carthag:11=4}}`,
			`guild battle territory=carthag target=ixians; ixians plan leader=ctair-pilru dial=1.5; guild plan leader=guild-rep dial=0`, `ixians.forces={tanks=3}`,
		},
	})
}

func TestCaptivesAreTraitors(t *testing.T) {
	runScripts(t, `rules=[advanced captives-are-traitors] phase=battle harkonnen={captives={staban-tuek=guild zoal=tleilaxu} forces={carthag:11=3}} guild={} tleilaxu={}`, scripts{
		"HOUSE-36 the owner calls without the card": {
			`guild.forces={carthag:11=1}`, `harkonnen battle territory=carthag target=guild; harkonnen plan leader=staban-tuek dial=1; guild plan leader=guild-rep dial=0; guild call-traitor`,
			`guild={spice=5 forces={carthag:11=1} traitors=[]} harkonnen.forces={tanks=3}`,
		},
		"HOUSE-36 so do the Tleilaxu": {
			`tleilaxu.forces={carthag:11=1}`, `harkonnen battle territory=carthag target=tleilaxu; harkonnen plan leader=zoal dial=1; tleilaxu plan leader=blin dial=0; tleilaxu call-traitor`,
			`harkonnen.forces={tanks=3}`,
		},
		"HOUSE-36 another faction's captive needs the card": {
			`guild.forces={carthag:11=1}`, `harkonnen battle territory=carthag target=guild; harkonnen plan leader=zoal dial=1; guild plan leader=guild-rep dial=0; !BATTLE-12 guild call-traitor`,
			`guild.forces={tanks=1}`,
		},
	})
}

func TestAdvisorsStayAfterBattle(t *testing.T) {
	runRuleTest(t, "HOUSE-37 they collect and hold nothing, and flip as the turn ends", `rules=[advanced stronghold-cards advisors-stay-after-battle] phase=battle
		harkonnen={spice=1 forces={carthag:11=1}} emperor.forces={carthag:11=1} bene-gesserit={advisors={carthag:11=2} forces={sietch-tabr:14=1 habbanya-sietch:17=1}}`, func(g *testGame) {
		g.FinishPhase(`harkonnen battle territory=carthag target=emperor`, `harkonnen plan leader=feyd-rautha dial=1 spice=1`, `emperor plan leader=bashar dial=0`)
		g.FinishPhase()
		g.AssertPosition(`phase=mentat-pause bene-gesserit={spice=0 advisors={carthag:11=2}}`)
		g.FinishPhase()
		g.AssertPosition(`winners=[] bene-gesserit={forces={carthag:11=2} stronghold_cards=[sietch-tabr habbanya-sietch]}`)
	})
}
