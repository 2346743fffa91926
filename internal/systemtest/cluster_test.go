package systemtest

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

// raceMoves sends each of moves, which answer the same prompt, to every node concurrently. It checks that
// exactly one is played, and that all nodes return the same result for each move.
func (g *remoteGame) raceMoves(t *testing.T, seat int, update tableUpdate, moves ...moveJSON) {
	t.Helper()
	accepted := make([][]bool, len(moves))
	var senders sync.WaitGroup
	for i, m := range moves {
		request := g.newMoveRequest(seat, update, m)
		accepted[i] = make([]bool, len(g.nodes))
		for j, node := range g.nodes {
			senders.Go(func() { accepted[i][j] = newClient(node).sendWithRetry(request, nil) == nil })
		}
	}
	senders.Wait()
	playedCount := 0
	for i, results := range accepted {
		if slices.Contains(results, !results[0]) {
			playedCount = -len(moves)
		} else if results[0] {
			playedCount++
			mustSucceed(g.recordResult(moves[i], nil))
		}
	}
	if playedCount != 1 {
		t.Fatalf("at %s the nodes answered %v to %v", update.Game.Prompt.Name, accepted, moves)
	}
}

// raceRandomMoves races two random moves at up to maxCount prompts, and counts the prompts by name in promptCounts.
func (g *remoteGame) raceRandomMoves(t *testing.T, maxCount int, promptCounts map[string]int) {
	t.Helper()
	for range maxCount {
		seat, update, err := g.waitForHumanTurn()
		mustSucceed(err)
		if seat < 0 {
			return
		}
		g.raceMoves(t, seat, update, g.chooseMove(seat, update.Game.Offers), g.chooseMove(seat, update.Game.Offers))
		promptCounts[update.Game.Prompt.Name]++
	}
}

func TestThreeNodesPlayEachMoveOnce(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, source string) {
		client := newClient(startCluster(t, source, 3)...)
		promptCounts := map[string]int{}
		for range chooseCount(1, 5) {
			settings := newFastSettings(chooseCount(2, 6))
			settings.Clock.Pace = "slow" // so that windows wait for human seats
			g := client.startGame(settings.SeatCount, settings)
			g.raceRandomMoves(t, chooseCount(30, 20000), promptCounts)
			g.actProbability = 0
			mustSucceed(g.playToEnd())
			verifyGames(t, source, g)
		}
		t.Log("moves raced:", promptCounts)
	})
}

func TestThreeNodesRaceInABoxSearchAndADiscardWindow(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, source string) {
		client := newClient(startCluster(t, source, 3)...)
		gameStore := storetest.OpenAt(t, source)
		position := dune.Save(game.FromEngine(dunetest.NewGame(t, `rules=[advanced] turn=10 phase=movement treachery_discard=[lasgun shield snooper]
			richese={spice=5 hand=[nullentropy-box]} emperor={hand=[semuta-drug]}`).Game))
		settings := newFastSettings(2)
		settings.AllowedFactions = catalog.Richese.Set() | catalog.Emperor.Set()
		settings.Clock.Pace = "slow"
		for range chooseCount(1, 20) {
			g := client.startGame(2, settings)
			g.actProbability = 0
			richeseSeat := 0
			if g.getUpdate(1).Table.You.Faction == "richese" {
				richeseSeat = 1
			}
			emperorSeat := 1 - richeseSeat
			// It applies from the next turn, which any node's timer may begin once the position is stored.
			mustSucceed(g.postCommand(emperorSeat, "always-ask", table.SetAlwaysAsk{IsEnabled: true}))
			must(gameStore.Commit(t.Context(), store.Change{Game: must(hub.RewindGame(must(gameStore.LoadGame(t.Context(), g.id)), position))}))

			raceAtPrompt := func(seat int, prompt string, moves ...moveJSON) {
				t.Helper()
				update := g.getUpdate(seat)
				if update.Game.Prompt.Name != prompt {
					t.Fatalf("the game is at %s, not %s", update.Game.Prompt.Name, prompt)
				}
				g.raceMoves(t, seat, update, moves...)
			}
			playBox := moveJSON{"do": "play", "card": "nullentropy-box"}
			raceAtPrompt(richeseSeat, "turn", playBox, playBox)
			raceAtPrompt(richeseSeat, "rummage", moveJSON{"do": "take-card", "card": "lasgun"}, moveJSON{"do": "take-card", "card": "shield"})
			raceAtPrompt(emperorSeat, "discarded", moveJSON{"do": "play", "card": "semuta-drug", "take": "nullentropy-box"}, moveJSON{"do": "pass"})
			mustSucceed(g.playToEnd())
			verifyGames(t, source, g)
		}
	})
}

// The node that set a table's timer is killed. The other node must fire the timer without receiving a request.
func TestAnotherNodeTakesOverATimer(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, source string) {
		nodes := startCluster(t, source, 2)
		gameStore := storetest.OpenAt(t, source)
		settings := newFastSettings(3)
		settings.BotDelayMS, settings.Clock.ReactionDelayMS = 40, 40
		g := newClient(nodes[0]).startGame(2, settings)
		g.actProbability = 0
		for _, inReactionDelay := range slices.Repeat([]bool{true, false}, chooseCount(1, 5)) {
			for isKilledWithTimer := false; !isKilledWithTimer; {
				if !must(g.playMove()) {
					verifyGames(t, source, g)
					g = g.startGame(2, settings)
				}
				update := g.getUpdate(0).Table
				if isDelayed := update.Stop != nil; isDelayed != inReactionDelay || !isDelayed && !update.Seats[2].Waiting {
					continue
				}
				before := must(gameStore.LoadGame(t.Context(), g.id))
				nodes[0].kill()
				if afterKill := must(gameStore.LoadGame(t.Context(), g.id)); afterKill.Version == before.Version && !afterKill.WakeAt.IsZero() && isWindowOpen(afterKill) == inReactionDelay {
					isKilledWithTimer = true
					waitUntil(t, "the other node moves", func() bool { return must(gameStore.LoadGame(t.Context(), g.id)).Version > afterKill.Version })
				}
				nodes[0].start()
			}
		}
		mustSucceed(g.playToEnd())
		verifyGames(t, source, g)
	})
}

func isWindowOpen(row store.Game) bool {
	var state struct{ Stop struct{ Window bool } }
	mustSucceed(json.Unmarshal(row.TableState, &state))
	return state.Stop.Window
}

func TestSubscriberOnAnotherNodeSurvivesADroppedListenConnection(t *testing.T) {
	t.Parallel()
	source := storetest.NewPostgresURL(t)
	nodes := startCluster(t, source, 2)
	g := newClient(nodes[0]).startGame(2, newFastSettings(2))
	g.actProbability = 0
	conn := nodes[1].dialSocket(t.Context(), g.tokens[0], g.id, "")
	defer conn.CloseNow() //nolint:errcheck // the test is over
	for range chooseCount(2, 20) {
		for droppedCount := 0; droppedCount < len(nodes); {
			droppedCount += storetest.DropListeners(t, source)
			time.Sleep(20 * time.Millisecond)
		}
		mustSucceed(g.playMoves(2))
		waitForStep(t, conn, g.getUpdate(0).Table.Step)
	}
	mustSucceed(g.playToEnd())
	waitForStep(t, conn, g.getUpdate(0).Table.Step)
	verifyGames(t, source, g)
}

func waitForStep(t *testing.T, conn *websocket.Conn, step int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), waitTimeout)
	defer cancel()
	for update := (tableUpdate{}); update.Table.Step < step; {
		_, message, err := conn.Read(ctx)
		if err != nil {
			t.Fatalf("step %d never arrived: %v", step, err)
		}
		mustSucceed(json.Unmarshal(message, &update))
	}
}
