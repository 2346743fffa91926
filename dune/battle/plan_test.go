package battle_test

import "testing"

// In twoFactionBattle, the Emperor, with 5 forces, is about to attack the Guild, with 4.
const (
	twoFactionBattle = `phase=battle emperor.forces={arrakeen:10=5} guild.forces={arrakeen:10=4} `
	emperorAttack    = `emperor battle territory=arrakeen target=guild`
)

func TestChoosingBattles(t *testing.T) {
	runRuleTest(t, "BATTLE-1 ALLY-3 no battle across the storm, in the Polar Sink or between allies", `phase=battle storm=10
		emperor={ally=harkonnen forces={old-gap:9=1 polar-sink=1 carthag:11=1 arrakeen:10=1}} guild.forces={old-gap:11=1 polar-sink=1 arrakeen:10=1} harkonnen.forces={carthag:11=1}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertNoEvent(`kind=battle`)
	})
	runRuleTest(t, "BATTLE-2 the first in storm order picks, and a winner may fight again", `phase=battle
		emperor.forces={old-gap:10=5} guild.forces={old-gap:10=1} fremen.forces={old-gap:10=1}`, func(g *testGame) {
		g.AssertPrompt("pick-battle", "emperor")
		g.Play(`emperor battle territory=old-gap target=fremen`, `emperor plan leader=caid dial=1`, `fremen plan leader=jamis dial=0`)
		g.DeclineUntil("pick-battle")
		g.AssertPrompt("pick-battle", "emperor")
		g.Play(`emperor battle territory=old-gap target=guild`, `emperor plan leader=caid dial=4`)
	})
}

func TestPlans(t *testing.T) {
	const noLeaders = `guild.dead_leaders=[staban-tuek master-bewt esmar-tuek soo-soo-sook guild-rep] `
	runRuleTest(t, "BATTLE-4 BATTLE-25 a leader fights in one territory a phase", twoFactionBattle+`emperor.forces.carthag:11=1 guild.forces.carthag:11=1`, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=caid dial=1`, `guild plan leader=guild-rep dial=0`, `emperor battle territory=carthag target=guild`)
		g.AssertRefused("BATTLE-4", `emperor plan leader=caid dial=0`)
		g.AssertRefused("BATTLE-4", `guild plan leader=guild-rep dial=0`)
		g.FinishPhase(`emperor plan leader=bashar dial=0`, `guild plan leader=esmar-tuek dial=0`)
		if g.LeaderBattleTerritories != [len(g.LeaderBattleTerritories)]territory{} {
			t.Error("FoughtIn is not cleared after the phase")
		}
	})
	runRuleTest(t, "BATTLE-4 BATTLE-8 PIT-12 with no leader, a player says so and plays no card", twoFactionBattle+noLeaders+`guild.hand=[shield]`, func(g *testGame) {
		g.Play(emperorAttack)
		g.AssertEvent(`kind=leaderless by=guild only=null`)
		g.AssertRefused("BATTLE-8", `guild plan dial=1 defense=shield`)
		g.AssertRefused("BATTLE-8", `emperor plan dial=1`)
		g.FinishPhase(`guild plan dial=4`, `emperor plan leader=bashar dial=1`)
		g.AssertPosition(`emperor.forces.tanks=5`)
	})
	runRuleTest(t, "BATTLE-4 it is said again when a leader arrives during the plans", twoFactionBattle+noLeaders+`guild.hand=[tleilaxu-ghola]`, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=bashar dial=1`)
		g.AssertEventOnce(`kind=leaderless by=guild`)
		g.Play(`guild play card=tleilaxu-ghola leader=guild-rep`)
		g.AssertEventOnce(`kind=leaderless by=guild text="{by} can now field a leader"`)
	})
	const distransPosition = twoFactionBattle + noLeaders + `richese.hand=[distrans cheap-hero]`
	runRuleTest(t, "BATTLE-4 or a Cheap Hero does", distransPosition, func(g *testGame) {
		g.Play(emperorAttack, `emperor plan leader=bashar dial=1`, `richese play card=distrans target=guild give=cheap-hero`)
		g.AssertEventOnce(`kind=leaderless by=guild text="{by} can now field a leader"`)
	})
	runRuleTest(t, "BATTLE-4 but not once the plan is sealed", distransPosition, func(g *testGame) {
		g.Play(emperorAttack, `guild plan dial=1`, `richese play card=distrans target=guild give=cheap-hero`)
		g.AssertEventOnce(`kind=leaderless by=guild`)
	})
	runRuleTest(t, "BATTLE-6 BATTLE-11 plans are secret, final and shown together", twoFactionBattle+`emperor.hand=[lasgun]`, func(g *testGame) {
		g.Play(emperorAttack)
		g.AssertRefused("BATTLE-4", `emperor plan leader=guild-rep dial=1`)
		g.AssertRefused("BATTLE-6", `emperor plan leader=caid weapon=stunner dial=1`)
		g.Play(`emperor plan leader=caid weapon=lasgun dial=1`)
		g.AssertHidden("guild", "lasgun")
		g.AssertView("guild", `battle.sides=[{faction=emperor sealed=true plan=null} ...]`)
		g.AssertRefusedNow("BATTLE-6", `emperor plan leader=caid dial=2`)
		g.Play(`guild plan leader=guild-rep dial=0`)
		g.AssertEvent(`kind=plan-revealed by=emperor cards=[lasgun] only=null`)
	})
	runRuleTest(t, "BATTLE-7 a Basic dial is whole, up to the forces there", twoFactionBattle, func(g *testGame) {
		g.Play(emperorAttack)
		g.AssertRefused("BATTLE-7", `emperor plan leader=caid dial=6`)
		g.AssertRefused("BATTLE-10", `emperor plan leader=caid dial=1.5`)
	})
	runRuleTest(t, "BATTLE-9 CARD-9 each slot takes its kind or a Worthless card", twoFactionBattle+`emperor.hand=[shield stunner kulon baliset]`, func(g *testGame) {
		g.Play(emperorAttack)
		for _, slots := range []string{`weapon=shield`, `defense=stunner`, `weapon=kulon defense=kulon`} {
			g.AssertRefused("BATTLE-9", `emperor plan leader=caid dial=0 `+slots)
		}
		g.FinishPhase(`emperor plan leader=caid dial=0 weapon=kulon defense=baliset`, `guild plan leader=guild-rep dial=0`)
		g.AssertNoEvent(`kind=leader-killed`)
	})
	runRuleTest(t, "BATTLE-10 dial and support must add up exactly", twoFactionBattle+`rules=[advanced] guild.spice=2`, func(g *testGame) {
		g.Play(emperorAttack)
		for plan, legal := range map[string]bool{
			`dial=2 spice=2`: true, `dial=2.5 spice=2`: true, `dial=3 spice=2`: true, `dial=1.5 spice=2`: false, `dial=3.5 spice=2`: false,
			`dial=0.5`: true, `dial=2`: true, `dial=2.5`: false, `dial=3.5 spice=3`: false,
		} {
			if refusal := g.ValidateMove(g.MustParseMove(`guild plan leader=guild-rep ` + plan)); (refusal == nil) != legal {
				t.Errorf("%s: %v", plan, refusal)
			}
		}
	})
	runRuleTest(t, "BATTLE-5 battle-long powers get their windows before the plans", `rules=[advanced] phase=battle
		atreides={battle_losses=7 ally=harkonnen forces={arrakeen:10=1}} fremen={elite={arrakeen:10=1}} harkonnen={} guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`atreides battle territory=arrakeen target=fremen`)
		for _, window := range []string{"kwisatz-haderach", "fedaykin", "free-support", "traitor-for-ally", "plans"} {
			g.DeclineUntil(window)
		}
		g.AssertPrompt("plans", "atreides", "fremen")
	})
}
