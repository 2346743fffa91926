package systemtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arrakis/dune/game"
	"arrakis/internal/league"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// A workload plays games continuously, each with two human seats, while a test injects faults. Half of its tables
// add bots, and the others are rated games between the same two profiles. The first table plays the rounds of a league.
type workload struct {
	*retryingClient
	t            *testing.T
	runningGames sync.WaitGroup
	isStopping   atomic.Bool
	ratedTokens  []string
	league       *remoteLeague

	mu    sync.Mutex
	games []*remoteGame
}

func startWorkload(t *testing.T, nodes ...*nodeProcess) *workload {
	w := &workload{retryingClient: newClient(nodes...), t: t}
	w.ratedTokens = w.createProfiles(2)
	w.league = w.foundLeague(2, 3)
	for i := range chooseCount(2, 8) {
		w.runningGames.Go(func() {
			for !w.isStopping.Load() {
				g := w.startTableGame(i)
				w.mu.Lock()
				w.games = append(w.games, g)
				w.mu.Unlock()
				if err := g.playToEnd(); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	return w
}

func (w *workload) startTableGame(tableIndex int) *remoteGame {
	if tableIndex == 0 && len(w.league.games) < league.MaxRounds {
		return w.league.startRound()
	}
	if tableIndex%2 == 1 {
		return w.startRatedGame(w.ratedTokens)
	}
	return w.startGame(2, newFastSettings(3+tableIndex/2%4))
}

func (w *workload) countMoves() (count int64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, g := range w.games {
		count += g.moveCount.Load()
	}
	return count
}

// waitForMoves waits until moveCount more moves have been acknowledged.
func (w *workload) waitForMoves(moveCount int) {
	w.t.Helper()
	targetCount := w.countMoves() + int64(moveCount)
	waitUntil(w.t, "more moves are acknowledged", func() bool { return w.countMoves() >= targetCount })
}

// finishAndVerify starts no further games, waits for the running ones to finish, and verifies all of them.
func (w *workload) finishAndVerify(source string) {
	w.t.Helper()
	w.isStopping.Store(true)
	w.runningGames.Wait()
	w.verifyResults(w.t, w.ratedTokens, w.games)
	w.league.verifyStandings(w.t)
	verifyGames(w.t, source, w.games...)
	w.t.Logf("%d games finished; %d moves acknowledged; %d requests retried", len(w.games), w.countMoves(), w.retryCount.Load())
}

// verifyGames checks that each game is finished and undamaged, with its result stored, and that the moves of the human seats in its history
// are exactly those that the server acknowledged.
func verifyGames(t *testing.T, source string, games ...*remoteGame) {
	t.Helper()
	gameStore := storetest.OpenAt(t, source)
	for _, g := range games {
		archive := must(gameStore.ExportGame(t.Context(), g.id))
		if archive.Game.Status != store.Finished {
			t.Errorf("game %s is %s", g.id, archive.Game.Status)
		}
		var humanFactions, stored, acknowledged []string
		for seat := range g.tokens {
			humanFactions = append(humanFactions, g.getUpdate(seat).Table.You.Faction)
		}
		for _, entry := range storetest.ListEntries(archive) {
			var m moveJSON
			if json.Unmarshal(entry.Move, &m) == nil && slices.Contains(humanFactions, fmt.Sprint(m["by"])) {
				stored = append(stored, formatCanonicalMove(m))
			}
		}
		for _, m := range g.acknowledgedMoves {
			acknowledged = append(acknowledged, formatCanonicalMove(m))
		}
		if g.isOnAutopilot {
			stored = stored[:min(len(stored), len(acknowledged))]
		}
		if diff := cmp.Diff(acknowledged, stored); diff != "" || len(stored) == 0 {
			t.Errorf("game %s (-acknowledged +stored):\n%s", g.id, diff)
		}
	}
	runArrakis(t, "verify", "--db", source, fmt.Sprint("--quick=", !*isFullRun))
}

func formatCanonicalMove(m moveJSON) string {
	var parsed game.Move
	mustSucceed(json.Unmarshal(must(json.Marshal(m)), &parsed))
	parsed.ExplicitArgs = 0
	return string(must(json.Marshal(parsed)))
}
