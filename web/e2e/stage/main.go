// Command stage edits a stored table, so that a browser test neither depends on the deal nor waits for timers.
// The server must be stopped.
//
//	stage DATABASE TABLE position JSON    replaces the state of a newly started game
//	stage DATABASE TABLE elapse DURATION  simulates DURATION passing
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"regexp"
	"time"

	"arrakis/dune"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/internal/hub"
	"arrakis/internal/store"
)

// editFunc returns the change that applies argument to row.
type editFunc func(row store.Game, argument string) (store.Change, error)

func main() {
	edits := map[string]editFunc{"position": setPosition, "elapse": advanceTime}
	if err := editTable(context.Background(), os.Args[1], os.Args[2], edits[os.Args[3]], os.Args[4]); err != nil {
		log.Fatal(err)
	}
}

func editTable(ctx context.Context, databasePath, tableID string, edit editFunc, argument string) (err error) {
	database, err := store.Open(ctx, databasePath)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	row, err := database.LoadGame(ctx, tableID)
	if err != nil {
		return err
	}
	change, err := edit(row, argument)
	if err == nil {
		_, err = database.Commit(ctx, change)
	}
	return err
}

// setPosition replaces the game in row with the notation.Position encoded in positionJSON.
func setPosition(row store.Game, positionJSON string) (store.Change, error) {
	var position notation.Position
	if err := dune.Rules().Codec().Decode([]byte(positionJSON), &position); err != nil {
		return store.Change{}, err
	}
	g, err := position.Start(dune.Rules())
	if err != nil {
		return store.Change{}, err
	}
	row, err = hub.RewindGame(row, dune.Save(game.FromEngine(g)))
	entry := store.HistoryEntry{Turn: g.Turn, Events: []byte(`{"step":0}`), Position: row.Snapshot}
	return store.Change{Game: row, NewEntries: []store.HistoryEntry{entry}}, err
}

var timestampPattern = regexp.MustCompile(`\d{4}-\d\d-\d\dT[^"]+`)

// advanceTime subtracts duration from every timestamp in row.TableState.
func advanceTime(row store.Game, duration string) (store.Change, error) {
	offset, err := time.ParseDuration(duration)
	row.TableState = timestampPattern.ReplaceAllFunc(row.TableState, func(text []byte) []byte {
		timestamp, parseErr := time.Parse(time.RFC3339Nano, string(text))
		err = errors.Join(err, parseErr)
		return timestamp.Add(-offset).AppendFormat(nil, time.RFC3339Nano)
	})
	row.WakeAt = time.Unix(1, 0) // already due, so the first poll recomputes it
	return store.Change{Game: row}, err
}
