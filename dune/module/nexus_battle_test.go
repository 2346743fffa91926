package module_test

import "testing"

// newBattlePosition returns a position with two factions in Carthag, and the move by which first attacks second.
func newBattlePosition(first, second string) (position, pick string) {
	return `phase=battle ` + first + `.forces={carthag:11=6} ` + second + `.forces={carthag:11=6} `, first + ` battle territory=carthag target=` + second
}

func TestNexusCardsBeforePlans(t *testing.T) {
	field, pick := newBattlePosition("atreides", "guild")
	runRuleTest(t, "NEXUS-11 Prescience is cancelled, by anyone", nexusRules+field+`emperor.nexus_card=atreides`, func(g *testGame) {
		g.Play(pick, `atreides prescience option=dial`, `emperor play-nexus card=atreides`)
		g.AssertPrompt("plans", "atreides", "guild")
	})
	runRuleTest(t, "NEXUS-12 NEXUS-52 a second question, though the first was cancelled", nexusRules+field+`atreides.nexus_card=atreides guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(pick, `atreides prescience option=dial`, `guild karama use=cancel power=prescience`)
		g.AssertRefused("NEXUS-12", `atreides play-nexus card=atreides option=dial`)
		g.Play(`atreides play-nexus card=atreides option=leader`, `guild reveal leader=guild-rep`)
		g.AssertRefused("ATR-4", `guild plan leader=staban-tuek dial=0`)
	})
	field, pick = newBattlePosition("emperor", "guild")
	runRuleTest(t, "NEXUS-13 Prescience is lent", nexusRules+field+`guild.nexus_card=atreides`, func(g *testGame) {
		g.Play(pick, `guild play-nexus card=atreides option=dial`, `emperor reveal dial=4`)
		g.AssertEvent(`kind=foretold dial=4 only=[emperor guild]`)
	})
	runRuleTest(t, "NEXUS-16 so is the Voice", nexusRules+field+`guild.nexus_card=bene-gesserit emperor.hand=[lasgun]`, func(g *testGame) {
		g.Play(pick, `guild play-nexus card=bene-gesserit`, `guild voice must_not=lasgun`)
		g.AssertRefused("BG-6", `emperor plan leader=caid dial=0 weapon=lasgun`)
	})
	runRuleTest(t, "NEXUS-14 the Voice is void", nexusRules+field+`bene-gesserit.ally=guild emperor={hand=[lasgun] nexus_card=bene-gesserit}`, func(g *testGame) {
		g.Play(pick, `bene-gesserit voice must_not=lasgun`, `emperor play-nexus card=bene-gesserit`)
		g.ApplyNow(`emperor plan leader=caid dial=0 weapon=lasgun`)
	})
	runRuleTest(t, "NEXUS-17 Sardaukar count as ordinary forces", advancedNexusRules+field+`emperor={spice=9 elite={carthag:11=2}} guild.nexus_card=emperor`, func(g *testGame) {
		g.Play(pick, `guild play-nexus card=emperor`)
		g.AssertRefused("BATTLE-7", `emperor plan leader=caid dial=9 spice=7`)
	})
	const promote = `emperor play-nexus card=emperor`
	runRuleTest(t, "NEXUS-18 five fight as Sardaukar, and die as ordinary forces", advancedNexusRules+field+`emperor={spice=6 nexus_card=emperor}`, func(g *testGame) {
		g.FinishPhase(pick, promote, `emperor plan leader=caid dial=11 spice=6`, `guild plan leader=guild-rep dial=0`)
		g.AssertPosition(`emperor={forces.tanks=6 elite.tanks=0}`)
	})
	runRuleTest(t, "NEXUS-9 NEXUS-18 unless a Karama stops the Sardaukar", advancedNexusRules+field+`emperor={spice=6 nexus_card=emperor} guild.hand=[karama]`, func(g *testGame) {
		g.Play(pick, promote, `guild karama use=cancel power=sardaukar`)
		g.AssertRefused("BATTLE-7", `emperor plan leader=caid dial=7 spice=6`)
		g.AssertPosition(`emperor.nexus_card=null`)
	})
	runRuleTest(t, "NEXUS-18 not beside real ones", advancedNexusRules+field+`emperor={nexus_card=emperor elite={carthag:11=1}}`, func(g *testGame) {
		g.PlayAndStop(pick)
		g.AssertRefused("BATTLE-6", promote)
	})
	runRuleTest(t, "NEXUS-32 NEXUS-52 suboids count 1 without spice, also when Prescience asks", advancedNexusRules+`phase=battle atreides.forces={carthag:11=1}
		ixians={spice=1 nexus_card=ixians forces={carthag:11=4} elite={carthag:11=1}}`, func(g *testGame) {
		g.Play(`atreides battle territory=carthag target=ixians`, `atreides prescience option=dial`)
		g.AssertRefusedNow("BATTLE-7", `ixians reveal dial=6`)
		g.ApplyNow(`ixians play-nexus card=ixians`, `ixians reveal dial=6`)
		g.Play(`ixians plan leader=cammar-pilru dial=6 spice=1`)
	})
}

func TestNexusCardsAfterPlans(t *testing.T) {
	field, pick := newBattlePosition("harkonnen", "guild")
	fight := func(more ...string) []string {
		return append([]string{pick, `harkonnen plan leader=umman-kudu dial=0 weapon=kulon`, `guild plan leader=staban-tuek dial=1`}, more...)
	}
	runPhaseCases(t, nexusRules+field+`harkonnen.hand=[kulon lasgun]`, map[string]phaseCase{
		"NEXUS-27 a Harkonnen traitor is void": {
			`harkonnen.traitors=[staban-tuek] guild.nexus_card=harkonnen`, fight(`harkonnen call-traitor`, `guild play-nexus card=harkonnen`),
			`harkonnen={forces.tanks=6 traitors=[] traitors_owed=1} guild.dead_leaders=[]`,
		},
		"NEXUS-28 a call stands when its card is shuffled back": {
			`harkonnen={traitors=[staban-tuek] nexus_card=harkonnen} chance.traitors=[guild-rep]`,
			fight(`harkonnen call-traitor`, `harkonnen play-nexus card=harkonnen`, `harkonnen return-traitor leader=staban-tuek`, `guild pass`),
			`harkonnen={traitors=[guild-rep] revealed_traitors=[]} guild.dead_leaders=[staban-tuek]`,
		},
		"NEXUS-34 a Face Dancer is spent for nothing": {
			`tleilaxu.face_dancers=[staban-tuek zoal] guild.nexus_card=tleilaxu`, fight(`tleilaxu reveal-face-dancer`, `guild play-nexus card=tleilaxu`),
			`guild={dead_leaders=[] forces.carthag:11=5} tleilaxu.revealed_face_dancers=[staban-tuek]`,
		},
		"NEXUS-51 the loser keeps a card": {
			`harkonnen.nexus_card=moritani`, fight(`harkonnen play-nexus card=moritani`, `harkonnen keep-card card=kulon`), `harkonnen.hand=[kulon lasgun]`,
		},
	})
	runRuleTest(t, "NEXUS-41 the winner sees one of the loser's other cards", nexusRules+field+`harkonnen.hand=[kulon lasgun] guild.nexus_card=choam`, func(g *testGame) {
		g.Play(fight(`guild play-nexus card=choam`)...)
		g.AssertEvent(`kind=card-seen card=lasgun only=[guild harkonnen]`)
	})
	runRuleTest(t, "NEXUS-46 Ecaz keep the Duke through a battle, and cannot take him from a sealed plan", nexusRules+`phase=battle duke_vidal=this-turn
		ecaz={nexus_card=ecaz forces={carthag:11=2}} guild={leaders=[duke-prad-vidal] forces={carthag:11=2}}`, func(g *testGame) {
		g.Play(`ecaz battle territory=carthag target=guild`)
		sealed := g.Clone()
		g.ApplyNow(`guild plan leader=guild-rep dial=0`)
		g.AssertRefusedNow("NEXUS-46", `ecaz play-nexus card=ecaz`)
		sealed.CopyTo(g.Game)
		g.FinishPhase(`ecaz play-nexus card=ecaz`, `ecaz plan leader=duke-prad-vidal dial=0`, `guild plan leader=guild-rep dial=0`)
		g.AssertPosition(`duke_vidal=this-turn ecaz.leaders=[duke-prad-vidal ...]`)
	})
}

func TestAnyTimeNexusCards(t *testing.T) {
	runPhaseCases(t, nexusRules, map[string]phaseCase{
		"NEXUS-29 NEXUS-52 two traitors for two": {
			`phase=mentat-pause guild={nexus_card=harkonnen traitors=[caid]} emperor={} chance.traitors=[bashar burseg]`,
			[]string{`guild play-nexus card=harkonnen`, `guild return-traitor leader=caid`, `guild return-traitor leader=burseg`}, `guild.traitors=[bashar]`,
		},
		"NEXUS-30 which for the Tleilaxu are Face Dancers": {
			`phase=mentat-pause tleilaxu={nexus_card=harkonnen face_dancers=[caid zoal]} emperor={} chance.traitors=[bashar burseg]`,
			[]string{`tleilaxu play-nexus card=harkonnen`, `tleilaxu return-traitor leader=caid`, `tleilaxu return-traitor leader=zoal`},
			`tleilaxu={face_dancers=[bashar burseg] traitors=[]}`,
		},
		"NEXUS-35 revealed Face Dancers are replaced": {
			`phase=movement tleilaxu={nexus_card=tleilaxu face_dancers=[caid zoal] revealed_face_dancers=[caid]} emperor={} chance.traitors=[caid burseg]`,
			[]string{`tleilaxu play-nexus card=tleilaxu`}, `tleilaxu={face_dancers=[burseg zoal] revealed_face_dancers=[]}`,
		},
		"NEXUS-38 CHOAM lose a card": {
			`phase=movement guild.nexus_card=choam choam.hand=[kulon lasgun] chance.cards=[lasgun]`, []string{`guild play-nexus card=choam`}, `choam={hand=[kulon] spice=0}`,
		},
		"NEXUS-39 any card does as Kulon": {
			`phase=movement choam={nexus_card=choam hand=[lasgun] forces={the-great-flat:15=1}} guild.hand=[karama]`,
			[]string{`choam play-nexus card=choam way=kulon give=lasgun`, `choam move from=the-great-flat:15 forces=1 to=sietch-tabr:14`},
			`choam={hand=[] forces.sietch-tabr:14=1}`,
		},
		"NEXUS-39 or as Kull Wahad, which is not in the game": {
			`phase=movement guild.hand=[karama] choam={nexus_card=choam hand=[lasgun]}`,
			[]string{`guild karama use=ship`, `choam play-nexus card=choam way=kull-wahad give=lasgun`}, `guild.hand=[karama]`,
		},
		"NEXUS-40 a Worthless card for 2 spice": {
			`phase=collection guild={nexus_card=choam hand=[kulon]} emperor={}`, []string{`guild play-nexus card=choam give=kulon`}, `guild={spice=2 hand=[]}`,
		},
		"NEXUS-46 the Duke comes even from the tanks": {
			`phase=movement ecaz={nexus_card=ecaz dead_leaders=[duke-prad-vidal]} guild={}`, []string{`ecaz play-nexus card=ecaz`}, `duke_vidal=this-turn ecaz.dead_leaders=[]`,
		},
		"NEXUS-47 the ally of Ecaz goes home, its No-Field unrevealed": {
			`phase=movement guild.nexus_card=ecaz ecaz={ally=richese forces={carthag:11=1}} richese={forces={carthag:11=2} no_field=no-field-5 no_field_at=carthag:11}`,
			[]string{`guild play-nexus card=ecaz territory=carthag`}, `richese={forces.reserves=20 no_field_at=null} ecaz.forces.carthag:11=1`,
		},
		"NEXUS-49 Terror goes anywhere": {
			`phase=mentat-pause moritani.nexus_card=moritani guild={}`, []string{`moritani play-nexus card=moritani`, `moritani place-terror token=robbery territory=red-chasm`},
			`moritani={nexus_card=null terror.robbery=red-chasm}`,
		},
		"NEXUS-9 NEXUS-49 but a Karama leaves them the card": {
			`phase=mentat-pause moritani.nexus_card=moritani guild.hand=[karama]`,
			[]string{`moritani play-nexus card=moritani`, `moritani place-terror token=robbery territory=red-chasm`, `guild karama use=cancel power=place-terror`},
			`moritani={nexus_card=moritani terror.robbery=supply}`,
		},
		"NEXUS-50 a Terror token goes back": {
			`phase=movement guild.nexus_card=moritani moritani.terror.robbery=carthag`, []string{`guild play-nexus card=moritani territory=carthag`}, `moritani.terror.robbery=supply`,
		},
	})
	runRuleTest(t, "NEXUS-50 but not one that is being triggered", nexusRules+`phase=movement guild={spice=1 nexus_card=moritani} moritani.terror.robbery=carthag`, func(g *testGame) {
		g.Play(`guild ship forces=1 to=carthag:11`)
		g.AssertRefusedNow("NEXUS-50", `guild play-nexus card=moritani territory=carthag`)
	})
	for traitor, answer := range map[string]string{"guild-rep": "yes", "caid": "no"} {
		runRuleTest(t, "NEXUS-48 only the two learn the answer "+answer, nexusRules+`phase=movement guild.nexus_card=ecaz tleilaxu={} emperor.traitors=[`+traitor+`]`, func(g *testGame) {
			g.AssertRefused("NEXUS-48", `guild play-nexus card=ecaz target=tleilaxu`)
			g.Play(`guild play-nexus card=ecaz target=emperor`)
			g.AssertEvent(`kind=probe-answered only=[emperor guild] word=` + answer)
		})
	}
}
