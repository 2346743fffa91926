package card_test

import "testing"

const (
	playSaphoFirst = ` play card=juice-of-sapho option=first`
	playSaphoLast  = ` play card=juice-of-sapho option=last`
)

func TestSaphoInAuctions(t *testing.T) {
	const (
		biddingPosition    = `phase=bidding atreides.spice=9 emperor={spice=9 hand=[juice-of-sapho]} richese={spice=9 cache=[distrans]} `
		announceCacheFirst = `richese announce-cache option=first`
		onceAroundAuction  = `richese auction-cache card=distrans auction=once-around direction=counterclockwise`
	)
	runRuleTest(t, "RCARD-5 a window comes before the auction, and the change before the discard", biddingPosition, func(g *testGame) {
		g.PlayAndStop(announceCacheFirst, onceAroundAuction)
		g.AssertPrompt("lineup", "emperor")
		g.Play(`emperor` + playSaphoFirst)
		g.AssertPrompt("bids", "emperor")
		g.AssertPosition(`treachery_discard=[juice-of-sapho]`)
	})
	runRuleTest(t, "RCARD-6 last, even after Richese, for that auction only", biddingPosition, func(g *testGame) {
		g.Play(announceCacheFirst, onceAroundAuction, `atreides bid amount=2`)
		g.AssertRefusedNow("RCARD-5", `emperor`+playSaphoFirst)
		g.Play(`emperor`+playSaphoLast, `richese bid amount=3`, `emperor bid amount=4`)
		g.AssertPosition(`emperor.hand=[distrans]`)
		g.AssertView("spectator", `auction.order=[atreides emperor richese]`)
	})
	runRuleTest(t, "RCARD-6 not after acting", biddingPosition, func(g *testGame) {
		g.Play(announceCacheFirst, onceAroundAuction, `atreides pass on=bid`, `emperor pass on=bid`)
		g.AssertRefusedNow("RCARD-10", `emperor`+playSaphoLast)
	})
	runRuleTest(t, "RCARD-6 a full hand can join", biddingPosition+`atreides.hand=[juice-of-sapho shield shield shield] emperor.hand=[]`, func(g *testGame) {
		g.Play(announceCacheFirst, onceAroundAuction, `emperor bid amount=1`, `atreides`+playSaphoLast, `richese pass on=bid`, `atreides bid amount=2`)
		g.AssertPosition(`atreides.hand=[distrans shield shield shield]`)
	})
	for holder, play := range map[string]string{"emperor": playSaphoFirst, "atreides": playSaphoLast} {
		runRuleTest(t, "RCARD-7 it decides a Silent tie:"+play, biddingPosition+`emperor.hand=[] `+holder+`.hand=[juice-of-sapho]`, func(g *testGame) {
			g.Play(announceCacheFirst, `richese auction-cache card=distrans auction=silent`, `atreides bid amount=2`, `emperor bid amount=2`, holder+play, `richese bid amount=0`)
			g.AssertPosition(`emperor.hand=[distrans]`)
		})
	}
	runRuleTestWithRichese(t, "RCARD-7 in ordinary auctions it lasts for the phase", `phase=bidding atreides.spice=9 guild={} emperor.hand=[juice-of-sapho]`, func(g *testGame) {
		g.Play(`emperor` + playSaphoFirst)
		g.AssertView("spectator", `auction.order=[emperor atreides guild richese]`)
		g.Play(`emperor pass on=bid`, `atreides bid amount=1`, `guild pass on=bid`, `richese pass on=bid`, `emperor pass on=bid`)
		g.AssertView("spectator", `auction.order=[emperor guild richese atreides]`)
	})
	runRuleTestWithRichese(t, "RCARD-7 not once someone has acted", `phase=bidding guild={} emperor.hand=[juice-of-sapho]`, func(g *testGame) {
		g.Play(`guild pass on=bid`)
		g.AssertRefusedNow("RCARD-10", `emperor`+playSaphoLast)
	})
}

func TestSaphoInMovement(t *testing.T) {
	const movementPosition = `phase=movement atreides={} emperor.hand=[juice-of-sapho] `
	expectTurnOrder := func(g *testGame, seats ...string) {
		for _, seat := range seats {
			g.DeclineUntil("turn")
			g.AssertPrompt("turn", seat)
			g.ApplyNow(seat + ` pass on=movement`)
		}
	}
	for name, testCase := range map[string]struct {
		position, before, play string
		expectedOrder          []string
	}{
		"first, in the window":            {``, ``, playSaphoFirst, []string{"emperor", "atreides", "richese"}},
		"first, before a turn has begun":  {``, `close`, playSaphoFirst, []string{"emperor", "atreides", "richese"}},
		"last, in the window":             {``, ``, playSaphoLast, []string{"atreides", "richese", "emperor"}},
		"first, ahead of the Guild":       {`rules=[advanced] guild={}`, `close`, playSaphoFirst, []string{"emperor", "atreides", "richese", "guild"}},
		"last, behind a Guild that waits": {`rules=[advanced] guild={}`, `close`, playSaphoLast, []string{"atreides", "richese", "guild", "emperor"}},
	} {
		runRuleTestWithRichese(t, "RCARD-8 "+name, movementPosition+testCase.position, func(g *testGame) {
			g.DeclineUntil("lineup")
			if testCase.before != "" {
				g.ApplyNow(testCase.before)
			}
			g.ApplyNow(`emperor` + testCase.play)
			expectTurnOrder(g, testCase.expectedOrder...)
		})
	}
	runRuleTestWithRichese(t, "RCARD-8 last, once its own turn has come; no longer first", movementPosition, func(g *testGame) {
		expectTurnOrder(g, "atreides")
		g.AssertRefusedNow("RCARD-5", `emperor`+playSaphoFirst)
		g.ApplyNow(`emperor` + playSaphoLast)
		expectTurnOrder(g, "richese", "emperor")
		g.AssertPrompt("lull")
	})
	runRuleTestWithRichese(t, "RCARD-8 not during a turn", movementPosition, func(g *testGame) {
		g.Play(`atreides pass on=shipment`)
		g.AssertRefusedNow("RCARD-10", `emperor`+playSaphoLast)
	})
	runRuleTestWithRichese(t, "RCARD-8 a Guild that chose now goes straight after", `rules=[advanced] `+movementPosition+`guild={}`, func(g *testGame) {
		g.Play(`guild take-turn`, `emperor`+playSaphoFirst)
		expectTurnOrder(g, "emperor", "guild", "atreides")
	})
	runRuleTestWithRichese(t, "RCARD-8 ALLY-8 the ally that now goes second must leave",
		movementPosition+`atreides={ally=emperor forces={carthag:11=1}} emperor.forces={carthag:11=1}`, func(g *testGame) {
			g.DeclineUntil("turn")
			g.ApplyNow(`emperor` + playSaphoFirst)
			expectTurnOrder(g, "emperor", "atreides")
			g.AssertPosition(`emperor.forces.tanks=0 atreides.forces.tanks=1`)
		})
}

func TestSaphoInBattle(t *testing.T) {
	const battlePosition = `phase=battle guild.forces={carthag:11=2} fremen.forces={carthag:11=2} `
	const (
		startBattle = `guild battle territory=carthag target=fremen`
		guildPlan   = `guild plan leader=staban-tuek dial=1`
		fremenPlan  = `fremen plan leader=chani dial=0`
	)
	const becomeAggressor = `fremen play card=juice-of-sapho option=aggressor`
	runRuleTestWithRichese(t, "RCARD-9 the other side picks, but ties still go by storm order", battlePosition+`guild.hand=[juice-of-sapho]`, func(g *testGame) {
		g.FinishPhase(`guild`+playSaphoLast, `fremen battle territory=carthag target=guild`, guildPlan, fremenPlan)
		g.AssertEvent(`kind=battle-result by=guild`)
	})
	for name, moves := range map[string][]string{"in preparation": {startBattle, becomeAggressor, guildPlan, fremenPlan}, "after the reveal": {startBattle, guildPlan, fremenPlan, becomeAggressor}} {
		runRuleTestWithRichese(t, "RCARD-10 the new aggressor wins the tie: "+name, battlePosition+`fremen.hand=[juice-of-sapho]`, func(g *testGame) {
			g.FinishPhase(moves...)
			g.AssertEvent(`kind=battle-result by=fremen`)
		})
	}
	runRuleTestWithRichese(t, "RCARD-9 RCARD-10 no place during a battle, and no aggressor but a combatant", battlePosition+`emperor.hand=[juice-of-sapho]`, func(g *testGame) {
		g.Play(startBattle)
		g.AssertRefusedNow("RCARD-10", `emperor`+playSaphoFirst)
		g.AssertRefusedNow("RCARD-10", `emperor play card=juice-of-sapho option=aggressor`)
	})
}

func TestSaphoInOtherSteps(t *testing.T) {
	const greatMakerPosition = `rules=[discoveries] phase=spice-blow spice_deck=[great-maker red-chasm] spice_discard=[old-gap] guild={} emperor.hand=[juice-of-sapho] `
	runRuleTestWithRichese(t, "RCARD-11 first, for that step only", greatMakerPosition, func(g *testGame) {
		g.DeclineUntil("maker-vote")
		g.ApplyNow(`emperor`+playSaphoFirst, `emperor vote answer=no`, `guild vote answer=no`, `richese vote answer=no`)
		g.AssertView("spectator", `effects=null`)
	})
	runRuleTestWithRichese(t, "RCARD-11 last, before being asked", greatMakerPosition, func(g *testGame) {
		g.Play(`guild vote answer=no`)
		g.AssertRefusedNow("RCARD-5", `emperor`+playSaphoFirst)
		g.ApplyNow(`emperor`+playSaphoLast, `richese vote answer=no`, `emperor vote answer=no`)
	})
	runRuleTestWithRichese(t, "RCARD-11 Extortion", `phase=mentat-pause guild.hand=[juice-of-sapho] moritani.terror.extortion=revealed`, func(g *testGame) {
		g.ApplyNow(`guild`+playSaphoLast, `richese pass`, `guild pass`)
		g.AssertEventOnce(`kind=extortion-returned`)
	})
	runRuleTestWithRichese(t, "RCARD-11 not the Truthtrance queue", `phase=charity guild.hand=[truthtrance] emperor.hand=[truthtrance juice-of-sapho]`, func(g *testGame) {
		g.ApplyNow(`guild play card=truthtrance`, `emperor play card=truthtrance`)
		g.AssertRefusedNow("CARD-2", `emperor`+playSaphoFirst)
	})
}
