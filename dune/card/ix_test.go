package card_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

func TestIxDeck(t *testing.T) {
	t.Run("IXCARD-1 fourteen more cards", func(t *testing.T) {
		deck := catalog.TreacheryDeck(catalog.IxCards.Set())
		if deck.Len() != 47 || deck.Count(catalog.Shield) != 5 || deck.Count(catalog.Snooper) != 5 || catalog.KullWahad.Class() != catalog.Worthless {
			t.Errorf("deck = %v, expected 47 cards with 5 Shields, 5 Snoopers and a Worthless Kull Wahad", deck.List())
		}
	})
}

func TestAmal(t *testing.T) {
	const amalPosition = `rules=[ix-cards] atreides={spice=7 hand=[amal]} guild={spice=1 bribes=4} `
	runRuleTest(t, "IXCARD-16 IXCARD-17 it comes before the phase, and spares bribes", amalPosition+`phase=mentat-pause`, func(g *testGame) {
		g.AssertPrompt("opening", "atreides")
		g.FinishPhase(`atreides play card=amal`)
		g.AssertPosition(`atreides.spice=3 guild.spice=4 treachery_discard=[amal]`)
	})
	runRuleTest(t, "IXCARD-16 only in the opening", amalPosition+`phase=charity`, func(g *testGame) {
		g.DeclineUntil("claims")
		g.AssertRefusedNow("CHARITY-1", `atreides play card=amal`)
	})
	const semutaPosition = amalPosition + `phase=collection spice.old-gap:10=2 guild.forces.old-gap:10=1 richese={spice=8 hand=[semuta-drug]}`
	for name, testCase := range map[string]struct{ claim, expected string }{
		"passed":                   {``, `atreides.spice=3 richese.spice=4`},
		"claimed":                  {`richese play card=semuta-drug take=amal`, `atreides.spice=3 richese={spice=4 hand=[amal]}`},
		"claimed and played again": {`richese play card=semuta-drug take=amal; richese play card=amal`, `atreides.spice=1 richese={spice=2 hand=[]}`},
	} {
		runRuleTest(t, "DISCARD-16 spice is halved once a play, after the window: "+name, semutaPosition, func(g *testGame) {
			g.ApplyNow(`richese pass`, `atreides play card=amal`)
			g.AssertPrompt("discarded", "richese")
			g.AssertPosition(`atreides.spice=7`)
			g.RunScript(testCase.claim)
			g.AssertPosition(testCase.expected + ` guild.spice=2 phase=mentat-pause`)
		})
	}
}

func TestThumperAndHarvester(t *testing.T) {
	const (
		spiceBlowPosition = `rules=[ix-cards] phase=spice-blow spice_discard=[red-chasm] spice_deck=[broken-land old-gap]
			atreides.hand=[thumper harvester] guild.forces.red-chasm:7=2 `
		playThumper   = `atreides play card=thumper; `
		playHarvester = `atreides play card=harvester territory=broken-land; `
	)
	dunetest.RunScripts(t, spiceBlowPosition, map[string]dunetest.Script{
		"IXCARD-18 PIT-20 a worm and a Nexus, with no card": {
			``, playThumper + `atreides offer-alliance target=guild; guild accept-alliance target=atreides`, `guild={forces.tanks=2 ally=atreides} spice_discard=[broken-land red-chasm]`,
		},
		"IXCARD-18 it is the blow's first worm": {
			`rules=[ix-cards advanced] spice_deck=[shai-hulud broken-land old-gap] fremen={} guild.forces.basin:9=1`, playThumper + `fremen place-worm territory=basin`, `guild.forces.tanks=3`,
		},
		"IXCARD-18 not on turn 1":          {`turn=1`, `!CHARITY-1 ` + playThumper, `guild.forces.tanks=0`},
		"IXCARD-19 only the blow doubles":  {`spice.broken-land:12=4`, playHarvester, `spice.broken-land:12=20`},
		"IXCARD-19 nothing lands in storm": {`storm=12`, playHarvester, `spice=null treachery_discard=[harvester]`},
		"IXCARD-20 DISCARD-12 recovered, it doubles again": {
			`richese.hand=[semuta-drug]`, playHarvester + `richese play card=semuta-drug take=harvester; richese play card=harvester territory=broken-land`, `spice.broken-land:12=32`,
		},
	})
	runRuleTest(t, "IXCARD-19 not once the blow is devoured", spiceBlowPosition+`rules=[ix-cards advanced] fremen.hand=[karama]`, func(g *testGame) {
		g.DeclineUntil("harvester")
		g.RunScript(`fremen karama use=special territory=broken-land; !IXCARD-19 ` + playHarvester)
		g.AssertPosition(`spice.broken-land:12=0`)
	})
	for name, claim := range map[string]string{"passed": ``, "claimed": `richese play card=semuta-drug take=thumper; !CHARITY-1 richese play card=thumper`} {
		runRuleTest(t, "DISCARD-17 the worm comes once, after the window: "+name, spiceBlowPosition+`richese.hand=[semuta-drug]`, func(g *testGame) {
			g.PlayAndStop(`atreides play card=thumper`)
			g.AssertPrompt("discarded", "richese")
			g.AssertPosition(`guild.forces.tanks=0 spice=null`)
			g.RunScript(claim)
			g.AssertPosition(`guild.forces.tanks=2 spice={broken-land:12=8 old-gap:10=0}`)
			if wormCount := g.CountEvents(`kind=worm`); wormCount != 1 {
				t.Errorf("worm events = %d, expected 1", wormCount)
			}
		})
	}
}

func TestSandtrout(t *testing.T) {
	const sandtroutWaiting = `sandtrout_waiting `
	dunetest.RunScripts(t, `rules=[sandtrout ix-cards] phase=spice-blow spice_discard=[red-chasm] atreides.ally=guild guild.forces.red-chasm:7=2`, map[string]dunetest.Script{
		"IXCARD-21 alliances end, and it waits": {
			`spice_deck=[sandtrout old-gap]`, ``, `atreides.ally=null sandtrout_waiting spice_discard=[old-gap red-chasm] spice.old-gap:10=6`,
		},
		"IXCARD-21 turn 1 ignores it": {`turn=1 spice_deck=[sandtrout old-gap]`, ``, `atreides.ally=guild sandtrout_waiting=false spice_discard=[old-gap red-chasm]`},
		"IXCARD-22 IXCARD-23 the worm is stopped, and the next blow doubled": {
			sandtroutWaiting + `spice_deck=[shai-hulud broken-land]`, `!CHARITY-1 atreides break-alliance`,
			`guild.forces.tanks=0 spice.broken-land:12=16 spice_discard=[broken-land shai-hulud sandtrout red-chasm] sandtrout_waiting=false`,
		},
		"IXCARD-22 IXCARD-23 a Thumper too, and Harvester doubles again": {
			sandtroutWaiting + `spice_deck=[broken-land] atreides.hand=[thumper harvester]`, `atreides play card=thumper; atreides play card=harvester territory=broken-land`,
			`guild.forces.tanks=0 spice.broken-land:12=32 spice_discard=[broken-land sandtrout red-chasm]`,
		},
		"IXCARD-22 not a worm that the Fremen summon": {
			sandtroutWaiting + `rules=[sandtrout advanced] spice_deck=[old-gap broken-land] fremen.hand=[karama]`, `fremen karama use=special territory=red-chasm`,
			`guild.forces.tanks=2 sandtrout_waiting`,
		},
		"IXCARD-23 a second worm acts, and nothing is doubled": {sandtroutWaiting + `spice_deck=[shai-hulud shai-hulud broken-land]`, ``, `guild.forces.tanks=2 spice.broken-land:12=8`},
	})
}
