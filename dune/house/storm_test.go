package house_test

import "testing"

const firstStormDials = `guild dial-storm amount=3; harkonnen dial-storm amount=4; `

func TestStormDeck(t *testing.T) {
	const position = `rules=[storm-deck] phase=storm guild={} harkonnen={} `
	runScripts(t, position, scripts{"HOUSE-11 the card moves the storm": {`storm_card=4 chance.storm_card=2`, ``, `storm=5 storm_card=2`}})
	runRuleTest(t, "HOUSE-11 turn 1 is dialed, and nobody sees the card in Basic", position+`turn=1 fremen={} storm_dialers=[guild harkonnen] chance.storm_card=5`, func(g *testGame) {
		g.RunScript(firstStormDials)
		g.AssertPosition(`storm=8 storm_card=5`)
		g.AssertView("fremen", `storm_card=null`)
	})
}

func TestNeutralMobileStronghold(t *testing.T) {
	const position = `rules=[neutral-mobile-stronghold] guild={} harkonnen={} `
	runScripts(t, position, scripts{
		"HOUSE-12 the first player places it": {`turn=1 phase=storm`, firstStormDials + `harkonnen place-hms to=meridian:1`, `hms=meridian:1`},
		"HOUSE-12 forces move in and never ship in": {
			`phase=movement hms=polar-sink guild={spice=2 forces={polar-sink=1}}`,
			`!HOUSE-12 guild ship forces=1 to=hidden-mobile-stronghold; guild move from=polar-sink forces=1 to=hidden-mobile-stronghold`,
			`guild.forces={hidden-mobile-stronghold=1}`,
		},
		"HOUSE-12 it counts for victory": {
			`phase=mentat-pause hms=polar-sink atreides={} guild.forces={hidden-mobile-stronghold=1 arrakeen:10=1 carthag:11=1}`, ``, `winners=[guild]`,
		},
		"HOUSE-12 it has its Stronghold Card": {
			`rules=[advanced stronghold-cards neutral-mobile-stronghold] phase=mentat-pause hms=polar-sink guild.forces={hidden-mobile-stronghold=1}`,
			``, `guild.stronghold_cards=[hidden-mobile-stronghold]`,
		},
	})
}

func TestFremenCrossStorm(t *testing.T) {
	const enterStorm = `fremen move from=imperial-basin:9 forces=5 to=arrakeen:10; `
	runScripts(t, `rules=[advanced fremen-cross-storm] phase=movement storm=10 fremen={seat=11 forces={imperial-basin:9=5}} emperor.seat=14`, scripts{
		"HOUSE-13 half die, rounded up": {``, enterStorm, `fremen.forces={arrakeen:10=2 tanks=3}`},
		"HOUSE-13 crossing costs the same": {
			``, `fremen move from=imperial-basin:9 forces=4 to=carthag:11`, `fremen.forces={carthag:11=2 tanks=2}`,
		},
		"HOUSE-13 a move beside the storm is free": {``, `fremen move from=imperial-basin:9 forces=5 to=polar-sink`, `fremen.forces={polar-sink=5 tanks=0}`},
		"HOUSE-13 Fremen choose the losses": {
			`fremen.elite={imperial-basin:9=1}`, `fremen move from=imperial-basin:9 forces=1 elite=1 to=arrakeen:10; fremen take-losses from=arrakeen:10 elite=1`,
			`fremen={forces={arrakeen:10=1} elite={tanks=1}}`,
		},
		"HOUSE-13 no move starts in storm": {`fremen.forces={arrakeen:10=1}`, `!STORM-9 fremen move from=arrakeen:10 forces=1 to=old-gap:9`, `fremen.forces={arrakeen:10=1}`},
		"HOUSE-13 the ally gains nothing": {
			`fremen.ally=emperor emperor={ally=fremen forces={old-gap:9=1}}`, `fremen pass on=movement; !STORM-9 emperor move from=old-gap:9 forces=1 to=arrakeen:10`, `emperor.forces={old-gap:9=1}`,
		},
		"HOUSE-13 the mobile stronghold stays closed": {
			`hms=imperial-basin:10 ixians.seat=17`, `!STORM-9 fremen move from=imperial-basin:9 forces=1 to=hidden-mobile-stronghold`, `fremen.forces={imperial-basin:9=5}`,
		},
		"HOUSE-13 a Karama stops it for the turn": {
			`emperor.hand=[karama]`, enterStorm + `emperor karama use=cancel power=storm-losses; !STORM-9 ` + enterStorm, `fremen.forces={imperial-basin:9=5 tanks=0}`,
		},
		"HOUSE-13 a ride starts and ends in storm without loss": {
			`phase=spice-blow spice_discard=[old-gap] spice_deck=[shai-hulud red-chasm south-mesa] fremen.forces={old-gap:10=2}`,
			`fremen ride from=old-gap:10 forces=2 to=arrakeen:10`, `fremen.forces={arrakeen:10=2 tanks=0}`,
		},
	})
}

func TestBattlesAndStorm(t *testing.T) {
	const battle = `emperor battle territory=pasty-mesa target=guild; emperor plan leader=caid dial=2; guild plan leader=guild-rep dial=0; `
	runScripts(t, `phase=battle storm=6 emperor={seat=8 forces={pasty-mesa:6=3}} guild={seat=11}`, scripts{
		"HOUSE-14 enemies in one location in storm fight": {`rules=[battles-in-storm] guild.forces={pasty-mesa:6=1}`, battle, `guild.forces={tanks=1} emperor.forces={tanks=2}`},
		"HOUSE-14 a neighbouring sector is not met":       {`rules=[battles-in-storm] guild.forces={pasty-mesa:7=1}`, ``, `phase=collection`},
		"HOUSE-14 TLE-7 Face Dancers arrive in storm": {
			`rules=[battles-in-storm] guild.forces={pasty-mesa:6=1} tleilaxu={seat=14 face_dancers=[caid zoal blin]}`,
			battle + `tleilaxu reveal-face-dancer; tleilaxu place forces=1 to=pasty-mesa:6`, `tleilaxu.forces={pasty-mesa:6=1}`,
		},
		"HOUSE-15 all forces are dialed and lost, in one battle": {
			`rules=[whole-territory-battles] emperor.forces={pasty-mesa:5=1 pasty-mesa:7=1} guild.forces={pasty-mesa:5=1 pasty-mesa:6=1 pasty-mesa:7=1}`,
			`emperor battle territory=pasty-mesa target=guild; emperor plan leader=caid dial=5; guild plan leader=guild-rep dial=0`,
			`phase=collection guild.forces={tanks=3} emperor.forces={tanks=5}`,
		},
		"HOUSE-15 the storm still prevents a battle": {`rules=[whole-territory-battles] guild.forces={pasty-mesa:7=1}`, ``, `phase=collection`},
	})
}

func TestStormIsolatesAdvisors(t *testing.T) {
	const dials = `bene-gesserit dial-storm amount=1; harkonnen dial-storm amount=1`
	runScripts(t, `rules=[advanced storm-isolates-advisors] phase=storm storm=4 bene-gesserit.advisors={pasty-mesa:5=1} harkonnen.forces={pasty-mesa:8=1}`, scripts{
		"HOUSE-16 they flip when the storm stops between":  {``, dials, `bene-gesserit.forces={pasty-mesa:5=1}`},
		"HOUSE-16 they do not flip while it passes":        {``, `bene-gesserit dial-storm amount=3; harkonnen dial-storm amount=3`, `bene-gesserit.advisors={pasty-mesa:5=1}`},
		"HOUSE-16 one shared part keeps them all advisors": {`bene-gesserit.advisors={pasty-mesa:7=1}`, dials, `bene-gesserit.advisors={pasty-mesa:5=1 pasty-mesa:7=1}`},
		"HOUSE-16 never where the ally is":                 {`bene-gesserit.ally=harkonnen harkonnen.ally=bene-gesserit guild={} storm_dialers=[bene-gesserit harkonnen]`, dials, `bene-gesserit.advisors={pasty-mesa:5=1}`},
	})
}

func TestThumperEitherPile(t *testing.T) {
	const position = `rules=[advanced ix-cards thumper-either-pile] phase=spice-blow spice_discard=[the-great-flat] spice_discard_b=[red-chasm]
		spice_deck=[old-gap funeral-plain] guild.hand=[thumper] harkonnen.forces={the-great-flat:15=2 red-chasm:7=3}`
	runScripts(t, position, scripts{
		"HOUSE-17 the worm is pile B's first": {``, `guild play card=thumper option=last`, `harkonnen.forces={the-great-flat:15=2 tanks=3}`},
		"HOUSE-17 pile A is unchanged":        {``, `guild play card=thumper`, `harkonnen.forces={red-chasm:7=3 tanks=2}`},
	})
	runRuleTest(t, "HOUSE-17 the window opens whoever holds the card", position+` guild.hand=[kulon]`, func(g *testGame) {
		g.DeclineUntil("second-thumper")
		g.AssertPosition(`spice={old-gap:10=6 funeral-plain:15=0}`)
	})
}

func TestNexusEndsAlliances(t *testing.T) {
	runScripts(t, `rules=[nexus-ends-alliances] phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud old-gap]
		guild={ally=fremen forces={red-chasm:7=1}} fremen.ally=guild emperor={}`, scripts{
		"HOUSE-18 the alliance ends after the worm": {``, `fremen spare-ally territory=red-chasm`, `guild={ally=null forces={red-chasm:7=1}} fremen.ally=null`},
		"HOUSE-18 it can be formed again":           {``, `guild offer-alliance target=fremen; fremen accept-alliance target=guild`, `guild.ally=fremen`},
		"HOUSE-18 a failed Great Maker vote ends none": {
			`rules=[discoveries nexus-ends-alliances] spice_deck=[great-maker old-gap]`, `guild vote answer=no; fremen vote answer=no; emperor vote answer=no`, `guild.ally=fremen`,
		},
	})
}
