package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

// giveReactOrder gives a react order for move, with the other fields of options.
func (f *fixture) giveReactOrder(move string, options table.GiveOrder) {
	f.Helper()
	options.Kind = autoplay.ReactOrder
	options.Move = f.ParseMove(move)
	f.Execute(options.Move.By.String(), options)
}

func TestReactOrders(t *testing.T) {
	const cancelIncome = "emperor karama use=cancel power=shipping-income"
	runTest(t, "an order answers its window immediately, and only once", func(f *fixture) {
		f.StartAt(tabletest.LiveClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.giveReactOrder(cancelIncome, table.GiveOrder{})
		f.WaitUntilPrompt("turn")
		f.PlayMoves(tabletest.HarkonnenShipment)
		f.AssertEqual("cancellations", f.CountEvents("", "cancelled"), 1)
		f.AssertEqual("order count", len(f.GetOwnSeat("emperor").Orders), 0)
	})
	runTest(t, "an order about a faction ignores the windows of others", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.giveReactOrder(cancelIncome, table.GiveOrder{AboutFaction: catalog.Emperor})
		f.Execute("harkonnen", table.GiveOrder{Kind: autoplay.QuietOrder})
		f.PlayMoves(tabletest.HarkonnenShipment, "harkonnen pass on=movement")
		f.AssertEqual("cancellations", f.CountEvents("", "cancelled"), 0)
		f.PlayMoves("emperor ship forces=1 to=polar-sink")
		f.AssertEqual("cancellations", f.CountEvents("", "cancelled"), 1)
	})
	runTest(t, "a seat can order only the reactions that it holds and could play", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `rules=[advanced nexus-cards] phase=movement emperor={hand=[karama baliset] nexus_card=guild} guild={hand=[karama]} choam={}`)
		for player, expected := range map[store.TokenHash]string{"emperor": "KARAMA-1 KARAMA-12 NEXUS-24", "guild": "GLD-11 KARAMA-1 KARAMA-12"} {
			reactions, err := table.ListReactions(f.GetTable(), player)
			f.RequireNoError(err)
			var ruleIDs []string
			for _, reaction := range reactions {
				ruleIDs = append(ruleIDs, reaction.Rule.String())
			}
			slices.Sort(ruleIDs)
			f.AssertEqual("reactions of "+string(player), strings.Join(ruleIDs, " "), expected)
		}
		f.AssertRejected(apierror.Conflict, "not a reaction that you hold", f.TryExecute("guild", table.GiveOrder{Kind: autoplay.ReactOrder, Move: f.ParseMove("guild play card=hajr")}))
	})
	runTest(t, "an order with an open argument holds its window", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=storm storm_dialers=[guild harkonnen] guild={} harkonnen={} emperor={hand=[weather-control]}`)
		f.giveReactOrder("emperor play card=weather-control", table.GiveOrder{})
		f.PlayMoves("guild dial-storm amount=1", "harkonnen dial-storm amount=1")
		f.AssertEqual("holding", f.GetOwnSeat("emperor").IsHolding, true)
		f.AssertEqual("listed as awaited", slices.Contains(tableview.NewStoredListing(f.GetTable()).AwaitedSeatIndexes, f.GetOwnSeat("emperor").SeatIndex), true)
		f.PlayMoves("emperor play card=weather-control amount=7")
		f.AssertEqual("storm sector", f.GetGame().StormSector, 8)
	})
	runTest(t, "an order with ShouldAsk holds each window anonymously, until one times out", func(f *fixture) {
		f.StartAt(table.Clock{Pace: table.LivePace}, tabletest.AllHumans, tabletest.ShippingPosition)
		f.giveReactOrder(cancelIncome, table.GiveOrder{ShouldAsk: true})
		f.PlayMoves(tabletest.HarkonnenShipment)
		f.AssertEqual("held anonymously", f.GetPublicTable().Window.IsHeld && !f.GetPublicTable().Seats[1].IsClockRunning, true)
		f.PlayMoves("emperor pass", "harkonnen pass on=movement", "emperor ship forces=1 to=polar-sink")
		f.RequirePrompt("shipping-income")
		f.Sleep(20 * time.Second)
		f.RequirePrompt("turn")
		f.AssertEqual("stopped", strings.Contains(f.GetOwnSeat("emperor").Orders[0].StopReason, "ran out"), true)
		f.AssertEqual("cancellations", f.CountEvents("", "cancelled"), 0)
	})
}

func TestReactOrderPlaysEachKindOfReaction(t *testing.T) {
	for name, test := range map[string]struct{ position, reaction, trigger, expectedEvent string }{
		"a Nexus card": {
			`rules=[nexus-cards] phase=movement harkonnen={spice=9} emperor={nexus_card=guild} guild={}`,
			"emperor play-nexus card=guild", tabletest.HarkonnenShipment, "nexus-played",
		},
		"a special Karama, whose target is filled in": {
			`rules=[advanced] phase=movement harkonnen={spice=9} guild={hand=[karama]}`,
			"guild karama use=special", tabletest.HarkonnenShipment, "special-karama",
		},
		"Semuta Drug, for the named card": {
			`phase=movement harkonnen={hand=[hajr]} emperor={hand=[semuta-drug]} richese={}`,
			"emperor play card=semuta-drug take=hajr", "harkonnen play card=hajr", "recovered",
		},
		"a Worthless card as a Karama": {
			`rules=[advanced] phase=movement harkonnen={spice=9} bene-gesserit={hand=[kulon baliset]} guild={}`,
			"bene-gesserit karama use=cancel power=shipping-income", tabletest.HarkonnenShipment, "cancelled",
		},
	} {
		runTest(t, name, func(f *fixture) {
			f.StartAt(tabletest.LiveClock, tabletest.AllHumans, test.position)
			f.giveReactOrder(test.reaction, table.GiveOrder{})
			f.Sleep(3 * tabletest.ReactionDelay)
			if guild := f.GetOwnSeat("guild"); guild != nil && guild.IsAwaited {
				move, _ := f.GetGame().Default(catalog.Guild)
				f.Execute("guild", table.PlayMove{PromptID: guild.PromptID, Move: move})
			}
			f.WaitUntilPrompt("turn")
			f.PlayMoves(test.trigger)
			f.Sleep(5 * tabletest.ReactionDelay)
			f.AssertEqual(test.expectedEvent, f.CountEvents("", test.expectedEvent), 1)
		})
	}
}
