package module_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

func TestGreatMaker(t *testing.T) {
	const greatMakerPosition = `rules=[discoveries] phase=spice-blow spice_discard=[red-chasm] fremen.forces={red-chasm:7=2} guild.forces={red-chasm:7=3} `
	const alone = greatMakerPosition + `spice_deck=[great-maker old-gap] `
	runRuleTest(t, "DISC-3 DISC-4 DISC-5 DISC-6 a tied vote fails, and reserves ride all the same", alone, func(g *testGame) {
		g.AssertRefused("DISC-4", `guild vote answer=yes`)
		g.Play(`fremen vote answer=yes`, `guild vote answer=no`)
		g.AssertRefused("FRE-7", `fremen ride from=red-chasm:7 forces=1 to=carthag:11`)
		g.FinishPhase(`fremen ride forces=9 to=carthag:11`)
		g.AssertNoEvent(`kind=nexus-ended`)
		g.AssertPosition(`guild.forces.tanks=3 fremen.forces={red-chasm:7=2 carthag:11=9}`)
	})
	runRuleTest(t, "DISC-4 a majority brings a Nexus", alone, func(g *testGame) {
		g.Play(`fremen vote answer=yes`, `guild vote answer=yes`)
		g.AssertPrompt("nexus", "fremen", "guild")
	})
	runRuleTest(t, "DISC-4 another worm makes the vote needless", greatMakerPosition+`spice_deck=[great-maker shai-hulud old-gap]`, func(g *testGame) {
		g.Play()
		g.AssertPrompt("nexus", "fremen", "guild")
	})
}

func TestDiscoveryCards(t *testing.T) {
	const blow = `rules=[discoveries] phase=spice-blow spice={old-gap:10=4} fremen.forces={old-gap:9=2} guild.hand=[karama] emperor={} chance.tokens=[spice-stash] `
	runRuleTest(t, "DISC-2 DISC-7 DISC-8 DISC-11 PIT-41 it destroys, blows, and leaves a token that one faction knows", blow+`spice_deck=[old-gap-discovery]`, func(g *testGame) {
		g.AssertPrompt("lull")
		g.AssertPosition(`fremen.forces.tanks=2 spice={old-gap:10=6} discoveries.spice-stash=false-wall-west:17`)
		g.AssertEvent(`kind=forces-lost rule=DISC-8`)
		g.AssertEvent(`kind=discovery-seen word=spice-stash only=[guild]`)
		g.AssertHidden("fremen", "spice-stash")
	})
	runRuleTest(t, "DISC-9 the next worm strikes the blow's territory", blow+`spice_discard=[old-gap-discovery] spice_deck=[shai-hulud red-chasm]`, func(g *testGame) {
		g.AssertEvent(`kind=worm territory=old-gap`)
	})
	runRuleTest(t, "DISC-1 DISC-10 the seven cards are in the deck, and six leave at a reshuffle", `rules=[discoveries] phase=storm storm_dialers=[emperor guild] emperor={} guild={}`, func(g *testGame) {
		g.FinishPhase(`emperor dial-storm amount=1`, `guild dial-storm amount=1`)
		if g.SpiceDeck.Len() != 28 {
			t.Errorf("%d Spice cards", g.SpiceDeck.Len())
		}
		g.SpiceDiscardA, g.SpiceDeck = enum.PileOf(g.SpiceDeck.List()...), state.SpicePile{}
		g.FinishPhase()
		if g.RemovedSpiceCards.Len() != 6 || g.RemovedSpiceCards.Has(catalog.GreatMaker) {
			t.Errorf("removed %v", g.RemovedSpiceCards.List())
		}
	})
}

func TestRevealingDiscoveries(t *testing.T) {
	found := func(token string) string {
		return `rules=[discoveries] phase=collection discoveries={` + token + `=meridian:1} emperor.forces={meridian:2=1} harkonnen.forces={meridian:2=1} atreides={} `
	}
	const reveal = `emperor reveal-discovery territory=meridian`
	runRuleTest(t, "DISC-12 DISC-13 DISC-27 occupants see it, and decide in storm order", found("spice-stash"), func(g *testGame) {
		g.AssertPrompt("prospect", "emperor")
		g.AssertHidden("atreides", "spice-stash")
		g.FinishPhase(`harkonnen reveal-discovery territory=meridian`)
		g.AssertPosition(`harkonnen.spice=7 discoveries.spice-stash=spent`)
	})
	runRuleTest(t, "DISC-28 a full hand draws, and then discards", found("treachery-card-stash")+`emperor.hand=[shield shield shield shield]`, func(g *testGame) {
		g.Play(reveal)
		g.AssertRefused("CARD-3", `emperor discard cards=[shield shield]`)
		g.FinishPhase(`emperor discard cards=[shield]`)
		g.AssertPosition(`emperor.hand=[shield shield shield crysknife]`)
	})
	runRuleTest(t, "PIT-42 a Truthtrance brings the hand back to its limit", found("treachery-card-stash")+`emperor.hand=[shield shield shield truthtrance]`, func(g *testGame) {
		g.FinishPhase(reveal, `emperor play card=truthtrance target=atreides question="Any plans?"`, `atreides answer answer=no`)
		g.AssertPosition(`emperor.hand=[shield shield shield crysknife]`)
	})
	runRuleTest(t, "DISC-29 the Ornithopter token is kept", found("ornithopter"), func(g *testGame) {
		g.FinishPhase(reveal)
		g.AssertPosition(`discoveries.ornithopter=emperor`)
	})
	runRuleTest(t, "DISC-29 and gives one move a range of 3", `rules=[discoveries] phase=movement discoveries={ornithopter=emperor} emperor.forces={polar-sink=1} guild={}`, func(g *testGame) {
		g.Play(`emperor use-token token=ornithopter`, `emperor move from=polar-sink forces=1 to=sietch-tabr:14`)
		g.AssertPosition(`discoveries.ornithopter=spent`)
	})
	runRuleTest(t, "DISC-14 a location lies inside its host", found("cistern"), func(g *testGame) {
		g.FinishPhase(reveal)
		g.AssertPosition(`revealed_discoveries=[cistern] new_discoveries=[cistern] emperor.forces.meridian:2=1`)
	})
}

func sitePosition(name, phase string) string {
	return `rules=[discoveries] phase=` + phase + ` discoveries={` + name + `=plastic-basin:13} revealed_discoveries=[` + name + `] `
}

func TestGreatMakerAsALaterWorm(t *testing.T) {
	runRuleTest(t, "DISC-3 it is ridden from reserves, and never placed", `rules=[advanced discoveries] phase=spice-blow
		spice_discard=[red-chasm] spice_deck=[shai-hulud great-maker old-gap broken-land] fremen={} guild={}`, func(g *testGame) {
		g.Play()
		g.AssertPrompt("nexus", "fremen", "guild")
		g.FinishPhase(`fremen ride from=reserves forces=3 to=polar-sink`)
		g.AssertPosition(`fremen.forces.polar-sink=3`)
	})
}

func TestDiscoveryLocations(t *testing.T) {
	const dialers = `storm_dialers=[emperor guild] `
	runRuleTest(t, "DISC-15 DISC-16 DISC-17 any number of factions move in free, out of the storm's way", sitePosition("cistern", "storm")+dialers+`storm=12 new_discoveries=[cistern]
		harkonnen.forces={plastic-basin:14=1} emperor.forces={plastic-basin:12=2} guild.forces={plastic-basin:13=3}`, func(g *testGame) {
		g.Play(`guild enter-discovery from=plastic-basin:13 forces=3 to=cistern`, `harkonnen enter-discovery from=plastic-basin:14 forces=1 to=cistern`)
		g.Play(`emperor enter-discovery from=plastic-basin:12 forces=2 to=cistern`)
		g.AssertPrompt("storm-dials", "emperor", "guild")
		g.FinishPhase(`emperor dial-storm amount=1`, `guild dial-storm amount=1`)
		g.AssertPosition(`guild.forces.cistern=3 new_discoveries=[]`)
	})
	runRuleTest(t, "DISC-17 Jacurutu is a stronghold, and holds two", sitePosition("jacurutu-sietch", "movement")+`emperor.spice=3
		guild.forces.jacurutu-sietch=1 harkonnen.forces.jacurutu-sietch=1`, func(g *testGame) {
		g.AssertRefused("SHIP-4", `emperor ship forces=1 to=jacurutu-sietch`)
	})
	runRuleTest(t, "DISC-14 DISC-18 it is a step beyond its host, at a stronghold's price", sitePosition("shrine", "movement")+`emperor={spice=3 forces={sietch-tabr:14=1}} fremen={}`, func(g *testGame) {
		g.AssertRefused("MOVE-2", `emperor move from=sietch-tabr:14 forces=1 to=shrine`)
		g.Play(`emperor ship forces=3 to=shrine`, `emperor pass on=movement`, `fremen ship forces=1 to=shrine`)
	})
	const twoMore = `arrakeen:10=1 carthag:11=1} guild={} atreides={}`
	for name, winners := range map[string]string{"jacurutu-sietch": "emperor", "shrine": ""} {
		runRuleTest(t, "DISC-19 DISC-20 victory with "+name, sitePosition(name, "mentat-pause")+`emperor.forces={`+name+`=1 `+twoMore, func(g *testGame) {
			g.FinishPhase()
			g.AssertPosition(`winners=[` + winners + `]`)
		})
	}
	runRuleTest(t, "DISC-21 Jacurutu pays for the loser's undialed forces", sitePosition("jacurutu-sietch", "battle")+`emperor.forces={jacurutu-sietch=5} guild.forces={jacurutu-sietch=4}`, func(g *testGame) {
		g.FinishPhase(`emperor battle territory=jacurutu-sietch target=guild`, `emperor plan leader=caid dial=0`, `guild plan leader=guild-rep dial=1`)
		g.AssertPosition(`emperor.spice=3`)
	})
	runRuleTest(t, "DISC-22 the Cistern pays 2", sitePosition("cistern", "collection")+`emperor.forces={cistern=1} guild={}`, func(g *testGame) { g.AssertPosition(`emperor.spice=2`) })
	station := sitePosition("ecological-testing-station", "storm") + dialers + `emperor.forces={ecological-testing-station=1} guild.hand=[weather-control] `
	dial := func(g *testGame) { g.PlayAndStop(`emperor dial-storm amount=1`, `guild dial-storm amount=1`) }
	runRuleTest(t, "DISC-23 the Testing Station changes the storm by 1, once", station, func(g *testGame) {
		dial(g)
		g.PlayAndStop(`emperor adjust-storm amount=-1`)
		g.AssertRefused("BLOW-1", `emperor adjust-storm amount=-1`)
		g.FinishPhase()
		g.AssertPosition(`storm=2`)
	})
	runRuleTest(t, "DISC-23 but not after Weather Control", station, func(g *testGame) {
		dial(g)
		g.PlayAndStop(`guild play card=weather-control amount=5`)
		g.AssertRefused("BLOW-1", `emperor adjust-storm amount=1`)
	})
	shrine := sitePosition("shrine", "bidding") + `emperor.forces={shrine=1} guild={} `
	runRuleTest(t, "DISC-24 at the Shrine a Truthtrance is a Karama", shrine+`emperor.hand=[truthtrance]`, func(g *testGame) {
		g.Play(`emperor karama use=buy card=truthtrance`)
		g.AssertPosition(`emperor.hand=[crysknife] treachery_discard=[truthtrance]`)
	})
	runRuleTest(t, "DISC-24 and a Karama a Truthtrance", shrine+`emperor.hand=[karama]`, func(g *testGame) {
		g.Play(`emperor play card=truthtrance cards=[karama]`, `emperor ask target=guild question="Any plans?"`, `guild answer answer=no`)
		g.AssertPosition(`treachery_discard=[karama]`)
	})
	runRuleTest(t, "DISC-24 a Worthless card used so can be cancelled", sitePosition("shrine", "charity")+`rules=[advanced discoveries]
		bene-gesserit={forces={shrine=1} hand=[kulon]} guild.hand=[karama]`, func(g *testGame) {
		g.DeclineUntil("claims")
		g.Play(`bene-gesserit play card=truthtrance cards=[kulon]`, `guild karama use=cancel power=worthless-karama`)
		g.AssertPosition(`treachery_discard=[kulon karama]`)
		g.AssertPrompt("claims", "guild")
	})
	runRuleTest(t, "DISC-25 DISC-26 Orgiz takes 1 from each pile that another collects", sitePosition("orgiz-processing-station", "collection")+`spice={old-gap:10=6 red-chasm:7=2 south-mesa:5=2}
		emperor.forces={orgiz-processing-station=1 south-mesa:5=1} guild.forces={orgiz-processing-station=1} harkonnen.forces={old-gap:10=3 red-chasm:7=1}`, func(g *testGame) {
		g.AssertPosition(`emperor.spice=4 guild.spice=0 harkonnen.spice=6 spice=null`)
	})
}
