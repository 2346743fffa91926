package table

import (
	"cmp"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
)

// ArrangeSeats sets the order of the seats round the board.
type ArrangeSeats struct {
	Order []int `json:"order,omitempty" doc:"Each seat once, from the first player dot onwards. None leaves the order to chance."`
}

func (ArrangeSeats) requireModerator() {}

func (c ArrangeSeats) apply(tx *transition) error {
	if err := tx.requireOpenLobby(); err != nil {
		return err
	}
	tx.HasFixedSeatOrder = len(c.Order) > 0
	if !tx.HasFixedSeatOrder {
		return nil
	}
	seats := make([]Seat, len(tx.Seats))
	for i := range seats {
		if len(c.Order) != len(seats) || !slices.Contains(c.Order, i) {
			return apierror.Invalid.Errorf("The order must name each seat from 0 to %d once.", len(seats)-1)
		}
		seats[slices.Index(c.Order, i)] = tx.Seats[i]
	}
	tx.Seats = seats
	for i := range tx.Seats {
		if seat := &tx.Seats[i]; seat.IsBotControlled() {
			seatBot(&tx.State, i, seat.BotLevel) // a bot's name contains its seat number
		}
	}
	return nil
}

// orderFactions sorts factions, which are those of the seats, into their order round the board.
func orderFactions(tx *transition, factions []catalog.Faction) {
	if !tx.HasFixedSeatOrder {
		tx.env.Random.Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })
		return
	}
	for i := range tx.Seats {
		factions[i] = tx.Seats[i].Faction
	}
}

// AssignPlayer gives a seat in the lobby to someone who has signed up. Its previous player joins the waiting list.
type AssignPlayer struct {
	SeatIndex int `json:"seat"`
	SignUpID  int `json:"sign_up"`
}

func (AssignPlayer) requireModerator() {}

func (c AssignPlayer) apply(tx *transition) error {
	seat, seatErr := tx.getSeatAt(c.SeatIndex)
	signUp, signUpErr := getSignUpByID(&tx.State, c.SignUpID)
	if err := cmp.Or(tx.requireOpenLobby(), seatErr, signUpErr); err != nil {
		return err
	}
	previous := *seat
	seatSignUp(tx, seat, *signUp)
	if !previous.IsHuman() {
		tx.announce("%s gives %s a seat.", tx.getSenderName(), seat.Name)
		return nil
	}
	tx.announce("%s gives %s's seat to %s.", tx.getSenderName(), previous.Name, seat.Name)
	return addSignUp(&tx.State, previous.toParticipant(), false)
}

// assignFaction is PickFaction by a moderator. A seat that already has faction gets the previous faction of seat.
func assignFaction(tx *transition, seat *Seat, faction catalog.Faction) error {
	cancelTradeRequests(&tx.State, seat)
	if owner := tx.findSeatByFaction(faction); owner != nil {
		cancelTradeRequests(&tx.State, owner)
		owner.Faction, owner.HasAssignedFaction = seat.Faction, seat.Faction != 0
	}
	seat.Faction, seat.HasAssignedFaction = faction, faction != 0
	return tx.ValidateFactionPick(seat, faction)
}
