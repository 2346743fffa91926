package bot_test

import (
	"testing"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
)

func TestDealsArePriced(t *testing.T) {
	const (
		biddingPosition  = `phase=bidding guild={spice=20} atreides={spice=5 hand=[shield]} emperor={ally=fremen spice=1} fremen={ally=emperor}`
		movementPosition = `phase=movement emperor={spice=10 forces={arrakeen:10=5 carthag:11=5}} guild={spice=9 forces={tueks-sietch:5=1}}
			fremen={forces={sietch-tabr:14=10 habbanya-sietch:17=10}}`
		vouchForLot      = `atreides vouch target=guild option=lot`
		promiseNotToShip = `emperor promise target=guild claim={about=ship territory=tueks-sietch amount=1} answer=no`
	)
	for _, testCase := range []struct {
		name, position, step, gives  string
		decider                      catalog.Faction
		acceptedPrice, declinedPrice int // prices; -1 for none
	}{
		{"sells the lot for a spice", biddingPosition, "bids", vouchForLot, catalog.Atreides, 1, 0},
		{"pays a little for the lot", biddingPosition, "bids", vouchForLot, catalog.Guild, 1, 4},
		{"pays nothing for a lot that it cannot buy", biddingPosition, "bids", `atreides vouch target=emperor option=lot`, catalog.Emperor, 0, 1},
		{
			"does not sell a promise that needs spice", movementPosition, "turn",
			`emperor promise target=guild claim={about=ship territory=tueks-sietch amount=1} answer=yes`, catalog.Emperor, -1, 900,
		},
		{"does not sell what it has not seen", biddingPosition, "bids", `guild vouch target=atreides option=lot`, catalog.Guild, -1, 5},
		{"shows its ally its hand", biddingPosition, "bids", `emperor vouch target=fremen option=hand`, catalog.Emperor, 0, -1},
		{"wants more for its hand", biddingPosition, "bids", `atreides vouch target=guild option=hand`, catalog.Atreides, 3, 2},
		{"pays to be left alone", movementPosition, "turn", promiseNotToShip, catalog.Guild, 2, 8},
		{"does not sell a win cheaply", movementPosition, "turn", promiseNotToShip, catalog.Emperor, 90, 9},
		{
			"promises cheaply what it meant to do", movementPosition, "turn",
			`emperor promise target=fremen claim={about=ship territory=sietch-tabr amount=1} answer=no`, catalog.Emperor, 1, 0,
		},
	} {
		t.Run(testCase.name, func(t *testing.T) {
			g := dunetest.NewGame(t, testCase.position)
			g.DeclineUntil(testCase.step)
			gives := g.MustParseMove(testCase.gives)
			for price, expected := range map[int]bool{testCase.acceptedPrice: true, testCase.declinedPrice: false} {
				deal := game.Deal{Seller: gives.By, Buyer: gives.Target, Price: price, SellerMove: gives}
				if actual := bot.New(bot.Medium, 1).AcceptsDeal(game.FromEngine(g.Game), testCase.decider, deal); price >= 0 && actual != expected {
					t.Errorf("accepted at price %d = %v, expected %v", price, actual, expected)
				}
			}
			if bot.New(bot.Medium, 1).AcceptsDeal(game.FromEngine(g.Game), testCase.decider, game.Deal{Seller: gives.By, Buyer: gives.Target, Price: 1}) {
				t.Error("a deal without a move was accepted")
			}
		})
	}
}

func TestBotsProposeDealsThatBotsAccept(t *testing.T) {
	g := dunetest.NewGame(t, `phase=bidding guild={spice=20} atreides={spice=5} emperor={}`)
	g.DeclineUntil("bids")
	offerCounts := map[catalog.Faction]int{}
	for seed := range uint64(30) {
		for f := range g.Seated.All() {
			deal, ok := bot.New(bot.Medium, seed).ProposeDeal(game.FromEngine(g.Game), f)
			if !ok {
				continue
			}
			offerCounts[f]++
			other := deal.Seller.Set().With(deal.Buyer).Without(f).First()
			if !bot.New(bot.Medium, seed).AcceptsDeal(game.FromEngine(g.Game), other, deal) {
				t.Errorf("%s refuse %+v", other, deal)
			}
		}
	}
	if offerCounts[catalog.Atreides] == 0 || offerCounts[catalog.Guild] == 0 || offerCounts[catalog.Emperor] != 0 {
		t.Errorf("offer counts = %v, expected offers from the Atreides and the Guild only", offerCounts)
	}
}
