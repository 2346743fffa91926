package table

import (
	"cmp"
	"time"

	"arrakis/dune/catalog"
	"arrakis/dune/correction"
	"arrakis/dune/game"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// maxReasonLength bounds the reason for a correction or a judged result, in characters.
const maxReasonLength = 200

// CorrectPosition changes the public position. It counts as a move, so it can be undone.
type CorrectPosition struct{ correction.Correction }

func (CorrectPosition) requireModerator() {}

func (c CorrectPosition) apply(tx *transition) error {
	reason, reasonErr := validateAndNormalizeText("A reason", c.Reason, maxReasonLength)
	if err := cmp.Or(tx.requirePlayingAndUnfrozen(), reasonErr); err != nil {
		return err
	}
	c.Reason = reason
	corrected, events, err := correction.Apply(tx.Game.Engine(), &c.Correction, tx.env.NewChance())
	if err != nil {
		return wrapUnlessRefusal(tx, err)
	}
	recordRuling(tx, game.FromEngine(corrected), events)
	tx.TakeBackLimit.CorrectionMoveNumber = tx.MoveNumber
	return nil
}

// JudgeGame ends the game at once, with the given winners.
type JudgeGame struct {
	Winners catalog.Factions `json:"winners"`
	Reason  string           `json:"reason" doc:"Logged for everyone."`
}

func (JudgeGame) requireModerator() {}

func (c JudgeGame) apply(tx *transition) error {
	reason, reasonErr := validateAndNormalizeText("A reason", c.Reason, maxReasonLength)
	if err := cmp.Or(tx.requirePlayingAndUnfrozen(), reasonErr); err != nil {
		return err
	}
	judged, events, err := correction.Judge(tx.Game.Engine(), c.Winners, reason)
	if err != nil {
		return wrapUnlessRefusal(tx, err)
	}
	recordRuling(tx, game.FromEngine(judged), events)
	tx.announce("%s ends the game with a judged result: %s", tx.getSenderName(), reason)
	finishTable(tx, store.Finished)
	return nil
}

// recordRuling makes changed, which a moderator has derived from the current game, the result of the next move.
func recordRuling(tx *transition, changed *game.Game, events []game.Event) {
	resetPromptStateAndClocks(&tx.State, tx.env.Now)
	tx.advanceMoveNumber()
	tx.UndoCount++ // changes the prompt IDs, so that no move that was chosen for the previous position is played
	tx.FreeUndo = FreeUndoRange{}
	tx.LastActivityAt = tx.env.Now
	for i := range tx.Seats {
		tx.Seats[i].LastMoveNumber = 0
	}
	recordMove(tx, nil, Position{Game: changed}, events)
}

// maxAddedSeconds bounds AddTime.Seconds, and maxTimeBank the result.
const (
	maxAddedSeconds = 14 * 24 * 60 * 60
	maxTimeBank     = 366 * 24 * time.Hour
)

// AddTime adds to the time bank of one seat, or of all.
type AddTime struct {
	SeatIndex *int `json:"seat,omitempty" doc:"By default every seat."`
	Seconds   int  `json:"seconds"`
}

func (AddTime) requireModerator() {}

func (c AddTime) apply(tx *transition) error {
	if err := cmp.Or(tx.requirePlaying(), ValidateRange("The seconds to add", c.Seconds, 1, maxAddedSeconds)); err != nil {
		return err
	}
	if tx.Settings.Clock.MoveSeconds == 0 {
		return apierror.Conflict.Errorf("This table has no clock.")
	}
	seats, recipientName := tx.Seats, "everyone"
	if c.SeatIndex != nil {
		seat, err := tx.getSeatAt(*c.SeatIndex)
		if err != nil {
			return err
		}
		seats, recipientName = tx.Seats[*c.SeatIndex:][:1], seat.Name
	}
	for i := range seats {
		seats[i].TimeBank = min(seats[i].TimeBank+time.Duration(c.Seconds)*time.Second, maxTimeBank)
	}
	tx.announce("%s gives %s %s more.", tx.getSenderName(), recipientName, formatSeconds(c.Seconds))
	return nil
}
