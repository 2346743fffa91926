package corpus_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/internal/gamefile"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

var releaseName = flag.String("record", "", "write this release's directory under testdata, with the names that the others lack")

func TestRecord(t *testing.T) {
	if *releaseName == "" {
		t.Skip("it runs only with -record")
	}
	recordedMoves, directory := recordRuleTestMoves(t), filepath.Join("testdata", *releaseName)
	requireNoError(t, os.RemoveAll(directory))
	requireNoError(t, os.MkdirAll(directory, 0o750))
	write := func(file string, data []byte) {
		if strings.HasSuffix(file, ".gz") {
			var compressed bytes.Buffer
			w := must(gzip.NewWriterLevel(&compressed, gzip.BestCompression))(t)
			must(w.Write(data))(t)
			requireNoError(t, w.Close())
			data = compressed.Bytes()
		}
		requireNoError(t, os.WriteFile(filepath.Join(directory, file), data, 0o600))
	}
	stored := listStoredNames(t)
	for _, recorded := range recordedMoves {
		for name := range listEventKinds(recorded).subtract(stored) {
			t.Fatalf("the %s is emitted, but is not among event.EmittedKinds", name)
		}
	}
	newNames := stored.subtract(readNameFiles(t, must(filepath.Glob("testdata/*/"+namesFile))(t)...))
	write(namesFile, []byte(strings.Join(append(newNames.sortedList(), ""), "\n")))
	write(savesFile, selectSaves(recordedMoves, newNames.subtract(nil, "step")))

	source := storetest.NewSQLitePath(t)
	fillDatabase(t, storetest.OpenAt(t, source), selectMoves(recordedMoves, newNames.subtract(nil, "event")))
	backup := storetest.NewSQLitePath(t)
	must(store.Backup(t.Context(), source, backup))(t)
	write(databaseFile, must(os.ReadFile(backup))(t))

	var file bytes.Buffer
	active := createActiveTable(t, storetest.Open(t))
	requireNoError(t, gamefile.Write(&file, must(active.store.ExportGame(t.Context(), active.id))(t)))
	write(exportFile, file.Bytes())
}

// recordRuleTestMoves returns every move of the rule tests, sorted by save size. They reach steps that bot games seldom do.
func recordRuleTestMoves(t *testing.T) (recordedMoves []dunetest.RecordedMove) {
	directory := t.TempDir()
	tests := exec.CommandContext(t.Context(), "go", "test", "-count=1", "./battle", "./card", "./faction", "./house", "./module", "./phase", "./secondedition", "./truth", "-twins=0")
	tests.Dir, tests.Env = moduleRoot+"/dune", append(os.Environ(), dunetest.RecordingDirVariable+"="+directory)
	if output, err := tests.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, file := range must(filepath.Glob(filepath.Join(directory, "*")))(t) {
		for line := range bytes.Lines(must(os.ReadFile(file))(t)) {
			var recorded dunetest.RecordedMove
			requireNoError(t, json.Unmarshal(line, &recorded))
			recordedMoves = append(recordedMoves, recorded)
		}
	}
	slices.SortFunc(recordedMoves, func(a, b dunetest.RecordedMove) int {
		return cmp.Or(len(a.After)-len(b.After), bytes.Compare(a.After, b.After), bytes.Compare(a.Before, b.Before))
	})
	return recordedMoves
}

// removeAll removes the names in found from the set, and reports whether it removed any.
func (n nameSet) removeAll(found nameSet) bool {
	before := len(n)
	maps.DeleteFunc(n, func(name string, _ bool) bool { return found[name] })
	return len(n) < before
}

// selectSaves returns saves that hold the steps: at a prompt if one can, and otherwise in the middle of a move.
func selectSaves(recordedMoves []dunetest.RecordedMove, steps nameSet) (lines []byte) {
	keep := func(g *game.Game) {
		if steps.removeAll(listSteps(g)) {
			lines = append(append(lines, dune.Save(g)...), '\n')
		}
	}
	for _, recorded := range recordedMoves {
		if g, err := dune.Load(recorded.After); err == nil {
			keep(g)
		}
	}
	for _, recorded := range recordedMoves {
		// The move may be illegal if the test edited its game between two moves.
		if g, err := notation.Load(dune.Rules(), recorded.Before); err == nil && g.BeginMove(recorded.Move, game.NoChance{}) == nil {
			for keep(game.FromEngine(g)); g.RunNextStep(game.NoChance{}); {
				keep(game.FromEngine(g))
			}
		}
	}
	return lines
}

func listEventKinds(recorded dunetest.RecordedMove) nameSet {
	emitted := nameSet{}
	for _, e := range recorded.Events {
		emitted.add("event", e.Kind.String())
	}
	return emitted
}

func selectMoves(recordedMoves []dunetest.RecordedMove, events nameSet) []dunetest.RecordedMove {
	return slices.DeleteFunc(slices.Clone(recordedMoves), func(recorded dunetest.RecordedMove) bool { return !events.removeAll(listEventKinds(recorded)) })
}
