package table

import (
	"time"

	"arrakis/dune"
	"arrakis/internal/apierror"
)

// requireTimeToPlay returns an error if the time that ends the game has been reached.
func (s *Settings) requireTimeToPlay(now time.Time) error {
	if !s.LastTurnAt.IsZero() && !now.Before(s.LastTurnAt) {
		return apierror.Conflict.Errorf("The time set for the last turn has passed. Choose a later one, or none.")
	}
	return nil
}

// enforceLastTurnTime makes the turn in progress the last once Settings.LastTurnAt is reached (HOUSE-49). The table
// keeps the turn's number, and declares it again in any earlier position that an undo restores.
func enforceLastTurnTime(tx *transition) {
	if tx.Settings.LastTurnAt.IsZero() || !tx.checkDeadlineOrScheduleTick(tx.Settings.LastTurnAt) {
		return
	}
	if tx.DeclaredLastTurn == 0 {
		tx.DeclaredLastTurn = min(dune.FindEarliestLastTurn(tx.Game), tx.Game.FinalTurn())
		tx.announce("Time is up: turn %d is the last.", tx.DeclaredLastTurn)
	}
	if tx.DeclaredLastTurn < tx.Game.FinalTurn() {
		declared := tx.Game.Clone()
		if events := dune.DeclareLastTurn(declared, tx.DeclaredLastTurn); events != nil {
			recordMove(tx, nil, Position{Game: declared}, events)
		}
	}
}
