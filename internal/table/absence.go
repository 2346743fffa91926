package table

import (
	"slices"
	"time"

	"arrakis/bot"
)

// markSenderPresent marks the sender as present if its command had a public effect.
func markSenderPresent(tx *transition) {
	seat := tx.senderSeat
	hasPublicMessage := slices.ContainsFunc(tx.effects.ChatMessages, func(m AddressedMessage) bool { return m.Audience == Everyone })
	if seat == nil || !hasPublicMessage && tx.MoveNumber <= tx.stateBeforeCommand.MoveNumber && tx.Vote == tx.stateBeforeCommand.Vote {
		return
	}
	if seat.IsClockRunning() {
		tx.moveClockOrigin(seat, tx.env.Now)
		seat.LastPublicActionAt = tx.getNowOrPausedAt(tx.env.Now)
		if seat.IsAwayAfterPause {
			seat.WaitingSince = seat.LastPublicActionAt
		}
	}
	seat.HasTimedOut, seat.IsAwayAfterPause = false, false
}

// AbsentFrom returns the time from which a vote may replace seat, or zero if the seat is not becoming absent.
func (s *State) AbsentFrom(seat *Seat) time.Time {
	switch {
	case seat.HasTimedOut || seat.IsReplacedByBot || !seat.IsHuman():
		return time.Unix(0, 0).UTC()
	case seat.IsClockRunning() && !seat.IsBotControlled():
		idleSince := slices.MaxFunc([]time.Time{seat.WaitingSince, seat.LastPublicActionAt}, time.Time.Compare)
		return s.toRealTime(seat, idleSince.Add(s.Settings.Clock.getTimeouts().absenceThreshold))
	}
	return time.Time{}
}

func isAbsent(s *State, seat *Seat, now time.Time) bool {
	absentFrom := s.AbsentFrom(seat)
	return !absentFrom.IsZero() && !s.getNowOrPausedAt(now).Before(absentFrom)
}

// playDefaultMoveIfTimedOut plays the default move for a human whose deadline has passed, and reports whether it has.
func playDefaultMoveIfTimedOut(tx *transition, seat *Seat) bool {
	if !checkTimeoutOrScheduleTick(tx, seat) {
		queueReminderIfDue(tx, seat)
		return false
	}
	// Default moves keep a game going for those present. They must not finish a game that everyone has left.
	isAnyonePresent := tx.findSeat(func(other *Seat) bool { return other.isHumanControlled() && !other.HasTimedOut }) != nil
	if seat.HasTimedOut && !isAnyonePresent {
		tx.stopClock(seat, tx.env.Now)
		pauseGame(tx, "Everyone has timed out, so the game is paused.")
		return true
	}
	seat.HasTimedOut = true
	tx.announceAbout(seat, "%s ran out of time, and the default move was played.", seat.Name)
	playDefaultMove(tx, seat)
	tx.stopClock(seat, tx.env.Now)
	return true
}

// replaceWithBot gives seat to a bot until its owner returns or, if isOpen, until a new player takes it.
func replaceWithBot(tx *transition, seat *Seat, isOpen bool) {
	if !seat.IsBotControlled() {
		setBotLevel(tx, seat, bot.Medium)
	}
	seat.IsReplacedByBot = seat.IsHuman()
	seat.IsOpenToNewPlayer = isOpen
	switch {
	case isOpen:
		tx.announceAbout(seat, "%s's seat is open to a new player. A bot plays it until then.", seat.Name)
	case seat.IsHuman():
		tx.announceAbout(seat, "A bot plays for %s, who can take the seat back at any time.", seat.Name)
	default:
		tx.announceAbout(seat, "%s's seat is no longer open.", seat.Name)
	}
}

// SetAutopilot lets a bot play the sender's seat, or takes the seat back from any bot.
type SetAutopilot struct {
	Level bot.Level `json:"level,omitempty" doc:"None takes the seat back."`
}

func (c SetAutopilot) apply(tx *transition) error {
	if err := tx.requirePlaying(); err != nil {
		return err
	}
	if c.Level != "" {
		if err := normalizeBotLevel(&c.Level); err != nil {
			return err
		}
	}
	seat := tx.senderSeat
	switch {
	case c.Level != "" && !seat.IsBotControlled():
		tx.announce("%s switches to autopilot.", seat.Name)
	case c.Level == "" && seat.IsBotControlled():
		tx.announce("%s takes the seat back.", seat.Name)
	}
	setBotLevel(tx, seat, c.Level)
	seat.IsReplacedByBot, seat.IsOpenToNewPlayer, seat.HasTimedOut = false, false, false
	return nil
}

// setBotLevel gives control of seat to a bot or, if level is empty, to its human.
func setBotLevel(tx *transition, seat *Seat, level bot.Level) {
	if seat.IsBotControlled() != (level != "") {
		tx.stopClock(seat, tx.env.Now)
	}
	seat.BotLevel = level
	seat.Hold = HoldReleased
	tx.PromptState.PassedSeats = tx.PromptState.PassedSeats.Without(seat.Faction)
}
