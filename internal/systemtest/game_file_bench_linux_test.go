package systemtest

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"arrakis/internal/store/storetest"
)

// A longGameFile is a six-seat game of 20,000 history entries, as release 1.0 exports it.
type longGameFile struct{ path, gameID string }

// writeLongGameFile repeats the history of one game between bots, which it plays on baselineProgram.
func writeLongGameFile(b *testing.B, baselineProgram string) longGameFile {
	source := storetest.NewSQLitePath(b)
	node := startProgramNode(b, baselineProgram, source)
	file := longGameFile{filepath.Join(b.TempDir(), "format1.json"), playBotGame(b, node, newFastSettings(6)).id}
	node.stop()
	export := must(newIsolatedCommand(b, baselineProgram, "export", "--db", source, "--game", file.gameID, "-").Output())
	writeRepeatedHistory(file.path, strings.TrimSpace(string(export)), 20_000)
	return file
}

// measureGameFile makes program import file, export the game, and import that export.
func measureGameFile(b *testing.B, program string, file longGameFile) []figure {
	source, exportPath := storetest.NewSQLitePath(b), filepath.Join(b.TempDir(), "export.json")
	format1Seconds, _ := measureCommand(b, program, "import", "--db", source, file.path)
	exportSeconds, exportMB := measureCommand(b, program, "export", "--db", source, "--game", file.gameID, exportPath)
	importSeconds, importMB := measureCommand(b, program, "import", "--db", storetest.NewSQLitePath(b), exportPath)
	return []figure{
		{"Import of a 20,000-move game, s", importSeconds},
		{"The same from a file of release 1.0, s", format1Seconds},
		{"Peak memory of the import, MB", importMB},
		{"Export of that game, s", exportSeconds},
		{"Peak memory of the export, MB", exportMB},
		{"Size of the export, MB", float64(must(os.Stat(exportPath)).Size()) / 1e6},
	}
}

// measureCommand runs program. On Linux, peakMB is at least the peak memory of the test process so far.
func measureCommand(b *testing.B, program string, args ...string) (elapsedSeconds, peakMB float64) {
	command := newIsolatedCommand(b, program, args...)
	start := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", command, err, output)
	}
	return time.Since(start).Seconds(), float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
}

// writeRepeatedHistory writes export, which has whole positions, with its history repeated to entryCount entries.
func writeRepeatedHistory(path, export string, entryCount int) {
	lines := strings.Split(export, "\n")
	entries := lines[1 : len(lines)-1]
	file := must(os.Create(path))
	output := bufio.NewWriter(file)
	must(output.WriteString(lines[0] + "\n" + entries[0] + "\n"))
	for i := 1; i < entryCount; i++ {
		must(output.WriteString("," + strings.TrimPrefix(entries[i%len(entries)], ",") + "\n"))
	}
	must(output.WriteString("]}\n"))
	mustSucceed(output.Flush())
	mustSucceed(file.Close())
}
