package systemtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dustin/go-humanize"

	"arrakis/internal/store/storetest"
)

// A figure is one program's value for a row of the comparison table.
type figure struct {
	rowName string
	value   float64
}

// A measureFunc measures the binary at the path program. It returns the same rows for every program.
type measureFunc func(b *testing.B, program string) []figure

// BenchmarkAgainstBaseline runs release 1.0 and the current sources alternately on the same inputs, and prints a
// Markdown table of the medians and their ratios. `make bench` runs it.
func BenchmarkAgainstBaseline(b *testing.B) {
	if *baselineBinaryPath == "" {
		b.Skip("-baseline is not set")
	}
	var table comparisonTable
	b.Run("file", func(b *testing.B) { // first, while this process is small: see measureCommand
		file := writeLongGameFile(b, *baselineBinaryPath)
		table.addRows(b, 1, func(b *testing.B, program string) []figure { return measureGameFile(b, program, file) })
	})
	b.Run("self-play", func(b *testing.B) { table.addRows(b, 3, measureSelfPlay) })
	b.Run("updates", func(b *testing.B) { table.addRows(b, 1, measureBrowserBytes) })
	b.Run("load", func(b *testing.B) {
		games := playSampleGames(b, *baselineBinaryPath)
		b.Run("sqlite", func(b *testing.B) { table.addRows(b, 2, games.measureSQLite) })
		b.Run("postgres", func(b *testing.B) { table.addRows(b, 1, games.measurePostgres) })
		b.Run("memory", func(b *testing.B) { table.addRows(b, 1, games.measureMemory) })
	})
	fmt.Printf("\n| | Release 1.0 | Now | Ratio |\n|---|---|---|---|\n%s\n\n", strings.Join(table.rows, "\n"))
}

type comparisonTable struct{ rows []string }

// addRows calls measure roundCount times for each program, and adds a row for each of its figures.
func (t *comparisonTable) addRows(b *testing.B, roundCount int, measure measureFunc) {
	var baselineRuns, currentRuns [][]figure
	currentProgram := getBinaryPath()
	for range roundCount {
		b.Run("1.0", func(b *testing.B) { baselineRuns = append(baselineRuns, measure(b, *baselineBinaryPath)) })
		b.Run("now", func(b *testing.B) { currentRuns = append(currentRuns, measure(b, currentProgram)) })
	}
	if len(baselineRuns) == 0 || len(currentRuns) == 0 { // failed, or excluded by -bench
		return
	}
	for i, row := range currentRuns[0] {
		baseline, current := computeMedian(baselineRuns, i), computeMedian(currentRuns, i)
		t.rows = append(t.rows, fmt.Sprintf("| %s | %s | %s | %.2f |", row.rowName, formatFigure(baseline), formatFigure(current), current/baseline))
	}
}

func computeMedian(runs [][]figure, rowIndex int) float64 {
	var values []float64
	for _, run := range runs {
		values = append(values, run[rowIndex].value)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func formatFigure(value float64) string {
	if value < 10 {
		return fmt.Sprintf("%.2f", value)
	}
	return humanize.FormatFloat("#,###.", value)
}

// measureSelfPlay divides the turns of six-seat games between medium bots by the CPU time of one worker.
func measureSelfPlay(b *testing.B, program string) (figures []figure) {
	for _, rules := range []string{"advanced", "everything"} {
		command := newIsolatedCommand(b, program, "sim", "--rules", rules, "--games=600", "--seed=31", "--workers=1", "--json")
		var result struct{ Turns float64 }
		mustSucceed(json.Unmarshal(must(command.Output()), &result))
		cpuTime := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
		figures = append(figures, figure{"Self-play by `medium`, `" + rules + "`, turns a CPU second", result.Turns / cpuTime.Seconds()})
	}
	return figures
}

func measureBrowserBytes(b *testing.B, program string) []figure {
	return []figure{{"Bytes to one browser for each move of a game", measureUpdateBytes(b, program, editsQuery)[0]}}
}

// measureMemory plays three times as many tables as the load benchmark at the maximum rate, on SQLite.
func (games sampleGames) measureMemory(b *testing.B, program string) []figure {
	const tableCountFactor, phaseCount = 3, 2
	nodes, tables := games.startConnectedTables(b, program, storetest.NewSQLitePath(b), 1, *loadTableCount*tableCountFactor)
	generateLoad(b, tables, *loadPhaseDuration*phaseCount, 0)
	_, peakMB := measureTotalUsage(b, nodes)
	return []figure{{"Six-seat tables connected and in play, for each GB of peak memory", float64(len(tables)) * 1000 / peakMB}}
}

func (games sampleGames) measureSQLite(b *testing.B, program string) []figure {
	return measureLoad(b, program, games, storetest.NewSQLitePath(b), 1).listFigures("SQLite")
}

func (games sampleGames) measurePostgres(b *testing.B, program string) []figure {
	measureNodes := func(nodeCount int) (metrics loadMetrics) {
		b.Run(fmt.Sprint(nodeCount, "-node"), func(b *testing.B) {
			metrics = measureLoad(b, program, games, storetest.StartPostgres(b).NewDatabase(b), nodeCount)
		})
		return metrics
	}
	oneNode, twoNodes := measureNodes(1), measureNodes(2)
	return append(oneNode.listFigures("PostgreSQL"),
		figure{"PostgreSQL: CPU for a move on two nodes, as a multiple of one", twoNodes.serverCPUMicroseconds / oneNode.serverCPUMicroseconds})
}

func (m loadMetrics) listFigures(databaseName string) []figure {
	return []figure{
		{databaseName + ": durable moves a second", m.maxMovesPerSecond},
		{databaseName + ": 99th percentile of latency at half that rate, ms", m.p99LatencyMilliseconds},
		{databaseName + ": the node's CPU for a move, µs", m.serverCPUMicroseconds},
	}
}
