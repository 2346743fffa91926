package protocol

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/game"
)

// answerQuery returns the answer to a query of faction. It depends only on rng and on what faction knows.
func answerQuery(ctx context.Context, g *game.Game, faction game.Faction, query *reply, rng *rand.Rand) request {
	answer := request{Type: answerRequest}
	var err error
	switch query.Query {
	case optionsQuery:
		answer.Options, err = listOptions(g, faction, query.Move)
	case movesQuery:
		var page game.MovePage
		page, err = g.ListMoves(faction, game.MoveQuery{Filter: query.Move, Cursor: query.Cursor, Limit: query.Limit, IsSample: query.IsSample}, rng.IntN)
		answer.MovePage = &page
	case adviceQuery:
		answer.Move, err = getAdvice(ctx, g, faction, cmp.Or(query.Level, bot.Medium), rng.Uint64())
	case saveQuery:
		answer.SampleSave = dune.Save(bot.New(bot.Hard, rng.Uint64()).SampleWorld(g, faction))
	default:
		err = fmt.Errorf("ask is %.40q, and must be %s, %s, %s or %s", query.Query, optionsQuery, movesQuery, adviceQuery, saveQuery)
	}
	if err != nil {
		return request{Type: answerRequest, Error: err.Error()}
	}
	return answer
}

func listOptions(g *game.Game, faction game.Faction, partial *game.Move) (*game.Options, error) {
	move := *cmp.Or(partial, new(game.Move))
	move.By = faction
	options, refusal := g.Options(&move)
	if refusal != nil {
		return nil, refusal
	}
	return &options, nil
}

// getAdvice returns the move that a bot of level would make, or nil if it would do nothing.
func getAdvice(ctx context.Context, g *game.Game, faction game.Faction, level bot.Level, seed uint64) (*game.Move, error) {
	if !slices.Contains(bot.Levels, level) {
		return nil, fmt.Errorf("level is %.40q, and must be one of %v", level, bot.Levels)
	}
	if move, ok := bot.New(level, seed).ChooseMove(ctx, g, faction); ok {
		return &move, nil
	}
	return nil, nil
}
