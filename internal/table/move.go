package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/apierror"
)

// PlayMove plays a move for the sender's seat.
type PlayMove struct {
	PromptID string    `json:"prompt,omitempty" doc:"The prompt that it answers: you.prompt. An any-time move needs none."`
	Move     game.Move `json:"move"`
}

// ReactionDelayError wraps the refusal of a move that may become legal when the current reaction delay ends.
type ReactionDelayError struct{ error }

// Unwrap returns the refusal.
func (e ReactionDelayError) Unwrap() error { return e.error }

func (c PlayMove) apply(tx *transition) error {
	seat := tx.senderSeat
	move := c.Move
	if err := cmp.Or(authorizeAndSetMoveFaction(&tx.State, seat, &move), requireHumanCanMove(&tx.State, seat)); err != nil {
		return err
	}
	if c.PromptID != tx.PromptID(move.By) && !isAnyTimeMove(tx.Game, &move) {
		return newPromptMismatchError(tx, c.PromptID, &move)
	}
	if seat.StandingOrderMoveNumber > 0 && !isAnyTimeMove(tx.Game, &move) {
		seat.StandingOrderMoveNumber = 0
	}
	previousMoveNumber := tx.MoveNumber
	if err := tx.playMove(move); err != nil {
		return err
	}
	if tx.MoveNumber > previousMoveNumber {
		seat.LastMoveNumber = tx.MoveNumber
	}
	return nil
}

// requireHumanCanMove returns an error unless the human in seat can move now.
func requireHumanCanMove(s *State, seat *Seat) error {
	if err := cmp.Or(s.requirePlaying(), s.requireUnpaused()); err != nil {
		return err
	}
	if seat.IsBotControlled() {
		return apierror.Conflict.Errorf("A bot is playing your seat. Take it back first.")
	}
	return nil
}

// authorizeAndSetMoveFaction sets move.By to the faction of seat. It rejects a spectator, another faction's move, a move
// without a verb, and any move outside a game in progress.
func authorizeAndSetMoveFaction(s *State, seat *Seat, move *game.Move) error {
	switch {
	case seat == nil:
		return errNoSeat
	case move.By != 0 && move.By != seat.Faction:
		return apierror.Forbidden.Errorf("You can move only for your own faction.")
	case move.Verb == verb.None:
		return apierror.Invalid.Errorf(`A move needs a verb in "do".`)
	}
	move.By = seat.Faction
	return s.requirePlaying()
}

// PromptID identifies the current prompt for faction. Unlike the game's own ID, it also changes with each undo.
func (t *Table) PromptID(faction catalog.Faction) string {
	return strconv.Itoa(t.UndoCount) + "." + t.Game.PromptID(faction)
}

func isAnyTimeMove(g *game.Game, move *game.Move) bool {
	return slices.ContainsFunc(g.Offers(move.By), func(offer game.Offer) bool {
		return offer.AnyTime && offer.Move.Verb == move.Verb && offer.Move.Use == move.Use && (offer.Move.Card == 0 || offer.Move.Card == move.Card)
	})
}

// newPromptMismatchError returns the error for a move whose promptID is not the current one.
func newPromptMismatchError(tx *transition, promptID string, move *game.Move) error {
	if promptID != "" {
		return apierror.Conflict.Errorf("The game has moved on since you chose that move. Nothing was played.")
	}
	refusal := tx.Game.ValidateMove(move)
	switch {
	case refusal == nil:
		return apierror.Invalid.Errorf("That move answers a prompt, so it must name it.")
	case tx.PromptState.ReactionDeadline.After(tx.env.Now) && !tx.Game.Prompt().FreeMoment:
		return ReactionDelayError{refusal}
	}
	return refusal
}

// playMove applies move to a copy of the game, and records it. After an error, tx is unchanged.
func (tx *transition) playMove(move game.Move) error {
	before, after := tx.Game, tx.Game.Clone()
	chance := &autoplay.TrackedChance{Chance: tx.env.NewChance()}
	events, err := after.Apply(&move, chance)
	if err != nil {
		return wrapUnlessRefusal(tx, err)
	}
	if err := after.Engine().CheckInvariants(); err != nil {
		return newRuleFault(tx, fmt.Errorf("%s left the game in a state that fails its check: %w", move.Verb, err))
	}
	if isPublicMove(before, after, events) {
		tx.publicMoveCount++
		tx.LastActivityAt = tx.env.Now
		if move.By != 0 {
			tx.advanceMoveNumber()
			countRatedMove(&tx.State, move.By)
		}
		updateFreeUndo(tx, &move, after, events, chance.WasUsed)
		updateTakeBackLimit(tx, &move, after, events)
		if sale, ok := autoplay.FindAuctionSale(before, after, events); ok {
			completeBidOrder(tx, tx.findSeatByFaction(sale.By), sale.Amount)
		}
	}
	recordMove(tx, &move, Position{Game: after}, events)
	return nil
}

// isPublicMove reports whether a spectator can observe the move that led from before to after.
func isPublicMove(before, after *game.Game, events []game.Event) bool {
	oldPrompt, newPrompt := before.Prompt(), after.Prompt()
	return oldPrompt.Serial != newPrompt.Serial || oldPrompt.Asked != newPrompt.Asked ||
		slices.ContainsFunc(events, func(e game.Event) bool { return e.VisibleTo(0) })
}

// newRuleFault hides cause, a failure inside the rules, behind the public position at which it happened.
func newRuleFault(tx *transition, cause error) error {
	summary := fmt.Sprintf("a rule failed at table %s after move %d, at %s", tx.env.TableID, tx.MoveNumber, tx.Game.Prompt().Name)
	return apierror.Fault{Summary: summary, Cause: cause}
}

// wrapUnlessRefusal returns err, an error from Game.Apply, if it is a refusal, and otherwise a fault.
func wrapUnlessRefusal(tx *transition, err error) error {
	if isRefusal(err) {
		return err
	}
	return newRuleFault(tx, err)
}

func isRefusal(err error) bool { return errors.As(err, new(*game.Refusal)) }
