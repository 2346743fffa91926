package dune_test

import (
	"encoding/json"
	"slices"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// listMoves follows the cursor for up to maxPageCount pages. It returns the moves as JSON, and whether they are all.
func listMoves(t *testing.T, g *engine.Game, f catalog.Faction, query game.MoveQuery, maxPageCount int) (moves []string, isComplete bool) {
	t.Helper()
	for range maxPageCount {
		page, err := game.FromEngine(g).ListMoves(f, query, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range page.Moves {
			moves = append(moves, dunetest.FormatJSON(move))
		}
		query.Cursor = page.NextCursor
		if page.NextCursor == "" {
			return moves, true
		}
	}
	return moves, false
}

func TestListedMovesAreLegalAndComplete(t *testing.T) {
	completeListCount := 0
	for seed := range uint64(2) {
		player := newRandomPlayer(seed)
		g := player.startGame(t)
		for !g.Over() && g.Turn < 4 {
			move, _ := player.chooseMove(g)
			if move.By != 0 && player.IntN(3) == 0 && checkListedMoves(t, g, move.By, player) {
				completeListCount++
			}
			if _, err := g.Apply(&move, engine.Dice(player.chanceSource)); err != nil {
				t.Fatal(err)
			}
		}
	}
	if completeListCount < 50 {
		t.Errorf("only %d lists were complete", completeListCount)
	}
}

// checkListedMoves checks the answers of f to the prompt, and reports whether they were few enough to list them all.
func checkListedMoves(t *testing.T, g *engine.Game, f catalog.Faction, player *randomPlayer) bool {
	t.Helper()
	moves, isComplete := listMoves(t, g, f, game.MoveQuery{Limit: 140}, 1)
	for _, text := range moves {
		var move engine.Move
		if err := json.Unmarshal([]byte(text), &move); err != nil || g.ValidateMove(&move) != nil {
			t.Fatalf("the listed move %s is not legal: %v, %v", text, err, g.ValidateMove(&move))
		}
	}
	if paged, _ := listMoves(t, g, f, game.MoveQuery{Limit: 7}, 20); !slices.Equal(paged, moves) {
		t.Fatalf("in pages of 7 the moves are %v, expected %v", paged, moves)
	}
	sample, _ := game.FromEngine(g).ListMoves(f, game.MoveQuery{IsSample: true, Limit: 3}, player.IntN)
	if move, ok := g.Default(f); ok && !g.Prompt().PassedSeats.Has(f) && g.FactionsWithPromises() == 0 {
		sample.Moves = append(sample.Moves, move)
	}
	for _, move := range sample.Moves {
		if text := dunetest.FormatJSON(move); isComplete && !slices.Contains(moves, text) {
			t.Fatalf("%s is legal, but not in %v", text, moves)
		}
	}
	return isComplete
}

func TestListingMovesWithAFilter(t *testing.T) {
	g := dunetest.NewGame(t, `phase=movement emperor={spice=2} guild={}`)
	g.DeclineUntil("turn")
	for filter, expected := range map[string][]string{
		`emperor ship to=arrakeen:10`: {`{"by":"emperor","do":"ship","from":"reserves","forces":1,"to":"arrakeen:10"}`, `{"by":"emperor","do":"ship","from":"reserves","forces":2,"to":"arrakeen:10"}`},
		`emperor bribe`:               {`{"by":"emperor","do":"bribe","target":"guild","amount":1}`, `{"by":"emperor","do":"bribe","target":"guild","amount":2}`},
		`emperor bid`:                 nil,
	} {
		if actual, _ := listMoves(t, g.Game, catalog.Emperor, game.MoveQuery{Filter: g.MustParseMove(filter)}, 1); !slices.Equal(actual, expected) {
			t.Errorf("%s: moves = %v, expected %v", filter, actual, expected)
		}
	}
	for _, query := range []game.MoveQuery{{Limit: 1001}, {Limit: -1}, {Cursor: "first"}, {Cursor: "-1"}, {Cursor: "0", IsSample: true}} {
		if _, err := game.FromEngine(g.Game).ListMoves(catalog.Emperor, query, nil); err == nil {
			t.Errorf("%+v was accepted", query)
		}
	}
}
