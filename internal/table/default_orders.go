package table

import (
	"log/slog"
	"slices"

	"arrakis/dune/autoplay"
)

// SeatDefaults holds the preferences of a profile that apply to each of its new seats.
type SeatDefaults struct {
	DefaultOrders []autoplay.OrderKind `json:"default_orders,omitempty" enum:"charity,revival,traitor,quiet" doc:"The orders that a seat has when its game starts, or when it is taken over."`
}

// ValidateAndNormalizeOrders sorts d.DefaultOrders, removes duplicates, and rejects a kind that needs arguments.
func (d *SeatDefaults) ValidateAndNormalizeOrders() error {
	for i := range d.DefaultOrders {
		err := validateAndNormalizeKeyword("A default order", &d.DefaultOrders[i], autoplay.CharityOrder, autoplay.RevivalOrder, autoplay.TraitorOrder, autoplay.QuietOrder)
		if err != nil {
			return err
		}
	}
	slices.Sort(d.DefaultOrders)
	d.DefaultOrders = slices.Compact(d.DefaultOrders)
	return nil
}

// issueDefaultOrders gives seat the default orders of its profile, if it has one and the game has started.
func issueDefaultOrders(tx *transition, seat *Seat) {
	if seat.ProfileID == "" || tx.Game == nil || tx.env.LoadSeatDefaults == nil {
		return
	}
	defaults, err := tx.env.LoadSeatDefaults(seat.ProfileID)
	if err != nil { // the seat is asked instead, which is always safe
		tx.addDiagnostic(slog.LevelWarn, "could not load a profile's default orders", slog.Any("error", err))
		return
	}
	for _, kind := range defaults.DefaultOrders {
		seat.LastOrderID++
		order, _ := autoplay.IssueOrder(tx.Game, seat.Faction, seat.LastOrderID, autoplay.Order{Kind: kind, Lifetime: autoplay.UntilGameEnds}) // only a reaction can fail
		seat.Orders = seat.Orders.Add(order)
	}
}
