package faction_test

import (
	"strings"
	"testing"
)

func TestEcazSetup(t *testing.T) {
	runRuleTest(t, "ECAZ-1 ECAZ-2 ECAZ-3 ECAZ-28 ECAZ-47 MOR-1 MOR-2 the two factions start", `rules=[advanced] phase=setup bene-gesserit={} ecaz={} moritani={}
		chance={tokens=[guild fremen choam richese ixians] leaders=[ilesa-ecaz] dealt={
			bene-gesserit.traitors=[alia wanna-yueh mother-ramallo princess-irulan] ecaz.traitors=[sanya-ecaz rivvy-dinari bindikk-narvi whitmore-bludd]
			moritani.traitors=[lupino-ord hiih-resser trin-kronos grieu-kronos]}}`, func(g *testGame) {
		g.AssertPrompt("predict", "bene-gesserit")
		g.AssertView("spectator", `duke_vidal=set-aside ecaz={loyal_leader=ilesa-ecaz
			ambassadors={ecaz=supply guild=supply fremen=supply choam=supply richese=supply ixians=supply atreides=pool tleilaxu=pool moritani=null}}`)
		g.Play(`bene-gesserit predict target=ecaz turn=3`, `bene-gesserit keep-traitor leader=alia`, `ecaz keep-traitor leader=sanya-ecaz`,
			`moritani keep-traitor leader=lupino-ord`, `bene-gesserit place forces=1 to=carthag:11`)
		g.AssertRefused("MOR-1", `moritani place forces=6 to=carthag:11`)
		g.AssertRefused("MOR-1", `moritani place forces=6 to=imperial-basin:9`)
		g.AssertRefused("MOR-1", `moritani place forces=5 to=arrakeen:10`)
		g.FinishPhase(`moritani place forces=6 to=arrakeen:10`)
		g.AssertPosition(`ecaz={spice=12 forces={imperial-basin:10=6 reserves=14}}
			moritani={spice=12 forces={arrakeen:10=6 reserves=14} terror={atomics=supply robbery=supply}}`)
		if g.TraitorDeck.Len() != 15-3-1 {
			t.Errorf("Traitor deck = %v, expected 11 cards, without the loyal leader and Duke Vidal", g.TraitorDeck.List())
		}
	})
}

func TestPlacingAmbassadors(t *testing.T) {
	const revivalPosition = `phase=revival storm=5 ecaz={spice=7 ambassadors={guild=supply fremen=supply choam=supply richese=supply ixians=carthag emperor=pool}} `
	runRuleTest(t, "ECAZ-4 ECAZ-5 each costs 1 more, and needs a free stronghold out of the storm", revivalPosition+`guild.forces={arrakeen:10=1}`, func(g *testGame) {
		g.AssertRefused("ECAZ-5", `ecaz place-ambassador token=guild territory=carthag`)
		g.AssertRefused("ECAZ-5", `ecaz place-ambassador token=guild territory=tueks-sietch`)
		g.AssertRefused("ECAZ-4", `ecaz place-ambassador token=ixians territory=arrakeen`)
		g.Play(`ecaz place-ambassador token=guild territory=arrakeen`, `ecaz place-ambassador token=fremen territory=sietch-tabr`)
		g.FinishPhase(`ecaz place-ambassador token=choam territory=habbanya-sietch`)
		g.AssertPosition(`ecaz={spice=1 ambassadors={guild=arrakeen fremen=sietch-tabr choam=habbanya-sietch}}`)
	})
	runRuleTest(t, "ECAZ-4 they need the spice", revivalPosition+`ecaz.spice=2 guild={}`, func(g *testGame) {
		g.Play(`ecaz place-ambassador token=guild territory=arrakeen`)
		g.AssertRefused("ECAZ-4", `ecaz place-ambassador token=fremen territory=sietch-tabr`)
	})
	runRuleTest(t, "ECAZ-49 a Karama ends the placing, unpaid", revivalPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.Play(`ecaz place-ambassador token=guild territory=arrakeen`)
		g.Play(`ecaz place-ambassador token=fremen territory=sietch-tabr`, `guild karama use=cancel power=place-ambassador`)
		g.AssertRefused("SHIP-3", `ecaz place-ambassador token=fremen territory=sietch-tabr`)
		g.AssertPosition(`ecaz={spice=6 ambassadors={guild=arrakeen fremen=supply}}`)
	})
	runRuleTest(t, "ECAZ-6 MOR-5 the storm sends an unprotected one back, and leaves Terror", `rules=[advanced] phase=storm storm=9 storm_card=5 shield_wall_destroyed
		ecaz.ambassadors={guild=carthag fremen=sietch-tabr} moritani.terror={robbery=carthag} fremen={}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`ecaz.ambassadors={guild=supply fremen=sietch-tabr} moritani.terror={robbery=carthag}`)
	})
}

// newAmbassadorPosition returns a position at the Emperor's turn, with the Ambassador token in Carthag.
func newAmbassadorPosition(token string) string {
	return `phase=movement emperor={spice=9 hand=[lasgun shield] traitors=[sanya-ecaz]} ecaz={spice=4 ambassadors={` + token + `=carthag}} guild={} `
}

const emperorShipsToCarthag = `emperor ship forces=2 to=carthag:11`

func TestTriggeringAmbassadors(t *testing.T) {
	for name, position := range map[string]string{"the ally": newAmbassadorPosition("guild") + `ecaz.ally=emperor`, "the token's own faction": newAmbassadorPosition("emperor")} {
		runRuleTest(t, "ECAZ-7 not by "+name, position, func(g *testGame) {
			g.Play(emperorShipsToCarthag)
			g.AssertPrompt("turn", "emperor")
		})
	}
	runRuleTest(t, "ECAZ-7 ENTRY-1 a declined token waits for the next entry", newAmbassadorPosition("atreides")+`emperor.forces={arsunt:11=1}`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz pass`, `emperor move from=arsunt:11 forces=1 to=carthag:11`)
		g.AssertPrompt("ambassador", "ecaz")
	})
	runRuleTest(t, "ECAZ-8 ECAZ-9 ECAZ-12 the ally alone sees the hand, and the turn goes on", newAmbassadorPosition("atreides")+`ecaz.ally=guild`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=atreides target=guild`)
		g.AssertEvent(`kind=hand-seen only=[guild] cards=[lasgun shield]`)
		g.AssertHidden("ecaz", "lasgun")
		g.AssertPosition(`ecaz.ambassadors.atreides=used`)
		g.AssertPrompt("turn", "emperor")
	})
	runRuleTest(t, "ECAZ-13 ECAZ-15 the Bene Gesserit token copies one in the pool, and leaves the game", newAmbassadorPosition("bene-gesserit")+`ecaz.ambassadors.emperor=pool`, func(g *testGame) {
		g.Play(emperorShipsToCarthag)
		g.AssertRefused("ECAZ-13", `ecaz trigger-ambassador token=bene-gesserit as=guild`)
		g.Play(`ecaz trigger-ambassador token=bene-gesserit as=emperor`)
		g.AssertPosition(`ecaz={spice=9 ambassadors={bene-gesserit=spent emperor=pool}}`)
	})
	runRuleTest(t, "ECAZ-13 an ally picks the copy itself", newAmbassadorPosition("bene-gesserit")+`ecaz={ally=guild ambassadors.emperor=pool}`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=bene-gesserit target=guild`, `guild copy-ambassador token=emperor`)
		g.AssertPosition(`guild.spice=7`) // includes the Emperor's payment for the shipment
	})
	runRuleTest(t, "ECAZ-11 the last of the five brings a new set, of nine", newAmbassadorPosition("atreides")+`chance.tokens=[atreides guild fremen choam tleilaxu] ecaz.ambassadors={
		bene-gesserit=spent guild=used emperor=used ixians=used fremen=pool choam=pool tleilaxu=pool richese=pool harkonnen=pool ecaz=arrakeen}`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=atreides`)
		g.AssertPosition(`ecaz.ambassadors={atreides=supply guild=supply tleilaxu=supply emperor=pool ixians=pool bene-gesserit=spent ecaz=arrakeen}`)
	})
}

func TestAmbassadorEffects(t *testing.T) {
	for name, testCase := range map[string]struct{ token, position, refused, move, expected string }{
		"ECAZ-14 DISCARD-27 cards for spice": {
			"choam", `ecaz.hand=[kulon baliset hajr]`, `ECAZ-14 discard cards=[lasgun]`, `discard cards=[kulon hajr]`, `ecaz={spice=10 hand=[baliset]}`,
		},
		"ECAZ-19 DISCARD-28 one card for another": {
			"ixians", `ecaz.hand=[kulon hajr] treachery_deck=[stunner]`, `ECAZ-19 discard cards=[kulon hajr]`, `discard cards=[kulon]`, `ecaz.hand=[hajr stunner]`,
		},
		"ECAZ-19 ECAZ-10 nothing with an empty hand": {"ixians", ``, ``, ``, `ecaz={hand=[] ambassadors.ixians=used}`},
		"ECAZ-20 a card for 3 spice, to the bank":    {"richese", `treachery_deck=[stunner]`, ``, ``, `ecaz={spice=1 hand=[stunner]} emperor.spice=7`},
		"ECAZ-20 ECAZ-10 none without the spice":     {"richese", `ecaz.spice=2`, ``, ``, `ecaz={spice=2 hand=[] ambassadors.richese=used}`},
		"ECAZ-16 ECAZ-23 a move with no route": {
			"fremen", `ecaz.forces={sietch-tabr:14=3}`, `STORM-9 move from=sietch-tabr:14 forces=2 to=meridian:1`,
			`move from=sietch-tabr:14 forces=2 to=red-chasm:7`, `ecaz.forces={sietch-tabr:14=1 red-chasm:7=2}`,
		},
		"ECAZ-23 PIT-32 into the placed mobile stronghold, but no hidden Discovery": {
			"fremen", `hms=polar-sink ixians={} ecaz.forces={sietch-tabr:14=3}`, `ECAZ-23 move from=sietch-tabr:14 forces=2 to=cistern`,
			`move from=sietch-tabr:14 forces=2 to=hidden-mobile-stronghold`, `ecaz.forces={hidden-mobile-stronghold=2}`,
		},
		"ECAZ-17 ECAZ-24 up to 4 forces shipped free": {
			"guild", ``, `ECAZ-24 ship forces=5 to=arrakeen:10`, `ship forces=4 to=red-chasm:7`, `ecaz={spice=4 forces={red-chasm:7=4}}`,
		},
		"ECAZ-24 not into the mobile stronghold": {
			"guild", `hms=polar-sink ixians={}`, `IX-20 ship forces=1 to=hidden-mobile-stronghold`, `ship forces=1 to=carthag:11`, `ecaz.forces={carthag:11=1}`,
		},
		"ECAZ-24 STORM-9 nor into the storm": {
			"guild", `storm=14`, `STORM-9 ship forces=1 to=sietch-tabr:14`, `ship forces=1 to=carthag:11`, `ecaz.forces={carthag:11=1}`,
		},
		"ECAZ-21 ECAZ-25 up to 4 forces revived, with no income for anyone": {
			"tleilaxu", `ecaz.forces={tanks=6} tleilaxu={}`, `ECAZ-25 revive forces=5`, `revive forces=4`, `ecaz={spice=4 forces.tanks=2} tleilaxu.spice=0`,
		},
		"ECAZ-25 or any own leader": {
			"tleilaxu", `ecaz.dead_leaders=[ilesa-ecaz] leader_deaths.ilesa-ecaz=2`, `ECAZ-25 revive-leader leader=caid`, `revive-leader leader=ilesa-ecaz`, `ecaz.dead_leaders=[]`,
		},
		"ECAZ-22 ECAZ-29 the Duke, from any holder": {
			"ecaz", `guild.leaders=[duke-prad-vidal]`, ``, `take-vidal`, `ecaz={leaders=[duke-prad-vidal ...] ambassadors.ecaz=supply} duke_vidal=null`,
		},
		"ECAZ-29 but not from the tanks":          {"ecaz", `ecaz.dead_leaders=[duke-prad-vidal]`, `ECAZ-29 take-vidal`, `pass`, `ecaz.dead_leaders=[duke-prad-vidal]`},
		"ECAZ-29 nor from the Tleilaxu":           {"ecaz", `tleilaxu.leaders=[duke-prad-vidal]`, `ECAZ-29 take-vidal`, `pass`, `tleilaxu.leaders=[duke-prad-vidal ...]`},
		"ECAZ-26 no offer to one who has an ally": {"ecaz", `emperor.ally=guild`, `ECAZ-26 offer-alliance target=emperor`, `pass`, `ecaz.ally=null`},
	} {
		runRuleTest(t, name, newAmbassadorPosition(testCase.token)+testCase.position, func(g *testGame) {
			g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=`+testCase.token)
			if testCase.refused != "" {
				refusalRule, move, _ := strings.Cut(testCase.refused, " ")
				g.AssertRefusedNow(refusalRule, `ecaz `+move)
			}
			if testCase.move != "" {
				g.Play(`ecaz ` + testCase.move)
			}
			g.AssertPosition(testCase.expected)
			g.AssertPrompt("turn", "emperor")
		})
	}
	runRuleTest(t, "ECAZ-18 a traitor is shown to the beneficiary, and the entrant learns which", newAmbassadorPosition("harkonnen"), func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=harkonnen`)
		g.AssertEvent(`kind=traitor-seen leader=sanya-ecaz only=[emperor ecaz]`)
	})
	runRuleTest(t, "ECAZ-10 the card owed cannot be given away", `rules=[advanced] `+newAmbassadorPosition("ixians")+`ecaz.hand=[distrans kulon] richese={}`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=ixians`)
		g.AssertRefusedNow("ECAZ-10", `ecaz play card=distrans target=guild give=kulon`)
	})
	runRuleTest(t, "ECAZ-23 a move that Baliset stops can be made again", newAmbassadorPosition("fremen")+`ecaz.forces={sietch-tabr:14=3} choam={hand=[baliset] forces={arrakeen:10=1}}`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=fremen`, `ecaz move from=sietch-tabr:14 forces=2 to=arrakeen:10`, `choam play card=baliset target=ecaz territory=arrakeen`)
		g.Play(`ecaz move from=sietch-tabr:14 forces=2 to=red-chasm:7`)
		g.AssertPosition(`ecaz.forces={arrakeen:10=0 red-chasm:7=2}`)
		g.AssertPrompt("turn", "emperor")
	})
	runRuleTest(t, "ECAZ-24 the Guild can stop that shipment, and only that", `rules=[advanced] `+newAmbassadorPosition("guild")+`guild.hand=[karama]`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=guild`, `ecaz ship forces=4 to=arrakeen:10`, `guild karama use=special target=ecaz`)
		g.Play(`emperor pass on=movement`, `ecaz ship forces=1 to=arrakeen:10`)
		g.AssertPosition(`ecaz.forces.arrakeen:10=1`)
	})
	runRuleTest(t, "ECAZ-26 ECAZ-27 ECAZ-30 PIT-30 an alliance at once, with the Duke for the ally and not for Ecaz", newAmbassadorPosition("ecaz"), func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=ecaz`, `ecaz offer-alliance target=emperor lend_vidal`, `emperor accept-alliance target=ecaz`)
		g.AssertRefused("MOVE-1", `ecaz take-vidal`)
		g.AssertPosition(`ecaz={ally=emperor ambassadors.ecaz=supply} emperor.leaders=[duke-prad-vidal ...] duke_vidal=this-turn`)
	})
	runRuleTest(t, "ECAZ-26 a refusal changes nothing", newAmbassadorPosition("ecaz"), func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=ecaz`, `ecaz offer-alliance target=emperor lend_vidal`, `emperor refuse-alliance`)
		g.AssertPosition(`ecaz.ally=null duke_vidal=set-aside`)
		g.AssertPrompt("turn", "emperor")
	})
}
