package faction_test

import "testing"

func TestAtreidesSeeCards(t *testing.T) {
	runRuleTest(t, "ATR-1 they alone see each lot, even with a full hand", `phase=bidding treachery_deck=[lasgun hajr]
		atreides.hand=[shield shield shield shield] guild={} fremen={}`, func(g *testGame) {
		g.DeclineUntil("bids")
		g.AssertView("atreides", `auction.card=lasgun`)
		g.AssertView("guild", `auction.card=null`)
		g.AssertHidden("atreides", "hajr")
	})
	const movementPosition = `phase=movement spice_deck=[red-chasm] atreides={} guild.hand=[karama]`
	runRuleTest(t, "ATR-2 they see the top Spice card", movementPosition, func(g *testGame) {
		g.DeclineUntil("turn")
		g.AssertEvent(`kind=spice-card-seen word=red-chasm only=[atreides]`)
	})
	runRuleTest(t, "ATR-2 unless it is cancelled", movementPosition, func(g *testGame) {
		g.Play(`guild karama use=cancel power=see-spice-card`)
		g.AssertHidden("atreides", "red-chasm")
	})
}

func TestPrescience(t *testing.T) {
	const (
		battlePosition = `phase=battle atreides.forces={arrakeen:10=3} emperor={forces={arrakeen:10=3} hand=[stunner shield karama]} guild={} `
		startBattle    = `atreides battle territory=arrakeen target=emperor`
	)
	for element, testCase := range map[string]struct{ answer, refusedPlan, legalPlan string }{
		"leader":  {`leader=caid`, `leader=bashar dial=0`, `leader=caid dial=0`},
		"weapon":  {`weapon=stunner`, `leader=caid dial=0`, `leader=caid weapon=stunner dial=0`},
		"defense": {`defense=none`, `leader=caid defense=shield dial=0`, `leader=caid dial=0`},
		"dial":    {`dial=2`, `leader=caid dial=3`, `leader=caid dial=2`},
	} {
		runRuleTest(t, "ATR-3 ATR-4 the answer fixes the "+element, battlePosition, func(g *testGame) {
			g.Play(startBattle, `atreides prescience option=`+element, `emperor reveal `+testCase.answer)
			g.AssertEvent(`kind=foretold only=[atreides emperor]`)
			g.AssertRefused("ATR-4", `emperor plan `+testCase.refusedPlan)
			g.Play(`emperor plan ` + testCase.legalPlan)
		})
	}
	runRuleTest(t, "ATR-3 a Karama leaves no question", battlePosition, func(g *testGame) {
		g.Play(startBattle, `atreides prescience option=dial`, `emperor karama use=cancel power=prescience`)
		g.AssertPrompt("plans", "atreides", "emperor")
	})
	runRuleTest(t, "ATR-4 the answer must fit a legal plan", battlePosition, func(g *testGame) {
		g.Play(startBattle, `atreides prescience option=weapon`)
		g.AssertRefused("ATR-4", `emperor reveal weapon=shield`)
	})
	runRuleTest(t, "ATR-4 an answer that a Karama makes impossible is given again", `rules=[advanced] phase=battle
		atreides={forces={arrakeen:10=3} hand=[karama]} fremen={spice=2 forces={arrakeen:10=4}}`, func(g *testGame) {
		g.Play(`atreides battle territory=arrakeen target=fremen`, `atreides prescience option=dial`, `fremen reveal dial=4`, `atreides karama use=cancel power=free-support`)
		g.AssertPrompt("foretell", "fremen")
		g.Play(`fremen reveal dial=3`)
		g.AssertRefusedNow("ALLY-11", `fremen bribe target=atreides amount=1`)
	})
	runRuleTest(t, "ATR-5 they ask in their ally's battle, and the ally hears too", `phase=battle guild.forces={arrakeen:10=1} emperor.forces={arrakeen:10=1} atreides.ally=guild fremen={}`, func(g *testGame) {
		g.Play(`guild battle territory=arrakeen target=emperor`, `atreides prescience option=leader`, `emperor reveal leader=caid`)
		g.AssertEvent(`kind=foretold leader=caid only=[atreides guild emperor]`)
	})
	runRuleTest(t, "ATR-12 the named combatant seals first, and they alone see the plan", `rules=[advanced] phase=battle
		guild.forces={arrakeen:10=1} emperor.forces={arrakeen:10=1} atreides.hand=[karama]`, func(g *testGame) {
		g.Play(`guild battle territory=arrakeen target=emperor`, `atreides karama use=special target=emperor`)
		g.AssertPrompt("plans", "emperor")
		g.Play(`emperor plan leader=caid dial=0.5`)
		g.AssertEvent(`kind=plan-seen leader=caid dial=0.5 only=[atreides]`)
		g.AssertPrompt("plans", "guild")
	})
}

func TestKwisatzHaderach(t *testing.T) {
	const (
		battlePosition = `rules=[advanced] phase=battle atreides={forces={arrakeen:10=3 carthag:11=1} hand=[shield]}
			guild={forces={arrakeen:10=3 carthag:11=1} hand=[karama lasgun chaumas] traitors=[duncan-idaho]} `
		kwisatzPosition   = battlePosition + `atreides.battle_losses=7 `
		startBattle       = `atreides battle territory=arrakeen target=guild`
		startSecondBattle = `atreides battle territory=carthag target=guild`
		planWithKwisatz   = `atreides plan leader=duncan-idaho kwisatz_haderach dial=0 `
	)
	runRuleTest(t, "ATR-6 it wakes at seven battle losses, for the very next battle", battlePosition+`atreides.battle_losses=5`, func(g *testGame) {
		g.Play(startBattle)
		g.AssertRefused("ATR-6", planWithKwisatz)
		g.Play(`atreides plan leader=dr-wellington-yueh dial=0`, `guild plan leader=staban-tuek dial=0`, startSecondBattle, planWithKwisatz)
		g.AssertPosition(`atreides.battle_losses=7`)
	})
	runRuleTest(t, "ATR-7 ATR-8 PIT-11 it adds 2, bars a traitor call, and stays in its territory", kwisatzPosition, func(g *testGame) {
		g.Play(startBattle, planWithKwisatz, `guild plan leader=esmar-tuek dial=1`)
		g.AssertPrompt("traitors", "atreides")
		g.Play(startSecondBattle)
		g.AssertPosition(`guild.forces.tanks=3`)
		g.AssertRefused("ATR-7", `atreides plan leader=lady-jessica kwisatz_haderach dial=0`)
	})
	runRuleTest(t, "ATR-8 ATR-9 it adds nothing to a dead leader or the bounty, and lives", kwisatzPosition, func(g *testGame) {
		g.Play(startBattle, planWithKwisatz, `guild plan leader=guild-rep weapon=chaumas dial=0`, startSecondBattle)
		g.AssertPosition(`guild.spice=2 atreides.dead_leaders=[duncan-idaho]`)
	})
	runRuleTest(t, "ATR-9 an explosion kills it", kwisatzPosition, func(g *testGame) {
		g.Play(startBattle, planWithKwisatz+`defense=shield`, `guild plan leader=guild-rep weapon=lasgun dial=0`, startSecondBattle)
		g.AssertPosition(`atreides.dead_leaders=[duncan-idaho kwisatz-haderach]`)
	})
	runRuleTest(t, "ATR-11 a Karama takes it out of a sealed plan, and leaves it free for another territory", kwisatzPosition, func(g *testGame) {
		g.PlayAndStop(startBattle, planWithKwisatz, `guild plan leader=esmar-tuek dial=0`)
		g.AssertPrompt("kwisatz-haderach", "guild")
		g.Play(`guild karama use=cancel power=kwisatz-haderach`, `guild call-traitor`, startSecondBattle, `atreides plan leader=lady-jessica kwisatz_haderach dial=0`)
		g.AssertPosition(`atreides.dead_leaders=[duncan-idaho]`)
	})
	runRuleTest(t, "ATR-11 SECRET-22 the second window opens for a plan without it too", kwisatzPosition, func(g *testGame) {
		g.PlayAndStop(startBattle, `atreides plan leader=duncan-idaho dial=0`, `guild plan leader=esmar-tuek dial=0`)
		g.AssertPrompt("kwisatz-haderach", "guild")
	})
	runRuleTest(t, "ATR-11 a Karama keeps it out of one battle", kwisatzPosition, func(g *testGame) {
		g.Play(startBattle, `guild karama use=cancel power=kwisatz-haderach`)
		g.AssertRefused("ATR-11", planWithKwisatz)
		g.Play(`atreides plan leader=lady-jessica dial=0`, `guild plan leader=guild-rep dial=0`, startSecondBattle, planWithKwisatz)
	})
	const revivalPosition = `rules=[advanced] phase=revival guild={} atreides={spice=9 battle_losses=7 forces.tanks=1 dead_leaders=[kwisatz-haderach thufir-hawat lady-jessica gurney-halleck duncan-idaho`
	runRuleTest(t, "ATR-10 it is the turn's leader revival, for 2", revivalPosition+` dr-wellington-yueh]}`, func(g *testGame) {
		g.Play(`atreides revive-leader leader=kwisatz-haderach`)
		g.AssertPosition(`atreides.spice=7`)
		g.AssertRefused("REVIVE-4", `atreides revive-leader leader=duncan-idaho`)
	})
	runRuleTest(t, "ATR-10 once every leader has died as often", revivalPosition+`]}`, func(g *testGame) {
		g.AssertRefused("REVIVE-5", `atreides revive-leader leader=kwisatz-haderach`)
	})
}
