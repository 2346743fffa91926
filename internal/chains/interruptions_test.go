package chains_test

import (
	"testing"

	"arrakis/dune/dunetest"
	"arrakis/dune/game"
)

// assertResumed fails unless the pending prompt is the interrupted one, with its passes.
func assertResumed(t *testing.T, g *dunetest.Game, expected game.Prompt) {
	t.Helper()
	actual := g.Prompt()
	if actual.Serial != expected.Serial || actual.PassedSeats != expected.PassedSeats {
		t.Errorf("expected prompt %+v to resume, actual prompt is %+v", expected, actual)
	}
}

// playTruthtrance has the Emperor question the Guild, and stops when the interrupted prompt resumes.
func playTruthtrance(t *testing.T, g *dunetest.Game) {
	t.Helper()
	interrupted := g.Prompt()
	g.PlayAndStop(`emperor play card=truthtrance`, `emperor ask target=guild question=Well?`, `guild answer answer=yes`)
	assertResumed(t, g, interrupted)
	g.AssertEventOnce(`kind=answer`, `kind=discarded cards=[truthtrance]`)
}

func TestTruthtranceResumesTheInterruptedStep(t *testing.T) {
	const truthtranceHolder = ` emperor.hand=[truthtrance baliset]`
	runOnCluster(t, "TRUTH-2 TRUTH-4 IXCARD-16 over a phase opening", `rules=[ix-cards] phase=charity guild.hand=[kulon] fremen={spice=8 hand=[amal]}`+truthtranceHolder, func(g *dunetest.Game) {
		g.DeclineUntil("opening")
		g.ApplyNow(`guild pass`)
		playTruthtrance(t, g)
		g.Play(`fremen play card=amal`)
		g.AssertPosition(`fremen.spice=4`)
		g.AssertEventOnce(`kind=amal`)
	})
	runOnCluster(t, "TRUTH-2 TRUTH-4 CHOAM-44 over an Auditor payment",
		advancedRules+`phase=battle choam.forces={arrakeen:10=1} guild={spice=3 hand=[shield] forces={arrakeen:10=1}}`+truthtranceHolder, func(g *dunetest.Game) {
			g.PlayAndStop(`choam battle territory=arrakeen target=guild`, `choam plan leader=auditor dial=0`, `guild plan leader=guild-rep dial=0`, `choam audit`)
			g.DeclineUntil("pay-auditor")
			playTruthtrance(t, g)
			g.Play(`guild pay-auditor`)
			g.AssertPosition(`guild.spice=2 choam.spice=3`) // 2 are the income of Arrakeen
			g.AssertEventOnce(`kind=audit-paid`)
			g.AssertHidden("choam", "shield")
		})
	runOnCluster(t, "TRUTH-2 TRUTH-4 KARAMA-15 over a Worthless card played as Karama",
		advancedRules+`phase=charity choam={} bene-gesserit.hand=[kulon] guild.hand=[karama]`+truthtranceHolder, func(g *dunetest.Game) {
			g.PlayAndStop(`bene-gesserit karama use=cancel card=kulon`)
			g.DeclineUntil("worthless-karama")
			g.ApplyNow(`guild pass`)
			playTruthtrance(t, g)
			g.Play()
			g.AssertPosition(`choam.spice=0 bene-gesserit.hand=[] treachery_discard=[kulon truthtrance]`)
			g.AssertEventOnce(`kind=cancelled word=charity-income`)
		})
	runOnCluster(t, "TRUTH-4 ENTRY-8 DISCARD-30 over a Robbery overflow that defers a Nexus", advancedRules+`phase=spice-blow treachery_deck=[lasgun]
		spice_deck=[old-gap shai-hulud shai-hulud south-mesa] spice_discard_b=[red-chasm] fremen={hand=[karama] forces={red-chasm:7=2}}
		moritani={hand=[kulon shield hajr stunner] terror.robbery=carthag} guild={}`+truthtranceHolder, func(g *dunetest.Game) {
		g.PlayAndStop(`fremen ride from=red-chasm:7 forces=1 to=carthag:11`, `moritani trigger-terror token=robbery option=card`)
		g.Play(`fremen karama use=special territory=the-great-flat`)
		g.AssertPrompt("overflow", "moritani")
		playTruthtrance(t, g)
		g.AssertEventOnce(`kind=nexus-ended`)
		g.Play(`moritani discard cards=[hajr]`)
		g.AssertPrompt("nexus", "fremen", "moritani", "guild", "emperor")
		g.Play(`fremen ride from=red-chasm:7 forces=1 to=arrakeen:10`)
		g.AssertPosition(`moritani.hand=[kulon shield stunner lasgun] fremen.forces={carthag:11=1 arrakeen:10=1}`)
		if actual := g.CountEvents(`kind=nexus-ended`); actual != 2 {
			t.Errorf("expected 2 Nexuses, actual count is %d", actual)
		}
	})
}

// playNullentropyBox has the Tleilaxu take Hajr from the pile, and stops when the interrupted prompt resumes.
func playNullentropyBox(t *testing.T, g *dunetest.Game) {
	t.Helper()
	interrupted := g.Prompt()
	g.ApplyNow(`tleilaxu play card=nullentropy-box`, `tleilaxu take-card card=hajr`)
	assertResumed(t, g, interrupted)
	g.AssertPosition(`tleilaxu={spice=3 hand=[hajr]}`)
	g.AssertEventOnce(`kind=paid by=tleilaxu`, `kind=recovered`)
}

func TestNullentropyBoxDuringBidding(t *testing.T) {
	const boxHolder = ` tleilaxu={spice=5 hand=[nullentropy-box]} richese={} treachery_discard=[hajr baliset]
		phase=bidding treachery_deck=[crysknife stunner chaumas kulon lasgun shield]`
	for _, promptName := range []string{"auction-draw", "return-lot"} {
		runOnCluster(t, "RCARD-18 IX-3 over the Ixian draw, at "+promptName, dunetest.WithEmptyCache(`guild.hand=[karama] ixians={}`+boxHolder), func(g *dunetest.Game) {
			g.DeclineUntil(promptName)
			playNullentropyBox(t, g)
			g.Play(`ixians return-card card=lasgun option=top`)
			g.AssertPosition(`treachery_deck=[lasgun shield ...]`)
			g.AssertEventOnce(`kind=cards-seen cards=[crysknife stunner chaumas kulon lasgun] only=[ixians]`, `kind=lot-returned`)
			g.AssertHidden("tleilaxu", "lasgun")
		})
	}
	for _, promptName := range []string{"may-replace", "replace-card"} {
		runOnCluster(t, "RCARD-18 IX-7 DISCARD-26 over the Ixian ally's replacement, at "+promptName,
			dunetest.WithEmptyCache(`guild={spice=5 ally=ixians hand=[karama]} ixians={}`+boxHolder), func(g *dunetest.Game) {
				g.PlayAndStop(`ixians return-card card=lasgun option=top`, `guild bid amount=1`, `ixians pass on=bid`, `tleilaxu pass on=bid`, `richese pass on=bid`)
				g.DeclineUntil("may-replace")
				if promptName == "may-replace" {
					playNullentropyBox(t, g)
				}
				g.ApplyNow(`guild replace-card`)
				if promptName == "replace-card" {
					playNullentropyBox(t, g)
				}
				g.Play()
				g.AssertPosition(`guild={spice=4 hand=[karama lasgun]} treachery_discard=[baliset nullentropy-box ...]`)
				g.AssertEventOnce(`kind=drew by=guild`)
			})
	}
	runOnCluster(t, "RCARD-18 HAR-13 over a Harkonnen exchange",
		dunetest.WithEmptyCache(advancedRules+`harkonnen.hand=[karama snooper] guild.hand=[slip-tip]`+boxHolder), func(g *dunetest.Game) {
			g.Play(`harkonnen karama use=special target=guild amount=1`)
			g.AssertPrompt("return-hand", "harkonnen")
			playNullentropyBox(t, g)
			g.Play(`harkonnen give-cards target=guild cards=[snooper]`)
			g.AssertPosition(`harkonnen.hand=[slip-tip] guild.hand=[snooper]`)
			g.AssertPrompt("bids", "harkonnen")
		})
	// A table draws its own random cards, so the scripted take needs a local game.
	dunetest.RunRuleTest(t, "RCARD-16 HAR-13 the victim of an exchange still has room for the returned card",
		dunetest.WithEmptyCache(advancedRules+`harkonnen.hand=[karama snooper]`+boxHolder+` tleilaxu.hand=[slip-tip gom-jabbar trip-to-gamont nullentropy-box] chance.cards=[slip-tip]`), func(g *dunetest.Game) {
			g.Play(`harkonnen karama use=special target=tleilaxu amount=1`)
			g.Play(`tleilaxu play card=nullentropy-box`, `tleilaxu take-card card=hajr`, `harkonnen give-cards target=tleilaxu cards=[snooper]`)
			g.AssertPosition(`harkonnen.hand=[slip-tip] tleilaxu.hand=[gom-jabbar trip-to-gamont hajr snooper]`)
		})
}

func TestSemutaDrugAfterBattleKaramas(t *testing.T) {
	runOnCluster(t, "ECAZ-50 DISCARD-22 the bonus applies once when the Karama is claimed",
		dunetest.WithEmptyCache(advancedRules+`phase=battle guild.forces={arrakeen:10=5} ecaz={hand=[karama] forces={arrakeen:10=2}}`+semutaHolder), func(g *dunetest.Game) {
			g.PlayAndStop(`guild battle territory=arrakeen target=ecaz`, `guild plan leader=staban-tuek dial=0`, `ecaz plan leader=bindikk-narvi dial=1`, `ecaz karama use=special`)
			g.Play(playSemutaDrug+` take=karama`, `guild pass`, `ecaz pass`)
			g.AssertPosition(`richese.hand=[karama] ecaz={special_karama_used hand=[] forces.tanks=2} guild.forces.tanks=5`)
			g.AssertEventOnce(`kind=special-karama`, `kind=battle-result by=ecaz`)
		})
	runOnCluster(t, "MOR-27 DISCARD-22 the winner still discards when the Karama is claimed",
		dunetest.WithEmptyCache(advancedRules+`phase=battle guild={hand=[shield] forces={arrakeen:10=5}} moritani={hand=[karama] forces={arrakeen:10=1}}`+semutaHolder), func(g *dunetest.Game) {
			g.PlayAndStop(`guild battle territory=arrakeen target=moritani`, `guild plan leader=staban-tuek dial=1 defense=shield`, `moritani plan leader=vando-terboli dial=0`)
			g.PlayAndStop(`moritani karama use=special`)
			g.Play(playSemutaDrug+` take=karama`, `moritani discard cards=[shield]`)
			g.AssertPosition(`richese.hand=[karama] moritani={special_karama_used hand=[]} guild.hand=[] treachery_discard=[semuta-drug shield]`)
			g.AssertEventOnce(`kind=special-karama`, `kind=discarded cards=[shield]`)
		})
}
