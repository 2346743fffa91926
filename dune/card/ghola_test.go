package card_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestGholaOnSpecialPieces(t *testing.T) {
	dunetest.RunRuleTest(t, "CARD-18 CARD-20 ATR-10 the Kwisatz Haderach returns free, and fights at once", `rules=[advanced] phase=battle
		atreides={hand=[tleilaxu-ghola] battle_losses=7 dead_leaders=[kwisatz-haderach] forces={arrakeen:10=1}} guild.forces={arrakeen:10=1}`, func(g *testGame) {
		const plan = `atreides plan leader=duncan-idaho kwisatz_haderach dial=0`
		g.Play(`atreides battle territory=arrakeen target=guild`)
		g.AssertRefused("ATR-7", plan)
		g.FinishPhase(`atreides play card=tleilaxu-ghola leader=kwisatz-haderach`, plan, `guild plan leader=master-bewt dial=0`)
		g.AssertPosition(`atreides={spice=0 dead_leaders=[] forces.arrakeen:10=1} guild.forces.tanks=1`)
	})
	dunetest.RunRuleTest(t, "ATR-11 CARD-20 a Kwisatz Haderach revived for a battle can still be cancelled", `rules=[advanced] phase=battle
		atreides={hand=[tleilaxu-ghola] battle_losses=7 dead_leaders=[kwisatz-haderach] forces={arrakeen:10=1}} guild={hand=[karama] forces={arrakeen:10=1}}`, func(g *testGame) {
		g.Play(`atreides battle territory=arrakeen target=guild`)
		g.DeclineUntil("plans")
		g.FinishPhase(`atreides play card=tleilaxu-ghola leader=kwisatz-haderach`, `atreides plan leader=duncan-idaho kwisatz_haderach dial=0`,
			`guild plan leader=master-bewt dial=0`, `guild karama use=cancel power=kwisatz-haderach`)
		g.AssertPosition(`atreides.forces.tanks=1 guild.forces.arrakeen:10=1`)
	})

	const playGhola = ` play card=tleilaxu-ghola `
	dunetest.RunScripts(t, `rules=[advanced] phase=revival guild={}`, map[string]dunetest.Script{
		"CARD-19 REVIVE-3 one Sardaukar, and no other in that turn": {
			`emperor={spice=9 hand=[tleilaxu-ghola] forces.tanks=6 elite.tanks=2}`,
			`!CARD-18 emperor` + playGhola + `elite=2; emperor` + playGhola + `forces=4 elite=1; !REVIVE-3 emperor revive elite=1`,
			`emperor={spice=9 forces.tanks=2 elite.tanks=1}`,
		},
		"CARD-19 REVIVE-3 one Fedaykin": {
			`fremen={hand=[tleilaxu-ghola] elite.tanks=3}`, `!CARD-18 fremen` + playGhola + `elite=2; fremen` + playGhola + `elite=1`, `fremen.elite.tanks=2`,
		},
		"CARD-18 IX-15 five cyborgs, which have no limit": {
			`ixians={hand=[tleilaxu-ghola] elite.tanks=6}`, `!CARD-18 ixians` + playGhola + `elite=6; ixians` + playGhola + `elite=5`, `ixians={spice=0 elite.tanks=1}`,
		},
	})

	dunetest.RunRuleTest(t, "TLE-27 CARD-20 a dead ghola returns to the Tleilaxu, and fights again", `rules=[advanced] phase=battle
		tleilaxu={hand=[tleilaxu-ghola] leaders=[lady-jessica] forces={old-gap:10=1 carthag:11=1}}
		guild={hand=[stunner] forces={old-gap:10=1 carthag:11=1}} atreides={}`, func(g *testGame) {
		const reviveMove = `tleilaxu` + playGhola + `leader=lady-jessica`
		g.AssertRefused("CARD-18", reviveMove)
		g.Play(`tleilaxu battle territory=old-gap target=guild`, `tleilaxu plan leader=lady-jessica dial=0`, `guild plan leader=guild-rep dial=0 weapon=stunner`)
		g.Play(`tleilaxu battle territory=carthag target=guild`, reviveMove)
		g.AssertPosition(`tleilaxu={spice=1 leaders=[lady-jessica ...]} atreides.dead_leaders=[]`)
		g.FinishPhase(`tleilaxu plan leader=lady-jessica dial=0`, `guild plan leader=master-bewt dial=0`)
		g.AssertPosition(`tleilaxu.forces.carthag:11=1 guild.forces.carthag:11=0`)
	})
}
