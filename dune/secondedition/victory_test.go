package secondedition_test

import "testing"

func TestCollection(t *testing.T) {
	runScripts(t, `phase=collection spice.the-minor-erg:8=12 guild={} emperor={}`, scripts{
		"SE-46 every force in the territory collects": {`guild.forces={the-minor-erg:8=1 the-minor-erg:5=3}`, ``, `guild.spice=8`},
		"SE-46 one must be on the spice":              {`guild.forces.the-minor-erg:7=3`, ``, `guild.spice=0`},
		"SE-46 another part does not count":           {`storm=6 guild.forces={the-minor-erg:8=1 the-minor-erg:7=1 the-minor-erg:5=3}`, ``, `guild.spice=4`},
	})
}

func TestDeals(t *testing.T) {
	runScripts(t, `phase=mentat-pause guild={spice=3 hand=[tleilaxu-ghola truthtrance] forces.tanks=2} emperor={ally=fremen spice=1} fremen={}`, scripts{
		"SE-47 no bribe and no card in the Mentat Pause": {
			``, `!SE-47 guild bribe target=emperor amount=1; !SE-47 guild play card=tleilaxu-ghola forces=1; !SE-47 guild play card=truthtrance`, `guild.spice=3`,
		},
	})
	runRuleTest(t, "SE-51 a promise binds only to an enemy", `phase=movement emperor={spice=5 ally=fremen} fremen={} atreides={}`, func(g *testGame) {
		g.AssertRefusedNow("SE-51", `emperor promise target=fremen answer=yes claim={about=ship territory=carthag amount=1}`)
		g.ApplyNow(`emperor promise target=atreides answer=yes claim={about=ship territory=carthag amount=1}`)
		g.AssertRefusedNow("TRUTH-27", `emperor ship forces=1 to=arrakeen:10`)
	})
}

func TestLastTurn(t *testing.T) {
	const lastTurn = `phase=mentat-pause turn=10 `
	runScripts(t, lastTurn+`fremen={} guild={} atreides={}`, scripts{
		"SE-48 the ally counts as Fremen, before the Guild is checked": {
			`atreides={ally=fremen forces={sietch-tabr:14=1 tueks-sietch:5=1}} guild.forces={arrakeen:10=1 carthag:11=1}`, ``, `winners=[fremen atreides]`,
		},
		"SE-48 SE-49 an enemy there leaves it to the Guild": {`atreides.forces.sietch-tabr:14=1 guild.forces.arrakeen:10=1`, ``, `winners=[guild]`},
		"SE-49 the Fremen never win by default":             {`atreides.forces.sietch-tabr:14=1`, ``, `winners=[atreides]`},
	})
	runScripts(t, lastTurn+`guild.forces={arrakeen:10=1 carthag:11=1} atreides={ally=emperor forces={sietch-tabr:14=1 tueks-sietch:5=1}} emperor.forces.habbanya-sietch:17=1 harkonnen={}`, scripts{
		"SE-49 a Guild alone is compared with single factions": {``, ``, `winners=[guild]`},
		"SE-49 an allied Guild with alliances":                 {`guild.ally=harkonnen`, ``, `winners=[atreides emperor]`},
		"SE-49 and wins a tie with its ally":                   {`guild.ally=harkonnen emperor.forces.habbanya-sietch:17=0`, ``, `winners=[guild harkonnen]`},
	})
	runScripts(t, lastTurn+`atreides.forces.arrakeen:10=2 emperor.forces.carthag:11=2 harkonnen={} bene-gesserit={}`, scripts{
		"SE-50 most strongholds":                       {`emperor={ally=harkonnen forces.sietch-tabr:14=1}`, ``, `winners=[emperor harkonnen]`},
		"SE-50 then no ally":                           {`emperor={ally=harkonnen forces.carthag:11=9}`, ``, `winners=[atreides]`},
		"SE-50 then most forces":                       {`emperor.forces.carthag:11=3 atreides={spice=9 forces.polar-sink=9}`, ``, `winners=[emperor]`},
		"SE-50 an elite is one, and then spice counts": {`emperor={forces.carthag:11=0 elite.carthag:11=2} atreides.spice=1`, ``, `winners=[atreides]`},
		"SE-50 allies add up": {
			`atreides={ally=bene-gesserit spice=3} emperor={ally=harkonnen spice=2} harkonnen.spice=2`, ``, `winners=[emperor harkonnen]`,
		},
		"SE-50 sides still tied all win": {``, ``, `winners=[atreides emperor]`},
		"SE-50 the prediction applies":   {`atreides.spice=1 bene-gesserit.prediction={faction=atreides turn=10}`, ``, `winners=[bene-gesserit]`},
	})
}
