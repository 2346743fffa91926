package table

import "time"

// SetPaused stops or restarts the game and its clocks. Any seat or moderator may do either.
type SetPaused struct {
	IsPaused bool `json:"on"`
}

func (c SetPaused) apply(tx *transition) error {
	if err := tx.requirePlayingAndUnfrozen(); err != nil {
		return err
	}
	if !c.IsPaused {
		resumeGame(tx, tx.getSenderName()+" resumes the game.")
		return nil
	}
	if err := chargeRatedPause(tx); err != nil {
		return err
	}
	pauseGame(tx, tx.getSenderName()+" pauses the game.")
	return nil
}

func pauseGame(tx *transition, announcement string) {
	if !tx.IsPaused() {
		tx.PausedAt = tx.env.Now
		tx.announce("%s", announcement)
	}
}

// resumeGame restarts the clocks. After a long pause it marks the other humans as away, so that none times out
// before returning.
func resumeGame(tx *transition, announcement string) {
	if !tx.IsPaused() {
		return
	}
	pauseDuration := tx.env.Now.Sub(tx.PausedAt)
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		tx.moveClockOrigin(seat, tx.env.Now)
		postponeTimes(pauseDuration, &seat.ClockOrigin)
		if seat != tx.senderSeat && seat.IsHuman() && pauseDuration >= tx.Settings.Clock.getTimeouts().absenceThreshold {
			seat.IsAwayAfterPause = true
			seat.HasTimedOut = false
			seat.LastPublicActionAt = tx.PausedAt
			notifySeat(tx, seat, announcement)
		}
	}
	postponeTimes(pauseDuration, listPausableTimes(&tx.State)...)
	tx.PausedAt, tx.FreezeReason = time.Time{}, ""
	tx.announce("%s", announcement)
}
