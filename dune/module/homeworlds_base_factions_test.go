package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

const biddingPosition = `phase=bidding treachery_deck=[crysknife stunner chaumas lasgun kulon] `

func TestCaladan(t *testing.T) {
	const (
		win = `atreides battle territory=old-gap target=guild; guild plan leader=guild-rep dial=0; atreides plan leader=duncan-idaho dial=`
		add = `atreides place forces=1 to=old-gap:10`
	)
	dunetest.RunScripts(t, homeworldRules+`phase=battle atreides.forces.old-gap:10=2 guild.forces.old-gap:10=1`, map[string]dunetest.Script{
		"HOME-37 a force joins the survivors": {``, win + `1;` + add, `atreides.forces={old-gap:10=2 caladan=17}`},
		"HOME-37 not without survivors":       {``, win + `2; !COLLECT-1 ` + add, `atreides.forces.old-gap:10=0`},
		"HOME-37 not when low":                {`atreides.forces.tanks=13`, win + `1; !COLLECT-1 ` + add, `atreides.forces.old-gap:10=1`},
	})
	runRuleTest(t, "HOME-38 low, they see no Spice card", homeworldRules+`phase=movement atreides.forces.tanks=15 guild={}`, func(g *testGame) {
		g.DeclineUntil("turn")
		g.AssertNoEvent(`kind=spice-card-seen`)
	})
	runRuleTest(t, "HOME-38 HOME-7 the occupier alone sees the lot, whatever Karama does", homeworldRules+biddingPosition+`occupied.caladan=guild
		atreides={} guild={ally=emperor hand=[karama] forces.caladan=1} emperor={}`, func(g *testGame) {
		g.RunScript(`guild karama use=cancel power=see-lot`)
		g.AssertEvent(`kind=lot-seen card=crysknife only=[guild]`)
		g.AssertHidden("emperor", "crysknife")
		g.AssertHidden("atreides", "crysknife")
	})
}

func TestGiediPrime(t *testing.T) {
	const desert = `spice={old-gap:10=2 red-chasm:7=2} harkonnen.forces={old-gap:10=1 red-chasm:7=1} `
	dunetest.RunScripts(t, advancedHomeworldRules+`phase=collection harkonnen={} guild={}`, map[string]dunetest.Script{
		"HOME-39 2 more, once":        {desert, ``, `harkonnen.spice=6`},
		"HOME-39 for occupation too":  {`occupied.junction=harkonnen harkonnen.forces.junction=1`, ``, `harkonnen.spice=4`},
		"HOME-39 not for strongholds": {`harkonnen.forces.carthag:11=1`, ``, `harkonnen.spice=2`},
		"HOME-39 not when low":        {desert + `harkonnen.forces.tanks=12`, ``, `harkonnen.spice=4`},
	})
	const (
		buy  = `harkonnen bid amount=1; guild pass on=bid; fremen pass on=bid; `
		full = `=[shield shield shield shield]`
	)
	dunetest.RunScripts(t, homeworldRules+biddingPosition+`occupied.giedi-prime=guild harkonnen.spice=1 guild={ally=fremen forces.giedi-prime=1} fremen={}`, map[string]dunetest.Script{
		"HOME-40 the occupier keeps the extra card": {``, buy, `harkonnen.hand=[crysknife] guild.hand=[lasgun]`},
		"HOME-40 or gives it":                       {``, buy + `guild give-cards target=fremen cards=[lasgun]`, `guild.hand=[] fremen.hand=[lasgun]`},
		"HOME-40 it goes to the one with room":      {`guild.hand` + full, `harkonnen bid amount=1; fremen pass on=bid`, `fremen.hand=[chaumas]`},
	})
}

func TestKaitainAndSalusa(t *testing.T) {
	const (
		buyForFive = `guild bid amount=5; emperor pass on=bid; `
		noBids     = `guild pass on=bid; emperor pass on=bid; `
		discard    = `emperor pay-to-discard cards=[baliset hajr]`
	)
	dunetest.RunScripts(t, homeworldRules+biddingPosition+`guild.spice=5 emperor.hand=[baliset hajr]`, map[string]dunetest.Script{
		"HOME-43 2 spice a discard":  {`emperor.spice=5`, noBids + discard, `emperor={spice=1 hand=[]}`},
		"HOME-43 if it can pay":      {`emperor.spice=3`, noBids + `!HOME-43 ` + discard, `emperor.spice=3`},
		"HOME-43 not when low":       {`emperor={spice=5 forces.tanks=16}`, noBids + `!REVIVE-1 ` + discard, `emperor.spice=5`},
		"HOME-44 low, it keeps half": {`emperor.forces.tanks=16`, buyForFive, `emperor.spice=3 guild.spice=0`},
		"HOME-45 HOME-36 the occupier gets the rest, even as the buyer": {`occupied.kaitain=guild guild.forces.kaitain=1`, buyForFive, `emperor.spice=3 guild.spice=2`},
		"HOME-36 a Karama cancels only the native's half": {
			`occupied.kaitain=guild guild={forces.kaitain=1 hand=[karama]}`, buyForFive + `guild karama use=cancel power=auction-income`, `emperor.spice=0 guild.spice=2`,
		},
	})
	const (
		fight = `emperor battle territory=old-gap target=guild; guild plan leader=guild-rep dial=0; `
		plan  = `emperor plan leader=caid dial=`

		promotion = `rules=[advanced homeworlds nexus-cards] emperor={nexus_card=emperor elite.old-gap:10=0}`
		promote   = `emperor battle territory=old-gap target=guild; emperor play-nexus card=emperor; guild plan leader=guild-rep dial=0; `
	)
	dunetest.RunScripts(t, advancedHomeworldRules+`phase=battle emperor={spice=2 forces.old-gap:10=2 elite.old-gap:10=2} guild.forces.old-gap:10=1`, map[string]dunetest.Script{
		"HOME-47 PIT-36 Sardaukar need no spice": {``, fight + `!BATTLE-10 ` + plan + `6;` + plan + `5`, `emperor={spice=2 forces.tanks=2 elite.tanks=2}`},
		"PIT-36 the spice goes to the others":    {``, fight + plan + `6 spice=2`, `emperor={spice=0 forces.tanks=2 elite.tanks=2}`},
		"HOME-47 NEXUS-18 nor do forces that count as Sardaukar": {
			promotion, promote + plan + `4`, `emperor={spice=2 forces.tanks=2}`,
		},
		"BATTLE-10 NEXUS-18 though spice may be spent on those": {
			promotion, promote + plan + `4 spice=2`, `emperor={spice=0 forces.tanks=2}`,
		},
		"HOME-46 2 Sardaukar are high":      {`emperor.elite.tanks=1`, fight + plan + `5`, `emperor.elite.tanks=3`},
		"HOME-46 other forces do not count": {`emperor={elite.tanks=2 forces.salusa-secundus=5}`, fight + `!BATTLE-10 ` + plan + `5;` + plan + `3`, `emperor.elite.tanks=4`},
		"HOME-5 a sealed plan keeps its threshold": {
			`emperor={elite.tanks=2 hand=[tleilaxu-ghola]}`, `emperor battle territory=old-gap target=guild;` + plan + `5 spice=2;
			emperor play card=tleilaxu-ghola elite=1; guild plan leader=guild-rep dial=0`, `emperor={forces.tanks=2 elite.tanks=3}`,
		},
		"HOME-48 low, a Sardaukar is never free": {`phase=revival emperor.elite.tanks=2`, `emperor revive elite=1`, `emperor={spice=0 elite.salusa-secundus=2}`},
		"HOME-49 occupied, they are ordinary": {
			`occupied.salusa-secundus=guild emperor.elite.tanks=3`, fight + `!BATTLE-7 ` + plan + `5 spice=2;` + plan + `3 spice=2`, `emperor={forces.tanks=2 elite.tanks=5}`,
		},
	})
}

func TestJunction(t *testing.T) {
	const (
		offer = `guild offer-transport targets=[harkonnen] option=`
		cross = `harkonnen ship from=carthag:11 forces=3 to=`
	)
	dunetest.RunScripts(t, homeworldRules+`phase=movement harkonnen={spice=6 forces.carthag:11=3} guild={} atreides={}`, map[string]dunetest.Script{
		"HOME-50 HOME-51 anywhere at full price": {``, offer + `full; !HOME-50 ` + offer + `full;` + cross + `polar-sink`, `harkonnen.spice=0 guild.spice=6`},
		"HOME-51 home at half price":             {``, offer + `half;` + cross + `giedi-prime`, `harkonnen={spice=4 forces.giedi-prime=20} guild.spice=2`},
		"HOME-51 to a foreign world":             {``, offer + `full;` + cross + `caladan`, `harkonnen={spice=3 forces.caladan=3}`},
		"HOME-50 an offer can be withdrawn":      {``, offer + `half;` + offer + `withdraw; !SHIP-5 ` + cross + `polar-sink`, `harkonnen.spice=6`},
		"HOME-50 it lapses when Junction turns low": {
			`guild={seat=2 spice=1 forces.tanks=15} harkonnen.seat=8`, offer + `half; guild ship forces=1 to=arrakeen:10; guild pass on=movement; !HOME-50 ` + offer + `full; !SHIP-5 ` + cross + `polar-sink`,
			`harkonnen.spice=6`,
		},
		"HOME-52 low, the Guild keeps half":  {`guild.forces.tanks=16`, `harkonnen ship forces=5 to=carthag:11`, `guild.spice=3`},
		"HOME-53 the occupier gets the rest": {`occupied.junction=atreides atreides.forces.junction=1`, `harkonnen ship forces=5 to=carthag:11`, `guild.spice=3 atreides.spice=2`},
	})
	runRuleTest(t, "HOME-50 offers are public", homeworldRules+`phase=movement harkonnen={} guild={}`, func(g *testGame) {
		g.PlayAndStop(offer + `half`)
		g.AssertView("spectator", `effects=[{target=harkonnen word=half}]`)
	})
}

func TestWallachIX(t *testing.T) {
	const (
		ship = `guild take-turn; guild ship forces=1 to=carthag:11; `
		send = `bene-gesserit send-advisor forces=`
	)
	dunetest.RunScripts(t, advancedHomeworldRules+`phase=movement guild.spice=1 bene-gesserit={}`, map[string]dunetest.Script{
		"HOME-54 two advisors, to the Polar Sink only": {``, ship + `!BG-3 ` + send + `2 to=carthag:11;` + send + `2 to=polar-sink`, `bene-gesserit.forces.polar-sink=2`},
		"HOME-54 none when low":                        {`bene-gesserit.forces.tanks=10`, ship + `!MOVE-1 ` + send + `1 to=polar-sink`, `bene-gesserit.forces.wallach-ix=10`},
		"HOME-55 no Voice on the occupier's ally": {
			`phase=battle occupied.wallach-ix=emperor emperor.ally=guild guild.forces.old-gap:10=1 bene-gesserit.forces.old-gap:10=1`,
			`guild battle territory=old-gap target=bene-gesserit; !BATTLE-6 bene-gesserit voice must=worthless`, `phase=battle`,
		},
	})
}
