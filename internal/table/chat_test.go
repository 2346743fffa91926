package table_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

// assertReceivedOnlyBy asserts that exactly the expected viewers have a message that contains text.
func (f *fixture) assertReceivedOnlyBy(text string, expected ...string) {
	f.Helper()
	for _, viewer := range []string{"", "harkonnen", "emperor", "guild"} {
		f.AssertEqual(fmt.Sprintf("%q received %q", viewer, text), f.HasMessage(viewer, text), slices.Contains(expected, viewer))
	}
}

func TestAnnouncements(t *testing.T) {
	runTest(t, "an expired Hold is announced to its holder", func(f *fixture) {
		f.StartAfterShipment(tabletest.LiveClock, tabletest.AllHumans)
		f.Execute("guild", holdCommand)
		f.Sleep(tabletest.ReactionDelay + 20*time.Second)
		f.assertReceivedOnlyBy("Hold has run out", "guild")
	})
	runTest(t, "an expired offer is announced to its parties", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("guild", table.OfferDeal{Seller: catalog.Guild, Buyer: catalog.Emperor, Price: 1, SellerMove: f.ParseMove("guild vouch option=hand")})
		for _, player := range []string{"harkonnen", "emperor", "guild"} {
			f.Execute(player, table.GiveOrder{Kind: autoplay.PassOrder})
		}
		f.assertReceivedOnlyBy("Your offer to Emperor has lapsed", "guild")
		f.assertReceivedOnlyBy("The offer from Spacing Guild has lapsed", "emperor")
	})
	runTest(t, "a declined offer names the bot's faction", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "emperor guild", tabletest.ShippingPosition)
		f.Execute("emperor", table.OfferDeal{Seller: catalog.Harkonnen, Buyer: catalog.Emperor, SellerMove: f.ParseMove("harkonnen vouch option=hand")})
		f.assertReceivedOnlyBy("No deal", "emperor")
	})
	runTest(t, "signing out is confirmed privately", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("guild", table.SignOutOthers{})
		f.assertReceivedOnlyBy("signed out", "guild")
	})
	runTest(t, "a timeout names its seat", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Sleep(2 * time.Hour)
		f.AssertEqual("seat index", *f.GetUpdate("").Chat[0].SubjectIndex, 0)
	})
	runTest(t, "archiving a game in progress announces that it is closed", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.ExecuteOperation(table.ArchiveTable{})
		f.AssertEqual("announced", f.HasMessage("", table.ClosedAnnouncement), true)
	})
	runTest(t, "a withdrawn vote and a passed vote are announced", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves("emperor bribe target=guild amount=1")
		f.Execute("guild", tabletest.NewUndoProposal(1))
		f.Execute("guild", f.NewBallot(false))
		f.AssertEqual("withdrawn", f.HasMessage("", "guild withdraws the proposal"), true)
		f.Execute("guild", tabletest.NewUndoProposal(1))
		f.VoteYes("emperor", "harkonnen")
		f.AssertEqual("passed", f.HasMessage("", "before move 1 has passed"), true)
	})
}
