package chains_test

import (
	"slices"
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

const (
	advancedRules = `rules=[advanced] `
	// semutaHolder gives Richese the Semuta Drug. They sit last, and tests empty their cache to skip its auction.
	semutaHolder   = ` richese.hand=[semuta-drug] `
	playSemutaDrug = `richese play card=semuta-drug`
)

// removeOtherCards returns position with every card removed from the game except keptCards, which position must place.
func removeOtherCards(position string, keptCards ...catalog.Card) string {
	return position + ` treachery_removed=` + dunetest.FormatJSON(catalog.TreacheryDeck(0).Plus(catalog.RicheseCache()).Minus(catalog.CardsOf(keptCards...)))
}

func TestReplacementFromAnEmptyDeck(t *testing.T) {
	position := removeOtherCards(`phase=bidding treachery_deck=[lasgun] guild={spice=5 ally=ixians} emperor={} ixians={}`+semutaHolder,
		catalog.Lasgun, catalog.SemutaDrug)
	replaceCard := func(g *dunetest.Game) {
		g.PlayAndStop(`guild bid amount=2`, `emperor pass on=bid`, `ixians pass on=bid`, `richese pass on=bid`, `guild replace-card`)
		g.DeclineUntil("discarded")
		g.AssertPosition(`treachery_deck=[] treachery_discard=[lasgun] guild.hand=[] emperor.spice=0`)
		g.AssertNoEvent(`kind=reshuffled`)
		g.AssertHidden("richese", "lasgun")
	}
	runOnCluster(t, "DISCARD-3 DISCARD-6 the fresh card is claimed before the reshuffle", position, func(g *dunetest.Game) {
		replaceCard(g)
		g.Play(playSemutaDrug)
		g.AssertPosition(`richese.hand=[lasgun] guild.hand=[semuta-drug] emperor.spice=2`)
		g.AssertEventOnce(`kind=reshuffled`, `kind=drew`, `kind=income`)
		g.AssertHidden("emperor", "lasgun")
	})
	runOnCluster(t, "DISCARD-3 unclaimed, it is drawn again", position, func(g *dunetest.Game) {
		replaceCard(g)
		g.Play()
		g.AssertPosition(`guild.hand=[lasgun] emperor.spice=2`)
		g.AssertEventOnce(`kind=reshuffled`, `kind=drew`)
	})
}

func TestNullentropyBoxOverOtherPauses(t *testing.T) {
	const boxHolder = ` tleilaxu={spice=5 hand=[nullentropy-box]} treachery_discard=[lasgun hajr] `
	for name, test := range map[string]struct {
		position         string
		moves            []string
		promptName       string
		passedFaction    string // has already passed in the window
		expectedPosition string
	}{
		"a Karama window": {`phase=charity choam={} guild.hand=[karama] richese={}`, nil, "charity-income", "guild", `choam.spice=8`},
		"a Worthless conversion": {
			advancedRules + `phase=charity choam={} bene-gesserit.hand=[kulon] guild.hand=[karama] richese={}`,
			[]string{`bene-gesserit karama use=cancel card=kulon`}, "worthless-karama", "guild", `choam.spice=0`,
		},
		"an Auditor payment": {
			advancedRules + `phase=battle choam.forces={arrakeen:10=1} guild={hand=[shield] forces={arrakeen:10=1}} richese={}`,
			[]string{`choam battle territory=arrakeen target=guild`, `choam plan leader=auditor dial=0`, `guild plan leader=guild-rep dial=0`, `choam audit`},
			"pay-auditor", "", `guild.forces.tanks=1`,
		},
		"a pending gift": {
			`phase=charity richese={ally=guild hand=[distrans]} guild.hand=[karama]`,
			[]string{`richese give-cards target=guild cards=[distrans]`}, "give-card", "guild", `guild.hand=[karama distrans]`,
		},
		"a phase opening": {`rules=[ix-cards] phase=charity guild.hand=[karama] richese={}`, nil, "opening", "guild", `phase=charity`},
	} {
		runOnCluster(t, "RCARD-17 RCARD-18 DISCARD-8 SAVE-3 over "+name, dunetest.WithEmptyCache(test.position+boxHolder), func(g *dunetest.Game) {
			g.PlayAndStop(test.moves...)
			g.DeclineUntil(test.promptName)
			if test.passedFaction != "" {
				g.ApplyNow(test.passedFaction + ` pass`)
			}
			before := g.Prompt()
			g.ApplyNow(`tleilaxu play card=nullentropy-box`)
			g.AssertPrompt("rummage", "tleilaxu")
			g.AssertRefusedNow("KARAMA-2", `close`)
			g.ApplyNow(`tleilaxu take-card card=lasgun`)
			g.AssertPosition(`tleilaxu={spice=3 hand=[lasgun]}`)
			g.AssertView("guild", `decks.top_discard=nullentropy-box tleilaxu.notes.cards=[]`)
			g.AssertHidden("guild", "lasgun")
			assertResumed(t, g, before)
			g.Play()
			g.AssertPosition(test.expectedPosition)
			g.AssertEventOnce(`kind=paid by=tleilaxu`, `kind=recovered`, `kind=discarded cards=[nullentropy-box]`)
		})
	}

	position := removeOtherCards(`phase=bidding treachery_deck=[kulon baliset stunner] treachery_discard=[hajr] harkonnen.spice=5 guild={spice=5 hand=[nullentropy-box karama]} richese={}`,
		catalog.Kulon, catalog.Baliset, catalog.Stunner, catalog.NullentropyBox, catalog.Hajr, catalog.Karama)
	runOnCluster(t, "SAVE-4 RCARD-18 one card needs one request, and then Harkonnen draw from an empty deck", position, func(g *dunetest.Game) {
		g.PlayAndStop(`harkonnen bid amount=1`, `guild pass on=bid`, `richese pass on=bid`)
		g.DeclineUntil("bonus-card")
		g.ApplyNow(`guild play card=nullentropy-box`)
		g.AssertPosition(`guild={spice=3 hand=[karama hajr]} treachery_deck=[] treachery_discard=[nullentropy-box]`)
		g.Play()
		g.AssertPosition(`harkonnen.hand=[kulon nullentropy-box]`)
		g.AssertEventOnce(`kind=drew by=harkonnen`)
	})
}

func TestQueuedTruthtrances(t *testing.T) {
	position := dunetest.WithEmptyCache(`phase=movement guild={spice=5 hand=[truthtrance]} emperor={spice=5 hand=[truthtrance]}` + semutaHolder)
	const freeTextQuestion = ` question=Well?`
	for claimed, expectedHand := range map[string]string{"first": `[truthtrance]`, "none": `[semuta-drug]`} {
		runOnCluster(t, "DISCARD-18 DISCARD-9 an answer, then an unknown and a kept card; claimed: "+claimed, position, func(g *dunetest.Game) {
			g.ApplyNow(`emperor play card=truthtrance`, `guild play card=truthtrance`)
			g.AssertRefusedNow("TRUTH-6", playSemutaDrug)
			g.PlayAndStop(`guild ask target=emperor claim={about=ship territory=carthag amount=2}`, `emperor answer answer=yes`)
			g.AssertPrompt("discarded", "emperor", "richese")
			if claimed == "first" {
				g.ApplyNow(playSemutaDrug + ` take=truthtrance`)
			}
			g.PlayAndStop(`emperor ask target=guild`+freeTextQuestion, `guild answer answer=unknown`, `emperor keep-truthtrance`)
			g.AssertPrompt("turn", "guild")
			g.AssertPosition(`emperor.hand=[truthtrance] guild.hand=[] richese.hand=` + expectedHand)
			g.AssertView("spectator", `truths=[{answer=yes} {answer=unknown}]`)
			g.AssertEventOnce(`kind=discarded cards=[truthtrance]`, `kind=question by=guild`, `kind=question by=emperor`)
		})
	}
	runOnCluster(t, "DISCARD-18 the later discard can be claimed too", position, func(g *dunetest.Game) {
		g.ApplyNow(`emperor play card=truthtrance`, `guild play card=truthtrance`)
		g.PlayAndStop(`guild ask target=emperor`+freeTextQuestion, `emperor answer answer=no`, `emperor ask target=guild`+freeTextQuestion, `guild answer answer=yes`)
		g.ApplyNow(playSemutaDrug)
		g.AssertPrompt("turn", "guild")
		g.AssertPosition(`richese.hand=[truthtrance] treachery_discard=[truthtrance semuta-drug]`)
		g.AssertView("spectator", `truths=[{answer=no} {answer=yes}]`)
	})
}

func TestKaramaChains(t *testing.T) {
	runOnCluster(t, "KARAMA-16 DISCARD-20 a Karama cancels a conversion that was cancelling a power",
		dunetest.WithEmptyCache(advancedRules+`phase=charity choam={} bene-gesserit.hand=[kulon] guild.hand=[karama]`+semutaHolder), func(g *dunetest.Game) {
			g.PlayAndStop(`bene-gesserit karama use=cancel card=kulon`, `guild karama use=cancel power=worthless-karama`, playSemutaDrug+` take=karama`)
			g.AssertPrompt("charity-income", "richese")
			g.Play()
			g.AssertPosition(`choam.spice=6 bene-gesserit={spice=2 hand=[]} treachery_discard=[kulon semuta-drug]`)
			g.AssertEventOnce(`kind=cancelled`, `kind=earned by=choam`)
		})

	const biddingPosition = `phase=bidding treachery_deck=[lasgun hajr stunner] bene-gesserit.spice=1 `
	for use, test := range map[string]struct {
		position                        string
		movesBefore, movesAfter         []string
		expectedPosition, expectedEvent string
	}{
		"cancel": {`phase=charity bene-gesserit={} choam={} `, nil, nil, `choam.spice=0`, `kind=cancelled`},
		"buy":    {biddingPosition, nil, nil, `bene-gesserit={spice=1 hand=[lasgun]}`, `kind=bought`},
		"pay":    {biddingPosition, []string{`bene-gesserit bid amount=9`, `richese pass on=bid`}, nil, `bene-gesserit={spice=1 hand=[lasgun]}`, `kind=bought`},
		"ship": {
			`phase=movement bene-gesserit.spice=3 `, nil, []string{`bene-gesserit ship forces=6 to=carthag:11`},
			`bene-gesserit={spice=0 forces.carthag:11=6}`, `kind=karama-rate`,
		},
	} {
		for _, card := range []string{"karama", "kulon"} {
			runOnCluster(t, "DISCARD-19 DISCARD-20 "+card+" to "+use, dunetest.WithEmptyCache(advancedRules+test.position+`bene-gesserit.hand=[`+card+`]`+semutaHolder), func(g *dunetest.Game) {
				g.PlayAndStop(test.movesBefore...)
				g.PlayAndStop(`bene-gesserit karama use=` + use + ` card=` + card)
				g.AssertNoEvent(test.expectedEvent)
				g.ApplyNow(playSemutaDrug + ` take=` + card)
				g.Play(test.movesAfter...)
				g.AssertPosition(test.expectedPosition + ` richese.hand=[` + card + `]`)
				g.AssertEventOnce(test.expectedEvent)
			})
		}
	}

	const shipmentPosition = advancedRules + `phase=movement emperor={spice=5 hand=[karama]} guild.hand=[karama] `
	for name, test := range map[string]struct{ position, move, expectedPosition string }{
		"is refunded if it is left":        {semutaHolder, `richese pass`, `emperor.hand=[karama]`},
		"is not refunded once claimed":     {semutaHolder, playSemutaDrug, `emperor.hand=[] richese.hand=[karama]`},
		"is not refunded after any search": {`richese={spice=2 hand=[nullentropy-box]} treachery_discard=[hajr]`, `richese play card=nullentropy-box`, `emperor.hand=[]`},
	} {
		runOnCluster(t, "RCARD-30 GLD-12 a shipping Karama "+name, dunetest.WithEmptyCache(shipmentPosition+test.position), func(g *dunetest.Game) {
			g.PlayAndStop(`emperor karama use=ship`, test.move)
			if g.Prompt().Name == "rummage" {
				g.ApplyNow(`richese take-card card=hajr`)
			}
			g.Play(`emperor ship forces=2 to=carthag:11`, `guild karama use=special target=emperor`)
			g.AssertPosition(test.expectedPosition + ` emperor.spice=5`)
		})
	}
}

func TestBattleBatches(t *testing.T) {
	position := dunetest.WithEmptyCache(`phase=battle guild={hand=[chaumas cheap-hero shield] traitors=[jamis] forces={arrakeen:10=2 carthag:11=5}}
		fremen={hand=[stunner kulon] traitors=[guild-rep] forces={arrakeen:10=2 carthag:11=1}}` + semutaHolder)
	for _, card := range []string{"chaumas", "stunner", "kulon", "cheap-hero", "shield"} {
		runOnCluster(t, "DISCARD-1 DISCARD-2 two owners in one batch, then three batches; claiming "+card, position, func(g *dunetest.Game) {
			claimOrCloseWindow := func(cards ...string) {
				if !g.Discards.Has(catalog.SemutaDrug) {
					g.DeclineUntil("discarded")
					g.AssertRefusedNow("RCARD-27", playSemutaDrug+` take=lasgun`)
					if slices.Contains(cards, card) {
						g.ApplyNow(playSemutaDrug + ` take=` + card)
					} else {
						g.AssertRefusedNow("RCARD-27", playSemutaDrug+` take=`+card)
						g.ApplyNow(`close`)
					}
				}
			}
			g.PlayAndStop(`guild battle territory=arrakeen target=fremen`, `guild plan leader=guild-rep dial=0 weapon=chaumas`,
				`fremen plan leader=jamis dial=0 weapon=stunner`, `guild call-traitor`, `fremen call-traitor`)
			claimOrCloseWindow("chaumas", "stunner")
			g.PlayAndStop(`guild battle territory=carthag target=fremen`, `guild plan leader=cheap-hero dial=4 defense=shield`, `fremen plan leader=shadout-mapes dial=0 weapon=kulon`)
			claimOrCloseWindow("kulon")
			claimOrCloseWindow("cheap-hero")
			g.PlayAndStop(`guild discard cards=[shield]`)
			claimOrCloseWindow("shield")
			g.AssertPosition(`richese.hand=[` + card + `] guild={hand=[] forces.tanks=6} fremen={hand=[] forces.tanks=3}`)
			g.AssertEventOnce(`kind=leader-killed leader=jamis`, `kind=leader-killed leader=guild-rep`, `kind=forces-lost by=guild from=carthag:11`)
		})
	}
}

func TestOtherCardsResumeOnce(t *testing.T) {
	const battlePosition = `phase=battle guild.forces={arrakeen:10=2} fremen.forces={arrakeen:10=2} `
	const chooseBattle = `guild battle territory=arrakeen target=fremen`
	for name, test := range map[string]struct {
		position                        string
		moves, movesAfter               []string
		expectedPosition, expectedEvent string
	}{
		"DISCARD-33 ornithopter": {
			`phase=movement guild={hand=[ornithopter] forces={polar-sink=3}}`,
			[]string{`guild pass on=shipment`, `guild play card=ornithopter option=range`, `guild move from=polar-sink forces=2 to=arrakeen:10`},
			[]string{`richese pass on=shipment`}, `guild.forces={polar-sink=1 arrakeen:10=2}`, `kind=arrived`,
		},
		"DISCARD-34 in Once Around juice-of-sapho": {
			`phase=bidding guild={spice=5 hand=[juice-of-sapho]} richese={spice=5 cache=[distrans]}`,
			[]string{`richese announce-cache option=first`, `richese auction-cache card=distrans auction=once-around direction=clockwise`, `guild play card=juice-of-sapho option=last`},
			[]string{`richese bid amount=1`, `guild bid amount=2`}, `guild.hand=[distrans] richese.spice=7`, `kind=bought`,
		},
		"DISCARD-34 in movement juice-of-sapho": {
			`phase=movement guild.hand=[juice-of-sapho]`, []string{`guild play card=juice-of-sapho option=last`},
			[]string{`richese pass on=movement`, `guild pass on=shipment`}, `phase=movement`, `kind=sapho`,
		},
		"DISCARD-34 in battle order juice-of-sapho": {
			battlePosition + `fremen.hand=[juice-of-sapho]`, []string{`fremen play card=juice-of-sapho option=first`},
			[]string{`fremen battle territory=arrakeen target=guild`}, `phase=battle`, `kind=battle`,
		},
		"DISCARD-34 as aggressor juice-of-sapho": {
			battlePosition + `fremen.hand=[juice-of-sapho]`, []string{chooseBattle, `fremen play card=juice-of-sapho option=aggressor`},
			[]string{`guild plan leader=staban-tuek dial=1`, `fremen plan leader=chani dial=0`, `guild pass`, `fremen pass`}, `guild.forces.tanks=2`, `kind=battle-result by=fremen`,
		},
		"DISCARD-35 residual-poison": {battlePosition + `guild.hand=[residual-poison]`, []string{chooseBattle, `guild play card=residual-poison`}, nil, `guild.spice=0`, `kind=leader-killed`},
		"DISCARD-32 distrans": {
			`phase=charity guild.hand=[distrans kulon] fremen={}`, []string{`guild play card=distrans target=fremen give=kulon`}, nil, `fremen.hand=[kulon]`, `kind=cards-passed`,
		},
		"DISCARD-16 amal": {`rules=[ix-cards] phase=charity guild={spice=8 hand=[amal]}`, []string{`guild play card=amal`}, nil, `guild.spice=4`, `kind=amal`},
		"DISCARD-17 thumper": {
			`rules=[ix-cards] phase=spice-blow spice_deck=[red-chasm] spice_discard=[old-gap] guild={hand=[thumper] forces={old-gap:10=3}}`,
			[]string{`guild play card=thumper`}, nil, `guild.forces.tanks=3 spice.red-chasm:7=8`, `kind=worm`,
		},
	} {
		runOnCluster(t, name, dunetest.WithEmptyCache(test.position+semutaHolder), func(g *dunetest.Game) {
			card := name[strings.LastIndex(name, " ")+1:]
			g.PlayAndStop(test.moves...)
			g.ApplyNow(playSemutaDrug + ` take=` + card)
			g.Play(test.movesAfter...)
			g.AssertPosition(test.expectedPosition + ` richese.hand=[` + card + `]`)
			g.AssertEventOnce(test.expectedEvent)
		})
	}
}
