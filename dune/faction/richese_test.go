package faction_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

const (
	// cacheAuctionPosition seats Richese between the Guild and the Emperor.
	cacheAuctionPosition = `phase=bidding treachery_deck=[lasgun hajr kulon] guild.spice=9 richese={spice=9 cache=[distrans ornithopter]} emperor.spice=9 `
	announceCacheFirst   = `richese announce-cache option=first`
	auctionOnceAround    = `richese auction-cache card=distrans auction=once-around direction=counterclockwise`
	auctionSilent        = `richese auction-cache card=distrans auction=silent`
)

func listPassMoves(seats ...string) (moves []string) {
	for _, seat := range seats {
		moves = append(moves, seat+` pass on=bid`)
	}
	return moves
}

func TestRicheseSheet(t *testing.T) {
	runRuleTest(t, "RICH-1 they start with 5 spice and a cache that only they see", `phase=setup richese={} guild={}`, func(g *testGame) {
		for g.Prompt().Name == "keep-traitor" {
			m, _ := g.Default(g.Prompt().Asked.First())
			g.ApplyMove(&m)
		}
		g.AssertPosition(`richese={spice=5 forces={reserves=20} cache=[karama semuta-drug ...]}`)
		g.AssertView("guild", `richese={cache_size=10 hand_size=1 shield=null}`)
	})
	runRuleTest(t, "RICH-1 two revivals are free", `phase=revival richese.forces={tanks=3} guild={}`, func(g *testGame) {
		g.AssertRefused("REVIVE-2", `richese revive forces=3`)
		g.Play(`richese revive forces=2`)
	})
	runRuleTest(t, "RICH-2 RCARD-1 anyone plays their cards, with no window, onto the common pile", `phase=charity guild.hand=[distrans hajr] richese={hand=[karama] cache=[ornithopter]}`,
		func(g *testGame) {
			g.ApplyNow(`guild play card=distrans target=richese give=hajr`)
			g.AssertPosition(`treachery_discard=[distrans] richese={hand=[karama hajr] cache=[ornithopter]}`)
		})
	runRuleTest(t, "RICH-3 they spoil the Fremen victory from Tuek's Sietch", `turn=10 phase=mentat-pause fremen={} guild={} richese.forces={tueks-sietch:5=1}`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`winners=[guild]`)
	})
}

func TestCacheAuction(t *testing.T) {
	runRuleTest(t, "RICH-4 RICH-7 RICH-13 first: it takes the place of a lot, and the usual opener follows", cacheAuctionPosition, func(g *testGame) {
		g.Play(announceCacheFirst, auctionOnceAround)
		g.AssertView("spectator", `auction={card=distrans seller=richese style=once-around}`)
		g.Play(`emperor bid amount=1`, `guild pass on=bid`, `richese pass on=bid`)
		g.AssertEvent(`kind=lots-dealt amount=2`)
		g.AssertPrompt("bids", "guild")
	})
	runRuleTest(t, "RICH-5 last: it is held even after everyone has passed", cacheAuctionPosition, func(g *testGame) {
		g.Play(`richese announce-cache option=last`)
		g.Play(listPassMoves("guild", "richese", "emperor")...)
		g.AssertPrompt("auction-cache", "richese")
		g.AssertRefusedNow("RICH-7", `richese pass`)
		g.AssertRefusedNow("RICH-7", `richese auction-cache card=semuta-drug auction=silent`)
	})
	const fullHand = `hand=[shield shield snooper snooper]`
	runRuleTest(t, "RICH-4 with nobody to bid there is no auction", `phase=bidding guild.`+fullHand+` richese.`+fullHand, func(g *testGame) { g.AssertPrompt("lull") })
	runRuleTest(t, "RICH-6 cancelled, all the lots come from the deck", cacheAuctionPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.Play(announceCacheFirst, `guild karama use=cancel power=cache-auction`)
		g.AssertEvent(`kind=lots-dealt amount=3`)
		g.AssertPosition(`richese.cache=[distrans ornithopter]`)
	})
	runRuleTest(t, "RICH-7 RICH-8 once around, clockwise, without those who are full", cacheAuctionPosition+`fremen.`+fullHand, func(g *testGame) {
		g.Play(announceCacheFirst, `richese auction-cache card=distrans auction=once-around direction=clockwise`, `guild bid amount=2`)
		g.AssertRefusedNow("BID-7", `emperor bid amount=2`)
		g.Play(`emperor bid amount=4`, `richese pass on=bid`)
		g.AssertPosition(`emperor={spice=5 hand=[distrans]} richese.spice=13 guild.spice=9`)
		g.AssertView("spectator", `emperor.notes.cards=[distrans]`)
	})
	runRuleTest(t, "RICH-9 the bids are sealed, and a tie goes by storm order", cacheAuctionPosition, func(g *testGame) {
		g.Play(announceCacheFirst, auctionSilent, `emperor bid amount=4`)
		g.AssertPrompt("sealed-bids", "guild", "richese")
		g.AssertView("emperor", `effects=[{kind=bid-sealed amount=4}]`)
		g.AssertView("guild", `effects=null auction={bid=0 bidder=null}`)
		g.AssertRefusedNow("ALLY-11", `emperor bribe target=guild amount=6`)
		g.AssertNoEvent(`kind=bid`)
		g.Play(`richese bid amount=0`, `guild bid amount=4`)
		g.AssertEvent(`kind=bid by=emperor amount=4 only=null`)
		g.AssertPosition(`guild={spice=5 hand=[distrans]} emperor.spice=9`)
	})
	runRuleTest(t, "RICH-9 a pledge pays a part, but does not raise the limit", cacheAuctionPosition+`guild.ally=emperor`, func(g *testGame) {
		g.Play(announceCacheFirst, auctionSilent, `emperor pledge amount=5`)
		g.AssertRefusedNow("RICH-9", `guild bid amount=10`)
		g.ApplyNow(`guild bid amount=6 ally_spice=4`)
		g.AssertRefusedNow("ALLY-5", `emperor pledge amount=3`)
		g.Play(`emperor bid amount=0`, `richese bid amount=0`)
		g.AssertPosition(`guild.spice=7 emperor.spice=5 richese.spice=15`)
	})
	for option, expected := range map[string]string{"keep": `richese={spice=9 hand=[distrans]}`, "remove": `treachery_removed=[distrans] treachery_discard=[]`} {
		runRuleTest(t, "RICH-10 unsold: "+option, cacheAuctionPosition, func(g *testGame) {
			g.Play(announceCacheFirst, auctionSilent, `guild bid amount=0`, `richese bid amount=0`, `emperor bid amount=0`, `richese unsold option=`+option)
			g.AssertPosition(expected)
		})
	}
	runRuleTest(t, "RICH-10 with a full hand it is removed", cacheAuctionPosition+`richese.`+fullHand, func(g *testGame) {
		g.Play(announceCacheFirst, auctionOnceAround, `emperor pass on=bid`, `guild pass on=bid`)
		g.AssertPosition(`treachery_removed=[distrans]`)
	})
	runRuleTest(t, "RICH-11 as buyers they pay the Emperor", cacheAuctionPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(announceCacheFirst, auctionOnceAround, `emperor pass on=bid`, `guild pass on=bid`, `richese bid amount=3`)
		g.AssertPrompt("auction-income", "guild")
		g.Play()
		g.AssertPosition(`richese.spice=6 emperor.spice=12`)
	})
	runRuleTest(t, "RICH-11 PIT-23 what they give to their ally's bid comes back to them", cacheAuctionPosition+`guild.ally=richese`, func(g *testGame) {
		g.Play(announceCacheFirst, auctionOnceAround, `emperor pass on=bid`, `guild bid amount=5 ally_spice=2`, `richese pass on=bid`)
		g.AssertPosition(`guild.spice=6 richese.spice=12 emperor.spice=9`)
	})
	runRuleTest(t, "RICH-4 the cache auction follows a Black Market sale that leaves no ordinary lot", `rules=[advanced] phase=bidding
		guild={spice=2 hand=[hajr baliset shield]} richese.hand=[kulon]`, func(g *testGame) {
		g.Play(`richese black-market card=kulon auction=ordinary`, `guild bid amount=2`, `richese pass on=bid`, announceCacheFirst)
		g.AssertPrompt("auction-cache", "richese")
	})
	runRuleTest(t, "RICH-12 PIT-25 a Karama cannot take it, back a bid or pay", cacheAuctionPosition+`emperor.hand=[karama]`, func(g *testGame) {
		g.Play(announceCacheFirst, auctionOnceAround)
		g.AssertRefusedNow("KARAMA-10", `emperor karama use=buy`)
		g.AssertRefusedNow("BID-7", `emperor bid amount=10`)
		g.PlayAndStop(`emperor bid amount=2`, `guild pass on=bid`, `richese pass on=bid`)
		g.AssertPosition(`emperor={spice=7 hand=[karama distrans]}`)
	})
	runRuleTest(t, "RICH-12 Harkonnen draw their bonus, and as an Ixian ally cannot replace it", cacheAuctionPosition+`harkonnen={spice=1 ally=ixians} ixians={}`, func(g *testGame) {
		g.Play(announceCacheFirst, auctionOnceAround, `emperor pass on=bid`, `harkonnen bid amount=1`)
		g.Play(listPassMoves("ixians", "guild", "richese")...)
		g.AssertPosition(`harkonnen.hand=[distrans lasgun]`)
	})
}

func TestBlackMarket(t *testing.T) {
	const blackMarketPosition = `rules=[advanced] ` + cacheAuctionPosition + `richese.hand=[stunner] `
	const offerMove = `richese black-market card=stunner auction=ordinary`
	runRuleTest(t, "RICH-14 only in the Advanced game", blackMarketPosition+`rules=[]`, func(g *testGame) { g.AssertRefused("RICH-4", offerMove) })
	runRuleTest(t, "RICH-14 the card is face down, but Atreides may look", blackMarketPosition+`atreides={}`, func(g *testGame) {
		g.Play(offerMove)
		g.AssertView("atreides", `auction.card=stunner`)
		g.AssertView("guild", `auction={card=null seller=richese}`)
		g.AssertHidden("guild", "stunner")
	})
	runRuleTest(t, "RICH-15 cancelled, it stays in hand and no lot is lost", blackMarketPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.Play(offerMove, `guild karama use=cancel power=black-market`, `richese announce-cache option=last`)
		g.AssertPosition(`richese.hand=[stunner]`)
		g.AssertEvent(`kind=lots-dealt amount=2`)
		g.AssertPrompt("bids", "guild")
	})
	runRuleTest(t, "RICH-4 RICH-16 RICH-17 sold, it is a lot fewer and the next player opens", blackMarketPosition, func(g *testGame) {
		g.Play(offerMove, `guild bid amount=3`, `richese pass on=bid`, `emperor pass on=bid`, `richese announce-cache option=last`)
		g.AssertPosition(`guild={spice=6 hand=[stunner]} richese={spice=12 hand=[]}`)
		g.AssertHidden("emperor", "stunner")
		g.AssertEvent(`kind=lots-dealt amount=1`)
		g.AssertPrompt("bids", "richese")
	})
	runRuleTest(t, "RICH-16 RICH-17 unsold, it stays, and a Silent auction leaves the opener", blackMarketPosition, func(g *testGame) {
		g.Play(`richese black-market card=stunner auction=silent`, `guild bid amount=0`, `richese bid amount=0`, `emperor bid amount=0`, `richese announce-cache option=last`)
		g.AssertPosition(`richese.hand=[stunner]`)
		g.AssertEvent(`kind=lots-dealt amount=2`)
		g.AssertPrompt("bids", "guild")
	})
	runRuleTest(t, "RICH-16 it is committed, and they may buy it with a full hand", blackMarketPosition+`richese.hand=[truthtrance shield shield hajr] treachery_deck=[lasgun]`, func(g *testGame) {
		g.Play(`richese black-market card=truthtrance auction=ordinary`)
		g.AssertRefusedNow("TRUTH-3", `richese play card=truthtrance`)
		g.Play(`guild pass on=bid`, `richese bid amount=2`, `emperor pass on=bid`, `guild pass on=bid`)
		g.AssertPosition(`richese={spice=7 hand=[truthtrance shield shield hajr]} emperor.spice=11`)
	})
	runRuleTest(t, "RICH-12 an Ixian ally may replace it", blackMarketPosition+`guild.ally=ixians ixians={}`, func(g *testGame) {
		g.Play(offerMove, `guild bid amount=1`, `richese pass on=bid`, `emperor pass on=bid`, `ixians pass on=bid`, `guild replace-card`)
		g.AssertPosition(`guild.hand=[lasgun] treachery_discard=[stunner]`)
	})
}

func TestRicheseGifts(t *testing.T) {
	const alliedPosition = `phase=collection richese={ally=guild hand=[ornithopter distrans lasgun karama] cache=[semuta-drug karama]} guild={} emperor.hand=[karama] `
	const giveMove = `richese give-cards target=guild cards=[ornithopter]`
	runRuleTest(t, "RICH-28 one Richese card from the hand, seen by the two", alliedPosition, func(g *testGame) {
		for _, cards := range []string{"lasgun", "semuta-drug", "karama", "ornithopter distrans"} {
			g.AssertRefused("RICH-28", `richese give-cards target=guild cards=[`+cards+`]`)
		}
		g.Play(giveMove)
		g.AssertPosition(`guild.hand=[ornithopter] treachery_discard=[]`)
		g.AssertHidden("emperor", "ornithopter")
	})
	runRuleTest(t, "RICH-28 the ally needs room", alliedPosition+`guild.hand=[shield shield shield shield]`, func(g *testGame) { g.AssertRefused("RICH-28", giveMove) })
	runRuleTest(t, "RICH-29 the card is committed, and the gift lapses without room", alliedPosition+`guild.hand=[shield shield shield]`, func(g *testGame) {
		g.ApplyNow(giveMove)
		g.AssertRefusedNow("RCARD-3", `richese play card=distrans target=emperor give=ornithopter`)
		g.Play(`richese play card=distrans target=guild give=lasgun`)
		g.AssertPosition(`richese.hand=[ornithopter karama]`)
	})
	runRuleTest(t, "RICH-29 cancelled, that card cannot be offered again", alliedPosition, func(g *testGame) {
		g.Play(giveMove, `emperor karama use=cancel power=give-card`)
		g.AssertRefusedNow("RICH-29", giveMove)
		g.Play(`richese give-cards target=guild cards=[distrans]`)
	})
}

func TestBuyingFromTheCache(t *testing.T) {
	const karamaPosition = `rules=[advanced] ` + cacheAuctionPosition + `richese.hand=[karama shield shield shield] `
	const buyMove = `richese karama use=special take=ornithopter`
	runRuleTest(t, "RICH-30 PIT-24 3 spice to the Emperor, and nobody can tell which card", karamaPosition, func(g *testGame) {
		snapshot := g.Clone()
		g.Play(buyMove)
		g.AssertPosition(`richese={spice=6 hand=[ornithopter shield shield shield] cache=[distrans]} emperor.spice=12`)
		g.AssertHidden("guild", "ornithopter")
		expectedView := dunetest.FormatJSON(g.View("guild"))
		snapshot.CopyTo(g.Game)
		g.Play(`richese karama use=special take=distrans`)
		if dunetest.FormatJSON(g.View("guild")) != expectedView {
			t.Errorf("the view of the Guild depends on the card bought:\n%s\n%s", expectedView, dunetest.FormatJSON(g.View("guild")))
		}
	})
	runRuleTest(t, "RICH-30 it needs the spice", karamaPosition+`richese.spice=2`, func(g *testGame) { g.AssertRefused("RICH-30", buyMove) })
	runRuleTest(t, "RICH-30 an announced auction with no card left is skipped", karamaPosition+`richese.cache=[ornithopter]`, func(g *testGame) {
		g.Play(`richese announce-cache option=last`, buyMove, `guild pass on=bid`, `emperor pass on=bid`)
		g.AssertPrompt("lull")
	})
}
