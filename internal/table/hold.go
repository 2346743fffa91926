package table

import (
	"cmp"
	"time"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

// HoldState is the state of a seat's Hold. It is secret.
type HoldState string

// The states of a Hold.
const (
	HoldReleased HoldState = ""
	HoldArmed    HoldState = "armed"   // waits for the next window
	HoldActive   HoldState = "holding" // keeps each window open, until the next decision or phase
)

// SetHold stops play at each window of the current sequence of automatic steps, or of the next sequence.
type SetHold struct {
	Action string `json:"action" enum:"hold,next,release" doc:"next lets the present window close, and stops at the one after."`
}

func (c SetHold) apply(tx *transition) error {
	seat := tx.senderSeat
	if err := cmp.Or(validateAndNormalizeKeyword("The action", &c.Action, "hold", "next", "release"), requireHumanCanMove(&tx.State, seat)); err != nil {
		return err
	}
	switch c.Action {
	case "hold":
		seat.Hold = HoldArmed
		tx.PromptState.HoldSuspendedSeats = tx.PromptState.HoldSuspendedSeats.Without(seat.Faction)
	case "next":
		tx.PromptState.HoldSuspendedSeats = tx.PromptState.HoldSuspendedSeats.With(seat.Faction)
	default:
		seat.Hold = HoldReleased
	}
	return nil
}

// IsHolding reports whether the Hold or an order of seat keeps the current window open. That is a secret.
func (t *Table) IsHolding(seat *Seat) bool {
	return t.PromptState.IsWindowOrPause && findHolders(&t.State, new(t.Game.Prompt())).Has(seat.Faction)
}

// findHolders returns the seats whose Hold or order keeps window open.
func findHolders(s *State, window *game.Prompt) catalog.Factions {
	holders := s.SelectFactions(func(seat *Seat) bool { return seat.Hold == HoldActive }) | s.PromptState.SeatsHoldingByOrder
	return holders &^ (window.PassedSeats | s.PromptState.HoldSuspendedSeats)
}

// updateHoldsAndCheckHeld reports whether a Hold keeps window open. The Hold becomes public, and its timeout starts, only
// once the window would otherwise close, which isDue indicates.
func updateHoldsAndCheckHeld(tx *transition, window *game.Prompt, isDue bool) bool {
	replaceHoldState(tx.Seats, HoldArmed, HoldActive)
	holders := findHolders(&tx.State, window)
	if holders == 0 || !isDue {
		return holders != 0
	}
	if tx.PromptState.HoldDeadline.IsZero() {
		startHoldTimeout(tx, holders)
	}
	if !tx.checkDeadlineOrScheduleTick(tx.GetHoldEnd()) {
		return true
	}
	for faction := range holders.All() {
		seat := tx.findSeatByFaction(faction)
		seat.Hold = HoldReleased
		tx.announcePrivately(seat, "Your Hold has run out, so play has gone on.")
		// Otherwise the order of a player who has left would delay every such window.
		seat.Orders = seat.Orders.Stop("It stopped play, and its time ran out.", func(order *autoplay.StoredOrder) bool {
			move, _ := order.FindReaction(tx.Game, window)
			return move != nil
		})
	}
	return false
}

// GetHoldEnd returns PromptState.HoldDeadline, which must be set, postponed by away time. It allows for every human,
// because the holder's own schedule would identify the holder.
func (s *State) GetHoldEnd() time.Time {
	duration := s.Settings.Clock.getTimeouts().maxHoldDuration
	return s.addTimeForEveryone(s.PromptState.HoldDeadline.Add(-duration), duration)
}

func startHoldTimeout(tx *transition, holders catalog.Factions) {
	tx.FreeUndo = FreeUndoRange{} // the mover has learned that somebody intends to react
	tx.PromptState.HoldDeadline = tx.env.Now.Add(tx.Settings.Clock.getTimeouts().maxHoldDuration)
	if tx.Settings.Clock.Pace == SlowPace { // the holders may not be watching
		for faction := range holders.All() {
			seat := tx.findSeatByFaction(faction)
			queueForSeat(tx, seat, OutboxMessage{Text: formatReminder(seat), Topic: moveTopic})
		}
	}
}

// endWindowSequence ends a sequence of consecutive windows, and releases the Holds on it.
func endWindowSequence(s *State) {
	s.PhaseState.DelayedWindowGroups = nil
	replaceHoldState(s.Seats, HoldActive, HoldReleased)
}

func replaceHoldState(seats []Seat, from, to HoldState) {
	for i := range seats {
		if seats[i].Hold == from {
			seats[i].Hold = to
		}
	}
}
