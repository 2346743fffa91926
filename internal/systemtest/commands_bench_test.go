package systemtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

// BenchmarkCommands times whole runs of the program, start-up included, on a small and a large input each.
func BenchmarkCommands(b *testing.B) {
	getBinaryPath()
	entryCount := 0 // history entries of the stored game, once there is one; the count varies between runs
	benchmarkCommand := func(name string, args func(directory string) []string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				runArrakis(b, args(b.TempDir())...)
			}
			if entryCount > 0 {
				b.ReportMetric(float64(entryCount), "entries/game")
			}
		})
	}
	benchmarkFixedCommand := func(name string, args ...string) { benchmarkCommand(name, func(string) []string { return args }) }

	benchmarkFixedCommand("version", "--version")
	scenario := string(must(os.ReadFile(repositoryRoot + "/scenario/testdata/bidding.json")))
	for _, count := range []int{1, 1000} {
		file := filepath.Join(b.TempDir(), "scenarios.json")
		mustSucceed(os.WriteFile(file, []byte(strings.Repeat(scenario, count)), 0o600))
		benchmarkFixedCommand(fmt.Sprint("scenario/", count), "scenario", file)
		benchmarkFixedCommand(fmt.Sprint("sim/", count), "sim", "--rules=advanced", "--seed=2", "--workers=1", fmt.Sprint("--games=", count))
	}

	playedSource := storetest.NewSQLitePath(b)
	node := startNode(b, playedSource)
	archive := must(storetest.OpenAt(b, playedSource).ExportGame(b.Context(), playBotGame(b, node, newFastSettings(6)).id))
	node.stop()
	entryCount = archive.History.Len()
	file := filepath.Join(b.TempDir(), "game.json")
	runArrakis(b, "export", "--db", playedSource, "--game", archive.Game.ID, file)
	benchmarkCommand("export/game", func(directory string) []string {
		return []string{"export", "--db", playedSource, "--game", archive.Game.ID, filepath.Join(directory, "game.json")}
	})
	benchmarkCommand("import/game", func(directory string) []string {
		return []string{"import", "--db", filepath.Join(directory, "new.db"), file}
	})

	archive.Game.Code, archive.Members = "", nil
	for _, count := range []int{1, 20} {
		source, backup := storetest.NewSQLitePath(b), filepath.Join(b.TempDir(), "backup.db")
		importCopies(b, storetest.OpenAt(b, source), count, func(int) store.Archive { return archive })
		runArrakis(b, "backup", "--db", source, backup)
		benchmarkFixedCommand(fmt.Sprint("verify/", count), "verify", "--db", source)
		benchmarkCommand(fmt.Sprint("backup/", count), func(directory string) []string {
			return []string{"backup", "--db", source, filepath.Join(directory, "backup.db")}
		})
		benchmarkCommand(fmt.Sprint("restore/", count), func(directory string) []string {
			return []string{"import", "--db", filepath.Join(directory, "new.db"), backup}
		})
	}
}
