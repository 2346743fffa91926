package card_test

import "testing"

func TestKaramaCancels(t *testing.T) {
	const biddingPosition = `phase=bidding treachery_deck=[lasgun hajr kulon] atreides={spice=5 ally=guild hand=[karama]} guild.hand=[karama] fremen={} `
	runRuleTest(t, "KARAMA-1 KARAMA-2 KARAMA-3 KARAMA-6 anyone but the owner stops one use, before it shows anything", biddingPosition, func(g *testGame) {
		g.AssertPrompt("see-lot", "guild")
		g.AssertRefusedNow("KARAMA-1", `atreides karama use=cancel`)
		g.AssertRefusedNow("KARAMA-2", `guild karama use=cancel power=voice`)
		g.Play(`guild karama use=cancel`)
		g.AssertHidden("atreides", "lasgun")
		g.Play(`atreides bid amount=1`, `guild pass on=bid`, `fremen pass on=bid`)
		g.AssertEvent(`kind=lot-seen card=hajr`)
	})
	runRuleTest(t, "KARAMA-2 a closed window stays closed", biddingPosition, func(g *testGame) {
		g.ApplyNow(`close`)
		g.AssertRefusedNow("BID-6", `guild karama use=cancel power=see-lot`)
	})
	runRuleTest(t, "KARAMA-8 a Karama cannot be cancelled", biddingPosition, func(g *testGame) {
		g.ApplyNow(`guild karama use=cancel`)
		g.AssertPrompt("bids", "atreides")
	})
	runRuleTest(t, "KARAMA-4 each power takes its own Karama", `phase=movement emperor={spice=4 ally=guild forces={arrakeen:10=4}} guild={} harkonnen.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`emperor ship from=arrakeen:10 forces=4 to=carthag:11`)
		g.DeclineUntil("transport")
		g.DeclineUntil("half-price")
		g.Play(`harkonnen karama use=cancel power=shipping-income`)
		g.AssertPosition(`emperor={spice=2 forces.carthag:11=4} guild.spice=0`)
	})
	runRuleTest(t, "KARAMA-5 a battle power is cancelled for that battle alone", `rules=[advanced] phase=battle
		emperor.elite={arrakeen:10=1 carthag:11=1} guild={hand=[karama karama] forces={arrakeen:10=1 carthag:11=1}}`, func(g *testGame) {
		g.Play(`emperor battle territory=arrakeen target=guild`, `guild karama use=cancel power=sardaukar`)
		g.Play(`emperor plan leader=caid dial=0`, `guild plan leader=guild-rep dial=0`, `emperor battle territory=carthag target=guild`, `emperor plan leader=bashar dial=1`)
		g.PlayAndStop(`guild plan leader=master-bewt dial=0`)
		g.AssertPrompt("sardaukar", "guild")
	})
	runRuleTest(t, "KARAMA-7 Fremen arrivals have no window", `phase=movement fremen={} guild.hand=[karama]`, func(g *testGame) {
		g.PlayAndStop(`fremen ship forces=5 to=sietch-tabr:14`)
		g.AssertPrompt("turn", "fremen")
		g.AssertPosition(`fremen.forces.sietch-tabr:14=5`)
	})
}

func TestKaramaInBidding(t *testing.T) {
	const biddingPosition = `phase=bidding treachery_deck=[lasgun hajr kulon] harkonnen={spice=3 hand=[karama]} emperor={spice=20 hand=[shield]} `
	runRuleTest(t, "KARAMA-10 KARAMA-12 a Karama takes the lot on its holder's turn, and pays nobody", biddingPosition, func(g *testGame) {
		g.Play(`harkonnen bid amount=1`)
		g.AssertRefusedNow("KARAMA-10", `harkonnen karama use=buy`)
		g.Play(`emperor bid amount=9`, `harkonnen karama use=buy`)
		g.AssertPosition(`harkonnen={spice=3 hand=[lasgun kulon]} emperor.spice=20`)
		g.AssertPrompt("bids", "emperor")
	})
	runRuleTest(t, "KARAMA-9 a full hand cannot buy", `phase=bidding guild.hand=[karama shield shield shield] emperor={}`, func(g *testGame) {
		g.AssertRefused("KARAMA-10", `guild karama use=buy`)
	})
	runRuleTest(t, "KARAMA-11 PIT-5 an overbid shows nothing, and the Karama pays by default", biddingPosition, func(g *testGame) {
		g.AssertRefused("BID-7", `harkonnen bid amount=101`)
		g.PlayAndStop(`harkonnen bid amount=6`, `emperor pass on=bid`)
		g.AssertPrompt("pay", "harkonnen")
		g.AssertHidden("emperor", "karama")
		g.Play()
		g.AssertPosition(`harkonnen={spice=3 hand=[lasgun kulon]} emperor.spice=20`)
	})
	runRuleTest(t, "KARAMA-11 the card that covers a bid cannot be spent", biddingPosition+`rules=[advanced]`, func(g *testGame) {
		g.Play(`harkonnen bid amount=6`)
		g.AssertRefusedNow("HAR-13", `harkonnen karama use=special target=emperor amount=1`)
		g.ApplyNow(`emperor bid amount=7`, `harkonnen karama use=special target=emperor amount=1`)
	})
	runRuleTest(t, "KARAMA-12 a winner with the spice may still choose the Karama", biddingPosition, func(g *testGame) {
		g.Play(`harkonnen bid amount=2`, `emperor pass on=bid`, `harkonnen karama use=pay`)
		g.AssertPosition(`harkonnen.spice=3 emperor.spice=20`)
	})
	runRuleTest(t, "KARAMA-13 a winner robbed of its Karama voids the bids", `rules=[advanced] phase=bidding treachery_deck=[lasgun]
		guild.hand=[karama] harkonnen.hand=[karama kulon]`, func(g *testGame) {
		g.Play(`guild bid amount=9`, `harkonnen karama use=special target=guild amount=1`, `harkonnen give-cards target=guild cards=[kulon]`, `harkonnen pass on=bid`)
		g.AssertPrompt("bids", "guild")
		g.AssertView("guild", `auction={bid=0 bidder=null}`)
		g.AssertPosition(`guild.hand=[kulon]`)
	})
}

func TestKaramaShippingRate(t *testing.T) {
	const movementPosition = `phase=movement emperor={spice=4 forces={polar-sink=1}} harkonnen={spice=4 hand=[karama karama]} guild={} `
	runRuleTest(t, "KARAMA-14 anyone may halve the mover's price, which goes to the bank", movementPosition, func(g *testGame) {
		g.AssertRefused("KARAMA-14", `harkonnen karama use=ship target=guild`)
		g.Play(`harkonnen karama use=ship target=emperor`)
		g.AssertRefusedNow("KARAMA-14", `harkonnen karama use=ship target=emperor`)
		g.Play(`emperor ship forces=7 to=carthag:11`)
		g.AssertPosition(`emperor.spice=0 guild.spice=0`)
	})
	runRuleTest(t, "KARAMA-14 an unused rate lapses", movementPosition, func(g *testGame) {
		g.Play(`harkonnen karama use=ship target=emperor`, `emperor pass on=movement`, `harkonnen ship forces=4 to=carthag:11`)
		g.AssertPosition(`harkonnen.spice=0 guild.spice=4`)
	})
}

func TestWorthlessKarama(t *testing.T) {
	const beneGesseritPosition = `rules=[advanced] bene-gesserit={spice=2 hand=[kulon baliset]} `
	runRuleTest(t, "KARAMA-15 BG-9 the card is discarded, then the conversion has a window", `phase=bidding treachery_deck=[lasgun] `+beneGesseritPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.AssertRefused("KARAMA-10", `bene-gesserit karama use=buy`)
		g.PlayAndStop(`bene-gesserit karama use=buy card=kulon`)
		g.AssertPrompt("worthless-karama", "guild")
		g.AssertPosition(`treachery_discard=[kulon]`)
		g.Play()
		g.AssertPosition(`bene-gesserit.hand=[baliset lasgun]`)
	})
	runRuleTest(t, "KARAMA-16 a cancelled cancellation reopens the first window, passes kept", `phase=movement `+beneGesseritPosition+`atreides.hand=[karama] guild.hand=[shield]`, func(g *testGame) {
		g.ApplyNow(`guild pass`, `bene-gesserit karama use=cancel card=kulon`, `atreides karama use=cancel power=worthless-karama`)
		g.AssertView("guild", `prompt={power=see-spice-card passed=true}`)
		g.Play()
		g.AssertEvent(`kind=spice-card-seen`)
		g.AssertPosition(`treachery_discard=[kulon karama]`)
	})
	runRuleTest(t, "KARAMA-16 after a cancelled purchase it is still their turn", `phase=bidding `+beneGesseritPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.Play(`bene-gesserit karama use=buy card=kulon`, `guild karama use=cancel`)
		g.AssertPrompt("bids", "bene-gesserit")
	})
	runRuleTest(t, "KARAMA-16 after a cancelled payment they pay again", `phase=bidding treachery_deck=[lasgun] `+beneGesseritPosition+`guild.hand=[karama]`, func(g *testGame) {
		g.Play(`bene-gesserit bid amount=9`, `guild pass on=bid`, `guild karama use=cancel`)
		g.AssertPosition(`bene-gesserit={spice=2 hand=[lasgun]}`)
	})
	runRuleTest(t, "KARAMA-16 a cancelled rate is not in force", `phase=movement `+beneGesseritPosition+`harkonnen.hand=[karama]`, func(g *testGame) {
		g.Play(`bene-gesserit karama use=ship card=kulon`, `harkonnen karama use=cancel`)
		g.AssertRefused("SHIP-3", `bene-gesserit ship forces=4 to=carthag:11`)
	})
}

func TestSpecialKarama(t *testing.T) {
	const emperorPosition = `phase=revival emperor={hand=[karama karama] forces.tanks=9} guild={} `
	runRuleTest(t, "KARAMA-17 once a game", emperorPosition+`rules=[advanced]`, func(g *testGame) {
		g.Play(`emperor karama use=special forces=3`)
		g.AssertRefused("SHIP-1", `emperor karama use=special forces=3`)
	})
	runRuleTest(t, "KARAMA-17 not in Basic", emperorPosition, func(g *testGame) { g.AssertRefused("SHIP-1", `emperor karama use=special forces=3`) })
	runRuleTest(t, "KARAMA-18 its owner gets the window without the card, and the power has none", `rules=[advanced] phase=movement
		emperor={spice=2 hand=[karama]} guild.hand=[shield]`, func(g *testGame) {
		g.PlayAndStop(`emperor ship forces=1 to=carthag:11`)
		g.AssertPrompt("embargo", "guild")
	})
}
