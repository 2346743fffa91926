package secondedition_test

import "testing"

func keepFirstTraitors(g *testGame) {
	g.DeclineUntil("keep-traitor")
	for f := range g.Prompt().Asked.All() {
		g.Play(f.String() + ` keep-traitor leader=` + g.Player(f).Traitors.First().String())
	}
}

func TestSetup(t *testing.T) {
	runRuleTest(t, "SE-11 SE-12 SE-88 the steps come in order", `phase=setup atreides={} bene-gesserit={} emperor={} fremen={} guild={} harkonnen={}`, func(g *testGame) {
		g.AssertPrompt("predict", "bene-gesserit")
		g.AssertPosition(`atreides={hand=[] traitors=[]}`)
		g.Play(`bene-gesserit predict target=guild turn=3`)
		g.AssertPrompt("redraw-traitors", "harkonnen")
		g.AssertPosition(`atreides={hand=[crysknife] spice=0}`)
		keepFirstTraitors(g)
		g.AssertPrompt("fremen-placement", "fremen")
		g.AssertPosition(`atreides={hand=[crysknife] spice=10} fremen.spice=4 guild={spice=8 forces.reserves=20}`)
		g.Play(`fremen place forces=10 to=sietch-tabr:14`)
		g.AssertPrompt("first-advisor", "bene-gesserit")
		g.Play(`bene-gesserit place forces=1 to=arrakeen:10`)
		g.AssertPrompt("first-shipment", "guild")
	})

	const dealtTraitors = `phase=setup atreides={} harkonnen={} chance.dealt={
		atreides.traitors=[lady-jessica gurney-halleck duncan-idaho dr-wellington-yueh] harkonnen.traitors=[thufir-hawat beast-rabban piter-de-vries umman-kudu]} `
	runRuleTest(t, "SE-13 SE-87 the Harkonnen redraw their own leaders once", dealtTraitors+`chance.traitors=[feyd-rautha]`, func(g *testGame) {
		g.AssertRefusedNow("SE-13", `harkonnen redraw-traitors leaders=[thufir-hawat]`)
		g.AssertRefusedNow("SE-13", `harkonnen redraw-traitors leaders=[beast-rabban piter-de-vries umman-kudu]`)
		g.Play(`harkonnen redraw-traitors leaders=[umman-kudu]`)
		g.AssertPrompt("keep-traitor", "atreides")
		g.AssertPosition(`harkonnen.traitors=[thufir-hawat beast-rabban piter-de-vries feyd-rautha] traitor_deck=[umman-kudu captain-iakin-nefud]`)
		g.AssertEvent(`kind=traitors-redrawn leaders=[umman-kudu] only=null`)
		g.AssertEvent(`kind=traitors-dealt leaders=[feyd-rautha] only=[harkonnen]`)
	})

	runRuleTest(t, "SE-14 the Guild must ship, at half price, and may enter sector 1", `phase=setup atreides={} guild={}`, func(g *testGame) {
		keepFirstTraitors(g)
		g.AssertRefusedNow("SE-14", `guild pass`)
		g.FinishPhase(`guild ship forces=3 to=meridian:1`)
		g.AssertPosition(`phase=storm guild={spice=5 forces.meridian:1=3}`)
	})
	const sisterhoodPosition = `phase=setup bene-gesserit={} guild={}`
	shipToSisterhood := func(g *testGame) {
		g.Play(`bene-gesserit predict target=guild turn=3`)
		keepFirstTraitors(g)
		g.Play(`bene-gesserit place forces=1 to=tueks-sietch:5`, `guild ship forces=4 to=tueks-sietch:5`)
	}
	runRuleTest(t, "SE-14 the Bene Gesserit may flip and accompany", sisterhoodPosition, func(g *testGame) {
		shipToSisterhood(g)
		g.FinishPhase(`bene-gesserit flip territory=tueks-sietch as=advisors`, `bene-gesserit send-advisor to=tueks-sietch:5`)
		g.AssertPosition(`bene-gesserit.advisors.tueks-sietch:5=2 guild.spice=6`)
	})
}
