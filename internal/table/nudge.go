package table

import (
	"cmp"
	"fmt"
	"time"

	"arrakis/internal/apierror"
)

// Nudge reminds a seat whose clock is running. Its result depends on public facts only.
type Nudge struct {
	SeatIndex int `json:"seat"`
}

func (Nudge) allowModerator() {}

func (c Nudge) apply(tx *transition) error {
	seat, indexErr := tx.getSeatAt(c.SeatIndex)
	if err := cmp.Or(indexErr, tx.requireUnpaused()); err != nil {
		return err
	}
	now := tx.env.Now
	switch {
	case tx.senderSeat != nil && tx.senderSeat.IsMuted:
		return errMuted
	case seat == tx.senderSeat:
		return apierror.Invalid.Errorf("You cannot nudge yourself.")
	case !seat.IsClockRunning() || !seat.isHumanControlled():
		return apierror.Conflict.Errorf("The table is not waiting for a person in that seat.")
	case seat.AwayPeriod.Contains(now):
		return apierror.Conflict.Errorf("%s is away, and will be reminded on returning.", seat.Name)
	case now.Before(seat.NextNudgeAt):
		minutesLeft := int((seat.NextNudgeAt.Sub(now)-1)/time.Minute) + 1
		return apierror.TooMany.Errorf("%s has been nudged already. Try again in %s.", seat.Name, formatSeconds(minutesLeft*60))
	}
	seat.NextNudgeAt = now.Add(tx.Settings.Clock.getTimeouts().nudgeInterval)
	text := fmt.Sprintf("%s nudges %s.", tx.getSenderName(), seat.Name)
	tx.announceAbout(seat, "%s", text)
	remindSeat(tx, seat, text+" The table is waiting.")
	return nil
}
