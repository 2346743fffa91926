package table

import (
	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// OptionsQuery asks for the choices for the next argument of an incomplete move.
type OptionsQuery struct {
	Move    game.Move `json:"move"`
	IsDraft bool      `json:"draft,omitempty" doc:"Ask as if it were the seat's turn to ship and move."`
}

// ListOptions answers query for the seat of credential.
func ListOptions(t *Table, credential store.TokenHash, query OptionsQuery) (game.Options, error) {
	seat := t.FindSeatByCredential(credential)
	if err := authorizeAndSetMoveFaction(&t.State, seat, &query.Move); err != nil {
		return game.Options{}, err
	}
	g := t.Game
	if query.IsDraft {
		preview, err := previewTurn(g, seat)
		if err != nil {
			return game.Options{}, err
		}
		g = preview
	}
	options, refusal := g.Clone().Options(&query.Move)
	if refusal != nil {
		return options, refusal
	}
	return options, nil
}

// ListMoves answers query for the seat of credential. intN draws the moves of a sample.
func ListMoves(t *Table, credential store.TokenHash, query game.MoveQuery, intN func(n int) int) (game.MovePage, error) {
	seat, err := getPlayingSeat(&t.State, credential)
	if err != nil {
		return game.MovePage{}, err
	}
	page, err := t.Game.Clone().ListMoves(seat.Faction, query, intN)
	if err != nil {
		return page, apierror.Invalid.Errorf("The moves cannot be listed: %v.", err)
	}
	return page, nil
}

// ListDraftOffers returns the actions that the seat of credential can add to its drafted turn.
func ListDraftOffers(t *Table, credential store.TokenHash) ([]game.Offer, error) {
	seat, err := getPlayingSeat(&t.State, credential)
	if err != nil {
		return nil, err
	}
	preview, err := previewTurn(t.Game, seat)
	if err != nil {
		return nil, err
	}
	return copyWithoutMatches(preview.Offers(seat.Faction), func(offer game.Offer) bool { return !autoplay.IsDraftable(&offer.Move) }), nil
}

// ListReactions returns the reactions that the seat of credential can use in an order.
func ListReactions(t *Table, credential store.TokenHash) ([]game.Reaction, error) {
	seat, err := getPlayingSeat(&t.State, credential)
	if err != nil {
		return nil, err
	}
	return autoplay.ListHeldReactions(t.Game, seat.Faction), nil
}

// GetHint returns the move that a medium bot would make in the seat of credential.
// It is forbidden in a game with other humans, where it would be unfair.
func GetHint(t *Table, credential store.TokenHash, bots Bots) (game.Move, error) {
	seat, err := getPlayingSeat(&t.State, credential)
	if err != nil {
		return game.Move{}, err
	}
	if !t.IsSolo() {
		return game.Move{}, apierror.Forbidden.Errorf("Hints are given only in a game against bots.")
	}
	if move, ok := bots.ChooseMove(BotOptions{Level: bot.Medium}, t.Game, seat.Faction); ok {
		return move, nil
	}
	return game.Move{By: seat.Faction, Verb: verb.Pass}, nil
}

// getPlayingSeat returns the seat of credential in a game in progress.
func getPlayingSeat(s *State, credential store.TokenHash) (*Seat, error) {
	seat := s.FindSeatByCredential(credential)
	if seat == nil {
		return nil, errNoSeat
	}
	return seat, s.requirePlaying()
}
