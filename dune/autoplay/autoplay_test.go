package autoplay_test

import (
	"errors"
	"slices"
	"testing"

	"arrakis/dune"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/event"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

func parseGame(t *testing.T, position string) *game.Game {
	t.Helper()
	return game.FromEngine(dunetest.NewGame(t, position).Game)
}

func parseMove(t *testing.T, text string) *game.Move {
	t.Helper()
	move, err := dunetest.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return &move
}

// findBuyers plays moves, closes the windows after each, and returns the buyers that FindAuctionSale reports.
func findBuyers(t *testing.T, g *game.Game, moves ...string) (buyers catalog.Factions, purchaseCount int) {
	t.Helper()
	applyMove := func(move *game.Move) {
		before := g.Clone()
		events, err := g.Apply(move, game.NoChance{})
		if err != nil {
			t.Fatal(err)
		}
		if sale, ok := autoplay.FindAuctionSale(before, g, events); ok {
			buyers = buyers.With(sale.By)
		}
		if slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == event.Bought }) {
			purchaseCount++
		}
	}
	closeWindows := func() {
		for g.Prompt().Kind == game.Window || g.Prompt().Kind == game.Pause {
			applyMove(&game.Move{Verb: verb.Close})
		}
	}
	closeWindows()
	for _, text := range moves {
		applyMove(parseMove(t, text))
		closeWindows()
	}
	return buyers, purchaseCount
}

func TestFindAuctionSaleIgnoresAPurchaseFromTheCache(t *testing.T) {
	g := parseGame(t, `rules=[advanced] phase=bidding guild={spice=9} richese={spice=9 hand=[karama]}`)
	buyers, purchaseCount := findBuyers(t, g,
		"richese pass", "richese announce-cache option=last", "guild bid amount=1", "richese karama use=special take=distrans", "richese pass on=bid")
	if buyers != catalog.Guild.Set() || purchaseCount != 2 {
		t.Errorf("actual buyers %v in %d purchases, expected only the Guild in 2", buyers, purchaseCount)
	}
}

func TestOrdersAreSortedSupersededAndImmutable(t *testing.T) {
	addOrder := func(orders autoplay.Orders, id int, kind autoplay.OrderKind) autoplay.Orders {
		return orders.Add(autoplay.StoredOrder{ID: id, Kind: kind})
	}
	listIDs := func(orders autoplay.Orders) (ids []int) {
		for _, order := range orders {
			ids = append(ids, order.ID)
		}
		return ids
	}
	original := addOrder(addOrder(nil, 1, autoplay.QuietOrder), 2, autoplay.BidOrder)
	stopped := original.Stop("reason", func(order *autoplay.StoredOrder) bool { return order.ID == 1 })
	for name, test := range map[string]struct {
		actual   autoplay.Orders
		expected []int
	}{
		"a new bid supersedes the old one": {addOrder(original, 3, autoplay.BidOrder), []int{3, 1}},
		"drafts accumulate":                {addOrder(addOrder(original, 3, autoplay.DraftOrder), 4, autoplay.DraftOrder), []int{3, 4, 2, 1}},
		"Add removes stopped orders":       {addOrder(stopped, 3, autoplay.PassOrder), []int{2, 3}},
		"Remove":                           {original.Remove(2), []int{1}},
		"the original is unchanged":        {original, []int{2, 1}},
	} {
		if actual := listIDs(test.actual); !slices.Equal(actual, test.expected) {
			t.Errorf("%s: actual IDs %v, expected %v", name, actual, test.expected)
		}
	}
	if !original[1].IsActive() {
		t.Error("Stop modified its receiver")
	}
}

func TestPreviewTurn(t *testing.T) {
	const shipment, endTurn = "emperor ship forces=3 to=tueks-sietch:5", "emperor pass on=movement"
	g := parseGame(t, `phase=movement harkonnen={spice=10} emperor={spice=10}`)
	findBuyers(t, g)
	expectedSave := string(dune.Save(g))
	for name, test := range map[string]struct {
		faction  catalog.Faction
		drafts   []string
		expected error
	}{
		"after a shipment":          {catalog.Emperor, []string{shipment}, nil},
		"after a second shipment":   {catalog.Emperor, []string{shipment, shipment}, autoplay.ErrDraftObsolete},
		"after the end of the turn": {catalog.Emperor, []string{shipment, endTurn}, autoplay.ErrDraftComplete},
		"during the seat's turn":    {catalog.Harkonnen, nil, autoplay.ErrDraftClosed},
	} {
		var orders autoplay.Orders
		for _, text := range test.drafts {
			orders = orders.Add(autoplay.StoredOrder{Kind: autoplay.DraftOrder, Move: parseMove(t, text)})
		}
		preview, err := autoplay.PreviewTurn(g, test.faction, orders)
		if !errors.Is(err, test.expected) || err == nil && !autoplay.IsOwnTurn(preview, test.faction) {
			t.Errorf("%s: actual error %v, expected %v and otherwise the seat's turn", name, err, test.expected)
		}
	}
	if string(dune.Save(g)) != expectedSave {
		t.Error("PreviewTurn modified the game")
	}
}

func TestIssueOrderRefusesAPowerThatCannotBeCancelled(t *testing.T) {
	const seats = `phase=bidding guild={hand=[karama]} atreides={} harkonnen={}`
	for _, test := range []struct {
		rules, power string
		isAccepted   bool
	}{
		{"", "prescience", true}, {"", "bonus-card", true}, {"advanced", "capture", true}, {"second-edition", "capture", true},
		{"", "capture", false}, {"", "voice", false}, {"advanced", "turn-order", false}, {"", "presience", false}, {"second-edition", "bonus-card", false},
	} {
		order := autoplay.Order{Kind: autoplay.ReactOrder, Move: parseMove(t, "guild karama use=cancel power="+test.power)}
		_, refusal := autoplay.IssueOrder(parseGame(t, "rules=["+test.rules+"] "+seats), catalog.Guild, 1, order)
		if (refusal == nil) != test.isAccepted {
			t.Errorf("%+v: actual refusal %v", test, refusal)
		}
	}
}
