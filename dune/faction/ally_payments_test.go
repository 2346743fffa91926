package faction_test

import "testing"

func TestAllyShareReachesThePayee(t *testing.T) {
	runRuleTest(t, "EMP-1 the ally's share of the Emperor's own lot goes to the Emperor", `phase=bidding emperor={spice=1 ally=guild} guild.spice=5`, func(g *testGame) {
		g.Play(`emperor bid amount=4 ally_spice=3`, `guild pass on=bid`)
		g.AssertPosition(`emperor.spice=3 guild.spice=2`)
		g.AssertEvent(`kind=income by=emperor target=guild amount=3`)
	})
	runRuleTest(t, "GLD-1 the ally's share of the Guild's own shipment goes to the Guild", `phase=movement guild={spice=1 ally=emperor} emperor.spice=5`, func(g *testGame) {
		g.Play(`guild ship forces=6 to=carthag:11 ally_spice=2`)
		g.AssertPosition(`guild.spice=2 emperor.spice=3`)
	})
	runRuleTest(t, "RICH-16 Richese receive their own share of a Black Market price", `rules=[advanced] phase=bidding
		guild={spice=5 ally=richese} richese={spice=3 hand=[kulon]} emperor={}`, func(g *testGame) {
		g.Play(`richese black-market card=kulon auction=ordinary`, `guild bid amount=8 ally_spice=3`, `richese pass on=bid`, `emperor pass on=bid`)
		g.AssertPosition(`richese.spice=8 guild.spice=0 emperor.spice=0`)
	})
}
