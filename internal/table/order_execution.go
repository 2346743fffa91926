package table

import (
	"arrakis/dune/autoplay"
	"arrakis/dune/game"
)

// playOrderedReaction plays the reaction that an order of seat has for window, and reports whether there was one.
// Otherwise it passes for seat if an order covers the window.
func playOrderedReaction(tx *transition, seat *Seat, window *game.Prompt) bool {
	shouldPass := followsOrderedMove(seat, window, tx.MoveNumber)
	for _, order := range seat.Orders {
		if !order.IsActive() {
			continue
		}
		if seat.AutomaticMoveCount < maxAutomaticMovesPerPrompt && tryReactOrder(tx, seat, &order, window) {
			return true
		}
		shouldPass = shouldPass || order.PassesWindows(tx.Game)
	}
	if shouldPass {
		tx.PromptState.PassedSeats = tx.PromptState.PassedSeats.With(seat.Faction)
	}
	return false
}

// followsOrderedMove reports whether window belongs to the move that an order last played for seat: it concerns
// seat, and either comes directly after that move or is recurring, such as the payment for a bid.
func followsOrderedMove(seat *Seat, window *game.Prompt, moveNumber int) bool {
	return seat.StandingOrderMoveNumber > 0 && window.ConcernedSeats.Has(seat.Faction) && (window.Recurring || seat.StandingOrderMoveNumber == moveNumber)
}

// tryReactOrder reports whether order played a move in window. If the move needs the player, it holds the window.
func tryReactOrder(tx *transition, seat *Seat, order *autoplay.StoredOrder, window *game.Prompt) bool {
	move, needsPlayer := order.FindReaction(tx.Game, window)
	if move == nil {
		return false
	}
	if needsPlayer {
		tx.PromptState.SeatsHoldingByOrder = tx.PromptState.SeatsHoldingByOrder.With(seat.Faction)
		return false
	}
	if err := tx.playMove(*move); err != nil {
		return false
	}
	seat.Orders = seat.Orders.Remove(order.ID)
	return true
}

// playOrderedAnswer plays the first legal move that the orders of seat have for a decision, and reports whether there was one.
func playOrderedAnswer(tx *transition, seat *Seat, prompt *game.Prompt) bool {
	previousMoveNumber := tx.MoveNumber
	isPlayed := seat.AutomaticMoveCount < maxAutomaticMovesPerPrompt && tryAnswerFromOrders(tx, seat, prompt)
	if tx.MoveNumber > previousMoveNumber {
		seat.StandingOrderMoveNumber = tx.MoveNumber
	}
	return isPlayed
}

func tryAnswerFromOrders(tx *transition, seat *Seat, prompt *game.Prompt) bool {
	for _, order := range seat.Orders {
		if !order.IsActive() {
			continue
		}
		if order.Kind == autoplay.DraftOrder && autoplay.IsOwnTurn(tx.Game, seat.Faction) {
			return tryDraftOrder(tx, seat, &order)
		}
		for _, move := range order.ListAnswers(tx.Game, seat.Faction, prompt) {
			if tx.Game.ValidateMove(&move) == nil && tx.playMove(move) == nil {
				seat.AutomaticMoveCount++
				return true
			}
		}
	}
	return false
}

// tryDraftOrder reports whether the move of order was played. If not, it stops all draft orders of seat.
func tryDraftOrder(tx *transition, seat *Seat, order *autoplay.StoredOrder) bool {
	if err := tx.playMove(*order.Move); err != nil {
		seat.Orders = seat.Orders.Stop("It is no longer possible.", func(other *autoplay.StoredOrder) bool { return other.Kind == autoplay.DraftOrder })
		return false
	}
	seat.Orders = seat.Orders.Remove(order.ID)
	seat.LastMoveNumber = tx.MoveNumber
	return true
}

// completeBidOrder removes the bid order of an auction's winner, and informs that seat.
func completeBidOrder(tx *transition, winner *Seat, price int) {
	if remaining, hadBidOrder := winner.Orders.CompleteBid(); hadBidOrder {
		winner.Orders = remaining
		tx.announcePrivately(winner, "You have won the card for %d spice, so your bid order is done.", price)
	}
}
