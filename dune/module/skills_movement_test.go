package module_test

import "testing"

func TestPaymentSkills(t *testing.T) {
	const sale = `rules=[leader-skills] phase=bidding guild.spice=20 fremen={} leader_skills={jamis=bureaucrat} emperor={} `
	buy := func(g *testGame, amount string) {
		g.Play(`guild bid amount=`+amount, `fremen pass on=bid`, `emperor pass on=bid`)
	}
	runRuleTest(t, "SKILL-24 a Bureaucrat diverts 2 of a payment of 5, once a phase", sale, func(g *testGame) {
		buy(g, "6")
		g.Play(`fremen use-skill skill=bureaucrat`, `fremen pass on=bid`, `emperor pass on=bid`)
		buy(g, "5")
		g.AssertPosition(`guild.spice=9 emperor.spice=9`)
		g.AssertPrompt("bids", "emperor")
	})
	runRuleTest(t, "SKILL-25 bribes count, and smaller payments do not", sale, func(g *testGame) {
		buy(g, "4")
		g.AssertPrompt("bids", "fremen")
		g.Play(`guild bribe target=emperor amount=5`, `fremen use-skill skill=bureaucrat`)
		g.AssertPosition(`emperor.bribes=3`)
	})
	const shipping = `rules=[leader-skills] phase=movement emperor.spice=9 harkonnen.spice=9 fremen={} leader_skills={jamis=spice-banker} `
	runRuleTest(t, "SKILL-27 a Spice Banker earns 1 from the first payment of 4 to the bank", shipping, func(g *testGame) {
		g.Play(`emperor ship forces=4 to=carthag:11`, `emperor pass on=movement`, `harkonnen ship forces=4 to=arrakeen:10`)
		g.AssertPosition(`fremen={bribes=1 spice=0}`)
	})
	for name, test := range map[string]struct{ others, bribes string }{"without CHOAM": {``, "1"}, "less CHOAM's share": {`choam={}`, "0"}} {
		runRuleTest(t, "SKILL-28 battle support counts, "+name, `rules=[advanced leader-skills] phase=battle leader_skills={jamis=spice-banker}
			emperor={spice=4 forces={old-gap:10=4}} guild.forces={old-gap:10=1} fremen={} `+test.others, func(g *testGame) {
			g.FinishPhase(emperorAttack, `emperor plan leader=caid dial=4 spice=4`, weakGuildPlan)
			g.AssertPosition(`fremen.bribes=` + test.bribes)
		})
	}
	runRuleTest(t, "SKILL-28 spice paid to the Guild does not count", shipping+`guild={}`, func(g *testGame) {
		g.Play(`emperor ship forces=4 to=carthag:11`)
		g.AssertPosition(`fremen.bribes=0`)
	})
}

func TestMovementSkills(t *testing.T) {
	turn := func(skill string) string {
		return `rules=[leader-skills] phase=movement leader_skills={caid=` + skill + `} emperor={spice=8 forces={polar-sink=2}} harkonnen.forces={tsimpo:11=1} `
	}
	runRuleTest(t, "SKILL-45 a Smuggler ships one free, into an empty territory", turn("smuggler"), func(g *testGame) {
		g.AssertRefused("SKILL-45", `emperor ship forces=2 smuggle to=tsimpo:12`)
		g.Play(`emperor ship forces=4 smuggle to=old-gap:10`)
		g.AssertPosition(`emperor={spice=2 forces.old-gap:10=4}`)
	})
	runRuleTest(t, "PIT-43 the free force comes only with a paid one", turn("smuggler"), func(g *testGame) {
		g.AssertRefused("SHIP-3", `emperor ship forces=1 smuggle to=old-gap:10`)
	})
	runRuleTest(t, "SKILL-37 a Planetologist goes one further", turn("planetologist"), func(g *testGame) {
		g.Play(`emperor use-skill skill=planetologist option=range`)
		g.AssertRefused("SKILL-37", `emperor use-skill skill=planetologist option=two-territories`)
		g.Play(`emperor move from=polar-sink forces=2 to=carthag:11`)
	})
	runRuleTest(t, "SKILL-37 or gathers from two territories", turn("planetologist")+`emperor.forces={carthag:11=1 hagga-basin:12=1}`, func(g *testGame) {
		const both = `emperor move from=polar-sink forces=2 to=arsunt:11 plus=[{from=carthag:11 forces=1}`
		g.Play(`emperor use-skill skill=planetologist option=two-territories`)
		g.AssertRefused("SKILL-37", both+` {from=hagga-basin:12 forces=1}]`)
		g.Play(both + `]`)
		g.AssertPosition(`emperor.forces.arsunt:11=3`)
	})
	const sandmasterPosition = `emperor.forces={carthag:11=2} spice={hagga-basin:13=6 broken-land:12=8 old-gap:10=1 red-chasm:7=8} `
	runRuleTest(t, "SKILL-42 a Sandmaster takes 1 from each territory on one route", turn("sandmaster")+sandmasterPosition, func(g *testGame) {
		const move = `emperor move from=carthag:11 forces=2 to=broken-land:11 `
		g.AssertRefused("SKILL-42", move+`collect=[red-chasm]`)
		g.AssertRefused("SKILL-42", move+`collect=[hagga-basin old-gap]`)
		g.Play(move + `collect=[hagga-basin broken-land]`)
		g.AssertPosition(`emperor.spice=10 spice={hagga-basin:13=5 broken-land:12=7}`)
	})
	runRuleTest(t, "SKILL-43 a shipment collects nothing", turn("sandmaster")+sandmasterPosition, func(g *testGame) {
		g.AssertRefused("SHIP-3", `emperor ship forces=1 to=red-chasm:7 collect=[red-chasm]`)
	})
}
