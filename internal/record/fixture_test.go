package record

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/profile/profiletest"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// The factions of a test table, by seat index, and positions in which the first, the second, or both of them win.
var seatFactions = []catalog.Faction{catalog.Emperor, catalog.Guild, catalog.Atreides}

const (
	threeStrongholds = `forces={arrakeen:10=1 carthag:11=1 tueks-sietch:5=1}`
	firstSeatWins    = `emperor={` + threeStrongholds + `} guild={} atreides={}`
	secondSeatWins   = `emperor={} guild={` + threeStrongholds + `} atreides={}`
	allianceWins     = `emperor={ally=guild ` + threeStrongholds + `} guild.forces={sietch-tabr:14=1} atreides={}`
)

// node is one server's services, with its own connection to a database. It does not call Service.Run.
type node struct {
	*Service
	testing.TB
	store  *store.Store
	source string
}

func startNode(t testing.TB, source string) *node {
	s := storetest.OpenAt(t, source)
	tables := hub.New(s, hub.Config{NewSeed: func() [32]byte { return [32]byte{1} }})
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { tables.Run(ctx) })
	t.Cleanup(func() {
		cancel()
		running.Wait()
	})
	return &node{Service: New(s, tables, profile.New(s, tables)), TB: t, store: s, source: source}
}

func runOnEachDatabase(t *testing.T, test func(*node)) {
	t.Parallel()
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) { test(startNode(t, source)) })
}

func startSQLiteNode(t *testing.T) *node {
	t.Parallel()
	return startNode(t, storetest.NewSQLitePath(t))
}

func (n *node) requireNoError(err error) {
	n.Helper()
	if err != nil {
		n.Fatal(err)
	}
}

func (n *node) assertEqual[T any](label string, actual, expected T) {
	n.Helper()
	if diff := gocmp.Diff(expected, actual); diff != "" {
		n.Errorf("%s (-expected +actual):\n%s", label, diff)
	}
}

// must returns value, and panics unless err is nil.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// player is a profile or a guest. The zero player is a bot.
type player struct {
	profile.Identity
	name string
}

func newGuest(name string) player {
	return player{profile.Identity{Device: store.HashToken(name)}, name}
}

func (n *node) createPlayers(names string) (players []player) {
	for name := range strings.FieldsSeq(names) {
		players = append(players, player{profiletest.Create(n, n.profiles, name), name})
	}
	return players
}

func (n *node) execute(tableID string, sender player, commands ...table.Command) {
	n.Helper()
	for _, command := range commands {
		n.requireNoError(n.hub.Execute(n.Context(), hub.Request{TableID: tableID, Credential: sender.Credential()}, command))
	}
}

// The kinds of test table.
func asRated(settings *table.Settings)  { settings.IsRated = true }
func asPublic(settings *table.Settings) { settings.IsPublic = true }

// createLobby seats three players with seatFactions, ready to start, and returns the table's ID.
func (n *node) createLobby(players []player, overrides ...func(*table.Settings)) string {
	n.Helper()
	settings := table.DefaultSettings()
	settings.SeatCount, settings.Clock = len(seatFactions), table.Clock{Pace: table.LivePace}
	for _, override := range overrides {
		override(&settings)
	}
	tableID := must(n.hub.CreateTable(n.Context(), hub.Request{Credential: players[0].Credential()}, table.CreateTable{Name: players[0].name, Settings: &settings}))
	for i, p := range players {
		if p == (player{}) {
			n.execute(tableID, players[0], table.AddBot{Level: "easy", SeatIndex: &i}, table.PickFaction{Faction: seatFactions[i], SeatIndex: &i})
			continue
		}
		if i > 0 {
			n.execute(tableID, p, table.JoinTable{Name: p.name})
		}
		n.execute(tableID, p, table.PickFaction{Faction: seatFactions[i]}, table.SetReady{Ready: true})
	}
	return tableID
}

func (n *node) startGame(players []player, overrides ...func(*table.Settings)) string {
	n.Helper()
	tableID := n.createLobby(players, overrides...)
	n.execute(tableID, players[0], table.StartGame{})
	return tableID
}

// stageEnding replaces the game with the end of the Mentat Pause of position, so that the next command finishes the table.
func (n *node) stageEnding(tableID, position string) {
	n.Helper()
	if !strings.Contains(position, "turn=") {
		position = "turn=4 " + position
	}
	staged := dunetest.NewGame(n, `phase=mentat-pause `+position)
	if !staged.Over() {
		staged.FinishPhase()
	}
	g := game.FromEngine(staged.Game)
	err := store.ErrConflict
	for errors.Is(err, store.ErrConflict) { // a bot may commit first
		row := must(hub.RewindGame(must(n.store.LoadGame(n.Context(), tableID)), dune.Save(g)))
		_, err = n.store.Commit(n.Context(), store.Change{Game: row, NewEntries: []store.HistoryEntry{{Turn: g.Turn, Events: []byte(`{"step":0}`), Position: row.Snapshot}}})
	}
	n.requireNoError(err)
}

func (n *node) finishGame(tableID, position string) {
	n.Helper()
	n.stageEnding(tableID, position)
	n.execute(tableID, player{}, table.Tick{})
}

func (n *node) playGame(players []player, position string, overrides ...func(*table.Settings)) string {
	n.Helper()
	tableID := n.startGame(players, overrides...)
	n.finishGame(tableID, position)
	return tableID
}

func (n *node) getOwnRecord(p player, filters ...Filter) Record {
	return must(n.GetRecord(n.Context(), p.ProfileID, p.ProfileID, Query{Filter: cmp.Or(filters...)}))
}

// listRatings returns the rating of each of players, as points and games.
func (n *node) listRatings(players []player) (ratings [][2]int) {
	for _, p := range players {
		actual := n.getOwnRecord(p).Rating
		ratings = append(ratings, [2]int{actual.Points, actual.GameCount})
	}
	return ratings
}

// assertConsistent checks the stored statistics and ratings against a recomputation.
func (n *node) assertConsistent() {
	n.Helper()
	n.requireNoError(drainQueue(n.Context(), n.results))
	n.requireNoError(Verify(n.Context(), n.store))
	for _, tableID := range must(n.store.ListGameIDs(n.Context())) {
		n.requireNoError(hub.VerifyResult(n.Context(), n.store, must(n.store.LoadGame(n.Context(), tableID))))
	}
}
