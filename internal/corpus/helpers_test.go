package corpus_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// The files in each release's directory under testdata.
const (
	namesFile    = "names.txt"
	savesFile    = "saves.jsonl.gz"
	databaseFile = "arrakis.db.gz"
	exportFile   = "game.json.gz"
)

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		requireNoError(t, err)
		return value
	}
}

// listReleaseFiles returns one file of each release.
func listReleaseFiles(t *testing.T, file string) []string {
	t.Helper()
	paths := must(filepath.Glob(filepath.Join("testdata", "*", file)))(t)
	if len(paths) == 0 {
		t.Fatalf("no release has a %s", file)
	}
	return paths
}

func readGzipFile(t *testing.T, path string) []byte {
	t.Helper()
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path))(t))))(t)))(t)
}

var stepNamesByType = sync.OnceValue(func() map[reflect.Type]string {
	byType := map[reflect.Type]string{}
	for _, name := range dune.Rules().StepNames() {
		step, _ := dune.Rules().StepPrototype(name)
		byType[reflect.TypeOf(step)] = name
	}
	return byType
})

// listSteps returns the steps that a game's save holds, those inside others included.
func listSteps(g *game.Game) nameSet {
	steps := nameSet{}
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch kind := v.Kind(); {
		case kind == reflect.Interface && !v.IsNil():
			steps.add("step", stepNamesByType()[v.Elem().Type()])
			visit(v.Elem())
		case kind == reflect.Struct:
			for _, field := range v.Fields() {
				visit(field)
			}
		case kind == reflect.Slice:
			for _, item := range v.Seq2() {
				visit(item)
			}
		}
	}
	visit(reflect.ValueOf(g.Engine().SaveStack()))
	return steps
}

// getDefaultMove returns the default of the first seat that is asked, or else the table's close.
func getDefaultMove(t *testing.T, g *game.Game) game.Move {
	t.Helper()
	_, kind, asked := g.Engine().CurrentDecision()
	if kind == game.Window || kind == game.Pause {
		return *dune.Close()
	}
	m, ok := g.Default(asked.First())
	if !ok {
		t.Fatalf("the game hangs at %s", g.Prompt().Name)
	}
	return m
}

// testTable is a table at which the credential of each seat is the name of its faction.
type testTable struct {
	t     *testing.T
	store *store.Store
	hub   *hub.Hub
	id    string
}

func newHub(s *store.Store) *hub.Hub {
	return hub.New(s, hub.Config{NewSeed: func() [32]byte { return [32]byte{} }})
}

func (r testTable) newRequest(f catalog.Faction) hub.Request {
	return hub.Request{TableID: r.id, Credential: store.HashToken(f.String())}
}

func (r testTable) execute(f catalog.Faction, commands ...table.Command) {
	r.t.Helper()
	for _, command := range commands {
		requireNoError(r.t, r.hub.Execute(r.t.Context(), r.newRequest(f), command))
	}
}

func (r testTable) loadGame() *game.Game {
	r.t.Helper()
	return must(dune.Load(must(r.store.LoadGame(r.t.Context(), r.id))(r.t).Snapshot))(r.t)
}

// playUntil plays defaults at the table, whose windows close at once.
func (r testTable) playUntil(done func(*game.Game) bool) {
	r.t.Helper()
	for g := r.loadGame(); !done(g); g = r.loadGame() {
		m := getDefaultMove(r.t, g)
		update := must(r.hub.GetUpdate(r.t.Context(), r.newRequest(m.By), tableview.Cursor{LogLineCount: -1, ChatLineCount: -1}))(r.t)
		if update.Table.You == nil {
			r.t.Fatalf("the table has stopped at %s", g.Prompt().Name)
		}
		r.execute(m.By, table.PlayMove{PromptID: update.Table.You.PromptID, Move: m})
	}
}
