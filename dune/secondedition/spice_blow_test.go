package secondedition_test

import (
	"testing"

	"arrakis/dune/catalog"
)

// wormPosition has forces and spice in both territories of the top discard.
const wormPosition = `phase=spice-blow spice_discard=[the-greater-flat-red-chasm] spice={the-greater-flat:16=7 red-chasm:7=8}
	atreides.forces={the-greater-flat:16=1 red-chasm:7=2} guild={} `

func TestSpiceBlow(t *testing.T) {
	runScripts(t, wormPosition+`emperor={}`, scripts{
		"SE-22 one card blows in two locations": {
			`spice_deck=[old-gap-habbanya-ridge-flat funeral-plain-sihaya-ridge]`, ``,
			`spice={old-gap:10=6 habbanya-ridge-flat:18=9 funeral-plain:15=0} spice_discard=[old-gap-habbanya-ridge-flat the-greater-flat-red-chasm]`,
		},
		"SE-22 a location in storm gets none": {`storm=10 spice_deck=[old-gap-habbanya-ridge-flat]`, ``, `spice={old-gap:10=0 habbanya-ridge-flat:18=9}`},
		"SE-23 on turn 1 the Little Maker is set aside": {
			`turn=1 spice_deck=[little-maker shai-hulud old-gap-habbanya-ridge-flat]`, ``,
			`spice.old-gap:10=6 atreides.forces.tanks=0 spice_discard=[old-gap-habbanya-ridge-flat the-greater-flat-red-chasm]`,
		},
		"SE-24 the worm strikes both territories": {
			`spice_deck=[shai-hulud old-gap-habbanya-ridge-flat]`, ``, `atreides.forces.tanks=3 spice={red-chasm:7=0 the-greater-flat:16=0 old-gap:10=6}`,
		},
		"SE-24 or the territory of the Little Maker": {
			`spice_discard=[little-maker the-greater-flat-red-chasm] last_blow=red-chasm spice_deck=[shai-hulud old-gap-habbanya-ridge-flat]`, ``,
			`atreides.forces.tanks=2 spice.the-greater-flat:16=7 last_blow=null`,
		},
		"SE-25 later worms and the Little Maker have no effect": {
			`spice_deck=[shai-hulud little-maker shai-hulud old-gap-habbanya-ridge-flat]`, ``,
			`phase=charity spice_discard=[old-gap-habbanya-ridge-flat shai-hulud little-maker shai-hulud the-greater-flat-red-chasm]`,
		},
		"SE-26 the last player places 10 spice on an empty icon, and a Nexus follows": {
			`spice_deck=[little-maker] guild.forces.old-gap:10=1`,
			`!SE-26 emperor place-spice to=old-gap:10; !SE-26 emperor place-spice to=red-chasm:7; !SE-26 emperor place-spice to=cielago-depression:1;
				!SE-26 emperor place-spice to=arsunt:11; emperor place-spice to=south-mesa:5; guild offer-alliance target=emperor; emperor accept-alliance target=guild`,
			`spice.south-mesa:5=10 last_blow=south-mesa guild.ally=emperor atreides.forces.tanks=0 spice_discard=[little-maker the-greater-flat-red-chasm]`,
		},
		"SE-27 advisors and other sectors do not count": {
			`spice_deck=[little-maker] guild.forces.old-gap:9=1 bene-gesserit.advisors.old-gap:10=1`, `bene-gesserit place-spice to=old-gap:10`, `spice.old-gap:10=10`,
		},
		"SE-27 a Little Maker without spice shows no territory": {
			`spice_discard=[little-maker the-greater-flat-red-chasm] spice_deck=[shai-hulud old-gap-habbanya-ridge-flat]`, ``, `atreides.forces.tanks=0`,
		},
	})
	var everyIconCovered string
	for location := range catalog.EditionOf(catalog.SecondEdition.Set()).SpiceIcons.All() {
		everyIconCovered += " spice." + location.String() + "=1"
	}
	runScripts(t, wormPosition+`emperor={} spice_deck=[little-maker]`, scripts{
		"SE-27 with no empty icon there is only the Nexus": {
			everyIconCovered, `guild offer-alliance target=emperor; emperor accept-alliance target=guild`, `phase=charity last_blow=null guild.ally=emperor`,
		},
	})
}

func TestFremenWorms(t *testing.T) {
	const (
		position  = wormPosition + `fremen.forces={the-greater-flat:16=3 red-chasm:7=4} spice_deck=[shai-hulud old-gap-habbanya-ridge-flat] `
		twoWorms  = `spice_deck=[shai-hulud shai-hulud old-gap-habbanya-ridge-flat] `
		allyRides = `fremen.ally=atreides `
	)
	runRuleTest(t, "SE-28 blow, Nexus, ride, then the placed worm and its ride", position+twoWorms, func(g *testGame) {
		g.DeclineUntil("nexus")
		g.AssertPosition(`spice.old-gap:10=6 atreides.forces.tanks=3`)
		g.Play(`fremen ride from=red-chasm:7 forces=4 to=old-gap:10`)
		g.AssertPrompt("place-further-worm", "fremen")
		g.FinishPhase(`fremen place-worm territory=old-gap`, `fremen ride from=old-gap:10 forces=4 to=arrakeen:10`)
		g.AssertPosition(`fremen.forces.arrakeen:10=4`)
		g.AssertEventOnce(`kind=nexus-ended`)
	})
	runScripts(t, position, scripts{
		"SE-67 one ride gathers both territories": {
			``, `fremen ride from=red-chasm:7 forces=4 plus=[{from=the-greater-flat:16 forces=2}] to=carthag:11`, `fremen.forces={carthag:11=6 the-greater-flat:16=1}`,
		},
		"SE-25 SE-67 there is no second ride": {
			twoWorms, `fremen ride from=red-chasm:7 forces=4 to=carthag:11; !CHARITY-1 fremen ride from=the-greater-flat:16 forces=3 to=arrakeen:10`, `fremen.forces.the-greater-flat:16=3`,
		},
		"SE-65 they may ride into the storm": {
			`storm=10`, `fremen ride from=red-chasm:7 forces=4 to=arrakeen:10; fremen take-losses from=arrakeen:10 forces=2`, `fremen.forces={arrakeen:10=2 tanks=2}`,
		},
		"SE-65 but not out of it": {`storm=7`, `!SE-67 fremen ride from=red-chasm:7 forces=4 to=arrakeen:10`, `fremen.forces.red-chasm:7=4`},
		"SE-68 a placed worm devours this turn's spice": {
			twoWorms + `guild.forces.old-gap:9=5`, `!FRE-12 fremen place-worm territory=pasty-mesa; fremen place-worm territory=old-gap`, `spice.old-gap:10=0 guild.forces.tanks=5`,
		},
		"SE-68 a declined worm does nothing": {twoWorms, ``, `spice={old-gap:10=6 habbanya-ridge-flat:18=9}`},
		"SE-69 the ally is spared in each territory, and may ride outside the storm": {
			allyRides + `storm=10`, `fremen spare-ally territory=red-chasm; fremen grant-ride;
				!STORM-9 atreides ride from=red-chasm:7 forces=2 to=arrakeen:10; atreides ride from=red-chasm:7 forces=2 to=carthag:11`,
			`atreides.forces={carthag:11=2 tanks=1}`,
		},
		"SE-69 the ally needs the grant": {
			allyRides, `fremen spare-ally territory=red-chasm; !CHARITY-1 atreides ride from=red-chasm:7 forces=2 to=carthag:11`, `atreides.forces.red-chasm:7=2`,
		},
		"SE-69 a placed worm spares the ally of the Nexus": {
			twoWorms + `guild.forces.old-gap:9=5`,
			`fremen offer-alliance target=guild; guild accept-alliance target=fremen; fremen place-worm territory=old-gap; fremen spare-ally territory=old-gap`, `guild.forces.old-gap:9=5`,
		},
	})
	runScripts(t, position+`fremen.hand=[karama] spice_deck=[old-gap-habbanya-ridge-flat funeral-plain-sihaya-ridge] guild.forces.old-gap:9=5`, scripts{
		"SE-71 a called worm strikes, and brings a Nexus": {
			``, `fremen karama use=special option=strike; guild offer-alliance target=fremen; fremen accept-alliance target=guild`,
			`atreides.forces.tanks=3 guild={ally=fremen forces.tanks=0} fremen.special_karama_used`,
		},
		"SE-71 or is placed": {``, `fremen karama use=special option=place; fremen place-worm territory=old-gap`, `atreides.forces.tanks=0 guild.forces.tanks=5`},
		"SE-72 after the first window the Little Maker has no effect": {
			`spice_deck=[little-maker old-gap-habbanya-ridge-flat]`, `fremen karama use=special option=place`, `phase=charity spice.old-gap:10=6`,
		},
		"SE-72 in the second window it strikes the new card": {
			``, `fremen karama use=special option=strike late`, `atreides.forces.tanks=0 guild.forces.tanks=5 spice={old-gap:10=0 funeral-plain:15=0}`,
		},
		"SE-72 not on turn 1": {`turn=1`, `!CHARITY-1 fremen karama use=special option=strike`, `fremen.hand=[karama]`},
	})
}
