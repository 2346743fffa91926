package battle_test

import "testing"

func TestAnsweringAgain(t *testing.T) {
	runRuleTest(t, "ATR-4 an answer that a Ghola makes impossible is given again", `phase=battle atreides.forces={arrakeen:10=5}
		guild={forces={arrakeen:10=4} hand=[tleilaxu-ghola] dead_leaders=[staban-tuek master-bewt esmar-tuek soo-soo-sook guild-rep]}`, func(g *testGame) {
		g.Play(`atreides battle territory=arrakeen target=guild`, `atreides prescience option=leader`, `guild reveal leader=none`)
		g.Play(`guild play card=tleilaxu-ghola leader=staban-tuek`)
		g.AssertRefused("ATR-4", `guild plan dial=0 leader=staban-tuek`)
		g.Play(`guild answer-again`, `guild reveal leader=staban-tuek`, `guild plan dial=0 leader=staban-tuek`)
		g.AssertEvent(`kind=foretold leader=staban-tuek`)
	})
}
