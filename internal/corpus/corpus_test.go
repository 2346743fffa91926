package corpus_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"testing"

	"arrakis/dune"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/tableview"
)

func TestEveryStoredGamePlaysToItsEnd(t *testing.T) {
	covered := nameSet{}
	for file, open := range map[string]func(*testing.T, string, nameSet){savesFile: openSaves, databaseFile: openDatabase, exportFile: openExport} {
		for _, path := range listReleaseFiles(t, file) {
			t.Run(path, func(t *testing.T) { open(t, path, covered) })
		}
	}
	if t.Failed() {
		return
	}
	stored := listStoredNames(t)
	for _, name := range stored.subtract(covered, "step", "event").sortedList() {
		t.Errorf("no stored game holds the %s: record one as docs/formats.md says", name)
	}
	for _, name := range covered.subtract(stored).subtract(readNameFiles(t, "testdata/migrated.txt")).sortedList() {
		t.Errorf("a stored game holds the %s, which this program does not know", name)
	}
}

// maxMoveCount is well above the length of a game of default moves.
const maxMoveCount = 10_000

func openSaves(t *testing.T, path string, covered nameSet) {
	line := 0
	for save := range bytes.Lines(readGzipFile(t, path)) {
		line++
		t.Run(fmt.Sprint(line), func(t *testing.T) {
			g := must(notation.Load(dune.Rules(), bytes.TrimSpace(save)))(t) // unlike dune.Load, also in the middle of a move
			maps.Copy(covered, listSteps(game.FromEngine(g)))
			// Equal games give equal bytes, in every release that writes the same format.
			if saved := dune.Save(game.FromEngine(g)); !bytes.Equal(saved, bytes.TrimSpace(save)) && bytes.HasPrefix(save, saved[:len(`{"format":1,`)]) {
				t.Errorf("it is now written differently:\n%s%s", save, saved)
			}
			g.RunUntilDecision(game.NoChance{})
			for moves := 0; !g.Over(); moves++ {
				must(g.Apply(new(getDefaultMove(t, game.FromEngine(g))), game.NoChance{}))(t)
				if moves == maxMoveCount {
					t.Fatal("the game never ends")
				}
			}
			requireNoError(t, g.CheckInvariants())
		})
	}
}

// openDatabase opens a copy as a server would, and restores another as a backup.
func openDatabase(t *testing.T, path string, covered nameSet) {
	s, restored := storetest.OpenAt(t, copyDatabase(t, path)), storetest.Open(t)
	requireNoError(t, restored.RestoreBackup(t.Context(), copyDatabase(t, path)))
	for _, s := range []*store.Store{s, restored} {
		if name, err := s.AdminKeys().FindName(t.Context(), store.HashToken(adminKey)); name != adminKey {
			t.Errorf("the admin key is lost: %v", err)
		}
		reports := must(s.Reports().List(t.Context(), 1))(t)
		must(dune.Load(must(s.Reports().Load(t.Context(), reports[0].ID))(t).Position))(t)
	}
	ids := must(s.ListGameIDs(t.Context()))(t)
	if len(ids) == 0 || len(ids) != len(must(restored.ListGameIDs(t.Context()))(t)) {
		t.Errorf("it holds %d games, or another number once restored", len(ids))
	}
	for _, id := range ids {
		testTable{t, s, newHub(s), id}.resumeGame(covered)
	}
}

func copyDatabase(t *testing.T, database string) string {
	file := storetest.NewSQLitePath(t)
	requireNoError(t, os.WriteFile(file, readGzipFile(t, database), 0o600))
	return file
}

func openExport(t *testing.T, path string, covered nameSet) {
	s, archive := storetest.Open(t), must(hub.ReadGameFile(bytes.NewReader(must(os.ReadFile(path))(t))))(t)
	requireNoError(t, s.ImportGame(t.Context(), archive))
	testTable{t, s, newHub(s), archive.Game.ID}.resumeGame(covered)
}

// resumeGame reads all that is stored of a table, plays its game to the end, and adds the event kinds of its log to held.
func (r testTable) resumeGame(covered nameSet) {
	t, ctx := r.t, r.t.Context()
	// An import refuses any field that it does not know, in the state, the chat, the log or a position.
	var file bytes.Buffer
	archive := must(r.store.ExportGame(ctx, r.id))(t)
	requireNoError(t, gamefile.Write(&file, archive))
	must(hub.ReadGameFile(&file))(t)

	if archive.Game.Status == store.Lobby {
		r.start()
	}
	steps := must(r.hub.GetUpdate(ctx, r.newRequest(0), tableview.Cursor{}))(t).Table.MoveNumber
	r.playUntil((*game.Game).Over)
	var log documentBuffer
	var lines []tableview.LogLine
	requireNoError(t, r.hub.SendReplayLog(ctx, r.id, "all", &log))
	requireNoError(t, json.Unmarshal(log.Bytes(), &lines))
	for _, line := range lines {
		if line.MoveNumber <= steps && archive.Game.Status != store.Lobby {
			covered.add("event", line.Kind.String())
		}
	}
	must(r.hub.GetReplayView(ctx, r.id, "all", steps/2))(t)
}

// documentBuffer is a hub.PartSender that collects the whole document.
type documentBuffer struct{ bytes.Buffer }

func (b *documentBuffer) Send(part []byte, _ bool) error {
	_, err := b.Write(part)
	return err
}
