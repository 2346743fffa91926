package table

import (
	"cmp"
	"time"

	"arrakis/internal/apierror"
)

// minHostObjectionPeriod is the minimum time that a host has to refuse a request to replace them.
const minHostObjectionPeriod = 2 * time.Minute

// ReplaceHost lets a lobby continue without an absent host. A request succeeds unless it is refused in time.
type ReplaceHost struct {
	Action string `json:"action" enum:"request,accept,refuse" doc:"A guest requests to be the host. The host may accept at once, and anyone seated may refuse."`
}

func (c ReplaceHost) apply(tx *transition) error {
	if err := cmp.Or(tx.requireOpenLobby(), validateAndNormalizeKeyword("The action", &c.Action, "request", "accept", "refuse")); err != nil {
		return err
	}
	candidate := findHostCandidate(&tx.State)
	switch {
	case c.Action == "request":
		return requestHostRole(tx, candidate)
	case candidate == nil:
		return apierror.Conflict.Errorf("Nobody is asking to be the host.")
	case c.Action == "refuse":
		candidate.BecomesHostAt = time.Time{}
		tx.announce("%s ends %s's request to be the host.", tx.getSenderName(), candidate.Name)
		return nil
	}
	if err := tx.requireHostOrModerator(); err != nil {
		return err
	}
	transferHostRole(tx, candidate)
	return nil
}

// findHostCandidate returns the seat that has requested to be the host, or nil.
func findHostCandidate(s *State) *Seat {
	return s.findSeat(func(seat *Seat) bool { return !seat.BecomesHostAt.IsZero() })
}

func requestHostRole(tx *transition, currentCandidate *Seat) error {
	switch {
	case tx.senderSeat == nil:
		return errNoSeat
	case tx.senderSeat.IsHost:
		return apierror.Conflict.Errorf("You are the host already.")
	case tx.env.Now.Before(tx.Schedule.StartsAt):
		return apierror.Conflict.Errorf("Nobody is expected before the start time, so you can ask only after it.")
	case currentCandidate != nil:
		return apierror.Conflict.Errorf("%s has asked to be the host already.", currentCandidate.Name)
	}
	tx.senderSeat.BecomesHostAt = tx.env.Now.Add(max(tx.Settings.Clock.getTimeouts().objectionPeriod, minHostObjectionPeriod))
	tx.announce("%s asks to be the host.", tx.senderSeat.Name)
	notifyHostAndModerators(tx, tx.senderSeat.Name+" asks to be the host.")
	return nil
}

// resolveHostRequest grants a request whose timeout has passed, and drops a request once the game has started
// or has been postponed.
func resolveHostRequest(tx *transition) {
	candidate := findHostCandidate(&tx.State)
	switch {
	case candidate == nil:
	case tx.requireOpenLobby() != nil, tx.env.Now.Before(tx.Schedule.StartsAt):
		candidate.BecomesHostAt = time.Time{}
	case tx.checkDeadlineOrScheduleTick(candidate.BecomesHostAt):
		transferHostRole(tx, candidate)
	}
}

func transferHostRole(tx *transition, newHost *Seat) {
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		seat.IsHost = seat == newHost
		seat.BecomesHostAt = time.Time{}
	}
	tx.announce("%s is the host now.", newHost.Name)
}
