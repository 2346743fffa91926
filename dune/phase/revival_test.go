package phase_test

import "testing"

func TestRevival(t *testing.T) {
	const revival = `phase=revival emperor={spice=9} guild={spice=9} `
	const allDead = `dead_leaders=[hasimir-fenring captain-aramsham caid burseg bashar]`
	runRuleTest(t, "REVIVE-1 REVIVE-2 three a turn, in any number of requests, the first free", revival+`emperor.forces.tanks=5 guild.forces.tanks=1`, func(g *testGame) {
		g.AssertPrompt("revivals", "emperor", "guild")
		g.AssertRefused("REVIVE-2", `emperor revive forces=4`)
		g.AssertRefused("REVIVE-2", `emperor revive forces=0`)
		g.Play(`emperor revive forces=1`, `guild revive forces=1`, `emperor revive forces=2`)
		g.AssertPosition(`emperor={spice=5 forces.tanks=2} guild.spice=9`)
		g.AssertRefused("SHIP-1", `emperor revive forces=1`)
	})
	runRuleTest(t, "REVIVE-3 one elite a turn by all means", revival+`rules=[advanced] emperor={elite.tanks=3 forces.tanks=1 hand=[tleilaxu-ghola]}`, func(g *testGame) {
		g.AssertRefused("REVIVE-3", `emperor revive elite=2`)
		g.Play(`emperor revive elite=1`)
		g.AssertPosition(`emperor={spice=9 elite.tanks=2}`)
		g.AssertRefused("CARD-18", `emperor play card=tleilaxu-ghola elite=1`)
	})
	runRuleTest(t, "REVIVE-4 one leader a turn, for its strength", revival+`emperor={`+allDead+`}`, func(g *testGame) {
		g.Play(`emperor revive-leader leader=caid`)
		g.AssertPosition(`emperor={spice=6 leaders=[caid]}`)
		g.AssertRefused("SHIP-1", `emperor revive-leader leader=bashar`)
	})
	runRuleTest(t, "REVIVE-5 a leader who died twice waits for the others", revival+`emperor={`+allDead+`} leader_deaths={caid=2}`, func(g *testGame) {
		g.AssertRefused("REVIVE-5", `emperor revive-leader leader=caid`)
		g.Play(`emperor revive-leader leader=bashar`)
	})
	runRuleTest(t, "REVIVE-5 captives are left out", revival+`rules=[advanced] emperor.dead_leaders=[captain-aramsham caid burseg bashar]
		harkonnen.captives={hasimir-fenring=emperor}`, func(g *testGame) {
		g.Play(`emperor revive-leader leader=bashar`)
		g.AssertPosition(`emperor.leaders=[bashar]`)
	})
	runRuleTest(t, "PIT-7 with one leader who never died, only the Ghola card works", revival+`emperor={dead_leaders=[captain-aramsham caid burseg bashar]
		hand=[tleilaxu-ghola] forces.tanks=1}`, func(g *testGame) {
		g.AssertRefused("REVIVE-5", `emperor revive-leader leader=caid`)
		g.AssertView("emperor", `offers=[{move.do=revive-leader refusal.rule=REVIVE-5} ...]`)
		g.Play(`emperor play card=tleilaxu-ghola leader=caid`)
	})
	runRuleTest(t, "REVIVE-6 an ally does not pay", `phase=revival atreides={ally=guild forces.tanks=3} guild={spice=9}`, func(g *testGame) {
		g.AssertRefused("CARD-2", `guild pledge amount=2`)
		g.AssertRefused("REVIVE-2", `atreides revive forces=3`)
	})
}
