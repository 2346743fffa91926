package table_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// In alliedPosition the Harkonnen, a human, move first. Their ally is the Emperor, a bot.
const alliedPosition = `phase=movement spice={old-gap:10=10} harkonnen={spice=3 ally=emperor forces={carthag:11=8}}
	emperor={spice=12 forces={arrakeen:10=8}} guild={spice=2 ally=atreides forces={tueks-sietch:5=2}} atreides={spice=2}
	fremen={forces={sietch-tabr:14=10 habbanya-sietch:17=10}}`

// askAlly sends a request from the Harkonnen, and returns the bot's messages.
func (f *fixture) askAlly(request partner.Request) string {
	f.Helper()
	previousCount := len(f.GetUpdate("harkonnen").Chat)
	f.Execute("harkonnen", table.AskAlly{Request: request})
	var texts []string
	for _, message := range f.GetUpdate("harkonnen").Chat[previousCount+1:] {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, " ")
}

func (f *fixture) assertReply(request partner.Request, expected string) {
	f.Helper()
	if actual := f.askAlly(request); !strings.Contains(actual, expected) {
		f.Errorf("reply to %+v: actual %q, expected %q", request, actual, expected)
	}
}

// reloadState replaces the table's state with what its stored form decodes to.
func (f *fixture) reloadState() {
	f.editTable(func(edited *table.Table) {
		encoded := codec.AppendJSON(nil, &edited.State)
		edited.State = table.State{}
		f.RequireNoError(json.Unmarshal(encoded, &edited.State))
	})
}

// playUntilEmperorHasMoved ends the turn of the Harkonnen, and waits for that of the Emperor.
func (f *fixture) playUntilEmperorHasMoved() {
	f.PlayMoves("harkonnen pass on=movement")
	f.waitForBots(func() bool { return partner.CheckTiming(f.GetGame().Engine(), catalog.Emperor, partner.Hold) != nil })
}

func (f *fixture) waitForBots(isDone func() bool) {
	f.Helper()
	for range 100 {
		if isDone() {
			return
		}
		f.Sleep(tabletest.BotDelay)
	}
	f.Fatalf("the table waits at %s", f.GetPromptName())
}

func (f *fixture) countEmperorForces(territory board.Territory) int {
	return f.GetGame().Player(catalog.Emperor).TroopsIn(territory).Count()
}

func TestAgreementsBindABotAfterASave(t *testing.T) {
	for name, testCase := range map[string]struct {
		request            partner.Request
		minCount, maxCount int
	}{
		"hold":     {partner.Request{Kind: partner.Hold, Territory: board.Arrakeen}, 8, 20},
		"attack":   {partner.Request{Kind: partner.Attack, Territory: board.TueksSietch, Amount: 4}, 4, 20},
		"move in":  {partner.Request{Kind: partner.Attack, Territory: board.ImperialBasin}, 1, 20},
		"stay out": {partner.Request{Kind: partner.Leave, Territory: board.OldGap}, 0, 0},
	} {
		runTest(t, name, func(f *fixture) {
			f.StartAt(tabletest.LiveClock, "harkonnen", alliedPosition)
			f.WaitUntilPrompt("turn")
			f.assertReply(testCase.request, "Agreed")
			f.reloadState()
			f.AssertEqual("open agreements", len(f.GetOwnSeat("harkonnen").Partner.Agreements), 1)
			f.playUntilEmperorHasMoved()
			if actual := f.countEmperorForces(testCase.request.Territory); actual < testCase.minCount || actual > testCase.maxCount {
				f.Errorf("forces: actual %d, expected %d to %d", actual, testCase.minCount, testCase.maxCount)
			}
			f.AssertEqual("open agreements after the turn", len(f.GetOwnSeat("harkonnen").Partner.Agreements), 0)
			f.AssertEqual("broken", f.HasMessage("harkonnen", "after all"), false)
		})
	}
}

func TestAllyRequests(t *testing.T) {
	start := func(f *fixture, humans, position, promptName string) {
		f.StartAt(tabletest.LiveClock, humans, position)
		f.WaitUntilPrompt(promptName)
	}
	getPledge := func(f *fixture) int { return f.GetGame().Player(catalog.Emperor).Pledge }
	runTest(t, "a bot tells only its ally its plan, and follows it", func(f *fixture) {
		start(f, "harkonnen", alliedPosition, "turn")
		f.assertReceivedOnlyBy("I plan to", "harkonnen")
		plan := f.GetTable().Seats[1].PartnerMemory.Plan
		f.playUntilEmperorHasMoved()
		f.AssertEqual("forces where it planned to move", f.countEmperorForces(plan.Movement.To.Territory()) > 0, true)
		f.AssertEqual("changed", f.HasMessage("harkonnen", "Change of plan"), false)
	})
	runTest(t, "a bot says when it departs from its plan", func(f *fixture) {
		start(f, "harkonnen", alliedPosition, "turn")
		f.editTable(func(edited *table.Table) {
			edited.Seats[1].PartnerMemory.Plan.Shipment = f.ParseMove("emperor ship forces=20 to=polar-sink")
		})
		f.playUntilEmperorHasMoved()
		f.assertReceivedOnlyBy("Change of plan", "harkonnen")
	})
	runTest(t, "ALLY-6 a bot says why it cannot keep an agreement", func(f *fixture) {
		start(f, "harkonnen", alliedPosition, "turn")
		f.assertReply(partner.Request{Kind: partner.Attack, Territory: board.ImperialBasin}, "Agreed")
		f.PlayMoves("harkonnen move from=carthag:11 forces=1 to=imperial-basin:11")
		f.waitForBots(func() bool { return f.HasMessage("harkonnen", "after all. Your forces are in Imperial Basin") })
		f.AssertEqual("open agreements", len(f.GetOwnSeat("harkonnen").Partner.Agreements), 0)
	})
	runTest(t, "a bot says when its failure has broken an agreement", func(f *fixture) {
		start(f, "harkonnen", alliedPosition, "turn")
		f.assertReply(partner.Request{Kind: partner.Attack, Territory: board.TueksSietch}, "Agreed")
		f.backend.hasIdleBots = true
		f.playUntilEmperorHasMoved()
		f.waitForBots(func() bool { return f.HasMessage("harkonnen", "after all") })
	})
	runTest(t, "ALLY-5 a bot pledges what it has agreed to, until the shipment", func(f *fixture) {
		start(f, "harkonnen", strings.Replace(alliedPosition, "spice=12", "spice=9", 1), "turn")
		f.AssertEqual("pledge at first", getPledge(f), 0)
		f.assertReply(partner.Request{Kind: partner.FundShipment, Amount: 3}, "Agreed")
		f.AssertEqual("pledge", getPledge(f), 3)
		f.PlayMoves("harkonnen ship forces=5 to=carthag:11")
		f.WaitUntilPrompt("turn")
		f.AssertEqual("the bot's spice", f.GetGame().Player(catalog.Emperor).Spice, 7)
		f.AssertEqual("pledge after the shipment", getPledge(f), 0)
	})
	runTest(t, "a withdrawn request frees the bot", func(f *fixture) {
		start(f, "harkonnen", strings.Replace(alliedPosition, "spice=12", "spice=9", 1), "turn")
		request := partner.Request{Kind: partner.FundShipment, Amount: 3}
		f.AssertRejected(apierror.Conflict, "no such agreement", f.TryExecute("harkonnen", table.AskAlly{Request: request, IsWithdrawn: true}))
		f.assertReply(request, "Agreed")
		f.Execute("harkonnen", table.AskAlly{Request: request, IsWithdrawn: true})
		f.AssertEqual("pledge", getPledge(f), 0)
		f.AssertEqual("open agreements", len(f.GetOwnSeat("harkonnen").Partner.Agreements), 0)
	})
	const biddingPosition = `phase=bidding harkonnen={spice=1 ally=guild} guild={spice=20} emperor={spice=0} fremen={spice=0}`
	runTest(t, "a bot passes on one lot, and funds one bid", func(f *fixture) {
		start(f, "harkonnen", biddingPosition, "bids")
		f.assertReply(partner.Request{Kind: partner.PassLot}, "Agreed")
		f.assertReply(partner.Request{Kind: partner.FundBid, Amount: 4}, "Agreed")
		f.PlayMoves("harkonnen bid amount=3")
		f.waitForBots(func() bool { return f.GetGame().Player(catalog.Guild).Spice == 18 && f.GetPromptName() == "bids" })
		f.AssertEqual("pledge at the next lot", f.GetGame().Player(catalog.Guild).Pledge, 0)
		f.AssertEqual("open agreements", len(f.GetOwnSeat("harkonnen").Partner.Agreements), 0)
		f.waitForBots(func() bool { return f.GetGame().Auction.HighBidder == catalog.Guild })
	})
	runTest(t, "a bot that has agreed to pass lets a lot go unsold", func(f *fixture) {
		start(f, "harkonnen", biddingPosition, "bids")
		f.assertReply(partner.Request{Kind: partner.PassLot}, "Agreed")
		f.PlayMoves("harkonnen pass on=bid")
		f.waitForBots(func() bool { return f.GetGame().Phase > catalog.Bidding })
		f.AssertEqual("the bot's cards", f.GetGame().Player(catalog.Guild).Hand.Len(), 0)
	})
	runTest(t, "an agreement outlasts an undo", func(f *fixture) {
		start(f, "harkonnen", alliedPosition, "turn")
		f.assertReply(partner.Request{Kind: partner.Attack, Territory: board.TueksSietch}, "Agreed")
		f.playUntilEmperorHasMoved()
		f.Execute("harkonnen", tabletest.NewUndoProposal(f.GetOwnSeat("harkonnen").Undo.MoveNumber))
		f.AssertEqual("open agreements", len(f.GetOwnSeat("harkonnen").Partner.Agreements), 1)
	})
	runTest(t, "bad requests are rejected", func(f *fixture) {
		start(f, "harkonnen guild atreides", alliedPosition, "turn")
		for expected, request := range map[string]partner.Request{
			"must be one of":      {Kind: "dance"},
			`needs a "territory"`: {Kind: " Hold "},
			"from 1 to 12":        {Kind: partner.FundShipment, Amount: 13},
			"from 1 to 20":        {Kind: partner.Attack, Territory: board.Carthag, Amount: -1},
			`has no "amount"`:     {Kind: partner.Leave, Territory: board.Carthag, Amount: 1},
		} {
			f.AssertRejected(apierror.Invalid, expected, f.TryExecute("harkonnen", table.AskAlly{Request: request}))
		}
		f.AssertRejected(apierror.Conflict, "No card is up", f.TryExecute("harkonnen", table.AskAlly{Kind: partner.PassLot}))
		f.Execute("atreides", table.SetAutopilot{Level: bot.Medium})
		f.AssertRejected(apierror.Conflict, "no bot for an ally", f.TryExecute("guild", table.AskAlly{Kind: partner.Report}))
	})
}

func TestCounterOffers(t *testing.T) {
	offerForHand := func(f *fixture) table.Offer {
		f.StartAt(tabletest.SlowClock, "emperor guild", tabletest.ShippingPosition)
		f.Execute("emperor", table.OfferDeal{Seller: catalog.Harkonnen, Buyer: catalog.Emperor, Price: 1, SellerMove: f.ParseMove("harkonnen vouch option=hand")})
		return f.GetOwnSeat("emperor").Offers[0]
	}
	runTest(t, "DEAL-1 accepting a counter-offer makes the deal", func(f *fixture) {
		f.Execute("emperor", table.AnswerOffer{OfferID: offerForHand(f).ID, Accept: true})
		f.assertReceivedOnlyBy("Make it 3 spice", "emperor")
		f.AssertEqual("bribes", f.GetGame().Player(catalog.Harkonnen).Bribes, 3)
		f.AssertEqual("shown", f.CountEvents("emperor", "shown"), 1)
	})
	runTest(t, "a counter-offer that has become too cheap is replaced", func(f *fixture) {
		offer := offerForHand(f)
		f.editTable(func(edited *table.Table) {
			edited.Game.AddToHand(catalog.Harkonnen, edited.Game.Deck.Pop(), edited.Game.PublicKnowledge.PossibleDeck, 0)
		})
		f.Execute("emperor", table.AnswerOffer{OfferID: offer.ID, Accept: true})
		f.AssertEqual("shown", f.CountEvents("emperor", "shown"), 0)
		f.AssertEqual("new price", f.GetOwnSeat("emperor").Offers[0].Price, 5)
	})
}

func TestNexusGracePeriod(t *testing.T) {
	const position = `turn=2 phase=spice-blow spice_deck=[shai-hulud old-gap] harkonnen={forces={carthag:11=9}}
		emperor={spice=10 forces={arrakeen:10=5}} guild={spice=10 forces={tueks-sietch:5=5}} fremen={forces={tanks=20}}`
	start := func(f *fixture, clock table.Clock, humans string) {
		clock.MoveSeconds = 0
		f.StartAt(clock, humans, position)
		f.WaitUntilPrompt("nexus")
		f.Sleep(10 * time.Second)
	}
	areBotsAllied := func(f *fixture) bool { return f.GetGame().Ally(catalog.Emperor) == catalog.Guild }
	for _, testCase := range []struct {
		clock       table.Clock
		gracePeriod time.Duration
	}{{tabletest.LiveClock, time.Minute}, {tabletest.SlowClock, 24 * time.Hour}} {
		runTest(t, "ALLY-1 at a "+testCase.clock.Pace+" table bots wait until the period ends", func(f *fixture) {
			start(f, testCase.clock, "harkonnen fremen")
			f.reloadState()
			f.Sleep(testCase.gracePeriod - 11*time.Second)
			f.AssertEqual("announced", f.HasMessage("fremen", "wait for your offers"), true)
			f.AssertEqual("allied early", areBotsAllied(f), false)
			f.Sleep(5 * time.Second)
			f.AssertEqual("allied", areBotsAllied(f), true)
		})
		runTest(t, "at a "+testCase.clock.Pace+" table bots wait until every human has passed", func(f *fixture) {
			start(f, testCase.clock, "harkonnen fremen")
			f.PlayMoves("harkonnen pass")
			f.Sleep(10 * time.Second)
			f.AssertEqual("allied after one pass", areBotsAllied(f), false)
			f.PlayMoves("fremen pass")
			f.Sleep(5 * time.Second)
			f.AssertEqual("allied", areBotsAllied(f), true)
		})
	}
	runTest(t, "bots wait for a single human without a limit, and answer its offers", func(f *fixture) {
		f.StartAt(tabletest.LiveClock, "fremen", strings.Replace(position, "harkonnen={forces={carthag:11=9}}", "", 1))
		f.WaitUntilPrompt("nexus")
		f.Sleep(time.Hour)
		f.PlayMoves("fremen offer-alliance target=guild")
		f.Sleep(time.Hour)
		f.AssertEqual("allied", areBotsAllied(f), false)
		f.AssertEqual("the announcement and a reason", len(f.GetUpdate("fremen").Chat), 2)
	})
	runTest(t, "a pause stops the period", func(f *fixture) {
		start(f, tabletest.LiveClock, "harkonnen fremen")
		f.Execute("fremen", table.SetPaused{IsPaused: true})
		f.Sleep(2 * time.Minute)
		f.Execute("fremen", table.SetPaused{})
		f.Sleep(10 * time.Second)
		f.AssertEqual("allied", areBotsAllied(f), false)
	})
}
