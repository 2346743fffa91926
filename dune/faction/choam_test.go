package faction_test

import (
	"testing"

	"arrakis/dune/state"
)

func TestCHOAMCharity(t *testing.T) {
	runRuleTest(t, "CHOAM-1 they start with 2 spice, no forces on the board and room for five cards", `phase=setup choam={} guild={}`, func(g *testGame) {
		g.AssertView("choam", `choam.hand_limit=5`)
		for g.Prompt().Name == "keep-traitor" {
			m, _ := g.Default(g.Prompt().Asked.First())
			g.ApplyMove(&m)
		}
		g.AssertPosition(`choam={spice=2 forces={reserves=20}}`)
	})
	const charityPosition = `phase=charity choam.spice=1 fremen={} guild={spice=1 hand=[karama]} `
	claimMoves := []string{`fremen claim-charity`, `guild claim-charity`}
	runRuleTest(t, "CHOAM-2 CHOAM-3 they take 2 a faction, and pay the claims", charityPosition, func(g *testGame) {
		g.FinishPhase(claimMoves...)
		g.AssertPosition(`choam.spice=4 fremen.spice=2 guild.spice=2`)
	})
	runRuleTest(t, "CHOAM-2 their income is no charity for Spice Production", `rules=[tech-tokens] `+charityPosition+`guild.tech=[spice-production]`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`choam.spice=7 guild.spice=1`)
	})
	runRuleTest(t, "CHOAM-3 the bank pays a claim that they cannot cover", charityPosition, func(g *testGame) {
		g.FinishPhase(`choam bribe target=guild amount=6`, `fremen claim-charity`)
		g.AssertPosition(`choam.spice=1 fremen.spice=2`)
	})
	runRuleTest(t, "CHOAM-4 cancelled, the bank pays, and they may claim", charityPosition, func(g *testGame) {
		g.FinishPhase(`guild karama use=cancel power=charity-income`, `fremen claim-charity`, `choam claim-charity`)
		g.AssertPosition(`choam.spice=2 fremen.spice=2`)
	})
	const beneGesseritPosition = `rules=[advanced] ` + charityPosition + `bene-gesserit.spice=5 `
	runRuleTest(t, "CHOAM-38 Double", beneGesseritPosition+`choam.inflation=double`, func(g *testGame) {
		g.FinishPhase(claimMoves...)
		g.AssertPosition(`choam.spice=7 fremen.spice=4 guild.spice=3 bene-gesserit.spice=9`)
	})
	runRuleTest(t, "CHOAM-38 Double, from the bank", beneGesseritPosition+`choam.inflation=double-flipped`, func(g *testGame) {
		g.FinishPhase(`guild karama use=cancel power=charity-income`, `fremen claim-charity`)
		g.AssertPosition(`choam.spice=1 fremen.spice=4`)
	})
	runRuleTest(t, "CHOAM-38 Cancel", beneGesseritPosition+`choam.inflation=cancel`, func(g *testGame) {
		g.AssertPrompt("lull")
		g.AssertRefused("BID-2", `fremen claim-charity`)
		g.AssertPosition(`choam.spice=1 bene-gesserit.spice=5`)
	})
}

func TestInflation(t *testing.T) {
	const mentatPausePosition = `phase=mentat-pause choam={} guild={spice=3 bribes=2 hand=[karama]} `
	runRuleTest(t, "CHOAM-37 it is placed once, in the open", mentatPausePosition, func(g *testGame) {
		g.Play(`choam inflation option=double`)
		g.AssertView("spectator", `choam.inflation=double`)
		g.AssertRefused("CARD-2", `choam inflation option=cancel`)
	})
	runRuleTest(t, "CHOAM-37 only in a Mentat Pause", mentatPausePosition+`phase=collection`, func(g *testGame) { g.AssertRefused("CARD-2", `choam inflation option=double`) })
	for before, expected := range map[string]string{"double": "cancel-flipped", "cancel": "double-flipped", "cancel-flipped": "spent", "spent": "spent"} {
		runRuleTest(t, "CHOAM-37 CHOAM-40 "+before+" becomes "+expected+", with no window", mentatPausePosition+`choam.inflation=`+before, func(g *testGame) {
			g.AssertPosition(`choam.inflation=` + expected)
		})
	}
	runRuleTest(t, "CHOAM-39 PIT-28 no bribes under Double, but earlier ones are collected", mentatPausePosition+`choam.inflation=cancel`, func(g *testGame) {
		g.AssertRefusedNow("CHOAM-39", `guild bribe target=choam amount=1`)
		g.AssertView("guild", `guild.shield.spice=5 offers=[{move.do=bribe refusal.rule=CHOAM-39} ...]`)
	})
	runRuleTest(t, "CHOAM-40 cancelled, the token is kept for a later turn", mentatPausePosition, func(g *testGame) {
		g.Play(`choam inflation option=double`, `guild karama use=cancel power=inflation`)
		g.AssertRefused("CARD-2", `choam inflation option=double`)
		g.AssertPosition(`choam.inflation=null`)
	})
}

func TestCHOAMRevival(t *testing.T) {
	const revivalPosition = `phase=revival choam={spice=9 forces={tanks=12}} guild.hand=[karama] `
	runRuleTest(t, "CHOAM-5 any number, at 1 each", revivalPosition, func(g *testGame) {
		g.FinishPhase(`choam revive forces=8`)
		g.AssertPosition(`choam={spice=1 forces.tanks=4}`)
	})
	runRuleTest(t, "CHOAM-5 a Fremen ally's free ones come first", revivalPosition+`fremen.ally=choam`, func(g *testGame) {
		g.FinishPhase(`fremen grant-revival`, `choam revive forces=8`)
		g.AssertPosition(`choam.spice=4`)
	})
	runRuleTest(t, "CHOAM-5 a Tleilaxu ally halves the total, and is paid", revivalPosition+`tleilaxu.ally=choam`, func(g *testGame) {
		g.FinishPhase(`choam revive forces=7`)
		g.AssertPosition(`choam.spice=5 tleilaxu.spice=4`)
	})
	runRuleTest(t, "CHOAM-5 an allied Emperor pays 2 each", revivalPosition+`emperor={ally=choam spice=6}`, func(g *testGame) {
		g.FinishPhase(`emperor revive-ally forces=3`)
		g.AssertPosition(`emperor.spice=0 choam.forces.tanks=9`)
	})
	runRuleTest(t, "CHOAM-6 cancelled, a small request goes on at 2 each", revivalPosition, func(g *testGame) {
		g.FinishPhase(`choam revive forces=3`, `guild karama use=cancel power=cheap-revival`)
		g.AssertPosition(`choam={spice=3 forces.tanks=9}`)
	})
	runRuleTest(t, "CHOAM-6 a large one is dropped, and earlier ones count", revivalPosition, func(g *testGame) {
		g.Play(`choam revive forces=1`)
		g.Play(`choam revive forces=5`, `guild karama use=cancel`)
		g.AssertRefused("REVIVE-2", `choam revive forces=3`)
		g.FinishPhase(`choam revive forces=2`)
		g.AssertPosition(`choam={spice=4 forces.tanks=9}`)
	})
}

func TestMarket(t *testing.T) {
	const marketPosition = `phase=collection choam={} guild.hand=[karama] `
	runRuleTest(t, "CHOAM-7 every phase ends with it, whatever they hold", `rules=[ix-cards] phase=charity choam.hand=[lasgun] guild={}`, func(g *testGame) {
		g.DeclineUntil("market")
		g.AssertPrompt("market", "choam")
		g.AssertPosition(`phase=charity`)
	})
	runRuleTest(t, "CHOAM-7 unless all can see that there is nothing to sell", marketPosition+`choam.hand=[lasgun hajr]`, func(g *testGame) {
		g.RecordCardsSeen(g.Players[0].Faction, g.Players[0].Hand, state.Everyone)
		g.ApplyNow(`close`)
		g.AssertPosition(`phase=mentat-pause`)
	})
	runRuleTest(t, "CHOAM-8 three Snoopers and a Baliset bring 8", marketPosition+`choam.hand=[snooper snooper snooper baliset]`, func(g *testGame) {
		g.Play(`choam sell-card card=snooper`, `choam sell-card card=snooper`, `choam sell-card card=baliset`)
		g.AssertRefused("STORM-3", `choam sell-card card=snooper`)
		g.AssertPosition(`choam={spice=8 hand=[snooper]}`)
		g.AssertView("guild", `choam.notes.cards=[snooper]`)
	})
	for cards, isSellable := range map[string]bool{
		"chaumas chaumurky": false, "shield shield-snooper": false, "snooper portable-snooper": false, "karama karama": true, "cheap-hero cheap-heroine": true,
	} {
		runRuleTest(t, "CHOAM-9 "+cards, `rules=[ix-cards] `+marketPosition+`richese={} choam.hand=[`+cards+`]`, func(g *testGame) {
			sellMove := `choam sell-card card=` + g.Players[0].Hand.First().String()
			if !isSellable {
				g.AssertRefused("CHOAM-8", sellMove)
				return
			}
			g.Play(sellMove)
			g.AssertPosition(`choam.spice=3`)
		})
	}
	runRuleTest(t, "CHOAM-10 a cancelled sale blocks that card alone", marketPosition+`choam.hand=[cheap-hero cheap-heroine kulon]`, func(g *testGame) {
		g.Play(`choam sell-card card=cheap-hero`, `guild karama use=cancel power=sell-card`)
		g.AssertRefused("CHOAM-10", `choam sell-card card=cheap-hero`)
		g.AssertRefused("CHOAM-10", `choam sell-card card=cheap-heroine`)
		g.Play(`choam sell-card card=kulon`)
		g.AssertPosition(`choam={spice=2 hand=[cheap-hero cheap-heroine]}`)
	})
	runRuleTest(t, "CHOAM-10 it lapses if the twin has gone", `rules=[advanced] `+marketPosition+`choam.hand=[shield shield karama kulon]`, func(g *testGame) {
		g.Play(`choam sell-card card=shield`, `choam karama use=special cards=[shield]`)
		g.AssertPosition(`choam={spice=3 hand=[shield kulon]}`)
		g.AssertPrompt("market", "choam")
	})
}

func TestCHOAMCardTrade(t *testing.T) {
	const alliedPosition = `phase=collection choam={ally=emperor hand=[kulon hajr]} emperor.hand=[lasgun shield shield distrans] guild.hand=[karama] richese={} `
	const (
		offerMove = `choam trade-card card=kulon`
		replyMove = `emperor trade-card card=lasgun`
	)
	runRuleTest(t, "CHOAM-11 one card each way, once a turn, seen by the two alone", alliedPosition, func(g *testGame) {
		g.PlayAndStop(offerMove)
		g.AssertView("emperor", `effects=[{kind=trade-offered card=kulon}]`)
		g.AssertView("guild", `effects=null`)
		g.Play(replyMove)
		g.AssertPosition(`choam={hand=[lasgun hajr] traded} emperor.hand=[kulon shield shield distrans] treachery_discard=[]`)
		g.AssertHidden("guild", "kulon")
		g.AssertHidden("guild", "lasgun")
		g.AssertEvent(`kind=cards-passed only=null`)
		g.AssertRefused("MENTAT-1", `choam trade-card card=hajr`)
	})
	for name, moves := range map[string][]string{
		"the ally declines": {`emperor pass`},
		"CHOAM decline":     {replyMove, `choam pass`},
		"a card has gone":   {replyMove, `emperor play card=distrans target=guild give=lasgun`, `choam confirm-trade`, `close`},
	} {
		runRuleTest(t, "CHOAM-11 the trade is not used up if "+name, alliedPosition, func(g *testGame) {
			g.PlayAndStop(offerMove)
			g.ApplyNow(moves...)
			g.AssertPosition(`choam={hand=[kulon hajr] traded=false}`)
			g.ApplyNow(offerMove)
		})
	}
	runRuleTest(t, "CHOAM-12 cancelled, it can be tried in a later phase", alliedPosition, func(g *testGame) {
		g.Play(offerMove, replyMove, `guild karama use=cancel power=trade-card`)
		g.AssertRefused("MENTAT-1", offerMove)
		g.FinishPhase()
		g.Play(offerMove, replyMove)
		g.AssertPosition(`phase=mentat-pause choam.hand=[lasgun hajr]`)
	})
}

func TestCHOAMSpecialKarama(t *testing.T) {
	const cashInPosition = `rules=[advanced] phase=collection choam.hand=[karama baliset shield karama] guild.hand=[hajr] `
	runRuleTest(t, "CHOAM-46 3 spice a card, face down, once", cashInPosition, func(g *testGame) {
		g.AssertRefused("CHOAM-46", `choam karama use=special`)
		g.Play(`choam karama use=special cards=[baliset shield karama]`)
		g.AssertPosition(`choam={spice=9 hand=[] special_karama_used}`)
		g.AssertHidden("guild", "baliset")
		g.AssertEvent(`kind=discarded-hidden amount=3 only=null`)
	})
	runRuleTest(t, "CHOAM-46 not in the Basic game", cashInPosition+`rules=[]`, func(g *testGame) { g.AssertRefused("MENTAT-1", `choam karama use=special cards=[shield]`) })
	runRuleTest(t, "CHOAM-46 not a card in a sealed plan", cashInPosition+`phase=battle choam.forces={carthag:11=1} guild.forces={carthag:11=1}`, func(g *testGame) {
		g.Play(`choam battle territory=carthag target=guild`, `choam plan leader=auditor dial=0 defense=shield`)
		g.AssertRefusedNow("CHOAM-46", `choam karama use=special cards=[shield]`)
	})
}
