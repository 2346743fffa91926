package table

import (
	"slices"

	"arrakis/internal/store"
)

// RearrangeLobby gives an arranged table whose game has not begun other players or factions, and cancels any deal of
// the factions. The lobby keeps its start time and sign-ups, and its settings if they suit the new seats.
type RearrangeLobby CreateArrangedTable

func (o RearrangeLobby) applyAsOperator(tx *transition) error {
	switch {
	case o.Revision <= tx.ArrangementRevision:
		return nil
	case tx.Status != store.Lobby:
		return tx.requireOpenLobby()
	}
	arrangement := CreateArrangedTable(o)
	arrangement.Settings = tx.Settings
	arrangement.Settings.Name, arrangement.Settings.SeatCount = o.Settings.Name, o.Settings.SeatCount
	if arrangement.Validate() != nil {
		arrangement.Settings = o.Settings
	}
	if err := arrangement.validateAndNormalize(); err != nil {
		return err
	}
	if len(tx.FactionPickQueue) > 0 || tx.AreFactionsDealt {
		tx.announce("The organiser has changed the pairings, so the factions must be dealt again.")
	}
	seats := arrangement.keepSeats(tx)
	tx.Settings, tx.Seats = arrangement.Settings, seats
	tx.FactionPickQueue, tx.AreFactionsDealt, tx.HasFixedSeatOrder = nil, false, false
	arrangement.assignRoles(tx)
	if tx.countHumans() > 0 {
		appointHostOrCloseLobby(tx)
	}
	return nil
}

// keepSeats returns the seats for c, with the current players who stay. They remain ready only for the same faction and settings.
func (c *CreateArrangedTable) keepSeats(tx *transition) []Seat {
	seats := make([]Seat, c.Settings.SeatCount)
	for i, seat := range tx.Seats {
		index := c.findNewIndex(&seat, i)
		if index < 0 {
			recordDeparture(&tx.State, &seat)
			notifyProfile(tx, seat.ProfileID, OutboxMessage{Text: "The organiser has changed the pairings, and you no longer play at this table."})
			continue
		}
		tx.stopClock(&seat, tx.env.Now)
		seat.IsReady = seat.IsReady && seat.Faction == c.Seats[index].Faction && tx.Settings.hasSameGameplaySettings(c.Settings)
		seat.IntrigueFactions, seat.RequestedFaction = 0, 0
		seats[index] = seat
	}
	return seats
}

// findNewIndex returns the index in c.Seats of the human in seat, which is now at seatIndex, or -1. A guest keeps a
// seat that is still assigned to nobody.
func (c *CreateArrangedTable) findNewIndex(seat *Seat, seatIndex int) int {
	if seat.ProfileID != "" {
		return slices.IndexFunc(c.Seats, func(assigned AssignedSeat) bool { return assigned.hasCredential(seat.ProfileID.Credential()) })
	}
	if seat.IsHuman() && seatIndex < len(c.Seats) && len(c.Seats[seatIndex].Credentials) == 0 {
		return seatIndex
	}
	return -1
}
