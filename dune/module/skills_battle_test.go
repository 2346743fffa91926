package module_test

import "testing"

func TestMentat(t *testing.T) {
	const request = `emperor use-skill skill=mentat card=lasgun`
	runRuleTest(t, "SKILL-34 a named weapon that is held must be shown", skillBattlePosition("mentat")+`guild.hand=[lasgun kulon] fremen={}`, func(g *testGame) {
		g.Play(emperorAttack, request)
		g.AssertPrompt("mentat-answer", "guild")
		g.AssertRefusedNow("SKILL-34", `guild show-card card=kulon`)
		g.ApplyNow(`guild pass`)
		g.AssertEvent(`kind=card-named card=lasgun only=[emperor guild]`)
	})
	runRuleTest(t, "SKILL-34 otherwise the opponent chooses a card", skillBattlePosition("mentat")+`guild.hand=[hajr kulon]`, func(g *testGame) {
		g.Play(emperorAttack, request)
		g.AssertRefusedNow("SKILL-34", `guild pass`)
		g.ApplyNow(`guild show-card card=hajr`)
		g.AssertEvent(`kind=card-named card=hajr`)
	})
	runRuleTest(t, "SKILL-35 only a weapon can be named, and an empty hand shows nothing", skillBattlePosition("mentat")+`rules=[leader-skills ix-cards]`, func(g *testGame) {
		g.Play(emperorAttack)
		g.AssertRefused("SKILL-35", `emperor use-skill skill=mentat card=chemistry`)
		g.Play(`emperor use-skill skill=mentat card=weirding-way`)
		g.AssertPrompt("hide-skill", "emperor")
	})
}

func TestDiplomat(t *testing.T) {
	runRuleTest(t, "SKILL-30 SKILL-31 a Worthless card copies their defense, and is not kept", skillBattlePosition("diplomat")+`emperor.hand=[kulon] guild.hand=[crysknife shield]`, func(g *testGame) {
		g.FinishPhase(emperorAttack, `emperor plan leader=bashar weapon=kulon dial=0`, weakGuildPlan+` weapon=crysknife defense=shield`, `emperor use-skill skill=diplomat card=kulon`)
		g.AssertPosition(`emperor={dead_leaders=[] hand=[] forces.tanks=0}`)
	})
	runRuleTest(t, "SKILL-32 SKILL-33 SKILL-51 undialed forces retreat before the rest die", skillBattlePosition("diplomat")+`fremen.forces={tsimpo:11=1}`, func(g *testGame) {
		g.Play(emperorAttack, hideSkill, `emperor plan leader=caid dial=2`, `guild plan leader=staban-tuek dial=4`)
		for _, invalidArgs := range []string{`forces=4 to=basin:9`, `forces=1 to=arrakeen:10`, `forces=1 to=tsimpo:12`, `forces=1 to=polar-sink`} {
			g.AssertRefused("SKILL-32", `emperor retreat from=old-gap:10 `+invalidArgs)
		}
		g.FinishPhase(`emperor retreat from=old-gap:10 forces=3 to=basin:9`)
		g.AssertPosition(`emperor.forces={basin:9=3 tanks=4}`)
	})
	runRuleTest(t, "SKILL-32 dialed forces cannot retreat", skillBattlePosition("diplomat"), func(g *testGame) {
		g.Play(emperorAttack, hideSkill, `emperor plan leader=caid dial=5`, `guild plan leader=staban-tuek dial=4`)
		g.AssertRefused("SKILL-32", `emperor retreat from=old-gap:10 forces=3 to=basin:9`)
	})
}

func TestSkillsAfterTheResult(t *testing.T) {
	for name, test := range map[string]struct {
		skill    string
		moves    []string
		expected string
	}{
		"SKILL-46 a Smuggler takes its strength in spice": {"smuggler", nil, `emperor.spice=8 spice={old-gap:10=2}`},
		"SKILL-44 a Sandmaster adds 3":                    {"sandmaster", nil, `spice={old-gap:10=8}`},
		"SKILL-48 SKILL-49 a Suk Graduate saves three": {
			"suk-graduate", []string{`emperor save-forces forces=3`}, `emperor.forces={old-gap:10=3 reserves=15 tanks=2}`,
		},
	} {
		runRuleTest(t, name, skillBattlePosition(test.skill), func(g *testGame) {
			g.Play(emperorAttack, hideSkill, `emperor plan leader=caid dial=5`, weakGuildPlan)
			g.FinishPhase(test.moves...)
			g.AssertPosition(test.expected)
		})
	}
	runRuleTest(t, "SKILL-47 shown, a Suk Graduate sends one home", skillBattlePosition("suk-graduate"), func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=bashar dial=5`, weakGuildPlan)
		g.AssertRefused("SKILL-48", `emperor save-forces forces=2`)
		g.FinishPhase()
		g.AssertPosition(`emperor.forces={old-gap:10=2 reserves=14 tanks=4}`)
	})
	runRuleTest(t, "SKILL-26 a Bureaucrat costs the opponent 1 for each stronghold", skillBattlePosition("bureaucrat")+`guild.forces={carthag:11=1 arrakeen:10=1}`, func(g *testGame) {
		g.PlayAndStop(emperorAttack, hideSkill, `emperor plan leader=caid dial=0 defense=shield`, weakGuildPlan)
		g.DeclineUntil("spoils")
		g.AssertView("spectator", `battle.sides=[{faction=guild total=-1} ...]`)
	})
	runRuleTest(t, "SKILL-38 SKILL-29 the special card is discarded, and only a Planetologist plays one", skillBattlePosition("planetologist")+`emperor.hand=[hajr]`, func(g *testGame) {
		g.Play(emperorAttack, hideSkill)
		g.AssertRefused("BATTLE-9", `emperor plan leader=bashar weapon=hajr dial=0`)
		g.AssertRefused("SKILL-29", `emperor plan leader=caid banker_spice=1 dial=0`)
		g.FinishPhase(`emperor plan leader=caid weapon=hajr dial=0`, weakGuildPlan)
		g.AssertPosition(`treachery_discard=[hajr]`)
	})
	runRuleTest(t, "SKILL-29 a Spice Banker's spice goes to the bank", skillBattlePosition("spice-banker"), func(g *testGame) {
		g.FinishPhase(emperorAttack, hideSkill, `emperor plan leader=caid banker_spice=2 dial=0`, weakGuildPlan)
		g.AssertPosition(`emperor.spice=3`)
	})
}

func TestRihaniDecipherer(t *testing.T) {
	position := skillBattlePosition("rihani-decipherer") + `emperor.traitors=[bashar] chance.traitors=[staban-tuek esmar-tuek] `
	runRuleTest(t, "SKILL-39 shown, it sees two cards of the deck", position, func(g *testGame) {
		g.FinishPhase(emperorAttack, `emperor plan leader=burseg dial=0`, weakGuildPlan)
		g.AssertEvent(`kind=traitors-seen leaders=[staban-tuek esmar-tuek] only=[emperor]`)
	})
	runRuleTest(t, "SKILL-40 in battle it may keep one, and shows the one given up", position, func(g *testGame) {
		g.FinishPhase(emperorAttack, hideSkill, `emperor plan leader=caid dial=0`, weakGuildPlan, `emperor use-skill skill=rihani-decipherer leader=esmar-tuek give=bashar`)
		g.AssertPosition(`emperor.traitors=[esmar-tuek] traitor_deck=[bashar staban-tuek ...]`)
		g.AssertEvent(`kind=traitor-given-up leader=bashar only=null`)
		g.AssertHidden("guild", "esmar-tuek")
	})
	runRuleTest(t, "SKILL-41 the Tleilaxu gain a Face Dancer", `rules=[leader-skills] phase=battle leader_skills={wykk=rihani-decipherer} chance.traitors=[staban-tuek esmar-tuek]
		tleilaxu={forces={old-gap:10=1} face_dancers=[blin zoal master-bewt]} guild.forces={old-gap:10=1}`, func(g *testGame) {
		g.FinishPhase(`tleilaxu battle territory=old-gap target=guild`, `tleilaxu hide-skill`, `tleilaxu plan leader=wykk dial=0`, weakGuildPlan,
			`tleilaxu use-skill skill=rihani-decipherer leader=esmar-tuek give=blin`)
		g.AssertPosition(`tleilaxu={face_dancers=[esmar-tuek zoal master-bewt] traitors=[]}`)
	})
}
