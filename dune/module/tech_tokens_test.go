package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestDealingTechTokens(t *testing.T) {
	runRuleTest(t, "TECH-1 each starts with its own, and the rest follow the first storm", `rules=[tech-tokens] phase=setup tleilaxu={} harkonnen={}
		chance.tokens=[spice-production]`, func(g *testGame) {
		g.AssertPosition(`tleilaxu.tech=[axlotl-tanks] harkonnen.tech=[]`)
		g.FinishPhase(`tleilaxu dial-storm amount=1`, `harkonnen dial-storm amount=1`)
		g.AssertPosition(`tleilaxu.tech=[axlotl-tanks] harkonnen.tech=[spice-production]`)
	})
}

func TestTechIncome(t *testing.T) {
	const (
		holder = `rules=[tech-tokens] emperor={} guild={} harkonnen.tech=[heighliners axlotl-tanks spice-production] `
		rest   = `guild pass on=movement; harkonnen pass on=movement`
	)
	runRuleTest(t, "TECH-2 TECH-9 the spice waits for the end of the phase, with no window", holder+`phase=charity guild.hand=[karama]`, func(g *testGame) {
		g.ApplyNow(`emperor claim-charity`, `guild claim-charity`)
		g.AssertPrompt("claims", "harkonnen")
		g.AssertView("guild", `effects=[{by=harkonnen amount=3}]`)
		g.AssertPosition(`harkonnen.spice=0`)
		g.RunScript(`!BID-2 guild karama use=cancel`)
		g.AssertPosition(`harkonnen.spice=3`)
	})
	dunetest.RunScripts(t, holder, map[string]dunetest.Script{
		"TECH-3 not the Bene Gesserit's charity": {`phase=charity bene-gesserit={}`, `bene-gesserit claim-charity`, `harkonnen.spice=0`},
		"TECH-3 not CHOAM's income":              {`phase=charity choam={}`, ``, `harkonnen.spice=0 choam.spice=8`},
		"TECH-3 Inflation does not double it":    {`phase=charity choam.inflation=double`, `guild claim-charity`, `harkonnen.spice=3 guild.spice=4`},
		"TECH-4 a free revival":                  {`phase=revival guild.forces.tanks=1`, `guild revive forces=1`, `harkonnen.spice=3`},
		"TECH-4 not the Ghola card":              {`phase=revival guild={forces.tanks=1 hand=[tleilaxu-ghola]}`, `guild play card=tleilaxu-ghola forces=1`, `harkonnen.spice=0`},
		"TECH-2 TECH-4 nor in another phase":     {`phase=charity guild={forces.tanks=1 hand=[tleilaxu-ghola]}`, `guild play card=tleilaxu-ghola forces=1`, `harkonnen.spice=0`},
		"TECH-4 not the Emperor's special Karama": {
			`rules=[advanced tech-tokens] phase=revival emperor={forces.tanks=1 hand=[karama]}`, `emperor karama use=special forces=1`, `harkonnen.spice=0`,
		},
		"TECH-4 not the Tleilaxu":           {`phase=revival tleilaxu.forces.tanks=1`, `tleilaxu revive forces=1`, `harkonnen.spice=0`},
		"TECH-5 a shipment from off-planet": {`phase=movement emperor.spice=1`, `emperor ship forces=1 to=carthag:11; emperor pass on=movement;` + rest, `harkonnen.spice=3`},
		"TECH-5 not the Guild's, nor the Fremen's": {
			`phase=movement guild.spice=1 fremen={}`, `emperor pass on=movement; guild ship forces=1 to=carthag:11;` + rest + `; fremen ship forces=1 to=sietch-tabr:14; fremen pass on=movement`,
			`phase=battle harkonnen.spice=0`,
		},
		"TECH-5 but an advisor sent with the Guild": {
			`phase=movement guild.spice=1 bene-gesserit={}`, `emperor pass on=movement; guild ship forces=1 to=carthag:11; bene-gesserit send-advisor to=polar-sink;` + rest +
				`; bene-gesserit pass on=movement`, `harkonnen.spice=3`,
		},
	})
}

func TestTakingTechTokens(t *testing.T) {
	const win = `emperor battle territory=old-gap target=guild; emperor plan leader=caid dial=1; guild plan leader=guild-rep dial=0; `
	dunetest.RunScripts(t, `rules=[tech-tokens] phase=battle emperor.forces.old-gap:10=1 guild={forces.old-gap:10=1 tech=[heighliners]}`, map[string]dunetest.Script{
		"TECH-6 a winner with no forces left takes it": {``, win, `emperor.tech=[heighliners] guild.tech=[]`},
		"TECH-6 one of several": {
			`guild.tech=[heighliners axlotl-tanks]`, win + `!TECH-6 emperor take-tech token=spice-production; emperor take-tech token=heighliners`,
			`emperor.tech=[heighliners] guild.tech=[axlotl-tanks]`,
		},
		"TECH-6 nothing moves without a winner": {
			`emperor.traitors=[guild-rep] guild.traitors=[caid]`, win + `emperor call-traitor; guild call-traitor`, `guild.tech=[heighliners]`,
		},
	})
	const two = `emperor.forces={arrakeen:10=1 carthag:11=1} `
	dunetest.RunScripts(t, `rules=[tech-tokens] phase=mentat-pause emperor.tech=[heighliners axlotl-tanks spice-production] guild={} atreides={}`, map[string]dunetest.Script{
		"TECH-7 the set is a stronghold": {two, ``, `winners=[emperor]`},
		"TECH-7 allies cannot pool it": {
			two + `emperor.tech=[heighliners] guild={ally=emperor tech=[axlotl-tanks spice-production] forces.tueks-sietch:5=1}`, ``, `winners=[] turn=3`,
		},
		"TECH-8 two sides can win at once": {two + `guild.forces={tueks-sietch:5=1 sietch-tabr:14=1 habbanya-sietch:17=1}`, ``, `winners=[emperor guild]`},
	})
}
