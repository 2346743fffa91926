package table

import (
	"cmp"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// Operation is an action that only the server's operator may perform. It is not a Command, so that no player's
// route can accept one by mistake.
type Operation interface{ applyAsOperator(*transition) error }

// NewOperatorCommand returns the command that performs operation.
func NewOperatorCommand(operation Operation) Command { return operatorCommand{operation} }

type operatorCommand struct{ Operation }

func (operatorCommand) allowWithoutSeat()            {}
func (c operatorCommand) apply(tx *transition) error { return c.applyAsOperator(tx) }

// FreezeGame pauses a game so that no player can resume it.
type FreezeGame struct{}

func (FreezeGame) applyAsOperator(tx *transition) error {
	const reason = "The server's operator has paused the game."
	pauseGame(tx, reason)
	tx.FreezeReason = reason
	return tx.requirePlaying()
}

// UnfreezeGame resumes a game, whoever paused it.
type UnfreezeGame struct{}

func (UnfreezeGame) applyAsOperator(tx *transition) error {
	resumeGame(tx, "The server's operator has resumed the game.")
	return tx.requirePlaying()
}

const tableClosedAnnouncement = "The server's operator has closed the table."

// CloseTable ends a table without a winner. Its secrets stay hidden.
type CloseTable struct{}

func (CloseTable) applyAsOperator(tx *transition) error {
	if tx.Status.IsOver() {
		return tx.requirePlaying()
	}
	tx.announce(tableClosedAnnouncement)
	finishTable(tx, store.Closed)
	return nil
}

// ArchiveTable closes a table if it is not over, and removes it from its players' lists.
type ArchiveTable struct{}

func (ArchiveTable) applyAsOperator(tx *transition) error {
	if !tx.Status.IsOver() {
		tx.announce(tableClosedAnnouncement)
	}
	finishTable(tx, store.Archived)
	return nil
}

// MuteSeat forbids or allows a seat to write to others.
type MuteSeat struct {
	SeatIndex int
	IsMuted   bool
}

func (o MuteSeat) applyAsOperator(tx *transition) error {
	seat, err := tx.getSeatAt(o.SeatIndex)
	if err != nil {
		return err
	}
	tx.setMuted(seat, o.IsMuted)
	return nil
}

// ReplaceWithBot lets a bot play a seat until its owner takes it back.
type ReplaceWithBot struct{ SeatIndex int }

func (o ReplaceWithBot) applyAsOperator(tx *transition) error {
	seat, indexErr := tx.getSeatAt(o.SeatIndex)
	if err := cmp.Or(indexErr, tx.requirePlaying()); err != nil {
		return err
	}
	replaceWithBot(tx, seat, false)
	return nil
}

// ReissueLifetime is how long the link of a ReissueSeat works.
const ReissueLifetime = 48 * time.Hour

// ReissueSeat stores the hash of a single-use link that gives a human's seat to whoever follows it, and announces it.
type ReissueSeat struct {
	SeatIndex int
	Hash      store.TokenHash
}

func (o ReissueSeat) applyAsOperator(tx *transition) error {
	seat, err := tx.getSeatAt(o.SeatIndex)
	switch {
	case err != nil:
		return err
	case !seat.IsHuman():
		return apierror.Conflict.Errorf("No person holds seat %d.", o.SeatIndex)
	}
	seat.ReissueHash, seat.ReissueExpiresAt = o.Hash, tx.env.Now.Add(ReissueLifetime)
	tx.announceReissue(seat, "The server's operator has made a new link to %s's seat.", seat.Name)
	return nil
}
