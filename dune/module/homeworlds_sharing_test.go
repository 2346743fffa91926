package module_test

import "testing"

func TestOccupierAdvantages(t *testing.T) {
	const occupier = `rules=[homeworlds] harkonnen.ally=atreides `
	runRuleTest(t, "HOME-34 HOME-45 the half of a card's price may be shared", occupier+`phase=bidding
		occupied.kaitain=harkonnen harkonnen={spice=30 forces.kaitain=1} atreides.spice=1 emperor={}`, func(g *testGame) {
		g.Play(`harkonnen bid amount=27`, `atreides pass on=bid`, `emperor pass on=bid`)
		g.AssertRefusedNow("HOME-34", `harkonnen give-spice target=atreides amount=14`)
		g.Play(`harkonnen give-spice target=atreides amount=13`)
		g.AssertPosition(`harkonnen.spice=3 atreides.spice=14 emperor.spice=14`)
	})
	runRuleTest(t, "HOME-34 HOME-53 so may the half of a shipment's price", occupier+`phase=movement
		occupied.junction=harkonnen harkonnen={spice=4 forces.junction=1} atreides={} guild={}`, func(g *testGame) {
		g.Play(`harkonnen ship forces=4 to=carthag:11`, `harkonnen give-spice target=atreides amount=2`)
		g.AssertPosition(`harkonnen={spice=0 forces.carthag:11=4} atreides.spice=2 guild.spice=2`)
	})
	runRuleTest(t, "HOME-34 HOME-42 and the half of what the Fremen collect", occupier+`phase=collection spice.old-gap:10=6
		occupied.southern-hemisphere=harkonnen harkonnen.forces.southern-hemisphere=1 atreides={} fremen.forces.old-gap:10=3`, func(g *testGame) {
		g.Play(`harkonnen give-spice target=atreides amount=3`)
		g.AssertPosition(`atreides.spice=3 fremen.spice=3`)
	})
	runRuleTest(t, "HOME-57 the occupier of Ix draws without a Karama window", `rules=[homeworlds] phase=bidding hms=polar-sink
		occupied.ix=guild ixians={} guild.forces.ix=1 emperor.hand=[karama]`, func(g *testGame) {
		g.AssertRefused("IX-3", `emperor karama use=cancel power=auction-draw`)
	})
}
