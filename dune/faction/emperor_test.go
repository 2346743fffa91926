package faction_test

import "testing"

func TestEmperorSpice(t *testing.T) {
	const biddingPosition = `phase=bidding guild={spice=2 ally=emperor} emperor.spice=6 fremen={spice=9 hand=[karama]} `
	runRuleTest(t, "EMP-1 EMP-2 what they pay for an ally comes straight back, ready for the next lot", biddingPosition, func(g *testGame) {
		g.Play(`guild bid amount=7 ally_spice=6`, `emperor pass on=bid`, `fremen pass on=bid`)
		g.AssertPosition(`guild.spice=1 emperor.spice=7`)
		g.Play(`emperor bid amount=7`, `fremen pass on=bid`, `guild pass on=bid`)
		g.AssertPosition(`emperor.spice=0`)
	})
	runRuleTest(t, "EMP-1 a Karama sends the price to the bank", biddingPosition, func(g *testGame) {
		g.Play(`guild bid amount=2`, `emperor pass on=bid`, `fremen pass on=bid`, `fremen karama use=cancel power=auction-income`)
		g.AssertPosition(`guild={spice=0 hand=[crysknife]} emperor.spice=6`)
	})
	runRuleTest(t, "EMP-3 KARAMA-6 gifts go one way, and a Karama stops only one", biddingPosition, func(g *testGame) {
		g.AssertRefused("EMP-3", `guild give-spice target=emperor amount=1`)
		g.AssertRefused("EMP-3", `emperor give-spice target=fremen amount=1`)
		g.Play(`emperor give-spice target=guild amount=2`)
		g.Play(`emperor give-spice target=guild amount=1`, `fremen karama use=cancel`)
		g.AssertPosition(`guild.spice=4 emperor.spice=4`)
		g.Play(`emperor give-spice target=guild amount=1`)
		g.AssertPosition(`guild.spice=5 emperor.spice=3`)
	})
}

func TestEmperorRevivals(t *testing.T) {
	const alliedPosition = `phase=revival emperor={spice=9 ally=fremen} fremen.forces.tanks=9 guild.hand=[karama] `
	runRuleTest(t, "EMP-4 three more for the ally, at 2 each", alliedPosition, func(g *testGame) {
		g.AssertRefused("REVIVE-2", `emperor revive-ally forces=4`)
		g.Play(`emperor revive-ally forces=3`, `fremen revive forces=3`)
		g.AssertPosition(`emperor.spice=3 fremen.forces.tanks=3`)
	})
	runRuleTest(t, "EMP-4 cancelled, nothing is spent and none follow", alliedPosition, func(g *testGame) {
		g.Play(`emperor revive-ally forces=1`, `guild karama use=cancel`)
		g.AssertPosition(`emperor.spice=9 fremen.forces.tanks=9`)
		g.AssertRefused("SHIP-1", `emperor revive-ally forces=1`)
	})
	const specialKaramaPosition = `rules=[advanced] phase=revival emperor={hand=[karama] forces.tanks=9 dead_leaders=[caid]} guild={}`
	runRuleTest(t, "EMP-7 three free forces, outside the allowance", specialKaramaPosition, func(g *testGame) {
		g.AssertRefused("EMP-7", `emperor karama use=special forces=4`)
		g.Play(`emperor karama use=special forces=3`, `emperor revive forces=1`)
		g.AssertPosition(`emperor={forces.tanks=5 special_karama_used=true hand=[]}`)
	})
	runRuleTest(t, "EMP-7 or any dead leader", specialKaramaPosition, func(g *testGame) {
		g.Play(`emperor karama use=special leader=caid`)
		g.AssertPosition(`emperor.dead_leaders=[]`)
	})
}

func TestSardaukar(t *testing.T) {
	const sardaukarPosition = `rules=[advanced] phase=battle emperor={spice=1 elite={arrakeen:10=2}} `
	runRuleTest(t, "EMP-5 PIT-8 each counts 2 with spice and 1 without", sardaukarPosition+`guild.forces={arrakeen:10=1}`, func(g *testGame) {
		g.Play(`emperor battle territory=arrakeen target=guild`)
		g.AssertRefused("BATTLE-10", `emperor plan leader=caid dial=3`)
		g.FinishPhase(`emperor plan leader=caid dial=2`, `guild plan leader=guild-rep dial=0`)
		g.AssertPosition(`emperor={spice=1 elite.tanks=2}`)
	})
	runRuleTest(t, "EMP-5 against Fremen they are ordinary", sardaukarPosition+`fremen.forces={arrakeen:10=1}`, func(g *testGame) {
		g.Play(`emperor battle territory=arrakeen target=fremen`)
		g.AssertRefused("BATTLE-7", `emperor plan leader=caid dial=3 spice=1`)
		g.Play(`emperor plan leader=caid dial=1.5 spice=1`)
	})
	runRuleTest(t, "EMP-6 a Karama makes them ordinary, but they die as Sardaukar", sardaukarPosition+`guild={forces={arrakeen:10=1} hand=[karama]}`, func(g *testGame) {
		g.FinishPhase(`emperor battle territory=arrakeen target=guild`, `guild karama use=cancel power=sardaukar`, `emperor plan leader=caid dial=1`, `guild plan leader=guild-rep dial=0`)
		g.AssertPosition(`emperor.elite.tanks=2`)
	})
}
