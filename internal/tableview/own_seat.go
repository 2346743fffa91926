package tableview

import (
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// OwnSeat is what only a seat's owner sees of it.
type OwnSeat struct {
	SeatIndex           int                    `json:"seat"`
	Faction             catalog.Faction        `json:"faction,omitzero"`
	IntrigueFactions    catalog.Factions       `json:"intrigue,omitzero" doc:"The two factions that Intrigue has dealt you, and then your sealed choice."`
	PromptID            string                 `json:"prompt,omitempty" doc:"To send with a move."`
	IsAwaited           bool                   `json:"waiting,omitempty" doc:"The table needs a move from you."`
	HasHold             bool                   `json:"hold,omitempty"`
	IsHolding           bool                   `json:"holding,omitempty" doc:"Your Hold or order keeps this window open."`
	AlwaysAskNextTurn   bool                   `json:"will_ask,omitempty" doc:"always_ask from the next turn."`
	CanDraftTurn        bool                   `json:"draft,omitempty" doc:"You can draft your shipment and move."`
	Undo                *UndoOption            `json:"undo,omitempty"`
	Orders              []autoplay.IssuedOrder `json:"orders,omitempty"`
	Offers              []table.Offer          `json:"offers,omitempty"`
	Partner             *PartnerView           `json:"partner,omitempty" doc:"Set while your ally is a bot."`
	DeviceCount         int                    `json:"devices"`
	IsInProfile         bool                   `json:"in_profile,omitempty" doc:"Every device of a profile holds the seat. devices does not count those."`
	HasPushSubscription bool                   `json:"push,omitempty" doc:"This device gets Web Push."`
	DiscordUserID       string                 `json:"discord_id,omitempty" doc:"Whom the table's webhook mentions, unless your profile names another."`
	NotepadRevision     int                    `json:"notepad,omitempty" doc:"The revision of your notepad."`
}

// UndoOption describes the undo of a seat's latest move.
type UndoOption struct {
	MoveNumber int  `json:"step"`
	IsFree     bool `json:"free" doc:"Taking it back needs no vote."`
}

// SetDevice fills in what differs between the devices of a profile. It does nothing if o is nil or device is empty.
func (o *OwnSeat) SetDevice(s *table.State, device store.TokenHash) {
	if o != nil && device != "" {
		o.HasPushSubscription = s.Seats[o.SeatIndex].FindSubscription(device) != nil
	}
}

// NewOwnSeat returns the private view of the seat of credential, or nil for a spectator.
func NewOwnSeat(t *table.Table, credential store.TokenHash) *OwnSeat {
	seat := t.FindSeatByCredential(credential)
	if seat == nil {
		return nil
	}
	own := &OwnSeat{
		SeatIndex: t.SeatIndex(seat), Faction: seat.Faction, IntrigueFactions: seat.IntrigueFactions, HasHold: seat.Hold != table.HoldReleased, AlwaysAskNextTurn: seat.AlwaysAskNextTurn,
		DiscordUserID: seat.DiscordUserID, NotepadRevision: seat.Notepad.Revision,
		DeviceCount: len(seat.DeviceHashes), IsInProfile: seat.ProfileID != "", HasPushSubscription: seat.FindSubscription(credential) != nil,
	}
	if t.Status != store.Playing {
		return own
	}
	own.PromptID = t.PromptID(seat.Faction)
	own.IsAwaited = t.IsAwaited(seat) && !seat.IsBotControlled()
	own.Partner = newPartnerView(t, seat)
	own.IsHolding = t.IsHolding(seat)
	own.CanDraftTurn = autoplay.CanDraft(t.Game, seat.Faction)
	if seat.LastMoveNumber > 0 {
		own.Undo = &UndoOption{MoveNumber: seat.LastMoveNumber, IsFree: t.IsSolo() || t.FreeUndo.Includes(seat.Faction, seat.LastMoveNumber)}
	}
	for _, order := range seat.Orders {
		own.Orders = append(own.Orders, order.IssuedOrder)
	}
	for _, offer := range t.Offers {
		if offer.Parties().Has(seat.Faction) {
			own.Offers = append(own.Offers, offer.Offer)
		}
	}
	return own
}
