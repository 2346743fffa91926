package house_test

import "testing"

func TestAdvisorsCoexistWithAlly(t *testing.T) {
	runScripts(t, `rules=[advanced advisors-coexist-with-ally] phase=movement emperor={ally=bene-gesserit spice=2 forces={carthag:11=1}}
		bene-gesserit={ally=emperor advisors={tsimpo:11=2}} guild={spice=2 forces={tsimpo:11=1}}`, scripts{
		"HOUSE-19 the ally joins advisors, and nobody is lost": {
			``, `emperor ship forces=1 to=tsimpo:11; emperor pass on=movement; bene-gesserit pass on=movement`, `emperor.forces={tsimpo:11=1} bene-gesserit.advisors={tsimpo:11=2}`,
		},
		"HOUSE-19 an advisor accompanies into the ally's territory": {
			``, `emperor ship forces=1 to=carthag:11; bene-gesserit send-advisor to=carthag:11`, `bene-gesserit.advisors={carthag:11=1}`,
		},
		"HOUSE-19 advisors that move there stay advisors": {
			``, `emperor pass on=movement; !HOUSE-19 bene-gesserit move from=tsimpo:11 forces=2 to=carthag:11 as=fighters; bene-gesserit move from=tsimpo:11 forces=2 to=carthag:11`,
			`bene-gesserit.advisors={carthag:11=2}`,
		},
		"HOUSE-19 they cannot flip beside the ally": {
			`emperor.forces={tsimpo:11=1}`, `!BG-17 bene-gesserit flip territory=tsimpo as=fighters`, `bene-gesserit.advisors={tsimpo:11=2}`,
		},
		"HOUSE-19 fighters still conflict": {
			`bene-gesserit.forces={imperial-basin:11=1}`, `emperor pass on=movement; !ALLY-6 bene-gesserit move from=imperial-basin:11 forces=1 to=carthag:11`, `bene-gesserit.forces={imperial-basin:11=1}`,
		},
	})
}

func TestFirstAllyLeaves(t *testing.T) {
	runScripts(t, `rules=[first-ally-leaves] phase=movement emperor={ally=guild forces={old-gap:10=2}} guild={ally=emperor forces={old-gap:10=3}} atreides={}`, scripts{
		"HOUSE-20 the first ally loses its forces": {``, `emperor pass on=movement; guild pass on=movement`, `emperor.forces={tanks=2} guild.forces={old-gap:10=3}`},
		"HOUSE-20 even in storm":                   {`storm=10 emperor.seat=11 guild.seat=14 atreides.seat=17`, `emperor pass on=movement; guild pass on=movement`, `emperor.forces={tanks=2} guild.forces={old-gap:10=3}`},
		"HOUSE-20 leaving saves them":              {``, `emperor move from=old-gap:10 forces=2 to=arrakeen:10; guild pass on=movement`, `emperor.forces={tanks=0} guild.forces={tanks=0}`},
		"HOUSE-20 GLD-9 the actual order decides":  {`rules=[advanced first-ally-leaves]`, `guild take-turn; guild pass on=movement; emperor pass on=movement`, `emperor.forces={old-gap:10=2} guild.forces={tanks=3}`},
	})
}

func TestOrnithoptersFromPhaseStart(t *testing.T) {
	const flight = `emperor move from=polar-sink forces=1 to=tueks-sietch:5`
	runScripts(t, `rules=[ornithopters-from-phase-start] phase=movement emperor={spice=1 forces={polar-sink=1}} guild={}`, scripts{
		"HOUSE-21 a city entered in the phase gives none": {``, `emperor ship forces=1 to=arrakeen:10; !MOVE-2 ` + flight, `emperor.forces={polar-sink=1}`},
		"HOUSE-21 a city left in the phase still gives them": {
			`emperor={hand=[hajr] forces={arrakeen:10=1}}`, `emperor play card=hajr; emperor move from=arrakeen:10 forces=1 to=old-gap:10; ` + flight, `emperor.forces={tueks-sietch:5=1}`,
		},
		"HOUSE-21 BG-17 declared fighters count": {
			`rules=[advanced ornithopters-from-phase-start] guild.forces={carthag:11=1} bene-gesserit={advisors={carthag:11=1} forces={polar-sink=1}}`,
			`bene-gesserit flip territory=carthag as=fighters; emperor pass on=movement; bene-gesserit move from=polar-sink forces=1 to=tueks-sietch:5`, `bene-gesserit.forces={tueks-sietch:5=1}`,
		},
	})
}

func TestGuildShareReturns(t *testing.T) {
	const shipment = `guild pledge amount=2; emperor ship forces=6 to=carthag:11 ally_spice=2; `
	runScripts(t, `rules=[guild-share-returns] phase=movement emperor={ally=guild spice=1} guild={ally=emperor spice=2} atreides={}`, scripts{
		"HOUSE-22 the Guild is paid its own share": {``, shipment, `emperor.spice=0 guild.spice=3`},
		"HOUSE-22 the Guild must have it first":    {``, `guild pledge amount=2; !SHIP-3 emperor ship forces=8 to=carthag:11`, `guild.spice=2`},
		"HOUSE-22 one Karama cancels all of it":    {`atreides.hand=[karama]`, shipment + `atreides karama use=cancel power=shipping-income`, `guild.spice=0`},
	})
}
