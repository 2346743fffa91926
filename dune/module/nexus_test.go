package module_test

import "testing"

const nexusRules, advancedNexusRules = `rules=[nexus-cards] `, `rules=[advanced nexus-cards] `

func TestDrawingNexusCards(t *testing.T) {
	const blow = nexusRules + `phase=spice-blow spice_discard=[red-chasm] atreides={} emperor.nexus_card=guild guild.ally=harkonnen harkonnen={} `
	const worm = blow + `spice_deck=[shai-hulud old-gap] `
	runRuleTest(t, "NEXUS-1 NEXUS-2 NEXUS-3 NEXUS-5 the unallied draw in storm order, in secret", worm+`chance.nexus_cards=[choam ecaz]`, func(g *testGame) {
		g.DeclineUntil("draw-nexus")
		g.AssertPrompt("draw-nexus", "atreides")
		g.FinishPhase(`atreides draw-nexus`, `emperor draw-nexus`)
		g.AssertPosition(`atreides.nexus_card=choam emperor.nexus_card=ecaz nexus_discard=[guild] guild.nexus_card=null`)
		g.AssertView("guild", `atreides={has_nexus_card shield=null}`)
		g.AssertHidden("guild", "choam")
	})
	for name, position := range map[string]string{"PIT-40 without a Nexus": blow + `spice_deck=[old-gap]`, "without an alliance": worm + `guild.ally=none`} {
		runRuleTest(t, "NEXUS-2 nobody draws "+name, position, func(g *testGame) { g.AssertRefused("CHARITY-1", `atreides draw-nexus`) })
	}
	for card, expected := range map[string]string{"atreides": "", "choam": "NEXUS-4"} {
		runRuleTest(t, "NEXUS-4 PIT-40 the same closing prompt after drawing "+card, worm+`chance.nexus_cards=[`+card+` ecaz]`, func(g *testGame) {
			g.Play(`atreides draw-nexus`)
			g.AssertPrompt("draw-nexus", "atreides")
			if expected != "" {
				g.AssertRefusedNow(expected, `atreides draw-nexus`)
				return
			}
			g.ApplyNow(`atreides draw-nexus`)
			g.AssertPosition(`atreides.nexus_card=ecaz nexus_discard=[atreides]`)
		})
	}
	runRuleTest(t, "NEXUS-5 an empty deck is made anew", worm+`chance.nexus_cards=[guild]
		nexus_discard=[atreides bene-gesserit emperor fremen harkonnen ixians tleilaxu choam richese ecaz moritani]`, func(g *testGame) {
		g.Play(`emperor draw-nexus`)
		g.AssertPosition(`emperor.nexus_card=guild nexus_discard=[]`)
	})
	runRuleTest(t, "NEXUS-3 no card is played meanwhile", worm+`emperor.nexus_card=ecaz`, func(g *testGame) {
		g.DeclineUntil("draw-nexus")
		g.AssertRefusedNow("NEXUS-48", `emperor play-nexus card=ecaz target=guild`)
	})
	runRuleTest(t, "NEXUS-6 joining an alliance costs the card", worm, func(g *testGame) {
		g.Play(`atreides offer-alliance target=emperor`, `emperor accept-alliance target=atreides`)
		g.AssertPosition(`emperor.nexus_card=null nexus_discard=[guild]`)
	})
}

func TestNexusModes(t *testing.T) {
	runRuleTest(t, "NEXUS-7 NEXUS-8 a seated faction's card is no Secret Ally, and a refusal costs nothing", nexusRules+`phase=movement atreides.nexus_card=guild guild={}`, func(g *testGame) {
		g.AssertRefusedNow("NEXUS-26", `atreides play-nexus card=guild`)
		g.AssertPosition(`atreides.nexus_card=guild`)
	})
	const cost = nexusRules + `phase=movement emperor={spice=9 hand=[karama]} guild={} `
	for _, card := range []string{"guild", "ixians"} {
		runRuleTest(t, "NEXUS-10 a window opens alike for a holder of "+card, cost+`atreides.nexus_card=`+card, func(g *testGame) {
			g.PlayAndStop(`emperor ship forces=2 to=carthag:11`)
			g.AssertPrompt("nexus-window", "atreides")
		})
	}
	runRuleTest(t, "NEXUS-10 but not for a card in the discards", cost+`atreides.nexus_card=ixians nexus_discard=[guild]`, func(g *testGame) {
		g.PlayAndStop(`emperor ship forces=2 to=carthag:11`)
		g.AssertPrompt("shipping-income", "emperor")
	})
	runRuleTest(t, "NEXUS-9 NEXUS-24 no Karama can stop the card, or the Guild's lost income", cost+`atreides.nexus_card=guild`, func(g *testGame) {
		g.PlayAndStop(`emperor ship forces=2 to=carthag:11`, `atreides play-nexus card=guild`)
		g.AssertPrompt("turn", "emperor")
		g.AssertPosition(`atreides={spice=2 nexus_card=null} guild.spice=0 emperor.forces.carthag:11=2 nexus_discard=[guild]`)
	})
}

// phaseCase is a position, the moves to the end of its phase, and the expected state afterwards.
type phaseCase struct {
	position string
	moves    []string
	expected string
}

func runPhaseCases(t *testing.T, common string, cases map[string]phaseCase) {
	t.Helper()
	for name, p := range cases {
		runRuleTest(t, name, common+" "+p.position, func(g *testGame) {
			g.Play(p.moves...)
			g.AssertPosition(p.expected)
		})
	}
}

func TestNexusCardsInBidding(t *testing.T) {
	won := []string{`atreides bid amount=6`, `guild pass on=bid`}
	const full = `hand=[kulon baliset hajr jubba-cloak]`
	runPhaseCases(t, nexusRules+`phase=bidding treachery_deck=[stunner chaumas lasgun] atreides.spice=6 guild={}`, map[string]phaseCase{
		"NEXUS-17 NEXUS-52 the Emperor pays for its ally, to the bank": {
			`guild.nexus_card=emperor emperor={ally=atreides spice=4 ` + full + `}`, append(won, `guild play-nexus card=emperor`), `atreides={spice=4 hand=[stunner]} emperor.spice=0`,
		},
		"NEXUS-19 a card for nothing": {`atreides.nexus_card=emperor`, append(won, `atreides play-nexus card=emperor`), `atreides={spice=6 hand=[stunner]}`},
		"NEXUS-33 a purchase replaced": {
			`atreides.nexus_card=ixians`, append(won, `atreides play-nexus card=ixians`), `atreides={spice=0 hand=[lasgun]} treachery_discard=[stunner]`,
		},
	})
	runRuleTest(t, "NEXUS-31 the Ixians draw no extra card", nexusRules+`phase=bidding guild.nexus_card=ixians ixians={}`, func(g *testGame) {
		g.Play(`guild play-nexus card=ixians`)
		g.AssertNoEvent(`kind=cards-seen`)
		g.AssertPrompt("bids", "guild")
	})
	runRuleTest(t, "NEXUS-31 or lose their swap for the turn", advancedNexusRules+`phase=bidding treachery_deck=[stunner chaumas lasgun] guild={spice=1 nexus_card=ixians} ixians.hand=[kulon]`, func(g *testGame) {
		g.Play(`ixians return-card card=lasgun option=bottom`, `ixians swap-card card=kulon`, `guild play-nexus card=ixians`, `guild bid amount=1`, `ixians pass on=bid`)
		g.AssertPrompt("bids", "ixians")
		g.AssertPosition(`ixians.hand=[kulon]`)
	})
	sale := []string{`richese announce-cache option=first`, `richese auction-cache card=distrans auction=once-around direction=counterclockwise`}
	runPhaseCases(t, nexusRules+`phase=bidding guild={spice=5 nexus_card=richese} richese.spice=5`, map[string]phaseCase{
		"NEXUS-42 Richese lose the card that they won": {
			``, append(sale, `guild pass on=bid`, `richese bid amount=2`, `guild play-nexus card=richese`), `richese={spice=5 hand=[]} treachery_discard=[distrans]`,
		},
		"NEXUS-42 or the price of one that they sold": {
			``, append(sale, `guild bid amount=2`, `richese pass on=bid`, `guild play-nexus card=richese`), `richese.spice=5 guild={spice=3 hand=[distrans]}`,
		},
	})
}

func TestNexusCardAndTheBlackMarket(t *testing.T) {
	runRuleTest(t, "NEXUS-42 not when Richese buy back a card from their hand", advancedNexusRules+`phase=bidding guild.nexus_card=richese richese={spice=5 hand=[snooper]}`, func(g *testGame) {
		g.PlayAndStop(`richese black-market card=snooper auction=once-around direction=clockwise`, `guild pass on=bid`, `richese bid amount=1`)
		g.AssertRefused("RICH-4", `guild play-nexus card=richese`)
	})
}

func TestNexusCardsInRevival(t *testing.T) {
	runPhaseCases(t, nexusRules+`phase=revival guild={spice=9 forces.tanks=12} atreides={}`, map[string]phaseCase{
		"NEXUS-20 three more, free": {`guild.nexus_card=emperor`, []string{`guild play-nexus card=emperor`, `guild revive forces=6`}, `guild.spice=5`},
		"NEXUS-20 which Recruits does not double": {
			`rules=[nexus-cards ecaz-moritani-cards] guild={nexus_card=emperor hand=[recruits]}`,
			[]string{`guild play card=recruits`, `guild play-nexus card=emperor`, `guild revive forces=6`}, `guild.spice=7`,
		},
		"NEXUS-23 a free rate of 3": {`guild.nexus_card=fremen`, []string{`guild revive forces=1`, `guild play-nexus card=fremen`, `guild revive forces=2`}, `guild.spice=9`},
		"NEXUS-36 NEXUS-37 any leader and 5 cheap forces, on top of the usual": {
			`guild={nexus_card=tleilaxu dead_leaders=[staban-tuek]}`, []string{`guild play-nexus card=tleilaxu leader=staban-tuek forces=5`, `guild revive forces=1`},
			`guild={spice=4 dead_leaders=[] forces.tanks=6}`,
		},
	})
	runRuleTest(t, "NEXUS-36 no more than 5", nexusRules+`phase=revival guild={spice=9 nexus_card=tleilaxu forces.tanks=12} atreides={}`, func(g *testGame) {
		g.AssertRefused("NEXUS-36", `guild play-nexus card=tleilaxu forces=6`)
	})
}

func TestNexusCardsAndWorms(t *testing.T) {
	const worms = nexusRules + `phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud shai-hulud old-gap] `
	runRuleTest(t, "NEXUS-21 the Fremen ride no worm", worms+`fremen.forces={red-chasm:7=3} guild.nexus_card=fremen`, func(g *testGame) {
		g.Play(`fremen ride from=red-chasm:7 forces=2 to=carthag:11`, `guild play-nexus card=fremen`)
		g.AssertRefused("CHARITY-1", `fremen ride from=red-chasm:7 forces=2 to=carthag:11`)
		g.AssertPosition(`fremen.forces={red-chasm:7=3 carthag:11=0}`)
	})
	const riders = `fremen={nexus_card=fremen forces={the-great-flat:15=3}} `
	runPhaseCases(t, worms, map[string]phaseCase{
		"NEXUS-22 they ride an empty worm from any desert": {
			riders + `guild={}`, []string{`fremen play-nexus card=fremen`, `fremen ride from=the-great-flat:15 forces=3 to=carthag:11`}, `fremen.forces.carthag:11=3`,
		},
		"NEXUS-23 the holder alone survives": {
			`guild={nexus_card=fremen forces={red-chasm:7=3}} emperor.forces={red-chasm:7=3}`, []string{`guild play-nexus card=fremen`}, `guild.forces.tanks=0 emperor.forces.tanks=3`,
		},
	})
	runRuleTest(t, "NEXUS-22 not one that found forces", worms+riders+`spice_deck=[shai-hulud old-gap] guild.forces={red-chasm:7=1}`, func(g *testGame) {
		g.AssertRefused("CHARITY-1", `fremen play-nexus card=fremen`)
	})
}

func TestNexusCardsInMovement(t *testing.T) {
	runPhaseCases(t, nexusRules+`phase=movement`, map[string]phaseCase{
		"NEXUS-15 advisors take up arms": {
			advancedNexusRules + `bene-gesserit={nexus_card=bene-gesserit advisors={carthag:11=2}} atreides.forces={carthag:11=1}`,
			[]string{`bene-gesserit play-nexus card=bene-gesserit territories=[carthag]`}, `bene-gesserit={advisors={} forces.carthag:11=2}`,
		},
		"NEXUS-26 half price across the planet": {
			`emperor={spice=9 nexus_card=guild forces={carthag:11=3}} atreides={}`,
			[]string{`emperor play-nexus card=guild`, `emperor ship from=carthag:11 forces=3 to=red-chasm:7`}, `emperor={spice=6 forces.red-chasm:7=3}`,
		},
		"NEXUS-26 or home": {
			`emperor={spice=9 nexus_card=guild forces={carthag:11=3}} atreides={}`,
			[]string{`emperor play-nexus card=guild`, `emperor ship from=carthag:11 forces=3 to=reserves`}, `emperor={spice=7 forces.reserves=20}`,
		},
		"NEXUS-45 five for the price of one, anywhere for the Fremen": {
			`fremen={spice=9 nexus_card=richese} guild={}`, []string{`fremen play-nexus card=richese`, `fremen ship forces=5 to=red-chasm:7`}, `fremen.spice=7 guild.spice=2`,
		},
		"NEXUS-43 NEXUS-44 two No-Fields for the price of one force": {
			`richese={spice=1 nexus_card=richese no_field=no-field-0} atreides={}`,
			[]string{`richese play-nexus card=richese`, `richese ship no_field=no-field-5 second_no_field=no-field-3 to=arrakeen:10`},
			`richese={spice=0 nexus_card=null no_field=no-field-5 no_field_at=arrakeen:10 forces.arrakeen:10=3}`,
		},
	})
	runRuleTest(t, "NEXUS-9 NEXUS-43 NEXUS-44 a cancelled No-Field leaves the card unseen", nexusRules+`phase=movement richese={spice=1 nexus_card=richese no_field=no-field-0} atreides.hand=[karama]`, func(g *testGame) {
		g.Play(`richese play-nexus card=richese`)
		g.AssertRefused("NEXUS-44", `richese ship way=no-field no_field=no-field-5 second_no_field=no-field-0 to=arrakeen:10`)
		g.Play(`richese ship no_field=no-field-5 second_no_field=no-field-3 to=arrakeen:10`, `atreides karama use=cancel power=no-field`)
		g.AssertPosition(`richese.nexus_card=richese`)
		g.AssertNoEvent(`kind=nexus-played`)
	})
	runRuleTest(t, "NEXUS-45 no more than five", nexusRules+`phase=movement emperor={spice=9 nexus_card=richese} guild={}`, func(g *testGame) {
		g.Play(`emperor play-nexus card=richese`)
		g.AssertRefused("NEXUS-45", `emperor ship forces=6 to=carthag:11`)
	})
	runRuleTest(t, "NEXUS-21 the Fremen lose their range for the phase", nexusRules+`phase=movement fremen={hand=[hajr] forces={the-great-flat:15=3}} guild.nexus_card=fremen`, func(g *testGame) {
		g.Play(`fremen play card=hajr`, `fremen move from=the-great-flat:15 forces=1 to=sietch-tabr:14`, `guild play-nexus card=fremen`)
		g.Play(`fremen move from=the-great-flat:15 forces=1 to=funeral-plain:15`)
		g.AssertRefusedNow("MOVE-2", `fremen move from=the-great-flat:15 forces=1 to=sietch-tabr:14`)
	})
	runRuleTest(t, "NEXUS-25 the Guild ship again, but do not move", nexusRules+`phase=movement guild={spice=9 nexus_card=guild} atreides={}`, func(g *testGame) {
		g.Play(`guild ship forces=2 to=carthag:11`, `guild pass on=movement`, `guild play-nexus card=guild`)
		g.AssertRefusedNow("MOVE-1", `guild move from=carthag:11 forces=1 to=arsunt:11`)
		g.Play(`guild ship forces=2 to=arrakeen:10`)
		g.AssertPosition(`guild.spice=7`)
		g.AssertPrompt("turn", "atreides")
	})
}

func TestSaphoInTheNexusDraw(t *testing.T) {
	runRuleTest(t, "NEXUS-3 RCARD-11 Juice of Sapho draws first", nexusRules+`phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud old-gap]
		atreides={} richese.hand=[juice-of-sapho] guild.ally=harkonnen harkonnen={}`, func(g *testGame) {
		g.DeclineUntil("draw-nexus")
		g.Play(`richese play card=juice-of-sapho option=first`)
		g.AssertPrompt("draw-nexus", "richese")
		g.Play(`richese draw-nexus`, `richese pass`)
		g.AssertPrompt("draw-nexus", "atreides")
	})
}
