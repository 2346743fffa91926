package table

import (
	"cmp"
	"slices"
	"time"

	"arrakis/dune/autoplay"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// openWindow decides whom a window or pause asks, and its reaction delay. With more than one human at the table
// it reads only public information.
func openWindow(t *Table, window *game.Prompt, now time.Time) {
	humans := window.Asked & t.SelectFactions((*Seat).isHumanControlled)
	name := cmp.Or(window.AbilityName, window.Name)
	isRepeat := window.Recurring && slices.Contains(t.PhaseState.DelayedRecurringWindows, name)
	var delay time.Duration
	switch {
	case t.IsSolo() && window.Kind == game.Pause:
		if window.FreeMoment {
			delay = t.Settings.botDelay() // time to read the result of the phase
		}
	case t.IsSolo():
		isRelevant := !isRepeat || window.AbilityName == "" || window.ConcernedSeats&humans != 0
		if isRelevant && humans != 0 && t.Game.CanAct(humans.First()) {
			t.PromptState.AskedSeats = humans
		}
	case t.Settings.Clock.Pace == SlowPace:
		t.PromptState.AskedSeats = humans & (window.ConcernedSeats | t.SelectFactions(func(seat *Seat) bool { return seat.AlwaysAsk }))
	case window.Kind == game.Pause:
		if window.FreeMoment && !t.PhaseState.HasDelayedPlay {
			delay = t.Settings.Clock.reactionDelay()
		}
	case humans != 0 && !isRepeat && !slices.Contains(t.PhaseState.DelayedWindowGroups, getWindowGroup(window)):
		delay = t.Settings.Clock.reactionDelay()
		t.PhaseState.DelayedWindowGroups = appendCopy(t.PhaseState.DelayedWindowGroups, getWindowGroup(window))
		t.PromptState.FollowingPowers = lookUpAbilities(autoplay.ListFollowingPowers(t.Game))
	}
	if delay > 0 {
		t.PromptState.ReactionDeadline = now.Add(delay)
		t.PhaseState.HasDelayedPlay = true
	}
	if window.Recurring && !isRepeat && (delay > 0 || t.PromptState.AskedSeats != 0) {
		t.PhaseState.DelayedRecurringWindows = appendCopy(t.PhaseState.DelayedRecurringWindows, name)
	}
}

// getWindowGroup returns the same key for the consecutive windows that share one reaction delay: all powers, or
// all windows of one rule.
func getWindowGroup(window *game.Prompt) string {
	if window.AbilityName != "" {
		return "power"
	}
	return window.Rule.String()
}

// tryAdvanceWindow plays an automatic reaction or closes window, and reports whether it did either.
func tryAdvanceWindow(tx *transition, window *game.Prompt) bool {
	if window.Kind == game.Window || window.FreeMoment {
		if playAutomaticReaction(tx, window) {
			return true
		}
		// No short circuit: each of the three calls schedules its own timer.
		isAnswered := updateClocksAndCheckAnswered(tx)
		isDelayOver := tx.checkDeadlineOrScheduleTick(tx.PromptState.ReactionDeadline)
		isHeld := updateHoldsAndCheckHeld(tx, window, isAnswered && isDelayOver)
		if isHeld || !isAnswered || !isDelayOver {
			return false
		}
	}
	playMoveOrPauseGame(tx, game.Move{Verb: verb.Close})
	return true
}

// playAutomaticReaction plays the first reaction of a bot or an order, in storm order, and reports whether there was one.
func playAutomaticReaction(tx *transition, window *game.Prompt) bool {
	tx.PromptState.PassedSeats |= window.PassedSeats
	tx.PromptState.SeatsHoldingByOrder = 0
	tx.PromptState.AskedSeats &= window.Asked // a seat that has reacted is no longer asked
	for faction := range tx.Game.StormOrder().All() {
		seat := tx.findSeatByFaction(faction)
		var isPlayed bool
		if seat.IsBotControlled() {
			isPlayed = playBotReaction(tx, seat)
		} else if !window.PassedSeats.Has(faction) {
			isPlayed = playOrderedReaction(tx, seat, window)
		}
		if isPlayed {
			return true
		}
	}
	return false
}

// updateClocksAndCheckAnswered reports whether every asked seat has passed or timed out. Until then the clocks of all of them
// run, so that no pass is observable.
func updateClocksAndCheckAnswered(tx *transition) bool {
	asked := tx.PromptState.AskedSeats
	if asked&^tx.PromptState.PassedSeats == 0 {
		tx.setRunningClocks(0, tx.env.Now)
		return true
	}
	tx.setRunningClocks(asked, tx.env.Now)
	for faction := range asked.All() {
		seat := tx.findSeatByFaction(faction)
		if checkTimeoutOrScheduleTick(tx, seat) {
			tx.PromptState.PassedSeats |= asked
			return true
		}
		if !seat.IsBotControlled() {
			queueReminderIfDue(tx, seat)
		}
	}
	return false
}

// SetAlwaysAsk makes a slow table ask the sender at every window, from the next turn on. It is public.
type SetAlwaysAsk struct {
	IsEnabled bool `json:"on"`
}

func (c SetAlwaysAsk) apply(tx *transition) error {
	tx.senderSeat.AlwaysAskNextTurn = c.IsEnabled
	return nil
}
