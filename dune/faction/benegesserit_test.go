package faction_test

import "testing"

func TestPrediction(t *testing.T) {
	runRuleTest(t, "BG-1 another faction and a turn, in secret", `phase=setup bene-gesserit={} guild={}`, func(g *testGame) {
		for _, invalidArgs := range []string{`target=bene-gesserit turn=1`, `target=fremen turn=1`, `target=guild turn=11`} {
			g.AssertRefused("BG-1", `bene-gesserit predict `+invalidArgs)
		}
		g.Play(`bene-gesserit predict target=guild turn=4`)
		g.AssertPosition(`bene-gesserit.prediction={faction=guild turn=4}`)
		g.AssertHidden("guild", "predicted")
	})
}

func TestVoice(t *testing.T) {
	const (
		battlePosition = `phase=battle bene-gesserit.forces={arrakeen:10=1} guild={forces={arrakeen:10=1} hand=[stunner kulon cheap-hero karama]} `
		startBattle    = `bene-gesserit battle territory=arrakeen target=guild`
	)
	runRuleTest(t, "BG-4 it names a kind, not an ordinary card", battlePosition, func(g *testGame) {
		g.Play(startBattle)
		g.AssertRefused("BG-4", `bene-gesserit voice must=stunner`)
		g.AssertRefused("BG-4", `bene-gesserit voice must=poison-tooth`)
		g.Play(`bene-gesserit voice must_not=lasgun`)
	})
	for command, testCase := range map[string]struct{ refusedPlan, legalPlan string }{
		"must=projectile-weapon":     {`leader=guild-rep weapon=kulon`, `leader=guild-rep weapon=stunner`},
		"must_not=projectile-weapon": {`leader=guild-rep weapon=stunner`, `leader=guild-rep weapon=kulon`},
		"must=worthless":             {`leader=guild-rep weapon=stunner`, `leader=guild-rep defense=kulon`},
		"must=cheap-hero":            {`leader=guild-rep`, `leader=cheap-hero`},
		"must_not=cheap-hero":        {`leader=cheap-hero`, `leader=guild-rep`},
	} {
		runRuleTest(t, "BG-5 BG-6 "+command, battlePosition, func(g *testGame) {
			g.Play(startBattle, `bene-gesserit voice `+command)
			g.AssertRefused("BG-6", `guild plan dial=0 `+testCase.refusedPlan)
			g.Play(`guild plan dial=0 ` + testCase.legalPlan)
		})
	}
	runRuleTest(t, "BG-6 one who cannot comply plans freely", battlePosition, func(g *testGame) {
		g.Play(startBattle, `bene-gesserit voice must=poison-defense`, `guild plan leader=guild-rep dial=0`)
		g.AssertPrompt("plans", "bene-gesserit")
	})
	runRuleTest(t, "BG-6 forbidden its only Cheap Hero, a player fights with no leader", battlePosition+`guild.dead_leaders=[staban-tuek master-bewt esmar-tuek soo-soo-sook guild-rep]`, func(g *testGame) {
		g.Play(startBattle, `bene-gesserit voice must_not=cheap-hero`, `guild plan dial=1`)
		g.AssertEvent(`kind=leaderless by=guild`)
	})
	runRuleTest(t, "BG-5 a Karama voids it", battlePosition, func(g *testGame) {
		g.Play(startBattle, `bene-gesserit voice must_not=projectile-weapon`, `guild karama use=cancel power=voice`, `guild plan leader=guild-rep weapon=stunner dial=0`)
		g.AssertPrompt("plans", "bene-gesserit")
	})
	runRuleTest(t, "BG-7 they voice their ally's opponent", `phase=battle emperor.forces={arrakeen:10=1} guild={forces={arrakeen:10=1} hand=[stunner]} bene-gesserit.ally=emperor`, func(g *testGame) {
		g.Play(`emperor battle territory=arrakeen target=guild`, `bene-gesserit voice must_not=projectile-weapon`)
		g.AssertRefused("BG-6", `guild plan leader=guild-rep weapon=stunner dial=0`)
	})
}

func TestBeneGesseritCharity(t *testing.T) {
	const charityPosition = `rules=[advanced] phase=charity bene-gesserit.spice=1 guild.hand=[karama]`
	runRuleTest(t, "BG-8 they get 2 instead of a claim", charityPosition, func(g *testGame) {
		g.DeclineUntil("claims")
		g.AssertPrompt("claims", "guild")
		g.AssertPosition(`bene-gesserit.spice=3`)
	})
	runRuleTest(t, "BG-8 cancelled, they claim like anyone", charityPosition, func(g *testGame) {
		g.Play(`guild karama use=cancel power=charity`, `bene-gesserit claim-charity`)
		g.AssertPosition(`bene-gesserit.spice=2`)
	})
}

func TestSpiritualAdvisors(t *testing.T) {
	const (
		shipmentPosition = `phase=movement emperor={spice=5 hand=[karama]} bene-gesserit={} `
		shipMove         = `emperor ship forces=1 to=old-gap:10`
	)
	runRuleTest(t, "BG-2 BG-3 a free force goes to the Polar Sink", shipmentPosition, func(g *testGame) {
		g.Play(shipMove)
		g.AssertRefused("BG-3", `bene-gesserit send-advisor to=old-gap:10`)
		g.Play(`bene-gesserit send-advisor to=polar-sink`)
		g.AssertPosition(`bene-gesserit.forces={polar-sink=1 reserves=19}`)
	})
	runRuleTest(t, "BG-3 a Karama keeps it at home", shipmentPosition, func(g *testGame) {
		g.Play(shipMove, `bene-gesserit send-advisor to=polar-sink`, `emperor karama use=cancel power=accompany`)
		g.AssertPosition(`bene-gesserit.forces.reserves=20`)
	})
	runRuleTest(t, "BG-2 PIT-13 FRE-2 nothing follows Fremen or a cross-shipment", `phase=movement fremen={} guild={spice=2 forces={carthag:11=1}} bene-gesserit={}`, func(g *testGame) {
		g.Play(`fremen ship forces=1 to=sietch-tabr:14`)
		g.AssertPrompt("turn", "fremen")
		g.Play(`fremen pass on=movement`, `guild ship from=carthag:11 forces=1 to=arrakeen:10`)
		g.AssertPrompt("turn", "guild")
	})
	runRuleTest(t, "BG-14 in Advanced it may join the shipment, in any sector", shipmentPosition+`rules=[advanced]`, func(g *testGame) {
		g.Play(shipMove, `bene-gesserit send-advisor to=old-gap:9`)
		g.AssertPosition(`bene-gesserit.advisors={old-gap:9=1}`)
	})
	runRuleTest(t, "BG-14 but not their own fighters", shipmentPosition+`rules=[advanced] bene-gesserit.forces={old-gap:9=1}`, func(g *testGame) {
		g.Play(shipMove)
		g.AssertRefused("BG-14", `bene-gesserit send-advisor to=old-gap:10`)
	})
}

func TestAdvisors(t *testing.T) {
	const movementPosition = `rules=[advanced] phase=movement bene-gesserit.spice=5 emperor={spice=5 hand=[karama]} `
	for location, expected := range map[string]string{"carthag:11": `advisors={carthag:11=1}`, "old-gap:9": `forces={old-gap:9=1 polar-sink=0}`} {
		runRuleTest(t, "BG-10 the first force goes to "+location, `rules=[advanced] phase=setup bene-gesserit={} harkonnen={} chance.dealt.bene-gesserit.traitors=[alia]`, func(g *testGame) {
			g.FinishPhase(`bene-gesserit predict target=harkonnen turn=1`, `bene-gesserit keep-traitor leader=alia`, `bene-gesserit place forces=1 to=`+location)
			g.AssertPosition(`bene-gesserit.` + expected)
		})
	}
	runRuleTest(t, "BG-11 BG-13 forces join advisors as advisors, even in a full stronghold", movementPosition+`bene-gesserit.advisors={carthag:11=1}
		emperor.forces={carthag:11=1 arrakeen:10=1} guild.forces={carthag:11=1 arrakeen:10=1}`, func(g *testGame) {
		g.AssertRefused("SHIP-4", `bene-gesserit ship forces=2 to=arrakeen:10`)
		g.Play(`bene-gesserit ship forces=2 to=carthag:11`)
		g.AssertPosition(`bene-gesserit.advisors={carthag:11=3}`)
	})
	runRuleTest(t, "BG-12 advisors neither fight nor collect", `rules=[advanced] phase=battle spice={old-gap:10=6}
		bene-gesserit.advisors={old-gap:10=3 carthag:11=1} emperor.forces={old-gap:9=1 carthag:11=1}`, func(g *testGame) {
		g.FinishPhase()
		g.FinishPhase()
		g.AssertPosition(`phase=mentat-pause bene-gesserit.spice=0`)
	})
	runRuleTest(t, "BG-13 advisors have no ornithopters", movementPosition+`bene-gesserit={forces={arrakeen:10=1} advisors={carthag:11=1}} emperor.forces={carthag:11=1}`, func(g *testGame) {
		g.AssertRefused("MOVE-2", `bene-gesserit move from=carthag:11 forces=1 to=polar-sink`)
	})
	const advisorsPosition = movementPosition + `bene-gesserit.advisors={carthag:11=2} emperor.forces={carthag:11=1 arsunt:11=1} `
	for move, expected := range map[string]string{
		`to=arsunt:11 as=advisors`: `advisors.arsunt:11=1`, `to=arsunt:11 as=fighters`: `forces.arsunt:11=1`, `to=tsimpo:11`: `forces.tsimpo:11=1`,
	} {
		runRuleTest(t, "BG-15 advisors move "+move, advisorsPosition, func(g *testGame) {
			g.Play(`bene-gesserit move from=carthag:11 forces=1 ` + move)
			g.AssertPosition(`bene-gesserit.` + expected)
		})
	}
	runRuleTest(t, "BG-18 a Karama keeps them advisors, but the move stands", advisorsPosition, func(g *testGame) {
		g.Play(`bene-gesserit move from=carthag:11 forces=1 to=arsunt:11 as=fighters`, `emperor karama use=cancel`)
		g.AssertPosition(`bene-gesserit.advisors.arsunt:11=1`)
	})
	runRuleTest(t, "BG-16 the ally's arrival offers the flip too", `rules=[advanced] phase=movement emperor={spice=2 ally=bene-gesserit}
		bene-gesserit.forces.old-gap:10=2 harkonnen.forces.old-gap:10=1`, func(g *testGame) {
		g.Play(`emperor ship forces=1 to=old-gap:10`, `bene-gesserit flip territory=old-gap as=advisors`)
		g.AssertPosition(`bene-gesserit.advisors.old-gap:10=2`)
	})
	runRuleTest(t, "BG-16 every arrival offers the flip, even after a Karama", movementPosition+`bene-gesserit.forces={old-gap:10=2}`, func(g *testGame) {
		const flipToAdvisors = `bene-gesserit flip territory=old-gap as=advisors`
		g.Play(`bene-gesserit pass on=movement`, `emperor ship forces=1 to=old-gap:9`, flipToAdvisors, `emperor karama use=cancel power=intrusion`)
		g.AssertPosition(`bene-gesserit.advisors=null`)
		g.Play(`emperor move from=old-gap:9 forces=1 to=old-gap:11`, flipToAdvisors)
		g.AssertPosition(`bene-gesserit.advisors={old-gap:10=2}`)
	})
	const flipToFighters = `bene-gesserit flip territory=carthag as=fighters`
	runRuleTest(t, "BG-17 they are asked before the shipments, and not later", advisorsPosition, func(g *testGame) {
		g.AssertPrompt("declare-battle", "bene-gesserit")
		g.Play(`bene-gesserit pass`)
		g.AssertRefused("BG-17", flipToFighters)
	})
	runRuleTest(t, "BG-17 from charity on, once for each territory", advisorsPosition+`phase=charity`, func(g *testGame) {
		g.FinishPhase(flipToFighters, `emperor karama use=cancel power=take-up-arms`)
		g.AssertRefused("BG-17", flipToFighters)
		g.AssertPosition(`bene-gesserit.advisors={carthag:11=2}`)
	})
	runRuleTest(t, "BG-17 not in a stronghold with two others", advisorsPosition+`guild.forces={carthag:11=1}`, func(g *testGame) { g.AssertRefused("BG-17", flipToFighters) })
	runRuleTest(t, "BG-19 PIT-14 advisors left alone in the whole territory become fighters", `rules=[advanced] phase=movement
		emperor={forces={old-gap:9=1} hand=[hajr]} bene-gesserit.advisors={old-gap:10=2}`, func(g *testGame) {
		g.Play(`emperor play card=hajr`, `emperor move from=old-gap:9 forces=1 to=old-gap:11`)
		g.AssertPosition(`bene-gesserit.advisors={old-gap:10=2}`)
		g.Play(`emperor move from=old-gap:11 forces=1 to=tsimpo:11`)
		g.AssertPosition(`bene-gesserit={advisors=null forces.old-gap:10=2}`)
	})
}

func TestAdvisorsInAFullStronghold(t *testing.T) {
	// The storm and Baliset block the routes around Carthag.
	runRuleTest(t, "MOVE-6 BG-13 they can be joined, but open no way through", `rules=[advanced] phase=movement storm=12
		guild.forces={carthag:11=1} choam={hand=[baliset] forces={carthag:11=1 imperial-basin:9=1}}
		bene-gesserit={forces={arrakeen:10=1 tsimpo:11=2} advisors={carthag:11=1}}`, func(g *testGame) {
		g.Play(`choam play card=baliset target=bene-gesserit territory=imperial-basin`)
		g.AssertRefused("MOVE-5", `bene-gesserit move from=tsimpo:11 forces=2 to=arsunt:11`)
		g.Play(`bene-gesserit move from=tsimpo:11 forces=2 to=carthag:11`)
		g.AssertPosition(`bene-gesserit={advisors={carthag:11=3}}`)
	})
}

func TestVoiceWindow(t *testing.T) {
	runRuleTest(t, "BG-5 the window says whether the card is demanded or forbidden", `phase=battle
		bene-gesserit.forces={old-gap:10=1} guild={hand=[karama] forces={old-gap:10=1}}`, func(g *testGame) {
		g.PlayAndStop(`bene-gesserit battle territory=old-gap target=guild`, `bene-gesserit voice must_not=lasgun`)
		if prompt := g.Prompt(); prompt.AbilityName != "voice" || prompt.Quote != "Do not play" || prompt.Word != "lasgun" {
			t.Errorf("prompt = %+v, expected the Voice window that forbids the Lasgun", prompt)
		}
	})
}
