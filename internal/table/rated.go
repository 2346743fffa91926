package table

import (
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// RatedSeat is what the ratings need to know of one seat of a rated game. It outlasts a change of the seat's owner.
type RatedSeat struct {
	ProfileID store.ProfileID `json:"profile"` // of the player who began the game
	// BotMoveSurplus is the number of the seat's public moves that a bot or a timeout made, minus the number of the others.
	BotMoveSurplus int  `json:"bot_moves,omitempty"`
	IsForfeited    bool `json:"forfeited,omitempty"` // set when the game ends
	// NextPauseMoveNumber is the State.MoveNumber from which the seat may pause the game again.
	NextPauseMoveNumber int `json:"next_pause,omitempty"`
}

// IsRated reports whether the game counts for ratings or, in the lobby, whether it would if it started now.
func (s *State) IsRated() bool {
	if s.Status == store.Lobby {
		return s.Settings.IsRated && s.DescribeRatingObstacle() == ""
	}
	return len(s.RatedSeats) > 0
}

// DescribeRatingObstacle returns why a lobby that asks for a rated game would start an unrated one, or "".
func (s *State) DescribeRatingObstacle() string {
	if s.Status != store.Lobby || !s.Settings.IsRated {
		return ""
	}
	if guest := s.findSeat(func(seat *Seat) bool { return seat.IsHuman() && seat.ProfileID == "" }); guest != nil {
		return fmt.Sprintf("%s has no profile.", guest.Name)
	}
	switch seat := s.findSeat(func(seat *Seat) bool { return seat.ProfileID == "" }); {
	case seat == nil:
		return ""
	case seat.isEmpty():
		return "A seat is still open, and a bot would take it."
	}
	return "A bot has a seat."
}

// fixRatedSeats decides whether the game that is about to start is rated, and announces that if the settings ask for it.
func fixRatedSeats(tx *transition) {
	switch {
	case tx.IsRated():
		tx.RatedSeats = make([]RatedSeat, len(tx.Seats))
		for i := range tx.Seats {
			tx.RatedSeats[i].ProfileID = tx.Seats[i].ProfileID
		}
		tx.announce("This game is rated.")
	case tx.Settings.IsRated:
		tx.announce("This game is not rated. %s", tx.DescribeRatingObstacle())
	}
}

// countRatedMove adds a public move of faction to the BotMoveSurplus of its seat, if the game is rated.
func countRatedMove(s *State, faction catalog.Faction) {
	if len(s.RatedSeats) == 0 {
		return
	}
	seat := s.findSeatByFaction(faction)
	s.RatedSeats = slices.Clone(s.RatedSeats)
	if seat.IsBotControlled() || seat.HasTimedOut {
		s.RatedSeats[s.SeatIndex(seat)].BotMoveSurplus++
	} else {
		s.RatedSeats[s.SeatIndex(seat)].BotMoveSurplus--
	}
}

// chargeRatedPause allows each seat of a rated game one pause between two public moves. Otherwise a player who is losing
// could keep the game from ever being rated.
func chargeRatedPause(tx *transition) error {
	if !tx.IsRated() || tx.senderSeat == nil || tx.IsPaused() {
		return nil
	}
	tx.RatedSeats = slices.Clone(tx.RatedSeats)
	rated := &tx.RatedSeats[tx.SeatIndex(tx.senderSeat)]
	if tx.MoveNumber < rated.NextPauseMoveNumber {
		return apierror.TooMany.Errorf("In a rated game you can pause again only after the next move.")
	}
	rated.NextPauseMoveNumber = tx.MoveNumber + 1
	return nil
}

// markForfeitedSeats marks the rated seats that end with another owner or under a bot, or whose moves were mostly automatic.
func markForfeitedSeats(s *State) {
	s.RatedSeats = slices.Clone(s.RatedSeats)
	for i := range s.RatedSeats {
		rated, seat := &s.RatedSeats[i], &s.Seats[i]
		rated.IsForfeited = seat.ProfileID != rated.ProfileID || seat.IsBotControlled() || rated.BotMoveSurplus > 0
	}
}
