package faction_test

import "testing"

func TestShippingByNoField(t *testing.T) {
	const movementPosition = `phase=movement richese.spice=5 guild.hand=[karama] `
	const shipFiveToken = `richese ship no_field=no-field-5 to=carthag:11`
	runRuleTest(t, "RICH-18 it costs one force, takes none, and its value is secret", movementPosition, func(g *testGame) {
		g.AssertRefused("RICH-18", shipFiveToken+` forces=1`)
		g.Play(shipFiveToken)
		g.AssertPosition(`richese={spice=4 no_field=no-field-5 no_field_at=carthag:11 forces={reserves=20}} guild.spice=1`)
		g.AssertView("guild", `richese={no_field_at=carthag:11 shield=null}`)
		g.AssertHidden("guild", "no-field-5")
	})
	for name, testCase := range map[string]struct{ position, spice string }{"2 elsewhere": {``, "3"}, "1 at Guild rates": {`guild.ally=richese`, "4"}} {
		runRuleTest(t, "RICH-18 "+name, movementPosition+testCase.position, func(g *testGame) {
			g.Play(`richese ship no_field=no-field-3 to=polar-sink`)
			g.AssertPosition(`richese.spice=` + testCase.spice)
		})
	}
	const placedTokenPosition = movementPosition + `richese={no_field=no-field-3 no_field_at=arrakeen:10} `
	runRuleTest(t, "RICH-19 never the same token twice, and the old one is revealed", placedTokenPosition, func(g *testGame) {
		g.AssertRefused("RICH-19", `richese ship no_field=no-field-3 to=carthag:11`)
		g.Play(shipFiveToken)
		g.AssertPosition(`richese={no_field_at=carthag:11 forces.arrakeen:10=3}`)
	})
	runRuleTest(t, "RICH-20 cancelled, nothing is used, and they may ship forces", placedTokenPosition, func(g *testGame) {
		g.PlayAndStop(shipFiveToken)
		g.AssertRefusedNow("RICH-22", `richese reveal-no-field`)
		g.Play(`guild karama use=cancel power=no-field`)
		g.AssertPosition(`richese={spice=5 no_field=no-field-3 no_field_at=arrakeen:10}`)
		g.AssertRefused("SHIP-3", shipFiveToken)
		g.Play(`richese ship forces=1 to=carthag:11`)
	})
	runRuleTest(t, "RICH-20 stopped by the Guild, nothing is revealed", `rules=[advanced] `+placedTokenPosition, func(g *testGame) {
		g.Play(shipFiveToken, `guild karama use=special target=richese`)
		g.AssertPosition(`richese={no_field=no-field-3 no_field_at=arrakeen:10}`)
	})
	runRuleTest(t, "RICH-20 even the 0 is a shipment from off-planet", movementPosition+`bene-gesserit={}`, func(g *testGame) {
		g.Play(`richese ship no_field=no-field-0 to=carthag:11`, `bene-gesserit send-advisor to=polar-sink`)
		g.AssertPosition(`bene-gesserit.forces.polar-sink=1`)
	})
	runRuleTest(t, "RICH-21 it gives ornithopters, and moves hidden", placedTokenPosition, func(g *testGame) {
		g.PlayAndStop(`richese move from=arrakeen:10 no_field=no-field-3 to=polar-sink`)
		g.AssertPosition(`richese.no_field_at=polar-sink`)
		g.AssertHidden("guild", "no-field-3")
	})
	runRuleTest(t, "RICH-21 it is cross-shipped like a force", placedTokenPosition+`guild.ally=richese`, func(g *testGame) {
		g.Play(`richese ship from=arrakeen:10 no_field=no-field-3 to=sietch-tabr:14`)
		g.AssertPosition(`richese={spice=4 no_field_at=sietch-tabr:14}`)
	})
	runRuleTest(t, "RICH-21 it collects as one force", placedTokenPosition+`phase=collection spice.red-chasm:7=8 richese.no_field_at=red-chasm:7`, func(g *testGame) {
		g.AssertPosition(`richese.spice=7`)
	})
	runRuleTest(t, "RICH-22 it brings what the reserves have", placedTokenPosition+`richese.forces={tanks=18}`, func(g *testGame) {
		g.ApplyNow(`richese reveal-no-field`)
		g.AssertPosition(`richese={no_field_at=null forces={arrakeen:10=2 reserves=0}}`)
		g.AssertEvent(`kind=no-field-revealed amount=3 only=null`)
	})
	runRuleTest(t, "RICH-22 a 0 leaves advisors alone", `rules=[advanced] `+placedTokenPosition+`richese.no_field=no-field-0 bene-gesserit.advisors={arrakeen:10=1}`, func(g *testGame) {
		g.PlayAndStop(`richese reveal-no-field`)
		g.AssertPosition(`bene-gesserit.forces.arrakeen:10=1`)
	})
	runRuleTest(t, "RICH-22 not once the Battle phase has begun", placedTokenPosition+`phase=battle`, func(g *testGame) { g.AssertRefused("RICH-22", `richese reveal-no-field`) })

	const wormPosition = `phase=spice-blow spice_deck=[shai-hulud red-chasm] spice_discard=[old-gap] richese.no_field_at=old-gap:10 `
	for name, testCase := range map[string]struct {
		position string
		moves    []string
		expected string
	}{
		"the storm reveals and kills": {`phase=storm storm=9 storm_card=1 richese.no_field_at=old-gap:10`, nil, `no_field_at=null forces.tanks=3`},
		"sheltered, it stays hidden":  {`phase=storm storm=9 storm_card=1`, nil, `no_field_at=arrakeen:10`},
		"so does a worm":              {wormPosition, nil, `no_field_at=null forces.tanks=3`},
		"unless a Fremen ally spares": {wormPosition + `fremen.ally=richese`, []string{`fremen spare-ally territory=old-gap`}, `no_field_at=old-gap:10`},
	} {
		runRuleTest(t, "RICH-23 "+name, placedTokenPosition+testCase.position, func(g *testGame) {
			g.FinishPhase(testCase.moves...)
			g.AssertPosition(`richese={` + testCase.expected + `}`)
		})
	}
}

func TestNoFieldInBattle(t *testing.T) {
	const battlePosition = `phase=battle atreides={hand=[karama] forces={carthag:11=1}} richese={no_field=no-field-5 no_field_at=carthag:11 forces={carthag:11=2 tanks=15}} `
	const (
		startBattle = `atreides battle territory=carthag target=richese`
		weakPlan    = `atreides plan leader=dr-wellington-yueh dial=0`
	)
	runRuleTest(t, "RICH-24 they dial what it will bring, and it is revealed with the plans", battlePosition, func(g *testGame) {
		g.PlayAndStop(startBattle)
		g.AssertRefused("BATTLE-7", `richese plan leader=talis-balt dial=6`)
		g.PlayAndStop(`richese plan leader=talis-balt dial=4`)
		g.AssertPosition(`richese.no_field_at=carthag:11`)
		g.FinishPhase(weakPlan)
		g.AssertPosition(`richese={no_field_at=null forces.carthag:11=1}`)
	})
	runRuleTest(t, "RICH-24 a lone 0 can win", battlePosition+`richese={no_field=no-field-0 forces={carthag:11=0}}`, func(g *testGame) {
		g.FinishPhase(startBattle, weakPlan, `richese plan leader=ein-calimar dial=0`)
		g.AssertEvent(`kind=battle-result by=richese`)
	})
	runRuleTest(t, "RICH-25 Prescience cannot ask for the dial, but the special Karama shows it", `rules=[advanced] `+battlePosition, func(g *testGame) {
		g.PlayAndStop(startBattle)
		g.AssertRefused("ATR-3", `atreides prescience option=dial`)
		g.Play(`atreides karama use=special target=richese`, `richese plan leader=talis-balt dial=2`)
		g.AssertEvent(`kind=plan-seen dial=2 only=[atreides]`)
		g.AssertHidden("atreides", "no-field-5")
	})
}

func TestLendingANoField(t *testing.T) {
	runRuleTest(t, "RICH-26 the ally may use the 0, which enters nothing and frees the 5", `phase=movement emperor={spice=1 ally=richese}
		richese={spice=1 no_field=no-field-5} bene-gesserit={}`, func(g *testGame) {
		g.Play(`emperor ship no_field=no-field-0 to=carthag:11`)
		g.AssertPrompt("turn", "emperor")
		g.AssertPosition(`emperor={spice=0 forces.carthag:11=0} richese={no_field=no-field-0 no_field_at=null}`)
		g.Play(`emperor pass on=movement`, `richese ship no_field=no-field-5 to=arrakeen:10`)
	})
	const alliedPosition = `rules=[advanced] phase=movement emperor={spice=1 ally=richese} richese={spice=2 no_field=no-field-0 no_field_at=arrakeen:10} atreides.hand=[karama] `
	const shipFiveToken = `emperor ship no_field=no-field-5 forces=3 elite=2 to=carthag:11`
	runRuleTest(t, "RICH-26 the ally needs the offer, and lands exactly that many for the price of one", alliedPosition, func(g *testGame) {
		g.DeclineUntil("turn")
		g.AssertRefusedNow("RICH-18", shipFiveToken)
		g.AssertRefusedNow("RICH-26", `richese lend-no-field no_field=no-field-0`)
		g.ApplyNow(`richese lend-no-field no_field=no-field-5`)
		g.AssertView("emperor", `effects=[{kind=no-field-lent amount=5}]`)
		g.AssertView("atreides", `effects=null`)
		g.AssertRefusedNow("RICH-26", `emperor ship no_field=no-field-5 forces=4 to=carthag:11`)
		g.Play(shipFiveToken, `emperor pass on=movement`)
		g.AssertPosition(`emperor={spice=0 forces.carthag:11=3 elite.carthag:11=2} richese={no_field=no-field-5 no_field_at=null}`)
		g.AssertRefused("RICH-19", `richese ship no_field=no-field-5 to=polar-sink`)
	})
	runRuleTest(t, "RICH-26 the offer can be taken back", alliedPosition, func(g *testGame) {
		g.Play(`richese lend-no-field no_field=no-field-5`, `richese lend-no-field`)
		g.AssertRefusedNow("RICH-18", shipFiveToken)
	})
	runRuleTest(t, "PIT-22 three ordinary forces by the 3", alliedPosition, func(g *testGame) {
		g.Play(`emperor ship no_field=no-field-3 forces=3 to=carthag:11`)
		g.AssertPosition(`emperor={spice=0 forces.carthag:11=3}`)
	})
	runRuleTest(t, "RICH-27 cancelled, the ally ships as usual", alliedPosition, func(g *testGame) {
		g.Play(shipFiveToken, `atreides karama use=cancel power=no-field`)
		g.AssertRefused("SHIP-3", shipFiveToken)
		g.Play(`emperor ship forces=1 to=carthag:11`)
		g.AssertPosition(`richese.no_field_at=arrakeen:10`)
	})
	runRuleTest(t, "RICH-27 not for Fremen", `phase=movement fremen={spice=5 ally=richese} richese={}`, func(g *testGame) {
		g.AssertRefused("SHIP-3", `fremen ship no_field=no-field-3 forces=3 to=sietch-tabr:14`)
	})
}
