package module_test

import "testing"

func TestGainingSkills(t *testing.T) {
	runRuleTest(t, "SKILL-1 SKILL-2 SKILL-3 cards first, then skills shown together, then traitors", `rules=[leader-skills advanced] phase=setup atreides={} guild={}
		chance.dealt={atreides.skills=[mentat smuggler] guild.skills=[diplomat warmaster]}`, func(g *testGame) {
		g.AssertPosition(`atreides={hand=[crysknife] traitors=[]}`)
		g.AssertRefused("SKILL-2", `atreides assign-skill skill=diplomat leader=duncan-idaho`)
		g.AssertRefused("SKILL-3", `atreides assign-skill skill=mentat leader=kwisatz-haderach`)
		g.Play(`atreides assign-skill skill=mentat leader=duncan-idaho`)
		g.AssertPosition(`leader_skills=null`)
		g.Play(`guild assign-skill skill=warmaster leader=guild-rep`)
		g.AssertPosition(`leader_skills={duncan-idaho=mentat guild-rep=warmaster} skill_deck=[smuggler diplomat ...]`)
		g.AssertHidden("guild", "smuggler")
		g.AssertPrompt("keep-traitor", "atreides", "guild")
	})
	const ghola = `rules=[leader-skills advanced] phase=charity guild={hand=[tleilaxu-ghola] dead_leaders=[guild-rep]} harkonnen={} chance.skills=[mentat smuggler] `
	runRuleTest(t, "SKILL-5 a revived leader may bring a new skill", ghola, func(g *testGame) {
		g.Play(`guild play card=tleilaxu-ghola leader=guild-rep`, `guild draw-skills`, `guild assign-skill skill=smuggler leader=guild-rep`)
		g.AssertPosition(`leader_skills={guild-rep=smuggler}`)
	})
	runRuleTest(t, "SKILL-6 not while the skilled leader is a captive", ghola+`harkonnen.captives={esmar-tuek=guild} leader_skills={esmar-tuek=diplomat}`, func(g *testGame) {
		g.Play(`guild play card=tleilaxu-ghola leader=guild-rep`)
		g.AssertRefused("BID-2", `guild draw-skills`)
	})
	runRuleTest(t, "SKILL-7 a skilled captive is named to all", `rules=[leader-skills advanced] phase=battle harkonnen.forces={arrakeen:10=1} guild.forces={arrakeen:10=1}
		emperor={} leader_skills={esmar-tuek=diplomat} chance.leaders=[esmar-tuek]`, func(g *testGame) {
		g.Play(`harkonnen battle territory=arrakeen target=guild`, `harkonnen plan leader=feyd-rautha dial=0`, `guild plan leader=guild-rep dial=0`, `harkonnen capture`)
		g.AssertEvent(`kind=skill-captured leader=esmar-tuek only=null`)
	})
}

// skillBattlePosition returns a position in which the Emperor's Caid, of strength 3, has skill in a battle against the
// Guild.
func skillBattlePosition(skill string) string {
	return `rules=[leader-skills] phase=battle leader_skills={caid=` + skill + `} spice={old-gap:10=5}
		emperor={spice=5 forces={old-gap:10=7} hand=[stunner chaumas shield snooper]} guild.forces={old-gap:10=4} `
}

const (
	emperorAttack = `emperor battle territory=old-gap target=guild`
	hideSkill     = `emperor hide-skill`
	weakGuildPlan = `guild plan leader=guild-rep dial=0`
)

func TestCardSkills(t *testing.T) {
	for name, test := range map[string]struct {
		skill, extra string
		hidden       bool
		plan, total  string
	}{
		"SKILL-16 SKILL-12 a projectile weapon":        {"swordmaster-of-ginaz", ``, true, `leader=caid weapon=stunner`, "6"},
		"SKILL-17 a poison weapon":                     {"master-of-assassins", ``, true, `leader=caid weapon=chaumas`, "6"},
		"SKILL-18 a projectile defense":                {"prana-bindu-adept", ``, true, `leader=caid defense=shield`, "6"},
		"SKILL-19 a poison defense":                    {"killer-medic", ``, true, `leader=caid defense=snooper`, "6"},
		"SKILL-20 two Worthless cards give no more":    {"warmaster", `emperor.hand=[kulon baliset]`, true, `leader=caid weapon=kulon defense=baliset`, "6"},
		"SKILL-9 SKILL-11 shown, another leader has 1": {"killer-medic", ``, false, `leader=bashar defense=snooper`, "3"},
		"SKILL-12 a bluff gives nothing":               {"killer-medic", ``, true, `leader=bashar defense=snooper`, "2"},
		"SKILL-21 only the card's role counts": {
			"master-of-assassins", `rules=[leader-skills ix-cards] emperor.hand=[chemistry]`, true, `leader=caid defense=chemistry`, "3",
		},
		"SKILL-22 a Cheap Hero gets the 1":           {"killer-medic", `emperor.hand=[cheap-hero snooper]`, false, `leader=cheap-hero defense=snooper`, "1"},
		"SKILL-36 a Mentat has 2":                    {"mentat", ``, true, `leader=caid defense=shield`, "5"},
		"SKILL-38 a Planetologist's special card, 2": {"planetologist", `emperor.hand=[hajr shield]`, true, `leader=caid weapon=hajr defense=shield`, "5"},
		"SKILL-29 a Spice Banker's spice":            {"spice-banker", ``, true, `leader=caid banker_spice=3 defense=shield`, "6"},
	} {
		runRuleTest(t, name, skillBattlePosition(test.skill)+test.extra, func(g *testGame) {
			g.PlayAndStop(emperorAttack)
			if test.hidden {
				g.PlayAndStop(hideSkill)
			}
			g.PlayAndStop(`emperor plan dial=0 `+test.plan, weakGuildPlan)
			g.DeclineUntil("spoils")
			g.AssertView("spectator", `battle.sides=[{faction=emperor total=`+test.total+`} ...]`)
		})
	}
}

func TestShowingSkills(t *testing.T) {
	runRuleTest(t, "SKILL-10 SKILL-11 a shown leader cannot fight", skillBattlePosition("warmaster")+`leader_skills.guild-rep=mentat`, func(g *testGame) {
		g.Play(emperorAttack)
		g.AssertPrompt("mentat-question", "guild")
		g.ApplyNow(`guild pass`, `emperor pass`)
		g.AssertPrompt("hide-skill", "guild")
		g.AssertRefused("BATTLE-4", `emperor plan leader=caid dial=0`)
	})
	runRuleTest(t, "SKILL-11 the last leader must hide", skillBattlePosition("warmaster")+`emperor.dead_leaders=[hasimir-fenring captain-aramsham burseg bashar]`, func(g *testGame) {
		g.Play(emperorAttack)
		g.AssertRefusedNow("SKILL-11", `emperor pass`)
	})
	runRuleTest(t, "SKILL-4 SKILL-13 SKILL-14 a dead leader gives nothing, and its skill goes back", skillBattlePosition("smuggler")+`guild.hand=[crysknife]`, func(g *testGame) {
		g.FinishPhase(emperorAttack, hideSkill, `emperor plan leader=caid dial=0`, weakGuildPlan+` weapon=crysknife`)
		g.AssertPosition(`leader_skills=null skill_deck=[smuggler ...] spice={old-gap:10=5} guild.spice=3`)
	})
	runRuleTest(t, "SKILL-8 SKILL-23 a captive's battle part adds to the captor's shown skill", `rules=[leader-skills advanced] phase=battle
		harkonnen={forces={arrakeen:10=1} captives={caid=emperor} hand=[stunner shield]} guild.forces={arrakeen:10=1} emperor={}
		leader_skills={caid=swordmaster-of-ginaz umman-kudu=prana-bindu-adept}`, func(g *testGame) {
		g.PlayAndStop(`harkonnen battle territory=arrakeen target=guild`, `harkonnen plan leader=caid weapon=stunner defense=shield dial=0`, weakGuildPlan)
		g.DeclineUntil("spoils")
		g.AssertView("spectator", `battle.sides=[{faction=harkonnen total=7} ...]`)
	})
	runRuleTest(t, "SKILL-15 SKILL-50 in a joint battle only the fighter's skill works, for its own forces", `rules=[leader-skills] phase=battle
		ecaz={ally=emperor forces={old-gap:10=2}} emperor.forces={old-gap:10=4} guild.forces={old-gap:10=1} leader_skills={sanya-ecaz=suk-graduate caid=warmaster}`, func(g *testGame) {
		g.Play(`ecaz battle territory=old-gap target=guild`, `ecaz choose-combatant target=ecaz`)
		g.AssertPrompt("hide-skill", "ecaz")
		g.FinishPhase(`ecaz plan leader=whitmore-bludd dial=3`, weakGuildPlan)
		g.AssertPosition(`emperor.forces.tanks=3 ecaz.forces={tanks=0 old-gap:10=1}`)
	})
}
