// Package autoplay chooses moves from a seat's standing orders, previews drafted turns, and looks ahead
// over windows. It lets a table automate play without knowing the engine's steps. No function modifies
// the game that it is given.
package autoplay

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

// Order is a secret instruction that answers prompts for a seat without delay.
type Order struct {
	Kind OrderKind `json:"kind" enum:"react,quiet,bid,pass,charity,revival,traitor,answer,draft" doc:"react: play move, one of the seat's reactions, in the first window where it is legal; if an argument is left to choose, hold that window. quiet: pass every window. bid: raise by one up to amount, then pass. pass: decline everything in phase. charity: claim it when possible. revival: take the free ones. traitor: call any. answer: always answer prompt with move. draft: play move on the seat's own turn to ship and move."`

	Move         *game.Move      `json:"move,omitempty"`
	AboutFaction catalog.Faction `json:"about,omitzero" doc:"react: only in a window that names this faction."`
	ShouldAsk    bool            `json:"ask,omitempty" doc:"react: hold each such window, and play nothing."`
	PromptName   string          `json:"prompt,omitempty" names:"step" doc:"answer: the name of the decision."`
	Phase        catalog.Phase   `json:"phase,omitzero" doc:"pass: by default the present one."`
	Amount       int             `json:"amount,omitempty"`
	Lifetime     Lifetime        `json:"until,omitempty" enum:"lot,phase,turn,game" doc:"By default the lot for a bid, the phase for a pass or a draft, and otherwise the game."`
}

// OrderKind selects what an order does. The doc tag of [Order.Kind] describes each value.
type OrderKind string

// The kinds of order.
const (
	ReactOrder   OrderKind = "react"
	DraftOrder   OrderKind = "draft"
	AnswerOrder  OrderKind = "answer"
	BidOrder     OrderKind = "bid"
	CharityOrder OrderKind = "charity"
	RevivalOrder OrderKind = "revival"
	TraitorOrder OrderKind = "traitor"
	PassOrder    OrderKind = "pass"
	QuietOrder   OrderKind = "quiet"
)

// ListOrderKinds returns every kind, highest priority first.
func ListOrderKinds() []OrderKind {
	return []OrderKind{ReactOrder, DraftOrder, AnswerOrder, BidOrder, CharityOrder, RevivalOrder, TraitorOrder, PassOrder, QuietOrder}
}

// RequiresMove reports whether an order of kind k has a Move.
func (k OrderKind) RequiresMove() bool { return k == ReactOrder || k == DraftOrder || k == AnswerOrder }

// IssuedOrder is an order as its seat sees it.
type IssuedOrder struct {
	ID int `json:"id"`
	Order
	Label      string `json:"label,omitempty" doc:"A reaction's."`
	StopReason string `json:"stopped,omitempty" doc:"Why it is no longer followed."`
}

// StoredOrder is an issued order with the data that decides when it ends.
type StoredOrder struct {
	IssuedOrder
	// LastTimeIndex is the last [TimeIndex] at which the order applies, or 0 if it never expires.
	LastTimeIndex int `json:"ends,omitempty"`
	// Preconditions encodes the game state that the order relies on. The order stops when that changes.
	Preconditions string `json:"basis,omitempty"`
}

// IssueOrder binds a valid order of faction to the current state of g.
// It returns a refusal if order is a reaction that could never be played.
func IssueOrder(g *game.Game, faction catalog.Faction, id int, order Order) (StoredOrder, *game.Refusal) {
	stored := StoredOrder{
		ID:            id,
		Order:         order,
		LastTimeIndex: order.computeLastTimeIndex(g),
		Preconditions: order.encodePreconditions(g, faction),
	}
	if order.Kind != ReactOrder {
		return stored, nil
	}
	reaction, refusal := findOrderedReaction(g, &order)
	stored.Label = reaction.Label
	return stored, refusal
}

// IsActive reports whether the order has not been stopped.
func (o *IssuedOrder) IsActive() bool { return o.StopReason == "" }

// supersedes reports whether o replaces older. Reactions and drafts accumulate instead.
func (o *Order) supersedes(older *Order) bool {
	return o.Kind == older.Kind && o.Kind != ReactOrder && o.Kind != DraftOrder && o.PromptName == older.PromptName && o.Phase == older.Phase
}

// Orders holds one seat's orders, highest priority first. It is immutable: its methods return a new list.
type Orders []StoredOrder

// Add inserts order, and removes the stopped orders and any that order supersedes.
func (orders Orders) Add(order StoredOrder) Orders {
	kept := orders.removeFunc(func(older StoredOrder) bool { return !older.IsActive() || order.supersedes(&older.Order) })
	result := append(slices.Clip(kept), order)
	kinds := ListOrderKinds()
	slices.SortStableFunc(result, func(a, b StoredOrder) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return result
}

// Remove deletes the order with the given id, if there is one.
func (orders Orders) Remove(id int) Orders {
	return orders.removeFunc(func(order StoredOrder) bool { return order.ID == id })
}

// Stop gives reason, a sentence for the player, to each active order for which match is true.
func (orders Orders) Stop(reason string, match func(*StoredOrder) bool) Orders {
	result := slices.Clone(orders)
	for i := range result {
		order := &result[i]
		if order.IsActive() && match(order) {
			order.StopReason = reason
		}
	}
	return result
}

// CompleteBid removes the active bid order, and reports whether there was one.
func (orders Orders) CompleteBid() (Orders, bool) {
	remaining := orders.removeFunc(func(order StoredOrder) bool { return order.Kind == BidOrder && order.IsActive() })
	return remaining, len(remaining) < len(orders)
}

func (orders Orders) removeFunc(match func(StoredOrder) bool) Orders {
	if !slices.ContainsFunc(orders, match) {
		return orders
	}
	return slices.DeleteFunc(slices.Clone(orders), match)
}
