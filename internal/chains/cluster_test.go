// Package chains_test plays deeply nested interruptions at a real table. Two nodes share one database,
// every move is sent to both concurrently, and the test continues from the stored state.
package chains_test

import (
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// runOnCluster runs a parallel subtest from position, in which every move is applied by a two-node cluster.
func runOnCluster(t *testing.T, name, position string, test func(g *dunetest.Game)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		g := dunetest.NewGame(t, position)
		g.ApplyRemotely = newCluster(t, game.FromEngine(g.Game)).applyMove
		test(g)
	})
}

// cluster is one table, served by two nodes.
type cluster struct {
	t            *testing.T
	store        *store.Store
	nodes        [2]*hub.Hub
	tableID      string
	requestCount int
}

func (c *cluster) requireNoError(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *cluster) newRequest(f catalog.Faction) hub.Request {
	return hub.Request{TableID: c.tableID, Credential: store.TokenHash(f.String())}
}

func (c *cluster) loadGame() (store.Game, *game.Game) {
	c.t.Helper()
	row, err := c.store.LoadGame(c.t.Context(), c.tableID)
	c.requireNoError(err)
	g, err := dune.Load(row.Snapshot)
	c.requireNoError(err)
	return row, g
}

// newCluster creates a slow table at which every window waits for all asked seats, and replaces its game with g.
func newCluster(t *testing.T, g *game.Game) *cluster {
	t.Helper()
	ctx := t.Context()
	source := storetest.NewSQLitePath(t)
	c := &cluster{t: t, store: storetest.OpenAt(t, source)}
	lobbyHub := hub.New(c.store, hub.Config{})
	host := g.Seated.First()

	settings := table.DefaultSettings()
	settings.SeatCount = g.SeatCount
	settings.Rules = g.Rules
	settings.AllowedFactions = g.Seated
	settings.Clock = table.Clock{Pace: "slow"}
	var err error
	c.tableID, err = lobbyHub.CreateTable(ctx, c.newRequest(host), table.CreateTable{Name: host.String(), Settings: &settings})
	c.requireNoError(err)
	for f := range g.Seated.All() {
		if f != host {
			c.requireNoError(lobbyHub.Execute(ctx, c.newRequest(f), table.JoinTable{Name: f.String()}))
		}
		c.requireNoError(lobbyHub.Execute(ctx, c.newRequest(f), table.PickFaction{Faction: f}))
		c.requireNoError(lobbyHub.Execute(ctx, c.newRequest(f), table.SetAlwaysAsk{IsEnabled: true}))
		c.requireNoError(lobbyHub.Execute(ctx, c.newRequest(f), table.SetReady{Ready: true}))
	}
	c.requireNoError(lobbyHub.Execute(ctx, c.newRequest(host), table.StartGame{}))

	row, _ := c.loadGame()
	row, err = hub.RewindGame(row, dune.Save(g))
	c.requireNoError(err)
	_, err = c.store.Commit(ctx, store.Change{Game: row})
	c.requireNoError(err)
	for i, nodeStore := range []*store.Store{c.store, storetest.OpenAt(t, source)} {
		c.nodes[i] = hub.New(nodeStore, hub.Config{NewSeed: func() [32]byte { return [32]byte{} }})
	}
	return c
}

// applyMove plays m at the table, and returns the stored game and the events that were logged.
func (c *cluster) applyMove(m *game.Move) (*engine.Game, []game.Event) {
	c.t.Helper()
	before, g := c.loadGame()
	switch prompt := g.Prompt(); {
	case m.Verb != verb.Close:
		c.raceMove(*m)
	case prompt.Kind == game.Pause: // any command makes the table end a pause
		c.requireNoError(c.nodes[0].Execute(c.t.Context(), c.newRequest(g.Seated.First()), table.SetAlwaysAsk{IsEnabled: true}))
	default:
		for f := range (prompt.Asked &^ prompt.PassedSeats).All() {
			c.raceMove(game.Move{By: f, Verb: verb.Pass})
		}
	}
	after, g := c.loadGame()
	entries, err := c.store.LoadHistoryWithoutPositions(c.t.Context(), c.tableID, before.EntryCount+1, after.EntryCount)
	c.requireNoError(err)
	var events []game.Event
	for _, entry := range entries {
		var stored struct{ Lines []tableview.LogLine }
		c.requireNoError(json.Unmarshal(entry.Events, &stored))
		for _, line := range stored.Lines {
			events = append(events, line.Event)
		}
	}
	return g.Engine(), events
}

// raceMove sends m to both nodes concurrently. It checks that exactly one request succeeds, and that
// retrying that request has no further effect (SAVE-3).
func (c *cluster) raceMove(m game.Move) {
	c.t.Helper()
	ctx := c.t.Context()
	before, _ := c.loadGame()
	update, err := hub.New(c.store, hub.Config{}).GetUpdate(ctx, c.newRequest(m.By), tableview.Cursor{LogLineCount: -1, ChatLineCount: -1})
	c.requireNoError(err)
	command := table.PlayMove{PromptID: update.Table.You.PromptID, Move: m}

	var requests [2]hub.Request
	var results [2]error
	var senders sync.WaitGroup
	for i, node := range c.nodes {
		c.requestCount++
		requests[i] = c.newRequest(m.By)
		requests[i].IdempotencyKey = fmt.Sprint(c.requestCount)
		senders.Go(func() { results[i] = node.PlayMove(ctx, requests[i], command) })
	}
	senders.Wait()
	if (results[0] == nil) == (results[1] == nil) {
		c.t.Fatalf("%s: expected exactly one request to succeed, results are %v", dunetest.FormatJSON(m), results)
	}
	winner := 0
	if results[0] != nil {
		winner = 1
	}
	c.requireNoError(c.nodes[1-winner].PlayMove(ctx, requests[winner], command))
	if after, _ := c.loadGame(); after.Version != before.Version+1 {
		c.t.Fatalf("%s was written %d times", dunetest.FormatJSON(m), after.Version-before.Version)
	}
}
