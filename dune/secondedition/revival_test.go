package secondedition_test

import "testing"

func TestCharityAndBidding(t *testing.T) {
	runRuleTest(t, "SE-29 everyone is asked for charity at once", `phase=charity atreides={} guild={} emperor={}`, func(g *testGame) {
		g.AssertPrompt("claims", "atreides", "guild", "emperor")
	})
	runRuleTest(t, "SE-30 no card lifts the bid limit or pays", `phase=bidding guild={spice=2 hand=[karama solaris] ally=fremen} fremen.spice=1 harkonnen={}`, func(g *testGame) {
		g.Play(`fremen pledge amount=1`)
		g.AssertRefused("BID-7", `guild bid amount=4`)
		g.PlayAndStop(`guild bid amount=3 ally_spice=1`, `fremen pass on=bid`, `harkonnen pass on=bid`)
		g.AssertPosition(`guild.spice=0 fremen.spice=0`)
	})
	const position = `phase=bidding treachery_deck=[lasgun shield snooper stunner] `
	runScripts(t, position, scripts{
		"SE-60 the Emperor's part of the ally's lot goes to the bank": {
			`guild={spice=2 ally=emperor} emperor.spice=5 fremen={}`, `emperor pledge amount=3; guild bid amount=5 ally_spice=3; emperor pass on=bid; fremen pass on=bid`, `guild.spice=0 emperor.spice=4`,
		},
		"SE-81 Solaris takes the lot, and the Harkonnen still draw": {
			`harkonnen.hand=[solaris] guild.hand=[karama]`, `harkonnen karama use=buy card=solaris; !BID-6 guild karama use=cancel`, `harkonnen.hand=[lasgun snooper]`,
		},
		"SE-80 a Karama cannot buy": {`guild.hand=[karama] fremen={}`, `!SE-81 guild karama use=buy card=karama; !SE-81 guild karama use=buy`, `guild.hand=[karama]`},
		"SE-55 a Worthless card is a Solaris, with no window": {
			`bene-gesserit.hand=[kulon] guild.hand=[karama]`, `bene-gesserit karama use=buy card=kulon; !BID-6 guild karama use=cancel`, `bene-gesserit.hand=[lasgun]`,
		},
	})
	const vendettaPosition = position + `harkonnen.hand=[karama kulon] guild.hand=[hajr baliset] fremen.hand=[crysknife] emperor={} chance.cards=[baliset crysknife]`
	runRuleTest(t, "SE-78 SE-79 SE-88 Vendetta takes a card from each hand and from the deck", vendettaPosition, func(g *testGame) {
		g.AssertRefused("SE-78", `harkonnen karama use=special`)
		g.PlayAndStop(`harkonnen pass on=bid`, `guild pass on=bid`, `fremen pass on=bid`, `emperor pass on=bid`)
		g.DeclineUntil("vendetta")
		g.Play(`harkonnen karama use=special`)
		g.AssertPosition(`harkonnen.hand=[kulon baliset crysknife lasgun] treachery_discard=[karama]`)
		g.AssertRefusedNow("SE-78", `harkonnen give-cards target=emperor cards=[kulon]`)
		g.AssertRefusedNow("SE-78", `harkonnen give-cards target=guild cards=[kulon baliset]`)
		g.FinishPhase(`harkonnen give-cards target=fremen cards=[kulon]`, `harkonnen give-cards target=guild cards=[lasgun]`)
		g.AssertPosition(`harkonnen.hand=[baliset crysknife] guild.hand=[hajr lasgun] fremen.hand=[kulon] emperor.hand=[]`)
		g.AssertHidden("guild", "crysknife")
		g.AssertHidden("fremen", "lasgun")
	})
}

func TestRevival(t *testing.T) {
	const (
		fourDead = `thufir-hawat lady-jessica gurney-halleck duncan-idaho`
		position = `phase=revival atreides={spice=9 forces.tanks=5} guild.forces.tanks=5 `
	)
	runRuleTest(t, "SE-31 players revive in storm order", position+`fremen={}`, func(g *testGame) {
		g.AssertPrompt("revivals", "atreides")
		g.AssertRefusedNow("SE-31", `guild revive forces=1`)
		g.ApplyNow(`atreides pass`)
		g.AssertPrompt("revivals", "guild")
		g.AssertRefusedNow("SE-31", `atreides revive forces=1`)
	})
	runRuleTest(t, "SE-31 the Fremen are asked before their ally's turn", position+`fremen.ally=guild`, func(g *testGame) {
		g.ApplyNow(`atreides pass`)
		g.AssertPrompt("offer-free-revivals", "fremen")
		g.FinishPhase(`fremen grant-revival`, `guild revive forces=3`)
		g.AssertPosition(`guild.forces.tanks=2`)
	})
	runRuleTest(t, "SE-31 or grant earlier", position+`fremen.ally=guild`, func(g *testGame) {
		g.ApplyNow(`fremen grant-revival`, `atreides pass`)
		g.AssertPrompt("revivals", "guild")
	})
	runScripts(t, position, scripts{
		"SE-32 four dead leaders are not enough": {`atreides.dead_leaders=[` + fourDead + `]`, `!SE-32 atreides revive-leader leader=duncan-idaho`, `atreides.leader_revival=false`},
		"SE-32 a captive counts, and the number of deaths does not": {
			`atreides.dead_leaders=[` + fourDead + `] harkonnen.captives.dr-wellington-yueh=atreides leader_deaths.duncan-idaho=2`,
			`atreides revive-leader leader=duncan-idaho`, `atreides={spice=6 leader_revival}`,
		},
		"SE-32 it lasts for the game": {`atreides={leader_revival dead_leaders=[lady-jessica]}`, `atreides revive-leader leader=lady-jessica`, `atreides.spice=4`},
		"SE-53 the Kwisatz Haderach needs no leader revival, and is the turn's leader": {
			`atreides={battle_losses=7 dead_leaders=[kwisatz-haderach lady-jessica]}`, `atreides revive-leader leader=kwisatz-haderach`, `atreides={spice=7 dead_leaders=[lady-jessica]}`,
		},
		"SE-53 no second leader follows it": {
			`atreides={battle_losses=7 leader_revival dead_leaders=[kwisatz-haderach lady-jessica]}`,
			`atreides revive-leader leader=kwisatz-haderach; !REVIVE-4 atreides revive-leader leader=lady-jessica`, `atreides.spice=7`,
		},
	})
	runRuleTest(t, "SE-53 the losses are public", position+`atreides.battle_losses=3`, func(g *testGame) {
		g.AssertView("guild", `effects=[{kind=battle-losses amount=3}]`)
	})
	runScripts(t, `phase=revival emperor={spice=9 elite.tanks=5 forces.tanks=3 dead_leaders=[hasimir-fenring]} guild.forces.tanks=1`, scripts{
		"SE-33 one elite by an ordinary revival": {``, `!REVIVE-3 emperor revive elite=2; emperor revive elite=1`, `emperor.elite_revived`},
		"SE-33 the Ghola revives several, and leaves the limit unused": {
			`emperor.hand=[tleilaxu-ghola]`, `emperor play card=tleilaxu-ghola elite=3; emperor revive elite=1`, `emperor.elite.tanks=1`,
		},
		"SE-33 SE-63 War Machine revives four forces and a leader": {
			`emperor.hand=[karama]`, `emperor revive elite=1; !SE-63 emperor karama use=special elite=4 forces=1; emperor karama use=special elite=4 leader=hasimir-fenring`,
			`emperor={spice=9 elite.tanks=0 dead_leaders=[]}`,
		},
		"SE-63 also in another player's turn": {`emperor.hand=[karama]`, `emperor pass; emperor karama use=special forces=2; guild revive forces=1`, `emperor.forces.tanks=1`},
		"SE-63 only in Revival":               {`phase=movement emperor.hand=[karama]`, `!SE-63 emperor karama use=special forces=2`, `emperor.forces.tanks=3`},
	})
	runRuleTest(t, "SE-61 the Emperor gives spice only at the end of a phase", `phase=revival guild.forces.tanks=3 emperor={spice=9 ally=guild} fremen={}`, func(g *testGame) {
		g.AssertRefusedNow("REVIVE-1", `emperor give-spice target=guild amount=4`)
		g.ApplyNow(`guild pass`)
		g.DeclineUntil("offer-gift")
		g.AssertPrompt("offer-gift", "emperor")
		g.FinishPhase(`emperor give-spice target=guild amount=4`)
		g.AssertPosition(`phase=movement guild={spice=4 forces.tanks=3}`)
	})
}
