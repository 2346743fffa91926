package chains_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestCHOAMCashesIn(t *testing.T) {
	position := dunetest.WithEmptyCache(advancedRules + `phase=revival choam={hand=[karama shield stunner] forces={tanks=1}}` + semutaHolder)
	const cashIn = `choam karama use=special cards=[shield stunner]`
	runOnCluster(t, "CHOAM-46 DISCARD-22 the Karama is the first batch", position, func(g *dunetest.Game) {
		g.ApplyNow(cashIn)
		g.AssertPosition(`choam={spice=0 hand=[shield stunner]}`)
		g.ApplyNow(playSemutaDrug)
		g.AssertPrompt("revivals", "choam")
		g.AssertPosition(`choam={spice=6 hand=[]} richese.hand=[karama]`)
	})
	runOnCluster(t, "CHOAM-46 DISCARD-23 RCARD-28 the others are a second, seen only after the claim", position, func(g *dunetest.Game) {
		g.ApplyNow(cashIn, `close`)
		g.AssertHidden("richese", "stunner")
		g.AssertRefusedNow("RCARD-27", playSemutaDrug+` take=stunner`)
		g.ApplyNow(playSemutaDrug)
		g.AssertEvent(`kind=cards-seen cards=[shield stunner] only=[richese]`)
		g.ApplyNow(`richese take-card card=stunner`)
		g.AssertPrompt("revivals", "choam")
		g.AssertPosition(`choam.spice=6 richese.hand=[stunner] treachery_discard=[karama shield semuta-drug]`)
		g.AssertEventOnce(`kind=earned`)
	})
}

func TestReactiveWorthlessEffects(t *testing.T) {
	for card, test := range map[string]struct {
		position, interruptedMove, promptName, arguments string
		positionIfApplied, positionIfResumed             string
		expectedEvent                                    string // the event that the resumed step emits
	}{
		"la-la-la": {
			`phase=revival emperor={spice=9 forces={tanks=5}} choam={}`, `emperor revive forces=3`, "revival-watch", `target=emperor`,
			`emperor={spice=9 forces.tanks=5}`, `emperor={spice=5 forces.tanks=2}`, `kind=revived`,
		},
		"jubba-cloak": {
			`phase=storm storm=1 storm_card=2 spice_deck=[red-chasm old-gap] choam.forces={cielago-south:2=4}`, ``, "storm-watch", `territory=cielago-south`,
			`storm=3 choam.forces.tanks=0`, `storm=3 choam.forces.tanks=4`, `kind=storm-moved`,
		},
		"baliset": {
			`phase=movement emperor.forces={arrakeen:10=3} choam.forces={carthag:11=1}`, `emperor move from=arrakeen:10 forces=3 to=carthag:11`,
			"march-watch", `target=emperor territory=carthag`, `emperor.forces.arrakeen:10=3`, `emperor.forces.carthag:11=3`, `kind=arrived`,
		},
		"trip-to-gamont": {
			`phase=mentat-pause emperor.forces={arrakeen:10=3} choam={}`, ``, "closing-business", `target=emperor from=arrakeen:10 forces=1`,
			`turn=3 emperor.forces.arrakeen:10=2`, `turn=3 emperor.forces.arrakeen:10=3`, `kind=phase word=storm`,
		},
	} {
		position := dunetest.WithEmptyCache(advancedRules + test.position + ` choam.hand=[karama ` + card + `] guild.hand=[karama]` + semutaHolder)
		playWorthlessCard := func(g *dunetest.Game) {
			if test.interruptedMove != "" {
				g.PlayAndStop(test.interruptedMove)
			}
			g.DeclineUntil(test.promptName)
			g.ApplyNow(`choam play card=` + card + ` ` + test.arguments)
		}
		resumePlay := func(g *dunetest.Game) {
			g.Play()
			if g.Prompt().Name == test.promptName { // the window reopens
				g.Play(`choam pass`)
			}
		}
		runOnCluster(t, "CHOAM-18 CHOAM-21 DISCARD-25 "+card+" is allowed, and claimed", position, func(g *dunetest.Game) {
			playWorthlessCard(g)
			g.ApplyNow(`close`)
			g.AssertNoEvent(`kind=worthless-effect`)
			g.ApplyNow(playSemutaDrug)
			resumePlay(g)
			g.AssertPosition(test.positionIfApplied + ` richese.hand=[` + card + `]`)
			g.AssertEventOnce(`kind=worthless-effect`)
		})
		runOnCluster(t, "CHOAM-19 CHOAM-21 "+card+" is cancelled", position, func(g *dunetest.Game) {
			playWorthlessCard(g)
			g.ApplyNow(`guild karama use=cancel`)
			resumePlay(g)
			g.AssertPosition(test.positionIfResumed + ` choam.hand=[karama ` + card + `]`)
			g.AssertEventOnce(test.expectedEvent)
		})
		runOnCluster(t, "CHOAM-20 CHOAM-21 SAVE-7 "+card+" is cashed in meanwhile", position, func(g *dunetest.Game) {
			playWorthlessCard(g)
			g.ApplyNow(`choam karama use=special cards=[` + card + `]`)
			resumePlay(g)
			g.AssertPosition(test.positionIfResumed + ` choam.hand=[]`)
			g.AssertEventOnce(test.expectedEvent, `kind=lapsed`, `kind=earned by=choam amount=3`)
		})
	}
}

const shipToCarthag = `guild ship forces=1 to=carthag:11`

func TestTerrorChains(t *testing.T) {
	runOnCluster(t, "DISCARD-29 Sabotage picks its private victim once",
		dunetest.WithEmptyCache(`phase=movement guild={spice=5 hand=[lasgun shield hajr]} moritani={hand=[kulon] terror.sabotage=carthag}`+semutaHolder), func(g *dunetest.Game) {
			g.PlayAndStop(shipToCarthag, `moritani trigger-terror token=sabotage`)
			discardedCard := g.Discards.First().String()
			g.AssertHidden("richese", discardedCard)
			g.ApplyNow(playSemutaDrug)
			g.Play(`moritani give-cards target=guild cards=[kulon]`)
			g.AssertPosition(`richese.hand=[` + discardedCard + `] treachery_discard=[semuta-drug]`)
			g.AssertView("spectator", `guild.hand_size=3`)
			g.AssertHidden("moritani", discardedCard)
			g.AssertEventOnce(`kind=discarded-hidden`)
		})
	runOnCluster(t, "TRUTH-32 DISCARD-30 a Truthtrance ends Robbery's overflow, once the queue is empty",
		dunetest.WithEmptyCache(`phase=movement treachery_deck=[lasgun] guild={spice=5 hand=[truthtrance]} moritani={hand=[truthtrance shield hajr stunner] terror.robbery=carthag}`+semutaHolder),
		func(g *dunetest.Game) {
			g.PlayAndStop(shipToCarthag, `moritani trigger-terror token=robbery option=card`)
			g.AssertPrompt("overflow", "moritani")
			g.ApplyNow(`moritani play card=truthtrance`, `guild play card=truthtrance`)
			g.PlayAndStop(`guild ask target=moritani question=Well?`, `moritani answer answer=no`, `moritani ask target=guild question=Well?`)
			g.AssertRefusedNow("TRUTH-15", `moritani discard cards=[hajr]`)
			g.AssertRefusedNow("TRUTH-15", `guild pass on=movement`)
			g.ApplyNow(`guild answer answer=no`, playSemutaDrug)
			g.AssertPrompt("turn", "guild")
			g.AssertPosition(`moritani.hand=[lasgun shield hajr stunner] richese.hand=[truthtrance]`)
			g.AssertNoEvent(`kind=discarded-hidden`)
			g.AssertEventOnce(`kind=drew`)
		})
}

func TestAmbassadorChains(t *testing.T) {
	runOnCluster(t, "DISCARD-28 the discard is claimed before the draw, the new set and the next ride",
		dunetest.WithEmptyCache(`phase=spice-blow spice_deck=[shai-hulud shai-hulud red-chasm] spice_discard=[old-gap] treachery_deck=[lasgun] fremen.forces={old-gap:10=4}
			ecaz={hand=[shield stunner] ambassadors={ixians=carthag guild=used emperor=used tleilaxu=used atreides=used
				bene-gesserit=pool choam=pool fremen=pool harkonnen=pool richese=pool}}`+semutaHolder), func(g *dunetest.Game) {
			g.PlayAndStop(`fremen ride from=old-gap:10 forces=2 to=carthag:11`, `ecaz trigger-ambassador token=ixians`, `ecaz discard cards=[shield]`)
			g.AssertNoEvent(`kind=drew`)
			g.AssertNoEvent(`kind=ambassadors-drawn`)
			g.ApplyNow(playSemutaDrug)
			g.AssertPrompt("ride", "fremen")
			g.AssertPosition(`ecaz.hand=[stunner lasgun] richese.hand=[shield] fremen.forces={old-gap:10=2 carthag:11=2}`)
			g.AssertEventOnce(`kind=drew`, `kind=ambassadors-drawn`)
		})
	runOnCluster(t, "DISCARD-33 RCARD-21 an Ornithopter is claimed before an intrusion, an Ambassador and a Terror token",
		dunetest.WithEmptyCache(advancedRules+`phase=movement tleilaxu={spice=4 hand=[ornithopter] forces={polar-sink=3}} bene-gesserit.forces={carthag:11=1}
			ecaz.ambassadors.emperor=carthag moritani.terror.robbery=carthag`+semutaHolder), func(g *dunetest.Game) {
			g.PlayAndStop(`tleilaxu pass on=shipment`, `tleilaxu play card=ornithopter option=range`, `tleilaxu move from=polar-sink forces=3 to=carthag:11`)
			g.AssertRefusedNow("CARD-2", `bene-gesserit flip territory=carthag as=advisors`)
			g.ApplyNow(playSemutaDrug)
			g.AssertPrompt("intrusion", "bene-gesserit")
			g.Play(`bene-gesserit flip territory=carthag as=advisors`, `ecaz trigger-ambassador token=emperor`, `moritani trigger-terror token=robbery option=spice`)
			g.AssertPosition(`richese.hand=[ornithopter] ecaz.spice=5 moritani.spice=2 bene-gesserit.advisors.carthag:11=1`)
			g.AssertEventOnce(`kind=arrived`, `kind=flipped`, `kind=ambassador-triggered`, `kind=terror-revealed`)
		})
}
