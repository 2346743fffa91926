package secondedition_test

import "testing"

func TestPrescience(t *testing.T) {
	const askGuild = `atreides battle territory=arrakeen target=guild; atreides prescience option=dial; `
	runScripts(t, `phase=battle atreides.forces.arrakeen:10=1 guild={spice=4 forces.arrakeen:10=5}`, scripts{
		"SE-52 the answer is the dial plus the spice strength": {
			``, askGuild + `!ATR-4 guild reveal dial=8; guild reveal dial=7; !SE-52 guild plan leader=olar dial=5 spice_strength=1;
				guild plan leader=olar dial=5 spice_strength=2; atreides plan leader=duncan-idaho`, `guild.spice=0`,
		},
		"SE-52 any plan with that sum keeps it": {
			``, askGuild + `guild reveal dial=4; guild plan leader=olar dial=3 spice_strength=1; atreides plan leader=duncan-idaho`, `guild={spice=2 forces.tanks=3}`,
		},
		"SE-52 the spice that it needs is reserved": {``, askGuild + `guild reveal dial=7; !ALLY-11 guild bribe target=atreides amount=1`, `guild.spice=4`},
		"SE-89 with classic dialing it is the dial": {classicRules, askGuild + `!BATTLE-7 guild reveal dial=6; guild reveal dial=4.5`, `guild.spice=4`},
		"SE-80 Prescience can be cancelled":         {`guild.hand=[karama]`, askGuild + `guild karama use=cancel power=prescience; guild plan leader=olar`, `guild.hand=[]`},
		"SE-55 by a Worthless card, with no window": {
			`atreides.hand=[karama] bene-gesserit.hand=[kulon]`, askGuild + `bene-gesserit karama use=cancel card=kulon power=prescience; !BATTLE-6 atreides karama use=cancel; guild plan leader=olar`,
			`bene-gesserit.hand=[] atreides.hand=[karama]`,
		},
		"SE-80 or by the owner's ally": {`emperor={ally=atreides hand=[karama]}`, askGuild + `emperor karama use=cancel power=prescience; guild plan leader=olar`, `emperor.hand=[]`},
		"SE-80 never by a Solaris":     {`guild.hand=[solaris]`, askGuild + `!KARAMA-1 guild karama use=cancel card=solaris`, `guild.hand=[solaris]`},
	})
	runScripts(t, `phase=battle atreides.forces.arrakeen:10=1 fremen.forces.arrakeen:10=5`, scripts{
		"SE-52 the free level is included": {
			``, `atreides battle territory=arrakeen target=fremen; atreides prescience option=dial; !ATR-4 fremen reveal dial=5; fremen reveal dial=6;
				fremen plan leader=jamis dial=4; atreides plan leader=duncan-idaho`, `fremen.forces.tanks=4`,
		},
	})
	const askEmperor = `atreides battle territory=arrakeen target=emperor; atreides prescience option=dial; emperor reveal dial=4; atreides karama use=cancel power=sardaukar; `
	runScripts(t, `phase=battle atreides={hand=[karama] forces.arrakeen:10=1} emperor.elite.arrakeen:10=3`, scripts{
		"SE-52 SE-80 an answer that spice strength can keep stands": {
			`emperor.spice=2`, askEmperor + `!SE-52 emperor plan leader=bashar-garon dial=3; emperor plan leader=bashar-garon dial=3 spice_strength=1`, `atreides.hand=[]`,
		},
		"SE-52 SE-80 one that cannot be kept drops": {``, askEmperor + `!SE-52 emperor plan leader=bashar-garon dial=2; emperor plan leader=bashar-garon dial=3`, `atreides.hand=[]`},
	})
}

func TestVoice(t *testing.T) {
	const start = `bene-gesserit battle territory=arrakeen target=guild; `
	runScripts(t, `phase=battle bene-gesserit.forces.arrakeen:10=1 guild={hand=[lasgun shield cheap-hero karama] forces.arrakeen:10=5}`, scripts{
		"SE-54 it names no Worthless card, Cheap Hero or single card": {
			``, start + `!BG-4 bene-gesserit voice must=worthless; !BG-4 bene-gesserit voice must=cheap-hero; !BG-4 bene-gesserit voice must=lasgun; !BG-4 bene-gesserit voice must=shield`, `phase=battle`,
		},
		"SE-54 the Lasgun is the special weapon": {
			``, start + `bene-gesserit voice must=special-weapon; !BG-6 guild plan leader=olar; guild plan leader=olar weapon=lasgun; bene-gesserit plan leader=wanna-yueh`,
			`bene-gesserit.dead_leaders=[wanna-yueh]`,
		},
		"SE-54 there is no special defense": {``, start + `bene-gesserit voice must_not=special-defense; guild plan leader=olar defense=shield`, `phase=battle`},
		"SE-54 it forces out no Cheap Hero": {
			allGuildDead, start + `bene-gesserit voice must=special-weapon; guild plan dial=1; bene-gesserit plan leader=wanna-yueh`, `guild.hand=[lasgun shield cheap-hero karama]`,
		},
		"SE-80 it can be cancelled": {``, start + `bene-gesserit voice must=special-weapon; guild karama use=cancel power=voice; guild plan leader=olar`, `guild.hand=[lasgun shield cheap-hero]`},
	})
}

func TestKaramaWindows(t *testing.T) {
	runScripts(t, battlePosition+`emperor={forces.arrakeen:10=0 elite.arrakeen:10=2} guild.hand=[karama]`, scripts{
		"SE-80 the Sardaukar can be cancelled before the plans": {``, startBattle + `guild karama use=cancel power=sardaukar; !BATTLE-7 emperor plan leader=bashar-garon dial=3`, `guild.hand=[]`},
		"SE-86 but not once one is sealed": {
			``, startBattle + `emperor plan leader=bashar-garon dial=4; !BATTLE-6 guild karama use=cancel power=sardaukar; guild plan leader=loyxo; !COLLECT-1 guild karama use=cancel power=sardaukar`,
			`guild={hand=[karama] forces.tanks=8}`,
		},
	})
	runScripts(t, `phase=movement emperor={spice=1 hand=[karama]} guild.spice=1`, scripts{
		"SE-80 the Guild's turn order can be cancelled": {``, `guild take-turn; emperor karama use=cancel power=turn-order; emperor ship forces=1 to=arrakeen:10`, `emperor={hand=[] forces.arrakeen:10=1}`},
	})
	runScripts(t, `phase=charity emperor.hand=[karama] bene-gesserit.spice=5`, scripts{
		"SE-80 no other power has a window": {``, `!BID-2 emperor karama use=cancel`, `bene-gesserit.spice=7`},
	})
}

func TestCaptives(t *testing.T) {
	const win = `harkonnen battle territory=arrakeen target=guild; harkonnen plan leader=feyd-rautha; guild plan leader=loyxo; `
	const position = `phase=battle harkonnen.forces.arrakeen:10=2 guild.forces.arrakeen:10=1 chance.leaders=[ertun] `
	runRuleTest(t, "SE-76 an executed leader dies once, in secret", position+`emperor={}`, func(g *testGame) {
		g.RunScript(win + `harkonnen capture; harkonnen captive option=kill`)
		g.AssertPosition(`guild.dead_leaders=[ertun] leader_deaths.ertun=1 harkonnen.spice=2`)
		g.AssertHidden("emperor", "ertun")
	})
	const fourDead = `harkonnen.dead_leaders=[beast-rabban piter-de-vries captain-iakin-nefud umman-kudu] `
	runScripts(t, position, scripts{
		"SE-77 captives go back when no own leader is free": {fourDead + `harkonnen.captives.olar=guild`, win, `harkonnen.captives={} guild.leaders=[olar ...]`},
		"SE-77 a new captive cannot be kept then":           {fourDead, win + `harkonnen capture; harkonnen captive option=keep`, `harkonnen.captives={} guild.leaders=[ertun ...]`},
		"SE-77 otherwise it is kept":                        {``, win + `harkonnen capture; harkonnen captive option=keep`, `harkonnen.captives.ertun=guild`},
		"SE-80 the capture can be cancelled":                {`guild.hand=[karama]`, win + `harkonnen capture; guild karama use=cancel power=capture`, `harkonnen.captives={} phase=collection`},
		"SE-32 the capture of the last leader gives leader revival": {
			`guild.dead_leaders=[starguide-serello olar crozeed] harkonnen.hand=[stunner]`,
			`harkonnen battle territory=arrakeen target=guild; harkonnen plan leader=feyd-rautha weapon=stunner; guild plan leader=loyxo; harkonnen capture`, `guild.leader_revival`,
		},
	})
}

func TestTruthtrance(t *testing.T) {
	runRuleTest(t, "SE-85 SE-86 only facts and a sealed plan, which is final", battlePosition+`guild.hand=[truthtrance]`, func(g *testGame) {
		g.RunScript(startBattle + `emperor plan leader=bashar-garon dial=2`)
		g.Play(`guild play card=truthtrance`)
		g.AssertRefusedNow("SE-85", `guild ask target=emperor question=Well? option=this-turn`)
		g.ApplyNow(`guild ask target=emperor claim={about=leader leader=bashar-garon}`)
		g.AssertRefusedNow("TRUTH-16", `emperor answer answer=no`)
		g.Play(`emperor answer answer=yes`)
		g.AssertPrompt("plans", "guild")
	})
	runRuleTest(t, "SE-85 no unsealed plan", battlePosition+`guild.hand=[truthtrance]`, func(g *testGame) {
		g.RunScript(startBattle)
		g.Play(`guild play card=truthtrance`)
		g.AssertRefusedNow("SE-85", `guild ask target=emperor claim={about=leader leader=bashar-garon}`)
	})
	runRuleTest(t, "SE-85 no shipment", `phase=movement atreides.hand=[truthtrance] emperor.spice=5`, func(g *testGame) {
		g.Play(`atreides play card=truthtrance`)
		g.AssertRefusedNow("SE-85", `atreides ask target=emperor claim={about=ship territory=carthag amount=1}`)
	})
}

func TestSpiritWorldKarama(t *testing.T) {
	const guildBattle = `phase=battle guild.forces.arrakeen:10=1 emperor.forces.arrakeen:10=1 `
	runScripts(t, spiritWorldRules, scripts{
		"SE-88 SE-90 Family Atomics pays for the Golden Path, and is discarded": {
			guildBattle + `atreides.hand=[family-atomics]`, startBattle + `atreides karama use=special card=family-atomics target=emperor`,
			`atreides.special_karama_used treachery_discard=[family-atomics] shield_wall_destroyed=false`,
		},
		"SE-90 a Cheap Hero pays for War Machine, once": {
			`phase=revival emperor={hand=[cheap-heroine karama] forces.tanks=9} guild={}`,
			`emperor karama use=special card=cheap-heroine forces=4; !CARD-2 emperor karama use=special forces=4`, `emperor={hand=[karama] forces.tanks=5}`,
		},
		"SE-90 Hajr pays for Bless the Maker": {wormPosition + `fremen.hand=[hajr]`, `fremen karama use=special card=hajr option=strike`, `atreides.forces.tanks=3`},
		"SE-90 Weather Control pays for Blockade": {
			`phase=movement emperor.spice=1 guild.hand=[weather-control]`, `emperor ship forces=1 to=arrakeen:10; guild karama use=special card=weather-control target=emperor`, `emperor.forces.reserves=15`,
		},
		"SE-90 Solaris pays for Vendetta": {
			`phase=bidding harkonnen.hand=[solaris] guild={} treachery_deck=[lasgun shield]`, `harkonnen pass on=bid; guild pass on=bid; harkonnen karama use=special card=solaris`, `harkonnen.hand=[lasgun]`,
		},
		"SE-90 the card never cancels": {
			guildBattle + `emperor.elite.arrakeen:10=1 guild.hand=[weather-control]`, startBattle + `!KARAMA-1 guild karama use=cancel card=weather-control`, `guild.hand=[weather-control]`,
		},
		"SE-90 and needs the option": {
			editionRules + wormPosition + `fremen.hand=[hajr]`, `!SE-71 fremen karama use=special card=hajr option=strike`, `fremen.hand=[hajr]`,
		},
	})
}
