package autoplay

import (
	"cmp"
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/game"
)

// Lifetime is how long an order applies.
type Lifetime string

// The lifetimes.
const (
	UntilLotEnds   Lifetime = "lot"
	UntilPhaseEnds Lifetime = "phase"
	UntilTurnEnds  Lifetime = "turn"
	UntilGameEnds  Lifetime = "game"
)

const maxLotIndex = 99

func encodeTimeIndex(turn int, phase catalog.Phase, lotIndex int) int {
	return (turn*100+int(phase))*100 + lotIndex
}

// TimeIndex returns a number that increases with each lot, phase and turn of g. Tables store it.
func TimeIndex(g *game.Game) int {
	if g.Phase == catalog.Bidding && g.Auction.Card != 0 {
		return encodeTimeIndex(g.Turn, g.Phase, maxLotIndex-1-g.Lots.Len())
	}
	return encodeTimeIndex(g.Turn, g.Phase, 0)
}

// TurnStartIndex returns the lowest [TimeIndex] of the current turn of g.
func TurnStartIndex(g *game.Game) int { return encodeTimeIndex(g.Turn, 0, 0) }

func (o *Order) computeLastTimeIndex(g *game.Game) int {
	turn := g.Turn
	phase := cmp.Or(o.Phase, g.Phase)
	if phase < g.Phase || g.Phase == catalog.Setup && phase != g.Phase {
		turn++
	}
	switch o.Lifetime {
	case UntilLotEnds:
		return TimeIndex(g)
	case UntilPhaseEnds:
		return encodeTimeIndex(turn, phase, maxLotIndex)
	case UntilTurnEnds:
		return encodeTimeIndex(turn, catalog.GameOver, 0)
	default:
		return 0
	}
}

// encodePreconditions returns the state that o relies on. It reads only what faction may know.
func (o *Order) encodePreconditions(g *game.Game, faction catalog.Faction) string {
	player := g.Player(faction)
	switch {
	case o.Kind == ReactOrder:
		_, isHeld := findHeldReaction(g, o.Move)
		return fmt.Sprint(player.Ally, isHeld)
	case o.Kind == BidOrder:
		return fmt.Sprint(player.Ally, player.Hand.Len())
	case o.Kind == DraftOrder:
		return fmt.Sprint(player.Ally, g.StormSector, listRivalForces(g, o.Move))
	case o.Kind == AnswerOrder, o.Kind == PassOrder && o.Lifetime != UntilGameEnds:
		return fmt.Sprint(player.Ally)
	}
	return ""
}

// describeChangedPreconditions returns the StopReason for an order of the given kind.
func describeChangedPreconditions(kind OrderKind) string {
	switch kind {
	case ReactOrder:
		return "Your alliance, or the card that it needs, has changed."
	case BidOrder:
		return "Your hand or your alliance has changed."
	case DraftOrder:
		return "The forces where it starts or ends, or your alliance, have changed."
	default:
		return "Your alliance has changed."
	}
}

// Refresh removes the expired orders of faction, and stops those whose preconditions have changed.
func (orders Orders) Refresh(g *game.Game, faction catalog.Faction) Orders {
	now := TimeIndex(g)
	unexpired := orders.removeFunc(func(order StoredOrder) bool {
		return order.LastTimeIndex != 0 && now > order.LastTimeIndex || order.Lifetime == UntilLotEnds && now != order.LastTimeIndex
	})
	result := unexpired
	for _, order := range unexpired {
		if order.IsActive() && order.encodePreconditions(g, faction) != order.Preconditions {
			// All drafts stop together, because a drafted move relies on the drafted shipment before it.
			result = result.Stop(describeChangedPreconditions(order.Kind), func(other *StoredOrder) bool {
				return other.ID == order.ID || order.Kind == DraftOrder && other.Kind == DraftOrder
			})
		}
	}
	return result
}

// FindAuctionSale returns the purchase of the lot that was open in before, if the move that produced after and
// events sold it. A purchase outside an auction leaves the lot open, and is ignored.
func FindAuctionSale(before, after *game.Game, events []game.Event) (sale game.Event, ok bool) {
	isSameLot := before.Auction.Card == after.Auction.Card && TimeIndex(before) == TimeIndex(after)
	if before.Auction.Card == 0 || isSameLot {
		return game.Event{}, false
	}
	for _, e := range slices.Backward(events) {
		if e.Kind == event.Bought {
			return e, true
		}
	}
	return game.Event{}, false
}
