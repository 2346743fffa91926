package faction_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/enum"
)

const (
	ixianBiddingPosition = `phase=bidding treachery_deck=[crysknife stunner lasgun kulon hajr] guild={spice=5} ixians={spice=5} `
	ixiansReturnLasgun   = `ixians return-card card=lasgun option=top; `
	guildBuysLot         = `guild bid amount=1; ixians pass on=bid; `
)

func TestAuctionDraw(t *testing.T) {
	runRuleTest(t, "IX-3 one more is drawn, and goes back unseen", ixianBiddingPosition+`chance.auction_order=[stunner crysknife]`, func(g *testGame) {
		g.RunScript(`!IX-3 ixians return-card card=kulon option=top; ` + ixiansReturnLasgun)
		g.AssertPosition(`treachery_deck=[lasgun kulon ...]`)
		g.RunScript(guildBuysLot)
		g.AssertPosition(`guild.hand=[stunner]`)
		g.AssertEvent(`kind=lot-returned word=top only=null card=null`)
		g.AssertHidden("guild", "lasgun")
	})
	dunetest.RunScripts(t, ixianBiddingPosition, map[string]dunetest.Script{
		"IX-3 under the deck, and with a full hand": {
			`ixians.hand=[shield shield shield shield]`, `ixians return-card card=crysknife option=bottom; guild bid amount=1`, `treachery_deck=[lasgun ...] guild.hand=[stunner]`,
		},
		"IX-26 cancelled, the lots are dealt unseen and Technology still works": {
			`rules=[advanced] guild.hand=[karama] ixians.hand=[baliset]`, `guild karama use=cancel power=auction-draw; ixians swap-card card=baliset`,
			`ixians.hand=[crysknife] treachery_deck=[lasgun ...]`,
		},
	})
	runRuleTest(t, "IX-4 with too few cards they see them and return none", ixianBiddingPosition+`phase=charity`, func(g *testGame) {
		g.FinishPhase()
		g.Deck, g.RemovedCards = enum.PileOf(catalog.Crysknife, catalog.Stunner), catalog.CardsOf(g.Deck.List()[2:]...)
		g.DeclineUntil("bids")
		g.AssertEvent(`kind=cards-seen cards=[crysknife stunner] only=[ixians]`)
		g.AssertEvent(`kind=lots-dealt amount=2`)
	})
}

func TestTechnology(t *testing.T) {
	const advancedPosition = ixianBiddingPosition + `rules=[advanced] ixians.hand=[baliset] `
	runRuleTest(t, "IX-5 the swap comes before the Atreides look", advancedPosition+`atreides={}`, func(g *testGame) {
		g.RunScript(ixiansReturnLasgun + `ixians swap-card card=baliset`)
		g.AssertPosition(`ixians={hand=[crysknife] spice=5} treachery_discard=[]`)
		g.AssertEvent(`kind=lot-seen card=baliset`)
		g.AssertHidden("atreides", "crysknife")
		g.AssertHidden("guild", "baliset")
	})
	dunetest.RunScripts(t, advancedPosition, map[string]dunetest.Script{
		"IX-6 declining keeps it for a later card": {``, ixiansReturnLasgun + guildBuysLot + `ixians swap-card card=baliset`, `ixians.hand=[stunner]`},
		"IX-6 once a phase":                        {``, ixiansReturnLasgun + `ixians swap-card card=baliset; ` + guildBuysLot + `!BID-6 ixians swap-card card=crysknife`, `guild.hand=[baliset]`},
		"IX-27 a cancelled swap is spent": {
			`guild.hand=[karama]`, ixiansReturnLasgun + `ixians swap-card card=baliset; guild karama use=cancel power=technology; ` + guildBuysLot + `!BID-6 ixians swap-card card=baliset`,
			`ixians.hand=[baliset] guild.hand=[crysknife]`,
		},
	})
	const askQuestion = `ixians play card=truthtrance target=guild question=well`
	for hand, expected := range map[string][2]string{`truthtrance`: {"bids", "guild"}, `truthtrance baliset`: {"technology", "ixians"}} {
		runRuleTest(t, "PIT-16 the question lapses only with an empty hand: "+hand, advancedPosition+`ixians.hand=[`+hand+`]`, func(g *testGame) {
			g.Play(`ixians return-card card=lasgun option=top`)
			g.Play(askQuestion, `guild answer answer=yes`)
			g.AssertPrompt(expected[0], expected[1])
		})
	}
	runRuleTest(t, "IX-6 nothing is swapped once the card has left the hand", advancedPosition+`ixians.hand=[truthtrance] guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`ixians return-card card=lasgun option=top`, `ixians swap-card card=truthtrance`)
		g.Play(askQuestion, `guild answer answer=yes`)
		g.RunScript(guildBuysLot)
		g.AssertPosition(`ixians.hand=[] guild.hand=[karama crysknife]`)
	})
}

func TestReplacingAPurchasedCard(t *testing.T) {
	const alliedPosition = ixianBiddingPosition + `guild.ally=ixians `
	runRuleTest(t, "IX-7 IX-8 the ally throws back its purchase and draws what the Ixians left", alliedPosition+`emperor={}`, func(g *testGame) {
		g.RunScript(ixiansReturnLasgun + guildBuysLot + `emperor pass on=bid; guild replace-card; !BID-6 guild replace-card`)
		g.AssertPosition(`guild={hand=[lasgun] spice=4} emperor.spice=1 treachery_discard=[crysknife]`)
		g.AssertHidden("emperor", "crysknife")
	})
	dunetest.RunScripts(t, alliedPosition, map[string]dunetest.Script{
		"IX-28 cancelled for this card only": {
			`emperor.hand=[karama]`, ixiansReturnLasgun + guildBuysLot + `emperor pass on=bid; guild replace-card; emperor karama use=cancel power=replace-card;
			ixians pass on=bid; emperor pass on=bid; guild bid amount=1; ixians pass on=bid; emperor pass on=bid; guild replace-card`,
			`guild.hand=[crysknife lasgun]`,
		},
		"IX-8 not a card from the cache": {
			`richese.cache=[distrans]`, `richese announce-cache option=first; richese auction-cache card=distrans auction=silent;
			guild bid amount=1; ixians bid amount=0; richese bid amount=0; !IX-3 guild replace-card`, `guild.hand=[distrans]`,
		},
		"IX-8 but one from the Black Market": {
			`rules=[advanced] richese.hand=[baliset]`, `richese black-market card=baliset auction=silent;
			guild bid amount=1; ixians bid amount=0; richese bid amount=0; guild replace-card`, `guild.hand=[crysknife] treachery_discard=[baliset]`,
		},
	})
}

// The Harkonnen replace a purchase when the deck is empty, so the next draw must reshuffle the pile.
func TestReplacementFromAnEmptyDeck(t *testing.T) {
	const position = `phase=bidding treachery_deck=[crysknife stunner lasgun chaumas kulon] harkonnen={spice=5 ally=ixians} ixians={}
		richese.hand=[semuta-drug] emperor={}`
	playToDiscardWindow := func(g *testGame) {
		g.RunScript(`richese announce-cache option=last; ixians return-card card=chaumas option=top`)
		g.PlayAndStop(`harkonnen bid amount=2`, `ixians pass on=bid`, `richese pass on=bid`, `emperor pass on=bid`)
		g.Discards, g.Deck = catalog.CardsOf(g.Deck.List()...), enum.Pile[catalog.Card]{}
		g.InitPublicKnowledge()
		g.PlayAndStop(`harkonnen replace-card`)
		g.DeclineUntil("discarded")
		g.AssertPosition(`harkonnen={spice=3 hand=[]} emperor.spice=0 treachery_deck=[] treachery_discard=[crysknife ...]`)
		g.AssertHidden("richese", "crysknife")
	}
	expectOneReshuffle := func(g *testGame) {
		g.DeclineUntil("bids")
		g.AssertPosition(`emperor.spice=2 harkonnen.spice=3 treachery_discard=[]`)
		if reshuffleCount, drawCount := g.CountEvents(`kind=reshuffled`), g.CountEvents(`kind=drew`); reshuffleCount != 1 || drawCount != 2 {
			t.Errorf("%d shuffles and %d draws, expected 1 and 2", reshuffleCount, drawCount)
		}
	}
	runRuleTest(t, "DISCARD-3 DISCARD-26 the fresh card can be claimed before the reshuffle", position, func(g *testGame) {
		playToDiscardWindow(g)
		g.PlayAndStop(`richese play card=semuta-drug`)
		expectOneReshuffle(g)
		g.AssertPosition(`richese.hand=[crysknife]`)
		g.AssertHidden("emperor", "crysknife")
	})
	runRuleTest(t, "DISCARD-3 DISCARD-26 unclaimed, it is shuffled in", position, func(g *testGame) {
		playToDiscardWindow(g)
		expectOneReshuffle(g)
		g.AssertPosition(`harkonnen.hand=[crysknife ...] richese.hand=[semuta-drug]`)
	})
}
