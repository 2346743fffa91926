package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
)

// These tests cover the interactions of a module with a faction or another module.

func TestMovesFromTwoTerritories(t *testing.T) {
	const (
		beneGesseritPosition = `rules=[advanced leader-skills] phase=movement leader_skills={alia=planetologist}
			bene-gesserit={forces={carthag:11=2} advisors={hagga-basin:12=1}} guild.forces={hagga-basin:12=1 arsunt:11=1} `
		survey        = `bene-gesserit use-skill skill=planetologist option=two-territories`
		fightersFirst = `bene-gesserit move from=carthag:11 forces=1 plus=[{from=hagga-basin:12 forces=1}] `
		advisorsFirst = `bene-gesserit move from=hagga-basin:12 forces=1 plus=[{from=carthag:11 forces=1}] `
	)
	for order, move := range map[string]string{"fighters named first": fightersFirst, "advisors named first": advisorsFirst} {
		runRuleTest(t, "SKILL-37 BG-13 advisors walk while fighters fly, "+order, beneGesseritPosition, func(g *testGame) {
			g.Play(survey)
			g.AssertRefused("MOVE-2", move+`to=arrakeen:10`)
			g.Play(move + `to=wind-pass:14`)
			g.AssertPosition(`bene-gesserit.forces={wind-pass:14=2}`)
		})
		runRuleTest(t, "SKILL-37 BG-11 advisors who move with fighters arrive as fighters, "+order, beneGesseritPosition, func(g *testGame) {
			g.Play(survey, move+`to=arsunt:11`)
			g.AssertPosition(`bene-gesserit={forces.arsunt:11=2 advisors={}}`)
		})
	}
	runRuleTest(t, "SKILL-37 ALLY-6 a change of sector lets no other group into the ally's territory", `rules=[leader-skills] phase=movement
		leader_skills={caid=planetologist} emperor={ally=guild forces={hagga-basin:13=1 carthag:11=1}} guild.forces={hagga-basin:12=1}`, func(g *testGame) {
		g.Play(`emperor use-skill skill=planetologist option=two-territories`)
		g.AssertRefused("ALLY-6", `emperor move from=hagga-basin:13 forces=1 plus=[{from=carthag:11 forces=1}] to=hagga-basin:12`)
	})
}

func TestSkillsWithFactionAbilities(t *testing.T) {
	runRuleTest(t, "SKILL-43 ECAZ-23 a move without a route pays for its destination", `rules=[leader-skills] phase=movement
		leader_skills={sanya-ecaz=sandmaster} spice={red-chasm:7=8 old-gap:10=6} emperor.spice=1
		ecaz={forces={old-gap:10=2} ambassadors={fremen=carthag guild=supply}}`, func(g *testGame) {
		const move = `ecaz move from=old-gap:10 forces=2 to=red-chasm:7 `
		g.Play(`emperor ship forces=1 to=carthag:11`, `ecaz trigger-ambassador token=fremen`)
		g.AssertRefused("SKILL-42", move+`collect=[old-gap]`)
		g.Play(move + `collect=[red-chasm]`)
		g.AssertPosition(`ecaz.spice=1 spice.red-chasm:7=7`)
	})
	runRuleTest(t, "GLD-11 SKILL-37 a stopped shipment leaves what was readied for the move", `rules=[advanced leader-skills] phase=movement
		leader_skills={caid=planetologist} emperor={spice=1 forces={polar-sink=2}} guild.hand=[karama]`, func(g *testGame) {
		g.Play(`emperor use-skill skill=planetologist option=range`, `emperor ship forces=1 to=arrakeen:10`, `guild karama use=special target=emperor`)
		g.Play(`emperor move from=polar-sink forces=2 to=carthag:11`)
		g.AssertPosition(`emperor.forces={carthag:11=2 arrakeen:10=0}`)
	})
	for card, move := range map[string]string{"tleilaxu-ghola": `play card=tleilaxu-ghola`, "karama": `karama use=special`} {
		runRuleTest(t, "DISCARD-15 DISCARD-21 SKILL-5 the card is gone before anything reacts: "+card, `rules=[advanced leader-skills] phase=revival
			emperor={hand=[`+card+`] forces.tanks=1 dead_leaders=[caid]} guild={}`, func(g *testGame) {
			g.Play(`emperor ` + move + ` leader=caid`)
			g.AssertPrompt("new-skill", "emperor")
			g.AssertPosition(`emperor.hand=[] treachery_discard=[` + card + `]`)
		})
	}
	runRuleTest(t, "SKILL-1 TRUTH-1 a starting card played in setup is not dealt again", `rules=[leader-skills] phase=setup atreides={} guild={}
		chance.dealt={atreides.cards=[truthtrance] guild.cards=[karama]}`, func(g *testGame) {
		g.Play(`atreides play card=truthtrance`, `atreides ask target=guild question="Any plans?"`, `guild answer answer=no`)
		for g.Prompt().Kind == engine.Required {
			m, _ := g.Default(g.Prompt().Asked.First())
			g.ApplyMove(&m)
		}
		g.AssertPosition(`phase=storm atreides.hand=[] guild.hand=[karama]`)
	})
	runRuleTest(t, "SKILL-30 BATTLE-15 a Diplomat who calls traitor may keep the copy", skillBattlePosition("diplomat")+
		`emperor={hand=[kulon] traitors=[guild-rep]} guild.hand=[shield]`, func(g *testGame) {
		g.FinishPhase(emperorAttack, `emperor plan leader=bashar weapon=kulon dial=0`, weakGuildPlan+` defense=shield`,
			`emperor use-skill skill=diplomat card=kulon`, `emperor call-traitor`)
		g.AssertPosition(`emperor.hand=[kulon]`)
	})
	runRuleTest(t, "SKILL-40 no exchange is offered without a card to give up", skillBattlePosition("rihani-decipherer")+
		`emperor={traitors=[bashar] revealed_traitors=[bashar]}`, func(g *testGame) {
		g.Play(emperorAttack, hideSkill, `emperor plan leader=caid dial=0`, weakGuildPlan)
		g.ApplyNow(`emperor pass`, `guild pass`)
		g.AssertEvent(`kind=rihani`)
		g.AssertPrompt("lull")
	})
}

func TestDiscoveriesWithOtherRules(t *testing.T) {
	const attack = `emperor battle territory=jacurutu-sietch target=guild`
	sietch := sitePosition("jacurutu-sietch", "battle") + `emperor.forces={jacurutu-sietch=6} guild.forces={jacurutu-sietch=5} `
	runRuleTest(t, "DISC-21 SKILL-32 forces that retreat earn nothing", sietch+`rules=[discoveries leader-skills] leader_skills={guild-rep=diplomat}`, func(g *testGame) {
		g.FinishPhase(attack, `guild hide-skill`, `emperor plan leader=caid dial=3`, `guild plan leader=guild-rep dial=1`,
			`guild retreat from=jacurutu-sietch forces=1 to=plastic-basin:13`)
		g.AssertPosition(`emperor.spice=3 guild.forces.tanks=4`)
	})
	runRuleTest(t, "DISC-21 ECARD-9 nor do those that withdraw", sietch+`rules=[discoveries ecaz-moritani-cards] guild.hand=[harass-and-withdraw]`, func(g *testGame) {
		g.FinishPhase(attack, `emperor plan leader=caid dial=3`, `guild plan leader=guild-rep weapon=harass-and-withdraw dial=1`)
		g.AssertPosition(`emperor.spice=0 guild.forces.tanks=1`)
	})
	runRuleTest(t, "DISC-24 TRUTH-1 Kull Wahad does not bar a Karama played as Truthtrance", sitePosition("shrine", "bidding")+
		`rules=[discoveries ix-cards] guild={forces={shrine=1} hand=[karama]} choam.hand=[kull-wahad]`, func(g *testGame) {
		g.Play(`guild karama use=buy`, `choam play card=kull-wahad`)
		g.AssertRefusedNow("KARAMA-10", `guild karama use=buy`)
		g.ApplyNow(`guild play card=truthtrance cards=[karama]`)
		g.AssertPrompt("truth-priority", "choam")
	})
	runRuleTest(t, "DISC-23 two occupiers of the station decide in storm order", sitePosition("ecological-testing-station", "storm")+`storm_dialers=[emperor guild]
		emperor={hand=[weather-control] forces={ecological-testing-station=1}} guild.forces={ecological-testing-station=1}`, func(g *testGame) {
		g.PlayAndStop(`emperor dial-storm amount=1`, `guild dial-storm amount=1`)
		g.AssertRefusedNow("DISC-23", `guild adjust-storm amount=1`)
		g.ApplyNow(`close`, `guild adjust-storm amount=1`)
		g.AssertEvent(`kind=storm-adjusted by=guild amount=3`)
		g.AssertRefusedNow("DISC-23", `emperor adjust-storm amount=-1`)
		g.FinishPhase(`emperor play card=weather-control amount=5`)
		g.AssertPosition(`storm=6`)
	})
	runRuleTest(t, "DISC-16 HOME-63 a No-Field that cannot move cannot move in", sitePosition("cistern", "storm")+`rules=[discoveries homeworlds] new_discoveries=[cistern]
		storm_dialers=[richese guild] richese={no_field=no-field-3 no_field_at=plastic-basin:13 forces={plastic-basin:13=1 tanks=11}} guild={}`, func(g *testGame) {
		const enter = `richese enter-discovery from=plastic-basin:13 forces=1 to=cistern`
		g.AssertRefused("HOME-63", enter+` no_field=no-field-3`)
		g.Play(enter)
	})
}

func TestWithdrawalComesBeforeTheResult(t *testing.T) {
	const (
		duel = `rules=[leader-skills ecaz-moritani-cards] phase=battle leader_skills.caid=bureaucrat
			emperor.forces.carthag:11=2 guild={forces.carthag:11=3 hand=[harass-and-withdraw]} `
		attack = `emperor battle territory=carthag target=guild; emperor hide-skill;`
	)
	dunetest.RunScripts(t, duel, map[string]dunetest.Script{
		// Caid's 3 and a dial of 1 meet Staban Tuek's 5, less 1 if the Guild still hold Carthag.
		"SKILL-51 SKILL-26 a stronghold that has been left does not count for a Bureaucrat": {
			``, attack + `emperor plan leader=caid dial=1; guild plan leader=staban-tuek dial=0 defense=harass-and-withdraw`,
			`emperor.forces.tanks=2 guild.forces.reserves=20`,
		},
		"SKILL-26 one with a dialed force does": {
			`emperor.forces.carthag:11=3`, attack + `emperor plan leader=caid dial=2; guild plan leader=staban-tuek dial=1 defense=harass-and-withdraw`,
			`emperor.forces.carthag:11=1 guild.forces={reserves=19 tanks=1}`,
		},
	})
}
