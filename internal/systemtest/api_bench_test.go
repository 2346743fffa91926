package systemtest

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/dune/verb"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

// timings holds the measured durations of each operation, by name.
type timings map[string][]time.Duration

func (t timings) measure(operation string, run func() error) {
	start := time.Now()
	mustSucceed(run())
	t[operation] = append(t[operation], time.Since(start))
}

func (t timings) reportMedians(b *testing.B) {
	for operation, samples := range t {
		b.ReportMetric(computePercentile(samples, 50).Seconds()*1e3, operation+"-ms")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkAPI times requests to a real process on SQLite, one at a time, in small games and large.
func BenchmarkAPI(b *testing.B) {
	source := storetest.NewSQLitePath(b)
	node := startNode(b, source)
	gameStore := storetest.OpenAt(b, source)
	for _, rules := range []struct {
		name    string
		options catalog.Options
	}{{"basic", 0}, {"everything", catalog.PrintedOptions}} {
		for _, seatCount := range []int{2, state.PrintedSeatCount} {
			settings := newFastSettings(seatCount)
			name := fmt.Sprintf("%s/%d-seats/", rules.name, seatCount)
			settings.Rules = rules.options
			if rules.options != 0 {
				settings.AllowedFactions = enum.SetBelow(catalog.NumFactions)
			}
			b.Run(name+"lobby", func(b *testing.B) { benchmarkLobby(b, node, settings) })
			for _, turn := range []int{1, state.PrintedLastTurn} {
				b.Run(fmt.Sprint(name, "turn-", turn), func(b *testing.B) {
					benchmarkShipment(b, newClient(node).startGame(seatCount, settings), gameStore, turn)
				})
			}
			b.Run(name+"finished", func(b *testing.B) { benchmarkFinishedGame(b, playBotGame(b, node, settings)) })
		}
	}
}

func benchmarkLobby(b *testing.B, node *nodeProcess, settings table.Settings) {
	durations := timings{}
	for b.Loop() {
		g := &remoteGame{retryingClient: newClient(node), tokens: []string{store.NewToken(), store.NewToken()}}
		durations.measure("create", func() error { return g.createTable(settings) })
		durations.measure("join", func() error { return g.postCommand(1, "join", table.JoinTable{Name: "Guest"}) })
	}
	durations.reportMedians(b)
}

func benchmarkShipment(b *testing.B, g *remoteGame, gameStore *store.Store, turn int) {
	row := must(gameStore.LoadGame(b.Context(), g.id))
	position, shipment := findShipment(b, row.Snapshot, turn)
	entry := store.HistoryEntry{Turn: turn, Position: position, Events: fmt.Appendf(nil, `{"step":%d}`, g.getUpdate(0).Table.Step)} // for an undo to return to
	must(gameStore.Commit(b.Context(), store.Change{Game: must(hub.RewindGame(row, position)), NewEntries: []store.HistoryEntry{entry}}))
	seat := 0
	for g.getUpdate(seat).Table.You.Faction != shipment.By.String() {
		seat++
	}
	durations := timings{}
	for b.Loop() {
		before := g.getUpdate(seat).Table
		durations.measure("view", func() error { return g.sendWithRetry(g.newRequest(seat, "", nil), nil) })
		durations.measure("options", func() error { return g.postCommand(seat, "options", table.OptionsQuery{Move: shipment}) })
		durations.measure("move", func() error {
			return g.postCommand(seat, "moves", table.PlayMove{PromptID: before.You.Prompt, Move: shipment})
		})
		durations.measure("undo", func() error {
			return g.postCommand(seat, "motions", table.Motion{UndoMoveNumber: new(before.Step + 1)})
		})
		if step := g.getUpdate(seat).Table.Step; step != before.Step+2 {
			b.Fatal("the shipment could not be taken back without a vote")
		}
	}
	durations.reportMedians(b)
}

// findShipment plays random games from start, with successive seeds, until a seat ships in turn.
// It returns the saved game before that shipment, and the move.
func findShipment(b *testing.B, start []byte, turn int) (position []byte, shipment game.Move) {
	for seed := uint64(0); ; seed++ {
		g := must(dune.Load(start))
		bots := new(bot.Table)
		chance := game.Dice(rand.NewPCG(seed, 0))
		for f := range g.Seated.All() {
			bots.SetBot(f, bot.New(bot.Random, seed))
		}
		for !g.Over() && g.Turn <= turn {
			m := must(bots.PeekMove(b.Context(), g.Engine()))
			if g.Turn == turn && m.Verb == verb.Ship {
				return dune.Save(g), *m
			}
			must(g.Apply(m, chance))
		}
	}
}

func benchmarkFinishedGame(b *testing.B, g *remoteGame) {
	durations := timings{}
	stepCount := g.getUpdate(0).Table.Step
	for b.Loop() {
		durations.measure("export", func() error { return g.sendWithRetry(g.newRequest(0, "/export", nil), nil) })
		durations.measure("replay", func() error {
			return g.sendWithRetry(g.newRequest(0, fmt.Sprint("/replay/", rand.N(stepCount)), nil), nil)
		})
	}
	b.ReportMetric(float64(stepCount), "steps")
	durations.reportMedians(b)
}
