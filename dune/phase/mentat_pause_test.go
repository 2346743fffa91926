package phase_test

import "testing"

func TestCollection(t *testing.T) {
	const pile = `phase=collection spice={old-gap:10=8} `
	for name, test := range map[string]struct{ position, expected string }{
		"COLLECT-1 PIT-4 2 a force in that very sector": {pile + `guild.forces={old-gap:10=3 old-gap:9=2} emperor={}`, `guild.spice=6 spice={old-gap:10=2}`},
		"COLLECT-1 3 a force with a city":               {pile + `guild.forces={old-gap:10=3 carthag:11=1} emperor={}`, `guild.spice=8 spice=null`},
		"COLLECT-1 those who share take in storm order": {pile + `guild.forces={old-gap:10=3} emperor.forces={old-gap:10=3}`, `guild.spice=6 emperor.spice=2`},
		"COLLECT-2 three strongholds pay in Advanced": {
			pile + `rules=[advanced] guild.forces={arrakeen:10=1 carthag:11=1 tueks-sietch:5=1 sietch-tabr:14=1} emperor={}`, `guild.spice=5`,
		},
		"COLLECT-3 both occupants get a stronghold's benefits": {
			pile + `rules=[advanced] storm=11 guild.forces={carthag:11=1 old-gap:10=1} emperor.forces={carthag:11=1}`, `guild.spice=5 emperor.spice=2`,
		},
	} {
		runRuleTest(t, name, test.position, func(g *testGame) {
			g.FinishPhase()
			g.AssertPosition(test.expected)
		})
	}
}

func TestVictory(t *testing.T) {
	const (
		twoStrongholds   = `arrakeen:10=1 carthag:11=1 `
		threeStrongholds = twoStrongholds + `tueks-sietch:5=1 `
		prediction       = `bene-gesserit.prediction={faction=emperor turn=10} `
	)
	for name, test := range map[string]struct{ position, winners string }{
		"WIN-2 three strongholds":                               {`emperor.forces={` + threeStrongholds + `} atreides={} guild={}`, `emperor`},
		"WIN-2 four with two players":                           {`emperor.forces={` + threeStrongholds + `} atreides={}`, ``},
		"WIN-2 an ally cannot win alone":                        {`emperor={ally=guild forces={` + threeStrongholds + `}} atreides={} guild={}`, ``},
		"WIN-2 ALLY-3 four for an alliance":                     {`emperor={ally=guild forces={` + threeStrongholds + `}} atreides={} guild.forces={sietch-tabr:14=1}`, `emperor guild`},
		"WIN-1 a contested stronghold is nobody's":              {`storm=5 emperor.forces={` + threeStrongholds + `} atreides.forces={tueks-sietch:5=1} guild={}`, ``},
		"WIN-1 advisors do not contest":                         {`rules=[advanced] emperor.forces={` + threeStrongholds + `} bene-gesserit.advisors={carthag:11=3} guild={}`, `emperor`},
		"WIN-4 BG-1 the prediction takes it":                    {`turn=10 ` + prediction + `emperor.forces={` + threeStrongholds + `} guild={}`, `bene-gesserit`},
		"WIN-4 but not on another turn":                         {`turn=9 ` + prediction + `emperor.forces={` + threeStrongholds + `} guild={}`, `emperor`},
		"WIN-5 FRE-10 the desert victory, shared with the ally": {`turn=10 fremen.ally=emperor emperor={} guild.forces={tueks-sietch:5=1}`, `fremen emperor`},
		"WIN-5 their ally gets no exemption":                    {`turn=10 fremen.ally=emperor emperor.forces={sietch-tabr:14=1} guild={}`, `guild`},
		"WIN-6 GLD-13 WIN-8 the Guild and their ally":           {`turn=10 ` + prediction + `fremen={} emperor.forces={tueks-sietch:5=1} guild.ally=emperor`, `guild emperor`},
		"WIN-6 the fallback without the Guild":                  {`turn=10 fremen={} emperor.forces={tueks-sietch:5=1}`, `fremen`},
		"WIN-7 most strongholds, ties shared": {
			`turn=10 emperor.forces={arrakeen:10=1} atreides.forces={carthag:11=1} harkonnen={}`, `emperor atreides`,
		},
		"WIN-8 the prediction takes the Fremen's win without the Guild": {
			`turn=10 bene-gesserit.prediction={faction=fremen turn=10} fremen={} emperor.forces={tueks-sietch:5=1}`, `bene-gesserit`,
		},
		"WIN-8 the prediction takes a win by most strongholds": {`turn=10 ` + prediction + `emperor.forces={` + twoStrongholds + `} atreides={}`, `bene-gesserit`},
		"WIN-3 sides that qualify together all win": {
			`rules=[discoveries] discoveries={jacurutu-sietch=meridian:1} revealed_discoveries=[jacurutu-sietch]
			emperor.forces={` + threeStrongholds + `} atreides.forces={sietch-tabr:14=1 habbanya-sietch:17=1 jacurutu-sietch=1} guild={}`, `emperor atreides`,
		},
	} {
		runRuleTest(t, name, `phase=mentat-pause `+test.position, func(g *testGame) {
			g.FinishPhase()
			g.AssertPosition(`winners=[` + test.winners + `]`)
		})
	}
	runRuleTest(t, "MENTAT-2 victory is checked at no other time", `phase=collection emperor.forces={`+threeStrongholds+`} atreides={} guild={}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`phase=mentat-pause winners=[]`)
	})
}
