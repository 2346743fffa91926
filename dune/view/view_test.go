package view_test

import (
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
)

// assertVisibleOnlyTo asserts that the seats in audience see secretFields, and that other seats and a spectator see publicFields.
func assertVisibleOnlyTo(g *dunetest.Game, secretFields, publicFields string, audience ...string) {
	others := map[string]bool{"spectator": true}
	for player := range g.AllPlayers() {
		others[player.Faction.String()] = true
	}
	for _, seat := range audience {
		g.AssertView(seat, secretFields)
		delete(others, seat)
	}
	for seat := range others {
		g.AssertView(seat, publicFields)
	}
}

func TestBoardAndShieldVisibility(t *testing.T) {
	const position = `rules=[advanced] turn=4 phase=charity storm=7 spice.old-gap:10=6 treachery_discard=[kulon] spice_discard=[old-gap]
		emperor={ally=fremen spice=9 pledge=2 bribes=3 hand=[lasgun] traitors=[jamis] special_karama_used forces.tanks=2 elite.carthag:11=1 dead_leaders=[caid]}
		fremen={} atreides.battle_losses=3 bene-gesserit.prediction={faction=fremen turn=6}`
	g := dunetest.NewGame(t, position)
	for name, check := range map[string]func(){
		"SECRET-1 the board is public": func() {
			g.AssertView("spectator", `turn=4 phase=charity storm=7 spice.old-gap:10=6 storm_order=[atreides bene-gesserit emperor fremen]
				emperor={seat=2 ally=fremen bribes=3 special_karama_used forces.carthag:11.elite=1 tanks.forces=2 reserves={forces=13 elite=4}
				leaders=[{leader=caid dead deaths=1} ...]} standings=[{side=[emperor fremen] count=1 needed=4} ...]`)
		},
		"SECRET-3 SECRET-5 SECRET-11 SECRET-20 spice, hand and traitors are not even the ally's": func() {
			assertVisibleOnlyTo(g, `emperor.shield={spice=9 hand=[lasgun] traitors=[jamis]}`, `emperor={shield=null notes={cards=null traitors=null}}`, "emperor")
		},
		"SECRET-4 a pledge": func() { assertVisibleOnlyTo(g, `emperor.pledge=2`, `emperor.pledge=0`, "emperor", "fremen") },
		"SECRET-6 sizes": func() {
			g.AssertView("spectator", `emperor={hand_size=1 traitor_count=1} decks={treachery=31 treachery_discard=1 spice=20 traitors=19}`)
		},
		"SECRET-12 the prediction": func() {
			assertVisibleOnlyTo(g, `bene-gesserit.shield.prediction={faction=fremen turn=6}`, `bene-gesserit.shield=null`, "bene-gesserit")
		},
		"SECRET-19 the count of losses": func() { assertVisibleOnlyTo(g, `atreides.shield.battle_losses=3`, `atreides.shield=null`, "atreides") },
	} {
		t.Run(name, func(t *testing.T) {
			g = dunetest.NewGame(t, position)
			check()
		})
	}
	t.Run("SECRET-21 everything is shown when the game ends", func(t *testing.T) {
		g := dunetest.NewGame(t, `turn=10 phase=mentat-pause guild.hand=[lasgun] emperor={}`)
		if dune.RevealAll(game.FromEngine(g.Game)).Factions[catalog.Guild].Shield == nil {
			t.Error("a replay hides the hand")
		}
		g.FinishPhase()
		g.AssertView("spectator", `winners=[guild] prompt=null guild.shield.hand=[lasgun]`)
	})
}

func TestCardVisibility(t *testing.T) {
	const bidding = `phase=bidding treachery_deck=[lasgun stunner shield crysknife] harkonnen={spice=2 ally=guild} guild={spice=4 pledge=4} atreides={}`
	t.Run("SECRET-2 SECRET-7 SECRET-8 SECRET-9 an auction", func(t *testing.T) {
		g := dunetest.NewGame(t, bidding)
		g.Play(`harkonnen bid amount=3 ally_spice=2`)
		assertVisibleOnlyTo(g, `auction={card=lasgun bidder=harkonnen bid=3}`, `auction={card=null bidder=harkonnen bid=3} decks.lots=2`, "atreides")
		assertVisibleOnlyTo(g, `auction.ally_part=2`, `auction.ally_part=0`, "harkonnen", "guild")
		g.AssertHidden("atreides", "stunner")
		g.Play(`guild pass on=bid`, `atreides pass on=bid`)
		g.AssertEvent(`kind=ally-paid amount=2 only=null`)
		g.AssertView("harkonnen", `harkonnen.shield.hand=[lasgun crysknife]`)
		g.AssertView("atreides", `harkonnen.notes.cards=[lasgun]`)
		g.AssertView("guild", `harkonnen.notes.cards=null`)
		g.AssertHidden("atreides", "crysknife")
		g.AssertHidden("guild", "lasgun")
	})
	t.Run("SECRET-8 the top Spice card", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=movement spice_deck=[old-gap] atreides={} guild={}`)
		g.DeclineUntil("turn")
		assertVisibleOnlyTo(g, `decks.next_spice_card=old-gap`, `decks.next_spice_card=null`, "atreides")
	})
	t.Run("SECRET-10 a discard is public unless a rule hides it", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[advanced] phase=bidding choam.hand=[karama lasgun] guild={}`)
		g.Play(`choam karama use=special cards=[lasgun]`)
		g.AssertView("guild", `decks={treachery_discard=2 known_discards=[karama] top_discard=null}`)
		g.AssertHidden("guild", "lasgun")
	})
	t.Run("SECRET-18 the Harkonnen exchange", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[advanced] phase=bidding harkonnen.hand=[karama kulon] guild.hand=[lasgun] emperor={}`)
		g.Play(`harkonnen karama use=special target=guild amount=1`, `harkonnen give-cards target=guild cards=[kulon]`)
		g.AssertEvent(`kind=cards-passed amount=1 only=null`)
		g.AssertView("harkonnen", `guild.notes.cards=[kulon]`)
		g.AssertHidden("emperor", "lasgun")
		g.AssertHidden("emperor", "kulon")
	})
	t.Run("SECRET-22 a seat without the card or the spice is still asked", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=bidding guild.hand=[kulon] atreides={}`)
		g.DeclineUntil("see-lot")
		g.AssertPrompt("see-lot", "guild")
		g.ApplyNow(`guild pass`)
		assertVisibleOnlyTo(g, `prompt={passed yours=null asked=[guild]}`, `prompt={passed=null asked=[guild]}`, "guild")
		g.ApplyNow(`close`)
		g.AssertPrompt("bids", "guild")
	})
}

func TestStormAndBattleVisibility(t *testing.T) {
	t.Run("SECRET-13 a dial", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=storm guild={} emperor={}`)
		g.Play(`guild dial-storm amount=3`)
		g.AssertPrompt("storm-dials", "emperor")
		g.AssertNoEvent(`amount=3 only=null`)
	})
	t.Run("SECRET-14 the storm card", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[advanced] phase=storm storm_card=1 fremen={} guild={} chance.storm_card=5`)
		g.FinishPhase()
		assertVisibleOnlyTo(g, `storm_card=5`, `storm_card=0`, "fremen")
	})
	const battle = `rules=[advanced] phase=battle harkonnen={forces.arrakeen:10=5 hand=[chaumas] traitors=[caid] ally=bene-gesserit}
		emperor={forces.arrakeen:10=2 ally=atreides} atreides={} bene-gesserit={} chance.leaders=[bashar]`
	t.Run("SECRET-11 SECRET-13 SECRET-15 SECRET-16 the Voice, Prescience, plans and traitors", func(t *testing.T) {
		g := dunetest.NewGame(t, battle)
		g.Play(`harkonnen battle territory=arrakeen target=emperor`, `bene-gesserit voice must_not=lasgun`,
			`atreides prescience option=weapon`, `harkonnen reveal weapon=chaumas`, `harkonnen plan leader=umman-kudu dial=1 weapon=chaumas`)
		g.AssertView("spectator", `battle.sides=[{answered.weapon sealed} {voice.kind=lasgun sealed=null}]`)
		assertVisibleOnlyTo(g, `battle.sides=[{foretold.weapon=chaumas} ...]`, `battle.sides=[{faction=harkonnen foretold=null} ...]`, "harkonnen", "emperor", "atreides")
		assertVisibleOnlyTo(g, `battle.sides=[{plan.leader=umman-kudu} ...]`, `battle.sides=[{faction=harkonnen plan=null} ...]`, "harkonnen")
		g.Play(`emperor plan leader=caid dial=0`, `harkonnen call-traitor`)
		g.AssertView("spectator", `battle.sides=[{plan.leader=umman-kudu} {plan.leader=caid}]`)
		assertVisibleOnlyTo(g, `battle.sides=[{caller=harkonnen} ...]`, `battle.sides=[{caller=null} {caller=null}] harkonnen.revealed_traitors=null`, "harkonnen")
		g.Play(`emperor pass`)
		g.AssertView("spectator", `harkonnen.revealed_traitors=[caid]`)
	})
	for option, known := range map[string]string{
		"keep": `harkonnen.leaders=[{leader=bashar captive_of=emperor} ...]`,
		"kill": `emperor.leaders=[{leader=bashar dead deaths=2} ...]`,
	} {
		t.Run("SECRET-17 a captive: "+option, func(t *testing.T) {
			g := dunetest.NewGame(t, battle)
			g.FinishPhase(`harkonnen battle territory=arrakeen target=emperor`, `harkonnen plan leader=feyd-rautha dial=0`,
				`emperor plan leader=caid dial=0`, `harkonnen capture`, `harkonnen captive option=`+option)
			assertVisibleOnlyTo(g, known, `emperor={missing_leaders=1 leaders=[{leader=bashar dead=null deaths=0 captive_of=null} ...]}`, "harkonnen", "emperor")
			g.AssertHidden("atreides", "bashar")
		})
	}
}

func TestFaceDownTokenVisibility(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[discoveries nexus-cards] phase=charity discoveries={shrine=meridian:1 spice-stash=pasty-mesa:7}
		fremen.nexus_card=ecaz guild={} moritani.terror={atomics=carthag robbery=spent} richese={no_field=no-field-3 no_field_at=carthag:11}`)
	assertVisibleOnlyTo(g, `discoveries=[{token=shrine} {token=null}]`, `discoveries=[{at=meridian:1 hiereg token=null} ...]`, "fremen")                    // DISC-11
	assertVisibleOnlyTo(g, `moritani.terror=[{at=carthag token=atomics} ...]`, `moritani.terror=[{at=carthag token=null} {token=robbery} ...]`, "moritani") // MOR-2
	assertVisibleOnlyTo(g, `richese.shield.no_field=no-field-3`, `richese={no_field_at=carthag:11 cache_size=10 shield=null}`, "richese")                   // RICH-18
	assertVisibleOnlyTo(g, `fremen.shield.nexus_card=ecaz`, `fremen={has_nexus_card shield=null}`, "fremen")                                                // NEXUS-5
}
