package game

import (
	"cmp"
	"errors"
	"fmt"

	"arrakis/dune/engine"
)

const (
	defaultPageSize = 100
	maxPageSize     = 1000
)

// MovePage is a part of the list of a seat's legal moves.
type MovePage = engine.MovePage

// MoveQuery asks for whole legal moves.
type MoveQuery struct {
	Filter   *Move  `json:"move,omitzero" doc:"A verb, and any arguments that the moves must have. Without it: every answer to the prompt, and no any-time move."`
	Cursor   string `json:"cursor,omitzero" doc:"The next of the page before."`
	Limit    int    `json:"limit,omitzero" doc:"From 1 to 1,000; 100 if left out."`
	IsSample bool   `json:"sample,omitzero" doc:"Draw the moves at random instead of listing them in order."`
}

// ListMoves returns legal moves of faction with all their arguments. intN returns a random number in [0, n), and is
// called only for a sample.
func (g *Game) ListMoves(faction Faction, query MoveQuery, intN func(n int) int) (MovePage, error) {
	filter := *cmp.Or(query.Filter, new(Move))
	filter.By = faction
	limit := cmp.Or(query.Limit, defaultPageSize)
	switch {
	case limit < 1 || limit > maxPageSize:
		return MovePage{}, fmt.Errorf("limit must be from 1 to %d, not %d", maxPageSize, limit)
	case query.IsSample && query.Cursor != "":
		return MovePage{}, errors.New("a sample has no cursor")
	case query.IsSample:
		return MovePage{Moves: g.Engine().SampleMoves(&filter, limit, intN)}, nil
	}
	return g.Engine().ListMoves(&filter, query.Cursor, limit)
}
