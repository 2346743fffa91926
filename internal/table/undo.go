package table

import (
	"cmp"
	"slices"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/game"
)

// FreeUndoRange is the run of moves that one seat may undo without a vote.
// Other seats' secret moves do not end it, because that would reveal them.
type FreeUndoRange struct {
	Faction         catalog.Faction `json:"by"`
	FirstMoveNumber int             `json:"from"`
}

// Includes reports whether faction may undo moveNumber without a vote.
func (r FreeUndoRange) Includes(faction catalog.Faction, moveNumber int) bool {
	return r.Faction == faction && moveNumber >= r.FirstMoveNumber
}

// publicChoicePrompts are the decisions that interrupt another seat's turn and whose options are all public.
var publicChoicePrompts = []string{"accompany", "intrusion", "guild-timing"}

// freeUndoEndingEventKinds are the events that give or tell another player something. That player may respond
// outside the game, such as with a secret in the chat, so the server cannot know what the mover has learned.
var freeUndoEndingEventKinds = []event.Kind{event.Bribed, event.Gift, event.Promised, event.Voice, event.Prescience}

// updateFreeUndo starts, extends or ends tx.FreeUndo for a public move that leads from tx.Game to after.
func updateFreeUndo(tx *transition, move *game.Move, after *game.Game, events []game.Event, usedChance bool) {
	if move.By != 0 && move.By != tx.FreeUndo.Faction && !isAutomaticPublicChoice(tx, move) {
		tx.FreeUndo = FreeUndoRange{Faction: move.By, FirstMoveNumber: tx.MoveNumber}
	}
	isBinding := slices.ContainsFunc(events, func(e game.Event) bool { return slices.Contains(freeUndoEndingEventKinds, e.Kind) })
	if usedChance || isBinding || autoplay.RevealsSecret(tx.Game, after, events, tx.FreeUndo.Faction) {
		tx.FreeUndo = FreeUndoRange{}
	}
}

// isAutomaticPublicChoice reports whether move is an automatic answer to one of publicChoicePrompts. Orders are secret,
// so an answer counts as automatic only if that is observable: a bot gives it, or it is stored together with its prompt.
func isAutomaticPublicChoice(tx *transition, move *game.Move) bool {
	prompt := tx.Game.Prompt()
	isAutomatic := tx.findSeatByFaction(move.By).IsBotControlled() || prompt.Serial != tx.stateBeforeCommand.PromptState.PromptSerial
	return isAutomatic && prompt.Asked.Has(move.By) && slices.Contains(publicChoicePrompts, prompt.Name)
}

// undoMove restores the position before moveNumber (PIT-49). The undo counts as a move, so it can be undone too.
// requester is nil for a moderator.
func undoMove(tx *transition, moveNumber int, requester *Seat) error {
	position, loadErr := tx.env.LoadPosition(moveNumber - 1)
	if err := cmp.Or(loadErr, requireUndoAheadOfCaster(tx, moveNumber)); err != nil {
		return err
	}
	resetPromptStateAndClocks(&tx.State, tx.env.Now)
	tx.advanceMoveNumber()
	tx.UndoCount++
	if requester == nil && tx.TakeBackLimit.CorrectionMoveNumber != 0 { // it may restore a correction that was undone
		tx.TakeBackLimit.CorrectionMoveNumber = tx.MoveNumber
	}
	isFree := requester != nil && tx.FreeUndo.Includes(requester.Faction, moveNumber)
	if !isFree {
		tx.FreeUndo = FreeUndoRange{}
	}
	tx.PhaseState = PhaseState{Turn: position.Game.Turn}
	tx.LastActivityAt = tx.env.Now
	expireOffers(tx, func(StoredOffer) bool { return true })
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		seat.LastMoveNumber, seat.StandingOrderMoveNumber = 0, 0
		if seat == requester || !isFree { // Orders.Refresh stops any other order that relied on the undone move
			seat.Orders = seat.Orders.Stop("The game was taken back.", func(order *autoplay.StoredOrder) bool {
				return order.Lifetime != autoplay.UntilGameEnds
			})
		}
	}
	undoEvent := game.Event{Kind: event.Undo, Text: "The moderator takes the game back to before move {amount}", Amount: moveNumber}
	if requester != nil {
		undoEvent.Text, undoEvent.By = "{by} take the game back to before move {amount}", requester.Faction
	}
	recordMove(tx, nil, position, []game.Event{undoEvent})
	return nil
}
