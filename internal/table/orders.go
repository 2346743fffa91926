package table

import (
	"cmp"

	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/internal/apierror"
)

const maxOrdersPerSeat = 40

// GiveOrder adds a standing order to the sender's seat.
type GiveOrder autoplay.Order

func (c GiveOrder) apply(tx *transition) error {
	order := autoplay.Order(c)
	seat := tx.senderSeat
	if err := cmp.Or(tx.requirePlaying(), validateAndNormalizeKeyword("The kind", &order.Kind, autoplay.ListOrderKinds()...)); err != nil {
		return err
	}
	if err := validateAndNormalizeOrder(&tx.Table, seat, &order); err != nil {
		return err
	}
	seat.LastOrderID++
	stored, refusal := autoplay.IssueOrder(tx.Game, seat.Faction, seat.LastOrderID, order)
	if refusal != nil {
		return apierror.Conflict.Errorf("%s", refusal.Text)
	}
	seat.Orders = seat.Orders.Add(stored)
	if len(seat.Orders) > maxOrdersPerSeat {
		return apierror.TooMany.Errorf("A seat can have at most %d orders.", maxOrdersPerSeat)
	}
	return nil
}

// validateOrderFields rejects fields that do not apply to the kind of order.
func validateOrderFields(order *autoplay.Order) error {
	switch {
	case order.Kind.RequiresMove() != (order.Move != nil):
		return apierror.Invalid.Errorf("Orders to react, answer or draft have a move, and no others do.")
	case order.Kind != autoplay.AnswerOrder && order.PromptName != "":
		return apierror.Invalid.Errorf("Only an order to answer names a prompt.")
	}
	return nil
}

func normalizeLifetime(label string, lifetime *autoplay.Lifetime) error {
	return validateAndNormalizeKeyword(label, lifetime, autoplay.UntilLotEnds, autoplay.UntilPhaseEnds, autoplay.UntilTurnEnds, autoplay.UntilGameEnds)
}

// validateAndNormalizeOrder fills in the defaults of order, and rejects it if seat could never follow it.
func validateAndNormalizeOrder(t *Table, seat *Seat, order *autoplay.Order) error {
	err := validateOrderFields(order)
	if err != nil {
		return err
	}
	if order.Move != nil {
		order.Move, err = copyMoveForStorage(order.Move)
		if err != nil {
			return err
		}
		if err := authorizeAndSetMoveFaction(&t.State, seat, order.Move); err != nil {
			return err
		}
	}
	switch order.Kind {
	case autoplay.BidOrder:
		order.Phase = catalog.Bidding
		order.Lifetime = cmp.Or(order.Lifetime, autoplay.UntilLotEnds)
		err = ValidateRange("The highest bid", order.Amount, 0, maxSpiceAmount)
	case autoplay.PassOrder:
		order.Phase = cmp.Or(order.Phase, t.Game.Phase)
		order.Lifetime = cmp.Or(order.Lifetime, autoplay.UntilPhaseEnds)
	case autoplay.AnswerOrder:
		order.PromptName, err = validateAndNormalizeText("The prompt's name", order.PromptName, maxPromptNameLength)
		err = cmp.Or(err, validateSpelling("That order", order))
	case autoplay.DraftOrder:
		order.Lifetime = autoplay.UntilPhaseEnds
		err = validateDraftedMove(t.Game, seat, order.Move)
	default:
	}
	order.Lifetime = cmp.Or(order.Lifetime, autoplay.UntilGameEnds)
	if err := cmp.Or(err, normalizeLifetime("until", &order.Lifetime)); err != nil {
		return err
	}
	if order.Lifetime == autoplay.UntilLotEnds && t.Game.Auction.Card == 0 {
		return apierror.Conflict.Errorf("No card is up for auction.")
	}
	return nil
}

// previewTurn is autoplay.PreviewTurn for seat, with an API error.
func previewTurn(g *game.Game, seat *Seat) (*game.Game, error) {
	preview, err := autoplay.PreviewTurn(g, seat.Faction, seat.Orders)
	if err != nil {
		return nil, apierror.Conflict.Errorf("%v", err)
	}
	return preview, nil
}

// validateDraftedMove returns an error unless move is legal after the moves that seat has already drafted.
func validateDraftedMove(g *game.Game, seat *Seat, move *game.Move) error {
	preview, err := previewTurn(g, seat)
	if err != nil {
		return err
	}
	if !autoplay.IsDraftable(move) {
		return apierror.Invalid.Errorf("Only a shipment, a move or a pass can be drafted.")
	}
	if refusal := preview.ValidateMove(move); refusal != nil {
		return refusal
	}
	return nil
}

// CancelOrder removes one of the sender's orders.
type CancelOrder struct {
	ID int `json:"id"`
}

func (c CancelOrder) apply(tx *transition) error {
	tx.senderSeat.Orders = tx.senderSeat.Orders.Remove(c.ID)
	return nil
}
