package house_test

import "testing"

func TestBribeRules(t *testing.T) {
	const bribe = `emperor bribe target=guild amount=3; `
	runScripts(t, `phase=charity emperor.spice=5 guild={} atreides.spice=2`, scripts{
		"HOUSE-23 it counts against charity at once": {`rules=[immediate-bribes]`, bribe + `!CHARITY-1 guild claim-charity`, `guild={spice=3 bribes=0} emperor.spice=2`},
		"HOUSE-24 a bribe is refused":                {`rules=[no-bribes]`, `!HOUSE-24 ` + bribe, `emperor.spice=5`},
		"HOUSE-24 EMP-3 remains":                     {`rules=[no-bribes] emperor.ally=guild guild.ally=emperor`, `emperor give-spice target=guild amount=3`, `guild.spice=3`},
	})
}

func TestCardGifts(t *testing.T) {
	const offer = `emperor give-cards target=guild cards=[lasgun]; `
	const position = `rules=[card-gifts] phase=bidding emperor.hand=[lasgun kulon] guild.spice=2 atreides={} `
	runScripts(t, position, scripts{
		"HOUSE-25 it is accepted":          {``, offer + `guild answer answer=yes`, `emperor={hand=[kulon] spice=0} guild.hand=[lasgun] treachery_discard=[]`},
		"HOUSE-25 it is refused":           {``, offer + `guild answer answer=no`, `emperor.hand=[lasgun kulon] guild.hand=[]`},
		"HOUSE-25 one card at a time":      {``, `!HOUSE-25 emperor give-cards target=guild cards=[lasgun kulon]`, `guild.hand=[]`},
		"HOUSE-25 the receiver needs room": {`guild.hand=[shield shield shield shield]`, `!HOUSE-25 ` + offer, `emperor.hand=[lasgun kulon]`},
		"HOUSE-25 the standing bidder keeps a slot free": {
			`guild.hand=[shield shield shield]`, `emperor pass on=bid; guild bid amount=1; !HOUSE-25 ` + offer, `emperor.hand=[lasgun kulon]`,
		},
	})
	runRuleTest(t, "HOUSE-25 only the receiver sees the card", position, func(g *testGame) {
		g.RunScript(offer)
		g.AssertView("guild", `effects=[{card=lasgun}]`)
		g.Play(`guild answer answer=yes`)
		g.AssertEvent(`kind=gift-answered only=[]`)
		g.AssertHidden("atreides", "lasgun")
	})
	runRuleTest(t, "HOUSE-25 a card in a sealed plan is not offered", position+`phase=battle emperor.forces={carthag:11=1} atreides.forces={carthag:11=1}`, func(g *testGame) {
		g.Play(`emperor battle territory=carthag target=atreides`, `emperor plan leader=caid dial=0 weapon=lasgun`)
		g.AssertRefusedNow("HOUSE-25", `emperor give-cards target=guild cards=[lasgun]`)
	})
}

func TestEmperorFundsBids(t *testing.T) {
	const pledge = `emperor pledge target=guild amount=3`
	const position = `rules=[emperor-funds-bids] phase=bidding guild.spice=2 emperor.spice=4 atreides={} `
	runRuleTest(t, "HOUSE-26 the part returns when Bidding ends", position, func(g *testGame) {
		g.Play(pledge)
		g.AssertView("guild", `effects=[{by=emperor amount=3}]`)
		g.AssertView("atreides", `effects=[]`)
		g.Play(`guild bid amount=5 emperor_spice=3`)
		g.AssertRefusedNow("HOUSE-26", `emperor pledge target=guild amount=2`)
		g.Play(`emperor pass on=bid`, `atreides pass on=bid`)
		g.AssertPosition(`guild.spice=0 emperor.spice=3`)
		g.FinishPhase(`emperor pass on=bid`, `atreides pass on=bid`, `guild pass on=bid`)
		g.AssertPosition(`emperor={spice=6 bribes=0}`)
	})
	runScripts(t, position, scripts{
		"HOUSE-26 emperor_spice implies the pledge in a scenario": {
			``, `guild bid amount=3 emperor_spice=3; emperor pass on=bid; atreides pass on=bid`, `guild.spice=2 emperor.spice=1`,
		},
		"HOUSE-26 nothing returns after a Karama": {
			`atreides.hand=[karama]`, pledge + `; guild bid amount=5 emperor_spice=3; emperor pass on=bid; atreides pass on=bid;
			atreides karama use=cancel power=auction-income; emperor pass on=bid; atreides pass on=bid; guild pass on=bid`, `phase=revival guild.spice=0 emperor.spice=1`,
		},
	})
}

func TestPublicSpice(t *testing.T) {
	runRuleTest(t, "HOUSE-27 the total is public and the pledge is not", `rules=[public-spice] phase=bidding
		guild={ally=emperor spice=7} emperor.ally=guild atreides={}`, func(g *testGame) {
		g.Play(`guild pledge amount=3`)
		g.AssertView("atreides", `guild={spice=7 shield=null} effects=[]`)
		g.AssertView("spectator", `guild.spice=7`)
	})
}

func TestStrongholdIncome(t *testing.T) {
	runScripts(t, `phase=collection emperor.forces={arrakeen:10=1 tueks-sietch:5=1} guild={}`, scripts{
		"HOUSE-28 in Basic":           {`rules=[stronghold-income]`, ``, `emperor.spice=3`},
		"HOUSE-28 without spice-flow": {`rules=[advanced stronghold-income] advanced_without=[spice-flow]`, ``, `emperor.spice=3`},
		"HOUSE-28 once in Advanced":   {`rules=[advanced stronghold-income]`, ``, `emperor.spice=3`},
	})
}

func TestSpiceProductionOnCollection(t *testing.T) {
	runScripts(t, `rules=[tech-tokens spice-production-on-collection] phase=collection spice={old-gap:10=6}
		emperor.tech=[spice-production axlotl-tanks] guild={} fremen.tech=[heighliners]`, scripts{
		"HOUSE-29 collecting triggers it": {`guild.forces={old-gap:10=1}`, ``, `emperor.spice=2`},
		"HOUSE-29 Fremen do not":          {`fremen.forces={old-gap:10=1}`, ``, `emperor.spice=0`},
		"HOUSE-29 charity does not":       {`phase=charity`, `guild claim-charity`, `emperor.spice=0`},
		"HOUSE-29 stronghold income does not": {
			`rules=[advanced tech-tokens spice-production-on-collection] guild.forces={carthag:11=1}`, ``, `guild.spice=2 emperor.spice=0`,
		},
		"HOUSE-30 Fremen trigger it": {
			`rules=[tech-tokens spice-production-on-collection fremen-trigger-spice-production] fremen.forces={old-gap:10=1}`, ``, `emperor.spice=2`,
		},
	})
}
