package phase_test

import (
	"testing"

	"arrakis/dune/enum"
	"arrakis/dune/state"
)

func TestSpiceBlow(t *testing.T) {
	const blow = `phase=spice-blow atreides={} harkonnen={} `
	runRuleTest(t, "BLOW-1 BLOW-3 a territory card adds its spice and ends the blow", blow+`spice={red-chasm:7=2} spice_deck=[red-chasm old-gap]`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`spice={red-chasm:7=10 old-gap:10=0} spice_discard=[red-chasm]`)
	})
	runRuleTest(t, "BLOW-3 nothing lands in the storm", blow+`storm=7 spice_deck=[red-chasm old-gap]`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`spice=null spice_discard=[red-chasm]`)
	})
	runRuleTest(t, "BLOW-2 Advanced has two blows, each with its Nexus", blow+`rules=[advanced] spice_discard=[south-mesa] spice_discard_b=[hagga-basin]
		spice_deck=[shai-hulud red-chasm shai-hulud old-gap]`, func(g *testGame) {
		g.DeclineUntil("nexus")
		g.AssertPosition(`spice={red-chasm:7=8 old-gap:10=0}`)
		g.Play(`atreides pass`, `harkonnen pass`)
		g.AssertPrompt("nexus", "atreides", "harkonnen")
		g.AssertPosition(`spice_discard_b=[old-gap shai-hulud hagga-basin]`)
	})
	runRuleTest(t, "BLOW-4 turn 1 sets worms aside and shuffles them back", blow+`turn=1 spice_deck=[shai-hulud red-chasm]`, func(g *testGame) {
		before := g.SpiceDeck.Len() + g.SetAsideSpiceCards.Len() + g.SpiceDiscardA.Len()
		g.FinishPhase()
		g.AssertNoEvent(`kind=nexus-ended`)
		g.AssertPosition(`spice_discard=[red-chasm] spice_aside=null`)
		if g.SpiceDeck.Len() != before-1 {
			t.Errorf("the deck holds %d of %d cards", g.SpiceDeck.Len(), before)
		}
	})
	runRuleTest(t, "BLOW-5 BLOW-6 the first worm clears every sector, and a second adds nothing", blow+`storm=9 spice_discard=[old-gap] spice={old-gap:10=6}
		spice_deck=[shai-hulud shai-hulud red-chasm] atreides.forces={old-gap:9=1 old-gap:11=2 arrakeen:10=3}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`spice={old-gap:10=0 red-chasm:7=8} atreides.forces={tanks=3 arrakeen:10=3}`)
		if n := g.CountEvents(`kind=nexus-ended`); n != 1 {
			t.Errorf("%d Nexuses", n)
		}
	})
	runRuleTest(t, "BLOW-7 PIT-2 a worm after a reshuffle devours nothing, and brings a Nexus", `phase=storm storm_dialers=[atreides harkonnen]
		atreides.forces={red-chasm:7=2} harkonnen={} spice_discard=[red-chasm] chance.spice_shuffle=[shai-hulud old-gap]`, func(g *testGame) {
		g.FinishPhase(`atreides dial-storm amount=1`, `harkonnen dial-storm amount=1`)
		g.SpiceDiscardB, g.SpiceDeck = enum.PileOf(g.SpiceDeck.List()...), state.SpicePile{}
		g.DeclineUntil("nexus")
		g.FinishPhase()
		g.AssertPosition(`atreides.forces.red-chasm:7=2 spice_discard=[old-gap shai-hulud] spice_discard_b=null`)
	})
}

func TestNexus(t *testing.T) {
	const nexus = `phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud old-gap] atreides={} harkonnen={} guild={} `
	runRuleTest(t, "ALLY-1 BLOW-8 two who name each other are allies, and everyone is asked again", nexus, func(g *testGame) {
		g.Play(`guild pass`, `atreides offer-alliance target=harkonnen`)
		g.AssertView("guild", `effects=[{by=atreides target=harkonnen}]`)
		g.AssertRefused("ALLY-1", `atreides offer-alliance target=harkonnen`)
		g.ApplyNow(`harkonnen offer-alliance target=atreides`)
		g.AssertPrompt("nexus", "atreides", "harkonnen", "guild")
		g.AssertPosition(`atreides.ally=harkonnen harkonnen.ally=atreides`)
		g.AssertRefused("ALLY-1", `guild offer-alliance target=atreides`)
	})
	runRuleTest(t, "ALLY-2 an alliance may end in the Nexus that formed it", nexus, func(g *testGame) {
		g.FinishPhase(`atreides offer-alliance target=guild`, `guild accept-alliance target=atreides`, `atreides break-alliance`,
			`atreides offer-alliance target=harkonnen`, `harkonnen accept-alliance target=atreides`)
		g.AssertPosition(`atreides.ally=harkonnen guild.ally=null`)
	})
	runRuleTest(t, "ALLY-1 a refused offer cannot be accepted", nexus, func(g *testGame) {
		g.Play(`atreides offer-alliance target=guild`, `guild refuse-alliance`)
		g.AssertRefused("CHARITY-1", `guild accept-alliance target=atreides`)
	})
	runRuleTest(t, "ALLY-2 either ally may leave, and ally again at once", nexus+`atreides.ally=guild`, func(g *testGame) {
		g.FinishPhase(`guild break-alliance`, `guild offer-alliance target=harkonnen`, `harkonnen accept-alliance target=guild`)
		g.AssertPosition(`atreides.ally=null guild.ally=harkonnen`)
		g.AssertRefused("BID-2", `guild break-alliance`)
	})
}

func TestCharity(t *testing.T) {
	runRuleTest(t, "CHARITY-1 CHARITY-2 everyone is asked, and the poor get up to 2", `phase=charity atreides={spice=1 bribes=5} harkonnen={spice=2} guild={}`, func(g *testGame) {
		g.AssertPrompt("claims", "atreides", "harkonnen", "guild")
		g.AssertRefused("CHARITY-1", `harkonnen claim-charity`)
		g.Play(`atreides claim-charity`, `atreides bribe target=guild amount=2`)
		g.AssertRefused("BID-2", `atreides claim-charity`)
		g.FinishPhase()
		g.AssertPosition(`atreides.spice=0 guild={spice=0 bribes=2}`)
	})
}
