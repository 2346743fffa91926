package faction_test

import (
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

// These tests cover interactions between the powers of two factions or modules.

func TestExecutedGhola(t *testing.T) {
	executeCaptive := func(t *testing.T, leader string) *testGame {
		g := dunetest.NewGame(t, `rules=[advanced] phase=battle harkonnen.forces={arrakeen:10=5} tleilaxu={forces={arrakeen:10=1} leaders=[bashar blin wykk zoal]}
			emperor={} atreides={} chance.leaders=[`+leader+`]`)
		g.FinishPhase(`harkonnen battle territory=arrakeen target=tleilaxu`, `harkonnen plan leader=feyd-rautha dial=0`,
			`tleilaxu plan leader=blin dial=0`, `harkonnen capture`, `harkonnen captive option=kill`)
		return g
	}
	t.Run("SECRET-17 SECRET-22 others cannot tell it from any other Tleilaxu leader", func(t *testing.T) {
		gholaGame := executeCaptive(t, "bashar")
		ownLeaderGame := executeCaptive(t, "wykk")
		for _, prompt := range []string{"start", "revivals"} {
			for _, g := range []*testGame{gholaGame, ownLeaderGame} {
				for g.Prompt().Name != prompt {
					move, _ := g.Default(g.Prompt().Asked.First())
					if move.Verb == verb.None || g.Prompt().Kind == engine.Window {
						move = *dune.Close()
					}
					g.ApplyMove(&move)
				}
			}
			if actual, expected := dunetest.FormatJSON(gholaGame.View("atreides")), dunetest.FormatJSON(ownLeaderGame.View("atreides")); actual != expected {
				t.Errorf("at %s the views differ:\n%s\n%s", prompt, actual, expected)
			}
		}
		gholaGame.AssertHidden("atreides", "bashar")
	})
	t.Run("TLE-27 its own faction is told, and finds it in the tanks", func(t *testing.T) {
		g := executeCaptive(t, "bashar")
		g.AssertEvent(`kind=captive-named leader=bashar only=[emperor]`)
		g.AssertView("emperor", `emperor.leaders=[{leader=bashar dead} ...]`)
	})
}

func TestNoFieldSecrets(t *testing.T) {
	const alliedPosition = `rules=[advanced] phase=movement richese={spice=5 ally=emperor} emperor.spice=5 guild.hand=[karama]`
	for _, token := range []string{"no-field-3", "no-field-5"} {
		runRuleTest(t, "RICH-18 RICH-26 the offer to the ally ends whichever token Richese ship: "+token, alliedPosition, func(g *testGame) {
			g.Play(`richese lend-no-field no_field=no-field-5`, `richese ship to=arrakeen:10 no_field=`+token)
			g.AssertView("emperor", `effects=null`)
		})
	}
	runRuleTest(t, "RICH-20 RICH-27 the ally's token is not shown while its shipment can be stopped", alliedPosition, func(g *testGame) {
		g.PlayAndStop(`richese pass on=movement`, `emperor ship no_field=no-field-5 forces=5 to=carthag:11`)
		for _, window := range []string{"embargo", "no-field"} {
			g.DeclineUntil(window)
			g.AssertView("guild", `prompt.facts={to=carthag:11 troops=null}`)
		}
	})
	runRuleTest(t, "RICH-21 NEXUS-26 a token shipped to its homeworld leaves the board", `rules=[homeworlds nexus-cards] phase=movement
		richese={spice=5 nexus_card=guild no_field=no-field-3 no_field_at=carthag:11} atreides={}`, func(g *testGame) {
		g.Play(`richese play-nexus card=guild`, `richese ship from=carthag:11 no_field=no-field-3 to=richese`)
		g.AssertPosition(`richese.no_field_at=null`)
	})
}

func TestCancelledJointBattle(t *testing.T) {
	const battlePosition = `phase=battle ecaz={ally=richese forces={carthag:11=2}} richese.forces={carthag:11=4} harkonnen={forces={carthag:11=3} hand=[karama stone-burner]} `
	openingMoves := []string{`ecaz battle territory=carthag target=harkonnen`, `ecaz choose-combatant target=ecaz`, `harkonnen karama use=cancel power=joint-battle`}
	runRuleTest(t, "ECAZ-49 RCARD-32 the other's forces add nothing against a Stone Burner", battlePosition, func(g *testGame) {
		g.Play(openingMoves...)
		g.FinishPhase(`ecaz plan leader=sanya-ecaz dial=0`, `harkonnen plan leader=umman-kudu weapon=stone-burner dial=0`, `harkonnen activate card=stone-burner option=spare`)
		g.AssertEvent(`kind=battle-result by=harkonnen`)
	})
	runRuleTest(t, "ECAZ-49 RICH-24 but its No-Field is still revealed", battlePosition+`richese={no_field=no-field-3 no_field_at=carthag:11}`, func(g *testGame) {
		g.Play(openingMoves...)
		g.FinishPhase(`ecaz plan leader=sanya-ecaz dial=0`, `harkonnen plan leader=umman-kudu dial=0`)
		g.AssertPosition(`richese={no_field_at=null forces.carthag:11=7}`)
	})
}

func TestSpecialKaramasAmongOtherCards(t *testing.T) {
	runRuleTest(t, "RCARD-36 ECAZ-50 no Portable Snooper after the Ecaz Karama", `rules=[advanced] phase=battle
		ecaz={forces={carthag:11=2} hand=[karama portable-snooper]} harkonnen.forces={carthag:11=2} richese={}`, func(g *testGame) {
		g.PlayAndStop(`ecaz battle territory=carthag target=harkonnen`, `ecaz plan leader=bindikk-narvi dial=0`, `harkonnen plan leader=feyd-rautha dial=0`, `ecaz karama use=special`)
		g.AssertRefused("RCARD-36", `ecaz play card=portable-snooper`)
	})
	runRuleTest(t, "CHOAM-46 DISC-24 a stand-in is spent, so the printed Karama can be cashed in", `rules=[advanced discoveries] phase=charity
		discoveries.shrine=meridian:1 revealed_discoveries=[shrine] choam={forces={shrine=1} hand=[truthtrance karama]} guild={}`, func(g *testGame) {
		g.AssertRefusedNow("CHOAM-46", `choam karama use=special card=truthtrance cards=[truthtrance]`)
		g.Play(`choam karama use=special card=truthtrance cards=[karama]`)
		g.AssertEvent(`kind=earned rule=CHOAM-46 amount=3`)
	})
}

func TestEnemyOfMyEnemyAmongModules(t *testing.T) {
	runRuleTest(t, "MOR-19 NEXUS-25 allies made in the Guild's second shipment need not part yet", `rules=[nexus-cards] phase=movement
		guild={spice=9 nexus_card=guild} moritani={forces={carthag:11=1} terror.robbery=carthag}`, func(g *testGame) {
		g.Play(`guild pass on=movement`, `guild play-nexus card=guild`, `guild ship forces=2 to=carthag:11`, `moritani offer-alliance target=guild`)
		g.FinishPhase(`guild accept-alliance target=moritani`, `moritani pass on=movement`)
		g.AssertPosition(`guild.forces.carthag:11=2 moritani.forces.carthag:11=1`)
	})
	runRuleTest(t, "MOR-11 HOME-62 a card of the new ally's choice goes before the random one", `rules=[homeworlds] phase=movement atomics_aftermath=arrakeen occupied.tupile=guild
		emperor={ally=guild spice=9 hand=[lasgun shield kulon baliset hajr]} guild.forces.tupile=1 choam={} moritani.terror={atomics=spent robbery=carthag}
		chance.cards=[lasgun]`, func(g *testGame) {
		g.Play(`emperor ship forces=3 to=carthag:11`, `moritani offer-alliance target=emperor`, `emperor accept-alliance target=moritani`)
		g.AssertRefusedNow("CARD-3", `emperor discard cards=[kulon baliset]`)
		g.Play(`emperor discard cards=[kulon]`)
		g.AssertPosition(`emperor.hand=[shield baliset hajr]`)
	})
}

func TestNexusCardsAgainstFactions(t *testing.T) {
	runRuleTest(t, "NEXUS-38 KARAMA-11 the Karama behind an overbid is not picked", `rules=[nexus-cards] phase=bidding
		choam.hand=[karama] guild.nexus_card=choam`, func(g *testGame) {
		g.Play(`choam bid amount=5`, `guild play-nexus card=choam`)
		g.AssertPosition(`choam.hand=[karama]`)
	})
	runRuleTest(t, "NEXUS-39 CHOAM-27 a Karama once stopped is not offered to CHOAM again", `rules=[nexus-cards ix-cards] phase=bidding
		guild.hand=[karama] choam={nexus_card=choam hand=[shield kull-wahad]}`, func(g *testGame) {
		g.PlayAndStop(`guild karama use=buy`, `choam play-nexus card=choam give=shield`)
		g.AssertRefused("BID-6", `choam play card=kull-wahad`)
	})
	runRuleTest(t, "NEXUS-42 RICH-11 what Richese give to their ally's bid goes to the bank with the rest", `rules=[nexus-cards] phase=bidding
		richese={spice=5 ally=guild} guild.spice=5 emperor={} atreides.nexus_card=richese`, func(g *testGame) {
		g.Play(`richese announce-cache option=first`, `richese auction-cache card=distrans auction=once-around direction=counterclockwise`,
			`richese pledge amount=3`, `guild bid amount=8`, `emperor pass on=bid`, `atreides pass on=bid`, `richese pass on=bid`, `atreides play-nexus card=richese`)
		g.AssertPosition(`richese.spice=2 guild.spice=0 emperor.spice=0`)
	})
	runRuleTest(t, "NEXUS-15 without advisors, the card does not hold up the turn", `rules=[advanced nexus-cards] phase=movement
		bene-gesserit={nexus_card=fremen forces={carthag:11=1}} guild={}`, func(g *testGame) {
		g.PlayAndStop(`bene-gesserit move from=carthag:11 forces=1 to=arsunt:11`)
		if prompt := g.Prompt(); prompt.Name == "turn" && prompt.Kind == engine.Window {
			t.Errorf("a turn window asks %v, expected no window", prompt.Asked.List())
		}
	})
}

func TestPromptsAndPublicInformation(t *testing.T) {
	runRuleTest(t, "MOR-3 Moritani are not asked when no token can go anywhere", `phase=mentat-pause guild={}
		moritani.terror={robbery=arrakeen atomics=carthag sabotage=sietch-tabr extortion=habbanya-sietch assassination=tueks-sietch}`, func(g *testGame) {
		g.Play()
		g.AssertPrompt("lull")
	})
	runRuleTest(t, "MOR-12 all see the spice of an Extortion", `phase=charity guild={} moritani.terror.extortion=revealed`, func(g *testGame) {
		g.AssertView("guild", `effects=[{kind=extortion by=moritani amount=5}]`)
	})
	runRuleTest(t, "SECRET-21 a Traitor card drawn again is no longer noted as in the deck", `rules=[nexus-cards] phase=charity
		harkonnen.nexus_card=harkonnen emperor={} chance.traitors=[caid]`, func(g *testGame) {
		g.ReturnTraitors(catalog.Harkonnen, catalog.Leaders{}.With(catalog.Caid))
		g.ApplyNow(`harkonnen play-nexus card=harkonnen`)
		g.AssertView("harkonnen", `harkonnen.shield.traitors=[caid] decks.seen_traitors=null`)
	})
	runRuleTest(t, "CHOAM-10 a sale that lapses says so", `rules=[advanced] phase=storm storm_card=1 choam.hand=[kulon karama] fremen.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`choam sell-card card=kulon`)
		g.Play(`choam karama use=special cards=[kulon]`)
		g.AssertEvent(`kind=lapsed rule=CHOAM-10 card=kulon`)
	})
}
