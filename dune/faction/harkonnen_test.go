package faction_test

import "testing"

func TestHarkonnenCards(t *testing.T) {
	const (
		biddingPosition = `phase=bidding treachery_deck=[lasgun hajr kulon] harkonnen.spice=5 guild.hand=[karama] `
		sixCards        = `shield shield shield shield snooper snooper `
	)
	for name, testCase := range map[string]struct{ hand, expected string }{
		"HAR-2 HAR-3 with six cards a purchase brings eight": {sixCards, sixCards + `lasgun kulon`},
		"HAR-3 with seven there is no extra card":            {sixCards + `snooper`, sixCards + `snooper lasgun`},
	} {
		runRuleTest(t, name, biddingPosition+`harkonnen.hand=[`+testCase.hand+`]`, func(g *testGame) {
			g.FinishPhase(`harkonnen bid amount=1`, `guild pass on=bid`, `guild pass on=bid`)
			g.AssertPosition(`harkonnen.hand=[` + testCase.expected + `]`)
		})
	}
	runRuleTest(t, "HAR-4 a Karama stops the extra card only", biddingPosition, func(g *testGame) {
		g.Play(`harkonnen bid amount=1`, `guild pass on=bid`, `guild karama use=cancel power=bonus-card`)
		g.AssertPosition(`harkonnen.hand=[lasgun]`)
	})
	const exchangePosition = `rules=[advanced] phase=bidding harkonnen={spice=5 hand=[karama baliset]} guild.hand=[stunner shield chaumas] emperor={} chance.cards=[shield chaumas] `
	runRuleTest(t, "HAR-13 PIT-6 they take at random and give back any, in the middle of a lot", exchangePosition, func(g *testGame) {
		g.AssertRefused("HAR-13", `harkonnen karama use=special target=guild amount=4`)
		g.Play(`harkonnen bid amount=1`, `harkonnen karama use=special target=guild amount=2`)
		g.AssertRefused("HAR-13", `harkonnen give-cards target=guild cards=[baliset]`)
		g.Play(`harkonnen give-cards target=guild cards=[baliset shield]`)
		g.AssertPosition(`harkonnen.hand=[chaumas] guild.hand=[stunner shield baliset]`)
		g.AssertEvent(`kind=cards-named by=guild cards=[shield chaumas] only=[guild harkonnen]`)
		g.AssertHidden("emperor", "baliset")
		g.AssertPrompt("bids", "guild")
	})
	runRuleTest(t, "HAR-13 with nothing else in hand the return is automatic", exchangePosition+`harkonnen.hand=[karama]`, func(g *testGame) {
		g.Play(`harkonnen karama use=special target=guild amount=2`)
		g.AssertPosition(`harkonnen.hand=[] guild.hand=[stunner shield chaumas]`)
	})
	runRuleTest(t, "HAR-13 PIT-6 only in Bidding", exchangePosition+`phase=revival`, func(g *testGame) { g.AssertRefused("HAR-13", `harkonnen karama use=special target=guild amount=1`) })
}

func TestTraitorForAnAlly(t *testing.T) {
	const battlePosition = `rules=[advanced] phase=battle emperor.forces={arrakeen:10=1} guild={forces={arrakeen:10=5} hand=[karama]} harkonnen={ally=emperor traitors=[staban-tuek]}`
	const (
		startBattle = `emperor battle territory=arrakeen target=guild`
		weakPlan    = `emperor plan leader=bashar dial=0`
		strongPlan  = `guild plan leader=staban-tuek dial=0`
	)
	runRuleTest(t, "HAR-5 the ally wins and takes the bounty", battlePosition, func(g *testGame) {
		g.FinishPhase(startBattle, weakPlan, strongPlan, `harkonnen call-traitor`)
		g.AssertPosition(`emperor.spice=5 harkonnen={captives=null revealed_traitors=[staban-tuek]} guild.forces.tanks=5`)
	})
	runRuleTest(t, "HAR-5 its window comes before the plans", battlePosition, func(g *testGame) {
		g.Play(startBattle, `guild karama use=cancel power=traitor-for-ally`, weakPlan, strongPlan)
		g.AssertPrompt("traitors", "emperor", "guild")
	})
}

func TestCaptives(t *testing.T) {
	const (
		battlePosition = `rules=[advanced] phase=battle harkonnen.forces={arrakeen:10=2 carthag:11=2}
			guild={forces={arrakeen:10=1 carthag:11=1} hand=[karama chaumas]} emperor={} `
		startBattle       = `harkonnen battle territory=arrakeen target=guild`
		startSecondBattle = `harkonnen battle territory=carthag target=guild`
		captivePosition   = battlePosition + `harkonnen.captives={caid=emperor} `
	)
	winAndCapture := func(g *testGame) {
		g.PlayAndStop(startBattle, `harkonnen plan leader=feyd-rautha dial=0`, `guild plan leader=guild-rep dial=0`, `harkonnen capture`)
	}
	runRuleTest(t, "HAR-7 HAR-9 HAR-10 a captive fights once and goes home", battlePosition+`chance.leaders=[staban-tuek]`, func(g *testGame) {
		winAndCapture(g)
		g.Play(`harkonnen captive option=keep`)
		g.AssertHidden("emperor", "staban-tuek")
		g.AssertPosition(`harkonnen.captives={staban-tuek=guild}`)
		g.FinishPhase(startSecondBattle, `harkonnen plan leader=staban-tuek dial=0`, `guild plan leader=esmar-tuek dial=0`)
		g.AssertPosition(`harkonnen.captives=null guild.leaders=[staban-tuek ...]`)
	})
	runRuleTest(t, "HAR-6 a leader who fought elsewhere is safe", battlePosition+`chance.leaders=[staban-tuek guild-rep esmar-tuek]`, func(g *testGame) {
		winAndCapture(g)
		g.FinishPhase(`harkonnen captive option=keep`, startSecondBattle, `harkonnen plan leader=beast-rabban dial=0`, `guild plan leader=esmar-tuek dial=0`, `harkonnen capture`, `harkonnen captive option=keep`)
		g.AssertPosition(`harkonnen.captives={staban-tuek=guild esmar-tuek=guild guild-rep=null}`)
	})
	runRuleTest(t, "HAR-8 an execution pays 2, and counts as two deaths", battlePosition+`chance.leaders=[staban-tuek]`, func(g *testGame) {
		winAndCapture(g)
		g.Play(`harkonnen captive option=kill`)
		g.AssertPosition(`harkonnen.spice=2 guild.dead_leaders=[staban-tuek] leader_deaths.staban-tuek=2`)
		g.AssertHidden("emperor", "staban-tuek")
	})
	runRuleTest(t, "HAR-7 a Karama stops the pick", battlePosition, func(g *testGame) {
		winAndCapture(g)
		g.Play(`guild karama use=cancel power=capture`)
		g.AssertNoEvent(`kind=captured`)
	})
	runRuleTest(t, "HAR-10 HAR-11 a captive can be a traitor, and dies as its owner's", captivePosition+`guild.traitors=[caid]`, func(g *testGame) {
		g.Play(startBattle, `harkonnen plan leader=caid dial=0`, `guild plan leader=guild-rep dial=0`, `guild call-traitor`, startSecondBattle)
		g.AssertPosition(`emperor.dead_leaders=[caid] guild.spice=3 harkonnen.captives=null`)
	})
	runRuleTest(t, "BATTLE-15 PIT-9 a captive stays after a win by a traitor", captivePosition+`harkonnen.traitors=[guild-rep]`, func(g *testGame) {
		g.Play(startBattle, `harkonnen plan leader=caid dial=0`, `guild plan leader=guild-rep dial=0`, `harkonnen call-traitor`, startSecondBattle)
		g.AssertPosition(`harkonnen.captives={caid=emperor}`)
	})
	runRuleTest(t, "HAR-12 with all five leaders dead, captives go back", captivePosition+`harkonnen.dead_leaders=[feyd-rautha beast-rabban piter-de-vries captain-iakin-nefud]`, func(g *testGame) {
		g.Play(startBattle, `harkonnen plan leader=umman-kudu dial=0`, `guild plan leader=guild-rep weapon=chaumas dial=0`, startSecondBattle)
		g.AssertPosition(`harkonnen.captives=null emperor.leaders=[caid ...]`)
	})
}
